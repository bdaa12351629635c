//! What a verse is expected to rhyme with, given how the verses before it have rhymed.

use std::collections::hash_map::Entry;

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::affinity::NEGLIGIBLE;
use crate::stored::in_order;

/// How many verses back a rhyme is looked for within a stanza.
pub const REACH: usize = 6;
/// The longest stanza whose length is taken to be part of its form.
pub const LONGEST_FORM: usize = 24;
/// How much room a saved model leaves for forms that it has never seen.
const UNSEEN_SHARE: f32 = 0.1;

/// How far back the last verse with the same rhyme is, or 0 if a verse opens a new one.
pub type Link = usize;
/// A number for each link.
pub type ByLink = [f32; REACH + 1];

/// The links of the latest verses of a stanza, four bits each.
#[derive(Clone, Copy, Debug, Default)]
pub struct History(u64);

impl History {
    pub fn then(self, link: Link) -> Self {
        Self(self.0 << 4 | (link as u64 + 1))
    }

    /// The link of the verse so far back from the next, if there is one.
    pub fn link(self, back: usize) -> Option<Link> {
        ((self.0 >> (4 * (back - 1))) as usize & 15).checked_sub(1)
    }

    /// How far back each verse in reach is that a verse with this link rhymes with.
    pub fn partners(self, link: Link) -> impl Iterator<Item = usize> {
        let further = move |&back: &usize| Some(back + self.link(back).filter(|&it| it > 0)?);
        std::iter::successors((link > 0).then_some(link), further).take_while(|&it| it <= REACH)
    }

    fn latest(self, count: u32) -> u64 {
        self.0 & ((1 << (4 * count)) - 1)
    }
}

/// Where a verse stands.
#[derive(Clone, Copy)]
pub struct Place {
    pub history: History,
    /// How many verses its stanza has, and how many of them follow.
    pub length: usize,
    pub left: usize,
    pub poem: usize,
}

/// Something about a place that links are counted by, and how many counts it takes for them to
/// outweigh what is known without it.
pub type Context = (u64, f32);

impl Place {
    /// The odds of each link before anything is learned: rhymes are near, a verse with no partner
    /// wants one, and patterns repeat.
    pub fn odds(&self) -> ByLink {
        const BY_DISTANCE: ByLink = [0.4, 0.7, 1.0, 0.55, 0.1, 0.03, 0.01];
        let (mut odds, mut answered) = (ByLink::default(), 0_u32);
        odds[0] = if self.left == 0 { BY_DISTANCE[0] / 4.0 } else { BY_DISTANCE[0] };
        for back in 1..=REACH {
            let Some(link) = self.history.link(back) else { break };
            // Only the last verse of a rhyme is linked to, so a scheme has one history.
            if answered >> back & 1 == 0 {
                odds[back] = BY_DISTANCE[back] * if link == 0 { 1.0 } else { 0.15 };
            }
            answered |= 1 << (back + link);
        }
        for (back, bonus) in [(2, 1.5), (4, 3.0)] {
            if let Some(link @ 1..) = self.history.link(back) {
                odds[link] *= bonus;
            }
        }
        odds
    }

    /// The contexts that are counted over a whole corpus, the widest first.
    pub fn in_corpus(&self) -> [Context; 4] {
        let left = self.left.min(3);
        let exact = if self.length <= LONGEST_FORM { self.length << 5 | self.left } else { left };
        let context = |links, end: usize, kind: u64| {
            (self.history.latest(links) << 12 | (end as u64) << 2 | kind, 20.0)
        };
        [
            context(2, left.min(1), 0),
            context(4, left, 1),
            context(8, left, 2),
            context(13, exact, 3),
        ]
    }

    /// Those that are counted over the stanzas nearby, and over those of them in the same poem.
    pub fn nearby(&self) -> [Context; 3] {
        let [_, (recent, _), _, (whole, _)] = self.in_corpus();
        let poem = (self.poem as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        [(whole, 10.0), (recent ^ poem, 30.0), (whole ^ poem, 2.0)]
    }
}

/// How often each link is taken in each context.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Forms(#[serde(serialize_with = "in_order")] HashMap<u64, ByLink>);

impl Forms {
    /// Counts a link, or with a negative weight takes it back.
    pub fn add(&mut self, contexts: &[Context], link: Link, weight: f32) {
        for &(key, _) in contexts {
            match self.0.entry(key) {
                Entry::Occupied(mut counts) => {
                    counts.get_mut()[link] = (counts.get()[link] + weight).max(0.0);
                    if weight < 0.0 && counts.get().iter().sum::<f32>() < NEGLIGIBLE {
                        counts.remove();
                    }
                }
                Entry::Vacant(place) => place.insert(ByLink::default())[link] = weight.max(0.0),
            }
        }
    }

    /// Moves the odds towards what each context has seen. An impossible link stays so.
    pub fn refine(&self, contexts: &[Context], odds: &mut ByLink) {
        for (key, smoothing) in contexts {
            let Some(counts) = self.0.get(key) else { continue };
            let scale = smoothing / odds.iter().sum::<f32>();
            for (odds, count) in odds.iter_mut().zip(counts) {
                *odds = if *odds > 0.0 { *odds * scale + count } else { 0.0 };
            }
        }
    }

    /// The odds at a place in another corpus, which may have forms that this one lacks.
    pub fn guess(&self, place: &Place) -> ByLink {
        let unlearned = place.odds();
        let mut odds = unlearned;
        self.refine(&place.in_corpus(), &mut odds);
        let scale = UNSEEN_SHARE * odds.iter().sum::<f32>() / unlearned.iter().sum::<f32>();
        odds.iter_mut().zip(unlearned).for_each(|(odds, unlearned)| *odds += scale * unlearned);
        odds
    }

    pub fn is_consistent(&self) -> bool {
        self.0.values().flatten().all(|count| count.is_finite() && *count >= 0.0)
    }
}
