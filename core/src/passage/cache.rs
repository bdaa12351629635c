//! The verses that have been read and are still wanted, as far as there is room for them.

use super::memory::Record;
use crate::lattice::Lattice;
use crate::model::Model;
use crate::scan::{VerseState, Workspace};
use crate::simd::Backend;
use crate::verse::Verse;

/// The slot of a verse that is in the spare state, or nowhere.
const SPARE: u8 = Record::BLANK.slot;

pub struct Cache<'m> {
    /// With none, verses are only to be found.
    pub model: Option<&'m Model<'m>>,
    backend: Backend,
    workspace: &'m mut Workspace,
    spare: &'m mut VerseState,
    /// The key of the verse that is in the spare state.
    in_spare: Option<(usize, bool)>,
    kept: &'m mut [VerseState],
    /// The slots that have been given back, and the first that has never been used.
    free: heapless::Vec<u8, { SPARE as usize }>,
    unused: u8,
}

impl<'m> Cache<'m> {
    #[cfg_attr(speed, inline(always))]
    pub fn new(
        model: Option<&'m Model<'m>>,
        backend: Backend,
        workspace: &'m mut Workspace,
        spare: &'m mut VerseState,
        kept: &'m mut [VerseState],
    ) -> Self {
        Self {
            model,
            backend,
            workspace,
            spare,
            in_spare: None,
            kept,
            free: heapless::Vec::new(),
            unused: 0,
        }
    }

    /// Forgets every verse.
    pub fn clear(&mut self) {
        self.free.clear();
        (self.in_spare, self.unused) = (None, 0);
    }

    /// Whether the verse is in the cache.
    #[cfg_attr(speed, inline(always))]
    pub fn has(&self, record: &Record) -> bool {
        record.slot != SPARE || self.in_spare == Some(record.key())
    }

    /// The state of a verse that is in the cache, and the memory to work on it in.
    #[cfg_attr(speed, inline(always))]
    pub fn get(&mut self, slot: u8) -> (&mut VerseState, &mut Workspace) {
        (
            self.kept.get_mut(usize::from(slot)).filter(|_| slot != SPARE).unwrap_or(self.spare),
            self.workspace,
        )
    }

    /// Reads a verse that is not in the cache, and notes its evidence.
    #[inline(never)]
    pub fn read(&mut self, record: &mut Record, verse: &Verse) {
        record.slot = self.free.pop().unwrap_or_else(|| {
            let has_more = usize::from(self.unused) < self.kept.len() && self.unused < SPARE;
            self.unused += u8::from(has_more);
            if has_more { self.unused - 1 } else { SPARE }
        });
        self.in_spare = if record.slot == SPARE { Some(record.key()) } else { self.in_spare };
        let (model, backend) = (self.model, self.backend);
        let (state, workspace) = self.get(record.slot);
        state.read(verse, model, backend, &mut workspace.viable);
        record.evidence = state.evidence;
    }

    /// Gives up a verse's place.
    #[cfg_attr(speed, inline(always))]
    pub fn release(&mut self, record: &mut Record) {
        match core::mem::replace(&mut record.slot, SPARE) {
            SPARE => _ = self.in_spare.take_if(|key| *key == record.key()),
            slot => _ = self.free.push(slot),
        }
    }

    /// A lattice in which to try a text that may be no verse.
    #[cfg_attr(speed, inline(always))]
    pub fn spare_lattice(&mut self) -> &mut Lattice {
        self.in_spare = None;
        &mut self.spare.lattice
    }
}
