//! The dictionary forms of all the sources, numbered.

use foldhash::HashMap;

use super::spelling::{Sign, Spelling};

/// A lemma. Those that differ only in accent, capital or a homonym's number are one.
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
        Some(*self.numbers.entry(key(&spelling.signs)).or_insert_with(|| {
            self.spellings.push(spelling);
            self.counts.push(0.0);
            Lemma(self.counts.len() as u32 - 1)
        }))
    }

    pub fn find(&self, text: &str) -> Option<Lemma> {
        self.numbers.get(&key(&Spelling::parse(text)?.0.signs)).copied()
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

    /// The lemma that `lemma` is a compound of: λύω for καταλύω.
    pub fn simplex(&self, lemma: Lemma) -> Option<Lemma> {
        let spelling = self.spelling(lemma);
        let signs = key(&spelling.signs);
        super::grammar::prefix_ends(spelling).find_map(|end| {
            let rest = signs.get(end..).filter(|rest| rest.len() >= Self::MIN_SIMPLEX)?;
            self.numbers.get(rest).copied()
        })
    }
}

fn key(signs: &[Sign]) -> Vec<Sign> {
    signs.iter().map(|sign| sign.unaccented()).collect()
}
