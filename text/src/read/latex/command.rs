//! What each command and environment of LaTeX means to a reader of the text.

use crate::read::flow::Side;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Command {
    Begin,
    End,
    /// `\\` and its like.
    Break,
    Paragraph,
    Item,
    Space,
    Sign(&'static str),
    /// It puts this combining mark on the next letter.
    Accent(char),
    /// Its argument is text, even one word in Latin letters.
    Style,
    /// Its argument is read apart from the verse.
    Side(Side),
    /// The same, and a new poem begins.
    Heading,
    /// So many arguments in braces are not text, nor are those in brackets among them.
    Opaque(u8),
    /// The same for one argument, in which `%` begins no comment.
    Address,
    /// `\newcommand`, `\def` and their like, with so many bodies.
    Definition(u8),
    /// Its argument stands between two of any sign.
    Verbatim,
    /// Nothing is text until this.
    Until(&'static str),
    /// Each line of the source is a line from here on.
    ObeyLines,
    /// It prints nothing, or nothing that bears on a word.
    Nothing,
    Unknown,
}

impl Command {
    pub fn of(name: &str) -> Self {
        use Command::*;
        match name {
            "begin" => Begin,
            "end" => End,
            "\\" | "newline" | "linebreak" | "tabularnewline" | "cr" => Break,
            "par" | "pend" | "pstart" | "stanza" | "bigskip" | "medskip" | "newpage" => Paragraph,
            "item" => Item,
            " " | "\n" | "\r" | "\t" | "," | ";" | ":" | "quad" | "qquad" | "hfill" | "space" => {
                Space
            }
            "ldots" | "dots" | "textellipsis" => Sign("…"),
            "dag" | "textdagger" => Sign("†"),
            "textemdash" | "textendash" => Sign("—"),
            "textquoteright" => Sign("’"),
            "textperiodcentered" | "anoteleia" | "textanoteleia" => Sign("·"),
            "textlangle" => Sign("⟨"),
            "textrangle" => Sign("⟩"),
            "lbrack" => Sign("["),
            "rbrack" => Sign("]"),
            "{" => Sign("{"),
            "}" => Sign("}"),
            "&" => Sign("&"),
            "%" => Sign("%"),
            "=" => Accent('\u{304}'),
            "u" => Accent('\u{306}'),
            "d" => Accent('\u{323}'),
            "'" => Accent('\u{301}'),
            "`" => Accent('\u{300}'),
            "^" => Accent('\u{302}'),
            "~" => Accent('\u{342}'),
            "\"" => Accent('\u{308}'),
            ">" => Accent('\u{313}'),
            "<" => Accent('\u{314}'),
            "(" => Until("\\)"),
            "[" => Until("\\]"),
            "iffalse" => Until("\\fi"),
            "footnote" | "footnotetext" | "endnote" | "sidenote" | "marginpar" | "marginnote" => {
                Side(self::Side::Note)
            }
            "caption" | "title" | "subtitle" | "author" | "thanks" | "speaker" | "attrib"
            | "flagverse" | "textsuperscript" | "paragraph" => Side(self::Side::Aside),
            "part" | "chapter" | "section" | "subsection" | "subsubsection" | "poemtitle"
            | "frametitle" => Heading,
            "url" | "href" | "path" | "nolinkurl" => Address,
            "verb" | "lstinline" => Verbatim,
            "def"
            | "gdef"
            | "edef"
            | "newcommand"
            | "renewcommand"
            | "providecommand"
            | "DeclareRobustCommand"
            | "newunicodechar" => Definition(1),
            "newenvironment" | "renewenvironment" | "NewDocumentCommand" => Definition(2),
            "obeylines" => ObeyLines,
            "hyperref" => Opaque(0),
            "label" | "edlabel" | "index" | "input" | "include" | "includegraphics"
            | "includepdf" | "subfile" | "usepackage" | "documentclass" | "bibitem"
            | "bibliography" | "addbibresource" | "graphicspath" | "lstinputlisting"
            | "verbatiminput" | "hyperlink" | "hypertarget" | "hypersetup" | "ensuremath"
            | "texttt" | "phantom" | "hphantom" | "vphantom" | "hyphenation" | "color"
            | "textcolor" | "colorbox" | "hspace" | "vspace" | "foreignlanguage" | "lemma"
            | "Afootnote" | "Bfootnote" | "Cfootnote" | "Dfootnote" | "Efootnote" | "Aendnote"
            | "Bendnote" | "gls" | "Gls" | "glspl" | "Glspl" | "glslink" | "glsadd" => Opaque(1),
            "settowidth" | "setlength" | "setcounter" | "import" | "inputminted" | "mintinline"
            | "newglossaryentry" | "crefrange" | "Crefrange" | "multicolumn" => Opaque(2),
            "addcontentsline" => Opaque(3),
            "emph" | "underline" | "uline" | "mbox" | "enquote" | "edtext" => Style,
            "-" | "/" | "@" | "!" | "relax" | "protect" | "noindent" | "indent" | "vin" => Nothing,
            _ if name.ends_with("ref") || name.contains("cite") || name.starts_with("Cite") => {
                Opaque(1)
            }
            _ if name.starts_with("text") => Style,
            _ => Unknown,
        }
    }
}

/// Whether an environment holds mathematics, code, a drawing or a comment.
pub(super) fn is_opaque(environment: &str) -> bool {
    const OPAQUE: &str = "math displaymath equation eqnarray align alignat flalign gather multline \
        verbatim Verbatim lstlisting minted comment filecontents tikzpicture picture luacode";
    OPAQUE.split(' ').any(|name| name == environment.trim_end_matches('*'))
}

/// Whether the argument of an unknown command is a key, a length or a file's name: `sec:χώρα`, `2em`.
pub(super) fn is_key(argument: &str) -> bool {
    !argument.contains(|sign: char| sign.is_whitespace() || sign == '\\')
        && argument.contains(|sign: char| sign.is_ascii_alphanumeric())
}
