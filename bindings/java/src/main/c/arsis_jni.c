/* The native methods of arsis.Call. Results go to Java as the bytes of the C ABI's records. */
#include <stdlib.h>

#include "bridge.h"

/* The Java classes read these records by offset. */
_Static_assert(sizeof(arsis_scansion_t) == 40 && sizeof(arsis_syllable_t) == 48,
               "a record has changed");
_Static_assert(sizeof(arsis_span_t) == 12 && sizeof(arsis_edit_t) == 48, "a record has changed");
_Static_assert(sizeof(arsis_finding_t) == 56, "a record has changed");

static struct {
    jfieldID model, metre_name, metre, style, words, corrections, detail, dialect, responsion,
        pasted, is_beta, text, run_lengths, run_counts;
} fields;

/* An arsis.Call in the C ABI's terms. */
typedef struct {
    JNIEnv *env;
    arsis_status_t status;
    arsis_scanner_t scanner;
    arsis_metre_t metre;
    arsis_style_t style;
    arsis_words_t words;
    arsis_corrections_t corrections;
    char metre_name[64];
    arsis_verse_t *verses;
    size_t count, units;
    void *blocks[8];
    size_t block_count;
} call_t;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *machine, void *reserved) {
    JNIEnv *env;
    (void)reserved;
    if ((*machine)->GetEnv(machine, (void **)&env, JNI_VERSION_1_6) != JNI_OK) return JNI_ERR;
    const jclass call = (*env)->FindClass(env, "arsis/Call");
#define FIND(field, name, type) (fields.field = (*env)->GetFieldID(env, call, name, type))
    const int is_found =
        call && FIND(model, "model", "Ljava/nio/ByteBuffer;") &&
        FIND(metre_name, "metreName", "[B") && FIND(metre, "metre", "[B") &&
        FIND(style, "style", "[B") && FIND(words, "words", "[B") &&
        FIND(corrections, "corrections", "[B") && FIND(responsion, "responsion", "Z") &&
        FIND(pasted, "pasted", "Z") && FIND(detail, "detail", "I") &&
        FIND(dialect, "dialect", "I") && FIND(is_beta, "isBeta", "Z") && FIND(text, "text", "[C") &&
        FIND(run_lengths, "runLengths", "[I") && FIND(run_counts, "runCounts", "[I");
    return is_found ? JNI_VERSION_1_6 : JNI_ERR;
}

void throw_status(JNIEnv *env, arsis_status_t status, jint offset) {
    if (status == ARSIS_STATUS_OK || (*env)->ExceptionCheck(env)) return;
    const jclass type = (*env)->FindClass(
        env, status == OUT_OF_MEMORY ? "java/lang/OutOfMemoryError" : "arsis/ArsisException");
    if (type == NULL) return;
    if (status == OUT_OF_MEMORY) {
        (*env)->ThrowNew(env, type, "no native memory for Arsis");
        return;
    }
    const jmethodID make = (*env)->GetMethodID(env, type, "<init>", "(ILjava/lang/String;I)V");
    const jstring message = make ? (*env)->NewStringUTF(env, arsis_status_message(status)) : NULL;
    const jobject error =
        message ? (*env)->NewObject(env, type, make, status, message, offset) : NULL;
    if (error != NULL) (*env)->Throw(env, error);
}

jbyteArray new_bytes(JNIEnv *env, const void *bytes, size_t size) {
    const jbyteArray array = size <= INT32_MAX ? (*env)->NewByteArray(env, (jsize)size) : NULL;
    if (array == NULL)
        throw_status(env, OUT_OF_MEMORY, -1);
    else
        (*env)->SetByteArrayRegion(env, array, 0, (jsize)size, bytes);
    return array;
}

arsis_status_t view_model(JNIEnv *env, jobject file, arsis_model_t *model) {
    if (file == NULL) return arsis_model_embedded(model);
    model->bytes = (*env)->GetDirectBufferAddress(env, file);
    model->size = (size_t)(*env)->GetDirectBufferCapacity(env, file);
    return ARSIS_STATUS_OK;
}

/* Memory that `finish` frees. Without any, the call has failed. */
static void *allocate(call_t *call, size_t count, size_t size) {
    void *block = count < SIZE_MAX / size ? malloc(count * size + 1) : NULL;
    if (block == NULL) call->status = OUT_OF_MEMORY;
    return call->blocks[call->block_count++] = block;
}

/* Copies a field's bytes, unless it is null or they do not fit. */
static void *read_bytes(JNIEnv *env, jobject self, jfieldID field, void *room, size_t size) {
    const jbyteArray array = (*env)->GetObjectField(env, self, field);
    const jsize length = array ? (*env)->GetArrayLength(env, array) : 0;
    if (length == 0 || (size_t)length > size) return NULL;
    (*env)->GetByteArrayRegion(env, array, 0, length, room);
    return room;
}

