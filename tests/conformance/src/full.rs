//! Cases that are made from the full data: all of Pindar, and a play as it is pasted from a reader.

use std::fs::File;
use std::io::{self, BufReader};
use std::path::Path;

use lzma_rust2::XzReader;
use serde::Deserialize;

use crate::case::Case;
use crate::command::{self, Result};

/// The odes, with two blank lines after each.
fn pindar(data: &Path) -> Result<String> {
    let file = BufReader::new(File::open(data.join("greek/raw/verse.tsv.xz"))?);
    let table = io::read_to_string(XzReader::new(file, true))?;
    let rows = table.lines().filter(|row| row.starts_with("pindarus."));
    let rows = Vec::from_iter(rows.map(|row| Vec::from_iter(row.split('\t'))));
    let odes = rows.chunk_by(|one, other| one[1].split('.').next() == other[1].split('.').next());
    let odes = odes.map(|ode| Vec::from_iter(ode.iter().map(|row| row[2])).join("¶"));
    Ok(Vec::from_iter(odes).join("¶¶¶"))
}

#[derive(Deserialize)]
struct Spoken {
    text: String,
    speaker: Option<String>,
    #[serde(default)]
    turns: Vec<Turn>,
}

#[derive(Deserialize)]
struct Turn {
    start: usize,
    speaker: String,
}

/// A play with its title, its speakers' names, a line for each speaker's part of a verse, and numbers.
fn play(data: &Path) -> Result<String> {
    let source = data.join("greek/editions/sophocles-oedipus.xml").display().to_string();
    let records =
        command::output(["arsis", "scan", "--format=jsonl", &source].map(Into::into).into())?;
    let (mut text, mut last) = (String::from("ΟΙΔΙΠΟΥΣ ΤΥΡΑΝΝΟΣ¶"), String::new());
    for (record, number) in records.lines().zip(1..) {
        let Spoken { text: verse, speaker, mut turns } = serde_json::from_str(record)?;
        turns.insert(0, Turn { start: 0, speaker: speaker.unwrap_or_default() });
        let ends = turns.iter().skip(1).map(|turn| turn.start).chain([verse.len()]);
        for (Turn { start, speaker }, end) in turns.iter().zip(ends) {
            let is_new = std::mem::replace(&mut last, speaker.clone()) != *speaker;
            let name = if is_new { speaker.to_uppercase() + ". " } else { String::new() };
            text += &format!("¶{name}{}", verse[*start..end].trim());
        }
        text.extend((number % 5 == 0).then(|| format!("  {number}")));
    }
    Ok(text)
}

/// The text with a sign before every so many characters, but never at the edge of a line.
fn scattered(text: &str, sign: char, step: usize) -> String {
    let (mut signed, mut last) = (String::new(), '¶');
    for (index, character) in text.chars().enumerate() {
        signed.extend((index % step == 0 && last != '¶' && character != '¶').then_some(sign));
        signed.push(character);
        last = character;
    }
    signed
}

pub fn cases(data: &Path, is_reading: bool) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for (title, text) in [("Pindar", pindar(data)?), ("a play", play(data)?)] {
        assert!(text.matches('¶').count() > 1000, "{title} is not whole");
        let (runs, tapped) = (scattered(&text, '¦', 29), scattered(&text, '‸', 211));
        let inputs: &[_] = match is_reading {
            false => &[("details", &text), ("scan", &runs), ("macrons", &text), ("exact", &text)],
            true => &[
                ("songs", &text),
                ("words", &runs),
                ("tap", &tapped),
                ("page", &runs),
                ("offsets", &tapped),
            ],
        };
        cases.extend(inputs.iter().map(|&(operation, input)| Case {
            name: format!("{operation} of {title}").leak(),
            operation,
            metre: "auto",
            encoding: "unicode",
            option: "-",
            input: input.clone().leak(),
            expected: "?",
        }));
    }
    Ok(cases)
}
