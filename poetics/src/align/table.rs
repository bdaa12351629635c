//! The rows of a table of judgements, and which of its columns holds the verdict.

use std::collections::BTreeSet;

use arsis_text::{Error, Result, Source, table};
use serde::{Deserialize, Serialize};

/// The columns that a table must have.
const PLACES: [&str; 4] = ["witness_a", "line_a", "witness_b", "line_b"];
/// Headings under which a word is no verdict, unless it is `accept` or `reject` itself.
const HARMLESS: [&str; 5] = ["check", "score", "note", "notes", "comment"];
/// Words that may turn a pair down.
const DENIALS: &str = "no n not false wrong bad 0 - x ✗ ✘ nein non nee falsch faux fout";
/// A column with from two to so many different cells sorts the rows into kinds, as a verdict does.
const KINDS: usize = 3;

/// An editor's word on a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    /// The lines are one verse.
    Accept,
    /// They are not.
    Reject,
}

impl Verdict {
    fn named(word: &str) -> Option<Self> {
        match &*word.to_lowercase() {
            "accept" | "accepted" => Some(Self::Accept),
            "reject" | "rejected" => Some(Self::Reject),
            _ => None,
        }
    }
}

/// One pair of lines.
pub(super) struct Row<'a> {
    /// The siglum and the number of each line.
    pub lines: [(&'a str, usize); 2],
    /// None if the pair is not yet judged.
    pub verdict: Option<Verdict>,
    pub check: &'a str,
}

/// The fields of a row, and its line in the file.
type Fields = (usize, Vec<String>);

/// Calls `visit` with each row. A problem that it reports gets the row's place.
pub(super) fn for_each_row(
    source: Source,
    mut visit: impl FnMut(Row) -> std::result::Result<(), String>,
) -> Result<()> {
    let (name, mut lines) = (source.name().to_owned(), Vec::<Fields>::new());
    source.for_each_line(|line| {
        lines.push((line.number, table::fields(line.text).into_iter().map(Into::into).collect()));
        Ok(())
    })?;
    // A row that names none of the columns is a title.
    let is_header = |(_, fields): &Fields| PLACES.iter().any(|name| column(fields, name).is_some());
    let [(number, header), rows @ ..] = &lines[lines.iter().position(is_header).unwrap_or(0)..]
    else {
        return Err(Error::in_file(name, "the table is empty"));
    };
    let columns = Columns::find(header, rows).map_err(|it| Error::at_line(&name, *number, it))?;
    rows.iter().filter(|(_, fields)| !fields.is_empty()).try_for_each(|(number, fields)| {
        columns.row(fields).and_then(&mut visit).map_err(|it| Error::at_line(&name, *number, it))
    })
}

fn column(header: &[String], name: &str) -> Option<usize> {
    header.iter().position(|heading| heading.eq_ignore_ascii_case(name))
}

fn cell(fields: &[String], column: usize) -> &str {
    fields.get(column).map_or("", String::as_str)
}

struct Columns {
    places: [usize; 4],
    verdict: Option<usize>,
    check: Option<usize>,
}

impl Columns {
    /// Every row is accepted only if no column could say otherwise, whatever its heading.
    fn find(header: &[String], rows: &[Fields]) -> std::result::Result<Self, String> {
        let mut places = [0; 4];
        for (place, name) in places.iter_mut().zip(PLACES) {
            *place = column(header, name)
                .ok_or_else(|| format!("the header has no tab-separated column `{name}`"))?;
        }
        let check = column(header, "check");
        if let verdict @ Some(_) = column(header, "verdict") {
            return Ok(Self { places, verdict, check });
        }
        let width = rows.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
        let others = || (0..width).filter(|at| !places.contains(at));
        let cells = |at: usize| rows.iter().map(move |(_, fields)| cell(fields, at));
        let mut judged = others().filter(|&at| cells(at).any(|it| Verdict::named(it).is_some()));
        let verdict = judged.next();
        let may_judge = |&at: &usize| {
            let words: BTreeSet<_> = cells(at).map(str::to_lowercase).collect();
            let is_denial = |word: &String| {
                word.contains("reject") || DENIALS.split(' ').any(|denial| denial == word)
            };
            let is_sorting =
                (2..=KINDS).contains(&words.len()) && !words.iter().any(|it| it.contains(' '));
            !HARMLESS.iter().any(|name| cell(header, at).eq_ignore_ascii_case(name))
                && (is_sorting || words.iter().any(is_denial))
        };
        match if verdict.is_some() { judged.next() } else { others().find(may_judge) } {
            Some(at) => Err(format!(
                "column {} may hold verdicts: head it `verdict` and write `accept` or `reject`, or \
                 else head it `note`",
                at + 1
            )),
            None => Ok(Self { places, verdict, check }),
        }
    }

    fn row<'a>(&self, fields: &'a [String]) -> std::result::Result<Row<'a>, String> {
        let [name_a, line_a, name_b, line_b] = self.places.map(|at| cell(fields, at));
        let number = |line: &str| {
            // A spreadsheet may write 12 as 12.0.
            let whole = line.parse().ok().filter(|it: &f64| it.fract() == 0.0 && *it >= 0.0);
            whole.map(|it| it as usize).ok_or_else(|| format!("`{line}` is no line number"))
        };
        let lines = [(name_a, number(line_a)?), (name_b, number(line_b)?)];
        let verdict =
            match self.verdict.map(|at| cell(fields, at)) {
                None => Some(Verdict::Accept),
                Some("") => None,
                Some(word) => Some(Verdict::named(word).ok_or_else(|| {
                    format!("the verdict `{word}` is neither `accept` nor `reject`")
                })?),
            };
        Ok(Row { lines, verdict, check: self.check.map_or("", |at| cell(fields, at)) })
    }
}
