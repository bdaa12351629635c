//! Reading one verse: a pure function of a model, a lattice and a style.

mod automaton;
mod contest;
mod decide;
mod decider;
mod describe;
mod doubt;
mod edges;
mod settle;
mod state;
mod sung;
mod trellis;
mod verdicts;

pub use automaton::next_rhythm;
pub use decider::Workspace;
pub(crate) use decider::{Decider, Settings};
pub(crate) use describe::RowBuffer;
pub(crate) use state::Stage;
pub use state::{Decision, VerseState};
pub(crate) use trellis::Reading;
