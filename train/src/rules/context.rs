//! What a word's tags or its neighbours say about which reading it has.

use arsis_core::letters::Sound::Epsilon;
use arsis_corpus::conllu::Token;

use super::dialects::Dialects;
use super::entry::Entry;
use super::lemmas::{Lemma, Lemmas};
use super::readings::Reading;
use super::spelling::Spelling;
use super::tag::Tag;
use super::word::Word;

// How much likelier a reading becomes when it fits each kind of clue.
const TAG_ODDS: f32 = 1e3;
const LEMMA_ODDS: f32 = 1e3;
const ARTICLE_ODDS: f32 = 200.0;
const PREPOSITION_ODDS: f32 = 100.0;
const NEIGHBOUR_ODDS: f32 = 5.0;

/// A treebank's lemma and tag for a word.
#[derive(Clone, Copy, Debug)]
pub struct Annotation {
    pub lemma: Option<Lemma>,
    pub tag: Tag,
}

impl Annotation {
    pub fn new(token: &Token, lemmas: &Lemmas) -> Self {
        let tag = match Tag::of_agdt(&token.xpos) {
            Tag::ANY => Tag::of_universal(&token.upos, &token.feats),
            tag => tag,
        };
        Self { lemma: lemmas.find(&token.lemma), tag }
    }

    /// The same without a lemma that cannot have the tag's gender: οἰκίον for ἡ οἰκία. A tagger sees
    /// the article, and so is the better witness.
    fn checked(self, entry: Option<&Entry>) -> Self {
        let gender = self.tag.only(Tag::GENDER);
        let fits = |it: &Reading| Some(it.lemma) == self.lemma && it.tag.allows(gender);
        Self {
            lemma: self.lemma.filter(|_| entry.is_some_and(|it| it.readings.iter().any(fits))),
            ..self
        }
    }
}

/// A word of a sentence, looked up.
pub struct Occurrence<'a> {
    pub word: &'a Word,
    pub entry: Option<&'a Entry>,
    pub annotation: Option<Annotation>,
}

impl Occurrence<'_> {
    fn is_article(&self) -> bool {
        const ARTICLES: &[&str] =
            &["ο", "η", "α", "το", "τα", "την", "ταν", "τησ", "τασ", "τον", "τουσ"];
        ARTICLES.iter().any(|article| self.word.spelling.is(article))
            && self.entry.is_some_and(|entry| entry.share(|it| it.tag.has(Tag::CASE)) > 0.5)
    }

    /// Whether this is a particle that may stand between an article and its noun.
    fn is_postpositive(&self) -> bool {
        const PARTICLES: &[&str] = &["δε", "δ", "μεν", "γαρ", "τε", "τ", "γε", "γ", "ουν", "δη"];
        PARTICLES.iter().any(|particle| self.word.spelling.is(particle))
    }
}

/// The clues to one word.
pub struct Context<'a> {
    dialects: Dialects,
    annotation: Option<Annotation>,
    governed: Option<Tag>,
    /// The words with which it may agree, and the odds if it does.
    partners: [Option<(&'a Entry, f32)>; 2],
}

impl<'a> Context<'a> {
    pub fn new(sentence: &[Occurrence<'a>], index: usize, dialects: Dialects) -> Self {
        let own = &sentence[index];
        let mut clause = sentence[..index].iter().rev().take_while(|it| !it.word.is_before_pause());
        let before = clause.find(|it| !it.is_postpositive());
        let after = sentence.get(index + 1).filter(|_| !own.word.is_before_pause());
        let odds = |it: &Occurrence| if it.is_article() { ARTICLE_ODDS } else { NEIGHBOUR_ODDS };
        Self {
            dialects,
            annotation: own.annotation.map(|it| it.checked(own.entry)),
            governed: before.and_then(|it| governed_cases(&it.word.spelling)),
            partners: [
                before.and_then(|it| Some((it.entry?, odds(it)))),
                after.and_then(|it| Some((it.entry?, NEIGHBOUR_ODDS))),
            ],
        }
    }

    /// About how often a reading occurs with these clues.
    pub fn weight(&self, reading: &Reading) -> f32 {
        let odds_if = |fits: bool, odds: f32| if fits { odds } else { 1.0 };
        let mut fit = reading.weight_in(self.dialects);
        fit *= odds_if(self.governed.is_some_and(|it| reading.tag.has(it)), PREPOSITION_ODDS);
        for &(partner, odds) in self.partners.iter().flatten() {
            fit *= 1.0 + odds * partner.share(|it| it.tag.agrees_with(reading.tag));
        }
        if let Some(Annotation { lemma, tag }) = self.annotation {
            fit *= odds_if(tag.allows(reading.tag), TAG_ODDS);
            fit *= odds_if(lemma == Some(reading.lemma), LEMMA_ODDS);
        }
        fit
    }
}

/// The cases that a preposition governs.
fn governed_cases(word: &Spelling) -> Option<Tag> {
    const GENITIVE: &[&str] = &["εκ", "εξ", "απο", "απ", "αφ", "προ", "αντι", "αντ", "ανθ", "ανευ"];
    const ACCUSATIVE: &[&str] = &["εισ", "εσ", "ανα"];
    const OBLIQUE: &[&str] = &[
        "δια", "δι", "κατα", "κατ", "καθ", "μετα", "μετ", "μεθ", "υπερ", "επι", "επ", "εφ", "παρα",
        "παρ", "περι", "προσ", "υπο", "υπ", "υφ", "αμφι", "αμφ",
    ];
    let is_among = |words: &[&str]| words.iter().any(|it| word.has_at(0, it) && word.is(it));
    // εἷς and ἕξ are numerals.
    let is_numeral = word.at(0).is(Epsilon) && word.signs.iter().any(|sign| sign.is_rough());
    if word.signs.len() > 4 || is_numeral {
        None
    } else if is_among(GENITIVE) {
        Some(Tag::GENITIVE)
    } else if is_among(ACCUSATIVE) {
        Some(Tag::ACCUSATIVE)
    } else {
        is_among(OBLIQUE).then_some(Tag::GENITIVE | Tag::DATIVE | Tag::ACCUSATIVE)
    }
}
