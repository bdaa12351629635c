//! Lines that have lost letters are compared only where both can be read.

use crate::align::letters::GAP;

/// The two skeletons without what stands opposite a gap in the other, if either has a gap. A whole
/// line has about `usual` letters.
pub fn legible_parts(skeletons: [&[u8]; 2], usual: f32) -> Option<[Vec<u8>; 2]> {
    let gaps = skeletons.map(|skeleton| memchr::memchr_iter(GAP, skeleton).count());
    let longest = skeletons[0].len().max(skeletons[1].len());
    let width = match gaps {
        [0, 0] => return None,
        [0, _] | [_, 0] => longest,
        _ => longest.max((1.2 * usual) as usize),
    };
    let [first, second] = [0, 1].map(|side| stretched(skeletons[side], gaps[side], width));
    let legible = |own: &[u8], other: &[u8]| {
        let is_lost = |at: usize| other.get(at * other.len() / own.len()) == Some(&GAP);
        own.iter().enumerate().map(|(at, &byte)| if is_lost(at) { GAP } else { byte }).collect()
    };
    Some([legible(&first, &second), legible(&second, &first)])
}

/// The skeleton with its gaps widened alike, until it has this width.
fn stretched(skeleton: &[u8], gaps: usize, width: usize) -> Vec<u8> {
    let (mut wide, mut missing, mut gaps) =
        (Vec::with_capacity(width), width - skeleton.len(), gaps);
    for &byte in skeleton {
        wide.push(byte);
        if byte == GAP {
            let share = missing / gaps;
            wide.resize(wide.len() + share, GAP);
            (missing, gaps) = (missing - share, gaps - 1);
        }
    }
    wide
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_faces_a_gap_is_left_out() {
        let [torn, whole] =
            legible_parts([b"ende.sonden", b"ende claren uan sonden"], 20.0).unwrap();
        assert_eq!(whole, b"ende............sonden");
        assert_eq!(torn, whole);
        assert_eq!(legible_parts([b"ende", b"sonden"], 20.0), None);
    }
}
