//! Finding every place where a run of tokens occurs: a suffix array.

use std::ops::Range;

use super::model::Token;

/// The places of a corpus, sorted by the tokens that begin there.
#[derive(Debug)]
pub(super) struct Index<'a> {
    tokens: &'a [Token],
    places: Vec<u32>,
    /// Where the places of each token begin, and those of the last end.
    starts: Vec<usize>,
}

impl<'a> Index<'a> {
    /// An index that finds runs of up to `depth` tokens.
    pub fn new(tokens: &'a [Token], vocabulary: usize, depth: usize) -> Self {
        let mut starts = vec![0; vocabulary + 1];
        tokens.iter().for_each(|token| starts[token.0 as usize + 1] += 1);
        (1..starts.len()).for_each(|token| starts[token] += starts[token - 1]);
        let (mut places, mut free) = (vec![0; tokens.len()], starts.clone());
        for (token, place) in tokens.iter().zip(0..) {
            places[free[token.0 as usize]] = place;
            free[token.0 as usize] += 1;
        }
        let mut index = Self { tokens, places, starts };
        index.sort_to_depth(depth);
        index
    }

    /// Prefix doubling: places that tie on their first n tokens are sorted by the rank of the place
    /// n further on. So a corpus that repeats itself costs only a few more rounds.
    fn sort_to_depth(&mut self, depth: usize) {
        let rank_of = |token: &Token| self.starts[token.0 as usize] as u32;
        let mut ranks = Vec::from_iter(self.tokens.iter().map(rank_of));
        let mut ties = Vec::from_iter(self.starts.windows(2).map(|ends| ends[0]..ends[1]));
        let (mut sorted, mut keyed) = (1, Vec::new());
        while sorted < depth && !ties.is_empty() {
            let known = ranks.clone();
            let key = |place: u32| known.get(place as usize + sorted).map_or(0, |rank| rank + 1);
            for Range { mut start, end } in std::mem::take(&mut ties) {
                let places = self.places[start..end].iter();
                keyed.clear();
                keyed.extend(places.map(|&it| u64::from(key(it)) << 32 | u64::from(it)));
                keyed.sort_unstable();
                for tie in keyed.chunk_by(|one, other| one >> 32 == other >> 32) {
                    for (slot, &entry) in self.places[start..].iter_mut().zip(tie) {
                        *slot = entry as u32;
                        ranks[*slot as usize] = start as u32;
                    }
                    ties.extend((tie.len() > 1).then_some(start..start + tie.len()));
                    start += tie.len();
                }
            }
            sorted *= 2;
        }
    }

    /// The places where `run` begins.
    pub fn find(&self, run: &[Token]) -> &[u32] {
        let Some((first, rest)) = run.split_first() else { return &self.places };
        let Some(&[start, end, ..]) = self.starts.get(first.0 as usize..) else { return &[] };
        let after = |&place: &u32| {
            let after = &self.tokens[place as usize + 1..];
            &after[..after.len().min(rest.len())]
        };
        let places = &self.places[start..end];
        let places = &places[places.partition_point(|place| after(place) < rest)..];
        &places[..places.partition_point(|place| after(place) == rest)]
    }

    /// Whether `run` occurs.
    pub fn contains(&self, run: &[Token]) -> bool {
        !self.find(run).is_empty()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn it_finds_what_a_plain_search_finds() {
        let mut random = fastrand::Rng::with_seed(1);
        for depth in (1..10).cycle().take(200) {
            let tokens = Vec::from_iter((0..random.u32(1..80)).map(|_| Token(random.u32(..2))));
            let index = Index::new(&tokens, 3, depth);
            let run = Vec::from_iter((0..random.usize(1..=depth)).map(|_| Token(random.u32(..2))));
            let found = index.find(&run).iter().map(|&place| place as usize).sorted();
            assert!(found.eq(tokens.windows(run.len()).positions(|window| window == run)));
            assert!(!index.contains(&[Token(2)]) && !index.contains(&[Token::UNKNOWN]));
        }
    }
}
