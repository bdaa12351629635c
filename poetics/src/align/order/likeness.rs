//! How much two lines look like one verse, measured against chance in these two witnesses.

use std::hint::black_box;
use std::ops::Range;

use fastrand::Rng;
use rapidfuzz::distance::lcs_seq::{self, BatchComparator};

use super::damage;
use super::profile::{GRAMS, Gram, Profile, Rarity};
use crate::align::witness::Verse;

/// So many random lines, each beside ten others, show what chance gives.
const SAMPLE: usize = 300;
/// Lines that are so many deviations more alike than chance speak neither for nor against.
const NEUTRAL: f32 = 3.5;
/// The evidence of each further deviation, in nats.
const NATS_PER_DEVIATION: f32 = 1.3;
/// The most evidence that one letter can give, since formulae share runs of them.
const PER_LETTER: f32 = 0.8;
/// The similarity of lines that agree throughout.
const WHOLE: f32 = 0.68;
/// The share that a part of a split line must match, of the letters that it could.
const FILLED: f32 = 0.4;

/// What the letters of two lines say.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// The log of how much likelier they are if one copies the other than if they are unrelated.
    pub nats: f32,
    /// From 0, if no letters can be compared, to 1 for whole lines.
    pub legibility: f32,
    /// Whether they agree throughout, and not in a phrase alone.
    pub is_whole: bool,
}

impl Evidence {
    /// The most that letters can say, and what an editor's word counts for.
    pub const CERTAIN: Self = Self { nats: 20.0, legibility: 1.0, is_whole: true };

    /// Whether the letters would speak for the pair without help from its place.
    pub fn is_telling(self) -> bool {
        self.nats > 4.0
    }

    /// The likelihood ratio in witnesses of this `closeness`, from 0 to 1. In a close copy, a strange
    /// line in the expected place is still the same verse; in a free one, letters count for more.
    pub fn odds(self, closeness: f32) -> f32 {
        let rewritten = 0.3 * closeness.powi(4);
        // A few letters that differ prove little.
        let floor = if self.legibility < 1.0 { rewritten.powf(self.legibility) } else { rewritten };
        floor + (1.0 - floor) * (self.nats * (1.5 - 0.7 * closeness)).exp()
    }
}

#[derive(Clone, Copy)]
struct Similarity {
    /// From 0 to 1.
    share: f32,
    /// How many letters it rests on.
    letters: f32,
}

/// The similarity of lines that have nothing to do with each other.
#[derive(Clone, Copy)]
struct Background {
    usual: Similarity,
    deviation: f32,
}

impl Background {
    /// Quartiles, since some of the random pairs are true ones. A poem of a few lines says little,
    /// and leans on what most poems give.
    fn sample([own, theirs]: &[Vec<Profile>; 2], weights: &mut GramWeights) -> Self {
        let (mut rng, mut sample) = (Rng::with_seed(0), Vec::new());
        for _ in 0..SAMPLE {
            let others = [(); 10].map(|()| &theirs[rng.usize(..theirs.len())]);
            sample.extend(weights.compare(&own[rng.usize(..own.len())], others));
        }
        let quartile = |which: usize, of: fn(&Similarity) -> f32| {
            let mut values: Vec<f32> = sample.iter().map(of).collect();
            *values.select_nth_unstable_by(which * sample.len() / 4, f32::total_cmp).1
        };
        let [low, median, high] = [1, 2, 3].map(|which| quartile(which, |it| it.share));
        let trust = 1.0 - 1.0 / (1.0 + (own.len().max(theirs.len()) as f32 / 12.0).powi(2));
        let blend = |found: f32, typical: f32| trust * found + (1.0 - trust) * typical;
        let (share, letters) =
            (blend(median.min(0.4), 0.2), quartile(2, |it| it.letters).max(12.0));
        let deviation = blend(((high - low) / 1.35).clamp(0.02, 0.08), 0.05);
        Self { usual: Similarity { share, letters }, deviation }
    }

    fn evidence(self, Similarity { share, letters }: Similarity) -> Evidence {
        let legibility = (letters / self.usual.letters).min(1.0).sqrt();
        let deviations = (share - self.usual.share) / self.deviation * legibility;
        let nats = NATS_PER_DEVIATION * (deviations - NEUTRAL * legibility.sqrt());
        let nats = nats.min(Evidence::CERTAIN.nats).min(PER_LETTER * letters);
        Evidence { nats, legibility, is_whole: share * legibility >= WHOLE }
    }
}

/// Holds the weights of one line's grams, and zero for all others.
struct GramWeights(Box<[u16]>);

