//! A user's own lengths for words.

use super::error::{ListError, Problem};
use super::table::{HashTable, numbered_lines};
use crate::lattice::Lattice;
use crate::letters::{Marks, Packed, Sound, Window};
use crate::mask::{Mask, Wide};
use crate::quantity::Length;
use crate::simd::Backend;

/// Words with some of their vowels' lengths, which override the model's.
///
/// A list is any text in which the words carry length marks, ASCII or Unicode; `#` starts a comment.
/// Case, grave for acute and an enclitic's second accent make no difference. A word typed with no
/// accent or breathing stands for every word with its letters.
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
    /// For each word, a bit for each short letter; and 32 places higher, for each long one.
    #[doc(hidden)]
    pub table: &'a [u8],
}

/// The letters of a word, with those of the `kept` marks that tell it from others.
#[cfg_attr(speed, inline(always))]
pub fn distinctive(
    letters: impl Iterator<Item = (Sound, Marks)>,
    mut kept: Marks,
) -> impl Iterator<Item = (Sound, Marks)> {
    letters.map(move |(sound, marks)| {
        let marks = if sound.is_vowel() { marks & kept } else { Marks::empty() };
        if marks.intersects(Marks::ACCENT) {
            kept -= Marks::ACCENT;
        }
        (sound, marks)
    })
}

#[cfg_attr(speed, inline(always))]
fn key(letters: &[Packed], kept: Marks) -> u64 {
    let letters = letters.iter().map(|letter| (letter.sound(), Marks::from_bits_retain(letter.0)));
    distinctive(letters, kept)
        .fold(0, |key, (sound, marks)| HashTable::extend_key(key, sound, marks))
}

const SPOKEN: Marks = Marks::ACCENT.union(Marks::BREATHING);

/// Visits the key, the lengths and the spelling of each word that has a mark.
fn for_each_entry<'t>(
    text: &'t str,
    mut visit: impl FnMut(u64, u64, &'t str) -> Result<(), Problem<'t>>,
) -> Result<(), ListError<'t>> {
    numbered_lines(text).try_for_each(|(line, text)| {
        let text = text
            .bytes()
            .position(|byte| byte == b'#')
            .and_then(|end| text.get(..end))
            .unwrap_or(text);
        let of_window = |window: &Window| {
            window.own_words().try_for_each(|word| {
                let mut letters = (word.start..word.end).map(|index| window.buffer.letter(index));
                let lengths = letters
                    .clone()
                    .enumerate()
                    .filter_map(|(place, it)| Some((place, it.marked_length()?)));
                let lengths = lengths.fold(0, |all, (place, it)| {
                    all | 1 << (place % 32 + 32 * usize::from(it == Length::Long))
                });
                let span = window.buffer.letter(word.start).start
                    ..letters.next_back().map_or(0, |it| it.end);
                match lengths {
                    0 => Ok(()),
                    _ => visit(
                        key(window.letters_of(word), SPOKEN),
                        lengths,
                        text.get(span).unwrap_or(text),
                    ),
                }
            })
        };
        Window::try_for_each(&text.into(), of_window).map_err(|problem| ListError { line, problem })
    })
}

impl<'a> WordList<'a> {
    /// How many bytes of memory a list needs.
    pub fn memory_for(text: &str) -> usize {
        let mut count = 0;
        let _ = for_each_entry(text, |_, _, _| {
            count += 1;
            Ok(())
        });
        HashTable::bytes_for(count)
    }

    /// Compiles a list into `memory`.
    ///
    /// # Errors
    /// If it gives one vowel two lengths or marks nothing, or there is too little memory.
    pub fn parse<'t>(text: &'t str, memory: &'a mut [u8]) -> Result<Self, ListError<'t>> {
        let (size, of_file) = (Self::memory_for(text), |problem| ListError { line: 0, problem });
        if size == HashTable::bytes_for(0) {
            return Err(of_file(Problem::NoMarks));
        }
        let mut table = HashTable(memory.get_mut(..size).ok_or(of_file(Problem::NoRoom))?);
        table.0.fill(0);
        for_each_entry(text, |key, lengths, spelling| {
            let all = table.get(key).unwrap_or(0) | lengths;
            table.insert(key, all);
            if all & all >> 32 == 0 { Ok(()) } else { Err(Problem::Contradiction(spelling)) }
        })?;
        Ok(Self { table: table.0 })
    }

    /// Gives the lattice the lengths of its words.
    #[inline(never)]
    pub(crate) fn bind(self, lattice: &mut Lattice, backend: Backend) {
        let (window, table, [mut short, mut long]) =
            (&lattice.window, HashTable(self.table), [Wide::NONE; 2]);
        for word in window.own_words() {
            let of = |marks| table.get(key(window.letters_of(word), marks));
            let lengths = of(SPOKEN).or_else(|| of(Marks::empty())).unwrap_or(0);
            short = short | Wide::narrow((lengths as u32).into()) << word.start.into();
            long = long | Wide::narrow((lengths >> 32).into()) << word.start.into();
        }
        if short | long != Wide::NONE {
            lattice.give_lengths(
                [short, long].map(|letters| backend.gather(letters, Wide::narrow(lattice.places))),
            );
        }
    }
}
