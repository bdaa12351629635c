//! Words, and the groups in which they are spoken.

use core::ops::Range;

use super::appositive::Class;
use super::{Analysis, Beat, Leaning, MAX_WORDS};
use crate::letters::{Letter, Marks, Sound, Window};
use crate::{Family, Syllable, Verse};

/// A word of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Word {
    /// Where its letters stand.
    pub span: Range<usize>,
    /// The syllables that its vowels are in. δ’ has none, and μὴ οὐ may share one.
    pub syllables: Range<usize>,
    /// Which neighbour it is spoken with.
    pub leaning: Leaning,
    /// Whether its last vowel is elided.
    pub is_elided: bool,
    /// Whether it begins with a capital, as editors print proper names.
    pub is_name: bool,
    class: Class,
    has_pause: bool,
}

/// What parts one syllable from the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Juncture {
    /// Nothing: they are in one word.
    Inner,
    /// A word end beside an appositive, which the metre does not feel: ἄνδρα‿μοι.
    Bound,
    /// The end of a word and its appositives.
    Free,
}

impl Word {
    fn new(letters: &[Letter]) -> Option<Self> {
        let (first, last) = (letters.first()?, letters.last()?);
        let is_capital = |letter: &Letter| letter.has(Marks::CAPITAL);
        Some(Self {
            span: first.start..last.end,
            syllables: 0..0,
            leaning: Leaning::Free,
            is_elided: last.has(Marks::CUT) && last.has(Marks::APOSTROPHE | Marks::SMOOTH),
            is_name: is_capital(first) && letters.get(1).is_some_and(|next| !is_capital(next)),
            class: if first.starts_word() { Class::of(letters) } else { Class::Lexical },
            has_pause: last.has(Marks::PAUSE),
        })
    }
}

/// The words of a verse, as yet without their syllables.
pub(super) fn read(verse: Verse, family: Family) -> Option<heapless::Vec<Word, MAX_WORDS>> {
    let mut words = heapless::Vec::new();
    let mut window = Window::new();
    window.start(&verse);
    loop {
        for word in window.own_words() {
            let own = word.start.max(window.own.start).into()..word.end.min(window.own.end).into();
            let letters = window.letters.0.get::<Range<usize>>(own)?;
            if letters.first().is_some_and(|first| first.sound != Sound::Gap) {
                words.push(Word::new(letters)?).ok()?;
            }
        }
        if !window.advance(&verse) {
            break;
        }
    }
    let mut is_before_enclitic = false;
    for word in words.iter_mut().rev() {
        if word.class == Class::Accented && is_before_enclitic {
            word.class = Class::Enclitic;
        }
        is_before_enclitic = word.class == Class::Enclitic;
    }
    // Nothing leans across punctuation.
    let mut is_first = true;
    for word in &mut words {
        if word.class == Class::ArticleOrPronoun {
            let is_pronoun = family == Family::Dactylic && !is_first;
            word.class = if is_pronoun { Class::Enclitic } else { Class::Prepositive };
        }
        word.leaning = match word.class {
            Class::Prepositive if !word.has_pause => Leaning::Prepositive,
            Class::Particle | Class::Enclitic if !is_first => Leaning::Postpositive,
            _ => Leaning::Free,
        };
        is_first = word.has_pause;
    }
    Some(words)
}

impl Analysis {
    /// Takes the next syllable, and gives it to the words whose vowels it holds.
    pub(super) fn add(&mut self, syllable: &Syllable) -> Option<()> {
        let Syllable { weight, position, ref nucleus, .. } = *syllable;
        let index = self.beats.len();
        for word in self.words.iter_mut().filter(|word| word.span.end > nucleus.start) {
            word.syllables.end = index + 1;
            word.syllables.start += usize::from(word.span.start >= nucleus.end);
        }
        let after = Juncture::Inner;
        self.beats.push(Beat { weight, position, after, has_elision: false, has_pause: false }).ok()
    }

