//! `arsis find`.

use crate::shell::pipe;
use crate::texts::{ILIAD, MEDEA};

/// The numbers of the lines found. The Iliad has 1 to 7, and the Medea 10 to 14.
fn found(query: &str) -> Vec<u32> {
    let text = format!("{ILIAD}\n\n{MEDEA}φεύγουσι πάντες πολεμίων ἄπο χθονός\n");
    let places = pipe(&format!("find {query}"), text).column(0);
    places.iter().map(|place| place.rsplit(':').next().unwrap().parse().unwrap()).collect()
}

#[test]
fn each_condition_finds_its_verses() {
    for (query, lines) in [
        ("--metre trimeter", &[10, 11, 12, 13, 14][..]),
        ("--pattern DDSDD", &[1]),
        ("--pattern SSS*", &[3]),
        ("--pattern -uu-uu*", &[1, 7]),
        ("--metre hexameter --licence synizesis", &[1]),
        ("--metre hexameter --licence elision", &[2, 3, 5]),
        ("--breach naeke", &[2]),
        ("--resolution 6 --word πολεμ*", &[14]),
        ("--resolution 2", &[]),
        ("--word θεα --ends-at 5", &[1]),
        ("--word θεά --starts-at 4", &[1]),
        ("--word θέα", &[]),
        ("--word θεα --ends-at 5.5", &[]),
        ("--caesura trochaic --metre hexameter", &[2, 4, 5, 6]),
    ] {
        assert_eq!(found(query), lines, "{query}");
    }
}

#[test]
fn a_bad_query_is_bad_usage() {
    pipe("find --pattern D-q", "").assert_bad_usage("unexpected `-`");
    pipe("find --word logos", "").assert_bad_usage("Greek letters");
    pipe("find --ends-at 0", "").assert_bad_usage("5.5");
}
