//! Sets of letters or of vowels as bits, the first in the lowest.

use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use crate::table::Table;

/// A bit for each letter in view: one machine word, or two for a long line.
pub(crate) trait Mask:
    Copy
    + Eq
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const WORDS: usize = size_of::<Self>() / 8;

    /// As many of these bits as fit.
    fn narrow(bits: u128) -> Self;

    #[cfg_attr(fast_paths, inline(always))]
    fn words(self) -> [u64; 2] {
        [self.into() as u64, (self.into() >> 64) as u64]
    }

    /// The first `count` bits.
    #[cfg_attr(fast_paths, inline(always))]
    fn first(count: u8) -> Self {
        match Self::WORDS {
            1 => Self::narrow(below(count).into()),
            _ => Self::narrow((1 << (count % 128)) - 1),
        }
    }

    /// Every bit if `condition` holds, and otherwise none.
    #[cfg_attr(fast_paths, inline(always))]
    fn all_if(condition: bool) -> Self {
        Self::narrow(u128::from(condition).wrapping_neg())
    }

    #[cfg_attr(fast_paths, inline(always))]
    fn has(self, index: u8) -> bool {
        (self >> (u32::from(index) % (64 * Self::WORDS as u32))).into() & 1 != 0
    }

    #[cfg_attr(fast_paths, inline(always))]
    fn count(self) -> u8 {
        self.words().into_iter().take(Self::WORDS).map(count).sum()
    }

    /// How many bits are set at or below `index`, less one.
    #[cfg_attr(fast_paths, inline(always))]
    fn rank(self, index: u8) -> u8 {
        let above = !u32::from(index) % (64 * Self::WORDS as u32);
        (self << above).count().wrapping_sub(1)
    }

    /// The bits for whose index `is_kept` holds.
    #[cfg_attr(fast_paths, inline(always))]
    fn filter(self, mut is_kept: impl FnMut(u8) -> bool) -> Self {
        let mut kept = Self::NONE;
        self.for_each(
            #[cfg_attr(fast_paths, inline(always))]
            |index| {
                kept = kept
                    | Self::narrow(is_kept(index).into())
                        << (u32::from(index) % (64 * Self::WORDS as u32));
            },
        );
        kept
    }

    /// Takes out the lowest bit, and tells its index.
    #[cfg_attr(fast_paths, inline(always))]
    fn take_first(&mut self) -> u8 {
        let ([low, _], all) = (self.words(), (*self).into());
        *self = Self::narrow(all & all.wrapping_sub(1));
        (if Self::WORDS == 1 { low.trailing_zeros() } else { all.trailing_zeros() }) as u8
    }

    /// Calls `visit` with the index of each bit, the lowest first.
    #[cfg_attr(fast_paths, inline(always))]
    fn for_each(mut self, mut visit: impl FnMut(u8)) {
        while self != Self::NONE {
            visit(self.take_first());
        }
    }

    /// Lists the indices of the bits, and tells how many there are. It may write seven more.
    #[cfg_attr(fast_paths, inline(always))]
    fn list<const N: usize>(self, indices: &mut Table<u8, N>) -> u8 {
        let mut count = 0;
        for (mut word, base) in self.words().into_iter().zip([0, 64]).take(Self::WORDS) {
            // Eight at a time, so that the loop seldom ends at an unforeseen turn.
            let eights = indices.0.get_mut(count..).unwrap_or_default().as_chunks_mut::<8>().0;
            let wanted = usize::from(self::count(word));
            for eight in eights.iter_mut().take(wanted.div_ceil(8)) {
                for index in eight {
                    *index = base + word.trailing_zeros() as u8;
                    word &= word.wrapping_sub(1);
                }
            }
            count += wanted;
        }
        count as u8
    }
}

impl Mask for u64 {
    const NONE: Self = 0;

    #[cfg_attr(fast_paths, inline(always))]
    fn narrow(bits: u128) -> Self {
        bits as u64
    }
}

/// Two machine words. On a microcontroller each operation is a call, which takes far less code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(8))]
pub(crate) struct Wide([Limb; 16 / size_of::<Limb>()]);

/// The compiler keeps each in a register, so narrower ones cost a shift for every operation.
#[cfg(fast_paths)]
type Limb = u64;
#[cfg(not(fast_paths))]
type Limb = u32;

impl Mask for Wide {
    const NONE: Self = Self([0; _]);

    #[cfg_attr(fast_paths, inline(always))]
    fn narrow(bits: u128) -> Self {
        #[cfg(fast_paths)]
        return Self([bits as u64, (bits >> 64) as u64]);
        #[cfg(not(fast_paths))]
        Self([bits as u32, (bits >> 32) as u32, (bits >> 64) as u32, (bits >> 96) as u32])
    }
}

