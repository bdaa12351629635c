#include "call.h"

#include <stdlib.h>

static struct {
    jfieldID model, metre_name, metre, style, words, corrections, detail, dialect, responsion,
        pasted, is_beta, is_lenient, text, run_lengths, run_counts;
} fields;

JNIEXPORT jint JNICALL JNI_OnLoad(JavaVM *machine, void *reserved) {
    JNIEnv *env;
    (void)reserved;
    if ((*machine)->GetEnv(machine, (void **)&env, JNI_VERSION_1_6) != JNI_OK) return JNI_ERR;
    const jclass call = (*env)->FindClass(env, "arsis/Call");
#define FIND(field, name, type) (fields.field = (*env)->GetFieldID(env, call, name, type))
    const int is_found = call && FIND(model, "model", "Ljava/nio/ByteBuffer;") &&
                         FIND(metre_name, "metreName", "[B") && FIND(metre, "metre", "[B") &&
                         FIND(style, "style", "[B") && FIND(words, "words", "[B") &&
                         FIND(corrections, "corrections", "[B") &&
                         FIND(responsion, "responsion", "Z") && FIND(pasted, "pasted", "Z") &&
                         FIND(detail, "detail", "I") && FIND(dialect, "dialect", "I") &&
                         FIND(is_beta, "isBeta", "Z") && FIND(is_lenient, "isLenient", "Z") &&
                         FIND(text, "text", "[C") && FIND(run_lengths, "runLengths", "[I") &&
                         FIND(run_counts, "runCounts", "[I");
    return is_found ? JNI_VERSION_1_6 : JNI_ERR;
}

/* The index is negative unless the call had several texts. */
static void throw_at(JNIEnv *env, arsis_status_t status, jint index, jint offset) {
    if (status == ARSIS_STATUS_OK || (*env)->ExceptionCheck(env)) return;
    const jclass type = (*env)->FindClass(
        env, status == OUT_OF_MEMORY ? "java/lang/OutOfMemoryError" : "arsis/ArsisException");
    if (type == NULL) return;
    if (status == OUT_OF_MEMORY) {
        (*env)->ThrowNew(env, type, "no native memory for Arsis");
        return;
    }
    const jmethodID make = (*env)->GetMethodID(env, type, "<init>", "(ILjava/lang/String;II)V");
    const jstring message = make ? (*env)->NewStringUTF(env, arsis_status_message(status)) : NULL;
    const jobject error =
        message ? (*env)->NewObject(env, type, make, status, message, index, offset) : NULL;
    if (error != NULL) (*env)->Throw(env, error);
}

void throw_status(JNIEnv *env, arsis_status_t status, jint offset) {
    throw_at(env, status, -1, offset);
}

