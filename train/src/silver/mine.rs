//! Exact constraint solving over raw verse, with no model.

use std::ops::AddAssign;

use arsis_core::lattice::{Form, Lattice};
use arsis_core::metre::Solution;
use arsis_core::style::Evidence;
use arsis_core::{Backend, Length, Metre, MetreId, Verse, Way, Ways, Weight};
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{Bracket, Bracketed};
use rayon::prelude::*;

use super::{Fact, Labelled, RawLine};

/// How many lines on each side must mostly agree with a line's metre.
const COMPANY: usize = 3;
/// How many lines on each side show which metre an ambiguous line is in.
const WITNESSES: usize = 8;
/// How many lines on each side show whether trimeters are comic.
const PASSAGE: usize = 40;

/// What every reading of an accepted line agrees on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mined {
    /// The one metre that scans it.
    pub metre: &'static Metre<'static>,
    /// Its syllables and weights.
    pub labelled: Labelled,
    /// Its vowels' lengths.
    pub marked: Marked,
    /// The whole verse, if there is only one reading. Its last syllable is heavy if it can be.
    pub bracketed: Option<Bracketed>,
}

/// What became of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One metre scans it, and its neighbours too.
    Accepted(Mined),
    /// Several metres scan it. If its passage uses only one of them, this is its reading in that
    /// one, which is good enough to train on but is not proved.
    Ambiguous(Option<Mined>),
    /// One metre scans it but not its neighbours, so it may be song that fits by chance.
    Isolated,
    /// No metre scans it.
    Unscannable,
    /// Part of it is lost or marked as corrupt.
    Lacunose,
}

/// How many lines had each outcome, and how many vowels were labelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[expect(missing_docs, reason = "named after the outcomes")]
pub struct Tally {
    pub accepted: usize,
    pub ambiguous: usize,
    pub isolated: usize,
    pub unscannable: usize,
    pub lacunose: usize,
    pub labels: usize,
}

impl AddAssign<&Outcome> for Tally {
    fn add_assign(&mut self, outcome: &Outcome) {
        match outcome {
            Outcome::Accepted(mined) => {
                self.accepted += 1;
                self.labels += mined.marked.lengths.len();
            }
            Outcome::Ambiguous(_) => self.ambiguous += 1,
            Outcome::Isolated => self.isolated += 1,
            Outcome::Unscannable => self.unscannable += 1,
            Outcome::Lacunose => self.lacunose += 1,
        }
    }
}

/// The outcome for each line. Lines are neighbours if they follow each other in one work.
pub fn mine(lines: &[RawLine]) -> Vec<Outcome> {
    lines.par_chunk_by(|a, b| a.work == b.work).flat_map_iter(mine_work).collect()
}

fn mine_work(lines: &[RawLine]) -> Vec<Outcome> {
    let mut lattice = Lattice::new();
    let mut work = Work { lines, fits: Vec::new() };
    for index in 0..lines.len() {
        lattice.read(&work.verse(index), None);
        work.fits.push(
            Evidence::of_rhythm(&lattice, Backend::detect())
                .metres()
                .iter()
                .map(MetreId::metre)
                .collect(),
        );
    }
    (0..lines.len()).map(|index| work.outcome(index, &mut lattice)).collect()
}

/// The lines of one work, and the metres that each fits.
struct Work<'a> {
    lines: &'a [RawLine],
    fits: Vec<Vec<&'static Metre<'static>>>,
}

