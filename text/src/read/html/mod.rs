//! HTML and XHTML.

mod parse;

use std::ops::Range;
use std::sync::LazyLock;

use arsis_core::passage::Hints;
use scraper::{ElementRef, Html, Node};

use self::parse::pieces;
use super::archive::members;
use super::builder::DocumentBuilder;
use super::flow::{Flow, Side};
use super::numbering::{self, Numbering};
use super::xml;
use crate::document::tags::Tags;
use crate::document::{Document, Opening};
use crate::error::{ParseError, Result};
use crate::options::Selector;
use crate::source::Source;
use crate::strings::{count_greek, offset_in, single_spaced};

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

/// Few verses have fewer letters.
const LETTERS_OF_VERSE: usize = 20;

/// What may stand about a speaker's name.
const AROUND_NAME: &[char] = &['(', ')', '[', ']', '{', '}', '<', '>', '⟨', '⟩', '.', ':', '·'];

/// What is no text for a reader of the page.
const HIDDEN: [&str; 8] =
    ["head", "title", "script", "style", "template", "select", "textarea", "svg"];
const ASIDES: [&str; 15] = [
    "noscript", "nav", "header", "footer", "aside", "h1", "h2", "h3", "h4", "h5", "h6", "sup",
    "rt", "figure", "button",
];
const ASIDE_CLASSES: [&str; 9] =
    ["note", "notes", "footnote", "footnotes", "noteref", "stage", "title", "apparatus", "pagenum"];
const NUMBER_CLASSES: [&str; 7] =
    ["linenumber", "line-number", "linenum", "line-num", "lineno", "lnum", "num"];
const BLOCKS: [&str; 20] = [
    "caption",
    "figcaption",
    "summary",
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
/// if those lack most of the text, all the lines and paragraphs.
pub(super) fn read(
    source: &str,
    given: Option<&Selector>,
    empty: impl Fn() -> Flow,
) -> Result<Document, ParseError> {
    let pages = members(source).map(|(at, page)| parse::parse(source, at..at + page.len()));
    let pages: Vec<Html> = pages.collect::<Result<_, _>>()?;
    let read_with = |selector| {
        let (mut flow, numbering, number) = (empty(), Numbering::default(), String::new());
        flow.keeps_asides &= given.is_none();
        let rest = DocumentBuilder::new(flow.out.verse.is_beta);
        let mut reader =
            HtmlReader { source, selector, flow, rest, numbering, number, unselected: [0; 2] };
        for page in &pages {
            let is_title = |it: &ElementRef| it.value().name() == "title";
            let title = page.root_element().descendent_elements().find(is_title);
            reader.flow.out.work(&single_spaced(&title.map(text_of).unwrap_or_default()));
            reader.flow.out.open(Opening::Poem);
            let outer = Inherited { is_text: selector.is_none(), ..Inherited::default() };
            reader.element(page.root_element(), outer)?;
        }
        reader.flow.add(Side::Aside, std::mem::take(&mut reader.rest));
        Ok(reader)
    };
    let selected = read_with(Some(given.unwrap_or(&USUAL)))?;
    let mut document = if given.is_none() && selected.has_missed_the_text() {
        read_with(None)?.flow.finish(Hints::empty())
    } else {
        selected.flow.finish(Hints::VERSE)
    };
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
    /// Whether it is in a heading, a note or the like.
    is_aside: bool,
    tags: Tags,
}

struct HtmlReader<'a> {
    source: &'a str,
    selector: Option<&'a Selector>,
    flow: Flow,
    /// The text outside the selected elements, if asides are kept.
    rest: DocumentBuilder,
    numbering: Numbering,
    /// The number that the page gives the open verse.
    number: String,
    /// The Greek letters of the ordinary text that the selector leaves out, and its bytes.
    unselected: [usize; 2],
}