static void read_options(call_t *call, jobject self) {
    JNIEnv *env = call->env;
    arsis_scanner_t *scanner = &call->scanner;
    *scanner = (arsis_scanner_t){
        .metre =
            read_bytes(env, self, fields.metre_name, call->metre_name, sizeof call->metre_name),
        .custom_metre = read_bytes(env, self, fields.metre, &call->metre, sizeof call->metre),
        .style = read_bytes(env, self, fields.style, &call->style, sizeof call->style),
        .detail = (uint8_t)(*env)->GetIntField(env, self, fields.detail),
        .dialect = (uint8_t)(*env)->GetIntField(env, self, fields.dialect),
        .words = read_bytes(env, self, fields.words, &call->words, sizeof call->words),
        .corrections =
            read_bytes(env, self, fields.corrections, &call->corrections, sizeof call->corrections),
    };
    if (!(*env)->GetBooleanField(env, self, fields.responsion))
        scanner->options |= ARSIS_OPTION_NO_RESPONSION;
    if (!(*env)->GetBooleanField(env, self, fields.pasted)) scanner->options |= ARSIS_OPTION_LINES;
    call->status =
        view_model(env, (*env)->GetObjectField(env, self, fields.model), &scanner->model);
}

/* Makes Beta Code's characters bytes, in place. */
static void narrow(call_t *call, jchar *text) {
    for (size_t at = 0; at < call->units; at++) {
        if (text[at] > 127) call->status = ARSIS_STATUS_INVALID_TEXT;
        ((unsigned char *)text)[at] = (unsigned char)text[at];
    }
}

static void read_verses(call_t *call, jobject self) {
    JNIEnv *env = call->env;
    const jcharArray characters = (*env)->GetObjectField(env, self, fields.text);
    const jintArray lengths = (*env)->GetObjectField(env, self, fields.run_lengths);
    const jintArray counts = (*env)->GetObjectField(env, self, fields.run_counts);
    const jsize run_count = (*env)->GetArrayLength(env, lengths);
    const int is_beta = (*env)->GetBooleanField(env, self, fields.is_beta);
    call->units = (size_t)(*env)->GetArrayLength(env, characters);
    call->count = (size_t)(*env)->GetArrayLength(env, counts);

    jchar *text = allocate(call, call->units, sizeof *text);
    jint *numbers = allocate(call, (size_t)run_count + call->count, sizeof *numbers);
    arsis_text_t *run = allocate(call, (size_t)run_count, sizeof *run);
    call->verses = allocate(call, call->count, sizeof *call->verses);
    if (call->status != ARSIS_STATUS_OK) return;
    (*env)->GetCharArrayRegion(env, characters, 0, (jsize)call->units, text);
    (*env)->GetIntArrayRegion(env, lengths, 0, run_count, numbers);
    (*env)->GetIntArrayRegion(env, counts, 0, (jsize)call->count, numbers + run_count);
    if (is_beta) narrow(call, text);

    const char *next = (const char *)text;
    for (jsize index = 0; index < run_count; index++) {
        run[index] = (arsis_text_t){next, (size_t)numbers[index],
                                    is_beta ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF16};
        next += run[index].length * (is_beta ? 1 : sizeof *text);
    }
    for (size_t index = 0; index < call->count; index++) {
        call->verses[index] =
            (arsis_verse_t){.runs = run, .run_count = (size_t)numbers[(size_t)run_count + index]};
        run += call->verses[index].run_count;
    }
}

/* Returns whether all is well. A call that `is_whole` has one text of any number of lines. */
static int begin(call_t *call, JNIEnv *env, jobject self, int is_whole) {
    arsis_scanner_t *scanner = &call->scanner;
    call->env = env;
    call->status = ARSIS_STATUS_OK;
    call->block_count = 0;
    read_options(call, self);
    read_verses(call, self);
    if (call->status != ARSIS_STATUS_OK) return 0;
    call->status =
        arsis_scratch_size(NULL, is_whole ? SIZE_MAX : call->count, &scanner->scratch_size);
    scanner->scratch = allocate(call, scanner->scratch_size, 1);
    return call->status == ARSIS_STATUS_OK;
}

/* Frees all but the first blocks. */
static void free_blocks(call_t *call, size_t kept) {
    while (call->block_count > kept) free(call->blocks[--call->block_count]);
}

/* Returns the result as a byte array, or throws. */
static jbyteArray finish(call_t *call, const void *result, size_t size) {
    const jbyteArray array =
        call->status == ARSIS_STATUS_OK ? new_bytes(call->env, result, size) : NULL;
    free_blocks(call, 0);
    throw_status(call->env, call->status, -1);
    return array;
}

/* Room for `head` bytes and then `count` results of `size` bytes each. */
typedef struct {
    size_t head, size, count;
    char *bytes;
    int tries;
} results_t;

/* Makes room for a first try, or for a second if the first had too little. */
static int must_try(call_t *call, results_t *results) {
    const arsis_status_t reason =
        results->tries == 0 ? ARSIS_STATUS_OK : ARSIS_STATUS_BUFFER_TOO_SMALL;
    if (call->status != reason || results->tries++ == 2) return 0;
    results->bytes =
        allocate(call, results->count + results->head / results->size + 1, results->size);
    return results->bytes != NULL;
}

