//! TEI P4 and P5, in Unicode or Beta Code.

mod element;
mod revise;
mod spelling;

use std::ops::Range;

use self::element::{Division, Element};
use self::spelling::Tally;
use super::numbering::Numbering;
use super::xml::{self, Event, Tag};
use super::{Fault, is_greek_letter};
use crate::document::{Carrier, Document, Draft, LONGEST_VERSE, Opening, Tags};

/// Reads the verses and paragraphs. With `is_beta`, text of no declared language is Beta Code too.
pub(super) fn read(source: &str, is_beta: bool) -> Result<Document, Fault> {
    let mut reader = Reader { source, is_beta, is_greek_by_default: is_beta, ..Reader::default() };
    let mut is_misread = false;
    let outcome = xml::walk(source, |event| {
        reader.take(event)?;
        is_misread = !is_beta && reader.tally.is_full() && reader.tally.shows_beta_code();
        if is_misread { Err(Fault::at(0, "")) } else { Ok(()) }
    });
    if is_misread || (outcome.is_ok() && !is_beta && reader.tally.shows_beta_code()) {
        return read(source, true);
    }
    outcome.map(|()| reader.draft.document)
}

/// What holds inside an element.
#[derive(Clone, Copy)]
struct Frame {
    element: Element,
    is_greek: Option<bool>,
    tags: Tags,
    /// The innermost verse, paragraph or division.
    block: Element,
    /// For alternatives, whether one has been taken.
    has_chosen: bool,
}

const OUTSIDE: Frame = Frame {
    element: Element::Plain,
    is_greek: None,
    tags: Tags::empty(),
    block: Element::Plain,
    has_chosen: false,
};

/// An element whose text is not the work's.
struct Aside {
    element: Element,
    depth: usize,
    /// The depth of the element whose text is being gathered as a name or title.
    naming: Option<usize>,
}

#[derive(Default)]
struct Reader<'a> {
    source: &'a str,
    draft: Draft,
    numbering: Numbering,
    frames: Vec<Frame>,
    aside: Option<Aside>,
    name: String,
    has_title: bool,
    has_language: bool,
    is_greek_by_default: bool,
    is_beta: bool,
    tally: Tally,
    /// Whether the next text goes on with the last word, whatever space stands between.
    is_glued: bool,
    /// The `n` of the open paragraph or `lb`, which is cited once it proves to have text.
    number: String,
    /// The offset after the `lb` that began the open verse.
    after_break: Option<usize>,
    /// The offset of the first text of the open verse.
    first_text: usize,
    /// The first of the entries that `lb` has divided the open paragraph into.
    first_broken: Option<usize>,
    /// The first part of a verse whose last part has not come.
    first_part: Option<usize>,
    part: u8,
    /// Where the deleted words of the open verse are.
    deleted: Vec<Range<usize>>,
}

