//! Morphology, in one notation for all the sources.

use std::ops::BitOr;

/// A set of values for each grammatical category. A category with no value allows any.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tag(u32);

macro_rules! values {
    ($($name:ident = $bits:expr),* $(,)?) => {
        impl Tag { $(pub const $name: Self = Self($bits);)* }
    };
}

values! {
    ANY = 0,
    NOMINAL = 1, VERB = 1 << 1, INDECLINABLE = 1 << 2,
    NOMINATIVE = 1 << 3, GENITIVE = 1 << 4, DATIVE = 1 << 5, ACCUSATIVE = 1 << 6, VOCATIVE = 1 << 7,
    SINGULAR = 1 << 8, DUAL = 1 << 9, PLURAL = 1 << 10,
    MASCULINE = 1 << 11, FEMININE = 1 << 12, NEUTER = 1 << 13,
    PRESENT = 1 << 14, IMPERFECT = 1 << 15, FUTURE = 1 << 16, AORIST = 1 << 17, PERFECT = 1 << 18,
    INDICATIVE = 1 << 19, SUBJUNCTIVE = 1 << 20, OPTATIVE = 1 << 21, IMPERATIVE = 1 << 22,
    INFINITIVE = 1 << 23, PARTICIPLE = 1 << 24,
    FIRST = 1 << 25, SECOND = 1 << 26, THIRD = 1 << 27,
    PASSIVE = 1 << 28, COMPARATIVE = 1 << 29,
    CLASS = 0b111, CASE = 0b11111 << 3, NUMBER = 0b111 << 8, GENDER = 0b111 << 11,
    TENSE = 0b11111 << 14, MOOD = 0b111111 << 19, PERSON = 0b111 << 25,
}

/// Each value as Morpheus, Wiktionary and Universal Dependencies name it, and its place and
/// letters in a nine-place AGDT tag.
const NAMES: &[(Tag, &[&str], usize, &str)] = &[
    (Tag::FIRST, &["1st", "first", "Person=1"], 1, "1"),
    (Tag::SECOND, &["2nd", "second", "Person=2"], 1, "2"),
    (Tag::THIRD, &["3rd", "third", "Person=3"], 1, "3"),
    (Tag::SINGULAR, &["sg", "singular", "Number=Sing"], 2, "s"),
    (Tag::DUAL, &["dual", "Number=Dual"], 2, "d"),
    (Tag::PLURAL, &["pl", "plural", "Number=Plur"], 2, "p"),
    (Tag::PRESENT, &["pres", "present", "Tense=Pres"], 3, "p"),
    (Tag::IMPERFECT, &["imperf", "imperfect"], 3, "i"),
    (Tag::FUTURE, &["fut", "future", "Tense=Fut"], 3, "f"),
    (Tag::AORIST, &["aor", "aorist"], 3, "a"),
    (Tag::PERFECT, &["perf", "plup", "futperf", "perfect", "pluperfect", "Tense=Pqp"], 3, "rlt"),
    (Tag::INDICATIVE, &["ind", "indicative", "Mood=Ind"], 4, "i"),
    (Tag::SUBJUNCTIVE, &["subj", "subjunctive", "Mood=Sub"], 4, "s"),
    (Tag::OPTATIVE, &["opt", "optative", "Mood=Opt"], 4, "o"),
    (Tag::IMPERATIVE, &["imperat", "imperative", "Mood=Imp"], 4, "m"),
    (Tag::INFINITIVE, &["inf", "infinitive", "VerbForm=Inf"], 4, "n"),
    (Tag::PARTICIPLE, &["part", "participle", "VerbForm=Part"], 4, "p"),
    (Tag::PASSIVE, &["pass", "mp", "passive", "mediopassive", "Voice=Pass"], 5, "pe"),
    (Tag::MASCULINE, &["masc", "masculine", "Gender=Masc"], 6, "mc"),
    (Tag::FEMININE, &["fem", "feminine", "Gender=Fem"], 6, "fc"),
    (Tag::NEUTER, &["neut", "neuter", "Gender=Neut"], 6, "n"),
    (Tag::NOMINATIVE, &["nom", "nominative", "Case=Nom"], 7, "n"),
    (Tag::GENITIVE, &["gen", "genitive", "Case=Gen"], 7, "g"),
    (Tag::DATIVE, &["dat", "dative", "Case=Dat"], 7, "d"),
    (Tag::ACCUSATIVE, &["acc", "accusative", "Case=Acc"], 7, "a"),
    (Tag::VOCATIVE, &["voc", "vocative", "Case=Voc"], 7, "v"),
    (Tag::COMPARATIVE, &["comp", "comparative", "Degree=Cmp"], 8, "c"),
];

