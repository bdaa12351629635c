//! Feet, and the elements that are resolved into two light syllables.

use core::ops::Range;

use super::scheme::Gait;
use super::verse::Analysis;
use super::word::Juncture;
use crate::quantity::Weight::{Heavy, Light};

/// The weights of a foot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    /// – ⏑ ⏑
    Dactyl,
    /// – –
    Spondee,
    /// ⏑ –
    Iamb,
    /// – ⏑
    Trochee,
    /// ⏑ ⏑ –
    Anapaest,
    /// ⏑ ⏑ ⏑
    Tribrach,
    /// ⏑ ⏑ ⏑ ⏑
    Proceleusmatic,
    /// The one syllable that ends a catalectic verse, or half a pentameter.
    Half,
}

impl Shape {
    /// Every shape.
    pub const ALL: [Self; 8] = {
        use Shape::*;
        [Dactyl, Spondee, Iamb, Trochee, Anapaest, Tribrach, Proceleusmatic, Half]
    };

    /// The name used in output.
    pub const fn name(self) -> &'static str {
        self.names().0
    }

    /// Its letter in a [line type](Analysis::line_type).
    pub const fn letter(self) -> char {
        self.names().1
    }

    const fn names(self) -> (&'static str, char) {
        match self {
            Self::Dactyl => ("dactyl", 'D'),
            Self::Spondee => ("spondee", 'S'),
            Self::Iamb => ("iamb", 'I'),
            Self::Trochee => ("trochee", 'T'),
            Self::Anapaest => ("anapaest", 'A'),
            Self::Tribrach => ("tribrach", 'B'),
            Self::Proceleusmatic => ("proceleusmatic", 'P'),
            Self::Half => ("half-foot", '-'),
        }
    }
}

/// One foot of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Foot {
    /// Its syllables.
    pub syllables: Range<usize>,
    /// Their weights.
    pub shape: Shape,
}

/// Two light syllables in the place of one: the πολε- of πολεμίων, in a trimeter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Resolution {
    /// The first of the two.
    pub syllable: usize,
    /// The element that they fill, counted from 1.
    pub element: u8,
    /// Whether that element is a short or an anceps, as in an iambic verse's anapaest.
    pub is_substitution: bool,
    /// Whether a word and its appositives end between the two.
    pub is_split: bool,
    /// Whether either is in a proper name.
    pub is_in_name: bool,
}

impl Analysis {
    /// The feet.
    pub fn feet(&self) -> impl Iterator<Item = Foot> {
        let mut start = 0;
        (0..self.beats.len()).filter(|&index| self.ends_foot(index)).map(move |last| {
            let syllables = core::mem::replace(&mut start, last + 1)..last + 1;
            let shape = match (syllables.len(), self.weight(syllables.start), self.weight(last)) {
                (1, ..) => Shape::Half,
                (2, Some(Heavy), Some(Heavy)) => Shape::Spondee,
                (2, Some(Heavy), _) => Shape::Trochee,
                (2, ..) => Shape::Iamb,
                (3, Some(Heavy), _) => Shape::Dactyl,
                (3, _, Some(Light)) => Shape::Tribrach,
                (3, ..) => Shape::Anapaest,
                _ => Shape::Proceleusmatic,
            };
            Foot { syllables, shape }
        })
    }

    /// Whether a foot ends with this syllable.
    pub fn ends_foot(&self, syllable: usize) -> bool {
        let next = self.beats.get(syllable.saturating_add(1)).and_then(|next| next.position);
        self.scheme.is_some_and(|scheme| {
            next.is_none_or(|next| next.half != Some(1) && scheme.begins_foot(next.element))
        })
    }

    /// The [letters](Shape::letter) of the feet that vary, such as `DDSDD` for a hexameter.
    pub fn line_type(&self) -> heapless::String<8> {
        let mut letters = heapless::String::new();
        for foot in self.feet().take(self.scheme.map_or(0, |scheme| scheme.free_feet)) {
            // No scheme has eight free feet.
            let _ = letters.push(foot.shape.letter());
        }
        letters
    }

    /// Whether the verse is in a metre that can have resolutions.
    pub fn admits_resolution(&self) -> bool {
        self.scheme.is_some_and(|scheme| scheme.gait != Gait::Dactylic)
    }

    /// The resolutions. The two shorts of a dactylic or anapaestic foot are none.
    pub fn resolutions(&self) -> impl Iterator<Item = Resolution> {
        self.beats.iter().enumerate().filter_map(|(syllable, beat)| {
            let position = beat.position.filter(|position| position.half == Some(0))?;
            let is_substitution = match (self.scheme?.gait, position.element % 2 == 0) {
                (Gait::Dactylic, _) | (Gait::Anapaestic, true) => return None,
                (Gait::Trochaic, opens_foot) => !opens_foot,
                (Gait::Iambic | Gait::Anapaestic, opens_foot) => opens_foot,
            };
            let is_in_name = self.words.iter().any(|word| {
                word.is_name && word.syllables.start < syllable + 2 && syllable < word.syllables.end
            });
            let (element, is_split) = (position.element + 1, beat.after == Juncture::Free);
            Some(Resolution { syllable, element, is_substitution, is_split, is_in_name })
        })
    }
}

#[cfg(all(test, feature = "embedded-model"))]
mod tests {
    use super::super::verse::analysed;

    fn feet(metre: &str, verse: &str) -> String {
        analysed(metre, verse).feet().map(|foot| foot.shape.letter()).collect()
    }

    #[test]
    fn each_metre_has_its_own_feet() {
        assert_eq!(feet("hexameter", "οὐλομένην, ἣ μυρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε"), "DSDSDS");
        assert_eq!(feet("pentameter", "κείμεθα τοῖς κείνων ῥήμασι πειθόμενοι"), "DS-DD-");
        assert_eq!(feet("trimeter", "Εἴθ’ ὤφελ’ Ἀργοῦς μὴ διαπτάσθαι σκάφος"), "SISISI");
        let trochees = "θυμέ, θύμ’ ἀμηχάνοισι κήδεσιν κυκώμενε";
        assert_eq!(feet("trochaic-tetrameter", trochees), "TTTTTTT-");
    }

    #[test]
    fn a_resolution_is_two_lights_for_one_element() {
        let analysis = analysed("trimeter", "φεύγουσι πάντες πολεμίων ἄπο χθονός");
        let [resolution] = analysis.resolutions().collect::<Vec<_>>()[..] else { panic!() };
        assert_eq!((resolution.syllable, resolution.element), (5, 6));
        assert!(!resolution.is_substitution && !resolution.is_split && !resolution.is_in_name);
        assert_eq!(analysis.line_type(), "SIDII");
    }

    #[test]
    fn a_name_may_open_a_trimeter_with_an_anapaest() {
        let analysis = analysed("trimeter", "Ἑλένη δὲ χαίρει τοῖσδε τοῖς λόγοις ἀεί");
        let [resolution] = analysis.resolutions().collect::<Vec<_>>()[..] else { panic!() };
        assert!(resolution.element == 1 && resolution.is_substitution && resolution.is_in_name);
    }

    #[test]
    fn a_dactyl_is_no_resolution() {
        let analysis = analysed("hexameter", "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος");
        assert_eq!(analysis.resolutions().count(), 0);
    }
}
