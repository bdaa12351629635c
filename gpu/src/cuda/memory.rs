//! Arrays on the device, and their pinned twins on the host.

use std::marker::PhantomData;

use arsis_kernels::Span;
use bytemuck::{NoUninit, Pod};
use cust::error::CudaResult;
use cust::memory::{AsyncCopyDestination, DeviceBuffer, LockedBuffer};

use super::Queue;

/// An array in the device's memory. The driver aligns it for any type.
pub(super) struct Array<T> {
    bytes: DeviceBuffer<u8>,
    count: usize,
    items: PhantomData<fn() -> T>,
}

impl<T> Array<T> {
    /// Room for so many items, with anything in it.
    pub fn new(count: usize) -> CudaResult<Self> {
        // SAFETY: the host never reads it. An empty array still gets an address, as slices need one.
        let bytes = unsafe { DeviceBuffer::uninitialized(count.max(1) * size_of::<T>()) }?;
        Ok(Self { bytes, count, items: PhantomData })
    }

    /// Makes it so long, and loses what it held. No queued work may be using it.
    pub fn resize(&mut self, count: usize) -> CudaResult<Span<T>> {
        if count * size_of::<T>() > self.bytes.len() {
            *self = Self::new(with_headroom(count))?;
        }
        self.count = count;
        Ok(self.span())
    }

    pub fn span(&self) -> Span<T> {
        Span::at(self.bytes.as_device_ptr().as_raw(), self.count)
    }

    pub fn zero(&mut self, queue: &Queue) -> CudaResult<()> {
        // SAFETY: only the device's memory is written.
        unsafe { self.bytes.index(0..self.count * size_of::<T>()).set_8_async(0, &queue.0) }
    }
}

impl<T: NoUninit> Array<T> {
    /// A copy of `items`, which is complete on return.
    pub fn of(items: &[T], queue: &Queue) -> CudaResult<Self> {
        let array = Self::new(items.len())?;
        // SAFETY: the queue is drained while the items are still borrowed.
        unsafe { array.upload(bytemuck::cast_slice(items), queue) }?;
        queue.drain().map(|()| array)
    }

    /// # Safety
    /// The bytes must not change until the queue is drained.
    unsafe fn upload(&self, bytes: &[u8], queue: &Queue) -> CudaResult<()> {
        // SAFETY: the caller vouches for it.
        unsafe { self.bytes.index(0..bytes.len()).async_copy_from(bytes, &queue.0) }
    }
}

impl<T: Pod> Array<T> {
    /// Fills `items` from the item at `first` on, once the queue's work is done.
    pub fn download(&self, first: usize, items: &mut [T], queue: &Queue) -> CudaResult<()> {
        let (start, bytes) = (first * size_of::<T>(), bytemuck::cast_slice_mut::<T, u8>(items));
        // SAFETY: the queue is drained while the items are still borrowed.
        unsafe { self.bytes.index(start..start + bytes.len()).async_copy_to(bytes, &queue.0) }?;
        queue.drain()
    }
}

/// An array with a twin in pinned memory, which the device copies while the host does other work.
pub(super) struct Mirror<T> {
    pub array: Array<T>,
    pinned: LockedBuffer<u8>,
}

impl<T: NoUninit> Mirror<T> {
    pub fn new() -> CudaResult<Self> {
        Ok(Self { array: Array::new(0)?, pinned: LockedBuffer::new(&0, 0)? })
    }

    fn pinned(&mut self, count: usize) -> CudaResult<&mut [u8]> {
        if count * size_of::<T>() > self.pinned.len() {
            self.pinned = LockedBuffer::new(&0, with_headroom(count) * size_of::<T>())?;
        }
        Ok(&mut self.pinned[..count * size_of::<T>()])
    }

    /// Has `fill` write the bytes of so many items, and queues their upload.
    ///
    /// # Safety
    /// The queue must be drained before the mirror is used again.
    pub unsafe fn send_with(
        &mut self,
        count: usize,
        queue: &Queue,
        fill: impl FnOnce(&mut [u8]),
    ) -> CudaResult<Span<T>> {
        let span = self.array.resize(count)?;
        fill(self.pinned(count)?);
        // SAFETY: the caller vouches for it.
        unsafe { self.array.upload(&self.pinned[..count * size_of::<T>()], queue) }.map(|()| span)
    }

    /// # Safety
    /// As for [`Mirror::send_with`].
    pub unsafe fn send(&mut self, items: &[T], queue: &Queue) -> CudaResult<Span<T>> {
        let fill = |bytes: &mut [u8]| bytes.copy_from_slice(bytemuck::cast_slice(items));
        // SAFETY: the caller vouches for it.
        unsafe { self.send_with(items.len(), queue, fill) }
    }
}

impl<T: Pod> Mirror<T> {
    /// The array's first `count` items, of which so many are `fetched` already. Waits for the queue.
    pub fn fetch(&mut self, fetched: usize, count: usize, queue: &Queue) -> CudaResult<&[T]> {
        // The twin is as long as the array, so that a second fetch does not replace it.
        self.pinned(self.array.count)?;
        let items = bytemuck::cast_slice_mut(&mut self.pinned[..count * size_of::<T>()]);
        if fetched < count {
            self.array.download(fetched, &mut items[fetched..], queue)?;
        }
        Ok(items)
    }
}

/// Allocating stalls every stream, so arrays grow seldom.
fn with_headroom(count: usize) -> usize {
    count + count / 2
}
