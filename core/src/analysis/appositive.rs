//! The small words that lean on a neighbour, so that no caesura falls between the two.

use crate::letters::{Marks, Packed, Spelling, Window, Word, spellings};
use crate::table::Table;

/// Which neighbour a word is spoken with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaning {
    /// Neither: ἄνδρα.
    Free,
    /// The next. So do articles, relatives, prepositions, conjunctions and negatives: κατὰ νῆας.
    Prepositive,
    /// The one before. So do enclitics, and the particles that never stand first: ἄνδρα μοι.
    Postpositive,
}

impl Leaning {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Free => "free",
            Self::Prepositive => "prepositive",
            Self::Postpositive => "postpositive",
        }
    }
}

/// What a word is, as far as its own letters tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Lexical,
    Prepositive,
    /// A postpositive that a prepositive leans past: ἐν δὲ μάχῃ.
    Particle,
    Enclitic,
    /// An enclitic only if it has its accent from another: εἴ τίς μοι.
    Accented,
    /// οἱ, which epic uses for "to him".
    ArticleOrPronoun,
}

/// These are other words when the accent moves back: ἄλλα, Δία, ἔπι.
const OXYTONES: &[Spelling] = &spellings!(
    "αλλα" "αμφι" "ανα" "αντι" "απο" "δια" "ενι" "επι" "κατα" "μετα" "παρα" "παραι" "περι" "ποτι"
    "προτι" "υπαι" "υπερ" "υπο" "καπι" "καπο"
);
const ELIDED_OXYTONES: &[Spelling] = &spellings!(
    "αλλ" "αμφ" "αν" "αντ" "ανθ" "απ" "αφ" "δι" "επ" "εφ" "κατ" "καθ" "μετ" "μεθ" "παρ" "υπ" "υφ"
);
/// Prepositives with neither a rough breathing nor a circumflex, then with each.
const PLAIN: &[Spelling] = &spellings!(
    "το" "τον" "την" "ταν" "τα" "τω" "τους" "τας" "εν" "ειν" "εις" "ες" "εκ" "εξ" "προ" "προς" "συν" "ξυν"
    "και" "η" "ηε" "ηδε" "ηδ" "ουδε" "ουδ" "μηδε" "μηδ" "ουτε" "ουτ" "ουθ" "μητε" "μητ" "μηθ" "ειτε"
    "ει" "αι" "εαν" "ην" "επει" "οφρα" "οφρ" "αταρ" "αυταρ" "ου" "ουκ" "ουχ" "μη" "καν" "κακ" "καξ"
    "κας" "κει" "κου" "κουκ" "κουχ"
);
const ROUGH: &[Spelling] = &spellings!(
    "ο" "η" "α" "οι" "αι" "ος" "ον" "ην" "αν" "ου" "ης" "ωι" "ηι" "ων" "οις" "αις" "ους" "ας" "ως" "ινα"
    "ιν" "οτι" "οτε" "οτ" "οθ" "οταν" "ωστε" "ωστ" "ωσθ" "χω"
);
const CIRCUMFLEXED: &[Spelling] = &spellings!(
    "του" "της" "τας" "τωι" "τηι" "ται" "τοιν" "των" "ταν" "τοις" "ταις" "τοισι" "τοισιν" "ταισι"
    "ταισιν" "ω"
);
const PARTICLES: &[Spelling] = &spellings!(
    "δε" "μεν" "γαρ" "δη" "αν" "αρα" "αρ" "ρα" "γε" "τε" "περ" "κε" "κεν" "νυ" "θην"
);
const CIRCUMFLEXED_PARTICLES: &[Spelling] = &spellings!("ουν" "αυ");
const ENCLITICS: &[Spelling] = &spellings!(
    "με" "μου" "μευ" "μοι" "σε" "σου" "σευ" "σεο" "σοι" "τοι" "ε" "μιν" "νιν" "σφε" "σφι" "σφιν" "σφας"
    "σφεας" "σφεων" "σφισι" "σφισιν" "τις" "τι" "του" "τευ" "τωι" "τινα" "τιν" "τινος" "τινι" "τινες"
    "τινας" "τινων" "τισι" "τισιν" "που" "ποι" "πηι" "πω" "πως" "ποτε" "ποτ" "ποθ" "ποκα" "ποθεν" "ποθι"
    "νυν"
);

