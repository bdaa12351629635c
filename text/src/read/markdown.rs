//! CommonMark, with the usual extensions.

use std::borrow::Cow;
use std::ops::Range;

use arsis_core::passage::Hints;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::entities::Entities;
use super::flow::{Flow, Side};
use super::numbering;
use super::xml::LIMIT;
use crate::document::{Document, Opening};
use crate::error::ParseError;
use crate::strings::{count_line_ends, offset_in};

const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_WIKILINKS)
    .union(Options::ENABLE_GFM);

/// Where HTML that is passed over has come to. It may go on in the next line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Html {
    Text,
    /// Inside a tag, a comment or code, which this ends.
    Until(&'static str),
}

struct MarkdownReader<'a> {
    source: &'a str,
    flow: Flow,
    html: Html,
    /// What to do at the end of each open element.
    open: Vec<Closing>,
    /// How many of them are skipped, and how many are links whose text is their target too.
    skipped: usize,
    labels: usize,
    /// The offset after the last text.
    last: usize,
}

#[derive(Clone, Copy)]
enum Closing {
    Nothing,
    Line,
    Cell,
    Side,
    Skipped,
    Label,
}

/// Reads each line of a paragraph as a line, as in plain text.
pub(super) fn read(source: &str, flow: Flow) -> Result<Document, ParseError> {
    // The parser does not take a lone CR for a line's end.
    let has_lone_cr = source.contains('\r') && !source.contains('\n');
    let source = &*if has_lone_cr { source.replace('\r', "\n").into() } else { Cow::from(source) };
    // Later in a file, lines between two rules are text.
    let mut options = EXTENSIONS;
    options.set(Options::ENABLE_YAML_STYLE_METADATA_BLOCKS, source.starts_with("---"));
    let (html, open) = (Html::Text, Vec::new());
    let mut reader = MarkdownReader { source, flow, html, open, skipped: 0, labels: 0, last: 0 };
    for (event, span) in Parser::new_ext(source, options).into_offset_iter() {
        if reader.open.len() > LIMIT {
            return Err(super::xml::too_deep(span.start));
        }
        reader.take(event, span);
    }
    let mut document = reader.flow.finish(Hints::empty());
    numbering::count_on_if_numbered(&mut document);
    Ok(document)
}

