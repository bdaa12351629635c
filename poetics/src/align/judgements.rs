//! What an editor says of pairs of lines: constraints, training data or gold.

use std::collections::BTreeMap;

use arsis_text::{Error, Result, Source, table};

use super::Witness;

/// An editor's word on a pair.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The lines are one verse.
    Accept,
    /// They are not.
    Reject,
}

/// The verdicts on two witnesses, by the indices of their verses.
pub type Verdicts = BTreeMap<[usize; 2], Verdict>;

/// Verdicts on the lines of some witnesses.
#[derive(Clone, Debug, Default)]
pub struct Judgements {
    /// By the indices of two witnesses, the lower first.
    verdicts: BTreeMap<[usize; 2], Verdicts>,
    passed_over: usize,
}

const COLUMNS: [&str; 6] = ["witness_a", "line_a", "witness_b", "line_b", "verdict", "check"];
/// The columns before this one must be there.
const VERDICT: usize = 4;

impl Judgements {
    /// Reads a table with the columns `witness_a`, `line_a`, `witness_b` and `line_b`. Each row is
    /// accepted, unless there is a `verdict` column to say `accept`, `reject` or nothing. Rows about
    /// other witnesses are passed over. A `check` column, which the page writes, guards against
    /// lines that have changed.
    ///
    /// # Errors
    /// If a row is malformed or names no verse, or no row is about two of these witnesses.
    pub fn read(source: Source, witnesses: &[Witness]) -> Result<Self> {
        let (name, mut judgements, mut places) = (source.name().to_owned(), Self::default(), None);
        source.for_each_line(|line| {
            let fields = table::fields(line.text);
            let Some(places) = places else {
                let found = places.insert(COLUMNS.map(|name| table::column(&fields, &[name])));
                return match found[..VERDICT].iter().position(Option::is_none) {
                    Some(at) => {
                        Err(format!("the header has no tab-separated column `{}`", COLUMNS[at]))
                    }
                    None => Ok(()),
                };
            };
            let field = |place: Option<usize>| Some(&**fields.get(place?)?);
            let mut row = places.map(|place| field(place).unwrap_or(""));
            if places[VERDICT].is_none() {
                row[VERDICT] = "accept";
            }
            judgements.add_row(row, witnesses)
        })?;
        if places.is_none() {
            return Err(Error::in_file(name, "the table is empty"));
        }
        if judgements.verdicts.is_empty() && judgements.passed_over > 0 {
            let names = witnesses.iter().map(|it| &*it.name).collect::<Vec<_>>().join(", ");
            return Err(Error::in_file(
                name,
                format!("no row is about two of the witnesses {names}"),
            ));
        }
        Ok(judgements)
    }

    fn add_row(
        &mut self,
        row: [&str; 6],
        witnesses: &[Witness],
    ) -> std::result::Result<(), String> {
        let [name_a, line_a, name_b, line_b, verdict, check] = row;
        let number = |line: &str| {
            // A spreadsheet may write 12 as 12.0.
            let whole = line.parse().ok().filter(|it: &f64| it.fract() == 0.0 && *it >= 0.0);
            whole.map(|it| it as usize).ok_or_else(|| format!("`{line}` is no line number"))
        };
        let numbers = [number(line_a)?, number(line_b)?];
        let verdict = match &*verdict.to_lowercase() {
            "" => return Ok(()),
            "accept" => Verdict::Accept,
            "reject" => Verdict::Reject,
            _ => return Err(format!("the verdict `{verdict}` is neither `accept` nor `reject`")),
        };
        // An apostrophe keeps a spreadsheet from taking a name for a formula.
        let find = |name: &str| {
            let position = |name: &str| witnesses.iter().position(|it| it.name == name);
            position(name).or_else(|| position(name.strip_prefix('\'')?))
        };
        let (Some(a), Some(b)) = (find(name_a), find(name_b)) else {
            self.passed_over += 1;
            return Ok(());
        };
        let verses = self.add(witnesses, [(a, numbers[0]), (b, numbers[1])], verdict)?;
        let now =
            witnesses[a].verses()[verses[0]].check() + &witnesses[b].verses()[verses[1]].check();
        if check.is_empty() || check.eq_ignore_ascii_case(&now) {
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

    /// The verdicts on two witnesses, with the verses in the same order as they.
    pub(super) fn between(&self, [a, b]: [usize; 2]) -> Verdicts {
        let verdicts = self.verdicts.get(&[a.min(b), a.max(b)]).into_iter().flatten();
        verdicts.map(|(&[x, y], &verdict)| (if a < b { [x, y] } else { [y, x] }, verdict)).collect()
    }
}
