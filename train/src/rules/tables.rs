//! The lexicon files, gathered by word form.

use std::path::{Path, PathBuf};

use arsis_corpus::table::for_each_row;
use arsis_corpus::{Error, Result, Source};
use foldhash::HashMap;

use super::lemmas::{Lemma, Lemmas};
use super::lengths::Lengths;
use super::spelling::Spelling;
use super::tag::Tag;

/// Where an analysis is at home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// Attic, or every dialect.
    Common,
    /// Epic or Ionic.
    Ionic,
    /// Doric or Aeolic only.
    Doric,
}

impl Dialect {
    fn of_morpheus(analysis: &str) -> Self {
        let names = |dialects: &[&str]| dialects.iter().any(|name| analysis.contains(name));
        if names(&["attic"]) {
            Self::Common
        } else if names(&["epic", "ionic", "homeric"]) {
            Self::Ionic
        } else if names(&["doric", "aeolic"]) {
            Self::Doric
        } else {
            Self::Common
        }
    }
}

/// One way in which Morpheus can analyse a form.
#[derive(Clone, Copy, Debug)]
pub struct Analysis {
    pub lemma: Lemma,
    /// Whether the lemma is numbered after another of the same spelling.
    pub is_later_homonym: bool,
    pub tag: Tag,
    pub dialect: Dialect,
    pub marks: Lengths,
}

/// A form as a Wiktionary paradigm marks it.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub tag: Tag,
    pub marks: Lengths,
}

/// How often the tagged corpus gives a form one lemma and tag.
#[derive(Clone, Copy, Debug)]
pub struct Attestation {
    pub lemma: Lemma,
    pub tag: Tag,
    pub count: f32,
}

/// All that the tables say of one form.
#[derive(Debug, Default)]
pub struct Record {
    pub form: String,
    pub analyses: Vec<Analysis>,
    pub cells: Vec<Cell>,
    pub attestations: Vec<Attestation>,
}

impl Record {
    /// How often the form occurs in the tagged corpus.
    pub fn count(&self) -> f32 {
        self.attestations.iter().map(|it| it.count).sum()
    }
}

/// A headword of LSJ, or a stem of Morpheus.
pub struct Headword {
    pub lemma: Lemma,
    pub spelling: Spelling,
    pub marks: Lengths,
}

/// The contents of the lexicon folder, in the order of its files.
#[derive(Default)]
pub struct Tables {
    pub numbers: HashMap<Spelling, usize>,
    pub records: Vec<Record>,
    pub lemmas: Lemmas,
    pub headwords: Vec<Headword>,
    pub stems: Vec<Headword>,
}

impl Tables {
    pub fn read(folder: &Path) -> Result<Self> {
        let [analyses, cells, headwords, stems, attestations] = files(folder)?;
        let mut tables = Self::default();
        tables.read_analyses(Source::open(&analyses)?)?;
        tables.read_cells(Source::open(&cells)?)?;
        tables.read_headwords(Source::open(&headwords)?)?;
        tables.read_stems(Source::open(&stems)?)?;
        tables.read_attestations(Source::open(&attestations)?)?;
        Ok(tables)
    }

    fn read_analyses(&mut self, source: Source) -> Result<()> {
        let mut parsed = HashMap::<String, Vec<(Tag, Dialect)>>::default();
        for_each_row(
            source,
            ["plain", "marked", "lemma", "morph"],
            |[plain, marked, name, morph]| {
                let tags = parsed.entry(morph.into()).or_insert_with(|| {
                    let parse = |it| (Tag::of_morpheus(it), Dialect::of_morpheus(it));
                    morph.split(';').map(str::trim).map(parse).collect()
                });
                let is_later_homonym = name.ends_with(|last| matches!(last, '2'..='9'));
                if let Some(lemma) = self.lemmas.add(name)
                    && let Some((record, marks)) = self.record(plain, marked)
                {
                    for &mut (tag, dialect) in tags {
                        record.analyses.push(Analysis {
                            lemma,
                            is_later_homonym,
                            tag,
                            dialect,
                            marks,
                        });
                    }
                }
                Ok(())
            },
        )
    }

