//! A reader for each format.

pub(crate) mod archive;
mod builder;
mod delimited;
pub(crate) mod divide;
mod entities;
mod flow;
mod folder;
mod html;
mod latex;
mod markdown;
mod numbering;
mod office;
mod tei;
mod treebank;
pub(crate) mod xml;

use arsis_core::passage::{Hints, Layout};

use self::divide::divide_anew;
use self::flow::Flow;
pub use self::folder::{Folder, files_under};
pub use self::html::{parse_page, text_of};
use crate::document::Document;
use crate::error::{Error, Result};
pub use crate::markup::Markup;
pub use crate::options::{Options, Selector};
use crate::source::Source;

/// Reads a whole text that is not plain. That of an archive is its members, as
/// [`archive::Archive::open`] gives them.
pub(crate) fn document(source: &Source, text: &str, markup: Markup) -> Result<Document> {
    let (name, is_beta, selector) = (source.name(), source.is_beta, &source.options.selector);
    let column = source.options.column.as_deref();
    let flow = || Flow::new(is_beta, source.is_for_marking);
    // A flow is divided when its labels are taken out.
    let divided = |mut document| {
        divide_anew(&mut document, Layout::Unlabelled, Hints::empty());
        document
    };
    let read = match markup {
        Markup::Html | Markup::Epub => html::read(text, selector.as_ref(), flow),
        Markup::Docx | Markup::Odt => office::read(text, markup, flow()),
        Markup::Markdown => markdown::read(text, flow()),
        Markup::Latex => latex::read(text, flow()),
        Markup::Conllu => treebank::read(text, is_beta).map(divided),
        Markup::Csv | Markup::Tsv => delimited::read(text, markup, column, is_beta).map(divided),
        Markup::Tei | Markup::Text | Markup::Lines => tei::read(text, is_beta).map(divided),
    };
    let mut document = read.map_err(|error| error.in_file(name, text))?;
    // A file of macros or of code is no mistake among a teacher's others.
    let may_be_empty = matches!(markup, Markup::Markdown | Markup::Latex) || text.trim().is_empty();
    if document.is_empty() && !may_be_empty {
        let problem = match (selector, markup) {
            (Some(_), Markup::Html | Markup::Epub) => "no element with text matches the selector",
            _ => "there is no verse or paragraph in it",
        };
        return Err(Error::in_file(name, problem));
    }
    document.finish(text);
    Ok(document)
}
