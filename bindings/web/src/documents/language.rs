//! The calls of the language detector.

use arsis_core::Text;
use arsis_core::language::{Detection, Detector, Doubt, Language, Scores};

use crate::reply::{Reply, Result};
use crate::request::{Request, unknown};

fn configured<'a>(detector: Detector<'a>, request: &mut Request) -> Result<Detector<'a>> {
    let named = |code: String| {
        let known = &mut detector.languages().map(Language::code);
        detector.language(&code).ok_or_else(|| unknown("language", &code, known).into())
    };
    let among = (0..request.number()).map(|_| request.string()).map(named);
    let detector = detector.among(among.collect::<Result<_>>()?);
    Ok(if request.flag() {
        detector.with_least_confidence(request.probability()?)
    } else {
        detector
    })
}

fn write(detection: &Detection, reply: &mut Reply) {
    reply.string(detection.code());
    reply.float(Some(detection.confidence));
    reply.optional_string(detection.language.err().map(Doubt::name));
}

pub fn answer(call: &str, detector: Detector, request: &mut Request, reply: &mut Reply) -> Result {
    let (detector, text) = (configured(detector, request)?, Text::Utf16(request.units()));
    match call {
        "detect" => write(&detector.detect(text), reply),
        "spans" => reply.list(detector.spans(text), |reply, span| {
            reply.span(span.range);
            write(&span.detection, reply);
        }),
        "probabilities" => {
            let mut scores = Scores::new();
            detector.score(text, &mut scores);
            reply.list(detector.probabilities(&scores), |reply, (language, share)| {
                reply.string(language.code());
                reply.float(Some(share));
            });
        }
        _ => reply.list(detector.languages().map(Language::code), Reply::string),
    }
    Ok(())
}
