//! HTML and XHTML.

mod parse;

use std::ops::Range;
use std::sync::LazyLock;

use arsis_core::passage::{Hints, Layout};
use scraper::{ElementRef, Html, Node};

use self::parse::pieces;
use super::builder::DocumentBuilder;
use super::divide::divide_anew;
use super::epub::PAGE_BREAK;
use super::numbering::{self, Numbering};
use super::xml;
use crate::document::tags::Tags;
use crate::document::{Document, Opening};
use crate::error::{ParseError, Result};
use crate::options::Selector;
use crate::source::Source;
use crate::strings::{offset_in, single_spaced};

/// The tree of a whole page. Its text is to be read through [`text_of`].
///
/// # Errors
/// If it is not text, or is beyond the limits of HTML.
pub fn parse_page(mut source: Source) -> Result<Html> {
    let text = source.read_rest(String::new())?;
    parse::parse(&text, 0..text.len()).map_err(|error| error.in_file(source.name(), &text))
}

/// The text in an element of such a tree.
pub fn text_of(element: ElementRef) -> String {
    element.text().flat_map(pieces).map(|(text, _)| text).collect()
}

static USUAL: LazyLock<Selector> =
    LazyLock::new(|| ".line, .l, .verse-line".parse().expect("the selector is well formed"));

/// What may stand about a speaker's name.
const AROUND_NAME: &[char] = &['(', ')', '[', ']', '{', '}', '<', '>', '⟨', '⟩', '.', ':', '·'];

const ASIDES: [&str; 23] = [
    "head", "title", "script", "style", "template", "noscript", "nav", "header", "footer", "aside",
    "h1", "h2", "h3", "h4", "h5", "h6", "sup", "rt", "figure", "button", "select", "textarea",
    "svg",
];
const ASIDE_CLASSES: [&str; 9] =
    ["note", "notes", "footnote", "footnotes", "noteref", "stage", "title", "apparatus", "pagenum"];
const NUMBER_CLASSES: [&str; 7] =
    ["linenumber", "line-number", "linenum", "line-num", "lineno", "lnum", "num"];
const BLOCKS: [&str; 17] = [
    "p",
    "div",
    "li",
    "dd",
    "dt",
    "td",
    "th",
    "tr",
    "blockquote",
    "pre",
    "section",
    "article",
    "main",
    "body",
    "ol",
    "ul",
    "hr",
];

/// Reads the pages of `source`. With no selector, verses are the elements of the usual classes, or
/// failing those, all the lines and paragraphs.
pub(super) fn read(
    source: &str,
    given: Option<&Selector>,
    is_beta: bool,
) -> Result<Document, ParseError> {
    let span = |page: &str| offset_in(source, page)..offset_in(source, page) + page.len();
    let pages = source.split(PAGE_BREAK).map(|page| parse::parse(source, span(page)));
    let pages: Vec<Html> = pages.collect::<Result<_, _>>()?;
    let read_with = |selector| {
        let (out, numbering) = (DocumentBuilder::new(is_beta), Numbering::default());
        let mut reader = HtmlReader { source, selector, out, numbering, number: String::new() };
        for page in &pages {
            let is_title = |it: &ElementRef| it.value().name() == "title";
            let title = page.root_element().descendent_elements().find(is_title);
            reader.out.work(&single_spaced(&title.map(text_of).unwrap_or_default()));
            reader.out.open(Opening::Poem);
            let outer = Inherited { is_text: selector.is_none(), ..Inherited::default() };
            reader.element(page.root_element(), outer)?;
        }
        Ok(reader.out.document)
    };
    let mut document = read_with(Some(given.unwrap_or(&USUAL)))?;
    let is_unmarked = given.is_none() && document.is_empty();
    if is_unmarked {
        document = read_with(None)?;
    }
    divide_anew(
        &mut document,
        Layout::Pasted,
        if is_unmarked { Hints::empty() } else { Hints::VERSE },
    );
    numbering::count_on(&mut document);
    Ok(document)
}

fn has_class(element: ElementRef, classes: &[&str]) -> bool {
    element.value().classes().any(|own| classes.iter().any(|it| it.eq_ignore_ascii_case(own)))
}

/// What an element hands down.
#[derive(Clone, Copy, Default)]
struct Inherited {
    depth: usize,
    is_text: bool,
    is_preformatted: bool,
    tags: Tags,
}

struct HtmlReader<'a> {
    source: &'a str,
    selector: Option<&'a Selector>,
    out: DocumentBuilder,
    numbering: Numbering,
    /// The number that the page gives the open verse.
    number: String,
}

