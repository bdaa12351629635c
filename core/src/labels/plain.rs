//! A quick look that spares most lines any other.

use super::signs;
use crate::table::IS_SMALL_MACHINE;
use crate::text::Text;
use crate::verse::Verse;

/// Whether a line surely has no label and is no title.
#[cfg_attr(speed, inline(always))]
pub fn is_plain(line: &Verse) -> bool {
    match line.only_run() {
        _ if IS_SMALL_MACHINE => false,
        // The compiler is told of the commonest case.
        Some(Text::Utf8(text)) => is_plain_run(Text::Utf8(text)),
        run => run.is_some_and(is_plain_run),
    }
}

#[cfg_attr(speed, inline(always))]
fn is_plain_run(text: Text) -> bool {
    let (unit, last) = (|offset: usize| text.unit(offset).unwrap_or(0), text.len().wrapping_sub(1));
    let is_digit = |offset| matches!(unit(offset), 0x30..=0x39);
    let has_number = (0..5).fold(false, |has, at| has | is_digit(at))
        | (0..3).fold(false, |has, back| has | is_digit(last.wrapping_sub(back)));
    let has_space = (unit(0) <= 0x20)
        | (unit(last) <= 0x20)
        | (unit(last) == 0xA0) & (unit(last.wrapping_sub(1)) != 0xBC);
    !(has_number | has_space)
        && match text {
            Text::Beta(_) => !matches!(unit(0) as u8, b'{' | b'@'),
            _ => (is_small(text, 0) || runs_on(text)) && !has_inner_name(text) && !is_mixed(text),
        }
}

/// Whether there is Greek, and yet the first or the last letter is not.
#[cfg_attr(speed, inline(always))]
fn is_mixed(text: Text) -> bool {
    let letter = |at: usize| text.char_at(at).map(|(it, _)| it).filter(|&it| signs::is_letter(it));
    let ends = [(0..text.len()).find_map(letter), (0..text.len()).rev().find_map(letter)];
    let is_ascii = || matches!(text, Text::Utf8(text) if text.is_ascii());
    !ends.into_iter().flatten().all(signs::is_in_greek_block)
        && !is_ascii()
        && text.chars_from(0).any(|(it, _)| signs::is_greek(it))
}

#[cfg_attr(speed, inline(always))]
fn is_small(text: Text, offset: usize) -> bool {
    text.char_at(offset).is_some_and(|(letter, _)| signs::is_small(letter))
}

/// Whether the first word ends as a word of a sentence does, and a later one has no capital.
#[inline(never)]
fn runs_on(text: Text) -> bool {
    let mut spaces = (0..text.len()).filter(|&at| matches!(text.unit(at), Some(0x09 | 0x20)));
    let Some(end) = spaces.next() else { return false };
    let last = (0..end).rev().find_map(|at| Some((at, text.char_at(at)?.0)));
    last.is_some_and(|(at, it)| is_small(text, at) || matches!(it, ',' | '’' | '᾽' | 'ʼ' | '\''))
        && text.unit(end) == Some(0x20)
        && text.unit(end + 1) > Some(0x20)
        && [end].into_iter().chain(spaces).any(|space| is_small(text, space + 1))
}

/// Whether a word that does not begin with a small letter has a stop, and more follows.
#[cfg_attr(speed, inline(always))]
fn has_inner_name(text: Text) -> bool {
    let (mut stop, end) = (0, text.len().saturating_sub(2));
    loop {
        stop = text.find(stop + 1..end, *b".");
        if stop >= end {
            return false;
        }
        let space = (0..stop).rev().take(64).find(|&at| matches!(text.unit(at), Some(0x09 | 0x20)));
        if space.is_some_and(|space| !is_small(text, space + 1)) {
            return true;
        }
    }
}
