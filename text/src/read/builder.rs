//! A document while a reader is filling it.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::document::section::Section;
use crate::document::tags::Tags;
use crate::document::{Document, Entry, Label, Opening};
use crate::strings::{is_greek_letter, offset_in};

/// The most bytes kept of a title, name or reference. Output repeats them for each verse, so with
/// no limit it could grow as the square of the file.
const LONGEST_LABEL: usize = 1024;

fn shortened(label: &str, room: usize) -> &str {
    &label[..label.floor_char_boundary(room)]
}

/// Gathers text into verses, with each run of white space as one space.
#[derive(Default)]
pub(crate) struct DocumentBuilder {
    pub document: Document,
    /// The verse that is being read. Its work, speaker and section pass on to the next.
    pub verse: Entry,
    /// The tags that all its letters have.
    common_tags: Option<Tags>,
    /// Whether a hyphen has ended a line of the source, so that the next text goes on with its word.
    is_hyphenated: bool,
}

impl DocumentBuilder {
    pub fn new(is_beta: bool) -> Self {
        Self { verse: Entry { is_beta, ..Entry::default() }, ..Self::default() }
    }

    /// The text of the open verse.
    #[inline]
    pub fn so_far(&self) -> &str {
        &self.document.text[self.verse.text.start..]
    }

    /// The offset at which the next text will stand.
    #[inline]
    pub fn offset(&self) -> usize {
        self.document.text.len()
    }

    /// Adds text that the source has at `at`.
    #[inline]
    pub fn text(&mut self, text: &str, at: usize) {
        let words = text.trim_ascii();
        let lead = text.len() - text.trim_ascii_start().len();
        self.white_space(&text[..lead]);
        let bytes = words.as_bytes();
        let pairs = bytes.iter().zip(bytes.get(1..).unwrap_or_default());
        let is_ragged = pairs.fold(false, |is, (&a, &b)| is | (a < b' ') | (a | b == b' '));
        if is_ragged {
            let mut done = lead;
            for word in words.split_ascii_whitespace() {
                let start = offset_in(text, word);
                self.white_space(&text[done..start]);
                self.literal(word, at + start);
                done = start + word.len();
            }
        } else if !words.is_empty() {
            self.literal(words, at + lead);
        }
        self.white_space(&text[lead + words.len()..]);
    }

    /// Takes any white space of the source. It ends a word, unless a hyphen and a line end divide a
    /// Greek one.
    #[inline]
    pub fn white_space(&mut self, space: &str) {
        if space.is_empty() {
            return;
        }
        if let Some(word) = self.so_far().strip_suffix('-') {
            let is_greek = |it: char| {
                is_greek_letter(it) || is_combining_mark(it) || self.verse.is_beta && it != ' '
            };
            self.is_hyphenated |= word.ends_with(is_greek) && space.contains(['\n', '\r']);
        }
        self.space();
    }

    /// Takes back the hyphen of a divided word, now that its rest follows.
    #[inline]
    fn mend_word(&mut self) {
        if std::mem::take(&mut self.is_hyphenated) {
            self.document.text.pop();
            self.document.map.truncate(self.offset());
        }
    }

    /// Adds text exactly as the source has it at `at`.
    #[inline]
    pub fn literal(&mut self, text: &str, at: usize) {
        self.mend_word();
        self.document.map.add_literal(self.offset(), text.len(), at);
        self.document.text.push_str(text);
    }

    /// Adds the text that an entity of the source stands for.
    pub fn entity(&mut self, text: &str, source: Range<usize>) {
        if text.trim_ascii().is_empty() {
            return self.space();
        }
        self.mend_word();
        self.document.map.add_entity(self.offset(), text.len(), source);
        let spaced = text.chars().map(|sign| if sign.is_ascii_whitespace() { ' ' } else { sign });
        self.document.text.extend(spaced);
    }

    /// Adds a sign that the source has not.
    pub fn sign(&mut self, sign: &str) {
        self.mend_word();
        self.document.text.push_str(sign);
    }

