//! A fixed array whose indexing cannot panic.

use core::ops::{Index, IndexMut};

/// On a microcontroller, memory counts for more than speed. Results are the same.
pub(crate) const IS_SMALL_MACHINE: bool = cfg!(target_os = "none");

/// The length of a table for `count` values: a power of two, which is indexed fastest.
pub(crate) const fn padded(count: usize) -> usize {
    if IS_SMALL_MACHINE { count } else { count.next_power_of_two() }
}

/// An array in which every index finds a slot: one past the end wraps round if the length is a power
/// of two, and otherwise finds the last.
///
/// The hot loops index by node, state and letter, all bounded by construction. This keeps them free
/// of panic paths without an `Option` at every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Table<T, const N: usize>(pub [T; N]);

impl<T: Copy, const N: usize> Table<T, N> {
    pub const fn filled(value: T) -> Self {
        Self([value; N])
    }

    /// The first `count` slots.
    #[inline(always)]
    pub fn first(&self, count: impl Into<usize>) -> &[T] {
        self.0.get(..count.into().min(N)).unwrap_or_default()
    }
}

#[inline(always)]
fn slot<const N: usize>(index: usize) -> usize {
    if N.is_power_of_two() { index % N } else { index.min(N - 1) }
}

#[expect(clippy::indexing_slicing, reason = "the slot is in range")]
impl<T, I: Into<usize>, const N: usize> Index<I> for Table<T, N> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: I) -> &T {
        &self.0[slot::<N>(index.into())]
    }
}

#[expect(clippy::indexing_slicing, reason = "the slot is in range")]
impl<T, I: Into<usize>, const N: usize> IndexMut<I> for Table<T, N> {
    #[inline(always)]
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.0[slot::<N>(index.into())]
    }
}

/// Builds a [`Table`] at compile time from an expression of the index.
macro_rules! tabulate {
    (|$index:ident| $value:expr) => {
        const {
            #[allow(clippy::indexing_slicing, reason = "evaluated at compile time")]
            {
                let $index: usize = 0;
                let mut table = $crate::table::Table::filled($value);
                let mut $index = $index;
                while $index < table.0.len() {
                    table.0[$index] = $value;
                    $index += 1;
                }
                table
            }
        }
    };
}
pub(crate) use tabulate;

/// The positions of the set bits, lowest first.
#[inline(always)]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}
