//! An encoder that reads a line into a code, and a decoder that writes its variant from that code.

use fastrand::Rng;

use super::gru::{Activations, Gru, Matrix, Packed, add_scaled, column, column_mut, tanh};
use crate::align::letters::{GAP, SPACE};

/// The bits of a hash.
pub const BITS: usize = 64;
/// The Latin letters, the 97 bytes of other alphabets, a space, a gap, and the edge of the line.
pub const SYMBOLS: usize = 126;
const EDGE: u8 = 125;
/// The network reads so much of a line.
const LONGEST: usize = 160;

/// How sharply a code must prefer its variant's to those of the other lines in its batch.
const SHARPNESS: f32 = 16.0;
/// Beside that loss and the decoder's for each letter: the weights of the distance between a line's
/// code and its variant's, and of the correlation between bits.
const DISTANCE_WEIGHT: f32 = 4.0;
const SPREAD: f32 = 4.0;

/// The symbols for a line's skeleton.
pub fn symbols(skeleton: &[u8]) -> Vec<u8> {
    let symbol = |&byte: &u8| match byte {
        SPACE => 123,
        GAP => 124,
        0x80.. => byte - 0x80 + 26,
        _ => byte - b'a',
    };
    skeleton.iter().take(LONGEST).map(symbol).collect()
}

/// The input and recurrent weights of a layer, and the weights from its states to its outputs.
pub type Layer = [Matrix; 3];

/// The rows and columns of a layer's matrices.
pub fn shapes(width: usize, outputs: usize) -> [(usize, usize); 3] {
    [(3 * width, SYMBOLS), (3 * width, width), (outputs, width)]
}

/// The encoder's pass over some lines.
pub struct Encoding {
    packed: Packed,
    activations: Activations,
    /// What each of a line's states counts for in its summary.
    shares: Vec<f32>,
    summaries: Matrix,
    /// From -1 to 1. Their signs are the hashes.
    pub codes: Matrix,
}

impl Encoding {
    pub fn new([input, recurrent, output]: &Layer, lines: &[Vec<u8>]) -> Self {
        let (packed, mut summaries) =
            (Packed::new(lines), Matrix::zeros(output.ncols(), lines.len()));
        let activations = Gru { input, recurrent }.forward(&packed, &summaries);
        let shares: Vec<f32> =
            lines.iter().map(|line| (line.len() as f32).sqrt().recip()).collect();
        for (at, &(line, _)) in packed.columns.iter().enumerate() {
            add_scaled(
                column_mut(&mut summaries, line),
                column(&activations.states, at),
                shares[line],
            );
        }
        Self { codes: (output * &summaries).map(tanh), packed, activations, shares, summaries }
    }

    fn backward(&self, [input, recurrent, output]: &Layer, of_codes: &Matrix) -> Layer {
        let of_sums =
            of_codes.zip_map(&self.codes, |gradient, code| gradient * (1.0 - code * code));
        let of_summaries = output.transpose() * &of_sums;
        let mut of_states = Matrix::zeros(output.ncols(), self.packed.columns.len());
        for (at, &(line, _)) in self.packed.columns.iter().enumerate() {
            add_scaled(
                column_mut(&mut of_states, at),
                column(&of_summaries, line),
                self.shares[line],
            );
        }
        let (of_gru, _) = Gru { input, recurrent }.backward(
            &self.packed,
            &self.activations,
            of_states,
            self.shares.len(),
        );
        [of_gru.input, of_gru.recurrent, of_sums * self.summaries.transpose()]
    }
}

/// All the weights, or the gradients at them.
#[derive(Clone)]
pub struct Network {
    pub encoder: Layer,
    /// From a code to the decoder's first state.
    bridge: Matrix,
    decoder: Layer,
}

