//! Lengths in words that Morpheus lacks, from the known words that begin or end the same way.

use arsis_core::Length;
use arsis_core::letters::Sound::{Alpha, Epsilon, Omicron};

use super::entry::Entry;
use super::lemmas::prefix_ends;
use super::lengths::Tally;
use super::lexicon::Lexicon;
use super::spelling::{Sign, Spelling};
use super::word::Word;

/// The fewest letters that make a shared beginning a stem.
const MIN_STEM: usize = 5;
/// The fewest letters that make a shared end a word, so that one witness is enough.
const MIN_SIMPLEX: usize = 6;
/// The fewest witnesses for a shorter end.
const MIN_WITNESSES: f32 = 5.0;
/// The most words that are heard.
const MAX_WITNESSES: usize = 48;

/// The known forms in two alphabetical orders.
pub struct Analogy {
    /// Without accents, which move within a paradigm.
    beginnings: Index,
    /// Last letter first, and with accents, which tell endings apart.
    ends: Index,
}

impl Analogy {
    pub fn new(lexicon: &Lexicon) -> Self {
        Self { beginnings: Index::new(lexicon, beginning), ends: Index::new(lexicon, end) }
    }

    /// The length of a vowel, unless stem and ending disagree on it.
    pub fn length(&self, word: &Word, place: usize, lexicon: &Lexicon) -> Option<Length> {
        let spelling = &word.spelling;
        if spelling.has_crasis {
            return in_crasis(spelling, place, lexicon);
        }
        if let Some(length) = in_compound(word, place, lexicon) {
            return Some(length);
        }
        let by_stem = self.by_stem(spelling, place, lexicon);
        match (by_stem, self.by_ending(spelling, place, lexicon)) {
            (Some(one), Some(other)) => (one == other).then_some(one),
            (one, other) => one.or(other),
        }
    }

    fn by_stem(&self, word: &Spelling, place: usize, lexicon: &Lexicon) -> Option<Length> {
        let key = beginning(word);
        let (shared, witnesses) = self.beginnings.nearest(&key, lexicon);
        let is_whole = word.is_elided && shared == key.len();
        let is_stem = shared >= MIN_STEM.max(place + 3) || is_whole;
        let votes: Tally = witnesses.map(|entry| (entry.length(place), 1.0)).collect();
        votes.verdict().filter(|_| is_stem && !word.is_ultima(place))
    }

    fn by_ending(&self, word: &Spelling, place: usize, lexicon: &Lexicon) -> Option<Length> {
        let (shared, witnesses) = self.ends.nearest(&end(word), lexicon);
        let from_end = word.signs.len() - place;
        if word.is_elided || shared <= from_end {
            return None;
        }
        let vote = |entry: &Entry| (entry.length_from_end(from_end), 1.0);
        let votes: Tally = witnesses.map(vote).collect();
        votes.verdict().filter(|_| shared >= MIN_SIMPLEX || votes.cast() >= MIN_WITNESSES)
    }
}

/// The length in the second word of a crasis: κἀ-κίνησε. Its first vowel and its breathing may be
/// lost, so the commonest word that fits is taken.
fn in_crasis(word: &Spelling, place: usize, lexicon: &Lexicon) -> Option<Length> {
    let first = word.signs.iter().position(|sign| sign.is_vowel())?;
    let end = first + word.signs[first..].iter().take_while(|sign| sign.is_vowel()).count();
    let (merged, rest) = (word.signs[end - 1], &word.signs[end..]);
    let lost = [Alpha, Epsilon, Omicron].map(|sound| vec![merged.with_sound(sound)]);
    let openings = lost.into_iter().chain([word.signs[first..end].to_vec()]);
    let either_breathing = |opening: Vec<Sign>| {
        let (&last, head) = opening.split_last()?;
        Some([last.smooth(), last.rough()].map(|last| [head, &[last], rest].concat()))
    };
    let candidates = openings.filter_map(either_breathing).flatten();
    let entries = candidates.filter_map(|signs| find_part(signs, word, lexicon));
    let entry = entries.max_by(|a, b| a.weight().total_cmp(&b.weight()))?;
    entry.length_from_end(word.signs.len() - place).filter(|_| place >= end)
}

/// The analysed word that `signs` spell, which are the end of `whole`.
fn find_part<'a>(signs: Vec<Sign>, whole: &Spelling, lexicon: &'a Lexicon) -> Option<&'a Entry> {
    let part = Spelling { signs, is_elided: whole.is_elided, ..Spelling::default() };
    lexicon.get(&part).filter(|entry| entry.is_analysed)
}

/// The length in a prefix, or in the known word that follows it: ἀντι-νικῶμεν.
fn in_compound(word: &Word, place: usize, lexicon: &Lexicon) -> Option<Length> {
    let spelling = &word.spelling;
    let find = |signs| find_part(signs, spelling, lexicon);
    let mut ends = prefix_ends(spelling).filter(|end| spelling.signs.len() >= end + MIN_STEM);
    let (end, simplex) = ends.find_map(|end| Some((end, find(spelling.signs[end..].to_vec())?)))?;
    match place.checked_sub(end) {
        Some(place) => simplex.length(place),
        None => (!word.vowels.hidden.contains(place)).then_some(Length::Short),
    }
}

fn beginning(word: &Spelling) -> Vec<Sign> {
    word.signs.iter().map(|sign| sign.unaccented()).collect()
}

fn end(word: &Spelling) -> Vec<Sign> {
    if word.is_elided { Vec::new() } else { word.signs.iter().rev().copied().collect() }
}

/// The numbers of the analysed entries, sorted by a key.
struct Index(Vec<(Vec<Sign>, usize)>);

impl Index {
    fn new(lexicon: &Lexicon, key: fn(&Spelling) -> Vec<Sign>) -> Self {
        let records = lexicon.tables.records.iter().enumerate();
        let analysed = records.filter(|(_, record)| !record.morpheus.is_empty());
        let mut rows: Vec<_> = analysed.map(|(number, it)| (key(&it.spelling), number)).collect();
        rows.sort_unstable();
        Self(rows)
    }

    /// The most letters with which both `key` and a known key begin, and an even sample of the
    /// entries that share as many.
    fn nearest<'a>(
        &'a self,
        key: &[Sign],
        lexicon: &'a Lexicon,
    ) -> (usize, impl Iterator<Item = &'a Entry> + use<'a>) {
        let rows = &self.0;
        let next = rows.partition_point(|row| row.0.as_slice() < key);
        let neighbours = rows.iter().skip(next.saturating_sub(1)).take(2);
        let common = |other: &[Sign]| other.iter().zip(key).take_while(|(a, b)| a == b).count();
        let shared = neighbours.map(|row| common(&row.0)).max().unwrap_or(0);
        let start = rows[..next].partition_point(|row| common(&row.0) < shared);
        let end = next + rows[next..].partition_point(|row| common(&row.0) >= shared);
        let sample = rows[start..end].iter().step_by(1 + (end - start) / MAX_WITNESSES);
        (shared, sample.map(|row| &lexicon.entries[row.1]))
    }
}