impl Reader<'_> {
    #[inline]
    fn frame(&self) -> Frame {
        self.frames.last().copied().unwrap_or(OUTSIDE)
    }

    #[inline]
    fn take(&mut self, event: Event) -> Result<(), Fault> {
        match event {
            _ if self.aside.is_some() => self.pass(event),
            Event::Start(tag) => self.start(&tag),
            Event::End(after) => self.end(after),
            Event::Text(text, at) => self.text(text, at..at + text.len(), false),
            Event::Entity(Ok(text), span) => self.text(text, span, true),
            Event::Entity(Err(problem), span) => return Err(Fault::at(span.start, problem)),
        }
        Ok(())
    }

    /// Passes over an aside, but for a speaker's name and the header's title and language.
    fn pass(&mut self, event: Event) {
        let Some(aside) = &mut self.aside else { return };
        match event {
            Event::Start(tag) => {
                aside.depth += 1;
                match (aside.element, tag.name) {
                    (Element::Header, "title") if !self.has_title => {
                        (aside.naming, self.has_title) = (Some(aside.depth), true);
                    }
                    (Element::Header, "language") if !self.has_language => {
                        let code = [tag.get("ident"), tag.get("id")].map(element::is_greek);
                        self.is_greek_by_default |= code.contains(&Some(true));
                        self.has_language = true;
                    }
                    _ => {}
                }
            }
            Event::Text(text, _) | Event::Entity(Ok(text), _) if aside.naming.is_some() => {
                self.name.push_str(text);
            }
            Event::End(_) => {
                if aside.naming.take_if(|depth| *depth == aside.depth).is_some() {
                    let name = self.name.split_whitespace().collect::<Vec<_>>().join(" ");
                    match aside.element {
                        Element::Header => self.draft.work(spelling::title(&name)),
                        _ => self.draft.speaker(&spelling::speaker(&name, self.is_beta)),
                    }
                    self.name.clear();
                }
                aside.depth -= 1;
                self.aside.take_if(|aside| aside.depth == 0);
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag) {
        let outer = self.frame();
        let mut element = Element::of(tag);
        if let Some(parent) = self.frames.last_mut()
            && parent.element == Element::Alternatives
            && element != Element::Aside
        {
            let is_rejected =
                parent.has_chosen || element::is_rejected(tag.name, &self.source[tag.span.end..]);
            parent.has_chosen |= !is_rejected;
            element = match tag.name {
                _ if is_rejected => Element::Aside,
                "rdgGrp" => Element::Alternatives,
                _ => Element::Plain,
            };
        }
        let language =
            element::is_greek(tag.get("xml:lang")).or(element::is_greek(tag.get("lang")));
        let is_greek = language.or(outer.is_greek);
        let mut frame = Frame { element, is_greek, has_chosen: false, ..outer };
        let is_in_verse = outer.block == Element::Verse;
        match element {
            Element::Verse | Element::Paragraph | Element::Division | Element::Speech
                if is_in_verse =>
            {
                frame.element = Element::Plain;
                self.draft.space();
            }
            Element::Verse | Element::Paragraph | Element::Division | Element::Speech => {
                self.end_block(tag.span.start);
                frame.block = element;
                self.start_block(element, tag);
            }
            Element::Work => {
                (self.has_title, self.has_language) = (false, false);
                self.numbering.restart();
                self.draft.open(Opening::Poem);
            }
            Element::Said if !tag.get("who").is_empty() => {
                self.draft.speaker(tag.get("who").trim_start_matches('#'));
            }
            Element::LineBreak => self.break_line(tag, is_in_verse),
            Element::Gap if is_in_verse || self.is_gathering() => {
                self.draft.sign(if self.is_beta { "!" } else { "…" });
            }
            Element::Gap => (self.draft.verse.follows_gap, self.first_part) = (true, None),
            Element::Word if !matches!(tag.get("part"), "M" | "F") => self.draft.space(),
            Element::Space => self.draft.space(),
            Element::Tagged(tags) => frame.tags |= tags,
            _ => {}
        }
        if matches!(element, Element::Aside | Element::Header | Element::Speaker | Element::Gap) {
            let naming = (element == Element::Speaker).then_some(1);
            self.aside = Some(Aside { element, depth: 1, naming });
        } else {
            self.frames.push(frame);
        }
    }

    fn start_block(&mut self, element: Element, tag: &Tag) {
        match element {
            Element::Verse => {
                self.part = tag.get("part").bytes().next().unwrap_or(b'N');
                let goes_on = matches!(self.part, b'M' | b'F');
                self.numbering.cite_verse(tag.get("n"), goes_on, &mut self.draft);
                self.draft.document.carriers.push(Carrier::Tag(tag.span.clone()));
            }
            Element::Division => {
                let division = Division::of(tag);
                self.draft.open_section(division.label, division.number);
                self.draft.open(division.opens);
                self.numbering.enter(division.cited_as);
            }
            Element::Speech => self.draft.speaker(tag.get("who").trim_start_matches('#')),
            _ => tag.get("n").clone_into(&mut self.number),
        }
    }

    fn end(&mut self, after: usize) {
        let element = self.frame().element;
        if let Element::Verse | Element::Paragraph | Element::Division | Element::Speech = element {
            self.end_block(after);
        }
        self.frames.pop();
        match element {
            Element::Division => {
                self.draft.close_section();
                self.numbering.leave();
            }
            Element::Speech => self.draft.speaker(""),
            Element::Said if self.draft.so_far().is_empty() => self.draft.speaker(""),
            _ => {}
        }
    }

    /// Whether a paragraph, or a verse that `lb` began, is open.
    fn is_gathering(&self) -> bool {
        self.after_break.is_some() || !self.draft.so_far().is_empty()
    }

    fn break_line(&mut self, tag: &Tag, is_in_verse: bool) {
        let divides_word = tag.get("break") == "no" || tag.get("type") == "worddiv";
        if divides_word {
            self.draft.unspace();
            self.is_glued = true;
        }
        if is_in_verse {
            if !divides_word {
                self.draft.space();
            }
            return;
        }
        if divides_word && self.draft.so_far().ends_with(|sign| sign != '-') {
            self.draft.sign("-");
        }
        self.first_broken.get_or_insert(self.draft.document.len());
        self.end_line(tag.span.start);
        self.after_break = Some(tag.span.end);
        tag.get("n").clone_into(&mut self.number);
    }

    #[inline]
    fn text(&mut self, mut text: &str, mut span: Range<usize>, is_entity: bool) {
        let frame = self.frame();
        if text.trim_ascii_start().is_empty() {
            if !self.is_glued && frame.element != Element::Alternatives {
                self.draft.space();
            }
            return;
        }
        if std::mem::take(&mut self.is_glued) && !is_entity {
            text = text.trim_ascii_start();
            span.start = span.end - text.len();
        }
        let is_greek = frame.is_greek.unwrap_or(self.is_greek_by_default);
        if is_greek && !self.tally.is_full() {
            self.tally.add(text);
        }
        if self.draft.so_far().is_empty() && !is_entity {
            self.first_text = span.start;
        }
        let start = self.draft.offset();
        self.draft.verse.is_beta |= self.is_beta && is_greek;
        let code = || text.parse().ok().and_then(spelling::code_of).filter(|_| self.is_beta);
        match (is_entity, self.is_beta && is_greek) {
            (true, _) => self.draft.entity(code().unwrap_or(text), span),
            (false, true) => spelling::add_beta_code(text, span.start, &mut self.draft),
            (false, false) => self.draft.text(text, span.start),
        }
        if text.contains(char::is_alphabetic) {
            self.draft.tag_letters(frame.tags);
            if frame.tags.contains(Tags::DELETED) {
                self.deleted.push(start..self.draft.offset());
            }
        }
    }

    /// Ends whatever is open, at a tag that no verse runs across.
    #[inline]
    fn end_block(&mut self, next: usize) {
        self.end_line(next);
        if let Some(first) = self.first_broken.take()
            && self.frame().block == Element::Paragraph
        {
            if revise::are_printers_lines(first, &self.draft.document) {
                self.draft.revise(|document| revise::join_printers_lines(first, document));
            } else {
                self.draft.open(Opening::Stanza);
            }
        }
    }

    /// Ends the open verse or paragraph. The next begins at the offset `next`.
    #[inline]
    fn end_line(&mut self, next: usize) {
        let after_break = self.after_break.take();
        if !self.draft.so_far().is_empty() {
            self.keep_line(after_break);
            self.number.clear();
        }
        self.draft.verse.origin = next;
    }

    fn keep_line(&mut self, after_break: Option<usize>) {
        let is_verse = self.frame().block == Element::Verse;
        let is_broken = !is_verse && self.first_broken.is_some();
        if is_broken {
            self.numbering.cite_verse(&self.number, false, &mut self.draft);
            let point = Carrier::Point(after_break.unwrap_or(self.first_text));
            self.draft.document.carriers.push(point);
        } else if !is_verse {
            self.numbering.cite_paragraph(&self.number, &mut self.draft);
            self.draft.verse.tags |= Tags::PROSE;
        }
        let text = self.draft.so_far();
        // What stands between the verses is a stray stop or number, unless it has words.
        let is_stray = !is_verse && !is_broken && !text.contains(char::is_alphabetic);
        self.draft.verse.is_beta &=
            self.is_beta && (text.is_ascii() || !text.contains(is_greek_letter));
        let has_text = self.draft.end_verse();
        self.draft.verse.is_beta = false;
        let deleted = std::mem::take(&mut self.deleted);
        if !has_text {
        } else if is_stray {
            let stray = self.draft.document.entries.pop();
            stray.inspect(|stray| self.draft.open(stray.opens));
        } else {
            if !deleted.is_empty() {
                self.draft.revise(|document| revise::leave_out(&deleted, document));
            }
            self.link_part(if is_verse { self.part } else { b'N' });
        }
    }

    /// Joins the last entry to the one before, if the two are marked as parts of one verse.
    #[inline]
    fn link_part(&mut self, part: u8) {
        let last = self.draft.document.len() - 1;
        let has_room = |first: usize| self.draft.document.entries[first].text.len() < LONGEST_VERSE;
        self.first_part = match (part, self.first_part) {
            (b'M' | b'F', Some(first)) if first + 1 == last && has_room(first) => {
                self.draft.revise(|document| revise::join_parts(first, document));
                (part == b'M').then_some(first)
            }
            (b'I' | b'M', _) => Some(last),
            _ => None,
        };
    }
}
