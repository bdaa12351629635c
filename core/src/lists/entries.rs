//! The entries in the text of a word list: words, stems and phrases.

use core::ops::Range;

use super::error::{ListError, Problem};
use super::keys::{Kind, SPOKEN, key, pair};
use super::table::numbered_lines;
use crate::letters::{Marks, Window, Word};
use crate::quantity::Length;

/// Some lengths, and the key under which they are found.
pub struct Entry<'t> {
    pub kind: Kind,
    pub key: u64,
    /// A bit for each short letter; and 32 places higher, for each long one.
    pub lengths: u64,
    pub spelling: &'t str,
}

/// Visits each entry of a list. A word gives one for itself and one for each of its neighbours.
pub fn for_each_entry<'t>(
    text: &'t str,
    mut visit: impl FnMut(Entry<'t>) -> Result<(), Problem<'t>>,
) -> Result<(), ListError<'t>> {
    for (line, text) in numbered_lines(text) {
        let mut rest = text.get(..position(text, b'#')).unwrap_or(text);
        while !rest.is_empty() {
            let end = position(rest, b'\t');
            let field = rest.get(..end).unwrap_or(rest);
            Window::try_for_each(&field.into(), |window| of_window(window, field, &mut visit))
                .map_err(|problem| ListError { line, problem })?;
            rest = rest.get(end + 1..).unwrap_or_default();
        }
    }
    Ok(())
}

/// The offset of the first `sign`, or else the end.
fn position(text: &str, sign: u8) -> usize {
    text.bytes().position(|byte| byte == sign).unwrap_or(text.len())
}

fn of_window<'t>(
    window: &Window,
    field: &'t str,
    visit: &mut impl FnMut(Entry<'t>) -> Result<(), Problem<'t>>,
) -> Result<(), Problem<'t>> {
    let is_whole = window.own.start == 0 && window.is_last();
    for index in window.own_indices() {
        let word = window.word(index);
        let (lengths, span) = (lengths_of(window, word), span_of(window, word));
        if lengths == 0 {
            continue;
        }
        let spelling = field.get(span.clone()).unwrap_or(field);
        let mut add = |kind: Kind, key| visit(Entry { kind, key: kind.of(key), lengths, spelling });
        if field.as_bytes().get(span.end) == Some(&b'*') {
            add(Kind::Stem, key(window.letters_of(word), Marks::empty()))?;
            continue;
        }
        let mut is_phrase = false;
        for (kind, first) in [(Kind::AfterWord, index.wrapping_sub(1)), (Kind::BeforeWord, index)] {
            if let Some(key) = pair(window, first, SPOKEN) {
                add(kind, key)?;
                is_phrase =
                    window.word_count == 2 && lengths_of(window, window.word(1 - index % 2)) == 0;
            }
        }
        if !(is_whole && is_phrase) {
            let kind = if is_whole && window.word_count == 1 { Kind::Alone } else { Kind::InText };
            add(kind, key(window.letters_of(word), SPOKEN))?;
        }
    }
    Ok(())
}

fn lengths_of(window: &Window, word: Word) -> u64 {
    let letters = (word.start..word.end).map(|index| window.buffer.letter(index)).enumerate();
    let lengths = letters.filter_map(|(place, it)| Some((place, it.marked_length()?)));
    lengths
        .fold(0, |all, (place, it)| all | 1 << (place % 32 + 32 * usize::from(it == Length::Long)))
}

fn span_of(window: &Window, word: Word) -> Range<usize> {
    window.buffer.letter(word.start).start..window.buffer.letter(word.end.wrapping_sub(1)).end
}
