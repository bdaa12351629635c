//! The divisions that a source marks.

use std::collections::HashMap;
use std::ops::Range;

/// The part that a section plays in a song.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A strophe or ode.
    Strophe,
    /// An antistrophe or antode.
    Antistrophe,
    /// An epode, or another stanza that stands outside a pair.
    Epode,
}

/// A book, scene, strophe or other division. Its label is only a hint of its metre.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    /// What the source calls it, in small letters: `episode`, `strophe`, `anapests`. May be empty.
    pub label: String,
    /// Its number or name. May be empty.
    pub number: String,
    /// The index of the section that holds it.
    pub parent: Option<usize>,
    /// The indices of its verses, with those of the sections inside it.
    pub verses: Range<usize>,
    /// The index of a strophe's antistrophe, or of an antistrophe's strophe.
    pub counterpart: Option<usize>,
}

impl Section {
    /// Its part in a song, if its label tells.
    pub fn role(&self) -> Option<Role> {
        let is = |stems: &[&str]| stems.iter().any(|stem| self.label.starts_with(stem));
        if is(&["antistr", "antod"]) {
            Some(Role::Antistrophe)
        } else if is(&["strophe"]) {
            Some(Role::Strophe)
        } else {
            is(&["epod", "mesod", "prood"]).then_some(Role::Epode)
        }
    }
}

/// Finds each section's verses, given the innermost section of each verse.
pub(super) fn find_verses(sections: &mut [Section], owners: impl Iterator<Item = Option<usize>>) {
    for (index, mut owner) in owners.enumerate() {
        while let Some(Section { verses, parent, .. }) = owner.map(|at| &mut sections[at]) {
            let start = if verses.end == 0 { index } else { verses.start };
            (*verses, owner) = (start..index + 1, *parent);
        }
    }
}

/// Pairs each antistrophe with the last strophe of its number.
pub(super) fn pair_strophes(sections: &mut [Section]) {
    let mut unanswered = HashMap::new();
    for index in 0..sections.len() {
        match sections[index].role() {
            Some(Role::Strophe) => _ = unanswered.insert(sections[index].number.clone(), index),
            Some(Role::Antistrophe) => {
                let strophe = unanswered.remove(&sections[index].number);
                sections[index].counterpart = strophe;
                strophe.inspect(|&strophe| sections[strophe].counterpart = Some(index));
            }
            _ => {}
        }
    }
}
