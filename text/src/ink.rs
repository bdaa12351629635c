//! Colours on a terminal.

use std::fmt::Write;

/// Whether text for people has a terminal's colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// None.
    Plain,
    /// ANSI colours.
    Coloured,
}

impl Ink {
    /// Writes a text, in the colour with this ANSI code if there are colours.
    #[inline]
    pub fn write(self, code: u8, text: &str, out: &mut String) {
        match self {
            Self::Coloured if !text.is_empty() => _ = write!(out, "\x1b[{code}m{text}\x1b[0m"),
            _ => *out += text,
        }
    }
}
