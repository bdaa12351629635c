//! One page to explore the graph and the poems on, with nothing outside it.

use arsis_text::page::{data, head};
use maud::{DOCTYPE, PreEscaped, html};
use serde::Serialize;

use super::json;
use crate::rhyme::graph::{Clusters, Edge, Graph};
use crate::rhyme::poems::{Poem, Poems};
use crate::rhyme::schemes::Schemes;
use crate::rhyme::word::last_word;

/// What the script draws. `page.js` describes the fields.
#[derive(Serialize)]
struct Data<'a> {
    words: Vec<(&'a str, u32)>,
    clusters: Vec<Vec<usize>>,
    edges: Vec<(usize, usize, u32)>,
    poems: Vec<(String, Vec<usize>)>,
    verses: Vec<Verse<'a>>,
    pairs: Vec<(usize, usize)>,
}

/// The text before the end word, that word, the rest, the word's index, the letter's, the reference.
type Verse<'a> = (&'a str, &'a str, &'a str, usize, Option<usize>, &'a str);

impl<'a> Data<'a> {
    fn new(
        (poems, schemes): (&'a Poems, &Schemes),
        (graph, clusters): (&Graph, &Clusters),
    ) -> Self {
        let edge = |edge: &Edge| (edge.words.0.index(), edge.words.1.index(), edge.weight);
        let poem = |poem: &Poem| {
            let opening: String = poems.text(poem.verses().start).trim().chars().take(48).collect();
            let name =
                poem.work.as_deref().or(poem.source.rsplit(['/', '\\']).next()).unwrap_or_default();
            let bounds = poem.stanzas().map(|stanza| stanza.start).chain([poem.verses().end]);
            (
                format!("{name} {}: {opening}", poems.reference(poem.verses().start)),
                bounds.collect(),
            )
        };
        let letters = poems.iter().flat_map(|poem| schemes.letters(poem));
        let verses = letters.enumerate().map(|(verse, letter)| {
            let (text, word) = (poems.text(verse), poems.end(verse).index());
            let span = last_word(text).unwrap_or_default();
            let (before, after) = (&text[..span.start], &text[span.end..]);
            (before, &text[span], after, word, letter.0, poems.reference(verse))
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
        }
    }
}

/// The page.
pub fn page(tagged: (&Poems, &Schemes), clustered: (&Graph, &Clusters)) -> String {
    let script =
        [include_str!("layout.js"), include_str!("map.js"), include_str!("page.js")].concat();
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            (head("Rhymes", include_str!("page.css")))
            body {
                header {
                    h1 { "Rhymes" }
                    input #search type="search" list="words" placeholder="Find a word" aria-label="Find a word" autocomplete="off";
                    datalist #words {}
                    label { "Threshold " input #threshold type="range" min="0" value="0"; output #least {} }
                    p #counts role="status" {}
                }
                figure {
                    canvas #map role="img" aria-label="The graph of rhyme words" {}
                    div.zoom {
                        button #nearer aria-label="Zoom in" { "+" }
                        button #farther aria-label="Zoom out" { "−" }
                        button #whole { "All" }
                    }
                    figcaption { "Each colour is a cluster. A dashed line is a half rhyme. Drag, zoom, or choose a word." }
                }
                main {
                    section #word hidden aria-live="polite" {}
                    section #reading { select #poems aria-label="Poem" {} div #poem {} }
                }
                (data(&json(&Data::new(tagged, clustered))))
                script { (PreEscaped(script)) }
            }
        }
    };
    page.into_string() + "\n"
}
