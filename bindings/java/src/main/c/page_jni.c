/* The native methods for pages. A page is the one verse of its arsis.Call. */
#include "call.h"

/* The Java classes read these records by offset. */
_Static_assert(sizeof(arsis_word_t) == 20 && sizeof(arsis_page_edit_t) == 56,
               "a record has changed");

/* More scratch memory makes a tap no faster. */
enum { LINES_FOR_TAP = 8 };

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_wordAt(JNIEnv *env, jobject self, jint offset) {
    call_t call;
    struct {
        arsis_word_t word;
        arsis_syllable_t syllables[ARSIS_MAX_WORD_SYLLABLES];
    } found = {0};
    if (begin(&call, env, self, LINES_FOR_TAP)) {
        call.status =
            arsis_word_at(&call.scanner, call.verses->runs, call.verses->run_count, (size_t)offset,
                          &found.word, found.syllables, ARSIS_MAX_WORD_SYLLABLES);
    }
    return end_with(&call, &(results_t){.head = sizeof found.word,
                                        .size = sizeof *found.syllables,
                                        .count = found.word.syllable_count,
                                        .bytes = (char *)&found});
}

JNIEXPORT void JNICALL Java_arsis_Call_words(JNIEnv *env, jobject self, jobjectArray arrays) {
    call_t call;
    begin(&call, env, self, WHOLE_TEXT);
    results_t words = {.size = sizeof(arsis_word_t), .count = call.units / 4 + 8};
    results_t syllables = {.size = sizeof(arsis_syllable_t), .count = call.units / 2 + 8};
    while (must_try(&call, &words) && must_try(&call, &syllables)) {
        call.status = arsis_page_words(&call.scanner, call.verses->runs, call.verses->run_count,
                                       (void *)words.bytes, words.count, &words.count,
                                       (void *)syllables.bytes, syllables.count, &syllables.count);
    }
    store(&call, &words, arrays, 0);
    store(&call, &syllables, arrays, 1);
    end(&call);
}

JNIEXPORT void JNICALL Java_arsis_Call_mark(JNIEnv *env, jobject self, jint notation,
                                            jboolean exact, jfloat confidence,
                                            jobjectArray arrays) {
    const arsis_marking_t marking = {confidence, (uint8_t)notation, exact};
    call_t call;
    const arsis_verse_t page =
        begin(&call, env, self, WHOLE_TEXT) ? *call.verses : (arsis_verse_t){0};
    results_t edits = {.size = sizeof(arsis_page_edit_t), .count = call.units / 6};
    while (must_try(&call, &edits)) {
        call.status = arsis_page_edits(&call.scanner, page.runs, page.run_count, &marking,
                                       (void *)edits.bytes, edits.count, &edits.count);
    }

    arsis_text_t *runs = allocate(&call, page.run_count, sizeof *runs);
    jint *ends = allocate(&call, page.run_count, sizeof *ends);
    results_t text = {.size = call.unit_size, .count = call.units + edits.count};
    while (must_try(&call, &text)) {
        call.status = arsis_page_apply(page.runs, page.run_count, (void *)edits.bytes, edits.count,
                                       text.bytes, text.count, &text.count, runs);
    }
    for (size_t run = 0; call.status == ARSIS_STATUS_OK && run < page.run_count; run++) {
        ends[run] = (run == 0 ? 0 : ends[run - 1]) + (jint)runs[run].length;
    }
    store(&call, &edits, arrays, 0);
    store(&call, &text, arrays, 1);
    store(&call, &(results_t){.size = sizeof *ends, .count = page.run_count, .bytes = (char *)ends},
          arrays, 2);
    end(&call);
}

JNIEXPORT jint JNICALL Java_arsis_MarkedPage_moved(JNIEnv *env, jclass type, jbyteArray records,
                                                   jint offset, jboolean is_marked) {
    const size_t count = (size_t)(*env)->GetArrayLength(env, records) / sizeof(arsis_page_edit_t);
    size_t moved = 0;
    /* Only a few of the edits are read, so they are not to be copied. */
    void *edits = (*env)->GetPrimitiveArrayCritical(env, records, NULL);
    (void)type;
    if (edits == NULL) return 0;
    const arsis_status_t status = (is_marked ? arsis_original_offset : arsis_marked_offset)(
        edits, count, (size_t)offset, &moved);
    (*env)->ReleasePrimitiveArrayCritical(env, records, edits, JNI_ABORT);
    throw_status(env, status, -1);
    return (jint)moved;
}
