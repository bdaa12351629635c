//! Where one syllable ends and the next begins.

use crate::letters::{Marks, Sound, Window};
use crate::table::{Table, tabulate};

/// What becomes of the consonants after a vowel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cluster {
    /// The first closes the syllable: πατ-ρός.
    Split,
    /// All open the next syllable: ἐ-κλίθη when it is light, and μη-τρός in verse.
    Whole,
}

/// The index of the letter that opens the syllable after the vowel at `vowel`, if one follows.
///
/// One consonant goes to the next syllable (λό-γος), but ζ, ξ and ψ close the one before (ἄξ-ω).
#[inline(always)]
pub(crate) fn boundary(window: &Window, vowel: u8, cluster: Cluster) -> Option<u8> {
    match plain_boundary(window, vowel, cluster) {
        (letter, true) => Some(letter),
        _ => boundary_in_crowd(window, vowel + 1, cluster),
    }
}

/// The boundary if another vowel follows within two consonants, and whether one does.
#[inline(always)]
pub(super) fn plain_boundary(window: &Window, vowel: u8, cluster: Cluster) -> (u8, bool) {
    /// For a vowel, a single consonant, a double one and anything else, in this order.
    static KINDS: Table<u8, 32> = tabulate!(|sound| match Sound::ALL[sound % Sound::ALL.len()] {
        sound if sound.is_vowel() => 0,
        sound if sound.is_single_consonant() => 1,
        sound if sound.is_consonant() => 2,
        _ => 3,
    });
    /// By the kinds of three letters: whether the first closes a syllable, and whether that is all.
    static CASES: Table<(bool, bool), 64> =
        tabulate!(|kinds| match (kinds / 16, kinds / 4 % 4, kinds % 4) {
            (0, ..) | (1, 0, _) => (false, true),
            (1 | 2, 1, 0) | (2, 0, _) => (true, true),
            _ => (true, false),
        });
    let [a, b, c] =
        [1, 2, 3].map(|distance| KINDS[window.letters[vowel + distance].sound as usize]);
    let (closes, is_plain) = CASES[a * 16 + b * 4 + c];
    (vowel + 1 + u8::from(closes & (cluster == Cluster::Split)), is_plain)
}

/// The boundary among three consonants or more, before a lacuna, or at the end of the text.
///
/// A word's last consonant draws to itself the first of a following cluster (μὲν σ-τόμα), unless
/// that is stop + liquid (μὲν-τρόπος).
#[inline(never)]
fn boundary_in_crowd(window: &Window, first: u8, cluster: Cluster) -> Option<u8> {
    let (mut next_vowel, mut after_gap) = (first, None);
    loop {
        match window.letters[next_vowel].sound {
            Sound::End => return None,
            Sound::Gap => after_gap = Some(next_vowel + 1),
            sound if sound.is_vowel() => break,
            _ => {}
        }
        next_vowel += 1;
    }
    if after_gap.is_some() || cluster == Cluster::Whole {
        return after_gap.or(Some(first));
    }
    let next_word = (first + 1..next_vowel).find(|&index| window.letters[index].starts_word());
    Some(match next_word {
        Some(start) if !window.letters[start - 1].has(Marks::CUT) => {
            let closes =
                next_vowel - start >= 2 || !window.letters[start].sound.is_single_consonant();
            start + u8::from(closes && !is_stop_liquid(window, start))
        }
        _ => first + 1,
    })
}

fn is_stop_liquid(window: &Window, index: u8) -> bool {
    let (stop, liquid) = (&window.letters[index], &window.letters[index + 1]);
    stop.sound.is_stop()
        & matches!(liquid.sound, Sound::Lambda | Sound::Rho | Sound::Mu | Sound::Nu)
        & !liquid.starts_word()
}
