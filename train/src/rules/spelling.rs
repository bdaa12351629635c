//! The spelling under which a word is looked up.

use arsis_core::Verse;
use arsis_core::letters::{Letter, Marks, Sound, letters};

use super::lengths::Lengths;

/// A letter with the marks that tell words apart. The sound is in the high bits, so that all
/// spellings of one letter sort together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sign(u8);

impl Sign {
    /// What stands before a word's first letter and after its last.
    pub const EDGE: Self = Self::of(Sound::End);
    const ACUTE: u8 = 1;
    const CIRCUMFLEX: u8 = 2;
    const ROUGH: u8 = 4;

    pub const fn of(sound: Sound) -> Self {
        Self((sound as u8) << 3)
    }

    fn new(letter: &Letter) -> Self {
        let bit = |marks, bit| if letter.has(marks) { bit } else { 0 };
        // No vowel has both accents, which leaves that code for the subscript.
        let marks = bit(Marks::ACUTE | Marks::SUBSCRIPT, Self::ACUTE)
            | bit(Marks::CIRCUMFLEX | Marks::SUBSCRIPT, Self::CIRCUMFLEX)
            | bit(Marks::ROUGH, Self::ROUGH);
        Self(Self::of(letter.sound).0 | marks)
    }

    /// Another letter with the same marks.
    pub fn with_sound(self, sound: Sound) -> Self {
        Self(Self::of(sound).0 | self.0 & 7)
    }

    pub fn acute(self) -> Self {
        Self(self.0 | Self::ACUTE)
    }

    pub fn smooth(self) -> Self {
        Self(self.0 & !Self::ROUGH)
    }

    pub fn rough(self) -> Self {
        Self(self.0 | Self::ROUGH)
    }

    pub fn bare(self) -> Self {
        Self(self.0 & !7)
    }

    pub fn unaccented(self) -> Self {
        if self.is_accented() { Self(self.0 & !(Self::ACUTE | Self::CIRCUMFLEX)) } else { self }
    }

    pub fn is_accented(self) -> bool {
        matches!(self.0 & 3, Self::ACUTE | Self::CIRCUMFLEX)
    }

    pub fn has_circumflex(self) -> bool {
        self.0 & 3 == Self::CIRCUMFLEX
    }

    fn is_subscript(self) -> bool {
        self.0 & 3 == Self::ACUTE | Self::CIRCUMFLEX
    }

    pub fn is_rough(self) -> bool {
        self.0 & Self::ROUGH != 0
    }

    pub fn is(self, sound: Sound) -> bool {
        self.bare() == Self::of(sound)
    }

    pub fn is_any(self, sounds: &[Sound]) -> bool {
        sounds.iter().any(|&sound| self.is(sound))
    }

    pub fn is_vowel(self) -> bool {
        use Sound::*;
        self.is_any(&[Alpha, Iota, Upsilon, Epsilon, Omicron, Eta, Omega])
    }

    pub fn is_consonant(self) -> bool {
        self != Self::EDGE && !self.is_vowel()
    }

    pub fn is_dichronon(self) -> bool {
        self.is_any(&[Sound::Alpha, Sound::Iota, Sound::Upsilon])
    }
}

/// A word without what its neighbours do to it: a grave is an acute, and an enclitic adds nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spelling {
    pub signs: Vec<Sign>,
    pub is_capital: bool,
    pub is_elided: bool,
    /// Whether a breathing after a consonant shows the word to be two: κἀγώ.
    pub has_crasis: bool,
}

impl Spelling {
    pub fn new(letters: &[Letter]) -> Self {
        let mut signs: Vec<Sign> = letters.iter().map(Sign::new).collect();
        for sign in signs.iter_mut().skip_while(|sign| !sign.is_accented()).skip(1) {
            *sign = sign.unaccented();
        }
        let mut rest = letters.iter().skip_while(|letter| letter.sound.is_vowel());
        let has_crasis = rest.any(|it| it.sound.is_vowel() && it.has(Marks::BREATHING));
        Self {
            signs,
            has_crasis,
            is_capital: letters.first().is_some_and(|letter| letter.has(Marks::CAPITAL)),
            is_elided: letters.last().is_some_and(|letter| letter.has(Marks::CUT)),
        }
    }

