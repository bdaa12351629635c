#include "cases.h"

#include <arsis.h>
#include <stdarg.h>
#include <string.h>

#include "check.h"

enum { NAME, OPERATION, METRE, ENCODING, OPTION, INPUT, EXPECTED, FIELDS };
enum { MAX_CASES = 100, MAX_LINES = 16, MAX_RUNS = 8, MAX_RESULTS = 400 };

static char file[1 << 17];
static const char *cases[MAX_CASES][FIELDS];
static size_t case_count;

/* What is printed of a scansion. */
typedef enum { SYLLABLES, NUCLEI, DETAILS } form_t;

typedef struct {
    arsis_scanner_t scanner;
    arsis_metre_t metre;
    arsis_words_t words;
    arsis_corrections_t corrections;
    char list_memory[1024];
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
    const float scaled = probability * 1e4f;
    print(job, probability < 0 ? "-" : "%d", (int)((double)scaled + 0.5));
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

static void print_verse_details(job_t *job, const arsis_scansion_t *verse) {
    const char *dialect = arsis_dialect_name(verse->dialect);
    print(job, "%s ", dialect ? dialect : "-");
    print_probability(job, verse->confidence);
    if (verse->fit == ARSIS_FIT_DOES_NOT_SCAN) print(job, " at:%u", (unsigned)verse->breaks_at);
    if (verse->next_best_probability < 0) return;
    print(job, " or:%s:", arsis_metre_name(verse->next_best_metre));
    for (size_t index = 0; index < verse->next_best_count; index++) {
        print(job, (verse->next_best_weights >> index & 1) ? "H" : "L");
    }
    print(job, ":");
    print_probability(job, verse->next_best_probability);
}

static void print_syllable_details(job_t *job, size_t line, const arsis_syllable_t *it) {
    print(job, "%d.%d", it->position, it->half);
    for (uint16_t bits = it->licences; bits != 0; bits &= (uint16_t)(bits - 1)) {
        print(job, "+%s", arsis_licence_name(bits));
    }
    if (it->length == ARSIS_LENGTH_NONE) return;
    print(job, "=");
    print_piece(job, line, it->vowel);
    print(job, ":%s:", arsis_basis_name(it->basis));
    print(job, it->is_guess ? "?" : it->length == ARSIS_LENGTH_LONG ? "long:" : "short:");
    if (!it->is_guess) print_probability(job, it->probability);
}

static void print_line(job_t *job, form_t form, size_t line, const arsis_scansion_t *verse,
                       const arsis_syllable_t *all) {
    print(job, "%s %s %s%s", arsis_metre_name(verse->metre), arsis_fit_name(verse->fit),
          verse->is_continuation ? "continued " : "", verse->is_corrected ? "corrected " : "");
    if (form == DETAILS) print_verse_details(job, verse);
    for (size_t index = 0; index < verse->syllable_count; index++) {
        const arsis_syllable_t *it = &all[verse->first_syllable + index];
        print(job, it->weight == ARSIS_WEIGHT_HEAVY ? "[" : "{");
        print_piece(job, line, form == NUCLEI ? it->nucleus : it->span);
        print(job, it->weight == ARSIS_WEIGHT_HEAVY ? "]" : "}");
        if (form == DETAILS) print_syllable_details(job, line, it);
    }
}

#define TRY(call)                                \
    do {                                         \
        if ((call) != ARSIS_STATUS_OK) return 0; \
    } while (0)

static int scan(job_t *job, form_t form) {
    arsis_scansion_t scansions[MAX_LINES];
    arsis_syllable_t syllables[MAX_RESULTS];
    job->scanner.detail = form == DETAILS ? ARSIS_DETAIL_CERTAINTY : ARSIS_DETAIL_WEIGHTS;
    TRY(arsis_scan_batch(&job->scanner, job->verses, job->count, scansions, syllables, MAX_RESULTS,
                         NULL));
    for (size_t line = 0; line < job->count; line++) {
        print(job, line > 0 ? "¶" : "");
        print_line(job, form, line, &scansions[line], syllables);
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
    print_line(job, SYLLABLES, job->count - 1, &scansion, syllables);
    return 1;
}

static int syllabify(job_t *job, uint8_t division) {
    arsis_span_t spans[MAX_RESULTS];
    size_t count;
    TRY(arsis_syllabify(job->verses, division, NULL, 0, spans, MAX_RESULTS, &count));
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
    if (strcmp(operation, "scan") == 0) return scan(job, SYLLABLES);
    if (strcmp(operation, "nuclei") == 0) return scan(job, NUCLEI);
    if (strcmp(operation, "details") == 0) return scan(job, DETAILS);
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

/* The option's value, if it has this name. */
static const char *value_of(const char *option, const char *name) {
    return strncmp(option, name, strlen(name)) == 0 ? option + strlen(name) : NULL;
}

static int compile_list(job_t *job, const char *option) {
    char lines[256];
    arsis_text_t list = {lines, 0, ARSIS_ENCODING_UTF8};
    CHECK(strlen(option) < sizeof lines);
    for (const char *next = strchr(option, '=') + 1; *next != '\0'; next++) {
        const int ends_line = strncmp(next, "¶", 2) == 0;
        lines[list.length++] = ends_line ? '\n' : *next;
        next += ends_line;
    }
    if (value_of(option, "words=")) {
        TRY(arsis_words_compile(&list, job->list_memory, sizeof job->list_memory, NULL, &job->words,
                                NULL));
        job->scanner.words = &job->words;
    } else {
        TRY(arsis_corrections_compile(&job->scanner, &list, job->list_memory,
                                      sizeof job->list_memory, NULL, &job->corrections, NULL));
        job->scanner.corrections = &job->corrections;
    }
    return 1;
}

static int configure(job_t *job, const char *metre, const char *option) {
    const char *dialect = value_of(option, "dialect=");
    CHECK(arsis_model_embedded(&job->scanner.model) == ARSIS_STATUS_OK);
    job->scanner.metre = metre;
    if (metre[0] == '=') {
        TRY(arsis_metre_compile(metre + 1, ARSIS_FAMILY_LYRIC, &job->metre, NULL));
        job->scanner.custom_metre = &job->metre;
    }
    if (strcmp(option, "no-responsion") == 0) job->scanner.options = ARSIS_OPTION_NO_RESPONSION;
    if (strcmp(option, "lines") == 0) job->scanner.options = ARSIS_OPTION_LINES;
    for (uint8_t code = 1; dialect && arsis_dialect_name(code); code++) {
        if (strcmp(arsis_dialect_name(code), dialect) == 0) job->scanner.dialect = code;
    }
    const int has_list = value_of(option, "words=") || value_of(option, "corrections=");
    return !has_list || compile_list(job, option);
}

int run_cases(void) {
    int failures = 0;
    for (size_t index = 0; index < case_count; index++) {
        const char *const *fields = cases[index];
        char scratch[ARSIS_SCRATCH_BYTES];
        job_t job = {.scanner = {.scratch = scratch, .scratch_size = sizeof scratch}};
        if (strcmp(fields[EXPECTED], "?") == 0) continue;
        split(&job, fields[INPUT],
              strcmp(fields[ENCODING], "beta") == 0 ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF8);
        const int is_done =
            configure(&job, fields[METRE], fields[OPTION]) && operate(&job, fields[OPERATION]);
        const char *found = is_done ? job.printed : "error";
        if (strcmp(found, fields[EXPECTED]) != 0) {
            fprintf(stderr, "%s:\n  expected %s\n  found    %s\n", fields[NAME], fields[EXPECTED],
                    found);
            failures++;
        }
    }
    return failures;
}
