//! The forms of the prose whose lengths are in dispute, commonest first.

use std::fmt::Write;
use std::path::Path;

use arsis_core::Length;
use arsis_core::letters::{Letter, letters};
use arsis_corpus::marked::Marked;
use arsis_corpus::{Error, Reading, Result};
use foldhash::HashMap;
use rayon::prelude::*;

use crate::dataset::Specimen;
use crate::recipe::{Labels, Role};
use crate::rules::{Opinions, Rules, Spelling};
use crate::{Dataset, Recipe, eval};

/// One form of the prose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AuditedForm {
    /// How often it occurs.
    pub count: usize,
    /// The lemma of its usual reading, if the lexicons know it and it has an open vowel.
    pub lemma: String,
    /// The form with the lengths that its labels usually give it.
    pub labels: Marked,
    /// The form with the macrons that the model usually gives it.
    pub model: Marked,
    /// Whether the sources, the labels, Attic verse and the model are not all of one mind.
    pub is_disputed: bool,
    /// What is said of each vowel in dispute, or of every open one if none is.
    pub evidence: String,
}

/// Every form of the recipe's prose that has an α, ι or υ with a label or in doubt, commonest first.
///
/// # Errors
/// Those of [`Dataset::gather`], and if no source is labelled by rule.
pub fn audit(recipe: &Recipe, folder: &Path, reading: &Reading) -> Result<Vec<AuditedForm>> {
    let (dataset, rules) = Dataset::gather_with_rules(recipe, folder)?;
    let no_rules = || Error::in_file(folder.display(), "the recipe has no `lexicon` to audit");
    let rules = rules.first().ok_or_else(no_rules)?;
    let mut census = Census::default();
    let sources = dataset.collections.iter().zip(&recipe.sources);
    for (prose, _) in sources.filter(|(_, it)| it.role == Role::Prose && it.labels != Labels::Swaps)
    {
        let works: Vec<&[Specimen]> = prose.specimens.chunk_by(|a, b| a.work == b.work).collect();
        let macronize = |work: &&[Specimen]| {
            let lines: Vec<&str> = work.iter().map(|it| it.labelled.text.as_str()).collect();
            eval::macronize(reading, &lines)
        };
        let marked: Vec<Marked> = works.par_iter().flat_map_iter(macronize).collect();
        // A sentence that another source repeats has no labels.
        let lines = prose.specimens.iter().zip(&marked);
        lines.filter(|it| !it.0.labelled.facts.is_empty()).for_each(|it| census.add(it.0, it.1));
    }
    let mut forms: Vec<AuditedForm> =
        census.forms.par_iter().filter_map(|form| form.audit(rules)).collect();
    forms.sort_by_key(|form| std::cmp::Reverse(form.count));
    Ok(forms)
}

/// How often one letter of a form is labelled short and long, and given a macron.
#[derive(Clone, Copy, Default)]
struct Counts {
    labels: [usize; 2],
    macrons: usize,
}

struct Form {
    /// As it is first spelt.
    text: String,
    count: usize,
    letters: Vec<Counts>,
}

/// The forms, in the order in which they first occur.
#[derive(Default)]
struct Census {
    forms: Vec<Form>,
    numbers: HashMap<Spelling, usize>,
}

impl Census {
    fn add(&mut self, line: &Specimen, model: &Marked) {
        let letters: Vec<Letter> = letters(model.text.as_str()).collect();
        for word in letters.chunk_by(|_, next| !next.starts_word()) {
            let number = *self.numbers.entry(Spelling::new(word)).or_insert_with_key(|spelling| {
                let text = model.text[word[0].start..word[word.len() - 1].end].to_owned()
                    + if spelling.is_elided { "’" } else { "" };
                self.forms.push(Form {
                    text,
                    count: 0,
                    letters: vec![Counts::default(); word.len()],
                });
                self.forms.len() - 1
            });
            let form = &mut self.forms[number];
            form.count += 1;
            for (counts, letter) in form.letters.iter_mut().zip(word) {
                if !letter.span().is_empty() {
                    let fact = line.labelled.fact_in(&letter.span());
                    fact.and_then(|it| it.ways.length())
                        .inspect(|&it| counts.labels[it as usize] += 1);
                    counts.macrons += usize::from(model.length_at(letter.end).is_some());
                }
            }
        }
    }
}

impl Form {
    fn label(&self, place: usize) -> Option<Length> {
        let [short, long] = self.letters.get(place)?.labels;
        (short != long && 10 * (short + long) > self.count).then_some(if long > short {
            Length::Long
        } else {
            Length::Short
        })
    }

    fn model(&self, place: usize) -> Length {
        let is_long = self.letters.get(place).is_some_and(|it| 2 * it.macrons > self.count);
        if is_long { Length::Long } else { Length::Short }
    }

    fn marked(&self, length: impl Fn(usize) -> Option<Length>) -> Marked {
        let ends = letters(self.text.as_str()).map(|letter| letter.end).enumerate();
        let lengths = ends.filter_map(|(place, end)| Some((end, length(place)?))).collect();
        Marked { text: self.text.clone(), lengths }
    }

    fn is_disputed(&self, vowel: &Opinions) -> bool {
        let [long, short] = vowel.attic_lines;
        let in_verse =
            (long != short).then_some(if long > short { Length::Long } else { Length::Short });
        let others =
            vowel.lengths.iter().map(|it| it.1).chain(in_verse).chain(self.label(vowel.place));
        others.into_iter().any(|length| length != self.model(vowel.place))
    }

    fn audit(&self, rules: &Rules) -> Option<AuditedForm> {
        let mut vowels = rules.opinions(&self.text);
        let lemma = vowels.first().map(|it| it.lemma.clone()).unwrap_or_default();
        let labels = self.marked(|place| self.label(place));
        let model = self.marked(|place| Some(self.model(place)).filter(|&it| it == Length::Long));
        let is_disputed = vowels.iter().any(|vowel| self.is_disputed(vowel));
        vowels.retain(|vowel| !is_disputed || self.is_disputed(vowel));
        let evidence = vowels.iter().map(|it| self.describe(it)).collect::<Vec<_>>().join("; ");
        let is_ambiguous = !vowels.is_empty() || !labels.lengths.is_empty();
        is_ambiguous.then_some(AuditedForm {
            count: self.count,
            lemma,
            labels,
            model,
            is_disputed,
            evidence,
        })
    }

    /// `δόξα: verse 0:12, lsj ^, morpheus _`, of the vowel with which the first word ends.
    fn describe(&self, vowel: &Opinions) -> String {
        let end = letters(self.text.as_str()).nth(vowel.place).map_or(0, |letter| letter.end);
        let [long, short] = vowel.attic_lines;
        let mut text = format!("{}: verse {long}:{short}", &self.text[..end]);
        for (authority, length) in &vowel.lengths {
            let mark = if *length == Length::Long { '_' } else { '^' };
            let _ = write!(text, ", {} {mark}", authority.name());
        }
        text
    }
}
