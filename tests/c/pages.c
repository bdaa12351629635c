/* What the header promises of pages, bad text and songs. */
#include <arsis.h>
#include <string.h>

#include "check.h"

static char scratch[ARSIS_SCRATCH_BYTES];
static arsis_scanner_t scanner = {.scratch = scratch, .scratch_size = sizeof scratch};
static const arsis_text_t runs[] = {UTF8("μῆνιν ἄειδε θε"), UTF8("ὰ"), UTF8(""),
                                    UTF8(" Πηληϊάδεω Ἀχιλῆος\nοὐλομένην, ἣ μυρί’ "),
                                    UTF8("Ἀχαιοῖς ἄλγε’ ἔθηκε")};
static arsis_word_t word;
static arsis_syllable_t syllables[64];
static arsis_page_edit_t edits[8];

static int has(arsis_text_t text, const char *expected) {
    return text.length == strlen(expected) && memcmp(text.data, expected, text.length) == 0;
}

static void a_tap_finds_a_word_across_runs(void) {
    size_t offset, run, within;
    OK(arsis_page_offset(runs, COUNT(runs), 1, 0, &offset));
    OK(arsis_word_at(&scanner, runs, COUNT(runs), offset, &word, syllables, 2));
    CHECK(word.start == strlen("μῆνιν ἄειδε ") && word.end == strlen("μῆνιν ἄειδε θεὰ"));
    CHECK(word.syllable_count == 2 && strcmp(arsis_metre_name(word.metre), "hexameter") == 0);
    CHECK(syllables[1].length == ARSIS_LENGTH_LONG && syllables[1].basis == ARSIS_BASIS_METRE);
    CHECK(syllables[1].probability > 0.99f && syllables[1].span.start == offset);
    OK(arsis_page_locate(runs, COUNT(runs), word.end, 1, &run, &within));
    CHECK(run == 1 && within == strlen("ὰ"));
    OK(arsis_page_locate(runs, COUNT(runs), word.end, 0, &run, &within));
    CHECK(run == 3 && within == 0);

    FAILS(BUFFER_TOO_SMALL, arsis_word_at(&scanner, runs, COUNT(runs), offset, &word, NULL, 0));
    CHECK(word.syllable_count == 2);
    OK(arsis_word_at(&scanner, NULL, 0, 0, &word, NULL, 0));
    CHECK(word.start == word.end);
    FAILS(BAD_LENGTH, arsis_word_at(&scanner, runs, 1, runs[0].length + 1, &word, syllables, 64));
    FAILS(BAD_LENGTH, arsis_page_offset(runs, COUNT(runs), 2, 1, &offset));
    FAILS(BAD_LENGTH, arsis_page_offset(runs, COUNT(runs), COUNT(runs), 0, &offset));
    FAILS(BAD_LENGTH, arsis_page_locate(runs, COUNT(runs), 1000, 0, &run, &within));
}

static void words_are_counted_when_they_do_not_fit(void) {
    arsis_word_t words[11];
    size_t count, syllable_count;
    FAILS(BUFFER_TOO_SMALL, arsis_page_words(&scanner, runs, COUNT(runs), NULL, 0, &count,
                                             syllables, 64, &syllable_count));
    CHECK(count == 11 && syllable_count == 31);
    FAILS(BUFFER_TOO_SMALL,
          arsis_page_words(&scanner, runs, COUNT(runs), words, 11, &count, syllables, 30, NULL));
    OK(arsis_page_words(&scanner, runs, COUNT(runs), words, 11, &count, syllables, 31, NULL));
    CHECK(words[7].is_elided && words[10].first_syllable == 28);
}

