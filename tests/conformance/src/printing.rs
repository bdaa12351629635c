//! Results, and how a runner prints them.

use std::ops::Range;

use serde::Deserialize;

use crate::case::Case;

/// A verse, with the fields of the command's JSON lines.
#[derive(Deserialize)]
pub struct Verse {
    /// The index of the line in which it begins.
    #[serde(skip)]
    pub line: usize,
    pub metre: String,
    pub status: String,
    pub dialect: Option<String>,
    pub confidence: Option<f32>,
    pub breaks_at: Option<usize>,
    pub next_best: Option<Alternative>,
    pub correction: Option<String>,
    pub syllables: Vec<Syllable>,
}

#[derive(Deserialize)]
pub struct Alternative {
    pub metre: String,
    pub pattern: String,
    pub probability: f32,
}

/// A syllable. Its spans are of its line.
#[derive(Deserialize)]
pub struct Syllable {
    #[serde(skip)]
    pub line: usize,
    #[serde(flatten)]
    pub span: Range<usize>,
    /// The command does not tell it.
    #[serde(skip)]
    pub nucleus: Range<usize>,
    pub weight: char,
    pub position: Option<u8>,
    pub half: Option<u8>,
    #[serde(default)]
    pub licences: Vec<String>,
    pub vowel: Option<Vowel>,
}

#[derive(Deserialize)]
pub struct Vowel {
    #[serde(flatten)]
    pub span: Range<usize>,
    /// A guess has neither of these two.
    pub length: Option<String>,
    pub probability: Option<f32>,
    pub basis: String,
}

/// Ten-thousandths, rounded as the command rounds them.
fn rounded(probability: Option<f32>) -> String {
    probability.map_or("-".into(), |probability| (probability * 1e4).round().to_string())
}

impl Verse {
    fn heading(&self, case: &Case, line: usize) -> String {
        let mut text = format!("{} {} ", self.metre, self.status);
        text += if line > self.line { "continued " } else { "" };
        text += if self.correction.is_some() { "corrected " } else { "" };
        if case.operation != "details" {
            return text;
        }
        text += &format!("{} {}", self.dialect.as_deref().unwrap_or("-"), rounded(self.confidence));
        text.extend(self.breaks_at.map(|index| format!(" at:{index}")));
        text.extend(self.next_best.as_ref().map(|next| {
            format!(" or:{}:{}:{}", next.metre, next.pattern, rounded(Some(next.probability)))
        }));
        text
    }
}

impl Syllable {
    fn printed(&self, case: &Case) -> String {
        let piece = |span: &Range<usize>| case.piece(self.line, span.clone());
        let letters = piece(if case.operation == "nuclei" { &self.nucleus } else { &self.span });
        let mut text =
            if self.weight == 'H' { format!("[{letters}]") } else { format!("{{{letters}}}") };
        if case.operation != "details" {
            return text;
        }
        text += &format!("{}.{}", self.position.unwrap_or(0), self.half.unwrap_or(0));
        text.extend(self.licences.iter().map(|licence| format!("+{licence}")));
        text.extend(self.vowel.as_ref().map(|Vowel { span, length, probability, basis }| {
            let length = length.as_ref().map(|it| format!("{it}:{}", rounded(*probability)));
            format!("={}:{basis}:{}", piece(span), length.as_deref().unwrap_or("?"))
        }));
        text
    }
}

/// One line's scansion: its own syllables, and the rest of the verse in which it begins.
pub fn line(case: &Case, verses: &[Verse], line: usize) -> String {
    let has_line =
        |verse: &&Verse| verse.line == line || verse.syllables.iter().any(|it| it.line == line);
    let blank =
        if case.operation == "details" { "prose not-greek - -" } else { "prose not-greek " };
    let mut text = verses.iter().find(has_line).map_or(blank.into(), |it| it.heading(case, line));
    let syllables = verses.iter().flat_map(|verse| &verse.syllables);
    text.extend(syllables.filter(|it| it.line == line).map(|it| it.printed(case)));
    text
}

/// The scansion of each line.
pub fn lines(case: &Case, verses: &[Verse]) -> String {
    let indices = 0..case.input.split('¶').count();
    indices.map(|index| line(case, verses, index)).collect::<Vec<_>>().join("¶")
}

/// The syllables of the first line.
pub fn syllables(case: &Case, spans: impl Iterator<Item = Range<usize>>) -> String {
    spans.map(|span| case.piece(0, span) + "-").collect()
}
