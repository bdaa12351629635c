//! `macronize --review`: the doubtful vowels of a text, as a table that is also a word list.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::ops::Range;
use std::sync::{Arc, Mutex, PoisonError};

use arsis_core::letters::{Letter, Marks, Sound, letters};
use arsis_core::lists::distinctive;
use arsis_core::passage::Contents;
use arsis_core::{Basis, Detail, Length, Vowel, beta};
use arsis_corpus::marked::Marked;
use arsis_corpus::{Line, Result};
use unicode_normalization::UnicodeNormalization;

use crate::survey::Survey;

/// How many words on each side are quoted.
const QUOTED: usize = 4;

/// A word as a list tells it from others.
type Form = Vec<(Sound, u32)>;

/// A word, or a phrase of two, with all its doubtful occurrences.
struct Row {
    count: usize,
    /// That of its most doubtful vowel.
    probability: f32,
    /// The source, line and offset of the first, which gives the entry and the context.
    first: [usize; 3],
    entry: String,
    context: String,
}

/// For each form, its rows by their neighbours, and whether those stand before it.
#[derive(Default)]
struct Review(BTreeMap<Form, BTreeMap<Option<(bool, Form)>, Row>>);

/// Writes the table of the vowels whose lengths are less probable than `sure`.
pub fn run(survey: &Survey, sure: f32) -> Result<()> {
    let review = Arc::new(Mutex::new(Review::default()));
    let whole = Arc::clone(&review);
    let table = move || whole.lock().unwrap_or_else(PoisonError::into_inner).table();
    survey.run(
        |sink| sink.framed(String::new, table),
        |reading, batch| {
            let (reading, source) = (
                reading.with(|it| it.with_detail(Detail::Certainty)),
                survey.findings.number(batch),
            );
            reading.scan(batch, Contents::Syllables, |line, scanned| {
                let vowels: Vec<Vowel> =
                    scanned.vowels().filter(|it| is_doubtful(it, sure)).collect();
                if !vowels.is_empty() {
                    review
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner)
                        .add(source, line, &vowels);
                }
            });
            String::new()
        },
    )
}

/// A vowel before a cluster for which there is no evidence gets no mark. That is in doubt only if it
/// seems long.
fn is_doubtful(vowel: &Vowel, sure: f32) -> bool {
    let is_unsure = match vowel.has_evidence {
        true => vowel.probability.is_some_and(|it| it < sure),
        false => vowel.length == Length::Long,
    };
    is_unsure && vowel.basis == Basis::Model && !vowel.is_marked
}

impl Review {
    fn add(&mut self, source: usize, line: Line, doubtful: &[Vowel]) {
        let all: Vec<Letter> = letters(line.content()).collect();
        let words: Vec<&[Letter]> = all.chunk_by(|_, next| !next.starts_word()).collect();
        for (index, &word) in words.iter().enumerate() {
            let span = span_of(word, word);
            let own = &doubtful[doubtful.partition_point(|it| it.span.start < span.start)..];
            let own = &own[..own.partition_point(|it| it.span.start < span.end)];
            let Some(last) = own.last() else { continue };
            let mut entry = marked(line, word, own);
            let neighbour =
                hangs_on_grammar(word, last).then(|| neighbour(&words, index)).flatten();
            if let Some((is_before, other)) = neighbour {
                let other = unmarked(line, other);
                entry =
                    if is_before { format!("{other} {entry}") } else { format!("{entry} {other}") };
            }
            let [from, to] = [index.saturating_sub(QUOTED), (index + QUOTED).min(words.len() - 1)];
            let row = Row {
                count: 1,
                probability: own.iter().filter_map(|it| it.probability).fold(1.0, f32::min),
                first: [source, line.number, span.start],
                entry,
                context: quoted(line, span_of(words[from], words[to])),
            };
            let rows = self.0.entry(form_of(word)).or_default();
            let key = neighbour.map(|(is_before, other)| (is_before, form_of(other)));
            let row = match rows.remove(&key) {
                Some(other) => row.merge(other),
                None => row,
            };
            rows.insert(key, row);
        }
    }

    /// The commonest form comes first, and its commonest phrase.
    fn table(&self) -> String {
        let mut forms: Vec<Vec<&Row>> =
            self.0.values().map(|rows| rows.values().collect()).collect();
        forms.iter_mut().for_each(|rows| rows.sort_by_key(|it| (!it.count, it.first)));
        forms.sort_by_cached_key(|rows| {
            (!rows.iter().map(|it| it.count).sum::<usize>(), rows[0].first)
        });
        let mut table = String::from("# entry\tcount\tprobability\tcontext\n");
        for Row { entry, count, probability, context, .. } in forms.into_iter().flatten() {
            let _ = writeln!(table, "{entry}\t{count}\t{probability:.2}\t# {context}");
        }
        table
    }
}

impl Row {
    fn merge(self, other: Self) -> Self {
        let (count, probability) =
            (self.count + other.count, self.probability.min(other.probability));
        Self { count, probability, ..if self.first < other.first { self } else { other } }
    }
}

/// Whether the vowel is an α in the word's last syllable, which may be long in one place and short
/// in another.
fn hangs_on_grammar(word: &[Letter], vowel: &Vowel) -> bool {
    let last = word.iter().rfind(|it| it.sound.is_vowel());
    last.is_some_and(|it| it.sound == Sound::Alpha && it.start == vowel.span.start)
        && !word.iter().any(|it| it.has(Marks::APOSTROPHE))
}

/// The word before the one at `index` if no punctuation parts them, or else the word after it.
fn neighbour<'a>(words: &[&'a [Letter]], index: usize) -> Option<(bool, &'a [Letter])> {
    let runs_on = |word: &&[Letter]| word.last().is_some_and(|it| !it.has(Marks::PAUSE));
    let before = words[..index].last().copied().filter(runs_on).map(|word| (true, word));
    before.or(words.get(index + 1).filter(|_| runs_on(&words[index])).map(|&word| (false, word)))
}

fn form_of(word: &[Letter]) -> Form {
    let letters = word.iter().map(|it| (it.sound, it.marks));
    distinctive(letters, Marks::ACCENT | Marks::BREATHING)
        .map(|(sound, marks)| (sound, marks.bits()))
        .collect()
}

fn span_of(first: &[Letter], last: &[Letter]) -> Range<usize> {
    first[0].start..last[last.len() - 1].end
}

/// A span of the line, in Unicode and with single spaces.
fn quoted(line: Line, span: Range<usize>) -> String {
    let text = &line.text[span];
    let text: String = match line.is_beta {
        true => beta::decode(text.as_bytes()).map(|(sign, _)| sign).nfc().collect(),
        false => text.into(),
    };
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The word in one piece, without the text's own length marks.
fn unmarked(line: Line, word: &[Letter]) -> String {
    let spelling = quoted(line, span_of(word, word));
    let signs =
        spelling.nfd().filter(|it| !matches!(it, '_' | '^' | '\u{304}' | '\u{306}' | '-' | ' '));
    signs.nfc().chain(word.iter().any(|it| it.has(Marks::APOSTROPHE)).then_some('’')).collect()
}

/// The word with a mark on each of its doubtful vowels.
fn marked(line: Line, word: &[Letter], doubtful: &[Vowel]) -> String {
    let text = unmarked(line, word);
    let length = |(copy, own): (Letter, &Letter)| {
        Some((copy.end, doubtful.iter().find(|it| it.span == own.span())?.length))
    };
    let lengths = letters(text.as_str()).zip(word).filter_map(length).collect();
    Marked { text, lengths }.to_string()
}
