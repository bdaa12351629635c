//! Fitting terms to the syllables of a verse.

use super::syllables::Syllables;
use crate::cost::Cost;
use crate::mask::{Mask, bit};
use crate::metre::{Colometry, Place, Term};
use crate::quantity::Weight::{Heavy, Light};

/// The cost of a word running on where one usually ends.
const RUN_ON: Cost = Cost::nats(0.45);
/// The cost of a catalectic term that does not end its line.
const NOT_CLOSING: Cost = Cost::nats(0.8);

/// One way to read some slots. Each mask has a bit for the slot that follows a syllable.
#[derive(Clone, Copy, Debug)]
pub struct Parse {
    pub cost: Cost,
    /// The slot that it has come to.
    pub at: u8,
    pub syllables: u64,
    pub heavy: u64,
    /// The syllables that end a term.
    pub terms: u64,
}

/// The cheapest parse that has come to each slot.
pub type Parses = heapless::Vec<Parse, 12>;

#[cfg_attr(speed, inline(always))]
fn offer(parses: &mut Parses, parse: Parse) {
    match parses.iter_mut().find(|it| it.at == parse.at) {
        Some(rival) if parse.cost < rival.cost => *rival = parse,
        Some(_) => {}
        // Only a verse that is nearly all in doubt has more.
        None => _ = parses.push(parse),
    }
}

impl Parse {
    /// The one that begins at a slot and has taken nothing.
    #[cfg_attr(speed, inline(always))]
    pub fn from(at: u8) -> Parses {
        let mut parses = Parses::new();
        offer(&mut parses, Self { cost: Cost::ZERO, at, syllables: 0, heavy: 0, terms: 0 });
        parses
    }

    /// Takes each of the `parses` on through a term.
    #[cfg_attr(speed, inline(always))]
    pub fn extend(parses: &mut Parses, term: &Term, verse: &Syllables) {
        let mut next = Parses::new();
        let (mut parses, mut next) = (parses, &mut next);
        // An even number of swaps leaves the result where the caller has it.
        for element in 0..term.elements() {
            next.clear();
            for parse in parses.iter() {
                parse.fill(term, element, verse, next);
            }
            core::mem::swap(&mut parses, &mut next);
        }
        if term.elements() % 2 == 1 {
            next.clone_from(parses);
            parses = next;
        }
        for parse in parses {
            parse.terms |= bit(parse.at);
            if term.place == Place::Closing && parse.at != verse.count {
                parse.cost += NOT_CLOSING;
            }
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn fill(self, term: &Term, element: u8, verse: &Syllables, next: &mut Parses) {
        let filling = term.shape.fillings[element];
        let usual_ends =
            verse.word_ends << 1 | u64::all_if(!u64::from(term.shape.word_ends).has(element));
        let mut add = inlined!(|parse: Self, filling: Cost| {
            let run_on = if usual_ends.has(parse.at) { Cost::ZERO } else { RUN_ON };
            offer(next, Self { cost: parse.cost + filling + run_on, ..parse });
        });
        if filling.heavy != Cost::NEVER {
            verse.for_each(
                self.at,
                Heavy,
                #[cfg_attr(speed, inline(always))]
                |end, cost| add(self.and(end, cost, true), filling.heavy),
            );
        }
        verse.for_each(
            self.at,
            Light,
            #[cfg_attr(speed, inline(always))]
            |end, cost| {
                let first = self.and(end, cost, false);
                if filling.light != Cost::NEVER {
                    add(first, filling.light);
                }
                if filling.two_light != Cost::NEVER {
                    verse.for_each(
                        end,
                        Light,
                        #[cfg_attr(speed, inline(always))]
                        |end, cost| add(first.and(end, cost, false), filling.two_light),
                    );
                }
            },
        );
    }

    #[cfg_attr(speed, inline(always))]
    fn and(self, at: u8, cost: Cost, is_heavy: bool) -> Self {
        let (syllables, heavy) =
            (self.syllables | bit(at), self.heavy | bit(at) & u64::all_if(is_heavy));
        Self { cost: self.cost + cost, at, syllables, heavy, ..self }
    }

    /// The best way to read a whole verse as `name`, or else the last slot that any way comes to.
    #[inline(never)]
    pub fn of(name: &Colometry, verse: &Syllables) -> Result<Self, u8> {
        let (mut parses, mut furthest) = (Self::from(0), 0);
        for term in name.terms() {
            Self::extend(&mut parses, term, verse);
            furthest = parses.iter().fold(furthest, |most, it| most.max(it.at));
        }
        parses.iter().copied().find(|it| it.at == verse.count && !name.is_empty()).ok_or(furthest)
    }
}
