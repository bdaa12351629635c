//! Rounding a network to the integers of a model file.

use arsis_core::model::{HIDDEN_UNIT, Head, ROW_UNIT, WEIGHT_UNIT, file};
use arsis_core::{Backend, DIALECTS, Length, Model};
use arsis_gradient::Layer;

use super::rhythm::Rhythms;
use super::{Example, Network};

/// What a model has besides its network and rhythms.
pub(super) struct Parts {
    pub dialects: Vec<[i8; DIALECTS]>,
    pub diaereses: Vec<u8>,
    pub classes: Vec<[u8; 2]>,
    /// What every output is divided by.
    pub temperature: f32,
}

impl Parts {
    /// The file of a model with this network.
    pub fn file(&self, network: &Network, rhythms: &Rhythms) -> Vec<u8> {
        let [dialects, rows, classes] =
            [self.dialects.len(), network.rows.len(), self.classes.len()];
        let mut bytes = file::header(dialects as u32, rows as u32, classes as u32).to_vec();
        bytes.extend(
            network
                .rows
                .as_flattened()
                .iter()
                .map(|&entry| (fixed(entry.to_f32(), ROW_UNIT) as i8).cast_unsigned()),
        );
        bytes.extend(self.dialects.as_flattened().iter().map(|entry| entry.cast_unsigned()));
        bytes.extend(
            network
                .dense
                .styles
                .as_flattened()
                .iter()
                .flat_map(|&entry| (fixed(entry, ROW_UNIT) as i16).to_le_bytes()),
        );
        write_layer(&network.dense.hidden, ROW_UNIT, &mut bytes);
        let heads = network.dense.heads.map(|row| row.map(|weight| weight / self.temperature));
        write_layer(&heads, HIDDEN_UNIT, &mut bytes);
        bytes.extend(
            rhythms.as_flattened().as_flattened().iter().flat_map(|cost| cost.0.to_le_bytes()),
        );
        bytes.extend(&self.diaereses);
        bytes.extend(self.classes.as_flattened());
        file::seal(&mut bytes);
        bytes
    }
}

fn fixed(value: f32, unit: i32) -> f32 {
    (value * unit as f32).round()
}

fn write_layer<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    input_unit: i32,
    bytes: &mut Vec<u8>,
) {
    let (pairs, biases) = layer.as_chunks::<2>();
    bytes.extend(
        biases
            .as_flattened()
            .iter()
            .flat_map(|&bias| (fixed(bias, input_unit * WEIGHT_UNIT) as i32).to_le_bytes()),
    );
    for [first, second] in pairs {
        let weights = first.iter().zip(second).flat_map(|(&first, &second)| [first, second]);
        bytes.extend(weights.flat_map(|weight| (fixed(weight, WEIGHT_UNIT) as i16).to_le_bytes()));
    }
}

/// How many points of accuracy on vowel length `model` has lost against the network it was made from.
pub(super) fn loss(network: &Network, model: &Model, examples: &[Example]) -> f32 {
    let (mut lost, mut count) = (0, 0);
    for example in examples {
        let Some(length) = example.target.sure_length else { continue };
        let exact = network.heads(example)[Head::Long.index()] > 0.0;
        let rounded = model
            .judge(Backend::detect(), &model.style_row(example.style.inputs()), &example.features)
            .odds(Head::Long)
            .0
            > 0;
        let is_long = length == Length::Long;
        lost += i32::from(exact == is_long) - i32::from(rounded == is_long);
        count += 1;
    }
    100.0 * lost as f32 / count.max(1) as f32
}
