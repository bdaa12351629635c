//! The language of a whole file.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io;
use std::sync::Mutex;

use arsis_core::language::{Detection, Detector, Doubt, Scores, UNDETERMINED};
use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::{Batch, Result, Sink, Source};

/// The scores of a file's lines, summed by the code that each line gets.
#[derive(Default)]
pub struct Tally<'a>(BTreeMap<&'a str, Scores>);

impl<'a> Tally<'a> {
    pub fn of(source: Source, detector: &Detector<'a>) -> Result<Self> {
        let whole = Mutex::new(Self::default());
        pipeline::run([Ok(source)], Sink::new("nowhere", io::sink()), Output::Utf8, |batch| {
            let part = Self::of_batch(batch, detector);
            let mut whole = whole.lock().expect("adding cannot panic");
            part.0.iter().for_each(|(code, scores)| whole.add(code, scores));
            String::new()
        })?;
        Ok(whole.into_inner().expect("adding cannot panic"))
    }

    fn of_batch(batch: &Batch, detector: &Detector<'a>) -> Self {
        let mut tally = Self::default();
        for line in batch.lines() {
            let mut scores = Scores::new();
            detector.score(line.content(), &mut scores);
            tally.add(detector.judge(&scores).code(), &scores);
        }
        tally
    }

    fn add(&mut self, code: &'a str, scores: &Scores) {
        *self.0.entry(code).or_default() += scores;
    }

    /// Each code's share of the letters, the greatest first.
    pub fn shares(&self) -> Vec<(&'a str, f32)> {
        let mut counts: Vec<_> = self.0.iter().map(|(&code, it)| (code, it.letters())).collect();
        counts.retain(|&(_, letters)| letters > 0);
        counts.sort_by_key(|&(_, letters)| Reverse(letters));
        let total: u64 = counts.iter().map(|(_, letters)| letters).sum();
        counts.into_iter().map(|(code, letters)| (code, letters as f32 / total as f32)).collect()
    }

    /// A text and its translation together are like no language, or like a third. So lines that
    /// agree and hold a third of the letters are judged by themselves.
    pub fn judge(&self, detector: &Detector<'a>) -> Detection<'a> {
        let mut whole = Scores::new();
        self.0.values().for_each(|scores| whole += scores);
        let whole = detector.judge(&whole);
        match self.shares().first() {
            Some(&(code, share)) if code != UNDETERMINED && share >= 1.0 / 3.0 => {
                let is_settled = whole.code() == code || whole.language == Err(Doubt::TooLittle);
                if is_settled { whole } else { detector.judge(&self.0[code]) }
            }
            _ => whole,
        }
    }
}
