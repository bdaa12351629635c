//! Vowel lengths from dictionaries, morphology and what verse has proved, with no model.
//!
//! A vowel takes the length that its accent or a crasis proves. Otherwise each reading of its word
//! votes, weighted by its frequency, its dialect, and how well it fits the tags or the neighbouring
//! words. A word that Morpheus lacks is compared with those it has. Where the evidence is divided,
//! the vowel is left unmarked.
//!
//! Loading goes from the `tables` and the `verse` to each form's `readings`. These `teach` the
//! `stems`, and the stems their `kin`; then the `evidence` gives each reading its lengths.
//! Marking goes from `word` through the `lexicon` and `context`, or else `analogy`.

mod analogy;
mod authority;
mod classes;
mod context;
mod corrections;
mod dialects;
mod endings;
mod entry;
mod evidence;
mod grammar;
mod kin;
mod lemmas;
mod lengths;
mod lexicon;
mod opinions;
mod readings;
mod silence;
mod slot;
mod spelling;
mod stems;
mod tables;
mod tag;
mod teach;
mod twins;
mod verbs;
mod verse;
mod word;

use std::path::{Path, PathBuf};

use arsis_core::{Dialect, Length};
use arsis_corpus::Result;
use arsis_corpus::conllu::{Sentence, Token};
use arsis_corpus::marked::Marked;

use analogy::Analogy;
pub use authority::Authority;
pub(crate) use classes::ClassedWord;
use context::{Annotation, Context, Occurrence};
use dialects::Dialects;
use lexicon::Lexicon;
pub use opinions::Opinions;
pub(crate) use spelling::Spelling;
use tables::Tables;
pub use verse::ProvedLengths;
use word::{Word, words};

/// The rule-based macronizer.
pub struct Rules {
    lexicon: Lexicon,
    analogy: Analogy,
}

impl Rules {
    /// Reads the tables that `docs/training.md` lists, each from `NAME.tsv.xz` or else `NAME.tsv`,
    /// and weighs them against `verse`.
    ///
    /// # Errors
    /// If a table is missing, cannot be read, or lacks a column.
    pub fn load(lexicon_folder: &Path, verse: &ProvedLengths) -> Result<Self> {
        let lexicon = Lexicon::new(Tables::read(lexicon_folder)?, verse);
        Ok(Self { analogy: Analogy::new(&lexicon), lexicon })
    }

    /// The files that [`Rules::load`] reads.
    ///
    /// # Errors
    /// If a table is missing.
    pub fn files(lexicon_folder: &Path) -> Result<Vec<PathBuf>> {
        tables::files(lexicon_folder).map(Vec::from)
    }

    /// Marks the ambiguous vowels of a line or sentence, where the evidence is conclusive.
    pub fn mark(&self, text: &str, dialect: Dialect) -> Marked {
        self.mark_with(text, &words(text), &[], dialect.into())
    }

    /// Marks the text of a sentence, and tells homographs apart by its lemmas and tags.
    pub fn mark_sentence(&self, sentence: &Sentence, dialect: Dialect) -> Marked {
        self.mark_with(&sentence.text, &words(&sentence.text), &sentence.tokens, dialect.into())
    }

    /// Marks a form that stands alone with the lengths that it has in any context: in all dialects,
    /// and in Attic.
    pub fn mark_form(&self, form: &str) -> [Marked; 2] {
        let words = words(form);
        [Dialects::ALL, Dialects::ATTIC].map(|dialects| self.mark_with(form, &words, &[], dialects))
    }

    /// Every distinct form of the lexicons, in the order of the tables. Spellings that differ only
    /// by a grave or an enclitic's accent are one form.
    pub fn forms(&self) -> impl ExactSizeIterator<Item = &str> {
        self.lexicon.tables.records.iter().map(|record| record.form.as_str())
    }

    /// Each form that the tagged corpus has, with its usual part in a sentence.
    pub(crate) fn classed_words(&self) -> impl Iterator<Item = ClassedWord> {
        let Lexicon { tables, entries, .. } = &self.lexicon;
        tables
            .records
            .iter()
            .zip(entries)
            .filter_map(|(record, entry)| ClassedWord::new(record, entry))
    }

    /// What each authority says of the ambiguous vowels of a word, in its usual Attic reading.
    pub fn opinions(&self, word: &str) -> Vec<Opinions> {
        words(word).first().map_or_else(Vec::new, |word| opinions::of(word, &self.lexicon))
    }

    fn mark_with(
        &self,
        text: &str,
        words: &[Word],
        tokens: &[Token],
        dialects: Dialects,
    ) -> Marked {
        let lexicon = &self.lexicon;
        let look_up = |word| Occurrence {
            word,
            entry: lexicon.find(&word.spelling).map(|number| &lexicon.entries[number]),
            annotation: token_of(word, tokens)
                .map(|it| Annotation::new(it, &lexicon.tables.lemmas)),
        };
        let sentence: Vec<Occurrence> = words.iter().map(look_up).collect();
        let mut lengths = Vec::new();
        for (index, word) in words.iter().enumerate() {
            for place in word.vowels.ambiguous.iter() {
                let length = self.length(&sentence, index, place, dialects);
                lengths.extend(length.map(|length| (word.letters[place].end, length)));
            }
        }
        Marked { text: text.into(), lengths }
    }

    fn length(
        &self,
        sentence: &[Occurrence],
        index: usize,
        place: usize,
        dialects: Dialects,
    ) -> Option<Length> {
        let Occurrence { word, entry, .. } = sentence[index];
        if let Some(length) = word.vowels.proved.get(place) {
            return Some(length);
        }
        let by_analogy = || self.analogy.length(word, place, &self.lexicon);
        let Some(entry) = entry else { return by_analogy() };
        let first = entry.readings.first()?.lengths.get(place);
        let length = if entry.readings.iter().any(|it| it.lengths.get(place) != first) {
            let context = Context::new(sentence, index, dialects);
            entry.votes(place, |reading| context.weight(reading)).verdict()
        } else if first.is_some() || entry.is_analysed {
            first
        } else {
            by_analogy()
        };
        length.filter(|_| !(dialects.overlaps(Dialects::EPIC) && entry.dialectal.contains(place)))
    }
}

/// The token that holds `word`. Of the parts of a crasis, the last gives it its ending.
fn token_of<'a>(word: &Word, tokens: &'a [Token]) -> Option<&'a Token> {
    let start = word.letters.first()?.start;
    let begun = tokens.partition_point(|token| token.span.start <= start);
    tokens[..begun].last().filter(|token| token.span.contains(&start))
}
