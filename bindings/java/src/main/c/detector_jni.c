/* The native methods of arsis.Detector, which keeps the bytes of an arsis_detector_t. */
#include <stdlib.h>

#include "bridge.h"

/* The Java classes read these records by offset. */
_Static_assert(sizeof(arsis_detection_t) == 32 && sizeof(arsis_language_t) == 19,
               "a record has changed");

enum { MOST_LANGUAGES = 127 };

static arsis_detector_t detector_of(JNIEnv *env, jbyteArray record) {
    arsis_detector_t detector = {0};
    (*env)->GetByteArrayRegion(env, record, 0, sizeof detector, (jbyte *)&detector);
    return detector;
}

/* Returns the result as a byte array, or throws. */
static jbyteArray answer(JNIEnv *env, arsis_status_t status, const void *result, size_t size) {
    throw_status(env, status, -1);
    return status == ARSIS_STATUS_OK ? new_bytes(env, result, size) : NULL;
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Detector_openRecord(JNIEnv *env, jclass type,
                                                            jobject model) {
    arsis_detector_t detector = {0};
    const arsis_status_t status =
        model ? arsis_detector_open((*env)->GetDirectBufferAddress(env, model),
                                    (size_t)(*env)->GetDirectBufferCapacity(env, model), &detector)
              : arsis_detector_embedded(&detector);
    (void)type;
    return answer(env, status, &detector, sizeof detector);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Detector_amongRecord(JNIEnv *env, jobject self,
                                                             jbyteArray record, jbyteArray codes) {
    arsis_detector_t detector = detector_of(env, record);
    (void)self;
    if ((*env)->ExceptionCheck(env)) return NULL;
    jbyte *list = (*env)->GetByteArrayElements(env, codes, NULL);
    if (list == NULL) return NULL;
    const arsis_status_t status = arsis_detector_among(&detector, (const char *)list);
    (*env)->ReleaseByteArrayElements(env, codes, list, JNI_ABORT);
    return answer(env, status, &detector, sizeof detector);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Detector_confidentRecord(JNIEnv *env, jobject self,
                                                                 jbyteArray record,
                                                                 jfloat confidence) {
    arsis_detector_t detector = detector_of(env, record);
    (void)self;
    detector.min_confidence = confidence;
    return new_bytes(env, &detector, sizeof detector);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Detector_languageRecords(JNIEnv *env, jobject self,
                                                                 jbyteArray record) {
    const arsis_detector_t detector = detector_of(env, record);
    arsis_language_t languages[MOST_LANGUAGES];
    size_t count = 0;
    const arsis_status_t status =
        arsis_detector_languages(&detector, languages, MOST_LANGUAGES, &count);
    (void)self;
    return answer(env, status, languages, count * sizeof *languages);
}

JNIEXPORT jbyteArray JNICALL Java_arsis_Detector_detectionRecords(JNIEnv *env, jobject self,
                                                                  jbyteArray record, jstring string,
                                                                  jboolean is_by_span,
                                                                  jboolean is_lenient) {
    const arsis_detector_t detector = detector_of(env, record);
    const size_t length = (size_t)(*env)->GetStringLength(env, string);
    const jchar *units = (*env)->GetStringChars(env, string, NULL);
    (void)self;
    if (units == NULL) return NULL;
    const arsis_text_t text = {units, length,
                               ARSIS_ENCODING_UTF16 | (is_lenient ? ARSIS_ENCODING_LENIENT : 0)};
    arsis_detection_t few[32], *many = NULL;
    size_t count = 1;
    arsis_status_t status =
        is_by_span ? arsis_detect_spans(&detector, &text, few, sizeof few / sizeof *few, &count)
                   : arsis_detect(&detector, &text, few);
    if (status == ARSIS_STATUS_BUFFER_TOO_SMALL) {
        many = calloc(count, sizeof *many);
        status = many ? arsis_detect_spans(&detector, &text, many, count, &count) : OUT_OF_MEMORY;
    }
    if (status == ARSIS_STATUS_INVALID_TEXT) throw_status(env, status, fault_in(&text, 1));
    (*env)->ReleaseStringChars(env, string, units);
    const jbyteArray result = answer(env, status, many ? many : few, count * sizeof *few);
    free(many);
    return result;
}