impl HtmlReader<'_> {
    fn element(&mut self, element: ElementRef, outer: Inherited) -> Result<(), ParseError> {
        if outer.depth > xml::LIMIT {
            return Err(xml::too_deep(self.out.verse.origin));
        }
        let name = element.value().name();
        let has = |classes: &[&str]| has_class(element, classes);
        let attribute = |names: &[&str]| names.iter().find_map(|name| element.attr(name));
        let is_verse = self.selector.is_some_and(|selector| selector.0.matches(&element));
        if !is_verse && self.passes_over(element, outer) {
            return Ok(());
        }
        let is_block = is_verse || (outer.is_text && BLOCKS.contains(&name));
        let before = self.out.document.len();
        if is_block || (name == "br" && outer.is_text) {
            self.end_line(name == "br");
        }
        if is_block {
            let number = attribute(&["data-number", "data-n", "data-line", "n", "value"]);
            number.inspect(|number| number.trim().clone_into(&mut self.number));
        }
        let label = attribute(&["data-strophe", "data-type"]).or_else(|| {
            ["antistrophe", "strophe", "epode", "stanza", "lg"].into_iter().find(|it| has(&[it]))
        });
        let label = label.filter(|_| !is_verse && self.out.so_far().is_empty());
        let book = attribute(&["data-book"]).filter(|book| numbering::is_number(book));
        label
            .inspect(|it| self.out.open_section(it, attribute(&["data-strophenum"]).unwrap_or("")));
        book.inspect(|book| self.numbering.enter(book));
        attribute(&["data-work"]).inspect(|title| self.out.work(title));
        attribute(&["data-speaker"]).inspect(|speaker| self.out.speaker(speaker));
        if has(&["word", "w"]) && !self.out.so_far().ends_with('-') {
            self.out.space();
        }

        let inner = Inherited {
            depth: outer.depth + 1,
            is_text: outer.is_text || is_verse,
            is_preformatted: outer.is_preformatted || name == "pre",
            tags: match name {
                "del" | "s" => outer.tags | Tags::DELETED,
                "ins" => outer.tags | Tags::SUPPLIED,
                _ => outer.tags,
            },
        };
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (_, Some(child)) => self.element(child, inner)?,
                (Node::Text(text), _) if inner.is_text => {
                    pieces(text).for_each(|(text, span)| self.text(text, span, inner));
                }
                _ => {}
            }
        }

        if is_block {
            self.end_line(false);
            // A block of several lines is a stanza.
            if self.out.document.len() > before + 1 {
                self.out.open(Opening::Stanza);
            }
        }
        if attribute(&["data-speaker"]).is_some() && self.out.so_far().is_empty() {
            self.out.speaker("");
        }
        book.inspect(|_| self.numbering.leave());
        label.inspect(|_| self.out.close_section());
        Ok(())
    }

    /// Takes what an element that is no part of the text has to tell, if it is one.
    fn passes_over(&mut self, element: ElementRef, outer: Inherited) -> bool {
        let (name, has) = (element.value().name(), |classes| has_class(element, classes));
        let is_note = element.attr("epub:type").is_some_and(|kind| kind.contains("note"));
        if has(&["speaker"]) {
            self.out.speaker(single_spaced(&text_of(element)).trim_matches(AROUND_NAME));
        } else if has(&NUMBER_CLASSES) {
            self.number = single_spaced(&text_of(element));
        } else if matches!(name, "h1" | "h2" | "h3") && self.out.so_far().is_empty() {
            self.out.open(Opening::Poem);
        } else {
            // Outside the text it may yet hold a verse that the selector names.
            return outer.is_text && (ASIDES.contains(&name) || has(&ASIDE_CLASSES) || is_note);
        }
        true
    }

    fn text(&mut self, text: &str, span: Range<usize>, context: Inherited) {
        let is_literal = !span.is_empty() && text.starts_with(&self.source[span.clone()]);
        for piece in text.split_inclusive('\n') {
            let (own, at) = (piece.trim_ascii_end(), span.start + offset_in(text, piece));
            if own.contains(char::is_alphabetic) {
                self.out.tag_letters(context.tags);
            }
            if self.out.so_far().is_empty() && !span.is_empty() {
                self.out.verse.origin = at;
            }
            match own {
                _ if own.trim().is_empty() => self.out.space(),
                _ if is_literal => self.out.text(own, at),
                _ if span.is_empty() => self.out.sign(own),
                _ => self.out.entity(own, span.clone()),
            }
            if context.is_preformatted && piece.ends_with('\n') {
                self.end_line(true);
            } else if own.len() < piece.len() {
                self.out.space();
            }
        }
    }

    /// Ends a line. A break after no text is a blank line.
    fn end_line(&mut self, is_break: bool) {
        let is_blank = self.out.so_far().trim().is_empty();
        if is_blank && is_break {
            self.out.open(Opening::Stanza);
        } else if !is_blank && !self.number.is_empty() {
            self.numbering.cite_verse(&std::mem::take(&mut self.number), false, &mut self.out);
        }
        self.out.end_verse();
    }
}
