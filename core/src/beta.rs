//! Beta Code, the ASCII spelling of Greek that the TLG and Perseus use. `docs/beta-code.md` lists
//! the codes.

use core::ops::Range;

/// The letters that `A` to `Z` stand for. The TLG leaves `J` free; others use it for final sigma.
const ALPHABET: [char; 26] = [
    'α', 'β', 'ξ', 'δ', 'ε', 'φ', 'γ', 'η', 'ι', 'ς', 'κ', 'λ', 'μ', 'ν', 'ο', 'π', 'θ', 'ρ', 'σ',
    'τ', 'υ', 'ϝ', 'ω', 'χ', 'ψ', 'ζ',
];

/// The most diacritics between an asterisk and its letter.
const MAX_WAITING: usize = 6;

/// The Unicode characters of Beta Code, each with the bytes that it stands for. Diacritics are
/// combining characters after their letter, and codes of font and layout yield nothing.
///
/// ```
/// use arsis_core::beta::decode;
///
/// let text: String = decode(b"*)/ARHS &Mars$").map(|(character, _)| character).collect();
/// assert_eq!(text, "Α\u{313}\u{301}ρης Mars");
/// ```
pub fn decode(bytes: &[u8]) -> impl Iterator<Item = (char, Range<usize>)> {
    let mut decoder = Decoder::new(bytes, 0);
    core::iter::from_fn(move || decoder.next())
}

/// Whether a byte belongs to the citations and padding that stand between a TLG file's lines.
pub const fn is_citation(byte: u8) -> bool {
    byte == 0 || !byte.is_ascii()
}

/// What is in force at the end of a line, and runs on into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    /// The Latin font.
    pub is_latin: bool,
    /// A title, a name or a note has begun.
    pub is_aside: bool,
}

impl Setting {
    /// Reads a line that begins in this setting. Returns the offset from which it reads the same as
    /// a line by itself.
    pub fn pass(&mut self, line: &[u8]) -> usize {
        let mut decoder =
            Decoder { is_latin: self.is_latin, is_aside: self.is_aside, ..Decoder::new(line, 0) };
        let mut start = (*self == Self::default()).then_some(0);
        while let Some(code) = decoder.take_if(|_| true) {
            decoder.character(code);
            *self = Self { is_latin: decoder.is_latin, is_aside: decoder.is_aside };
            start = start.or((*self == Self::default()).then_some(decoder.offset));
        }
        start.unwrap_or(line.len())
    }
}

/// Whether braces with this number hold something other than the text: a speaker, a title, a note,
/// a reference or a stage direction.
pub(crate) const fn is_aside(number: u16) -> bool {
    matches!(number, 0..=3 | 40 | 41 | 80 | 90)
}

/// Reads Beta Code from an offset at which the Greek font is in force.
#[derive(Clone, Debug)]
pub(crate) struct Decoder<'a> {
    bytes: &'a [u8],
    offset: usize,
    /// Diacritics that stood before the capital just read.
    waiting: &'a [u8],
    is_latin: bool,
    /// Inside braces that [hold no text](is_aside).
    is_aside: bool,
}