/* Each buffer is allocated at its exact size, so that a sanitizer sees any step beyond it. */
static void runs_come_back_marked(void) {
    arsis_text_t marked_runs[COUNT(runs)];
    size_t count, length, moved;
    FAILS(BUFFER_TOO_SMALL, arsis_page_edits(&scanner, runs, COUNT(runs), NULL, NULL, 0, &count));
    OK(arsis_page_edits(&scanner, runs, COUNT(runs), NULL, edits, count, &count));
    CHECK(count == 2 && edits[0].run == 1 && edits[0].start == 0 && edits[1].run == 3);
    FAILS(BUFFER_TOO_SMALL, arsis_page_apply(runs, COUNT(runs), edits, 2, NULL, 0, &length, NULL));
    char *marked = malloc(length);
    FAILS(BUFFER_TOO_SMALL,
          arsis_page_apply(runs, COUNT(runs), edits, 2, marked + 1, length - 1, &length, NULL));
    OK(arsis_page_apply(runs, COUNT(runs), edits, 2, marked, length, &length, marked_runs));
    CHECK(has(marked_runs[1], "ᾱ\xCC\x80") && has(marked_runs[2], ""));
    CHECK(has(marked_runs[4], "Ἀχαιοῖς ἄλγε’ ἔθηκε"));
    CHECK(memcmp(marked + edits[1].marked_start, "ῡ", strlen("ῡ")) == 0);
    OK(arsis_marked_offset(edits, 2, edits[1].page_start, &moved));
    CHECK(moved == edits[1].marked_start && moved == edits[1].page_start + 2);
    OK(arsis_original_offset(edits, 2, edits[1].marked_end, &moved));
    CHECK(moved == edits[1].page_start + strlen("υ"));

    FAILS(BAD_ARGUMENT, arsis_page_apply(runs, 2, edits, 2, marked, length, &count, NULL));
    edits[0].end--;
    FAILS(BAD_ARGUMENT, arsis_page_apply(runs, 2, edits, 1, marked, length, &count, NULL));
    edits[0].end++, edits[0].utf16[0]++;
    FAILS(BAD_ARGUMENT, arsis_page_apply(runs, 2, edits, 1, marked, length, &count, NULL));
    free(marked);
}

static void a_page_keeps_its_one_encoding(void) {
    static const uint16_t goddess[] = {0x03B8, 0x03B5, 0x03AC}, long_alpha[] = {0x1FB1, 0x0301};
    arsis_text_t wide[] = {{goddess, 2, ARSIS_ENCODING_UTF16},
                           {goddess + 2, 1, ARSIS_ENCODING_UTF16}};
    arsis_text_t marked_runs[2];
    uint16_t marked[4];
    size_t count;
    OK(arsis_page_edits(&scanner, wide, 2, NULL, edits, COUNT(edits), &count));
    OK(arsis_page_apply(wide, 2, edits, count, marked, COUNT(marked), &count, marked_runs));
    CHECK(marked_runs[1].length == 2 && memcmp(marked_runs[1].data, long_alpha, 4) == 0);
    wide[1] = runs[1];
    FAILS(BAD_ARGUMENT, arsis_page_edits(&scanner, wide, 2, NULL, edits, COUNT(edits), &count));
}

static void a_bad_unit_is_found_or_passed_over(void) {
    static const uint16_t units[] = {0x03B8, 0xDC00, 0x03B5, 0x03AC};
    arsis_text_t texts[] = {UTF8("ἡ "), UTF8("χώ\xFFρα \xCE"), {units, 4, ARSIS_ENCODING_UTF16}};
    const arsis_verse_t verse = {.runs = texts, .run_count = 2};
    arsis_scansion_t scansion;
    char marked[32];
    size_t index, offset, count;
    OK(arsis_check_text(texts, 1, NULL, NULL));
    FAILS(INVALID_TEXT, arsis_page_edits(&scanner, texts, 2, NULL, edits, COUNT(edits), &count));
    for (int is_lenient = 0; is_lenient < 2; is_lenient++) {
        FAILS(INVALID_TEXT, arsis_check_text(texts, 3, &index, &offset));
        CHECK(index == 1 && offset == strlen("χώ"));
        FAILS(INVALID_TEXT, arsis_check_text(texts + 2, 1, NULL, &offset));
        CHECK(offset == 1);
        texts[1].encoding |= ARSIS_ENCODING_LENIENT, texts[2].encoding |= ARSIS_ENCODING_LENIENT;
    }
    OK(arsis_macronize(&scanner, &texts[1], NULL, marked, sizeof marked, &count));
    CHECK(has((arsis_text_t){marked, count, 0}, "χώ\xFFρᾱ \xCE"));
    OK(arsis_scan(&scanner, &verse, &scansion, syllables, 64));
    CHECK(scansion.syllable_count == 3);
    OK(arsis_word_at(&scanner, &texts[2], 1, 0, &word, syllables, 64));
    CHECK(word.end == 4 && word.syllable_count == 2);
}

