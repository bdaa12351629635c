//! Runs of letters packed into a number, and lists of them that are matched all at once.

use super::{MAX_WORD, Sound};
use crate::table::{Table, padded, tabulate};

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

    /// The first `count` letters.
    #[inline(always)]
    pub const fn take(self, count: usize) -> Self {
        const MASKS: Table<u64, 32> =
            tabulate!(|count| if count < 8 { (1 << (8 * count)) - 1 } else { u64::MAX });
        const _: () = assert!(MAX_WORD < 32);
        #[expect(clippy::indexing_slicing, reason = "the index is a remainder")]
        Self(self.0 & MASKS.0[count % 32])
    }

    /// The same letters with no marks.
    #[inline(always)]
    pub const fn plain(self) -> Self {
        Self(self.0 & u64::from_le_bytes([Self::SOUND_BITS; 8]))
    }

    #[inline(always)]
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

/// Up to 64 stems and words, told apart by their first six letters.
///
/// For each place and sound it holds the entries that allow that sound there, one bit each.
pub(crate) struct Stems([Table<u64, SOUNDS>; 6]);

const SOUNDS: usize = padded(Sound::ALL.len());

impl Stems {
    /// Matches whatever begins with one of `stems`, or is one of `words`.
    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    pub const fn new(stems: &[Spelling], words: &[Spelling]) -> Self {
        let mut places = [Table::filled(0); 6];
        let mut entry = 0;
        while entry < stems.len() + words.len() {
            let is_stem = entry < stems.len();
            let spelling = if is_stem { stems[entry] } else { words[entry - stems.len()] };
            let mut cell = 0;
            while cell < places.len() * SOUNDS {
                let (place, sound) = (cell / SOUNDS, cell % SOUNDS);
                let wanted = spelling.sound(place);
                if sound == wanted || (is_stem && wanted == Sound::End as usize) {
                    places[place].0[sound] |= 1 << entry;
                }
                cell += 1;
            }
            entry += 1;
        }
        Self(places)
    }

    #[inline(always)]
    pub fn matches(&self, spelling: Spelling) -> bool {
        let allowed =
            self.0.iter().enumerate().map(|(place, sounds)| sounds[spelling.sound(place)]);
        allowed.fold(u64::MAX, |entries, allowed| entries & allowed) != 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stem_may_go_on_and_a_word_may_not() {
        let list = Stems::new(&spellings!("οικ"), &spellings!("ος"));
        let matches =
            spellings!("οικος" "οικ" "οι" "ος" "οστις" "δομος").map(|word| list.matches(word));
        assert_eq!(matches, [true, true, false, true, false, false]);
    }
}
