//! `scan --check`, `scan --format html`, and what they share with `stats` and `find`: each goes
//! through the texts on the processor, and analyses every verse.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use arsis_core::Kind;
use arsis_core::passage::Contents;
use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::statistics::Statistics;
use arsis_corpus::write::{Listing, html};
use arsis_corpus::{Batch, Error, Reading, Result, Sink};

use crate::options::{ReadingOptions, Texts};

/// What is gathered while the batches pass.
#[derive(Default)]
pub struct Findings {
    /// The names of the sources that have been opened.
    pub sources: Vec<String>,
    pub statistics: Statistics,
    /// The title of the first work so far, after the number of its source.
    title: Option<(usize, String)>,
}

#[derive(Clone, Default)]
pub struct Shared(Arc<Mutex<Findings>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, Findings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The number of a batch's source, from 0.
    pub fn number(&self, batch: &Batch) -> usize {
        self.lock().sources.iter().rposition(|name| **name == *batch.source).unwrap_or(0)
    }
}

pub struct Survey<'a> {
    pub texts: &'a Texts,
    pub options: &'a ReadingOptions,
    pub findings: Shared,
}

impl<'a> Survey<'a> {
    pub fn new(texts: &'a Texts, options: &'a ReadingOptions) -> Self {
        Self { texts, options, findings: Shared::default() }
    }

    /// Writes what `step` makes of each batch to the output, as `frame` frames it.
    pub fn run(
        &self,
        frame: impl FnOnce(Sink) -> Sink,
        step: impl Fn(&Reading, &Batch) -> String + Sync,
    ) -> Result<()> {
        self.options.with_reading(|reading| {
            let sink = frame(self.texts.sink(self.options.files())?);
            let sources = self.texts.greek_sources().inspect(|source| {
                self.findings.lock().sources.extend(source.iter().map(|it| it.name().to_owned()));
            });
            let progress = self.texts.progress()?;
            pipeline::run(sources, sink, Output::Utf8, |batch| {
                let text = step(reading, batch);
                progress.pass(std::slice::from_ref(batch));
                text
            })
        })
    }

    /// Lists the verses that are at fault, and fails if there are any.
    pub fn check(&self, listing: Listing) -> Result<()> {
        let [verses, faults] = [0, 0].map(AtomicUsize::new);
        self.run(
            |sink| sink.ignoring_closed_pipe(true),
            |reading, batch| {
                let mut out = String::new();
                reading.analysed(batch, listing.detail(), Contents::Everything, |analysed| {
                    verses.fetch_add(
                        (analysed.scanned.kind() != Kind::Prose).into(),
                        Ordering::Relaxed,
                    );
                    if analysed.fault().is_some() {
                        faults.fetch_add(1, Ordering::Relaxed);
                        listing.write(&batch.source, analysed, &mut out);
                    }
                });
                out
            },
        )?;
        match [faults, verses].map(AtomicUsize::into_inner) {
            [_, 0] => Err(Error::in_file("check", "there is no verse")),
            [0, _] => Ok(()),
            [faults, verses] => {
                Err(Error::in_file("check", format!("{faults} of {verses} verses at fault")))
            }
        }
    }

    /// Writes the page.
    pub fn page(&self) -> Result<()> {
        let (first, last) = (self.findings.clone(), self.findings.clone());
        let opening =
            move || html::opening(first.lock().title.as_ref().map_or("Arsis", |it| &it.1));
        self.run(
            |sink| sink.framed(opening, move || html::closing(&last.lock().statistics)),
            |reading, batch| {
                let number = self.findings.number(batch);
                let (verses, counts) = html::verses(reading, batch, number);
                let mut findings = self.findings.lock();
                findings.statistics.merge(counts);
                let is_first = findings.title.as_ref().is_none_or(|(first, _)| number < *first);
                if is_first && batch.view().own.start == 0 {
                    findings.title = Some((number, html::title(batch).into()));
                }
                verses
            },
        )
    }
}
