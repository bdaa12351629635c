/* The language detector, through the C ABI. */
#include <arsis.h>
#include <string.h>

#include "check.h"

static arsis_detector_t detector;

static arsis_text_t utf8(const char *text) {
    return (arsis_text_t){text, strlen(text), ARSIS_ENCODING_UTF8};
}

static int is_told(arsis_detector_t with, arsis_text_t text, const char *code, uint8_t doubt) {
    arsis_detection_t found;
    OK(arsis_detect(&with, &text, &found));
    CHECK(found.start == 0 && found.end == text.length);
    CHECK((found.confidence > 0) == (doubt == ARSIS_DOUBT_NONE));
    return strcmp(found.code, code) == 0 && found.doubt == doubt;
}

static void a_text_gets_a_language_or_a_doubt(void) {
    const arsis_text_t beta = {"mh=nin a)/eide qea/", 19, ARSIS_ENCODING_BETA};
    CHECK(is_told(detector, utf8("Hwæt, we gardena in geardagum"), "ang", ARSIS_DOUBT_NONE));
    CHECK(is_told(detector, beta, "grc", ARSIS_DOUBT_NONE));
    CHECK(is_told(detector, utf8("1066!"), "und", ARSIS_DOUBT_NO_LETTERS));
    CHECK(is_told(detector, utf8("a"), "und", ARSIS_DOUBT_TOO_LITTLE));
    CHECK(is_told(detector, utf8("床前明月光"), "und", ARSIS_DOUBT_UNKNOWN));
}

static void a_choice_is_forced_and_lifted(void) {
    arsis_detector_t forced = detector;
    OK(arsis_detector_among(&forced, "fra, deu"));
    FAILS(UNKNOWN_LANGUAGE, arsis_detector_among(&forced, "fra,xyz"));
    CHECK(is_told(forced, utf8("uns ist in alten mæren wunders vil"), "deu", ARSIS_DOUBT_NONE));
    OK(arsis_detector_among(&forced, ""));
    CHECK(is_told(forced, utf8("a"), "und", ARSIS_DOUBT_TOO_LITTLE));
}

static void small_buffers_give_the_size_needed(void) {
    const arsis_text_t mixed = utf8("The poem begins with μῆνιν ἄειδε θεά");
    arsis_detection_t spans[2];
    arsis_language_t languages[25];
    size_t count;
    FAILS(BUFFER_TOO_SMALL, arsis_detect_spans(&detector, &mixed, NULL, 0, &count));
    CHECK(count == 2);
    OK(arsis_detect_spans(&detector, &mixed, spans, count, &count));
    CHECK(spans[0].end == 21 && spans[1].start == 21 && spans[1].end == mixed.length);
    FAILS(BUFFER_TOO_SMALL, arsis_detector_languages(&detector, languages, 24, &count));
    OK(arsis_detector_languages(&detector, languages, count, &count));
    CHECK(count == 25 && strcmp(languages[24].code, "tur") == 0);
}

static void bad_arguments_are_refused(void) {
    const arsis_text_t text = utf8("text"), broken = utf8("\xC3");
    arsis_detector_t other;
    arsis_detection_t found;
    arsis_model_t greek;
    OK(arsis_model_embedded(&greek));
    FAILS(NOT_A_MODEL, arsis_detector_open(greek.bytes, greek.size, &other));
    FAILS(DAMAGED_MODEL, arsis_detector_open(detector.bytes, detector.size - 1, &other));
    OK(arsis_detector_open(detector.bytes, detector.size, &other));
    FAILS(NULL_POINTER, arsis_detector_among(&other, NULL));
    FAILS(NULL_POINTER, arsis_detect(NULL, &text, &found));
    FAILS(NULL_POINTER, arsis_detect(&other, &text, NULL));
    FAILS(INVALID_TEXT, arsis_detect(&other, &broken, &found));
    other.min_confidence = 2;
    FAILS(BAD_ARGUMENT, arsis_detect(&other, &text, &found));
}

int main(void) {
    OK(arsis_detector_embedded(&detector));
    a_text_gets_a_language_or_a_doubt();
    a_choice_is_forced_and_lifted();
    small_buffers_give_the_size_needed();
    bad_arguments_are_refused();
    return 0;
}
