//! Probabilities in fixed point, so that every machine finds the same reading.

use core::ops::{Add, AddAssign, Neg, Sub};

use crate::table::{Table, tabulate};

/// Fixed-point steps in one nat.
pub const STEPS_PER_NAT: f32 = 64.0;

/// A negative log-probability. Sums saturate at [`Cost::NEVER`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(transparent)]
pub struct Cost(pub u16);

impl Cost {
    /// The cost of what is certain.
    pub const ZERO: Self = Self(0);
    /// The cost of what is impossible.
    pub const NEVER: Self = Self(u16::MAX);

    /// The cost of a probability of e<sup>-nats</sup>.
    pub const fn nats(nats: f32) -> Self {
        Self((nats * STEPS_PER_NAT + 0.5) as u16)
    }

    /// The cost of an event seen `part` times in `whole`.
    #[inline]
    pub const fn of_share(part: u32, whole: u32) -> Self {
        if part == 0 { Self::NEVER } else { Self(ln(whole).saturating_sub(ln(part))) }
    }

    /// The probability that this cost stands for.
    #[inline]
    pub fn probability(self) -> f32 {
        static OF_STEPS: Table<f32, 64> = tabulate!(|steps| decay(steps));
        static OF_NATS: Table<f32, 65> =
            tabulate!(|nats| if nats < 64 { decay(64 * nats) } else { 0.0 });
        OF_STEPS[self.0 % 64] * OF_NATS[self.0 / 64]
    }

    /// The probability in 256ths.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) fn in_256ths(self) -> u16 {
        static SHARES: Table<u16, 127> = tabulate!(|i| (256.0 * decay(i * 4) + 0.5) as u16);
        SHARES[self.0 / 4]
    }

    /// The cost of the event's not happening, roughly.
    pub(crate) fn complement(self) -> Self {
        Self::of_share(256u32.saturating_sub(self.in_256ths().into()), 256)
    }

    /// The cost of either of two exclusive events.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) const fn or(self, other: Self) -> Self {
        let least = if self.0 < other.0 { self.0 } else { other.0 };
        let gain = ln_one_plus(self.0.abs_diff(other.0)).0 * (least != Self::NEVER.0) as u16;
        Self(least.saturating_sub(gain))
    }

    /// The cost of both of two independent events: `+`, for use at compile time.
    #[cfg_attr(fast_paths, inline(always))]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Add for Cost {
    type Output = Self;

    #[cfg_attr(fast_paths, inline(always))]
    fn add(self, other: Self) -> Self {
        self.and(other)
    }
}

impl AddAssign for Cost {
    #[cfg_attr(fast_paths, inline(always))]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Cost {
    type Output = Self;

    #[cfg_attr(fast_paths, inline(always))]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// The log-odds of an event, in the steps of a [`Cost`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Odds(pub i16);

impl Odds {
    /// The odds of what is certain.
    pub const ALWAYS: Self = Self(i16::MAX);
    /// The odds of what is impossible.
    pub const NEVER: Self = Self(-i16::MAX);

    /// Odds of e<sup>nats</sup> to one.
    pub const fn nats(nats: f32) -> Self {
        Self((nats * STEPS_PER_NAT) as i16)
    }

    /// The costs of the event's failing, and of its happening.
    #[cfg_attr(fast_paths, inline(always))]
    pub const fn costs(self) -> [Cost; 2] {
        let likelier = ln_one_plus(self.0.unsigned_abs());
        [Self::against(self.0).and(likelier), Self::against(self.0.saturating_neg()).and(likelier)]
    }

    /// What odds against an event add to its cost.
    #[cfg_attr(fast_paths, inline(always))]
    const fn against(odds: i16) -> Cost {
        let steps = (odds & !(odds >> 15)) as u16;
        Cost(if odds == Self::ALWAYS.0 { Cost::NEVER.0 } else { steps })
    }
}

impl Neg for Odds {
    type Output = Self;

    #[cfg_attr(fast_paths, inline(always))]
    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}

/// ln(1 + e<sup>-steps</sup>), in steps.
#[cfg_attr(fast_paths, inline(always))]
const fn ln_one_plus(steps: u16) -> Cost {
    static VALUES: Table<u8, 320> = tabulate!(|i| ln_near_one(1.0 + decay(i)) as u8);
    Cost(VALUES.at(steps as usize) as u16)
}

/// The logarithm of a count, in steps.
#[inline]
const fn ln(count: u32) -> u16 {
    static MANTISSAS: Table<u16, 64> = tabulate!(|i| ln_near_one(1.0 + i as f32 / 64.0));
    let Some(exponent) = count.checked_ilog2() else { return 0 };
    let mantissa = ((count as u64) << 6 >> exponent) as usize % 64;
    // 44.36 steps make ln 2.
    ((exponent * 2839 + 32) / 64) as u16 + MANTISSAS.at(mantissa)
}

/// The logarithm of a number from 1 to 2, in steps. `libm` cannot run at compile time.
const fn ln_near_one(x: f32) -> u16 {
    let y = (x - 1.0) / (x + 1.0);
    let series = y * (1.0 + y * y * (1.0 / 3.0 + y * y / 5.0));
    (2.0 * series * STEPS_PER_NAT + 0.5) as u16
}

/// e<sup>-steps</sup>.
const fn decay(mut steps: usize) -> f32 {
    const ONE_STEP: f64 = 0.984_496_437_005_408_4;
    let mut value = 1.0;
    while steps > 0 {
        value *= ONE_STEP;
        steps -= 1;
    }
    value as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_close(cost: Cost, probability: f32) {
        let ratio = cost.probability() / probability;
        assert!((0.97..1.03).contains(&ratio), "{cost:?} is not {probability}");
    }

    #[test]
    fn fixed_point_agrees_with_floats() {
        for part in [1, 3, 70, 499, 1000] {
            assert_close(Cost::of_share(part, 1000), part as f32 / 1000.0);
        }
        assert_close(Cost::of_share(1, 4).or(Cost::of_share(1, 10)), 0.35);
        assert_close(Odds::nats(1.0).costs()[1], 0.731);
        assert_close(Odds::nats(-3.0).costs()[1], 0.0474);
        assert_eq!(Cost::of_share(1, 2).in_256ths(), 129);
    }

    #[test]
    fn the_impossible_stays_impossible() {
        assert_eq!(Odds::NEVER.costs(), [Cost::ZERO, Cost::NEVER]);
        assert_eq!(Cost::NEVER.or(Cost::NEVER) + Cost(1), Cost::NEVER);
    }
}