    /// Records that some letters of the open verse have these tags.
    #[inline]
    pub fn tag_letters(&mut self, tags: Tags) {
        self.verse.tags |= tags;
        self.common_tags = Some(self.common_tags.unwrap_or(tags) & tags);
    }

    /// Ends a word.
    #[inline]
    pub fn space(&mut self) {
        if !self.is_hyphenated && self.so_far().as_bytes().last().is_some_and(|&last| last != b' ')
        {
            self.document.text.push(' ');
        }
    }

    /// Takes back the space after the last word.
    #[inline]
    pub fn unspace(&mut self) {
        let length = self.verse.text.start + self.so_far().trim_end().len();
        self.document.text.truncate(length);
        self.document.map.truncate(length);
    }

    /// Gives the following text to a speaker, or to none if the name is empty.
    pub fn speaker(&mut self, name: &str) {
        let name = shortened(name, LONGEST_LABEL);
        if self.document.label(self.last_speaker()) == name {
            return;
        }
        let speaker = self.document.add_label(name);
        if self.so_far().is_empty() {
            self.verse.speaker = speaker;
        } else {
            self.is_hyphenated = false;
            self.space();
            self.document.turns.push((self.offset(), speaker));
        }
    }

    #[inline]
    fn last_speaker(&self) -> &Label {
        let turn = self.document.turns.last().filter(|(at, _)| *at > self.verse.text.start);
        turn.map_or(&self.verse.speaker, |(_, speaker)| speaker)
    }

    /// Names the work from the open verse on. Another work is another poem.
    pub fn work(&mut self, title: &str) {
        let title = shortened(title, LONGEST_LABEL);
        if self.document.label(&self.verse.work) != title {
            self.verse.work = self.document.add_label(title);
            self.open(Opening::Poem);
        }
    }

    /// Gives the open verse its reference, in parts with full stops between them.
    #[inline]
    pub fn reference<'a>(&mut self, parts: impl IntoIterator<Item = &'a str>) {
        let labels = &mut self.document.labels;
        let start = labels.len();
        for part in parts.into_iter().filter(|part| !part.is_empty()) {
            labels.extend((labels.len() > start).then_some('.'));
            labels.push_str(shortened(part, (start + LONGEST_LABEL).saturating_sub(labels.len())));
        }
        self.verse.reference = start..labels.len();
    }

    /// Lets a stanza or a poem begin with the open verse.
    pub fn open(&mut self, opening: Opening) {
        self.verse.opens = self.verse.opens.max(opening);
    }

    /// Begins a section inside the present one.
    pub fn open_section(&mut self, label: &str, number: &str) {
        let parent = self.verse.section.replace(self.document.sections.len());
        let [label, number] = [label, number].map(|it| shortened(it, LONGEST_LABEL));
        let (label, number) = (label.to_lowercase(), number.into());
        let section = Section { label, number, parent, verses: 0..0, counterpart: None };
        self.document.sections.push(section);
        self.open(Opening::Stanza);
    }

    /// Ends the present section.
    pub fn close_section(&mut self) {
        self.verse.section = self.verse.section.and_then(|own| self.document.sections[own].parent);
        self.open(Opening::Stanza);
    }

    /// Ends the open verse, and tells whether it had any text.
    #[inline]
    pub fn end_verse(&mut self) -> bool {
        self.unspace();
        self.is_hyphenated = false;
        let (start, end, speaker) =
            (self.verse.text.start, self.offset(), self.last_speaker().clone());
        while self.document.turns.pop_if(|(at, _)| *at >= end).is_some() {}
        self.verse.tags = self.verse.tags.joined(self.common_tags.take().unwrap_or_default());
        if start < end {
            self.document.entries.push(Entry { text: start..end, ..self.verse.clone() });
            (self.verse.opens, self.verse.follows_gap) = (Opening::Nothing, false);
            self.verse.reference = 0..0;
        }
        (self.verse.text, self.verse.speaker, self.verse.tags) = (end..end, speaker, Tags::empty());
        start < end
    }

    /// Changes the verses that are finished. No verse may be open.
    pub fn rewrite(&mut self, change: impl FnOnce(&mut Document)) {
        change(&mut self.document);
        self.verse.text = self.offset()..self.offset();
    }
}
