//! A case through the plain calls of `arsis_core`.

use std::ops::Range;

use arsis_core::analysis::Colon;
use arsis_core::{Division, Marking, Notation, Scanner, Scansion, Scratch, Status, syllabify};

use crate::case::Case;
use crate::printing::{self, Alternative, Cola, OtherName, Response, Song, Syllable, Verse};
use crate::reading;

/// A scansion of `text`, with its spans in their lines.
fn verse(text: &str, scansion: &Scansion) -> Verse {
    let line_at = |offset: usize| text[..offset].matches('\n').count();
    let in_line = |span: Range<usize>| {
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        span.start - start..span.end - start
    };
    let syllable = |it: arsis_core::Syllable| Syllable {
        line: line_at(it.span.start),
        ..Syllable::of(it, in_line)
    };
    let colon = |it: Colon| printing::Colon {
        name: it.name.into(),
        syllables: [it.syllables.start, it.syllables.end],
    };
    Verse {
        line: line_at(scansion.parts()[0].place.line),
        metre: scansion.kind().name().into(),
        status: scansion.status().name().into(),
        dialect: scansion.dialect().map(|dialect| dialect.name().into()),
        confidence: scansion.confidence(),
        breaks_at: match scansion.status() {
            Status::DoesNotScan { syllable } => Some(syllable),
            _ => None,
        },
        next_best: scansion.alternative().map(|next| Alternative {
            metre: next.kind.name().into(),
            pattern: next.pattern.to_string(),
            probability: next.probability,
        }),
        correction: scansion.remarks().correction.map(|_| "corrected".into()),
        syllables: scansion.syllables().map(syllable).collect(),
        analysis: Cola {
            colometry: Some(scansion.cola().to_string()),
            cola: scansion.cola().iter().map(colon).collect(),
        },
        song: scansion.remarks().song.map(|song| Song {
            confidence: song.confidence(),
            next_best: song
                .next_best()
                .map(|(name, probability)| OtherName { colometry: name.to_string(), probability }),
            period_end: scansion.period_end().map(|it| it.name().into()),
        }),
        responsion: scansion.response().map(|it| Response {
            r#ref: (line_at(it.partner) + 1).to_string(),
            settled: it.settled().collect(),
            failures: it.failures().collect(),
        }),
    }
}

fn marked(case: &Case, scanner: Scanner, marking: Marking) -> String {
    let (text, scratch, mut marked) = (case.text(), &mut Scratch::new(), String::new());
    if case.encoding == "beta" {
        let (code, scanner) = (case.content(&text), scanner.with_detail(marking.detail()));
        let verses: Vec<Scansion> = scanner.scan_poem(code, scratch);
        let vowels =
            verses.iter().flat_map(Scansion::syllables).filter_map(|syllable| syllable.vowel);
        let edits: Vec<_> = vowels.filter_map(|it| marking.edit(&code.into(), &it)).collect();
        marked.clone_from(&text);
        edits.into_iter().rev().for_each(|edit| marked.replace_range(edit.span, &edit.text));
    } else {
        scanner.macronize(&text, marking, scratch, &mut marked).expect("a string takes any text");
    }
    marked.replace('\n', "¶")
}

/// The commonest metre at the first line, and the last line alone in that style.
fn styled(case: &Case, scanner: Scanner) -> Option<String> {
    let (text, scratch) = (case.text(), &mut Scratch::new());
    let style = *scanner.scan_poem::<Vec<_>>(case.content(&text), scratch).first()?.style();
    let last = Case { input: case.input.rsplit('¶').next()?, ..*case };
    let text = last.text();
    let scansion = scanner.with_style(Some(style)).scan(case.content(&text), scratch);
    let printed = printing::line(&last, &[verse(&text, &scansion)], 0);
    Some(format!("{} {printed}", style.commonest().0.name()))
}

fn operate(case: &Case, scanner: Scanner) -> Option<String> {
    let text = case.text();
    let divided = |division| printing::syllables(case, syllabify(case.content(&text), division));
    let marking = |notation, exact| Marking { notation, exact, min_confidence: 0.0 };
    Some(match case.operation {
        "syllabify" => divided(Division::ByWord),
        "running" => divided(Division::Running),
        "scan" | "nuclei" | "details" | "songs" => {
            printed(case, &text, scanner.scan_poem(case.content(&text), &mut Scratch::new()))
        }
        "style" => styled(case, scanner)?,
        "macrons" | "edits" => marked(case, scanner, Marking::default()),
        "breves" => marked(case, scanner, marking(Notation::MacronsAndBreves, false)),
        "exact" => marked(case, scanner, marking(Notation::Ascii, true)),
        "tap" => reading::taps(case, &scanner),
        "words" | "page" | "offsets" => reading::result(case, &scanner),
        other => panic!("there is no operation {other}"),
    })
}

fn printed(case: &Case, text: &str, scansions: Vec<Scansion>) -> String {
    printing::lines(case, &Vec::from_iter(scansions.iter().map(|it| verse(text, it))))
}

pub fn result(case: &Case) -> String {
    case.with_scanner(|scanner| operate(case, scanner)).flatten().unwrap_or("error".into())
}

/// The result of the functions that take no options, if the case needs none.
pub fn default_result(case: &Case) -> Option<String> {
    let text = case.text();
    match (case.operation, case.metre, case.encoding, case.option) {
        ("scan", "auto", _, "-") => {
            Some(printed(case, &text, arsis_core::scan_poem(case.content(&text))))
        }
        ("macrons", "auto", "unicode", "-") => {
            Some(arsis_core::macronize(&text).to_string().replace('\n', "¶"))
        }
        _ => None,
    }
}
