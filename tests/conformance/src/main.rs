//! Prints the conformance cases with Rust's results for those that expect `?`. It uses the core's
//! plainest calls, and none of the code that the bindings share.

use std::ops::Range;

use arsis_core::language::is_modern_greek;
use arsis_core::{
    Choice, Detail, Division, Family, Marking, Metre, Model, Notation, Scanner, Scansion, Scratch,
    Status, Style, Syllable, Text, Verse, Weight, syllabify,
};

const CASES: &str = include_str!("../cases.tsv");

/// A line of a case: its text with no `¦`, and its runs.
struct Line<'a> {
    text: String,
    runs: Vec<Text<'a>>,
}

impl<'a> Line<'a> {
    fn new(input: &'a str, encoding: &str) -> Self {
        let run =
            |run: &'a str| if encoding == "beta" { Text::Beta(run.as_bytes()) } else { run.into() };
        Self { text: input.replace('¦', ""), runs: input.split('¦').map(run).collect() }
    }

    fn verse(&self) -> Verse<'_> {
        Verse::from_runs(&self.runs)
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn run_ends(&self) -> impl Iterator<Item = usize> {
        (1..self.runs.len()).map(|count| self.runs[..count].iter().map(|run| run.len()).sum())
    }

    fn piece(&self, span: Range<usize>) -> String {
        let mut piece = self.text[span.clone()].to_owned();
        let cuts: Vec<usize> =
            self.run_ends().filter(|&end| span.start < end && end < span.end).collect();
        cuts.iter().rev().for_each(|cut| piece.insert(cut - span.start, '¦'));
        piece
    }
}

/// Each line as a verse with its style. A blank line has the style of none.
fn styled<'a>(scanner: &Scanner, lines: &'a [Line]) -> Vec<(Verse<'a>, Style)> {
    let alone = Style::alone(&arsis_core::Evidence::NONE);
    let mut styled: Vec<_> = lines.iter().map(|line| (line.verse(), alone)).collect();
    let verses: Vec<usize> = (0..lines.len()).filter(|&index| !lines[index].is_blank()).collect();
    for poem in verses.chunk_by(|earlier, later| later - earlier <= 2) {
        let plain = |at: usize| poem.get(at).map_or("".into(), |&index| lines[index].verse());
        let linked = |at: usize| plain(at).between(&plain(at.wrapping_sub(1)), &plain(at + 1));
        let evidence: Vec<_> =
            (0..poem.len()).map(|at| scanner.evidence(linked(at), &mut Scratch::new())).collect();
        for (at, &index) in poem.iter().enumerate() {
            styled[index] = (linked(at), Style::around(&evidence, at));
        }
    }
    styled
}

fn summary(line: &Line, scansion: Scansion) -> String {
    let head = format!("{} {} ", scansion.kind().name(), scansion.status().name());
    scansion.fold(head, |text, Syllable { span, weight, .. }| match weight {
        Weight::Heavy => format!("{text}[{}]", line.piece(span)),
        Weight::Light => format!("{text}{{{}}}", line.piece(span)),
    })
}

fn thousandths(probability: Option<f32>) -> String {
    probability
        .map_or("-".into(), |probability| ((f64::from(probability) * 1e3) as u32).to_string())
}

fn details(line: &Line, style: &Style, scansion: Scansion) -> String {
    let status = scansion.status();
    let dialect = if status == Status::NotGreek { "-" } else { style.dialect().name() };
    let mut text = format!(
        "{} {} {dialect} {}",
        scansion.kind().name(),
        status.name(),
        thousandths(scansion.confidence())
    );
    if let Status::DoesNotScan { syllable } = status {
        text += &format!(" at:{syllable}");
    }
    if let Some(next) = scansion.alternative() {
        let pattern: String = next.pattern.into_iter().map(Weight::letter).collect();
        text +=
            &format!(" or:{}:{pattern}:{}", next.kind.name(), thousandths(Some(next.probability)));
    }
    for syllable in scansion {
        let (element, half) = syllable
            .position
            .map_or((0, 0), |it| (it.element + 1, it.half.map_or(0, |half| half + 1)));
        text += &format!(
            " {}:{}:{element}.{half}",
            line.piece(syllable.nucleus),
            syllable.weight.letter()
        );
        syllable.licences.iter().for_each(|licence| text += &format!("+{}", licence.name()));
        if let Some(vowel) = syllable.vowel {
            let (length, basis) = (vowel.length.name(), vowel.basis.name());
            let guess = if vowel.has_evidence { "" } else { "?" };
            text += &format!(
                "={}:{length}{guess}:{basis}:{}",
                line.piece(vowel.span),
                thousandths(vowel.probability)
            );
        }
    }
    text
}

