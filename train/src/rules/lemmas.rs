//! The dictionary forms of all the sources, numbered.

use arsis_core::letters::Sound::{Omega, Rho};
use foldhash::HashMap;

use super::spelling::{Sign, Spelling};

/// Prefixes, longer before shorter. All their vowels are short.
const PREFIXES: &[&str] = &[
    "αμφι", "αντι", "κατα", "μετα", "παρα", "περι", "προσ", "υπερ", "ανα", "απο", "δια", "δυσ",
    "εισ", "επι", "ημι", "ξυγ", "ξυλ", "ξυμ", "ξυν", "προ", "συγ", "συλ", "συμ", "συν", "συρ",
    "συσ", "υπο", "αμφ", "ανθ", "αντ", "καθ", "κατ", "μεθ", "μετ", "παρ", "αν", "απ", "αφ", "δι",
    "εγ", "εκ", "ελ", "εμ", "εν", "εξ", "επ", "εσ", "ευ", "εφ", "συ", "υπ", "υφ",
];
/// The fewest letters of a simplex. Shorter words end longer ones by chance.
const MIN_SIMPLEX: usize = 3;

/// The places at which a prefix of the word could end.
pub fn prefix_ends(word: &Spelling) -> impl Iterator<Item = usize> {
    let prefixes = PREFIXES.iter().filter(|prefix| word.has_at(0, prefix));
    prefixes.map(|prefix| prefix.chars().count())
}

/// Where the root of a verb ends: after λυ in λύω and λύομαι. Other lemmas have none.
pub fn verb_root_end(lemma: &Spelling) -> Option<usize> {
    let has_ending =
        |it: &&str| lemma.ends_with(it) && lemma.signs.last() != Some(&Sign::of(Omega).acute());
    let ending = ["ω", "ομαι", "μαι", "μι"].into_iter().find(has_ending)?;
    Some(lemma.signs.len() - ending.chars().count())
}

/// A lemma. Those that differ only in a capital or a homonym's number are one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lemma(u32);

struct Entry {
    name: String,
    spelling: Spelling,
    count: f32,
    /// What is left without its prefixes.
    simplex: Lemma,
}

/// Every lemma, with its frequency.
#[derive(Default)]
pub struct Lemmas {
    entries: Vec<Entry>,
    numbers: HashMap<Vec<Sign>, Lemma>,
    /// The tables name each lemma many times, and this saves reading it again.
    texts: HashMap<String, Lemma>,
}

impl Lemmas {
    /// Numbers a lemma if it is new.
    pub fn add(&mut self, text: &str) -> Option<Lemma> {
        if let Some(&lemma) = self.texts.get(text) {
            return Some(lemma);
        }
        let spelling = Spelling::of_lemma(text)?;
        let lemma = *self.numbers.entry(spelling.signs.clone()).or_insert_with(|| {
            let simplex = Lemma(self.entries.len() as u32);
            self.entries.push(Entry {
                name: text.trim_end_matches(char::is_numeric).into(),
                spelling,
                count: 0.0,
                simplex,
            });
            simplex
        });
        self.texts.insert(text.into(), lemma);
        Some(lemma)
    }

    pub fn find(&self, text: &str) -> Option<Lemma> {
        self.texts.get(text).copied().or_else(|| self.get(&Spelling::of_lemma(text)?.signs))
    }

    pub fn get(&self, signs: &[Sign]) -> Option<Lemma> {
        self.numbers.get(signs).copied()
    }

    /// All of them, in the order of the tables.
    pub fn iter(&self) -> impl Iterator<Item = Lemma> + use<> {
        (0..self.entries.len() as u32).map(Lemma)
    }

    pub fn name(&self, lemma: Lemma) -> &str {
        &self.entries[lemma.0 as usize].name
    }

    pub fn spelling(&self, lemma: Lemma) -> &Spelling {
        &self.entries[lemma.0 as usize].spelling
    }

    pub fn count(&self, lemma: Lemma) -> f32 {
        self.entries[lemma.0 as usize].count
    }

    pub fn add_count(&mut self, lemma: Lemma, count: f32) {
        self.entries[lemma.0 as usize].count += count;
    }

    /// λύω for συγκαταλύω, and for itself.
    pub fn simplex(&self, lemma: Lemma) -> Lemma {
        self.entries[lemma.0 as usize].simplex
    }

    /// How many letters stand before the simplex.
    pub fn prefix_length(&self, lemma: Lemma) -> usize {
        self.spelling(lemma).signs.len() - self.spelling(self.simplex(lemma)).signs.len()
    }

    /// Gives each lemma its simplex, once all are known.
    pub fn find_compounds(&mut self) {
        for lemma in self.iter() {
            let shorter = std::iter::successors(Some(lemma), |&it| self.without_prefix(it));
            self.entries[lemma.0 as usize].simplex = shorter.last().unwrap_or(lemma);
        }
    }

    /// A compound hides the breathing of its simplex, and doubles its ρ. If several lemmas fit, as
    /// ἀνίημι has ἵημι and ἴημι, the commonest is taken.
    fn without_prefix(&self, lemma: Lemma) -> Option<Lemma> {
        let spelling = self.spelling(lemma);
        let starts = prefix_ends(spelling)
            .map(|end| end + usize::from(spelling.around(end, 0) == [Sign::of(Rho); 2]));
        let rests = starts.map(|start| &spelling.signs[start..]);
        let either_breathing = |rest: &[Sign]| {
            [rest[0].smooth(), rest[0].rough()].map(|it| self.get(&[&[it], &rest[1..]].concat()))
        };
        let found = rests.filter(|rest| rest.len() >= MIN_SIMPLEX).flat_map(either_breathing);
        found.flatten().max_by(|&a, &b| self.count(a).total_cmp(&self.count(b)))
    }
}
