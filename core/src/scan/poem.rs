//! Scanning a poem, each verse in the style of its passage.

use core::ops::Range;

use super::{Scanner, Scansion, Workspace};
use crate::Verse;
use crate::lattice::Lattice;
use crate::style::{Evidence, REACH, Style};
use crate::table::IS_SMALL_MACHINE;

/// The memory that [`Scanner::scan_poem`] needs besides its lattices.
#[derive(Clone, Debug, Default)]
pub struct PoemScratch {
    workspace: Workspace,
    /// The evidence of the verses in reach, with room to move on before it is shifted.
    evidence: heapless::Vec<Evidence, { 2 * REACH + if IS_SMALL_MACHINE { 1 } else { REACH } }>,
}

impl PoemScratch {
    /// With this many lattices each verse is read once. With fewer it is read twice.
    pub const LATTICES: usize = REACH + 1;

    /// Fresh memory.
    pub const fn new() -> Self {
        Self { workspace: Workspace::new(), evidence: heapless::Vec::new() }
    }
}

impl<'a> Scanner<'a> {
    /// Calls `visit` with the verses whose indices are in `own`; the others are only their context.
    /// `restyle` may change each verse's style first. At least one lattice is needed.
    #[inline]
    pub fn scan_poem<'v>(
        &self,
        verses: impl Iterator<Item = Verse<'v>> + Clone,
        own: Range<usize>,
        (lattices, scratch): (&mut [Lattice], &mut PoemScratch),
        restyle: impl Fn(Style) -> Style,
        mut visit: impl FnMut(usize, &Style, Scansion<'v, &mut Lattice, &mut Workspace>),
    ) where
        'a: 'v,
    {
        let PoemScratch { workspace, evidence } = scratch;
        let slots = lattices.len().max(1);
        // The index of the verse whose evidence stands first.
        let mut first = own.start.saturating_sub(REACH);
        let mut ahead = verses.clone().skip(first).fuse();
        evidence.clear();
        for (index, verse) in own.clone().zip(verses.skip(own.start)) {
            if evidence.is_full() {
                let passed = (index - first).saturating_sub(REACH);
                // `drain` has a path that panics.
                let mut places = 0..;
                evidence.retain(|_| places.next() >= Some(passed));
                first += passed;
            }
            while first + evidence.len() <= index + REACH
                && let Some(lattice) = lattices.get_mut((first + evidence.len()) % slots)
                && let Some(next) = ahead.next()
            {
                // Room was made above.
                let _ = evidence.push(self.read(&next, lattice));
            }
            let (Some(lattice), Some(own_evidence)) =
                (lattices.get_mut(index % slots), evidence.get(index - first))
            else {
                return;
            };
            if slots < evidence.len().min(PoemScratch::LATTICES) {
                lattice.read_doubting(&verse, Some(self.model.diaereses()));
            }
            let style = restyle(Style::around(evidence, index - first));
            visit(
                index,
                &style,
                Scansion::new(*self, verse, lattice, own_evidence, &style, &mut *workspace),
            );
        }
    }
}
