//! The cases, as the files give them.

use std::ops::Range;

use arsis_core::{
    Choice, Corrections, Detail, Dialect, Family, Layout, Metre, Model, Scanner, Scratch, Text,
    WordList,
};

pub const HEADER: &str = "name\toperation\tmetre\tencoding\toption\tinput\texpected";
pub const SCANNING: &str = include_str!("../cases.tsv");
pub const READING: &str = include_str!("../reading.tsv");

/// One row of a file.
#[derive(Clone, Copy)]
pub struct Case {
    pub name: &'static str,
    pub operation: &'static str,
    pub metre: &'static str,
    pub encoding: &'static str,
    pub option: &'static str,
    pub input: &'static str,
    pub expected: &'static str,
}

pub fn cases(file: &'static str) -> impl Iterator<Item = Case> {
    file.lines().skip(1).map(|row| {
        let [name, operation, metre, encoding, option, input, expected] =
            row.split('\t').collect::<Vec<_>>().try_into().expect("a case has seven fields");
        Case { name, operation, metre, encoding, option, input, expected }
    })
}

/// The lines of a field, as a file has them.
fn as_text(field: &str) -> String {
    field.replace(['¦', '‸'], "").replace('¶', "\n")
}

impl Case {
    /// The input, with no sign of its runs.
    pub fn text(&self) -> String {
        as_text(self.input)
    }

    /// The value of the option, if it has this name.
    pub fn value_of(&self, name: &str) -> Option<String> {
        self.option.strip_prefix(name)?.strip_prefix('=').map(as_text)
    }

    /// A text in the case's encoding.
    pub fn content<'a>(&self, text: &'a str) -> Text<'a> {
        if self.encoding == "beta" { Text::Beta(text.as_bytes()) } else { text.into() }
    }

    /// What `work` makes of a scanner with the case's options, unless one of them is refused.
    pub fn with_scanner<T>(&self, work: impl FnOnce(Scanner) -> T) -> Option<T> {
        let (own, mut memory);
        let model = Model::embedded();
        let choice = match self.metre.strip_prefix('=') {
            Some(notation) => {
                own = [Metre::new("custom", Family::Lyric, notation).ok()?];
                Choice::Among(&own)
            }
            None => Choice::named(self.metre)?,
        };
        let dialect = self.value_of("dialect");
        let mut scanner = Scanner::new(model)
            .with_metre(choice)
            .with_detail(Detail::Certainty)
            .with_dialect(Dialect::ALL.into_iter().find(|it| dialect.as_deref() == Some(it.name())))
            .with_responsion(self.option != "no-responsion")
            .with_layout(if self.option == "lines" { Layout::Lines } else { Layout::Pasted });
        if let Some(list) = self.value_of("words") {
            memory = vec![0; WordList::memory_for(&list)];
            scanner = scanner.with_words(Some(WordList::parse(&list, &mut memory).ok()?));
        } else if let Some(list) = self.value_of("corrections") {
            memory = vec![0; Corrections::memory_for(&list)];
            let parsed = Corrections::parse(&list, model, Scratch::new().memory(), &mut memory);
            scanner = scanner.with_corrections(Some(parsed.ok()?));
        }
        Some(work(scanner))
    }

    /// The runs of the input as one page.
    pub fn runs(&self) -> Vec<String> {
        self.input.split('¦').map(as_text).collect()
    }

    /// The offsets in the text of each `‸`.
    pub fn carets(&self) -> Vec<usize> {
        let mut offset = 0;
        let ends = self.input.split('‸').map(|piece| {
            offset += as_text(piece).len();
            offset
        });
        ends.take(self.input.matches('‸').count()).collect()
    }
}

/// A span of a line of the input, with a `¦` wherever a run ends inside it.
pub fn piece(line: &str, span: Range<usize>) -> String {
    let mut start = 0;
    let pieces = line.split('¦').filter_map(|run| {
        let own = start..start + run.len();
        start = own.end;
        let clip = |offset: usize| offset.clamp(own.start, own.end) - own.start;
        (own.start < span.end && span.start < own.end)
            .then(|| &run[clip(span.start)..clip(span.end)])
    });
    pieces.collect::<Vec<_>>().join("¦")
}
