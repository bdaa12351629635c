//! What each character means to a reader of Greek.

use super::letter::Marks;
use super::sound::Sound;
use crate::table::{IS_SMALL_MACHINE, Table, tabulate};
use crate::text::is_space;

/// The part that a character plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Letter(Sound, Marks),
    /// Combines with the letter before it.
    Diacritic(Marks),
    /// Stands before a capital. After a letter, one that is a bare breathing or acute is an apostrophe.
    SpacingDiacritic(Marks),
    /// `_` or `^`: a length mark after α, ι or υ.
    AsciiLength(Marks),
    /// `¯` or `˘`: a length mark after α, ι or υ, and elsewhere a lost syllable.
    MetricalSign(Marks),
    Apostrophe,
    Space,
    Dot,
    Punctuation,
    Hyphen,
    Dash,
    OpenBracket,
    CloseBracket {
        is_square: bool,
    },
    /// A letter is uncertain if this stands under it, and lost if it stands alone.
    Underdot,
    /// A Latin or Cyrillic letter, which is taken for its Greek twin when it touches a Greek letter.
    LookAlike(Sound, Marks),
    Gap,
    Digit,
    Foreign,
    /// Daggers, soft hyphens and other signs that leave a word whole.
    Ignored,
}

/// The characters of the blocks Greek and Coptic, and Greek Extended.
const GREEK: usize = 0x90 + 0x100;

const DECOMPOSITIONS: Table<[char; 4], GREEK> =
    Table(include!(concat!(env!("OUT_DIR"), "/decompositions.rs")));

#[cfg_attr(speed, inline(always))]
const fn greek_index(character: char) -> Option<usize> {
    match character as usize {
        code @ 0x370..0x400 => Some(code - 0x370),
        code @ 0x1F00..0x2000 => Some(code - 0x1F00 + 0x90),
        _ => None,
    }
}

/// The base of a Greek character and then its diacritics.
pub(crate) fn decompose(character: char) -> impl Iterator<Item = char> {
    // Diacritics lie from U+0300 to U+0345, so a byte holds each; 0xFF is none.
    static BASES: Table<u16, GREEK> = tabulate!(|i| DECOMPOSITIONS.0[i][0] as u16);
    static MARKS: Table<[u8; 3], GREEK> = tabulate!(|i| {
        let [_, a, b, c] = DECOMPOSITIONS.0[i];
        [low_byte(a), low_byte(b), low_byte(c)]
    });
    const fn low_byte(mark: char) -> u8 {
        if mark == '\0' { u8::MAX } else { mark as u8 }
    }
    let (base, marks) = greek_index(character)
        .map_or((character.into(), [u8::MAX; 3]), |index| (u32::from(BASES[index]), MARKS[index]));
    let marks = marks.into_iter().take_while(|&mark| mark != u8::MAX);
    [base].into_iter().chain(marks.map(|mark| 0x300 + u32::from(mark))).filter_map(char::from_u32)
}

static COMPOSED: Table<Glyph, GREEK> = tabulate!(|i| Glyph::composed(DECOMPOSITIONS.0[i]));

impl Glyph {
    #[cfg_attr(speed, inline(always))]
    pub fn of(character: char) -> Self {
        static ASCII: Table<Glyph, 128> = tabulate!(|code| Glyph::simple(code as u8 as char));
        match greek_index(character) {
            Some(_) if IS_SMALL_MACHINE => {
                let mut parts = decompose(character);
                Self::composed([(); 4].map(|()| parts.next().unwrap_or('\0')))
            }
            Some(index) => COMPOSED[index],
            None if character.is_ascii() && !IS_SMALL_MACHINE => ASCII[character as usize],
            None => match Self::simple(character) {
                Self::Ignored if is_of_a_script(character) => Self::Foreign,
                glyph => glyph,
            },
        }
    }

