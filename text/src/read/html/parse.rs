//! A page as a tree whose text knows its place in the source.
//!
//! The parser keeps no offsets, so it is fed a little at a time, and each piece of text is given a
//! mark with its span before the tree is built.

use std::cell::Cell;
use std::ops::Range;

use html5ever::tendril::StrTendril;
use html5ever::tokenizer::{
    BufferQueue, Tag, TagKind, Token, TokenSink, TokenSinkResult, Tokenizer, TokenizerOpts,
};
use html5ever::tree_builder::{Tracer, TreeBuilder, TreeBuilderOpts, TreeSink};
use html5ever::{TokenizerResult, local_name};
use scraper::{Html, HtmlTreeSink};

use crate::error::ParseError;
use crate::read::xml::{LIMIT, too_deep, too_many_attributes};

/// A noncharacter, which stands before and after the span of the text that follows.
const MARK: char = '\u{FDD0}';

/// The parser compares each attribute of a tag with all before it, so it is fed at most so many
/// bytes before it is known whether a tag has too many.
const MAX_FEED: usize = 4096;

type Handle = <HtmlTreeSink as TreeSink>::Handle;

struct SpanMarker<'a> {
    builder: TreeBuilder<Handle, HtmlTreeSink>,
    source: &'a str,
    /// The part of the source that has been fed and has not come out yet.
    start: Cell<usize>,
    end: Cell<usize>,
    tags: Cell<usize>,
    is_too_deep: Cell<bool>,
}

/// Counts the elements that the parser holds open.
struct HandleCounter(Cell<usize>);

impl Tracer for HandleCounter {
    type Handle = Handle;

    fn trace_handle(&self, _: &Handle) {
        self.0.set(self.0.get() + 1);
    }
}

impl SpanMarker<'_> {
    fn marked(&self, text: StrTendril) -> StrTendril {
        // The parser changes line ends, so white space is not matched with the source's.
        let pending = self.source[self.start.get()..self.end.get()].trim_ascii_start();
        let own = text.trim_ascii_start();
        let is_literal =
            !own.is_empty() && pending.starts_with(own) && !pending.starts_with("&amp");
        let found = match pending.strip_prefix('&') {
            _ if is_literal => Some((0, own.len())),
            Some(name) => {
                let rest =
                    name.trim_start_matches(|it: char| it.is_ascii_alphanumeric() || it == '#');
                Some((0, pending.len() - rest.strip_prefix(';').unwrap_or(rest).len()))
            }
            None => pending.find(own).map(|skipped| (skipped, own.len())),
        };
        let (skipped, length) = found.unwrap_or((0, 0));
        let start = self.end.get() - pending.len() + skipped;
        self.start.set(start + length);
        if own.is_empty() {
            return text;
        }
        let lead = &text[..text.len() - own.len()];
        format!("{lead}{MARK}{start} {length}{MARK}{}", own.replace(MARK, "\u{FFFD}")).into()
    }

    fn count_open_elements(&self) {
        if self.tags.replace(self.tags.get() + 1).is_multiple_of(64) {
            let counter = HandleCounter(Cell::new(0));
            self.builder.trace_handles(&counter);
            // An element of formatting is held twice.
            self.is_too_deep.set(self.is_too_deep.get() || counter.0.get() > 2 * LIMIT);
        }
    }
}

impl TokenSink for SpanMarker<'_> {
    type Handle = Handle;

    fn process_token(&self, token: Token, line: u64) -> TokenSinkResult<Handle> {
        let token = match token {
            Token::CharacterTokens(text) => Token::CharacterTokens(self.marked(text)),
            Token::ParseError(_) => return TokenSinkResult::Continue,
            other => {
                self.start.set(self.end.get());
                other
            }
        };
        let Token::TagToken(tag) = token else { return self.builder.process_token(token, line) };
        self.count_open_elements();
        // XHTML closes any element with a slash. A `</br>` would be a second break.
        let is_empty = tag.self_closing && tag.name != local_name!("br");
        let end = is_empty.then(|| Tag { kind: TagKind::EndTag, attrs: Vec::new(), ..tag.clone() });
        let result = self.builder.process_token(Token::TagToken(tag), line);
        end.map_or(result, |end| self.builder.process_token(Token::TagToken(end), line))
    }

    fn end(&self) {
        self.builder.end();
    }

    fn adjusted_current_node_present_but_not_in_html_namespace(&self) -> bool {
        self.builder.adjusted_current_node_present_but_not_in_html_namespace()
    }
}

