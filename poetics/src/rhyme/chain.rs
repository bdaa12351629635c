//! Rhymes that run on from one stanza into the next, as in terza rima.
//!
//! Neighbouring stanzas often share a sound by chance. So each joint is first judged as a whole,
//! linked or not, and the joints of a poem vote on that and on which rhymes are the shared ones.

use std::ops::Range;

use foldhash::HashMap;
use itertools::Itertools;

use super::poems::Poems;
use super::search::fit;

/// How many verses on each side of a joint are looked at.
const SPAN: usize = 12;
const ROUNDS: usize = 4;
/// The share of joints that are taken to be linked before any is read.
const USUAL: f32 = 0.08;
/// How many joints it takes for a poem's own habit to outweigh the usual.
const SMOOTHING: f32 = 1.5;

/// Two verses of neighbouring stanzas that rhyme, and the probability of that.
pub struct Bridge {
    pub earlier: usize,
    pub later: usize,
    pub confidence: f32,
}

/// The lengths of two stanzas, and the offsets in them of a rhyme's two ends.
type Pattern = (usize, usize, Option<usize>, usize);

/// One thing that a rhyme of the later stanza may continue: a verse of the earlier, or nothing.
struct Source {
    verse: Option<usize>,
    pattern: Pattern,
    prior: f32,
    ratio: f32,
    /// Its probability, and that of the joint's being linked.
    weight: f32,
}

struct Joint {
    /// The first verse of each rhyme of the later stanza, and its sources.
    rhymes: Vec<(usize, Vec<Source>)>,
    linked: f32,
}

/// The bridges of all the poems. `rhymes` has the first verse of each verse's rhyme in its stanza.
pub fn bridges(
    poems: &Poems,
    rhymes: &[usize],
    ratio: impl Fn(usize, usize) -> f32,
) -> Vec<Bridge> {
    let (mut bridges, mut linked, mut seen) = (Vec::new(), 10.0 * USUAL, 10.0);
    let mut usuals = HashMap::default();
    for poem in poems.iter().filter(|poem| poem.stanzas().len() > 1) {
        // A poem that comes again is read as it was before, and has no second vote.
        let (words, known) = (poems.ends(poem.verses()), usuals.len());
        let usual = *usuals.entry(words).or_insert((linked / seen).max(USUAL / 4.0));
        let joint = |(before, after)| Joint::new(before, after, rhymes, &ratio);
        let mut joints: Vec<Joint> = poem.stanzas().tuple_windows().map(joint).collect();
        weigh_joints(&mut joints, usual);
        let share = joints.iter().map(|joint| joint.linked).sum::<f32>() / joints.len() as f32;
        if usuals.len() > known {
            (linked, seen) = (linked + share, seen + 1.0);
        }
        // Where stanzas have next to no rhyme of their own, links are the form or else are chance.
        let answers = poem.verses().filter(|&verse| rhymes[verse] != verse).count();
        if 10 * answers > poem.verses().len() || share > 0.5 {
            bridges.extend(joints.iter().flat_map(Joint::bridges));
        }
    }
    bridges
}

/// Weighs each joint of a poem against all the others.
fn weigh_joints(joints: &mut [Joint], usual: f32) {
    let mut counts = HashMap::<Pattern, f32>::default();
    let (mut linked, others) = (0.0, (joints.len() - 1) as f32);
    for round in 0..ROUNDS {
        for joint in &mut *joints {
            linked -= joint.linked;
            joint.count(&mut counts, -1.0);
            let prior = if round == 0 {
                usual
            } else {
                (linked + SMOOTHING * usual) / (others + SMOOTHING)
            };
            joint.weigh(prior, &counts);
            joint.count(&mut counts, 1.0);
            linked += joint.linked;
        }
    }
}

impl Joint {
    fn new(
        before: Range<usize>,
        after: Range<usize>,
        rhymes: &[usize],
        ratio: impl Fn(usize, usize) -> f32,
    ) -> Self {
        // Each rhyme's verse nearest to the joint, and its next if it has one.
        let nearest = |verses: &mut dyn Iterator<Item = usize>| {
            let mut found: Vec<(usize, Option<usize>)> = Vec::new();
            for verse in verses.take(SPAN) {
                match found.iter_mut().find(|(first, _)| rhymes[*first] == rhymes[verse]) {
                    Some((_, second)) => _ = second.get_or_insert(verse),
                    None => found.push((verse, None)),
                }
            }
            found
        };
        let earlier = nearest(&mut before.clone().rev());
        let sources = |(verse, second): (usize, Option<usize>)| {
            let source = |from: Option<usize>, prior, ratio| {
                let offset = from.map(|from| from - before.start);
                let pattern = (before.len(), after.len(), offset, verse - after.start);
                Source { verse: from, pattern, prior, ratio, weight: 0.0 }
            };
            let sources = earlier.iter().map(|&(from, partner)| {
                // A verse with no partner in its own stanza is the likelier to have one here.
                let singles = [second, partner].iter().filter(|it| it.is_none()).count();
                let prior = [0.7, 2.0, 2.5][singles] / earlier.len() as f32;
                let ratios = [verse].into_iter().chain(second).map(|own| ratio(from, own));
                source(Some(from), prior, fit(ratios))
            });
            (verse, sources.chain([source(None, 1.0, 1.0)]).collect())
        };
        Self { rhymes: nearest(&mut after.clone()).into_iter().map(sources).collect(), linked: 0.0 }
    }

    fn sources(&self) -> impl Iterator<Item = (usize, &Source)> {
        self.rhymes.iter().flat_map(|(verse, sources)| sources.iter().map(|it| (*verse, it)))
    }

    fn count(&self, counts: &mut HashMap<Pattern, f32>, sign: f32) {
        for (_, source) in self.sources().filter(|(_, source)| source.weight > 0.05) {
            *counts.entry(source.pattern).or_default() += sign * source.weight;
        }
    }

    fn weigh(&mut self, prior: f32, counts: &HashMap<Pattern, f32>) {
        let mut odds = f64::from(prior / (1.0 - prior));
        for (_, sources) in &mut self.rhymes {
            let scale = SMOOTHING / sources.iter().map(|source| source.prior).sum::<f32>();
            let (mut expected, mut found) = (0.0, 0.0);
            for source in &mut *sources {
                let count = counts.get(&source.pattern).map_or(0.0, |count| count.max(0.0));
                let chance = source.prior * scale + count;
                source.weight = chance * source.ratio;
                (expected, found) = (expected + chance, found + source.weight);
            }
            sources.iter_mut().for_each(|source| source.weight /= found);
            odds *= f64::from(found / expected);
        }
        self.linked = (odds / (1.0 + odds)) as f32;
        for source in self.rhymes.iter_mut().flat_map(|(_, sources)| sources) {
            source.weight *= self.linked;
        }
    }

    /// The probable bridges. No rhyme has two, which would undo a stanza's own scheme.
    fn bridges(&self) -> impl Iterator<Item = Bridge> {
        let probable = self.sources().filter(|(_, source)| source.weight > 0.5);
        let bridges = probable.filter_map(|(later, source)| {
            Some(Bridge { earlier: source.verse?, later, confidence: source.weight })
        });
        bridges.sorted_by(|a, b| b.confidence.total_cmp(&a.confidence)).unique_by(|it| it.earlier)
    }
}
