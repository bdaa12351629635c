//! One candidate syllable, read out of the masks where it is wanted by itself.

use core::ops::Range;

use super::arcs::{ArcId, Arcs};
use super::vowels::Lattice;
use crate::letters::{Letter, Marks};
use crate::licence::{Chance, Family, Licence, Licences};
use crate::mask::{Mask, below, bits, count, next};
use crate::prosody::{Coda, Diaereses};
use crate::quantity::{Basis, Length, Way, Ways};

/// How a candidate syllable is made of the written vowels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// One vowel or diphthong, as written.
    Plain,
    /// Two as one, where that is a habit: ε before a vowel (πόλεως), or a small word (μὴ οὐ).
    Synizesis,
    /// Any other two as one: ὄγδοον in two syllables.
    RareSynizesis,
    /// ι or υ as a consonant, with the vowel after it.
    Consonantal,
    /// A word's last vowel dropped, with the vowel after it.
    Elision,
    /// The first half of what could be a diphthong.
    Divided,
    /// The second half.
    Remainder,
    /// A lacuna, which is any number of syllables.
    Gap,
    /// The first half of a diphthong whose diaeresis may have been left out: ἀναίξας.
    Undotted,
}

impl Form {
    /// The chance of this form, against the plain reading of the same letters.
    #[cfg_attr(speed, inline(always))]
    pub const fn chance(self, family: Family) -> Chance {
        match (self, family) {
            (Self::Plain | Self::Remainder | Self::Gap, _) => Chance::ALWAYS,
            (Self::Divided, _) => Chance::Learned,
            (_, Family::Prose) => Chance::NEVER,
            (Self::Synizesis | Self::Undotted, _) => Chance::Learned,
            (Self::Consonantal, _) => Chance::seldom(7.0),
            (Self::RareSynizesis | Self::Elision, _) => Chance::seldom(8.0),
        }
    }

    /// Whether the form needs no rare licence.
    #[cfg_attr(speed, inline(always))]
    pub const fn is_usual(self) -> bool {
        !matches!(self, Self::RareSynizesis | Self::Consonantal | Self::Elision)
    }

    const fn licence(self) -> Option<Licence> {
        match self {
            Self::Synizesis | Self::RareSynizesis => Some(Licence::Synizesis),
            Self::Consonantal => Some(Licence::Consonantal),
            Self::Elision => Some(Licence::Elision),
            Self::Divided | Self::Undotted => Some(Licence::Diaeresis),
            Self::Plain | Self::Remainder | Self::Gap => None,
        }
    }
}

/// A candidate syllable.
#[derive(Clone, Copy, Debug)]
pub struct Arc {
    pub(crate) id: ArcId,
    /// The nodes that it leaves and reaches.
    pub(crate) from: u8,
    pub(crate) to: u8,
    /// The arc whose vowel is sounded: this one, unless its first vowel is dropped.
    pub(crate) voiced: ArcId,
    /// The ways that the caller's marks and constraints leave.
    pub(crate) allowed: Ways,
    /// How the syllable is made.
    pub form: Form,
    /// What follows its vowel.
    pub coda: Coda,
    /// The vowel's length, if spelling or accent shows it.
    pub length: Option<Length>,
    /// `None` if the letters themselves show the length. Otherwise the vowel is ambiguous, and this
    /// is what decides it before the metre is heard.
    pub basis: Option<Basis>,
}

impl Arc {
    /// The vowel's length, if it is known before the metre and the model are heard.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn known_length(&self) -> Option<Length> {
        if self.basis == Some(Basis::User) { self.allowed.length() } else { self.length }
    }
}

impl Lattice {
    /// The candidate syllables, in the order of their ends.
    pub fn arcs(&self) -> impl Iterator<Item = Arc> + Clone {
        bits(self.vowels()).flat_map(|last| self.ending_with(last)).map(|id| self.arc(id))
    }

