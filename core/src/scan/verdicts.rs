//! The network's verdicts on the forks of a lattice, each found once and only when it is wanted.

use crate::lattice::{ArcId, Arcs, Lattice, MAX_ARCS};
use crate::model::{FEATURES, Model, Verdict, features};
use crate::simd::Backend;
use crate::simd::network::Row;
use crate::style::Style;
use crate::table::{IS_SMALL_MACHINE, Table};

#[derive(Clone, Debug)]
pub struct Verdicts {
    of_arc: Table<Verdict, MAX_ARCS>,
    judged: Arcs,
}

impl Verdicts {
    pub const fn new() -> Self {
        Self { of_arc: Table::filled(Verdict::EVEN), judged: Arcs::NONE }
    }

    /// Makes ready for another lattice.
    #[cfg_attr(speed, inline(always))]
    pub fn forget(&mut self) {
        self.judged = Arcs::NONE;
    }

    /// The verdict on an arc if it is among `asked`, and otherwise even odds. So no result hangs on
    /// what else the network has been asked.
    #[cfg_attr(speed, inline(always))]
    pub fn on(&self, id: ArcId, asked: Arcs) -> &Verdict {
        if asked.has(id) { &self.of_arc[id] } else { &Verdict::EVEN }
    }

    /// Runs the network on those of the arcs that have no verdict yet.
    #[cfg_attr(speed, inline(always))]
    pub fn ask(
        &mut self,
        arcs: Arcs,
        lattice: &Lattice,
        style: &Style,
        model: &Model,
        backend: Backend,
    ) {
        let fresh = arcs & !self.judged;
        if !fresh.is_empty() {
            self.judged = self.judged | fresh;
            self.judge(fresh, lattice, style, model, backend);
        }
    }

    #[inline(never)]
    fn judge(
        &mut self,
        mut arcs: Arcs,
        lattice: &Lattice,
        style: &Style,
        model: &Model,
        backend: Backend,
    ) {
        backend.run(
            #[cfg_attr(speed, inline(always))]
            |backend| {
                // The rows of several forks are asked for before any is summed, so that the waits
                // for memory overlap.
                let mut batch = heapless::Vec::<
                    (ArcId, [&Row; FEATURES]),
                    { if IS_SMALL_MACHINE || cfg!(target_os = "cuda") { 1 } else { 12 } },
                >::new();
                let style_row = model.style_row(style.inputs());
                while !arcs.is_empty() {
                    batch.clear();
                    while !batch.is_full()
                        && let Some(id) = arcs.next()
                    {
                        let rows =
                            model.rows(&features(lattice, &lattice.arc(id), model.word_classes()));
                        rows.iter().for_each(|row| backend.prefetch(row));
                        let _ = batch.push((id, rows));
                    }
                    for (id, rows) in &batch {
                        self.of_arc[*id] = model.verdict(backend, &style_row, rows);
                    }
                }
            },
        );
    }
}
