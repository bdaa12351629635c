//! Vowel length.

use arsis_core::Length;
use arsis_corpus::Reading;
use arsis_corpus::marked::Marked;

use super::{Share, quote, scan_lines};

const BINS: usize = 10;

/// How well the gold's marked vowels were found. One left unmarked is wrong.
#[derive(Clone, Debug, Default)]
pub struct LengthScore {
    /// The vowels given their gold length: the short ones, and the long.
    pub recall: [Share; 2],
    /// How many vowels were given a length at all.
    pub marked: usize,
    /// For each tenth of probability, the sum of the probabilities less the count of right answers.
    overconfidence: [f64; BINS],
    /// Each mistake: the word with its gold mark, what was said, and the line.
    pub errors: Vec<String>,
}

impl LengthScore {
    /// The vowels given their gold length.
    pub fn accuracy(&self) -> Share {
        let [short, long] = self.recall;
        Share { part: short.part + long.part, whole: short.whole + long.whole }
    }

    /// The mean of the recall of short and of long, in percent.
    pub fn balanced(&self) -> f64 {
        self.recall.iter().map(|recall| recall.percent()).sum::<f64>() / 2.0
    }

    /// The vowels given any length.
    pub fn coverage(&self) -> Share {
        Share { part: self.marked, ..self.accuracy() }
    }

    /// Those of them given the right one.
    pub fn precision(&self) -> Share {
        Share { whole: self.marked, ..self.accuracy() }
    }

    /// The expected calibration error, over ten bins.
    pub fn calibration_error(&self) -> f64 {
        self.overconfidence.iter().map(|gap| gap.abs()).sum::<f64>() / self.marked as f64
    }

    fn add(&mut self, gold: &Marked, note: &str, answer: impl Fn(usize) -> Option<(Length, f32)>) {
        for &(end, length) in &gold.lengths {
            let answer = answer(end);
            let is_right = answer.is_some_and(|(found, _)| found == length);
            self.recall[length as usize].add(is_right);
            if let Some((_, probability)) = answer {
                self.marked += 1;
                let bin = ((probability * BINS as f32) as usize).min(BINS - 1);
                self.overconfidence[bin] += f64::from(probability) - f64::from(is_right);
            }
            if !is_right {
                let (word, line) = quote(&gold.text, end, length);
                let said = answer.map_or("unmarked".into(), |(found, probability)| {
                    format!("{} {probability:.2}", found.name())
                });
                self.errors.push(format!("{word}\t{said}\t{note}\t{line}"));
            }
        }
    }
}

/// Scores a model on gold lines.
pub fn score_lengths(reading: &Reading, gold: &[Marked]) -> LengthScore {
    let mut score = LengthScore::default();
    scan_lines(reading, gold.iter().map(|line| line.text.as_str()), |index, scanned| {
        let kind = scanned.kind().name();
        let vowels: Vec<_> = scanned
            .syllables()
            .filter_map(|syllable| syllable.vowel)
            .filter(|vowel| vowel.has_evidence)
            .collect();
        score.add(&gold[index], kind, |end| {
            let vowel = &vowels[vowels.binary_search_by_key(&end, |vowel| vowel.span.end).ok()?];
            Some((vowel.length, vowel.probability.unwrap_or(1.0)))
        });
    });
    score
}

/// Scores any macronizer on gold lines. Its marks count as certain.
pub fn score_marker(mark: impl Fn(&str) -> Marked, gold: &[Marked]) -> LengthScore {
    let mut score = LengthScore::default();
    for line in gold {
        let marked = mark(&line.text);
        score.add(line, "", |end| marked.length_at(end).map(|length| (length, 1.0)));
    }
    score
}
