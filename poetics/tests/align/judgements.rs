//! A table of judgements, after its witnesses have changed.

use arsis_poetics::align::write::Format;
use arsis_poetics::align::{Judgements, Settings};
use arsis_text::{Result, Source};
use serde_json::Value;

use crate::passages::{NEW, OLD, UNRELATED, collate, collate_with, witnesses};

/// A table that accepts these lines of `old`, each with the first of `NEW`, with the page's checks.
fn exported(old: &[&str], numbers: &[usize]) -> String {
    let page = Format::Html.write(&collate(old, &NEW));
    let json = page.split_once("application/json\">").unwrap().1.split_once("</").unwrap().0;
    let data: Value = serde_json::from_str(json).unwrap();
    let check = |side: usize, at: usize| data["witnesses"][side]["lines"][at][3].as_str().unwrap();
    let row = |&it: &usize| format!("a\t{it}\tb\t1\taccept\t{}{}\n", check(0, it - 1), check(1, 0));
    let header = "witness_a\tline_a\twitness_b\tline_b\tverdict\tcheck\n".to_owned();
    header + &numbers.iter().map(row).collect::<String>()
}

/// The numbers of the lines that the table accepts now, and how many rows were renumbered.
fn accepted(table: &str, old: &[&str]) -> Result<(Vec<usize>, usize)> {
    let source = Source::new("j.tsv", std::io::Cursor::new(table.to_owned()));
    let judgements = Judgements::read(source, &witnesses(&[("a", old), ("b", &NEW)]))?;
    let renumbered = judgements.renumbered();
    let collation = collate_with(old, &NEW, Settings { judgements, ..Settings::default() });
    let pairs = collation.pairs().filter(|(_, pair)| pair.is_accepted);
    Ok((pairs.map(|(_, pair)| pair.verses[0] + 1).collect(), renumbered))
}

#[test]
fn rows_follow_lines_that_are_added_or_lost() {
    let table = exported(&OLD, &[2, 9, 15]);
    assert_eq!(accepted(&table, &OLD).unwrap(), (vec![2, 9, 15], 0));
    let longer = [&OLD[..4], &UNRELATED[..1], &OLD[4..]].concat();
    assert_eq!(accepted(&table, &longer).unwrap(), (vec![2, 10, 16], 2));
    assert_eq!(accepted(&table, &OLD[1..]).unwrap(), (vec![1, 8, 14], 3));
    let preceded = [&[UNRELATED[0]; 50][..], &OLD].concat();
    assert_eq!(accepted(&table, &preceded).unwrap(), (vec![52, 59, 65], 3));
}

#[test]
fn a_repeated_line_moves_with_its_neighbours() {
    let doubled = [&OLD[..5], &OLD[4..]].concat();
    let table = exported(&doubled, &[2, 6, 9]);
    let longer = [&UNRELATED[..1], &doubled].concat();
    assert_eq!(accepted(&table, &longer).unwrap().0, [3, 7, 10]);
}

#[test]
fn a_changed_line_is_not_taken_for_its_copy_elsewhere() {
    let mut repeating = [&OLD[..], &OLD[2..3]].concat();
    let table = exported(&repeating, &[2, 3, 9]);
    repeating[2] = UNRELATED[0];
    let error = accepted(&table, &repeating).unwrap_err().to_string();
    assert!(error.contains("j.tsv:3: a 3 or b 1 is not the line that was judged"), "{error}");
}
