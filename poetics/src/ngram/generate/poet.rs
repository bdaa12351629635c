//! Writing Greek verses: a search through the n-grams that the metre prunes.

use arsis_core::analysis::MAX_WORDS;
use arsis_core::{Choice, Metre, MetreId};
use foldhash::HashSet;

use super::Options;
use super::chain::{Chain, Prompt};
use super::checker::Checker;
use super::failure::Failure;
use super::model::{Model, Token};
use super::tokens::{Split, Unit};

/// How many words are drawn from each context.
const DRAWS: usize = 12;
/// How many words one search tries before another begins afresh.
const STEPS: usize = 300;
/// How many searches there are with each [`Strictness`].
const SEARCHES: usize = 400;

const APOSTROPHES: [char; 5] = ['’', '\'', 'ʼ', '᾽', '᾿'];

/// The metres that a poem's verses take in turn.
#[derive(Clone, Debug)]
pub struct Form<'a>(Vec<&'a Metre<'a>>);

impl<'a> Form<'a> {
    /// The form of a metre, the elegiac couplet or a stanza. Prose and free song have none.
    pub fn of(choice: Choice<'a>) -> Option<Self> {
        let Choice::Among(metres) = choice else { return None };
        let is = |name| Choice::named(name) == Some(choice);
        let stanza = |ids: [MetreId; 4]| Some(ids.map(MetreId::metre).into());
        let (sapphic, alcaic) = (MetreId::SapphicHendecasyllable, MetreId::AlcaicHendecasyllable);
        let verses = if is("elegiac") {
            Some(metres.iter().collect())
        } else if is("sapphic") {
            stanza([sapphic, sapphic, sapphic, MetreId::Adonic])
        } else if is("alcaic") {
            stanza([alcaic, alcaic, MetreId::AlcaicEnneasyllable, MetreId::AlcaicDecasyllable])
        } else {
            metres.first().map(|metre| vec![metre])
        };
        verses.map(Self)
    }

    /// How many verses there are before the form repeats.
    pub fn period(&self) -> usize {
        self.0.len()
    }
}

/// How closely a search keeps to the corpus. Each is tried only if the one before finds nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Strictness {
    /// Neighbouring words are neighbours there, and the first and last word begin and end a line.
    Attested,
    /// Neighbouring words are neighbours there, but a verse begins and ends anywhere.
    Linked,
    /// Any word can follow any other, unless that is elided.
    Loose,
}

/// What writes verses from a model of Greek words. None stands whole in the corpus, or comes twice.
#[derive(Debug)]
pub struct Poet<'a> {
    chain: Chain<'a>,
    checker: Checker<'a>,
    form: Form<'a>,
    /// Whether each token is a Greek word and nothing else.
    is_usable: Vec<bool>,
    written: usize,
    verses: HashSet<Vec<Token>>,
}

/// One search for one verse.
struct Search<'a> {
    metre: &'a Metre<'a>,
    strictness: Strictness,
    /// The verse so far.
    draft: Prompt,
    /// The bytes of it that are the user's.
    given: usize,
    steps: usize,
}

impl Search<'_> {
    /// Small words fit anywhere, so a search left to itself would string them together. Few real
    /// verses have many more words than half their elements.
    fn has_too_many_words(&self) -> bool {
        let words = self.draft.history.len() - 1;
        self.given == 0
            && self.strictness < Strictness::Loose
            && words > self.metre.elements() / 2 + 1
    }
}

impl<'a> Poet<'a> {
    /// A poet whose verses are scanned with the model `greek`.
    ///
    /// # Errors
    /// If `model` is not one of Greek words.
    pub fn new(
        model: &'a Model,
        options: &Options,
        form: Form<'a>,
        greek: arsis_core::Model<'a>,
    ) -> Result<Self, Failure> {
        if model.unit != Unit::Word {
            return Err(Failure::VerseOfLetters);
        }
        let (chain, checker) = (Chain::new(model, options, MAX_WORDS)?, Checker::new(greek));
        let is_usable = Vec::from_iter(model.vocabulary.iter().map(|word| is_greek_word(word)));
        if !is_usable.contains(&true) {
            return Err(Failure::NotGreek);
        }
        Ok(Self { chain, checker, form, is_usable, written: 0, verses: HashSet::default() })
    }

