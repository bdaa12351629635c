//! The formats that texts come in.

mod delimited;
mod entities;
pub(crate) mod epub;
mod folder;
pub(crate) mod html;
mod label;
mod numbering;
pub(crate) mod pasted;
mod tei;
mod treebank;
pub(crate) mod xml;

use std::fmt::Display;
use std::path::Path;

pub use self::folder::files_under;
pub use self::html::Selector;
use crate::document::{Document, count_line_ends, divide_anew};
use crate::{Error, Result};

/// The most text of a file that is read whole, as all but plain text is.
pub const MAX_DOCUMENT_BYTES: usize = 512 << 20;
/// How deep elements may stand in one another.
const DEEPEST: usize = 256;

/// A format of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// Plain text, perhaps with titles, speakers' names, line numbers and divided verses.
    Text,
    /// Plain text of which every line is taken as it stands.
    Lines,
    /// TEI P4 or P5.
    Tei,
    /// HTML or XHTML.
    Html,
    /// An EPUB book.
    Epub,
    /// CoNLL-U.
    Conllu,
    /// A table with commas or semicolons.
    Csv,
    /// A table with tabs.
    Tsv,
}

impl Markup {
    /// Every format, with its name.
    pub const NAMED: [(&'static str, Self); 8] = [
        ("text", Self::Text),
        ("lines", Self::Lines),
        ("tei", Self::Tei),
        ("html", Self::Html),
        ("epub", Self::Epub),
        ("conllu", Self::Conllu),
        ("csv", Self::Csv),
        ("tsv", Self::Tsv),
    ];

    /// The format that the end of a file's name promises, apart from any `.xz`.
    pub fn of_name(name: &Path) -> Option<Self> {
        let name = name.file_name()?.to_string_lossy().to_lowercase();
        Some(match name.trim_end_matches(".xz").rsplit_once('.')?.1 {
            "txt" | "text" | "beta" => Self::Text,
            "xml" | "tei" => Self::Tei,
            "html" | "htm" | "xhtml" => Self::Html,
            "epub" => Self::Epub,
            "conllu" => Self::Conllu,
            "csv" => Self::Csv,
            "tsv" | "tab" => Self::Tsv,
            _ => return None,
        })
    }

    /// The format that a text's first line with anything on it shows.
    pub(crate) fn of_first_line(line: &str, is_beta: bool) -> Self {
        let line = line.trim_start();
        let is_conllu = ["# sent_id", "# newdoc", "# text =", "# global.columns"];
        let tag = line.strip_prefix('<').unwrap_or_default();
        // Beta Code has angles and Latin letters of its own.
        let is_tag = tag.starts_with(['?', '!'])
            || tag.starts_with("TEI")
            || (!is_beta && is_element(tag.split([' ', '\t', '>', '/']).next().unwrap_or(tag)));
        if is_tag {
            Self::Tei
        } else if is_conllu.iter().any(|comment| line.starts_with(comment))
            || (line.starts_with("1\t") && line.split('\t').count() == 10)
        {
            Self::Conllu
        } else {
            Self::Text
        }
    }

    /// Whether a text with tags is TEI or HTML, by its first element.
    pub(crate) fn of_tagged(text: &str) -> Self {
        let mut names = text.split('<').skip(1).take(256).map(|tag| {
            tag.split(|sign: char| sign.is_whitespace() || sign == '>').next().unwrap_or(tag)
        });
        let root = names.find(|name| name.starts_with(char::is_alphabetic)).unwrap_or_default();
        let has_verses = || ["<l>", "<l ", "<lb"].iter().any(|tag| text.contains(tag));
        match root.to_lowercase().as_str() {
            "html" => Self::Html,
            name if HTML_ROOTS.contains(&name) && !has_verses() => Self::Html,
            _ => Self::Tei,
        }
    }

    /// Whether a file of it streams, line by line.
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Text | Self::Lines)
    }
}

