//! TEI P4 and P5, in Unicode or Beta Code.

mod apparatus;
mod element;
mod rewrite;
mod spelling;
mod stone;

use std::ops::Range;

use self::element::{DivisionTag, Element};
use self::spelling::LetterCount;
use super::builder::DocumentBuilder;
use super::numbering::Numbering;
use super::xml::{self, Event, StartTag};
use crate::document::tags::Tags;
use crate::document::{Carrier, Document, Opening};
use crate::error::ParseError;
use crate::strings::LONGEST_VERSE;
use crate::strings::{is_greek_letter, single_spaced, speaker_name};

/// Reads the verses and paragraphs. With `is_beta`, text of no declared language is Beta Code too.
pub(super) fn read(source: &str, is_beta: bool) -> Result<Document, ParseError> {
    let mut reader =
        TeiReader { source, is_beta, is_greek_by_default: is_beta, ..TeiReader::default() };
    let mut is_misread = false;
    let outcome = xml::walk(source, |event| {
        reader.take(event)?;
        is_misread = !is_beta && reader.letters.is_full() && reader.letters.shows_beta_code();
        if is_misread { Err(ParseError::at(0, "")) } else { Ok(()) }
    });
    if is_misread || (outcome.is_ok() && !is_beta && reader.letters.shows_beta_code()) {
        return read(source, true);
    }
    outcome?;
    reader.end_block(source.len());
    Ok(reader.out.document)
}

/// What holds inside an element.
#[derive(Clone, Copy, Default)]
struct Scope {
    element: Element,
    is_greek: Option<bool>,
    tags: Tags,
    /// The innermost verse, paragraph or division.
    block: Element,
    /// Whether that is an `ab`.
    is_ab: bool,
    /// For alternatives, how many children are still to come before the one that is the text.
    chosen: Option<usize>,
}

/// An element whose text is not the work's.
struct Skipped {
    element: Element,
    depth: usize,
    /// The depth of the element whose text is being gathered as a name or title.
    naming: Option<usize>,
}

#[derive(Default)]
struct TeiReader<'a> {
    source: &'a str,
    out: DocumentBuilder,
    numbering: Numbering,
    scopes: Vec<Scope>,
    skipped: Option<Skipped>,
    name: String,
    has_title: bool,
    has_language: bool,
    is_greek_by_default: bool,
    is_beta: bool,
    letters: LetterCount,
    /// Whether the next text goes on with the last word, whatever space stands between.
    continues_word: bool,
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

