//! Length marks, as edits to the source.

use core::ops::Range;

use crate::letters::glyph::decompose;
use crate::quantity::{Basis, Length};
use crate::result::{Detail, Vowel};
use crate::text::Text;
use crate::verse::Verse;

/// How lengths are written. In Beta Code the marks are always `%26` and `%27`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// A combining macron on long vowels.
    #[default]
    Macrons,
    /// A combining macron on long vowels and a combining breve on short ones.
    MacronsAndBreves,
    /// `_` after long vowels and `^` after short ones.
    Ascii,
}

/// Which vowels to mark, and how.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Marking {
    /// How lengths are written.
    pub notation: Notation,
    /// Marks only what spelling, accent, metre or the user proves.
    pub exact: bool,
    /// Marks only lengths that are at least this probable.
    pub min_confidence: f32,
}

/// A replacement of one span of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// What is replaced. It is empty where a mark is only inserted.
    pub span: Range<usize>,
    /// What stands there instead.
    pub text: heapless::String<12>,
}

impl Marking {
    /// The detail that a scanner must give for this marking.
    pub fn detail(&self) -> Detail {
        if self.exact || self.min_confidence > 0.0 { Detail::Certainty } else { Detail::Lengths }
    }

    /// The edit that marks a vowel of `verse`, unless it is to be left alone.
    ///
    /// A macron after an accent would not stack, so a Unicode mark goes straight after the base
    /// letter. The two are one character, unless the verse is decomposed.
    ///
    /// ```
    /// use arsis_core::{Marking, scan};
    ///
    /// let verse = "θεὰ Πηληϊάδεω".into();
    /// let vowel = scan(verse).syllables().find_map(|syllable| syllable.vowel).unwrap();
    /// let edit = Marking::default().edit(&verse, &vowel).unwrap();
    /// assert_eq!((edit.span, edit.text.as_str()), (4..7, "ᾱ\u{300}"));
    /// ```
    #[inline]
    pub fn edit(&self, verse: &Verse, vowel: &Vowel) -> Option<Edit> {
        let is_doubtful = vowel.probability.unwrap_or(0.0) < self.min_confidence;
        if vowel.is_marked
            || !vowel.has_evidence
            || is_doubtful
            || (self.exact && vowel.basis == Basis::Model)
        {
            return None;
        }
        let mark = match (self.notation, vowel.length) {
            (Notation::Macrons, Length::Short) => return None,
            (Notation::Ascii, Length::Long) => '_',
            (Notation::Ascii, Length::Short) => '^',
            (_, Length::Long) => '\u{304}',
            (_, Length::Short) => '\u{306}',
        };
        let mut text = heapless::String::new();
        let after = vowel.span.end..vowel.span.end;
        let (run, offset) = verse.locate(vowel.span.start);
        let run = verse.run(run)?;
        if let Text::Beta(bytes) = run {
            text.push_str(if vowel.length == Length::Long { "%26" } else { "%27" }).ok()?;
            // A digit of the text would become part of the code's number.
            if bytes.get(offset + vowel.span.len()).is_some_and(u8::is_ascii_digit) {
                text.push('`').ok()?;
            }
            return Some(Edit { span: after, text });
        }
        if mark.is_ascii() {
            text.push(mark).ok()?;
            return Some(Edit { span: after, text });
        }
        let (letter, units) = run.chars_from(offset).next()?;
        let mut parts = decompose(letter);
        let base = parts.next()?;
        let composed = compose(base, mark)
            .filter(|_| base != letter || !is_decomposed(verse, vowel.span.start));
        // In the normal forms a dot below comes before the marks above.
        let dot = run
            .char_at(units.end)
            .filter(|&(next, _)| cfg!(feature = "pasted") && next == '\u{323}');
        let first = [
            Some(composed.unwrap_or(base)),
            dot.map(|(dot, _)| dot),
            composed.is_none().then_some(mark),
        ];
        for part in first.into_iter().flatten().chain(parts) {
            text.push(part).ok()?;
        }
        let length = units.len() + dot.map_or(0, |(_, length)| length);
        Some(Edit { span: vowel.span.start..vowel.span.start + length, text })
    }
}

/// α, ι or υ with a macron or a breve, as one character.
fn compose(base: char, mark: char) -> Option<char> {
    let with_breve = match base {
        'α' => 0x1FB0,
        'Α' => 0x1FB8,
        'ι' => 0x1FD0,
        'Ι' => 0x1FD8,
        'υ' => 0x1FE0,
        'Υ' => 0x1FE8,
        _ => return None,
    };
    char::from_u32(with_breve + u32::from(mark == '\u{304}'))
}

/// Whether the first accent or breathing from `offset` on, or else from the start, is a character of
/// its own where it could have been part of its letter.
fn is_decomposed(verse: &Verse, offset: usize) -> bool {
    const NEAR: usize = 64;
    // A microcontroller saves the code, and composes.
    if !cfg!(feature = "pasted") {
        return false;
    }
    let mut last = '\0';
    let mut shown = |(character, _)| match (core::mem::replace(&mut last, character), character) {
        ('ε' | 'ο', '\u{342}') => None,
        (
            'Α'..='ω',
            '\u{300}' | '\u{301}' | '\u{308}' | '\u{313}' | '\u{314}' | '\u{342}' | '\u{345}',
        ) => Some(true),
        _ => decompose(character).nth(1).map(|_| false),
    };
    [offset, 0].into_iter().find_map(|from| verse.chars_from(from).take(NEAR).find_map(&mut shown))
        == Some(true)
}
