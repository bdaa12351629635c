//! `silver convert`, `mine`, `rules`, `audit` and `screen`.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use arsis_core::Dialect;
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{self, ScannedVerse};
use arsis_corpus::{Result, Sink, Source, hypotactic};
use arsis_train::rules::{ProvedLengths, Rules};
use arsis_train::silver::{self, Outcome, Screen, Tally};
use arsis_train::{AuditedForm, eval};
use clap::{Args, Subcommand};
use rayon::prelude::*;

use crate::options::{Files, ReadingOptions, one_of};
use crate::tell;
use crate::train::Sources;

#[derive(Subcommand)]
pub enum Silver {
    /// Turn scanned verse into a macron table
    Convert(Convert),
    /// Solve raw verse exactly, for a macron table and a scanner corpus
    Mine(Mine),
    /// Mark prose from dictionaries and morphology, for a macron table
    Rules(ByRules),
    /// List the forms of the prose on which the sources or the model disagree
    Audit(Audit),
    /// Drop the lines that share 20 letters in a row with evaluation text
    Screen(Screening),
}

impl Silver {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Convert(convert) => convert.run(),
            Self::Mine(mine) => mine.run(),
            Self::Rules(rules) => rules.run(),
            Self::Audit(audit) => audit.run(),
            Self::Screen(screening) => screening.run(),
        }
    }
}

fn has_extension(source: &Source, extensions: &[&str]) -> bool {
    let name = source.name().to_lowercase();
    Path::new(name.trim_end_matches(".xz"))
        .extension()
        .is_some_and(|own| extensions.iter().any(|other| own == *other))
}

/// A row of a macron table.
fn macron_row(marked: &Marked) -> String {
    format!("{}\t{}\n", marked.text.replace('\t', " "), marked.to_string().replace('\t', " "))
}

/// Files are scanner corpora, or Hypotactic's pages if their names end in .html
#[derive(Args)]
pub struct Convert {
    #[command(flatten)]
    files: Files,
    /// Hypotactic's notes, row for row with the input, which name the lengthened syllables
    #[arg(long, value_name = "FILE")]
    notes: Option<PathBuf>,
}

impl Convert {
    fn run(self) -> Result<()> {
        let sink = self.files.sink(&self.notes)?;
        let mut rows = Vec::new();
        for source in self.files.sources() {
            let source = source?;
            rows.extend(if has_extension(&source, &["html", "htm"]) {
                hypotactic::read_page(source, "")?
            } else {
                scanned::read(source)?
            });
        }
        if let Some(notes) = &self.notes {
            hypotactic::add_notes(&mut rows, Source::open(notes)?)?;
        }
        let converted: Vec<Marked> = rows.iter().filter_map(silver::convert).collect();
        let labels: usize = converted.iter().map(|marked| marked.lengths.len()).sum();
        sink.finish_with(converted.iter().map(macron_row).collect::<String>())?;
        tell(format_args!(
            "{} lines, {labels} labels; {} lines left out for not fitting their metre",
            converted.len(),
            rows.len() - converted.len()
        ));
        Ok(())
    }
}

/// Files are plain verse, or tables whose header names `work` and `text`
#[derive(Args)]
pub struct Mine {
    #[command(flatten)]
    files: Files,
    /// Also write the lines that have only one reading, as a scanner corpus
    #[arg(long, value_name = "FILE")]
    corpus: Option<PathBuf>,
    /// Say how many labels agree with this scanner corpus, on the lines that both have
    #[arg(long, value_name = "FILE")]
    check: Option<PathBuf>,
}

impl Mine {
    fn run(self) -> Result<()> {
        let table = self.files.sink(self.check.iter().chain(&self.corpus))?;
        let table = table.ignoring_closed_pipe(self.corpus.is_some());
        let others: Vec<&PathBuf> = self.files.inputs.iter().chain(&self.check).collect();
        let corpus =
            self.corpus.as_deref().map(|path| Sink::create(Some(path), &others)).transpose()?;
        let lines = self
            .files
            .sources()
            .map(|source| silver::read_raw(source?))
            .collect::<Result<Vec<_>>>()?
            .concat();
        let outcomes = silver::mine(&lines);

        let (mut marked_rows, mut scanned_rows) = (String::new(), String::new());
        for (line, outcome) in lines.iter().zip(&outcomes) {
            let Outcome::Accepted(mined) = outcome else { continue };
            marked_rows += &macron_row(&mined.marked);
            if let Some(verse) = mined.bracketed.clone() {
                let row = ScannedVerse {
                    work: line.work.clone(),
                    metre: mined.metre.name().into(),
                    verse,
                };
                let _ = writeln!(scanned_rows, "{row}");
            }
        }
        let gold =
            self.check.as_deref().map(|path| scanned::read(Source::open(path)?)).transpose()?;
        table.finish_with(marked_rows)?;
        corpus
            .map(|corpus| corpus.ignoring_closed_pipe(true).finish_with(scanned_rows))
            .transpose()?;

        tell("work\taccepted\tambiguous\tisolated\tunscannable\tlacunose\tlabels");
        let mut rest = outcomes.as_slice();
        for work in lines.chunk_by(|a, b| a.work == b.work) {
            report(&work[0].work, rest.split_off(..work.len()).unwrap_or_default());
        }
        report("all", &outcomes);
        if let Some(gold) = gold {
            let agreement = eval::agreement(&outcomes, &gold);
            tell(format_args!(
                "{} of {} shared labels agree: {:.2}%",
                agreement.part,
                agreement.whole,
                agreement.percent()
            ));
        }
        Ok(())
    }
}

