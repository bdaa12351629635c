//! One column of a table.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::builder::DocumentBuilder;
use crate::document::Document;
use crate::error::ParseError;
use crate::markup::Markup;
use crate::strings::{is_greek_letter, lines, offset_in};
use crate::table;

/// How many rows are looked at to find the header and the column.
const SAMPLE: usize = 30;
const TEXT: [&str; 6] = ["text", "verse", "sentence", "greek", "line", "plain"];
const REFERENCE: [&str; 8] = ["ref", "reference", "n", "no", "number", "line", "verse", "id"];

/// A field as the file has it, without its quotes. In a quoted one, `""` is still doubled.
#[derive(Clone, Copy)]
struct Cell<'a> {
    text: &'a str,
    is_quoted: bool,
}

type Row<'a> = Vec<Cell<'a>>;

impl<'a> Cell<'a> {
    fn new(raw: &'a str) -> Self {
        let raw = raw.trim();
        let inner = table::inside_quotes(raw);
        Self { text: inner.unwrap_or(raw).trim(), is_quoted: inner.is_some() }
    }

    fn is_named(self, name: &str) -> bool {
        self.text.to_lowercase() == name.to_lowercase()
    }
}

/// Reads the verses in a column, and what other columns say of them.
pub(super) fn read(
    source: &str,
    markup: Markup,
    column: Option<&str>,
    is_beta: bool,
) -> Result<Document, ParseError> {
    let (body, delimiter) = delimiter_of(source, markup);
    let mut rows = rows(source, body, delimiter).filter(|row| {
        row.as_ref().map_or(true, |row| row.iter().any(|cell| !cell.text.is_empty()))
    });
    let sample: Vec<Row> = rows.by_ref().take(SAMPLE).collect::<Result<_, _>>()?;
    let mut out = DocumentBuilder::new(is_beta);
    if sample.is_empty() {
        return Ok(out.document);
    }
    let (header, column) = find_column(&sample, column).map_err(|it| ParseError(None, it))?;
    let headings = header.map_or(Vec::new(), |header| sample[header].clone());
    let place = |names: &[&str]| {
        let named =
            |name| (0..headings.len()).find(|&at| at != column && headings[at].is_named(name));
        names.iter().copied().find_map(named)
    };
    let others = [&REFERENCE[..], &["work", "title"], &["speaker"], &["section"]].map(place);
    let width = sample[header.unwrap_or(0)].len();
    let mut last_section = "";
    for row in sample.into_iter().skip(header.map_or(0, |header| header + 1)).map(Ok).chain(rows) {
        let row = row?;
        let filled = row.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1);
        if filled > width {
            let problem = "the row has more fields than the first: put quotes round a verse that has the delimiter in it";
            return Err(ParseError::at(offset_in(source, row[width].text), problem));
        }
        let Some(cell) = row.get(column) else { continue };
        let [reference, work, speaker, section] =
            others.map(|place| place.and_then(|at| row.get(at)).map_or("", |cell| cell.text));
        out.work(work);
        out.speaker(speaker);
        if section != std::mem::replace(&mut last_section, section) {
            out.close_section();
            out.open_section(section, "");
        }
        for line in lines(cell.text) {
            out.verse.origin = offset_in(source, line);
            for piece in line.split_inclusive("\"\"") {
                let piece = piece.strip_suffix('"').filter(|_| cell.is_quoted).unwrap_or(piece);
                out.text(piece, offset_in(source, piece));
            }
            out.reference([reference]);
            out.end_verse();
        }
    }
    Ok(out.document)
}

/// The text after any `sep=` line of a spreadsheet's, and the delimiter. That is the one with which
/// most rows have the same number of fields.
fn delimiter_of(source: &str, markup: Markup) -> (&str, u8) {
    if let Some([delimiter, b'\r' | b'\n', ..]) = source.strip_prefix("sep=").map(str::as_bytes) {
        return (&source["sep=,".len()..], *delimiter);
    }
    let regularity = |delimiter: u8| {
        let sample = rows(source, source, delimiter).take(SAMPLE).map_while(Result::ok);
        let widths: Vec<usize> = sample.map(|row| row.len()).collect();
        let count = |width: usize| (widths.iter().filter(|&&other| other == width).count(), width);
        let (rows, width) = widths.iter().copied().map(count).max()?;
        // A name that promises tabs is overruled only by rows that all agree.
        let is_doubtful = markup == Markup::Tsv && delimiter != b'\t' && rows < widths.len().max(3);
        (width > 1 && !is_doubtful).then_some(rows)
    };
    // Greek has commas and semicolons of its own. The last wins a tie, and serves a single column.
    let usual = if markup == Markup::Tsv || source.contains('\t') { b"|;,\t" } else { b"\t|;," };
    let delimiter = usual.iter().copied().max_by_key(|&delimiter| regularity(delimiter));
    (source, delimiter.filter(|&it| !is_punctuation(source, it)).unwrap_or(b'\t'))
}

