//! The input: text in the host's own encoding, its neighbours, and what the caller knows of it.

use core::ops::Range;

use crate::letters::beta::{Decoder, is_citation};
use crate::{Length, Licence, Weight};

/// A piece of source text. Offsets into it count its own units: bytes, or 16-bit units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Text<'a> {
    /// UTF-8.
    Utf8(&'a str),
    /// UTF-16 in the machine's byte order. An unpaired surrogate is passed over.
    Utf16(&'a [u16]),
    /// [Beta Code](crate::letters::beta), beginning in the Greek font. The citation bytes of TLG
    /// files are passed over.
    Beta(&'a [u8]),
}

impl Text<'_> {
    /// The length in the text's own units.
    pub const fn len(self) -> usize {
        match self {
            Self::Utf8(text) => text.len(),
            Self::Utf16(units) => units.len(),
            Self::Beta(bytes) => bytes.len(),
        }
    }

    /// Whether there is no text.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// Whether there is nothing but white space.
    #[inline]
    pub fn is_blank(self) -> bool {
        match self {
            Self::Utf8(text) => text.trim_start().is_empty(),
            Self::Utf16(units) => units
                .iter()
                .all(|&unit| char::from_u32(unit.into()).is_some_and(char::is_whitespace)),
            Self::Beta(bytes) => bytes.trim_ascii_start().is_empty(),
        }
    }

    /// The first line from `offset` on, its offset, and that of the next. A line ends at LF, CRLF,
    /// CR or a TLG file's citation.
    pub fn line_at(self, offset: usize) -> Option<(Self, usize, usize)> {
        fn find<T: Copy + Into<u16>>(
            units: &[T],
            from: usize,
            is_cut: impl Fn(T) -> bool,
        ) -> Option<[usize; 3]> {
            let is_end = |unit: T| matches!(unit.into(), 0xA | 0xD) || is_cut(unit);
            let skip = |from: usize, is_passed: &dyn Fn(T) -> bool| {
                from + units.iter().skip(from).take_while(|&&unit| is_passed(unit)).count()
            };
            let start = Some(skip(from, &is_cut)).filter(|&start| start < units.len())?;
            let end = skip(start, &|unit| !is_end(unit));
            let mut next = skip(end, &is_cut);
            for ending in [0xD, 0xA] {
                next += usize::from(units.get(next).is_some_and(|&unit| unit.into() == ending));
            }
            Some([start, end, next])
        }
        let [start, end, next] = match self {
            Self::Utf8(text) => find(text.as_bytes(), offset, |_| false),
            Self::Utf16(units) => find(units, offset, |_| false),
            Self::Beta(bytes) => find(bytes, offset, is_citation),
        }?;
        let line = match self {
            Self::Utf8(text) => Self::Utf8(text.get(start..end)?),
            Self::Utf16(units) => Self::Utf16(units.get(start..end)?),
            Self::Beta(bytes) => Self::Beta(bytes.get(start..end)?),
        };
        Some((line, start, next))
    }

    /// Hands each character from `offset` on to `take`, with its span, until `take` refuses one.
    /// Returns the offset of that character.
    #[inline(always)]
    pub(crate) fn feed(
        self,
        mut offset: usize,
        mut take: impl FnMut(char, Range<usize>) -> bool,
    ) -> Option<usize> {
        match self {
            Self::Utf8(text) => {
                let mut characters = text.get(offset..)?.chars();
                while let Some(character) = characters.next() {
                    let end = text.len() - characters.as_str().len();
                    if !take(character, offset..end) {
                        return Some(offset);
                    }
                    offset = end;
                }
            }
            // These share a loop, so that `take` is compiled only twice.
            Self::Utf16(_) | Self::Beta(_) => {
                let mut beta =
                    Decoder::new(if let Self::Beta(bytes) = self { bytes } else { &[] }, offset);
                loop {
                    let (character, span) = match self {
                        Self::Utf16(units) => first_of_utf16(units, offset)?,
                        _ => beta.next_spoken()?,
                    };
                    offset = span.end;
                    if !take(character, span.clone()) {
                        return Some(span.start);
                    }
                }
            }
        }
        None
    }

    /// Whether the text ends in a hyphen, but for spaces, a line number or codes of layout.
    #[inline(always)]
    fn ends_in_hyphen(self) -> bool {
        // Nearly every line ends with a Greek letter or a stop, as its last two bytes show.
        if let Self::Utf8(text) = self
            && let [.., before, last] = *text.as_bytes()
            && (matches!(before, 0xCE | 0xCF | 0xBC..=0xBF) & !last.is_ascii())
                | matches!(last, b',' | b'.' | b';')
        {
            return false;
        }
        self.seek_hyphen()
    }

    #[inline(never)]
    fn seek_hyphen(self) -> bool {
        let is_text = |sign: &char| !sign.is_whitespace() && !sign.is_ascii_digit();
        let last = match self {
            Self::Utf8(text) => text.chars().rfind(is_text),
            Self::Utf16(units) => {
                units.iter().filter_map(|&unit| char::from_u32(unit.into())).rfind(is_text)
            }
            Self::Beta(bytes) => {
                let codes =
                    bytes.iter().filter(|&&byte| !is_citation(byte) && !b"@$`".contains(&byte));
                codes.map(|&byte| char::from(byte)).rfind(is_text)
            }
        };
        matches!(last, Some('-' | '‐' | '‑'))
    }

    /// Where the last word or two begin.
    pub(crate) fn tail(self) -> usize {
        match self {
            Self::Utf8(text) => text.floor_char_boundary(text.len().saturating_sub(64)),
            Self::Utf16(units) => units.len().saturating_sub(32),
            Self::Beta(bytes) => Decoder::start_from(bytes, bytes.len().saturating_sub(48)),
        }
    }
}

#[inline(always)]
fn first_of_utf16(units: &[u16], offset: usize) -> Option<(char, Range<usize>)> {
    let character = char::from_u32((*units.get(offset)?).into())
        .or_else(|| char::decode_utf16(units.get(offset..)?.iter().copied()).next()?.ok())
        .unwrap_or(char::REPLACEMENT_CHARACTER);
    Some((character, offset..offset + character.len_utf16()))
}

impl<'a> From<&'a str> for Text<'a> {
    fn from(text: &'a str) -> Self {
        Self::Utf8(text)
    }
}