fn report(work: &str, outcomes: &[Outcome]) {
    let mut tally = Tally::default();
    outcomes.iter().for_each(|outcome| tally += outcome);
    let Tally { accepted, ambiguous, isolated, unscannable, lacunose, labels } = tally;
    tell(format_args!(
        "{work}\t{accepted}\t{ambiguous}\t{isolated}\t{unscannable}\t{lacunose}\t{labels}"
    ));
}

/// Files are plain text, tables whose header names `sentence` or `text`, or CoNLL-U if their names end in .conllu
#[derive(Args)]
pub struct ByRules {
    #[command(flatten)]
    files: Files,
    /// The folder of the lexicon tables
    #[arg(long, value_name = "FOLDER")]
    lexicon: PathBuf,
    /// A macron table of Attic verse, such as `silver mine` writes; its lengths outrank the tables'
    #[arg(long, value_name = "FILE")]
    verse: Option<PathBuf>,
    /// The dialect of the text
    #[arg(long, default_value = "prose", value_parser = one_of(&Dialect::ALL, Dialect::name))]
    dialect: Dialect,
    /// Read CoNLL-U, whatever the files' names
    #[arg(long)]
    conllu: bool,
}

impl ByRules {
    fn run(self) -> Result<()> {
        let tables = Rules::files(&self.lexicon)?;
        let mut sink = self.files.sink(tables.iter().chain(&self.verse))?;
        let rules = load_rules(&self.lexicon, self.verse.as_deref())?;
        for source in self.files.sources() {
            let source = source?;
            let rows: String = if self.conllu || has_extension(&source, &["conllu"]) {
                arsis_corpus::conllu::read(source)?
                    .par_iter()
                    .map(|sentence| macron_row(&rules.mark_sentence(sentence, self.dialect)))
                    .collect()
            } else {
                silver::read_raw(source)?
                    .par_iter()
                    .map(|line| macron_row(&rules.mark(&line.text, self.dialect)))
                    .collect()
            };
            sink.write(rows.as_bytes())?;
        }
        sink.finish()
    }
}

/// The rules, with what a macron table of Attic verse proves.
pub fn load_rules(lexicon: &Path, verse: Option<&Path>) -> Result<Rules> {
    let mut proved = ProvedLengths::default();
    if let Some(path) = verse {
        eval::read_macrons(Source::open(path)?)?.iter().for_each(|line| proved.add(line, true));
    }
    Rules::load(lexicon, &proved)
}

#[derive(Args)]
pub struct Audit {
    #[command(flatten)]
    sources: Sources,
    /// List every form with an ambiguous vowel, disputed or not
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    reading: ReadingOptions,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Audit {
    fn run(self) -> Result<()> {
        let inputs: Vec<&PathBuf> = self.reading.files().chain([&self.sources.recipe]).collect();
        let sink = Sink::create(self.output.as_deref(), &inputs)?;
        let (recipe, data) = (self.sources.read_recipe()?, &self.sources.data);
        let forms = self.reading.with_reading(|it| arsis_train::audit(&recipe, data, it))?;
        let mut table = String::from("count\tlemma\tlabels\tmodel\tevidence\n");
        for AuditedForm { count, lemma, labels, model, is_disputed, evidence } in &forms {
            if self.all || *is_disputed {
                let _ = writeln!(table, "{count}\t{lemma}\t{labels}\t{model}\t{evidence}");
            }
        }
        sink.finish_with(table)
    }
}

/// Files are lines of text, or tables with tabs between their columns
#[derive(Args)]
pub struct Screening {
    #[command(flatten)]
    files: Files,
    /// A file of evaluation text, in any of the text formats; repeat for several
    #[arg(long, value_name = "FILE", required = true)]
    against: Vec<PathBuf>,
    /// List the dropped lines in this file [default: standard error]
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

impl Screening {
    fn run(self) -> Result<()> {
        let mut screen = Screen::default();
        for path in &self.against {
            screen.add_all(Source::open(path)?)?;
        }
        let kept = self.files.sink(self.against.iter().chain(&self.report))?;
        let mut kept = kept.ignoring_closed_pipe(self.report.is_some());
        let inputs: Vec<&PathBuf> = self.files.inputs.iter().chain(&self.against).collect();
        let mut report = match &self.report {
            Some(path) => Sink::create(Some(path), &inputs)?,
            None => Sink::new("standard error", std::io::stderr()),
        }
        .ignoring_closed_pipe(true);
        let (mut lines, mut dropped) = (0, 0);
        for source in self.files.sources() {
            let mut source = source?;
            while let Some(block) = source.next_block()? {
                let (leaking, clean): (Vec<_>, Vec<_>) = block
                    .lines()
                    .partition(|line| line.text.split('\t').any(|field| screen.leaks(field)));
                kept.write(
                    clean.iter().flat_map(|line| [line.text, "\n"]).collect::<String>().as_bytes(),
                )?;
                for line in &leaking {
                    report.write(
                        format!("{}:{}\t{}\n", source.name(), line.number, line.text).as_bytes(),
                    )?;
                }
                (lines, dropped) = (lines + block.lines().len(), dropped + leaking.len());
            }
        }
        kept.finish().and_then(|()| report.finish())?;
        tell(format_args!("dropped {dropped} of {lines} lines"));
        Ok(())
    }
}
