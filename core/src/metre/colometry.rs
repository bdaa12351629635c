//! The name of a verse of song: its terms in order, and how they are written.

use core::fmt;

use super::grammar::{ByGenre, Genre, Place, TERMS, Term};
use crate::cost::Cost;
use crate::table::{Table, array_of};

/// The most terms in a verse.
const MAX_TERMS: usize = 22;
/// What a row of the units of Maas is called.
pub const DACTYLO_EPITRITE: &str = "dactylo-epitrite";

/// The rows of terms that have a name of their own.
static VERSES: &[(&str, &[&str])] = &[
    ("dactylic-tetrameter", &["dactylic"; 4]),
    ("iambic-tetrameter", &["iambic", "iambic", "iambic", "bacchiac"]),
    ("trochaic-tetrameter", &["trochaic", "trochaic", "lecythion"]),
    ("anapaestic-tetrameter", &["anapaestic", "anapaestic", "paroemiac"]),
    ("hemiepes", &["D"]),
];

/// What a verse of song is made of. It prints as a metrician would name it: `glyconic + bacchiac`,
/// `2 dochmiac`, or `dactylo-epitrite e×D×`.
///
/// ```
/// use arsis_core::metre::Colometry;
///
/// assert_eq!(Colometry::named("cretic + cretic").unwrap().to_string(), "2 cretic");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colometry {
    /// The indices of its terms. It is filled from the end, as it is found.
    terms: Table<u8, MAX_TERMS>,
    first: u8,
}

impl Colometry {
    pub(crate) const NONE: Self = Self { terms: Table::filled(0), first: MAX_TERMS as u8 };

    /// The one that prints so.
    pub fn named(name: &str) -> Option<Self> {
        let index_of = |name: &str| TERMS.iter().position(|it| it.name.eq_ignore_ascii_case(name));
        let (mut found, name) = (Self::NONE, name.trim_ascii());
        if let Some((_, terms)) = VERSES.iter().find(|(it, _)| it.eq_ignore_ascii_case(name))
            && index_of(name).is_none()
        {
            return terms.iter().rev().try_fold(found, |found, it| found.after(index_of(it)?));
        }
        if let Some((word, mut units)) = name.split_at_checked(DACTYLO_EPITRITE.len())
            && word.eq_ignore_ascii_case(DACTYLO_EPITRITE)
        {
            while !units.trim_ascii().is_empty() {
                let shorter = TERMS
                    .iter()
                    .enumerate()
                    .filter(|(_, term)| term.is_unit())
                    .filter_map(|(index, term)| Some((units.strip_suffix(term.name)?, index)));
                let index;
                (units, index) = shorter.min_by_key(|(rest, _)| rest.len())?;
                found = found.after(index)?;
            }
            return (!found.is_empty()).then_some(found);
        }
        for run in name.as_bytes().rsplit(|&byte| byte == b'+') {
            let run = run.trim_ascii();
            let (digits, name) =
                run.split_at_checked(run.iter().take_while(|it| it.is_ascii_digit()).count())?;
            let count: u8 =
                if digits.is_empty() { 1 } else { str::from_utf8(digits).ok()?.parse().ok()? };
            let index = index_of(str::from_utf8(name.trim_ascii()).ok()?)?;
            TERMS.get(index).filter(|term| count > 0 && !term.is_unit())?;
            found = (0..count).try_fold(found, |found, _| found.after(index))?;
        }
        Some(found)
    }

