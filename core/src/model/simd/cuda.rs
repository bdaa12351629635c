//! The network for one thread of a GPU, which loads sixteen aligned bytes as fast as one.
//!
//! The code is portable, so the host tests it. A model that is not aligned takes the scalar path.
//! Loops count where they might zip, because LLVM leaves nested iterators' branches in PTX.

use core::array::from_fn;

use super::{HEAD_SHIFT, HIDDEN_SHIFT, scalar};
use crate::model::{FEATURES, HEADS, Layer, Model, WIDTH, row_of};
use crate::table::Table;

#[derive(Clone, Copy)]
#[repr(C, align(16))]
struct Quad([u32; 4]);

#[inline(always)]
fn quads(bytes: &[u8]) -> Option<&[Quad]> {
    let is_aligned = bytes.as_ptr().cast::<Quad>().is_aligned() && cfg!(target_endian = "little");
    // SAFETY: the bytes are aligned, the quads end within them, and any bits make a `Quad`.
    is_aligned.then(|| unsafe {
        core::slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len() / size_of::<Quad>())
    })
}

#[inline(always)]
pub fn sum(model: &Model, style_row: &[i16; WIDTH], features: &[u32; FEATURES]) -> [i16; WIDTH] {
    const { assert!(WIDTH == size_of::<Quad>() && FEATURES <= 256) };
    let Some(rows) = quads(model.rows.as_flattened()) else {
        return scalar::sum(model, style_row, features);
    };
    // Entries are biased by 128, so that two can share a word without borrowing from each other.
    let mut pairs = Table::<u32, { WIDTH / 2 }>::filled(0);
    for &feature in features {
        let row = rows.get(row_of(feature, rows.len())).map_or([0; 4], |row| row.0);
        for index in 0..WIDTH / 2 {
            pairs[index] +=
                ((Table(row)[index / 2] ^ 0x8080_8080) >> (8 * (index % 2))) & 0x00FF_00FF;
        }
    }
    from_fn(|entry| {
        let biased = pairs[entry / 4 * 2 + entry % 2] >> (16 * (entry / 2 % 2));
        Table(*style_row)[entry].wrapping_add(biased as i16).wrapping_sub((128 * FEATURES) as i16)
    })
}

#[inline(always)]
pub fn finish(model: &Model, sum: &[i16; WIDTH]) -> [i16; HEADS] {
    let heads = apply(&model.hidden, scalar::parts(sum).as_flattened(), HIDDEN_SHIFT)
        .and_then(|hidden| apply(&model.heads, &hidden.map(|value| value.max(0)), HEAD_SHIFT));
    heads.unwrap_or_else(|| scalar::finish(model, sum))
}

#[inline(always)]
fn apply<const PAIRS: usize, const OUTPUTS: usize>(
    layer: &Layer<PAIRS, OUTPUTS>,
    inputs: &[i16],
    shift: i32,
) -> Option<[i16; OUTPUTS]> {
    const { assert!(OUTPUTS.is_multiple_of(4)) };
    let word = |quads: &[Quad], index: usize| {
        quads.get(index / 4).and_then(|quad| quad.0.get(index % 4)).map_or(0, |&word| word as i32)
    };
    let biases = quads(layer.biases.as_flattened())?;
    let weights = quads(layer.weights.as_flattened().as_flattened().as_flattened())?;
    let mut sums: [i32; OUTPUTS] = from_fn(|output| word(biases, output));
    for (&[first, second], weights) in
        inputs.as_chunks().0.iter().zip(weights.chunks_exact(OUTPUTS / 4))
    {
        for (output, sum) in sums.iter_mut().enumerate() {
            let pair = word(weights, output);
            *sum = sum
                .wrapping_add(i32::from(first) * i32::from(pair as i16))
                .wrapping_add(i32::from(second) * (pair >> 16));
        }
    }
    Some(from_fn(|output| sums.get(output).map_or(0, |&sum| scalar::narrowed(sum, shift))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::file::{HEADER_BYTES, header};

    #[test]
    fn it_gives_the_scalar_bits_at_any_alignment() {
        let mut rng = fastrand::Rng::with_seed(5);
        let mut memory = vec![0u8; 1 << 16];
        let aligned = memory.as_ptr().align_offset(size_of::<Quad>());
        for start in [aligned, aligned + 1] {
            rng.fill(&mut memory);
            let file = &mut memory[start..];
            file[..HEADER_BYTES].copy_from_slice(&header(2, 100));
            let model =
                (0..file.len()).find_map(|end| Model::from_trusted_bytes(&file[..end]).ok());
            let model = model.unwrap();
            assert_eq!(apply(&model.heads, &[], 0).is_some(), start == aligned);
            for _ in 0..200 {
                let (style, features) = (from_fn(|_| rng.i16(..)), from_fn(|_| rng.u32(..)));
                assert_eq!(sum(&model, &style, &features), scalar::sum(&model, &style, &features));
                for row in [style, style.map(|entry| entry >> 9)] {
                    assert_eq!(finish(&model, &row), scalar::finish(&model, &row));
                }
            }
        }
    }
}
