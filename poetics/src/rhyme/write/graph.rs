//! The graph, as tables and as GraphML. A normalised word is only letters, so no spreadsheet takes
//! it for a formula.

use std::fmt::Write;

use itertools::Itertools;
use maud::html;

use crate::rhyme::graph::{Clusters, Edge, Graph};
use crate::rhyme::poems::Poems;
use crate::rhyme::score::{Dictionary, pairs_among};

/// A row for each edge.
pub fn edges(poems: &Poems, graph: &Graph, clusters: &Clusters) -> String {
    let mut out = String::from("word_a\tword_b\tweight\tnear\trhymed\tassociation\tkind\n");
    for edge @ Edge { words, weight, near, rhymed, association } in &graph.edges {
        let (a, b, kind) =
            (poems.spelling(words.0), poems.spelling(words.1), clusters.kind(edge).name());
        let _ = writeln!(out, "{a}\t{b}\t{weight}\t{near}\t{rhymed}\t{association:.2}\t{kind}");
    }
    out
}

/// A row for each cluster, with the phonetic distance within it if there is a dictionary.
pub fn clusters(poems: &Poems, clusters: &Clusters, dictionary: Option<&Dictionary>) -> String {
    let mut out = format!("cluster\tsize\t{}words\n", dictionary.map_or("", |_| "distance\t"));
    for (index, words) in clusters.members.iter().enumerate() {
        let distance = dictionary.map_or(String::new(), |dictionary| {
            let mean = dictionary.distance(poems, pairs_among(words)).mean;
            mean.map_or("\t".into(), |mean| format!("{mean:.3}\t"))
        });
        let spellings = words.iter().map(|&word| poems.spelling(word)).format(" ");
        let _ = writeln!(out, "{index}\t{}\t{distance}{spellings}", words.len());
    }
    out
}

/// GraphML, with the `label` and `weight` that Gephi looks for.
pub fn graphml(poems: &Poems, graph: &Graph, clusters: &Clusters) -> String {
    const KEYS: [(&str, &str, &str); 8] = [
        ("node", "label", "string"),
        ("node", "count", "int"),
        ("node", "cluster", "int"),
        ("edge", "weight", "double"),
        ("edge", "near", "int"),
        ("edge", "rhymed", "int"),
        ("edge", "association", "double"),
        ("edge", "kind", "string"),
    ];
    let document = html! {
        graphml xmlns="http://graphml.graphdrawing.org/xmlns" { "\n"
            @for (owner, name, kind) in KEYS {
                key id=(name) for=(owner) "attr.name"=(name) "attr.type"=(kind) {} "\n"
            }
            graph id="rhymes" edgedefault="undirected" { "\n"
                @for (cluster, words) in clusters.members.iter().enumerate() {
                    @for &word in words {
                        node id={ "w" (word.index()) } {
                            data key="label" { (poems.spelling(word)) }
                            data key="count" { (poems.count(word)) }
                            data key="cluster" { (cluster) }
                        } "\n"
                    }
                }
                @for edge in &graph.edges {
                    edge source={ "w" (edge.words.0.index()) } target={ "w" (edge.words.1.index()) } {
                        data key="weight" { (edge.weight) }
                        data key="near" { (edge.near) }
                        data key="rhymed" { (edge.rhymed) }
                        data key="association" { (format!("{:.2}", edge.association)) }
                        data key="kind" { (clusters.kind(edge).name()) }
                    } "\n"
                }
            } "\n"
        }
    };
    super::xml(&document)
}
