//! A reader for each format.

mod builder;
mod delimited;
pub(crate) mod divide;
mod entities;
pub(crate) mod epub;
mod folder;
mod html;
mod numbering;
mod tei;
mod treebank;
pub(crate) mod xml;

use arsis_core::passage::{Hints, Layout};

use self::divide::divide_anew;
pub use self::folder::files_under;
pub use self::html::{parse_page, text_of};
use crate::document::Document;
use crate::error::{Error, Result};
pub use crate::options::{Markup, Options, Selector};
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
    // A page has been divided already, when its labels were taken out.
    if !matches!(markup, Markup::Html | Markup::Epub) {
        divide_anew(&mut document, Layout::Unlabelled, Hints::empty());
    }
    document.finish(text);
    Ok(document)
}