static void songs_are_counted_when_they_do_not_fit(void) {
    const arsis_text_t text = UTF8("γουνοῦμαί σ’ ἐλαφηβόλε ξανθὴ παῖ Διός ἄγρας");
    const arsis_verse_t verses[] = {{0}, {.runs = &text, .run_count = 1}};
    arsis_scanner_t lyric = scanner;
    arsis_scansion_t scansions[2];
    arsis_song_t song;
    arsis_colon_t cola[2];
    arsis_songs_t songs = {.songs = &song, .song_capacity = 1};
    lyric.metre = "glyconic + pherecratean";
#define SING(songs) \
    arsis_scan_with_songs(&lyric, verses, 2, 0, 2, scansions, syllables, 64, NULL, songs)
    FAILS(NULL_POINTER, SING(NULL));
    FAILS(BUFFER_TOO_SMALL, SING(&songs));
    CHECK(songs.song_count == 1 && songs.colon_count == 2);
    songs.cola = cola, songs.colon_capacity = 2;
    OK(SING(&songs));
    CHECK(song.line == 1 && song.partner < 0 && strcmp(song.name, lyric.metre) == 0);
    CHECK(cola[1].first_syllable == 8 && strcmp(cola[1].name, "pherecratean") == 0);
}

static void null_pointers_are_refused(void) {
    size_t count;
    FAILS(NULL_POINTER, arsis_word_at(NULL, runs, 1, 0, &word, syllables, 64));
    FAILS(NULL_POINTER, arsis_word_at(&scanner, NULL, 1, 0, &word, syllables, 64));
    FAILS(NULL_POINTER, arsis_word_at(&scanner, runs, 1, 0, NULL, syllables, 64));
    FAILS(NULL_POINTER, arsis_page_words(&scanner, runs, 1, NULL, 0, NULL, NULL, 0, NULL));
    FAILS(NULL_POINTER, arsis_page_edits(&scanner, runs, 1, NULL, NULL, 1, &count));
    FAILS(NULL_POINTER, arsis_page_apply(runs, 1, NULL, 1, NULL, 0, &count, NULL));
    FAILS(NULL_POINTER, arsis_page_offset(runs, 1, 0, 0, NULL));
    FAILS(NULL_POINTER, arsis_page_locate(runs, 1, 0, 0, &count, NULL));
    FAILS(NULL_POINTER, arsis_marked_offset(NULL, 1, 0, &count));
    FAILS(NULL_POINTER, arsis_original_offset(NULL, 0, 0, NULL));
    FAILS(NULL_POINTER, arsis_check_text(NULL, 1, NULL, NULL));
}

int main(void) {
    OK(arsis_model_embedded(&scanner.model));
    a_tap_finds_a_word_across_runs();
    words_are_counted_when_they_do_not_fit();
    runs_come_back_marked();
    a_page_keeps_its_one_encoding();
    a_bad_unit_is_found_or_passed_over();
    songs_are_counted_when_they_do_not_fit();
    null_pointers_are_refused();
    return 0;
}
