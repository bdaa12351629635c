/* Makes one call of the C ABI with the fuzzer's arguments. Every buffer is a heap block of exactly
 * the size told, so AddressSanitizer sees any access beyond it. */
#include <arsis.h>
#include <string.h>

#include "check.h"

typedef struct {
    uint8_t encoding, call, metre, detail, dialect, notation, confidence, capacity, scratch, index;
    uint8_t runs, neighbours;
} options_t;

enum { MAX_RUNS = 64, PAGE_RUNS = 8, MAX_BLOCKS = 4 * MAX_RUNS };

static void *blocks[MAX_BLOCKS];
static size_t block_count;

static void *block(size_t size) { return blocks[block_count++] = malloc(size); }

/* Mostly a value below `count`, and now and then one that the library must refuse. */
static uint8_t among(uint8_t byte, uint8_t count) { return byte < 250 ? byte % count : byte; }

static size_t unit_of(uint8_t encoding) {
    return (encoding & ~ARSIS_ENCODING_LENIENT) == ARSIS_ENCODING_UTF16 ? 2 : 1;
}

static arsis_text_t copied(const uint8_t *bytes, size_t size, uint8_t encoding) {
    return (arsis_text_t){memcpy(block(size), bytes, size), size / unit_of(encoding), encoding};
}

typedef struct {
    options_t options;
    arsis_scanner_t scanner;
    arsis_marking_t marking;
    arsis_text_t whole, runs[MAX_RUNS];
    arsis_verse_t verses[MAX_RUNS];
    size_t verse_count;
    /* The whole text, cut at even steps. */
    arsis_text_t page[PAGE_RUNS];
} job_t;

/* Cuts the text into runs at its line ends, and groups those as verses. */
static void divide(job_t *job, const uint8_t *text, size_t size) {
    const size_t unit = unit_of(job->whole.encoding);
    size_t count = 0;
    for (size_t start = 0, end = 0; end <= size && count < MAX_RUNS; end += unit) {
        if (end < size && text[end] != '\n') continue;
        job->runs[count++] = copied(text + start, end - start, job->whole.encoding);
        start = end + unit;
    }
    const size_t most = 1 + job->options.runs % 3;
    for (size_t first = 0; first < count; first += most) {
        job->verses[job->verse_count++] = (arsis_verse_t){
            job->runs + first,
            count - first < most ? count - first : most,
            job->options.neighbours & 1 ? job->runs : NULL,
            job->options.neighbours & 2 ? job->runs + count - 1 : NULL,
        };
    }
}

/* Cuts the text into a page. If it is well-formed, so are the runs. */
static void cut(job_t *job, const uint8_t *text) {
    const uint8_t encoding = job->whole.encoding;
    const size_t unit = unit_of(encoding), size = job->whole.length * unit;
    for (size_t run = 0, start = 0, end = 0; run < PAGE_RUNS; run++, start = end) {
        end += job->options.runs * unit;
        while (encoding == ARSIS_ENCODING_UTF8 && end < size && text[end] >> 6 == 2) end++;
        if (end > size || run + 1 == PAGE_RUNS) end = size;
        job->page[run] = copied(text + start, end - start, encoding);
    }
}

static void check_span(arsis_span_t span, const arsis_verse_t *verse) {
    CHECK(span.start_run <= span.end_run && span.end_run < verse->run_count);
    CHECK(span.start <= verse->runs[span.start_run].length);
    CHECK(span.end <= verse->runs[span.end_run].length);
    CHECK(span.start_run < span.end_run || span.start <= span.end);
}

typedef arsis_status_t call_t(const job_t *job, size_t capacity, size_t *count);

static arsis_status_t scan(const job_t *job, size_t capacity, size_t *count) {
    const size_t start = job->options.index % 8, end = job->verse_count;
    arsis_scansion_t *scansions = block((start < end ? end - start : 0) * sizeof *scansions);
    arsis_syllable_t *syllables = block(capacity * sizeof *syllables);
    const arsis_status_t status = arsis_scan_part(&job->scanner, job->verses, end, start, end,
                                                  scansions, syllables, capacity, count);
    if (status != ARSIS_STATUS_OK) return status;
    size_t next = 0;
    for (size_t verse = start; verse < end; verse++) {
        const arsis_scansion_t *scansion = &scansions[verse - start];
        CHECK(scansion->first_syllable == next);
        CHECK(arsis_metre_name(scansion->metre) && arsis_fit_name(scansion->fit));
        for (uint32_t left = scansion->syllable_count; left > 0; left--, next++) {
            check_span(syllables[next].span, &job->verses[verse]);
            check_span(syllables[next].nucleus, &job->verses[verse]);
        }
    }
    CHECK(next == *count);
    return status;
}

static arsis_status_t macronize(const job_t *job, size_t capacity, size_t *count) {
    void *marked = block(capacity * unit_of(job->whole.encoding));
    const arsis_status_t status =
        arsis_macronize(&job->scanner, &job->whole, &job->marking, marked, capacity, count);
    CHECK(status != ARSIS_STATUS_OK || *count >= job->whole.length);
    return status;
}

