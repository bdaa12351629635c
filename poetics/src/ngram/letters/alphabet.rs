//! The letters that are counted.

use std::collections::BTreeSet;
use std::str::FromStr;

use itertools::Itertools;

use crate::ngram::unicode::composed;

const NAMED: [(&str, &str); 3] = [
    ("latin", "abcdefghijklmnopqrstuvwxyz"),
    ("greek", "αβγδεζηθικλμνξοπρστυφχψω"),
    ("cyrillic", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
];

/// Letters in an order, of which a capital stands for its small letter.
///
/// It is parsed from `latin`, `greek`, `cyrillic` or the letters themselves,
/// or several of these with `+` between them: `latin+ñ`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<char>);

impl Alphabet {
    /// The letters, in order.
    pub fn letters(&self) -> &[char] {
        &self.0
    }

    /// The letters `seen`, and the rest of any named alphabet of which they are more than half.
    pub(super) fn around(mut seen: BTreeSet<char>) -> Self {
        for (_, letters) in NAMED {
            let found = letters.chars().filter(|letter| seen.contains(letter)).count();
            if 2 * found > letters.chars().count() {
                seen.extend(letters.chars());
            }
        }
        seen.into_iter().collect()
    }
}

impl FromIterator<char> for Alphabet {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        Self(letters.into_iter().unique().collect())
    }
}

impl FromStr for Alphabet {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut letters = String::new();
        for part in composed(text).split('+') {
            let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(part));
            let is_word = part.bytes().all(|byte| byte.is_ascii_alphabetic())
                && !(part.chars().all_unique() && (part.len() > 12 || is_in_order(part)));
            if named.is_none() && is_word {
                let names = NAMED.map(|(name, _)| name).join(", ");
                return Err(format!("`{part}` is neither a name ({names}) nor letters in order"));
            }
            letters += named.map_or(part, |(_, letters)| letters);
        }
        let alphabet = Self::from_iter(
            letters.chars().filter(|it| *it > ' ' && !it.is_whitespace()).map(small),
        );
        if alphabet.0.is_empty() { Err("an alphabet needs a letter".into()) } else { Ok(alphabet) }
    }
}

/// A few letters out of order, such as `english`, are a mistaken name.
fn is_in_order(letters: &str) -> bool {
    letters.to_lowercase().chars().is_sorted()
}

/// A letter as tables and charts show it, so that the space can be seen.
pub fn shown(letter: char) -> char {
    if letter == ' ' { '␣' } else { letter }
}

pub(super) fn small(letter: char) -> char {
    match letter {
        ..'\u{80}' => letter.to_ascii_lowercase(),
        'ς' => 'σ',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}
