//! One page on which to see and judge the pairs, with nothing outside it.

mod data;

use arsis_text::escape::Xml;
use arsis_text::page::{self, head};
use itertools::Itertools;
use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::align::collation::Collation;
use crate::align::words::WhiteBox;

const SCRIPTS: [&str; 15] = [
    include_str!("rules.js"),
    include_str!("words.js"),
    include_str!("marks.js"),
    include_str!("storage.js"),
    include_str!("judgements.js"),
    include_str!("table.js"),
    include_str!("view.js"),
    include_str!("rows.js"),
    include_str!("draw.js"),
    include_str!("overview.js"),
    include_str!("panel.js"),
    include_str!("review.js"),
    include_str!("search.js"),
    include_str!("place.js"),
    include_str!("controls.js"),
];
/// The similarity slider goes so low.
const LEAST_SIMILARITY: f32 = 0.5;

/// How the title begins.
pub const TITLE: &str = "Alignment of ";

pub fn write(collation: &Collation) -> String {
    let names = collation.witnesses().iter().map(|witness| &witness.name).collect_vec();
    let chooser = |id: &str, label: &str, chosen: usize| {
        html! {
            select id=(id) aria-label=(label) {
                @for (index, name) in names.iter().enumerate() {
                    option value=(index) selected[index == chosen] { (Xml(name)) }
                }
            }
        }
    };
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            (head(&format!("{TITLE}{}", names.iter().join(", ")), include_str!("page.css")))
            body {
                header.controls {
                    span.witnesses { (chooser("left", "Left witness", 0)) " beside " (chooser("right", "Right witness", 1)) }
                    input #find type="search" placeholder="A 100, or words" aria-label="Find a line" enterkeyhint="search" autocapitalize="off";
                    button #doubt title="Key: N" { "Next doubtful" }
                    button #options aria-expanded="false" aria-controls="rules" { "Rules" }
                    output #counts {}
                    button #review { "Review" }
                    button #export { "Export" span.wide { " judgements" } }
                    (rules(&collation.white_box, collation.is_by_words))
                }
                canvas #overview role="img" aria-label="The whole poem. Click to go there." {}
                main {
                    div #scroller tabindex="0" role="group" aria-label="The texts. The arrow keys choose a line." { div #rows {} }
                    canvas #ribbons aria-hidden="true" {}
                }
                footer {
                    p #warning role="alert" {}
                    p #notice role="status" {}
                    div #panel tabindex="0" role="group" aria-label="The chosen lines" aria-live="polite" {}
                    div.actions {
                        button #accept .accept title="Key: A" { "Accept" }
                        button #reject .reject title="Key: R" { "Reject" }
                        button #pair title="Key: P" { "Pair with…" }
                        button #undo title="Key: U" { "Undo" }
                    }
                }
                dialog #report aria-labelledby="heading" {
                    form method="dialog" { h1 #heading { "Your judgements" } button { "Close" } }
                    div #findings {}
                }
                noscript { "This page needs JavaScript." }
                (page::data(&data::json(collation)))
                script { (PreEscaped(SCRIPTS.concat())) }
            }
        }
    };
    page.into_string() + "\n"
}

fn rules(white_box: &WhiteBox, is_by_words: bool) -> Markup {
    let percent = |share: f32| (100.0 * share).round() as usize;
    let slider = |id: &str, label: &str, (least, most): (usize, usize), value: usize| {
        html! {
            label {
                (label) " "
                input id=(id) type="range" min=(least.min(value)) max=(most.max(value)) value=(value);
                output for=(id) {}
            }
        }
    };
    html! {
        form #rules .controls autocomplete="off" {
            label {
                "Pairs by "
                select #method {
                    @if !is_by_words { option value="score" { "the aligner" } }
                    option value="words" { "the white box" }
                }
            }
            span.by-score { (slider("score", "Score", (0, 100), 40)) }
            (slider("similarity", "Similarity", (percent(LEAST_SIMILARITY), 100), percent(white_box.similarity)))
            span.by-words { (slider("coverage", "Coverage", (0, 100), percent(white_box.coverage))) }
            span.by-words { (slider("ngram", "N-gram", (1, 8), white_box.ngram)) }
            label.by-words { input #broken type="checkbox" checked[white_box.is_broken]; " Broken" }
            label { "Stop words " input #stops type="text" value=(white_box.stop_words.iter().join(" ")); }
        }
    }
}
