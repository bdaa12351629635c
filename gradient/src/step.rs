//! One step of learning: AdaGrad on the rows, and Adam on the dense layers.

use core::array::from_fn;
#[cfg(target_os = "cuda")]
use core::f32::math::sqrt;

use arsis_core::model::{ABSENT, FEATURES, FIRST_NARROW, ROW_UNIT, STYLE_INPUTS, WIDTH, row_of};
use bytemuck::{NoUninit, Pod, Zeroable};

use crate::network::{add_scaled, dot};
use crate::{Dense, Row, Signals, Target};

/// The most samples in a step. The gradients of so many still fit a [`RowGradient`].
pub const MAX_BATCH: usize = 8192;
/// How many samples' dense gradients are summed before the sums themselves are, in their order.
pub const GROUP: usize = 64;
/// The integer that stands for a loss of one nat.
pub const LOSS_UNIT: f32 = 65536.0;

/// The integer that stands for 1 in a [`RowGradient`].
pub const GRADIENT_UNIT: f32 = 65536.0;
const STEEPEST: f32 = (i32::MAX as usize / MAX_BATCH) as f32;
/// The largest entry that an int8 row can hold.
const ROW_LIMIT: f32 = i8::MAX as f32 / ROW_UNIT as f32;
/// A sample with less loss than this is known already, and is passed over.
const KNOWN: f32 = 1e-3;

/// The gradient of the loss at a row, in fixed point. Add these with wrapping.
pub type RowGradient = [i32; WIDTH];

/// A fork as the network sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, NoUninit)]
#[repr(C)]
pub struct Sample {
    features: [u32; FEATURES],
    /// Lengthened so that the sample has no padding.
    style: [i16; STYLE_INPUTS.next_multiple_of(2)],
    target: Target,
}

impl Sample {
    /// A fork with these features, in a style with these inputs.
    #[inline(always)]
    pub fn new(features: [u32; FEATURES], style: &[i16; STYLE_INPUTS], target: Target) -> Self {
        Self { features, style: from_fn(|input| style.get(input).copied().unwrap_or(0)), target }
    }
}

/// What one sample teaches.
#[derive(Clone, Copy, Debug, PartialEq, Zeroable)]
#[repr(C, align(16))]
pub struct Trace {
    /// The gradient at each of the sample's rows.
    pub of_rows: RowGradient,
    /// Those rows. A hidden feature has the blank row.
    pub rows: [u32; FEATURES],
    /// The factors of the dense layers' gradients.
    pub signals: Signals,
}

/// The settings for one batch.
#[derive(Clone, Copy, Debug, PartialEq, Pod, Zeroable)]
#[repr(C)]
pub struct Step {
    /// Decides which features are hidden.
    pub seed: u32,
    /// The chance that a feature is hidden.
    pub dropout: f32,
    /// The chance that a word is shown as if it were new, so that the broad features learn to stand
    /// alone.
    pub as_new: f32,
    /// The learning rate of the rows.
    pub row_rate: f32,
    /// The share of itself that a row loses when it moves.
    pub row_decay: f32,
    /// The learning rate of the dense layers.
    pub dense_rate: f32,
}

impl Step {
    /// The loss of the batch's sample at `index`, in [`LOSS_UNIT`]s, and whether it teaches
    /// anything. Only if so is `trace` written.
    ///
    /// `table` ends in a blank row, which never moves.
    #[inline(always)]
    pub fn trace(
        &self,
        dense: &Dense,
        table: &[Row],
        (index, sample): (usize, &Sample),
        trace: &mut Trace,
    ) -> (u32, bool) {
        let blank = table.len() - 1;
        let key = scramble(self.seed ^ scramble(index as u32));
        let is_drawn = |number: usize, chance: f32| {
            let luck = scramble(key.wrapping_add((number as u32).wrapping_mul(0x9E37_79B9)));
            luck >> 8 < (chance * (1 << 24) as f32) as u32
        };
        let shown = if is_drawn(FEATURES, self.as_new) { FIRST_NARROW } else { FEATURES };
        let mut rows = sample.features;
        for (number, row) in rows.iter_mut().enumerate() {
            let is_hidden = (number >= shown) | (*row == ABSENT) | is_drawn(number, self.dropout);
            *row = if is_hidden { blank } else { row_of(*row, blank) } as u32;
        }
        let picked = rows.iter().map(|&row| table[blank.min(row as usize)]);
        let (heads, mut signals) = dense.forward(picked, &from_fn(|input| sample.style[input]));
        let (loss, of_heads) = sample.target.loss(&heads);
        let teaches = loss >= KNOWN;
        if teaches {
            dense.backward(&mut signals, &of_heads);
            let fixed =
                |gradient: f32| (gradient * GRADIENT_UNIT).clamp(-STEEPEST, STEEPEST) as i32;
            *trace =
                Trace { of_rows: from_fn(|entry| fixed(signals.of_sum[entry])), rows, signals };
        }
        ((loss * LOSS_UNIT) as u32, teaches)
    }

