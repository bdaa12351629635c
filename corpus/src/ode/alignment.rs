//! Setting a verse beside the one that it answers, syllable by syllable.

use std::ops::Range;

use arsis_core::{Licences, Scansion, Weight};

/// What responsion needs to know of a syllable.
#[derive(Clone, Copy, Debug)]
pub struct Beat {
    /// The offset of its vowel.
    pub at: usize,
    pub weight: Weight,
    /// The probabilities that it is a light syllable and a heavy one.
    pub chances: [f32; 2],
    pub licences: Licences,
    /// Whether no consonant parts it from the next.
    pub meets_next: bool,
    /// Whether it ends a verse, and so may have either weight.
    pub is_last: bool,
}

impl Beat {
    /// The syllables of a scansion of `text`; none if it tells no chances.
    pub fn all(text: &str, scansion: Scansion) -> Vec<Self> {
        let chances: Vec<_> = scansion.chances().collect();
        let mut syllables = chances.into_iter().zip(scansion).peekable();
        std::iter::from_fn(|| {
            let (chances, syllable) = syllables.next()?;
            let between =
                syllables.peek().map(|(_, next)| &text[syllable.nucleus.end..next.nucleus.start]);
            Some(Self {
                at: syllable.nucleus.start,
                weight: syllable.weight,
                chances,
                licences: syllable.licences,
                meets_next: between.is_some_and(|text| !text.contains(char::is_alphabetic)),
                is_last: between.is_none(),
            })
        })
        .collect()
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.weight == other.weight || self.is_last || other.is_last
    }

    /// The probability that its vowels are divided as they are.
    pub fn division(&self) -> f32 {
        self.chances[0] + self.chances[1]
    }

    fn is_doubtful(&self) -> bool {
        self.chances[self.weight as usize] < 0.98
    }
}

/// Syllables of one verse, and those that stand for them in the other: none, one or two of each.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub own: Range<usize>,
    pub other: Range<usize>,
}

/// Whether two lights stand for the one syllable of the other verse.
pub fn is_resolution(two: &[Beat], one: &Beat) -> bool {
    let is_light = |beat: &Beat| beat.weight == Weight::Light || beat.is_last;
    two.iter().all(is_light) && (one.weight == Weight::Heavy || one.is_last)
}

#[inline(always)]
fn cost(own: &[Beat], other: &[Beat]) -> u32 {
    match (own, other) {
        ([a], [b]) if a.agrees_with(b) => 0,
        ([a], [b]) if a.is_doubtful() || b.is_doubtful() => 2,
        ([_], [_]) => 5,
        (two @ [first, _], [one]) | ([one], two @ [first, _]) => match () {
            _ if first.meets_next && first.division() < 0.98 || one.division() < 0.98 => 2,
            _ if is_resolution(two, one) => 3,
            _ if first.meets_next => 4,
            _ => 9,
        },
        _ => 7,
    }
}

/// Links every syllable of `own`. Up to `slack` syllables at each end of `other` may belong to other
/// verses, and are then passed over.
pub fn align(own: &[Beat], other: &[Beat], slack: [usize; 2]) -> Vec<Link> {
    let differing = own.iter().zip(other).filter(|(a, b)| !a.agrees_with(b)).count();
    if own.len() == other.len() && differing <= 1 {
        return (0..own.len()).map(|at| Link { own: at..at + 1, other: at..at + 1 }).collect();
    }
    // Passing over half the slack is what is expected, and breaks ties.
    let passing =
        |count: usize, slack: usize| (count <= slack).then(|| count.abs_diff(slack / 2) as u32);
    let width = other.len() + 1;
    let mut best = vec![(u32::MAX, (0, 0)); (own.len() + 1) * width];
    for i in 0..=own.len() {
        for j in 0..width {
            let start = passing(j, slack[0]).filter(|_| i == 0);
            let mut least = (start.unwrap_or(u32::MAX), (0, 0));
            // Each step is spelled out, so that its arm of `cost` is chosen at compile time.
            macro_rules! try_steps {
                ($(($a:literal, $b:literal))*) => {$(
                    if let Some((k, l)) = i.checked_sub($a).zip(j.checked_sub($b)) {
                        let total = best[k * width + l].0 + 2 * cost(&own[k..i], &other[l..j]);
                        least = if total < least.0 { (total, ($a, $b)) } else { least };
                    }
                )*};
            }
            try_steps!((1, 1)(2, 1)(1, 2)(1, 0)(0, 1));
            best[i * width + j] = least;
        }
    }
    let ends = (0..width).filter_map(|j| {
        Some((best[own.len() * width + j].0 + passing(other.len() - j, slack[1])?, j))
    });
    let (mut i, mut j) = (own.len(), ends.min().map_or(0, |(_, j)| j));
    let mut links = Vec::new();
    while let (_, (a, b)) = best[i * width + j]
        && a + b > 0
    {
        links.push(Link { own: i - a..i, other: j - b..j });
        (i, j) = (i - a, j - b);
    }
    links.reverse();
    links
}