impl TeiReader<'_> {
    #[inline]
    fn scope(&self) -> Scope {
        self.scopes.last().copied().unwrap_or_default()
    }

    #[inline]
    fn take(&mut self, event: Event) -> Result<(), ParseError> {
        match event {
            _ if self.skipped.is_some() => self.skip(event),
            Event::Start(tag) => self.start(&tag),
            Event::End(after) => self.end(after),
            Event::Text(text, at) => self.text(text, at..at + text.len(), false),
            Event::Entity(Ok(text), span) => self.text(text, span, true),
            Event::Entity(Err(problem), span) => return Err(ParseError::at(span.start, problem)),
        }
        Ok(())
    }

    /// Passes over an aside, but for a speaker's name and the header's title and language.
    fn skip(&mut self, event: Event) {
        let Some(skipped) = &mut self.skipped else { return };
        match event {
            Event::Start(tag) => {
                skipped.depth += 1;
                match (skipped.element, tag.name) {
                    (Element::Header, "title") if !self.has_title => {
                        (skipped.naming, self.has_title) = (Some(skipped.depth), true);
                    }
                    (Element::Header, "language") if !self.has_language => {
                        let code = [tag.get("ident"), tag.get("id")].map(element::is_greek);
                        self.is_greek_by_default |= code.contains(&Some(true));
                        self.has_language = true;
                    }
                    _ => {}
                }
            }
            Event::Text(text, _) | Event::Entity(Ok(text), _) if skipped.naming.is_some() => {
                self.name.push_str(text);
            }
            Event::End(_) => {
                if skipped.naming.take_if(|depth| *depth == skipped.depth).is_some() {
                    let name = single_spaced(&std::mem::take(&mut self.name));
                    match skipped.element {
                        Element::Header => self.out.work(spelling::title(&name)),
                        _ => self.out.speaker(&speaker_name(&name, self.is_beta)),
                    }
                }
                skipped.depth -= 1;
                self.skipped.take_if(|skipped| skipped.depth == 0);
            }
            _ => {}
        }
    }

    fn start(&mut self, tag: &StartTag) {
        let outer = self.scope();
        let mut element = Element::of(tag);
        if let Some(parent) = self.scopes.last_mut() {
            let is_text = match parent.element {
                Element::Alternatives => {
                    let chosen = parent.chosen;
                    parent.chosen = chosen.and_then(|count| count.checked_sub(1));
                    Some(chosen == Some(0))
                }
                Element::Substitution => Some(element != Element::Tagged(Tags::DELETED)),
                _ => None,
            };
            element = match (is_text, tag.name) {
                (Some(false), _) => Element::Aside,
                (Some(true), "add") => Element::Plain,
                _ => element,
            };
        }
        let language =
            element::is_greek(tag.get("xml:lang")).or(element::is_greek(tag.get("lang")));
        let is_greek = language.or(outer.is_greek);
        let mut scope = Scope { element, is_greek, chosen: None, ..outer };
        let is_in_verse = outer.block == Element::Verse;
        match element {
            _ if element.is_block() && is_in_verse => {
                scope.element = Element::Plain;
                self.out.space();
            }
            _ if element.is_block() => {
                self.end_block(tag.span.start);
                (scope.block, scope.is_ab) = (element, tag.name == "ab");
                self.start_block(element, tag);
            }
            Element::Work => {
                (self.has_title, self.has_language) = (false, false);
                self.numbering.restart();
                self.out.open(Opening::Poem);
            }
            Element::Said if !tag.get("who").is_empty() => {
                self.out.speaker(tag.get("who").trim_start_matches('#'));
            }
            Element::LineBreak => self.break_line(tag, is_in_verse),
            Element::Gap if is_in_verse || self.is_gathering() => {
                self.out.sign(if self.is_beta { "!" } else { "…" });
            }
            Element::Gap => (self.out.verse.follows_gap, self.first_part) = (true, None),
            Element::Word if !matches!(tag.get("part"), "M" | "F") => self.out.space(),
            Element::Alternatives => scope.chosen = apparatus::chosen_child(self.source, tag),
            Element::Number if apparatus::is_numeral(self.source, tag, self.is_beta) => {
                element = Element::Aside;
                self.out.space();
            }
            Element::Milestone if tag.get("break") == "no" => self.continue_word(),
            Element::Space => self.out.space(),
            Element::Tagged(tags) => scope.tags |= tags,
            _ => {}
        }
        if matches!(element, Element::Aside | Element::Header | Element::Speaker | Element::Gap) {
            let naming = (element == Element::Speaker).then_some(1);
            self.skipped = Some(Skipped { element, depth: 1, naming });
        } else {
            self.scopes.push(scope);
        }
    }

    fn start_block(&mut self, element: Element, tag: &StartTag) {
        match element {
            Element::Verse => {
                self.part = tag.get("part").bytes().next().unwrap_or(b'N');
                let goes_on = matches!(self.part, b'M' | b'F');
                self.numbering.cite_verse(tag.get("n"), goes_on, &mut self.out);
                self.out.document.carriers.push(Carrier::Tag(tag.span.clone()));
            }
            Element::Division => {
                let division = DivisionTag::of(tag);
                self.out.open_section(division.label, division.number);
                self.out.open(division.opens);
                self.numbering.enter(division.cited_as);
            }
            Element::Speech => self.out.speaker(tag.get("who").trim_start_matches('#')),
            _ => tag.get("n").clone_into(&mut self.number),
        }
    }

    fn end(&mut self, after: usize) {
        let element = self.scope().element;
        if element.is_block() || element == Element::Work {
            self.end_block(after);
        }
        self.scopes.pop();
        match element {
            Element::Division => {
                self.out.close_section();
                self.numbering.leave();
            }
            Element::Speech => self.out.speaker(""),
            Element::Said if self.out.so_far().is_empty() => self.out.speaker(""),
            _ => {}
        }
    }

    /// Whether a paragraph, or a verse that `lb` began, is open.
    fn is_gathering(&self) -> bool {
        self.after_break.is_some() || !self.out.so_far().is_empty()
    }

    fn continue_word(&mut self) {
        self.out.unspace();
        self.continues_word = true;
    }

    fn break_line(&mut self, tag: &StartTag, is_in_verse: bool) {
        let divides_word = tag.get("break") == "no" || tag.get("type") == "worddiv";
        if divides_word {
            self.continue_word();
        }
        if is_in_verse {
            if !divides_word {
                self.out.space();
            }
            return;
        }
        if divides_word && self.out.so_far().ends_with(|sign| sign != '-') {
            self.out.sign("-");
        }
        self.first_broken.get_or_insert(self.out.document.len());
        self.end_line(tag.span.start);
        self.after_break = Some(tag.span.end);
        tag.get("n").clone_into(&mut self.number);
    }

    #[inline]
    fn text(&mut self, mut text: &str, mut span: Range<usize>, is_entity: bool) {
        let scope = self.scope();
        if text.trim_ascii_start().is_empty() {
            let is_layout = matches!(scope.element, Element::Alternatives | Element::Substitution);
            if !self.continues_word && !is_layout {
                self.out.white_space(text);
            }
            return;
        }
        if std::mem::take(&mut self.continues_word) && !is_entity {
            text = text.trim_ascii_start();
            span.start = span.end - text.len();
        }
        let is_greek = scope.is_greek.unwrap_or(self.is_greek_by_default);
        if is_greek && !self.letters.is_full() {
            self.letters.add(text);
        }
        if self.out.so_far().is_empty() && !is_entity {
            self.first_text = span.start;
        }
        let start = self.out.offset();
        self.out.verse.is_beta |= self.is_beta && is_greek;
        let code = || text.parse().ok().and_then(spelling::code_of).filter(|_| self.is_beta);
        match (is_entity, self.is_beta && is_greek) {
            (true, _) => self.out.entity(code().unwrap_or(text), span),
            (false, true) => spelling::add_beta_code(text, span.start, &mut self.out),
            (false, false) => self.out.text(text, span.start),
        }
        if text.contains(char::is_alphabetic) {
            self.out.tag_letters(scope.tags);
            if scope.tags.contains(Tags::DELETED) {
                self.deleted.push(start..self.out.offset());
            }
        }
    }

    /// Ends whatever is open, at a tag that no verse runs across.
    #[inline]
    fn end_block(&mut self, next: usize) {
        self.end_line(next);
        if let Some(first) = self.first_broken.take()
            && self.scope().block == Element::Paragraph
        {
            let (is_ab, mut is_stone) = (self.scope().is_ab, false);
            self.out.rewrite(|document| is_stone = is_ab && stone::find_verses(first, document));
            if !is_stone && rewrite::are_printers_lines(first, &self.out.document) {
                self.out.rewrite(|document| rewrite::join_printers_lines(first, document));
            } else {
                self.out.open(Opening::Stanza);
            }
        }
    }

    /// Ends the open verse or paragraph. The next begins at the offset `next`.
    #[inline]
    fn end_line(&mut self, next: usize) {
        let after_break = self.after_break.take();
        if !self.out.so_far().is_empty() {
            self.keep_line(after_break);
            self.number.clear();
        }
        self.out.verse.origin = next;
    }

    fn keep_line(&mut self, after_break: Option<usize>) {
        let is_verse = self.scope().block == Element::Verse;
        let is_broken = !is_verse && self.first_broken.is_some();
        if is_broken {
            self.numbering.cite_verse(&self.number, false, &mut self.out);
            let point = Carrier::Point(after_break.unwrap_or(self.first_text));
            self.out.document.carriers.push(point);
        } else if !is_verse {
            self.numbering.cite_paragraph(&self.number, &mut self.out);
            self.out.verse.tags |= Tags::PROSE;
        }
        let text = self.out.so_far();
        // What stands between the verses is a stray stop or number, unless it has words.
        let is_stray = !is_verse && !is_broken && !text.contains(char::is_alphabetic);
        self.out.verse.is_beta &=
            self.is_beta && (text.is_ascii() || !text.contains(is_greek_letter));
        let has_text = self.out.end_verse();
        self.out.verse.is_beta = false;
        let deleted = std::mem::take(&mut self.deleted);
        if !has_text {
        } else if is_stray {
            let stray = self.out.document.entries.pop();
            stray.inspect(|stray| self.out.open(stray.opens));
        } else {
            if !deleted.is_empty() {
                self.out.rewrite(|document| rewrite::leave_out(&deleted, document));
            }
            self.link_part(if is_verse { self.part } else { b'N' });
        }
    }

    /// Joins the last entry to the one before, if the two are marked as parts of one verse.
    #[inline]
    fn link_part(&mut self, part: u8) {
        let last = self.out.document.len() - 1;
        let has_room = |first: usize| self.out.document.entries[first].text.len() < LONGEST_VERSE;
        self.first_part = match (part, self.first_part) {
            (b'M' | b'F', Some(first)) if first + 1 == last && has_room(first) => {
                self.out.rewrite(|document| rewrite::join_parts(first, document));
                (part == b'M').then_some(first)
            }
            (b'I' | b'M', _) => Some(last),
            _ => None,
        };
    }
}
