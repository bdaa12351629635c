//! The metrical shapes that could fill the gaps of a verse.

use arsis_core::letters::{Sound, letters};
use arsis_core::passage::Scanned;
use arsis_core::{Family, Kind, Metre, Position, Status, Text};

/// No more shapes are listed for one gap.
const MOST_SHAPES: usize = 64;

/// A gap, and what the metre lacks there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supplement {
    /// The offset of the gap's sign.
    pub start: usize,
    /// `H` or `L` for each lost syllable. An empty shape means that only consonants are lost.
    pub shapes: Vec<String>,
}

/// The supplements of a lacunose verse, if its other syllables stand where the reading puts them.
pub fn supplements(text: Text, scanned: &Scanned) -> Vec<Supplement> {
    let (Kind::Metre(metre), Status::Lacunose) = (scanned.kind(), scanned.status()) else {
        return Vec::new();
    };
    let placed = scanned.syllables().map(|it| Some((it.nucleus.start, it.position?)));
    let Some(placed) = placed.collect::<Option<Vec<_>>>() else { return Vec::new() };
    let gaps = letters(text).filter(|letter| letter.sound == Sound::Gap);
    let mut gaps =
        Vec::from_iter(gaps.map(|it| (it.start, placed.partition_point(|(at, _)| *at < it.start))));
    gaps.dedup_by_key(|(_, next)| *next);
    let position = |index: usize| placed.get(index).map(|&(_, position)| position);
    let supplement = |(start, next): (usize, usize)| Supplement {
        start,
        shapes: shapes(metre, position(next.wrapping_sub(1)), position(next)),
    };
    gaps.into_iter().map(supplement).collect()
}

fn shapes(metre: &Metre, before: Option<Position>, after: Option<Position>) -> Vec<String> {
    let first = before.map_or(0, |it| usize::from(it.element) + 1);
    let end = after.map_or(metre.elements(), |it| it.element.into());
    // The gap may have one of two light syllables that share an element.
    let half = |position: Option<Position>, half| match position {
        Some(position) if position.half == Some(half) && first <= end => "L",
        _ => "",
    };
    let mut shapes = vec![half(before, 0).to_owned()];
    for element in first..end {
        let [heavy, light, two_light] = metre.allows(element);
        let fillings = [
            (heavy, "H"),
            (light && element + 1 < metre.elements(), "L"),
            (two_light && metre.family() != Family::Iambic, "LL"),
        ];
        let longer = |shape: &String| {
            let allowed = fillings.into_iter().filter(|&(is_allowed, _)| is_allowed);
            Vec::from_iter(allowed.map(|(_, filling)| format!("{shape}{filling}")))
        };
        shapes = shapes.iter().flat_map(longer).take(MOST_SHAPES).collect();
    }
    shapes.into_iter().map(|shape| shape + half(after, 1)).collect()
}
