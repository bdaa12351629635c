//! What is told of each syllable of a reading.

use core::ops::Range;

use super::Detail;
use super::decide::{Guide, Workspace};
use super::trellis::Step;
use crate::lattice::{Arc, Lattice};
use crate::model::Head;
use crate::prosody::{Basis, Coda, Family, Length, Licences, Way, Weight};
use crate::{Cost, Odds};

/// One syllable of a scansion.
#[derive(Clone, Debug, PartialEq)]
pub struct Syllable {
    /// Where it stands. Syllables run across word ends and tile the verse.
    pub span: Range<usize>,
    /// Where its vowel or vowels stand.
    pub nucleus: Range<usize>,
    /// Its weight. The last syllable of a verse has its natural weight.
    pub weight: Weight,
    /// Its place in the metre, if the verse fits one.
    pub position: Option<Position>,
    /// The licences that it takes.
    pub licences: Licences,
    /// Its vowel, if that is an ambiguous α, ι or υ and [`Detail::Lengths`] was asked for.
    pub vowel: Option<Vowel>,
}

/// A place in a metre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The element, counted from 0. A hexameter and a trimeter each have twelve.
    pub element: u8,
    /// 0 or 1, if the syllable is one of two that share the element.
    pub half: Option<u8>,
}

/// An α, ι or υ whose letters do not show its length.
#[derive(Clone, Debug, PartialEq)]
pub struct Vowel {
    /// Where the letter and its diacritics stand.
    pub span: Range<usize>,
    /// Its likelier length.
    pub length: Length,
    /// What that rests on. Only [`Detail::Certainty`] tells [`Basis::Metre`] from [`Basis::Model`].
    pub basis: Basis,
    /// The probability of that length, with [`Detail::Certainty`].
    pub probability: Option<f32>,
    /// False for a vowel before a cluster, where no metre can show a length, if the dictionaries
    /// record none for its like; and for a numeral, or a letter at a lacuna's edge. Its length is then only a guess.
    pub has_evidence: bool,
    /// Whether the text already has a length mark on it.
    pub is_marked: bool,
}

/// The odds above which the length of a hidden vowel counts as on record.
const ATTESTED: Odds = Odds::nats(0.0);
const SURELY_LONG: Odds = Odds::nats(1.5);

pub(super) struct Describer<'a> {
    pub lattice: &'a Lattice,
    pub work: &'a Workspace,
    pub guide: Guide<'a>,
    pub detail: Detail,
}

impl Describer<'_> {
    #[inline(always)]
    pub fn syllable(&self, step: Step, next: Option<Step>, span: Range<usize>) -> Syllable {
        let (arc, weight) = (self.lattice.arc(step.arc()), step.weight());
        let (family, length) = (self.guide.family(), self.length(arc, weight));
        let licences = self.lattice.licences(arc, Way::new(length, weight));
        Syllable {
            span,
            nucleus: self.lattice.span(arc),
            weight,
            position: self.position(step, next),
            licences: if family == Family::Prose { Licences::default() } else { licences },
            vowel: self.vowel(arc, length),
        }
    }

    /// Where the syllable ends, unless it is the verse's last.
    #[inline(always)]
    pub fn end(&self, step: Step) -> Option<usize> {
        let (arc, weight) = (self.lattice.arc(step.arc()), step.weight());
        if self.lattice.ends_verse(arc) {
            return None;
        }
        let (window, family) = (&self.lattice.window, self.guide.family());
        let end = self.lattice.syllable_end(arc, weight, family, || self.length(arc, weight));
        // The next vowel may be out of sight, behind a window's worth of consonants.
        end.or_else(|| window.verse_end.is_none().then(|| window.offset_before(window.own.end)))
    }

    #[inline(always)]
    pub fn vowel_of(&self, step: Step) -> Option<Vowel> {
        let arc = self.lattice.arc(step.arc());
        arc.basis.and_then(|_| self.vowel(arc, self.length(arc, step.weight())))
    }

    #[inline]
    fn length(&self, arc: &Arc, weight: Weight) -> Length {
        match (arc.basis, arc.length) {
            (None, Some(length)) => length,
            _ => {
                let [short, long] = self.work.prices.lengths(arc, self.guide.family(), weight);
                if long < short { Length::Long } else { Length::Short }
            }
        }
    }

    #[inline(always)]
    fn position(&self, step: Step, next: Option<Step>) -> Option<Position> {
        let Guide::Metre(..) = self.guide else { return None };
        let is_first_half = next.is_some_and(|next| next.state() == step.state() + 1);
        let half = if step.state() % 2 == 1 { Some(1) } else { is_first_half.then_some(0) };
        Some(Position { element: step.state() / 2, half })
    }

    #[inline(always)]
    fn vowel(&self, arc: &Arc, length: Length) -> Option<Vowel> {
        let basis = arc.basis.filter(|_| self.detail != Detail::Weights)?;
        let voiced = self.lattice.arc(arc.voiced);
        let letter = self.lattice.letter(voiced);
        let is_known = arc.known_length() == Some(length);
        let is_certain = self.detail == Detail::Certainty;
        let basis = match is_known {
            true => basis,
            false if is_certain && self.work.proved[arc.voiced] == Some(length) => Basis::Metre,
            false => Basis::Model,
        };
        Some(Vowel {
            span: letter.span(),
            length,
            basis,
            probability: is_certain.then(|| self.probability(voiced, length)),
            has_evidence: !self.lattice.is_fragment(voiced)
                && (is_known || !arc.is_hidden() || self.is_on_record(arc, length)),
            is_marked: letter.has(crate::letters::Marks::MACRON | crate::letters::Marks::BREVE),
        })
    }

    /// Whether the length of a hidden vowel has the dictionaries behind it. Few such vowels are long,
    /// and no metre corrects a mistake, so a macron needs more than even odds.
    fn is_on_record(&self, arc: &Arc, length: Length) -> bool {
        let odds = |head| self.work.prices.odds(arc, head);
        odds(Head::Attested) > ATTESTED
            && (length == Length::Short || odds(Head::Long) > SURELY_LONG)
    }

    /// The probability of a length, over all readings in which the vowel is a syllable of its own.
    fn probability(&self, arc: &Arc, length: Length) -> f32 {
        let [light, heavy] = self.work.posteriors[arc.voiced];
        let lengths = |weight| self.work.prices.lengths(arc, self.guide.family(), weight);
        let ([short_light, long_light], [short_heavy, long_heavy]) =
            (lengths(Weight::Light), lengths(Weight::Heavy));
        let share = |part: Cost, other: Cost| {
            if part == Cost::NEVER { part } else { part - part.or(other) }
        };
        let is_unweighed = arc.to == self.lattice.end
            || arc.coda == Coda::Closed
            || light.min(heavy) > Cost::nats(20.0);
        let (short, long) = if is_unweighed {
            (short_light.or(short_heavy), long_light.or(long_heavy))
        } else {
            (
                (light + share(short_light, long_light)).or(heavy + share(short_heavy, long_heavy)),
                (light + share(long_light, short_light)).or(heavy + share(long_heavy, short_heavy)),
            )
        };
        let (chosen, other) = if length == Length::Long { (long, short) } else { (short, long) };
        let odds = chosen.0.abs_diff(other.0);
        let likelier = 1.0 / (1.0 + Cost(odds).probability());
        if chosen <= other { likelier } else { 1.0 - likelier }
    }
}
