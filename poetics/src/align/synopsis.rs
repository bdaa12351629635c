//! One table of all the witnesses, with a row for each verse.

use std::cmp::Reverse;

use itertools::Itertools;

use super::collation::Collation;
use super::pair::{Pair, Relation};

/// A witness's column, and the index of one of its verses.
type Entry = (usize, usize);

/// Every verse of every witness, once. It does not depend on the order in which they were given.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Synopsis {
    /// The witnesses' indices in the collation, in the order of their names.
    pub columns: Vec<usize>,
    /// For each row and column, the indices of the verses there: none, one, or the parts of a split.
    pub rows: Vec<Vec<Vec<usize>>>,
}

impl Collation {
    /// Gathers paired verses in rows. The rows follow the longest witness, and a verse that it lacks
    /// follows its predecessor in the longest witness that has it.
    pub fn synopsis(&self) -> Synopsis {
        let witnesses = self.witnesses();
        let columns = (0..witnesses.len()).sorted_by_key(|&it| &witnesses[it].name).collect_vec();
        let sizes = columns.iter().map(|&it| witnesses[it].verses().len()).collect_vec();
        let column_of = (0..columns.len()).sorted_by_key(|&column| columns[column]).collect_vec();
        let edge = |(two, &pair): ([usize; 2], &Pair)| {
            let [a, b] = [0, 1].map(|side| (column_of[two[side]], pair.verses[side]));
            ([a.min(b), a.max(b)], pair)
        };
        let mut rows = Rows::new(&sizes);
        for (entries, pair) in best_first(self.pairs().map(edge).collect(), &sizes) {
            rows.join(entries, pair.relation == Relation::Split);
        }
        let cells = |row: usize| {
            let mut cells = vec![Vec::new(); columns.len()];
            rows.entries[row].iter().for_each(|&(column, verse)| cells[column].push(verse));
            cells
        };
        Synopsis { rows: rows.order().into_iter().map(cells).collect(), columns }
    }
}

/// An editor's pairs, then those that most other witnesses bear out, then the surest.
fn best_first(mut edges: Vec<([Entry; 2], Pair)>, sizes: &[usize]) -> Vec<([Entry; 2], Pair)> {
    let mut partners = sizes.iter().map(|&size| vec![Vec::new(); size]).collect_vec();
    for &([a, b], _) in &edges {
        partners[a.0][a.1].push(b);
        partners[b.0][b.1].push(a);
    }
    partners.iter_mut().flatten().for_each(|partners| partners.sort_unstable());
    edges.sort_by_cached_key(|&([a, b], pair)| {
        let both = partners[a.0][a.1].iter().merge_join_by(&partners[b.0][b.1], Ord::cmp);
        let support = both.filter(|partner| partner.is_both()).count();
        (Reverse((pair.is_accepted, support, !pair.is_moved, pair.score.to_bits())), [a, b])
    });
    edges
}

struct Rows {
    /// For each column, the row of each verse.
    row_of: Vec<Vec<usize>>,
    /// For each row, its entries in order. A row that has joined another has none.
    entries: Vec<Vec<Entry>>,
}

impl Rows {
    fn new(sizes: &[usize]) -> Self {
        let mut rows = Self { row_of: Vec::new(), entries: Vec::new() };
        for (column, &size) in sizes.iter().enumerate() {
            rows.row_of.push((rows.entries.len()..).take(size).collect());
            rows.entries.extend((0..size).map(|verse| vec![(column, verse)]));
        }
        rows
    }

    /// A row has two lines of one witness only if they are the parts of a split, and only in half
    /// of its witnesses: else one false pair could join two whole rows.
    fn join(&mut self, entries: [Entry; 2], is_split: bool) {
        let [kept, gone] = entries.map(|(column, verse)| self.row_of[column][verse]);
        if kept == gone {
            return;
        }
        let [own, others] = [kept, gone].map(|row| &self.entries[row]);
        let joined = own.iter().merge(others).copied().collect_vec();
        let cells = joined.chunk_by(|a, b| a.0 == b.0);
        let overlaps = own.iter().any(|a| others.iter().any(|b| a.0 == b.0));
        let is_run =
            |cell: &[Entry]| cell.len() <= 4 && cell[cell.len() - 1].1 - cell[0].1 < cell.len();
        let divided = cells.clone().filter(|cell| cell.len() > 1).count();
        if overlaps && !(is_split && cells.clone().all(is_run) && 2 * divided <= cells.count()) {
            return;
        }
        for (column, verse) in std::mem::take(&mut self.entries[gone]) {
            self.row_of[column][verse] = kept;
        }
        self.entries[kept] = joined;
    }

    fn order(&self) -> Vec<usize> {
        let (mut order, mut places) = (Vec::new(), vec![None; self.entries.len()]);
        for rows in self.row_of.iter().sorted_by_key(|rows| Reverse(rows.len())) {
            // Placed rows have odd keys, so that new ones can go before and after them.
            let mut keyed =
                order.iter().enumerate().map(|(at, &row)| (2 * at + 1, row)).collect_vec();
            let mut key = 2 * rows.iter().find_map(|&row| places[row]).unwrap_or(order.len());
            for &row in rows.iter().dedup() {
                match places[row] {
                    Some(place) => key = 2 * place + 2,
                    None => keyed.push((key, row)),
                }
            }
            keyed.sort_by_key(|&(key, _)| key);
            order = keyed.into_iter().map(|(_, row)| row).collect();
            order.iter().enumerate().for_each(|(place, &row)| places[row] = Some(place));
        }
        order
    }
}
