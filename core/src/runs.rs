//! Text that markup has cut into runs.

use crate::text::Text;

/// The runs of a verse or a page, where a host keeps them in a form of its own.
pub trait Runs: Sync {
    /// The run at `index`, if there are so many.
    fn run(&self, index: usize) -> Option<Text<'_>>;
}

impl core::fmt::Debug for dyn Runs + '_ {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.debug_list().entries((0..).map_while(|index| self.run(index))).finish()
    }
}

/// Runs in any of the forms in which they are given.
#[derive(Clone, Copy, Debug)]
pub enum RunList<'a> {
    One(Text<'a>),
    Several(&'a [Text<'a>]),
    Host(&'a dyn Runs),
}

impl<'a> RunList<'a> {
    #[cfg_attr(speed, inline(always))]
    pub fn run(self, index: usize) -> Option<Text<'a>> {
        match self {
            Self::One(text) => (index == 0).then_some(text),
            Self::Several(runs) => runs.get(index).copied(),
            // A GPU is given no such text, and an indirect call would leave its stack unbounded.
            Self::Host(_) if cfg!(target_os = "cuda") => None,
            Self::Host(runs) => runs.run(index),
        }
    }
}
