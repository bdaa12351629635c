//! First readings that wait to be printed, since song is revised by the verses that follow it.

use std::collections::VecDeque;
use std::ops::Range;

use arsis_core::lattice::Lattice;
use arsis_core::scan::Workspace;
use arsis_core::{Scansion, Style, Syllable, Vowel, Weight};

use super::{Format, Outcome, Summary};

/// What a format will ask of each of some verses. As an [`Outcome`] it is the first of them.
#[derive(Default)]
pub(super) struct Kept<'a> {
    summaries: VecDeque<Summary<'a>>,
    syllables: Queue<Syllable>,
    weights: Queue<(Range<usize>, Weight)>,
    vowels: Queue<Vowel>,
}

impl<'a> Kept<'a> {
    pub fn push(
        &mut self,
        format: Format,
        style: &Style,
        mut scansion: Scansion<'a, &mut Lattice, &mut Workspace>,
    ) {
        match format {
            Format::Brackets => self.weights.push(scansion.weights()),
            Format::Marks(_) => self.vowels.push(scansion.vowels()),
            Format::People(_) | Format::Jsonl | Format::Tei => {
                self.summaries.push_back(Summary::of(&scansion, style));
                self.syllables.push(scansion);
            }
        }
    }

    /// Goes on to the next verse.
    pub fn pop(&mut self) {
        self.summaries.pop_front();
        self.syllables.pop();
        self.weights.pop();
        self.vowels.pop();
    }
}

impl<'a> Outcome<'a> for Kept<'a> {
    fn syllables(&mut self) -> (Summary<'a>, impl Iterator<Item = Syllable>) {
        (self.summaries[0].clone(), self.syllables.first())
    }

    fn weights(&mut self) -> impl Iterator<Item = (Range<usize>, Weight)> {
        self.weights.first()
    }

    fn vowels(&mut self) -> impl Iterator<Item = Vowel> {
        self.vowels.first()
    }
}

/// A list for each verse, in one allocation.
struct Queue<T> {
    items: Vec<T>,
    lists: VecDeque<Range<usize>>,
}

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { items: Vec::new(), lists: VecDeque::new() }
    }
}

impl<T: Clone> Queue<T> {
    #[inline]
    fn push(&mut self, list: impl Iterator<Item = T>) {
        let start = self.items.len();
        self.items.extend(list);
        self.lists.push_back(start..self.items.len());
    }

    fn first(&self) -> impl Iterator<Item = T> {
        self.items[self.lists[0].clone()].iter().cloned()
    }

    fn pop(&mut self) {
        self.lists.pop_front();
    }
}
