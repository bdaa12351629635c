//! Rows with tabs between their fields.

use std::borrow::Cow;

use crate::error::{Error, Result};
use crate::source::Source;

/// The fields of a row, without the spaces or a spreadsheet's quotes round them, and without the
/// empty ones at its end.
///
/// A CSV parser would not do: in raw text a quotation mark may open in one row and close in another.
pub fn fields(row: &str) -> Vec<Cow<'_, str>> {
    let mut fields: Vec<_> = row.split('\t').map(|field| unquoted(field.trim())).collect();
    fields.truncate(fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1));
    fields
}

fn unquoted(field: &str) -> Cow<'_, str> {
    inside_quotes(field).map_or(field.into(), |inner| inner.trim().replace("\"\"", "\"").into())
}

/// What stands between the quotes of a field, if a spreadsheet has put them there.
pub(crate) fn inside_quotes(field: &str) -> Option<&str> {
    let inner = field.strip_prefix('"')?.strip_suffix('"')?;
    inner.split("\"\"").all(|piece| !piece.contains('"')).then_some(inner)
}

/// The place of the first of a header's fields that has one of `names`, in any case.
pub fn column(header: &[Cow<str>], names: &[&str]) -> Option<usize> {
    header.iter().position(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
}

/// Calls `visit` with the named columns of each row of a table with a header.
///
/// # Errors
/// Those of [`Source::for_each_line`], and if the header is missing or lacks a column.
pub fn for_each_row<const N: usize>(
    source: Source,
    columns: [&str; N],
    mut visit: impl FnMut([&str; N]) -> Result<(), String>,
) -> Result<()> {
    let (name, mut places, mut is_empty) = (source.name().to_owned(), None::<[usize; N]>, true);
    source.for_each_line(|line| {
        let fields = fields(line.text);
        if let Some(places) = places {
            return visit(places.map(|place| fields.get(place).map_or("", AsRef::as_ref)));
        }
        is_empty = false;
        // A row that names none of the columns is a title.
        if column(&fields, &columns).is_some() {
            for (place, name) in places.insert([0; N]).iter_mut().zip(columns) {
                *place = column(&fields, &[name])
                    .ok_or_else(|| format!("the header has no tab-separated column `{name}`"))?;
            }
        }
        Ok(())
    })?;
    places.map(drop).ok_or_else(|| match is_empty {
        true => Error::in_file(name, "the table is empty"),
        false => Error::in_file(name, format!("no header has {} between tabs", columns.join(", "))),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spreadsheets_quotes_and_empty_columns_go() {
        assert_eq!(fields("\"ναί, \"\"ναί\"\"\"\t\t οὔ \t\"\"\t"), ["ναί, \"ναί\"", "", "οὔ"]);
    }

    #[test]
    fn the_texts_own_quotes_stay() {
        let row = ["\"ναί", "οὔ\"", "\"ναί\" καὶ \"οὔ\"", "\""];
        assert_eq!(fields(&row.join("\t")), row);
    }
}
