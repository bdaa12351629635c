//! A user's word list and corrections, read from their files.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use arsis_core::{Corrections, ListError, Model, Scanner, Scratch, WordList};
use arsis_text::{Error, Result, Source};

use crate::reading::Reading;

/// The compiled lists. Either may be absent.
#[derive(Debug, Default)]
pub struct Lists {
    words: Option<Vec<u8>>,
    /// The table and the entries of the corrections, and the name of their file.
    corrections: Option<([Vec<u8>; 2], String)>,
    /// The lines of the corrections whose verses have not been met.
    unused: Mutex<BTreeSet<usize>>,
}

fn in_file(name: &str, ListError { line, problem }: ListError) -> Error {
    if line == 0 { Error::in_file(name, problem) } else { Error::at_line(name, line, problem) }
}

impl Lists {
    /// Reads the lists. Each correction is checked by scanning it with `model`.
    ///
    /// # Errors
    /// If a file cannot be read, or those of [`WordList::parse`] and [`Corrections::parse`].
    pub fn read(words: Option<Source>, corrections: Option<Source>, model: Model) -> Result<Self> {
        let mut lists = Self::default();
        if let Some(source) = words {
            let (name, text) = (source.name().to_owned(), source.read_to_string()?);
            let mut memory = vec![0; WordList::memory_for(&text)];
            WordList::parse(&text, &mut memory).map_err(|error| in_file(&name, error))?;
            lists.words = Some(memory);
        }
        if let Some(source) = corrections {
            let (name, text) = (source.name().to_owned(), source.read_to_string()?);
            let mut memory = vec![0; Corrections::memory_for(&text)];
            let parsed = Corrections::parse(&text, model, Scratch::new().memory(), &mut memory);
            let parsed = parsed.map_err(|error| in_file(&name, error))?;
            lists.unused = Mutex::new(parsed.lines().collect());
            lists.corrections = Some(([parsed.table.into(), parsed.entries.into()], name));
        }
        Ok(lists)
    }

    /// A reading that heeds the lists.
    pub fn reading<'a>(&'a self, scanner: Scanner<'a>) -> Reading<'a> {
        let words = self.words.as_deref().map(|table| WordList { table });
        let corrections =
            self.corrections.as_ref().map(|([table, entries], _)| Corrections { table, entries });
        Reading {
            tally: None,
            scanner: scanner.with_words(words).with_corrections(corrections),
            unused: Some(&self.unused),
        }
    }

    /// A message for each correction that no verse has been found to have, in the file's order.
    pub fn unused(&self) -> Vec<String> {
        let name = self.corrections.as_ref().map_or("", |(_, name)| name);
        let lines = self.unused.lock().unwrap_or_else(PoisonError::into_inner);
        lines.iter().map(|line| format!("{name}:{line}: the text has no such verse")).collect()
    }
}
