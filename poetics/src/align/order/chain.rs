//! A hidden Markov model that walks down one witness and keeps its place in the other.
//!
//! Each line takes a short step to its partner, jumps to one anywhere, or rests without one. How
//! often it does which is learned from the two witnesses.

use std::array::from_fn;
use std::ops::Range;

/// The longest steps back and ahead. Anything longer is a jump.
const BACK: usize = 6;
const AHEAD: usize = 12;
/// The moves are the steps, and then these. To forget is to rest and lose one's place.
const REST: usize = BACK + AHEAD + 1;
const FORGET: usize = REST + 1;
const JUMP: usize = REST + 2;
type Moves = [f32; JUMP + 1];

/// What a line did.
const RESTED: usize = 0;
const MATCHED: usize = 1;

/// The chance that a resting line has come alone from elsewhere, which moves no one's place.
const STRAY: f32 = 0.003;
/// As how many lines the usual moves count, beside those that are seen.
const PRIOR_LINES: f32 = 40.0;
/// The most places that are kept in mind at once.
const BEAM: usize = 64;

/// A partner that a line may have.
#[derive(Clone, Copy, Default)]
pub struct Candidate {
    pub place: usize,
    /// The likelihood ratio in its favour.
    pub odds: f32,
    /// What the caller knows it by.
    pub cell: usize,
}

/// A place that the walk may be at after some line.
#[derive(Clone, Copy)]
struct State {
    place: usize,
    /// The forward probability, if the line [`RESTED`] and if it [`MATCHED`].
    mass: [f32; 2],
    /// The likelihood ratio of matching here.
    odds: f32,
}

/// What the forward pass leaves of one line.
struct Stage {
    states: Range<usize>,
    /// The forward probability of having no place.
    lost: f32,
    /// The likelihood ratio of resting, which includes being a stray.
    resting: f32,
    /// What the forward probabilities were divided by.
    total: f32,
}

pub struct Chain {
    /// The chance of each move after a line that rested, and after one that matched.
    moves: [Moves; 2],
    /// The chance that a walk that has lost its place finds one.
    finding: f32,
}

/// What is expected of any two witnesses.
fn usual_moves(did: usize) -> Moves {
    let [next, skip, rest, forget] = [[0.2, 0.07, 0.55, 0.02], [0.8, 0.03, 0.08, 0.002]][did];
    normalised(from_fn(|step| match step {
        REST => rest,
        FORGET => forget,
        JUMP => 0.01,
        BACK => 0.005,
        ..BACK => 0.01 * 0.5f32.powi((BACK - 1 - step) as i32),
        _ if step == BACK + 1 => next,
        _ => skip * 0.65f32.powi((step - BACK - 2) as i32),
    }))
}

fn normalised(moves: Moves) -> Moves {
    let total: f32 = moves.iter().sum();
    moves.map(|count| count / total)
}

/// The indices of the states, which are in order, that one step from `place` can reach.
fn within_step(states: &[State], place: usize) -> Range<usize> {
    let before = |bound: usize| states.partition_point(|state| state.place < bound);
    before(place.saturating_sub(BACK))..before(place + AHEAD + 1)
}

impl Chain {
    pub fn new() -> Self {
        Self { moves: from_fn(usual_moves), finding: 0.03 }
    }

    /// The chance that the line after a matched one has the next line for its partner.
    pub fn steadiness(&self) -> f32 {
        self.moves[MATCHED][BACK + 1]
    }

