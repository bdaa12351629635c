//! Finding which verses answer each other where the source does not say.
//!
//! Two verses of song are often alike by chance. A strophe and its antistrophe are alike verse
//! after verse, at one distance, and that is what is looked for.

use arsis_core::Weight;

/// How far apart two verses can be and respond.
pub const SPAN: usize = 56;
/// How many verses on each side vouch for a pair.
pub const WITNESSES: usize = 4;
/// No strophe is shorter.
const SHORTEST_STROPHE: usize = 3;

/// Likeness is counted in halves of a bit: so much for a syllable, less so much if it differs or
/// has no counterpart.
const ALIKE: i32 = 2;
const DIFFERS: i32 = 7;
const LACKING: i32 = 7;
const UNLIKE: i32 = -10;
/// The likeness that a run of pairs needs.
const PROOF: i32 = 44;

/// The weights of a verse but the last, which may be either.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rhythm {
    heavy: u64,
    length: u32,
}

impl Rhythm {
    /// A text too long for a verse has none.
    #[inline]
    pub fn of(weights: impl Iterator<Item = Weight>) -> Self {
        let (heavy, count) = weights.take(64).fold((0, 0u32), |(heavy, count), weight| {
            (heavy | u64::from(weight == Weight::Heavy) << count, count + 1)
        });
        let length = (count % 64).saturating_sub(1);
        Self { heavy: heavy & ((1 << length) - 1), length }
    }

    /// The weights, with a heavy one at the end.
    pub fn weights(self) -> impl Iterator<Item = Weight> {
        let is_heavy = move |index| index == self.length || self.heavy >> index & 1 != 0;
        (0..=self.length).map(move |at| if is_heavy(at) { Weight::Heavy } else { Weight::Light })
    }

    fn likeness(self, other: Self) -> i32 {
        let (short, long) = if self.length < other.length { (self, other) } else { (other, self) };
        let lacking = long.length - short.length;
        if lacking > 2 || short.length == 0 {
            return UNLIKE;
        }
        // The longer verse's extra syllables are tried at each place.
        let (early, late) = (short.heavy ^ long.heavy, short.heavy ^ (long.heavy >> lacking));
        let differing =
            |place: u32| (early & ((1 << place) - 1) | late >> place << place).count_ones();
        let places = if lacking == 0 { 0 } else { short.length };
        let fewest = (0..=places).map(differing).min().unwrap_or(0);
        (ALIKE * short.length as i32 - DIFFERS * fewest as i32 - LACKING * lacking as i32)
            .max(UNLIKE)
    }
}

/// For each verse the verses that it answers, the surest first.
pub fn partners(rhythms: &[Rhythm]) -> Vec<Vec<usize>> {
    let mut found = vec![Vec::new(); rhythms.len()];
    let mut likeness = Vec::new();
    for distance in SHORTEST_STROPHE..rhythms.len().min(SPAN + 1) {
        likeness.clear();
        likeness.extend(rhythms.iter().zip(&rhythms[distance..]).map(|(a, &b)| a.likeness(b)));
        for (index, &own) in likeness.iter().enumerate().filter(|&(_, &own)| own > UNLIKE) {
            let [before, after] =
                [best_run(likeness[..index].iter().rev()), best_run(likeness[index + 1..].iter())];
            let support = own + before + after;
            // One verse alone proves nothing, and a poor pair needs witnesses on both sides.
            let witnesses = if own > 0 { before + after } else { before.min(after) };
            if support >= PROOF && witnesses >= PROOF / 3 {
                found[index].push((-support, distance, index + distance));
                found[index + distance].push((-support, distance, index));
            }
        }
    }
    let surest_first = |mut found: Vec<(i32, usize, usize)>| {
        found.sort_unstable();
        found.into_iter().map(|(.., partner)| partner).collect()
    };
    found.into_iter().map(surest_first).collect()
}

/// The most that the next few pairs add up to.
fn best_run<'a>(likeness: impl Iterator<Item = &'a i32>) -> i32 {
    let sums = likeness.take(WITNESSES).scan(0, |sum, likeness| {
        *sum += likeness;
        Some(*sum)
    });
    sums.fold(0, i32::max)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn partners_of(patterns: &str) -> Vec<Vec<usize>> {
        let weight = |sign| if sign == '-' { Weight::Heavy } else { Weight::Light };
        let rhythms = patterns.split(' ').map(|pattern| Rhythm::of(pattern.chars().map(weight)));
        partners(&rhythms.collect::<Vec<_>>())
    }

    const STROPHE: &str = "-uu-uu---u-- --u--uu-u- u-u-u--u-uu-uu- -u-u--";

    #[test]
    fn an_antistrophe_is_found_despite_a_resolution() {
        let found = partners_of(&format!("{STROPHE} {}", STROPHE.replace(" --u--", " -uuu--")));
        assert_eq!(found, [[4], [5], [6], [7], [0], [1], [2], [3]]);
    }

    #[test]
    fn one_verse_that_returns_is_no_responsion() {
        let found = partners_of(&format!("{STROPHE} uuuu-- ---- u-u-u--u-uu-uu- uu--uu--uu--u"));
        assert!(found.iter().all(Vec::is_empty), "{found:?}");
    }
}
