//! A scansion as numbers on a tape: about one for a weight, and three for a vowel.
//!
//! Each `put` has a `take` that undoes it. Offsets are told as distances from an earlier
//! one, and 0 stands for "none" or "no more".

use core::ops::Range;

use arsis_core::analysis::is_song;
use arsis_core::metre::REPERTOIRE;
use arsis_core::{
    Alternative, Basis, Choice, Dialect, Kind, Length, Licences, Metre, Position, Scansion, Status,
    Style, Syllable, Vowel, Weight,
};

use crate::tape::{Reader, Writer};

/// How much of each scansion is sent back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Contents {
    /// What [`Record::take_weight`] reads.
    Weights,
    /// What [`Record::take_vowel`] reads.
    Vowels,
    /// The kind, status, dialect, confidence and alternative, and then the syllables.
    Everything,
}

const BASES: [Basis; 5] = [Basis::Spelling, Basis::Accent, Basis::Metre, Basis::User, Basis::Model];
/// A verse that does not scan has the numbers after these, one for each syllable.
const STATUSES: [Status; 6] = {
    use Status::*;
    [Scans, RareLicence, Lacunose, Incomplete, OutsideMetre, NotGreek]
};

/// Writes or reads the record of one verse.
#[derive(Clone, Debug)]
pub struct Record<'a, T> {
    tape: T,
    /// The metres that the verse may be in.
    metres: &'a [Metre<'a>],
    /// Where the last syllable and the last vowel ended.
    syllable_end: usize,
    vowel_end: usize,
}

impl<'a, T> Record<'a, T> {
    /// The record on `tape`, of a verse scanned with this `choice`.
    #[inline(always)]
    pub fn new(tape: T, choice: Choice<'a>) -> Self {
        let metres = if let Choice::Among(metres) = choice { metres } else { &REPERTOIRE };
        Self { tape, metres, syllable_end: 0, vowel_end: 0 }
    }
}

impl Record<'_, Writer> {
    #[inline(always)]
    pub(crate) fn put(mut self, contents: Contents, style: &Style, scansion: &mut Scansion) {
        self.put_number(is_song(scansion.kind(), style).into());
        match contents {
            Contents::Weights => {
                scansion.weights().for_each(|(span, weight)| self.put_weight(&span, weight));
            }
            Contents::Vowels => scansion.vowels().for_each(|vowel| self.put_vowel(&vowel)),
            Contents::Everything => {
                self.put_kind(Some(scansion.kind()));
                self.put_status(scansion.status());
                self.put_number(style.dialect() as usize);
                self.put_probability(scansion.confidence());
                self.put_alternative(scansion.alternative());
                scansion.for_each(|syllable| self.put_syllable(&syllable));
            }
        }
        self.put_number(0);
    }

    #[inline(always)]
    fn put_number(&mut self, number: usize) {
        self.tape.number(number as u32);
    }

    #[inline(always)]
    fn put_span(&mut self, from: usize, span: &Range<usize>) {
        self.put_number(span.start.wrapping_sub(from));
        self.put_number(span.len());
    }

    #[inline(always)]
    fn put_probability(&mut self, probability: Option<f32>) {
        self.tape.number(probability.map_or(0, |probability| 1 + probability.to_bits()));
    }

    #[inline(always)]
    fn put_kind(&mut self, kind: Option<Kind>) {
        let place =
            |metre| self.metres.iter().take_while(|&other| !core::ptr::eq(other, metre)).count();
        self.put_number(match kind {
            None => 0,
            Some(Kind::Prose) => 1,
            Some(Kind::Lyric) => 2,
            Some(Kind::Metre(metre)) => 3 + place(metre),
        });
    }

    #[inline(always)]
    fn put_status(&mut self, status: Status) {
        self.put_number(match status {
            Status::DoesNotScan { syllable } => STATUSES.len() + syllable,
            _ => STATUSES.iter().position(|&other| other == status).expect("it is listed"),
        });
    }

    #[inline(always)]
    fn put_alternative(&mut self, alternative: Option<Alternative>) {
        self.put_kind(alternative.as_ref().map(|alternative| alternative.kind));
        if let Some(Alternative { probability, pattern, .. }) = alternative {
            self.tape.number(probability.to_bits());
            self.put_number(pattern.len());
            pattern.iter().for_each(|&weight| self.put_number(weight as usize));
        }
    }

    #[inline(always)]
    fn put_weight(&mut self, span: &Range<usize>, weight: Weight) {
        self.put_number(1 + (span.len() << 1 | weight as usize));
    }

    #[inline(always)]
    fn put_syllable(&mut self, syllable: &Syllable) {
        self.put_weight(&syllable.span, syllable.weight);
        self.put_span(syllable.span.start, &syllable.nucleus);
        self.put_number(syllable.position.map_or(0, |Position { element, half }| {
            1 + 3 * usize::from(element) + half.map_or(2, usize::from)
        }));
        self.put_number(syllable.licences.bits().into());
        match &syllable.vowel {
            Some(vowel) => self.put_vowel(vowel),
            None => self.put_number(0),
        }
    }

    #[inline(always)]
    fn put_vowel(&mut self, vowel: &Vowel) {
        let basis = BASES.iter().position(|&basis| basis == vowel.basis).expect("it is listed");
        let flags = [
            vowel.length == Length::Long,
            vowel.has_evidence,
            vowel.is_marked,
            vowel.probability.is_some(),
        ];
        self.put_number(
            flags.into_iter().fold(1 + basis, |bits, flag| bits << 1 | usize::from(flag)),
        );
        self.put_span(self.vowel_end, &vowel.span);
        self.vowel_end = vowel.span.end;
        if vowel.probability.is_some() {
            self.put_probability(vowel.probability);
        }
    }
}