    fn read_cells(&mut self, source: Source) -> Result<()> {
        let mut parsed = HashMap::<String, Tag>::default();
        for_each_row(source, ["plain", "marked", "morph"], |[plain, marked, morph]| {
            let tag = *parsed.entry(morph.into()).or_insert_with(|| Tag::of_wiktionary(morph));
            self.add_cell(plain, marked, tag);
            Ok(())
        })
    }

    fn read_headwords(&mut self, source: Source) -> Result<()> {
        for_each_row(source, ["plain", "marked"], |[plain, marked]| {
            if let Some(headword) = self.headword(plain, marked) {
                self.headwords.push(headword);
                self.add_cell(plain, marked, Tag::ANY);
            }
            Ok(())
        })
    }

    fn read_stems(&mut self, source: Source) -> Result<()> {
        for_each_row(
            source,
            ["marked", "lemma", "kind", "morph"],
            |[marked, lemma, kind, morph]| {
                // The kind `wd` is a whole word, ending and all.
                if kind != "wd" && Dialect::of_morpheus(morph) == Dialect::Common {
                    let stem = self.headword(lemma, marked);
                    self.stems.extend(stem);
                }
                Ok(())
            },
        )
    }

    fn read_attestations(&mut self, source: Source) -> Result<()> {
        for_each_row(
            source,
            ["form", "lemma", "postag", "count"],
            |[form, lemma, postag, count]| {
                let number = count.parse().ok().filter(|number| (0.0..1e12).contains(number));
                let count: f32 = number.ok_or_else(|| format!("`{count}` is not a count"))?;
                if let Some(lemma) = self.lemmas.add(lemma).filter(|_| count > 0.0) {
                    let tag = Tag::of_agdt(postag);
                    self.add_attestation(form, Attestation { lemma, tag, count });
                }
                Ok(())
            },
        )
    }

    fn add_cell(&mut self, plain: &str, marked: &str, tag: Tag) {
        if let Some((record, marks)) = self.record(plain, marked) {
            record.cells.push(Cell { tag, marks });
        }
    }

    fn add_attestation(&mut self, form: &str, attestation: Attestation) {
        let Attestation { lemma, count, .. } = attestation;
        self.lemmas.add_count(lemma, count);
        let Some((record, _)) = self.record(form, form) else { return };
        record.attestations.push(attestation);
        // The corpus has no lemma ἄριστος, since it files those forms under ἀγαθός.
        let others: Vec<Lemma> = record.analyses.iter().map(|it| it.lemma).collect();
        if !others.contains(&lemma) {
            let share = count / others.len() as f32;
            others.into_iter().for_each(|other| self.lemmas.add_count(other, share));
        }
    }

    fn headword(&mut self, lemma: &str, marked: &str) -> Option<Headword> {
        let (spelling, marks) = Spelling::parse(marked)?;
        Some(Headword { lemma: self.lemmas.add(lemma)?, spelling, marks })
    }

    fn record(&mut self, plain: &str, marked: &str) -> Option<(&mut Record, Lengths)> {
        let (spelling, marks) = Spelling::parse(marked)?;
        let number = *self.numbers.entry(spelling).or_insert_with(|| {
            self.records.push(Record { form: plain.into(), ..Record::default() });
            self.records.len() - 1
        });
        Some((&mut self.records[number], marks))
    }
}

/// The file of each table, in the order in which they are read.
pub fn files(folder: &Path) -> Result<[PathBuf; 5]> {
    let find = |name: &str| {
        let paths = ["tsv.xz", "tsv"].map(|extension| folder.join(format!("{name}.{extension}")));
        let missing = || format!("the lexicon folder has no {name}.tsv.xz or {name}.tsv");
        let path = paths.into_iter().find(|path| path.exists());
        path.ok_or_else(|| Error::in_file(folder.display(), missing()))
    };
    Ok([
        find("morpheus-forms")?,
        find("wiktionary-forms")?,
        find("lsj-headwords")?,
        find("morpheus-stems")?,
        find("form-lemma")?,
    ])
}