    /// The next verse of the form, which begins with `prompt`.
    ///
    /// # Errors
    /// If the prompt does not fit the metre, or no verse is found.
    pub fn verse(&mut self, prompt: &str) -> Result<String, Failure> {
        let metre = self.form.0[self.written % self.form.period()];
        let prompt = self.chain.prompt(prompt);
        let given = prompt.text.len();
        let is_foreign = prompt.text.contains(|it: char| it.is_ascii_alphabetic());
        if given > 0 && (is_foreign || !self.checker.can_begin(&prompt.text, metre)) {
            return Err(Failure::UnmetricalPrompt(metre.name().into()));
        }
        if given > 0 && self.checker.is_faultless(&prompt.text, given, metre) {
            self.written += 1;
            return Ok(prompt.text.trim_end().into());
        }
        for strictness in [Strictness::Attested, Strictness::Linked, Strictness::Loose] {
            for _ in 0..SEARCHES {
                let mut search =
                    Search { metre, strictness, draft: prompt.clone(), given, steps: 0 };
                if self.complete(&mut search) {
                    self.written += 1;
                    self.verses.insert(search.draft.history);
                    return Ok(search.draft.text);
                }
            }
        }
        Err(Failure::NoVerse(metre.name().into()))
    }

    /// Tries words after the draft, depth first, and leaves it as it was unless it finds a verse.
    fn complete(&mut self, search: &mut Search<'a>) -> bool {
        let length = search.draft.text.len();
        for word in self.candidates(search) {
            search.steps += 1;
            if search.steps > STEPS {
                break;
            }
            search.draft.history.push(word);
            self.chain.model.append(&[word], &mut search.draft.text);
            let is_viable = !search.has_too_many_words()
                && !self.chain.copies_too_much(&search.draft.history)
                && self.checker.can_begin(&search.draft.text, search.metre);
            if is_viable && (self.is_finished(search, word) || self.complete(search)) {
                return true;
            }
            search.draft.history.pop();
            search.draft.text.truncate(length);
        }
        false
    }

    /// The words that may come next: first those of the longest context, then of shorter ones.
    fn candidates(&mut self, Search { draft, strictness, .. }: &Search) -> Vec<Token> {
        let longest = self.chain.context(&draft.history, self.chain.order.saturating_sub(1));
        let is_first = draft.history.len() == 1;
        let contexts = match strictness {
            Strictness::Linked | Strictness::Loose if is_first => 0..=0,
            Strictness::Loose if !draft.text.ends_with(APOSTROPHES) => 0..=longest,
            _ => longest.min(1)..=longest,
        };
        let mut words = Vec::new();
        for context in contexts.rev() {
            for word in self.chain.draws(&draft.history, context, DRAWS) {
                if self.is_usable[word.0 as usize] && !words.contains(&word) {
                    words.push(word);
                }
            }
        }
        words
    }

    fn is_finished(&mut self, search: &Search<'a>, last: Token) -> bool {
        let (tokens, model) = (&search.draft.history[1..], self.chain.model);
        let ends_anywhere =
            search.strictness > Strictness::Attested || model.split == Split::Sentences;
        (ends_anywhere || self.chain.contains(&[last, Token::BOUNDARY]))
            && self.checker.is_faultless(&search.draft.text, search.given, search.metre)
            && !self.verses.contains(&search.draft.history)
            && !self.chain.contains(tokens)
            && !self.chain.is_mostly_copied(tokens)
    }
}

/// Whether a token is Greek letters, with at most an apostrophe and a stop. Numbers, gaps and the
/// halves of divided words are not.
fn is_greek_word(token: &str) -> bool {
    let word = token.strip_suffix([',', '.', ';', ':', '·', '!']).unwrap_or(token);
    let word = word.trim_matches(APOSTROPHES);
    let is_greek = |sign: char| matches!(sign, 'Ά'..='ϡ' | 'ϲ' | 'ἀ'..='ῼ') && sign.is_alphabetic();
    word.starts_with(is_greek)
        && word.chars().all(|sign| is_greek(sign) || matches!(sign, '\u{300}'..='\u{345}'))
}
