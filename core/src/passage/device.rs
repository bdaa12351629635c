//! The first pass over one line by itself, for a device that makes many at once and for a trainer.

use super::stretches::Stretches;
use crate::lines::FirstPass;
use crate::rows::{Contents, SyllableRow};
use crate::scan::{Decider, VerseState, Workspace};
use crate::scanner::Scanner;
use crate::style::{Evidence, Style};
use crate::verse::Verse;

#[doc(hidden)]
impl Scanner<'_> {
    /// What a line shows of its passage's style.
    pub fn evidence(&self, line: &Verse, state: &mut VerseState, work: &mut Workspace) -> Evidence {
        state.read(line, Some(&self.model), self.backend, &mut work.viable);
        state.evidence
    }

    /// Reads a line in the style that its neighbours show, and hands over its rows in order.
    pub fn first_pass(
        &self,
        line: &Verse,
        shown: Style,
        contents: Contents,
        state: &mut VerseState,
        work: &mut Workspace,
        take: &mut dyn FnMut(&[SyllableRow]),
    ) -> FirstPass {
        let (evidence, style) = (self.evidence(line, state, work), self.style_for(shown));
        state.style = style;
        self.bind(&mut state.lattice, line, None);
        let (mut decider, mut stretches) =
            (Decider::new(self.settings(), state, work), Stretches::default());
        decider.decide();
        let row = decider.verse.row(self.detail, self.backend);
        stretches.start(&mut decider, line, contents);
        loop {
            take(stretches.rows.all().get(stretches.own.clone()).unwrap_or_default());
            if stretches.is_last || !stretches.advance(self, None, &mut decider, line, contents) {
                return FirstPass { row, style, evidence };
            }
        }
    }
}
