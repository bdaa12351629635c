//! Each pair's two lines, and under them the words that match.

use arsis_text::escape;
use itertools::Itertools;

use super::remarks::remarks;
use crate::align::collation::Collation;
use crate::align::pair::Pair;
use crate::align::words::WordMatch;

pub fn write(collation: &Collation) -> String {
    collation.pairs().map(|(two, pair)| paragraph(collation, two, pair)).join("\n")
}

fn paragraph(collation: &Collation, two: [usize; 2], pair: &Pair) -> String {
    let (verses, comparison) = (collation.verses(two, pair.verses), collation.compare(two, pair));
    let labels = [0, 1].map(|side| {
        format!("{} {}", collation.witnesses()[two[side]].name, verses[side].citation())
    });
    let width = labels[0].chars().count().max(labels[1].chars().count());
    let explain = |found: &WordMatch| {
        let [a, b] = comparison.texts(found, verses.map(|verse| &*verse.text));
        match comparison.is_same(found) {
            true => a.to_owned(),
            false => format!("{a}~{b} {:.0}%", 100.0 * found.similarity),
        }
    };
    let measures = format!(
        "score {:.2}, coverage {:.0}%, {}-gram, broken {}-gram",
        pair.score,
        100.0 * comparison.coverage,
        comparison.ngram,
        comparison.broken_ngram
    );
    let rows = [
        (&*labels[0], verses[0].text.clone()),
        (&*labels[1], verses[1].text.clone()),
        ("", comparison.matches.iter().map(explain).join(", ")),
        ("", [&[&*measures][..], &remarks(pair, &comparison)].concat().join(", ")),
    ];
    let mut out = String::new();
    for (label, text) in rows.into_iter().filter(|(_, text)| !text.is_empty()) {
        escape::terminal(format_args!("{label:width$}  {text}"), &mut out);
        out.push('\n');
    }
    out
}
