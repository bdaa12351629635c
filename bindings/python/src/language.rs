//! The native half of `arsis.language`.

use arsis_core::language::{Detection, Detector, Doubt, LEAST_CONFIDENCE, Language, Languages};
use arsis_train::language::{Sample, Settings};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

use crate::invalid;
use crate::strings::{Indices, detach_if_long};

/// A code, a confidence, and any doubt.
type Answer<'a> = (&'a str, f32, Option<&'static str>);

fn answer(detection: Detection<'_>) -> Answer<'_> {
    (detection.code(), detection.confidence, detection.language.err().map(Doubt::name))
}

/// A language model whose checksum is right, and its options.
#[pyclass(frozen)]
struct LanguageEngine {
    file: Option<PyBackedBytes>,
    among: Languages,
    least_confidence: f32,
}

impl LanguageEngine {
    fn detector(&self) -> Detector<'_> {
        let opened = |file| Detector::from_trusted_bytes(file).expect("it was opened before");
        let detector = self.file.as_deref().map_or(Detector::embedded(), opened);
        detector.among(self.among).with_least_confidence(self.least_confidence)
    }
}

#[pymethods]
impl LanguageEngine {
    #[new]
    fn new(
        file: Option<PyBackedBytes>,
        codes: Vec<String>,
        min_confidence: Option<f32>,
    ) -> PyResult<Self> {
        let least_confidence = min_confidence.unwrap_or(LEAST_CONFIDENCE);
        if !(0.0..=1.0).contains(&least_confidence) {
            return Err(invalid("min_confidence must be from 0 to 1"));
        }
        let opened = file.as_deref().map_or(Ok(Detector::embedded()), Detector::from_bytes);
        let detector = opened.map_err(invalid)?;
        let unknown = |code| {
            let known: Vec<_> = detector.languages().map(Language::code).collect();
            invalid(format!("unknown language {code:?}: choose from {}", known.join(", ")))
        };
        let among = codes.iter().map(|code| detector.language(code).ok_or_else(|| unknown(code)));
        Ok(Self { among: among.collect::<PyResult<_>>()?, file, least_confidence })
    }

    fn languages(&self) -> Vec<&str> {
        self.detector().languages().map(Language::code).collect()
    }

    fn detect(&self, py: Python<'_>, text: &str) -> Answer<'_> {
        detach_if_long(py, text, || answer(self.detector().detect(text)))
    }

    fn detect_all(&self, py: Python<'_>, texts: Vec<PyBackedStr>) -> Vec<Answer<'_>> {
        let detector = self.detector();
        py.detach(|| texts.iter().map(|text| answer(detector.detect(&**text))).collect())
    }

    fn probabilities(&self, py: Python<'_>, text: &str) -> Vec<(&str, f32)> {
        let (detector, mut scores) = (self.detector(), Default::default());
        detach_if_long(py, text, || detector.score(text, &mut scores));
        detector.probabilities(&scores).map(|(language, share)| (language.code(), share)).collect()
    }

    /// Where each span ends, and its answer.
    fn spans(&self, py: Python<'_>, text: &str) -> Vec<(usize, Answer<'_>)> {
        let (spans, mut indices) = (self.detector().spans(text), Indices::new(text));
        detach_if_long(py, text, || {
            spans.map(|span| (indices.of(span.range.end), answer(span.detection))).collect()
        })
    }
}

/// The file of a model of these codes and texts.
#[pyfunction]
fn train_languages(
    py: Python<'_>,
    samples: Vec<(String, String)>,
    kibibytes: Option<u16>,
    seed: u64,
) -> PyResult<Vec<u8>> {
    let samples: Vec<_> = samples.into_iter().map(|(code, text)| Sample { code, text }).collect();
    let trained =
        py.detach(|| arsis_train::language::train(&samples, Settings { kibibytes, seed }));
    Ok(trained.map_err(invalid)?.file)
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<LanguageEngine>()?;
    module.add_function(wrap_pyfunction!(train_languages, module)?)
}
