//! A user's own lengths for words, which override the model's.

use std::collections::HashMap;
use std::ops::Range;

use arsis_core::letters::{Letter, Marks, Sound, letters};
use arsis_core::{Constraint, Demand, Length, Verse};

use crate::{Result, Source};

/// A word's letters, with the marks that tell it from other words.
type Key = Vec<(Sound, Marks)>;

/// Words with some of their vowels' lengths.
///
/// A list is any text in which the words carry length marks, ASCII or Unicode; `#` starts a comment.
/// Case, grave for acute and an enclitic's second accent make no difference. A word typed with no
/// accent or breathing stands for every word with its letters.
#[derive(Clone, Debug, Default)]
pub struct WordList {
    lengths: HashMap<Key, Vec<Option<Length>>>,
}

impl WordList {
    /// Reads a list.
    ///
    /// # Errors
    /// If it is not text, gives one vowel two lengths, or marks nothing.
    pub fn read(source: Source) -> Result<Self> {
        let (mut list, name) = (Self::default(), source.name().to_owned());
        source.for_each_line(|line| {
            let text = line.text.split('#').next().unwrap_or_default();
            let letters: Vec<Letter> = letters(text).collect();
            for word in words(&letters)
                .filter(|word| word.iter().any(|letter| letter.marked_length().is_some()))
            {
                let lengths =
                    list.lengths.entry(key(word, SPOKEN)).or_insert_with(|| vec![None; word.len()]);
                for (known, letter) in lengths.iter_mut().zip(word) {
                    if known.zip(letter.marked_length()).is_some_and(|(old, new)| old != new) {
                        let spelling = &text[word[0].start..word[word.len() - 1].end];
                        return Err(format!("{spelling} contradicts an earlier entry"));
                    }
                    *known = known.or(letter.marked_length());
                }
            }
            Ok(())
        })?;
        if list.lengths.is_empty() {
            return Err(crate::Error::in_file(
                name,
                "no word has a length mark: write them like κα^λός or κᾱλός",
            ));
        }
        Ok(list)
    }

    /// Adds a constraint for each vowel of `verse` whose length the list gives.
    pub fn constrain(&self, verse: Verse, constraints: &mut Vec<Constraint>) {
        let (letters, own) = whole_words(verse);
        let mut index = 0;
        for word in words(&letters) {
            let found = [SPOKEN, Marks::empty()]
                .iter()
                .find_map(|&marks| self.lengths.get(&key(word, marks)));
            let lengths = (index..).zip(word).zip(found.into_iter().flatten());
            constraints.extend(lengths.filter_map(|((index, letter), &length)| {
                let demand = Demand::Length(length?);
                own.contains(&index).then_some(Constraint { at: letter.start, demand })
            }));
            index += word.len();
        }
    }
}

/// The letters of a verse, with the rest of any word that a hyphen divides between it and a
/// neighbour; and which of them are its own.
fn whole_words(verse: Verse) -> (Vec<Letter>, Range<usize>) {
    let [before, after] = verse.neighbours();
    let mut all = Vec::new();
    if !before.is_empty() {
        all.extend(letters(before));
    }
    let start = all.len();
    all.extend(letters(verse));
    let own = start..all.len();
    if let Some(last) = verse.run(verse.locate(verse.len()).0).filter(|_| !after.is_empty()) {
        let next = letters(Verse::new(after).preceded_by(last));
        all.extend(next.take_while(|letter| !letter.starts_word()));
    }
    (all, own)
}

const SPOKEN: Marks = Marks::ACCENT.union(Marks::BREATHING);

fn words(letters: &[Letter]) -> impl Iterator<Item = &[Letter]> {
    letters.chunk_by(|_, next| !next.starts_word())
}

pub(crate) fn key(word: &[Letter], mut kept: Marks) -> Key {
    let entry = |letter: &Letter| {
        let marks = if letter.sound.is_vowel() { letter.marks & kept } else { Marks::empty() };
        if marks.intersects(Marks::ACCENT) {
            kept -= Marks::ACCENT;
        }
        (letter.sound, marks)
    };
    word.iter().map(entry).collect()
}
