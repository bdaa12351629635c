//! The calls that need only the core.

mod input;
mod page;

use arsis_core::passage::{Contents, Memory, Record, Scanned};
use arsis_core::scan::{VerseState, Workspace};
use arsis_core::{Backend, Basis, Choice, Dialect, Division, Licence, Scanner, Style};

use self::input::Input;
use crate::records;
use crate::reply::{Reply, Result};
use crate::request::Request;
use crate::settings::Settings;

/// The core's memory, the style that was last estimated, and the edits that offsets are asked about.
#[derive(Default)]
pub struct State {
    workspace: Workspace,
    spare: VerseState,
    records: Vec<Record>,
    kept: Vec<VerseState>,
    style: Option<Style>,
    shifts: Vec<page::Spans>,
}

fn names(reply: &mut Reply) {
    reply.string(env!("CARGO_PKG_VERSION"));
    reply.string(Backend::detect().name());
    let lists: [&mut dyn Iterator<Item = &str>; 4] = [
        &mut Choice::names(),
        &mut Dialect::ALL.into_iter().map(Dialect::name),
        &mut Licence::ALL.into_iter().map(Licence::name),
        &mut Basis::ALL.into_iter().map(Basis::name),
    ];
    lists.into_iter().for_each(|names| reply.list(names, Reply::string));
}

impl State {
    pub fn answer(
        &mut self,
        call: &str,
        settings: &Settings,
        request: &mut Request,
        reply: &mut Reply,
    ) -> Result {
        match call {
            "names" => names(reply),
            "shifts" => self.shifts = page::shifts(request),
            "offset" => reply.number(page::offset(&self.shifts, request)),
            _ => self.read(call, settings, request, reply)?,
        }
        Ok(())
    }

    /// The calls that begin with a text.
    fn read(
        &mut self,
        call: &str,
        settings: &Settings,
        request: &mut Request,
        reply: &mut Reply,
    ) -> Result {
        let mut bytes = Vec::new();
        let input = &mut Input::read(request, settings.is_beta(), &mut bytes, reply)?;
        if call == "syllabify" {
            let division = if request.flag() { Division::Running } else { Division::ByWord };
            let spans =
                input.verse(0).into_iter().flat_map(|it| arsis_core::syllabify(it, division));
            reply.list(spans, Reply::span);
            return Ok(());
        }
        let scanner = settings.scanner()?;
        match call {
            "scan" => {
                let style = if request.flag() { self.style } else { None };
                input.constrain(request)?;
                self.scan(&scanner.with_style(style), input, reply);
            }
            "style" => {
                let index = if request.flag() { request.number() } else { input.len() / 2 };
                if index >= input.len() {
                    return Err(format!("there is no line at index {index}").into());
                }
                self.estimate(&scanner, input, index, reply);
            }
            "edits" => {
                page::edits(&scanner, &input.page(), request.marking()?, self.memory(), reply)
            }
            "word" => {
                let word = scanner.word_at(&input.page(), request.number(), self.memory());
                word.inspect(|word| page::word(word, reply));
            }
            _ => {
                scanner.for_each_word(&input.page(), self.memory(), &mut |it| page::word(it, reply))
            }
        }
        Ok(())
    }

    fn memory(&mut self) -> Memory<'_> {
        let Self { workspace, spare, records, kept, .. } = self;
        records.resize(Memory::records_for(usize::MAX), Record::BLANK);
        kept.resize_with(Memory::kept_for(usize::MAX), VerseState::new);
        Memory { workspace, spare, records, kept }
    }

    /// For each line that has verse: its index, the verse in which it begins, and its own syllables.
    fn scan(&mut self, scanner: &Scanner, input: &Input, reply: &mut Reply) {
        // The next line that can be opened, and where the last one counts its syllables.
        let (mut next, mut count) = (0, 0);
        let (own, memory) = (0..input.len(), self.memory());
        scanner.scan_passage(&input, own, Contents::Everything, memory, &mut |scanned| {
            let first = scanned.text.lines().start;
            let mut open = |line: usize, reply: &mut Reply| {
                if line >= next {
                    reply.number(line);
                    reply.flag(line > first);
                    records::heading(scanned, reply);
                    (next, count) = (line + 1, reply.reserve());
                }
                count
            };
            let count = open(first, reply);
            if scanned.text.whole_line().is_some() {
                reply.numbers[count] += scanned.rows().len() as u32;
                return scanned.syllables().for_each(|it| records::syllable(&it, reply));
            }
            for (line, syllable) in (0..).map_while(|index| scanned.syllable_in_line(index)) {
                let count = open(line, reply);
                reply.numbers[count] += 1;
                records::syllable(&syllable, reply);
            }
        });
    }

    /// The style at the line `index`, or at the next verse, or else at the last.
    fn estimate(&mut self, scanner: &Scanner, input: &Input, index: usize, reply: &mut Reply) {
        let found = (index..input.len()).chain((0..index).rev()).find_map(|line| {
            let mut found = None;
            let note = &mut |it: &Scanned| found = Some(*it.style);
            scanner.scan_passage(&input, line..line + 1, Contents::Weights, self.memory(), note);
            found
        });
        let style = self.style.insert(found.unwrap_or_else(Style::unknown));
        let (kind, share) = style.commonest();
        reply.string(kind.name());
        reply.float(Some(share));
        reply.string(style.dialect().name());
        reply.float(Some(style.stop_liquid()));
    }
}