impl MarkdownReader<'_> {
    fn take(&mut self, event: Event, span: Range<usize>) {
        match event {
            Event::Start(tag) => {
                let closing = self.start(&tag, span.start);
                self.open.push(closing);
            }
            Event::End(tag) => self.end(tag),
            _ if self.skipped > 0 => {}
            Event::Html(_) | Event::InlineHtml(_) => self.html(span),
            Event::SoftBreak | Event::HardBreak => self.flow.open(Opening::Nothing),
            Event::Text(_) if self.html != Html::Text => {}
            Event::Text(text) if self.labels > 0 => self.flow.sign(&text, span.start),
            Event::Text(text) if *text == self.source[span.clone()] => self.text(span),
            Event::Text(text) => self.flow.entity(&text, span),
            Event::Code(_) | Event::DisplayMath(_) => self.flow.out.space(),
            Event::Rule => self.flow.open(Opening::Poem),
            _ => {}
        }
    }

    fn start(&mut self, tag: &Tag, at: usize) -> Closing {
        match tag {
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }
            | Tag::Image { .. }
            | Tag::CodeBlock(_) => self.skip(),
            Tag::MetadataBlock(_) if at == 0 => self.skip(),
            Tag::Link {
                link_type:
                    LinkType::Shortcut | LinkType::Collapsed | LinkType::WikiLink { has_pothole: false },
                ..
            } => {
                self.labels += 1;
                Closing::Label
            }
            Tag::Heading { .. } => {
                self.flow.open(Opening::Poem);
                self.flow.begin(Side::Aside);
                Closing::Side
            }
            Tag::FootnoteDefinition(_) => {
                self.flow.begin(Side::Note);
                Closing::Side
            }
            Tag::TableCell => Closing::Cell,
            Tag::Paragraph | Tag::HtmlBlock | Tag::Item | Tag::Table(_) | Tag::MetadataBlock(_) => {
                let between = &self.source[self.last.min(at)..at];
                let space = between.trim_end_matches([' ', '\t', '\r', '\n', '>']).len();
                self.flow.open(match count_line_ends(between.as_bytes(), space..between.len()) {
                    0 | 1 => Opening::Nothing,
                    2 => Opening::Stanza,
                    _ => Opening::Poem,
                });
                self.last = at;
                Closing::Line
            }
            _ => Closing::Nothing,
        }
    }

    fn skip(&mut self) -> Closing {
        self.skipped += 1;
        Closing::Skipped
    }

    fn end(&mut self, tag: TagEnd) {
        match self.open.pop().unwrap_or(Closing::Nothing) {
            Closing::Nothing => {}
            Closing::Line => self.flow.open(Opening::Nothing),
            Closing::Cell => self.flow.end_cell(),
            Closing::Side => self.flow.end(),
            Closing::Skipped => self.skipped -= 1,
            Closing::Label => self.labels -= 1,
        }
        if matches!(tag, TagEnd::Paragraph | TagEnd::HtmlBlock | TagEnd::Item | TagEnd::TableCell) {
            self.html = Html::Text;
        }
    }

    /// Adds text as the source has it.
    fn text(&mut self, span: Range<usize>) {
        for line in self.source[span].split_inclusive('\n') {
            self.flow.text(line, offset_in(self.source, line));
            if line.ends_with('\n') {
                self.flow.open(Opening::Nothing);
            }
        }
    }

    /// Reads the text between the tags of some HTML.
    fn html(&mut self, span: Range<usize>) {
        let mut at = span.start;
        while at < span.end {
            let rest = &self.source[at..span.end];
            at += match (self.html, rest.find(['<', '&'])) {
                (Html::Until(end), _) => rest.find(end).map_or(rest.len(), |found| {
                    self.html = if end.ends_with('>') { Html::Text } else { Html::Until(">") };
                    found + end.len()
                }),
                (_, Some(0)) if rest.starts_with('&') => self.entity(rest, at),
                (_, Some(0)) => self.tag(rest, at),
                (_, next) => {
                    self.text(at..at + next.unwrap_or(rest.len()));
                    next.unwrap_or(rest.len())
                }
            };
        }
    }

    /// Takes the `<` with which `rest` begins, and returns its length.
    fn tag(&mut self, rest: &str, at: usize) -> usize {
        let name = rest[1..].trim_start_matches('/');
        let is_tag =
            name.starts_with(|sign: char| sign.is_ascii_alphabetic() || "!?".contains(sign));
        let name = name.split(|sign: char| !sign.is_ascii_alphanumeric()).next().unwrap_or("");
        let is = |names: &[&str]| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        let code = ["</code", "</script", "</style", "</kbd", "</textarea"];
        let code = code.into_iter().find(|end| end[2..] == *name && !rest.starts_with("</"));
        if is(&["br", "p", "div", "li", "td", "th", "h1", "h2", "h3", "h4", "blockquote"]) {
            // Two breaks in a row leave a blank line.
            let before = self.source[..at].trim_end().trim_end_matches(['>', '/', ' ']).as_bytes();
            let is_second = is(&["br"])
                && before.last_chunk::<3>().is_some_and(|it| it.eq_ignore_ascii_case(b"<br"));
            self.flow.open(if is_second { Opening::Stanza } else { Opening::Nothing });
        }
        match code {
            _ if rest.starts_with("<!--") => self.html = Html::Until("-->"),
            _ if is_tag => self.html = Html::Until(code.unwrap_or(">")),
            _ => self.text(at..at + 1),
        }
        1
    }

    /// Takes the entity or the bare `&` with which `rest` begins, and returns its length.
    fn entity(&mut self, rest: &str, at: usize) -> usize {
        let end = rest.bytes().take(40).position(|byte| byte == b';');
        let text = end.and_then(|end| Entities::for_file_of(0).expand(&rest[1..end]).ok()?);
        let (length, text) = end.zip(text).map_or((1, "&".into()), |(end, text)| (end + 1, text));
        self.flow.entity(&text, at..at + length);
        length
    }
}
