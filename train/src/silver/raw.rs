//! Tables of unlabelled text.

use arsis_corpus::{Result, Source};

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

/// Reads a table whose header names `work`, `text` or `sentence`, and perhaps `ref` and `section`.
/// A file with no such header is plain text, and one work named after the file.
///
/// # Errors
/// If the file is not text, or has tabs between columns but no such header.
pub fn read_raw(source: Source) -> Result<Vec<RawLine>> {
    let file = std::path::Path::new(source.name())
        .file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let mut lines = Vec::new();
    let mut columns: Option<[Option<usize>; 4]> = None;
    source.for_each_line(|line| {
        let fields: Vec<&str> = line.text.split('\t').map(str::trim).collect();
        let column = |names: &[&str]| {
            fields
                .iter()
                .position(|field| names.iter().any(|name| name.eq_ignore_ascii_case(field)))
        };
        if let Some(columns) = columns {
            let [work, reference, text, section] =
                columns.map(|column| column.and_then(|column| fields.get(column)).copied());
            let owned = |field: Option<&str>| field.unwrap_or_default().to_owned();
            lines.push(RawLine {
                work: owned(work.or(Some(&file))),
                reference: owned(reference),
                text: owned(text),
                section: owned(section),
            });
        } else if let text @ Some(_) = column(&["text", "sentence"]) {
            // Anything above the header was a title.
            lines.clear();
            columns = Some([column(&["work"]), column(&["ref"]), text, column(&["section"])]);
        } else if fields.iter().filter(|field| !field.is_empty()).count() > 2 {
            return Err("a table needs a header that names its `text` or `sentence` column".into());
        } else {
            let text = fields.join(" ").trim().to_owned();
            lines.push(RawLine {
                work: file.clone(),
                reference: line.number.to_string(),
                text,
                section: String::new(),
            });
        }
        Ok(())
    })?;
    Ok(lines)
}
