//! The characters of a line, whatever its encoding.

use core::ops::Range;

use super::signs::{is_capital, is_small};
use crate::letters::glyph::decompose;
use crate::table::Table;
use crate::text::Text;
use crate::verse::Verse;

/// Of a longer line, only so many characters are kept from its start and from its end.
const HEAD: usize = 224;
const TAIL: usize = 24;

pub struct Excerpt {
    characters: heapless::Vec<char, { HEAD + TAIL }>,
    /// The offset of each, and then the line's length.
    offsets: Table<u32, 256>,
    pub is_beta: bool,
    pub is_whole: bool,
}

impl Excerpt {
    #[cfg_attr(speed, inline(always))]
    pub const fn new() -> Self {
        Self {
            characters: heapless::Vec::new(),
            offsets: Table::filled(0),
            is_beta: false,
            is_whole: true,
        }
    }

    /// Fills a new excerpt. It is too large to be returned.
    #[inline(never)]
    pub fn read(&mut self, line: &Verse) -> &Self {
        self.is_beta = matches!(line.run(0), Some(Text::Beta(_)));
        if let Some(rest) = self.add(line, 0, HEAD) {
            // No character has more than four units.
            let near = rest.max(line.len().saturating_sub(4 * TAIL));
            let spare = line.chars_from(near).count().saturating_sub(TAIL);
            let tail = line.chars_from(near).nth(spare).map_or(rest, |(_, offset)| offset);
            self.is_whole = tail == rest;
            self.add(line, tail, TAIL);
        }
        self.offsets[self.characters.len()] = line.len() as u32;
        self
    }

    /// Adds at most `count` characters from `offset` on. Returns where the rest begin, if any do.
    fn add(&mut self, line: &Verse, offset: usize, count: usize) -> Option<usize> {
        let mut characters = line.chars_from(offset);
        for (character, offset) in characters.by_ref().take(count) {
            self.offsets[self.characters.len()] = offset as u32;
            self.characters.push(character).ok()?;
        }
        characters.next().map(|(_, offset)| offset)
    }

    pub fn text(&self) -> &[char] {
        &self.characters
    }

    /// Where a part of the text stands in the line.
    pub fn span(&self, part: &[char]) -> Range<usize> {
        let index =
            part.as_ptr().addr().wrapping_sub(self.characters.as_ptr().addr()) / size_of::<char>();
        self.offsets[index] as usize..self.offsets[index.wrapping_add(part.len())] as usize
    }
}

/// What `str` offers, for a slice of characters.
pub trait Characters {
    /// Divides the text after the characters at its start that are `taken`.
    fn split_start(&self, taken: impl Fn(char) -> bool) -> (&Self, &Self);
    /// Divides it before those at its end.
    fn split_end(&self, taken: impl Fn(char) -> bool) -> (&Self, &Self);
    fn has(&self, is_wanted: impl Fn(char) -> bool) -> bool;
    fn begins(&self, is_wanted: impl Fn(char) -> bool) -> bool;
    fn ends(&self, is_wanted: impl Fn(char) -> bool) -> bool;

    fn trim_start(&self) -> &Self {
        self.split_start(char::is_whitespace).1
    }

    fn trim_end(&self) -> &Self {
        self.split_end(char::is_whitespace).0
    }

    fn trim(&self) -> &Self {
        self.trim_start().trim_end()
    }

    /// Whether there are letters, and only capitals.
    fn is_in_capitals(&self) -> bool {
        self.has(is_capital) && !self.has(is_small)
    }

    fn has_accent(&self) -> bool {
        self.has(|it| decompose(it).any(|part| matches!(part, '\u{300}' | '\u{301}' | '\u{342}')))
    }
}

impl Characters for [char] {
    fn split_start(&self, taken: impl Fn(char) -> bool) -> (&Self, &Self) {
        let count = self.iter().take_while(|&&it| taken(it)).count();
        self.split_at_checked(count).unwrap_or_default()
    }

    fn split_end(&self, taken: impl Fn(char) -> bool) -> (&Self, &Self) {
        let count = self.iter().rev().take_while(|&&it| taken(it)).count();
        self.split_at_checked(self.len() - count).unwrap_or_default()
    }

    fn has(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.iter().any(|&it| is_wanted(it))
    }

    fn begins(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.first().is_some_and(|&it| is_wanted(it))
    }

    fn ends(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.last().is_some_and(|&it| is_wanted(it))
    }
}

pub fn words(text: &[char]) -> impl Iterator<Item = &[char]> {
    text.split(|it| it.is_whitespace()).filter(|word| !word.is_empty())
}
