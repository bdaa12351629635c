//! Syllable boundaries from the spelling alone.

use core::ops::Range;

use super::{Cluster, Nuclei, Pairing, boundary};
use crate::Verse;
use crate::letters::{Sound, Window};

/// Whether syllables stop at word ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Division {
    /// Each word by itself: μῆ-νιν ἄ-ει-δε.
    #[default]
    ByWord,
    /// As the words are spoken together: μῆ-νι-ν ἄ-ει-δε.
    Running,
}

/// The syllables of a text as prose, with no model. Their spans tile the text, so spaces and
/// punctuation belong to the syllable before them.
///
/// ```
/// use arsis_core::{Division, syllabify};
///
/// let word = "μεμαυῖα";
/// let syllables: Vec<&str> = syllabify(word, Division::ByWord).map(|span| &word[span]).collect();
/// assert_eq!(syllables, ["με", "μα", "υῖ", "α"]);
/// ```
pub fn syllabify<'a>(
    verse: impl Into<Verse<'a>>,
    division: Division,
) -> impl Iterator<Item = Range<usize>> {
    let verse = verse.into();
    let mut window = Window::new();
    window.start(&verse);
    let mut starts = Starts::new();
    find_starts(&window, division, &mut starts);
    let (mut next, mut start) = (0, None);
    core::iter::from_fn(move || {
        loop {
            if let Some(&boundary) = starts.get(next) {
                next += 1;
                // The first syllable takes in whatever stands before it.
                let Some(begun) = start.replace(if start.is_some() { boundary } else { 0 }) else {
                    continue;
                };
                return Some(begun..boundary);
            }
            if !window.advance(&verse) {
                return start.take().map(|begun| begun..verse.len());
            }
            find_starts(&window, division, &mut starts);
            next = 0;
        }
    })
}

type Starts = heapless::Vec<usize, { crate::letters::MAX_LETTERS }>;

/// Finds the offset at which each syllable of the window begins.
fn find_starts(window: &Window, division: Division, starts: &mut Starts) {
    starts.clear();
    let mut nuclei = Nuclei::new();
    let mut previous = (0..window.own.start).rfind(|&index| window.letters[index].sound.is_vowel());
    for (index, word) in window.own_words() {
        nuclei.find(window, word);
        for nucleus in nuclei.iter() {
            if !window.own.contains(&nucleus.first)
                || window.letters[nucleus.first].sound == Sound::Gap
            {
                continue;
            }
            let onset = match previous {
                Some(vowel) if vowel >= word.start || division == Division::Running => {
                    boundary(window, vowel, Cluster::Split).unwrap_or(word.start)
                }
                // An elided word with no vowel goes with the next: δ’ ἐγώ.
                _ => (0..index)
                    .rev()
                    .map(|earlier| &window.words[earlier])
                    .take_while(|earlier| earlier.vowels == 0 && window.is_cut(earlier))
                    .fold(word.start, |_, earlier| earlier.start),
            };
            // There are no more syllables than letters.
            let _ = starts.push(window.offset_before(onset));
            if nucleus.pairing == Pairing::LikelyApart {
                let _ = starts.push(window.offset_before(nucleus.last));
            }
            previous = Some(nucleus.last);
        }
    }
}
