//! Every defensible syllabification of a verse at once.
//!
//! Nodes stand between the written vowels, and each [`Arc`] is a syllable that could lead from one
//! to a later one. Every arc into a node is listed before any arc out of it, so one pass in order
//! is a forward pass and one in reverse a backward pass.

mod arc;
mod binding;
mod build;

use core::hint::select_unpredictable as select;
use core::ops::Range;

pub use arc::{Arc, Form};

use self::build::Profile;
use crate::Verse;
use crate::letters::{Letter, MAX_WORD, MAX_WORDS, Marks, Sound, Window};
use crate::prosody::{
    Cluster, Coda, Diaereses, Family, Length, Licence, Licences, Nuclei, Way, Weight, boundary,
};
use crate::table::{Table, padded};

/// The most written vowels scanned at once. A longer text has no metre, and is read in windows.
pub const MAX_VOWELS: usize = 40;
/// The sizes of tables by node and by arc. A power of two is the cheapest to index.
pub(crate) const MAX_NODES: usize = padded(MAX_VOWELS + 1);
pub(crate) const MAX_ARCS: usize = padded(2 * MAX_VOWELS + 1);
const _: () = assert!(MAX_WORD <= MAX_VOWELS, "a window must hold any word");

/// The candidate syllables of a verse, or of one window of a longer text.
#[derive(Clone, Debug)]
pub struct Lattice {
    pub(crate) window: Window,
    nuclei: Nuclei,
    profiles: Table<Profile, { MAX_WORDS.next_power_of_two() }>,
    arcs: Table<Arc, MAX_ARCS>,
    arc_count: u8,
    /// The last node.
    pub(crate) end: u8,
    has_gap: bool,
    is_first: bool,
}

impl Default for Lattice {
    fn default() -> Self {
        Self::new()
    }
}

impl Lattice {
    /// An empty lattice.
    pub const fn new() -> Self {
        Self {
            window: Window::new(),
            nuclei: Nuclei::new(),
            profiles: Table::filled(Profile::NONE),
            arcs: Table::filled(Arc::BLANK),
            arc_count: 0,
            end: 0,
            has_gap: false,
            is_first: true,
        }
    }

    /// Reads a verse, or the first window of a longer text.
    pub fn read(&mut self, verse: &Verse) {
        self.read_doubting(verse, None);
    }

    /// The same, but offers to divide the diphthongs that may hide a diaeresis. Only a verse needs
    /// that, so later windows do not.
    pub fn read_doubting(&mut self, verse: &Verse, diaereses: Option<Diaereses>) {
        self.window.start(verse);
        self.is_first = true;
        self.build(verse, diaereses);
    }

    /// Reads the next window of the same verse. Returns whether there was one.
    pub fn advance(&mut self, verse: &Verse) -> bool {
        let moved = self.window.advance(verse);
        if moved {
            self.is_first = false;
            self.build(verse, None);
        }
        moved
    }

    /// Calls `visit` with each window of `verse` in turn.
    pub fn for_each_window(
        &mut self,
        verse: &Verse,
        diaereses: Option<Diaereses>,
        mut visit: impl FnMut(&Self),
    ) {
        self.read_doubting(verse, diaereses);
        visit(self);
        while self.advance(verse) {
            visit(self);
        }
    }

    /// The candidate syllables.
    #[inline(always)]
    pub fn arcs(&self) -> &[Arc] {
        self.arcs.first(self.arc_count)
    }

    /// Where the vowel letters of `arc` stand in the source.
    #[inline]
    pub fn span(&self, arc: &Arc) -> Range<usize> {
        self.window.letters[arc.first].start..self.window.letters[arc.last].end
    }

