//! The syllables of a verse, set against its words and its metre.

use core::borrow::Borrow;
use core::ops::Range;

use super::appositive::{Class, Leaning};
use super::scheme::Scheme;
use super::terms::Place;
use super::word::{self, Juncture, MAX_WORDS, Word};
use crate::colometry::Cola;
use crate::lattice::MAX_VOWELS;
use crate::licence::Family;
use crate::metre::Kind;
use crate::passage::Scanned;
use crate::quantity::Weight;
use crate::result::{Position, Status, Syllable};
use crate::scansion::Scansion;
use crate::verse::Verse;

/// The most syllables that a verse can have and be analysed.
pub const MAX_SYLLABLES: usize = MAX_VOWELS;

/// What the analysis keeps of a syllable.
#[derive(Clone, Copy, Debug)]
pub(super) struct Beat {
    pub(super) weight: Weight,
    pub(super) position: Option<Position>,
    pub(super) after: Juncture,
    /// Whether a word is elided after it, and whether punctuation follows.
    pub(super) has_elision: bool,
    pub(super) has_pause: bool,
}

/// The analysis of one verse. Syllables and words are named by their indices, from 0.
///
/// Every verse has words. Feet, caesurae, resolutions and laws need a whole verse in a metre of the
/// repertoire, and cola a whole verse of song.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) scheme: Option<&'static Scheme>,
    cola: Cola,
    pub(super) beats: heapless::Vec<Beat, MAX_SYLLABLES>,
    pub(super) words: heapless::Vec<Word, MAX_WORDS>,
}

impl Analysis {
    /// Analyses a scanned verse. There is no analysis of prose, or of a text with more than
    /// [`MAX_SYLLABLES`] or [`MAX_WORDS`].
    pub fn of(scansion: &Scansion) -> Option<Self> {
        let scanned = scansion.stretch();
        let mut analysis = Self::of_scanned(&scanned)?;
        for word in &mut analysis.words {
            let place = scanned.text.place(word.span.clone())?;
            word.span = place.line + place.span.start..place.line + place.span.end;
        }
        Some(analysis)
    }

    /// The same for a verse of a passage. Spans are of its text, which has no labels.
    #[inline]
    pub fn of_scanned(scanned: &Scanned) -> Option<Self> {
        (scanned.is_first && scanned.is_last).then_some(())?;
        let verse = scanned.text.verse();
        let analysis = Self::new(verse, scanned.kind(), scanned.status(), scanned.syllables())?;
        Some(analysis.with_cola(scanned.cola()))
    }

    /// The same, for a caller that has kept the parts of a scansion. It has no cola.
    pub fn new(
        verse: Verse,
        kind: Kind,
        status: Status,
        syllables: impl IntoIterator<Item = impl Borrow<Syllable>>,
    ) -> Option<Self> {
        let (family, scheme) = match kind {
            Kind::Prose => return None,
            Kind::Lyric => (Family::Lyric, None),
            Kind::Metre(metre) => (metre.family(), metre.id().and_then(Scheme::of)),
        };
        let is_whole = status.fits();
        let mut analysis = Self {
            scheme: scheme.filter(|_| is_whole),
            cola: Cola::NONE,
            beats: heapless::Vec::new(),
            words: word::read(verse, family)?,
        };
        for syllable in syllables {
            analysis.add(syllable.borrow())?;
        }
        analysis.find_junctures();
        Some(analysis)
    }

    /// The same with the cola that scanning has found.
    #[inline]
    pub fn with_cola(self, cola: Cola) -> Self {
        Self { cola, ..self }
    }

    /// The words, in order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The cola of a verse of song that is in no metre of its own.
    pub const fn cola(&self) -> Cola {
        self.cola
    }

    /// What parts a syllable from the next.
    pub fn juncture(&self, syllable: usize) -> Juncture {
        self.beats.get(syllable).map_or(Juncture::Free, |beat| beat.after)
    }

    /// Where a syllable stands, as metricians count: a hexameter's first foot has 1, 1.5 and 2, or
    /// 1 and 2 if it is a spondee.
    pub fn place(&self, syllable: usize) -> Option<Place> {
        self.beats.get(syllable)?.position.map(Place::from)
    }

    /// A syllable's weight. The last of a whole verse counts as heavy, for the pause fills it out.
    pub fn weight(&self, syllable: usize) -> Option<Weight> {
        let beat = self.beats.get(syllable)?;
        let fills_element = beat.position.is_some_and(|position| position.half.is_none());
        let is_last = self.scheme.is_some() && syllable + 1 == self.beats.len();
        Some(if is_last && fills_element { Weight::Heavy } else { beat.weight })
    }

    /// The syllable at a place.
    pub(super) fn at(&self, place: Place) -> Option<usize> {
        self.beats.iter().position(|beat| beat.position.map(Place::from) == Some(place))
    }

    /// Takes the next syllable, and gives it to the words whose vowels it holds.
    fn add(&mut self, syllable: &Syllable) -> Option<()> {
        let Syllable { weight, position, ref nucleus, .. } = *syllable;
        let index = self.beats.len();
        for word in self.words.iter_mut().filter(|word| word.span.end > nucleus.start) {
            word.syllables.end = index + 1;
            word.syllables.start += usize::from(word.span.start >= nucleus.end);
        }
        let after = Juncture::Inner;
        self.beats.push(Beat { weight, position, after, has_elision: false, has_pause: false }).ok()
    }

    fn find_junctures(&mut self) {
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
pub(super) fn analysed(metre: &str, verse: &str) -> Analysis {
    use crate::{Choice, Model, Scanner, Scratch};
    let scanner = Scanner::new(Model::embedded()).with_metre(Choice::named(metre).unwrap());
    let scansion = scanner.scan(verse, &mut Scratch::new());
    assert!(matches!(scansion.status(), Status::Scans | Status::Unanalysed), "{verse}");
    Analysis::of(&scansion).unwrap()
}

#[cfg(all(test, feature = "embedded-model"))]
mod tests {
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