impl Tag {
    /// Reads one analysis of Morpheus: `N fem nom/voc sg (attic doric)`.
    pub fn of_morpheus(analysis: &str) -> Self {
        Self::named(analysis.split([' ', '/']).skip(1)).classed(Self::INDECLINABLE)
    }

    /// Reads a cell of a Wiktionary paradigm: `Accusative|Masculine/Feminine|Plural|Attic`.
    pub fn of_wiktionary(cell: &str) -> Self {
        let uninflected = if cell.contains("Adverb") { Self::INDECLINABLE } else { Self::ANY };
        Self::named(cell.to_lowercase().split(['|', '/', '-'])).classed(uninflected)
    }

    /// Reads a nine-place tag: `n-s---fg-`. Any other text allows everything.
    pub fn of_agdt(tag: &str) -> Self {
        let Ok(places) = <[u8; 9]>::try_from(tag.as_bytes()) else { return Self::ANY };
        let values = NAMES.iter().filter(|name| name.3.as_bytes().contains(&places[name.2]));
        let uninflected =
            if b"bcdgir".contains(&places[0]) { Self::INDECLINABLE } else { Self::ANY };
        values.fold(Self::ANY, |tag, name| tag | name.0).classed(uninflected)
    }

    /// Reads a universal part of speech and its features: `Case=Acc,Nom|Number=Plur`.
    pub fn of_universal(upos: &str, feats: &str) -> Self {
        let mut tag = Self::ANY;
        for (feature, values) in feats.split('|').filter_map(|pair| pair.split_once('=')) {
            for value in values.split(',') {
                tag = tag | Self::named([format!("{feature}={value}").as_str()]);
            }
        }
        // Treebanks differ on the aspects of the aorist and the perfect.
        if feats.contains("Tense=Past") {
            let is_imperfect = feats.contains("Aspect=Imp");
            tag = tag | if is_imperfect { Self::IMPERFECT } else { Self::AORIST | Self::PERFECT };
        } else if feats.contains("Aspect=Perf") && tag.has(Self::PRESENT) {
            tag = tag | Self::PERFECT;
        }
        let is_uninflected = matches!(upos, "ADP" | "ADV" | "CCONJ" | "SCONJ" | "PART" | "INTJ");
        tag.classed(if is_uninflected { Self::INDECLINABLE } else { Self::ANY })
    }

    fn named<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let values =
            names.into_iter().filter_map(|name| NAMES.iter().find(|it| it.1.contains(&name)));
        values.fold(Self::ANY, |tag, name| tag | name.0)
    }

    /// Adds the class that the other categories imply.
    fn classed(self, uninflected: Self) -> Self {
        if self.has(Self::MOOD) {
            self | Self::VERB
        } else if self.has(Self::CASE | Self::GENDER) {
            self | Self::NOMINAL
        } else {
            self | uninflected
        }
    }

    /// Whether the tag has any of `values`.
    pub fn has(self, values: Self) -> bool {
        self.0 & values.0 != 0
    }

    pub fn only(self, categories: Self) -> Self {
        Self(self.0 & categories.0)
    }

    /// Whether one word could have both tags. The sources differ too much on voice and degree.
    pub fn allows(self, other: Self) -> bool {
        [Self::CLASS, Self::CASE, Self::NUMBER, Self::GENDER, Self::TENSE, Self::MOOD, Self::PERSON]
            .into_iter()
            .all(|category| {
                !self.has(category) || !other.has(category) || self.only(category).has(other)
            })
    }

    /// Whether both have a case, and agree in it, in number and in gender.
    pub fn agrees_with(self, other: Self) -> bool {
        self.only(Self::CASE).has(other) && self.only(Self::NUMBER | Self::GENDER).allows(other)
    }

    /// Whether the form may have an augment, or a reduplication that looks like one.
    pub fn is_augmented(self) -> bool {
        self.has(Self::IMPERFECT | Self::PERFECT)
            || self.has(Self::AORIST) && self.has(Self::INDICATIVE)
    }
}

impl BitOr for Tag {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
