//! A language model is refused, or answers soundly and alike on every back end, whatever it holds.
#![no_main]

use arsis_core::Backend;
use arsis_core::language::file::{CODE_BYTES, banks, header};
use arsis_core::language::{Detector, Scores};
use arsis_core::model::WIDTH;
use arsis_core::model::file::{HEADER_BYTES, seal};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = Detector::from_bytes(bytes);
    let &[languages, other_lanes, signs, rows, at, flip, cut, ref rest @ ..] = bytes else {
        return;
    };
    let (filling, text) = rest.split_at(usize::from(cut).min(rest.len()));
    let length = HEADER_BYTES
        + banks(languages.into(), other_lanes.into()) * usize::from(rows) * WIDTH
        + usize::from(signs) * 2
        + usize::from(languages) * (CODE_BYTES + size_of::<f32>())
        + 2 * size_of::<f32>();
    let mut file = header(languages.into(), other_lanes, signs.into(), rows.into()).to_vec();
    file.extend(filling.repeat(length / filling.len().max(1)));
    file.resize(length, 0);
    // Half of the files get a damaged header, and all a checksum that is right for them.
    file[usize::from(at) % (2 * HEADER_BYTES) % length] ^= flip;
    seal(&mut file);

    let text = String::from_utf8_lossy(text);
    check(Detector::embedded(), &text);
    if let Ok(detector) = Detector::from_bytes(&file) {
        check(detector, &text);
        check(detector.among(detector.languages().step_by(2).collect()), &text);
    }
});

fn check(detector: Detector, text: &str) {
    let (mut scores, mut scalar) = (Scores::new(), Scores::new());
    detector.score(text, &mut scores);
    detector.score_with(Backend::SCALAR, &*Vec::from_iter(text.encode_utf16()), &mut scalar);
    assert_eq!(scores, scalar);
    for detection in [detector.detect(text), detector.judge(&scores)] {
        assert!((0.0..=1.0).contains(&detection.confidence), "{detection:?}");
    }
    let mut end = 0;
    for span in detector.spans(text) {
        assert!(span.range.start == end && text.is_char_boundary(span.range.end));
        end = span.range.end;
    }
    assert_eq!(end, text.len());
}
