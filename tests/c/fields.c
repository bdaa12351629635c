/* No call ignores a field: a value that is wrong is refused, and one that is right has its effect.
 */
#include <arsis.h>
#include <string.h>

#include "check.h"

#define HEXAMETER "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος"

/* The arguments of any call. */
typedef struct {
    arsis_scanner_t scanner;
    arsis_marking_t marking;
    arsis_text_t text;
    const arsis_text_t *before, *after;
} input_t;

/* What any call writes. */
typedef struct {
    size_t count;
    arsis_scansion_t scansion;
    arsis_syllable_t syllables[64];
    arsis_word_t words[16];
    arsis_finding_t findings[48];
    arsis_edit_t edits[16];
    arsis_page_edit_t page_edits[16];
    arsis_span_t spans[64];
    char marked[256];
    int dialect;
} output_t;

enum {
    SCAN = 1,
    SONGS = 1 << 1,
    TAP = 1 << 2,
    WORDS = 1 << 3,
    ANALYSE = 1 << 4,
    STYLE = 1 << 5,
    MACRONIZE = 1 << 6,
    EDITS = 1 << 7,
    BATCH_EDITS = 1 << 8,
    PAGE_EDITS = 1 << 9,
    SYLLABIFY = 1 << 10,
    MARKING = MACRONIZE | EDITS | BATCH_EDITS | PAGE_EDITS,
    LENGTHS = SCAN | SONGS | TAP | WORDS | MARKING,
    SCANNING = LENGTHS | ANALYSE | STYLE,
    OF_VERSES = SCAN | SONGS | ANALYSE | STYLE | BATCH_EDITS | SYLLABIFY
};

static arsis_status_t run(int call, const input_t *in, output_t *out) {
    const arsis_scanner_t *scanner = &in->scanner;
    const arsis_verse_t verse = {&in->text, 1, in->before, in->after};
    arsis_song_t song;
    arsis_colon_t cola[8];
    arsis_songs_t songs = {&song, 1, 0, cola, COUNT(cola), 0};
    arsis_style_t style = {0};
    arsis_status_t status;
#define ROOM(field) out->field, COUNT(out->field)
    switch (call) {
        case SCAN:
            return arsis_scan(scanner, &verse, &out->scansion, ROOM(syllables));
        case SONGS:
            return arsis_scan_with_songs(scanner, &verse, 1, 0, 1, &out->scansion, ROOM(syllables),
                                         NULL, &songs);
        case TAP:
            return arsis_word_at(scanner, &in->text, 1, in->text.length, out->words,
                                 ROOM(syllables));
        case WORDS:
            return arsis_page_words(scanner, &in->text, 1, ROOM(words), &out->count,
                                    ROOM(syllables), NULL);
        case ANALYSE:
            return arsis_analyse(scanner, &verse, ROOM(findings), NULL);
        case STYLE:
            status = arsis_estimate_style(scanner, &verse, 1, 0, &style);
            out->dialect = style.dialect;
            return status;
        case MACRONIZE:
            return arsis_macronize(scanner, &in->text, &in->marking, ROOM(marked), &out->count);
        case EDITS:
            return arsis_edits(scanner, &in->text, &in->marking, ROOM(edits), &out->count);
        case BATCH_EDITS:
            return arsis_batch_edits(scanner, &verse, 1, &in->marking, ROOM(edits), &out->count);
        case PAGE_EDITS:
            return arsis_page_edits(scanner, &in->text, 1, &in->marking, ROOM(page_edits),
                                    &out->count);
        default:
            return arsis_syllabify(&verse, ARSIS_DIVISION_BY_WORD, NULL, 0, ROOM(spans),
                                   &out->count);
    }
}

static char scratch[ARSIS_SCRATCH_BYTES];
static input_t plain = {.scanner = {.scratch = scratch, .scratch_size = sizeof scratch}};
static int failures;

