//! The poems that are worked on.

use std::ops::Range;
use std::sync::Arc;

use arsis_text::{Batch, Opening, Result, Source};
use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::form::REACH;
use super::layout;
use super::word::end_word;

/// An end word of some [`Poems`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Word(u32);

impl Word {
    /// Its place among [`Poems::words`].
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A poem. Its verses are known by their index among those of all the [`Poems`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Poem {
    /// The name of its file.
    #[serde(with = "crate::stored::shared_str")]
    pub source: Arc<str>,
    /// The title of the work that it is in, if the source has one.
    pub work: Option<String>,
    /// The heading that stands above it in plain text.
    pub title: Option<String>,
    /// Whether the source numbers its verses. If not, their references are the lines of the file.
    pub(super) is_cited: bool,
    /// The first verse of each stanza, and the one after the last.
    bounds: Vec<usize>,
}

impl Poem {
    /// The verses of each stanza.
    pub fn stanzas(&self) -> impl ExactSizeIterator<Item = Range<usize>> {
        self.bounds.windows(2).map(|pair| pair[0]..pair[1])
    }

    /// All its verses.
    pub fn verses(&self) -> Range<usize> {
        self.bounds[0]..self.bounds[self.bounds.len() - 1]
    }
}

/// Poems in stanzas, with the end word of each verse.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Poems {
    poems: Vec<Poem>,
    /// Each verse's reference and then its text, and the offsets at which the two end.
    text: String,
    spans: Vec<(usize, usize)>,
    ends: Vec<Word>,
    /// Each word, and how many verses it ends.
    words: Vec<(String, u32)>,
    #[serde(serialize_with = "crate::stored::in_order")]
    known: HashMap<String, Word>,
}

impl Poems {
    /// Adds the poems of a source in any format.
    ///
    /// # Errors
    /// Those of [`Batch::whole`].
    pub fn read(&mut self, source: Source) -> Result<()> {
        Batch::whole(source).map(|batch| self.add_batch(&batch))
    }

    /// Adds the poems of a [whole](Batch::whole) source.
    pub fn add_batch(&mut self, batch: &Batch) {
        for poem in layout::verses(batch).chunk_by(|_, next| next.opens != Opening::Poem) {
            let stanzas = poem.chunk_by(|_, next| next.opens == Opening::Nothing);
            let stanzas = stanzas.map(|verses| verses.iter().map(|it| (&it.reference, it.text)));
            self.add(batch.source.clone(), poem[0].work, stanzas);
            if let Some(added) = self.poems.last_mut() {
                added.title = poem[0].title.map(Into::into);
                added.is_cited = poem.iter().any(|verse| verse.is_cited);
            }
        }
    }

    /// Adds a poem, from the reference and text of each verse of each stanza.
    pub fn add<V: IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>>(
        &mut self,
        source: Arc<str>,
        work: Option<&str>,
        stanzas: impl IntoIterator<Item = V>,
    ) {
        let mut bounds = vec![self.len()];
        for verses in stanzas {
            verses
                .into_iter()
                .for_each(|(cited, text)| self.add_verse(cited.as_ref(), text.as_ref()));
            bounds.push(self.len());
        }
        bounds.dedup();
        if bounds.len() > 1 {
            let work = work.map(Into::into);
            self.poems.push(Poem { source, work, title: None, is_cited: true, bounds });
        }
    }

    fn add_verse(&mut self, reference: &str, text: &str) {
        let middle = self.text.len() + reference.len();
        self.text.extend([reference, text.trim_end()]);
        self.spans.push((middle, self.text.len()));
        let word = *self.known.entry(end_word(text)).or_insert_with_key(|word| {
            self.words.push((word.clone(), 0));
            Word(self.words.len() as u32 - 1)
        });
        self.words[word.index()].1 += 1;
        self.ends.push(word);
    }

    /// How many verses there are.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    /// The poems.
    pub fn iter(&self) -> std::slice::Iter<'_, Poem> {
        self.poems.iter()
    }

    /// The verses of each stanza of each poem.
    pub fn stanzas(&self) -> impl Iterator<Item = Range<usize>> {
        self.poems.iter().flat_map(Poem::stanzas)
    }

    /// The pairs of verses that stand near enough in a stanza to rhyme, the earlier first.
    pub fn neighbours(&self) -> impl Iterator<Item = (usize, usize)> {
        self.stanzas().flat_map(|Range { start, end }| {
            (start..end).flat_map(move |later| {
                (later.saturating_sub(REACH).max(start)..later).map(move |earlier| (earlier, later))
            })
        })
    }

    /// The poem that a verse is in.
    pub fn poem_of(&self, verse: usize) -> &Poem {
        &self.poems[self.poems.partition_point(|poem| poem.verses().end <= verse)]
    }

    /// A verse's text.
    pub fn text(&self, verse: usize) -> &str {
        &self.text[self.spans[verse].0..self.spans[verse].1]
    }

    /// How a verse is cited: in plain text, by the number of the file's line.
    pub fn reference(&self, verse: usize) -> &str {
        &self.text[verse.checked_sub(1).map_or(0, |last| self.spans[last].1)..self.spans[verse].0]
    }

    /// A verse's end word.
    pub fn end(&self, verse: usize) -> Word {
        self.ends[verse]
    }

    /// The end words of a run of verses.
    pub(super) fn ends(&self, verses: Range<usize>) -> &[Word] {
        &self.ends[verses]
    }

    /// The end words of two verses, in an order that does not depend on theirs, unless they are one
    /// word or either verse has none.
    pub fn pair(&self, (a, b): (usize, usize)) -> Option<(Word, Word)> {
        let (a, b) = (self.end(a), self.end(b));
        let is_word = |word| !self.spelling(word).is_empty();
        (a != b && is_word(a) && is_word(b)).then_some((a.min(b), a.max(b)))
    }

    /// Each end word, and how many verses it ends.
    pub fn words(&self) -> impl ExactSizeIterator<Item = (&str, u32)> {
        self.words.iter().map(|(word, count)| (word.as_str(), *count))
    }

    /// How a word is spelled, once it is normalised.
    pub fn spelling(&self, word: Word) -> &str {
        &self.words[word.index()].0
    }

    /// How many verses a word ends.
    pub fn count(&self, word: Word) -> u32 {
        self.words[word.index()].1
    }

    /// The end word that a text would have as a verse, if any verse has it.
    pub fn find(&self, text: &str) -> Option<Word> {
        self.known.get(&end_word(text)).copied()
    }
}
