//! What the metre proves of each form.

use arsis_core::letters::{Letter, letters};
use arsis_corpus::marked::Marked;
use foldhash::HashMap;

use super::lengths::Tally;
use super::spelling::Spelling;

/// How many lines prove a vowel long, how many short, and how many neither.
#[derive(Clone, Copy, Debug, Default)]
pub struct Proofs {
    /// In the spoken verse of tragedy and comedy.
    pub attic: Tally,
    /// In all other verse.
    pub other: Tally,
}

/// The lengths that lines of verse prove, gathered by word form.
#[derive(Default)]
pub struct ProvedLengths(HashMap<Spelling, Vec<Proofs>>);

impl ProvedLengths {
    /// Adds a line that has only such marks as its metre proves. `is_attic` tells that it is the
    /// spoken verse of drama, whose lengths are those of prose.
    pub fn add(&mut self, line: &Marked, is_attic: bool) {
        let letters: Vec<Letter> = letters(line.text.as_str()).collect();
        let length = |it: &Letter| line.length_at(it.end).filter(|_| !it.span().is_empty());
        for word in letters.chunk_by(|_, next| !next.starts_word()) {
            let form = self.0.entry(Spelling::new(word)).or_default();
            form.resize(word.len(), Proofs::default());
            for (proofs, letter) in form.iter_mut().zip(word) {
                let tally = if is_attic { &mut proofs.attic } else { &mut proofs.other };
                tally.add(length(letter), 1.0);
            }
        }
    }

    /// The proofs for each letter of a form, or none.
    pub(super) fn of(&self, form: &Spelling) -> &[Proofs] {
        self.0.get(form).map_or(&[], Vec::as_slice)
    }
}
