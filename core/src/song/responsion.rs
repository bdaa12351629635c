//! What responding verses tell of each other's doubtful syllables, and where they fail to respond.

use super::alignment::{WIDEST, align, is_resolution};
use super::beat::Beat;
use crate::lattice::MAX_VOWELS;
use crate::licence::Licence;
use crate::mask::bit;
use crate::quantity::Weight;
use crate::table::Table;
use crate::verse::Demand;

/// A verse, or a passage that a verse answers.
#[derive(Default)]
pub struct Counterpart {
    pub beats: heapless::Vec<Beat, WIDEST>,
    /// How many syllables at its start and end may answer other verses.
    pub slack: [usize; 2],
}

/// How often each kind of position is heavy: a short, a long, and two kinds of anceps.
const KINDS: [f32; 4] = [0.01, 0.99, 0.85, 0.5];
/// How common the kinds are where an anceps can stand, and elsewhere.
const BETWEEN_LONGS: [f32; 4] = [0.45, 0.2, 0.2, 0.15];
const ELSEWHERE: [f32; 4] = [0.49, 0.49, 0.01, 0.01];
/// How many times likelier a verse is to have its counterpart's number of syllables than not, and
/// the same where the difference could be a resolution.
const SAME_COUNT: f32 = 30.0;
const UNRESOLVED: f32 = 5.0;
/// No division is taken to be surer than this, which is all that fixed point can tell.
const SUREST: f32 = 0.997;

/// Whether a syllable stands where an anceps can: between longs, or in the base that opens a verse.
/// With `resolved`, two lights count as a long.
fn may_be_anceps(beats: &[Beat], index: usize, resolved: bool) -> bool {
    let is_long = |step: isize| {
        let at = |count: isize| beats.get(index.wrapping_add_signed(count * step));
        at(1).is_none_or(|near| near.may_be(Weight::Heavy))
            || resolved && at(2).is_some_and(|far| far.weight == Weight::Light)
    };
    index == 0 || (index == 1 || is_long(-1)) && is_long(1)
}

/// What the counterparts say of one syllable.
#[derive(Clone, Copy)]
struct Testimony {
    /// The likelihood of each kind of position.
    kinds: [f32; 4],
    /// The odds that they lend to its being one syllable with the next, and to its being two.
    joined: f32,
    divided: f32,
}

/// What they say of each.
pub struct Testimonies(Table<Testimony, MAX_VOWELS>);

impl Testimonies {
    pub const fn new() -> Self {
        Self(Table::filled(Testimony { kinds: [1.0; 4], joined: 1.0, divided: 1.0 }))
    }

    /// Adds what one counterpart says.
    pub fn add(&mut self, own: &[Beat], Counterpart { beats, slack }: &Counterpart) {
        align(own, beats, *slack, |ours, theirs| {
            let said = &mut self.0[ours.start];
            let odds = |is_resolved: bool, witness: &Beat| {
                (if is_resolved { UNRESOLVED } else { SAME_COUNT })
                    .min(1.0 / (1.0 - witness.division().min(SUREST)))
            };
            match (own.get(ours), beats.get(theirs)) {
                (Some([_]), Some([other])) => {
                    (said.joined, said.divided) =
                        (said.joined / odds(false, other), said.divided / odds(false, other));
                    let [light, heavy] = if other.is_last { [0.5; 2] } else { other.chances };
                    for (likelihood, kind) in said.kinds.iter_mut().zip(KINDS) {
                        *likelihood *= (heavy * kind + light * (1.0 - kind)) / (light + heavy);
                    }
                }
                (Some([a, b]), Some([one])) => said.joined *= odds(is_resolution([a, b], one), one),
                (Some([one]), Some([a, b])) => said.divided *= odds(is_resolution([a, b], one), a),
                _ => {}
            }
        });
    }

    /// The syllables of the verse that its counterparts outvote, each by its node.
    pub fn settle(&self, own: &[Beat]) -> impl Iterator<Item = (u8, Demand)> {
        own.iter().zip(&self.0.0).enumerate().filter_map(|(index, (beat, said))| {
            let sure = beat.division().min(SUREST);
            let outvotes = |odds: f32| odds * (1.0 - sure) > sure;
            let demand = match (beat.meets_next && outvotes(said.joined), outvotes(said.divided)) {
                (true, _) if beat.is_divided => Demand::NoLicence(Licence::Diaeresis),
                (true, _) => Demand::Licence(Licence::Synizesis),
                (_, true) if beat.is_joined => Demand::NoLicence(Licence::Synizesis),
                (_, true) => Demand::Licence(Licence::Diaeresis),
                _ if beat.is_last => return None,
                _ => Demand::Weight(said.other_weight(beat, may_be_anceps(own, index, false))?),
            };
            Some((beat.node, demand))
        })
    }
}

