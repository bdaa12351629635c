//! Syllable boundaries from the spelling alone.

use core::hint::select_unpredictable as select;
use core::ops::Range;

use super::boundary::plain_boundary;
use super::{Cluster, Nucleus, Pairing, boundary};
use crate::Verse;
use crate::letters::{MAX_LETTERS, Sound, Window};
use crate::table::Table;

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
    let (mut window, mut onsets) = (Window::new(), Onsets::filled(0));
    let (mut unread, mut start, mut has_begun) = (0..0, None, false);
    core::iter::from_fn(
        #[inline(always)]
        move || {
            loop {
                if let Some(next) = unread.next() {
                    let boundary = window.offset_before(onsets[next]);
                    // The first syllable takes in whatever stands before it.
                    let Some(begun) = start.replace(if start.is_some() { boundary } else { 0 })
                    else {
                        continue;
                    };
                    return Some(begun..boundary);
                }
                if !core::mem::replace(&mut has_begun, true) {
                    window.start(&verse);
                } else if !window.advance(&verse) {
                    return start.take().map(|begun| begun..verse.len());
                }
                unread = 0..find_onsets(&window, division, &mut onsets);
            }
        },
    )
}

type Onsets = Table<u8, { MAX_LETTERS.next_power_of_two() }>;

/// Finds the letter with which each syllable of the window begins, and tells how many there are.
fn find_onsets(window: &Window, division: Division, onsets: &mut Onsets) -> u8 {
    let (mut previous, mut count) = (None::<Nucleus>, 0);
    Nucleus::for_each(
        window,
        #[inline(always)]
        |nucleus| {
            if window.letters[nucleus.first].sound == Sound::Gap {
                return;
            }
            let previous = previous.replace(nucleus);
            if !window.own.contains(&nucleus.first) {
                return;
            }
            let Nucleus { last, word, .. } = previous.unwrap_or(Nucleus::NONE);
            let runs_on =
                previous.is_some() & ((word == nucleus.word) | (division == Division::Running));
            // Words end at random, so both places are found, and only the rare cases take a branch.
            let (inner, is_plain) = plain_boundary(window, last, Cluster::Split);
            let is_after_elision = window.is_cut(window.word(nucleus.word.wrapping_sub(1)));
            onsets[count] = if select(runs_on, is_plain, !is_after_elision) {
                select(runs_on, inner, window.word(nucleus.word).start)
            } else {
                let inner = runs_on.then(|| boundary(window, last, Cluster::Split)).flatten();
                inner.unwrap_or_else(|| start_of_word(window, nucleus.word))
            };
            onsets[count + 1] = nucleus.last;
            count += 1 + u8::from(nucleus.pairing == Pairing::LikelyApart);
        },
    );
    count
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