impl<'a> From<&'a [u16]> for Text<'a> {
    fn from(units: &'a [u16]) -> Self {
        Self::Utf16(units)
    }
}

/// What a caller knows about one vowel: from a word list, a correction or a responding verse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Constraint {
    /// The offset of the vowel, or of the first letter of a diphthong.
    pub at: usize,
    /// What must hold there.
    pub demand: Demand,
}

/// What a [`Constraint`] demands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Demand {
    /// The ambiguous vowel has this length. A mark in the text itself takes precedence.
    Length(Length),
    /// The vowel's syllable has this weight.
    Weight(Weight),
    /// The vowel's syllable uses this licence. Where two vowels join, name the first.
    Licence(Licence),
    /// The vowel's syllable does not use this licence.
    NoLicence(Licence),
}

/// A verse, or a stretch of prose of any length.
///
/// ```
/// use arsis_core::{Text, Verse};
///
/// // Markup splits a word, and the verse's last word runs on into the next line.
/// let runs = [Text::from("Δῖον πόρ"), Text::from("τιν ὑπερ-")];
/// let verse = Verse::from_runs(&runs).followed_by("πόντιον τιμάορ’");
/// assert_eq!(verse.locate(runs[0].len() + 2), (1, 2));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Verse<'a> {
    first: Text<'a>,
    rest: &'a [Text<'a>],
    pub(crate) before: Text<'a>,
    pub(crate) after: Text<'a>,
    pub(crate) constraints: &'a [Constraint],
}

impl<'a> Verse<'a> {
    /// A verse in one piece.
    pub const fn new(text: Text<'a>) -> Self {
        let nothing = Text::Utf8("");
        Self { first: text, rest: &[], before: nothing, after: nothing, constraints: &[] }
    }

    /// A verse in several runs, read as if joined with nothing between them. Offsets count through
    /// the runs in order; [`Verse::locate`] names the run.
    pub const fn from_runs(runs: &'a [Text<'a>]) -> Self {
        match runs {
            [] => Self::new(Text::Utf8("")),
            [first, rest @ ..] => Self { rest, ..Self::new(*first) },
        }
    }

    /// Gives the text that runs on into this verse. If it ends in a hyphen, so does its last word.
    pub fn preceded_by(self, text: impl Into<Text<'a>>) -> Self {
        Self { before: text.into(), ..self }
    }

    /// Gives the text that this verse runs on into, so that the last syllable is weighed with it.
    pub fn followed_by(self, text: impl Into<Text<'a>>) -> Self {
        Self { after: text.into(), ..self }
    }

    /// Joins the verse to the lines about it, but only where a hyphen divides a word.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub fn between(self, before: &Self, after: &Self) -> Self {
        Self {
            before: before.hyphenated_run().unwrap_or(self.before),
            after: self.hyphenated_run().map_or(self.after, |_| after.first),
            ..self
        }
    }

    /// The text that runs on into the verse, and that which it runs on into. Either may be empty.
    pub const fn neighbours(&self) -> [Text<'a>; 2] {
        [self.before, self.after]
    }

    /// The last run, if it ends in a hyphen.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn hyphenated_run(&self) -> Option<Text<'a>> {
        Some(*self.rest.last().unwrap_or(&self.first)).filter(|run| run.ends_in_hyphen())
    }

    /// Binds the scansion. The constraints must be in the order of their offsets. One that no
    /// reading of its syllable can meet is ignored.
    pub const fn constrained(self, constraints: &'a [Constraint]) -> Self {
        Self { constraints, ..self }
    }

    /// The length of all runs together.
    #[inline]
    pub fn len(&self) -> usize {
        self.first.len() + self.rest.iter().map(|run| run.len()).sum::<usize>()
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The run that holds `offset`, and the offset within it. The verse's end is in its last run.
    pub fn locate(&self, mut offset: usize) -> (usize, usize) {
        let mut index = 0;
        while let Some(run) = self.run(index)
            && offset >= run.len()
            && index < self.rest.len()
        {
            offset -= run.len();
            index += 1;
        }
        (index, offset)
    }

    /// The run at `index`.
    pub fn run(&self, index: usize) -> Option<Text<'a>> {
        index.checked_sub(1).map_or(Some(self.first), |index| self.rest.get(index).copied())
    }
}

impl<'a, T: Into<Text<'a>>> From<T> for Verse<'a> {
    fn from(text: T) -> Self {
        Self::new(text.into())
    }
}
