//! A letter: its sound, its marks and its place in the source.

use core::ops::Range;

use crate::Length;
use crate::table::{Table, tabulate};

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

    #[inline(always)]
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

        /// Any accent.
        const ACCENT = Self::ACUTE.bits() | Self::CIRCUMFLEX.bits();
        /// Either breathing.
        const BREATHING = Self::SMOOTH.bits() | Self::ROUGH.bits();
    }
}

/// One letter of the source.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    /// Which letter it is.
    pub sound: Sound,
    /// Its diacritics, and its place in its word.
    pub marks: Marks,
    /// The offset of its base character.
    pub start: usize,
    /// The offset after its last diacritic.
    pub end: usize,
    /// How far before `start` its word's opening quote, bracket or breathing stands.
    pub(crate) lead: u8,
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

/// Up to eight letters of one word, a byte each, the first in the lowest byte.
///
/// A byte holds the sound in its low five bits, then the acute, circumflex and rough breathing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spelling(pub u64);

impl Spelling {
    pub const SOUND_BITS: u8 = 0x1F;

    /// The spelling of a word typed in small letters with no marks.
    #[expect(clippy::indexing_slicing, reason = "called at compile time")]
    pub const fn of(word: &str) -> Self {
        let bytes = word.as_bytes();
        let (mut packed, mut letter) = (0, 0);
        while letter < 8 && letter * 2 < bytes.len() {
            let code = (bytes[letter * 2] as u32 & 0x1F) << 6 | bytes[letter * 2 + 1] as u32 & 0x3F;
            let sound = Sound::of(char::from_u32(code).expect("a character")).expect("a letter");
            packed |= (sound as u64) << (8 * letter);
            letter += 1;
        }
        Self(packed)
    }

    /// A mask for the first `count` letters.
    #[inline(always)]
    pub fn mask(count: usize) -> u64 {
        const MASKS: Table<u64, 9> = tabulate!(|n| ((1u128 << (8 * n)) - 1) as u64);
        MASKS[count]
    }

    /// The first `count` letters.
    #[inline(always)]
    pub fn take(self, count: usize) -> Self {
        Self(self.0 & Self::mask(count))
    }

    /// The same letters with no marks.
    #[inline(always)]
    pub const fn plain(self) -> Self {
        Self(self.0 & u64::from_le_bytes([Self::SOUND_BITS; 8]))
    }

    /// Whether these letters begin with those of `stem`, which must not be empty.
    #[inline(always)]
    pub const fn starts_with(self, stem: Self) -> bool {
        let unused = stem.0.leading_zeros() & 56;
        (self.plain().0 ^ stem.0) << unused == 0
    }
}

/// An array of the [`Spelling`]s of the given words.
macro_rules! spellings {
    ($($word:literal)*) => {
        const { [$($crate::letters::Spelling::of($word)),*] }
    };
}
pub(crate) use spellings;
