//! The result of scanning a verse.

use core::borrow::BorrowMut;
use core::ops::Range;

use super::decide::{Decider, Decision, Workspace};
use super::syllable::{Describer, Syllable, Vowel};
use super::trellis::{Path, Step};
use super::{Detail, Scanner};
use crate::lattice::{Form, Lattice};
use crate::style::{Evidence, Style};
use crate::{Metre, Verse, Weight};

/// What a verse is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind<'a> {
    /// Prose.
    Prose,
    /// Song, in no metre of the repertoire.
    Lyric,
    /// This metre. If the status says that the verse does not fit, it is the metre expected.
    Metre(&'a Metre<'a>),
}

impl<'a> Kind<'a> {
    /// `prose`, `lyric` or the metre's name.
    pub const fn name(self) -> &'a str {
        match self {
            Self::Prose => "prose",
            Self::Lyric => "lyric",
            Self::Metre(metre) => metre.name(),
        }
    }
}

/// How well a verse fits what it is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// It fits.
    Scans,
    /// It fits, but only by a licence that is rare in its metre.
    RareLicence,
    /// Part of it is lost.
    Lacunose,
    /// It is only the beginning or the end of a verse, and has its natural weights.
    Incomplete,
    /// It is a cry outside the metre, such as φεῦ φεῦ, and has its natural weights.
    OutsideMetre,
    /// It does not fit, and has its natural weights.
    DoesNotScan {
        /// The index of the first syllable that no reading gets past.
        syllable: usize,
    },
    /// It has no Greek vowel, or is mostly in another script.
    NotGreek,
}

impl Status {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Scans => "scans",
            Self::RareLicence => "rare-licence",
            Self::Lacunose => "lacunose",
            Self::Incomplete => "incomplete",
            Self::OutsideMetre => "outside-metre",
            Self::DoesNotScan { .. } => "does-not-scan",
            Self::NotGreek => "not-greek",
        }
    }
}

/// The next best reading of a verse.
#[derive(Clone, Debug)]
pub struct Alternative<'a> {
    /// What it reads the verse as.
    pub kind: Kind<'a>,
    /// Its probability.
    pub probability: f32,
    /// The weights of its syllables.
    pub pattern: heapless::Vec<Weight, { crate::lattice::MAX_VOWELS }>,
}

/// A scanned verse, which is also an iterator over its [`Syllable`]s.
///
/// A text too long to be a verse is scanned window by window as the iterator advances.
#[derive(Debug)]
pub struct Scansion<'a, L = &'a mut Lattice, W = &'a mut Workspace> {
    scanner: Scanner<'a>,
    verse: Verse<'a>,
    lattice: L,
    workspace: W,
    style: Style,
    decision: Decision<'a>,
    /// The next step of the reading, and where its syllable begins.
    next: u8,
    start: usize,
}

impl<'a, L: BorrowMut<Lattice>, W: BorrowMut<Workspace>> Scansion<'a, L, W> {
    #[inline]
    pub(super) fn new(
        scanner: Scanner<'a>,
        verse: Verse<'a>,
        lattice: L,
        evidence: &Evidence,
        style: &Style,
        mut workspace: W,
    ) -> Self {
        let mut decider = Decider {
            scanner: &scanner,
            lattice: lattice.borrow(),
            style,
            work: workspace.borrow_mut(),
        };
        let decision = decider.start(evidence);
        Self { scanner, verse, lattice, workspace, style: *style, decision, next: 0, start: 0 }
    }

    /// In its place and its memory, the scansion of a line with no Greek.
    #[cold]
    pub fn passed_over(self) -> Self {
        let (Self { scanner, mut lattice, workspace, style, .. }, verse) = (self, Verse::from(""));
        let evidence = scanner.read(&verse, lattice.borrow_mut());
        Self::new(scanner, verse, lattice, &evidence, &style, workspace)
    }