impl<'a> Work<'a> {
    fn text(&self, index: usize) -> &'a str {
        self.lines.get(index).map_or("", |line| &line.text)
    }

    fn verse(&self, index: usize) -> Verse<'a> {
        let [before, after] = [index.wrapping_sub(1), index + 1].map(|it| self.text(it).into());
        Verse::from(self.text(index)).between(&before, &after)
    }

    /// The metres of each other line within `reach` of the one at `index`.
    fn near(&self, index: usize, reach: usize) -> impl Iterator<Item = &[&'static Metre<'static>]> {
        let near = index.saturating_sub(reach)..self.lines.len().min(index + reach + 1);
        near.filter(move |&other| other != index).map(|other| self.fits[other].as_slice())
    }

    fn outcome(&self, index: usize, lattice: &mut Lattice) -> Outcome {
        lattice.read(&self.verse(index), None);
        let solve = |metre| solve(lattice, self.text(index), metre, self.grammar(index, metre));
        match self.fits[index][..] {
            _ if lattice.has_gap() || self.text(index).contains('†') => Outcome::Lacunose,
            [] => Outcome::Unscannable,
            [metre] if !self.has_company(index, metre) => Outcome::Isolated,
            [metre] => solve(metre).map_or(Outcome::Unscannable, Outcome::Accepted),
            _ => Outcome::Ambiguous(self.metre_of_passage(index).and_then(solve)),
        }
    }

    fn has_company(&self, index: usize, metre: &Metre) -> bool {
        let agrees = |fits: &&[&Metre]| fits.iter().any(|other| kin(other) == kin(metre));
        let neighbours = self.near(index, COMPANY).count();
        self.near(index, COMPANY).filter(agrees).count() * 2
            >= neighbours + usize::from(neighbours > COMPANY)
    }

    /// Of the metres that a line fits, the only one that its unambiguous neighbours use.
    fn metre_of_passage(&self, index: usize) -> Option<&'static Metre<'static>> {
        let witnesses = |metre: &Metre| {
            let is_witness = |fits: &&[&Metre]| matches!(fits, [only] if kin(only) == kin(metre));
            self.near(index, WITNESSES).filter(is_witness).count()
        };
        let mut used = self.fits[index].iter().filter(|metre| witnesses(metre) > 1);
        let only = used.next().filter(|_| used.next().is_none())?;
        (witnesses(only) >= WITNESSES / 2 && self.has_company(index, only)).then_some(only)
    }

    /// In comedy a line that could be tragic may not be, so it gets the wider grammar.
    fn grammar(&self, index: usize, metre: &'static Metre<'static>) -> &'static Metre<'static> {
        let count = |id| {
            self.near(index, PASSAGE)
                .filter(|fits| fits.iter().any(|it| it.id() == Some(id)))
                .count()
        };
        let is_comedy = metre.id() == Some(MetreId::Trimeter)
            && count(MetreId::ComicTrimeter) * 8 > count(MetreId::Trimeter);
        if is_comedy { MetreId::ComicTrimeter.metre() } else { metre }
    }
}

/// One stands for metres that stand together in a passage.
fn kin(metre: &Metre) -> Option<MetreId> {
    Some(match metre.id()? {
        MetreId::Pentameter => MetreId::Hexameter,
        MetreId::ComicTrimeter => MetreId::Trimeter,
        MetreId::Paroemiac => MetreId::AnapaesticDimeter,
        id => id,
    })
}

fn solve(
    lattice: &Lattice,
    text: &str,
    metre: &'static Metre<'static>,
    grammar: &Metre,
) -> Option<Mined> {
    let solution = Solution::new(lattice, grammar);
    // The text's own length marks can rule out what its letters allow.
    if !solution.fits() {
        return None;
    }
    let (mut facts, mut lengths) = (Vec::new(), Vec::new());
    let mut syllables = Some(Vec::<Bracket>::new());
    for ref arc in lattice.arcs().filter(|arc| !solution.ways(arc).is_empty()) {
        let (span, is_last) = (lattice.span(arc), lattice.ends_verse(arc));
        if !solution.is_certain(arc) {
            syllables = None;
            continue;
        }
        let weight = solution.ways(arc).weight().filter(|_| !is_last);
        facts.push(Fact {
            span: span.clone(),
            ways: weight.map_or(Ways::ALL, Ways::of_weight),
            is_syllable: true,
        });
        let length = solution.ways(arc).length();
        let is_unmarked = lattice.letter(arc).marked_length().is_none();
        if let Some(length) =
            length.filter(|_| arc.basis.is_some() && arc.form != Form::Gap && is_unmarked)
        {
            lengths.push((span.end, length));
        }
        syllables = syllables.zip(weight.or(is_last.then_some(Weight::Heavy))).map(
            |(mut syllables, weight)| {
                let end = lattice
                    .syllable_end(arc, Way::new(length.unwrap_or(Length::Short), weight))
                    .filter(|_| !is_last)
                    .unwrap_or(text.len());
                let start = syllables.last().map_or(0, |last| last.span.end);
                syllables.push(Bracket { span: start..end, weight, is_lengthened: false });
                syllables
            },
        );
    }
    // Anapaests may end in two light syllables.
    if let Some(syllables) = &mut syllables
        && !grammar.accepts(syllables.iter().map(|syllable| syllable.weight))
        && let Some(last) = syllables.last_mut()
    {
        last.weight = Weight::Light;
    }
    Some(Mined {
        metre,
        labelled: Labelled { text: text.into(), facts },
        marked: Marked { text: text.into(), lengths },
        bracketed: syllables.map(|syllables| Bracketed { text: text.into(), syllables }),
    })
}