impl HtmlReader<'_> {
    /// Whether the usual classes mean something else on this page. A poem may well have a longer
    /// commentary, so a few verses are enough to show that they do not.
    fn has_missed_the_text(&self) -> bool {
        let (document, [greek, bytes]) = (&self.flow.out.document, self.unselected);
        match greek {
            _ if document.is_empty() => true,
            0 => {
                count_greek(&document.text) == 0
                    && document.len() < 4
                    && bytes > document.text.len()
            }
            _ => count_greek(&document.text) < greek.min(LETTERS_OF_VERSE),
        }
    }

    fn element(&mut self, element: ElementRef, outer: Inherited) -> Result<(), ParseError> {
        if outer.depth > xml::LIMIT {
            return Err(xml::too_deep(self.flow.out.verse.origin));
        }
        let name = element.value().name();
        let has = |classes: &[&str]| has_class(element, classes);
        let attribute = |names: &[&str]| names.iter().find_map(|name| element.attr(name));
        let is_verse = self.selector.is_some_and(|selector| selector.0.matches(&element));
        if !is_verse && self.passes_over(element) {
            return Ok(());
        }
        let is_note = element.attr("epub:type").is_some_and(|kind| kind.contains("note"));
        let is_aside = !is_verse && (ASIDES.contains(&name) || has(&ASIDE_CLASSES) || is_note);
        if matches!(name, "h1" | "h2" | "h3") && is_aside && self.flow.out.so_far().is_empty() {
            self.flow.out.open(Opening::Poem);
        }
        // Outside the text it may yet hold a verse that the selector names.
        let outer = Inherited { is_aside: outer.is_aside || is_aside, ..outer };
        if is_aside && outer.is_text {
            return self.aside(|reader| reader.children(element, outer));
        }
        let is_block = is_verse || (outer.is_text && BLOCKS.contains(&name));
        let ends_rest =
            !outer.is_text && (is_verse || is_aside || name == "br" || BLOCKS.contains(&name));
        if ends_rest {
            self.rest.end_verse();
        }
        let before = self.flow.out.document.len();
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
        let label = label.filter(|_| !is_verse && self.flow.out.so_far().is_empty());
        let book = attribute(&["data-book"]).filter(|book| numbering::is_number(book));
        label.inspect(|it| {
            self.flow.out.open_section(it, attribute(&["data-strophenum"]).unwrap_or(""))
        });
        book.inspect(|book| self.numbering.enter(book));
        attribute(&["data-work"]).inspect(|title| self.flow.out.work(title));
        attribute(&["data-speaker"]).inspect(|speaker| self.flow.out.speaker(speaker));
        if has(&["word", "w"]) && !self.flow.out.so_far().ends_with('-') {
            self.flow.out.space();
        }

        let inner = Inherited {
            is_text: outer.is_text || is_verse,
            is_preformatted: outer.is_preformatted || name == "pre",
            tags: match name {
                "del" | "s" => outer.tags | Tags::DELETED,
                "ins" => outer.tags | Tags::SUPPLIED,
                _ => outer.tags,
            },
            ..outer
        };
        self.children(element, inner)?;

        if ends_rest {
            self.rest.end_verse();
        }
        if is_block {
            self.end_line(false);
            // A block of several lines is a stanza.
            if self.flow.out.document.len() > before + 1 {
                self.flow.out.open(Opening::Stanza);
            }
        }
        if attribute(&["data-speaker"]).is_some() && self.flow.out.so_far().is_empty() {
            self.flow.out.speaker("");
        }
        book.inspect(|_| self.numbering.leave());
        label.inspect(|_| self.flow.out.close_section());
        Ok(())
    }

    fn children(&mut self, element: ElementRef, context: Inherited) -> Result<(), ParseError> {
        let context = Inherited { depth: context.depth + 1, ..context };
        for child in element.children() {
            match (child.value(), ElementRef::wrap(child)) {
                (_, Some(child)) => self.element(child, context)?,
                (Node::Text(text), _) => {
                    for (text, span) in pieces(text) {
                        self.text(text, span, context);
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Reads a heading, a note or the like apart from the verses, if it is wanted at all.
    fn aside(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<(), ParseError>,
    ) -> Result<(), ParseError> {
        if self.flow.keeps_asides {
            let counted = (std::mem::take(&mut self.numbering), std::mem::take(&mut self.number));
            self.flow.begin(Side::Aside);
            read(self)?;
            self.flow.end();
            (self.numbering, self.number) = counted;
        }
        Ok(())
    }

    /// Takes what an element that is no text has to tell, if it is one.
    fn passes_over(&mut self, element: ElementRef) -> bool {
        let has = |classes| has_class(element, classes);
        if has(&["speaker"]) {
            self.flow.out.speaker(single_spaced(&text_of(element)).trim_matches(AROUND_NAME));
        } else if has(&NUMBER_CLASSES) {
            self.number = single_spaced(&text_of(element));
        } else {
            return HIDDEN.contains(&element.value().name());
        }
        true
    }

    fn text(&mut self, text: &str, span: Range<usize>, context: Inherited) {
        if !context.is_text && !context.is_aside {
            self.unselected[0] += count_greek(text);
            self.unselected[1] += text.trim().len();
        }
        if context.is_text {
            self.add(text, span, context);
        } else if self.flow.keeps_asides {
            std::mem::swap(&mut self.flow.out, &mut self.rest);
            self.add(text, span, context);
            std::mem::swap(&mut self.flow.out, &mut self.rest);
        }
    }

    fn add(&mut self, text: &str, span: Range<usize>, context: Inherited) {
        let is_literal = !span.is_empty() && text.starts_with(&self.source[span.clone()]);
        for piece in text.split_inclusive('\n') {
            let (own, at) = (piece.trim_ascii_end(), span.start + offset_in(text, piece));
            if own.contains(char::is_alphabetic) {
                self.flow.out.tag_letters(context.tags);
            }
            if self.flow.out.so_far().is_empty() && !span.is_empty() {
                self.flow.out.verse.origin = at;
            }
            match own {
                _ if own.trim().is_empty() => self.flow.out.white_space(piece),
                _ if is_literal => self.flow.out.text(own, at),
                _ if span.is_empty() => self.flow.out.sign(own),
                _ => self.flow.out.entity(own, span.clone()),
            }
            if context.is_preformatted && context.is_text && piece.ends_with('\n') {
                self.end_line(true);
            } else if own.len() < piece.len() {
                self.flow.out.white_space(&piece[own.len()..]);
            }
        }
    }

    /// Ends a line. A break after no text is a blank line.
    fn end_line(&mut self, is_break: bool) {
        let is_blank = self.flow.out.so_far().trim().is_empty();
        if is_blank && is_break {
            self.flow.out.open(Opening::Stanza);
        } else if !is_blank && !self.number.is_empty() {
            self.numbering.cite_verse(&std::mem::take(&mut self.number), false, &mut self.flow.out);
        }
        self.flow.out.end_verse();
    }
}