    /// What the verse is read as.
    pub const fn kind(&self) -> Kind<'a> {
        self.decision.kind
    }

    /// How well it fits.
    pub const fn status(&self) -> Status {
        self.decision.status
    }

    /// The probability that every syllable but the last is divided and weighed rightly. It needs
    /// [`Detail::Certainty`], and a text short enough to be a verse.
    pub fn confidence(&self) -> Option<f32> {
        self.is_weighed().then(|| self.decision.confidence.probability())
    }

    /// The next best reading, if there is one that is not far-fetched. It needs the same as
    /// [`Scansion::confidence`].
    pub fn alternative(&self) -> Option<Alternative<'a>> {
        let (kind, cost) = self.decision.second.filter(|_| self.is_weighed())?;
        let mut pattern = heapless::Vec::new();
        // A reading has no more syllables than the lattice has vowels.
        self.pattern_of(&self.workspace.borrow().second)
            .for_each(|weight| _ = pattern.push(weight));
        Some(Alternative { kind, probability: cost.probability(), pattern })
    }

    /// For each syllable, the probabilities that it is a light syllable and that it is a heavy one.
    /// What they lack of 1 is the chance that its vowels are divided otherwise. There are none
    /// without a [`Scansion::confidence`].
    pub fn chances(&self) -> impl Iterator<Item = [f32; 2]> {
        let (lattice, work) = (self.lattice.borrow(), self.workspace.borrow());
        let steps = work.best.steps().filter(|_| self.is_weighed());
        steps
            .filter(|step| lattice.arc(step.arc()).form != Form::Gap)
            .map(|step| work.posteriors[step.arc()].map(crate::Cost::probability))
    }

    /// The weights of all the syllables, which it does not use up. A text too long to be a verse
    /// has none.
    #[inline]
    pub fn pattern(&self) -> Option<impl Iterator<Item = Weight>> {
        self.lattice.borrow().is_whole().then(|| self.pattern_of(&self.workspace.borrow().best))
    }

    /// The span and weight of each remaining syllable, at less cost than the whole of it.
    #[inline(always)]
    pub fn weights(&mut self) -> impl Iterator<Item = (Range<usize>, Weight)> {
        Weights(self)
    }

    /// The remaining ambiguous vowels, at less cost than their syllables. It uses those up.
    #[inline(always)]
    pub fn vowels(&mut self) -> impl Iterator<Item = Vowel> {
        core::iter::from_fn(
            #[inline(always)]
            || loop {
                let step = self.next_step()?;
                if let Some(vowel) = self.describer().vowel_of(step) {
                    return Some(vowel);
                }
            },
        )
    }

    #[inline(always)]
    fn next_step(&mut self) -> Option<Step> {
        loop {
            let (lattice, work) = (self.lattice.borrow(), self.workspace.borrow());
            let Some(step) = work.best.step(self.next) else {
                if lattice.window.is_last() || !self.next_window() {
                    return None;
                }
                continue;
            };
            self.next += 1;
            if lattice.arc(step.arc()).form != Form::Gap {
                return Some(step);
            }
        }
    }

    /// The span of the syllable just stepped over, which begins where the last one ended.
    #[inline(always)]
    fn span_of(&mut self, step: Step) -> Range<usize> {
        let end = self.describer().end(step).unwrap_or_else(|| self.verse.len());
        core::mem::replace(&mut self.start, end)..end
    }

    /// Gives the last syllable any lacunae and consonants after it, even windows of them. It may
    /// move on to a later window.
    #[inline(always)]
    fn with_remainder(&mut self, span: Range<usize>) -> Range<usize> {
        let lattice = self.lattice.borrow();
        let is_plain = lattice.window.is_last() && !lattice.has_gap();
        if is_plain || self.has_more() { span } else { span.start..self.verse.len() }
    }

    #[inline(never)]
    fn has_more(&mut self) -> bool {
        self.next_step().map(|_| self.next -= 1).is_some()
    }

    #[inline(always)]
    fn describer(&self) -> Describer<'_> {
        Describer {
            lattice: self.lattice.borrow(),
            work: self.workspace.borrow(),
            guide: self.decision.guide,
            detail: self.scanner.detail,
        }
    }

    #[inline(always)]
    fn pattern_of(&self, path: &Path) -> impl Iterator<Item = Weight> {
        let lattice = self.lattice.borrow();
        path.steps()
            .filter(|step| lattice.arc(step.arc()).form != Form::Gap)
            .map(|step| step.weight())
    }

    fn is_weighed(&self) -> bool {
        self.scanner.detail == Detail::Certainty
            && self.lattice.borrow().is_whole()
            && self.lattice.borrow().is_greek()
    }

    #[cold]
    fn next_window(&mut self) -> bool {
        if !self.lattice.borrow_mut().advance(&self.verse) {
            return false;
        }
        let mut decider = Decider {
            scanner: &self.scanner,
            lattice: self.lattice.borrow(),
            style: &self.style,
            work: self.workspace.borrow_mut(),
        };
        decider.resume(self.decision.guide);
        self.next = 0;
        true
    }
}

/// Unlike a closure's, its steps are inlined into the loop that takes them.
struct Weights<'s, 'a, L, W>(&'s mut Scansion<'a, L, W>);

impl<L: BorrowMut<Lattice>, W: BorrowMut<Workspace>> Iterator for Weights<'_, '_, L, W> {
    type Item = (Range<usize>, Weight);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let step = self.0.next_step()?;
        let span = self.0.span_of(step);
        Some((self.0.with_remainder(span), step.weight()))
    }
}

impl<L: BorrowMut<Lattice>, W: BorrowMut<Workspace>> Iterator for Scansion<'_, L, W> {
    type Item = Syllable;

    #[inline]
    fn next(&mut self) -> Option<Syllable> {
        let step = self.next_step()?;
        let span = self.span_of(step);
        let next = self.workspace.borrow().best.step(self.next);
        let syllable = self.describer().syllable(step, next, span);
        Some(Syllable { span: self.with_remainder(syllable.span), ..syllable })
    }
}
