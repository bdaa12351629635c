//! The numbers of the core's values, and their names as C strings.

use arsis_core::analysis::PeriodEnd;
use arsis_core::{Basis, Choice, Dialect, Licence, MetreId, Status as Fit};
use safer_ffi::{c_char, ffi_export};

use crate::constants::*;

type Name = [u8; 24];

/// The core's names with zeros after them, made at compile time.
macro_rules! names {
    ($values:expr) => {{
        #[expect(clippy::indexing_slicing, reason = "evaluated at compile time")]
        static NAMES: [Name; $values.len()] = {
            let (mut names, mut index) = ([[0; _]; _], 0);
            while index < names.len() {
                names[index] = terminated($values[index].name());
                index += 1;
            }
            names
        };
        &NAMES
    }};
}

const fn terminated(name: &str) -> Name {
    assert!(name.len() < size_of::<Name>());
    let mut bytes = [0; _];
    bytes.split_at_mut(name.len()).0.copy_from_slice(name.as_bytes());
    bytes
}

fn pointer(name: Option<&'static Name>) -> *const c_char {
    name.map_or(core::ptr::null(), |name| name.as_ptr().cast())
}

pub fn dialect_code(dialect: Dialect) -> u8 {
    DIALECT_EPIC + dialect as u8
}

pub fn period_code(period_end: Option<PeriodEnd>) -> u8 {
    period_end.map_or(PERIOD_UNKNOWN, |it| PERIOD_HIATUS + it as u8)
}

pub fn fit_code(fit: Fit) -> u8 {
    match fit {
        Fit::Scans => FIT_SCANS,
        Fit::RareLicence => FIT_RARE_LICENCE,
        Fit::Lacunose => FIT_LACUNOSE,
        Fit::Incomplete => FIT_INCOMPLETE,
        Fit::OutsideMetre => FIT_OUTSIDE_METRE,
        Fit::DoesNotScan { .. } => FIT_DOES_NOT_SCAN,
        Fit::NotGreek => FIT_NOT_GREEK,
        Fit::Unanalysed => FIT_UNANALYSED,
    }
}

fn metre_names() -> impl Iterator<Item = &'static Name> {
    static KINDS: [Name; 3] = [terminated("prose"), terminated("lyric"), terminated("custom")];
    KINDS.iter().chain(names!(MetreId::ALL))
}

/// The name of a result's metre, such as "hexameter". Like every name it is in static storage, and
/// NULL if there is no such number.
#[ffi_export]
fn arsis_metre_name(metre: u8) -> *const c_char {
    pointer(metre_names().nth(metre.into()))
}

/// The names that a scanner's `metre` takes, from index 0 until NULL.
#[ffi_export]
fn arsis_metre_choice(index: usize) -> *const c_char {
    static GROUPS: [Name; 6] = [
        terminated("auto"),
        terminated("elegiac"),
        terminated("tragic-trimeter"),
        terminated("sapphic"),
        terminated("alcaic"),
        terminated("asclepiad"),
    ];
    let Some(wanted) = Choice::names().nth(index) else { return pointer(None) };
    let mut names = GROUPS.iter().chain(metre_names());
    pointer(names.find(|name| matches!(name.strip_prefix(wanted.as_bytes()), Some([0, ..]))))
}

/// The name of an `ARSIS_FIT_` value, such as "scans".
#[ffi_export]
fn arsis_fit_name(fit: u8) -> *const c_char {
    use Fit::*;
    const FITS: [Fit; 8] = [
        Scans,
        RareLicence,
        Lacunose,
        Incomplete,
        OutsideMetre,
        DoesNotScan { syllable: 0 },
        NotGreek,
        Unanalysed,
    ];
    pointer(names!(FITS).get(usize::from(fit)))
}

/// The name of an `ARSIS_DIALECT_` value, such as "epic". The unknown dialect has none.
#[ffi_export]
fn arsis_dialect_name(dialect: u8) -> *const c_char {
    pointer(names!(Dialect::ALL).get(usize::from(dialect.wrapping_sub(DIALECT_EPIC))))
}

/// The name of an `ARSIS_BASIS_` value, such as "accent".
#[ffi_export]
fn arsis_basis_name(basis: u8) -> *const c_char {
    pointer(names!(Basis::ALL).get(usize::from(basis)))
}

/// The name of an `ARSIS_PERIOD_` value, such as "hiatus". The unknown one has none.
#[ffi_export]
fn arsis_period_name(period_end: u8) -> *const c_char {
    const ENDS: [PeriodEnd; 3] =
        [PeriodEnd::Hiatus, PeriodEnd::BrevisInLongo, PeriodEnd::Catalexis];
    pointer(names!(ENDS).get(usize::from(period_end.wrapping_sub(PERIOD_HIATUS))))
}

/// The name of the lowest `ARSIS_LICENCE_` bit that is set, such as "synizesis".
#[ffi_export]
fn arsis_licence_name(licences: u16) -> *const c_char {
    pointer(names!(Licence::ALL).get(licences.trailing_zeros() as usize))
}

#[cfg(test)]
mod tests {
    use core::ffi::CStr;

    use super::*;

    #[test]
    fn every_choice_of_the_core_is_listed() {
        let listed =
            (0..).map(|index| arsis_metre_choice(index)).take_while(|name| !name.is_null());
        let listed = listed.map(|name| unsafe { CStr::from_ptr(name.cast()) }.to_bytes());
        assert!(listed.eq(Choice::names().map(str::as_bytes)));
    }
}
