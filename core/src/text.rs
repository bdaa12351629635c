//! Text in the host's own encoding.

use core::ops::Range;

use crate::beta::Decoder;
use crate::table::IS_SMALL_MACHINE;

/// A piece of source text. Offsets into it count its own units: bytes, or 16-bit units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Text<'a> {
    /// UTF-8.
    Utf8(&'a str),
    /// UTF-16 in the machine's byte order. An unpaired surrogate is passed over.
    Utf16(&'a [u16]),
    /// [Beta Code](crate::beta), beginning in the Greek font. The citation bytes of TLG files are
    /// passed over.
    Beta(&'a [u8]),
    /// UTF-8 that may be ill-formed. Each bad byte is passed over, and leaves its word whole.
    #[cfg(feature = "pages")]
    Lenient(&'a [u8]),
}

impl<'a> Text<'a> {
    pub(crate) const EMPTY: Self = Self::Utf8("");

    /// The length in the text's own units.
    #[inline]
    pub const fn len(self) -> usize {
        match self {
            Self::Utf8(text) => text.len(),
            Self::Utf16(units) => units.len(),
            Self::Beta(bytes) => bytes.len(),
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => bytes.len(),
        }
    }

    /// Whether there is no text.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The offset of the first byte that is no part of a character of UTF-8, or of the first
    /// unpaired surrogate of UTF-16.
    ///
    /// ```
    /// use arsis_core::Text;
    ///
    /// assert_eq!(Text::Lenient(b"\xCE\xB1 \xCE").first_fault(), Some(3));
    /// assert_eq!(Text::Utf16(&[0x3B1, 0xD800]).first_fault(), Some(1));
    /// ```
    pub fn first_fault(self) -> Option<usize> {
        match self {
            Self::Utf8(_) | Self::Beta(_) => None,
            Self::Utf16(units) => {
                let sound = char::decode_utf16(units.iter().copied()).map_while(Result::ok);
                Some(sound.map(char::len_utf16).sum()).filter(|&end| end < units.len())
            }
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => str::from_utf8(bytes).err().map(|error| error.valid_up_to()),
        }
    }

    /// The same text, as [`Text::Utf8`] if it is lenient and has no bad byte. That is read faster.
    #[cfg_attr(speed, inline(always))]
    pub fn checked(self) -> Self {
        match self {
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => str::from_utf8(bytes).map_or(self, Self::Utf8),
            _ => self,
        }
    }

    /// Whether there is nothing but white space.
    #[cfg_attr(speed, inline(always))]
    pub fn is_blank(self) -> bool {
        // No space of any kind begins with the bytes of a Greek letter.
        let is_greek = |&[first, second]: &[u8; 2]| {
            matches!(first, 0xCE | 0xCF) | matches!(second, 0xBC..=0xBF)
        };
        let is_greek = !IS_SMALL_MACHINE
            && matches!(self, Self::Utf8(text) if text.as_bytes().first_chunk().is_some_and(is_greek));
        !is_greek && self.chars_from(0).all(|(character, _)| is_space(character))
    }

    /// A span of the text; nothing if it is out of range or cuts a character.
    #[inline]
    pub fn slice(self, span: Range<usize>) -> Self {
        match self {
            Self::Utf8(text) => Self::Utf8(text.get(span).unwrap_or_default()),
            Self::Utf16(units) => Self::Utf16(units.get(span).unwrap_or_default()),
            Self::Beta(bytes) => Self::Beta(bytes.get(span).unwrap_or_default()),
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => Self::Lenient(bytes.get(span).unwrap_or_default()),
        }
    }

    #[cfg_attr(speed, inline(always))]
    pub(crate) fn unit(self, offset: usize) -> Option<u16> {
        match self {
            Self::Utf8(text) => text.as_bytes().get(offset).map(|&byte| byte.into()),
            Self::Utf16(units) => units.get(offset).copied(),
            Self::Beta(bytes) => bytes.get(offset).map(|&byte| byte.into()),
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => bytes.get(offset).map(|&byte| byte.into()),
        }
    }

    /// The offset of the first unit in `span` that is one of these ASCII signs, or else its end.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn find<const N: usize>(self, span: Range<usize>, signs: [u8; N]) -> usize {
        if IS_SMALL_MACHINE {
            let is_wanted = |unit| signs.iter().any(|&sign| unit == Some(sign.into()));
            return span.clone().find(|&at| is_wanted(self.unit(at))).unwrap_or(span.end);
        }
        span.start
            + match self {
                Self::Utf8(text) => find(text.as_bytes().get(span), signs),
                Self::Utf16(units) => find(units.get(span), signs),
                Self::Beta(bytes) => find(bytes.get(span), signs),
                #[cfg(feature = "pages")]
                Self::Lenient(bytes) => find(bytes.get(span), signs),
            }
    }

    /// The characters as they are written, with their spans. Beta Code is not decoded.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn chars_from(
        self,
        mut offset: usize,
    ) -> impl Iterator<Item = (char, Range<usize>)> {
        core::iter::from_fn(move || {
            let (character, length) = self.char_at(offset)?;
            offset += length;
            Some((character, offset - length..offset))
        })
    }

    /// The character at an offset, and its length.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn char_at(self, offset: usize) -> Option<(char, usize)> {
        match self {
            Self::Utf8(text) => text.get(offset..)?.chars().next().map(|it| (it, it.len_utf8())),
            Self::Utf16(units) => first_of_utf16(units, offset).map(|it| (it, it.len_utf16())),
            Self::Beta(bytes) => bytes.get(offset).map(|&byte| (byte.into(), 1)),
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => lenient_char_at(bytes, offset),
        }
    }

    /// The characters that bear on a verse, with their spans. Beta Code is decoded.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn decoded_from(self, offset: usize) -> impl Iterator<Item = (char, Range<usize>)> {
        let mut beta =
            if let Self::Beta(bytes) = self { Some(Decoder::new(bytes, offset)) } else { None };
        let mut written = self.chars_from(offset);
        core::iter::from_fn(move || {
            beta.as_mut().map_or_else(|| written.next(), Decoder::next_spoken)
        })
    }

    /// Whether the text ends in a hyphen, but for spaces, a line number or codes of layout.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn ends_in_hyphen(self) -> bool {
        // Nearly every line ends with a Greek letter or a stop, as its last two bytes show.
        if !IS_SMALL_MACHINE
            && let Self::Utf8(text) = self
            && let [.., before, last] = *text.as_bytes()
            && (matches!(before, 0xCE | 0xCF | 0xBC..=0xBF) & (last >= 0x80))
                | matches!(
                    (before, last),
                    (0xC2, 0xB7) | (0x80, 0x99) | (_, b',' | b'.' | b';' | b':')
                )
        {
            return false;
        }
        self.seek_hyphen()
    }

    #[inline(never)]
    fn seek_hyphen(self) -> bool {
        let is_layout =
            |sign: char| self.is_citation(sign as u16) || matches!(sign, '@' | '$' | '`');
        let is_passed = |sign: char| {
            is_space(sign)
                || sign.is_ascii_digit()
                || matches!(self, Self::Beta(_)) && is_layout(sign)
        };
        let signs = (0..self.len()).rev().filter_map(|offset| self.chars_from(offset).next());
        matches!(signs.map(|(sign, _)| sign).find(|&sign| !is_passed(sign)), Some('-' | '‐' | '‑'))
    }

    /// Where the last `count` characters begin. Spaces are not counted.
    pub(crate) fn tail(self, count: usize) -> usize {
        let is_sign = |&offset: &usize| self.char_at(offset).is_some_and(|it| !is_space(it.0));
        let start = (0..self.len()).rev().filter(is_sign).take(count).last().unwrap_or(0);
        if let Self::Beta(bytes) = self { Decoder::start_from(bytes, start) } else { start }
    }
}

