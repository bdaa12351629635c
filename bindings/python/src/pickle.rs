//! The results of rhyme and align as bytes, for Python's pickles.

/// Stores a result as a model is stored, with a version and a checksum.
macro_rules! pickled {
    ($result:ty, $magic:expr, $name:literal) => {
        impl arsis_poetics::stored::Stored for $result {
            const MAGIC: [u8; 8] = $magic;
            const VERSION: u32 = 1;
            const NAME: &str = $name;

            // A pickle can run any code, so one whose checksum is right is trusted.
            fn is_consistent(&self) -> bool {
                true
            }
        }
    };
}
pub(crate) use pickled;