/// How many attributes the tag at the start of a text has, if one stands there.
fn attributes(text: &str) -> usize {
    let tag = text.trim_ascii_start().strip_prefix('<').unwrap_or_default();
    let mut rest = tag.strip_prefix('/').unwrap_or(tag);
    if !rest.starts_with(|sign: char| sign.is_ascii_alphabetic()) {
        return 0;
    }
    let is_gap = |sign: char| sign.is_ascii_whitespace() || sign == '/';
    let mut names = 0;
    while !rest.is_empty() && !rest.starts_with('>') {
        rest = rest.trim_start_matches(|sign| !is_gap(sign) && !"=>".contains(sign));
        if let Some(value) = rest.trim_ascii_start().strip_prefix('=').map(str::trim_ascii_start) {
            rest = match value.split_at_checked(1) {
                Some((quote @ ("\"" | "'"), value)) => {
                    value.split_once(quote).unwrap_or_default().1
                }
                _ => value.trim_start_matches(|it: char| !it.is_ascii_whitespace() && it != '>'),
            };
        }
        (rest, names) = (rest.trim_start_matches(is_gap), names + 1);
    }
    // The first name is the element's.
    names - 1
}

/// Parses the page that is at `page` in `source`, as a browser would.
pub(super) fn parse(source: &str, page: Range<usize>) -> Result<Html, ParseError> {
    let sink = HtmlTreeSink::new(Html::new_document());
    let marker = SpanMarker {
        builder: TreeBuilder::new(sink, TreeBuilderOpts::default()),
        source,
        start: page.start.into(),
        end: page.start.into(),
        tags: 0.into(),
        is_too_deep: false.into(),
    };
    let (tokenizer, queue) =
        (Tokenizer::new(marker, TokenizerOpts::default()), BufferQueue::default());
    let marker = &tokenizer.sink;
    let signs = memchr::memchr3_iter(b'>', b'&', b';', source[page.clone()].as_bytes());
    let cuts =
        signs.map(|at| page.start + at).map(|at| at + usize::from(source.as_bytes()[at] != b'&'));
    let mut counted = None;
    for cut in cuts.chain([page.end]) {
        while let fed = marker.end.get()
            && fed < cut
        {
            marker.end.set(cut.min(source.floor_char_boundary(fed + MAX_FEED)));
            queue.push_back(source[fed..marker.end.get()].into());
            while !matches!(tokenizer.feed(&queue), TokenizerResult::Done) {}
            let start = marker.start.get();
            if marker.is_too_deep.get() {
                return Err(too_deep(fed));
            } else if marker.end.get() - start >= MAX_FEED
                && counted.replace(start) != Some(start)
                && attributes(&source[start..page.end]) > LIMIT
            {
                return Err(ParseError::at(start, too_many_attributes()));
            }
        }
    }
    tokenizer.end();
    Ok(tokenizer.sink.builder.sink.finish())
}

/// The pieces of a text node, each with its span in the source. White space has none.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut fields = text.split(MARK);
    let lead = fields.next().map(|space| (space, 0..0));
    lead.into_iter().chain(std::iter::from_fn(move || {
        let (start, length) = fields.next()?.split_once(' ')?;
        let (start, length): (usize, usize) = (start.parse().ok()?, length.parse().ok()?);
        Some((fields.next()?, start..start + length))
    }))
}
