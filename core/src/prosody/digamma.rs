//! The words that once began with ϝ or δϝ, which epic still feels.

use crate::letters::{Sound, Spelling, Window, Word, spellings};

const STEMS: &[Spelling] = &spellings!(
    "αναξ" "ανακτ" "ανασσ" "ανδαν" "αρν" "αστυ" "αστε" "αλις" "αλω" "εαρ" "εδν" "εθν" "ειδ" "εικ"
    "ειλ" "ειμα" "ειπ" "ειρ" "εκαστ" "εκας" "εκατ" "εκηβ" "εκηλ" "εκητ" "εκυρ" "εκων" "ελικ"
    "ελισσ" "ελπ" "ελωρ" "εοικ" "εολπ" "εοργ" "επος" "επε" "εργ" "ερδ" "ερε" "ερυ" "εσθη" "εσπερ"
    "εσσ" "ετε" "ετος" "ηδ" "ηθε" "ηχ" "ιαχ" "ιδ" "ιε" "ικελ" "ιλι" "ιρι" "ισ" "ιφι" "οιδ" "οικ"
    "οιν"
);

/// The third person's pronoun and its possessive, which began with σϝ.
const PRONOUNS: &[Spelling] = &spellings!("ε" "εο" "ευ" "εθεν" "οι" "ος" "ον" "ην" "ης" "ωι" "ηι" "ων" "οις" "οισι" "οισιν" "ηισι" "ηισιν" "ως");

const AFTER_DELTA: &[Spelling] =
    &spellings!("δειδ" "δειλ" "δειμ" "δειν" "δεισ" "δεος" "δηθ" "δην" "δηρ");

/// Whether the word may have begun with a digamma: οἶκος, ἄναξ, οἱ, δεινός.
///
/// The lists are generous, since they only open a fork, which the model prices.
#[inline]
pub(crate) fn had_digamma(window: &Window, word: &Word) -> bool {
    let first = window.letters[word.start].sound;
    let spelling = window.spelling_from(word.start, word).plain();
    let begins = |stems: &[Spelling]| {
        stems.iter().fold(false, |found, &stem| found | spelling.starts_with(stem))
    };
    if first.is_vowel() {
        begins(STEMS) | PRONOUNS.contains(&spelling)
    } else {
        first == Sound::Delta && begins(AFTER_DELTA)
    }
}