impl From<Wide> for u128 {
    #[cfg_attr(fast_paths, inline(always))]
    fn from(mask: Wide) -> Self {
        mask.0.iter().rev().fold(0, |high, &word| high << Limb::BITS | Self::from(word))
    }
}

macro_rules! operators {
    ($($trait:ident$(<$count:ty>)? $method:ident($own:ident $(, $other:ident: $type:ty)?) $result:expr;)*) => {$(
        impl $trait$(<$count>)? for Wide {
            type Output = Self;

            #[inline(always)]
            fn $method(self $(, $other: $type)?) -> Self {
                // By reference, so that a call copies nothing.
                #[cfg_attr(fast_paths, inline(always))]
                #[cfg_attr(not(fast_paths), inline(never))]
                fn apply(&$own: &Wide $(, &$other: &$type)?) -> Wide {
                    Wide::narrow($result)
                }
                apply(&self $(, &$other)?)
            }
        }
    )*};
}

operators! {
    Not not(own) !u128::from(own);
    BitAnd bitand(own, other: Wide) u128::from(own) & u128::from(other);
    BitOr bitor(own, other: Wide) u128::from(own) | u128::from(other);
    BitXor bitxor(own, other: Wide) u128::from(own) ^ u128::from(other);
    Shl<u32> shl(own, count: u32) u128::from(own) << (count % 128);
    Shr<u32> shr(own, count: u32) u128::from(own) >> (count % 128);
}

/// Those whose next neighbour is in `mask`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn next<M: Mask>(mask: M) -> M {
    mask >> 1
}

/// Those whose previous neighbour is in `mask`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn previous<M: Mask>(mask: M) -> M {
    mask << 1
}

/// The `seeds`, and whatever follows one by an unbroken run of `through`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn spread<M: Mask>(seeds: M, through: M) -> M {
    let entered = previous(seeds) & through;
    let carried = M::narrow(entered.into().wrapping_add(through.into()));
    seeds | entered | (carried ^ through) & through
}

/// The `seeds`, and whatever leads to one by an unbroken run of `through`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn spread_back<M: Mask>(mut seeds: M, mut through: M) -> M {
    for doubling in 0..5 + M::WORDS {
        seeds = seeds | (seeds >> (1 << doubling)) & through;
        through = through & (through >> (1 << doubling));
    }
    seeds
}

/// The bits below `count`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) const fn below(count: u8) -> u64 {
    !u64::MAX.unbounded_shl(count as u32)
}

/// How many bits are set.
#[cfg_attr(fast_paths, inline(always))]
#[cfg_attr(not(fast_paths), inline(never))]
pub(crate) const fn count(bits: u64) -> u8 {
    bits.count_ones() as u8
}

/// The one bit at `index`.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) const fn bit(index: u8) -> u64 {
    1 << (index % 64)
}

/// The indices of the set bits, lowest first.
#[cfg_attr(fast_paths, inline(always))]
pub(crate) fn bits(mut set: u64) -> impl Iterator<Item = u8> + Clone {
    core::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// A number of `N` bits at each position, as a mask for each of those bits.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Planes<M, const N: usize>(pub [M; N]);

impl<M: Mask, const N: usize> Planes<M, N> {
    /// The positions whose number is in `set`. A constant set folds to a few instructions.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn among(&self, set: u32) -> M {
        let plane =
            |place: usize, number: u32| Table(self.0)[place] ^ M::all_if(number >> place & 1 == 0);
        let mut found = M::NONE;
        for group in (0..1 << N).step_by(4) {
            let mut low = M::all_if(set >> group & 15 == 15);
            for number in 0..4 {
                let is_wanted = M::all_if(set >> (group + number) & 1 != 0);
                low = low | plane(0, number) & plane(1, number) & is_wanted;
            }
            found = found | low & (2..N).fold(!M::NONE, |high, place| high & plane(place, group));
        }
        found
    }

    /// The number at `index`.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn at(&self, index: u8) -> usize {
        self.0.iter().rev().fold(0, |number, plane| 2 * number + usize::from(plane.has(index)))
    }

    /// Gives these positions this number.
    #[cfg_attr(fast_paths, inline(always))]
    pub fn set(&mut self, positions: M, number: u8) {
        for (place, plane) in self.0.iter_mut().enumerate() {
            *plane =
                if number >> place & 1 != 0 { *plane | positions } else { *plane & !positions };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seeds_spread_to_the_end_of_their_runs() {
        assert_eq!(spread(0b0010_0101u64, 0b1101_1110), 0b1111_1111);
        assert_eq!(spread(0b0001u64, 0b1101_0110), 0b0111);
        assert_eq!(
            spread_back(Wide::narrow(1 << 120), !Wide::narrow(1 << 3)),
            Wide::narrow(u128::MAX >> 11 << 4)
        );
    }
}
