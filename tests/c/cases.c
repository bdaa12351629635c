#include "cases.h"

#include <arsis.h>
#include <stdarg.h>
#include <string.h>

#include "check.h"

enum { NAME, OPERATION, METRE, ENCODING, INPUT, EXPECTED, FIELDS };
enum { MAX_CASES = 100, MAX_LINES = 16, MAX_RUNS = 8, MAX_RESULTS = 400 };

static char file[1 << 16];
static const char *cases[MAX_CASES][FIELDS];
static size_t case_count;

typedef struct {
    arsis_scanner_t scanner;
    arsis_text_t runs[MAX_LINES][MAX_RUNS];
    arsis_verse_t verses[MAX_LINES];
    size_t count;
    char printed[1 << 13];
} job_t;

void load_cases(const char *path) {
    FILE *stream = fopen(path, "rb");
    CHECK(stream != NULL);
    CHECK(fread(file, 1, sizeof file, stream) < sizeof file);
    fclose(stream);
    for (char *field = strchr(file, '\n') + 1; *field != '\0'; case_count++) {
        CHECK(case_count < MAX_CASES);
        for (int index = 0; index < FIELDS; index++) {
            cases[case_count][index] = field;
            field += strcspn(field, "\t\n");
            *field++ = '\0';
        }
    }
    CHECK(case_count > 0);
}

static void print(job_t *job, const char *format, ...) {
    const size_t length = strlen(job->printed);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(job->printed + length, sizeof job->printed - length, format, arguments);
    va_end(arguments);
}

static void print_piece(job_t *job, size_t line, arsis_span_t span) {
    for (size_t run = span.start_run; run <= span.end_run; run++) {
        const arsis_text_t *text = &job->runs[line][run];
        const size_t start = run == span.start_run ? span.start : 0;
        const size_t end = run == span.end_run ? span.end : text->length;
        print(job, "%.*s%s", (int)(end - start), (const char *)text->data + start,
              run < span.end_run ? "¦" : "");
    }
}

static void print_probability(job_t *job, float probability) {
    print(job, probability < 0 ? "-" : "%d", (int)((double)probability * 1000));
}

static void split(job_t *job, const char *input, uint8_t encoding) {
    for (int has_more = 1; has_more; job->count++) {
        arsis_verse_t *verse = &job->verses[job->count];
        verse->runs = job->runs[job->count];
        for (int is_open = 1; is_open; verse->run_count++) {
            const char *end = input;
            while (*end != '\0' && strncmp(end, "¦", 2) != 0 && strncmp(end, "¶", 2) != 0) end++;
            job->runs[job->count][verse->run_count] =
                (arsis_text_t){input, (size_t)(end - input), encoding};
            has_more = *end != '\0';
            is_open = strncmp(end, "¦", 2) == 0;
            input = end + (has_more ? 2 : 0);
        }
    }
}

static void print_summary(job_t *job, size_t line, const arsis_scansion_t *verse,
                          const arsis_syllable_t *syllables) {
    print(job, "%s %s ", arsis_metre_name(verse->metre), arsis_fit_name(verse->fit));
    for (size_t index = 0; index < verse->syllable_count; index++) {
        const int is_heavy = syllables[index].weight == ARSIS_WEIGHT_HEAVY;
        print(job, is_heavy ? "[" : "{");
        print_piece(job, line, syllables[index].span);
        print(job, is_heavy ? "]" : "}");
    }
}

static void print_details(job_t *job, size_t line, const arsis_scansion_t *verse,
                          const arsis_syllable_t *syllables) {
    const char *dialect = arsis_dialect_name(verse->dialect);
    print(job, "%s %s %s ", arsis_metre_name(verse->metre), arsis_fit_name(verse->fit),
          dialect ? dialect : "-");
    print_probability(job, verse->confidence);
    if (verse->fit == ARSIS_FIT_DOES_NOT_SCAN) print(job, " at:%u", (unsigned)verse->breaks_at);
    if (verse->next_best_probability >= 0) {
        print(job, " or:%s:", arsis_metre_name(verse->next_best_metre));
        for (size_t index = 0; index < verse->next_best_count; index++) {
            print(job, (verse->next_best_weights >> index & 1) ? "H" : "L");
        }
        print(job, ":");
        print_probability(job, verse->next_best_probability);
    }
    for (const arsis_syllable_t *it = syllables; it < syllables + verse->syllable_count; it++) {
        print(job, " ");
        print_piece(job, line, it->nucleus);
        print(job, ":%c:%d.%d", it->weight == ARSIS_WEIGHT_HEAVY ? 'H' : 'L', it->position,
              it->half);
        for (uint16_t bits = it->licences; bits != 0; bits &= (uint16_t)(bits - 1)) {
            print(job, "+%s", arsis_licence_name(bits));
        }
        if (it->length == ARSIS_LENGTH_NONE) continue;
        print(job, "=");
        print_piece(job, line, it->vowel);
        print(job, ":%s%s:%s:", it->length == ARSIS_LENGTH_LONG ? "long" : "short",
              it->is_guess ? "?" : "", arsis_basis_name(it->basis));
        print_probability(job, it->probability);
    }
}

#define TRY(call)                                \
    do {                                         \
        if ((call) != ARSIS_STATUS_OK) return 0; \
    } while (0)

