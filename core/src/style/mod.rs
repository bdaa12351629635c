//! What a passage leads one to expect of its verses.

mod evidence;
mod expectation;
mod fit;
mod sums;

pub use evidence::Evidence;
pub(crate) use evidence::Onset;
pub use expectation::Style;
pub(crate) use fit::LineFit;
pub use sums::REACH;
pub(crate) use sums::Sums;