impl<'a> Decoder<'a> {
    pub const fn new(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset, waiting: &[], is_latin: false, is_aside: false }
    }

    /// The next character that bears on the verse. Latin gives only letters and spaces, which no
    /// reader refuses, so reading never has to resume in the Latin font.
    #[inline(never)]
    pub fn next_spoken(&mut self) -> Option<(char, Range<usize>)> {
        loop {
            let (character, span) = self.next()?;
            let is_sign = !character.is_ascii_alphabetic() && !character.is_ascii_whitespace();
            if !(self.is_aside || self.is_latin && is_sign) {
                return Some((character, span));
            }
        }
    }

    /// The first offset from `from` on at which reading can begin.
    pub fn start_from(bytes: &'a [u8], from: usize) -> usize {
        let mut decoder = Self::new(bytes, 0);
        while let Some((_, span)) = decoder.next() {
            if span.start >= from && !span.is_empty() && !decoder.is_latin && !decoder.is_aside {
                return span.start;
            }
        }
        bytes.len()
    }

    fn next(&mut self) -> Option<(char, Range<usize>)> {
        if let Some((&code, rest)) = self.waiting.split_first() {
            self.waiting = rest;
            return Some((diacritic(code)?, self.offset..self.offset));
        }
        loop {
            let start = self.offset;
            let code = self.take_if(|_| true)?;
            if let Some(character) = self.character(code) {
                return Some((character, start..self.offset));
            }
        }
    }

    fn character(&mut self, code: u8) -> Option<char> {
        match code {
            b'$' | b'&' | b'%' | b'#' | b'"' | b'@' | b'^' | b'[' | b']' | b'<' | b'>' | b'{'
            | b'}' => {
                let number = self.number();
                self.escape(code, number)
            }
            _ if is_citation(code) || matches!(code, b'\n' | b'\r') => {
                (self.is_latin, self.is_aside) = (false, false);
                (!is_citation(code)).then_some(code.into())
            }
            b'`' => None,
            b'_' => Some('—'),
            _ if self.is_latin => Some(code.into()),
            b'*' => self.capital(),
            // Perseus writes this for what its typists could not read.
            b'(' if self.rest().starts_with(b"??)") => {
                self.offset += 3;
                Some(char::REPLACEMENT_CHARACTER)
            }
            b'!' => Some('…'),
            b':' => Some('·'),
            b'\'' => Some('’'),
            _ => self.letter(code).or(diacritic(code)).or(Some(code.into())),
        }
    }

    fn letter(&mut self, code: u8) -> Option<char> {
        let letter = *ALPHABET.get(usize::from(code.to_ascii_lowercase().wrapping_sub(b'a')))?;
        if letter != 'σ' {
            return Some(letter);
        }
        Some(match self.take_if(|digit| matches!(digit, b'1'..=b'3')) {
            Some(b'2') => 'ς',
            Some(b'3') => 'ϲ',
            None if self.is_word_end() => 'ς',
            _ => 'σ',
        })
    }

    fn is_word_end(&self) -> bool {
        let is_inside = |byte: &&u8| byte.is_ascii_digit() || b"[]<>?$`".contains(byte);
        let next = self.rest().iter().take(8).find(|byte| !is_inside(byte));
        !next.is_some_and(|&next| next.is_ascii_alphabetic() || matches!(next, b'-' | b'\''))
    }

    /// Reads what follows an asterisk: diacritics, then a letter.
    fn capital(&mut self) -> Option<char> {
        let rest = self.rest();
        let count = rest.iter().take(MAX_WAITING).map_while(|&code| diacritic(code)).count();
        let (waiting, after) = rest.split_at_checked(count)?;
        let &code = after.first().filter(|code| code.is_ascii_alphabetic())?;
        self.offset += count + 1;
        self.waiting = waiting;
        match self.letter(code)? {
            'ς' => Some('Σ'),
            'ϲ' => Some('Ϲ'),
            'ϝ' => Some('Ϝ'),
            small => char::from_u32(small as u32 - 0x20),
        }
    }

    fn escape(&mut self, code: u8, number: u16) -> Option<char> {
        match (code, number) {
            (b'$' | b'&', _) => self.is_latin = code == b'&',
            (b'{' | b'}', _) if is_aside(number) => self.is_aside = code == b'{',
            _ => return sign(code, number),
        }
        None
    }

    fn number(&mut self) -> u16 {
        let mut number = 0u16;
        while let Some(digit) = self.take_if(|byte| byte.is_ascii_digit()) {
            number = number.saturating_mul(10).saturating_add((digit - b'0').into());
        }
        number
    }

    fn take_if(&mut self, is_wanted: impl FnOnce(u8) -> bool) -> Option<u8> {
        let byte = self.bytes.get(self.offset).copied().filter(|&byte| is_wanted(byte))?;
        self.offset += 1;
        Some(byte)
    }

    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.offset..).unwrap_or_default()
    }
}

const fn diacritic(code: u8) -> Option<char> {
    Some(match code {
        b')' => '\u{313}',
        b'(' => '\u{314}',
        b'/' => '\u{301}',
        b'\\' => '\u{300}',
        b'=' => '\u{342}',
        b'+' => '\u{308}',
        b'|' => '\u{345}',
        b'?' => '\u{323}',
        _ => return None,
    })
}

/// The character of a numbered escape. One that has no bearing on verse is U+FFFD.
fn sign(code: u8, number: u16) -> Option<char> {
    const PERCENT: &str = "†?*/!|=+%&:•*‡§ˈ¦‖’–\u{301}\u{300}\u{302}\u{308}\u{342}\u{327}\u{304}\
                           \u{306}\u{308}\u{324}ʼʽ´`῀῎῞῝῟¨⏑¯⏕×⏒⏓⏔";
    let nth = |signs: &str| signs.chars().nth(number.into());
    match (code, number) {
        (b'%', 48 | 49) => Some('⏑'),
        (b'%', _) => nth(PERCENT).or(Some(char::REPLACEMENT_CHARACTER)),
        (b'#', _) => nth("ʹϟϛϙϞϡ").or(Some(char::REPLACEMENT_CHARACTER)),
        (b'"', 3..=5) => Some('’'),
        (b'"', _) => Some('"'),
        (b'[', _) => nth("[(⟨{⟦").or(Some('[')),
        (b']', _) => nth("])⟩}⟧").or(Some(']')),
        (b'@', 0) | (b'^', 1..) => Some(' '),
        _ => None,
    }
}