impl Network {
    pub fn random(width: usize, rng: &mut Rng) -> Self {
        let mut random = |(rows, columns): (usize, usize)| {
            let reach = if columns == SYMBOLS { 2.5 } else { (columns as f32).sqrt().recip() };
            Matrix::from_fn(rows, columns, |_, _| reach * (2.0 * rng.f32() - 1.0))
        };
        let [encoder, decoder] = [BITS, SYMBOLS].map(|it| shapes(width, it).map(&mut random));
        Self { encoder, bridge: random((width, BITS)), decoder }
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut f32> {
        let matrices = self.encoder.iter_mut().chain([&mut self.bridge]).chain(&mut self.decoder);
        matrices.flat_map(Matrix::as_mut_slice)
    }

    /// The loss and its gradients for a batch whose second half has the variants of its first.
    pub fn gradients(&self, lines: &[Vec<u8>]) -> (f32, Self) {
        let (encoding, count) = (Encoding::new(&self.encoder, lines), lines.len() / 2);
        let [own, variants] =
            [0, count].map(|first| encoding.codes.columns(first, count).into_owned());

        // Each code picks its variant's out of the batch, and the reverse.
        let scale = SHARPNESS / BITS as f32;
        let mut picks = variants.transpose() * &own * scale;
        let mut reverse = picks.transpose();
        let mut loss = cross_entropy(&mut picks, 0..) + cross_entropy(&mut reverse, 0..);
        let of_products = (picks + reverse.transpose()) * scale;
        let mut of_codes = Matrix::zeros(BITS, lines.len());
        of_codes.columns_mut(0, count).copy_from(&(&variants * &of_products));
        of_codes.columns_mut(count, count).copy_from(&(&own * of_products.transpose()));

        // The two codes are drawn to one corner of the cube, so that they share their bits.
        let pull = DISTANCE_WEIGHT / (BITS * count) as f32;
        loss -= pull * own.dot(&variants);
        add_scaled(of_codes.as_mut_slice(), variants.as_slice(), -pull);
        add_scaled(&mut of_codes.as_mut_slice()[BITS * count..], own.as_slice(), -pull);

        // Left alone, the bits would repeat one another: a dozen suffice to tell a batch apart.
        let (codes, spread) = (&encoding.codes, SPREAD / BITS as f32);
        let excess = codes * codes.transpose() / lines.len() as f32 - Matrix::identity(BITS, BITS);
        loss += spread * excess.norm_squared();
        of_codes.gemm(4.0 * spread / lines.len() as f32, &excess, codes, 1.0);

        let (decoding, decoder, of_initial) = self.decode(&(&self.bridge * &own), &lines[count..]);
        add_scaled(
            of_codes.as_mut_slice(),
            (self.bridge.transpose() * &of_initial).as_slice(),
            1.0,
        );
        let encoder = encoding.backward(&self.encoder, &of_codes);
        (loss + decoding, Self { encoder, bridge: of_initial * own.transpose(), decoder })
    }

    /// The loss of writing these lines from these states, and its gradients at the decoder and at them.
    fn decode(&self, initial: &Matrix, lines: &[Vec<u8>]) -> (f32, Layer, Matrix) {
        let [input, recurrent, output] = &self.decoder;
        let framed = |frame: fn(&[u8]) -> [&[u8]; 2]| {
            Packed::new(&lines.iter().map(|line| frame(line).concat()).collect::<Vec<_>>())
        };
        let (seen, wanted) = (framed(|line| [&[EDGE], line]), framed(|line| [line, &[EDGE]]));
        let gru = Gru { input, recurrent };
        let activations = gru.forward(&seen, initial);
        let mut guesses = output * &activations.states;
        let answers = wanted.columns.iter().map(|&(_, symbol)| symbol.into());
        let loss = cross_entropy(&mut guesses, answers);
        let of_states = output.transpose() * &guesses;
        let (of_gru, of_initial) = gru.backward(&seen, &activations, of_states, lines.len());
        (
            loss,
            [of_gru.input, of_gru.recurrent, guesses * activations.states.transpose()],
            of_initial,
        )
    }
}

/// The mean loss of each column's softmax against its answer. The scores become their gradients.
fn cross_entropy(scores: &mut Matrix, answers: impl Iterator<Item = usize>) -> f32 {
    let (mut loss, weight) = (0.0, 1.0 / scores.ncols() as f32);
    for (at, answer) in (0..scores.ncols()).zip(answers) {
        let scores = column_mut(scores, at);
        let best = scores.iter().copied().fold(f32::MIN, f32::max);
        // The floor keeps slow subnormal numbers out of the products.
        scores.iter_mut().for_each(|score| *score = (*score - best).max(-30.0).exp());
        let total: f32 = scores.iter().sum();
        loss -= weight * (scores[answer] / total).ln();
        scores.iter_mut().for_each(|score| *score *= weight / total);
        scores[answer] -= weight;
    }
    loss
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_gradients_agree_with_finite_differences() {
        let lines =
            ["ia cil", "de mort", "a", "ia sil", "mort", "ab"].map(|it| symbols(it.as_bytes()));
        let network = Network::random(6, &mut Rng::with_seed(3));
        let gradients: Vec<f32> =
            network.gradients(&lines).1.values_mut().map(|gradient| *gradient).collect();
        let steep = gradients.iter().enumerate().filter(|(_, gradient)| gradient.abs() > 0.005);
        assert!(steep.clone().count() > 300);
        for (index, gradient) in steep {
            let at = |shift: f32| {
                let mut network = network.clone();
                *network.values_mut().nth(index).unwrap() += shift;
                network.gradients(&lines).0
            };
            let measured = (at(0.01) - at(-0.01)) / 0.02;
            assert!((measured - gradient).abs() < 0.001 + 0.02 * gradient.abs(), "weight {index}");
        }
    }
}
