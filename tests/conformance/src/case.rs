//! The cases, as `cases.tsv` gives them.

use std::ops::Range;

pub const FILE: &str = include_str!("../cases.tsv");

/// One row of the file.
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

pub fn cases() -> impl Iterator<Item = Case> {
    FILE.lines().skip(1).map(|row| {
        let [name, operation, metre, encoding, option, input, expected] =
            row.split('\t').collect::<Vec<_>>().try_into().expect("a case has seven fields");
        Case { name, operation, metre, encoding, option, input, expected }
    })
}

/// The lines of a field, as a file has them.
fn as_text(field: &str) -> String {
    field.replace('¦', "").replace('¶', "\n")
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

    /// A span of a line of the text, with a `¦` wherever a run ends inside it.
    pub fn piece(&self, line: usize, span: Range<usize>) -> String {
        let (mut start, line) = (0, self.input.split('¶').nth(line).expect("a line of the input"));
        let pieces = line.split('¦').filter_map(|run| {
            let own = start..start + run.len();
            start = own.end;
            let clip = |offset: usize| offset.clamp(own.start, own.end) - own.start;
            (own.start < span.end && span.start < own.end)
                .then(|| &run[clip(span.start)..clip(span.end)])
        });
        pieces.collect::<Vec<_>>().join("¦")
    }
}