impl Testimony {
    /// The weight that a syllable is likelier to have than its own, if there is one.
    fn other_weight(&self, beat: &Beat, may_be_anceps: bool) -> Option<Weight> {
        let priors = if may_be_anceps { BETWEEN_LONGS } else { ELSEWHERE };
        // The model has its own prior, so only what the counterparts add to this one counts.
        let lent = |chance: fn(f32) -> f32| {
            let shares = priors.into_iter().zip(KINDS).map(|(prior, kind)| prior * chance(kind));
            let after = shares.clone().zip(self.kinds).map(|(share, likely)| share * likely);
            after.sum::<f32>() / shares.sum::<f32>()
        };
        let [light, heavy] = beat.chances;
        let (light, heavy) = (light * lent(|kind| 1.0 - kind), heavy * lent(|kind| kind));
        match beat.weight {
            Weight::Light => (heavy > light).then_some(Weight::Heavy),
            Weight::Heavy => (light > heavy).then_some(Weight::Light),
        }
    }
}

/// A bit for each syllable that differs from the counterpart's by more than an anceps or a
/// resolution.
pub fn failures(own: &[Beat], Counterpart { beats, slack }: &Counterpart) -> u64 {
    let mut failures = 0;
    align(own, beats, *slack, |ours, theirs| {
        let responds = match (own.get(ours.clone()), beats.get(theirs.clone())) {
            (Some([a]), Some([b])) => {
                a.agrees_with(b)
                    || may_be_anceps(own, ours.start, true)
                    || may_be_anceps(beats, theirs.start, true)
            }
            (Some([a, b]), Some([one])) | (Some([one]), Some([a, b])) => is_resolution([a, b], one),
            _ => false,
        };
        if !responds && let Some(last) = own.len().checked_sub(1) {
            failures |= bit(ours.start.min(last) as u8);
        }
    });
    failures
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `?` is a syllable that is probably light, and `+` one that may join the next.
    fn beats(pattern: &str) -> Vec<Beat> {
        let beat = |(at, sign)| Beat {
            node: at as u8,
            weight: if sign == '-' { Weight::Heavy } else { Weight::Light },
            chances: match sign {
                '-' => [0.0, 1.0],
                '?' => [0.95, 0.05],
                '+' => [0.7, 0.0],
                _ => [1.0, 0.0],
            },
            is_divided: false,
            is_joined: false,
            meets_next: sign == '+',
            is_last: at + 1 == pattern.len(),
        };
        pattern.char_indices().map(beat).collect()
    }

    fn counterpart(pattern: &str) -> Counterpart {
        Counterpart { beats: beats(pattern).into_iter().collect(), slack: [0; 2] }
    }

    fn settled(own: &str, other: &str) -> Vec<(u8, Demand)> {
        let mut testimonies = Testimonies::new();
        testimonies.add(&beats(own), &counterpart(other));
        testimonies.settle(&beats(own)).collect()
    }

    #[test]
    fn the_surer_verse_settles_the_other() {
        assert_eq!(settled("-uu?uu--", "-uu-uu--"), [(3, Demand::Weight(Weight::Heavy))]);
        assert_eq!(settled("-uu-uu--", "-uu?uu--"), []);
        assert_eq!(settled("-u+-u--", "-u-u--"), [(2, Demand::Licence(Licence::Synizesis))]);
    }

    #[test]
    fn an_anceps_is_left_to_itself() {
        assert_eq!(settled("-u-?-u-", "-u---u-"), []);
    }

    #[test]
    fn ancipitia_and_resolutions_are_no_failures() {
        assert_eq!(failures(&beats("u-u-u-uuuu-"), &counterpart("--u---u-uu")), 0);
        assert_eq!(failures(&beats("-uu-uu-u-"), &counterpart("-uu--u-u-")), 1 << 4);
        assert_eq!(failures(&beats("-uu-uu---"), &counterpart("-uu-uu--")).count_ones(), 1);
    }

    #[test]
    fn a_verse_is_found_in_a_passage_that_is_divided_otherwise() {
        let passage = Counterpart { slack: [4, 4], ..counterpart("u---uu-uu-u-u-") };
        assert_eq!(failures(&beats("-uu-uu-u-"), &passage), 0);
    }
}
