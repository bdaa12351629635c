//! The scanned pages of hypotactic.com, and the table of their notes.

use std::sync::LazyLock;

use arsis_core::Weight;
use arsis_text::{Error, Result, Source, read, table};
use scraper::{ElementRef, Selector};

use crate::scanned::{Bracket, Bracketed, ScannedVerse};

/// The classes of a page, and the tags of the notes, for a heavy syllable with no long vowel.
const LENGTHENED: [&str; 6] =
    ["diastole", "preliquid", "pre-dw", "lengthened", "before-liquid", "before-digamma"];

fn selector(css: &str) -> Selector {
    Selector::parse(css).expect("the selector is well formed")
}

static LINE: LazyLock<Selector> = LazyLock::new(|| selector(".line"));
static WORD: LazyLock<Selector> = LazyLock::new(|| selector(".word"));
static SYLLABLE: LazyLock<Selector> = LazyLock::new(|| selector(".syll"));

/// Reads the verses of a page, as the work `work`.
///
/// # Errors
/// If the page is not text, is beyond the limits of HTML or has no scanned verse.
pub fn read_page(source: Source, work: &str) -> Result<Vec<ScannedVerse>> {
    let name = source.name().to_owned();
    let read_line = |line: ElementRef| {
        let metre = line.attr("data-metre").unwrap_or_default().into();
        Some(ScannedVerse { work: work.into(), metre, verse: read_verse(line)? })
    };
    let verses = Vec::from_iter(read::parse_page(source)?.select(&LINE).filter_map(read_line));
    if verses.is_empty() {
        return Err(Error::in_file(name, "the page has no scanned verse in Hypotactic's markup"));
    }
    Ok(verses)
}

/// A verse is left out if a syllable has no weight.
fn read_verse(line: ElementRef) -> Option<Bracketed> {
    let mut verse = Bracketed::default();
    for word in line.select(&WORD) {
        if !verse.text.is_empty() {
            verse.text.push(' ');
        }
        for syllable in word.select(&SYLLABLE) {
            let has = |class: &str| syllable.value().classes().any(|other| other == class);
            let weight =
                has("long").then_some(Weight::Heavy).or(has("short").then_some(Weight::Light))?;
            let start = verse.text.len();
            verse.text += &read::text_of(syllable).replace(char::is_whitespace, " ");
            let (span, is_lengthened) = (start..verse.text.len(), LENGTHENED.into_iter().any(has));
            verse.syllables.push(Bracket { span, weight, is_lengthened });
        }
    }
    (!verse.syllables.is_empty()).then_some(verse)
}

/// Marks the lengthened syllables of `corpus` from a table that goes row for row with it: work,
/// line, stanza and tags such as `9:lengthened`.
///
/// # Errors
/// If the rows do not match.
pub fn add_notes(corpus: &mut [ScannedVerse], notes: Source) -> Result<()> {
    let name = notes.name().to_owned();
    let mut rows = corpus.iter_mut();
    notes.for_each_line(|line| {
        let fields = table::fields(line.text);
        let field = |place: usize| fields.get(place).map_or("", AsRef::as_ref);
        let row = rows.next().filter(|row| row.work.to_lowercase() == field(0).to_lowercase());
        let row = row.ok_or(match fields.len() {
            1 => "expected work, line, stanza and tags between tabs, and no title",
            _ => "the notes do not go row for row with the corpus",
        })?;
        for (number, tag) in field(3).split_whitespace().filter_map(|tag| tag.split_once(':')) {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            if let Some(syllable) = index.and_then(|index| row.verse.syllables.get_mut(index)) {
                syllable.is_lengthened |= LENGTHENED.contains(&&*tag.to_lowercase());
            }
        }
        Ok(())
    })?;
    rows.next()
        .map_or(Ok(()), |_| Err(Error::in_file(name, "the notes have fewer rows than the corpus")))
}
