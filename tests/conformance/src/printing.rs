//! Results, and how a runner prints them.

use std::ops::Range;

use serde::Deserialize;

use crate::case::{Case, piece};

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
    #[serde(default)]
    pub analysis: Cola,
    pub song: Option<Song>,
    pub responsion: Option<Response>,
}

#[derive(Default, Deserialize)]
pub struct Cola {
    pub colometry: Option<String>,
    #[serde(default)]
    pub cola: Vec<Colon>,
}

#[derive(Deserialize)]
pub struct Colon {
    pub name: String,
    pub syllables: [usize; 2],
}

#[derive(Default, Deserialize)]
pub struct Song {
    pub confidence: Option<f32>,
    pub next_best: Option<OtherName>,
    pub period_end: Option<String>,
}

#[derive(Deserialize)]
pub struct OtherName {
    pub colometry: String,
    pub probability: f32,
}

#[derive(Deserialize)]
pub struct Response {
    /// The number of the partner's line, from 1.
    pub r#ref: String,
    pub settled: Vec<usize>,
    pub failures: Vec<usize>,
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
    /// One of the library's, with its spans `moved`.
    pub fn of(it: arsis_core::Syllable, moved: impl Fn(Range<usize>) -> Range<usize>) -> Self {
        Self {
            line: 0,
            span: moved(it.span),
            nucleus: moved(it.nucleus),
            weight: it.weight.letter(),
            position: it.position.map(|position| position.element + 1),
            half: it.position.and_then(|position| Some(position.half? + 1)),
            licences: it.licences.iter().map(|licence| licence.name().into()).collect(),
            vowel: it.vowel.map(|vowel| Vowel {
                span: moved(vowel.span),
                length: vowel.has_evidence.then(|| vowel.length.name().into()),
                probability: vowel.probability,
                basis: vowel.basis.name().into(),
            }),
        }
    }

    /// `letters` gives the text of a span.
    pub fn printed(&self, operation: &str, letters: impl Fn(Range<usize>) -> String) -> String {
        let piece = |span: &Range<usize>| letters(span.clone());
        let letters = piece(if operation == "nuclei" { &self.nucleus } else { &self.span });
        let mut text =
            if self.weight == 'H' { format!("[{letters}]") } else { format!("{{{letters}}}") };
        if operation != "details" {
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
    let runs = case.input.split('¶').nth(line).expect("a line of the input");
    let own = syllables.filter(|it| it.line == line);
    text.extend(own.map(|it| it.printed(case.operation, |span| piece(runs, span))));
    text
}

/// What is told of a verse of song.
fn song(verse: &Verse) -> Option<String> {
    fn listed(items: impl Iterator<Item = String>) -> String {
        Some(Vec::from_iter(items).join(",")).filter(|it| !it.is_empty()).unwrap_or("-".into())
    }
    (verse.song.is_some() || verse.responsion.is_some()).then_some(())?;
    let (unsung, response) = (Song::default(), verse.responsion.iter());
    let Song { confidence, next_best, period_end } = verse.song.as_ref().unwrap_or(&unsung);
    let name = verse.analysis.colometry.as_deref().filter(|it| !it.is_empty()).unwrap_or("-");
    let colon = |Colon { name, syllables: [start, end] }: &Colon| format!("{name}@{start}-{end}");
    let partner = |it: &Response| it.r#ref.parse::<usize>().expect("a line's number") - 1;
    let fields = [
        verse.line.to_string(),
        format!("{name}:{}", rounded(*confidence)),
        next_best.as_ref().map_or("-:-".into(), |it| {
            format!("{}:{}", it.colometry, rounded(Some(it.probability)))
        }),
        listed(verse.analysis.cola.iter().map(colon)),
        listed(period_end.iter().cloned()),
        listed(response.clone().map(|it| partner(it).to_string())),
        listed(response.clone().flat_map(|it| &it.settled).map(usize::to_string)),
        listed(response.flat_map(|it| &it.failures).map(usize::to_string)),
    ];
    Some(fields.join(" "))
}

/// The scansion of each line, or what is told of each verse of song.
pub fn lines(case: &Case, verses: &[Verse]) -> String {
    if case.operation == "songs" {
        return Vec::from_iter(verses.iter().filter_map(song)).join("¶");
    }
    let indices = 0..case.input.split('¶').count();
    indices.map(|index| line(case, verses, index)).collect::<Vec<_>>().join("¶")
}

/// The syllables of an input of one line.
pub fn syllables(case: &Case, spans: impl Iterator<Item = Range<usize>>) -> String {
    spans.map(|span| piece(case.input, span) + "-").collect()
}
