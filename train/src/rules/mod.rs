//! Vowel lengths from dictionaries and morphology, with no model and no metre.
//!
//! A vowel takes the length that its accent or a crasis proves. Otherwise each reading of its word
//! votes, weighted by its frequency and by how well it fits the tags or the neighbouring words.
//! A word that Morpheus lacks is compared with those it has. Where the evidence is divided, the
//! vowel is left unmarked.
//!
//! Loading goes from `tables` (the files) through `evidence` (the lengths of each reading) to the
//! `lexicon`. Marking goes from `word` through the lexicon and `context`, or else `analogy`.

mod analogy;
mod context;
mod evidence;
mod grammar;
mod lemmas;
mod lengths;
mod lexicon;
mod recorded;
mod spelling;
mod stems;
mod tables;
mod tag;
mod twins;
mod unrecorded;
mod weights;
mod word;

use std::path::{Path, PathBuf};

use arsis_core::Length;
use arsis_corpus::Result;
use arsis_corpus::conllu::{Sentence, Token};
use arsis_corpus::marked::Marked;

use analogy::Analogy;
use context::{Annotation, Context, Occurrence};
use lexicon::Lexicon;
use tables::Tables;
use word::{Word, words};

/// The rule-based macronizer.
pub struct Rules {
    lexicon: Lexicon,
    analogy: Analogy,
}

impl Rules {
    /// Reads the tables `morpheus-forms`, `morpheus-stems`, `wiktionary-forms`, `lsj-headwords` and
    /// `form-lemma`, each from `NAME.tsv.xz` or else `NAME.tsv`.
    ///
    /// # Errors
    /// If a table is missing, cannot be read, or lacks a column.
    pub fn load(lexicon_folder: &Path) -> Result<Self> {
        let lexicon = Lexicon::new(Tables::read(lexicon_folder)?);
        Ok(Self { analogy: Analogy::new(&lexicon), lexicon })
    }

    /// The files that [`Rules::load`] reads.
    ///
    /// # Errors
    /// If a table is missing.
    pub fn files(lexicon_folder: &Path) -> Result<[PathBuf; 5]> {
        tables::files(lexicon_folder)
    }

    /// Marks the ambiguous vowels of a line or sentence, where the evidence is conclusive.
    pub fn mark(&self, text: &str) -> Marked {
        self.mark_with(text, &[])
    }

    /// Marks the text of a sentence, and tells homographs apart by its lemmas and tags.
    pub fn mark_sentence(&self, sentence: &Sentence) -> Marked {
        self.mark_with(&sentence.text, &sentence.tokens)
    }

    /// Every distinct form of the lexicons, in the order of the tables. Spellings that differ only
    /// by a grave or an enclitic's accent are one form.
    pub fn forms(&self) -> impl ExactSizeIterator<Item = &str> {
        self.lexicon.entries.iter().map(|entry| entry.form.as_str())
    }

    fn mark_with(&self, text: &str, tokens: &[Token]) -> Marked {
        let words = words(text);
        let look_up = |word| Occurrence {
            word,
            entry: self.lexicon.find(&word.spelling),
            annotation: token_of(word, tokens).map(|it| Annotation::new(it, &self.lexicon.lemmas)),
        };
        let sentence: Vec<Occurrence> = words.iter().map(look_up).collect();
        let mut lengths = Vec::new();
        for (index, word) in words.iter().enumerate() {
            for place in word.vowels.ambiguous.iter() {
                let length = self.length(&sentence, index, place);
                lengths.extend(length.map(|length| (word.letters[place].end, length)));
            }
        }
        Marked { text: text.into(), lengths }
    }

    fn length(&self, sentence: &[Occurrence], index: usize, place: usize) -> Option<Length> {
        let Occurrence { word, entry, .. } = sentence[index];
        if let Some(length) = word.vowels.proved.get(place) {
            return Some(length);
        }
        if let Some(entry) = entry {
            let first = entry.readings.first()?.lengths.get(place);
            if entry.readings.iter().any(|reading| reading.lengths.get(place) != first) {
                let context = Context::new(sentence, index);
                return entry.votes(place, |reading| context.fit(reading)).verdict();
            }
            if first.is_some() || entry.is_analysed {
                return first;
            }
        }
        self.analogy.length(word, place, &self.lexicon)
    }
}

/// The token that holds `word`. Of the parts of a crasis, the last gives it its ending.
fn token_of<'a>(word: &Word, tokens: &'a [Token]) -> Option<&'a Token> {
    let start = word.letters.first()?.start;
    let begun = tokens.partition_point(|token| token.span.start <= start);
    tokens[..begun].last().filter(|token| token.span.contains(&start))
}
