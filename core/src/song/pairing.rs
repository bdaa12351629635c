//! Finding which verses answer each other where the source does not say.
//!
//! Two verses of song are often alike by chance. A strophe and its antistrophe are alike verse
//! after verse, at one distance, and that is what is looked for.

use crate::mask::below;
use crate::result::Pattern;
use crate::table::{Table, tabulate};

/// How far apart two verses can be and respond.
pub const SPAN: usize = 56;
/// How many verses on each side vouch for a pair.
pub const WITNESSES: usize = 4;
/// No strophe is shorter.
pub const SHORTEST_STROPHE: usize = 3;
/// So many spoken verses end an ode.
pub const PAUSE: usize = 12;
/// How far apart two verses can be and respond where their strophes are marked.
pub const LONGEST_PAIR: usize = 106;
/// How far away a verse can be whose first reading bears on another's responsion.
pub const REACH: usize = LONGEST_PAIR + SPAN + WITNESSES + PAUSE;

/// Likeness is counted in halves of a bit: so much for a syllable, less so much if it differs or
/// has no counterpart.
const ALIKE: i16 = 2;
const DIFFERS: i16 = 7;
pub const UNLIKE: i16 = -10;
/// The likeness that a run of pairs needs.
const PROOF: i16 = 44;

/// How alike two rhythms are.
#[cfg_attr(speed, inline(always))]
pub fn likeness(one: Pattern, other: Pattern) -> i16 {
    /// For four places of `early` and `late`: the least change that taking the first few from
    /// `early` makes to the count of `late`, and the change of taking all.
    static CHANGES: Table<[i8; 2], 256> = tabulate!(|index| {
        let (mut least, mut change, mut place) = (0, 0, 0);
        while place < 4 {
            change += (index >> place & 1) as i8 - (index >> (place + 4) & 1) as i8;
            (least, place) = (if change < least { change } else { least }, place + 1);
        }
        [least, change]
    });
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    let lacking = long.len() - short.len();
    if lacking > 2 || short.is_empty() {
        return UNLIKE;
    }
    // The longer verse's extra syllables are tried at each place.
    let early = (short.heavy() ^ long.heavy()) & below(short.len() as u8);
    let late = short.heavy() ^ long.heavy() >> lacking;
    let (mut least, mut change) = (0, 0);
    for place in (0..one.len()).step_by(4) {
        let [less, more] = CHANGES[(early >> place & 15 | (late >> place & 15) << 4) as usize];
        (least, change) = (least.min(change + less), change + more);
    }
    let differing = late.count_ones() as i16 + i16::from(least) + lacking as i16;
    (ALIKE * short.len() as i16 - DIFFERS * differing).max(UNLIKE)
}

/// How sure it is that two verses respond, or zero. `at` gives the likeness of the pair so many
/// verses on.
#[cfg_attr(speed, inline(always))]
pub fn support(at: impl Fn(isize) -> i16) -> i16 {
    // The most that the next few pairs add up to.
    let best_run = |direction: isize| {
        let add = |(sum, best): (i16, i16), step| {
            (sum + at(direction * step), best.max(sum + at(direction * step)))
        };
        (1..1 + WITNESSES as isize).fold((0, 0), add).1
    };
    let (own, before, after) = (at(0), best_run(-1), best_run(1));
    // One verse alone proves nothing, and a poor pair needs witnesses on both sides.
    let witnesses = if own > 0 { before + after } else { before.min(after) };
    let support = own + before + after;
    if (own > UNLIKE) & (support >= PROOF) & (witnesses >= PROOF / 3) { support } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The verses that each answers at a distance of four.
    fn answering(patterns: &str) -> Vec<usize> {
        let heavy =
            |it: &str| it.bytes().rev().fold(0, |heavy, sign| 2 * heavy + u64::from(sign == b'-'));
        let rhythms: Vec<_> =
            patterns.split(' ').map(|it| Pattern::new(heavy(it), it.len() as u8 - 1)).collect();
        let at = |later: usize| rhythms.get(later).zip(rhythms.get(later.wrapping_sub(4)));
        let of = |later: usize| {
            support(|step| {
                at(later.wrapping_add_signed(step)).map_or(UNLIKE, |(&a, &b)| likeness(a, b))
            })
        };
        (0..rhythms.len()).filter(|&later| of(later) > 0).collect()
    }

    const STROPHE: &str = "-uu-uu---u-- --u--uu-u- u-u-u--u-uu-uu- -u-u--";

    #[test]
    fn an_antistrophe_is_found_despite_a_resolution() {
        assert_eq!(
            answering(&format!("{STROPHE} {}", STROPHE.replace(" --u--", " -uuu--"))),
            [4, 5, 6, 7]
        );
    }

    #[test]
    fn one_verse_that_returns_is_no_responsion() {
        assert_eq!(
            answering(&format!("{STROPHE} uuuu-- ---- u-u-u--u-uu-uu- uu--uu--uu--u")),
            [0; 0]
        );
    }
}
