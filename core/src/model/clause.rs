//! What the words about it say of an α in a word's last syllable: ἡ μικρᾱ́ but τὰ μικρᾰ́, and ᾱ̓́ν with
//! a subjunctive but ᾰ̓́ν with an optative.

use super::classes::{WordClass, WordClasses};
use crate::letters::{Marks, Window};

/// How many words on each side are searched for a clue.
const REACH: u32 = 7;
/// Stands for the class of a word that is not there, or lies beyond punctuation.
const NO_WORD: u32 = WordClasses::CLASS_BITS as u32;

/// The clues to the gender of an ending.
pub const GENDERS: u32 = WordClass::Feminine.through(WordClass::NeuterArticle);
/// The clues to the meaning of ἄν.
pub const MOODS: u32 = WordClass::Copula.through(WordClass::Infinitive);
/// The small words, whose lengths do not hang on their neighbours. They have most of the last α's.
pub const SETTLED: u32 = WordClass::NeuterArticle.through(WordClass::Coordinator);

/// What one side of a word shows.
#[derive(Clone, Copy)]
pub struct Side {
    /// The classes of the two nearest words, a byte each.
    pub neighbours: u32,
    /// The nearest word of a class that was sought: its class, about how far off it is, and whether
    /// punctuation comes between. It is 0 if there is none.
    pub clue: u32,
}

impl Side {
    /// Looks from the word at `index` by `step`, which is 1 or -1, for a class among `sought`.
    #[cfg_attr(speed, inline(always))]
    pub fn of(window: &Window, mut index: u8, step: i8, sought: u32, classes: WordClasses) -> Self {
        let (mut side, mut is_beyond) = (Self { neighbours: 0, clue: 0 }, false);
        for distance in 0..REACH {
            let passed = window.word(index);
            index = index.wrapping_add_signed(step);
            let word = window.word(index);
            let is_there = index < window.word_count;
            let class = if is_there { classes.of(window.ending(word)) } else { NO_WORD };
            let end = passed.end.min(word.end);
            is_beyond |= window.buffer.letters[end.wrapping_sub(1)].has(Marks::PAUSE);
            if distance < 2 {
                side.neighbours |= if is_beyond { NO_WORD } else { class } << (8 * distance);
            }
            if side.clue == 0 && sought >> class & 1 != 0 {
                side.clue = class
                    | (distance + 1).checked_ilog2().unwrap_or(0) << 8
                    | u32::from(is_beyond) << 16;
            }
            if distance > 0 && (side.clue != 0 || !is_there) {
                break;
            }
        }
        side
    }
}
