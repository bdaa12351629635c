//! A reader for each format.

mod builder;
mod delimited;
mod divide;
mod entities;
pub(crate) mod epub;
mod folder;
mod html;
mod label;
mod numbering;
pub(crate) mod options;
pub(crate) mod pasted;
mod tei;
mod treebank;
pub(crate) mod xml;

use self::divide::divide_anew;
pub use self::folder::files_under;
pub use self::html::{parse_page, text_of};
pub use self::options::{Markup, Options, Selector};
use crate::document::Document;
use crate::error::{Error, Result};
use crate::source::Source;

/// Reads a whole text that is not plain. That of an EPUB is its pages, as [`epub::open`] gives them.
pub(crate) fn document(source: &Source, text: &str, markup: Markup) -> Result<Document> {
    let (name, is_beta, selector) = (source.name(), source.is_beta, &source.options.selector);
    let column = source.options.column.as_deref();
    let read = match markup {
        Markup::Html | Markup::Epub => html::read(text, selector.as_ref(), is_beta),
        Markup::Conllu => treebank::read(text, is_beta),
        Markup::Csv | Markup::Tsv => delimited::read(text, markup, column, is_beta),
        Markup::Tei | Markup::Text | Markup::Lines => tei::read(text, is_beta),
    };
    let mut document = read.map_err(|error| error.in_file(name, text))?;
    if document.is_empty() && !text.trim().is_empty() {
        let problem = match selector {
            Some(_) if markup != Markup::Tei => "no element with text matches the selector",
            _ => "there is no verse or paragraph in it",
        };
        return Err(Error::in_file(name, problem));
    }
    // Of two failing lines side by side, one has an even index.
    divide_anew(&mut document, |index| index % 2 == 0);
    document.finish(text);
    Ok(document)
}
