/* Scans and macronizes verse on a Cortex-M4, with the small model in flash and no heap. It makes
 * every kind of call, so that its size and stack are those of the whole library. */
#include <arsis.h>

#include "board.h"

extern const char model_start[], model_end[];
__asm__(
    ".section .model, \"a\"\n"
    "model_start: .incbin \"greek-small.arsis\"\n"
    "model_end: .text");

#define REQUIRE(condition)                     \
    do {                                       \
        if (!(condition)) {                    \
            print("failed: " #condition "\n"); \
            return 1;                          \
        }                                      \
    } while (0)
#define OK(call) REQUIRE((call) == ARSIS_STATUS_OK)
#define TEXT(literal, encoding) {literal, sizeof literal - 1, ARSIS_ENCODING_##encoding}

enum { VERSES = 3, CAPACITY = 48, SCRATCH_BYTES = 21 * 1024 };

static const arsis_text_t lines[VERSES] = {
    TEXT("μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος", UTF8),
    TEXT("OU)LOME/NHN, H(\\ MURI/' *)AXAIOI=S A)/LGE' E)/QHKE,", BETA),
    TEXT("Σκύθην ἐς οἷμον, ἄβατον εἰς ἐρημίαν.", UTF8),
};
static const arsis_verse_t verses[VERSES] = {
    {.runs = &lines[0], .run_count = 1},
    {.runs = &lines[1], .run_count = 1},
    {.runs = &lines[2], .run_count = 1},
};
static const char *const patterns[VERSES] = {"HLLHLLHHHLLHLLHH", "HLLHHHLLHHHLLHL",
                                             "LHLHLLLLHLHLH"};

static char scratch[SCRATCH_BYTES];
static arsis_scanner_t scanner;
static arsis_scansion_t scansions[VERSES];
static union {
    arsis_syllable_t syllables[CAPACITY];
    arsis_span_t spans[CAPACITY];
    arsis_edit_t edits[CAPACITY];
    arsis_style_t style;
    arsis_metre_t metre;
    char text[128];
} results;

static int scan(void) {
    OK(arsis_scan_batch(&scanner, verses, VERSES, scansions, results.syllables, CAPACITY, NULL));
    for (size_t verse = 0; verse < VERSES; verse++) {
        const arsis_syllable_t *syllable = results.syllables + scansions[verse].first_syllable;
        const char *expected = patterns[verse];
        for (size_t index = 0; index < scansions[verse].syllable_count; index++) {
            REQUIRE(*expected++ == (syllable[index].weight == ARSIS_WEIGHT_HEAVY ? 'H' : 'L'));
        }
        REQUIRE(*expected == '\0' && scansions[verse].confidence > 0.5f);
        print(patterns[verse]), print(" "), print(arsis_metre_name(scansions[verse].metre)),
            print("\n");
    }
    return 0;
}

int main(void) {
    size_t count;
    REQUIRE(arsis_model_embedded(&scanner.model) == ARSIS_STATUS_NO_EMBEDDED_MODEL);
    OK(arsis_model_open(model_start, (uintptr_t)model_end - (uintptr_t)model_start,
                        &scanner.model));
    scanner.scratch = scratch;
    scanner.scratch_size = sizeof scratch;
    scanner.detail = ARSIS_DETAIL_CERTAINTY;
    REQUIRE(scan() == 0);

    OK(arsis_macronize(&scanner, &lines[0], NULL, results.text, sizeof results.text - 1, &count));
    results.text[count] = '\0';
    print(results.text), print("\n");
    OK(arsis_edits(&scanner, &lines[1], NULL, results.edits, CAPACITY, &count));
    REQUIRE(count == 1 && results.edits[0].span.start == 19);
    OK(arsis_estimate_style(&scanner, verses, VERSES, 0, &results.style));
    OK(arsis_metre_compile("x x - u u - u -", ARSIS_FAMILY_LYRIC, &results.metre, NULL));
    print("stack for scanning: "), print_number(stack_used()), print("\n");

    OK(arsis_syllabify(verses, ARSIS_DIVISION_BY_WORD, NULL, 0, results.spans, CAPACITY, &count));
    REQUIRE(count == 17);
    print("stack with syllabifying: "), print_number(stack_used()), print("\n");
    OK(arsis_scratch_size(NULL, 1, &count));
    print("scratch needed: "), print_number(count), print("\n");
    return 0;
}
