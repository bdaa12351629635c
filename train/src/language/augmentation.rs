//! The ways in which editors, typists and broken software write the same language. Training shows
//! each language in all of them, so that a spelling does not pass for a language.

use fastrand::Rng;

/// A way to write a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Augmentation {
    /// As the sample has it.
    Unchanged,
    /// With no accents: `sin` for `sîn`, `και` for `καὶ`.
    Bare,
    /// With one accent on Greek, no breathings, and none on a word of one syllable.
    Monotonic,
    /// With accented Latin letters lost, as a wrong encoding leaves it: `ms` for `más`.
    Damaged,
}

impl Augmentation {
    /// Each spelling, and its share of the training. Greek with one accent is seldom ancient.
    pub const SHARES: [(Self, f32); 4] = [
        (Self::Unchanged, 0.78),
        (Self::Bare, 0.17),
        (Self::Monotonic, 0.02),
        (Self::Damaged, 0.03),
    ];

    pub fn choose(rng: &mut Rng) -> Self {
        let mut left = rng.f32();
        let chosen = Self::SHARES.into_iter().find(|(_, share)| {
            left -= share;
            left < 0.0
        });
        chosen.map_or(Self::Unchanged, |(spelling, _)| spelling)
    }

    /// A text in NFD in this spelling. `buffer` holds it if it differs.
    pub fn write<'a>(self, text: &'a str, buffer: &'a mut String) -> &'a str {
        if self == Self::Unchanged || text.is_ascii() {
            return text;
        }
        buffer.clear();
        for word in text.split_inclusive(' ') {
            let is_greek = word.contains(|it| matches!(it, 'Α'..='ω'));
            let keeps_accent = self == Self::Monotonic && is_greek && is_polysyllable(word);
            for character in word.chars() {
                match (self, character) {
                    (Self::Monotonic, _) if !is_greek => buffer.push(character),
                    (Self::Monotonic, '\u{308}') => buffer.push(character),
                    (_, '\u{300}' | '\u{301}' | '\u{342}') if keeps_accent => {
                        buffer.push('\u{301}')
                    }
                    (Self::Damaged, '\u{300}'..='\u{36F}') if buffer.ends_with(is_latin) => {
                        buffer.pop();
                    }
                    (Self::Bare | Self::Monotonic, '\u{300}'..='\u{36F}') => {}
                    (Self::Bare, 'ı') => buffer.push('i'),
                    (Self::Bare, 'ł') => buffer.push('l'),
                    _ => buffer.push(character),
                }
            }
        }
        buffer
    }
}

fn is_latin(character: char) -> bool {
    character.is_ascii_alphabetic()
}

/// Whether a Greek word has more than one vowel or diphthong.
fn is_polysyllable(word: &str) -> bool {
    let letters = word.chars().filter(|it| matches!(it, 'Α'..='ω')).flat_map(char::to_lowercase);
    let (mut syllables, mut is_open) = (0, false);
    for letter in letters {
        let (is_vowel, is_glide) = ("αεηιουω".contains(letter), is_open && "ιυ".contains(letter));
        is_open = is_vowel && !is_glide;
        syllables += usize::from(is_open);
    }
    syllables > 1
}
