//! N-gram models, through the library.

mod generate;
mod letters;
mod verse;

use quickcheck::{Gen, QuickCheck, Testable};

fn check(property: impl Testable) {
    QuickCheck::new().rng(Gen::from_size_and_seed(100, 1)).tests(500).quickcheck(property);
}
