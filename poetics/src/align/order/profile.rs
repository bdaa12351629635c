//! A line as a vector of short runs of letters, each weighted by how much it tells.

use std::iter::once;

use crate::align::letters::{GAP, SPACE, is_letter, is_vowel};
use crate::align::witness::Verse;

/// How many hashes a gram can have.
pub const GRAMS: usize = 1 << u16::BITS;
/// The lines on each side that are a line's neighbourhood.
const NEIGHBOURS: usize = 4;
/// The integer that stands for a weight of 1.
const UNIT: f32 = 64.0;

/// Two or three letters, or four with every run of vowels taken as one and the same.
#[derive(Clone, Copy)]
pub struct Gram {
    hash: u16,
    pub weight: u16,
}

impl Gram {
    pub fn index(self) -> usize {
        self.hash.into()
    }
}

/// A line made ready for comparing.
pub struct Profile {
    pub letters: Vec<u8>,
    pub grams: Vec<Gram>,
    /// The Euclidean length of the weights.
    pub norm: f32,
    /// Whether the line has lost letters.
    pub has_gap: bool,
}

impl Profile {
    fn unweighed(skeleton: &[u8]) -> Self {
        let mut grams = Vec::with_capacity(3 * skeleton.len() + 3);
        let mut seen = [0u64; GRAMS / 64];
        let mut add = |bytes: u32| {
            let hash = (bytes.wrapping_mul(0x9E37_79B1) >> u16::BITS) as u16;
            let (word, bit) = (&mut seen[usize::from(hash / 64)], 1 << (hash % 64));
            if std::mem::replace(word, *word | bit) & bit == 0 {
                grams.push(Gram { hash, weight: 0 });
            }
        };
        const VOWELS: u8 = 1;
        let (mut recent, mut outline) = (u32::from(SPACE), 0u32);
        for byte in skeleton.iter().copied().chain(once(SPACE)) {
            if byte == GAP {
                (recent, outline) = (0, 0);
                continue;
            }
            recent = (recent << 8 | u32::from(byte)) & 0xFF_FFFF;
            if recent > 0xFF {
                add(recent & 0xFFFF);
            }
            if recent > 0xFFFF {
                add(recent);
            }
            let sound = if is_vowel(byte) { VOWELS } else { byte };
            if sound != outline as u8 {
                outline = outline << 8 | u32::from(sound);
                if outline > 0xFF_FFFF {
                    add(outline);
                }
            }
        }
        let letters = skeleton.iter().copied().filter(|&byte| is_letter(byte)).collect();
        Self { letters, grams, norm: 0.0, has_gap: skeleton.contains(&GAP) }
    }

    fn weigh(&mut self, weight: impl Fn(usize) -> f32) {
        self.grams.iter_mut().for_each(|gram| gram.weight = weight(gram.index()) as u16);
        let squares: u32 = self.grams.iter().map(|gram| u32::from(gram.weight).pow(2)).sum();
        self.norm = (squares as f32).sqrt().max(1.0);
    }

    /// Reads a little of each cache line that it lies in.
    pub fn prefetch(&self) -> usize {
        let grams = self.grams.iter().step_by(64 / size_of::<Gram>()).map(|gram| gram.index());
        grams.chain(self.letters.first().map(|&letter| letter.into())).sum()
    }

    /// Whether it has this gram.
    pub fn has(&self, gram: Gram) -> bool {
        self.grams.iter().any(|own| own.hash == gram.hash)
    }
}

/// The weight of each gram in two witnesses: the rarer, the more.
pub struct Rarity(Vec<f32>);

impl Rarity {
    /// Also gives the profiles of all their lines.
    pub fn with_profiles(verses: [&[Verse]; 2]) -> (Self, [Vec<Profile>; 2]) {
        let mut profiles: [Vec<_>; 2] =
            verses.map(|side| side.iter().map(|it| Profile::unweighed(&it.skeleton)).collect());
        let mut counts = vec![0u32; GRAMS];
        for gram in profiles.iter().flatten().flat_map(|profile| &profile.grams) {
            counts[gram.index()] += 1;
        }
        let lines = (verses[0].len() + verses[1].len()) as f32;
        let weight = |count: u32| {
            UNIT * ((lines + 20.0) / (count as f32 + 1.0 + lines / 500.0)).ln().max(0.0).sqrt()
        };
        let rarity = Self(counts.into_iter().map(weight).collect());
        profiles.iter_mut().for_each(|side| rarity.weigh_in_place(side));
        (rarity, profiles)
    }

    /// What many neighbours share, such as the rhyme of a laisse, cannot tell them apart.
    fn weigh_in_place(&self, profiles: &mut [Profile]) {
        let damping: [f32; 2 * NEIGHBOURS + 2] = std::array::from_fn(|n| 2.0 / n.max(2) as f32);
        let mut crowd = vec![0u8; GRAMS];
        for ahead in 0..profiles.len() + NEIGHBOURS {
            let grams = |line: usize| profiles.get(line).into_iter().flat_map(|it| &it.grams);
            grams(ahead.wrapping_sub(2 * NEIGHBOURS + 1)).for_each(|it| crowd[it.index()] -= 1);
            grams(ahead).for_each(|it| crowd[it.index()] += 1);
            if let Some(line) = ahead.checked_sub(NEIGHBOURS) {
                profiles[line].weigh(|gram| self.0[gram] * damping[usize::from(crowd[gram])]);
            }
        }
    }

    /// The profile of some letters that stand in no witness.
    pub fn profile(&self, skeleton: &[u8]) -> Profile {
        let mut profile = Profile::unweighed(skeleton);
        profile.weigh(|gram| self.0[gram]);
        profile
    }
}
