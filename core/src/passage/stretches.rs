//! The rows of a verse, or those of a longer text window by window.

use core::ops::Range;

use crate::lists::Correction;
use crate::rows::Contents;
use crate::scan::{Decider, RowBuffer};
use crate::scanner::Scanner;
use crate::verse::Verse;

/// Some rows, with one on each side of those that are its own unless the text ends there.
#[derive(Clone, Debug, Default)]
pub struct Stretches {
    pub rows: RowBuffer,
    pub own: Range<usize>,
    pub is_last: bool,
}

impl Stretches {
    /// Takes the rows of a verse that has just been decided, or of its first window.
    #[cfg_attr(speed, inline(always))]
    pub fn start(&mut self, decider: &mut Decider, verse: &Verse, contents: Contents) {
        self.rows.set([]);
        self.own.start = 0;
        self.add(decider, verse, contents);
    }

    #[cfg_attr(speed, inline(always))]
    fn add(&mut self, decider: &mut Decider, verse: &Verse, contents: Contents) {
        decider.describe(contents, &mut self.rows);
        self.is_last = decider.verse.lattice.window.is_last();
        self.own.end = self.rows.all().len().saturating_sub(usize::from(!self.is_last));
        if let Some(last) = self.rows.last_mut().filter(|_| self.is_last) {
            last.end = verse.len() as u32;
        }
    }

    /// Scans the next window, and moves on to its rows. Returns whether there was one.
    #[inline(never)]
    pub fn advance(
        &mut self,
        scanner: &Scanner,
        correction: Option<&Correction>,
        decider: &mut Decider,
        verse: &Verse,
        contents: Contents,
    ) -> bool {
        if !decider.verse.move_on(verse, scanner.backend) {
            return false;
        }
        scanner.bind(&mut decider.verse.lattice, verse, correction);
        decider.resume();
        self.rows.keep_from(self.own.end.saturating_sub(1));
        self.own.start = self.own.end.min(1);
        self.add(decider, verse, contents);
        true
    }
}
