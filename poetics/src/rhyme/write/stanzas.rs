//! The schemes of stanzas.

use std::fmt::Write;

use arsis_text::{Ink, escape};
use itertools::Itertools;
use serde::Serialize;

use crate::rhyme::poems::Poems;
use crate::rhyme::schemes::{Letter, Schemes};

/// A line for each stanza, with a number for each verse.
pub fn numbers(poems: &Poems, schemes: &Schemes) -> String {
    poems.stanzas().map(|stanza| schemes.numbers(stanza).iter().join(" ") + "\n").collect()
}

/// The poems, with the letter of each verse's rhyme before it.
pub fn beside(poems: &Poems, schemes: &Schemes, ink: Ink) -> String {
    let mut out = String::new();
    let has_several = !poems.iter().map(|poem| &poem.source).all_equal();
    let mut last_source = None;
    for poem in poems.iter() {
        out += if last_source.is_some() { "\n\n" } else { "" };
        if last_source.replace(&poem.source) != Some(&poem.source) && has_several {
            escape::terminal(format_args!("==> {} <==", poem.source), &mut out);
            out.push('\n');
        }
        let (letters, start) = (schemes.letters(poem), poem.verses().start);
        for stanza in poem.stanzas() {
            out += if stanza.start > start { "\n" } else { "" };
            for verse in stanza {
                let letter = letters[verse - start];
                let _ = match (ink, letter) {
                    (Ink::Coloured, Letter(Some(index))) => {
                        write!(out, "\x1b[1;{}m{letter:3}\x1b[0m ", 31 + index % 6)
                    }
                    _ => write!(out, "{letter:3} "),
                };
                escape::terminal(poems.text(verse), &mut out);
                out.push('\n');
            }
        }
    }
    out
}

/// All that is known of a stanza.
#[derive(Serialize)]
pub struct Stanza<'a> {
    source: &'a str,
    work: Option<&'a str>,
    /// The indices of its poem among all, and of itself in the poem.
    poem: usize,
    stanza: usize,
    scheme: Vec<usize>,
    verses: Vec<Verse<'a>>,
}

#[derive(Serialize)]
struct Verse<'a> {
    #[serde(rename = "ref")]
    reference: &'a str,
    text: &'a str,
    word: &'a str,
    rhyme: String,
    /// The index in the poem of the last verse with this rhyme.
    partner: Option<usize>,
    confidence: f32,
}

/// The record of each stanza.
pub fn stanzas<'a>(poems: &'a Poems, schemes: &'a Schemes) -> impl Iterator<Item = Stanza<'a>> {
    poems.iter().enumerate().flat_map(move |(index, poem)| {
        let (letters, start) = (schemes.letters(poem), poem.verses().start);
        let record = move |verse| Verse {
            reference: poems.reference(verse),
            text: poems.text(verse),
            word: poems.spelling(poems.end(verse)),
            rhyme: Letter::to_string(&letters[verse - start]),
            partner: schemes.partner(verse).map(|partner| partner - start),
            confidence: (schemes.confidence(verse) * 1000.0).round() / 1000.0,
        };
        poem.stanzas().enumerate().map(move |(stanza, verses)| Stanza {
            source: &poem.source,
            work: poem.work.as_deref(),
            poem: index,
            stanza,
            scheme: schemes.numbers(verses.clone()),
            verses: verses.map(&record).collect(),
        })
    })
}
