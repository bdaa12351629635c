//! The synoptic table.

use arsis_poetics::align::write::Format;
use arsis_poetics::align::{Collation, Settings};
use itertools::Itertools;

use crate::passages::*;

fn tradition() -> [(&'static str, Vec<&'static str>); 3] {
    let split = ["Then folk long", "to go on pilgrimages"];
    [
        ("A", OLD[..16].into()),
        ("B", [&NEW[..2], &UNRELATED[..1], &NEW[8..11], &split, &NEW[2..6]].concat()),
        ("C", NEW[10..].into()),
    ]
}

fn collated<'a>(texts: impl IntoIterator<Item = &'a (&'a str, Vec<&'a str>)>) -> Collation {
    let texts = texts.into_iter().map(|(name, lines)| (*name, &**lines)).collect_vec();
    Collation::new(witnesses(&texts), Settings::default()).unwrap()
}

#[test]
fn every_verse_stands_once_beside_its_versions() {
    let rows = collated(&tradition()).synopsis().rows;
    let rows = rows.iter().map(|row| row.iter().map(|cell| cell.iter().join("+")).join("|"));
    let expected = "0|0| 1|1| |2| 2|8| 3|9| 4|10| 5|11| 6|| 7|| 8|3| 9|4| 10|5|0 11|6+7|1 12||2 13||3 \
                    14||4 15||5 ||6 ||7";
    assert_eq!(rows.format(" ").to_string(), expected);
}

#[test]
fn the_order_of_the_witnesses_does_not_matter() {
    let tradition = tradition();
    let mut tables =
        tradition.iter().permutations(3).map(|it| Format::Synopsis.write(&collated(it)));
    assert!(tables.all_equal());
}