static int scan(job_t *job, int in_detail) {
    arsis_scansion_t scansions[MAX_LINES];
    arsis_syllable_t syllables[MAX_RESULTS];
    job->scanner.detail = in_detail ? ARSIS_DETAIL_CERTAINTY : ARSIS_DETAIL_WEIGHTS;
    TRY(arsis_scan_batch(&job->scanner, job->verses, job->count, scansions, syllables, MAX_RESULTS,
                         NULL));
    for (size_t line = 0; line < job->count; line++) {
        print(job, line > 0 ? "¶" : "");
        (in_detail ? print_details : print_summary)(job, line, &scansions[line],
                                                    syllables + scansions[line].first_syllable);
    }
    return 1;
}

static int style(job_t *job) {
    arsis_style_t found;
    arsis_scansion_t scansion;
    arsis_syllable_t syllables[MAX_RESULTS];
    arsis_scanner_t scanner = job->scanner;
    TRY(arsis_estimate_style(&scanner, job->verses, job->count, 0, &found));
    scanner.style = &found;
    TRY(arsis_scan(&scanner, &job->verses[job->count - 1], &scansion, syllables, MAX_RESULTS));
    print(job, "%s ", arsis_metre_name(found.metre));
    print_summary(job, job->count - 1, &scansion, syllables);
    return 1;
}

static int syllabify(job_t *job, uint8_t division) {
    arsis_span_t spans[MAX_RESULTS];
    size_t count;
    TRY(arsis_syllabify(job->verses, division, job->scanner.scratch, job->scanner.scratch_size,
                        spans, MAX_RESULTS, &count));
    for (size_t index = 0; index < count; index++) {
        print_piece(job, 0, spans[index]);
        print(job, "-");
    }
    return 1;
}

static int macronize(job_t *job, uint8_t notation, uint8_t exact) {
    const arsis_marking_t marking = {0, notation, exact};
    char whole[2048] = "", marked[2048];
    size_t length;
    for (size_t line = 0; line < job->count; line++) {
        strcat(whole, line > 0 ? "\n" : "");
        strncat(whole, job->runs[line][0].data, job->runs[line][0].length);
    }
    const arsis_text_t text = {whole, strlen(whole), job->runs[0][0].encoding};
    TRY(arsis_macronize(&job->scanner, &text, &marking, marked, sizeof marked, &length));
    for (size_t at = 0; at < length; at++) print(job, marked[at] == '\n' ? "¶" : "%c", marked[at]);
    return 1;
}

static int edit(job_t *job) {
    arsis_edit_t edits[MAX_RESULTS];
    size_t count, next = 0;
    TRY(arsis_batch_edits(&job->scanner, job->verses, job->count, NULL, edits, MAX_RESULTS,
                          &count));
    for (size_t line = 0; line < job->count; line++) {
        for (uint16_t run = 0; run < job->verses[line].run_count; run++) {
            arsis_span_t kept = {0, 0, run, run};
            print(job, run > 0 ? "¦" : line > 0 ? "¶" : "");
            for (; next < count && edits[next].verse == line && edits[next].span.start_run == run;
                 next++) {
                kept.end = edits[next].span.start;
                print_piece(job, line, kept);
                print(job, "%s", edits[next].text);
                kept.start = edits[next].span.end;
            }
            kept.end = (uint32_t)job->runs[line][run].length;
            print_piece(job, line, kept);
        }
    }
    return 1;
}

static int operate(job_t *job, const char *operation) {
    if (strcmp(operation, "scan") == 0) return scan(job, 0);
    if (strcmp(operation, "details") == 0) return scan(job, 1);
    if (strcmp(operation, "style") == 0) return style(job);
    if (strcmp(operation, "syllabify") == 0) return syllabify(job, ARSIS_DIVISION_BY_WORD);
    if (strcmp(operation, "running") == 0) return syllabify(job, ARSIS_DIVISION_RUNNING);
    if (strcmp(operation, "macrons") == 0) return macronize(job, ARSIS_NOTATION_MACRONS, 0);
    if (strcmp(operation, "breves") == 0)
        return macronize(job, ARSIS_NOTATION_MACRONS_AND_BREVES, 0);
    if (strcmp(operation, "exact") == 0) return macronize(job, ARSIS_NOTATION_ASCII, 1);
    CHECK(strcmp(operation, "edits") == 0);
    return edit(job);
}

int run_cases(void) {
    int failures = 0;
    for (size_t index = 0; index < case_count; index++) {
        const char *const *fields = cases[index];
        char scratch[ARSIS_SCRATCH_BYTES];
        job_t job = {.scanner = {.scratch = scratch,
                                 .scratch_size = sizeof scratch,
                                 .metre = fields[METRE]}};
        arsis_metre_t own;
        if (strcmp(fields[EXPECTED], "?") == 0) continue;
        CHECK(arsis_model_embedded(&job.scanner.model) == ARSIS_STATUS_OK);
        if (fields[METRE][0] == '=' && arsis_metre_compile(fields[METRE] + 1, ARSIS_FAMILY_LYRIC,
                                                           &own, NULL) == ARSIS_STATUS_OK) {
            job.scanner.custom_metre = &own;
        }
        split(&job, fields[INPUT],
              strcmp(fields[ENCODING], "beta") == 0 ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF8);
        const char *found = operate(&job, fields[OPERATION]) ? job.printed : "error";
        if (strcmp(found, fields[EXPECTED]) != 0) {
            fprintf(stderr, "%s:\n  expected %s\n  found    %s\n", fields[NAME], fields[EXPECTED],
                    found);
            failures++;
        }
    }
    return failures;
}
