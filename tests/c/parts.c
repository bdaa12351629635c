/* A batch gives the same results however it is shared out, and with any scratch memory. It is made
 * of the lines of the conformance cases, and so has song, names and divided verses. */
#include <arsis.h>
#include <string.h>

#include "check.h"

enum { LINES = 2 * ARSIS_CONTEXT_LINES + 400, MAX_SYLLABLES = 200, INPUT_FIELD = 5 };

static char file[1 << 17], little[ARSIS_SCRATCH_BYTES];
static arsis_text_t texts[LINES];
static arsis_verse_t verses[LINES];
static arsis_scansion_t whole[LINES];
static arsis_syllable_t all[LINES * 20];

/* Goes round the cases until the batch is full. */
static void read_lines(const char *path) {
    FILE *stream = fopen(path, "rb");
    CHECK(stream != NULL && fread(file, 1, sizeof file, stream) < sizeof file);
    fclose(stream);
    const char *next = file;
    for (size_t count = 0; count < LINES;) {
        next = strchr(next, '\n') + 1;
        if (*next == '\0') next = strchr(file, '\n') + 1;
        for (int field = 0; field < INPUT_FIELD; field++) next = strchr(next, '\t') + 1;
        for (const char *end = strchr(next, '\t'); next <= end && count < LINES; count++) {
            const char *line = next;
            while (next < end && strncmp(next, "¶", 2) != 0) next++;
            texts[count] = (arsis_text_t){line, (size_t)(next - line), ARSIS_ENCODING_UTF8};
            verses[count] = (arsis_verse_t){.runs = &texts[count], .run_count = 1};
            next += 2;
        }
    }
}

/* Scans a line with only the context that the header asks for. */
static void check_line(const arsis_scanner_t *scanner, size_t line) {
    const size_t before = ARSIS_CONTEXT_LINES;
    arsis_scansion_t scansion;
    arsis_syllable_t syllables[MAX_SYLLABLES];
    OK(arsis_scan_part(scanner, verses + line - before, 2 * before + 1, before, before + 1,
                       &scansion, syllables, MAX_SYLLABLES, NULL));
    scansion.first_syllable = whole[line].first_syllable;
    CHECK(memcmp(&scansion, &whole[line], sizeof scansion) == 0);
    CHECK(memcmp(syllables, all + scansion.first_syllable, scansion.syllable_count * sizeof *all) ==
          0);
}

int main(int argc, char **argv) {
    arsis_scanner_t scanner = {.detail = ARSIS_DETAIL_CERTAINTY};
    size_t continued = 0;
    CHECK(argc == 2);
    read_lines(argv[1]);
    OK(arsis_model_embedded(&scanner.model));
    OK(arsis_scratch_size(NULL, LINES, &scanner.scratch_size));
    scanner.scratch = malloc(scanner.scratch_size);
    OK(arsis_scan_batch(&scanner, verses, LINES, whole, all, COUNT(all), NULL));
    free(scanner.scratch);

    scanner.scratch = little;
    scanner.scratch_size = sizeof little;
    for (size_t line = ARSIS_CONTEXT_LINES; line < LINES - ARSIS_CONTEXT_LINES; line++) {
        check_line(&scanner, line);
        continued += whole[line].is_continuation;
    }
    CHECK(continued > 0);
    return 0;
}