/* Each of `calls` must give `status` for the changed input, and if it succeeds, another result. */
static void expect(int calls, const input_t *changed, arsis_status_t status, const char *change) {
    for (int call = 1; call <= calls; call <<= 1) {
        static output_t outputs[2];
        if (!(calls & call)) continue;
        memset(outputs, 0, sizeof outputs);
        OK(run(call, &plain, &outputs[0]));
        if (run(call, changed, &outputs[1]) != status ||
            (status == ARSIS_STATUS_OK && memcmp(&outputs[0], &outputs[1], sizeof *outputs) == 0)) {
            fprintf(stderr, "call %d ignores %s\n", call, change);
            failures++;
        }
    }
}

#define EXPECT(calls, status, change)                            \
    do {                                                         \
        input_t changed = plain;                                 \
        changed.change;                                          \
        expect(calls, &changed, ARSIS_STATUS_##status, #change); \
    } while (0)

static void use(const char *text) { plain.text = (arsis_text_t){text, strlen(text), 0}; }

static void wrong_values_are_refused(void) {
    static const arsis_metre_t metre;
    static const arsis_style_t style;
    static const arsis_words_t words;
    static const arsis_corrections_t corrections;
    const arsis_text_t bad = UTF8("\xFF");
    use(HEXAMETER);
    EXPECT(SCANNING, NOT_A_MODEL, scanner.model.size = 0);
    EXPECT(SCANNING, NULL_POINTER, scanner.scratch = NULL);
    EXPECT(SCANNING, SCRATCH_TOO_SMALL, scanner.scratch_size = 100);
    EXPECT(SCANNING, UNKNOWN_METRE, scanner.metre = "limerick");
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.custom_metre = &metre);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.style = &style);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.detail = 9);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.dialect = 99);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.words = &words);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.corrections = &corrections);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.options = 4);
    EXPECT(SCANNING, BAD_ARGUMENT, scanner.reserved[4] = 1);
    EXPECT(MARKING, BAD_ARGUMENT, marking.notation = 9);
    EXPECT(MARKING, BAD_ARGUMENT, marking.min_confidence = -1);
    EXPECT(SCANNING | SYLLABIFY, BAD_ARGUMENT, text.encoding = 3);
    EXPECT(OF_VERSES, INVALID_TEXT, before = &bad);
    EXPECT(OF_VERSES, INVALID_TEXT, after = &bad);
}

static void right_values_have_their_effect(void) {
    const arsis_text_t word_list = UTF8("κα_λός"), correction = UTF8("lyric: ὁ κα_λός");
    const arsis_text_t half = UTF8("μοῦ-"), cluster = UTF8("στρατός");
    const arsis_verse_t other = {.runs = &cluster, .run_count = 1};
    char word_memory[256], correction_memory[256];
    arsis_words_t words;
    arsis_corrections_t corrections;
    arsis_metre_t metre;
    arsis_style_t doric;
    arsis_scanner_t scanner = plain.scanner;
    OK(arsis_words_compile(&word_list, word_memory, 256, NULL, &words, NULL));
    OK(arsis_corrections_compile(&scanner, &correction, correction_memory, 256, NULL, &corrections,
                                 NULL));
    OK(arsis_metre_compile("u - -", ARSIS_FAMILY_LYRIC, &metre, NULL));
    scanner.dialect = ARSIS_DIALECT_BUCOLIC;
    OK(arsis_estimate_style(&scanner, &other, 1, 0, &doric));
    scanner.reserved[0] = 1;
    FAILS(BAD_ARGUMENT,
          arsis_corrections_compile(&scanner, &correction, NULL, 0, NULL, &corrections, NULL));

    use("ὁ καλός");
    EXPECT(LENGTHS, OK, scanner.words = &words);
    EXPECT(LENGTHS | ANALYSE, OK, scanner.corrections = &corrections);
    EXPECT(LENGTHS | ANALYSE, OK, scanner.custom_metre = &metre);
    EXPECT(SCAN | SONGS | WORDS, OK, scanner.detail = ARSIS_DETAIL_CERTAINTY);
    EXPECT(MARKING, OK, marking.notation = ARSIS_NOTATION_ASCII);
    use("Ἆρες Ἄρες βροτολοιγὲ μιαιφόνε τειχεσιπλῆτα καλά");
    EXPECT(ANALYSE | SCAN | SONGS | TAP | WORDS, OK, scanner.metre = "trimeter");
    use("καὶ ταχεῖα φάμα");
    EXPECT(LENGTHS | STYLE, OK, scanner.dialect = ARSIS_DIALECT_BUCOLIC);
    EXPECT(LENGTHS | STYLE, OK, scanner.style = &doric);
    use("");
    EXPECT(STYLE, OK, scanner.dialect = ARSIS_DIALECT_BUCOLIC);
    use("ἡ ψυχή");
    EXPECT(MARKING, OK, marking.exact = 1);
    EXPECT(MARKING, OK, marking.min_confidence = 1);
    use("ΚΥΡΟΣ. φὴς ἢ καταρνεῖ μὴ δεδρακέναι τάδε");
    plain.marking.notation = ARSIS_NOTATION_ASCII;
    EXPECT(LENGTHS | ANALYSE, OK, scanner.options = ARSIS_OPTION_LINES);
    use("σα");
    EXPECT(SCAN | SONGS, OK, before = &half);
    use("ἄνδρα μοι ἔννεπε, μοῦσα, πολύτροπον, ὃς μάλα πολλὰ");
    EXPECT(SCAN | SONGS, OK, after = &cluster);
}

