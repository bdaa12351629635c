//! Exact constraint solving over raw verse, with no model.

use std::ops::AddAssign;

use arsis_core::lattice::{Form, Lattice};
use arsis_core::metre::Solution;
use arsis_core::prosody::Ways;
use arsis_core::{Evidence, Length, Metre, Verse, Weight};
use arsis_corpus::linked;
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{Bracket, Bracketed};
use rayon::prelude::*;

use super::{Fact, Labelled, RawLine, metre_of};

/// How many lines on each side must mostly agree with a line's metre.
const COMPANY: usize = 3;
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
    /// Several metres scan it.
    Ambiguous,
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
            Outcome::Ambiguous => self.ambiguous += 1,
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
    let text = |index: usize| lines.get(index).map_or("", |line| line.text.as_str());
    let verse = |index: usize| linked(text(index.wrapping_sub(1)), text(index), text(index + 1));
    let mut lattice = Lattice::new();
    let mut fit = |verse: Verse| {
        lattice.read(&verse);
        (!lattice.has_gap()).then(|| Evidence::of_rhythm(&lattice).metres().collect::<Vec<_>>())
    };
    let fits: Vec<Option<Vec<&Metre>>> = (0..lines.len()).map(|index| fit(verse(index))).collect();
    let count_near = |index: usize, reach: usize, test: &dyn Fn(&Metre) -> bool| {
        let near = (index.saturating_sub(reach)..lines.len().min(index + reach + 1))
            .filter(|&other| other != index);
        let passing =
            near.clone().filter(|&other| fits[other].iter().flatten().any(|metre| test(metre)));
        (passing.count(), near.count())
    };
    let outcome = |index: usize| match fits[index].as_deref() {
        _ if text(index).contains('†') => Outcome::Lacunose,
        None => Outcome::Lacunose,
        Some([]) => Outcome::Unscannable,
        Some(&[metre]) => {
            let (agreeing, neighbours) =
                count_near(index, COMPANY, &|other| kin(other) == kin(metre));
            if agreeing * 2 < neighbours + usize::from(neighbours > COMPANY) {
                return Outcome::Isolated;
            }
            // In comedy a line that could be tragic may not be, so it gets the wider grammar.
            let trimeters =
                |name: &str| count_near(index, PASSAGE, &|other| other.name() == name).0;
            let is_comedy = metre.name() == "trimeter"
                && trimeters("comic-trimeter") * 8 > trimeters("trimeter");
            lattice.read(&verse(index));
            solve(
                &lattice,
                text(index),
                metre,
                metre_of(metre.name()).filter(|_| is_comedy).unwrap_or(metre),
            )
        }
        Some(_) => Outcome::Ambiguous,
    };
    (0..lines.len()).map(outcome).collect()
}

/// One name for metres that stand together in a passage.
fn kin<'a>(metre: &Metre<'a>) -> &'a str {
    match metre.name() {
        "pentameter" => "hexameter",
        "comic-trimeter" => "trimeter",
        "paroemiac" => "anapaestic-dimeter",
        name => name,
    }
}

fn solve(
    lattice: &Lattice,
    text: &str,
    metre: &'static Metre<'static>,
    grammar: &Metre,
) -> Outcome {
    let solution = Solution::new(lattice, grammar);
    // The text's own length marks can rule out what its letters allow.
    if !solution.fits() {
        return Outcome::Unscannable;
    }
    let (mut facts, mut lengths) = (Vec::new(), Vec::new());
    let mut syllables = Some(Vec::<Bracket>::new());
    for arc in lattice.arcs().iter().filter(|arc| !solution.ways(arc).is_empty()) {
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
                    .syllable_end(arc, weight, grammar.family(), || length.unwrap_or(Length::Short))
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
    Outcome::Accepted(Mined {
        metre,
        labelled: Labelled { text: text.into(), facts },
        marked: Marked { text: text.into(), lengths },
        bracketed: syllables.map(|syllables| Bracketed { text: text.into(), syllables }),
    })
}