    /// Reports the posterior of each candidate, and learns from them. Each line's candidates are in order,
    /// and a jump has the chance `landing` of ending at any one place.
    pub fn infer(
        &mut self,
        candidates: &[&[Candidate]],
        landing: f32,
        mut report: impl FnMut(usize, f32),
    ) {
        let (states, stages) = self.forward(candidates, landing);
        let mut counts: [Moves; 2] =
            from_fn(|did| usual_moves(did).map(|chance| PRIOR_LINES * chance));
        let (mut found, mut stayed_lost) = (0.3, 10.0);
        // The backward probabilities of the line's states, and of having no place.
        let last = stages.last().map_or(0, |stage| stage.states.len());
        let (mut sequels, mut lost_sequel) = (vec![[1.0f32; 2]; last], 1.0);
        for (line, stage) in stages.iter().enumerate().rev() {
            let here = &states[stage.states.clone()];
            let posterior = |at: usize, did: usize| here[at].mass[did] * sequels[at][did];
            let placed = (0..here.len()).map(|at| posterior(at, RESTED));
            let strayed = (stage.lost * lost_sequel + placed.sum::<f32>()) / stage.resting;
            for candidate in candidates[line] {
                let state = here.binary_search_by_key(&candidate.place, |state| state.place);
                let matched = state.map_or(0.0, |at| posterior(at, MATCHED));
                report(candidate.cell, matched + strayed * STRAY * landing * candidate.odds);
            }
            let Some(previous) = line.checked_sub(1).map(|line| &stages[line]) else { break };

            let arrive = |at: usize| here[at].odds * sequels[at][MATCHED] / stage.total;
            let rest = |sequel: f32| stage.resting * sequel / stage.total;
            let jump = landing * (0..here.len()).map(arrive).sum::<f32>();
            let forget = rest(lost_sequel);
            let earlier = states[previous.states.clone()].iter().map(|state| {
                let mut sequel = [0.0; 2];
                let mut take = |step: usize, outcome: f32| {
                    for did in [RESTED, MATCHED] {
                        let flow = self.moves[did][step] * outcome;
                        counts[did][step] += state.mass[did] * flow;
                        sequel[did] += flow;
                    }
                };
                take(JUMP, jump);
                take(FORGET, forget);
                for at in within_step(here, state.place) {
                    take(BACK + here[at].place - state.place, arrive(at));
                    if here[at].place == state.place {
                        take(REST, rest(sequels[at][RESTED]));
                    }
                }
                sequel
            });
            sequels = earlier.collect();
            found += previous.lost * self.finding * jump;
            stayed_lost += previous.lost * (1.0 - self.finding) * forget;
            lost_sequel = self.finding * jump + (1.0 - self.finding) * forget;
        }
        *self = Self { moves: counts.map(normalised), finding: found / (found + stayed_lost) };
    }

    fn forward(&self, candidates: &[&[Candidate]], landing: f32) -> (Vec<State>, Vec<Stage>) {
        let (mut states, mut stages) = (Vec::<State>::new(), Vec::with_capacity(candidates.len()));
        let (mut previous, mut lost, mut next) = (0..0, 1.0, Vec::new());
        for (line, candidates) in candidates.iter().enumerate() {
            let resting = 1.0 + STRAY * landing * candidates.iter().map(|it| it.odds).sum::<f32>();
            let unreached = |place, odds| State { place, mass: [0.0; 2], odds };
            next.clear();
            next.extend(
                candidates.iter().map(|candidate| unreached(candidate.place, candidate.odds)),
            );
            next.extend(states[previous.clone()].iter().map(|state| unreached(state.place, 0.0)));
            next.sort_by_key(|state| state.place);
            next.dedup_by_key(|state| state.place);

            let finding = if line == 0 { 0.5 } else { self.finding };
            let (mut jumping, mut forgetting) = (lost * finding, lost * (1.0 - finding));
            for state in &states[previous] {
                let flow = |step: usize| {
                    state.mass[RESTED] * self.moves[RESTED][step]
                        + state.mass[MATCHED] * self.moves[MATCHED][step]
                };
                jumping += flow(JUMP);
                forgetting += flow(FORGET);
                let reach = within_step(&next, state.place);
                for target in &mut next[reach] {
                    target.mass[MATCHED] += flow(BACK + target.place - state.place);
                    if target.place == state.place {
                        target.mass[RESTED] = flow(REST) * resting;
                    }
                }
            }
            for state in &mut next {
                state.mass[MATCHED] = (state.mass[MATCHED] + jumping * landing) * state.odds;
            }

            let total = forgetting * resting + next.iter().map(State::mass).sum::<f32>();
            // A jump would serve better than a place that is less likely than this.
            prune(&mut next, total * landing * 1e-4);
            previous = states.len()..states.len() + next.len();
            lost = forgetting * resting / total;
            states
                .extend(next.iter().map(|it| State { mass: it.mass.map(|it| it / total), ..*it }));
            stages.push(Stage { states: previous.clone(), lost, resting, total });
        }
        (states, stages)
    }
}

impl State {
    fn mass(&self) -> f32 {
        self.mass[RESTED] + self.mass[MATCHED]
    }
}

fn prune(states: &mut Vec<State>, least: f32) {
    states.retain(|state| state.mass() > least);
    if states.len() > BEAM {
        states.select_nth_unstable_by(BEAM, |a, b| b.mass().total_cmp(&a.mass()));
        states.truncate(BEAM);
        states.sort_by_key(|state| state.place);
    }
}
