#include "cases.h"

#include <arsis.h>
#include <stdarg.h>
#include <string.h>

#include "check.h"

enum { NAME, OPERATION, METRE, ENCODING, OPTION, INPUT, EXPECTED, FIELDS };
enum { MAX_CASES = 128 };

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
    /* The rest of the memory, and how many results of any kind have room in an array. */
    char *memory, *memory_end;
    size_t capacity;
    arsis_verse_t *verses;
    size_t count;
    /* The input as one page: its runs, those joined, and the offsets of its carets. */
    arsis_text_t *runs, whole;
    size_t run_count, *carets, caret_count;
    char *printed;
    size_t printed_length, printed_room;
} job_t;

void load_cases(const char *path) {
    FILE *stream = fopen(path, "rb");
    CHECK(stream != NULL && fseek(stream, 0, SEEK_END) == 0);
    const size_t size = (size_t)ftell(stream);
    static char *file;
    file = calloc(size + 1, 1);
    rewind(stream);
    CHECK(file != NULL && fread(file, 1, size, stream) == size);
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

size_t memory_for_cases(void) {
    size_t most = 0;
    for (size_t index = 0; index < case_count; index++) {
        const size_t size =
            1024 * (strlen(cases[index][INPUT]) + 16) + 2 * strlen(cases[index][EXPECTED]);
        most = size > most ? size : most;
    }
    return most;
}

static void *take(job_t *job, size_t size) {
    char *taken = job->memory;
    job->memory += (size + 15) / 16 * 16;
    CHECK(job->memory <= job->memory_end);
    return taken;
}

#define ARRAY(job, type) ((type *)take(job, (job)->capacity * sizeof(type)))

static void print(job_t *job, const char *format, ...) {
    char *end = job->printed + job->printed_length;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(end, job->printed_room - job->printed_length, format, arguments);
    va_end(arguments);
    job->printed_length += strlen(end);
}

static int begins(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* Prints a text with its line ends as the cases have them, and a caret at each of some offsets. */
static void print_text(job_t *job, arsis_text_t text, const size_t *carets, size_t count) {
    for (size_t at = 0; at <= text.length; at++) {
        for (; count > 0 && *carets == at; count--, carets++) print(job, "‸");
        const char *byte = (const char *)text.data + at;
        if (at < text.length) print(job, *byte == '\n' ? "¶" : "%c", *byte);
    }
}

static void print_piece(job_t *job, const arsis_text_t *runs, arsis_span_t span) {
    for (size_t run = span.start_run; run <= span.end_run; run++) {
        const arsis_text_t *text = &runs[run];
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

/* Takes the input apart, both as lines and as a page. */
static void split(job_t *job, const char *input, uint8_t encoding) {
    char *end = ARRAY(job, char);
    arsis_text_t *of_line = ARRAY(job, arsis_text_t), *of_page = ARRAY(job, arsis_text_t);
    job->verses = ARRAY(job, arsis_verse_t), job->carets = ARRAY(job, size_t), job->runs = of_page;
    job->whole = *of_line = *of_page = (arsis_text_t){end, 0, encoding};
    job->verses[job->count++] = (arsis_verse_t){.runs = of_line, .run_count = 1};
    while (*input != '\0') {
        if (begins(input, "‸")) {
            job->carets[job->caret_count++] = job->whole.length;
            input += strlen("‸");
        } else if (begins(input, "¦")) {
            *++of_line = *++of_page = (arsis_text_t){end, 0, encoding};
            job->verses[job->count - 1].run_count++;
            input += strlen("¦");
        } else if (begins(input, "¶")) {
            *end++ = '\n', of_page->length++, job->whole.length++;
            *++of_line = (arsis_text_t){end, 0, encoding};
            job->verses[job->count++] = (arsis_verse_t){.runs = of_line, .run_count = 1};
            input += strlen("¶");
        } else {
            *end++ = *input++, of_line->length++, of_page->length++, job->whole.length++;
        }
    }
    job->run_count = (size_t)(of_page - job->runs) + 1;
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

static void print_syllable(job_t *job, form_t form, const arsis_text_t *runs,
                           const arsis_syllable_t *it) {
    print(job, it->weight == ARSIS_WEIGHT_HEAVY ? "[" : "{");
    print_piece(job, runs, form == NUCLEI ? it->nucleus : it->span);
    print(job, it->weight == ARSIS_WEIGHT_HEAVY ? "]" : "}");
    if (form != DETAILS) return;
    print(job, "%d.%d", it->position, it->half);
    for (uint16_t bits = it->licences; bits != 0; bits &= (uint16_t)(bits - 1)) {
        print(job, "+%s", arsis_licence_name(bits));
    }
    if (it->length == ARSIS_LENGTH_NONE) return;
    print(job, "=");
    print_piece(job, runs, it->vowel);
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
        print_syllable(job, form, job->verses[line].runs, &all[verse->first_syllable + index]);
    }
}

#define TRY(call)                                \
    do {                                         \
        if ((call) != ARSIS_STATUS_OK) return 0; \
    } while (0)

static int scan(job_t *job, form_t form) {
    arsis_scansion_t *scansions = ARRAY(job, arsis_scansion_t);
    arsis_syllable_t *syllables = ARRAY(job, arsis_syllable_t);
    job->scanner.detail = form == DETAILS ? ARSIS_DETAIL_CERTAINTY : ARSIS_DETAIL_WEIGHTS;
    TRY(arsis_scan_batch(&job->scanner, job->verses, job->count, scansions, syllables,
                         job->capacity, NULL));
    for (size_t line = 0; line < job->count; line++) {
        print(job, line > 0 ? "¶" : "");
        print_line(job, form, line, &scansions[line], syllables);
    }
    return 1;
}

static int style(job_t *job) {
    arsis_style_t found;
    arsis_scansion_t scansion;
    arsis_syllable_t *syllables = ARRAY(job, arsis_syllable_t);
    arsis_scanner_t scanner = job->scanner;
    TRY(arsis_estimate_style(&scanner, job->verses, job->count, 0, &found));
    scanner.style = &found;
    TRY(arsis_scan(&scanner, &job->verses[job->count - 1], &scansion, syllables, job->capacity));
    print(job, "%s ", arsis_metre_name(found.metre));
    print_line(job, SYLLABLES, job->count - 1, &scansion, syllables);
    return 1;
}

static int syllabify(job_t *job, uint8_t division) {
    arsis_span_t *spans = ARRAY(job, arsis_span_t);
    size_t count;
    TRY(arsis_syllabify(job->verses, division, NULL, 0, spans, job->capacity, &count));
    for (size_t index = 0; index < count; index++) {
        print_piece(job, job->verses[0].runs, spans[index]);
        print(job, "-");
    }
    return 1;
}

static int macronize(job_t *job, uint8_t notation, uint8_t exact) {
    const arsis_marking_t marking = {0, notation, exact};
    char *marked = take(job, 3 * job->capacity);
    size_t length;
    TRY(arsis_macronize(&job->scanner, &job->whole, &marking, marked, 3 * job->capacity, &length));
    print_text(job, (arsis_text_t){marked, length, 0}, NULL, 0);
    return 1;
}

static int edit(job_t *job) {
    arsis_edit_t *edits = ARRAY(job, arsis_edit_t);
    size_t count, next = 0;
    TRY(arsis_batch_edits(&job->scanner, job->verses, job->count, NULL, edits, job->capacity,
                          &count));
    for (size_t line = 0; line < job->count; line++) {
        for (uint16_t run = 0; run < job->verses[line].run_count; run++) {
            arsis_span_t kept = {0, 0, run, run};
            print(job, run > 0 ? "¦" : line > 0 ? "¶" : "");
            for (; next < count && edits[next].verse == line && edits[next].span.start_run == run;
                 next++) {
                kept.end = edits[next].span.start;
                print_piece(job, job->verses[line].runs, kept);
                print(job, "%s", edits[next].text);
                kept.start = edits[next].span.end;
            }
            kept.end = (uint32_t)job->verses[line].runs[run].length;
            print_piece(job, job->verses[line].runs, kept);
        }
    }
    return 1;
}

static void print_word(job_t *job, const arsis_word_t *word, const arsis_syllable_t *all) {
    print(job, job->printed_length > 0 ? " " : "");
    if (word->start == word->end) {
        print(job, "-");
        return;
    }
    print_piece(job, &job->whole, (arsis_span_t){word->start, word->end, 0, 0});
    print(job, "%s:%s:%s:", word->is_elided ? "’" : "", arsis_metre_name(word->metre),
          arsis_fit_name(word->fit));
    for (size_t index = 0; index < word->syllable_count; index++) {
        print_syllable(job, DETAILS, &job->whole, &all[word->first_syllable + index]);
    }
}

static int list_words(job_t *job) {
    arsis_word_t *words = ARRAY(job, arsis_word_t);
    arsis_syllable_t *syllables = ARRAY(job, arsis_syllable_t);
    size_t count;
    job->scanner.detail = ARSIS_DETAIL_CERTAINTY;
    TRY(arsis_page_words(&job->scanner, job->runs, job->run_count, words, job->capacity, &count,
                         syllables, job->capacity, NULL));
    for (size_t index = 0; index < count; index++) print_word(job, &words[index], syllables);
    return 1;
}

static int tap(job_t *job) {
    for (size_t index = 0; index < job->caret_count; index++) {
        arsis_word_t word;
        arsis_syllable_t syllables[ARSIS_MAX_WORD_SYLLABLES];
        TRY(arsis_word_at(&job->scanner, job->runs, job->run_count, job->carets[index], &word,
                          syllables, COUNT(syllables)));
        print_word(job, &word, syllables);
    }
    return 1;
}

static int mark_page(job_t *job, int moves_carets) {
    arsis_page_edit_t *edits = ARRAY(job, arsis_page_edit_t);
    arsis_text_t *runs = ARRAY(job, arsis_text_t);
    char *marked = take(job, 3 * job->capacity);
    size_t count, length;
    TRY(arsis_page_edits(&job->scanner, job->runs, job->run_count, NULL, edits, job->capacity,
                         &count));
    TRY(arsis_page_apply(job->runs, job->run_count, edits, count, marked, 3 * job->capacity,
                         &length, runs));
    for (size_t run = 0; !moves_carets && run < job->run_count; run++) {
        print(job, run > 0 ? "¦" : "");
        print_text(job, runs[run], NULL, 0);
    }
    for (int is_back = 0; moves_carets && is_back < 2; is_back++) {
        for (size_t *it = job->carets; it < job->carets + job->caret_count; it++) {
            TRY((is_back ? arsis_original_offset : arsis_marked_offset)(edits, count, *it, it));
        }
        print(job, is_back ? "¦" : "");
        print_text(job, is_back ? job->whole : (arsis_text_t){marked, length, 0}, job->carets,
                   job->caret_count);
    }
    return 1;
}

static void print_name(job_t *job, const char *name, float probability) {
    print(job, " %s:", *name ? name : "-");
    print_probability(job, probability);
}

static void print_indices(job_t *job, uint64_t bits) {
    const char *separator = " ";
    for (int index = 0; index < 64; index++) {
        if (bits >> index & 1) print(job, "%s%d", separator, index), separator = ",";
    }
    print(job, bits == 0 ? " -" : "");
}

static int sing(job_t *job) {
    arsis_songs_t found = {ARRAY(job, arsis_song_t),  job->capacity, 0,
                           ARRAY(job, arsis_colon_t), job->capacity, 0};
    arsis_scansion_t *scansions = ARRAY(job, arsis_scansion_t);
    job->scanner.detail = ARSIS_DETAIL_CERTAINTY;
    TRY(arsis_scan_with_songs(&job->scanner, job->verses, job->count, 0, job->count, scansions,
                              ARRAY(job, arsis_syllable_t), job->capacity, NULL, &found));
    for (const arsis_song_t *it = found.songs; it < found.songs + found.song_count; it++) {
        const char *period = arsis_period_name(it->period_end);
        print(job, "%s%u", it > found.songs ? "¶" : "", (unsigned)it->line);
        print_name(job, it->name, it->confidence);
        print_name(job, it->next_best_name, it->next_best_probability);
        for (size_t index = 0; index < it->colon_count; index++) {
            const arsis_colon_t *colon = &found.cola[it->first_colon + index];
            print(job, "%s%s@%u-%u", index > 0 ? "," : " ", colon->name,
                  (unsigned)colon->first_syllable,
                  (unsigned)(colon->first_syllable + colon->syllable_count));
        }
        print(job, "%s %s", it->colon_count == 0 ? " -" : "", period ? period : "-");
        print(job, it->partner < 0 ? " -" : " %d", (int)it->partner);
        print_indices(job, it->settled);
        print_indices(job, it->failures);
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
    if (strcmp(operation, "words") == 0) return list_words(job);
    if (strcmp(operation, "tap") == 0) return tap(job);
    if (strcmp(operation, "page") == 0) return mark_page(job, 0);
    if (strcmp(operation, "offsets") == 0) return mark_page(job, 1);
    if (strcmp(operation, "songs") == 0) return sing(job);
    CHECK(strcmp(operation, "edits") == 0);
    return edit(job);
}

/* The option's value, if it has this name. */
static const char *value_of(const char *option, const char *name) {
    return begins(option, name) ? option + strlen(name) : NULL;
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

int run_cases_in(void *memory, size_t size) {
    int failures = 0;
    for (size_t index = 0; index < case_count; index++) {
        const char *const *fields = cases[index];
        char scratch[ARSIS_SCRATCH_BYTES];
        job_t job = {.scanner = {.scratch = scratch, .scratch_size = sizeof scratch}};
        if (strcmp(fields[EXPECTED], "?") == 0) continue;
        job.memory = memory, job.memory_end = job.memory + size;
        job.capacity = strlen(fields[INPUT]) + 1;
        job.printed_room = 2 * strlen(fields[EXPECTED]) + 1024;
        job.printed = memset(take(&job, job.printed_room), 0, 1);
        split(&job, fields[INPUT],
              strcmp(fields[ENCODING], "beta") == 0 ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF8);
        const int is_done =
            configure(&job, fields[METRE], fields[OPTION]) && operate(&job, fields[OPERATION]);
        const char *found = is_done ? job.printed : "error";
        if (strcmp(found, fields[EXPECTED]) != 0) {
            size_t same = 0;
            while (found[same] == fields[EXPECTED][same]) same++;
            same = same > 100 ? same - 100 : 0;
            fprintf(stderr, "%s:\n  expected %.400s\n  found    %.400s\n", fields[NAME],
                    fields[EXPECTED] + same, found + same);
            failures++;
        }
    }
    return failures;
}

int run_cases(void) {
    const size_t size = memory_for_cases();
    void *memory = malloc(size);
    CHECK(memory != NULL);
    const int failures = run_cases_in(memory, size);
    free(memory);
    return failures;
}
