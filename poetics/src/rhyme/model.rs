//! What is learned from a corpus, and can be kept for other poems.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

use super::affinity::Affinity;
use super::ending::Suffixes;
use super::form::Forms;
use super::poems::Poems;
use super::repeats::{originals, words};
use super::schemes::Schemes;
use super::sweep::Inference;
use crate::stored::Stored;

/// Which endings rhyme in a corpus, and which forms its stanzas take.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Model {
    suffixes: Suffixes,
    affinity: Affinity,
    forms: Forms,
}

impl Model {
    /// Learns from poems, and finds their schemes. The fewer they are, the more spelling counts.
    pub fn learn(poems: &Poems) -> (Self, Schemes) {
        let originals = originals(poems);
        let suffixes = Suffixes::count(words(poems, &originals));
        let mut inference = Inference::new(poems, &originals, &suffixes, Cow::default(), None);
        let schemes = inference.run();
        let affinity = inference.affinity.into_owned().without_empty_counts();
        (Self { suffixes, affinity, forms: inference.forms }, schemes)
    }

    /// Finds the schemes of other poems.
    pub fn tag(&self, poems: &Poems) -> Schemes {
        let (originals, affinity) = (originals(poems), Cow::Borrowed(&self.affinity));
        Inference::new(poems, &originals, &self.suffixes, affinity, Some(&self.forms)).run()
    }
}

impl Stored for Model {
    const MAGIC: [u8; 8] = *b"ARSISRHY";
    const VERSION: u32 = 1;
    const NAME: &str = "rhyme model";

    fn is_consistent(&self) -> bool {
        self.affinity.is_consistent() && self.forms.is_consistent()
    }
}
