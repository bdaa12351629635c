//! Whole-line patterns, and how much raw verse fits.

use std::collections::BTreeMap;

use arsis_core::letters::letters;
use arsis_core::{Kind, Status, Weight};
use arsis_corpus::Reading;
use arsis_corpus::scanned::ScannedVerse;

use super::{Share, scan_lines};
use crate::silver::{RawLine, metre_of};

/// How many lines of one work and metre were scanned as in the gold, the last syllable aside.
#[derive(Clone, Debug, Default)]
pub struct PatternScore {
    /// The lines that agree.
    pub lines: Share,
    /// The gold lines left out, for not fitting their own metre or having a syllable with no vowel.
    pub left_out: usize,
    /// Each mistake: the gold, the metre found and the pattern found.
    pub errors: Vec<String>,
}

/// Scores a model on one work. The scores are by metre; all song is `lyric`.
pub fn score_patterns(
    reading: &Reading,
    gold: &[ScannedVerse],
) -> BTreeMap<&'static str, PatternScore> {
    let mut scores = BTreeMap::<_, PatternScore>::new();
    scan_lines(reading, gold.iter().map(|row| row.verse.text.as_str()), |index, scanned| {
        let (verse, metre) = (&gold[index].verse, metre_of(&gold[index].metre));
        let score = scores
            .entry(metre.map_or("lyric", |metre| metre.name().trim_start_matches("comic-")))
            .or_default();
        let has_vowel = |text: &str| letters(text).any(|letter| letter.sound.is_vowel());
        let is_garbled =
            !verse.syllables.iter().all(|syllable| has_vowel(&verse.text[syllable.span.clone()]));
        if is_garbled || metre.is_some_and(|metre| !metre.accepts(verse.pattern())) {
            score.left_out += 1;
            return;
        }
        let (kind, status) = (scanned.kind().name(), scanned.status().name());
        let found: String = scanned.syllables().map(|syllable| syllable.weight.letter()).collect();
        let wanted: String = verse.pattern().map(Weight::letter).collect();
        let agrees = found.len() == wanted.len()
            && found.starts_with(&wanted[..wanted.len().saturating_sub(1)]);
        score.lines.add(agrees);
        score.errors.extend((!agrees).then(|| format!("{verse}\t{kind} {status}\t{found}")));
    });
    scores
}

/// How many lines of a work are read as each metre, as song or prose, or have each other status.
pub fn fit(reading: &Reading, lines: &[RawLine]) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    scan_lines(reading, lines.iter().map(|line| line.text.as_str()), |_, scanned| {
        let name = match (scanned.kind(), scanned.status()) {
            (kind, Status::Scans | Status::Unanalysed)
            | (kind @ (Kind::Lyric | Kind::Prose), Status::Lacunose) => kind.name(),
            (_, status) => status.name(),
        };
        *counts.entry(name.to_owned()).or_default() += 1;
    });
    counts
}
