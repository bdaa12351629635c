//! A word, with the syllables that it has where it stands.

use core::ops::Range;

use crate::letters::{MAX_WORD, Marks, Sound, Window};
use crate::metre::Kind;
use crate::page::Page;
use crate::passage::{Contents, Memory, Scanned};
use crate::result::{Status, Syllable};
use crate::rows::{Facts, SyllableRow};
use crate::scanner::Scanner;

/// A Greek word of a page, as it is read there. Its spans are of the page.
///
/// Of a word that a hyphen divides, each line has its own part.
#[derive(Clone, Debug, PartialEq)]
pub struct Word<'a> {
    /// Where its letters stand, without any apostrophe.
    pub span: Range<usize>,
    /// Whether its last vowel is elided.
    pub is_elided: bool,
    /// What its verse or paragraph is read as.
    pub kind: Kind<'a>,
    /// How well that fits.
    pub status: Status,
    rows: heapless::Vec<SyllableRow, MAX_WORD>,
}

impl<'a> Word<'a> {
    /// The most syllables that one has. A longer row of letters is read as several words.
    pub const MAX_SYLLABLES: usize = MAX_WORD;

    pub(super) const fn blank(kind: Kind<'a>, status: Status) -> Self {
        Self { span: 0..0, is_elided: false, kind, status, rows: heapless::Vec::new() }
    }

    /// Its syllables, which tile it. δ’ has none, and μὴ οὐ may each have a part of the same.
    ///
    /// A weight is that of the running text: in μῆνιν ἄειδε the syllable νιν is light.
    pub fn syllables(&self) -> impl ExactSizeIterator<Item = Syllable> + Clone {
        let mut start = self.span.start;
        self.rows.iter().map(move |row| {
            let end = row.end as usize;
            row.syllable(core::mem::replace(&mut start, end)..end)
        })
    }

    /// Becomes a word of the verse that has these `rows`. It stands at `start` in the page.
    pub(super) fn fill(&mut self, letters: &Letters, rows: &[SyllableRow], start: usize) {
        let (first, end) = (letters.span.start as u32, letters.span.end as u32);
        let moved =
            |offset: u32| (start as u32).wrapping_add(offset.min(end).saturating_sub(first));
        (self.span, self.is_elided) = (start..start + letters.span.len(), letters.is_elided);
        self.rows.clear();
        for mut row in
            rows.iter().copied().filter(|it| it.nucleus_start < end && it.nucleus_end > first)
        {
            if row.nucleus_end > end {
                row.facts -= Facts::VOWEL;
            }
            [row.end, row.nucleus_start, row.nucleus_end] =
                [row.end, row.nucleus_start, row.nucleus_end].map(moved);
            let _ = self.rows.push(row);
        }
        if let Some(last) = self.rows.last_mut() {
            last.end = moved(end);
        }
    }
}

/// The letters of a word, with their span in its verse.
pub(super) struct Letters {
    pub span: Range<usize>,
    is_elided: bool,
}

impl Letters {
    /// Those of each word that is the window's own. A lacuna is no word.
    pub fn all(window: &Window) -> impl Iterator<Item = Self> {
        window.own_words().filter_map(|word| {
            let first = window.buffer.letter(word.start.max(window.own.start));
            let last = window.letter(word.end.min(window.own.end).wrapping_sub(1));
            let is_elided = last.has(Marks::CUT) && last.has(Marks::APOSTROPHE | Marks::SMOOTH);
            (first.sound != Sound::Gap).then_some(Self { span: first.start..last.end, is_elided })
        })
    }
}

impl Scanned<'_, '_> {
    /// The words of the stretch, each with its offset in its page.
    pub(super) fn words(&self) -> impl Iterator<Item = (Letters, usize)> {
        self.window.into_iter().flat_map(Letters::all).filter_map(|letters| {
            let place = self.text.place(letters.span.clone())?;
            Some((letters, place.line + place.span.start))
        })
    }
}

impl<'a> Scanner<'a> {
    /// Calls `visit` with each word of a page, in verse and in prose. Titles, speakers' names and
    /// Modern Greek are passed over.
    pub fn for_each_word(&self, page: &Page, memory: Memory, visit: &mut dyn FnMut(&Word<'a>)) {
        self.scan_passage(&page, 0..usize::MAX, Contents::Syllables, memory, &mut |scanned| {
            let mut word = Word::blank(self.choice.kind(scanned.row.kind), scanned.status());
            for (letters, start) in scanned.words() {
                word.fill(&letters, scanned.rows, start);
                visit(&word);
            }
        });
    }
}
