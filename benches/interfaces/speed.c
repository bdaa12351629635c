/* Times the C ABI as `speed.rs` times Rust. */
#include <arsis.h>
#include <string.h>
#include <time.h>

#include "../../tests/c/check.h"

enum { MAX_LINES = 100000, MAX_SYLLABLES = 20 * MAX_LINES, MAX_FINDINGS = 500 };
static const double PATIENCE = 3e8;

static char file[200 * MAX_LINES], marked[300 * MAX_LINES];
static arsis_text_t texts[MAX_LINES];
static arsis_verse_t verses[MAX_LINES];
static arsis_scansion_t scansions[MAX_LINES];
static arsis_syllable_t syllables[MAX_SYLLABLES];
static arsis_span_t spans[MAX_SYLLABLES];
static arsis_finding_t findings[MAX_FINDINGS];
static arsis_scanner_t scanner;
static arsis_detector_t detector;
static size_t count, length;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

static void scan_batch(size_t first) {
    CHECK(!arsis_scan_batch(&scanner, &verses[first], count, scansions, syllables, MAX_SYLLABLES,
                            NULL));
}

static void macronize(size_t first) {
    const arsis_text_t whole = {&file[first], strlen(file), ARSIS_ENCODING_UTF8};
    CHECK(!arsis_macronize(&scanner, &whole, NULL, marked, sizeof marked, &length));
}

static void scan(size_t line) {
    CHECK(!arsis_scan(&scanner, &verses[line], scansions, syllables, MAX_SYLLABLES));
}

static void analyse(size_t line) {
    CHECK(!arsis_analyse(&scanner, &verses[line], findings, MAX_FINDINGS, &length));
}

static void syllabify(size_t line) {
    CHECK(!arsis_syllabify(&verses[line], ARSIS_DIVISION_BY_WORD, NULL, 0, spans, MAX_SYLLABLES,
                           &length));
}

static void detect(size_t line) {
    arsis_detection_t detection;
    CHECK(!arsis_detect(&detector, &texts[line], &detection));
}

/* A round is so many calls of `work`. */
static void report(const char *call, void (*work)(size_t), size_t calls) {
    double best = 1e18;
    for (const double begun = now(); now() - begun < PATIENCE;) {
        const double start = now();
        for (size_t line = 0; line < calls; line++) work(line);
        const double spent = now() - start;
        best = spent < best ? spent : best;
    }
    printf("C\t%s\t%.0f\n", call, best / (double)count);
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
    scan(0);
    printf("C\tfirst result\t%.0f\n", now() - start);

    CHECK(!arsis_detector_embedded(&detector));
    report("scan a batch", scan_batch, 1);
    report("macronize", macronize, 1);
    report("scan", scan, count);
    report("analyse", analyse, count);
    report("syllabify", syllabify, count);
    report("detect", detect, count);
    return 0;
}
