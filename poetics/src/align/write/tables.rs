//! Tables with tabs between their fields.

use std::fmt::Display;
use std::iter::once;

use arsis_text::escape;
use itertools::Itertools;

use crate::align::collation::Collation;
use crate::align::hash::Hasher;
use crate::align::score::Score;
use crate::align::witness::Witness;

fn table<R: IntoIterator<Item: Display>>(
    header: impl IntoIterator<Item: Display>,
    rows: impl Iterator<Item = R>,
) -> String {
    let mut out = String::new();
    escape::row(header, '\t', &mut out);
    rows.for_each(|row| escape::row(row, '\t', &mut out));
    out
}

pub(super) fn pairs(collation: &Collation) -> String {
    let rows = collation.pairs().map(|(two, pair)| {
        let [a, b] = two.map(|index| collation.witnesses()[index].name.clone());
        let [line_a, line_b] = collation.verses(two, pair.verses).map(|it| it.number.to_string());
        [a, line_a, b, line_b, format!("{:.3}", pair.score)]
    });
    table(["witness_a", "line_a", "witness_b", "line_b", "score"], rows)
}

pub(super) fn synopsis(collation: &Collation) -> String {
    let synopsis = collation.synopsis();
    let witnesses = synopsis.columns.iter().map(|&it| &collation.witnesses()[it]).collect_vec();
    let header = witnesses.iter().flat_map(|it| [format!("{} line", it.name), it.name.clone()]);
    let rows = synopsis.rows.iter().map(|row| {
        row.iter().zip(&witnesses).flat_map(|(indices, witness)| {
            let verses = || indices.iter().map(|&index| &witness.verses()[index]);
            [verses().map(|it| it.number).join(" "), verses().map(|it| &it.text).join(" / ")]
        })
    });
    table(header, rows)
}

/// A row for each two witnesses that were scored, and a last one for them all.
pub fn scores(collation: &Collation, scores: &[([usize; 2], Score)]) -> String {
    let each = scores
        .iter()
        .map(|&(two, score)| (two.map(|it| collation.witnesses()[it].name.clone()), score));
    let all = (["*", "*"].map(String::from), scores.iter().map(|&(_, score)| score).sum());
    let rows = each.chain(once(all)).map(|(names, score)| {
        let counts = [score.gold, score.found, score.right].map(|count| count.to_string());
        let shares = [score.precision(), score.recall(), score.f1()].map(|it| format!("{it:.4}"));
        names.into_iter().chain(counts).chain(shares)
    });
    table(["witness_a", "witness_b", "gold", "found", "right", "precision", "recall", "f1"], rows)
}

/// A row for each verse, with its hash. A leading `#` keeps a spreadsheet from reading a number.
pub fn hashes(witnesses: &[Witness], hasher: &Hasher) -> String {
    let rows = witnesses.iter().flat_map(|witness| {
        let hashes = hasher.hashes(witness.verses().iter().map(|verse| &*verse.text));
        let verses = witness.verses().iter().zip(hashes);
        verses.map(|(verse, hash)| {
            [witness.name.clone(), verse.number.to_string(), format!("#{hash}")]
        })
    });
    table(["witness", "line", "hash"], rows)
}
