//! The style of a passage.

use safer_ffi::derive_ReprC;

/// What a passage leads one to expect of a verse. It may be copied and shared among threads, but
/// not saved. Changing its fields has no effect.
#[derive_ReprC(rename = "arsis_style")]
#[repr(C)]
pub struct HostStyle {
    /// The share of the passage that seems to be in `metre`.
    pub share: f32,
    /// From -1, if stop + liquid never closes a syllable in the passage, to 1, if it always does.
    pub stop_liquid: f32,
    /// The commonest metre, for `arsis_metre_name`.
    pub metre: u8,
    /// The likeliest dialect, an `ARSIS_DIALECT_` value.
    pub dialect: u8,
    /// For the library alone.
    pub opaque: [u64; 32],
}
