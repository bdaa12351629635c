//! The hash that turns letters into a feature.

#[cfg_attr(fast_paths, inline(always))]
pub const fn halves(first: u64, second: u64) -> [u32; 4] {
    [first as u32, (first >> 32) as u32, second as u32, (second >> 32) as u32]
}

/// Mixes in 32 bits, which vector units, microcontrollers and GPUs all multiply quickly.
#[cfg_attr(fast_paths, inline(always))]
pub fn hash(salt: u32, parts: [u32; 4]) -> u32 {
    parts.into_iter().fold(salt.wrapping_mul(0x9E37_79B1), |hash, part| {
        (hash ^ hash >> 15 ^ part).wrapping_mul(0x85EB_CA6B)
    })
}