static arsis_status_t edit_text(const job_t *job, size_t capacity, size_t *count) {
    arsis_edit_t *edits = block(capacity * sizeof *edits);
    const arsis_status_t status =
        arsis_edits(&job->scanner, &job->whole, &job->marking, edits, capacity, count);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < *count; index++) {
        check_span(edits[index].span, &(arsis_verse_t){.runs = &job->whole, .run_count = 1});
        CHECK(index == 0 || edits[index - 1].span.end <= edits[index].span.start);
    }
    return status;
}

static arsis_status_t edit_batch(const job_t *job, size_t capacity, size_t *count) {
    arsis_edit_t *edits = block(capacity * sizeof *edits);
    const arsis_status_t status = arsis_batch_edits(&job->scanner, job->verses, job->verse_count,
                                                    &job->marking, edits, capacity, count);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < *count; index++) {
        const arsis_edit_t *edit = &edits[index];
        CHECK(edit->verse < job->verse_count && edit->span.start_run == edit->span.end_run);
        CHECK(edit->text[0] && memchr(edit->text, 0, sizeof edit->text));
        check_span(edit->span, &job->verses[edit->verse]);
    }
    return status;
}

static arsis_status_t syllabify(const job_t *job, size_t capacity, size_t *count) {
    arsis_span_t *spans = block(capacity * sizeof *spans);
    const arsis_status_t status =
        arsis_syllabify(job->verses, among(job->options.notation, 2), job->scanner.scratch,
                        job->scanner.scratch_size, spans, capacity, count);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < *count; index++)
        check_span(spans[index], job->verses);
    return status;
}

static arsis_status_t analyse(const job_t *job, size_t capacity, size_t *count) {
    arsis_finding_t *findings = block(capacity * sizeof *findings);
    const arsis_status_t status =
        arsis_analyse(&job->scanner, job->verses, findings, capacity, count);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < *count; index++) {
        check_span(findings[index].span, job->verses);
        CHECK(memchr(findings[index].name, 0, sizeof findings[index].name));
    }
    return status;
}

static arsis_status_t sing(const job_t *job, size_t capacity, size_t *count) {
    const size_t lines = job->verse_count;
    arsis_songs_t found = {block(2 * lines * sizeof *found.songs), 2 * lines, 0,
                           block(capacity * sizeof *found.cola),   capacity,  0};
    const arsis_status_t status = arsis_scan_with_songs(
        &job->scanner, job->verses, lines, 0, lines, block(lines * sizeof(arsis_scansion_t)),
        block(capacity * sizeof(arsis_syllable_t)), capacity, count, &found);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < found.song_count; index++) {
        const arsis_song_t *song = &found.songs[index];
        CHECK(song->line < lines && song->partner < (int32_t)lines);
        CHECK(song->first_colon + song->colon_count <= found.colon_count);
        CHECK(song->first_syllable <= *count && (song->name[0] != 0) == (song->colon_count > 0));
    }
    if (found.colon_count > *count) *count = found.colon_count;
    return status;
}

static void check_word(const job_t *job, const arsis_word_t *word, const arsis_syllable_t *all) {
    uint32_t next = word->start;
    CHECK(word->start <= word->end && word->end <= job->whole.length);
    for (size_t index = 0; index < word->syllable_count; index++) {
        const arsis_syllable_t *it = &all[word->first_syllable + index];
        CHECK(it->span.start == next && next <= it->span.end);
        CHECK(it->length == ARSIS_LENGTH_NONE ||
              (word->start <= it->vowel.start && it->vowel.end <= word->end));
        next = it->span.end;
    }
    CHECK(word->syllable_count == 0 || next == word->end);
}

static arsis_status_t tap(const job_t *job, size_t capacity, size_t *count) {
    const size_t offset = job->whole.length * job->options.index / 250;
    arsis_syllable_t *syllables = block(capacity * sizeof *syllables);
    arsis_word_t word = {0};
    const arsis_status_t status =
        arsis_word_at(&job->scanner, job->page, PAGE_RUNS, offset, &word, syllables, capacity);
    *count = word.syllable_count;
    if (status != ARSIS_STATUS_OK) return status;
    CHECK(word.start <= offset && offset <= word.end && *count <= ARSIS_MAX_WORD_SYLLABLES);
    check_word(job, &word, syllables);
    size_t run, within, back;
    OK(arsis_page_locate(job->page, PAGE_RUNS, offset, job->options.detail & 1, &run, &within));
    OK(arsis_page_offset(job->page, PAGE_RUNS, run, within, &back));
    CHECK(back == offset);
    return status;
}

static arsis_status_t list_words(const job_t *job, size_t capacity, size_t *count) {
    arsis_word_t *words = block(capacity * sizeof *words);
    arsis_syllable_t *syllables = block(capacity * sizeof *syllables);
    size_t word_count = 0;
    const arsis_status_t status =
        arsis_page_words(&job->scanner, job->page, PAGE_RUNS, words, capacity, &word_count,
                         syllables, capacity, count);
    for (size_t index = 0; status == ARSIS_STATUS_OK && index < word_count; index++) {
        check_word(job, &words[index], syllables);
        CHECK(index == 0 || words[index - 1].end <= words[index].start);
    }
    if (word_count > *count) *count = word_count;
    return status;
}

