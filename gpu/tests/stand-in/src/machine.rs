//! The simulated device: its memory and its streams.

use std::alloc::{self, Layout};
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Side {
    Device,
    Pinned,
}

type Work = Box<dyn FnOnce()>;

pub(crate) struct Machine {
    /// The length and side of the allocation at each address.
    allocations: BTreeMap<usize, (usize, Side)>,
    /// The work that each stream has been given and has not done.
    pub streams: Vec<Vec<Work>>,
    /// The PTX that was loaded.
    pub module: String,
    /// The kernels that have been asked for.
    pub looked_up: BTreeSet<&'static str>,
}

// SAFETY: work holds only addresses, and is run under the machine's lock.
unsafe impl Send for Machine {}

impl Machine {
    pub const fn new() -> Self {
        Self {
            allocations: BTreeMap::new(),
            streams: Vec::new(),
            module: String::new(),
            looked_up: BTreeSet::new(),
        }
    }

    /// Memory full of a byte that no result should depend on, unless the device would then hold more
    /// than `limit`.
    pub fn allocate(&mut self, bytes: usize, side: Side, limit: usize) -> Option<usize> {
        let on_device = self.allocations.values().filter(|(_, side)| *side == Side::Device);
        if side == Side::Device && on_device.map(|(bytes, _)| bytes).sum::<usize>() + bytes > limit
        {
            return None;
        }
        assert!(bytes > 0, "an empty allocation");
        // SAFETY: the layout is not empty, and what is allocated is checked before it is filled.
        let address = unsafe {
            let start = std::ptr::NonNull::new(alloc::alloc(layout(bytes)))?;
            start.write_bytes(0xA5, bytes);
            start.as_ptr() as usize
        };
        self.allocations.insert(address, (bytes, side));
        Some(address)
    }

    pub fn free(&mut self, address: usize, side: Side) {
        // The real driver waits for all work too.
        (0..self.streams.len()).for_each(|stream| self.drain(stream));
        let found = self.allocations.remove(&address).filter(|found| found.1 == side);
        let (bytes, _) = found.expect("freeing what was not allocated");
        // SAFETY: `allocate` made it so.
        unsafe { alloc::dealloc(address as *mut u8, layout(bytes)) };
    }

    /// Whether these bytes lie within one allocation on that side.
    pub fn holds(&self, address: usize, bytes: usize, side: Side) -> bool {
        let last = self.allocations.range(..=address).next_back();
        last.is_some_and(|(start, found)| found.1 == side && address + bytes <= start + found.0)
    }

    pub fn drain(&mut self, stream: usize) {
        self.streams[stream].drain(..).for_each(|work| work());
    }

    /// Queues a copy between the `host` and the `device`. Memory that is not pinned is copied at once.
    pub fn copy(
        &mut self,
        host: usize,
        device: usize,
        bytes: usize,
        is_upward: bool,
        stream: usize,
    ) {
        assert!(self.holds(device, bytes, Side::Device), "a copy outside the device's memory");
        let (from, to) = if is_upward { (host, device) } else { (device, host) };
        // SAFETY: the device's side is checked, and the caller vouches for its own.
        let copy = move || unsafe { std::ptr::copy(from as *const u8, to as *mut u8, bytes) };
        self.streams[stream].push(Box::new(copy));
        if !self.holds(host, bytes, Side::Pinned) {
            self.drain(stream);
        }
    }
}

fn layout(bytes: usize) -> Layout {
    Layout::from_size_align(bytes, 256).expect("the size is in range")
}
