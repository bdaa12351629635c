//! Finds the few lines that share a line's rarest runs of letters, with bounded work for each.
//!
//! A long poem's index outgrows the processor's cache. So it is read and written in loops that have
//! no other work and no hard branches, where many misses can be waited for at once.

use std::hint::black_box;

use crate::align::witness::Verse;

/// The most entries of the index that are read for one line.
const BUDGET: usize = 96;
/// About how many lists it takes to fill that budget.
const AHEAD: usize = 20;
/// The most lines that are proposed for one, and the share of the best one's votes that each needs.
const CANDIDATES: usize = 4;
const NEAR_BEST: f32 = 0.4;

/// For each key, the lines that have it, in order.
pub struct Index {
    bits: u32,
    starts: Vec<u32>,
    lines: Vec<u32>,
    votes: Vec<f32>,
}

/// Adds the keys of the first of these verses. Short runs survive new spellings, and long ones stay rare
/// in a long poem.
fn add_keys(verses: &[Verse], bits: u32, keys: &mut Vec<u32>) {
    let hash = |run: u64| (run.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - bits)) as u32;
    let append = |run: u64, letter: u8| run << 8 | u64::from(letter);
    // A strip cut from a leaf has few letters in each line, but they can be read downward.
    if let Some(lines) = verses.first_chunk::<3>() {
        keys.push(hash(lines.iter().flat_map(|it| it.letters().take(2)).fold(1, append)));
        keys.push(hash(lines.iter().flat_map(|it| it.letters().rev().take(2)).fold(2, append)));
    }
    let mut recent = 0;
    for (count, letter) in (1..).zip(verses[0].letters()) {
        recent = append(recent, letter);
        if count >= 4 {
            keys.push(hash(recent & 0xFFFF_FFFF));
        }
        if count >= 8 && hash(recent) % 2 == 0 {
            keys.push(hash(recent));
        }
    }
}

impl Index {
    pub fn new(verses: &[Verse]) -> Self {
        let letters: usize = verses.iter().map(|verse| verse.skeleton.len()).sum();
        let bits = (letters / 2).max(1 << 16).ilog2();
        let mut starts = vec![0u32; (1 << bits) + 1];
        let (mut keys, mut owners) = (Vec::new(), Vec::new());
        for line in 0..verses.len() {
            add_keys(&verses[line..], bits, &mut keys);
            owners.resize(keys.len(), line as u32);
        }
        keys.iter().for_each(|&key| starts[key as usize] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut places = keys;
        for key in places.iter_mut().rev() {
            starts[*key as usize] -= 1;
            *key = starts[*key as usize];
        }
        let mut lines = vec![0; places.len()];
        places.into_iter().zip(owners).for_each(|(place, line)| lines[place as usize] = line);
        Self { bits, starts, lines, votes: vec![0.0; verses.len()] }
    }

    /// The likeliest partners of the first of some verses. Among equals, those nearest to `expected`
    /// win.
    pub fn candidates(&mut self, verses: &[Verse], expected: usize) -> Vec<usize> {
        let mut keys = Vec::with_capacity(2 * verses[0].skeleton.len());
        add_keys(verses, self.bits, &mut keys);
        let list = |key: usize| (self.starts[key + 1] - self.starts[key], self.starts[key]);
        let mut lists: Vec<_> = keys.into_iter().map(|key| list(key as usize)).collect();
        lists.retain(|&(length, _)| length > 0);
        lists.sort_unstable_by_key(|&(length, start)| u64::from(length) << 32 | u64::from(start));
        // Fetches the rarest lists ahead of their use.
        black_box(lists.iter().take(AHEAD).fold(0, |all, it| all | self.lines[it.1 as usize]));
        let mut hits = Vec::with_capacity(BUDGET);
        let mut left = BUDGET;
        for (length, start) in lists {
            let mut lines = &self.lines[start as usize..][..length as usize];
            let vote = 1.0 / (4.0 + lines.len() as f32).sqrt();
            if lines.len() > left {
                let middle = lines.partition_point(|&line| (line as usize) < expected);
                lines = &lines[middle.saturating_sub(left / 2).min(lines.len() - left)..][..left];
            }
            hits.extend(lines.iter().map(|&line| (line as usize, vote)));
            left -= lines.len();
            if left == 0 {
                break;
            }
        }
        hits.iter().for_each(|&(line, vote)| self.votes[line] += vote);
        let best = hits.iter().map(|&(line, _)| self.votes[line]).fold(0.0, f32::max);
        // Only a line's first hit finds its votes.
        let mut ranked: Vec<(f32, usize)> = (hits.into_iter())
            .map(|(line, _)| (std::mem::take(&mut self.votes[line]), line))
            .filter(|&(votes, _)| votes >= NEAR_BEST * best)
            .collect();
        let distance = |line: usize| (line.abs_diff(expected), line);
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(distance(a.1).cmp(&distance(b.1))));
        ranked.into_iter().take(CANDIDATES).map(|(_, line)| line).collect()
    }
}
