//! The file that a learned model is kept in: a magic word, a version, a checksum and the model.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{Cursor, Read};
use std::path::Path;

use arsis_text::{Error, MAX_DOCUMENT_BYTES, Result, Source};
use foldhash::HashMap;
use serde::de::DeserializeOwned;
use serde::{Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

/// How much of a file is looked at before the rest is read.
const HEADER_BYTES: u64 = 64;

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
        let damaged = damaged::<Self>;
        let (checksum, body) =
            after_header::<Self>(file)?.split_first_chunk().ok_or_else(damaged)?;
        (u64::from_le_bytes(*checksum) == xxh3_64(body))
            .then(|| postcard::from_bytes(body).ok())
            .flatten()
            .filter(Self::is_consistent)
            .ok_or_else(damaged)
    }

    /// Reads the file.
    fn load(path: &Path) -> Result<Self> {
        let file = read_file(path, |header| after_header::<Self>(header).map(drop))?;
        Self::from_bytes(&file).map_err(|problem| Error::in_file(path.display(), problem))
    }
}

fn damaged<M: Stored>() -> String {
    format!("the {} is damaged or cut short", M::NAME)
}

/// What follows the magic word and the version, if those are right.
fn after_header<M: Stored>(file: &[u8]) -> std::result::Result<&[u8], String> {
    let name = M::NAME;
    let rest = file.strip_prefix(&M::MAGIC).ok_or(format!("this is no Arsis {name}"))?;
    let (version, rest) = rest.split_first_chunk().ok_or_else(damaged::<M>)?;
    match u32::from_le_bytes(*version) {
        version if version == M::VERSION => Ok(rest),
        version => Err(format!("the {name} has format {version}, which needs a later Arsis")),
    }
}

/// The bytes of a model's file of any kind. No more than the first 64 are read unless `check` finds
/// no problem in those.
///
/// # Errors
/// If the file cannot be read, has more than [`MAX_DOCUMENT_BYTES`], or fails the check.
pub fn read_file(
    path: &Path,
    check: impl FnOnce(&[u8]) -> std::result::Result<(), String>,
) -> Result<Vec<u8>> {
    let (name, mut header) = (path.display().to_string(), Vec::new());
    let mut file = File::open(path).map_err(Error::io(&name))?;
    file.by_ref().take(HEADER_BYTES).read_to_end(&mut header).map_err(Error::io(&name))?;
    check(&header).map_err(|problem| Error::in_file(&name, problem))?;
    if file.metadata().map_err(Error::io(&name))?.len() > MAX_DOCUMENT_BYTES as u64 {
        let problem = format!("a model may have at most {} MiB", MAX_DOCUMENT_BYTES >> 20);
        return Err(Error::in_file(name, problem));
    }
    // A pipe has no length, and is stopped at the limit.
    Source::new(name, Cursor::new(header).chain(file)).read_bytes()
}

/// Serialises a table by its keys, so that the same model gives the same file.
pub(crate) fn in_order<K: Ord + Serialize, V: Serialize, S: Serializer>(
    table: &HashMap<K, V>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    BTreeMap::from_iter(table).serialize(serializer)
}

/// Serialises a shared string as a plain one.
pub(crate) mod shared_str {
    use std::sync::Arc;

    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(text: &str, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(text)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<str>, D::Error> {
        String::deserialize(from).map(Arc::from)
    }
}
