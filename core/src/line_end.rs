//! Where the lines of a text end.

use crate::beta::is_citation;
use crate::table::{IS_SMALL_MACHINE, Table, array_of};
use crate::text::Text;

pub(crate) const CR: u16 = 0xD;
pub(crate) const LF: u16 = 0xA;

/// Whether VT, FF, NEL, LS and PS end a line too, as Unicode has it.
const HAS_RARE_ENDS: bool = cfg!(feature = "pasted");

/// The length of the line end of UTF-8 with which three bytes begin, or else 0.
#[cfg_attr(speed, inline(always))]
const fn ending_of(first: u8, second: u8, third: u8) -> u8 {
    (first.wrapping_sub(0xA) < 4) as u8
        | (2 * ((first == 0xC2) & (second == 0x85)) as u8)
        | (3 * ((first == 0xE2) & (second == 0x80) & (third & 0xFE == 0xA8)) as u8)
}

#[cfg_attr(speed, inline(always))]
const fn is_ending(unit: u16) -> bool {
    (unit.wrapping_sub(0xA) < 4) | (unit == 0x85) | (unit & 0xFFFE == 0x2028)
}

impl Text<'_> {
    pub(crate) fn is_citation(self, unit: u16) -> bool {
        matches!(self, Self::Beta(_)) && is_citation(unit as u8)
    }

    /// The length of the character at `offset` if it ends a line, and otherwise 0.
    #[cfg_attr(speed, inline(always))]
    fn ending_at(self, offset: usize) -> usize {
        let unit = |ahead: usize| self.unit(offset.wrapping_add(ahead)).unwrap_or(0);
        match self {
            _ if !HAS_RARE_ENDS || matches!(self, Self::Beta(_)) => {
                matches!(unit(0), CR | LF).into()
            }
            Self::Utf16(_) => is_ending(unit(0)).into(),
            _ => ending_of(unit(0) as u8, unit(1) as u8, unit(2) as u8).into(),
        }
    }

    /// The same of the character that ends at `offset`.
    fn ending_before(self, offset: usize) -> usize {
        let ends = |&length: &usize| {
            offset.checked_sub(length).is_some_and(|at| self.ending_at(at) == length)
        };
        (1..=if HAS_RARE_ENDS { 3 } else { 1 }).find(ends).unwrap_or(0)
    }

    /// How many of the 16 units from `offset` on come before any line end. The compiler does this
    /// with vectors.
    #[cfg_attr(speed, inline(always))]
    fn clear_units(self, offset: usize) -> Option<usize> {
        let of_bytes = inlined!(|bytes: &[u8]| {
            let block = Table::<u8, 18>(*bytes.get(offset..)?.first_chunk()?);
            Some(array_of(|at| ending_of(block[at], block[at + 1], block[at + 2])))
        });
        let ends: [u8; 16] = match self {
            Self::Utf8(text) => of_bytes(text.as_bytes())?,
            #[cfg(feature = "pages")]
            Self::Lenient(bytes) => of_bytes(bytes)?,
            // Without vectors, a search that stops at the first is faster.
            Self::Utf16(units) if !cfg!(speed) => {
                let is_clear = |unit: &&u16| (0x86..0x2028).contains(*unit) || !is_ending(**unit);
                return Some(units.get(offset..)?.iter().take_while(is_clear).count());
            }
            Self::Utf16(units) => {
                let block = Table::<u16, 16>(*units.get(offset..)?.first_chunk()?);
                array_of(|at| is_ending(block[at]).into())
            }
            Self::Beta(_) => return None,
        };
        Some(u128::from_le_bytes(ends).trailing_zeros() as usize / 8)
    }

    /// The line at `offset`, and the offset of the next. A line ends at LF, CRLF, CR or a TLG file's
    /// citation, and with the feature `pasted` at any other line end of Unicode.
    #[inline]
    pub fn line_at(self, offset: usize) -> Option<(Self, usize)> {
        let is_cited = |at: usize| self.unit(at).is_some_and(|unit| self.is_citation(unit));
        let after_citation = |from: usize| (from..).find(|&at| !is_cited(at));
        let mut end = after_citation(offset).filter(|&start| start < self.len())?;
        while !IS_SMALL_MACHINE && let Some(clear @ 1..) = self.clear_units(end) {
            end += clear;
        }
        while end < self.len() && self.ending_at(end) == 0 && !is_cited(end) {
            end += 1;
        }
        let mut next = after_citation(end)?;
        next += usize::from((self.unit(next), self.unit(next + 1)) == (Some(CR), Some(LF)));
        Some((self.slice(offset..end), after_citation(next + self.ending_at(next))?))
    }

    /// The offset of the line before the one at `offset`.
    pub(crate) fn line_before(self, mut offset: usize) -> Option<usize> {
        let last = |offset: usize| self.unit(offset.checked_sub(1)?);
        let is_cited = |at: usize| last(at).is_some_and(|unit| self.is_citation(unit));
        let before_citation = |offset: usize| (0..=offset).rfind(|&at| !is_cited(at));
        last(offset)?;
        offset = before_citation(offset)?;
        offset -= usize::from(last(offset) == Some(LF) && last(offset - 1) == Some(CR));
        offset = before_citation(offset - self.ending_before(offset))?;
        // A line end that begins before a block may take up two of its bytes.
        while !IS_SMALL_MACHINE && offset >= 16 && self.clear_units(offset - 16) == Some(16) {
            offset -= 14;
        }
        while offset > 0 && self.ending_before(offset) == 0 && !is_cited(offset) {
            offset -= 1;
        }
        Some(if before_citation(offset)? == 0 { 0 } else { offset })
    }

    /// The offset of the line that holds `offset`, or ends there.
    #[cfg(feature = "pages")]
    pub(crate) fn line_start(self, offset: usize) -> usize {
        let is_cited = |at: usize| self.unit(at).is_some_and(|unit| self.is_citation(unit));
        let follows_citation = is_cited(offset.wrapping_sub(1)) && !(0..offset).rev().all(is_cited);
        match follows_citation || self.ending_before(offset) > 0 {
            true => offset,
            false => self.line_before(offset).unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_forward_and_backward() {
        let text = "μῆνιν ἄειδε θεὰ·\u{2028}ὑ’\r\n\u{B}α\u{85}β\rγ\u{C}οὐλομένην, ἣ μυρί’\u{2029}δ";
        let wide: heapless::Vec<u16, 64> = text.encode_utf16().collect();
        for text in [Text::Utf8(text), Text::Utf16(&wide)] {
            let (mut start, mut count) = (0, 0);
            while let Some((_, next)) = text.line_at(start) {
                assert_eq!(text.line_before(next), Some(start));
                (start, count) = (next, count + 1);
            }
            assert_eq!(count, 8);
        }
    }
}
