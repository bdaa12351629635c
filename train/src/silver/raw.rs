//! Unlabelled text, plain or in a table.

use std::borrow::Cow;
use std::ops::RangeInclusive;
use std::path::Path;

use arsis_corpus::table::{column, fields};
use arsis_corpus::{Error, Result, Source};

/// The names that a header may give the column of the text.
const TEXT: &[&str] = &["text", "sentence"];

/// One verse or sentence.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RawLine {
    /// The work that it is from.
    pub work: String,
    /// Its place there.
    pub reference: String,
    /// Its text.
    pub text: String,
    /// The edition's name for its part of the work, if any.
    pub section: String,
}

/// Where a table has each field of a [`RawLine`].
struct Columns {
    places: [Option<usize>; 4],
    /// How many cells a row may have.
    width: RangeInclusive<usize>,
}

impl Columns {
    fn of_header(header: &[Cow<str>]) -> Option<Self> {
        let [work, reference, section] = ["work", "ref", "section"].map(|it| column(header, &[it]));
        let text = column(header, TEXT)?;
        Some(Self {
            places: [work, reference, Some(text), section],
            width: text + 1..=header.len(),
        })
    }

    fn read(&self, line: &str, file: &str) -> std::result::Result<RawLine, String> {
        let row = fields(line);
        if line.split('\t').count() < *self.width.start() || row.len() > *self.width.end() {
            return Err("the row does not fit the header: has a cell a tab or a line break?".into());
        }
        let field = |place: usize| row.get(place).map(Cow::to_string).unwrap_or_default();
        let [work, reference, text, section] = self.places.map(|place| place.map(field));
        Ok(RawLine {
            work: work.unwrap_or_else(|| file.into()),
            reference: reference.unwrap_or_default(),
            text: text.unwrap_or_default(),
            section: section.unwrap_or_default(),
        })
    }
}

/// Reads a table whose header names `text` or `sentence`, and perhaps `work`, `ref` and `section`.
/// A file with no such header is plain text, and one work named after the file.
///
/// # Errors
/// If the file is not text, or is a table with no such header, no tabs, no text or a broken row.
pub fn read_raw(source: Source) -> Result<Vec<RawLine>> {
    let name = source.name().to_owned();
    let file = Path::new(&name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let (mut lines, mut columns) = (Vec::new(), None::<Columns>);
    source.for_each_line(|line| {
        if let Some(columns) = &columns {
            return columns.read(line.text, &file).map(|row| lines.push(row));
        }
        let row = fields(line.text);
        // Further down, a lone word `Text` is a heading.
        let may_be_header = lines.is_empty() || row.len() > 1;
        if let Some(found) = Columns::of_header(&row).filter(|_| may_be_header) {
            // Anything above the header was a title.
            lines.clear();
            columns = Some(found);
        } else {
            check_plain(line.text, &row)?;
            let (work, reference) = (file.clone(), line.number.to_string());
            let text = line.text.trim().replace('\t', " ");
            lines.push(RawLine { work, reference, text, section: String::new() });
        }
        Ok(())
    })?;
    if columns.is_some() && lines.iter().all(|line| line.text.is_empty()) {
        return Err(Error::in_file(name, "the table's text column is empty"));
    }
    Ok(lines)
}

/// Plain text may have a line number or a speaker beside the verse, but no more columns.
fn check_plain(line: &str, row: &[Cow<str>]) -> std::result::Result<(), String> {
    let with_tabs = line.replace([',', ';', '|'], "\t");
    let header = fields(&with_tabs);
    if header.len() > 1 && column(&header, TEXT).is_some() {
        Err("a table needs tabs between its columns: save it as tab-separated text".into())
    } else if row.iter().filter(|field| !field.is_empty()).count() > 2 {
        Err("a table needs a header that names its `text` or `sentence` column".into())
    } else {
        Ok(())
    }
}
