//! The lengths of one word's vowels, and votes on them.

use std::iter::Sum;
use std::ops::AddAssign;

use arsis_core::Length;

/// Some places in a word, counted in letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u64);

impl Places {
    pub fn insert(&mut self, place: usize) {
        self.0 |= 1u64.unbounded_shl(place as u32);
    }

    pub fn remove(&mut self, place: usize) {
        self.0 &= !1u64.unbounded_shl(place as u32);
    }

    pub fn contains(self, place: usize) -> bool {
        self.0.unbounded_shr(place as u32) & 1 == 1
    }

    pub fn iter(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(place)
        })
    }
}

/// The lengths that are known in a word, by place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Lengths {
    long: Places,
    short: Places,
}

impl Lengths {
    /// A vowel that has been given both lengths has none.
    pub fn get(self, place: usize) -> Option<Length> {
        match (self.long.contains(place), self.short.contains(place)) {
            (true, false) => Some(Length::Long),
            (false, true) => Some(Length::Short),
            _ => None,
        }
    }

    pub fn add(&mut self, place: usize, length: Option<Length>) {
        match length {
            Some(Length::Long) => self.long.insert(place),
            Some(Length::Short) => self.short.insert(place),
            None => {}
        }
    }

    /// Puts `length` in place of what is known.
    pub fn set(&mut self, place: usize, length: Length) {
        self.long.remove(place);
        self.short.remove(place);
        self.add(place, Some(length));
    }
}

/// Weighted votes on one vowel.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    pub long: f32,
    pub short: f32,
    pub blank: f32,
}

impl Tally {
    /// One vote, of this weight.
    pub fn of(length: Option<Length>, weight: f32) -> Self {
        Self::from_iter([(length, weight)])
    }

    pub fn add(&mut self, length: Option<Length>, weight: f32) {
        match length {
            Some(Length::Long) => self.long += weight,
            Some(Length::Short) => self.short += weight,
            None => self.blank += weight,
        }
    }

    /// The weight of the votes for either length.
    pub fn cast(self) -> f32 {
        self.long + self.short
    }

    /// The length that has more than `share` of the votes that were cast.
    pub fn lead(self, share: f32) -> Option<Length> {
        let needed = share * self.cast();
        (self.long > needed)
            .then_some(Length::Long)
            .or((self.short > needed).then_some(Length::Short))
    }

    /// What one source says, which may have a few slips.
    pub fn majority(self) -> Option<Length> {
        self.lead(0.75)
    }

    /// What lines of verse or accents prove. One alone may be corrupt, and so may a few among many
    /// that prove nothing: before stop + liquid, no line can prove a vowel long.
    pub fn proof(self) -> Option<Length> {
        self.lead(2.0 / 3.0).filter(|_| self.cast() >= 2.0 && 4.0 * self.cast() > self.blank)
    }

    pub fn times(self, factor: f32) -> Self {
        Self { long: factor * self.long, short: factor * self.short, blank: factor * self.blank }
    }

    /// The length that is safe to teach: nearly all votes are for it, and most were cast.
    pub fn verdict(self) -> Option<Length> {
        self.lead(0.97).filter(|_| self.cast() > 4.0 * self.blank)
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.long += other.long;
        self.short += other.short;
        self.blank += other.blank;
    }
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        let mut sum = Self::default();
        tallies.for_each(|tally| sum += tally);
        sum
    }
}

impl FromIterator<(Option<Length>, f32)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Option<Length>, f32)>>(votes: I) -> Self {
        let mut tally = Self::default();
        votes.into_iter().for_each(|(length, weight)| tally.add(length, weight));
        tally
    }
}