/// Whether a sign stands only where it would in a single column of verses that has no quotes: after
/// Greek, and before a space and more Greek or at the end of a row.
fn is_punctuation(source: &str, sign: u8) -> bool {
    let is_greek = |cell: &Cell| !cell.is_quoted && cell.text.contains(is_greek_letter);
    let is_spaced = |cell: &Cell| source[..offset_in(source, cell.text)].ends_with(' ');
    let sample = rows(source, source, sign).take(SAMPLE).map_while(Result::ok);
    let divided = Vec::from_iter(sample.filter(|row| row.len() > 1));
    let goes_on = |cell: &Cell| cell.text.is_empty() || is_greek(cell) && is_spaced(cell);
    divided.iter().any(|row| !row[1].text.is_empty())
        && divided.iter().all(|row| is_greek(&row[0]) && row[1..].iter().all(goes_on))
}

fn rows<'a>(
    source: &'a str,
    body: &'a str,
    delimiter: u8,
) -> impl Iterator<Item = Result<Row<'a>, ParseError>> {
    // Between tabs a quotation may open in one row and close in another.
    let mut reader = ReaderBuilder::new().delimiter(delimiter).quoting(delimiter != b'\t').build();
    let (mut field, mut unquoted): (Range<usize>, _) = (0..0, [0; 1024]);
    std::iter::from_fn(move || {
        let mut row = Vec::new();
        loop {
            let rest = &body.as_bytes()[field.end..];
            let (result, read, _) = reader.read_field(rest, &mut unquoted);
            field.end += read;
            match result {
                ReadFieldResult::End => return None,
                ReadFieldResult::Field { record_end } => {
                    let raw = &body[field.start..field.end - usize::from(!record_end)];
                    let cell = Cell::new(raw);
                    if !cell.is_quoted && cell.text.contains(['\n', '\r']) {
                        let at = offset_in(source, cell.text);
                        return Some(Err(ParseError::at(
                            at,
                            "this quotation mark is never closed",
                        )));
                    }
                    row.push(cell);
                    field.start = field.end;
                    if record_end {
                        return Some(Ok(row));
                    }
                }
                ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
            }
        }
    })
}

/// The index of the header among the first rows, if there is one, and that of the verses' column.
fn find_column(sample: &[Row], wanted: Option<&str>) -> Result<(Option<usize>, usize), String> {
    let width = sample.iter().map(Vec::len).max().unwrap_or(0);
    let cells = |column: usize| sample.iter().filter_map(move |row| row.get(column));
    let greek = |column| cells(column).flat_map(|it| it.text.matches(is_greek_letter)).count();
    let named = |name: &str| {
        let place = |(index, row): (usize, &Row)| {
            Some((Some(index), row.iter().position(|cell| cell.is_named(name))?))
        };
        sample.iter().enumerate().find_map(place)
    };
    // Titles may stand above the header, which is the last row before the Greek.
    let header_of = |column: usize| {
        let is_greek =
            |row: &Row| row.get(column).is_some_and(|it| it.text.contains(is_greek_letter));
        let first = sample.iter().position(is_greek).and_then(|first| first.checked_sub(1));
        let known = || TEXT.iter().chain(&REFERENCE).find_map(|name| named(name)?.0);
        first.filter(|&header| sample[header].len() > column).or_else(known)
    };
    let listed = || {
        let header = sample.iter().find(|row| row.len() == width).into_iter().flatten();
        header.map(|cell| format!("`{:.30}`", cell.text)).collect::<Vec<_>>().join(", ")
    };
    if let Some(wanted) = wanted {
        let number = wanted.parse().ok().filter(|number| (1..=width).contains(number));
        let by_number = number.map(|number: usize| (header_of(number - 1), number - 1));
        let found = by_number.or_else(|| named(wanted));
        return found.ok_or_else(|| format!("there is no column `{wanted}` among {}", listed()));
    }
    let most = (0..width).map(greek).max().unwrap_or(0);
    let is_likely = |column| greek(column) * 2 >= most;
    let mut headed = TEXT.into_iter().filter_map(named);
    let headed = headed.find(|&(_, column)| is_likely(column));
    match (headed, &(0..width).filter(|&column| is_likely(column)).collect::<Vec<_>>()[..]) {
        (Some(found), _) => Ok(found),
        (None, &[column]) => Ok((header_of(column), column)),
        _ => Err(format!("choose the column of the text by its heading or number: {}", listed())),
    }
}
