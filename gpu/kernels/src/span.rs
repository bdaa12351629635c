//! Slices that many threads hold at once.

/// An array in the memory of whichever machine runs the kernel. Indices are checked.
#[derive(Debug)]
#[repr(C)]
pub struct Span<T> {
    start: *mut T,
    count: usize,
}

impl<T> Clone for Span<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Span<T> {}

impl<T> From<&mut [T]> for Span<T> {
    fn from(slice: &mut [T]) -> Self {
        Self { start: slice.as_mut_ptr(), count: slice.len() }
    }
}

impl<T> Span<T> {
    /// So many items at a device's `address`.
    pub fn at(address: u64, count: usize) -> Self {
        Self { start: core::ptr::with_exposed_provenance_mut(address as usize), count }
    }

    /// How many items there are.
    #[inline(always)]
    pub fn count(self) -> usize {
        self.count
    }

    /// At most `count` items, from the one at `first` on.
    #[inline(always)]
    pub fn part(self, first: usize, count: usize) -> Self {
        let first = first.min(self.count);
        Self { start: self.start.wrapping_add(first), count: count.min(self.count - first) }
    }

    /// The same bytes as items of another type, which must need no more alignment.
    #[inline(always)]
    pub(crate) fn cast<U>(self) -> Span<U> {
        const { assert!(align_of::<U>() <= align_of::<T>()) };
        Span { start: self.start.cast(), count: self.count * size_of::<T>() / size_of::<U>() }
    }

    /// The address of an item.
    #[inline(always)]
    pub(crate) fn place(self, index: usize) -> *mut T {
        assert!(index < self.count);
        self.start.wrapping_add(index)
    }

    /// # Safety
    /// The items must be initialised, and no thread may write to them.
    #[inline(always)]
    pub(crate) unsafe fn all<'a>(self) -> &'a [T] {
        // SAFETY: the caller vouches for it.
        unsafe {
            // Knowing this, the compiler loads several words at once.
            core::hint::assert_unchecked(self.start.is_aligned());
            core::slice::from_raw_parts(self.start, self.count)
        }
    }

    /// # Safety
    /// The items must be initialised, and no other thread may use them.
    #[inline(always)]
    pub(crate) unsafe fn own_all<'a>(self) -> &'a mut [T] {
        // SAFETY: the caller vouches for it.
        unsafe { core::slice::from_raw_parts_mut(self.start, self.count) }
    }

    /// # Safety
    /// The item must be initialised, and no other thread may use it.
    #[inline(always)]
    pub(crate) unsafe fn own<'a>(self, index: usize) -> &'a mut T {
        // SAFETY: the caller vouches for it.
        unsafe { &mut *self.place(index) }
    }
}
