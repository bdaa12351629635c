//! Some witnesses, each aligned with each other.

use arsis_text::{Error, Result};
use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::hash::Hasher;
use super::judgements::Judgements;
use super::order;
use super::pair::{Found, Link, Pair, into_pairs};
use super::witness::{Verse, Witness};
use super::words::{Comparison, WhiteBox};

/// The most witnesses of one collation.
pub const MAX_WITNESSES: usize = 200;
/// The most pairs that the white box gives for one collation, unless that is under four a line.
pub const MAX_PAIRS: usize = 5_000_000;

/// How pairs are found.
#[derive(Clone, Copy, Default)]
pub enum Method<'a> {
    /// By letters and the order of the lines, with nothing to tune. A score is a probability.
    #[default]
    Order,
    /// By the rules of the [`WhiteBox`]. A score is the share of words that match, each counted by
    /// its similarity.
    Words,
    /// By the learned hashes of the lines. A score is the share of bits that agree.
    Hash(&'a Hasher),
}

/// How to align.
#[derive(Clone, Default)]
pub struct Settings<'a> {
    /// What finds the pairs.
    pub method: Method<'a>,
    /// The rules of [`Method::Words`]. With any method, they say which words of a pair match.
    pub white_box: WhiteBox,
    /// Pairs that must and must not be in the result.
    pub judgements: Judgements,
}

/// The pairs of two witnesses.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Alignment {
    /// Their indices in the collation, the lower first.
    pub witnesses: [usize; 2],
    /// In the order of the first witness.
    pub pairs: Vec<Pair>,
    pub(super) near_misses: Vec<Link>,
    /// What the method found, whatever the editor says, of the pairs that are judged. It is empty for
    /// [`Method::Order`], which verdicts guide.
    overruled: Vec<Link>,
}

/// Witnesses and the alignment of every two of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Collation {
    witnesses: Vec<Witness>,
    alignments: Vec<Alignment>,
    pub(super) white_box: WhiteBox,
    pub(super) judgements: Judgements,
    /// Whether the white box found the pairs.
    pub(super) is_by_words: bool,
    is_by_order: bool,
}

impl Collation {
    /// Aligns every two witnesses, on all cores. Their pairs do not depend on the order in which
    /// they are given, nor on the other witnesses.
    ///
    /// # Errors
    /// If two witnesses have one name, there are more than [`MAX_WITNESSES`], a rule of the white
    /// box is out of range, or it gives more than [`MAX_PAIRS`].
    pub fn new(witnesses: Vec<Witness>, settings: Settings) -> Result<Self> {
        if let Some(name) = witnesses.iter().map(|it| &it.name).duplicates().next() {
            return Err(Error::in_file(name, "two witnesses have this name"));
        }
        if let Some(witness) = witnesses.get(MAX_WITNESSES) {
            return Err(Error::in_file(&witness.name, format!("over {MAX_WITNESSES} witnesses")));
        }
        settings.white_box.check().map_err(|problem| Error::in_file("the white box", problem))?;
        let twos: Vec<[usize; 2]> = (0..witnesses.len()).array_combinations().collect();
        let most = MAX_PAIRS / twos.len().max(1);
        let align = |&two: &[usize; 2]| settings.align(&witnesses, two, most);
        let alignments =
            twos.par_iter().map(align).collect::<Vec<_>>().into_iter().try_collect()?;
        let Settings { method, white_box, judgements } = settings;
        let is_by_words = matches!(method, Method::Words);
        let is_by_order = matches!(method, Method::Order);
        Ok(Self { witnesses, alignments, white_box, judgements, is_by_words, is_by_order })
    }

    /// The witnesses, as they were given.
    pub fn witnesses(&self) -> &[Witness] {
        &self.witnesses
    }

    /// The alignments: of the first witness with each later one, then of the second, and so on.
    pub fn alignments(&self) -> &[Alignment] {
        &self.alignments
    }

    /// Every pair, with the indices of its witnesses.
    pub fn pairs(&self) -> impl Iterator<Item = ([usize; 2], &Pair)> {
        self.alignments.iter().flat_map(|it| it.pairs.iter().map(|pair| (it.witnesses, pair)))
    }

    /// The verses with these indices in these two witnesses.
    pub fn verses(&self, witnesses: [usize; 2], verses: [usize; 2]) -> [&Verse; 2] {
        [0, 1].map(|side| &self.witnesses[witnesses[side]].verses()[verses[side]])
    }

    /// Which words of a pair match, and why.
    pub fn compare(&self, witnesses: [usize; 2], pair: &Pair) -> Comparison {
        self.white_box.compare(self.verses(witnesses, pair.verses).map(|verse| &*verse.text))
    }

    /// The scores that the judged pairs of an alignment have if nothing is judged.
    pub(super) fn unjudged(&self, alignment: &Alignment) -> Vec<Link> {
        let verdicts = self.judgements.between(alignment.witnesses);
        if !self.is_by_order || verdicts.is_empty() {
            return alignment.overruled.clone();
        }
        let free = Settings::default().align(&self.witnesses, alignment.witnesses, usize::MAX);
        let Alignment { pairs, near_misses, .. } = free.expect("only the white box has a limit");
        let links = pairs.iter().map(|&Pair { verses, score, .. }| Link { verses, score });
        near_misses
            .into_iter()
            .chain(links)
            .filter(|it| verdicts.contains_key(&it.verses))
            .collect()
    }
}

impl Settings<'_> {
    fn align(&self, all: &[Witness], witnesses: [usize; 2], most: usize) -> Result<Alignment> {
        let is_turned = !all[witnesses[0]].precedes(&all[witnesses[1]]);
        let turned = |[a, b]: [usize; 2]| if is_turned { [b, a] } else { [a, b] };
        let verdicts = self.judgements.between(turned(witnesses));
        let verses = turned(witnesses).map(|index| all[index].verses());
        let most = most.max(4 * verses[0].len().max(verses[1].len()));
        let without_misses = |links| Found { links, near_misses: Vec::new() };
        let too_many = || {
            let names = witnesses.map(|index| &*all[index].name).join(" and ");
            Error::in_file(
                names,
                format!("over {most} pairs: ask for more coverage or longer n-grams"),
            )
        };
        let Found { links, mut near_misses } = match self.method {
            Method::Order => order::align(verses, &verdicts),
            Method::Words => {
                without_misses(self.white_box.search(verses, most).ok_or_else(too_many)?)
            }
            Method::Hash(hasher) => without_misses(hasher.search(verses)),
        };
        let is_overruled = |link: &&Link| {
            !matches!(self.method, Method::Order) && verdicts.contains_key(&link.verses)
        };
        let mut overruled = links.iter().filter(is_overruled).copied().collect_vec();
        let mut pairs = into_pairs(links, &verdicts);
        pairs.iter_mut().for_each(|pair| pair.verses = turned(pair.verses));
        pairs.sort_by_key(|pair| pair.verses);
        near_misses
            .iter_mut()
            .chain(&mut overruled)
            .for_each(|link| link.verses = turned(link.verses));
        Ok(Alignment { witnesses, pairs, near_misses, overruled })
    }
}
