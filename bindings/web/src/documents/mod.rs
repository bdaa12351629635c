//! The calls that are loaded only when they are needed.

mod language;
mod verses;

use std::io::Cursor;
use std::sync::{Arc, mpsc};

use arsis_core::Layout;
use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::read::{self, Markup};
use arsis_corpus::statistics::Statistics;
use arsis_corpus::write::{Format, Ink, html};
use arsis_corpus::{Batch, Reading, Source};

use crate::reply::{Reply, Result};
use crate::request::{Request, pick};
use crate::settings::Settings;

/// The document that was last opened.
#[derive(Default)]
pub struct State(Option<(File, Batch)>);

/// A file, and how it is to be read.
struct File {
    name: String,
    bytes: Arc<[u8]>,
    options: read::Options,
    is_beta: bool,
}

impl File {
    fn new(request: &mut Request, is_beta: bool) -> Result<Self> {
        let (name, file) = (request.string(), request.file().unwrap_or_default());
        let markup = request.optional().map(|it| pick("format", &it, &Markup::NAMED));
        let selector = request.optional().map(|css| css.parse());
        let options = read::Options {
            markup: markup.transpose()?,
            selector: selector.transpose()?,
            column: request.optional(),
        };
        Ok(Self { name, bytes: file.as_ref().into(), options, is_beta })
    }

    fn source(&self) -> Source {
        let source = Source::of_file(self.name.clone(), Cursor::new(self.bytes.clone()));
        let source = source.with_options(self.options.clone());
        if self.is_beta { source.in_beta_code() } else { source }
    }

    fn print(&self, format: Format, reading: &Reading) -> Result<Vec<u8>> {
        let step = |batch: &Batch| format.print(reading, batch);
        Ok(pipeline::run_in_memory(self.source(), format.output(), step)?)
    }

    fn page(&self, title: &str, reading: &Reading) -> Result<Vec<u8>> {
        let mut statistics = Statistics::default();
        let verses = pipeline::run_in_memory(self.source(), Output::Utf8, |batch| {
            let (verses, counts) = html::verses(reading, batch, 0);
            statistics.merge(counts);
            verses
        })?;
        Ok([html::opening(title).as_bytes(), &verses, html::closing(&statistics).as_bytes()]
            .concat())
    }
}

impl State {
    pub fn answer(
        &mut self,
        call: &str,
        settings: &Settings,
        request: &mut Request,
        reply: &mut Reply,
    ) -> Result {
        if let Some(call) = call.strip_prefix("language ") {
            let detector =
                settings.detector.ok_or("this needs the language model, and none was loaded");
            return language::answer(call, detector?, request, reply);
        }
        if call == "open" {
            return self.open(settings, request, reply);
        }
        let (file, batch) = self.0.as_ref().ok_or("no document is open")?;
        let reading = &Reading::new(settings.scanner()?);
        match call {
            "verses" => verses::write(reading, batch, reply),
            "view" => {
                let (verses, statistics) = html::verses(reading, batch, 0);
                reply.string(&(verses + &html::charts(&statistics)));
            }
            "macronize" => reply.file = file.print(Format::Marks(request.marking()?), reading)?,
            _ => {
                let formats = [
                    ("text", Some(Format::People(Ink::Plain))),
                    ("brackets", Some(Format::Brackets)),
                    ("jsonl", Some(Format::Jsonl)),
                    ("tei", Some(Format::Tei)),
                    ("html", None),
                ];
                reply.file = match request.one_of("format", &formats)? {
                    Some(format) => file.print(format, reading)?,
                    None => file.page(html::title(batch), reading)?,
                };
            }
        }
        Ok(())
    }

    /// Tells the document's format, and what its reader should know.
    fn open(&mut self, settings: &Settings, request: &mut Request, reply: &mut Reply) -> Result {
        self.0 = None;
        let (mut file, (notices, told)) =
            (File::new(request, settings.is_beta())?, mpsc::channel());
        let mut batch = Batch::whole(file.source().with_listener(move |it| _ = notices.send(it)))?;
        if settings.layout() == Layout::Lines && batch.markup.is_plain() {
            (file.options.markup, batch) = (Some(Markup::Lines), batch.pasted(false));
        }
        let named = Markup::NAMED.into_iter().find(|&(_, markup)| markup == batch.markup);
        reply.string(named.map_or("", |(name, _)| name));
        reply.list(told.try_iter(), |reply, notice| reply.string(&notice.to_string()));
        self.0 = Some((file, batch));
        Ok(())
    }
}
