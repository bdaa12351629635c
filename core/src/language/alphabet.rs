//! What each character is to a model. Its file says so, and the detector needs no Unicode tables.

/// The bits of a letter's code. Five codes fit in a `u64`.
pub const CODE_BITS: u32 = 12;
pub(super) const CODE_MASK: u16 = (1 << CODE_BITS) - 1;

/// The flags of an entry, above its code. That of a gap is all zero.
pub(super) const LETTER: u16 = 1 << CODE_BITS;
pub(super) const CAPITAL: u16 = LETTER << 1;
pub(super) const MARK: u16 = LETTER << 2;
pub(super) const STRANGER: u16 = LETTER << 3;

/// What a character is to a model.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It parts words.
    Gap,
    /// A small letter, or one with no case, and its code.
    Small(u16),
    /// A capital, and the code of its small letter.
    Capital(u16),
    /// A mark, whose code is added to its letter's. So a composed letter equals its parts.
    Mark(u16),
    /// A letter of none of the model's languages.
    Stranger,
}

impl Sign {
    /// Its entry in a model file.
    pub const fn to_bytes(self) -> [u8; 2] {
        let (flags, code) = match self {
            Self::Gap => (0, 0),
            Self::Small(code) => (LETTER, code),
            Self::Capital(code) => (LETTER | CAPITAL, code),
            Self::Mark(code) => (MARK, code),
            Self::Stranger => (STRANGER, 0),
        };
        (flags | code & CODE_MASK).to_le_bytes()
    }
}

/// The [`Sign`] of each character from U+0000 on. Letters beyond its end are strangers.
#[derive(Clone, Copy)]
pub struct Alphabet<'a>(pub &'a [[u8; 2]]);

impl Alphabet<'_> {
    #[cfg_attr(speed, inline(always))]
    pub(super) fn entry(self, character: char) -> u16 {
        #[cold]
        fn beyond(character: char) -> u16 {
            if character.is_alphabetic() { STRANGER } else { 0 }
        }
        let entry = self.0.get(character as usize);
        entry.map_or_else(|| beyond(character), |&entry| u16::from_le_bytes(entry))
    }
}
