//! The lines of a request.

use std::ops::Range;

use arsis_core::passage::{Line, Lines};
use arsis_core::{Constraint, Demand, Length, Licence, Page, Text, Verse, Weight};

use crate::reply::{Failure, Reply, Result};
use crate::request::{Request, pick};

/// Lines that are cut into runs. A line's position is its index.
pub struct Input<'a> {
    runs: Vec<Text<'a>>,
    lines: Vec<Range<usize>>,
    /// What is known of the vowels, if there is one line.
    constraints: Vec<Constraint>,
}

/// The bytes of Beta Code, which JavaScript gives in units of UTF-16.
fn narrow(units: &[u16], line: usize) -> Result<impl Iterator<Item = u8>> {
    match units.iter().position(|&unit| unit >= 0x80) {
        None => Ok(units.iter().map(|&unit| unit as u8)),
        Some(index) => {
            let sign = String::from_utf16_lossy(&units[index..]).chars().next().unwrap_or('?');
            let message =
                format!("`{sign}` at index {index} is not Beta Code, which is plain ASCII");
            Err(Failure { message, line })
        }
    }
}

impl<'a> Input<'a> {
    /// Takes the lines, each as a list of runs; or a whole text, whose lines' spans are the first
    /// part of the reply. Beta Code is copied to `bytes`.
    pub fn read<'r: 'a>(
        request: &mut Request<'r>,
        is_beta: bool,
        bytes: &'a mut Vec<u8>,
        reply: &mut Reply,
    ) -> Result<Self> {
        let (is_whole, mut units, mut lines) = (request.flag(), Vec::new(), Vec::new());
        let count = request.number();
        for line in 0..count {
            let first = units.len();
            for _ in 0..request.number() {
                let run = request.units();
                if is_beta {
                    bytes.extend(narrow(run, if count > 1 { line + 1 } else { 0 })?);
                }
                units.push(run);
            }
            lines.push(first..units.len());
        }
        let mut rest = bytes.as_slice();
        let text = |units: &'a [u16]| match is_beta {
            true => Text::Beta(rest.split_off(..units.len()).unwrap_or_default()),
            false => Text::Utf16(units),
        };
        let runs = Vec::from_iter(units.into_iter().map(text));
        Ok(match runs.first() {
            Some(&text) if is_whole => Self::of_text(text, reply),
            _ => Self { runs, lines, constraints: Vec::new() },
        })
    }

    fn of_text(text: Text<'a>, reply: &mut Reply) -> Self {
        let (mut runs, mut start, count) = (Vec::new(), 0, reply.reserve());
        while let Some((line, next)) = text.line_at(start) {
            reply.span(start..start + line.len());
            runs.push(line);
            start = next;
        }
        reply.numbers[count] = runs.len() as u32;
        let lines = (0..runs.len()).map(|index| index..index + 1).collect();
        Self { runs, lines, constraints: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn verse(&self, index: usize) -> Option<Verse<'_>> {
        let verse = match &self.runs[self.lines.get(index)?.clone()] {
            &[text] => Verse::new(text),
            runs => Verse::from_runs(runs),
        };
        Some(verse.constrained(&self.constraints))
    }

    /// All the runs as one text.
    pub fn page(&self) -> Page<'_> {
        Page::from_runs(&self.runs)
    }

    pub fn constrain(&mut self, request: &mut Request) -> Result {
        let lengths = [("short", Length::Short), ("long", Length::Long)];
        let weights = [("light", Weight::Light), ("heavy", Weight::Heavy)];
        for _ in 0..request.number() / 3 {
            let (at, kind, name) = (request.number(), request.string(), request.string());
            let licence = || pick("licence", &name, &Licence::ALL.map(|it| (it.name(), it)));
            let demand = match &*kind {
                "length" => Demand::Length(pick(&kind, &name, &lengths)?),
                "weight" => Demand::Weight(pick(&kind, &name, &weights)?),
                "licence" => Demand::Licence(licence()?),
                _ => Demand::NoLicence(licence()?),
            };
            self.constraints.push(Constraint { at, demand });
        }
        Ok(())
    }
}

impl<'a> Lines<'a> for &'a Input<'a> {
    fn line(&self, position: usize) -> Option<(Line<'a>, usize)> {
        Some((Line::new(self.verse(position)?), position + 1))
    }
}