    /// Moves a row down the batch's summed `gradient`. `history` is its sum of squared gradients.
    #[inline(always)]
    pub fn move_row(&self, row: &mut Row, history: &mut f32, gradient: &RowGradient) {
        let gradient: [f32; WIDTH] = from_fn(|entry| gradient[entry] as f32 / GRADIENT_UNIT);
        *history += dot(&gradient, &gradient) / WIDTH as f32;
        add_scaled(&mut row.0, &gradient, -self.row_rate / sqrt(*history));
        for entry in &mut row.0 {
            *entry = (*entry * (1.0 - self.row_decay)).clamp(-ROW_LIMIT, ROW_LIMIT);
        }
    }

    /// Moves a dense weight down the batch's summed `gradient`, by its running mean and variance.
    #[inline(always)]
    pub fn move_weight(&self, weight: &mut f32, mean: &mut f32, variance: &mut f32, gradient: f32) {
        // The small terms keep a silent unit's moments from becoming slow subnormal numbers.
        *mean += 0.1 * (gradient - *mean) + 1e-20;
        *variance += 0.005 * (gradient * gradient - *variance) + 1e-12;
        *weight -= self.dense_rate * (*mean / sqrt(*variance) + 0.01 * *weight);
    }
}

/// The gradients, summed over a [`GROUP`]'s traces, of `N` dense weights that have one input and begin
/// at `first`. A trace of zeros changes no bit of them.
#[inline(always)]
pub fn gradients<const N: usize>(traces: &[Trace], first: usize) -> [f32; N] {
    let (input, output) = Signals::factors(first);
    let mut sums = [0.0; N];
    for trace in traces {
        let signals: &[f32] = bytemuck::cast_slice(core::slice::from_ref(&trace.signals));
        let outputs = signals[output..].first_chunk().expect("the weights are of one layer");
        add_scaled(&mut sums, outputs, signals[input]);
    }
    sums
}

/// Chance comes from hashes, so that no sample waits for another's random numbers.
#[inline(always)]
fn scramble(mut bits: u32) -> u32 {
    bits = (bits ^ bits >> 16).wrapping_mul(0x85EB_CA6B);
    bits = (bits ^ bits >> 13).wrapping_mul(0xC2B2_AE35);
    bits ^ bits >> 16
}

#[cfg(not(target_os = "cuda"))]
#[inline(always)]
fn sqrt(value: f32) -> f32 {
    value.sqrt()
}

#[cfg(test)]
mod tests {
    use arsis_core::Ways;
    use arsis_core::prosody::Coda;
    use arsis_core::{Family, Weight};
    use fastrand::Rng;

    use super::*;
    use crate::WEIGHTS;

    fn sample(rng: &mut Rng) -> Sample {
        let heavy = Ways::of_weight(Weight::Heavy);
        let target = Target::new(Family::Iambic, Coda::StopLiquid, None, heavy);
        let style = from_fn(|_| rng.i16(-100..100));
        Sample::new(from_fn(|_| rng.u32(..)), &style, target.with_facts(Some(true), Some(false)))
    }

    #[test]
    fn the_gradients_agree_with_finite_differences() {
        let mut rng = Rng::with_seed(7);
        let sample = sample(&mut rng);
        let mut dense = Dense::zeroed();
        dense.values_mut().fill_with(|| (rng.f32() - 0.5) * 0.7);
        let table = vec![Row(from_fn(|_| (rng.f32() - 0.5) * 0.2)); 2];
        let mut trace = Trace::zeroed();
        assert!(Step::zeroed().trace(&dense, &table, (0, &sample), &mut trace).1);

        let loss = |dense: &Dense, row: Row| {
            let style = from_fn(|input| sample.style[input]);
            sample.target.loss(&dense.forward([row; FEATURES].into_iter(), &style).0).0
        };
        let agrees = |expected: f32, at: &dyn Fn(f32) -> f32| {
            ((at(1e-3) - at(-1e-3)) / 2e-3 - expected).abs() < 2e-3
        };
        for entry in 0..WIDTH {
            let at = |shift: f32| {
                let mut row = table[0];
                row.0[entry] += shift / FEATURES as f32;
                loss(&dense, row)
            };
            assert!(agrees(trace.of_rows[entry] as f32 / GRADIENT_UNIT, &at), "entry {entry}");
        }
        for weight in 0..WEIGHTS {
            let at = |shift: f32| {
                let mut dense = dense;
                dense.values_mut()[weight] += shift;
                loss(&dense, table[0])
            };
            assert!(agrees(gradients::<1>(&[trace], weight)[0], &at), "weight {weight}");
        }
    }

    #[test]
    fn features_are_hidden_as_often_as_asked() {
        let sample = sample(&mut Rng::with_seed(1));
        let step = Step { dropout: 0.1, as_new: 0.2, ..Step::zeroed() };
        let (mut hidden, mut trace) = ([0.0f32; FEATURES], Trace::zeroed());
        for index in 0..10_000 {
            step.trace(&Dense::zeroed(), &[Row::zeroed(); 2], (index, &sample), &mut trace);
            hidden.iter_mut().zip(trace.rows).for_each(|(share, row)| *share += row as f32 / 1e4);
        }
        for (number, share) in hidden.into_iter().enumerate() {
            let expected = if number < FIRST_NARROW { 0.1 } else { 1.0 - 0.9 * 0.8 };
            assert!((share - expected).abs() < 0.02, "feature {number}: {share}");
        }
    }
}
