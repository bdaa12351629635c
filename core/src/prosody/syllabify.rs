//! Syllable boundaries from the spelling alone.

use core::ops::Range;

use super::{Cluster, Nuclei, Nucleus, Pairing, boundary};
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
    // These are left untouched until they have moved, so that the stack holds them only once.
    let (mut window, mut nuclei, mut starts) = (Window::new(), Nuclei::new(), Starts::new());
    let (mut next, mut start, mut has_begun) = (0, None, false);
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
            if !core::mem::replace(&mut has_begun, true) {
                window.start(&verse);
            } else if !window.advance(&verse) {
                return start.take().map(|begun| begun..verse.len());
            }
            find_starts(&window, division, &mut nuclei, &mut starts);
            next = 0;
        }
    })
}

type Starts = heapless::Vec<usize, { crate::letters::MAX_LETTERS }>;

/// Finds the offset at which each syllable of the window begins.
fn find_starts(window: &Window, division: Division, nuclei: &mut Nuclei, starts: &mut Starts) {
    starts.clear();
    nuclei.find(window);
    let mut previous: Option<&Nucleus> = None;
    for nucleus in nuclei.all() {
        if window.letters[nucleus.first].sound == Sound::Gap {
            continue;
        }
        let previous = previous.replace(nucleus);
        if !window.own.contains(&nucleus.first) {
            continue;
        }
        let onset = previous
            .filter(|previous| previous.word == nucleus.word || division == Division::Running)
            .and_then(|previous| boundary(window, previous.last, Cluster::Split))
            .unwrap_or_else(|| start_of_word(window, nucleus.word));
        // There are no more syllables than letters.
        let _ = starts.push(window.offset_before(onset));
        if nucleus.pairing == Pairing::LikelyApart {
            let _ = starts.push(window.offset_before(nucleus.last));
        }
    }
}

/// The first letter of a word. An elided word with no vowel goes with the next: δ’ ἐγώ.
#[inline(always)]
fn start_of_word(window: &Window, index: u8) -> u8 {
    (0..index)
        .rev()
        .map(|earlier| window.word(earlier))
        .take_while(|&earlier| window.is_cut(earlier) && !window.has_vowel(earlier))
        .fold(window.word(index).start, |_, earlier| earlier.start)
}
