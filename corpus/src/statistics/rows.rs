//! A row of CSV for each word, resolution or clausula, for a paper's own counts.

use std::fmt::{self, Display};

use arsis_text::escape;

use super::{Canon, metre_of, shape_of};
use crate::analysed::AnalysedVerse;

/// What each row stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rows {
    /// A word.
    Words,
    /// A resolution.
    Resolutions,
    /// The end of a sentence of prose.
    Clausulae,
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
            Self::Clausulae => "work,ref,words,clausula\n",
        }
    }

    /// Writes the rows of a verse of `source`, if the verse counts.
    pub fn write(self, source: &str, analysed: &AnalysedVerse, canon: Canon, out: &mut String) {
        let Ok(analysis) = canon.admit(analysed) else { return };
        let (work, reference) = (analysed.line.work().unwrap_or(source), analysed.line.reference());
        let Some(analysis) = analysis.filter(|_| self != Self::Clausulae) else {
            for sentence in analysed.sentences().iter().filter(|_| self == Self::Clausulae) {
                if let Some((clausula, span)) = sentence.clausula() {
                    let words = analysed.greek(span);
                    let row: [&dyn Display; _] = [&work, &reference, &words.trim(), &clausula];
                    escape::row(row, ',', out);
                }
            }
            return;
        };
        let verse: [&dyn Display; _] = [&work, &reference, &metre_of(analysed.scanned.kind())];
        let confidence =
            analysed.scanned.confidence().map(|it| format!("{it:.4}")).unwrap_or_default();
        let mut write = |own: &[&dyn Display]| {
            escape::row(verse.iter().chain(own).copied().chain([&confidence as _]), ',', out);
        };
        if self == Self::Resolutions {
            for it in analysis.resolutions() {
                let [first, last] =
                    [0, 1].map(|half| analysis.word_of(it.syllable + half).unwrap_or(0));
                let words =
                    Vec::from_iter((first..=last).map(|word| analysed.word(word))).join(" ");
                write(&[&words, &it.element, &it.is_in_name, &it.is_split, &it.is_substitution]);
            }
            return;
        }
        for (index, word) in analysis.words().iter().enumerate() {
            let ends = [word.syllables.clone().next(), word.syllables.clone().next_back()];
            let [start, end] = ends.map(|syllable| {
                let place = syllable.and_then(|syllable| analysis.place(syllable));
                fmt::from_fn(move |f| place.map_or(Ok(()), |place| place.fmt(f)))
            });
            let (text, shape) = (analysed.word(index), shape_of(analysis, word.syllables.clone()));
            write(&[
                &text,
                &start,
                &end,
                &shape,
                &word.is_name,
                &word.leaning.name(),
                &word.is_elided,
            ]);
        }
    }
}
