//! What a printed line has besides its verse: numbers and speakers' names.

use unicode_normalization::UnicodeNormalization;

use super::divide::fits_a_metre;
use crate::strings::is_greek_letter;

const OPENING: [char; 5] = ['(', '[', '{', '<', '⟨'];
const CLOSING: [char; 5] = [')', ']', '}', '>', '⟩'];
/// No name is longer, in bytes.
const LONGEST_NAME: usize = 64;

/// Whether a line plainly has no label and is no title, as most lines of Greek show in a few bytes.
#[inline]
pub(super) fn is_bare(line: &str) -> bool {
    let is_small = |text: &str| match text.chars().next() {
        Some('a'..='z' | '\u{3AC}'..='\u{3CE}' | '\u{1F70}'..='\u{1F7D}' | 'ῥ') => true,
        Some(sign @ 'ἀ'..='ᾧ') => u32::from(sign) & 8 == 0,
        _ => false,
    };
    let bytes = line.as_bytes();
    // A capitalised word that runs on into a small one is no name.
    let runs_on = || {
        let end = bytes.iter().position(u8::is_ascii).unwrap_or(bytes.len());
        let (mut word, rest) = (line[..end].chars(), line[end..].strip_prefix(' '));
        word.next();
        is_small(word.as_str())
            && !word.as_str().ends_with(['·', '⟩'])
            && rest.is_some_and(is_small)
    };
    let is_inside = |stop: usize| stop + 2 < bytes.len();
    (is_small(line) || runs_on())
        && !bytes.iter().take(2).chain(bytes.iter().rev().take(2)).any(u8::is_ascii_digit)
        && !line.ends_with(char::is_whitespace)
        && !memchr::memchr(b'.', bytes).is_some_and(is_inside)
}

/// Whether a word is a line's number: `5`, `625a`, `1.20`, `[15]`, `10.`
pub(super) fn is_number(word: &str) -> bool {
    let number = word.trim_start_matches(OPENING).trim_end_matches(['.', ':', ')', ']']);
    let digits = number.strip_suffix(|sign: char| sign.is_ascii_lowercase()).unwrap_or(number);
    digits.starts_with(|sign: char| sign.is_ascii_digit())
        && digits.bytes().all(|byte| byte.is_ascii_digit() || b".-".contains(&byte))
}

/// The line without a number at either end, and that number.
#[inline]
pub(super) fn without_number(line: &str, is_beta: bool) -> Option<(&str, &str)> {
    let bytes = line.trim().as_bytes();
    let head = bytes.iter().take(2);
    if !head.chain(bytes.iter().rev().take(2)).any(u8::is_ascii_digit) {
        return None;
    }
    // Where Arabic numerals can be words of the text, only a wide space sets one apart.
    let is_greek = line.contains(is_greek_letter);
    let is_apart =
        |space: &str| is_greek || space.len() > usize::from(!is_beta) || space.contains('\t');
    let is_word = |sign: char| sign.is_ascii_graphic() && !"\"'*<;,".contains(sign);
    let is_part = |sign: char| if is_greek { is_word(sign) } else { !sign.is_whitespace() };
    let (mut text, mut number) = (line.trim(), None);

    let after = text.trim_start_matches(is_part);
    let first = text[..text.len() - after.len()].trim_end_matches(OPENING);
    let (after, rest) = (&text[first.len()..], text[first.len()..].trim_start());
    if is_number(first) && (rest.is_empty() || is_apart(&after[..after.len() - rest.len()])) {
        (text, number) = (rest, Some(first));
    }
    let last = &text[text.trim_end_matches(is_part).len()..];
    // A stop between the verse and its number is the verse's.
    let last = last.trim_start_matches(['.', ':', '-', '!', '?', ')', ']', '>']);
    let before = &text[..text.len() - last.len()];
    if is_number(last) && is_apart(&before[before.trim_end().len()..]) {
        (text, number) = (before.trim_end(), number.or(Some(last)));
    }
    number.map(|number| (text, number))
}

/// Whether a text has letters, and only capitals.
pub(super) fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(char::is_lowercase)
}

fn has_accent(text: &str) -> bool {
    text.nfd().any(|sign| matches!(sign, '\u{300}' | '\u{301}' | '\u{342}'))
}

/// Whether a name is one that no verse could have as a word: `ΟΙ`, `Στρ`.
pub(super) fn is_abbreviated(name: &str) -> bool {
    let is_greek = name.starts_with(is_greek_letter);
    name.starts_with(char::is_uppercase)
        && name.nfd().all(|sign| sign.is_alphabetic() || matches!(sign, '\u{300}'..='\u{36F}'))
        && if is_in_capitals(name) {
            name.chars().filter(|sign| sign.is_alphabetic()).count() > 1
                || (is_greek && !has_accent(name))
        } else {
            is_greek && !has_accent(name)
        }
}

/// The name in a label, without its brackets and stop.
pub(super) fn name_in(label: &str) -> &str {
    label.trim_start_matches(OPENING).trim_end_matches(CLOSING).trim_end_matches(['.', ':', '·'])
}

/// Whether an abbreviated name stands out from the words that follow it.
fn stands_out(name: &str, rest: &str) -> bool {
    is_abbreviated(name)
        && if is_in_capitals(name) { rest.contains(char::is_lowercase) } else { has_accent(rest) }
}

/// The speaker's name that begins a line, and the rest. `is_fresh` says that no sentence runs on
/// into the line.
#[inline]
pub(super) fn leading_speaker(line: &str, is_fresh: impl Fn() -> bool) -> Option<(&str, &str)> {
    let line = line.trim_start();
    if !line.trim_start_matches(OPENING).starts_with(char::is_uppercase) {
        return None;
    }
    let (label, after) = line.split_at(line.find(char::is_whitespace)?);
    let (name, rest) = (name_in(label), after.trim_start());
    let stop = label.trim_end_matches(CLOSING).chars().next_back()?;
    let is_spaced = after.starts_with('\t') || after.starts_with("   ");
    let is_marked = name.len() < label.len();
    if rest.is_empty() || name.len() > LONGEST_NAME || !name.ends_with(char::is_alphabetic) {
        return None;
    }
    let is_greek = || name.starts_with(is_greek_letter);
    let scans = |text| fits_a_metre(text, false);
    let is_label = if (matches!(stop, '.' | ':') || is_spaced) && stands_out(name, rest) {
        true
    } else if stop == ':' || is_spaced {
        is_greek() && !scans(line) && (scans(rest) || is_fresh())
    } else {
        let is_likely =
            if is_marked { is_fresh() } else { is_in_capitals(name) && name.chars().count() > 2 };
        is_likely && is_greek() && !scans(line) && scans(rest)
    };
    is_label.then_some((name, rest))
}

/// The first label in the middle of a verse: the text before it, the name, and the text after.
#[inline]
pub(super) fn inner_speaker(line: &str) -> Option<(&str, &str, &str)> {
    memchr::memchr_iter(b'.', line.as_bytes()).find_map(|stop| {
        let rest = line[stop + 1..].trim_start_matches(CLOSING).strip_prefix([' ', '\t'])?;
        let near = line.ceil_char_boundary(stop.saturating_sub(LONGEST_NAME));
        let start = near + line[near..stop].rfind([' ', '\t'])?;
        let (before, name) = (line[..start].trim_end(), name_in(&line[start + 1..stop]));
        let is_after_pause = before.ends_with(|sign: char| !sign.is_alphanumeric());
        (is_after_pause && name.starts_with(is_greek_letter) && stands_out(name, rest))
            .then(|| (before, name, rest.trim_start()))
    })
}
