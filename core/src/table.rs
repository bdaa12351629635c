//! A fixed array whose indexing cannot panic.

use core::ops::{Index, IndexMut};

/// On a microcontroller, and at `opt-level = "z"`, memory counts for more than speed. Results are the same.
pub(crate) const IS_SMALL_MACHINE: bool = !cfg!(fast_paths);

/// An array in which every index finds a slot: one past the end wraps round if the length is a power
/// of two, and otherwise finds the last.
///
/// The hot loops index by node, state and letter, all bounded by construction. This keeps them free
/// of panic paths without an `Option` at every step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub(crate) struct Table<T, const N: usize>(pub [T; N]);

impl<T: Copy, const N: usize> Table<T, N> {
    pub const fn filled(value: T) -> Self {
        Self([value; N])
    }

    /// Indexing, for use at compile time.
    #[cfg_attr(fast_paths, inline(always))]
    #[expect(clippy::indexing_slicing, reason = "the slot is in range")]
    pub const fn at(&self, index: usize) -> T {
        self.0[slot::<N>(index)]
    }

    /// The first `count` slots.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn first(&self, count: impl Into<usize>) -> &[T] {
        self.0.get(..count.into().min(N)).unwrap_or_default()
    }
}

#[cfg_attr(fast_paths, inline(always))]
const fn slot<const N: usize>(index: usize) -> usize {
    if N.is_power_of_two() || index < N { index % N } else { N - 1 }
}

#[expect(clippy::indexing_slicing, reason = "the slot is in range")]
impl<T, I: Into<usize>, const N: usize> Index<I> for Table<T, N> {
    type Output = T;

    #[cfg_attr(fast_paths, inline(always))]
    fn index(&self, index: I) -> &T {
        &self.0[slot::<N>(index.into())]
    }
}

#[expect(clippy::indexing_slicing, reason = "the slot is in range")]
impl<T, I: Into<usize>, const N: usize> IndexMut<I> for Table<T, N> {
    #[cfg_attr(fast_paths, inline(always))]
    fn index_mut(&mut self, index: I) -> &mut T {
        &mut self.0[slot::<N>(index.into())]
    }
}

/// `core::array::from_fn` for plain values. That one may stay a call, and so miss the vectors.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn array_of<T: Copy + Default, const N: usize>(
    mut value: impl FnMut(usize) -> T,
) -> [T; N] {
    let mut array = [T::default(); N];
    for (index, slot) in array.iter_mut().enumerate() {
        *slot = value(index);
    }
    array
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
