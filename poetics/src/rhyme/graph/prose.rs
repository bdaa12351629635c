//! Text that does not rhyme, to show which words keep company for their sense alone.

use arsis_text::{Batch, Result, Source};
use foldhash::HashMap;

use super::Pair;
use crate::rhyme::form::REACH;
use crate::rhyme::poems::{Poems, Word};

/// The words of a usual verse.
const VERSE_WORDS: usize = 8;

/// The running words of some prose, as far as they are end words of some [`Poems`].
#[derive(Clone, Debug, Default)]
pub struct Prose(Vec<Option<Word>>);

impl Prose {
    /// Adds a source in any format.
    ///
    /// # Errors
    /// Those of [`Batch::whole`].
    pub fn read(&mut self, source: Source, poems: &Poems) -> Result<()> {
        let batch = Batch::whole(source)?;
        for line in batch.poems().iter().flat_map(|passage| &passage.lines) {
            let words = line.text.split_whitespace().filter(|it| it.contains(char::is_alphabetic));
            self.0.extend(words.map(|word| poems.find(word)));
        }
        Ok(())
    }

    /// The share that each pair would have of all neighbours, if the prose were cut into verses at
    /// any point.
    pub(super) fn shares(&self, pairs: impl Iterator<Item = Pair>) -> HashMap<Pair, f64> {
        let mut shares: HashMap<Pair, f64> = pairs.map(|pair| (pair, 0.0)).collect();
        let gaps = (1..=REACH).map(|verses| verses * VERSE_WORDS);
        let neighbours = gaps.flat_map(|gap| self.0.iter().zip(self.0.iter().skip(gap)));
        let each = 1.0 / neighbours.clone().count() as f64;
        for (a, b) in neighbours.filter_map(|(a, b)| a.zip(*b)) {
            shares.entry((a.min(b), a.max(b))).and_modify(|share| *share += each);
        }
        shares
    }
}
