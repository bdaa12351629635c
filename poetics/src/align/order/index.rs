//! Finds the few lines that share a line's rarest runs of letters, with bounded work for each.

use crate::align::Verse;

/// The most entries of the index that are read for one line.
const BUDGET: usize = 96;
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

/// The keys of the first of these verses. Short runs survive new spellings, and long ones stay rare
/// in a long poem.
fn for_each_key(verses: &[Verse], bits: u32, mut visit: impl FnMut(usize)) {
    let hash = |run: u64| (run.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - bits)) as usize;
    let append = |run: u64, letter: u8| run << 8 | u64::from(letter);
    // A strip cut from a leaf has few letters in each line, but they can be read downward.
    if let Some(lines) = verses.first_chunk::<3>() {
        visit(hash(lines.iter().flat_map(|it| it.letters().take(2)).fold(1, append)));
        visit(hash(lines.iter().flat_map(|it| it.letters().rev().take(2)).fold(2, append)));
    }
    let mut recent = 0;
    for (count, letter) in (1..).zip(verses[0].letters()) {
        recent = append(recent, letter);
        if count >= 4 {
            visit(hash(recent & 0xFFFF_FFFF));
        }
        if count >= 8 && hash(recent) % 2 == 0 {
            visit(hash(recent));
        }
    }
}

impl Index {
    pub fn new(verses: &[Verse]) -> Self {
        let letters: usize = verses.iter().map(|verse| verse.skeleton.len()).sum();
        let bits = (letters / 2).max(1 << 16).ilog2();
        let mut starts = vec![0u32; (1 << bits) + 1];
        (0..verses.len())
            .for_each(|line| for_each_key(&verses[line..], bits, |key| starts[key] += 1));
        let mut total = 0;
        for start in &mut starts {
            total += *start;
            *start = total;
        }
        let mut lines = vec![0; total as usize];
        for line in (0..verses.len()).rev() {
            for_each_key(&verses[line..], bits, |key| {
                starts[key] -= 1;
                lines[starts[key] as usize] = line as u32;
            });
        }
        Self { bits, starts, lines, votes: vec![0.0; verses.len()] }
    }

    /// The likeliest partners of the first of some verses. Among equals, those nearest to `expected`
    /// win.
    pub fn candidates(&mut self, verses: &[Verse], expected: usize) -> Vec<usize> {
        let mut lists = Vec::with_capacity(2 * verses[0].skeleton.len());
        for_each_key(verses, self.bits, |key| {
            lists.push((self.starts[key + 1] - self.starts[key], self.starts[key]));
        });
        lists.retain(|&(length, _)| length > 0);
        lists.sort_unstable_by_key(|&(length, start)| u64::from(length) << 32 | u64::from(start));
        let mut voted: Vec<usize> = Vec::with_capacity(BUDGET);
        let mut left = BUDGET;
        for (length, start) in lists {
            let mut lines = &self.lines[start as usize..][..length as usize];
            let vote = 1.0 / (4.0 + lines.len() as f32).sqrt();
            if lines.len() > left {
                let middle = lines.partition_point(|&line| (line as usize) < expected);
                lines = &lines[middle.saturating_sub(left / 2).min(lines.len() - left)..][..left];
            }
            for &line in lines {
                let votes = &mut self.votes[line as usize];
                voted.extend((*votes == 0.0).then_some(line as usize));
                *votes += vote;
            }
            left -= lines.len();
            if left == 0 {
                break;
            }
        }
        let best = voted.iter().map(|&line| self.votes[line]).fold(0.0, f32::max);
        let mut ranked: Vec<(f32, usize)> = (voted.into_iter())
            .map(|line| (std::mem::take(&mut self.votes[line]), line))
            .filter(|&(votes, _)| votes >= NEAR_BEST * best)
            .collect();
        let distance = |line: usize| (line.abs_diff(expected), line);
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then(distance(a.1).cmp(&distance(b.1))));
        ranked.into_iter().take(CANDIDATES).map(|(_, line)| line).collect()
    }
}
