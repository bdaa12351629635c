//! HTML and XHTML.

mod parse;

use std::ops::Range;
use std::str::FromStr;
use std::sync::LazyLock;

use scraper::{ElementRef, Html, Node};

pub(crate) use self::parse::pieces;
use super::epub::PAGE_BREAK;
use super::numbering::Numbering;
use super::{DEEPEST, Fault, offset_in};
use crate::document::{Document, Draft, Opening, Tags};

/// The tree of a whole page. Its text nodes are to be read through [`pieces`].
pub(crate) fn page(name: &str, text: &str) -> crate::Result<Html> {
    parse::parse(text, 0..text.len()).map_err(|fault| fault.in_file(name, text))
}

/// A CSS selector for the elements that hold verses.
#[derive(Clone, Debug)]
pub struct Selector(scraper::Selector);

impl FromStr for Selector {
    type Err = &'static str;

    fn from_str(css: &str) -> Result<Self, Self::Err> {
        let parsed = scraper::Selector::parse(css);
        parsed.map(Self).map_err(|_| "not a CSS selector, such as `div.line` or `.poem p`")
    }
}

static USUAL: LazyLock<Selector> =
    LazyLock::new(|| ".line, .l, .verse-line".parse().expect("the selector is well formed"));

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
) -> Result<Document, Fault> {
    let span = |page: &str| offset_in(source, page)..offset_in(source, page) + page.len();
    let pages = source.split(PAGE_BREAK).map(|page| parse::parse(source, span(page)));
    let pages: Vec<Html> = pages.collect::<Result<_, _>>()?;
    let read_with = |selector| {
        let (draft, numbering) = Default::default();
        let mut reader = Reader { source, selector, draft, numbering, number: String::new() };
        reader.draft.verse.is_beta = is_beta;
        for page in &pages {
            let is_title = |it: &ElementRef| it.value().name() == "title";
            let title = page.root_element().descendent_elements().find(is_title);
            reader.draft.work(&title.map(text_of).unwrap_or_default());
            reader.draft.open(Opening::Poem);
            let outer = Context { is_text: selector.is_none(), ..Context::default() };
            reader.element(page.root_element(), outer)?;
        }
        Ok(reader.draft.document)
    };
    let mut document = read_with(Some(given.unwrap_or(&USUAL)))?;
    let is_unmarked = given.is_none() && document.is_empty();
    if is_unmarked {
        document = read_with(None)?;
    }
    super::pasted::tidy(&mut document, is_unmarked);
    super::numbering::count_on(&mut document);
    Ok(document)
}

fn text_of(element: ElementRef) -> String {
    let text: String = element.text().flat_map(parse::pieces).map(|(text, _)| text).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// What an element hands down.
#[derive(Clone, Copy, Default)]
struct Context {
    depth: usize,
    is_text: bool,
    is_preformatted: bool,
    tags: Tags,
}

struct Reader<'a> {
    source: &'a str,
    selector: Option<&'a Selector>,
    draft: Draft,
    numbering: Numbering,
    /// The number that the page gives the open verse.
    number: String,
}

impl Reader<'_> {
    fn element(&mut self, element: ElementRef, outer: Context) -> Result<(), Fault> {
        if outer.depth > DEEPEST {
            return Err(Fault::too_deep(self.draft.verse.origin));
        }
        let name = element.value().name();
        let has = |classes: &[&str]| {
            element
                .value()
                .classes()
                .any(|own| classes.iter().any(|it| it.eq_ignore_ascii_case(own)))
        };
        let attribute = |names: &[&str]| names.iter().find_map(|name| element.attr(name));
        let is_verse = self.selector.is_some_and(|selector| selector.0.matches(&element));
        if !is_verse && self.passes_over(element, outer, has) {
            return Ok(());
        }
        let is_block = is_verse || (outer.is_text && BLOCKS.contains(&name));
        let before = self.draft.document.len();
        if is_block || (name == "br" && outer.is_text) {
            self.end_line(name == "br");
        }
        if is_verse || is_block {
            let number = attribute(&["data-number", "data-n", "data-line", "n", "value"]);
            number.inspect(|number| number.trim().clone_into(&mut self.number));
        }
        let label = attribute(&["data-strophe", "data-type"]).or_else(|| {
            ["antistrophe", "strophe", "epode", "stanza", "lg"].into_iter().find(|it| has(&[it]))
        });
        let label = label.filter(|_| !is_verse && self.draft.so_far().is_empty());
        let book = attribute(&["data-book"]).filter(|book| super::numbering::is_number(book));
        label.inspect(|it| {
            self.draft.open_section(it, attribute(&["data-strophenum"]).unwrap_or(""))
        });
        book.inspect(|book| self.numbering.enter(book));
        attribute(&["data-work"]).inspect(|title| self.draft.work(title));
        attribute(&["data-speaker"]).inspect(|speaker| self.draft.speaker(speaker));
        if has(&["word", "w"]) && !self.draft.so_far().ends_with('-') {
            self.draft.space();
        }

        let inner = Context {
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
            if self.draft.document.len() > before + 1 {
                self.draft.open(Opening::Stanza);
            }
        }
        if attribute(&["data-speaker"]).is_some() && self.draft.so_far().is_empty() {
            self.draft.speaker("");
        }
        book.inspect(|_| self.numbering.leave());
        label.inspect(|_| self.draft.close_section());
        Ok(())
    }

    /// Takes what an element that is no part of the text has to tell, if it is one.
    fn passes_over(
        &mut self,
        element: ElementRef,
        outer: Context,
        has: impl Fn(&[&str]) -> bool,
    ) -> bool {
        let name = element.value().name();
        let is_note = element.attr("epub:type").is_some_and(|kind| kind.contains("note"));
        if has(&["speaker"]) {
            self.draft.speaker(super::label::name_in(&text_of(element)));
        } else if has(&NUMBER_CLASSES) {
            self.number = text_of(element);
        } else if matches!(name, "h1" | "h2" | "h3") && self.draft.so_far().is_empty() {
            self.draft.open(Opening::Poem);
        } else {
            // Outside the text it may yet hold a verse that the selector names.
            return outer.is_text && (ASIDES.contains(&name) || has(&ASIDE_CLASSES) || is_note);
        }
        true
    }

    fn text(&mut self, text: &str, span: Range<usize>, context: Context) {
        let is_literal = !span.is_empty() && text.starts_with(&self.source[span.clone()]);
        for piece in text.split_inclusive('\n') {
            let (own, at) = (piece.trim_ascii_end(), span.start + offset_in(text, piece));
            if own.contains(char::is_alphabetic) {
                self.draft.tag_letters(context.tags);
            }
            if self.draft.so_far().is_empty() && !span.is_empty() {
                self.draft.verse.origin = at;
            }
            match own {
                _ if own.trim().is_empty() => self.draft.space(),
                _ if is_literal => self.draft.text(own, at),
                _ if span.is_empty() => self.draft.sign(own),
                _ => self.draft.entity(own, span.clone()),
            }
            if context.is_preformatted && piece.ends_with('\n') {
                self.end_line(true);
            } else if own.len() < piece.len() {
                self.draft.space();
            }
        }
    }

    /// Ends a line. A break after no text is a blank line.
    fn end_line(&mut self, is_break: bool) {
        if self.draft.so_far().trim().is_empty() {
            if is_break {
                self.draft.open(Opening::Stanza);
            }
        } else if !self.number.is_empty() {
            self.numbering.cite_verse(&std::mem::take(&mut self.number), false, &mut self.draft);
        }
        self.draft.end_verse();
    }
}
