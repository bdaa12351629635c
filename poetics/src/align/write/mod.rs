//! The forms in which a collation is written.

mod page;
mod records;
mod remarks;
mod tables;
mod tei;
mod text;

use super::collation::Collation;

pub use self::tables::{hashes, scores};

/// A form of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Each pair and its matching words, for people.
    Text,
    /// A row for each pair.
    Tsv,
    /// An object for each pair, with its matching words.
    Jsonl,
    /// The witnesses' lines and a link group for each two.
    Tei,
    /// The synoptic table: a row for each verse, and two columns for each witness.
    Synopsis,
    /// A page on which to see and judge the pairs.
    Html,
}

impl Format {
    /// Every format, by its name.
    pub const NAMED: [(&str, Self); 6] = [
        ("text", Self::Text),
        ("tsv", Self::Tsv),
        ("jsonl", Self::Jsonl),
        ("tei", Self::Tei),
        ("synopsis", Self::Synopsis),
        ("html", Self::Html),
    ];

    /// The whole output.
    pub fn write(self, collation: &Collation) -> String {
        match self {
            Self::Text => text::write(collation),
            Self::Tsv => tables::pairs(collation),
            Self::Jsonl => records::write(collation),
            Self::Tei => tei::write(collation),
            Self::Synopsis => tables::synopsis(collation),
            Self::Html => page::write(collation),
        }
    }
}

/// Whether a text that opens so is something that the aligner wrote, and so no witness.
pub fn is_output(opening: &str) -> bool {
    let rows = || opening.lines().take(4);
    let header: Vec<_> = rows().take(1).flat_map(|row| row.split('\t')).collect();
    let is_table = match header[..] {
        ["witness_a", "line_a", "witness_b", "line_b", "score"]
        | ["witness_a", "witness_b", "gold", ..]
        | ["witness", "line", "hash"] => true,
        [first, name, _, _, ..] => first.strip_suffix(" line") == Some(name),
        _ => false,
    };
    let has_measures = |row: &str| row.trim_start().starts_with("score ") && row.contains("-gram");
    is_table
        || rows().any(has_measures)
        || opening.starts_with(r#"{"witness_a":"#)
        || opening.starts_with(tei::OPENING)
        || (opening.starts_with(maud::DOCTYPE.0)
            && opening.contains(&format!("<title>{}", page::TITLE))
            && opening.contains("Content-Security-Policy"))
}
