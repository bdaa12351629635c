/* Times the C ABI on a file of verse. It prints nanoseconds for each line of a batch and for a
 * single line, each the best of several rounds, and microseconds from opening the model to the
 * first result. Given a label too, it opens the model as a file, and so checks its checksum. */
#include <arsis.h>
#include <string.h>
#include <time.h>

#include "../c/check.h"

enum { ROUNDS = 30, MAX_LINES = 100000, MAX_SYLLABLES = 20 * MAX_LINES };

static char file[200 * MAX_LINES];
static arsis_text_t texts[MAX_LINES];
static arsis_verse_t verses[MAX_LINES];
static arsis_scansion_t scansions[MAX_LINES];
static arsis_syllable_t syllables[MAX_SYLLABLES];
static arsis_scanner_t scanner;
static size_t count;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void scan_batch(void) {
    CHECK(!arsis_scan_batch(&scanner, verses, count, scansions, syllables, MAX_SYLLABLES, NULL));
}

static void scan_each(void) {
    for (size_t line = 0; line < count; line++) {
        CHECK(!arsis_scan(&scanner, &verses[line], scansions, syllables, MAX_SYLLABLES));
    }
}

static double best(void (*work)(void)) {
    double least = 1e18;
    for (int round = 0; round < ROUNDS; round++) {
        const double start = now();
        work();
        const double spent = now() - start;
        least = spent < least ? spent : least;
    }
    return least / (double)count;
}

int main(int argc, char **argv) {
    FILE *stream = argc > 1 ? fopen(argv[1], "rb") : NULL;
    CHECK(stream != NULL && fread(file, 1, sizeof file, stream) < sizeof file);
    fclose(stream);
    for (const char *line = file, *end; (end = strchr(line, '\n')) != NULL;
         line = end + 1, count++) {
        CHECK(count < MAX_LINES);
        texts[count] = (arsis_text_t){line, (size_t)(end - line), ARSIS_ENCODING_UTF8};
        verses[count] = (arsis_verse_t){.runs = &texts[count], .run_count = 1};
    }
    CHECK(!arsis_scratch_size(verses, count, &scanner.scratch_size));
    scanner.scratch = malloc(scanner.scratch_size);

    const double start = now();
    CHECK(!arsis_model_embedded(&scanner.model));
    if (argc == 3)
        CHECK(!arsis_model_open(scanner.model.bytes, scanner.model.size, &scanner.model));
    CHECK(!arsis_scan(&scanner, verses, scansions, syllables, MAX_SYLLABLES));
    const double first = (now() - start) / 1000;
    printf("%s\t%.0f\t%.0f\t%.0f\n", argc == 3 ? argv[2] : "C", best(scan_batch), best(scan_each),
           first);
    return 0;
}
