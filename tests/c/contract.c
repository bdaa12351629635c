/* What the header promises: sizes, statuses, encodings and names. */
#include <arsis.h>
#include <stdint.h>
#include <string.h>

#include "check.h"

static char scratch[ARSIS_SCRATCH_BYTES];
static arsis_scanner_t scanner = {.scratch = scratch, .scratch_size = sizeof scratch};
static const arsis_text_t line = UTF8("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
static const arsis_verse_t verse = {.runs = &line, .run_count = 1};
static arsis_scansion_t scansion;
static arsis_syllable_t syllables[64];

static arsis_status_t scan_text(arsis_text_t text) {
    const arsis_verse_t lone = {.runs = &text, .run_count = 1};
    return arsis_scan(&scanner, &lone, &scansion, syllables, COUNT(syllables));
}

static arsis_status_t scan_with(arsis_scanner_t other) {
    return arsis_scan(&other, &verse, &scansion, syllables, COUNT(syllables));
}

/* Each buffer is allocated at its exact size, so that a sanitizer sees any step beyond it. */
static void small_buffers_give_the_size_needed(void) {
    size_t needed, length;
    FAILS(BUFFER_TOO_SMALL, arsis_scan(&scanner, &verse, &scansion, NULL, 0));
    CHECK(scansion.syllable_count == 16);
    arsis_syllable_t *few = malloc(15 * sizeof *few);
    FAILS(BUFFER_TOO_SMALL, arsis_scan(&scanner, &verse, &scansion, few, 15));
    free(few);

    FAILS(BUFFER_TOO_SMALL, arsis_macronize(&scanner, &line, NULL, NULL, 0, &needed));
    for (size_t capacity = 1; capacity <= needed; capacity++) {
        char *marked = malloc(capacity);
        const arsis_status_t status =
            arsis_macronize(&scanner, &line, NULL, marked, capacity, &length);
        CHECK(length == needed && (status == ARSIS_STATUS_OK) == (capacity == needed));
        free(marked);
    }
    FAILS(BUFFER_TOO_SMALL, arsis_edits(&scanner, &line, NULL, NULL, 0, &needed));
    CHECK(needed == 1);
    FAILS(BUFFER_TOO_SMALL,
          arsis_syllabify(&verse, ARSIS_DIVISION_BY_WORD, NULL, 0, NULL, 0, &needed));
    CHECK(needed == 17);
}

static void scratch_needs_its_size_and_no_alignment(void) {
    arsis_scanner_t other = scanner;
    OK(arsis_scratch_size(&verse, 1, &other.scratch_size));
    for (size_t shift = 0; shift < 9; shift++) {
        char *memory = malloc(other.scratch_size + shift);
        other.scratch = memory + shift;
        OK(scan_with(other));
        free(memory);
    }
    other.scratch = scratch;
    other.scratch_size /= 8;
    FAILS(SCRATCH_TOO_SMALL, scan_with(other));
    other.scratch = NULL;
    FAILS(NULL_POINTER, scan_with(other));
}

static void null_pointers_are_refused(void) {
    arsis_metre_t metre;
    arsis_model_t model;
    arsis_style_t style;
    size_t count;
    const arsis_verse_t no_runs = {.run_count = 1};
    FAILS(NULL_POINTER, arsis_model_embedded(NULL));
    FAILS(NULL_POINTER, arsis_model_open(NULL, 64, &model));
    FAILS(NULL_POINTER, arsis_scan(NULL, &verse, &scansion, syllables, 64));
    FAILS(NULL_POINTER, arsis_scan(&scanner, NULL, &scansion, syllables, 64));
    FAILS(NULL_POINTER, arsis_scan(&scanner, &no_runs, &scansion, syllables, 64));
    FAILS(NULL_POINTER, arsis_scan(&scanner, &verse, NULL, syllables, 64));
    FAILS(NULL_POINTER, arsis_scan(&scanner, &verse, &scansion, NULL, 64));
    FAILS(NULL_POINTER, scan_text((arsis_text_t){NULL, 3, ARSIS_ENCODING_UTF8}));
    FAILS(NULL_POINTER, arsis_macronize(&scanner, NULL, NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, arsis_macronize(&scanner, &line, NULL, NULL, 0, NULL));
    FAILS(NULL_POINTER, arsis_edits(NULL, &line, NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, arsis_batch_edits(&scanner, NULL, 1, NULL, NULL, 0, &count));
    FAILS(NULL_POINTER, arsis_syllabify(NULL, 0, NULL, 0, NULL, 0, &count));
    FAILS(NULL_POINTER, arsis_estimate_style(&scanner, NULL, 1, 0, &style));
    FAILS(NULL_POINTER, arsis_metre_compile(NULL, 0, &metre, NULL));
    FAILS(NULL_POINTER, arsis_scratch_size(NULL, 1, NULL));

    OK(scan_text((arsis_text_t){NULL, 0, ARSIS_ENCODING_UTF16}));
    CHECK(scansion.fit == ARSIS_FIT_NOT_GREEK && scansion.syllable_count == 0);
    OK(arsis_scan_batch(&scanner, NULL, 0, NULL, NULL, 0, &count));
    CHECK(count == 0);
}

static void bad_values_are_refused(void) {
    static const uint16_t lone_surrogate[] = {0x03B1, 0xD800};
    static const arsis_metre_t unmade_metre;
    static const arsis_style_t unmade_style;
    static const arsis_words_t unmade_words;
    static const arsis_corrections_t unmade_corrections;
    const arsis_marking_t overconfident = {2, 0, 0};
    const arsis_verse_t too_many_runs = {.runs = &line, .run_count = SIZE_MAX};
    arsis_style_t style;
    arsis_metre_t metre;
    arsis_scanner_t other;
    size_t at;
    FAILS(INVALID_TEXT, scan_text((arsis_text_t){line.data, 1, ARSIS_ENCODING_UTF8}));
    FAILS(INVALID_TEXT, scan_text((arsis_text_t){lone_surrogate, 2, ARSIS_ENCODING_UTF16}));
    FAILS(BAD_ARGUMENT,
          scan_text((arsis_text_t){(const char *)lone_surrogate + 1, 1, ARSIS_ENCODING_UTF16}));
    FAILS(BAD_ARGUMENT, scan_text((arsis_text_t){line.data, 2, 9}));
    FAILS(BAD_LENGTH, scan_text((arsis_text_t){line.data, SIZE_MAX, ARSIS_ENCODING_UTF8}));
    FAILS(BAD_LENGTH, arsis_scan(&scanner, &too_many_runs, &scansion, syllables, 64));
    FAILS(BAD_LENGTH, arsis_scan(&scanner, &verse, &scansion, syllables, SIZE_MAX));
    FAILS(BAD_LENGTH, arsis_scan_part(&scanner, &verse, 1, 1, 0, &scansion, syllables, 64, NULL));
    FAILS(BAD_LENGTH, arsis_scan_part(&scanner, &verse, 1, 1, 2, &scansion, syllables, 64, NULL));
    FAILS(BAD_LENGTH, arsis_estimate_style(&scanner, &verse, 1, 1, &style));
    FAILS(BAD_ARGUMENT, arsis_edits(&scanner, &line, &overconfident, NULL, 0, &at));
    FAILS(BAD_ARGUMENT, arsis_metre_compile("- x", 9, &metre, NULL));
    FAILS(BAD_NOTATION, arsis_metre_compile("- u q", ARSIS_FAMILY_LYRIC, &metre, &at));
    CHECK(at == 4);
#define REFUSES(status, change)    \
    other = scanner, other.change; \
    FAILS(status, scan_with(other))
    REFUSES(UNKNOWN_METRE, metre = "limerick");
    REFUSES(BAD_ARGUMENT, detail = 9);
    REFUSES(BAD_ARGUMENT, dialect = 99);
    REFUSES(BAD_ARGUMENT, reserved[COUNT(other.reserved) - 1] = 1);
    REFUSES(BAD_ARGUMENT, options = 4);
    REFUSES(BAD_ARGUMENT, words = &unmade_words);
    REFUSES(BAD_ARGUMENT, corrections = &unmade_corrections);
    REFUSES(BAD_ARGUMENT, custom_metre = &unmade_metre);
    REFUSES(BAD_ARGUMENT, style = &unmade_style);
    REFUSES(NOT_A_MODEL, model.size = 0);
}

static void a_model_is_read_in_place_and_checked(void) {
    const size_t size = scanner.model.size;
    char *memory = malloc(size + 1), *copy = memory + 1;
    arsis_scanner_t other = scanner;
    arsis_model_header_t header;
    CHECK(memory != NULL);
    memcpy(copy, scanner.model.bytes, size);
    memcpy(&header, copy, sizeof header);
    CHECK(sizeof header == ARSIS_MODEL_HEADER_BYTES && memcmp(header.magic, "ARSISGRC", 8) == 0);
    CHECK(header.version == ARSIS_MODEL_VERSION && header.rows > 0);

    OK(arsis_model_open(copy, size, &other.model));
    CHECK(other.model.bytes == copy);
    OK(scan_with(other));
    FAILS(DAMAGED_MODEL, arsis_model_open(copy, size - 1, &other.model));
    copy[size / 2] ^= 1;
    FAILS(DAMAGED_MODEL, arsis_model_open(copy, size, &other.model));
    copy[offsetof(arsis_model_header_t, version)] ^= 64;
    FAILS(MODEL_VERSION, arsis_model_open(copy, size, &other.model));
    FAILS(NOT_A_MODEL, arsis_model_open(line.data, line.length, &other.model));
    free(memory);
}

static void each_encoding_keeps_its_units(void) {
    static const uint16_t goddess[] = {0x03B8, 0x03B5, 0x03AC, '\r', '\n'};
    static const uint16_t long_goddess[] = {0x03B8, 0x03B5, 0x1FB1, 0x0301, '\r', '\n'};
    static const char disc[] =
        "\xEF\x80*MH=NIN A)/EIDE QEA\\ *PHLHI+A/DEW *)AXILH=OS \xFE\0\x80*ZEU/S";
    const arsis_text_t wide = {goddess, COUNT(goddess), ARSIS_ENCODING_UTF16};
    const arsis_text_t code = {disc, sizeof disc - 1, ARSIS_ENCODING_BETA};
    uint16_t marked[8];
    arsis_edit_t edit;
    size_t count;
    OK(arsis_macronize(&scanner, &wide, NULL, marked, COUNT(marked), &count));
    CHECK(count == COUNT(long_goddess) && memcmp(marked, long_goddess, sizeof long_goddess) == 0);
    OK(arsis_edits(&scanner, &wide, NULL, &edit, 1, &count));
    CHECK(edit.span.start == 2 && edit.span.end == 3 && edit.utf16[0] == 0x1FB1 &&
          edit.utf16[2] == 0);
    OK(arsis_edits(&scanner, &code, NULL, &edit, 1, &count));
    CHECK(edit.span.start == 22 && edit.span.end == 22 && strcmp(edit.text, "%26") == 0);
}

static void a_neighbour_bears_on_the_last_syllable(void) {
    const arsis_text_t word = UTF8("ἔνθα δὲ"), next = UTF8("στρατός");
    arsis_verse_t open = {.runs = &word, .run_count = 1};
    OK(arsis_scan(&scanner, &open, &scansion, syllables, 64));
    CHECK(syllables[2].weight == ARSIS_WEIGHT_LIGHT);
    open.after = &next;
    OK(arsis_scan(&scanner, &open, &scansion, syllables, 64));
    CHECK(syllables[2].weight == ARSIS_WEIGHT_HEAVY);
}

/* Whether `name` is the constant's own, in small letters and with hyphens. */
static int is_named(const char *name, const char *constant) {
    for (; name != NULL && *name != '\0'; name++, constant++) {
        if (*name != (*constant == '_' ? '-' : *constant - 'A' + 'a')) return 0;
    }
    return name != NULL && *constant == '\0';
}

static void constants_have_their_names(void) {
#define METRE(it) CHECK(is_named(arsis_metre_name(ARSIS_METRE_##it), #it))
#define FIT(it) CHECK(is_named(arsis_fit_name(ARSIS_FIT_##it), #it))
#define DIALECT(it) CHECK(is_named(arsis_dialect_name(ARSIS_DIALECT_##it), #it))
#define BASIS(it) CHECK(is_named(arsis_basis_name(ARSIS_BASIS_##it), #it))
#define LICENCE(it) CHECK(is_named(arsis_licence_name(ARSIS_LICENCE_##it), #it))
#define PERIOD(it) CHECK(is_named(arsis_period_name(ARSIS_PERIOD_##it), #it))
    METRE(PROSE);
    METRE(LYRIC);
    METRE(CUSTOM);
    FIT(SCANS);
    FIT(RARE_LICENCE);
    FIT(LACUNOSE);
    FIT(INCOMPLETE);
    FIT(OUTSIDE_METRE);
    FIT(DOES_NOT_SCAN);
    FIT(NOT_GREEK);
    FIT(UNANALYSED);
    DIALECT(EPIC);
    DIALECT(BUCOLIC);
    DIALECT(CHORAL);
    DIALECT(TRAGIC_SONG);
    DIALECT(TRAGIC);
    DIALECT(COMIC);
    DIALECT(IONIC_PROSE);
    DIALECT(PROSE);
    BASIS(SPELLING);
    BASIS(ACCENT);
    BASIS(METRE);
    BASIS(USER);
    BASIS(MODEL);
    LICENCE(STOP_LIQUID_SPLIT);
    LICENCE(STOP_LIQUID_JOINED);
    LICENCE(CORREPTION);
    LICENCE(SYNIZESIS);
    LICENCE(HIATUS);
    LICENCE(DIGAMMA);
    LICENCE(BEFORE_LIQUID);
    LICENCE(LENGTHENING);
    LICENCE(SHORT_BEFORE_NAME);
    LICENCE(CONSONANTAL);
    LICENCE(ELISION);
    LICENCE(DIAERESIS);
    LICENCE(IRREGULAR_LENGTH);
    PERIOD(HIATUS);
    PERIOD(BREVIS_IN_LONGO);
    PERIOD(CATALEXIS);
    CHECK(arsis_period_name(ARSIS_PERIOD_UNKNOWN) == NULL);
    CHECK(arsis_licence_name(ARSIS_LICENCE_IRREGULAR_LENGTH << 1) == NULL);
    CHECK(arsis_dialect_name(ARSIS_DIALECT_PROSE + 1) == NULL && arsis_metre_name(255) == NULL);
    CHECK(strcmp(arsis_status_message(-1), "unknown status") == 0);
    CHECK(strstr(arsis_status_message(ARSIS_STATUS_DAMAGED_MODEL), "damaged") != NULL);
    CHECK(arsis_abi_version() == ARSIS_ABI_VERSION);
    unsigned release[3];
    CHECK(sscanf(arsis_version(), "%u.%u.%u", &release[0], &release[1], &release[2]) == 3);
}

static void a_verse_is_analysed(void) {
    arsis_finding_t findings[32];
    size_t count;
    FAILS(BUFFER_TOO_SMALL, arsis_analyse(&scanner, &verse, NULL, 0, &count));
    OK(arsis_analyse(&scanner, &verse, findings, count, NULL));
    /* Five words and six feet come before the breaks. */
    CHECK(findings[4].feature == ARSIS_FEATURE_WORD && findings[4].is_name);
    CHECK(findings[7].feature == ARSIS_FEATURE_FOOT && strcmp(findings[7].name, "spondee") == 0);
    CHECK(findings[13].is_main && findings[13].position == 5 && findings[13].first_syllable == 6);
    CHECK(strcmp(findings[13].name, "penthemimeral") == 0);
}

static void an_analysis_passes_over_a_name(void) {
    const arsis_text_t text = UTF8("ΚΡΕΩΝ. φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε;");
    const arsis_verse_t labelled = {.runs = &text, .run_count = 1};
    arsis_finding_t findings[32];
    OK(arsis_analyse(&scanner, &labelled, findings, COUNT(findings), NULL));
    CHECK(findings[0].span.start == strlen("ΚΡΕΩΝ. ") && findings[0].first_syllable == 0);
}

static void lists_take_their_size_at_any_alignment(void) {
    const arsis_text_t word_list = UTF8("\xEF\xBB\xBFκα_λός\r\n"), word = UTF8("καλός");
    const arsis_text_t correction_list = UTF8("lyric: κα^λός");
    const arsis_verse_t lone = {.runs = &word, .run_count = 1};
    arsis_words_t words;
    arsis_corrections_t corrections;
    arsis_scanner_t other = scanner;
    size_t size;
    FAILS(BUFFER_TOO_SMALL, arsis_words_compile(&word_list, NULL, 0, &size, &words, NULL));
    char *word_memory = malloc(size + 1);
    FAILS(BUFFER_TOO_SMALL,
          arsis_words_compile(&word_list, word_memory + 2, size - 1, NULL, &words, NULL));
    OK(arsis_words_compile(&word_list, word_memory + 1, size, NULL, &words, NULL));
    other.words = &words;
    OK(arsis_scan(&other, &lone, &scansion, syllables, 64));
    CHECK(syllables[0].length == ARSIS_LENGTH_LONG && syllables[0].basis == ARSIS_BASIS_USER);

    FAILS(BUFFER_TOO_SMALL, arsis_corrections_compile(&scanner, &correction_list, NULL, 0, &size,
                                                      &corrections, NULL));
    char *correction_memory = malloc(size + 1);
    OK(arsis_corrections_compile(&scanner, &correction_list, correction_memory + 1, size, NULL,
                                 &corrections, NULL));
    other.corrections = &corrections;
    OK(arsis_scan(&other, &lone, &scansion, syllables, 64));
    /* A correction outranks the word list. */
    CHECK(scansion.is_corrected && syllables[0].length == ARSIS_LENGTH_SHORT);
    free(word_memory);
    free(correction_memory);
}

static void a_long_message_ends_with_a_whole_character(void) {
    char list[2048] = "lyric: {η", memory[8192];
    arsis_corrections_t corrections;
    arsis_list_error_t error;
    for (int count = 0; count < 300; count++) strcat(list, "’");
    strcat(list, "}[λος]");
    const arsis_text_t text = {list, strlen(list), ARSIS_ENCODING_UTF8};
    FAILS(BAD_LIST, arsis_corrections_compile(&scanner, &text, memory, sizeof memory, NULL,
                                              &corrections, &error));
    const size_t length = strlen(error.message);
    CHECK(length < sizeof error.message && length + strlen("’") >= sizeof error.message);
    CHECK(strcmp(error.message + length - strlen("’"), "’") == 0);
}

static void a_bad_list_is_explained(void) {
    const arsis_text_t contradictory = UTF8("κα_λός\n\nκα^λός"), unmarked = UTF8("καλός");
    const arsis_text_t code = {"KA_LO/S", 7, ARSIS_ENCODING_BETA};
    char memory[512];
    arsis_words_t words;
    arsis_corrections_t corrections;
    arsis_list_error_t error;
    FAILS(BAD_LIST,
          arsis_words_compile(&contradictory, memory, sizeof memory, NULL, &words, &error));
    CHECK(error.line == 3 && strstr(error.message, "contradicts") != NULL);
    FAILS(BAD_LIST, arsis_words_compile(&unmarked, memory, sizeof memory, NULL, &words, &error));
    CHECK(error.line == 0);
    FAILS(BAD_LIST, arsis_corrections_compile(&scanner, &unmarked, memory, sizeof memory, NULL,
                                              &corrections, &error));
    CHECK(error.line == 1 && strstr(error.message, "colon") != NULL);
    FAILS(BAD_ARGUMENT, arsis_words_compile(&code, memory, sizeof memory, NULL, &words, NULL));
    FAILS(NULL_POINTER, arsis_words_compile(NULL, memory, sizeof memory, NULL, &words, NULL));
    FAILS(NULL_POINTER, arsis_words_compile(&unmarked, memory, sizeof memory, NULL, NULL, NULL));
    FAILS(NULL_POINTER, arsis_corrections_compile(NULL, &unmarked, memory, sizeof memory, NULL,
                                                  &corrections, NULL));
}

int main(void) {
    OK(arsis_model_embedded(&scanner.model));
    small_buffers_give_the_size_needed();
    scratch_needs_its_size_and_no_alignment();
    null_pointers_are_refused();
    bad_values_are_refused();
    a_model_is_read_in_place_and_checked();
    each_encoding_keeps_its_units();
    a_neighbour_bears_on_the_last_syllable();
    constants_have_their_names();
    a_verse_is_analysed();
    an_analysis_passes_over_a_name();
    lists_take_their_size_at_any_alignment();
    a_bad_list_is_explained();
    a_long_message_ends_with_a_whole_character();
    return 0;
}
