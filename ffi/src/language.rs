//! Telling the language of a text.

use core::ffi::{CStr, c_void};
use core::ops::Range;

use arsis_core::language::{Detection, Detector, Doubt, LEAST_CONFIDENCE, Languages};
use safer_ffi::c_char;
use safer_ffi::prelude::{Out, derive_ReprC, ffi_export};

use crate::constants::{DOUBT_NO_LETTERS, DOUBT_NONE, DOUBT_TOO_LITTLE, DOUBT_UNKNOWN};
use crate::memory::{Output, input, required};
use crate::status::{Result, Status, guard};
use crate::text::HostText;

/// A view of a language model's file, and the options to detect with. It needs no closing and no
/// scratch memory, and any number of threads may use it at once.
#[derive_ReprC(rename = "arsis_detector")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostDetector {
    /// The file.
    pub bytes: *const c_void,
    /// Its size in bytes.
    pub size: usize,
    /// The languages of a forced choice, a bit for each, as `arsis_detector_among` sets them.
    pub choice: [u64; 2],
    /// Unless the choice is forced, the answer is "und" below this confidence. Opening sets 0.35.
    pub min_confidence: f32,
}

/// One of a model's languages.
#[derive_ReprC(rename = "arsis_language")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostLanguage {
    /// Its code, with a terminator.
    pub code: [c_char; 19],
}

/// The language of a text, or of a span of it.
#[derive_ReprC(rename = "arsis_detection")]
#[repr(C)]
#[derive(Clone, Copy)]
pub struct HostDetection {
    /// The offset of its first unit.
    pub start: u32,
    /// The offset after its last unit.
    pub end: u32,
    /// The probability that the language is right; 0 if there is a doubt.
    pub confidence: f32,
    /// Why no language is named, an `ARSIS_DOUBT_` value.
    pub doubt: u8,
    /// The language's code, or "und", with a terminator.
    pub code: [c_char; 19],
}

fn terminated(code: &str) -> [c_char; 19] {
    let mut bytes = code.bytes();
    core::array::from_fn(|_| c_char(bytes.next().unwrap_or(0)))
}

impl HostDetection {
    fn new(detection: Detection, range: Range<usize>) -> Self {
        let doubt = match detection.language {
            Ok(_) => DOUBT_NONE,
            Err(Doubt::NoLetters) => DOUBT_NO_LETTERS,
            Err(Doubt::TooLittle) => DOUBT_TOO_LITTLE,
            Err(Doubt::Unknown) => DOUBT_UNKNOWN,
        };
        let (start, end, code) =
            (range.start as u32, range.end as u32, terminated(detection.code()));
        Self { start, end, confidence: detection.confidence, doubt, code }
    }
}

impl HostDetector {
    fn of(file: &[u8]) -> Self {
        let (bytes, size) = (file.as_ptr().cast(), file.len());
        Self { bytes, size, choice: [0; 2], min_confidence: LEAST_CONFIDENCE }
    }

    /// # Safety
    /// The bytes must stay as they are for `'a`.
    unsafe fn view<'a>(&self) -> Result<Detector<'a>> {
        if !(0.0..=1.0).contains(&self.min_confidence) {
            return Err(Status::BadArgument);
        }
        let [low, high] = self.choice.map(u128::from);
        let file = unsafe { input(self.bytes.cast(), self.size) }?;
        let (detector, choice) = (Detector::from_trusted_bytes(file)?, high << 64 | low);
        if choice.unbounded_shr(detector.languages().len() as u32) != 0 {
            return Err(Status::UnknownLanguage);
        }
        Ok(detector.among(Languages(choice)).with_least_confidence(self.min_confidence))
    }
}

/// Opens the language model that is linked into the library.
#[ffi_export]
fn arsis_detector_embedded(detector: Option<Out<'_, HostDetector>>) -> Status {
    #[cfg(feature = "embedded-languages")]
    let file = Some(Detector::embedded_file());
    #[cfg(not(feature = "embedded-languages"))]
    let file: Option<&[u8]> = None;
    guard(|| {
        required(detector)?.write(HostDetector::of(file.ok_or(Status::NoEmbeddedModel)?));
        Ok(())
    })
}

/// Opens a language model's file in the caller's memory, after checking its checksum. Nothing is
/// copied, so the bytes must stay as they are while the detector is in use.
#[ffi_export]
unsafe fn arsis_detector_open(
    bytes: *const c_void,
    size: usize,
    detector: Option<Out<'_, HostDetector>>,
) -> Status {
    guard(|| {
        let file = unsafe { input(bytes.cast(), size) }?;
        Detector::from_bytes(file)?;
        required(detector)?.write(HostDetector::of(file));
        Ok(())
    })
}

/// Forces a choice among codes such as "eng,fra", for any text that has letters. An empty string
/// lifts that.
#[ffi_export]
unsafe fn arsis_detector_among(
    detector: Option<&mut HostDetector>,
    codes: *const c_char,
) -> Status {
    guard(|| unsafe {
        let (host, codes) = (required(detector)?, required(codes.as_ref().map(|_| codes))?);
        let codes = CStr::from_ptr(codes.cast()).to_str().map_err(|_| Status::UnknownLanguage)?;
        let detector = HostDetector { choice: [0; 2], ..*host }.view()?;
        let languages = codes.split_terminator(',').map(|code| detector.language(code.trim()));
        let Languages(bits) = languages.collect::<Option<_>>().ok_or(Status::UnknownLanguage)?;
        host.choice = [bits as u64, (bits >> 64) as u64];
        Ok(())
    })
}

/// Lists the model's languages.
#[ffi_export]
unsafe fn arsis_detector_languages(
    detector: Option<&HostDetector>,
    languages: *mut HostLanguage,
    capacity: usize,
    count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let mut languages = Output::new(languages, capacity)?;
        for language in required(detector)?.view()?.languages() {
            languages.push(HostLanguage { code: terminated(language.code()) });
        }
        languages.finish(Some(required(count)?))
    })
}

/// Tells the language of a text as a whole.
#[ffi_export]
unsafe fn arsis_detect(
    detector: Option<&HostDetector>,
    text: Option<&HostText>,
    detection: Option<Out<'_, HostDetection>>,
) -> Status {
    guard(|| unsafe {
        let (detector, text) = (required(detector)?.view()?, required(text)?.checked()?.checked());
        required(detection)?.write(HostDetection::new(detector.detect(text), 0..text.len()));
        Ok(())
    })
}

/// Cuts a text where its language changes. The spans cover it from end to end.
#[ffi_export]
unsafe fn arsis_detect_spans(
    detector: Option<&HostDetector>,
    text: Option<&HostText>,
    spans: *mut HostDetection,
    capacity: usize,
    count: Option<Out<'_, usize>>,
) -> Status {
    guard(|| unsafe {
        let mut spans = Output::new(spans, capacity)?;
        for span in required(detector)?.view()?.spans(required(text)?.checked()?.checked()) {
            spans.push(HostDetection::new(span.detection, span.range));
        }
        spans.finish(Some(required(count)?))
    })
}
