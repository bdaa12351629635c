//! The kinds of evidence for a length, and their rank.

/// What may speak for a vowel's length. Of two that disagree, the earlier is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Authority {
    /// A row of `corrections.tsv`.
    Correction,
    /// Attic verse, in more than one line.
    Metre,
    /// A rule of the paradigm.
    Grammar,
    /// The accent of another form of the word: πρᾶγμα for πράγματος.
    Accent,
    /// LSJ's headword.
    Lsj,
    /// Wiktionary's headword or paradigm.
    Wiktionary,
    /// The marks of Morpheus.
    Morpheus,
    /// The present of a verb, for its future and aorist.
    Present,
    /// The lemmas that have most letters about the vowel in common.
    Kin,
    /// A single line of Attic verse, or the accent of a rare form.
    WeakProof,
    /// Verse of another dialect.
    OtherVerse,
    /// The lack of a mark, where one would be expected on a long vowel.
    Silence,
}

impl Authority {
    /// All of them, by rank.
    pub const ALL: [Self; 12] = {
        use Authority::*;
        [
            Correction, Metre, Grammar, Accent, Lsj, Wiktionary, Morpheus, Present, Kin, WeakProof,
            OtherVerse, Silence,
        ]
    };

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Correction => "correction",
            Self::Metre => "metre",
            Self::Grammar => "grammar",
            Self::Accent => "accent",
            Self::Lsj => "lsj",
            Self::Wiktionary => "wiktionary",
            Self::Morpheus => "morpheus",
            Self::Present => "present",
            Self::WeakProof => "weak-proof",
            Self::OtherVerse => "other-verse",
            Self::Kin => "kin",
            Self::Silence => "silence",
        }
    }
}
