//! Macrons in prose, where a vowel with no mark is short.

use arsis_core::letters::{Letter, Marks, Sound, letters};
use arsis_core::{Length, Marking};
use arsis_corpus::Reading;
use arsis_corpus::marked::Marked;

use super::{Share, quote, scan_lines};

/// How well the gold's macrons were found. Words with a capital are left out.
#[derive(Clone, Debug, Default)]
pub struct ProseScore {
    /// Those of our macrons that the gold has.
    pub precision: Share,
    /// Those of the gold's macrons that we give.
    pub recall: Share,
    /// The same, before ζ, ξ, ψ or two consonants of one word other than stop + λ or ρ.
    pub before_clusters: Share,
    /// Each mistake: the word with the gold's length, `false` or `missed`, and the line.
    pub errors: Vec<String>,
}

impl ProseScore {
    /// Compares each line of `ours` with the line of `gold` that has the same text.
    pub fn new(ours: &[Marked], gold: &[Marked]) -> Self {
        let mut score = Self::default();
        for (ours, gold) in ours.iter().zip(gold) {
            let letters: Vec<Letter> = letters(gold.text.as_str()).collect();
            let words = letters.chunk_by(|_, next| !next.starts_word());
            for word in words.filter(|word| !word.iter().any(|it| it.has(Marks::CAPITAL))) {
                score.add(word, ours, gold);
            }
        }
        score
    }

    fn add(&mut self, word: &[Letter], ours: &Marked, gold: &Marked) {
        for (place, letter) in word.iter().enumerate().filter(|(_, it)| !it.span().is_empty()) {
            let [is_given, is_wanted] =
                [ours, gold].map(|line| line.length_at(letter.end) == Some(Length::Long));
            if is_given {
                self.precision.add(is_wanted);
            }
            if is_wanted {
                self.recall.add(is_given);
                if begins_with_cluster(&word[place + 1..]) {
                    self.before_clusters.add(is_given);
                }
            }
            if is_given != is_wanted {
                let (length, fault) =
                    if is_wanted { (Length::Long, "missed") } else { (Length::Short, "false") };
                let (word, line) = quote(&gold.text, letter.end, length);
                self.errors.push(format!("{word}\t{fault}\t{line}"));
            }
        }
    }
}

fn begins_with_cluster(letters: &[Letter]) -> bool {
    use Sound::*;
    let sounds = [0, 1].map(|place| letters.get(place).map_or(End, |letter| letter.sound));
    match sounds {
        [Zeta | Xi | Psi, _] => true,
        [Pi | Beta | Phi | Tau | Delta | Theta | Kappa | Gamma | Chi, Lambda | Rho] => false,
        pair => pair.iter().all(|&sound| sound != End && !sound.is_vowel()),
    }
}

/// The lines with the macrons that `arsis macronize` gives them.
pub fn macronize(reading: &Reading, lines: &[&str]) -> Vec<Marked> {
    let unmarked = |&line: &&str| Marked { text: line.into(), lengths: Vec::new() };
    let mut marked: Vec<Marked> = lines.iter().map(unmarked).collect();
    scan_lines(reading, lines.iter().copied(), |index, scanned| {
        let verse = lines[index].into();
        let vowels = scanned.syllables().filter_map(|syllable| syllable.vowel);
        let long = vowels.filter(|vowel| Marking::default().edit(&verse, vowel).is_some());
        marked[index].lengths = long.map(|vowel| (vowel.span.end, vowel.length)).collect();
    });
    marked
}
