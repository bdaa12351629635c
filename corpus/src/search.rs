//! Finding verses by what their metre does, and sentences of prose by their rhythm.

use std::ops::Range;
use std::str::FromStr;

use arsis_core::analysis::{Analysis, Caesura, Hiatus, Law, Place, Shape};
use arsis_core::letters::{Letter, Marks, Sound, letters};
use arsis_core::lists::distinctive;
use arsis_core::metre::Colometry;
use arsis_core::{Licence, Weight};
use arsis_text::Line;
use regex_lite::Regex;

use crate::analysed::AnalysedVerse;
use crate::sentence::Sentence;

/// A row of weights or of feet, in which `x` or `.` is any one and `*` any number.
#[derive(Clone, Debug)]
pub struct Pattern {
    is_of_feet: bool,
    regex: Regex,
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_foot = |sign| sign != '-' && Shape::ALL.iter().any(|shape| shape.letter() == sign);
        let is_of_feet = text.contains(is_foot);
        let piece = |sign: char| match sign {
            '*' => Ok(".*".into()),
            'x' | 'X' | '×' | '.' => Ok(".".into()),
            ' ' | '|' => Ok(String::new()),
            _ if is_foot(sign) => Ok(sign.to_string()),
            'H' | '-' | '–' | '—' if !is_of_feet => Ok("H".into()),
            'L' | 'u' | '⏑' | '˘' if !is_of_feet => Ok("L".into()),
            _ => Err(format!(
                "unexpected `{sign}`: write weights (- u or H L) or feet (D S I T A B P), with x for any one and * for any number"
            )),
        };
        let body: String = text.chars().map(piece).collect::<Result<_, _>>()?;
        if body.is_empty() {
            return Err("the pattern is empty".into());
        }
        let regex = Regex::new(&format!("^{body}$")).map_err(|_| "the pattern is too long")?;
        Ok(Self { is_of_feet, regex })
    }
}

impl Pattern {
    fn matches(&self, analysed: &AnalysedVerse, analysis: &Analysis) -> bool {
        if self.is_of_feet {
            let all: String = analysis.feet().map(|foot| foot.shape.letter()).collect();
            return !all.is_empty()
                && [&*analysis.line_type(), &all].iter().any(|it| self.regex.is_match(it));
        }
        self.has_weights(analysed.scanned.syllables().map(|it| it.weight.letter()).collect())
    }

    fn has_weights(&self, mut weights: String) -> bool {
        // The last syllable of a verse or a sentence is either.
        [Weight::Heavy, Weight::Light].into_iter().any(|last| {
            weights.pop();
            weights.push(last.letter());
            self.regex.is_match(&weights)
        })
    }
}

/// A word to look for. Typed with no accent or breathing it stands for every word with its
/// letters, and with `*` at its end for every word that begins so.
#[derive(Clone, Debug)]
pub struct Spelling {
    letters: Vec<(Sound, Marks)>,
    kept: Marks,
    is_prefix: bool,
}

impl FromStr for Spelling {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let word: Vec<Letter> = letters(text).collect();
        if word.iter().filter(|letter| letter.starts_word()).count() != 1 {
            return Err("expected one word in Greek letters");
        }
        let spoken = Marks::ACCENT | Marks::BREATHING;
        let kept =
            if word.iter().any(|letter| letter.has(spoken)) { spoken } else { Marks::empty() };
        Ok(Self { letters: key(word, kept), kept, is_prefix: text.ends_with('*') })
    }
}

fn key(word: impl IntoIterator<Item = Letter>, kept: Marks) -> Vec<(Sound, Marks)> {
    distinctive(word.into_iter().map(|letter| (letter.sound, letter.marks)), kept).collect()
}

impl Spelling {
    fn is_in(&self, text: Line) -> bool {
        let letters: Vec<Letter> = letters(text.content()).collect();
        letters.chunk_by(|_, next| !next.starts_word()).any(|it| self.matches(it.iter().copied()))
    }

    fn matches(&self, word: impl IntoIterator<Item = Letter>) -> bool {
        let word = key(word, self.kept);
        if self.is_prefix { word.starts_with(&self.letters) } else { word == self.letters }
    }
}

/// What is asked of a verse. It must scan, and meet all of it.
#[derive(Clone, Debug, Default)]
pub struct Query {
    /// The names of the metres that it may be in; any, if there are none.
    pub metres: Vec<String>,
    /// Its weights or feet.
    pub pattern: Option<Pattern>,
    /// Licences that it takes. A written elision counts as [`Licence::Elision`].
    pub licences: Vec<Licence>,
    /// Laws that it breaks.
    pub breaches: Vec<Law>,
    /// Caesurae that it has.
    pub caesurae: Vec<Caesura>,
    /// Cola that it has.
    pub cola: Vec<String>,
    /// Elements, from 1, that it resolves; `None` is any.
    pub resolutions: Vec<Option<u8>>,
    /// A word that it has.
    pub word: Option<Spelling>,
    /// Where that word, or any word, starts.
    pub start: Option<Place>,
    /// Where it ends.
    pub end: Option<Place>,
}

