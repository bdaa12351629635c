//! The rows of a table of judgements, and which of its columns holds the verdict.

use std::collections::BTreeSet;

use arsis_text::{Error, Result, Source, table};
use serde::{Deserialize, Serialize};

use super::witness::Witness;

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
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Accept => "accept",
            Self::Reject => "reject",
        }
    }

    fn named(word: &str) -> Option<Self> {
        match &*word.to_lowercase() {
            "accept" | "accepted" => Some(Self::Accept),
            "reject" | "rejected" => Some(Self::Reject),
            _ => None,
        }
    }
}

/// One pair of lines.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Row {
    /// The siglum and the number of each line.
    pub lines: [(String, usize); 2],
    /// None if the pair is not yet judged.
    pub verdict: Option<Verdict>,
    pub check: String,
    /// Its cells under [`Table::headings`].
    pub notes: Vec<String>,
}

impl Row {
    /// The index of each of its witnesses among these.
    pub fn witnesses(&self, witnesses: &[Witness]) -> [Option<usize>; 2] {
        let position = |name: &str| witnesses.iter().position(|it| it.name == name);
        // An apostrophe keeps a spreadsheet from taking a name for a formula.
        let find = |name: &str| position(name).or_else(|| position(name.strip_prefix('\'')?));
        self.lines.each_ref().map(|(name, _)| find(name))
    }
}

/// All that a table says, so that the page can write it out again.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Table {
    /// The cells of the rows above the header.
    pub titles: Vec<Vec<String>>,
    /// Of the editor's own columns.
    pub headings: Vec<String>,
    pub rows: Vec<Row>,
}

/// The fields of a row, and its line in the file.
type Fields = (usize, Vec<String>);

impl Table {
    /// Reads a table, and the line of the file on which each row stands.
    pub fn read(source: Source) -> Result<(Self, Vec<usize>)> {
        let (name, mut lines) = (source.name().to_owned(), Vec::<Fields>::new());
        source.for_each_line(|line| {
            let fields = table::fields(line.text).into_iter().map(Into::into);
            lines.push((line.number, fields.collect()));
            Ok(())
        })?;
        // A row that names none of the columns is a title.
        let is_header =
            |(_, fields): &Fields| PLACES.iter().any(|name| column(fields, name).is_some());
        let (titles, rest) = lines.split_at(lines.iter().position(is_header).unwrap_or(0));
        let [(number, header), rows @ ..] = rest else {
            return Err(Error::in_file(name, "the table is empty"));
        };
        let columns =
            Columns::find(header, rows).map_err(|it| Error::at_line(&name, *number, it))?;
        let width = rest.iter().map(|(_, fields)| fields.len()).max().unwrap_or(0);
        let own: Vec<usize> = (0..width).filter(|&at| !columns.is_read(at)).collect();
        let filled = || rows.iter().filter(|(_, fields)| !fields.is_empty());
        let row = |(number, fields): &Fields| {
            columns.row(fields, &own).map_err(|it| Error::at_line(&name, *number, it))
        };
        let table = Self {
            titles: titles.iter().map(|(_, fields)| fields.clone()).collect(),
            headings: cells(header, &own),
            rows: filled().map(row).collect::<Result<_>>()?,
        };
        Ok((table, filled().map(|&(number, _)| number).collect()))
    }
}

fn column(header: &[String], name: &str) -> Option<usize> {
    header.iter().position(|heading| heading.eq_ignore_ascii_case(name))
}

fn cell(fields: &[String], column: usize) -> &str {
    fields.get(column).map_or("", String::as_str)
}

fn cells(fields: &[String], columns: &[usize]) -> Vec<String> {
    columns.iter().map(|&at| cell(fields, at).into()).collect()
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

    fn is_read(&self, column: usize) -> bool {
        self.places.contains(&column) || [self.verdict, self.check].contains(&Some(column))
    }

    fn row(&self, fields: &[String], notes: &[usize]) -> std::result::Result<Row, String> {
        let [name_a, line_a, name_b, line_b] = self.places.map(|at| cell(fields, at));
        let number = |line: &str| {
            // A spreadsheet may write 12 as 12.0.
            let whole = line.parse().ok().filter(|it: &f64| it.fract() == 0.0 && *it >= 0.0);
            whole.map(|it| it as usize).ok_or_else(|| format!("`{line}` is no line number"))
        };
        let lines = [(name_a.into(), number(line_a)?), (name_b.into(), number(line_b)?)];
        let verdict =
            match self.verdict.map(|at| cell(fields, at)) {
                None => Some(Verdict::Accept),
                Some("") => None,
                Some(word) => Some(Verdict::named(word).ok_or_else(|| {
                    format!("the verdict `{word}` is neither `accept` nor `reject`")
                })?),
            };
        let check = self.check.map_or("", |at| cell(fields, at)).to_ascii_lowercase();
        Ok(Row { lines, verdict, check, notes: cells(fields, notes) })
    }
}
