//! `stats`.

use arsis_cli::options::{ReadingOptions, Texts, one_of};
use arsis_cli::survey::Survey;
use arsis_core::Detail;
use arsis_core::passage::Contents;
use arsis_corpus::Result;
use arsis_corpus::statistics::rows::Rows;
use arsis_corpus::statistics::{Canon, Statistics, Topic};
use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct Stats {
    #[command(flatten)]
    files: Texts,
    #[command(flatten)]
    reading: ReadingOptions,
    /// How to print the tables
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Only these tables
    #[arg(long, value_delimiter = ',', value_parser = one_of(&Topic::ALL, |it| it.describe()[0]))]
    tables: Vec<Topic>,
    /// In place of the tables, write CSV with a row for each word or resolution of verse, or clausula of prose
    #[arg(long, value_enum, conflicts_with = "tables")]
    rows: Option<Each>,
    /// Count deleted, supplied and daggered verses too
    #[arg(long)]
    all: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Tables for people
    Text,
    /// A row for each count
    Csv,
}

#[derive(Clone, Copy, ValueEnum)]
enum Each {
    Words,
    Resolutions,
    Clausulae,
}

impl Stats {
    pub fn run(self) -> Result<()> {
        let survey = Survey::new(&self.files, &self.reading);
        let canon = if self.all { Canon::All } else { Canon::Sound };
        let rows = match self.rows {
            Some(Each::Words) => Rows::Words,
            Some(Each::Resolutions) => Rows::Resolutions,
            Some(Each::Clausulae) => Rows::Clausulae,
            None => return self.tables(&survey, canon),
        };
        survey.run(
            |sink| sink.framed(move || rows.header().into(), String::new),
            |reading, batch| {
                let mut out = String::new();
                reading.analysed(batch, Detail::Certainty, Contents::Syllables, |analysed| {
                    rows.write(&batch.source, analysed, canon, &mut out)
                });
                out
            },
        )
    }

    fn tables(&self, survey: &Survey, canon: Canon) -> Result<()> {
        let topics = if self.tables.is_empty() { Topic::ALL.into() } else { self.tables.clone() };
        let (findings, format) = (survey.findings.clone(), self.format);
        let print = move || match format {
            Format::Text => findings.lock().statistics.text(&topics),
            Format::Csv => findings.lock().statistics.csv(&topics),
        };
        survey.run(
            |sink| sink.framed(String::new, print),
            |reading, batch| {
                let (mut counts, number) = (Statistics::default(), survey.findings.number(batch));
                reading.analysed(batch, Detail::Lengths, Contents::Syllables, |analysed| {
                    counts.add((number, &batch.source), analysed, canon);
                });
                survey.findings.lock().statistics.merge(counts);
                String::new()
            },
        )
    }
}