    /// Every name that one colon of a verse can have.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let terms = TERMS.iter().filter(|term| !term.is_unit()).map(|term| term.name);
        let verses = VERSES.iter().filter(|(_, terms)| terms.len() > 1).map(|(name, _)| *name);
        terms.chain(verses).chain([DACTYLO_EPITRITE])
    }

    /// The same with one more term before it, if there is room.
    #[inline]
    pub(crate) fn after(mut self, term: usize) -> Option<Self> {
        self.first = self.first.checked_sub(1)?;
        self.terms[self.first] = term as u8;
        Some(self)
    }

    pub(crate) const fn is_empty(&self) -> bool {
        self.first as usize == MAX_TERMS
    }

    pub(crate) fn terms(&self) -> impl DoubleEndedIterator<Item = &'static Term> + Clone {
        self.indices().iter().filter_map(|&index| TERMS.get(usize::from(index)))
    }

    fn indices(&self) -> &[u8] {
        self.terms.0.get(self.first.into()..).unwrap_or_default()
    }

    /// What it costs in each genre, whatever fills its terms.
    #[cfg_attr(speed, inline(always))]
    pub(crate) fn prices(&self) -> ByGenre<Cost> {
        let mut sums = Table::filled(Cost::ZERO);
        sums[Genre::Epitrite as usize] = self.surcharge();
        self.terms().fold(sums, |sums, term| Table(array_of(|it| sums[it] + term.prices[it])))
    }

    /// What it costs as dactylo-epitrite besides its terms. With no dactyls it is likelier iambic.
    pub(crate) fn surcharge(&self) -> Cost {
        let has_dactyls = self.terms().any(|term| term.elements() >= 7);
        match self.indices().len() {
            _ if has_dactyls => Cost::ZERO,
            ..3 => Cost::nats(1.6),
            _ => Cost::nats(0.7),
        }
    }

    /// Its name as a whole, if it is not named by its parts.
    pub(crate) fn as_one(&self) -> Option<&'static str> {
        let is_own = |terms: &[&str]| self.terms().map(|term| term.name).eq(terms.iter().copied());
        let verse = VERSES.iter().find(|(_, terms)| is_own(terms)).map(|(name, _)| *name);
        verse.or(self.terms().next().filter(|it| it.is_unit()).map(|_| DACTYLO_EPITRITE))
    }

    /// Whether it is one term, or several of one kind.
    pub(crate) fn is_run(&self) -> bool {
        !self.is_empty() && self.indices().iter().all(|&index| index == self.terms[self.first])
    }

    /// Whether its last metron is cut short, which ends a period.
    pub(crate) fn is_catalectic(&self) -> bool {
        let last = self.terms().next_back();
        last.is_some_and(|it| matches!(it.place, Place::Closing | Place::Last) && !it.is_unit())
    }

    /// Gives its printed name to `write` piece by piece. Unlike `Display`, this cannot panic.
    pub fn spell(&self, write: &mut dyn FnMut(&str)) {
        match self.as_one() {
            _ if self.is_empty() => {}
            Some(DACTYLO_EPITRITE) => {
                write(DACTYLO_EPITRITE);
                write(" ");
                self.terms().for_each(|term| write(term.name));
            }
            Some(name) => write(name),
            None => {
                let digit = |value: usize| "0123456789".get(value..=value).unwrap_or_default();
                let (mut rest, mut separator) = (self.indices(), "");
                while let Some(term) = rest.first().and_then(|&it| TERMS.get(usize::from(it))) {
                    let count = rest.iter().take_while(|&it| Some(it) == rest.first()).count();
                    write(core::mem::replace(&mut separator, " + "));
                    if count > 1 {
                        write(if count < 10 { "" } else { digit(count / 10) });
                        write(digit(count % 10));
                        write(" ");
                    }
                    write(term.name);
                    rest = rest.get(count..).unwrap_or_default();
                }
            }
        }
    }
}

impl fmt::Display for Colometry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut written = Ok(());
        self.spell(&mut |piece| written = written.and_then(|()| f.write_str(piece)));
        written
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back() {
        let rows = [
            "13 cretic",
            "2 iambic + ithyphallic",
            "dactylo-epitrite ×e×D×",
            "dactylo-epitrite ed¹",
        ];
        for name in Colometry::names().filter(|&it| it != DACTYLO_EPITRITE).chain(rows) {
            assert_eq!(Colometry::named(name).map(|it| it.to_string()).as_deref(), Some(name));
        }
    }

    #[test]
    fn what_is_no_name_is_refused() {
        for name in
            ["", "0 cretic", "23 cretic", "cretic +", "2", "e", "dactylo-epitrite q", "- u -"]
        {
            assert_eq!(Colometry::named(name), None, "{name}");
        }
    }
}
