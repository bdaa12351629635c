//! Trains a language [`Detector`] from a sample of each language.
//!
//! Two tables are learned and added: a softmax regression on crops of a few words, and naive Bayes,
//! which is better with rare features. A first model, made without the end of each sample, is
//! calibrated on those ends; the final one learns from everything.
//!
//! Samples of languages that are only to be rejected share the lanes that the table has to spare.

mod alphabet;
mod augmentation;
mod calibrate;
mod table;
mod text;

use arsis_core::language::file::{CODE_BYTES, Calibration, banks, header};
use arsis_core::language::{Alphabet, Detector, LANES, MAX_LANGUAGES, UNDETERMINED};
use arsis_core::model::WIDTH;
use arsis_core::model::file::seal;

use self::calibrate::Tuning;
use self::table::Corpus;
use self::text::Words;

/// The fewest words in a sample.
pub const LEAST_WORDS: usize = 100;
/// The most rows in a table by default, with which 31 languages take less than 1.5 MiB.
const MOST_ROWS: usize = 97_000;

/// Text in one language.
#[derive(Clone, Debug)]
pub struct Sample {
    /// What the detector is to call the language. `und`, or `und.` and any name, is a language that
    /// it is to reject.
    pub code: String,
    /// The text, in lines of any length.
    pub text: String,
}

impl Sample {
    /// Whether a sample with this code is of a language that is to be rejected.
    pub fn is_other(code: &str) -> bool {
        code.split('.').next().is_some_and(|it| it.eq_ignore_ascii_case(UNDETERMINED))
    }
}

/// How to train.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// The size of the table in KiB. By default it grows with the text, up to 1.5 MiB for each 32
    /// languages.
    pub kibibytes: Option<u16>,
    /// The seed of the crops. The same samples and settings give the same file.
    pub seed: u64,
}

/// Why samples cannot make a model.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SampleError {
    /// There are too few or too many.
    #[error("a model needs from 2 to {MAX_LANGUAGES} languages, and this has {0}")]
    Count(usize),
    /// A code is malformed.
    #[error(
        "`{0}` cannot name a language: use up to {CODE_BYTES} ASCII letters, digits, `-` or `_`"
    )]
    Code(String),
    /// Two samples have one code.
    #[error("`{0}` names two languages")]
    Twice(String),
    /// A sample is too short.
    #[error("`{0}` has {1} words, and a language needs at least {LEAST_WORDS}")]
    Short(String, usize),
}

/// A model, and how good it is.
#[derive(Clone, Debug)]
pub struct Trained {
    /// The bytes of its file.
    pub file: Vec<u8>,
    /// For each sample but those to reject, the share of five-word crops of its last tenth that the first model told.
    pub accuracies: Vec<f32>,
}

/// Trains a model of the samples' languages, in their order.
///
/// # Errors
/// If the samples are too few or many, or one is too short or badly named.
pub fn train(samples: &[Sample], settings: Settings) -> Result<Trained, SampleError> {
    let (others, named): (Vec<_>, Vec<_>) =
        samples.iter().partition(|it| Sample::is_other(&it.code));
    check_codes(&named, !others.is_empty())?;
    let samples = || named.iter().chain(&others);
    let texts: Vec<_> = samples().map(|sample| text::decomposed(&sample.text)).collect();
    // A letter that only the other languages have is a stranger, which is evidence in itself.
    let signs = alphabet::signs(&texts[..named.len()]);
    let whole: Vec<_> = texts.iter().map(|text| Words::of(text)).collect();
    if let Some((sample, words)) = samples().zip(&whole).find(|it| it.1.len() < LEAST_WORDS) {
        return Err(SampleError::Short(sample.code.clone(), words.len()));
    }
    let (whole, other_words) = whole.split_at(named.len());
    let other_lanes = others.len().min(banks(named.len(), 1) * LANES - named.len() - 1);
    let rows = match settings.kibibytes {
        Some(size) => (usize::from(size) * 1024 / WIDTH / banks(named.len(), other_lanes)).max(1),
        None => (4 * whole.iter().map(Words::len).max().unwrap_or(0)).clamp(8192, MOST_ROWS),
    };
    let (taught, held): (Vec<_>, Vec<_>) = whole.iter().map(Words::hold_back).unzip();
    let learn = |named: &[Words]| {
        // Dealing them out in turn does as well as putting like with like.
        let lane = |first| other_words.iter().skip(first).step_by(other_lanes).collect();
        let others = (0..other_lanes).map(lane).collect();
        Corpus { named, others, alphabet: Alphabet(&signs), rows }.learn(settings.seed)
    };
    let (first, last) = rayon::join(|| learn(&taught), || learn(whole));

    let file = |tables: &[u8], tuning: &Tuning| {
        let mut file =
            header(named.len() as u32, other_lanes as u8, signs.len() as u32, rows as u32).to_vec();
        file.extend(tables.iter().chain(signs.as_flattened()));
        for sample in &named {
            file.extend(sample.code.bytes().chain([0; CODE_BYTES]).take(CODE_BYTES));
        }
        let Calibration { scale, patience } = tuning.calibration;
        file.extend(tuning.fits.iter().chain([&scale, &patience]).flat_map(|it| it.to_le_bytes()));
        seal(&mut file);
        file
    };
    let draft = file(&first, &Tuning::neutral(named.len()));
    let draft = Detector::from_bytes(&draft).expect("the file was just written");
    let tuning = Tuning::of(&draft, &held, settings.seed);
    Ok(Trained { file: file(&last, &tuning), accuracies: tuning.accuracies })
}

fn check_codes(named: &[&Sample], has_others: bool) -> Result<(), SampleError> {
    // The languages to reject need a lane, and so count as one.
    let count = named.len() + usize::from(has_others);
    if named.len() < 2 || count > MAX_LANGUAGES {
        return Err(SampleError::Count(if named.len() < 2 { named.len() } else { count }));
    }
    for (index, Sample { code, .. }) in named.iter().enumerate() {
        let is_plain = code.bytes().all(|it| it.is_ascii_alphanumeric() || b"-_".contains(&it));
        if !is_plain || !(1..=CODE_BYTES).contains(&code.len()) {
            return Err(SampleError::Code(code.clone()));
        }
        if named[..index].iter().any(|other| other.code.eq_ignore_ascii_case(code)) {
            return Err(SampleError::Twice(code.clone()));
        }
    }
    Ok(())
}