    pub(super) fn find_junctures(&mut self) {
        let mut leans_on = false;
        for (index, word) in self.words.iter().enumerate() {
            let is_passed = leans_on && word.class == Class::Particle && !word.has_pause;
            leans_on = word.leaning == Leaning::Prepositive || is_passed;
            let next = self.words.get(index + 1);
            let Some(beat) = self.beats.get_mut(word.syllables.end.wrapping_sub(1)) else {
                continue;
            };
            beat.after = beat.after.max(match next {
                None => Juncture::Free,
                Some(next) if next.syllables.start < word.syllables.end => continue,
                Some(next) if leans_on || next.leaning == Leaning::Postpositive => Juncture::Bound,
                Some(_) => Juncture::Free,
            });
            beat.has_elision |= word.is_elided;
            beat.has_pause |= word.has_pause;
        }
    }

    /// The index of the word that holds a syllable; of two, the later.
    pub fn word_of(&self, syllable: usize) -> Option<usize> {
        self.words.iter().rposition(|word| word.syllables.contains(&syllable))
    }

    /// The syllables of the word and its appositives that end with `syllable`, if any end there.
    pub(super) fn group_ending_at(&self, syllable: usize) -> Option<Range<usize>> {
        let is_end = |&syllable: &usize| self.juncture(syllable) == Juncture::Free;
        let start = (0..syllable).rfind(is_end).map_or(0, |end| end + 1);
        is_end(&syllable).then_some(start..syllable + 1)
    }
}

#[cfg(all(test, feature = "embedded-model"))]
mod tests {
    use super::super::analysed;
    use super::*;

    /// The words, with `‿` where the metre feels no word end.
    fn grouped(metre: &str, verse: &str) -> String {
        let analysis = analysed(metre, verse);
        let spoken = analysis.words().iter().filter(|word| !word.syllables.is_empty());
        let joined = spoken.map(|word| match analysis.juncture(word.syllables.end - 1) {
            Juncture::Free => format!("{} ", &verse[word.span.clone()]),
            _ => format!("{}‿", &verse[word.span.clone()]),
        });
        joined.collect::<String>().trim_end().into()
    }

    #[test]
    fn appositives_lean_on_their_neighbours() {
        for expected in
            ["ἄνδρα‿μοι ἔννεπε", "κατὰ‿νῆας", "ἐν‿δὲ‿μάχῃ", "εἴ‿τίς‿μοι λέγει", "πρός‿με λέγει"]
        {
            assert_eq!(grouped("lyric", &expected.replace('‿', " ")), expected);
        }
    }

    #[test]
    fn accent_and_breathing_tell_appositives_from_their_twins() {
        for verse in
            ["ἄλλα λέγει", "Δία καλεῖ", "εἷς ἀνήρ", "λέγε νῦν", "ἦν ἀνήρ", "λέγει τίς ἦλθε"]
        {
            assert_eq!(grouped("lyric", verse), verse);
        }
        assert_eq!(grouped("lyric", "ἀλλ’ ἄγε, ἄλλ’ ἔχει"), "ἀλλ‿ἄγε ἄλλ ἔχει");
    }

    #[test]
    fn nothing_leans_across_punctuation() {
        assert_eq!(grouped("lyric", "οὔ, λέγει"), "οὔ λέγει");
    }

    #[test]
    fn in_epic_oi_is_a_pronoun() {
        let epic = grouped("hexameter", "ἣν διὰ μαντοσύνην, τήν οἱ πόρε Φοῖβος Ἀπόλλων");
        assert!(epic.contains("τήν‿οἱ πόρε"), "{epic}");
        assert_eq!(grouped("lyric", "λέγουσιν οἱ σοφοί"), "λέγουσιν οἱ‿σοφοί");
    }

    #[test]
    fn an_elided_particle_has_no_syllable() {
        let analysis = analysed("hexameter", "πολλὰς δ’ ἰφθίμους ψυχὰς Ἄϊδι προΐαψεν");
        let words = analysis.words().iter();
        let found: Vec<_> = words.map(|w| (w.syllables.clone(), w.is_elided, w.is_name)).collect();
        assert_eq!(found[..3], [(0..2, false, false), (2..2, true, false), (2..5, false, false)]);
        assert_eq!(found[4], (7..10, false, true));
        assert_eq!(analysis.juncture(1), Juncture::Free);
    }
}
