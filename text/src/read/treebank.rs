//! The sentences of CoNLL-U as a text.

use super::builder::DocumentBuilder;
use crate::conllu::{SentenceBuilder, comment};
use crate::document::Document;
use crate::document::tags::Tags;
use crate::error::ParseError;
use crate::strings::{lines, offset_in};

/// Reads each sentence from its surface tokens. Its `# text` is a second copy of them.
pub(super) fn read(source: &str, is_beta: bool) -> Result<Document, ParseError> {
    let (mut out, mut builder) = (DocumentBuilder::new(is_beta), SentenceBuilder::default());
    // What is left of the `# text`.
    let mut copy = &source[..0];
    for line in lines(source).chain([&source[source.len()..]]) {
        let (at, known) = (offset_in(source, line), builder.sentence.text.len());
        let finished = builder.add(line).map_err(|problem| ParseError::at(at, problem))?;
        if line.trim_start().is_empty() {
            out.reference(finished.as_ref().and_then(|sentence| sentence.id.as_deref()));
            out.verse.tags = Tags::PROSE;
            out.end_verse();
            (out.verse.origin, copy) = (at, &source[..0]);
            continue;
        }
        match comment(line) {
            Some(("text", text)) => copy = text,
            Some(("newdoc id", title)) => out.work(title),
            _ => {}
        }
        let added = builder.sentence.text.len() - known;
        if let Some(form) = line.split('\t').nth(1).map(str::trim).filter(|_| added > 0) {
            if added > form.len() {
                out.space();
            }
            if let Some(found) = copy.find(form) {
                let place = offset_in(source, copy) + found;
                out.document.map.add_copy(out.offset(), form.len(), place);
                copy = &copy[found + form.len()..];
            }
            out.literal(form, offset_in(source, form));
        }
    }
    Ok(out.document)
}
