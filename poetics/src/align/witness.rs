//! One version of a poem.

use std::borrow::Cow;
use std::path::Path;

use arsis_core::beta;
use arsis_text::{Batch, Error, Line, Result, Source};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::xxh3_64;

use super::letters::{self, is_letter};
use super::numbering::empty_before;

/// The most characters in a line.
pub const MAX_LINE: usize = 2000;

/// A line of a witness that has letters or a gap.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Verse {
    /// From 1: the line of a plain file, blank ones counted, or the place among an edition's verses,
    /// empty ones counted.
    pub number: usize,
    /// How the source cites it, if it does.
    pub reference: Option<String>,
    /// Its text, without markup. Beta Code has become Greek.
    pub text: String,
    pub(super) skeleton: Vec<u8>,
    /// How many empty lines of an edition stand before it.
    empty_before: usize,
}

impl Verse {
    /// Its reference, or else its number.
    pub fn citation(&self) -> Cow<'_, str> {
        self.reference.as_deref().map_or_else(|| self.number.to_string().into(), Cow::from)
    }

    /// Its number in version 0.1, which did not count an edition's empty lines.
    pub(super) fn former_number(&self) -> usize {
        self.number - self.empty_before
    }

    pub(super) fn letters(&self) -> impl DoubleEndedIterator<Item = u8> {
        self.skeleton.iter().copied().filter(|&byte| is_letter(byte))
    }

    /// Four letters that change if the line's do, by which a judgement knows its line again.
    pub(super) fn check(&self) -> String {
        let hash = xxh3_64(&self.letters().dedup().collect::<Vec<_>>());
        hash.to_le_bytes()[..4].iter().map(|byte| char::from(b'a' + byte % 26)).collect()
    }
}

/// A manuscript or edition of a poem.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Witness {
    /// Its siglum.
    pub name: String,
    verses: Vec<Verse>,
}

impl Witness {
    /// A witness with these lines.
    ///
    /// # Errors
    /// If a line is longer than [`MAX_LINE`].
    pub fn new(name: &str, lines: impl IntoIterator<Item = impl Into<String>>) -> Result<Self> {
        Self::cited(name, lines.into_iter().map(|text| (text.into(), None, 0)))
    }

    /// Each line has its text, its reference and the count of empty lines that are left out before it.
    fn cited(
        name: &str,
        lines: impl Iterator<Item = (String, Option<String>, usize)>,
    ) -> Result<Self> {
        let mut verses = Vec::new();
        for (place, (text, reference, empty_before)) in (1..).zip(lines) {
            let number = place + empty_before;
            if text.len() > MAX_LINE && text.chars().count() > MAX_LINE {
                let problem = format!("over {MAX_LINE} characters: put each verse on its own line");
                return Err(Error::at_line(name, number, problem));
            }
            let skeleton = letters::skeleton(&text);
            if !skeleton.is_empty() {
                verses.push(Verse { number, reference, text, skeleton, empty_before });
            }
        }
        Ok(Self { name: name.into(), verses })
    }

    /// Reads a source of any format. The siglum is the file's name without folder and extension.
    ///
    /// # Errors
    /// If it cannot be read, or a line is longer than [`MAX_LINE`].
    pub fn read(source: Source) -> Result<Self> {
        let batch = Batch::whole(source)?;
        let text = |line: Line| match line.is_beta {
            true => beta::decode(line.text.as_bytes()).map(|(sign, _)| sign).nfc().collect(),
            false => line.text.trim().to_owned(),
        };
        let lines = batch.lines();
        let cited =
            |(&line, empty): (&Line, usize)| (text(line), line.citation().map(Into::into), empty);
        let witness =
            Self::cited(&batch.source, lines.iter().zip(empty_before(&batch, &lines)).map(cited))?;
        let stem = Path::new(batch.source.trim_end_matches(".xz")).file_stem().unwrap_or_default();
        Ok(Self { name: stem.to_string_lossy().into(), ..witness })
    }

    /// Reads several sources. Files of one name in different folders are called by their paths.
    ///
    /// # Errors
    /// Those of [`Witness::read`].
    pub fn read_all(sources: impl IntoIterator<Item = Result<Source>>) -> Result<Vec<Self>> {
        let read = |source: Source| Ok((source.name().to_owned(), Self::read(source)?));
        let all = sources.into_iter().map(|source| read(source?)).collect::<Result<Vec<_>>>()?;
        let names: Vec<String> = all.iter().map(|(_, witness)| witness.name.clone()).collect();
        let named = |(path, witness): (String, Self)| {
            let is_shared = names.iter().filter(|&name| *name == witness.name).count() > 1;
            if is_shared { Self { name: path, ..witness } } else { witness }
        };
        Ok(all.into_iter().map(named).collect())
    }

    /// Its verses, in order.
    pub fn verses(&self) -> &[Verse] {
        &self.verses
    }

    /// The index of the verse that has this [`Verse::number`].
    pub fn index_of(&self, number: usize) -> Option<usize> {
        self.verses.binary_search_by_key(&number, |verse| verse.number).ok()
    }

    /// Orders witnesses by what they say, so that no result depends on the order they came in.
    pub(super) fn precedes(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|it| it.verses.iter().map(|verse| &verse.skeleton));
        own.cmp(others).then_with(|| self.name.cmp(&other.name)).is_le()
    }
}
