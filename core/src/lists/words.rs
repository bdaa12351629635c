//! A user's own lengths for words.

use super::entries::for_each_entry;
use super::error::{ListError, Problem};
use super::keys::{Kind, SPOKEN, key, pair};
use super::table::HashTable;
use crate::lattice::Lattice;
use crate::letters::{Marks, Window};
use crate::mask::{Mask, Wide};
use crate::simd::Backend;

/// Words with some of their vowels' lengths, which override the model's.
///
/// A list is any text in which the words carry length marks, ASCII or Unicode; `#` starts a comment.
/// Case, grave for acute and an enclitic's second accent make no difference. A word typed with no
/// accent or breathing stands for every word with its letters.
///
/// A stem (`ὑ^βρι^ζ*`) stands for every word that begins so. Two words by themselves, of which one is
/// marked, are a phrase (`ἡ μικρὰ_`). Where running text gives a form both lengths, each holds beside
/// the neighbours that it has there.
///
/// ```
/// use arsis_core::{Model, Scanner, Scratch, WordList};
///
/// let list = "κα_λός";
/// let mut memory = vec![0; WordList::memory_for(list)];
/// let scanner = Scanner::new(Model::embedded()).with_words(Some(WordList::parse(list, &mut memory)?));
/// assert_eq!(scanner.scan("καλός", &mut Scratch::new()).pattern().to_string(), "HH");
/// # Ok::<(), arsis_core::ListError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct WordList<'a> {
    /// For each entry, a bit for each short letter; and 32 places higher, for each long one.
    #[doc(hidden)]
    pub table: &'a [u8],
}

impl<'a> WordList<'a> {
    /// How many bytes of memory a list needs.
    pub fn memory_for(text: &str) -> usize {
        let mut count = 0;
        let _ = for_each_entry(text, |_| {
            count += 1;
            Ok(())
        });
        HashTable::bytes_for(count)
    }

    /// Compiles a list into `memory`.
    ///
    /// # Errors
    /// If two lone words or stems contradict each other, nothing is marked, or there is too little memory.
    pub fn parse<'t>(text: &'t str, memory: &'a mut [u8]) -> Result<Self, ListError<'t>> {
        let (size, of_file) = (Self::memory_for(text), |problem| ListError { line: 0, problem });
        if size == HashTable::bytes_for(0) {
            return Err(of_file(Problem::NoMarks));
        }
        let mut table = HashTable(memory.get_mut(..size).ok_or(of_file(Problem::NoRoom))?);
        table.0.fill(0);
        for_each_entry(text, |entry| {
            let all = table.get(entry.key).unwrap_or(0) | entry.lengths;
            table.insert(entry.key, all);
            let is_contradiction =
                all & all >> 32 != 0 && matches!(entry.kind, Kind::Alone | Kind::Stem);
            if is_contradiction { Err(Problem::Contradiction(entry.spelling)) } else { Ok(()) }
        })?;
        Ok(Self { table: table.0 })
    }

    /// Gives the lattice the lengths of its words.
    #[inline(never)]
    pub(crate) fn bind(self, lattice: &mut Lattice, backend: Backend) {
        let (window, [mut short, mut long]) = (&lattice.window, [Wide::NONE; 2]);
        for index in window.own_indices() {
            let (word, lengths) = (window.word(index), self.lengths(window, index));
            short = short | Wide::narrow((lengths as u32).into()) << word.start.into();
            long = long | Wide::narrow((lengths >> 32).into()) << word.start.into();
        }
        if short | long != Wide::NONE {
            lattice.give_lengths(
                [short, long].map(|letters| backend.gather(letters, Wide::narrow(lattice.places))),
            );
        }
    }

    /// The lengths of the word at `index`. The most particular entry that has one for a vowel decides.
    #[cfg_attr(speed, inline(always))]
    fn lengths(self, window: &Window, index: u8) -> u64 {
        let (letters, mut lengths) = (window.letters_of(window.word(index)), 0u64);
        let mut consult = |kind: Kind, key| {
            let found = HashTable(self.table).get(kind.of(key)).unwrap_or(0);
            // A vowel that the entry has both ways is left to the next.
            lengths |= found & !(found | lengths).rotate_left(32);
        };
        for &marks in &[SPOKEN, Marks::empty()] {
            if let Some(key) = pair(window, index.wrapping_sub(1), marks) {
                consult(Kind::AfterWord, key);
            }
            if let Some(key) = pair(window, index, marks) {
                consult(Kind::BeforeWord, key);
            }
            let key = key(letters, marks);
            consult(Kind::Alone, key);
            consult(Kind::InText, key);
        }
        let mut stem = letters;
        while let [shorter @ .., _] = stem {
            consult(Kind::Stem, key(stem, Marks::empty()));
            stem = shorter;
        }
        lengths
    }
}
