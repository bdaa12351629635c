//! The file that a learned model is kept in: a magic word, a version, a checksum and the model.

use std::fs;
use std::path::Path;

use arsis_text::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

/// A model that can be saved and loaded. Its serialised fields are its format.
pub trait Stored: Serialize + DeserializeOwned {
    /// The first bytes of the file.
    const MAGIC: [u8; 8];
    /// The version of the format.
    const VERSION: u32;
    /// What messages call it, such as "rhyme model".
    const NAME: &str;

    /// Whether the parts fit together, so that using the model cannot panic.
    fn is_consistent(&self) -> bool;

    /// The contents of the file.
    fn to_bytes(&self) -> Vec<u8> {
        let body = postcard::to_stdvec(self).expect("a model's sequences have known lengths");
        let checksum = xxh3_64(&body).to_le_bytes();
        [&Self::MAGIC[..], &Self::VERSION.to_le_bytes(), &checksum, &body].concat()
    }

    /// Reads the contents of a file, or says what is wrong with them.
    fn from_bytes(file: &[u8]) -> std::result::Result<Self, String> {
        let name = Self::NAME;
        let damaged = || format!("the {name} is damaged or cut short");
        let rest = file.strip_prefix(&Self::MAGIC).ok_or(format!("this is no Arsis {name}"))?;
        let (version, rest) = rest.split_first_chunk().ok_or_else(damaged)?;
        let version = u32::from_le_bytes(*version);
        if version != Self::VERSION {
            return Err(format!("the {name} has format {version}, which needs a later Arsis"));
        }
        let (checksum, body) = rest.split_first_chunk().ok_or_else(damaged)?;
        (u64::from_le_bytes(*checksum) == xxh3_64(body))
            .then(|| postcard::from_bytes(body).ok())
            .flatten()
            .filter(Self::is_consistent)
            .ok_or_else(damaged)
    }

    /// Reads the file.
    fn load(path: &Path) -> Result<Self> {
        let file = fs::read(path).map_err(Error::io(path.display()))?;
        Self::from_bytes(&file).map_err(|problem| Error::in_file(path.display(), problem))
    }
}
