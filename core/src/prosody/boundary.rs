//! Where one syllable ends and the next begins.

use crate::letters::{Manner, Marks, Sound, Window};

/// What becomes of the consonants after a vowel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cluster {
    /// The first closes the syllable: πατ-ρός.
    Split,
    /// The same, but stop + liquid stays whole, as in verse after a long vowel: μη-τρός.
    SplitButStopLiquid,
    /// All open the next syllable, because this one is light: ἐ-κλίθη.
    Whole,
}

/// The index of the letter that opens the syllable after the vowel at `vowel`, if one follows.
///
/// One consonant goes to the next syllable (λό-γος), but ζ, ξ and ψ close the one before (ἄξ-ω).
/// A word's last consonant draws to itself the first of a following cluster (μὲν σ-τόμα), unless
/// that is stop + liquid (μὲν-τρόπος).
#[inline(always)]
pub(crate) fn boundary(window: &Window, vowel: u8, cluster: Cluster) -> Option<u8> {
    let manner = |index: u8| window.letters[index].sound.manner();
    let is_stop_liquid = |index: u8| {
        matches!(manner(index), Manner::Voiced | Manner::Voiceless)
            && matches!(manner(index + 1), Manner::Liquid | Manner::Nasal)
            && !window.letters[index + 1].starts_word()
    };
    let first = vowel + 1;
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
    if after_gap.is_some() {
        return after_gap;
    }
    let closes = |index: u8| next_vowel - index >= 2 || manner(index) == Manner::Double;
    if cluster == Cluster::Whole
        || !closes(first)
        || (cluster == Cluster::SplitButStopLiquid
            && next_vowel - first == 2
            && is_stop_liquid(first))
    {
        return Some(first);
    }
    let next_word = (first + 1..next_vowel).find(|&index| window.letters[index].starts_word());
    Some(match next_word {
        Some(start) if !window.letters[start - 1].has(Marks::CUT) => {
            start + u8::from(closes(start) && !is_stop_liquid(start))
        }
        _ => first + 1,
    })
}
