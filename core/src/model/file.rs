//! The model file: a header, then the tables in the order and form in which they are used.
//!
//! The Greek model and the language detector share the header, and differ in its magic. Every
//! number is little-endian and nothing needs alignment. `docs/model.md` lists the sections.

use xxhash_rust::xxh3::xxh3_64;

/// The first bytes of every Greek model file.
pub const MAGIC: [u8; 8] = *b"ARSISGRC";
/// The version of the format that this crate writes. It also reads every earlier one.
pub const VERSION: u32 = 2;
/// The length of the header: magic, checksum, version and the tables' row counts, padded.
pub const HEADER_BYTES: usize = 64;
/// The checksum covers everything from this offset on.
pub const CHECKED_FROM: usize = 16;

/// Why bytes are not a usable model.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ModelError {
    /// They do not begin as a model file does.
    #[error("not an Arsis model file")]
    NotAModel,
    /// The file is in an unknown version of the format.
    #[error("the model is in format version {0}, which this Arsis does not read")]
    Version(u32),
    /// The file is longer or shorter than its header says.
    #[error("the model is damaged: it is not as long as its header says")]
    Length,
    /// The contents do not match the checksum.
    #[error("the model is damaged: its checksum does not match")]
    Checksum,
}

/// The header for the bytes that follow it, but for the checksum, which [`seal`] adds.
pub fn header(dialect_rows: u32, rows: u32, word_classes: u32) -> [u8; HEADER_BYTES] {
    header_of(MAGIC, VERSION, [dialect_rows, rows, word_classes])
}

pub(crate) fn header_of(magic: [u8; 8], version: u32, counts: [u32; 3]) -> [u8; HEADER_BYTES] {
    let numbers = [version].into_iter().chain(counts).flat_map(u32::to_le_bytes);
    let mut fields = magic.into_iter().chain([0; 8]).chain(numbers);
    core::array::from_fn(|_| fields.next().unwrap_or(0))
}

/// Writes a finished file's checksum into its header.
pub fn seal(file: &mut [u8]) {
    if let Some((start, checked)) = file.split_first_chunk_mut::<CHECKED_FROM>()
        && let Some(field) = start.last_chunk_mut()
    {
        *field = xxh3_64(checked).to_le_bytes();
    }
}

/// Splits the next section, of nested arrays of these lengths, off `$bytes`.
macro_rules! section {
    ($bytes:ident, $($inner:expr),* ; $count:expr) => {{
        let Some((section, rest)) = $bytes.split_at_checked($count $(* $inner)*) else {
            return Err(ModelError::Length);
        };
        $bytes = rest;
        $(let section = section.as_chunks::<{ $inner }>().0;)*
        section
    }};
    ($bytes:ident, $($inner:expr),*) => {
        match section!($bytes, $($inner),* ; 1) {
            [array] => array,
            _ => return Err(ModelError::Length),
        }
    };
}
pub(crate) use section;

/// The counts in the header of a file of the kind `magic`, and the bytes after the header.
#[cfg_attr(speed, inline(always))]
pub(crate) const fn open(
    mut bytes: &[u8],
    magic: [u8; 8],
    newest: u32,
) -> Result<([usize; 3], &[u8]), ModelError> {
    const fn count(field: [u8; 4]) -> usize {
        u32::from_le_bytes(field) as usize
    }
    match bytes.first_chunk() {
        Some(&first) if u64::from_le_bytes(first) == u64::from_le_bytes(magic) => {}
        _ => return Err(ModelError::NotAModel),
    }
    let &[_, _, _, _, version, a, b, c, ..] = section!(bytes, 4, HEADER_BYTES / 4);
    match u32::from_le_bytes(version) {
        version if 1 <= version && version <= newest => Ok(([count(a), count(b), count(c)], bytes)),
        version => Err(ModelError::Version(version)),
    }
}

/// Checks the checksum that [`seal`] wrote.
#[cfg_attr(speed, inline(always))]
pub(crate) fn verify(file: &[u8]) -> Result<(), ModelError> {
    let (start, checked) = file.split_first_chunk::<CHECKED_FROM>().ok_or(ModelError::Length)?;
    if start.ends_with(&xxh3_64(checked).to_le_bytes()) {
        Ok(())
    } else {
        Err(ModelError::Checksum)
    }
}
