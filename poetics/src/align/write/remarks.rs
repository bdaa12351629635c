//! What every format says of a pair in the same way.

use crate::align::pair::{Pair, Relation};
use crate::align::words::Comparison;

/// What is special about a pair, a word for each thing.
pub fn remarks(pair: &Pair, comparison: &Comparison) -> Vec<&'static str> {
    let remarks = [
        (pair.is_moved, "moved"),
        (pair.relation != Relation::Single, pair.relation.name()),
        (comparison.is_half(), "half"),
        (pair.is_accepted, "accepted"),
    ];
    remarks.into_iter().filter_map(|(is_so, remark)| is_so.then_some(remark)).collect()
}

/// Three decimals, as in the table.
pub fn rounded(share: f32) -> f64 {
    (f64::from(share) * 1000.0).round() / 1000.0
}
