//! One page to explore the graph and the poems on, with nothing outside it.

use arsis_text::page::{data, head};
use itertools::Itertools;
use maud::{DOCTYPE, PreEscaped, html};
use serde::Serialize;

use super::json;
use crate::rhyme::graph::{Clusters, Edge, Graph};
use crate::rhyme::poems::{Poem, Poems};
use crate::rhyme::schemes::Schemes;
use crate::rhyme::word::last_word;

/// The most characters of a first verse that stand for a title.
const INCIPIT: usize = 60;

/// What the script draws. `page.js` describes the fields.
#[derive(Serialize)]
struct Data<'a> {
    words: Vec<(&'a str, u32)>,
    clusters: Vec<Vec<usize>>,
    edges: Vec<(usize, usize, u32, u32)>,
    poems: Vec<Titled<'a>>,
    verses: Vec<Verse<'a>>,
    pairs: Vec<(usize, usize)>,
    /// The near pairs that do not rhyme, if the graph has such.
    neighbours: Option<Vec<(usize, usize)>>,
}

/// A poem's title, the work or the file that it is in, and the bounds of its stanzas.
type Titled<'a> = (String, &'a str, Vec<usize>);

/// The text before the end word, that word, the rest, the word's index, the letter's, and the
/// reference if the source gives one.
type Verse<'a> = (&'a str, &'a str, &'a str, usize, Option<usize>, Option<&'a str>);

impl<'a> Data<'a> {
    fn new(
        (poems, schemes): (&'a Poems, &Schemes),
        (graph, clusters): (&Graph, &Clusters),
    ) -> Self {
        let edge = |&Edge { words: (a, b), weight, rhymed, .. }: &Edge| {
            (a.index(), b.index(), weight, rhymed)
        };
        let sizes = poems.iter().counts_by(|poem| poem.work.as_deref());
        let poem = |poem: &'a Poem| {
            let file = poem.source.rsplit(['/', '\\']).next();
            let work = poem.work.as_deref();
            let (own, collection) =
                if sizes[&work] == 1 { (work, file) } else { (None, work.or(file)) };
            let title = poem.title.as_deref().or(own).map(Into::into);
            let title = title.unwrap_or_else(|| incipit(poems.text(poem.verses().start)));
            let bounds = poem.stanzas().map(|stanza| stanza.start).chain([poem.verses().end]);
            (title, collection.unwrap_or_default(), bounds.collect())
        };
        let letters = poems
            .iter()
            .flat_map(|poem| schemes.letters(poem).into_iter().map(move |it| (poem, it)));
        let verses = letters.enumerate().map(|(verse, (poem, letter))| {
            let (text, word) = (poems.text(verse), poems.end(verse).index());
            let span = last_word(text).unwrap_or_default();
            let (before, after) = (&text[..span.start], &text[span.end..]);
            (
                before,
                &text[span],
                after,
                word,
                letter.0,
                poem.is_cited.then(|| poems.reference(verse)),
            )
        });
        Self {
            words: poems.words().collect(),
            clusters: Vec::from_iter(
                clusters.members.iter().map(|it| it.iter().map(|word| word.index()).collect()),
            ),
            edges: graph.edges.iter().map(edge).collect(),
            poems: poems.iter().map(poem).collect(),
            verses: verses.collect(),
            pairs: schemes.pairs(poems).collect(),
            neighbours: (!graph.by_schemes)
                .then(|| poems.neighbours().filter(|&(a, b)| !schemes.rhyme(a, b)).collect()),
        }
    }
}

/// A poem without a title is known by its first verse.
fn incipit(verse: &str) -> String {
    let verse = verse.trim().trim_end_matches([',', ';', ':', '.', '·', ' ']);
    match verse.char_indices().nth(INCIPIT) {
        Some((end, _)) => format!("“{}…”", &verse[..end]),
        None => format!("“{verse}”"),
    }
}

/// The page.
pub fn page(tagged: (&Poems, &Schemes), clustered: (&Graph, &Clusters)) -> String {
    let script = [
        include_str!("layout.js"),
        include_str!("gestures.js"),
        include_str!("map.js"),
        include_str!("page.js"),
        include_str!("word.js"),
        include_str!("controls.js"),
    ];
    let (title, key) = match clustered.0.by_schemes {
        true => ("Rhymes", "Each colour is a cluster. A dashed line is a half rhyme."),
        false => (
            "Neighbours",
            "A line joins words that end nearby verses, and is dashed if they never rhyme.",
        ),
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            (head(title, include_str!("page.css")))
            body {
                header {
                    h1 { (title) }
                    input #search type="search" placeholder="Find a word" aria-label="Find a word" autocomplete="off" autocapitalize="off";
                    label { "Threshold " input #threshold type="range" min="0" value="0" autocomplete="off"; output #least {} }
                    p #counts role="status" {}
                }
                figure {
                    canvas #map tabindex="0" role="img" aria-label="The graph of end words. The arrow keys move it, and plus and minus zoom." {}
                    div.zoom {
                        button #nearer aria-label="Zoom in" { "+" }
                        button #farther aria-label="Zoom out" { "−" }
                        button #whole { "All" }
                    }
                    figcaption { (key) " Drag, zoom, or choose a word." }
                }
                main {
                    section #word hidden tabindex="-1" aria-label="The chosen word" aria-live="polite" {}
                    section #reading { select #poems aria-label="Poem" {} div #poem {} }
                    button #back hidden {}
                }
                (data(&json(&Data::new(tagged, clustered))))
                script { (PreEscaped(script.concat())) }
            }
        }
    };
    page.into_string() + "\n"
}
