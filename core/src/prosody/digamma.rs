//! The words that once began with ϝ or δϝ, which epic still feels.

use crate::letters::{Masks, Sound, Stems, Window, spellings};
use crate::mask::Mask;

/// The lists are generous, since they only open a fork, which the model prices. The whole words
/// are the third person's pronoun and possessive, which began with σϝ.
static STEMS: Stems = Stems::new(
    &spellings!(
        "αναξ" "ανακτ" "ανασσ" "ανδαν" "αρν" "αστυ" "αστε" "αλις" "αλω" "εαρ" "εδν" "εθν" "ειδ"
        "εικ" "ειλ" "ειμα" "ειπ" "ειρ" "εκαστ" "εκας" "εκατ" "εκηβ" "εκηλ" "εκητ" "εκυρ" "εκων"
        "ελικ" "ελισσ" "ελπ" "ελωρ" "εοικ" "εολπ" "εοργ" "επος" "επε" "εργ" "ερδ" "ερε" "ερυ"
        "εσθη" "εσπερ" "εσσ" "ετε" "ετος" "ηδ" "ηθε" "ηχ" "ιαχ" "ιδ" "ιε" "ικελ" "ιλι" "ιρι" "ισ"
        "ιφι" "οιδ" "οικ" "οιν"
        "δειδ" "δειλ" "δειμ" "δειν" "δεισ" "δεος" "δηθ" "δην" "δηρ"
    ),
    &spellings!(
        "ε" "εο" "ευ" "εθεν" "οι" "ος" "ον" "ην" "ης" "ωι" "ηι" "ων" "οις" "οισι" "οισιν" "ηισι"
        "ηισιν" "ως"
    ),
);

/// Those of the words beginning at `starts` that may have had a digamma: οἶκος, ἄναξ, οἱ, δεινός.
#[cfg_attr(speed, inline(always))]
pub fn among<M: Mask>(starts: M, letters: &Masks<M>, window: &Window) -> M {
    let before_vowel = letters.is(Sound::Delta) & (letters.vowel & letters.inner()) >> 1;
    (starts & letters.word_start & (letters.vowel | before_vowel)).filter(|start| {
        STEMS.matches(window.beginning(window.word(letters.word_start.rank(start))))
    })
}
