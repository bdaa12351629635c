//! The letters of a line, without its case, accents and punctuation.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::canonical_combining_class;

/// Stands between the words of a skeleton.
pub const SPACE: u8 = b' ';
/// Stands in a skeleton where letters are lost.
pub const GAP: u8 = b'.';

/// An editor's brackets and invisible signs, which may stand inside a word.
const SILENT: &str = "[]()<>{}⟨⟩〈〉⟦⟧⌊⌋\u{ad}\u{200c}\u{200d}\u{2060}\u{feff}";

/// What a sign comes to: small letters, dots, a space, or nothing.
fn plain(sign: char) -> Cow<'static, str> {
    static COMMON: LazyLock<Vec<String>> =
        LazyLock::new(|| ('\0'..='\u{2030}').map(decomposed).collect());
    COMMON.get(sign as usize).map_or_else(|| decomposed(sign).into(), Cow::from)
}

fn decomposed(sign: char) -> String {
    let is_heard = |&part: &char| canonical_combining_class(part) == 0 && !SILENT.contains(part);
    let simplest = |part: char| match part {
        'ς' | 'ϲ' => 'σ',
        'ß' => 's',
        'æ' | 'œ' => 'e',
        'ð' => 'þ',
        'ı' => 'i',
        '.' => '.',
        // Unicode counts these apostrophes and accents as letters.
        '\u{2b0}'..='\u{2ff}' => ' ',
        _ if part.is_alphabetic() => part,
        _ => ' ',
    };
    sign.nfkd().filter(is_heard).flat_map(char::to_lowercase).map(simplest).collect()
}

/// One letter for those that scribes use for one another, as in *vye* and *uie*.
fn merged(letter: char) -> char {
    match letter {
        'j' | 'y' => 'i',
        'v' | 'w' => 'u',
        'k' | 'q' => 'c',
        'x' | 'z' => 's',
        _ => letter,
    }
}

/// The letters of one alphabet get different bytes, and so do those of Greek and Cyrillic.
const fn byte_of(letter: char) -> u8 {
    if letter.is_ascii() { letter as u8 } else { 0x80 + (letter as u32 % 97) as u8 }
}

/// A line with one byte for each letter, and doubled letters single.
pub fn skeleton(text: &str) -> Vec<u8> {
    let (mut bytes, mut previous) = (Vec::with_capacity(text.len().min(64)), ' ');
    for sign in text.chars() {
        for part in plain(sign).chars() {
            let byte = match part {
                '.' if previous == '.' => GAP,
                '.' | ' ' => SPACE,
                _ => byte_of(merged(part)),
            };
            previous = part;
            match (bytes.last_mut(), byte) {
                (None | Some(&mut GAP), SPACE) => {}
                (Some(last @ &mut SPACE), GAP) => *last = GAP,
                (Some(last), _) if *last == byte => {}
                _ => bytes.push(byte),
            }
        }
    }
    bytes.pop_if(|last| *last == SPACE);
    bytes
}

/// Whether this byte of a skeleton is a letter.
#[inline]
pub fn is_letter(byte: u8) -> bool {
    byte != SPACE && byte != GAP
}

/// Whether it is a Latin, Greek or Cyrillic vowel. Dialects differ most in these.
#[inline]
pub fn is_vowel(byte: u8) -> bool {
    const VOWELS: [bool; 256] = {
        let letters = [
            'a', 'e', 'i', 'o', 'u', 'α', 'ε', 'η', 'ι', 'ο', 'υ', 'ω', 'а', 'е', 'и', 'о', 'у',
            'ы', 'э', 'ю', 'я', 'і', 'ъ', 'ь',
        ];
        let (mut table, mut at) = ([false; 256], 0);
        while at < letters.len() {
            table[byte_of(letters[at]) as usize] = true;
            at += 1;
        }
        table
    };
    VOWELS[usize::from(byte)]
}

/// A word of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Its bytes in the line.
    pub span: Range<usize>,
    /// Its letters, small and without accents.
    pub plain: String,
}

/// The words of a line. An apostrophe ends one.
pub fn words(text: &str) -> Vec<Word> {
    let (mut words, mut is_open) = (Vec::<Word>::new(), false);
    for (at, sign) in text.char_indices() {
        let (letters, end) = (plain(sign), at + sign.len_utf8());
        if letters.contains([' ', '.']) {
            is_open = false;
        } else if let Some(word) = words.last_mut().filter(|_| is_open) {
            word.plain.push_str(&letters);
            word.span.end = end;
        } else if !letters.is_empty() {
            words.push(Word { span: at..end, plain: letters.into() });
            is_open = true;
        }
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skeleton_forgets_case_accents_and_punctuation() {
        assert_eq!(skeleton("«Dix ANZ, tel vÿe me[n]na.»"), b"dis ans tel uie mena");
        assert_eq!(skeleton("Μῆνιν ἄειδε, θεά·"), skeleton("μηνιν αειδε θεα"));
    }

    #[test]
    fn dots_are_a_gap() {
        assert_eq!(skeleton("… ende [...] sin ... …"), b".ende.sin.");
    }

    #[test]
    fn a_word_keeps_its_combining_marks() {
        let text = "l'espe\u{301}e, ja";
        let found: Vec<_> = words(text).into_iter().map(|it| (&text[it.span], it.plain)).collect();
        assert_eq!(
            found,
            [("l", "l".into()), ("espe\u{301}e", "espee".into()), ("ja", "ja".into())]
        );
    }
}
