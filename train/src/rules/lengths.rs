//! The lengths of one word's vowels, and votes on them.

use arsis_core::Length;

/// Some places in a word, counted in letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(u64);

impl Places {
    pub fn insert(&mut self, place: usize) {
        self.0 |= 1u64.unbounded_shl(place as u32);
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

    pub fn iter(self) -> impl Iterator<Item = (usize, Length)> {
        let places = Places(self.long.0 | self.short.0).iter();
        places.filter_map(move |place| Some((place, self.get(place)?)))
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
    /// The share of the votes that settles a length.
    const MAJORITY: f32 = 0.93;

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

    /// Whether more than one form has voted, or a headword.
    pub fn has_two_witnesses(self) -> bool {
        self.cast() >= 2.0
    }

    /// Whether short has a clear lead.
    pub fn leans_short(self) -> bool {
        self.short > 1.5 * self.long
    }

    /// The length that nearly all votes are for. Blank votes count against both.
    pub fn verdict(self) -> Option<Length> {
        let needed = Self::MAJORITY * (self.cast() + self.blank);
        (self.long > needed)
            .then_some(Length::Long)
            .or((self.short > needed).then_some(Length::Short))
    }
}

impl FromIterator<(Option<Length>, f32)> for Tally {
    fn from_iter<I: IntoIterator<Item = (Option<Length>, f32)>>(votes: I) -> Self {
        let mut tally = Self::default();
        votes.into_iter().for_each(|(length, weight)| tally.add(length, weight));
        tally
    }
}
