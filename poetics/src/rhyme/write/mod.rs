//! Schemes, graphs and evidence, printed for people and for programs.

mod graph;
mod page;
mod report;
mod stanzas;
mod tei;

use serde::Serialize;

pub use self::graph::{clusters, edges, graphml};
pub use self::page::page;
pub use self::report::{changes, rhymes, scores};
pub use self::stanzas::{Stanza, beside, numbers, stanzas};
pub use self::tei::{revised_tei, tei};

/// A JSON object on a line for each record.
pub fn jsonl(records: impl IntoIterator<Item = impl Serialize>) -> String {
    records.into_iter().flat_map(|record| [json(&record), "\n".into()]).collect()
}

fn json(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record has no map whose keys are not strings")
}

fn xml(root: &maud::Markup) -> String {
    format!("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{}\n", root.0)
}
