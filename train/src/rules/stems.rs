//! What each authority says of the vowels of each lemma, over all its forms.

use arsis_core::Length;
use foldhash::HashMap;

use super::authority::Authority;
use super::lemmas::{Lemma, Lemmas, verb_root_end};
use super::lengths::Tally;
use super::slot::Slot;

/// The authorities that mark single forms or headwords, by rank.
const WITNESSES: [Authority; 8] = {
    use Authority::*;
    [Correction, Metre, Accent, Lsj, Wiktionary, Morpheus, WeakProof, OtherVerse]
};

/// One slot of one lemma.
pub type Key = (Lemma, Slot);

/// The votes on one slot.
#[derive(Clone, Copy, Debug, Default)]
struct Votes([Tally; WITNESSES.len()]);

impl Votes {
    fn add(&mut self, authority: Authority, votes: Tally) {
        if let Some(rank) = WITNESSES.iter().position(|&it| it == authority) {
            self.0[rank] += votes;
        }
    }

    fn tally(&self, authority: Authority) -> Tally {
        WITNESSES
            .iter()
            .position(|&it| it == authority)
            .map(|rank| self.0[rank])
            .unwrap_or_default()
    }

    /// The length that an authority gives.
    fn of(&self, authority: Authority) -> Option<Length> {
        let votes = self.tally(authority);
        match authority {
            Authority::Metre | Authority::Accent => votes.proof(),
            // Morpheus marks the long vowels that it knows of, so its blanks count against long.
            Authority::Morpheus => {
                votes.majority().filter(|&it| it == Length::Short || votes.long >= votes.blank)
            }
            Authority::WeakProof | Authority::OtherVerse => {
                votes.majority().filter(|_| 4.0 * votes.cast() > votes.blank)
            }
            _ => votes.majority(),
        }
    }
}

/// The votes on every slot.
#[derive(Default)]
pub struct Stems {
    own: HashMap<Key, Votes>,
    /// Those of each simple verb and all its compounds together.
    families: HashMap<Key, Votes>,
}

impl Stems {
    pub fn add(&mut self, lemmas: &Lemmas, key: Key, authority: Authority, votes: Tally) {
        if votes.cast() + votes.blank > 0.0 {
            self.own.entry(key).or_default().add(authority, votes);
            if let Some(family) = family(lemmas, key) {
                self.families.entry(family).or_default().add(authority, votes);
            }
        }
    }

    /// All that is said of a slot.
    pub fn of(&self, lemmas: &Lemmas, key: Key) -> Testimony<'_> {
        let family = family(lemmas, key).and_then(|family| self.families.get(&family));
        Testimony { own: self.own.get(&key), family }
    }
}

/// The votes on a slot of one lemma, and of its family.
#[derive(Clone, Copy, Default)]
pub struct Testimony<'a> {
    own: Option<&'a Votes>,
    family: Option<&'a Votes>,
}

impl Testimony<'_> {
    /// The length that an authority gives the lemma, or else its family.
    pub fn of(self, authority: Authority) -> Option<Length> {
        self.own.into_iter().chain(self.family).find_map(|votes| votes.of(authority))
    }

    /// The length that the first of them gives, if it is more than a weak proof.
    pub fn length(self) -> Option<Length> {
        WITNESSES.into_iter().filter(|&it| it < Authority::WeakProof).find_map(|it| self.of(it))
    }

    /// Whether Morpheus has forms with this vowel, and leaves it bare.
    pub fn is_bare(self) -> bool {
        self.own.is_some_and(|votes| votes.tally(Authority::Morpheus).blank > 0.0)
    }
}

/// The same slot of the verb's simplex. A vowel of the prefix has none.
fn family(lemmas: &Lemmas, (lemma, slot): Key) -> Option<Key> {
    let simplex = lemmas.simplex(lemma);
    let spelling = lemmas.spelling(simplex);
    let is_in_prefix = matches!(slot, Slot::Fixed(it) if usize::from(it) > spelling.signs.len());
    (verb_root_end(spelling).is_some() && !is_in_prefix).then_some((simplex, slot))
}