    /// The arcs whose last vowel is `last`: a diphthong made whole, a single vowel, and a join.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn ending_with(&self, last: u8) -> impl Iterator<Item = ArcId> + Clone + use<> {
        let is_second_half = self.halves.second().has(last);
        let joined = last.wrapping_sub(1 + u8::from(is_second_half));
        let has_join = self.joins.all.has(joined) && !self.halves.0.has(last);
        let ids = [ArcId::bridge(last.wrapping_sub(1)), ArcId::single(last), ArcId::bridge(joined)];
        ids.into_iter().take(2 + usize::from(has_join)).skip(usize::from(!is_second_half))
    }

    /// The one of the arcs of `path` whose last vowel is `last`.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn arc_in(&self, path: Arcs, last: u8) -> ArcId {
        let is_joined_whole =
            self.halves.second().has(last) & !path.bridges.has(last.wrapping_sub(1));
        let bridge = ArcId::bridge(last.wrapping_sub(1 + u8::from(is_joined_whole)));
        if path.singles.has(last) { ArcId::single(last) } else { bridge }
    }

    /// The nodes that an arc leaves and reaches.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn nodes(&self, id: ArcId) -> [u8; 2] {
        let (vowel, bridges) = (id.vowel(), u64::all_if(id.is_bridge()));
        let [before, after] =
            [self.halves.second(), next(self.halves.0)].map(|it| (it & bridges).has(vowel));
        [vowel - u8::from(before), vowel + 1 + u8::from(id.is_bridge()) + u8::from(after)]
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn arc(&self, id: ArcId) -> Arc {
        let (vowel, is_bridge) = (id.vowel(), id.is_bridge());
        let is = |mask: u64| mask.has(vowel);
        let [from, to] = self.nodes(id);
        let last = to - 1;
        let form = match is_bridge {
            false if !is(self.halves.0 | self.halves.second() | self.gaps) => Form::Plain,
            false if is(self.undotted) => Form::Undotted,
            false if is(self.halves.0) => Form::Divided,
            false if is(self.gaps) => Form::Gap,
            false => Form::Remainder,
            true if is(self.halves.0) => Form::Plain,
            true if is(self.joins.synizesis) => Form::Synizesis,
            true if is(self.joins.consonantal) => Form::Consonantal,
            true if is(self.joins.elision) => Form::Elision,
            true => Form::RareSynizesis,
        };
        let voiced = match form {
            Form::Consonantal | Form::Elision if last == vowel + 1 => ArcId::single(last),
            Form::Consonantal | Form::Elision => ArcId::bridge(vowel + 1),
            _ => id,
        };
        let is_single = |mask: u64| !voiced.is_bridge() & mask.has(last);
        let [is_short, is_long] =
            [is_single(self.known[0]), voiced.is_bridge() | is_single(self.known[1])];
        let is_glide = is_bridge & self.glides.has(last);
        let is_allowed = |way: Way| !self.barred[way.index()].has(id);
        Arc {
            id,
            from,
            to,
            voiced,
            allowed: if self.is_bound { Ways::that(is_allowed) } else { Ways::ALL },
            form,
            coda: if is_glide { Coda::InnerGlide } else { self.coda_after(last) },
            length: (is_short | is_long).then_some(Length::long_if(is_long)),
            basis: is_single(self.ambiguous).then(|| self.basis_of(last)),
        }
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn coda_after(&self, vowel: u8) -> Coda {
        Coda::numbered(self.codas.at(vowel))
    }

    /// What decides the length of an ambiguous vowel before the metre is heard.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn basis_of(&self, vowel: u8) -> Basis {
        match () {
            () if self.given.has(vowel) => Basis::User,
            () if self.crasis.has(vowel) => Basis::Spelling,
            () if (self.known[0] | self.known[1]).has(vowel) => Basis::Accent,
            () => Basis::Model,
        }
    }

    /// The indices of the first and the last letter of the vowels between two nodes.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn letters_between(&self, from: u8, to: u8) -> [u8; 2] {
        let first = self.last_letters[from].wrapping_sub(self.diphthongs.has(from).into());
        [first, self.last_letters[to.wrapping_sub(1)]]
    }

    /// The offset after a vowel, if there are so many.
    pub(crate) fn end_of_vowel(&self, vowel: u8) -> Option<usize> {
        (vowel < self.end).then(|| self.window.buffer.end(self.last_letters[vowel]) as usize)
    }

    /// Where the vowel letters of `arc` stand in the source.
    #[inline]
    pub fn span(&self, arc: &Arc) -> Range<usize> {
        let [first, last] = self.letters_between(arc.from, arc.to);
        self.window.buffer.letter(first).start..self.window.buffer.letter(last).end
    }

    /// The first vowel letter of `arc`.
    #[inline]
    pub fn letter(&self, arc: &Arc) -> Letter {
        self.window.letter(self.letters_between(arc.from, arc.to)[0])
    }

    /// The bit of the [`Diaereses`] that stands for the diphthong that `arc` begins.
    pub fn diaeresis_bit(&self, arc: &Arc) -> usize {
        Diaereses::bit(&self.window, self.window.word_start, self.last_letters[arc.from])
    }

    /// Whether `arc` is a diphthong that might be divided, and not for want of a diaeresis.
    pub fn is_doubtful(&self, arc: &Arc) -> bool {
        arc.id.is_bridge() && (self.halves.0 & !self.undotted).has(arc.id.vowel())
    }

    /// Whether the network has a say in the weight of `arc`.
    pub fn is_fork(&self, arc: &Arc) -> bool {
        self.forks().has(arc.voiced)
    }

    /// Whether `arc` is the last syllable of the verse, whose weight the metre does not show.
    #[cfg_attr(speed, inline(always))]
    pub fn ends_verse(&self, arc: &Arc) -> bool {
        arc.to == self.end && self.window.is_last()
    }

    /// The vowels that stand before a cluster inside their word, where no metre can show a length.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn hidden(&self) -> u64 {
        self.codas.among(Coda::HIDING) & !self.accents.word_last
    }

    /// Whether the vowel of `arc` is one of those whose length a cluster hides.
    pub fn is_hidden(&self, arc: &Arc) -> bool {
        self.hidden().has(arc.to - 1)
    }

    /// How many syllables of its word follow a vowel, and the shape of that word's accent.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn place_in_word(&self, vowel: u8) -> (u8, u8) {
        let later = (self.accents.word_last >> (vowel % 64)).trailing_zeros() as u8;
        let syllables = count(!self.halves.0 >> (vowel % 64) >> 1 & below(later));
        (syllables, self.accents.shapes.at(vowel.wrapping_add(later)) as u8)
    }

    /// The licences that `arc` takes when it is spoken in this way.
    pub(crate) fn licences(&self, arc: &Arc, way: Way) -> Licences {
        let is_elided = || self.window.letter(self.last_letters[arc.to - 1]).has(Marks::CUT);
        // Vowels that meet after an elision (ἄλγε’ ἔθηκε) are no hiatus.
        let of_coda = arc.coda.licence(way).filter(|&it| it != Licence::Hiatus || !is_elided());
        let is_irregular = arc.known_length().is_some_and(|length| length != way.length);
        Licences::default()
            .with(of_coda)
            .with(arc.form.licence())
            .with(is_irregular.then_some(Licence::IrregularLength))
    }
}
