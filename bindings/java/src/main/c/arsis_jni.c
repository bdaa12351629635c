/* The native methods of arsis.Call. Results go to Java as the bytes of the C ABI's records. */
#include "call.h"

/* The Java classes read these records by offset. */
_Static_assert(sizeof(arsis_scansion_t) == 40 && sizeof(arsis_syllable_t) == 48,
               "a record has changed");
_Static_assert(sizeof(arsis_span_t) == 12 && sizeof(arsis_edit_t) == 48, "a record has changed");
_Static_assert(sizeof(arsis_finding_t) == 56, "a record has changed");
_Static_assert(sizeof(arsis_song_t) == 560 && sizeof(arsis_colon_t) == 40, "a record has changed");

/* Stores three arrays from `index` on: the scansions of some lines and then their syllables, their
 * songs, and their cola. The whole batch is their context. */
static void scan_part(call_t *call, size_t first, size_t last, int has_songs, jobjectArray parts,
                      size_t index) {
    const size_t kept = call->block_count;
    size_t units = 0;
    for (size_t line = first; line < last; line++) units += units_of(&call->verses[line]);
    results_t out = {.head = (last - first) * sizeof(arsis_scansion_t),
                     .size = sizeof(arsis_syllable_t),
                     .count = units / 2 + 8};
    results_t songs = {.size = sizeof(arsis_song_t), .count = last - first};
    results_t cola = {.size = sizeof(arsis_colon_t), .count = units / 6};
    while (!has_songs && must_try(call, &out)) {
        call->status = arsis_scan_part(&call->scanner, call->verses, call->count, first, last,
                                       (void *)out.bytes, (void *)(out.bytes + out.head), out.count,
                                       &out.count);
    }
    while (has_songs && must_try(call, &out) && must_try(call, &songs) && must_try(call, &cola)) {
        arsis_songs_t arrays = {.songs = (void *)songs.bytes,
                                .song_capacity = songs.count,
                                .cola = (void *)cola.bytes,
                                .colon_capacity = cola.count};
        call->status = arsis_scan_with_songs(&call->scanner, call->verses, call->count, first, last,
                                             (void *)out.bytes, (void *)(out.bytes + out.head),
                                             out.count, &out.count, &arrays);
        songs.count = arrays.song_count;
        cola.count = arrays.colon_count;
    }
    store(call, &out, parts, index);
    if (has_songs) {
        store(call, &songs, parts, index + 1);
        store(call, &cola, parts, index + 2);
    }
    free_blocks(call, kept);
}

JNIEXPORT void JNICALL Java_arsis_Call_scan(JNIEnv *env, jobject self, jobjectArray parts,
                                            jint part_lines, jboolean has_songs) {
    call_t call;
    const size_t most = (size_t)part_lines;
    begin(&call, env, self, EACH_VERSE);
    for (size_t first = 0; call.status == ARSIS_STATUS_OK && first < call.count; first += most) {
        const size_t last = call.count - first < most ? call.count : first + most;
        scan_part(&call, first, last, has_songs, parts, first / most * 3);
    }
    end(&call);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_analyse(JNIEnv *env, jobject self) {
    call_t call;
    begin(&call, env, self, EACH_VERSE);
    results_t out = {.size = sizeof(arsis_finding_t), .count = 48};
    while (must_try(&call, &out)) {
        call.status =
            arsis_analyse(&call.scanner, call.verses, (void *)out.bytes, out.count, &out.count);
    }
    return end_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_syllabify(JNIEnv *env, jobject self, jint division) {
    call_t call;
    begin(&call, env, self, EACH_VERSE);
    results_t out = {.size = sizeof(arsis_span_t), .count = call.units};
    while (must_try(&call, &out)) {
        call.status = arsis_syllabify(call.verses, (uint8_t)division, NULL, 0, (void *)out.bytes,
                                      out.count, &out.count);
    }
    return end_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_macronize(JNIEnv *env, jobject self, jint notation,
                                                       jboolean exact, jfloat confidence) {
    const arsis_marking_t marking = {confidence, (uint8_t)notation, exact};
    call_t call;
    begin(&call, env, self, WHOLE_TEXT);
    results_t out = {.size = call.unit_size, .count = call.units * 2};
    while (must_try(&call, &out)) {
        call.status = arsis_macronize(&call.scanner, call.verses->runs, &marking, out.bytes,
                                      out.count, &out.count);
    }
    return end_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_edits(JNIEnv *env, jobject self, jboolean is_whole,
                                                   jint notation, jboolean exact,
                                                   jfloat confidence) {
    const arsis_marking_t marking = {confidence, (uint8_t)notation, exact};
    call_t call;
    begin(&call, env, self, is_whole ? WHOLE_TEXT : EACH_VERSE);
    results_t out = {.size = sizeof(arsis_edit_t), .count = call.units / 6};
    while (must_try(&call, &out)) {
        arsis_edit_t *edits = (void *)out.bytes;
        call.status = is_whole ? arsis_edits(&call.scanner, call.verses->runs, &marking, edits,
                                             out.count, &out.count)
                               : arsis_batch_edits(&call.scanner, call.verses, call.count, &marking,
                                                   edits, out.count, &out.count);
    }
    return end_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_estimateStyle(JNIEnv *env, jobject self, jint index) {
    call_t call;
    arsis_style_t style;
    if (begin(&call, env, self, EACH_VERSE)) {
        call.status =
            arsis_estimate_style(&call.scanner, call.verses, call.count, (size_t)index, &style);
    }
    return end_with(&call, &(results_t){.head = sizeof style, .bytes = (char *)&style});
}

JNIEXPORT void JNICALL Java_arsis_Call_checkModel(JNIEnv *env, jclass type, jobject file) {
    arsis_model_t model;
    arsis_status_t status = view_model(env, file, &model);
    (void)type;
    if (file != NULL) status = arsis_model_open(model.bytes, model.size, &model);
    throw_status(env, status, -1);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_compileMetre(JNIEnv *env, jclass type,
                                                          jstring notation, jint family) {
    arsis_metre_t metre;
    size_t at = 0;
    const char *signs = (*env)->GetStringUTFChars(env, notation, NULL);
    (void)type;
    if (signs == NULL) return NULL;
    const arsis_status_t status = arsis_metre_compile(signs, (uint8_t)family, &metre, &at);
    (*env)->ReleaseStringUTFChars(env, notation, signs);
    throw_status(env, status, status == ARSIS_STATUS_BAD_NOTATION ? (jint)at : -1);
    return status == ARSIS_STATUS_OK ? new_bytes(env, &metre, sizeof metre) : NULL;
}

JNIEXPORT jstring JNICALL Java_arsis_Call_metreName(JNIEnv *env, jclass type, jint metre) {
    (void)type;
    return (*env)->NewStringUTF(env, arsis_metre_name((uint8_t)metre));
}

JNIEXPORT jstring JNICALL Java_arsis_Call_metreChoice(JNIEnv *env, jclass type, jint index) {
    const char *name = arsis_metre_choice((size_t)index);
    (void)type;
    return name ? (*env)->NewStringUTF(env, name) : NULL;
}

JNIEXPORT jstring JNICALL Java_arsis_Call_version(JNIEnv *env, jclass type) {
    (void)type;
    return (*env)->NewStringUTF(env, arsis_version());
}