static jbyteArray finish_with(call_t *call, const results_t *results) {
    return finish(call, results->bytes, results->head + results->count * results->size);
}

/* The scansions of some lines and then their syllables, with the whole batch as their context. */
static jbyteArray scan_part(call_t *call, size_t start, size_t end) {
    const size_t kept = call->block_count;
    size_t units = 0;
    for (const arsis_verse_t *verse = call->verses + start; verse < call->verses + end; verse++) {
        for (size_t run = 0; run < verse->run_count; run++) units += verse->runs[run].length;
    }
    results_t out = {.head = (end - start) * sizeof(arsis_scansion_t),
                     .size = sizeof(arsis_syllable_t),
                     .count = units / 2 + 8};
    while (must_try(call, &out)) {
        call->status = arsis_scan_part(&call->scanner, call->verses, call->count, start, end,
                                       (void *)out.bytes, (void *)(out.bytes + out.head), out.count,
                                       &out.count);
    }
    const jbyteArray part = call->status == ARSIS_STATUS_OK
                                ? new_bytes(call->env, out.bytes, out.head + out.count * out.size)
                                : NULL;
    free_blocks(call, kept);
    return part;
}

JNIEXPORT void JNICALL Java_arsis_Call_scan(JNIEnv *env, jobject self, jobjectArray parts,
                                            jint part_lines) {
    call_t call;
    const size_t most = (size_t)part_lines;
    const int is_ready = begin(&call, env, self, 0);
    for (size_t start = 0; is_ready && start < call.count; start += most) {
        const jbyteArray part =
            scan_part(&call, start, call.count - start < most ? call.count : start + most);
        if (part == NULL) break;
        (*env)->SetObjectArrayElement(env, parts, (jsize)(start / most), part);
        if ((*env)->ExceptionCheck(env)) break;
        (*env)->DeleteLocalRef(env, part);
    }
    free_blocks(&call, 0);
    throw_status(env, call.status, -1);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_analyse(JNIEnv *env, jobject self) {
    call_t call;
    begin(&call, env, self, 0);
    results_t out = {.size = sizeof(arsis_finding_t), .count = 48};
    while (must_try(&call, &out)) {
        call.status =
            arsis_analyse(&call.scanner, call.verses, (void *)out.bytes, out.count, &out.count);
    }
    return finish_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_syllabify(JNIEnv *env, jobject self, jint division) {
    call_t call;
    begin(&call, env, self, 0);
    results_t out = {.size = sizeof(arsis_span_t), .count = call.units};
    while (must_try(&call, &out)) {
        call.status = arsis_syllabify(call.verses, (uint8_t)division, NULL, 0, (void *)out.bytes,
                                      out.count, &out.count);
    }
    return finish_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_macronize(JNIEnv *env, jobject self, jint notation,
                                                       jboolean exact, jfloat confidence) {
    const arsis_marking_t marking = {confidence, (uint8_t)notation, exact};
    call_t call;
    const int is_wide =
        begin(&call, env, self, 1) && call.verses->runs->encoding == ARSIS_ENCODING_UTF16;
    results_t out = {.size = is_wide ? sizeof(jchar) : 1, .count = call.units * 2};
    while (must_try(&call, &out)) {
        call.status = arsis_macronize(&call.scanner, call.verses->runs, &marking, out.bytes,
                                      out.count, &out.count);
    }
    return finish_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_edits(JNIEnv *env, jobject self, jboolean is_whole,
                                                   jint notation, jboolean exact,
                                                   jfloat confidence) {
    const arsis_marking_t marking = {confidence, (uint8_t)notation, exact};
    call_t call;
    begin(&call, env, self, is_whole);
    results_t out = {.size = sizeof(arsis_edit_t), .count = call.units / 6};
    while (must_try(&call, &out)) {
        arsis_edit_t *edits = (void *)out.bytes;
        call.status = is_whole ? arsis_edits(&call.scanner, call.verses->runs, &marking, edits,
                                             out.count, &out.count)
                               : arsis_batch_edits(&call.scanner, call.verses, call.count, &marking,
                                                   edits, out.count, &out.count);
    }
    return finish_with(&call, &out);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Call_estimateStyle(JNIEnv *env, jobject self, jint index) {
    call_t call;
    arsis_style_t style;
    if (begin(&call, env, self, 0)) {
        call.status =
            arsis_estimate_style(&call.scanner, call.verses, call.count, (size_t)index, &style);
    }
    return finish(&call, &style, sizeof style);
}

JNIEXPORT void JNICALL Java_arsis_Call_checkModel(JNIEnv *env, jclass type, jobject file) {
    arsis_model_t model;
    const size_t size = (size_t)(*env)->GetDirectBufferCapacity(env, file);
    (void)type;
    throw_status(env, arsis_model_open((*env)->GetDirectBufferAddress(env, file), size, &model),
                 -1);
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
