//! The whole analysis as one list, for hosts that take flat records.

use core::ops::Range;

use super::terms::Place;
use super::verse::Analysis;

/// What a [`Finding`] is, and so what its name tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// A word, named for its [`Leaning`](super::Leaning).
    Word,
    /// A foot, named for its [`Shape`](super::Shape).
    Foot,
    /// The syllable before a caesura, which may have a [name](super::Caesura).
    Caesura,
    /// The same before a diaeresis.
    Diaeresis,
    /// The two syllables of a `resolution` or a `substitution`.
    Resolution,
    /// The syllable before a word end that breaks the [`Law`](super::Law) named.
    Breach,
    /// A [`Colon`](super::Colon).
    Colon,
}

impl Feature {
    /// The name used in output.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Foot => "foot",
            Self::Caesura => "caesura",
            Self::Diaeresis => "diaeresis",
            Self::Resolution => "resolution",
            Self::Breach => "breach",
            Self::Colon => "colon",
        }
    }
}

/// One thing that is found in a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    /// What it is.
    pub feature: Feature,
    /// Its name; empty if it has none.
    pub name: &'static str,
    /// Its syllables.
    pub syllables: Range<usize>,
    /// Where the words that hold them stand.
    pub span: Range<usize>,
    /// The place of its last syllable, if the verse is in a metre.
    pub place: Option<Place>,
    /// Whether it is the break that divides the verse.
    pub is_main: bool,
    /// Whether it is an elided word, or a break with elision.
    pub is_elided: bool,
    /// Whether it is a proper name, or a resolution in one.
    pub is_name: bool,
    /// Whether it is a resolution with a word end inside it.
    pub is_split: bool,
}

impl Analysis {
    /// Calls `visit` with the words, feet, breaks, resolutions, breaches and cola, in that order.
    pub fn for_each_finding(&self, mut visit: impl FnMut(Finding)) {
        for word in self.words() {
            visit(Finding {
                span: word.span.clone(),
                is_elided: word.is_elided,
                is_name: word.is_name,
                ..self.finding(Feature::Word, word.leaning.name(), word.syllables.clone())
            });
        }
        self.feet()
            .for_each(|it| visit(self.finding(Feature::Foot, it.shape.name(), it.syllables)));
        let main = self.main_caesura();
        for it in self.breaks() {
            let feature = if it.is_diaeresis { Feature::Diaeresis } else { Feature::Caesura };
            let name = it.name.map_or("", |name| name.name());
            let plain = self.finding(feature, name, it.syllable..it.syllable + 1);
            visit(Finding { is_main: Some(it) == main, is_elided: it.has_elision, ..plain });
        }
        for it in self.resolutions() {
            let name = if it.is_substitution { "substitution" } else { "resolution" };
            let plain = self.finding(Feature::Resolution, name, it.syllable..it.syllable + 2);
            visit(Finding { is_name: it.is_in_name, is_split: it.is_split, ..plain });
        }
        for it in self.breaches() {
            visit(self.finding(Feature::Breach, it.law.name(), it.syllable..it.syllable + 1));
        }
        self.cola()
            .iter()
            .for_each(|it| visit(self.finding(Feature::Colon, it.name, it.syllables)));
    }

    fn finding(&self, feature: Feature, name: &'static str, syllables: Range<usize>) -> Finding {
        let last = syllables.clone().next_back();
        let holding = |at: usize| self.words.iter().filter(move |it| it.syllables.contains(&at));
        let start = holding(syllables.start).next().map_or(0, |word| word.span.start);
        let end = last.and_then(|last| holding(last).next_back()).map_or(start, |it| it.span.end);
        Finding {
            feature,
            name,
            syllables,
            span: start..end,
            place: last.and_then(|last| self.place(last)),
            is_main: false,
            is_elided: false,
            is_name: false,
            is_split: false,
        }
    }
}
