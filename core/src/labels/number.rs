//! Line numbers.

use super::excerpt::{Characters, Excerpt};
use super::signs::{OPENING, is_greek};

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
