//! Sets the versions of a poem side by side, line by line, in any alphabetic script.
//!
//! A [`Collation`] aligns every two of some [`Witness`]es by one of three [`Method`]s. The default
//! needs no tuning, and finds lines that are respelled, reworded, split, moved or damaged.
//!
//! ```
//! use arsis_poetics::align::{Collation, Settings, Witness};
//!
//! let oxford = ["Ki est de France, si est mult riches hom", "Ja cil d’Espaigne n’avrunt de mort guarant"];
//! let venice = ["Ja cil d’Espeigne de mort n’aront garant."];
//! let witnesses = vec![Witness::new("O", oxford)?, Witness::new("V7", venice)?];
//! let collation = Collation::new(witnesses, Settings::default())?;
//! let pairs: Vec<_> = collation.pairs().map(|(_, pair)| pair.verses).collect();
//! assert_eq!(pairs, [[1, 0]]);
//! # Ok::<(), arsis_text::Error>(())
//! ```

mod collation;
mod hash;
mod judgements;
mod letters;
mod numbering;
mod order;
mod pair;
mod renumber;
mod score;
mod synopsis;
mod table;
mod training;
mod witness;
mod words;
pub mod write;

pub use collation::{Alignment, Collation, MAX_PAIRS, MAX_WITNESSES, Method, Settings};
pub use hash::{Hasher, LineHash};
pub use judgements::Judgements;
pub use letters::Word;
pub use pair::{Pair, Relation};
pub use score::Score;
pub use synopsis::Synopsis;
pub use table::Verdict;
pub use training::Training;
pub use witness::{MAX_LINE, Verse, Witness};
pub use words::{Comparison, StopWords, WhiteBox, WordMatch};