    /// The spelling and the marked lengths of a text that is exactly one word.
    pub fn parse(marked: &str) -> Option<(Self, Lengths)> {
        let letters: Vec<Letter> = letters(verse(marked)).collect();
        let mut lengths = Lengths::default();
        for (place, letter) in letters.iter().enumerate() {
            lengths.add(place, letter.marked_length());
        }
        let words = letters.iter().filter(|letter| letter.starts_word()).count();
        (words == 1).then(|| (Self::new(&letters), lengths))
    }

    /// Morpheus leaves the accent on the prefix of some lemmas: ἐπίλέγω.
    pub fn of_lemma(text: &str) -> Option<Self> {
        let (mut lemma, _) = Self::parse(text)?;
        lemma.signs = letters(verse(text)).map(|letter| Sign::new(&letter)).collect();
        for sign in lemma.signs.iter_mut().rev().skip_while(|sign| !sign.is_accented()).skip(1) {
            *sign = sign.unaccented();
        }
        Some(lemma)
    }

    /// The letter at `place`, without marks.
    pub fn at(&self, place: usize) -> Sign {
        self.signs.get(place).map_or(Sign::EDGE, |sign| sign.bare())
    }

    /// The `N` letters that begin `lead` letters before `place`, without marks.
    pub fn around<const N: usize>(&self, place: usize, lead: usize) -> [Sign; N] {
        std::array::from_fn(|index| self.at((place + index).wrapping_sub(lead)))
    }

    /// Whether the letters from `place` on begin with `plain`, which is typed without marks.
    pub fn has_at(&self, place: usize, plain: &str) -> bool {
        let mut letters = (place..).zip(plain.chars());
        letters.all(|(place, letter)| Sound::of(letter).is_some_and(|it| self.at(place).is(it)))
    }

    pub fn ends_with(&self, plain: &str) -> bool {
        let start = self.signs.len().checked_sub(plain.chars().count());
        start.is_some_and(|start| self.has_at(start, plain))
    }

    pub fn is(&self, plain: &str) -> bool {
        self.signs.len() == plain.chars().count() && self.has_at(0, plain)
    }

    /// How many letters both words begin with, whatever their marks.
    pub fn shared_beginning(&self, other: &Self) -> usize {
        self.signs.iter().zip(&other.signs).take_while(|(a, b)| a.bare() == b.bare()).count()
    }

    /// The places of α, ι and υ.
    pub fn dichrona(&self) -> impl Iterator<Item = usize> {
        (0..self.signs.len()).filter(|&place| self.signs[place].is_dichronon())
    }

    /// Whether a double consonant or any two follow `place`.
    pub fn is_before_cluster(&self, place: usize) -> bool {
        let [first, second] = self.around(place + 1, 0);
        first.is_any(&[Sound::Zeta, Sound::Xi, Sound::Psi])
            || first.is_consonant() && second.is_consonant()
    }

    /// Whether no verse can show the length at `place`, as it can before a stop and λ or ρ.
    pub fn is_hidden(&self, place: usize) -> bool {
        self.is_before_cluster(place) && !self.at(place + 2).is_any(&[Sound::Lambda, Sound::Rho])
            || self.at(place + 1) == self.at(place + 2) && self.at(place + 1).is_consonant()
    }

    /// Whether the vowel at `place` has a circumflex of its own, and not that of a diphthong.
    pub fn is_long_by_accent(&self, place: usize) -> bool {
        let is_second =
            !self.at(place).is(Sound::Alpha) && self.at(place.wrapping_sub(1)).is_vowel();
        let is_first = self.signs.get(place + 1).is_some_and(|next| next.is_subscript());
        self.signs[place].has_circumflex() && !is_first && !is_second
    }

    /// Whether a circumflex shows the last vowel short before ξ or ψ: κῆρυξ, in spite of κήρῡκος.
    pub fn shortens_ultima(&self) -> bool {
        (self.ends_with("ξ") || self.ends_with("ψ"))
            && self.signs.iter().any(|it| it.has_circumflex())
    }

    /// Whether the vowel at `place` is the word's last, counting one that is elided.
    pub fn is_ultima(&self, place: usize) -> bool {
        !self.is_elided && !self.signs.iter().skip(place + 1).any(|sign| sign.is_vowel())
    }
}

/// The text as the core should read it. The core takes the apostrophe of λέγουσ’ for a closing
/// quote unless a vowel follows, so a form that stands alone is lent one.
pub fn verse(text: &str) -> Verse<'_> {
    let is_elided_form = text.ends_with(['’', '\'', 'ʼ', '᾽']) && !text.contains([' ', '‘']);
    Verse::from(text).followed_by(if is_elided_form { "α" } else { "" })
}
