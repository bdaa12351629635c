//! What the pairs of neighbouring letters tell about a text: its language, and which letters are
//! vowels.
//!
//! ```
//! use arsis_poetics::ngram::letters::{Cleaning, Samples, Transitions};
//!
//! let count = |text| Transitions::of(&Cleaning::default().clean(text));
//! let mut samples = Samples::default();
//! samples.add("eng", count("The night is dark, and the other shore is far."));
//! samples.add("spa", count("La noche está oscura, y la otra orilla queda lejos."));
//! assert_eq!(samples.ranked(&count("Another thing"))[0].language, "eng");
//! ```

mod alphabet;
mod cleaning;
mod heat_map;
mod matrix;
mod samples;
mod transitions;
mod vowels;

pub use alphabet::{Alphabet, shown};
pub use cleaning::Cleaning;
pub use matrix::{MAX_LETTERS, Matrix, Scale, TooManyLetters};
pub use samples::{Likeness, Samples};
pub use transitions::Transitions;
pub use vowels::{Class, Placing};
