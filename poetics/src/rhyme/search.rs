//! The beam search for the scheme of one passage.

use std::ops::Range;

use super::form::{ByLink, History, LONGEST_FORM, Link, Place};
use super::repeats::Original;

/// How many schemes are followed, and how much less likely than the best one may be.
const WIDTH: usize = 12;
const BEAM_THRESHOLD: f32 = 1e-3;
/// The verses of a piece of a long stanza, and how far past its end the search looks.
const PIECE: usize = 16;
const LOOKAHEAD: usize = 4;
/// The chance that a stanza turns from rhyme to blank verse, or back, at any verse.
const BLANK_SWITCH: f32 = 1e-5;
/// What each verse counts for blank verse, so that a few chance echoes are not a scheme.
const BLANK_BONUS: f32 = 1.12;
/// A less probable link or rhyme is not counted.
const UNLIKELY: f32 = 0.04;
/// Words that fit less than this are rhymed only if that is more probable than not.
const WEAK_FIT: f32 = 0.5;

/// A stanza, or a piece of a long one: what is left out of the counts while it is read.
pub struct Passage<'a> {
    pub verses: Range<usize>,
    pub stanza: Range<usize>,
    pub poem: usize,
    repeats: &'a [usize],
}

impl<'a> Passage<'a> {
    pub fn all(originals: &'a [Original]) -> Vec<Self> {
        let mut passages = Vec::new();
        for Original { verses: stanza, poem, repeats } in originals {
            let length = stanza.len();
            let pieces = if length <= LONGEST_FORM { 1 } else { length.div_ceil(PIECE) };
            let cut = |piece: usize| stanza.start + piece * length / pieces;
            passages.extend((0..pieces).map(|at| Self {
                verses: cut(at)..cut(at + 1),
                stanza: stanza.clone(),
                poem: *poem,
                repeats,
            }));
        }
        passages
    }

    /// The same piece of each stanza that repeats this one. It counts as part of this poem.
    pub fn repeats(&self) -> impl Iterator<Item = Self> {
        self.repeats.iter().map(|start| {
            let shift = start - self.stanza.start;
            let moved = |verses: &Range<usize>| verses.start + shift..verses.end + shift;
            Self { verses: moved(&self.verses), stanza: moved(&self.stanza), repeats: &[], ..*self }
        })
    }

    /// The verses that the search reads.
    pub fn with_lookahead(&self) -> Range<usize> {
        self.verses.start..self.stanza.end.min(self.verses.end + LOOKAHEAD)
    }

    fn place(&self, offset: usize, history: History) -> Place {
        let left = self.stanza.end - self.verses.start - offset - 1;
        Place { history, length: self.stanza.len(), left, poem: self.poem }
    }
}

/// The links so far, or none in blank verse.
pub type State = Option<History>;

/// What comes before a passage.
#[derive(Clone, Copy)]
pub enum Start {
    /// Nothing: it begins a stanza, which has this chance to be blank verse.
    Stanza(f32),
    After(State),
}

/// A link that the verse at an offset in its passage may have, and its probability.
struct Choice {
    history: History,
    offset: u8,
    link: u8,
    weight: f32,
}

/// What is believed of a passage.
#[derive(Default)]
pub struct Posterior {
    choices: Box<[Choice]>,
    /// A verse's offset, how far back another is, and the probability that they rhyme.
    rhymes: Box<[(u8, u8, f32)]>,
    /// The share of it that is blank verse.
    pub blank: f32,
}

impl Posterior {
    /// The links that may be taken, each with its place and probability.
    pub fn links(&self, passage: &Passage) -> impl Iterator<Item = (Place, Link, f32)> {
        let link =
            |it: &Choice| (passage.place(it.offset.into(), it.history), it.link.into(), it.weight);
        self.choices.iter().map(link)
    }

    /// The pairs of verses that may rhyme, each with its probability.
    pub fn rhymes(&self, passage: &Passage) -> impl Iterator<Item = (usize, usize, f32)> {
        self.rhymes.iter().map(|&(offset, back, weight)| {
            let verse = passage.verses.start + usize::from(offset);
            (verse - usize::from(back), verse, weight)
        })
    }
}

/// A verse's link in the best scheme, and the probability of that link.
#[derive(Clone, Copy, Default)]
pub struct BestLink {
    pub link: Link,
    pub confidence: f32,
}

/// One verse of one scheme.
#[derive(Clone, Copy, Default)]
struct Node {
    parent: usize,
    offset: usize,
    state: State,
    score: f32,
    /// Whether its link is asked for by the form, against the words.
    is_imposed: bool,
    /// The probability of all the schemes that begin so.
    mass: f32,
}

impl Node {
    fn link(&self) -> Link {
        self.state.and_then(|history| history.link(1)).unwrap_or(0)
    }
}

/// The tree of the schemes tried for a passage. Its memory serves for the next.
#[derive(Default)]
pub struct Search {
    nodes: Vec<Node>,
    beam: Range<usize>,
}