jint fault_in(const arsis_text_t *runs, size_t count) {
    size_t index = 0, offset = 0;
    if (arsis_check_text(runs, count, &index, &offset) != ARSIS_STATUS_INVALID_TEXT) return -1;
    while (index > 0) offset += runs[--index].length;
    return (jint)offset;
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

void *allocate(call_t *call, size_t count, size_t size) {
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

/* Makes Beta Code's characters bytes, in place. Any that is not ASCII becomes 255. */
static void narrow(call_t *call, jchar *text) {
    for (size_t at = 0; at < call->units; at++) {
        if (at < call->not_ascii && text[at] > 127) call->not_ascii = at;
        ((unsigned char *)text)[at] = (unsigned char)(text[at] > 127 ? 255 : text[at]);
    }
}

static void read_verses(call_t *call, jobject self) {
    JNIEnv *env = call->env;
    const jcharArray characters = (*env)->GetObjectField(env, self, fields.text);
    const jintArray lengths = (*env)->GetObjectField(env, self, fields.run_lengths);
    const jintArray counts = (*env)->GetObjectField(env, self, fields.run_counts);
    const jsize run_count = (*env)->GetArrayLength(env, lengths);
    const int is_beta = (*env)->GetBooleanField(env, self, fields.is_beta);
    const int is_lenient = (*env)->GetBooleanField(env, self, fields.is_lenient);
    call->not_ascii = call->units = (size_t)(*env)->GetArrayLength(env, characters);
    call->unit_size = is_beta ? 1 : sizeof(jchar);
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
    if (call->not_ascii < call->units && !is_lenient) call->status = ARSIS_STATUS_INVALID_TEXT;

    const uint8_t encoding = (is_beta ? ARSIS_ENCODING_BETA : ARSIS_ENCODING_UTF16) |
                             (is_lenient ? ARSIS_ENCODING_LENIENT : 0);
    const char *next = (const char *)text;
    for (jsize index = 0; index < run_count; index++) {
        run[index] = (arsis_text_t){next, (size_t)numbers[index], encoding};
        next += run[index].length * call->unit_size;
    }
    for (size_t index = 0; index < call->count; index++) {
        call->verses[index] =
            (arsis_verse_t){.runs = run, .run_count = (size_t)numbers[(size_t)run_count + index]};
        run += call->verses[index].run_count;
    }
}

int begin(call_t *call, JNIEnv *env, jobject self, size_t lines) {
    arsis_scanner_t *scanner = &call->scanner;
    call->env = env;
    call->status = ARSIS_STATUS_OK;
    call->block_count = 0;
    read_options(call, self);
    read_verses(call, self);
    if (call->status != ARSIS_STATUS_OK) return 0;
    call->status =
        arsis_scratch_size(NULL, lines == EACH_VERSE ? call->count : lines, &scanner->scratch_size);
    scanner->scratch = allocate(call, scanner->scratch_size, 1);
    return call->status == ARSIS_STATUS_OK;
}

void free_blocks(call_t *call, size_t kept) {
    while (call->block_count > kept) free(call->blocks[--call->block_count]);
}

int must_try(call_t *call, results_t *results) {
    const arsis_status_t reason =
        results->tries == 0 ? ARSIS_STATUS_OK : ARSIS_STATUS_BUFFER_TOO_SMALL;
    if (call->status != reason || results->tries++ == 2) return 0;
    results->bytes =
        allocate(call, results->count + results->head / results->size + 1, results->size);
    return results->bytes != NULL;
}

static jbyteArray bytes_of(call_t *call, const results_t *results) {
    if (call->status != ARSIS_STATUS_OK) return NULL;
    const jbyteArray array =
        new_bytes(call->env, results->bytes, results->head + results->count * results->size);
    if (array == NULL) call->status = OUT_OF_MEMORY;
    return array;
}

void store(call_t *call, const results_t *results, jobjectArray arrays, size_t index) {
    JNIEnv *env = call->env;
    const jbyteArray array = bytes_of(call, results);
    if (array == NULL) return;
    (*env)->SetObjectArrayElement(env, arrays, (jsize)index, array);
    if ((*env)->ExceptionCheck(env)) call->status = ARSIS_STATUS_INTERNAL;
    (*env)->DeleteLocalRef(env, array);
}

size_t units_of(const arsis_verse_t *verse) {
    size_t units = 0;
    for (size_t run = 0; run < verse->run_count; run++) units += verse->runs[run].length;
    return units;
}

static void throw_invalid_text(const call_t *call) {
    size_t start = 0;
    for (size_t index = 0; index < call->count; index++) {
        const arsis_verse_t *verse = &call->verses[index];
        const size_t next = start + units_of(verse);
        const jint offset = call->not_ascii < next ? (jint)(call->not_ascii - start)
                                                   : fault_in(verse->runs, verse->run_count);
        if (offset >= 0) {
            throw_at(call->env, call->status, call->count > 1 ? (jint)index : -1, offset);
            return;
        }
        start = next;
    }
}

void end(call_t *call) {
    if (call->status == ARSIS_STATUS_INVALID_TEXT) throw_invalid_text(call);
    throw_status(call->env, call->status, -1);
    free_blocks(call, 0);
}

jbyteArray end_with(call_t *call, const results_t *results) {
    const jbyteArray array = bytes_of(call, results);
    end(call);
    return array;
}
