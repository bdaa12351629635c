/* A reader's job: marks a page that markup has cut into runs, answers a tap, and applies a
 * correction. It is C89. */
#include <arsis.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The text nodes of <p>μῆνιν ἄειδε <b>θε</b>ὰ Πηληϊάδεω Ἀχιλῆος<br>οὐλομένην, ἣ <i>μυρί’</i> …</p>
 */
static const char *const nodes[] = {"μῆνιν ἄειδε ",
                                    "θε",
                                    "ὰ Πηληϊάδεω Ἀχιλῆος",
                                    "\n",
                                    "οὐλομένην, ἣ ",
                                    "μυρί’",
                                    " Ἀχαιοῖς ἄλγε’ ἔθηκε,",
                                    "\n",
                                    "πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν"};
enum { RUNS = sizeof nodes / sizeof *nodes, EDITS = 32 };

static char scratch[ARSIS_SCRATCH_BYTES], marked[512], list_memory[1024];
static arsis_scanner_t scanner;
static arsis_text_t runs[RUNS], marked_runs[RUNS];
static arsis_page_edit_t edits[EDITS];
static size_t edit_count;

static void check(arsis_status_t status) {
    if (status == ARSIS_STATUS_OK) return;
    fprintf(stderr, "%s\n", arsis_status_message(status));
    exit(1);
}

static arsis_text_t utf8(const char *string) {
    arsis_text_t text = {0};
    text.data = string;
    text.length = strlen(string);
    return text;
}

static void show_page(void) {
    size_t length, run;
    check(arsis_page_edits(&scanner, runs, RUNS, NULL, edits, EDITS, &edit_count));
    check(arsis_page_apply(runs, RUNS, edits, edit_count, marked, sizeof marked, &length,
                           marked_runs));
    for (run = 0; run < RUNS; run++) {
        printf("%.*s%s", (int)marked_runs[run].length, (const char *)marked_runs[run].data,
               run + 1 < RUNS ? "|" : "\n");
    }
}

/* Prints a span of the original page as the reader sees it. */
static void show_span(size_t start, size_t end) {
    check(arsis_marked_offset(edits, edit_count, start, &start));
    check(arsis_marked_offset(edits, edit_count, end, &end));
    printf("%.*s", (int)(end - start), marked + start);
}

/* The reader taps an offset in one of the marked runs. */
static void tap(size_t run, size_t offset) {
    arsis_word_t word;
    arsis_syllable_t syllables[ARSIS_MAX_WORD_SYLLABLES], *it;
    check(arsis_page_offset(marked_runs, RUNS, run, offset, &offset));
    check(arsis_original_offset(edits, edit_count, offset, &offset));
    check(arsis_word_at(&scanner, runs, RUNS, offset, &word, syllables, ARSIS_MAX_WORD_SYLLABLES));
    show_span(word.start, word.end);
    printf(" (%s)\n", arsis_metre_name(word.metre));
    for (it = syllables; it < syllables + word.syllable_count; it++) {
        printf("  ");
        show_span(it->span.start, it->span.end);
        printf(it->weight == ARSIS_WEIGHT_HEAVY ? ": heavy" : ": light");
        if (it->length != ARSIS_LENGTH_NONE) {
            printf(", %s vowel, %.1f, by %s", it->length == ARSIS_LENGTH_LONG ? "long" : "short",
                   it->probability, arsis_basis_name(it->basis));
        }
        printf("\n");
    }
}

int main(void) {
    const arsis_text_t list = utf8("hexameter: πολλὰς δ’ ἰ_φθίμους ψυχὰς Ἄϊδι προΐαψεν");
    arsis_corrections_t corrections;
    size_t run;
    for (run = 0; run < RUNS; run++) runs[run] = utf8(nodes[run]);
    scanner.scratch = scratch;
    scanner.scratch_size = sizeof scratch;
    check(arsis_model_embedded(&scanner.model));
    show_page();
    tap(2, 0);

    check(arsis_corrections_compile(&scanner, &list, list_memory, sizeof list_memory, NULL,
                                    &corrections, NULL));
    scanner.corrections = &corrections;
    show_page();
    tap(8, strlen("πολλᾱ̀ς δ’ "));
    return 0;
}
