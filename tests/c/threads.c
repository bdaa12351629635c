/* Runs the conformance cases in several threads at once, all on one model. */
#include <pthread.h>

#include "cases.h"
#include "check.h"

static void *work(void *failures) {
    for (int round = 0; round < 5; round++) *(int *)failures += run_cases();
    return NULL;
}

int main(int argc, char **argv) {
    pthread_t threads[4];
    int failures[4] = {0};
    CHECK(argc == 2);
    load_cases(argv[1]);
    for (size_t index = 0; index < COUNT(threads); index++) {
        CHECK(pthread_create(&threads[index], NULL, work, &failures[index]) == 0);
    }
    for (size_t index = 0; index < COUNT(threads); index++) {
        CHECK(pthread_join(threads[index], NULL) == 0);
        CHECK(failures[index] == 0);
    }
    return 0;
}
