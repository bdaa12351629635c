//! Runs of letters packed into a number, and lists of them that are matched all at once.

use super::sound::Sound;
use crate::mask::below;
use crate::table::{IS_SMALL_MACHINE, Table, tabulate};

/// Up to eight letters of one word, a byte each, the first in the lowest byte.
///
/// A byte holds the sound in its low five bits, then the acute, circumflex and rough breathing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling(pub u64);

impl Spelling {
    const SOUND_BITS: u8 = 0x1F;

    /// The spelling of a word typed in small letters with no marks.
    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    pub const fn of(word: &str) -> Self {
        let bytes = word.as_bytes();
        let (mut packed, mut letter) = (0, 0);
        while letter < 8 && letter * 2 < bytes.len() {
            let code = (bytes[letter * 2] as u32 & 0x1F) << 6 | bytes[letter * 2 + 1] as u32 & 0x3F;
            let sound = Sound::of(char::from_u32(code).expect("a character")).expect("a letter");
            packed |= (sound as u64) << (8 * letter);
            letter += 1;
        }
        Self(packed)
    }

    /// The first `count` letters, of at most 31.
    #[cfg_attr(speed, inline(always))]
    pub const fn take(self, count: usize) -> Self {
        static MASKS: Table<u64, 32> = tabulate!(|count| below(8 * count as u8));
        Self(self.0 & if IS_SMALL_MACHINE { below(8 * count as u8) } else { MASKS.at(count) })
    }

    /// The same letters with no marks.
    #[cfg_attr(speed, inline(always))]
    pub const fn plain(self) -> Self {
        Self(self.0 & u64::from_le_bytes([Self::SOUND_BITS; 8]))
    }

    #[cfg_attr(speed, inline(always))]
    const fn sound(self, place: usize) -> usize {
        ((self.0 >> (8 * place)) as u8 & Self::SOUND_BITS) as usize
    }
}

/// An array of the [`Spelling`]s of the given words.
macro_rules! spellings {
    ($($word:literal)*) => {
        const { [$($crate::letters::Spelling::of($word)),*] }
    };
}
pub(crate) use spellings;

/// Up to 128 stems and words, told apart by their first six letters.
pub(crate) struct Stems {
    stems: &'static [Spelling],
    words: &'static [Spelling],
    /// For each place and sound, the entries that allow that sound there, one bit each. A
    /// microcontroller goes through the lists instead.
    places: [Table<u128, SOUNDS>; if IS_SMALL_MACHINE { 0 } else { PLACES }],
}

const PLACES: usize = 6;
const SOUNDS: usize = 32;

impl Stems {
    /// Matches whatever begins with one of `stems`, or is one of `words`.
    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    pub const fn new(stems: &'static [Spelling], words: &'static [Spelling]) -> Self {
        let mut places = [Table::filled(0); _];
        let mut entry = 0;
        while entry < stems.len() + words.len() {
            let is_stem = entry < stems.len();
            let spelling = if is_stem { stems[entry] } else { words[entry - stems.len()] };
            let mut cell = 0;
            while !IS_SMALL_MACHINE && cell < PLACES * SOUNDS {
                let (place, sound) = (cell / SOUNDS, cell % SOUNDS);
                let wanted = spelling.sound(place);
                if sound == wanted || (is_stem && wanted == Sound::End as usize) {
                    places[place].0[sound] |= 1 << entry;
                }
                cell += 1;
            }
            entry += 1;
        }
        Self { stems, words, places }
    }

    #[cfg_attr(speed, inline(always))]
    pub fn matches(&self, spelling: Spelling) -> bool {
        if IS_SMALL_MACHINE {
            let start = |count: usize| spelling.plain().take(count.min(PLACES));
            let begins = |stem: &Spelling| {
                start(8 - stem.0.leading_zeros() as usize / 8) == stem.take(PLACES)
            };
            return self.stems.iter().any(begins)
                || self.words.iter().any(|it| it.take(PLACES) == start(PLACES));
        }
        let allowed =
            self.places.iter().enumerate().map(|(place, sounds)| sounds[spelling.sound(place)]);
        allowed.fold(u128::MAX, |entries, allowed| entries & allowed) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_may_go_on_and_a_word_may_not() {
        let list = const { Stems::new(&spellings!("οικ"), &spellings!("ος")) };
        let matches =
            spellings!("οικος" "οικ" "οι" "ος" "οστις" "δομος").map(|word| list.matches(word));
        assert_eq!(matches, [true, true, false, true, false, false]);
    }
}