impl<'a> Record<'a, Reader<'_>> {
    #[inline(always)]
    fn take_number(&mut self) -> usize {
        self.tape.number() as usize
    }

    #[inline(always)]
    fn take_span(&mut self, from: usize) -> Range<usize> {
        let start = (from as u32).wrapping_add(self.tape.number()) as usize;
        start..start + self.take_number()
    }

    /// Whether the verse is song in a passage of song. Every record begins with this.
    #[inline]
    pub fn take_is_song(&mut self) -> bool {
        self.take_number() != 0
    }

    /// A probability, if there is one.
    #[inline]
    pub fn take_probability(&mut self) -> Option<f32> {
        self.tape.number().checked_sub(1).map(f32::from_bits)
    }

    /// What a verse is read as, if the record has a reading here.
    pub fn take_kind(&mut self) -> Option<Kind<'a>> {
        match self.take_number() {
            0 => None,
            1 => Some(Kind::Prose),
            2 => Some(Kind::Lyric),
            number => Some(Kind::Metre(&self.metres[number - 3])),
        }
    }

    /// How well it fits.
    pub fn take_status(&mut self) -> Status {
        let number = self.take_number();
        let broken = || Status::DoesNotScan { syllable: number - STATUSES.len() };
        STATUSES.get(number).copied().unwrap_or_else(broken)
    }

    /// Its passage's dialect.
    pub fn take_dialect(&mut self) -> Dialect {
        Dialect::ALL[self.take_number()]
    }

    /// The next best reading, if there is one.
    pub fn take_alternative(&mut self) -> Option<Alternative<'a>> {
        Some(Alternative {
            kind: self.take_kind()?,
            probability: f32::from_bits(self.tape.number()),
            pattern: (0..self.take_number()).map(|_| weight(self.take_number())).collect(),
        })
    }

    /// The next syllable's span and weight.
    #[inline(always)]
    pub fn take_weight(&mut self) -> Option<(Range<usize>, Weight)> {
        let number = self.take_number().checked_sub(1)?;
        let start = self.syllable_end;
        self.syllable_end += number >> 1;
        Some((start..self.syllable_end, weight(number)))
    }

    /// The next syllable.
    #[inline]
    pub fn take_syllable(&mut self) -> Option<Syllable> {
        let (span, weight) = self.take_weight()?;
        Some(Syllable {
            nucleus: self.take_span(span.start),
            position: self.take_number().checked_sub(1).map(|number| Position {
                element: (number / 3) as u8,
                half: Some((number % 3) as u8).filter(|&half| half < 2),
            }),
            licences: Licences::from_bits(self.take_number() as u16),
            vowel: self.take_vowel(),
            span,
            weight,
        })
    }

    /// The next ambiguous vowel.
    #[inline(always)]
    pub fn take_vowel(&mut self) -> Option<Vowel> {
        let number = self.take_number();
        let basis = BASES[(number >> 4).checked_sub(1)?];
        let [is_long, has_evidence, is_marked, is_weighed] =
            [8, 4, 2, 1].map(|bit| number & bit != 0);
        let span = self.take_span(self.vowel_end);
        self.vowel_end = span.end;
        Some(Vowel {
            span,
            length: if is_long { Length::Long } else { Length::Short },
            basis,
            probability: if is_weighed { self.take_probability() } else { None },
            has_evidence,
            is_marked,
        })
    }
}

#[inline(always)]
fn weight(number: usize) -> Weight {
    if number & 1 == Weight::Heavy as usize { Weight::Heavy } else { Weight::Light }
}
