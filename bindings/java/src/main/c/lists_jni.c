/* The native methods of arsis.CompiledList. */
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

typedef struct {
    union {
        arsis_words_t words;
        arsis_corrections_t corrections;
    } record;
    size_t size;
    arsis_list_error_t error;
} compiled_t;

static arsis_status_t compile(JNIEnv *env, jobject list, const arsis_scanner_t *scanner,
                              void *memory, size_t capacity, compiled_t *out) {
    const arsis_text_t text = {(*env)->GetDirectBufferAddress(env, list),
                               (size_t)(*env)->GetDirectBufferCapacity(env, list),
                               ARSIS_ENCODING_UTF8};
    const arsis_status_t status =
        scanner ? arsis_corrections_compile(scanner, &text, memory, capacity, &out->size,
                                            &out->record.corrections, &out->error)
                : arsis_words_compile(&text, memory, capacity, &out->size, &out->record.words,
                                      &out->error);
    if (status == ARSIS_STATUS_INVALID_TEXT) throw_status(env, status, fault_in(&text, 1));
    return status;
}

/* The message goes as bytes, since JNI's strings are not quite UTF-8. */
static void throw_list_error(JNIEnv *env, const arsis_list_error_t *error) {
    const jbyteArray message = new_bytes(env, error->message, strlen(error->message));
    const jclass type = message ? (*env)->FindClass(env, "arsis/ArsisException") : NULL;
    const jmethodID make = type ? (*env)->GetMethodID(env, type, "<init>", "(II[B)V") : NULL;
    const jobject exception =
        make ? (*env)->NewObject(env, type, make, ARSIS_STATUS_BAD_LIST, (jint)error->line, message)
             : NULL;
    if (exception != NULL) (*env)->Throw(env, exception);
}

JNIEXPORT jint JNICALL Java_arsis_CompiledList_size(JNIEnv *env, jclass type, jobject list,
                                                    jboolean is_corrections) {
    /* With no memory nothing is compiled, and so nothing scanned. */
    static const arsis_scanner_t unused;
    compiled_t out = {.size = 0};
    const arsis_status_t status =
        compile(env, list, is_corrections ? &unused : NULL, NULL, 0, &out);
    (void)type;
    if (status != ARSIS_STATUS_BUFFER_TOO_SMALL) throw_status(env, status, -1);
    if (out.size > INT32_MAX) throw_status(env, OUT_OF_MEMORY, -1);
    return (jint)out.size;
}

JNIEXPORT jbyteArray JNICALL Java_arsis_CompiledList_compile(JNIEnv *env, jclass type, jobject list,
                                                             jboolean is_corrections, jobject model,
                                                             jobject memory) {
    arsis_scanner_t scanner = {.scratch = malloc(ARSIS_SCRATCH_BYTES),
                               .scratch_size = ARSIS_SCRATCH_BYTES};
    compiled_t out = {.size = 0};
    arsis_status_t status =
        scanner.scratch ? view_model(env, model, &scanner.model) : OUT_OF_MEMORY;
    (void)type;
    if (status == ARSIS_STATUS_OK) {
        status = compile(env, list, is_corrections ? &scanner : NULL,
                         (*env)->GetDirectBufferAddress(env, memory),
                         (size_t)(*env)->GetDirectBufferCapacity(env, memory), &out);
    }
    free(scanner.scratch);
    if (status == ARSIS_STATUS_BAD_LIST) throw_list_error(env, &out.error);
    throw_status(env, status, -1);
    const size_t size = is_corrections ? sizeof out.record.corrections : sizeof out.record.words;
    return status == ARSIS_STATUS_OK ? new_bytes(env, &out.record, size) : NULL;
}
