//! Line numbers.

use super::excerpt::{Characters, Excerpt, words};
use super::signs::{OPENING, is_greek, is_small};

/// An excerpt keeps no more of a long line's end.
const LONGEST_CITATION: usize = 24;

/// Whether a word is a line's number: `5`, `625a`, `1.20`, `[15]`, `10.`
fn is_number(word: &[char]) -> bool {
    let (_, number) = word.split_start(|it| OPENING.contains(&it));
    let digits = match number.split_end(|it| matches!(it, '.' | ':' | ')' | ']')).0 {
        [digits @ .., 'a'..='z'] => digits,
        digits => digits,
    };
    digits.begins(|it| it.is_ascii_digit())
        && !digits.has(|it| !matches!(it, '0'..='9' | '.' | '-'))
}

/// Whether a word is the letter of one of Homer's books, perhaps with its line: `Α`, `α.`, `α.1`.
fn is_book(word: &[char]) -> bool {
    let [letter, rest @ ..] = word.split_start(|it| OPENING.contains(&it)).1 else { return false };
    let (_, line) = rest.split_start(|it| it == '.');
    matches!(letter, 'Α'..='Ω' | 'α'..='ω') && (line.is_empty() || is_number(line))
}

/// Whether a text could cite a passage: it has a digit, and no word of a Greek sentence.
fn is_citation(text: &[char]) -> bool {
    let is_spoken =
        |word: &[char]| word.begins(|it| is_greek(it) && is_small(it)) && !is_book(word);
    text.has(|it| it.is_ascii_digit()) && !words(text).any(is_spoken)
}

/// The reference by a book's letter that begins a text: `Α 1`, `α.1`, `Il. Α 1`.
fn leading_citation(text: &[char]) -> Option<&[char]> {
    let mut rest = text;
    let mut has_book = false;
    for _ in 0..4 {
        let (word, after) = rest.trim_start().split_start(|it| !it.is_whitespace());
        (has_book, rest) = (has_book || is_book(word), after);
        if word.has(|it| it.is_ascii_digit()) {
            let citation = text.get(..text.len() - rest.len())?;
            let is_last = is_book(word) || is_number(word);
            return (has_book && is_last && is_citation(citation)).then_some(citation);
        } else if !is_book(word) && !word.ends(|it| it == '.') {
            return None;
        }
    }
    None
}

/// The reference that ends a text: `Α 1`, `α.1`, or any in parentheses, such as `(Il. Α 1)`.
fn trailing_citation(text: &[char]) -> Option<&[char]> {
    let word = |text| <[char]>::split_end(text, |it| !it.is_whitespace());
    let start = if text.split_end(|it| it == '.').0.ends(|it| it == ')') {
        text.iter().rposition(|&it| it == '(')?
    } else {
        let (before, last) = word(text);
        let (earlier, book) = word(before.trim_end());
        let is_line = is_number(last) && book.len() == 1 && is_book(book);
        if is_line { earlier.len() } else { is_book(last).then_some(before.len())? }
    };
    text.get(start..).filter(|citation| citation.len() <= LONGEST_CITATION && is_citation(citation))
}

/// The line without a reference at either end, and that reference.
fn without_citation(text: &[char]) -> Option<(&[char], &[char])> {
    let (rest, citation) = match leading_citation(text) {
        Some(citation) => (text.get(citation.len()..)?, citation),
        None => text.split_at_checked(text.len() - trailing_citation(text)?.len())?,
    };
    (rest.is_empty() || rest.has(is_greek)).then_some((rest.trim(), citation))
}

/// The line without a number at either end, and that number.
pub fn without_number(line: &Excerpt) -> (&[char], Option<&[char]>) {
    // Where Arabic numerals can be words of the text, only a wide space sets one apart.
    let has_greek = line.text().has(is_greek);
    let is_apart = |space: &[char]| {
        has_greek || space.len() > usize::from(!line.is_beta) || space.has(|it| it != ' ')
    };
    let is_part = |it: char| match has_greek {
        true => it.is_ascii_graphic() && !matches!(it, '"' | '\'' | '*' | '<' | ';' | ','),
        false => !it.is_whitespace(),
    };
    let (mut text, mut number) = (line.text().trim(), None);
    if has_greek && let Some((rest, citation)) = without_citation(text) {
        return (rest, Some(citation));
    }
    if !text.iter().take(2).chain(text.iter().rev().take(2)).any(char::is_ascii_digit) {
        return (line.text(), None);
    }

    let (first, _) = text.split_start(is_part).0.split_end(|it| OPENING.contains(&it));
    let (space, rest) =
        text.get(first.len()..).unwrap_or_default().split_start(char::is_whitespace);
    if is_number(first) && (rest.is_empty() || is_apart(space)) {
        (text, number) = (rest, Some(first));
    }
    // A stop between the verse and its number is the verse's.
    let (_, last) = text
        .split_end(is_part)
        .1
        .split_start(|it| matches!(it, '.' | ':' | '-' | '!' | '?' | ')' | ']' | '>'));
    let (before, space) =
        text.get(..text.len() - last.len()).unwrap_or_default().split_end(char::is_whitespace);
    if is_number(last) && is_apart(space) {
        (text, number) = (before, number.or(Some(last)));
    }
    (if number.is_some() { text } else { line.text() }, number)
}
