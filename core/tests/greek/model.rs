//! The model file.

use arsis_core::model::file::{HEADER_BYTES, VERSION, seal};
use arsis_core::{Model, ModelError, Scanner};

use crate::{Read, WRATH};

const SMALL: &[u8] = include_bytes!("../../models/greek-small.arsis");

#[test]
fn the_released_models_are_whole_and_within_their_sizes() {
    for (file, kib) in [(Model::EMBEDDED_FILE, 6 * 1024), (SMALL, 400)] {
        let scanner = Scanner::new(Model::from_bytes(file).unwrap());
        assert_eq!(Read::by(scanner, WRATH).pattern(), "HLLHLLHHHLLHLLHx");
        assert!(file.len() <= kib * 1024);
    }
}

#[test]
fn a_model_needs_no_alignment() {
    let shifted = [&[0], SMALL].concat();
    let [here, there] = [SMALL, &shifted[1..]].map(|file| Model::from_bytes(file).unwrap());
    assert_eq!(Read::by(Scanner::new(here), WRATH), Read::by(Scanner::new(there), WRATH));
}

#[test]
fn damage_is_an_error() {
    let error = |bytes: &[u8]| Model::from_bytes(bytes).unwrap_err();
    let changed = |offset: usize| {
        let mut file = SMALL.to_vec();
        file[offset] ^= 2;
        error(&file)
    };
    assert_eq!(error(b""), ModelError::NotAModel);
    assert_eq!(changed(0), ModelError::NotAModel);
    assert_eq!(changed(16), ModelError::Version(VERSION ^ 2));
    assert_eq!(changed(27), ModelError::Length);
    assert_eq!(changed(SMALL.len() / 2), ModelError::Checksum);
    assert_eq!(error(&SMALL[..SMALL.len() - 1]), ModelError::Length);
    assert_eq!(error(&[SMALL, &[0]].concat()), ModelError::Length);
}

/// The bytes of a model whose tables are noise, and so strain every sum.
pub fn noise(seed: u64) -> Vec<u8> {
    let mut file = SMALL.to_vec();
    fastrand::Rng::with_seed(seed).fill(&mut file[HEADER_BYTES..]);
    seal(&mut file);
    file
}
