//! The table that gives a word's class by its last letters.

use std::collections::BTreeMap;

use arsis_core::model::{WordClass, WordClasses, row_of};

use crate::rules::ClassedWord;

const MOST_ENTRIES: usize = 16384;
/// The entries for each KiB of the smallest model, which so gives them at most a twelfth.
const ENTRIES_PER_KIB: usize = 42;

/// A word, with the class that the entries so far give it.
struct Placed<'a> {
    word: &'a ClassedWord,
    keys: [u32; WordClasses::ENDS.len()],
    found: WordClass,
}

/// One table for all the models of a run, since they learn from the same examples.
pub(super) fn table(words: &[ClassedWord], smallest_kib: Option<usize>) -> Vec<[u8; 2]> {
    let size = (smallest_kib.unwrap_or(0) * ENTRIES_PER_KIB).clamp(1, MOST_ENTRIES);
    let place =
        |word| Placed { word, keys: WordClasses::keys(&word.form), found: WordClass::Other };
    let mut words: Vec<Placed> = words.iter().map(place).collect();
    // Each slot has an entry, and how many occurrences it puts right.
    let mut slots = vec![(0u16, 0.0f32); size];
    for end in 0..WordClasses::ENDS.len() {
        words.sort_by_key(|it| it.keys[end]);
        for group in words.chunk_by(|a, b| a.keys[end] == b.keys[end]) {
            let (key, (class, gain)) = (group[0].keys[end], best_class(group));
            let slot = &mut slots[row_of(key, size)];
            if gain > slot.1 {
                *slot = (key as u16 & !WordClasses::CLASS_BITS | class as u16, gain);
            }
        }
        for group in words.chunk_by_mut(|a, b| a.keys[end] == b.keys[end]) {
            let (key, (class, _)) = (group[0].keys[end], best_class(group));
            if slots[row_of(key, size)].0 == key as u16 & !WordClasses::CLASS_BITS | class as u16 {
                group.iter_mut().for_each(|it| it.found = class);
            }
        }
    }
    slots.into_iter().map(|(entry, _)| entry.to_le_bytes()).collect()
}

/// The commonest class of some words, and how many more of their occurrences it gets right than now.
fn best_class(group: &[Placed]) -> (WordClass, f32) {
    let mut counts = BTreeMap::<WordClass, f32>::new();
    group.iter().for_each(|it| *counts.entry(it.word.class).or_default() += it.word.count);
    let best = counts.into_iter().max_by(|a, b| a.1.total_cmp(&b.1));
    let (class, count) = best.unwrap_or((WordClass::Other, 0.0));
    let right = group.iter().filter(|it| it.found == it.word.class).map(|it| it.word.count);
    (class, count - right.sum::<f32>())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unknown_word_goes_by_its_ending_and_a_known_one_may_not() {
        use WordClass::*;
        let known =
            [("λόγων", Genitive, 90.0), ("νόμων", Genitive, 80.0), ("λέγων", Nominative, 9.0)];
        let words =
            known.map(|(form, class, count)| ClassedWord { form: form.into(), class, count });
        let table = table(&words, Some(400));
        let found =
            ["λόγων", "λέγων", "ἔργων", "ἵππων", "καί"].map(|it| WordClasses(&table).of_word(it));
        assert_eq!(found, [Genitive, Nominative, Genitive, Genitive, Other].map(|it| it as u32));
    }
}
