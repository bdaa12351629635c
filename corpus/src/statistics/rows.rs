//! A row of CSV for each word or each resolution, for a paper's own counts.

use std::borrow::Cow;

use arsis_core::analysis::Analysis;

use super::{Canon, metre_of, shape_of};
use crate::Study;

/// What each row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// A word.
    Words,
    /// A resolution.
    Resolutions,
}

/// Text of the source, with an apostrophe before it if a spreadsheet would take it for a formula.
pub fn cell(text: &str) -> Cow<'_, str> {
    let is_formula =
        text.starts_with(['\t', '\r']) || text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}").into() } else { text.into() }
}

pub(super) fn csv_row<'a>(fields: impl IntoIterator<Item = &'a str>, out: &mut String) {
    let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    writer.write_record(fields).expect("a vector takes any row");
    out.push_str(&String::from_utf8_lossy(&writer.into_inner().expect("a vector takes any row")));
}

impl Rows {
    /// The line that stands above the rows.
    pub const fn header(self) -> &'static str {
        match self {
            Self::Words => {
                "work,ref,metre,word,start,end,shape,proper_name,leaning,elided,confidence\n"
            }
            Self::Resolutions => {
                "work,ref,metre,word,position,proper_name,split,substitution,confidence\n"
            }
        }
    }

    /// Writes the rows of a verse of `source`, if the verse counts.
    pub fn write(self, source: &str, study: &Study, canon: Canon, out: &mut String) {
        let Ok(analysis) = canon.admit(study) else { return };
        let (work, reference) = (cell(study.line.work().unwrap_or(source)), study.line.reference());
        let confidence = study.summary.confidence.map(|it| format!("{it:.4}")).unwrap_or_default();
        for row in self.of(study, analysis) {
            let verse = [&*work, &cell(&reference), metre_of(study.summary.kind)];
            csv_row(verse.into_iter().chain(row.iter().map(|it| &**it)).chain([&*confidence]), out);
        }
    }

    fn of(self, study: &Study, analysis: &Analysis) -> Vec<Vec<String>> {
        let text = |word: &str| cell(word).into_owned();
        let place =
            |syllable| analysis.place(syllable).map(|it| it.to_string()).unwrap_or_default();
        if self == Self::Resolutions {
            let row = |it: arsis_core::analysis::Resolution| {
                let [first, last] =
                    [0, 1].map(|half| analysis.word_of(it.syllable + half).unwrap_or(0));
                let words: Vec<_> = (first..=last).map(|word| study.word(word)).collect();
                let facts =
                    [it.is_in_name, it.is_split, it.is_substitution].map(|it| it.to_string());
                [text(&words.join(" ")), it.element.to_string()].into_iter().chain(facts).collect()
            };
            return analysis.resolutions().map(row).collect();
        }
        let row = |(index, word): (usize, &arsis_core::analysis::Word)| {
            let [start, end] = [word.syllables.clone().next(), word.syllables.clone().next_back()]
                .map(|syllable| syllable.map(place).unwrap_or_default());
            let shape = shape_of(analysis, word.syllables.clone());
            let (is_name, is_elided) = (word.is_name.to_string(), word.is_elided.to_string());
            vec![
                text(&study.word(index)),
                start,
                end,
                shape,
                is_name,
                word.leaning.name().into(),
                is_elided,
            ]
        };
        analysis.words().iter().enumerate().map(row).collect()
    }
}
