//! The lexicon files, gathered by word form.

use std::path::{Path, PathBuf};

use arsis_corpus::table::for_each_row;
use arsis_corpus::{Error, Result, Source};
use foldhash::HashMap;

use super::authority::Authority;
use super::dialects::Dialects;
use super::lemmas::{Lemma, Lemmas};
use super::lengths::Lengths;
use super::spelling::Spelling;
use super::tag::Tag;

const NAMES: [&str; 6] = [
    "morpheus-forms",
    "wiktionary-paradigms",
    "lsj-quantities",
    "wiktionary-lemmas",
    "morpheus-stems",
    "form-lemma",
];

/// One thing that Morpheus or Wiktionary says a form can be, with the marks that it then has.
#[derive(Clone, Copy, Debug)]
pub struct Analysis {
    pub lemma: Lemma,
    /// Whether the lemma is numbered after another of the same spelling.
    pub is_later_homonym: bool,
    pub tag: Tag,
    pub dialects: Dialects,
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
    pub spelling: Spelling,
    pub morpheus: Vec<Analysis>,
    pub wiktionary: Vec<Analysis>,
    pub attestations: Vec<Attestation>,
}

impl Record {
    /// How often the form occurs in the tagged corpus.
    pub fn count(&self) -> f32 {
        self.attestations.iter().map(|it| it.count).sum()
    }
}

/// The marks that a dictionary puts on a lemma.
pub struct Headword {
    pub authority: Authority,
    pub lemma: Lemma,
    pub marks: Lengths,
}

/// The contents of the lexicon folder, in the order of its files.
#[derive(Default)]
pub struct Tables {
    pub records: Vec<Record>,
    pub lemmas: Lemmas,
    pub headwords: Vec<Headword>,
    numbers: HashMap<Spelling, usize>,
}

impl Tables {
    pub fn read(folder: &Path) -> Result<Self> {
        let [morpheus, paradigms, lsj, lemmas, stems, attestations] = files(folder)?;
        let mut tables = Self::default();
        tables.read_analyses(&morpheus, Tag::of_morpheus, |record| &mut record.morpheus)?;
        tables.read_analyses(&paradigms, Tag::of_wiktionary, |record| &mut record.wiktionary)?;
        tables.read_headwords(&lsj, Authority::Lsj)?;
        tables.read_headwords(&lemmas, Authority::Wiktionary)?;
        tables.read_stems(&stems)?;
        tables.read_attestations(&attestations)?;
        tables.lemmas.find_compounds();
        Ok(tables)
    }

    /// The place of a form among the records.
    pub fn number(&self, form: &Spelling) -> Option<usize> {
        self.numbers.get(form).copied()
    }

    /// How often a form occurs in the tagged corpus.
    pub fn count(&self, form: &Spelling) -> f32 {
        self.number(form).map_or(0.0, |number| self.records[number].count())
    }

    fn read_analyses(
        &mut self,
        path: &Path,
        read_tag: fn(&str) -> Tag,
        list: fn(&mut Record) -> &mut Vec<Analysis>,
    ) -> Result<()> {
        let mut parsed = HashMap::<String, Vec<(Tag, Dialects)>>::default();
        let columns = ["plain", "marked", "lemma", "morph"];
        for_each_row(Source::open(path)?, columns, |[plain, marked, name, morph]| {
            let tags = parsed.entry(morph.into()).or_insert_with(|| {
                morph.split(';').map(|it| (read_tag(it.trim()), Dialects::named_in(it))).collect()
            });
            let is_later_homonym = name.ends_with(|last| matches!(last, '2'..='9'));
            // The class `E` has the lemmas of Morpheus's Latin names, and no marks.
            if !morph.starts_with("E ")
                && let Some(lemma) = self.lemmas.add(name)
                && let Some((record, marks)) = self.record(plain, marked)
            {
                let analysis =
                    |&(tag, dialects)| Analysis { lemma, is_later_homonym, tag, dialects, marks };
                list(record).extend(tags.iter().map(analysis));
            }
            Ok(())
        })
    }