    /// Where the syllable of `arc` ends, if another follows. Its vowel's `length` is asked for only
    /// where it matters.
    #[inline(always)]
    pub fn syllable_end(
        &self,
        arc: &Arc,
        weight: Weight,
        family: Family,
        length: impl FnOnce() -> Length,
    ) -> Option<usize> {
        let keeps_stop_liquid =
            arc.coda == Coda::StopLiquid && family != Family::Prose && length() == Length::Long;
        let cluster =
            select(keeps_stop_liquid | (weight == Weight::Light), Cluster::Whole, Cluster::Split);
        boundary(&self.window, arc.last, cluster).map(|letter| self.window.offset_before(letter))
    }

    /// The first vowel letter of `arc`.
    #[inline]
    pub fn letter(&self, arc: &Arc) -> &Letter {
        &self.window.letters[arc.first]
    }

    /// The bit of the [`Diaereses`] that stands for the diphthong that `arc` begins.
    pub fn diaeresis_bit(&self, arc: &Arc) -> usize {
        Diaereses::bit(&self.window, arc.first, arc.word)
    }

    /// Whether the lattice holds the whole verse.
    pub fn is_whole(&self) -> bool {
        self.is_first && self.window.is_last()
    }

    /// Whether there is a lacuna.
    #[inline(always)]
    pub fn has_gap(&self) -> bool {
        self.has_gap
    }

    /// Whether there is a Greek vowel, and no more letters of other scripts than Greek ones.
    pub fn is_greek(&self) -> bool {
        let has_vowel = self.arcs().iter().any(|arc| arc.form != Form::Gap);
        has_vowel && self.window.foreign <= self.window.own.len()
    }

    /// How many syllables the plain reading has.
    #[inline]
    pub(crate) fn syllables(&self) -> u16 {
        self.arcs().iter().map(|arc| u16::from(arc.form == Form::Plain)).sum()
    }

    #[inline(always)]
    pub(crate) fn arc(&self, index: u8) -> &Arc {
        &self.arcs[index]
    }

    /// The arcs with their indices.
    #[inline(always)]
    pub(crate) fn numbered_arcs(&self) -> impl DoubleEndedIterator<Item = (u8, &Arc)> {
        self.arcs().iter().enumerate().map(|(index, arc)| (index as u8, arc))
    }

    /// Whether `arc` is the last syllable of the verse, whose weight the metre does not show.
    #[inline(always)]
    pub fn ends_verse(&self, arc: &Arc) -> bool {
        arc.to == self.end && self.window.is_last()
    }

    /// Whether a word ends with the syllable of `arc`.
    #[inline(always)]
    pub fn ends_word(&self, arc: &Arc) -> bool {
        self.arc(arc.voiced).from_end == 0
    }

    /// Whether the letter of `arc` may be no vowel by itself: a numeral (ιαʹ), or half a diphthong
    /// that a lacuna cuts (μ[…]ι).
    #[inline(always)]
    pub(crate) fn is_fragment(&self, arc: &Arc) -> bool {
        let letter = self.letter(arc);
        (self.has_gap || letter.has(Marks::APOSTROPHE)) && {
            let is_alone = letter.starts_word() && !letter.has(Marks::BREATHING);
            let is_numeral = is_alone || (letter.sound == Sound::Alpha && arc.accent & 0b11 == 0);
            let follows_gap = self.window.letters[arc.first.wrapping_sub(1)].sound == Sound::Gap;
            let meets_gap = letter.has(Marks::CUT) && arc.coda == Coda::Gap;
            (letter.has(Marks::APOSTROPHE) && is_numeral) || (is_alone && follows_gap) || meets_gap
        }
    }

    /// The licences that `arc` takes when it is spoken in this way.
    #[inline(always)]
    pub(crate) fn licences(&self, arc: &Arc, way: Way) -> Licences {
        // Vowels that meet after an elision (ἄλγε’ ἔθηκε) are no hiatus.
        let of_coda = match arc.coda.licence(way) {
            Some(Licence::Hiatus) if self.window.letters[arc.last].has(Marks::CUT) => None,
            licence => licence,
        };
        let irregular = arc.known_length().is_some_and(|length| length != way.length);
        Licences::default()
            .with(of_coda)
            .with(arc.form.licence())
            .with(irregular.then_some(Licence::IrregularLength))
    }
}
