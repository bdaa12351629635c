//! The sentences of CoNLL-U as a text.

use super::{Fault, offset_in};
use crate::conllu;
use crate::document::{Document, Draft, Tags};

/// Reads each sentence from its surface tokens. Its `# text` is an echo of them.
pub(super) fn read(source: &str, is_beta: bool) -> Result<Document, Fault> {
    let (mut draft, mut sentence) = (Draft::default(), conllu::Draft::default());
    draft.verse.is_beta = is_beta;
    // What is left of the `# text`.
    let mut echo = &source[..0];
    for line in lines(source).chain([&source[source.len()..]]) {
        let at = offset_in(source, line);
        let fault = |problem| Fault::at(at, problem);
        if line.trim().is_empty() {
            let mut finished = Vec::new();
            sentence.finish(&mut finished).map_err(fault)?;
            draft.reference(finished.first().and_then(|finished| finished.id.as_deref()));
            draft.verse.tags = Tags::PROSE;
            draft.end_verse();
            (draft.verse.origin, echo) = (at, &source[..0]);
            continue;
        }
        let known = sentence.text().len();
        sentence.add(line).map_err(fault)?;
        let comment = line.trim_start().strip_prefix('#').and_then(|it| it.split_once('='));
        match comment.map(|(key, value)| (key.trim(), value.trim())) {
            Some(("text", text)) => echo = text,
            Some(("newdoc id", title)) => draft.work(title),
            _ => {}
        }
        let added = &sentence.text()[known..];
        if let Some(form) = line.split('\t').nth(1).map(str::trim).filter(|_| !added.is_empty()) {
            if added.len() > form.len() {
                draft.space();
            }
            if let Some(found) = echo.find(form) {
                let place = offset_in(source, echo) + found;
                draft.document.map.add_echo(draft.offset(), form.len(), place);
                echo = &echo[found + form.len()..];
            }
            draft.literal(form, offset_in(source, form));
        }
    }
    Ok(draft.document)
}

/// The lines of a text, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}
