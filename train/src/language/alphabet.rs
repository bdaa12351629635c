//! What each character is to a model: which letters and marks its languages use, and their codes.

use std::collections::{BTreeSet, HashMap};

use arsis_core::language::{CODE_BITS, Sign};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use xxhash_rust::xxh3::xxh3_64;

/// Every alphabet covers Latin, Greek, Cyrillic and the general punctuation.
const LEAST_SIGNS: u32 = 0x2070;
/// A letter or mark belongs to a language that uses it once in so many characters. The others come
/// from quotations and names.
const RAREST: usize = 5_000;
const CODES: u16 = 1 << CODE_BITS;

/// Whether a character belongs to the letter before it, as the later parts of a Hangul syllable do.
pub fn is_mark(character: char) -> bool {
    is_combining_mark(character) || matches!(character, '\u{1160}'..='\u{11FF}')
}

/// Modifier letters, such as ʼ, are punctuation.
fn is_letter(character: char) -> bool {
    character.is_alphabetic() && !matches!(character, '\u{2B0}'..='\u{2FF}' | 'ª' | 'º' | '\u{374}')
}

/// The parts of a character, with one form for those that differ only by typography.
fn parts(character: char) -> impl Iterator<Item = char> {
    character.nfkd().flat_map(char::to_lowercase).map(|part| match part {
        'ς' => 'σ',
        'ð' => 'þ',
        // Romanian ș is often typed ş.
        '\u{326}' => '\u{327}',
        _ => part,
    })
}

/// The entries of the alphabet for some decomposed texts.
pub fn signs(texts: &[String]) -> Vec<[u8; 2]> {
    let used: BTreeSet<char> = texts.iter().flat_map(|text| usual_parts(text)).collect();
    let letters = used.iter().filter(|&&part| !is_mark(part));
    let codes: HashMap<char, u16> = letters.copied().zip((1..CODES).cycle()).collect();
    let mark_code = |mark: char| match used.contains(&mark) && is_mark(mark) {
        true => xxh3_64(&u32::from(mark).to_le_bytes()) as u16 % CODES,
        false => 0,
    };
    let with_marks = |code, marks: &mut dyn Iterator<Item = char>| {
        marks.fold(code, |code, mark| (code + mark_code(mark)) % CODES)
    };
    let sign = |character: char| {
        let mut parts = parts(character);
        match character {
            // A soft hyphen, a joiner or an editor's bracket does not end a word.
            '\u{AD}' | '\u{200C}' | '\u{200D}' | '\u{2060}' | '[' | ']' => Sign::Mark(0),
            _ if is_mark(character) => Sign::Mark(with_marks(0, &mut parts)),
            _ if !is_letter(character) => Sign::Gap,
            _ => match parts.next().and_then(|letter| codes.get(&letter)) {
                None => Sign::Stranger,
                Some(&code) if character.nfd().any(char::is_uppercase) => {
                    Sign::Capital(with_marks(code, &mut parts))
                }
                Some(&code) => Sign::Small(with_marks(code, &mut parts)),
            },
        }
    };
    let composed: BTreeSet<char> = texts
        .iter()
        .flat_map(|text| text.nfc().filter(|&it| u32::from(it) >= LEAST_SIGNS))
        .collect();
    // The table need not reach a compatibility form, such as a ligature, of a letter that it has.
    let is_needed = |&&it: &&char| it.nfd().next().is_some_and(|base| codes.contains_key(&base));
    let end = composed.iter().rfind(is_needed).map_or(LEAST_SIGNS, |&last| u32::from(last) + 1);
    (0..end).map(|point| char::from_u32(point).map_or(Sign::Gap, sign).to_bytes()).collect()
}

/// The letters and marks that belong to a text's language.
fn usual_parts(text: &str) -> Vec<char> {
    let mut counts = foldhash::HashMap::<char, usize>::default();
    text.chars().for_each(|character| *counts.entry(character).or_default() += 1);
    let mut folded = HashMap::<char, usize>::new();
    for (character, count) in counts.into_iter().filter(|&(it, _)| is_letter(it) || is_mark(it)) {
        parts(character).for_each(|part| *folded.entry(part).or_default() += count);
    }
    // In a script of thousands of letters, most are rare.
    let least = folded.values().sum::<usize>() / RAREST.max(folded.len() * 50);
    folded.into_iter().filter(|&(_, count)| count > least).map(|(part, _)| part).collect()
}
