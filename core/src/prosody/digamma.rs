//! The words that once began with ϝ or δϝ, which epic still feels.

use crate::letters::{Spelling, Stems, spellings};

static VOWEL_STEMS: Stems = Stems::new(
    &spellings!(
        "αναξ" "ανακτ" "ανασσ" "ανδαν" "αρν" "αστυ" "αστε" "αλις" "αλω" "εαρ" "εδν" "εθν" "ειδ"
        "εικ" "ειλ" "ειμα" "ειπ" "ειρ" "εκαστ" "εκας" "εκατ" "εκηβ" "εκηλ" "εκητ" "εκυρ" "εκων"
        "ελικ" "ελισσ" "ελπ" "ελωρ" "εοικ" "εολπ" "εοργ" "επος" "επε" "εργ" "ερδ" "ερε" "ερυ"
        "εσθη" "εσπερ" "εσσ" "ετε" "ετος" "ηδ" "ηθε" "ηχ" "ιαχ" "ιδ" "ιε" "ικελ" "ιλι" "ιρι" "ισ"
        "ιφι" "οιδ" "οικ" "οιν"
    ),
    &[],
);

/// The stems in δϝ, and the third person's pronoun and possessive, which began with σϝ.
static CLUSTERS: Stems = Stems::new(
    &spellings!("δειδ" "δειλ" "δειμ" "δειν" "δεισ" "δεος" "δηθ" "δην" "δηρ"),
    &spellings!(
        "ε" "εο" "ευ" "εθεν" "οι" "ος" "ον" "ην" "ης" "ωι" "ηι" "ων" "οις" "οισι" "οισιν" "ηισι"
        "ηισιν" "ως"
    ),
);

/// Whether a word that begins so may have had a digamma: οἶκος, ἄναξ, οἱ, δεινός.
///
/// The lists are generous, since they only open a fork, which the model prices.
#[inline(always)]
pub(crate) fn had_digamma(beginning: Spelling) -> bool {
    VOWEL_STEMS.matches(beginning) | CLUSTERS.matches(beginning)
}
