/* Runs the conformance cases with the allocator's entry points wrapped by the linker. */
#include <arsis.h>

#include "cases.h"
#include "check.h"

static volatile int allocations;

#define COUNTED(result, name, parameters, arguments) \
    result __real_##name parameters;                 \
    result __wrap_##name parameters {                \
        allocations++;                               \
        return __real_##name arguments;              \
    }

COUNTED(void *, malloc, (size_t size), (size))
COUNTED(void *, calloc, (size_t count, size_t size), (count, size))
COUNTED(void *, realloc, (void *old, size_t size), (old, size))
COUNTED(int, posix_memalign, (void **made, size_t alignment, size_t size), (made, alignment, size))

int main(int argc, char **argv) {
    CHECK(argc == 2);
    load_cases(argv[1]);
    void *room = malloc(memory_for_cases());
    allocations = 0;
    CHECK(room != NULL && run_cases_in(room, memory_for_cases()) == 0);
    free(room);
    arsis_detector_t detector;
    arsis_detection_t spans[2];
    size_t count;
    const arsis_text_t text = {"arma virumque cano", 18, ARSIS_ENCODING_UTF8};
    CHECK(arsis_detector_embedded(&detector) == ARSIS_STATUS_OK);
    CHECK(arsis_detect(&detector, &text, spans) == ARSIS_STATUS_OK);
    CHECK(arsis_detect_spans(&detector, &text, spans, 2, &count) == ARSIS_STATUS_OK);
    char memory[256];
    arsis_words_t words;
    arsis_list_error_t error;
    CHECK(arsis_words_compile(&text, memory, sizeof memory, NULL, &words, &error) ==
          ARSIS_STATUS_BAD_LIST);
    CHECK(error.message[0] != '\0');
    CHECK(allocations == 0);

    /* The counter itself works. */
    void *volatile block = malloc(1);
    free(block);
    CHECK(allocations == 1);
    return 0;
}
