//! Which verses rhyme with which.

use std::fmt;
use std::ops::Range;

use foldhash::HashMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::chain::bridges;
use super::poems::{Poem, Poems};
use super::search::BestLink;

/// The rhymes of some [`Poems`]. Verses are known by their index among all of those.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Schemes {
    /// For each verse, the first that has its rhyme.
    firsts: Vec<usize>,
    partners: Vec<Option<usize>>,
    is_rhymed: Vec<bool>,
    confidences: Vec<f32>,
}

/// The name of a verse's rhyme: `a` to `z`, then `a2` and so on, or `-` if it has none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter(pub Option<usize>);

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.0.map(|index| (char::from(b'a' + (index % 26) as u8), index / 26)) {
            None => out.pad("-"),
            Some((letter, 0)) => out.pad(letter.encode_utf8(&mut [0])),
            Some((letter, round)) => out.pad(&format!("{letter}{}", round + 1)),
        }
    }
}

impl Schemes {
    pub(super) fn new(
        poems: &Poems,
        best_links: &[BestLink],
        ratio: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let partner = |(verse, it): (usize, &BestLink)| (it.link > 0).then(|| verse - it.link);
        let mut partners: Vec<_> = best_links.iter().enumerate().map(partner).collect();
        let mut confidences: Vec<_> = best_links.iter().map(|best| best.confidence).collect();
        for bridge in bridges(poems, &firsts(&partners), ratio) {
            partners[bridge.later] = Some(bridge.earlier);
            confidences[bridge.later] = bridge.confidence;
        }
        let mut is_rhymed: Vec<bool> = partners.iter().map(Option::is_some).collect();
        partners.iter().flatten().for_each(|&partner| is_rhymed[partner] = true);
        Self { firsts: firsts(&partners), partners, is_rhymed, confidences }
    }

    /// Whether two verses have the same rhyme, in one stanza or through several.
    pub fn rhyme(&self, a: usize, b: usize) -> bool {
        self.firsts[a] == self.firsts[b]
    }

    /// The last verse before this one that has its rhyme.
    pub fn partner(&self, verse: usize) -> Option<usize> {
        self.partners[verse]
    }

    /// The probability that a verse has that partner, or that it has none in its stanza.
    pub fn confidence(&self, verse: usize) -> f32 {
        self.confidences[verse]
    }

    /// The scheme of a stanza, or of any run of verses: its rhymes numbered from 1 as they come.
    /// An unrhymed verse has a number to itself.
    pub fn numbers(&self, verses: Range<usize>) -> Vec<usize> {
        numbered(&self.firsts[verses])
    }

    /// The letters of a poem's verses. They start again at each stanza that continues no rhyme.
    pub fn letters(&self, poem: &Poem) -> Vec<Letter> {
        let (mut letters, mut used) = (Vec::<Letter>::new(), 0);
        let start = poem.verses().start;
        for stanza in poem.stanzas() {
            if stanza.clone().all(|verse| self.firsts[verse] >= stanza.start) {
                used = 0;
            }
            for verse in stanza {
                let is_new = self.is_rhymed[verse] && self.partners[verse].is_none();
                let letter = Letter(is_new.then_some(used));
                letters.push(self.partners[verse].map_or(letter, |it| letters[it - start]));
                used += usize::from(is_new);
            }
        }
        letters
    }

    /// The pairs of verses that attest a rhyme: those within reach in a stanza, and those that join
    /// two stanzas.
    pub fn pairs<'a>(&'a self, poems: &'a Poems) -> impl Iterator<Item = (usize, usize)> + 'a {
        let within = poems.neighbours().filter(|&(earlier, later)| self.rhyme(earlier, later));
        within.merge_by(self.bridges(poems), |a, b| a.1 <= b.1)
    }

    /// The pairs of verses that carry a rhyme from one stanza into the next.
    pub fn bridges<'a>(&'a self, poems: &'a Poems) -> impl Iterator<Item = (usize, usize)> + 'a {
        poems.stanzas().flat_map(move |stanza| {
            let start = stanza.start;
            stanza.filter_map(move |it| Some((self.partners[it].filter(|&from| from < start)?, it)))
        })
    }
}

fn firsts(partners: &[Option<usize>]) -> Vec<usize> {
    let mut firsts = Vec::with_capacity(partners.len());
    for (verse, partner) in partners.iter().enumerate() {
        firsts.push(partner.map_or(verse, |partner| firsts[partner]));
    }
    firsts
}

/// Any labels, as numbers from 1 in the order in which they first come.
pub(super) fn numbered<T: Eq + std::hash::Hash>(labels: impl IntoIterator<Item = T>) -> Vec<usize> {
    let mut numbers = HashMap::default();
    let number = |label| {
        let next = numbers.len() + 1;
        *numbers.entry(label).or_insert(next)
    };
    labels.into_iter().map(number).collect()
}
