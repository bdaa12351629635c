//! The words of a text, with what the core knows of their vowels.

use arsis_core::Basis;
use arsis_core::lattice::{Form, Lattice};
use arsis_core::letters::{Letter, Marks, Sound, letters};

use super::lengths::{Lengths, Places};
use super::spelling::{Spelling, verse};

/// The ambiguous vowels of a word.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vowels {
    /// Those that the text leaves unmarked.
    pub ambiguous: Places,
    /// Those before a cluster of the same word. Lexicons seldom record their length.
    pub hidden: Places,
    /// What the accent or a crasis proves.
    pub proved: Lengths,
}

/// One word of a text.
pub struct Word {
    pub letters: Vec<Letter>,
    pub spelling: Spelling,
    pub vowels: Vowels,
}

impl Word {
    pub fn is_before_pause(&self) -> bool {
        self.letters.last().is_some_and(|letter| letter.has(Marks::PAUSE))
    }

    /// Whether the word ends with a cluster that begins after `place`: φύλαξ, ἅλς, ἀλλ’.
    fn closes_after(&self, place: usize) -> bool {
        use Sound::*;
        let tail = &self.letters[place + 1..];
        match tail {
            _ if tail.iter().any(|letter| letter.sound.is_vowel()) => false,
            [] => false,
            [last] => matches!(last.sound, Zeta | Xi | Psi),
            _ => true,
        }
    }
}

/// The words of `text`, in order.
pub fn words(text: &str) -> Vec<Word> {
    let verse = verse(text);
    let letters: Vec<Letter> = letters(verse).collect();
    let mut words: Vec<Word> = letters
        .chunk_by(|_, next| !next.starts_word())
        .map(|letters| Word {
            letters: letters.to_vec(),
            spelling: Spelling::new(letters),
            vowels: Vowels::default(),
        })
        .collect();
    Lattice::new().for_each_window(&verse, None, |lattice| note_vowels(lattice, &mut words));
    words
}

fn note_vowels(lattice: &Lattice, words: &mut [Word]) {
    for arc in lattice.arcs() {
        if arc.form != Form::Plain || matches!(arc.basis, None | Some(Basis::User)) {
            continue;
        }
        let start = lattice.letter(&arc).start;
        let begun = words.partition_point(|word| word.letters[0].start <= start);
        let Some(word) = words[..begun].last_mut() else { continue };
        // A subscript has the same start as the letter after it.
        let Some(place) = word.letters.iter().rposition(|it| it.start == start) else { continue };
        word.vowels.ambiguous.insert(place);
        word.vowels.proved.add(place, arc.length);
        if lattice.is_hidden(&arc) || word.closes_after(place) {
            word.vowels.hidden.insert(place);
        }
    }
}
