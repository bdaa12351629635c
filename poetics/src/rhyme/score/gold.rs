//! Stanzas whose schemes are known.

use std::borrow::Cow;

use arsis_text::{Error, Result, Source, table};

use crate::rhyme::poems::Poems;
use crate::rhyme::schemes::numbered;

/// The poems of some gold tables, and their schemes.
#[derive(Clone, Debug, Default)]
pub struct Gold {
    /// The poems. Each verse is its end word alone.
    pub poems: Poems,
    /// The scheme of each stanza, numbered from 1.
    pub schemes: Vec<Vec<usize>>,
}

/// Where a table has its columns.
struct Header {
    words: usize,
    scheme: usize,
    /// Those that tell one poem from the next.
    poem: Vec<usize>,
}

impl Header {
    fn new(fields: &[Cow<str>]) -> std::result::Result<Self, String> {
        let find = |name| table::column(fields, &[name]);
        let need =
            |name| find(name).ok_or(format!("the header has no tab-separated column `{name}`"));
        let poem = ["author", "poem"].into_iter().filter_map(find).collect();
        Ok(Self { words: need("end_words")?, scheme: need("scheme")?, poem })
    }
}

struct Row {
    poem: Vec<String>,
    line: String,
    words: String,
}

impl Gold {
    /// Adds a table with a stanza in each row, in the columns `end_words` and `scheme`. Rows that
    /// agree in `author` and `poem` are one poem.
    ///
    /// # Errors
    /// If it cannot be read, lacks a column or any stanza, or a row has not one label for each word.
    pub fn read(&mut self, source: Source) -> Result<()> {
        let (name, mut header, mut rows) = (source.name().to_owned(), None, Vec::new());
        source.for_each_line(|line| {
            let fields = table::fields(line.text);
            let Some(Header { words, scheme, poem }) = &header else {
                return Header::new(&fields).map(|found| header = Some(found));
            };
            let field = |place: &usize| fields.get(*place).map_or("", AsRef::as_ref);
            let (count, scheme) = (field(words).split_whitespace().count(), labels(field(scheme)));
            if fields.is_empty() {
                return Ok(());
            } else if scheme.len() != count || count == 0 {
                let labels = scheme.len();
                return Err(format!("each word needs a label (words: {count}, labels: {labels})"));
            }
            let poem = poem.iter().map(|place| field(place).into()).collect();
            rows.push(Row { poem, line: line.number.to_string(), words: field(words).into() });
            self.schemes.push(scheme);
            Ok(())
        })?;
        if rows.is_empty() {
            return Err(Error::in_file(name, "the table has no stanza"));
        }
        for poem in rows.chunk_by(|row, next| row.poem == next.poem) {
            let stanzas =
                poem.iter().map(|row| row.words.split_whitespace().map(|it| (&row.line, it)));
            self.poems.add(name.as_str().into(), None, stanzas);
        }
        Ok(())
    }
}

/// The numbers of `1 2 1 2`, `a b a b` or `abab`. Each `-` is unrhymed.
fn labels(scheme: &str) -> Vec<usize> {
    let labels: Vec<&str> =
        match scheme.contains(|sign: char| sign.is_whitespace() || sign.is_numeric()) {
            true => scheme.split_whitespace().collect(),
            false => scheme.split_inclusive(|_| true).collect(),
        };
    numbered(
        labels.into_iter().enumerate().map(|(at, label)| (label, (label == "-").then_some(at))),
    )
}
