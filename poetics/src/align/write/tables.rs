//! Tables with tabs between their fields.

use std::iter::once;

use arsis_corpus::statistics::rows::cell;
use itertools::Itertools;

use crate::align::{Collation, Hasher, Score, Witness};

fn table<R: IntoIterator<Item: AsRef<[u8]>>>(
    header: impl IntoIterator<Item: AsRef<[u8]>>,
    rows: impl Iterator<Item = R>,
) -> String {
    let mut writer = csv::WriterBuilder::new().delimiter(b'\t').from_writer(Vec::new());
    writer.write_record(header).expect("memory takes any bytes");
    rows.for_each(|row| writer.write_record(row).expect("each row is as wide as the header"));
    String::from_utf8(writer.into_inner().expect("memory takes any bytes"))
        .expect("fields are text")
}

fn name(witness: &Witness) -> String {
    cell(&witness.name).into()
}

pub(super) fn pairs(collation: &Collation) -> String {
    let rows = collation.pairs().map(|(two, pair)| {
        let [a, b] = two.map(|index| name(&collation.witnesses()[index]));
        let [line_a, line_b] = collation.verses(two, pair.verses).map(|it| it.number.to_string());
        [a, line_a, b, line_b, format!("{:.3}", pair.score)]
    });
    table(["witness_a", "line_a", "witness_b", "line_b", "score"], rows)
}

pub(super) fn synopsis(collation: &Collation) -> String {
    let synopsis = collation.synopsis();
    let witnesses = synopsis.columns.iter().map(|&it| &collation.witnesses()[it]).collect_vec();
    let header = witnesses.iter().flat_map(|it| [format!("{} line", name(it)), name(it)]);
    let rows = synopsis.rows.iter().map(|row| {
        row.iter().zip(&witnesses).flat_map(|(indices, witness)| {
            let verses = || indices.iter().map(|&index| &witness.verses()[index]);
            let text = verses().map(|verse| &verse.text).join(" / ").replace(char::is_control, " ");
            [verses().map(|verse| verse.number).join(" "), cell(&text).into()]
        })
    });
    table(header, rows)
}

/// A row for each two witnesses that were scored, and a last one for them all.
pub fn scores(collation: &Collation, scores: &[([usize; 2], Score)]) -> String {
    let each =
        scores.iter().map(|&(two, score)| (two.map(|it| name(&collation.witnesses()[it])), score));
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
        verses.map(|(verse, hash)| [name(witness), verse.number.to_string(), format!("#{hash}")])
    });
    table(["witness", "line", "hash"], rows)
}
