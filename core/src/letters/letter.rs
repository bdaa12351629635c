//! A letter: its sound, its marks and its place in the source.

use core::ops::Range;

use crate::Length;

/// A letter of the alphabet, whatever its case or shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(u8)]
#[expect(missing_docs, reason = "the letters' names")]
pub enum Sound {
    /// No letter: the text has ended.
    End,
    Alpha,
    Iota,
    Upsilon,
    Epsilon,
    Omicron,
    Eta,
    Omega,
    Beta,
    Gamma,
    Delta,
    Pi,
    Kappa,
    Tau,
    Phi,
    Chi,
    Theta,
    Lambda,
    Rho,
    Mu,
    Nu,
    Sigma,
    Zeta,
    Xi,
    Psi,
    Digamma,
    /// A lacuna of any length.
    Gap,
}

/// The classes of letter that prosody tells apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Manner {
    End,
    Vowel,
    Voiced,
    Voiceless,
    Liquid,
    Nasal,
    Sigma,
    Double,
    Digamma,
    Gap,
}

impl Sound {
    /// Every sound, in order.
    pub(crate) const ALL: [Self; 27] = {
        use Sound::*;
        [
            End, Alpha, Iota, Upsilon, Epsilon, Omicron, Eta, Omega, Beta, Gamma, Delta, Pi, Kappa,
            Tau, Phi, Chi, Theta, Lambda, Rho, Mu, Nu, Sigma, Zeta, Xi, Psi, Digamma, Gap,
        ]
    };

    /// The sound of a small letter that has no marks.
    pub const fn of(letter: char) -> Option<Self> {
        Some(match letter {
            'α' => Self::Alpha,
            'β' | 'ϐ' => Self::Beta,
            'γ' => Self::Gamma,
            'δ' => Self::Delta,
            'ε' | 'ϵ' => Self::Epsilon,
            'ϝ' | 'ͷ' => Self::Digamma,
            'ζ' => Self::Zeta,
            'η' => Self::Eta,
            'θ' | 'ϑ' => Self::Theta,
            'ι' => Self::Iota,
            'κ' | 'ϰ' | 'ϙ' | 'ϟ' => Self::Kappa,
            'λ' => Self::Lambda,
            'μ' | 'µ' => Self::Mu,
            'ν' => Self::Nu,
            'ξ' => Self::Xi,
            'ο' => Self::Omicron,
            'π' | 'ϖ' => Self::Pi,
            'ρ' | 'ϱ' => Self::Rho,
            'σ' | 'ς' | 'ϲ' | 'ϻ' => Self::Sigma,
            'τ' => Self::Tau,
            'υ' => Self::Upsilon,
            'φ' | 'ϕ' => Self::Phi,
            'χ' => Self::Chi,
            'ψ' => Self::Psi,
            'ω' => Self::Omega,
            _ => return None,
        })
    }

    /// Whether this is a vowel.
    #[inline(always)]
    pub const fn is_vowel(self) -> bool {
        (self as u8).wrapping_sub(1) < Self::Omega as u8
    }

    /// Whether this is α, ι or υ, whose spelling hides their length.
    #[inline(always)]
    pub const fn is_dichronon(self) -> bool {
        matches!(self, Self::Alpha | Self::Iota | Self::Upsilon)
    }

    /// Whether a syllable can stand on this: a vowel, or a lacuna.
    #[inline(always)]
    pub(crate) const fn is_peak(self) -> bool {
        self.is_among(const { Self::run(Self::Alpha, Self::Omega) | 1 << Self::Gap as u8 })
    }

    #[inline(always)]
    pub(crate) const fn is_consonant(self) -> bool {
        self.is_among(const { Self::run(Self::Beta, Self::Digamma) })
    }

    /// Whether this is a consonant other than ζ, ξ and ψ.
    #[inline(always)]
    pub(crate) const fn is_single_consonant(self) -> bool {
        self.is_among(const { Self::run(Self::Beta, Self::Sigma) | 1 << Self::Digamma as u8 })
    }

