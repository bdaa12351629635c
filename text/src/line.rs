//! One verse, and what its source says of it.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use arsis_core::Text;

use crate::document::section::Section;
use crate::document::tags::Tags;
use crate::document::{Carrier, Document, Entry, Label, Opening};

/// A line of plain text, or a verse or paragraph of a [`Document`].
#[derive(Clone, Copy)]
pub struct Line<'a> {
    /// The number of the file's line on which it begins, from 1.
    pub number: usize,
    /// Its text, without markup, speaker's name or line number.
    pub text: &'a str,
    /// The line end or TLG citation after a line of a [`Block`](crate::Block), if it has one.
    pub ending: &'a str,
    /// Whether the text is Beta Code.
    pub is_beta: bool,
    /// The same text, unless Beta Code of the line before runs on into it.
    pub(crate) code: &'a str,
    pub(crate) home: Option<(&'a Document, &'a Entry)>,
}

impl Document {
    /// The verses with these indices, such as those of a [`Section`].
    pub fn lines(&self, indices: Range<usize>) -> impl Iterator<Item = Line<'_>> + Clone {
        self.entries[indices].iter().map(|entry| self.line(entry))
    }

    #[inline]
    pub(crate) fn line<'a>(&'a self, entry: &'a Entry) -> Line<'a> {
        Line {
            number: entry.number,
            text: self.text_of(entry),
            code: self.text_of(entry),
            ending: "",
            is_beta: entry.is_beta,
            home: Some((self, entry)),
        }
    }
}

impl<'a> Line<'a> {
    /// Whether there is nothing but white space.
    #[inline]
    pub fn is_blank(&self) -> bool {
        Text::Utf8(self.text).is_blank()
    }

    /// The text as the core is to read it.
    #[inline]
    pub fn content(&self) -> Text<'a> {
        if self.is_beta { Text::Beta(self.code.as_bytes()) } else { Text::Utf8(self.text) }
    }

    /// The same line with only a span of its text.
    #[inline]
    pub fn slice(&self, span: Range<usize>) -> Self {
        Self { text: &self.text[span.clone()], code: &self.code[span], ..*self }
    }

    /// How it is cited, such as `9.366`. If the source does not say, it is the [`Line::number`].
    pub fn reference(&self) -> Cow<'a, str> {
        self.citation().map_or_else(|| self.number.to_string().into(), Cow::from)
    }

    /// The reference, if the source gives one.
    pub fn citation(&self) -> Option<&'a str> {
        self.label(|entry| &entry.reference)
    }

    /// The title of its work, if the source gives one.
    pub fn work(&self) -> Option<&'a str> {
        self.label(|entry| &entry.work)
    }

    /// Who speaks its first word. In plain text, only a verse with a label has a speaker.
    pub fn speaker(&self) -> Option<&'a str> {
        self.label(|entry| &entry.speaker)
    }

    /// Each later speaker, with the offset in the text at which they begin.
    pub fn turns(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.home.into_iter().flat_map(|(document, entry)| {
            let turns = document.turns_in(&entry.text).iter();
            turns.map(|(at, speaker)| (at - entry.text.start, document.label(speaker)))
        })
    }

    /// The sections that hold it, from the innermost outward, each with its index in the document.
    pub fn sections(&self) -> impl Iterator<Item = (usize, &'a Section)> + use<'a> {
        let all = self.document().map_or(&[][..], Document::sections);
        let innermost = self.home.and_then(|(_, entry)| entry.section);
        std::iter::successors(innermost, |&index| all[index].parent)
            .map(|index| (index, &all[index]))
    }

    /// The label of the innermost section that has one. It is only a hint of the metre.
    pub fn section(&self) -> Option<&'a str> {
        self.sections().map(|(_, section)| section.label.as_str()).find(|label| !label.is_empty())
    }

    /// What the editor or the reader has done to it, as markup, brackets and daggers show.
    pub fn tags(&self) -> Tags {
        let marked = self.home.map_or(Tags::empty(), |(_, entry)| entry.tags);
        marked.with_signs_of(self.text, self.is_beta)
    }

    /// The document that it belongs to. Plain text has none, or one of only the lines near by.
    pub fn document(&self) -> Option<&'a Document> {
        self.home.map(|(document, _)| document)
    }

    /// Its index in its document.
    pub fn index(&self) -> Option<usize> {
        let (document, entry) = self.home?;
        let distance = std::ptr::from_ref(entry).addr() - document.entries.as_ptr().addr();
        Some(distance / size_of::<Entry>())
    }

    /// The verse before it in its document.
    pub fn before(&self) -> Option<Self> {
        let index = self.index()?;
        self.document()?.lines(index.checked_sub(1)?..index).next()
    }

    /// What begins with it in its document.
    #[inline]
    pub fn opens(&self) -> Option<Opening> {
        self.home.map(|(_, entry)| entry.opens)
    }

    /// The offset in its document's source after its last character.
    pub(crate) fn source_end(&self) -> Option<usize> {
        let (document, entry) = self.home?;
        Some(document.map.stretches(entry.text.clone()).last().map_or(entry.origin, |it| it.1.end))
    }

    /// In TEI, what takes the attributes for the letter at an offset of its text.
    pub fn carrier(&self, offset: usize) -> Option<&'a Carrier> {
        let (document, entry) = self.home?;
        let at = entry.text.start + offset;
        document.carrier_before(document.map.stretches(at..at + 1).next()?.1.start + 1)
    }

    fn label(&self, of: impl Fn(&Entry) -> &Label) -> Option<&'a str> {
        let (document, entry) = self.home?;
        Some(document.label(of(entry))).filter(|label| !label.is_empty())
    }
}

impl fmt::Debug for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:?}", self.reference(), self.text)
    }
}
