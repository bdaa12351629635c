//! Words, and the groups in which they are spoken.

use core::ops::Range;

use super::appositive::{Class, Leaning};
use crate::lattice::MAX_VOWELS;
use crate::letters::{self, Marks, Sound, Window};
use crate::licence::Family;
use crate::verse::Verse;

/// The most words that a verse can have and be analysed. Some, like δ’, have no syllable.
pub const MAX_WORDS: usize = MAX_VOWELS + 8;

/// A word of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Where its letters stand.
    pub span: Range<usize>,
    /// The syllables that its vowels are in. δ’ has none, and μὴ οὐ may share one.
    pub syllables: Range<usize>,
    /// Which neighbour it is spoken with.
    pub leaning: Leaning,
    /// Whether its last vowel is elided.
    pub is_elided: bool,
    /// Whether it begins with a capital, as editors print proper names.
    pub is_name: bool,
    pub(super) class: Class,
    pub(super) has_pause: bool,
}

/// What parts one syllable from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Juncture {
    /// Nothing: they are in one word.
    Inner,
    /// A word end beside an appositive, which the metre does not feel: ἄνδρα‿μοι.
    Bound,
    /// The end of a word and its appositives.
    Free,
}

impl Word {
    /// The part of a word that is the window's own, unless it is a lacuna.
    #[cfg_attr(speed, inline(always))]
    fn new(window: &Window, whole: letters::Word) -> Option<Self> {
        let own = letters::Word {
            start: whole.start.max(window.own.start),
            end: whole.end.min(window.own.end),
        };
        let [first, last] =
            [own.start, own.end.wrapping_sub(1)].map(|index| window.buffer.letter(index));
        let is_capital = |index| window.buffer.letters[index].has(Marks::CAPITAL);
        (first.sound != Sound::Gap).then(|| Self {
            span: first.start..last.end,
            syllables: 0..0,
            leaning: Leaning::Free,
            is_elided: window.is_cut(own) & last.has(Marks::APOSTROPHE | Marks::SMOOTH),
            is_name: is_capital(own.start) & (own.start + 1 < own.end) & !is_capital(own.start + 1),
            class: if own.start == whole.start { Class::of(window, own) } else { Class::Lexical },
            has_pause: last.has(Marks::PAUSE),
        })
    }
}

/// The words of a verse, as yet without their syllables.
pub(super) fn read(verse: Verse, family: Family) -> Option<heapless::Vec<Word, MAX_WORDS>> {
    let mut words = heapless::Vec::<Word, MAX_WORDS>::new();
    let read = Window::try_for_each(&verse, |window| {
        window
            .own_words()
            .filter_map(|word| Word::new(window, word))
            .try_for_each(|word| words.push(word))
    });
    read.ok()?;
    let mut is_before_enclitic = false;
    for word in words.iter_mut().rev() {
        if word.class == Class::Accented && is_before_enclitic {
            word.class = Class::Enclitic;
        }
        is_before_enclitic = word.class == Class::Enclitic;
    }
    // Nothing leans across punctuation.
    let mut is_first = true;
    for word in &mut words {
        if word.class == Class::ArticleOrPronoun {
            let is_pronoun = family == Family::Dactylic && !is_first;
            word.class = if is_pronoun { Class::Enclitic } else { Class::Prepositive };
        }
        word.leaning = match word.class {
            Class::Prepositive if !word.has_pause => Leaning::Prepositive,
            Class::Particle | Class::Enclitic if !is_first => Leaning::Postpositive,
            _ => Leaning::Free,
        };
        is_first = word.has_pause;
    }
    Some(words)
}
