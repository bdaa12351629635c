//! The reference: what the command writes for a case, given its arguments and files.

use std::error::Error;
use std::fs;
use std::ops::Range;

use arsis_cli::read::{Macronize, Scan, Syllabify};
use arsis_corpus::scanned::Bracketed;
use clap::Parser;
use serde::Deserialize;

use crate::case::Case;
use crate::printing::{self, Verse};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Command {
    Scan(Scan),
    Macronize(Macronize),
    Syllabify(Syllabify),
}

/// Runs the command on the case's text, and gives its output.
fn run(case: &Case, first_arguments: &str) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = |name: &str| folder.path().join(name).display().to_string();
    let file = |name: &str, text: String| fs::write(path(name), text).map(|()| path(name));
    let mut arguments: Vec<String> = first_arguments.split(' ').map(Into::into).collect();
    arguments.push(file("text.txt", case.text())?);
    arguments.push(format!("--encoding={}", case.encoding));
    if case.metre != "auto" {
        arguments.push(format!("--metre={}", case.metre.trim_start_matches('=')));
    }
    arguments.extend((case.option == "no-responsion").then(|| "--no-responsion".into()));
    arguments.extend((case.option == "lines").then(|| "--input-format=lines".into()));
    arguments.extend(case.value_of("dialect").map(|name| format!("--dialect={name}")));
    for name in ["words", "corrections"] {
        if let Some(list) = case.value_of(name) {
            arguments.push(format!("--{name}={}", file(name, list)?));
        }
    }
    output(arguments)
}

/// Runs the command with these arguments, and gives its output.
pub fn output(mut arguments: Vec<String>) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("output.txt");
    arguments.push(format!("--output={}", path.display()));
    match Command::try_parse_from(arguments)? {
        Command::Scan(scan) => scan.run(|job| job.run()),
        Command::Macronize(macronize) => macronize.run(|job| job.run()),
        Command::Syllabify(syllabify) => syllabify.run(),
    }?;
    Ok(fs::read_to_string(path)?)
}

/// A JSON line. Its spans are of its `text`, which has no labels and may be made of several lines.
#[derive(Deserialize)]
struct Record {
    r#ref: String,
    text: String,
    #[serde(flatten)]
    verse: Verse,
}

/// The verses of `--format jsonl`, with each syllable where `--format brackets` puts it.
pub fn verses(case: &Case) -> Result<Vec<Verse>> {
    let lines = run(case, "arsis scan --format brackets")?;
    let lines = lines.lines().map(Bracketed::parse).collect::<std::result::Result<Vec<_>, _>>()?;
    let mut brackets = lines
        .iter()
        .enumerate()
        .flat_map(|(index, line)| line.syllables.iter().map(move |it| (index, &line.text, it)));
    let mut verses = Vec::new();
    for record in run(case, "arsis scan --format jsonl")?.lines() {
        let Record { r#ref, text, mut verse } = serde_json::from_str(record).expect("a record");
        for syllable in &mut verse.syllables {
            let (index, line, bracket) = brackets.next().expect("a bracket for each syllable");
            assert_eq!(bracket.weight.letter(), syllable.weight, "{}", case.name);
            (syllable.line, syllable.span) = (index, bracket.span.clone());
            if let Some(vowel) = &mut syllable.vowel {
                let found = line[bracket.span.clone()].rfind(&text[vowel.span.clone()]);
                let start = bracket.span.start + found.expect("a syllable holds its vowel");
                vowel.span = start..start + vowel.span.len();
            }
        }
        verse.line = verse.syllables.first().map_or(r#ref.parse::<usize>()? - 1, |it| it.line);
        verses.push(verse);
    }
    assert!(brackets.next().is_none(), "{} has more brackets than syllables", case.name);
    Ok(verses)
}

/// The spans between the command's separators. By word, it writes none after a space.
fn syllables(case: &Case, arguments: &str) -> Result<String> {
    let (divided, mut end) = (run(case, &format!("{arguments} --separator=¦"))?, 0);
    let is_word_end = |sign: char| sign == ' ' && case.operation == "syllabify";
    let pieces = divided.trim_end().split('¦').flat_map(|it| it.split_inclusive(is_word_end));
    let span = |piece: &str| -> Range<usize> {
        end += piece.len();
        end - piece.len()..end
    };
    Ok(printing::syllables(case, pieces.map(span)))
}

/// The result, if the command has the operation.
pub fn result(case: &Case) -> Option<String> {
    let marked = |arguments| run(case, arguments).map(|text| text.replace('\n', "¶"));
    let result = match case.operation {
        "scan" | "details" | "songs" => verses(case).map(|verses| printing::lines(case, &verses)),
        "syllabify" => syllables(case, "arsis syllabify"),
        "running" => syllables(case, "arsis syllabify --running"),
        "macrons" | "edits" | "page" => marked("arsis macronize"),
        "breves" => marked("arsis macronize --breves"),
        "exact" => marked("arsis macronize --marks ascii --exact"),
        _ => return None,
    };
    Some(result.unwrap_or("error".into()))
}
