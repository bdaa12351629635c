//! The XML of word processors: WordprocessingML (ECMA-376) and OpenDocument (ISO 26300).

use arsis_core::passage::Hints;

use super::archive::members;
use super::flow::{Flow, Side};
use super::numbering;
use super::xml::{self, Event, StartTag};
use crate::document::{Document, Opening};
use crate::error::ParseError;
use crate::markup::Markup;

/// What an element means to a reader of the text.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Element {
    Paragraph,
    Heading,
    /// In DOCX the only element whose characters are text.
    Text,
    /// The properties of a paragraph of DOCX, whose tabs and deletions are not the text's.
    Properties,
    Break,
    Tab,
    Sign(&'static str),
    Cell,
    Side(Side),
    /// The beginning of a field's code, its end, or the end of the field.
    FieldMark,
    Skipped,
    Other,
}

fn element_of_docx(name: &str) -> Element {
    match name {
        "p" => Element::Paragraph,
        "t" => Element::Text,
        "pPr" => Element::Properties,
        "br" | "cr" => Element::Break,
        "tab" | "ptab" => Element::Tab,
        "noBreakHyphen" => Element::Sign("-"),
        "tc" => Element::Cell,
        "footnote" | "endnote" | "txbxContent" => Element::Side(Side::Note),
        "hdr" | "ftr" => Element::Side(Side::Aside),
        "fldChar" => Element::FieldMark,
        // A fallback repeats a text box for old programs.
        "del" | "moveFrom" | "Fallback" | "oMath" | "rt" | "pPrChange" => Element::Skipped,
        _ => Element::Other,
    }
}

fn element_of_odt(name: &str) -> Element {
    match name {
        "p" => Element::Paragraph,
        "h" => Element::Heading,
        "line-break" => Element::Break,
        "tab" => Element::Tab,
        "s" => Element::Sign(" "),
        "table-cell" => Element::Cell,
        "note-body" | "text-box" | "custom-shape" => Element::Side(Side::Note),
        "master-styles" => Element::Side(Side::Aside),
        "tracked-changes" | "annotation" | "note-citation" | "number" | "ruby-text" | "script"
        | "title" | "desc" | "binary-data" | "object" | "forms" => Element::Skipped,
        _ => Element::Other,
    }
}

/// What is known of an open paragraph.
#[derive(Clone, Copy, Default)]
struct Paragraph {
    is_heading: bool,
    has_break: bool,
    /// Whether its end is a deleted revision, so that it runs on into the next.
    runs_on: bool,
}

struct OfficeReader {
    flow: Flow,
    is_docx: bool,
    open: Vec<Element>,
    paragraphs: Vec<Paragraph>,
    /// How many elements are open in one that is skipped.
    skipped: usize,
    /// For each open field, whether its code is still being read; and how many of them are.
    fields: Vec<bool>,
    codes: usize,
}

/// Reads each paragraph as a line, or as the lines that its breaks make.
pub(super) fn read(source: &str, markup: Markup, flow: Flow) -> Result<Document, ParseError> {
    let (is_docx, (open, paragraphs, fields)) = (markup == Markup::Docx, Default::default());
    let mut reader = OfficeReader { flow, is_docx, open, paragraphs, skipped: 0, fields, codes: 0 };
    for (base, member) in members(source) {
        (reader.fields, reader.codes) = (Vec::new(), 0);
        let walked = xml::walk(member, |event| reader.take(event, base));
        walked.map_err(|ParseError(at, problem)| ParseError(at.map(|at| base + at), problem))?;
    }
    let mut document = reader.flow.finish(Hints::empty());
    numbering::count_on(&mut document);
    Ok(document)
}

impl OfficeReader {
    #[inline]
    fn take(&mut self, event: Event, base: usize) -> Result<(), ParseError> {
        match event {
            Event::Start(_) if self.skipped > 0 => self.skipped += 1,
            Event::End(_) if self.skipped > 0 => self.skipped -= 1,
            Event::Start(tag) => self.start(&tag),
            Event::End(_) => self.end(),
            _ if !self.is_in_text() => {}
            Event::Text(text, at) => self.flow.text(text, base + at),
            Event::Entity(text, span) => {
                let text = text.map_err(|problem| ParseError::at(span.start, problem))?;
                self.flow.entity(text, base + span.start..base + span.end);
            }
        }
        Ok(())
    }

    fn is_in_text(&self) -> bool {
        let is_inside = match self.is_docx {
            true => self.open.last() == Some(&Element::Text),
            false => !self.paragraphs.is_empty(),
        };
        is_inside && self.skipped == 0 && self.codes == 0
    }

    fn start(&mut self, tag: &StartTag) {
        let is_property = self.open.last() == Some(&Element::Properties);
        let element = match self.is_docx {
            true if is_property && tag.name != "pPrChange" => Element::Properties,
            true => element_of_docx(tag.name),
            false => element_of_odt(tag.name),
        };
        match element {
            Element::Paragraph | Element::Heading => {
                self.paragraphs.push(Paragraph::default());
                if element == Element::Heading || is_heading(tag.get_local("style-name")) {
                    self.begin_heading();
                }
            }
            Element::Properties => match (tag.name, self.paragraphs.last_mut()) {
                ("pStyle", _) if is_heading(tag.get_local("val")) => self.begin_heading(),
                ("del" | "moveFrom", Some(paragraph)) => paragraph.runs_on = true,
                _ => {}
            },
            Element::Break if self.codes == 0 => {
                self.flow.break_line();
                self.paragraphs.last_mut().into_iter().for_each(|it| it.has_break = true);
            }
            Element::Tab => self.flow.tab(),
            Element::Sign(" ") => self.flow.out.space(),
            Element::Sign(sign) => self.flow.out.sign(sign),
            Element::Side(side) => self.flow.begin(side),
            Element::FieldMark => self.mark_field(tag.get_local("fldCharType")),
            Element::Skipped => return self.skipped = 1,
            _ => {}
        }
        self.open.push(element);
    }

    fn begin_heading(&mut self) {
        if let Some(paragraph) = self.paragraphs.last_mut().filter(|it| !it.is_heading) {
            paragraph.is_heading = true;
            self.flow.open(Opening::Poem);
            self.flow.begin(Side::Aside);
        }
    }

    fn mark_field(&mut self, kind: &str) {
        if kind != "begin" {
            self.codes -= usize::from(self.fields.pop() == Some(true));
        }
        if kind != "end" {
            self.fields.push(kind == "begin");
            self.codes += usize::from(kind == "begin");
        }
    }

    fn end(&mut self) {
        match self.open.pop() {
            Some(Element::Paragraph | Element::Heading) => {
                let paragraph = self.paragraphs.pop().unwrap_or_default();
                if paragraph.is_heading {
                    self.flow.end();
                } else if paragraph.has_break {
                    // A paragraph of several lines is a stanza.
                    self.flow.open(Opening::Stanza);
                } else if !paragraph.runs_on {
                    self.flow.break_line();
                }
            }
            Some(Element::Cell) => self.flow.end_cell(),
            Some(Element::Side(_)) => self.flow.end(),
            _ => {}
        }
    }
}

fn is_heading(style: &str) -> bool {
    style.starts_with("Heading") || matches!(style, "Title" | "Subtitle")
}
