//! Arrays on the device, and their pinned copies on the host.

use std::marker::PhantomData;

use arsis_kernels::Span;
use bytemuck::NoUninit;
use cust::error::CudaResult;
use cust::memory::{AsyncCopyDestination, DeviceBuffer, LockedBuffer};

use super::device::Stream;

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

    pub fn zero(&mut self, stream: &Stream) -> CudaResult<()> {
        // SAFETY: only the device's memory is written.
        unsafe { self.bytes.index(0..self.count * size_of::<T>()).set_8_async(0, &stream.0) }
    }
}

impl<T: NoUninit> Array<T> {
    /// A copy of `items`, which is complete on return.
    pub fn of(items: &[T], stream: &Stream) -> CudaResult<Self> {
        let array = Self::new(items.len())?;
        // SAFETY: the stream is drained while the items are still borrowed.
        unsafe { array.upload(bytemuck::cast_slice(items), stream) }?;
        stream.drain().map(|()| array)
    }

    /// # Safety
    /// The bytes must not change until the stream is drained.
    unsafe fn upload(&self, bytes: &[u8], stream: &Stream) -> CudaResult<()> {
        // SAFETY: the caller vouches for it.
        unsafe { self.bytes.index(0..bytes.len()).async_copy_from(bytes, &stream.0) }
    }
}

/// An array with a copy in pinned memory, which the device reads or fills while the host does other work.
pub(super) struct StagedArray<T> {
    pub array: Array<T>,
    pinned: LockedBuffer<u8>,
}

impl<T> StagedArray<T> {
    pub fn new() -> CudaResult<Self> {
        // Only memory that is really allocated is aligned for any type.
        Ok(Self { array: Array::new(0)?, pinned: LockedBuffer::new(&0, 1)? })
    }

    fn pinned(&mut self, count: usize) -> CudaResult<&mut [u8]> {
        if count * size_of::<T>() > self.pinned.len() {
            self.pinned = LockedBuffer::new(&0, with_headroom(count) * size_of::<T>())?;
        }
        Ok(&mut self.pinned[..count * size_of::<T>()])
    }

    /// The array's items, once the stream's work is done.
    ///
    /// # Safety
    /// The device must by then hold a valid value for each.
    pub unsafe fn fetch(&mut self, stream: &Stream) -> CudaResult<&[T]> {
        let count = self.array.count;
        self.pinned(count)?;
        let bytes = &mut self.pinned[..count * size_of::<T>()];
        // SAFETY: the stream is drained while the bytes are borrowed, and they are aligned.
        unsafe {
            self.array.bytes.index(0..bytes.len()).async_copy_to(bytes, &stream.0)?;
            stream.drain()?;
            Ok(std::slice::from_raw_parts(bytes.as_ptr().cast(), count))
        }
    }
}

impl<T: NoUninit> StagedArray<T> {
    /// Has `fill` write the bytes of so many items, and queues their upload.
    ///
    /// # Safety
    /// The stream must be drained before the array is used again.
    pub unsafe fn send_with(
        &mut self,
        count: usize,
        stream: &Stream,
        fill: impl FnOnce(&mut [u8]),
    ) -> CudaResult<Span<T>> {
        let span = self.array.resize(count)?;
        fill(self.pinned(count)?);
        // SAFETY: the caller vouches for it.
        unsafe { self.array.upload(&self.pinned[..count * size_of::<T>()], stream) }.map(|()| span)
    }

    /// # Safety
    /// As for [`StagedArray::send_with`].
    pub unsafe fn send(&mut self, items: &[T], stream: &Stream) -> CudaResult<Span<T>> {
        let fill = |bytes: &mut [u8]| bytes.copy_from_slice(bytemuck::cast_slice(items));
        // SAFETY: the caller vouches for it.
        unsafe { self.send_with(items.len(), stream, fill) }
    }
}

/// Allocating stalls every stream, so arrays grow seldom.
fn with_headroom(count: usize) -> usize {
    count + count / 2
}