static ANY: Sieve = Sieve::of(&[
    OXYTONES,
    ELIDED_OXYTONES,
    PLAIN,
    ROUGH,
    CIRCUMFLEXED,
    PARTICLES,
    CIRCUMFLEXED_PARTICLES,
    ENCLITICS,
]);

/// A bit for the hash of each of some words, which spares most others a search of the lists.
struct Sieve(Table<u64, 16>);

impl Sieve {
    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    const fn of(mut lists: &[&[Spelling]]) -> Self {
        let mut bits = [0; 16];
        while let [list, later @ ..] = lists {
            let mut words = *list;
            while let [word, rest @ ..] = words {
                bits[Self::bit(*word) / 64] |= 1 << (Self::bit(*word) % 64);
                words = rest;
            }
            lists = later;
        }
        Self(Table(bits))
    }

    const fn bit(word: Spelling) -> usize {
        (word.0.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 54) as usize
    }

    fn may_hold(&self, word: Spelling) -> bool {
        self.0[Self::bit(word) / 64] >> (Self::bit(word) % 64) & 1 != 0
    }
}

impl Class {
    /// The class of a word.
    #[cfg_attr(speed, inline(always))]
    pub fn of(window: &Window, word: Word) -> Self {
        let (letters, spelling) = (window.letters_of(word), window.beginning(word).plain());
        match letters.iter().rposition(|letter| letter.sound().is_vowel()) {
            None => Self::Particle,
            Some(_) if !ANY.may_hold(spelling) => Self::Lexical,
            Some(last_vowel) => Self::look_up(spelling, letters, last_vowel, window.is_cut(word)),
        }
    }

    fn look_up(spelling: Spelling, letters: &[Packed], last_vowel: usize, is_cut: bool) -> Self {
        let is_vowel = |letter: &Packed| letter.sound().is_vowel();
        let is_in = |list: &[Spelling]| list.contains(&spelling);
        let has = |marks| letters.iter().any(|letter| letter.has(marks));
        let accent = letters.iter().position(|letter| letter.has(Marks::ACCENT));
        let is_oxytone = accent == Some(last_vowel) && !is_cut;
        let (is_rough, is_circumflexed) = (has(Marks::ROUGH), has(Marks::CIRCUMFLEX));

        let is_prepositive = match (is_rough, is_circumflexed) {
            _ if is_in(OXYTONES) => accent.is_none() || is_oxytone,
            _ if is_cut && is_in(ELIDED_OXYTONES) => accent.is_none(),
            (true, _) => is_in(ROUGH),
            (false, true) => is_in(CIRCUMFLEXED),
            (false, false) => is_in(PLAIN),
        };
        if is_prepositive {
            let is_either = is_rough && accent.is_none() && is_in(&spellings!("οι"));
            return if is_either { Self::ArticleOrPronoun } else { Self::Prepositive };
        }
        if is_in(if is_circumflexed { CIRCUMFLEXED_PARTICLES } else { PARTICLES }) {
            return Self::Particle;
        }
        let from_first_vowel = letters.iter().skip_while(|letter| !is_vowel(letter));
        let is_disyllable = from_first_vowel.skip_while(|letter| is_vowel(letter)).any(is_vowel);
        match accent {
            _ if !is_in(ENCLITICS) => Self::Lexical,
            None => Self::Enclitic,
            Some(_) if is_disyllable && is_oxytone => Self::Enclitic,
            Some(_) if is_circumflexed => Self::Lexical,
            Some(_) => Self::Accented,
        }
    }
}
