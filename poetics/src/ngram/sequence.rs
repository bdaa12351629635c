//! The n-grams of any sequence.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::hash::Hash;

use foldhash::HashMap;

/// Each run of `n` neighbouring items, in order. There are none if `n` is 0.
///
/// ```
/// use arsis_poetics::ngram::ngrams;
///
/// assert!(ngrams([1, 2, 3, 42], 3).eq([[1, 2, 3], [2, 3, 42]]));
/// assert!(ngrams("ode".chars(), 2).map(String::from_iter).eq(["od", "de"]));
/// ```
pub fn ngrams<T: Clone>(
    items: impl IntoIterator<Item = T>,
    n: usize,
) -> impl Iterator<Item = Vec<T>> {
    let mut window = VecDeque::new();
    items.into_iter().take_while(move |_| n > 0).filter_map(move |item| {
        if window.len() == n {
            window.pop_front();
        }
        window.push_back(item);
        (window.len() == n).then(|| window.iter().cloned().collect())
    })
}

/// The different n-grams of some sequences with their counts, the commonest first. None spans two
/// sequences.
pub fn count_ngrams<'a, T: Hash + Ord>(
    sequences: impl IntoIterator<Item = &'a [T]>,
    n: usize,
) -> Vec<(&'a [T], u64)> {
    let mut counts = HashMap::<&[T], u64>::default();
    for ngram in sequences.into_iter().take_while(|_| n > 0).flat_map(|items| items.windows(n)) {
        *counts.entry(ngram).or_default() += 1;
    }
    let mut counts = Vec::from_iter(counts);
    counts.sort_unstable_by_key(|&(ngram, count)| (Reverse(count), ngram));
    counts
}
