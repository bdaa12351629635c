//! The letters of the alphabet, and their classes.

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
    #[cfg_attr(speed, inline(always))]
    pub const fn is_vowel(self) -> bool {
        (self as u8).wrapping_sub(1) < Self::Omega as u8
    }

    /// Whether this is α, ι or υ, whose spelling hides their length.
    #[cfg_attr(speed, inline(always))]
    pub const fn is_dichronon(self) -> bool {
        matches!(self, Self::Alpha | Self::Iota | Self::Upsilon)
    }

    /// The sound in the low five bits of `code`.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn of_code(code: u8) -> Self {
        static SOUNDS: Table<Sound, 32> = tabulate!(|code| Sound::ALL[code % Sound::ALL.len()]);
        SOUNDS[code]
    }
}

/// Sets of sounds, with a bit for each.
pub(crate) mod class {
    use super::Sound::{self, *};

    const fn run(first: Sound, last: Sound) -> u32 {
        (2 << last as u8) - (1 << first as u8)
    }

    pub const VOWEL: u32 = run(Alpha, Omega);
    pub const DICHRONON: u32 = run(Alpha, Upsilon);
    pub const SHORT_VOWEL: u32 = run(Epsilon, Omicron);
    pub const LONG_VOWEL: u32 = run(Eta, Omega);
    pub const CONSONANT: u32 = run(Beta, Digamma);
    pub const VOICED_STOP: u32 = run(Beta, Delta);
    pub const VOICELESS_STOP: u32 = run(Pi, Theta);
    pub const LIQUID: u32 = run(Lambda, Rho);
    pub const NASAL: u32 = run(Mu, Nu);
    /// ζ, ξ and ψ.
    pub const DOUBLE: u32 = run(Zeta, Psi);
    pub const SINGLE: u32 = CONSONANT & !DOUBLE;
}