impl GramWeights {
    /// Shared grams forgive a new word order, and the longest common subsequence a new spelling.
    fn compare<'a>(
        &mut self,
        own: &Profile,
        others: impl IntoIterator<Item = &'a Profile>,
    ) -> Vec<Similarity> {
        let held = &mut self.0[..GRAMS];
        own.grams.iter().for_each(|gram| held[gram.index()] = gram.weight);
        let comparator = BatchComparator::new(own.letters.iter().copied());
        let compare = |other: &Profile| {
            let product = |gram: &Gram| u32::from(held[gram.index()]) * u32::from(gram.weight);
            let cosine =
                other.grams.iter().map(product).sum::<u32>() as f32 / own.norm / other.norm;
            let letters = ((own.letters.len() * other.letters.len()) as f32).sqrt();
            let in_order = comparator.similarity(other.letters.iter().copied()) as f32;
            Similarity { share: (cosine + in_order / letters.max(1.0)) / 2.0, letters }
        };
        let found = others.into_iter().map(compare).collect();
        own.grams.iter().for_each(|gram| held[gram.index()] = 0);
        found
    }
}

/// Compares the lines of two witnesses.
pub struct Likeness<'a> {
    verses: [&'a [Verse]; 2],
    profiles: [Vec<Profile>; 2],
    rarity: Rarity,
    chance: Background,
    weights: GramWeights,
}

impl<'a> Likeness<'a> {
    /// Neither witness may be empty.
    pub fn new(verses: [&'a [Verse]; 2]) -> Self {
        let (rarity, profiles) = Rarity::with_profiles(verses);
        let mut weights = GramWeights(vec![0; GRAMS].into());
        let chance = Background::sample(&profiles, &mut weights);
        Self { verses, profiles, rarity, chance, weights }
    }

    /// The evidence for each of some pairs, which all have the same line of the first witness.
    pub fn evidence(&mut self, pairs: &[[usize; 2]]) -> Vec<Evidence> {
        let [own, theirs] = &self.profiles;
        // Fetches the other lines together, ahead of their use.
        black_box(pairs.iter().map(|pair| theirs[pair[1]].prefetch()).sum::<usize>());
        let whole = self.weights.compare(&own[pairs[0][0]], pairs.iter().map(|it| &theirs[it[1]]));
        let judge = |(pair, whole): (&[usize; 2], Similarity)| {
            let whole = self.chance.evidence(whole);
            if !own[pair[0]].has_gap && !theirs[pair[1]].has_gap {
                return whole;
            }
            let skeletons = [0, 1].map(|side| &*self.verses[side][pair[side]].skeleton);
            let Some(legible_parts) = damage::legible_parts(skeletons, self.chance.usual.letters)
            else {
                return whole;
            };
            let [own, other] = legible_parts.map(|skeleton| self.rarity.profile(&skeleton));
            let legible = self.chance.evidence(self.weights.compare(&own, [&other])[0]);
            // The width of a gap is a guess, and dots may be mere punctuation.
            if whole.nats - 1.0 > legible.nats {
                Evidence { nats: whole.nats - 1.0, ..whole }
            } else {
                legible
            }
        };
        pairs.iter().zip(whole).map(judge).collect()
    }

    /// Whether two lines of one witness have four fifths of their letters in common.
    pub fn are_copies(&self, side: usize, lines: [usize; 2]) -> bool {
        let [own, other] = lines.map(|line| &self.profiles[side][line].letters);
        lcs_seq::normalized_similarity(own.iter().copied(), other.iter().copied()) >= 0.8
    }

    /// Whether the pair's line on this `side` is matched better by a `run` of lines with the pair's
    /// other line than without it. That part must bring rare grams of its own, and letters in their
    /// place. Fewer grams will do if it also brings the lengths closer.
    pub fn adds(&self, side: usize, pair: [usize; 2], run: Range<usize>) -> bool {
        let (whole, lines) = (&self.profiles[side][pair[side]], &self.profiles[1 - side]);
        let part = &lines[pair[1 - side]];
        let others = run.clone().filter(|&line| line != pair[1 - side]).map(|line| &lines[line]);
        let is_new = |gram: &&Gram| part.has(**gram) && !others.clone().any(|it| it.has(**gram));
        let share = |gram: &Gram| (f32::from(gram.weight) / whole.norm).powi(2);
        let brought: f32 = whole.grams.iter().filter(is_new).map(share).sum();

        let with: Vec<u8> = lines[run].iter().flat_map(|it| &it.letters).copied().collect();
        let without: Vec<u8> = others.flat_map(|it| &it.letters).copied().collect();
        let [misfit, former] = [&with, &without].map(|it| it.len().abs_diff(whole.letters.len()));
        let comparator = BatchComparator::new(whole.letters.iter().copied());
        let [matched, already] = [with, without].map(|it| comparator.similarity(it));
        let room = part.letters.len().min(whole.letters.len() - already);
        brought >= (if misfit < former { 0.06 } else { 0.2 })
            && (matched - already) as f32 >= FILLED * room as f32
    }
}