impl Search {
    /// Reads a passage, given each verse's ratios to those before it and the odds of its links.
    /// Gives its best links, and returns the state in which the best scheme ends.
    pub fn read(
        &mut self,
        passage: &Passage,
        start: Start,
        ratios: impl Iterator<Item = ByLink>,
        odds: impl Fn(Place) -> ByLink,
        best_links: &mut [BestLink],
    ) -> (Posterior, State) {
        let (state, mut blank) = match start {
            Start::Stanza(blank) => (None, Some(blank)),
            Start::After(state) => (state, None),
        };
        self.nodes.clear();
        self.nodes.push(Node { state, score: 1.0, ..Node::default() });
        self.beam = 0..1;
        for (offset, ratios) in ratios.enumerate() {
            self.extend(offset, blank.take(), &ratios, |it| odds(passage.place(offset, it)));
        }
        self.finish(best_links)
    }

    fn extend(
        &mut self,
        offset: usize,
        opens_blank: Option<f32>,
        ratios: &ByLink,
        odds: impl Fn(History) -> ByLink,
    ) {
        let (start, mut best, mut blank) = (self.nodes.len(), 0.0_f32, Node::default());
        for parent in self.beam.clone() {
            let Node { state, score, .. } = self.nodes[parent];
            let child = |state, score| Node { parent, offset, state, score, ..Node::default() };
            let is_blank = opens_blank.unwrap_or(if state.is_none() {
                1.0 - BLANK_SWITCH
            } else {
                BLANK_SWITCH
            });
            if score * is_blank * BLANK_BONUS > blank.score {
                blank = child(None, score * is_blank * BLANK_BONUS);
            }
            let history = state.unwrap_or_default();
            let odds = odds(history);
            let scale = score * (1.0 - is_blank) / odds.iter().sum::<f32>();
            for (link, odds) in odds.into_iter().enumerate().filter(|(_, odds)| *odds > 0.0) {
                let fit = fit(history.partners(link).map(|back| ratios[back]));
                let score = scale * odds * fit;
                if score > best * BEAM_THRESHOLD {
                    best = best.max(score);
                    let node = child(Some(history.then(link)), score);
                    self.nodes.push(Node { is_imposed: fit < WEAK_FIT, ..node });
                }
            }
        }
        self.nodes[start..].sort_unstable_by(|a, b| b.score.total_cmp(&a.score));
        let kept = self.nodes[start..].partition_point(|it| it.score > best * BEAM_THRESHOLD);
        self.nodes.truncate(start + kept.min(WIDTH));
        // Blank verse stays in the running for longer, since nothing can count against it.
        if blank.score >= best * BLANK_SWITCH * BEAM_THRESHOLD {
            self.nodes.push(blank);
        }
        let best = best.max(blank.score);
        self.nodes[start..].iter_mut().for_each(|node| node.score /= best);
        self.beam = start..self.nodes.len();
    }

    fn finish(&mut self, best_links: &mut [BestLink]) -> (Posterior, State) {
        let (nodes, length) = (&mut self.nodes, best_links.len());
        let total: f32 = nodes[self.beam.clone()].iter().map(|node| node.score).sum();
        nodes[self.beam.clone()].iter_mut().for_each(|node| node.mass = node.score / total);
        let [mut links, mut rhymes] = [[ByLink::default(); LONGEST_FORM]; 2];
        let (mut choices, mut blank) = (Vec::with_capacity(2 * length), 0.0);
        for index in (1..nodes.len()).rev() {
            let node @ Node { parent, offset, mass: weight, .. } = nodes[index];
            nodes[parent].mass += weight;
            if offset >= length || weight == 0.0 {
                continue;
            }
            let (history, link) = (nodes[parent].state.unwrap_or_default(), node.link());
            links[offset][link] += weight;
            history.partners(link).for_each(|back| rhymes[offset][back] += weight);
            if node.state.is_none() {
                blank += weight / length as f32;
            } else if weight > UNLIKELY {
                choices.push(Choice { history, offset: offset as u8, link: link as u8, weight });
            }
        }
        let best = self.beam.clone().max_by(|&a, &b| nodes[a].score.total_cmp(&nodes[b].score));
        let path = std::iter::successors(best, |&at| Some(nodes[at].parent).filter(|&it| it > 0));
        let mut closing = None;
        for node in path.map(|at| &nodes[at]).filter(|node| node.offset < length) {
            let is_doubtful = node.is_imposed && links[node.offset][node.link()] < 0.5;
            let link = if is_doubtful { 0 } else { node.link() };
            best_links[node.offset] =
                BestLink { link, confidence: links[node.offset][link].min(1.0) };
            closing.get_or_insert(node.state);
        }
        let rhymes = rhymes[..length].iter().zip(0..).flat_map(|(weights, offset)| {
            weights.iter().zip(0..).map(move |(&weight, back)| (offset, back, weight))
        });
        let rhymes = rhymes.filter(|&(.., weight)| weight > UNLIKELY).collect();
        (Posterior { choices: choices.into(), rhymes, blank }, closing.flatten())
    }
}

/// How well a verse fits a rhyme, from its ratio to each verse that has it. The mean lets one
/// likeness join two rhymes, and the geometric mean lets one odd spelling part them: this is between.
#[inline]
pub fn fit(ratios: impl Iterator<Item = f32>) -> f32 {
    let tally = |(count, sum, product), ratio| (count + 1, sum + ratio, product * ratio);
    match ratios.fold((0, 0.0_f32, 1.0_f32), tally) {
        (0 | 1, _, product) => product,
        (2, sum, product) => (sum / 2.0 * product.sqrt()).sqrt(),
        (count, sum, product) => {
            (sum / count as f32 * libm::powf(product, 1.0 / count as f32)).sqrt()
        }
    }
}
