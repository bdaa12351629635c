//! Stanzas that come again, as a refrain or in another edition. They are one witness, not two.

use std::ops::Range;

use foldhash::HashMap;

use super::poems::{Poems, Word};

/// How many earlier stanzas one is compared with, which keeps the time linear.
const CANDIDATES: usize = 8;

/// A stanza, and the later ones that repeat it.
pub struct Original {
    pub verses: Range<usize>,
    pub poem: usize,
    /// The first verse of each repeat.
    pub repeats: Vec<usize>,
}

/// The stanzas that repeat no earlier one. A repeat has the same length, and the same end word in
/// most places.
pub fn originals(poems: &Poems) -> Vec<Original> {
    let mut originals = Vec::<Original>::new();
    // Each length, place and two end words from there on, and the last original to have them.
    let mut seen = HashMap::<(u32, u32, Word, Word), u32>::default();
    for (poem, stanzas) in poems.iter().map(|it| it.stanzas()).enumerate() {
        for verses in stanzas {
            let words = poems.ends(verses.clone());
            let marks = words.chunks(2).zip(0..);
            let marks = marks.map(|(two, at)| (words.len() as u32, at, two[0], two[two.len() - 1]));
            let is_repeated = |&index: &usize| {
                let earlier = poems.ends(originals[index].verses.clone());
                2 * earlier.iter().zip(words).filter(|(a, b)| a == b).count() > words.len()
            };
            let candidates = marks.clone().filter_map(|mark| Some(*seen.get(&mark)? as usize));
            if let Some(index) = candidates.take(CANDIDATES).find(is_repeated) {
                originals[index].repeats.push(verses.start);
            } else {
                seen.extend(marks.map(|mark| (mark, originals.len() as u32)));
                originals.push(Original { verses, poem, repeats: Vec::new() });
            }
        }
    }
    originals
}

/// Each end word, and how many verses of the originals it ends.
pub fn words<'a>(poems: &'a Poems, originals: &[Original]) -> impl Iterator<Item = (&'a str, u32)> {
    let mut counts = vec![0; poems.words().len()];
    for word in originals.iter().flat_map(|it| poems.ends(it.verses.clone())) {
        counts[word.index()] += 1;
    }
    poems.words().map(|(word, _)| word).zip(counts).filter(|&(_, count)| count > 0)
}
