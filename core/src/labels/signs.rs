//! The kinds of character that tell a label from a verse.

use crate::letters::Marks;
use crate::letters::glyph::Glyph;

pub const OPENING: [char; 5] = ['(', '[', '{', '<', '⟨'];
pub const CLOSING: [char; 5] = [')', ']', '}', '>', '⟩'];

pub const fn is_in_greek_block(character: char) -> bool {
    matches!(character, '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}')
}

pub fn is_greek(character: char) -> bool {
    is_in_greek_block(character) && is_letter(character)
}

#[inline]
pub fn is_letter(character: char) -> bool {
    matches!(Glyph::of(character), Glyph::Letter(..) | Glyph::LookAlike(..) | Glyph::Foreign)
}

pub fn is_letter_or_digit(character: char) -> bool {
    is_letter(character) || character.is_ascii_digit()
}

/// Whether it is a Greek, Latin or Cyrillic capital. `char::is_uppercase` has a path that panics.
#[inline]
pub fn is_capital(character: char) -> bool {
    match (Glyph::of(character), character) {
        (Glyph::Letter(_, marks), _) => marks.contains(Marks::CAPITAL),
        (_, 'A'..='Z' | 'À'..='Ö' | 'Ø'..='Þ' | 'Ѐ'..='Я' | 'Ÿ') => true,
        (_, 'Ĺ'..='ň' | 'Ź'..='ž') => u32::from(character) % 2 == 1,
        (_, 'Ā'..='ķ' | 'Ŋ'..='ŷ' | 'Ȁ'..='ȳ' | 'Ḁ'..='ỿ') => {
            u32::from(character).is_multiple_of(2)
        }
        _ => false,
    }
}

#[inline]
pub fn is_small(character: char) -> bool {
    is_letter(character) && !is_capital(character)
}

pub fn is_diacritic(character: char) -> bool {
    matches!(character, '\u{300}'..='\u{36F}')
}
