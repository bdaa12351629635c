//! What the editor, or the reader, has done to a verse.

bitflags::bitflags! {
    /// What is to be said of a verse besides its text.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Tags: u8 {
        /// The editor takes the whole verse for an interpolation.
        const DELETED = 1;
        /// The editor deletes some of its words.
        const PARTLY_DELETED = 1 << 1;
        /// The editor has supplied the whole verse.
        const SUPPLIED = 1 << 2;
        /// The editor has supplied some of its letters.
        const PARTLY_SUPPLIED = 1 << 3;
        /// The editor marks it as corrupt.
        const DAGGERED = 1 << 4;
        /// The source has it in several parts, and marks them as one verse.
        const JOINED = 1 << 5;
        /// The source's lines did not scan, and were joined or divided anew.
        const REDIVIDED = 1 << 6;
        /// The source sets it as prose.
        const PROSE = 1 << 7;
    }
}

/// The signs that open, and those that close.
type Brackets = [[char; 3]; 2];

/// The most verses that one pair of brackets is taken to enclose.
const LONGEST_BRACKET: usize = 64;
pub(super) const SQUARE: Brackets = [['[', '⟦', '{'], [']', '⟧', '}']];
pub(super) const ANGLED: Brackets = [['<', '⟨', '\u{3008}'], ['>', '⟩', '\u{3009}']];

impl Tags {
    /// The names used in output.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        const NAMES: [&str; 8] = [
            "deleted",
            "partly-deleted",
            "supplied",
            "partly-supplied",
            "daggered",
            "joined",
            "redivided",
            "prose",
        ];
        self.iter().map(|tag| NAMES[tag.bits().trailing_zeros() as usize])
    }

    /// The tags of a verse that has these two parts.
    pub(crate) fn joined(self, other: Self) -> Self {
        let mut tags = self | other;
        for (whole, part) in
            [(Self::DELETED, Self::PARTLY_DELETED), (Self::SUPPLIED, Self::PARTLY_SUPPLIED)]
        {
            if (self ^ other).contains(whole) {
                tags = (tags - whole) | part;
            }
        }
        tags
    }

    /// These tags, and those that the brackets and daggers of the verse's text show.
    pub(crate) fn with_signs_of(self, text: &str, is_beta: bool) -> Self {
        if !may_have_signs(text) {
            return self;
        }
        let has_dagger = match is_beta {
            true => text.split('%').skip(1).any(|code| !code.starts_with(char::is_numeric)),
            false => text.contains('†'),
        };
        let mut tags = if has_dagger { self | Self::DAGGERED } else { self };
        // In Beta Code braces hold a speaker's name, and angles are layout.
        let kinds = if is_beta { 1 } else { 3 };
        let has = |brackets: Brackets| brackets.iter().any(|signs| text.contains(&signs[..kinds]));
        if tags.intersects(Self::DELETED | Self::SUPPLIED) {
        } else if enclosed([text], SQUARE).is_some() {
            tags |= Self::DELETED;
        } else if !is_beta && enclosed([text], ANGLED).is_some() {
            tags |= Self::SUPPLIED;
        } else if has(SQUARE) || (!is_beta && has(ANGLED)) {
            tags |= Self::PARTLY_SUPPLIED;
        }
        tags
    }
}

/// Whether a text has the first byte of a bracket or a dagger. The apostrophe shares one.
fn may_have_signs(text: &str) -> bool {
    let is_sign = |byte| matches!(byte, b'%' | b'<' | b'>' | b'[' | b']' | b'{' | b'}' | 0xE3);
    let bytes = text.as_bytes();
    bytes.iter().fold(false, |found, &byte| found | is_sign(byte))
        || memchr::memchr_iter(0xE2, bytes).any(|at| !text[at..].starts_with('’'))
}

/// How many whole verses stand in the brackets that open the first, with no other among them.
pub(super) fn enclosed<'a>(
    verses: impl IntoIterator<Item = &'a str>,
    brackets: Brackets,
) -> Option<usize> {
    let ([open, close], mut verses) = (brackets, verses.into_iter());
    let first = verses.next()?.trim_start().strip_prefix(open)?;
    let is_bracket = |sign| open.contains(&sign) || close.contains(&sign);
    let mut verses = [first].into_iter().chain(verses).take(LONGEST_BRACKET).enumerate();
    let (index, last) = verses.find(|(_, text)| text.contains(is_bracket))?;
    let (inside, after) = last.split_once(close)?;
    let has_letters = |text: &str| text.contains(char::is_alphabetic);
    (has_letters(inside) && !inside.contains(open) && !has_letters(after)).then_some(index + 1)
}