    /// The same at compile time, where the letters of other scripts are not known.
    pub const fn of_known(character: char) -> Self {
        match greek_index(character) {
            Some(index) => COMPOSED.at(index),
            None => Self::simple(character),
        }
    }

    const fn composed([base, first, second, third]: [char; 4]) -> Self {
        let added = diacritic(first).union(diacritic(second)).union(diacritic(third));
        match Self::simple(base) {
            Self::Letter(sound, marks) => Self::Letter(sound, marks.union(added)),
            Self::SpacingDiacritic(marks) => Self::SpacingDiacritic(marks.union(added)),
            glyph => glyph,
        }
    }

    const fn simple(character: char) -> Self {
        if let Some((sound, marks)) = greek_twin(character) {
            return Self::LookAlike(sound, marks);
        }
        if let Some(sound) = Sound::of(character) {
            return Self::Letter(sound, Marks::empty());
        }
        if let Some(sound) = Sound::of(small_letter(character)) {
            return Self::Letter(sound, Marks::CAPITAL);
        }
        match character {
            '\u{323}' => Self::Underdot,
            '\u{300}'..='\u{36F}' | 'ͺ' => Self::Diacritic(diacritic(character)),
            '᾽' | '᾿' | 'ʼ' => Self::SpacingDiacritic(Marks::SMOOTH),
            '῾' | 'ʽ' | 'ʻ' => Self::SpacingDiacritic(Marks::ROUGH),
            '΄' | '´' | '`' => Self::SpacingDiacritic(Marks::ACUTE),
            '῀' => Self::SpacingDiacritic(Marks::CIRCUMFLEX),
            '¨' => Self::SpacingDiacritic(Marks::DIAERESIS),
            '_' => Self::AsciiLength(Marks::MACRON),
            '^' => Self::AsciiLength(Marks::BREVE),
            '¯' | 'ˉ' => Self::MetricalSign(Marks::MACRON),
            '˘' => Self::MetricalSign(Marks::BREVE),
            '\'' | '’' | '‘' | '‛' | '′' | 'ʹ' | 'ʾ' | '＇' | 'ꞌ' => Self::Apostrophe,
            _ if is_space(character) => Self::Space,
            '.' | '*' => Self::Dot,
            ',' | ';' | ':' | '!' | '?' | '·' | '•' | '∙' | '⋅' | '‧' | '⸱' | '/' => {
                Self::Punctuation
            }
            '‒'..='―' => Self::Dash,
            '"' | '“' | '”' | '„' | '«' | '»' => Self::Punctuation,
            '-' | '‐' | '‑' => Self::Hyphen,
            '[' | '<' | '⟨' | '\u{2329}' | '\u{3008}' | '⟦' | '‹' => Self::OpenBracket,
            ']' | '⟧' => Self::CloseBracket { is_square: true },
            '>' | '⟩' | '\u{232A}' | '\u{3009}' | '›' => {
                Self::CloseBracket { is_square: false }
            }
            '…' | '⋯' | '×' | '±' | '∪' | '⏑'..='⏖' => Self::Gap,
            '0'..='9' => Self::Digit,
            'a'..='z' | 'A'..='Z' => Self::Foreign,
            // Stress and length signs of phoneticians count as letters in Unicode.
            '\u{2B0}'..='\u{2FF}' => Self::Diacritic(Marks::empty()),
            _ => Self::Ignored,
        }
    }
}

/// The small form of a capital; any other character is returned as it is.
const fn small_letter(capital: char) -> char {
    match capital {
        'Α'..='Ω' => match char::from_u32(capital as u32 + 0x20) {
            Some(small) => small,
            None => capital,
        },
        'Ϲ' | 'Ϻ' | '∑' => 'σ',
        'Ϝ' | 'Ͷ' => 'ϝ',
        'Ϙ' | 'Ϟ' => 'κ',
        'ϒ' => 'υ',
        'ϴ' => 'θ',
        '∆' => 'δ',
        '\u{2126}' => 'ω',
        _ => capital,
    }
}