static arsis_status_t mark_page(const job_t *job, size_t capacity, size_t *count) {
    arsis_page_edit_t *edits = block(capacity * sizeof *edits);
    const arsis_status_t status = arsis_page_edits(&job->scanner, job->page, PAGE_RUNS,
                                                   &job->marking, edits, capacity, count);
    if (status != ARSIS_STATUS_OK) return status;
    size_t size, length, back;
    OK(arsis_marked_offset(edits, *count, job->whole.length, &size));
    OK(arsis_original_offset(edits, *count, size, &back));
    void *marked = block(size * unit_of(job->whole.encoding));
    arsis_text_t *runs = block(PAGE_RUNS * sizeof *runs);
    OK(arsis_page_apply(job->page, PAGE_RUNS, edits, *count, marked, size, &length, runs));
    OK(arsis_page_offset(runs, PAGE_RUNS, PAGE_RUNS - 1, runs[PAGE_RUNS - 1].length, &length));
    CHECK(length == size && back == job->whole.length);

    /* Edits that a caller has damaged may be refused, but do no harm. */
    if (*count > 0)
        ((uint8_t *)edits)[job->options.index % (*count * sizeof *edits)] ^= job->options.metre;
    CHECK(arsis_page_apply(job->page, PAGE_RUNS, edits, *count, marked, size, &length, runs) !=
          ARSIS_STATUS_INTERNAL);
    OK(arsis_marked_offset(edits, *count, job->options.capacity, &back));
    return status;
}

/* The text is well-formed up to the place that is told. */
static void check_fault(arsis_text_t text) {
    size_t offset;
    if (arsis_check_text(&text, 1, NULL, &offset) != ARSIS_STATUS_INVALID_TEXT) return;
    CHECK(offset < text.length);
    text.length = offset;
    OK(arsis_check_text(&text, 1, NULL, NULL));
}

static void configure(job_t *job, const uint8_t *text, size_t size) {
    const options_t options = job->options;
    arsis_scanner_t *scanner = &job->scanner;
    CHECK(arsis_model_open(job->whole.data, size, &scanner->model) != ARSIS_STATUS_OK);
    CHECK(arsis_model_embedded(&scanner->model) == ARSIS_STATUS_OK);
    CHECK(arsis_scratch_size(job->verses, job->verse_count, &scanner->scratch_size) ==
          ARSIS_STATUS_OK);
    if (options.scratch >= 128) scanner->scratch_size = (options.scratch - 128u) * 331;
    const size_t misalignment = options.scratch % 8;
    scanner->scratch = (char *)block(misalignment + scanner->scratch_size) + misalignment;
    scanner->metre = arsis_metre_choice(options.metre % 32);
    scanner->detail = among(options.detail, 3);
    scanner->dialect = among(options.dialect, 9);
    job->marking = (arsis_marking_t){options.confidence / 250.0f, among(options.notation, 3),
                                     options.confidence % 2};

    char *notation = memcpy(block(size + 1), text, size);
    notation[size] = '\0';
    notation[strcspn(notation, "\n")] = '\0';
    arsis_metre_t *metre = block(sizeof *metre);
    size_t fault = 0;
    if (arsis_metre_compile(notation, among(options.metre, 3), metre, &fault) == ARSIS_STATUS_OK)
        scanner->custom_metre = metre;
    CHECK(fault <= strlen(notation));

    arsis_style_t *style = block(sizeof *style);
    if (options.neighbours & 4 && arsis_estimate_style(scanner, job->verses, job->verse_count,
                                                       options.index / 8, style) == ARSIS_STATUS_OK)
        scanner->style = style;
}

void exercise(const options_t *options, const uint8_t *text, size_t size) {
    static call_t *const calls[] = {scan,    macronize, edit_text, edit_batch, syllabify,
                                    analyse, sing,      tap,       list_words, mark_page};
    /* The fourth kind of input is raw bytes that claim to be in any encoding. */
    const uint8_t kind = options->encoding % 4;
    job_t job = {.options = *options};
    job.whole = copied(text, size,
                       (kind < 3 ? kind : options->encoding / 4 % 4) |
                           (options->encoding & ARSIS_ENCODING_LENIENT));
    check_fault(job.whole);
    divide(&job, text, size);
    cut(&job, text);
    configure(&job, text, size);

    call_t *call = calls[options->call % COUNT(calls)];
    size_t needed = 0, count = 0;
    const arsis_status_t status = call(&job, options->capacity, &needed);
    CHECK(status != ARSIS_STATUS_INTERNAL);
    CHECK(status != ARSIS_STATUS_SCRATCH_TOO_SMALL || options->scratch >= 128);
    CHECK((status == ARSIS_STATUS_BUFFER_TOO_SMALL) == (needed > options->capacity));
    if (status == ARSIS_STATUS_BUFFER_TOO_SMALL)
        CHECK(call(&job, needed, &count) == ARSIS_STATUS_OK && count == needed);
    while (block_count > 0) free(blocks[--block_count]);
}