/* The weight of the last syllable of a line of a batch. */
static int last_weight(const arsis_verse_t *verses, size_t line) {
    arsis_scansion_t scansions[2];
    arsis_syllable_t syllables[64];
    OK(arsis_scan_batch(&plain.scanner, verses, 2, scansions, syllables, 64, NULL));
    return syllables[scansions[line].first_syllable + scansions[line].syllable_count - 1].weight;
}

static void a_neighbour_holds_in_a_batch(void) {
    const arsis_text_t shared[] = {UTF8("ΚΡ. φὴς ἢ καταρνεῖ"), UTF8("ΑΝ. μὴ δεδρακέναι τάδε")};
    const arsis_text_t divided[] = {UTF8("τὸν ὑπε-"), UTF8("ρόπτην")}, cluster = UTF8("ρβαίνων");
    for (size_t line = 0; line < 2; line++) {
        const arsis_text_t *texts = line == 0 ? divided : shared;
        arsis_verse_t verses[] = {{.runs = texts, .run_count = 1},
                                  {.runs = texts + 1, .run_count = 1}};
        CHECK(last_weight(verses, line) == ARSIS_WEIGHT_LIGHT);
        verses[line].after = &cluster;
        CHECK(last_weight(verses, line) == ARSIS_WEIGHT_HEAVY);
    }
}

static void a_detector_has_its_options_in_each_call(void) {
    const arsis_text_t text = UTF8("arma virumque cano");
    arsis_detector_t detector;
    arsis_detection_t found[2];
    size_t count;
    OK(arsis_detector_embedded(&detector));
    detector.min_confidence = 1;
    for (int is_forced = 0; is_forced < 2; is_forced++) {
        OK(arsis_detect(&detector, &text, &found[0]));
        OK(arsis_detect_spans(&detector, &text, &found[1], 1, &count));
        for (int at = 0; at < 2; at++)
            CHECK(strcmp(found[at].code, is_forced ? "fra" : "und") == 0);
        OK(arsis_detector_among(&detector, "fra"));
    }
    detector.choice[1] = 1;
    FAILS(UNKNOWN_LANGUAGE, arsis_detect(&detector, &text, found));
    FAILS(UNKNOWN_LANGUAGE, arsis_detect_spans(&detector, &text, found, 2, &count));
}

int main(void) {
    OK(arsis_model_embedded(&plain.scanner.model));
    wrong_values_are_refused();
    right_values_have_their_effect();
    a_neighbour_holds_in_a_batch();
    a_detector_has_its_options_in_each_call();
    return failures;
}
