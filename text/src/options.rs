//! The formats that texts come in, and what a user can say about them.

use std::path::Path;
use std::str::FromStr;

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
        let comments = ["# sent_id", "# newdoc", "# text =", "# global.columns"];
        let tag = line.strip_prefix('<').unwrap_or_default();
        // Beta Code has angles and Latin letters of its own.
        let is_tag = tag.starts_with(['?', '!'])
            || tag.starts_with("TEI")
            || (!is_beta && is_element(tag.split([' ', '\t', '>', '/']).next().unwrap_or(tag)));
        if is_tag {
            Self::Tei
        } else if comments.iter().any(|comment| line.starts_with(comment))
            || (line.starts_with("1\t") && line.split('\t').count() == 10)
        {
            Self::Conllu
        } else {
            Self::Text
        }
    }

    /// Whether a text with tags is TEI or HTML, by its first element.
    pub(crate) fn of_tagged(text: &str) -> Self {
        let mut names =
            text.split('<').skip(1).take(256).filter_map(|tag| {
                tag.split(|sign: char| sign.is_whitespace() || sign == '>').next()
            });
        let root =
            names.find(|it| it.starts_with(char::is_alphabetic)).unwrap_or("").to_lowercase();
        let has_verses = || ["<l>", "<l ", "<lb"].iter().any(|tag| text.contains(tag));
        let is_html = root == "html" || (HTML_ROOTS.contains(&&*root) && !has_verses());
        if is_html { Self::Html } else { Self::Tei }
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

/// A CSS selector for the elements that hold verses.
#[derive(Clone, Debug)]
pub struct Selector(pub(super) scraper::Selector);

impl FromStr for Selector {
    type Err = &'static str;

    fn from_str(css: &str) -> Result<Self, Self::Err> {
        let parsed = scraper::Selector::parse(css);
        parsed.map(Self).map_err(|_| "not a CSS selector, such as `div.line` or `.poem p`")
    }
}
