//! The detector's file, in the container of the Greek model. `docs/language.md` lists the sections.

use super::alphabet::Alphabet;
pub use super::detector::{CODE_BYTES, Calibration};
use super::detector::{Detector, LEAST_CONFIDENCE, Languages, MAX_LANGUAGES};
use super::nibbles::LANES;
use crate::model::file::{HEADER_BYTES, header_of, open, section, verify};
use crate::model::{ModelError, WIDTH};

/// The first bytes of a detector's file.
pub const MAGIC: [u8; 8] = *b"ARSISLNG";
const VERSION: u32 = 1;

/// Where the header has the count of other lanes. It is zero in a model that has none.
const OTHER_LANES_AT: usize = 32;

/// How many tables hold so many languages, the mean of them all, and so many other lanes.
pub const fn banks(languages: usize, other_lanes: usize) -> usize {
    (languages + 1 + other_lanes).div_ceil(LANES)
}

/// The header for the bytes that follow it, but for the checksum.
pub fn header(languages: u32, other_lanes: u8, signs: u32, rows: u32) -> [u8; HEADER_BYTES] {
    let mut header = header_of(MAGIC, VERSION, [languages, signs, rows]);
    header[OTHER_LANES_AT] = other_lanes;
    header
}

impl<'a> Detector<'a> {
    /// Opens a model without copying it, after checking its checksum.
    ///
    /// # Errors
    /// If the bytes are not a whole, undamaged language model of this format version.
    pub fn from_bytes(bytes: &'a [u8]) -> Result<Self, ModelError> {
        let detector = Self::from_trusted_bytes(bytes)?;
        verify(bytes).map(|()| detector)
    }

    /// Opens a model without reading its tables. Damage to them gives wrong answers, but no panic.
    ///
    /// # Errors
    /// If the header is wrong or does not match the length.
    pub const fn from_trusted_bytes(file: &'a [u8]) -> Result<Self, ModelError> {
        let ([languages, signs, rows], mut bytes) = match open(file, MAGIC, VERSION) {
            Ok(opened) => opened,
            Err(error) => return Err(error),
        };
        let other_lanes = match file.first_chunk::<HEADER_BYTES>() {
            Some(header) => header[OTHER_LANES_AT] as usize,
            None => return Err(ModelError::Length),
        };
        if !matches!(languages, 1..=MAX_LANGUAGES)
            || languages + other_lanes > MAX_LANGUAGES
            || rows == 0
            || rows > bytes.len() / WIDTH / banks(languages, other_lanes)
            || signs > bytes.len() / 2
        {
            return Err(ModelError::Length);
        }
        let tables = section!(bytes, WIDTH; rows * banks(languages, other_lanes));
        let alphabet = Alphabet(section!(bytes, 2; signs));
        let codes = section!(bytes, CODE_BYTES; languages);
        let fits = section!(bytes, 4; languages);
        let &[scale, patience] = section!(bytes, 4, 2);
        let calibration = Calibration {
            scale: f32::from_le_bytes(scale),
            patience: f32::from_le_bytes(patience),
        };
        if !bytes.is_empty() {
            return Err(ModelError::Length);
        }
        let (among, least_confidence) = (Languages::NONE, LEAST_CONFIDENCE);
        Ok(Self {
            tables,
            rows,
            alphabet,
            codes,
            fits,
            other_lanes,
            calibration,
            among,
            least_confidence,
        })
    }
}

#[cfg(feature = "embedded-languages")]
impl Detector<'static> {
    /// The file of the default model.
    pub fn embedded_file() -> &'static [u8] {
        &FILE.0
    }

    /// The default model. A test checks its checksum, so that no program waits for that.
    pub fn embedded() -> Self {
        EMBEDDED
    }
}

#[cfg(feature = "embedded-languages")]
pub(crate) static EMBEDDED: Detector = match Detector::from_trusted_bytes(&FILE.0) {
    Ok(detector) => detector,
    Err(_) => panic!("the embedded language model is not in this version's format"),
};

/// No row of an aligned file lies across two lines of the cache.
#[cfg(feature = "embedded-languages")]
#[repr(align(64))]
struct Aligned<T: ?Sized>(T);

#[cfg(feature = "embedded-languages")]
static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("../../models/languages.arsis"));
