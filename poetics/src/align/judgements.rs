//! What an editor says of pairs of lines: constraints, training data or gold.

use std::collections::BTreeMap;

use arsis_text::{Error, Result, Source};
use serde::{Deserialize, Serialize};

use super::renumber::renumber;
use super::table::{Row, Table, Verdict};
use super::witness::Witness;

/// The verdicts on two witnesses, by the indices of their verses.
pub type Verdicts = BTreeMap<[usize; 2], Verdict>;

/// Verdicts on the lines of some witnesses.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Judgements {
    /// By the indices of two witnesses, the lower first.
    verdicts: BTreeMap<[usize; 2], Verdicts>,
    passed_over: usize,
    renumbered: usize,
    /// With every row, also those that are passed over.
    pub(super) table: Table,
}

impl Judgements {
    /// Reads a table with the columns `witness_a`, `line_a`, `witness_b` and `line_b`. Each row is
    /// accepted, unless a column says `accept`, `reject` or nothing. Titles above the header, and rows
    /// about other witnesses, are passed over. A `check` column, which the page writes, follows
    /// lines that have been renumbered, and guards against those that have changed.
    ///
    /// # Errors
    /// If a row is malformed or names no verse, a column may hold verdicts in other words, or no row is
    /// about two of these witnesses.
    pub fn read(source: Source, witnesses: &[Witness]) -> Result<Self> {
        let name = source.name().to_owned();
        let (mut table, numbers) = Table::read(source)?;
        let renumbered = renumber(&mut table.rows, witnesses);
        let mut judgements = Self { renumbered, ..Self::default() };
        for (row, number) in table.rows.iter().zip(numbers) {
            judgements.add_row(row, witnesses).map_err(|it| Error::at_line(&name, number, it))?;
        }
        if judgements.verdicts.is_empty() && judgements.passed_over > 0 {
            let names = witnesses.iter().map(|it| &*it.name).collect::<Vec<_>>().join(", ");
            return Err(Error::in_file(
                name,
                format!("no row is about two of the witnesses {names}"),
            ));
        }
        Ok(Self { table, ..judgements })
    }

    fn add_row(&mut self, row: &Row, witnesses: &[Witness]) -> std::result::Result<(), String> {
        let Row { lines: [(name_a, line_a), (name_b, line_b)], verdict: Some(verdict), .. } = row
        else {
            return Ok(());
        };
        let [Some(a), Some(b)] = row.witnesses(witnesses) else {
            self.passed_over += 1;
            return Ok(());
        };
        let [x, y] = self.insert(witnesses, [(a, *line_a), (b, *line_b)], *verdict)?;
        let check = witnesses[a].verses()[x].check() + &witnesses[b].verses()[y].check();
        if row.check.is_empty() || row.check == check {
            return Ok(());
        }
        Err(format!(
            "{name_a} {line_a} or {name_b} {line_b} is not the line that was judged: correct the \
             numbers, or empty the row's `check` if they are right"
        ))
    }

    /// Judges two lines, each given by the index of its witness and its own number, and returns the
    /// indices of their verses.
    ///
    /// # Errors
    /// If they are of one witness, either is no verse, or they have the other verdict already.
    pub fn add(
        &mut self,
        witnesses: &[Witness],
        lines: [(usize, usize); 2],
        verdict: Verdict,
    ) -> std::result::Result<[usize; 2], String> {
        let verses = self.insert(witnesses, lines, verdict)?;
        let lines = lines.map(|(witness, number)| (witnesses[witness].name.clone(), number));
        let (verdict, check, notes) = (Some(verdict), String::new(), Vec::new());
        self.table.rows.push(Row { lines, verdict, check, notes });
        Ok(verses)
    }

    fn insert(
        &mut self,
        witnesses: &[Witness],
        lines: [(usize, usize); 2],
        verdict: Verdict,
    ) -> std::result::Result<[usize; 2], String> {
        let verse = |(witness, number): (usize, usize)| {
            let (witness, name) = (&witnesses[witness], &witnesses[witness].name);
            witness.index_of(number).ok_or_else(|| format!("{name} has no verse at line {number}"))
        };
        let ([(a, _), (b, _)], verses) = (lines, [verse(lines[0])?, verse(lines[1])?]);
        if a == b {
            return Err("both lines are of one witness".into());
        }
        let verdicts = self.verdicts.entry([a.min(b), a.max(b)]).or_default();
        match verdicts.insert(if a < b { verses } else { [verses[1], verses[0]] }, verdict) {
            Some(earlier) if earlier != verdict => Err("this pair is accepted and rejected".into()),
            _ => Ok(verses),
        }
    }

    /// How many rows of the table were about other witnesses.
    pub fn passed_over(&self) -> usize {
        self.passed_over
    }

    /// How many rows of the table were about lines that have other numbers now.
    pub fn renumbered(&self) -> usize {
        self.renumbered
    }

    /// The verdicts on two witnesses, with the verses in the same order as they.
    pub(super) fn between(&self, [a, b]: [usize; 2]) -> Verdicts {
        let verdicts = self.verdicts.get(&[a.min(b), a.max(b)]).into_iter().flatten();
        verdicts.map(|(&[x, y], &verdict)| (if a < b { [x, y] } else { [y, x] }, verdict)).collect()
    }
}
