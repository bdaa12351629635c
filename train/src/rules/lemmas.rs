//! The dictionary forms of all the sources, numbered.

use foldhash::HashMap;

use super::grammar::prefix_ends;
use super::spelling::{Sign, Spelling};

/// A lemma. Those that differ only in a capital or a homonym's number are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lemma(u32);

/// Every lemma, with its frequency.
#[derive(Default)]
pub struct Lemmas {
    numbers: HashMap<Vec<Sign>, Lemma>,
    spellings: Vec<Spelling>,
    counts: Vec<f32>,
}

impl Lemmas {
    /// The fewest letters of a simplex. Shorter words end longer ones by chance.
    const MIN_SIMPLEX: usize = 3;

    /// Numbers a lemma if it is new.
    pub fn add(&mut self, text: &str) -> Option<Lemma> {
        let (spelling, _) = Spelling::parse(text)?;
        Some(*self.numbers.entry(spelling.signs.clone()).or_insert_with(|| {
            self.spellings.push(spelling);
            self.counts.push(0.0);
            Lemma(self.counts.len() as u32 - 1)
        }))
    }

    pub fn find(&self, text: &str) -> Option<Lemma> {
        self.numbers.get(&Spelling::parse(text)?.0.signs).copied()
    }

    pub fn spelling(&self, lemma: Lemma) -> &Spelling {
        &self.spellings[lemma.0 as usize]
    }

    pub fn count(&self, lemma: Lemma) -> f32 {
        self.counts[lemma.0 as usize]
    }

    pub fn add_count(&mut self, lemma: Lemma, count: f32) {
        self.counts[lemma.0 as usize] += count;
    }

    /// The lemma, then what is left as each prefix is taken off: συγκαταλύω, καταλύω, λύω.
    pub fn family(&self, lemma: Lemma) -> impl Iterator<Item = Lemma> {
        std::iter::successors(Some(lemma), |&lemma| self.simplex(lemma))
    }

    /// The first prefix of a compound, or nothing.
    pub fn prefix(&self, lemma: Lemma) -> &[Sign] {
        let signs = &self.spelling(lemma).signs;
        let rest = self.simplex(lemma).map_or(signs.len(), |it| self.spelling(it).signs.len());
        &signs[..signs.len() - rest]
    }

    fn simplex(&self, lemma: Lemma) -> Option<Lemma> {
        let spelling = self.spelling(lemma);
        prefix_ends(spelling).find_map(|end| {
            let rest = spelling.signs.get(end..).filter(|rest| rest.len() >= Self::MIN_SIMPLEX)?;
            self.numbers.get(rest).copied()
        })
    }
}