const HTML_ROOTS: [&str; 17] = [
    "html",
    "head",
    "meta",
    "body",
    "div",
    "p",
    "span",
    "section",
    "article",
    "main",
    "h1",
    "h2",
    "h3",
    "pre",
    "blockquote",
    "table",
    "ol",
];

fn is_element(name: &str) -> bool {
    let tei = ["teicorpus", "tei:tei", "text", "div1", "lg", "sp", "l"];
    HTML_ROOTS.iter().chain(&tei).any(|known| known.eq_ignore_ascii_case(name))
}

/// What a user can say about how files are to be read.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The format, if the file's name or first line is not to decide.
    pub markup: Option<Markup>,
    /// The elements of HTML that hold the verses.
    pub selector: Option<Selector>,
    /// The column of a table that holds them: its heading, or its number from 1.
    pub column: Option<String>,
}

/// What is wrong with a text, and where.
#[derive(Debug)]
pub(crate) struct Fault {
    offset: Option<usize>,
    problem: String,
}

impl Fault {
    fn at(offset: usize, problem: impl Display) -> Self {
        Self { offset: Some(offset), problem: problem.to_string() }
    }

    fn of_whole(problem: impl Display) -> Self {
        Self { offset: None, problem: problem.to_string() }
    }

    fn too_deep(offset: usize) -> Self {
        Self::at(offset, format_args!("elements are nested more than {DEEPEST} deep"))
    }

    fn too_many_attributes(offset: usize) -> Self {
        Self::at(offset, format_args!("the tag has more than {DEEPEST} attributes"))
    }

    /// The error, with the line and the column in characters.
    fn in_file(self, name: &str, text: &str) -> Error {
        let Some(offset) = self.offset else { return Error::in_file(name, self.problem) };
        let before = &text[..text.floor_char_boundary(offset)];
        let line = 1 + count_line_ends(text.as_bytes(), 0..before.len());
        let column =
            1 + before.chars().rev().take_while(|sign| !matches!(sign, '\n' | '\r')).count();
        Error::in_file(format_args!("{name}:{line}:{column}"), self.problem)
    }
}

/// Reads a whole text that is not plain. That of an EPUB is its pages, as [`epub::open`] gives them.
pub(crate) fn document(
    (name, text): (&str, &str),
    markup: Markup,
    options: &Options,
    is_beta: bool,
) -> Result<Document> {
    let read = match markup {
        Markup::Html | Markup::Epub => html::read(text, options.selector.as_ref(), is_beta),
        Markup::Conllu => treebank::read(text, is_beta),
        Markup::Csv | Markup::Tsv => {
            delimited::read(text, markup, options.column.as_deref(), is_beta)
        }
        Markup::Tei | Markup::Text | Markup::Lines => tei::read(text, is_beta),
    };
    let mut document = read.map_err(|fault| fault.in_file(name, text))?;
    if document.is_empty() && !text.trim().is_empty() {
        let problem = match options.selector {
            Some(_) if markup != Markup::Tei => "no element with text matches the selector",
            _ => "there is no verse or paragraph in it",
        };
        return Err(Error::in_file(name, problem));
    }
    // Of two failing lines side by side, one has an even index.
    divide_anew(&mut document, |index| index % 2 == 0);
    document.number_lines(text);
    document.settle();
    Ok(document)
}

/// Whether a character is a letter of the Greek blocks.
#[inline]
pub(crate) fn is_greek_letter(sign: char) -> bool {
    matches!(sign, 'Ά' | 'Έ'..='ϡ' | 'ϲ' | 'Ϲ' | 'ἀ'..='ᾼ')
        || (matches!(sign, 'ῂ'..='ῼ') && sign.is_alphabetic())
}

/// The offset of a slice of `whole`.
#[inline]
pub(crate) fn offset_in(whole: &str, part: &str) -> usize {
    part.as_ptr().addr() - whole.as_ptr().addr()
}