fn marked(line: &Line, marking: Marking, scansion: Scansion) -> String {
    let edits = scansion.filter_map(|syllable| marking.edit(&line.verse(), &syllable.vowel?));
    let mut changes: Vec<_> = edits.map(|edit| (edit.span, edit.text.to_string())).collect();
    changes.extend(line.run_ends().map(|end| (end..end, "¦".into())));
    changes.sort_by_key(|(span, _)| (span.start, span.end));
    let mut text = line.text.clone();
    changes.into_iter().rev().for_each(|(span, new)| text.replace_range(span, &new));
    text
}

fn result(operation: &str, metre: &str, encoding: &str, input: &str) -> Option<String> {
    let own;
    let choice = match metre.strip_prefix('=') {
        Some(notation) => {
            own = [Metre::new("custom", Family::Lyric, notation).ok()?];
            Choice::Among(&own)
        }
        None => Choice::named(metre)?,
    };
    let scanner = Scanner::new(Model::embedded()).with_metre(choice).with_detail(Detail::Certainty);
    let lines: Vec<Line> = input.split('¶').map(|line| Line::new(line, encoding)).collect();
    let (styled, mut scratch) = (styled(&scanner, &lines), Scratch::new());
    if operation == "style" {
        let (last, style) = (lines.last()?, styled.first()?.1);
        let scansion = scanner.scan_in(last.verse(), &style, &mut scratch);
        return Some(format!("{} {}", style.commonest().0.name(), summary(last, scansion)));
    }
    let print = |(line, (verse, style)): (&Line, (Verse, Style))| {
        let ancient = if is_modern_greek(verse) { Verse::from("") } else { verse };
        let scansion = scanner.scan_in(ancient, &style, &mut scratch);
        let divided =
            |division| syllabify(verse, division).map(|span| line.piece(span) + "-").collect();
        let marking = |notation, exact| Marking { notation, exact, min_confidence: 0.0 };
        match operation {
            "syllabify" => divided(Division::ByWord),
            "running" => divided(Division::Running),
            "scan" => summary(line, scansion),
            "details" => details(line, &style, scansion),
            "macrons" | "edits" => marked(line, Marking::default(), scansion),
            "breves" => marked(line, marking(Notation::MacronsAndBreves, false), scansion),
            "exact" => marked(line, marking(Notation::Ascii, true), scansion),
            _ => panic!("there is no operation {operation}"),
        }
    };
    Some(lines.iter().zip(styled).map(print).collect::<Vec<_>>().join("¶"))
}

/// Each case's fields but the last, what it expects, and what Rust gives.
fn cases() -> impl Iterator<Item = (&'static str, &'static str, String)> {
    CASES.lines().skip(1).map(|case| {
        let (fields, expected) = case.rsplit_once('\t').expect("a case has fields");
        let [_, operation, metre, encoding, input] =
            fields.split('\t').collect::<Vec<_>>().try_into().expect("a case has six fields");
        (fields, expected, result(operation, metre, encoding, input).unwrap_or("error".into()))
    })
}

fn main() {
    CASES.lines().take(1).for_each(|header| println!("{header}"));
    for (fields, expected, found) in cases() {
        println!("{fields}\t{}", if expected == "?" { &found } else { expected });
    }
}

#[test]
fn rust_gives_what_the_cases_expect() {
    for (fields, expected, found) in cases().filter(|(_, expected, _)| *expected != "?") {
        assert_eq!(found, expected, "{fields}");
    }
}
