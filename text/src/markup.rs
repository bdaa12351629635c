//! The formats that texts come in, and how each is recognized.

use std::path::Path;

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
    /// A document of Word.
    Docx,
    /// An OpenDocument text.
    Odt,
    /// CommonMark, with tables, footnotes and mathematics.
    Markdown,
    /// LaTeX.
    Latex,
    /// CoNLL-U.
    Conllu,
    /// A table with commas or semicolons.
    Csv,
    /// A table with tabs.
    Tsv,
}

/// How every ZIP archive begins.
pub(crate) const ZIP: &[u8] = b"PK\x03\x04";

/// The end of a file's name in small letters, apart from any `.xz`.
pub(crate) fn ending_of(name: &Path) -> Option<String> {
    let name = name.file_name()?.to_string_lossy().to_lowercase();
    Some(name.trim_end_matches(".xz").rsplit_once('.')?.1.into())
}

/// Why a file is not read, if its name or its first bytes show a format that is not.
pub(crate) fn refusal(name: &Path, opening: &[u8]) -> Option<&'static str> {
    const REFUSED: [(&str, &[u8], &str); 3] = [
        ("pdf", b"%PDF-", "PDF is not read: use the document that it was made from, or its text"),
        ("rtf", b"{\\rtf", "RTF is not read: save the document as DOCX or ODT"),
        (
            "doc",
            b"\xD0\xCF\x11\xE0",
            "Word's old DOC format is not read: save the document as DOCX, with no password",
        ),
    ];
    let ending = ending_of(name).filter(|_| !opening.starts_with(ZIP));
    let by_bytes = REFUSED.iter().find(|(_, bytes, _)| opening.starts_with(bytes));
    let by_name = || REFUSED.iter().find(|(own, ..)| ending.as_deref() == Some(own));
    by_bytes.or_else(by_name).map(|&(.., why)| why)
}

impl Markup {
    /// Every format, with its name.
    pub const NAMED: [(&'static str, Self); 12] = [
        ("text", Self::Text),
        ("lines", Self::Lines),
        ("tei", Self::Tei),
        ("html", Self::Html),
        ("epub", Self::Epub),
        ("docx", Self::Docx),
        ("odt", Self::Odt),
        ("markdown", Self::Markdown),
        ("latex", Self::Latex),
        ("conllu", Self::Conllu),
        ("csv", Self::Csv),
        ("tsv", Self::Tsv),
    ];

    /// The format that the end of a file's name promises, apart from any `.xz`.
    pub fn of_name(name: &Path) -> Option<Self> {
        Some(match &*ending_of(name)? {
            "txt" | "text" | "beta" => Self::Text,
            "xml" | "tei" => Self::Tei,
            "html" | "htm" | "xhtml" => Self::Html,
            "epub" => Self::Epub,
            "docx" | "docm" | "dotx" => Self::Docx,
            "odt" | "ott" => Self::Odt,
            "md" | "markdown" | "qmd" | "rmd" => Self::Markdown,
            "tex" | "ltx" | "latex" => Self::Latex,
            "conllu" => Self::Conllu,
            "csv" => Self::Csv,
            "tsv" | "tab" => Self::Tsv,
            _ => return None,
        })
    }

    /// The format that a text's first line with anything on it shows. Only an XML declaration or a
    /// doctype overrules what the file is `named`.
    pub fn of_first_line(line: &str, is_beta: bool, named: Option<Self>) -> Self {
        let line = line.trim();
        let begins = |start: &str| {
            line.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start))
        };
        if begins("<?xml") || begins("<!doctype") {
            return Self::Tei;
        } else if let Some(named) = named {
            return named;
        }
        let comments = ["# sent_id", "# newdoc", "# newpar", "# text =", "# global.columns"];
        let tag = line.strip_prefix('<').unwrap_or_default();
        // Beta Code has angles, backslashes, asterisks and Latin letters of its own.
        let is_tag = tag.starts_with(['?', '!'])
            || tag.starts_with("TEI")
            || (!is_beta && is_element(tag.split([' ', '\t', '>', '/']).next().unwrap_or(tag)));
        if is_tag {
            Self::Tei
        } else if comments.iter().any(|comment| line.starts_with(comment))
            || (line.starts_with("1\t") && line.split('\t').count() == 10)
        {
            Self::Conllu
        } else if !is_beta && shows_latex(line) {
            Self::Latex
        } else if !is_beta && shows_markdown(line) {
            Self::Markdown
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
        let is_declared = text.trim_start().get(..14);
        let is_html = root == "html"
            || is_declared.is_some_and(|it| it.eq_ignore_ascii_case("<!doctype html"))
            || (HTML_ROOTS.split(' ').any(|it| it == root) && !has_verses());
        if is_html { Self::Html } else { Self::Tei }
    }

    /// Whether a file of it streams, line by line.
    pub const fn is_plain(self) -> bool {
        matches!(self, Self::Text | Self::Lines)
    }

    /// Whether a file of it is a ZIP archive.
    pub const fn is_archive(self) -> bool {
        matches!(self, Self::Epub | Self::Docx | Self::Odt)
    }
}

const HTML_ROOTS: &str =
    "html head meta body div p span section article main h1 h2 h3 pre blockquote table ol";

fn is_element(name: &str) -> bool {
    let tei = ["teicorpus", "tei:tei", "text", "div1", "lg", "sp", "l", "ab"];
    HTML_ROOTS.split(' ').chain(tei).any(|known| known.eq_ignore_ascii_case(name))
}

/// Whether a line has a comment, a command or a line break of LaTeX.
fn shows_latex(line: &str) -> bool {
    let is_command = |(index, after): (usize, &str)| {
        let rest = after.trim_start_matches(|sign: char| sign.is_ascii_alphabetic());
        let is_first = index == 1 && line.starts_with('\\');
        index > 0 && after.len() > rest.len() + 1 && (is_first || rest.starts_with('{'))
    };
    line.starts_with('%') || line.ends_with("\\\\") || line.split('\\').enumerate().any(is_command)
}

/// Whether a line has a heading, front matter, code, a link, a break or emphasis of Markdown.
fn shows_markdown(line: &str) -> bool {
    let is_emphasis = |word: &str| {
        let inner = word.trim_start_matches(['*', '_']);
        inner.starts_with(char::is_alphabetic)
            && word.len() - inner.len() <= 3
            && (word.starts_with('_') && line.matches('_').count() > 1
                || word.starts_with("**") && line.matches("**").count() > 1)
    };
    line == "---"
        || line.starts_with("```")
        || (line.starts_with('#') && line.trim_start_matches('#').starts_with(' '))
        || line.split_once("](").is_some_and(|(_, target)| target.contains(['/', '#', '.']))
        || ["<br>", "<br/>", "<br />"].iter().any(|tag| line.contains(tag))
        || line.split(' ').take(64).any(is_emphasis)
}