/// White space as Unicode has it, without the table that `char::is_whitespace` brings.
#[cfg_attr(speed, inline(always))]
pub(crate) const fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{85}' | '\u{A0}' | '\u{1680}' | '\u{2000}'..='\u{200A}' | '\u{2028}' | '\u{2029}' | '\u{202F}' | '\u{205F}' | '\u{3000}')
}

/// Whole blocks are looked at first, which the compiler does with vectors.
#[cfg_attr(speed, inline(always))]
fn find<T: Copy + Eq + From<u8>, const N: usize>(units: Option<&[T]>, signs: [u8; N]) -> usize {
    let (units, is_wanted) = (units.unwrap_or_default(), |unit: &T| {
        signs.iter().fold(false, |is, &it| is | (*unit == it.into()))
    });
    let lacks = inlined!(|block: &&[T; 16]| !block
        .iter()
        .fold(false, |found, unit| found | is_wanted(unit)));
    let passed = 16 * units.as_chunks().0.iter().take_while(lacks).count();
    if passed + 16 > units.len() && units.last_chunk().as_ref().is_some_and(lacks) {
        return units.len();
    }
    passed + units.iter().skip(passed).take_while(|unit| !is_wanted(unit)).count()
}

#[cfg_attr(speed, inline(always))]
fn first_of_utf16(units: &[u16], offset: usize) -> Option<char> {
    let character = char::from_u32((*units.get(offset)?).into())
        .or_else(|| char::decode_utf16(units.get(offset..)?.iter().copied()).next()?.ok());
    Some(character.unwrap_or(char::REPLACEMENT_CHARACTER))
}

/// A bad byte is U+FFFD. As in a `str`, there is no character in the middle of another.
#[cfg(feature = "pages")]
#[inline(never)]
fn lenient_char_at(bytes: &[u8], offset: usize) -> Option<(char, usize)> {
    let whole = |start: usize| {
        let length = bytes.get(start)?.leading_ones().max(1) as usize;
        let character = str::from_utf8(bytes.get(start..start + length)?).ok()?.chars().next()?;
        Some((character, length))
    };
    let reaches =
        |back: usize| offset.checked_sub(back).and_then(whole).is_some_and(|it| it.1 > back);
    whole(offset).or_else(|| {
        (offset < bytes.len() && !(1..4).any(reaches)).then_some((char::REPLACEMENT_CHARACTER, 1))
    })
}

impl<'a> From<&'a str> for Text<'a> {
    #[inline]
    fn from(text: &'a str) -> Self {
        Self::Utf8(text)
    }
}

impl<'a> From<&'a [u16]> for Text<'a> {
    #[inline]
    fn from(units: &'a [u16]) -> Self {
        Self::Utf16(units)
    }
}