/// The Greek letter that another is typed for.
const fn greek_twin(character: char) -> Option<(Sound, Marks)> {
    use Sound::*;
    let latin = match character {
        _ if !cfg!(feature = "pasted") => character,
        // The sign for micro, and Cyrillic letters.
        '\u{B5}' => return Some((Mu, Marks::empty())),
        '\u{430}' => return Some((Alpha, Marks::empty())),
        '\u{43A}' => return Some((Kappa, Marks::empty())),
        '\u{440}' => return Some((Rho, Marks::empty())),
        '\u{445}' => return Some((Chi, Marks::empty())),
        '\u{413}' => return Some((Gamma, Marks::CAPITAL)),
        '\u{41F}' => return Some((Pi, Marks::CAPITAL)),
        '\u{424}' => return Some((Phi, Marks::CAPITAL)),
        '\u{43E}' => 'o',
        '\u{441}' => 'c',
        '\u{410}' => 'A',
        '\u{412}' => 'B',
        '\u{415}' => 'E',
        '\u{41A}' => 'K',
        '\u{41C}' => 'M',
        '\u{41D}' => 'H',
        '\u{41E}' => 'O',
        '\u{420}' => 'P',
        '\u{422}' => 'T',
        '\u{425}' => 'X',
        '\u{406}' => 'I',
        _ => character,
    };
    let capital = match latin {
        'o' => return Some((Omicron, Marks::empty())),
        'ó' | 'ò' => return Some((Omicron, Marks::ACUTE)),
        'v' => return Some((Nu, Marks::empty())),
        'c' => return Some((Sigma, Marks::empty())),
        'A' => Alpha,
        'B' => Beta,
        'E' => Epsilon,
        'H' => Eta,
        'I' => Iota,
        'K' => Kappa,
        'M' => Mu,
        'N' => Nu,
        'O' => Omicron,
        'P' => Rho,
        'T' => Tau,
        'X' => Chi,
        'Y' => Upsilon,
        'Z' => Zeta,
        _ => return None,
    };
    Some((capital, Marks::CAPITAL))
}

const fn diacritic(character: char) -> Marks {
    match character {
        '\u{300}' | '\u{301}' | '\u{340}' | '\u{341}' => Marks::ACUTE,
        '\u{342}' | '\u{302}' | '\u{303}' | '\u{311}' => Marks::CIRCUMFLEX,
        '\u{313}' | '\u{343}' | '\u{315}' => Marks::SMOOTH,
        '\u{314}' => Marks::ROUGH,
        '\u{308}' => Marks::DIAERESIS,
        '\u{344}' => Marks::DIAERESIS.union(Marks::ACUTE),
        '\u{345}' | 'ͺ' => Marks::SUBSCRIPT,
        '\u{304}' => Marks::MACRON,
        '\u{306}' => Marks::BREVE,
        _ => Marks::empty(),
    }
}

/// Whether a character lies in the blocks of some script's letters. Unicode's own table of letters
/// would take a fiftieth of a microcontroller's code.
const fn is_of_a_script(character: char) -> bool {
    matches!(character as u32,
        0x41..=0x5A | 0x61..=0x7A | 0xB5 | 0xC0..=0xD6 | 0xD8..=0xF6 | 0xF8..=0x2AF | 0x370..=0x373
        | 0x376..=0x37D | 0x3CF..=0x1AAF | 0x1D00..=0x1DBF | 0x1E00..=0x1EFF | 0x2C00..=0x2DFF
        | 0x3040..=0xD7FF | 0xF900..=0xFDFF | 0xFE70..=0xFEFC | 0xFF21..=0xFFDC | 0x10000..=0x100FF
        | 0x10280..=0x1BFFF | 0x1D400..=0x1D7CB | 0x20000..=0x3FFFF)
}