impl Query {
    /// Where each sentence of prose stands that is one of those asked for.
    pub fn sentences(&self, analysed: &AnalysedVerse) -> Vec<Range<usize>> {
        let is_metre_wanted = self.metres.is_empty() || self.metres.iter().any(|it| it == "prose");
        if !is_metre_wanted || self.condition_of_verse().is_some() {
            return Vec::new();
        }
        let is_wanted = |sentence: &Sentence| {
            let takes = |&licence: &Licence| {
                sentence.syllables.iter().any(|it| match licence {
                    Licence::Hiatus => it.hiatus.is_some_and(|it| it != Hiatus::AtPause),
                    _ => it.has_elision,
                })
            };
            self.pattern.as_ref().is_none_or(|it| it.has_weights(sentence.weights()))
                && self.licences.iter().all(takes)
                && self
                    .word
                    .as_ref()
                    .is_none_or(|it| it.is_in(analysed.line.slice(sentence.span())))
        };
        analysed.sentences().into_iter().filter(is_wanted).map(|it| it.span()).collect()
    }

    /// A condition that no prose can meet, in words.
    pub fn condition_of_verse(&self) -> Option<&'static str> {
        let is_of_verse = |it: &Licence| !matches!(it, Licence::Hiatus | Licence::Elision);
        let conditions = [
            (self.pattern.as_ref().is_some_and(|it| it.is_of_feet), "feet"),
            (self.licences.iter().any(is_of_verse), "licences but hiatus and elision"),
            (!self.breaches.is_empty(), "laws of verse"),
            (!self.caesurae.is_empty(), "caesurae"),
            (!self.cola.is_empty(), "cola"),
            (!self.resolutions.is_empty(), "resolutions"),
            (self.start.or(self.end).is_some(), "positions"),
        ];
        conditions.into_iter().find_map(|(is_asked, name)| is_asked.then_some(name))
    }

    /// Whether a verse is one of those asked for.
    pub fn matches(&self, analysed: &AnalysedVerse) -> bool {
        let metre = analysed.scanned.kind().name();
        let is_named = |name: &String| {
            name == metre || Colometry::named(name).as_ref() == Some(analysed.cola.colometry())
        };
        let has_colon =
            |name: &String| is_named(name) || analysed.cola.iter().any(|it| it.name == name);
        if !(self.metres.is_empty() || self.metres.iter().any(is_named))
            || !self.cola.iter().all(has_colon)
        {
            return false;
        }
        // A long verse of song has its cola, and no other analysis.
        let Some(analysis) = analysed.scanning() else {
            return !analysed.cola.is_empty() && self.asks_only_names();
        };
        let takes = |&licence: &Licence| {
            analysed.scanned.syllables().any(|syllable| syllable.licences.contains(licence))
                || licence == Licence::Elision && analysis.words().iter().any(|word| word.is_elided)
        };
        let resolves = |element: &Option<u8>| {
            analysis.resolutions().any(|it| element.is_none_or(|element| it.element == element))
        };
        self.pattern.as_ref().is_none_or(|pattern| pattern.matches(analysed, analysis))
            && self.licences.iter().all(takes)
            && self.breaches.iter().all(|&law| analysis.breaches().any(|it| it.law == law))
            && self.caesurae.iter().all(|&name| analysis.breaks().any(|it| it.name == Some(name)))
            && self.resolutions.iter().all(resolves)
            && self.has_word(analysed.line, analysis)
    }

    fn asks_only_names(&self) -> bool {
        let Self { pattern, licences, breaches, caesurae, resolutions, word, start, end, .. } =
            self;
        let counts = [licences.len(), breaches.len(), caesurae.len(), resolutions.len()];
        counts == [0; 4] && pattern.is_none() && word.is_none() && start.or(*end).is_none()
    }

    fn has_word(&self, line: Line, analysis: &Analysis) -> bool {
        let is_at = |wanted: Option<Place>, syllable: Option<usize>| {
            wanted.is_none() || wanted == syllable.and_then(|syllable| analysis.place(syllable))
        };
        analysis.words().iter().any(|word| {
            let text = line.slice(word.span.clone());
            is_at(self.start, word.syllables.clone().next())
                && is_at(self.end, word.syllables.clone().next_back())
                && self
                    .word
                    .as_ref()
                    .is_none_or(|spelling| spelling.matches(letters(text.content())))
        })
    }
}
