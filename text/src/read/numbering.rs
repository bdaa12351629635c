//! References, where an edition prints only every fifth number.

use std::fmt::Write;

use super::builder::DocumentBuilder;
use crate::document::Document;
use crate::document::tags::Tags;

/// The numbers of the enclosing books and poems, and that of the last line.
#[derive(Default)]
pub(super) struct Numbering {
    /// The numbers of the divisions, with full stops between them.
    prefix: String,
    /// For each open division, the length that the prefix had before it.
    lengths: Vec<usize>,
    line: usize,
    digits: String,
    /// The last number that the source gave, and the index of the first entry that was counted since.
    given: usize,
    first_counted: Option<usize>,
}

impl Numbering {
    /// Enters a division that is cited by `number`, or that is not cited if it is empty.
    pub fn enter(&mut self, number: &str) {
        self.lengths.push(self.prefix.len());
        if !number.is_empty() {
            self.prefix.extend((!self.prefix.is_empty()).then_some('.'));
            self.prefix.push_str(number);
            self.restart();
        }
    }

    pub fn leave(&mut self) {
        self.prefix.truncate(self.lengths.pop().unwrap_or(0));
    }

    /// Counts from 1 again.
    pub fn restart(&mut self) {
        (self.line, self.given, self.first_counted) = (0, 0, None);
    }

    /// Cites the open verse by the number that the source gives it, or else by counting.
    #[inline]
    pub fn cite_verse(&mut self, given: &str, is_continuation: bool, out: &mut DocumentBuilder) {
        if given.is_empty() {
            self.line = self.line.saturating_add(usize::from(!is_continuation));
            self.first_counted.get_or_insert(out.document.len());
            self.digits.clear();
            let _ = write!(self.digits, "{}", self.line);
            return out.reference([self.prefix.as_str(), &self.digits]);
        }
        let last = given.rsplit_once('.').map_or(given, |(_, last)| last);
        let number = leading_number(last);
        if let (Some(first), Some(number)) = (self.first_counted.take(), number)
            && (self.given..=self.line).contains(&number)
        {
            self.uncount_gaps(first, self.line - number + 1, &mut out.document);
        }
        self.line = number.unwrap_or(self.line);
        self.given = self.line;
        // `1.5` is a whole reference already.
        out.reference([if last.len() < given.len() { "" } else { &self.prefix }, given]);
    }

    /// Counts the entries from `first` on again, and leaves out up to `excess` that are only a gap,
    /// since the next number has no room for them. They are cited as `5+1`.
    fn uncount_gaps(&self, first: usize, excess: usize, document: &mut Document) {
        let (mut line, mut gaps) = (self.given, 0);
        let stop = if self.prefix.is_empty() { "" } else { "." };
        for index in first..document.len() {
            let entry = &document.entries[index];
            if entry.tags.contains(Tags::PROSE) {
                continue;
            }
            let is_gap = gaps < excess && !document.text_of(entry).contains(char::is_alphabetic);
            (line, gaps) = (line + usize::from(!is_gap), gaps + usize::from(is_gap));
            let suffix = if is_gap { format!("+{gaps}") } else { String::new() };
            if gaps > 0 {
                let reference = format!("{:.1024}{stop}{line}{suffix}", self.prefix);
                document.entries[index].reference = document.add_label(&reference);
            }
        }
    }

    /// Cites the open paragraph by its divisions, if they are numbered.
    pub fn cite_paragraph(&mut self, given: &str, out: &mut DocumentBuilder) {
        if self.prefix.is_empty() && given.is_empty() {
            return self.cite_verse(given, false, out);
        }
        out.reference([self.prefix.as_str(), given]);
    }
}

/// Whether the `n` of a division is a number such as `12`, `3b`, `IV` or `Α`, and not a title.
pub(super) fn is_number(name: &str) -> bool {
    let is_short = name.chars().count() <= 8;
    let is_roman = name.bytes().all(|byte| b"IVXLCivxlc".contains(&byte));
    is_short && (name.starts_with(char::is_numeric) || is_roman || name.chars().count() == 1)
}

/// Cites each verse that has no reference by counting on from the last that has.
pub(super) fn count_on(document: &mut Document) {
    let (mut prefix, mut line) = (String::new(), 0usize);
    for index in 0..document.len() {
        let given = document.label(&document.entries[index].reference);
        let given = given.trim_matches(|sign: char| !sign.is_alphanumeric()).to_owned();
        let (books, last) = given.split_at(given.rfind(['.', ' ']).map_or(0, |stop| stop + 1));
        let reference = if given.is_empty() {
            line = line.saturating_add(1);
            format!("{prefix}{line}")
        } else {
            (prefix, line) = (books.into(), leading_number(last).unwrap_or(line));
            given
        };
        document.entries[index].reference = document.add_label(&reference);
    }
}

/// The same if any verse has a number. Otherwise the lines of the file are the references.
pub(super) fn count_on_if_numbered(document: &mut Document) {
    if document.entries.iter().any(|entry| !entry.reference.is_empty()) {
        count_on(document);
    }
}

/// The 625 of `625a`.
fn leading_number(text: &str) -> Option<usize> {
    text[..text.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
}