    #[inline(always)]
    pub(crate) const fn is_stop(self) -> bool {
        self.is_among(const { Self::run(Self::Beta, Self::Theta) })
    }

    /// The set of the sounds from `first` to `last`.
    const fn run(first: Self, last: Self) -> u32 {
        (2 << last as u8) - (1 << first as u8)
    }

    #[inline(always)]
    const fn is_among(self, set: u32) -> bool {
        set >> self as u8 & 1 != 0
    }

    pub(crate) const fn manner(self) -> Manner {
        use Sound::*;
        match self {
            End => Manner::End,
            Alpha | Iota | Upsilon | Epsilon | Omicron | Eta | Omega => Manner::Vowel,
            Beta | Gamma | Delta => Manner::Voiced,
            Pi | Kappa | Tau | Phi | Chi | Theta => Manner::Voiceless,
            Lambda | Rho => Manner::Liquid,
            Mu | Nu => Manner::Nasal,
            Sigma => Manner::Sigma,
            Zeta | Xi | Psi => Manner::Double,
            Digamma => Manner::Digamma,
            Gap => Manner::Gap,
        }
    }
}

bitflags::bitflags! {
    /// What stands on and about a letter.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Marks: u16 {
        /// An acute or a grave: the two differ only by what follows the word.
        const ACUTE = 1 << 5;
        /// A circumflex.
        const CIRCUMFLEX = 1 << 6;
        /// A rough breathing.
        const ROUGH = 1 << 7;
        /// A smooth breathing or a coronis.
        const SMOOTH = 1 << 0;
        /// A diaeresis.
        const DIAERESIS = 1 << 1;
        /// This ι is written under the letter before it, and has an empty span.
        const SUBSCRIPT = 1 << 2;
        /// The text marks the vowel long.
        const MACRON = 1 << 3;
        /// The text marks the vowel short.
        const BREVE = 1 << 4;
        /// A capital.
        const CAPITAL = 1 << 8;
        /// The first letter of a word.
        const WORD_START = 1 << 9;
        /// The last letter of a word that is elided or broken off.
        const CUT = 1 << 10;
        /// The last letter before punctuation.
        const PAUSE = 1 << 11;
        /// The last letter before an apostrophe, which may also be a closing quote.
        const APOSTROPHE = 1 << 12;

        /// Any accent.
        const ACCENT = Self::ACUTE.bits() | Self::CIRCUMFLEX.bits();
        /// Either breathing.
        const BREATHING = Self::SMOOTH.bits() | Self::ROUGH.bits();
    }
}

/// One letter of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(C)]
pub struct Letter {
    /// Which letter it is.
    pub sound: Sound,
    /// How far before `start` its word's opening quote, bracket or breathing stands.
    pub(crate) lead: u8,
    /// Its diacritics, and its place in its word.
    pub marks: Marks,
    /// The offset of its base character.
    pub start: usize,
    /// The offset after its last diacritic.
    pub end: usize,
}

impl Letter {
    pub(crate) const END: Self = Self::new(Sound::End, Marks::empty(), 0..0);

    #[inline(always)]
    pub(crate) const fn new(sound: Sound, marks: Marks, span: Range<usize>) -> Self {
        Self { sound, marks, start: span.start, end: span.end, lead: 0 }
    }

    /// Where the letter and its diacritics stand in the source.
    pub const fn span(&self) -> Range<usize> {
        self.start..self.end
    }

    /// Whether the letter has any of `marks`.
    #[inline(always)]
    pub const fn has(&self, marks: Marks) -> bool {
        self.marks.intersects(marks)
    }

    /// Whether a word begins here.
    #[inline(always)]
    pub const fn starts_word(&self) -> bool {
        self.has(Marks::WORD_START)
    }

    /// The length that the text itself marks. A vowel marked both ways is left open.
    #[inline]
    pub const fn marked_length(&self) -> Option<Length> {
        match (self.has(Marks::MACRON), self.has(Marks::BREVE)) {
            (true, false) => Some(Length::Long),
            (false, true) => Some(Length::Short),
            _ => None,
        }
    }
}
