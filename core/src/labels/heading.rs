//! Titles, and names on a line of their own.

use super::excerpt::{Characters, Excerpt, words};
use super::number::without_number;
use super::signs::{is_capital, is_diacritic, is_greek, is_letter_or_digit, is_small};
use super::speaker::{is_abbreviated, name_in};
use crate::lines::{FilledLine, Lines, Opening};

/// The most words of a title, and the most titles in a row.
const TITLE_WORDS: usize = 8;
const TITLES: usize = 4;

/// Whether a text is a few words, each of which begins with a capital or a digit.
fn is_titled(text: &[char]) -> bool {
    let has_capital = |word: &[char]| {
        let first = word.iter().find(|&&it| is_letter_or_digit(it));
        first.is_none_or(|&first| !is_small(first))
    };
    text.has(is_capital)
        && words(text).enumerate().all(|(at, word)| at < TITLE_WORDS && has_capital(word))
}

#[inline(never)]
fn holds(line: &FilledLine, is_true: impl Fn(&Excerpt) -> bool) -> bool {
    is_true(Excerpt::new().read(&line.line.verse))
}

/// Whether no sentence runs on into a line.
pub fn is_fresh<'a>(lines: &dyn Lines<'a>, line: &FilledLine<'a>) -> bool {
    line.preceding(lines).is_none_or(|before| {
        holds(&before, |before| {
            let (text, _) = without_number(before)
                .0
                .trim_end()
                .split_end(|it| matches!(it, '"' | '”' | '»' | ']' | ')' | '>'));
            let is_stop = |it| {
                matches!(it, '.' | ';' | '\u{37E}' | '?' | '!' | ':' | '·' | '\u{387}' | '—' | '–')
            };
            text.is_empty() || text.ends(is_stop) || is_titled(text)
        })
    })
}

/// Whether the `text` of a line is a heading. `scans` tells whether some text is a verse.
pub fn is_heading<'a>(
    text: &[char],
    lines: &dyn Lines<'a>,
    line: &FilledLine<'a>,
    scans: &mut impl FnMut(&[char]) -> bool,
) -> bool {
    let text = text.trim();
    let Some(next) = is_titled(text).then(|| line.following(lines)).flatten() else { return false };
    let (before, is_one_word) = (line.preceding(lines), !text.contains(&' '));
    let follows_title = before.is_some_and(|before| holds(&before, |it| is_titled(it.text())));
    let has_no_pause = text.ends(|it| {
        is_letter_or_digit(it) || is_diacritic(it) || matches!(it, ':' | 'ʹ' | '´' | '΄')
    }) || is_abbreviated(name_in(text));
    // Several names in the run of the text are a call: Ἄπολλον Ἄπολλον.
    let is_set_apart = before.is_none() || is_one_word || follows_title;
    // A list of names and an inscription have capitals too, so ordinary text must follow.
    let is_ordinary = |it: &Excerpt| {
        !is_titled(it.text()) && words(it.text()).nth(1).is_some() && it.text().has(is_small)
    };
    let mut later = core::iter::successors(Some(next), |it| it.following(lines)).take(TITLES);
    let is_likely = (text.is_in_capitals()
        || has_no_pause && is_set_apart && is_fresh(lines, line))
        && later.any(|it| holds(&it, is_ordinary));
    match line.line.opens {
        _ if !is_likely => false,
        _ if text.has(is_greek) || holds(&next, |it| it.text().has(is_greek)) => !scans(text),
        // In other languages no metre tells a short verse from a heading, so the layout must.
        Opening::Poem => true,
        Opening::Stanza => text.is_in_capitals() || next.line.opens != Opening::Nothing,
        Opening::Nothing => {
            text.is_in_capitals() && is_one_word
                || follows_title && before.is_some_and(|it| it.line.opens == Opening::Poem)
        }
    }
}