    fn read_headwords(&mut self, path: &Path, authority: Authority) -> Result<()> {
        for_each_row(Source::open(path)?, ["plain", "marked"], |[plain, marked]| {
            if let Some(lemma) = self.lemmas.add(plain)
                && let Some((_, marks)) = self.record(plain, marked)
            {
                self.headwords.push(Headword { authority, lemma, marks });
            }
            Ok(())
        })
    }

    fn read_stems(&mut self, path: &Path) -> Result<()> {
        let columns = ["marked", "lemma", "kind", "morph"];
        for_each_row(Source::open(path)?, columns, |[marked, lemma, kind, morph]| {
            // The other kinds are whole words, or the stems of single tenses.
            if matches!(kind, "no" | "aj" | "de")
                && Dialects::named_in(morph).overlaps(Dialects::ATTIC)
                && let Some((stem, marks)) = Spelling::parse(marked)
                && let Some(lemma) = self.lemmas.add(lemma)
                && self.lemmas.spelling(lemma).shared_beginning(&stem) == stem.signs.len()
            {
                self.headwords.push(Headword { authority: Authority::Morpheus, lemma, marks });
            }
            Ok(())
        })
    }

    fn read_attestations(&mut self, path: &Path) -> Result<()> {
        let columns = ["form", "lemma", "postag", "count"];
        for_each_row(Source::open(path)?, columns, |[form, lemma, postag, count]| {
            let number = count.parse().ok().filter(|number| (0.0..1e12).contains(number));
            let count: f32 = number.ok_or_else(|| format!("`{count}` is not a count"))?;
            if let Some(lemma) = self.lemmas.add(lemma).filter(|_| count > 0.0) {
                let tag = Tag::of_agdt(postag);
                self.add_attestation(form, Attestation { lemma, tag, count });
            }
            Ok(())
        })
    }

    fn add_attestation(&mut self, form: &str, attestation: Attestation) {
        let Attestation { lemma, count, .. } = attestation;
        self.lemmas.add_count(lemma, count);
        let Some((record, _)) = self.record(form, form) else { return };
        record.attestations.push(attestation);
        // The corpus has no lemma ἄριστος, since it files those forms under ἀγαθός.
        let others: Vec<Lemma> = record.morpheus.iter().map(|it| it.lemma).collect();
        if !others.contains(&lemma) {
            let share = count / others.len() as f32;
            others.into_iter().for_each(|other| self.lemmas.add_count(other, share));
        }
    }

    fn record(&mut self, plain: &str, marked: &str) -> Option<(&mut Record, Lengths)> {
        let (spelling, marks) = Spelling::parse(marked)?;
        let number = *self.numbers.entry(spelling).or_insert_with_key(|spelling| {
            let (form, spelling) = (plain.into(), spelling.clone());
            self.records.push(Record { form, spelling, ..Record::default() });
            self.records.len() - 1
        });
        let record = &mut self.records[number];
        // Only the spelling with a diaeresis shows the vowel of προϊών to be one of its own.
        if plain.contains(['ϊ', 'ΐ', 'ῒ', 'ϋ', 'ΰ', 'ῢ']) {
            record.form = plain.into();
        }
        Some((record, marks))
    }
}

/// The file of each table, in the order in which they are read.
pub fn files(folder: &Path) -> Result<[PathBuf; NAMES.len()]> {
    let mut files = NAMES.map(|_| PathBuf::new());
    for (file, name) in files.iter_mut().zip(NAMES) {
        let paths = ["tsv.xz", "tsv"].map(|extension| folder.join(format!("{name}.{extension}")));
        let missing = || format!("the lexicon folder has no {name}.tsv.xz or {name}.tsv");
        let path = paths.into_iter().find(|path| path.exists());
        *file = path.ok_or_else(|| Error::in_file(folder.display(), missing()))?;
    }
    Ok(files)
}
