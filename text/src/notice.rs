//! What a user should be told of a text that was read without an error.

use std::fmt;
use std::sync::Arc;

use crate::block::Block;
use crate::document::Document;
use crate::error::Error;
use crate::line::Line;
use crate::markup::Markup;
use crate::options::Options;
use crate::strings::count_greek;

/// So many Greek letters of a file must be passed over, and one in so many, for that to be news.
const MUCH: usize = 8;
const SHARE: usize = 4;
/// How much of a text with no Greek is kept to tell what it is instead.
const SAMPLE_BYTES: usize = 1024;

/// A message about one source, which begins with its name.
#[derive(Debug)]
pub enum Notice {
    /// Nothing in it was read as Greek.
    NoGreek(String),
    /// Much of its Greek is outside what was read.
    PassedOver(String),
    /// Its editor's `met`, `real` or `rhyme` was kept, though Arsis finds another.
    Disagreement(String),
    /// It is [one of many](crate::Source::one_of_many), and could not be read to its end.
    Failed(Error),
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoGreek(message) | Self::PassedOver(message) | Self::Disagreement(message) => {
                f.write_str(message)
            }
            Self::Failed(error) => error.fmt(f),
        }
    }
}

/// Whoever is to be told, if anyone.
#[derive(Clone, Default)]
pub(crate) struct Listener(pub Option<Arc<dyn Fn(Notice) + Send + Sync>>);

impl Listener {
    pub fn tell(&self, notice: Notice) {
        if let Some(listener) = &self.0 {
            listener(notice);
        }
    }
}

impl fmt::Debug for Listener {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Listener")
    }
}

/// How much Greek a source has, and how much of it was read.
#[derive(Default)]
pub(crate) struct Census {
    has_greek: bool,
    /// The Greek letters of a document's source, and those that are in no verse.
    letters: usize,
    unread: usize,
    sample: String,
}

impl Census {
    /// One that has nothing to tell.
    pub fn closed() -> Self {
        Self { has_greek: true, ..Self::default() }
    }

    fn add_lines<'a>(&mut self, mut lines: impl Iterator<Item = Line<'a>>) {
        while !self.has_greek
            && let Some(line) = lines.next()
        {
            self.has_greek = match line.is_beta {
                true => arsis_core::letters::letters(line.content()).next().is_some(),
                false => count_greek(line.text) > 0,
            };
            let room = SAMPLE_BYTES.saturating_sub(self.sample.len());
            self.sample.push_str(&line.text.trim()[..line.text.trim().floor_char_boundary(room)]);
        }
    }

    /// Adds some plain text. In Beta Code a font or a title that is never ended hides all the rest.
    pub fn add_block(&mut self, block: &Block) {
        self.add_lines(block.lines());
        for line in block.lines().take_while(|line| line.is_beta) {
            self.letters += line.text.len();
            self.unread += if line.code == line.text { 0 } else { line.text.len() };
        }
    }

    pub fn add_document(&mut self, source: &str, document: &Document, markup: Markup) {
        let lines = document.lines(0..document.len());
        self.add_lines(lines.clone());
        self.letters = match markup {
            // The lemmas and the `# text` repeat the words.
            Markup::Conllu => 0,
            _ => count_greek(source),
        };
        let read = lines.map(|line| count_greek(line.text)).sum();
        self.unread = self.letters.saturating_sub(read);
        let has_tags = matches!(markup, Markup::Tei | Markup::Html) || markup.is_archive();
        if has_tags && self.is_much_unread() {
            let text_after = |tag: &str| tag.split_once('>').map_or(0, |it| count_greek(it.1));
            self.letters = source.split('<').map(text_after).sum();
            self.unread = self.letters.saturating_sub(read);
        }
    }

    fn is_much_unread(&self) -> bool {
        self.unread * SHARE >= self.letters && self.unread >= if self.has_greek { MUCH } else { 1 }
    }

    pub fn notice(&self, name: &str, markup: Markup, options: &Options) -> Option<Notice> {
        if self.is_much_unread() {
            let (percent, place) =
                (100 * self.unread / self.letters, unread_place(markup, options));
            let whole = if markup.is_plain() { "text" } else { "Greek" };
            let message =
                format!("{name}: passed over {percent}% of the {whole}, which is {place}");
            return Some(Notice::PassedOver(message));
        }
        let cause = || likely_cause(&self.sample);
        (!self.has_greek).then(|| Notice::NoGreek(format!("{name}: found no Greek: {}", cause())))
    }
}

fn unread_place(markup: Markup, options: &Options) -> &'static str {
    match markup {
        Markup::Html | Markup::Epub if options.selector.is_some() => "outside the --selector",
        Markup::Html | Markup::Epub => {
            "in headings, notes or scripts, or outside the class `line`: --selector names the verses"
        }
        Markup::Text | Markup::Lines => "Latin until a `$`, or a title until its `}`",
        Markup::Csv | Markup::Tsv => "in other columns: --column names the one to read",
        Markup::Docx | Markup::Odt => "in headings, comments, field codes or deleted revisions",
        Markup::Markdown => {
            "in headings, links' targets or code, as are lines indented by four spaces"
        }
        Markup::Latex => "in the preamble, headings, comments, mathematics or commands",
        _ => "in the header, front or back matter, headings, notes or variant readings",
    }
}

fn likely_cause(sample: &str) -> &'static str {
    let bytes = sample.as_bytes();
    let is_accent = |pair: &&[u8]| {
        b"aehiouw)(".contains(&pair[0].to_ascii_lowercase()) && b"/\\=".contains(&pair[1])
    };
    let is_latin_1 = |sign: &char| matches!(sign, 'À'..='ÿ');
    if sample.is_empty() {
        "there is no text"
    } else if 20 * bytes.windows(2).filter(is_accent).count() > bytes.len() {
        "it looks like Beta Code, which needs --encoding beta"
    } else if 4 * sample.chars().filter(is_latin_1).count() > sample.chars().count() {
        "it looks like Greek that was saved in a wrong encoding or an old font"
    } else {
        "the text is in another script, or in a font that only shows Latin letters as Greek"
    }
}
