//! Finds the lines of a table of judgements again, after a witness has gained or lost lines.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::table::Row;
use super::witness::{Verse, Witness};

/// The letters that each line gives to a row's check.
const CHECK: usize = 4;

/// The furthest that a line is followed if no other judged line has moved with it.
const MOST_ALONE: usize = 20;

/// A line as a table names it: by its number and its check.
type Named = (usize, String);

/// Gives each row the numbers that its lines have now, and returns how many rows changed. A line that
/// is in doubt keeps its number, and so fails its check.
pub(super) fn renumber(rows: &mut [Row], witnesses: &[Witness]) -> usize {
    let named = |row: &Row, side: usize| {
        let check = row.check.get(CHECK * side..CHECK * (side + 1))?;
        Some((row.witnesses(witnesses)[side]?, (row.lines[side].1, check.to_owned())))
    };
    let lines = rows.iter().flat_map(|row| [0, 1].map(|side| named(row, side))).flatten();
    let numbers: BTreeMap<usize, _> = (lines.into_group_map().into_iter())
        .map(|(witness, lines)| (witness, follow(lines, witnesses[witness].verses())))
        .collect();
    let mut changed = 0;
    for row in rows {
        let before = [row.lines[0].1, row.lines[1].1];
        let now = [0, 1].map(|side| {
            let found = named(row, side).and_then(|(witness, line)| numbers[&witness].get(&line));
            found.copied().unwrap_or(before[side])
        });
        [row.lines[0].1, row.lines[1].1] = now;
        changed += usize::from(now != before);
    }
    changed
}

/// The present number of each line that can be found.
fn follow(mut lines: Vec<Named>, verses: &[Verse]) -> BTreeMap<Named, usize> {
    lines.sort();
    lines.dedup();
    let by_check = verses.iter().into_group_map_by(|verse| verse.check());
    let copies = |(_, check): &Named| by_check.get(check).map_or(&[][..], Vec::as_slice);
    let shift = |line: &Named, verse: &Verse| verse.number.wrapping_sub(line.0);
    let in_place = |line: &Named| {
        let with =
            |number: fn(&Verse) -> usize| copies(line).iter().find(|it| number(it) == line.0);
        with(|it| it.number).or_else(|| with(Verse::former_number))
    };
    // The lines that have one place only show how far those about them have moved.
    let landmarks = lines.iter().filter_map(|line| match copies(line) {
        [only] => Some((line.0, shift(line, only))),
        _ => None,
    });
    let landmarks = landmarks.collect_vec();
    let moved = |line: &Named| {
        let before = landmarks[..landmarks.partition_point(|it| it.0 < line.0)].last();
        let after = landmarks.get(landmarks.partition_point(|it| it.0 <= line.0));
        let is_in_step =
            |verse: &Verse| before.iter().chain(&after).any(|it| it.1 == shift(line, verse));
        // A line that has left its neighbours may be a mere copy of one that was deleted.
        let is_in_order = |verse: &Verse| {
            before.is_none_or(|it| it.0.wrapping_add(it.1) < verse.number)
                && after.is_none_or(|it| verse.number < it.0.wrapping_add(it.1))
                && verse.number.abs_diff(line.0) <= MOST_ALONE
        };
        match copies(line) {
            [only] => (is_in_step(only) || is_in_order(only)).then_some(*only),
            many => many.iter().copied().filter(|it| is_in_step(it)).exactly_one().ok(),
        }
    };
    let found =
        |line: &Named| Some((line.clone(), moved(line).or(in_place(line).copied())?.number));
    lines.iter().filter_map(found).collect()
}
