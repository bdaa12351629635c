//! A case through the plain calls of `arsis_core`.

use std::ops::Range;

use arsis_core::{
    Choice, Corrections, Detail, Dialect, Division, Family, Layout, Marking, Metre, Model,
    Notation, Scanner, Scansion, Scratch, Status, Text, WordList, syllabify,
};

use crate::case::Case;
use crate::printing::{self, Alternative, Syllable, Verse, Vowel};

/// A scansion of `text`, with its spans in their lines.
fn verse(text: &str, scansion: &Scansion) -> Verse {
    let line_at = |offset: usize| text[..offset].matches('\n').count();
    let in_line = |span: Range<usize>| {
        let start = text[..span.start].rfind('\n').map_or(0, |end| end + 1);
        span.start - start..span.end - start
    };
    let syllable = |it: arsis_core::Syllable| Syllable {
        line: line_at(it.span.start),
        span: in_line(it.span),
        nucleus: in_line(it.nucleus),
        weight: it.weight.letter(),
        position: it.position.map(|position| position.element + 1),
        half: it.position.and_then(|position| Some(position.half? + 1)),
        licences: it.licences.iter().map(|licence| licence.name().into()).collect(),
        vowel: it.vowel.map(|vowel| Vowel {
            span: in_line(vowel.span),
            length: vowel.has_evidence.then(|| vowel.length.name().into()),
            probability: vowel.probability,
            basis: vowel.basis.name().into(),
        }),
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
    }
}

fn content<'a>(case: &Case, text: &'a str) -> Text<'a> {
    if case.encoding == "beta" { Text::Beta(text.as_bytes()) } else { text.into() }
}

fn marked(case: &Case, scanner: Scanner, marking: Marking) -> String {
    let (text, scratch, mut marked) = (case.text(), &mut Scratch::new(), String::new());
    if case.encoding == "beta" {
        let (code, scanner) = (content(case, &text), scanner.with_detail(marking.detail()));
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
    let style = *scanner.scan_poem::<Vec<_>>(content(case, &text), scratch).first()?.style();
    let last = Case { input: case.input.rsplit('¶').next()?, ..*case };
    let text = last.text();
    let scansion = scanner.with_style(Some(style)).scan(content(case, &text), scratch);
    let printed = printing::line(&last, &[verse(&text, &scansion)], 0);
    Some(format!("{} {printed}", style.commonest().0.name()))
}

fn operate(case: &Case, scanner: Scanner) -> Option<String> {
    let text = case.text();
    let divided = |division| printing::syllables(case, syllabify(content(case, &text), division));
    let marking = |notation, exact| Marking { notation, exact, min_confidence: 0.0 };
    Some(match case.operation {
        "syllabify" => divided(Division::ByWord),
        "running" => divided(Division::Running),
        "scan" | "nuclei" | "details" => {
            printed(case, &text, scanner.scan_poem(content(case, &text), &mut Scratch::new()))
        }
        "style" => styled(case, scanner)?,
        "macrons" | "edits" => marked(case, scanner, Marking::default()),
        "breves" => marked(case, scanner, marking(Notation::MacronsAndBreves, false)),
        "exact" => marked(case, scanner, marking(Notation::Ascii, true)),
        other => panic!("there is no operation {other}"),
    })
}

fn printed(case: &Case, text: &str, scansions: Vec<Scansion>) -> String {
    printing::lines(case, &Vec::from_iter(scansions.iter().map(|it| verse(text, it))))
}

/// The result of a [`Scanner`] with the case's options, unless one of them is refused.
fn try_result(case: &Case) -> Option<String> {
    let (own, mut memory);
    let model = Model::embedded();
    let choice = match case.metre.strip_prefix('=') {
        Some(notation) => {
            own = [Metre::new("custom", Family::Lyric, notation).ok()?];
            Choice::Among(&own)
        }
        None => Choice::named(case.metre)?,
    };
    let dialect = case.value_of("dialect");
    let mut scanner = Scanner::new(model)
        .with_metre(choice)
        .with_detail(Detail::Certainty)
        .with_dialect(Dialect::ALL.into_iter().find(|it| dialect.as_deref() == Some(it.name())))
        .with_responsion(case.option != "no-responsion")
        .with_layout(if case.option == "lines" { Layout::Lines } else { Layout::Pasted });
    if let Some(list) = case.value_of("words") {
        memory = vec![0; WordList::memory_for(&list)];
        scanner = scanner.with_words(Some(WordList::parse(&list, &mut memory).ok()?));
    } else if let Some(list) = case.value_of("corrections") {
        memory = vec![0; Corrections::memory_for(&list)];
        let parsed = Corrections::parse(&list, model, Scratch::new().memory(), &mut memory);
        scanner = scanner.with_corrections(Some(parsed.ok()?));
    }
    operate(case, scanner)
}

pub fn result(case: &Case) -> String {
    try_result(case).unwrap_or("error".into())
}

/// The result of the functions that take no options, if the case needs none.
pub fn default_result(case: &Case) -> Option<String> {
    let text = case.text();
    match (case.operation, case.metre, case.encoding, case.option) {
        ("scan", "auto", _, "-") => {
            Some(printed(case, &text, arsis_core::scan_poem(content(case, &text))))
        }
        ("macrons", "auto", "unicode", "-") => {
            Some(arsis_core::macronize(&text).to_string().replace('\n', "¶"))
        }
        _ => None,
    }
}
