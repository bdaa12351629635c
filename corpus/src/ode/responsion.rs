//! What responding verses tell of each other's doubtful syllables, and where they fail to respond.

use arsis_core::{Constraint, Demand, Licence, Weight};

use super::alignment::{Beat, align, is_resolution};

/// A passage that a verse answers.
pub struct Counterpart {
    pub beats: Vec<Beat>,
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
    let is_long = |side: &mut dyn Iterator<Item = &Beat>| match (side.next(), side.next()) {
        (None, _) => true,
        (Some(near), _) if near.weight == Weight::Heavy || near.is_last => true,
        (_, far) => resolved && far.is_some_and(|far| far.weight == Weight::Light),
    };
    index == 0
        || (index == 1 || is_long(&mut beats[..index].iter().rev()))
            && is_long(&mut beats[index + 1..].iter())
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

fn testimony(own: &[Beat], counterparts: &[Counterpart]) -> Vec<Testimony> {
    let mut heard = vec![Testimony { kinds: [1.0; 4], joined: 1.0, divided: 1.0 }; own.len()];
    for Counterpart { beats, slack } in counterparts {
        for link in align(own, beats, *slack) {
            let Some(heard) = heard.get_mut(link.own.start) else { continue };
            let odds = |two: &[Beat], one: &Beat, witness: &Beat| {
                let odds = if is_resolution(two, one) { UNRESOLVED } else { SAME_COUNT };
                odds.min(1.0 / (1.0 - witness.division().min(SUREST)))
            };
            match (&own[link.own], &beats[link.other]) {
                ([_], [other]) => {
                    let odds = SAME_COUNT.min(1.0 / (1.0 - other.division().min(SUREST)));
                    (heard.joined, heard.divided) = (heard.joined / odds, heard.divided / odds);
                    let [light, heavy] = if other.is_last { [0.5; 2] } else { other.chances };
                    for (likelihood, kind) in heard.kinds.iter_mut().zip(KINDS) {
                        *likelihood *= (heavy * kind + light * (1.0 - kind)) / (light + heavy);
                    }
                }
                (two @ [_, _], [one]) => heard.joined *= odds(two, one, one),
                ([one], two @ [first, _]) => heard.divided *= odds(two, one, first),
                _ => {}
            }
        }
    }
    heard
}

/// The syllables of a verse that its counterparts outvote.
pub fn settle(own: &[Beat], counterparts: &[Counterpart]) -> Vec<Constraint> {
    let verdict = |(index, (beat, heard)): (usize, (&Beat, Testimony))| {
        let sure = beat.division().min(SUREST);
        let outvotes = |odds: f32| odds * (1.0 - sure) > sure;
        let has = |licence| beat.licences.contains(licence);
        let demand = if beat.meets_next && outvotes(heard.joined) {
            match has(Licence::Diaeresis) {
                true => Demand::NoLicence(Licence::Diaeresis),
                false => Demand::Licence(Licence::Synizesis),
            }
        } else if outvotes(heard.divided) {
            match has(Licence::Synizesis) {
                true => Demand::NoLicence(Licence::Synizesis),
                false => Demand::Licence(Licence::Diaeresis),
            }
        } else {
            let priors = if may_be_anceps(own, index, false) { BETWEEN_LONGS } else { ELSEWHERE };
            // The model has its own prior, so only what the counterparts add to this one counts.
            let lent = |chance: fn(f32) -> f32| {
                let shares =
                    priors.into_iter().zip(KINDS).map(|(prior, kind)| prior * chance(kind));
                let after = shares.clone().zip(heard.kinds).map(|(share, likely)| share * likely);
                after.sum::<f32>() / shares.sum::<f32>()
            };
            let [light, heavy] = beat.chances;
            let (light, heavy) = (light * lent(|kind| 1.0 - kind), heavy * lent(|kind| kind));
            match beat.weight {
                Weight::Light if heavy > light && !beat.is_last => Demand::Weight(Weight::Heavy),
                Weight::Heavy if light > heavy && !beat.is_last => Demand::Weight(Weight::Light),
                _ => return None,
            }
        };
        Some(Constraint { at: beat.at, demand })
    };
    own.iter().zip(testimony(own, counterparts)).enumerate().filter_map(verdict).collect()
}

/// The syllables that differ from the counterpart's by more than an anceps or a resolution.
pub fn failures(own: &[Beat], Counterpart { beats, slack }: &Counterpart) -> Vec<usize> {
    let mut failures = Vec::new();
    for link in align(own, beats, *slack) {
        let responds = match (&own[link.own.clone()], &beats[link.other.clone()]) {
            ([a], [b]) => {
                a.agrees_with(b)
                    || may_be_anceps(own, link.own.start, true)
                    || may_be_anceps(beats, link.other.start, true)
            }
            (two @ [_, _], [one]) | ([one], two @ [_, _]) => is_resolution(two, one),
            _ => false,
        };
        if !responds && let Some(last) = own.len().checked_sub(1) {
            failures.push(link.own.start.min(last));
        }
    }
    failures.dedup();
    failures
}

#[cfg(test)]
mod tests {
    use arsis_core::Licences;

    use super::*;

    /// `?` is a syllable that is probably light, and `+` one that may join the next.
    fn beats(pattern: &str) -> Vec<Beat> {
        let beat = |(at, sign)| Beat {
            at,
            weight: if sign == '-' { Weight::Heavy } else { Weight::Light },
            chances: match sign {
                '-' => [0.0, 1.0],
                '?' => [0.95, 0.05],
                '+' => [0.7, 0.0],
                _ => [1.0, 0.0],
            },
            licences: Licences::default(),
            meets_next: sign == '+',
            is_last: at + 1 == pattern.len(),
        };
        pattern.char_indices().map(beat).collect()
    }

    fn counterpart(pattern: &str) -> Counterpart {
        Counterpart { beats: beats(pattern), slack: [0; 2] }
    }

    fn settled(own: &str, other: &str) -> Vec<(usize, Demand)> {
        settle(&beats(own), &[counterpart(other)]).iter().map(|it| (it.at, it.demand)).collect()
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
        assert_eq!(failures(&beats("u-u-u-uuuu-"), &counterpart("--u---u-uu")), [0; 0]);
        assert_eq!(failures(&beats("-uu-uu-u-"), &counterpart("-uu--u-u-")), [4]);
        assert_eq!(failures(&beats("-uu-uu---"), &counterpart("-uu-uu--")).len(), 1);
    }

    #[test]
    fn a_verse_is_found_in_a_passage_that_is_divided_otherwise() {
        let passage = Counterpart { beats: beats("u---uu-uu-u-u-"), slack: [4, 4] };
        assert_eq!(failures(&beats("-uu-uu-u-"), &passage), [0; 0]);
    }
}
