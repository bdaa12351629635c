//! The model file.

use arsis_core::lattice::Lattice;
use arsis_core::model::features;
use arsis_core::model::file::{HEADER_BYTES, VERSION, header, seal};
use arsis_core::{Backend, Model, ModelError, Scanner};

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

#[test]
fn a_model_of_format_1_gives_the_verdicts_that_it_always_gave() {
    let mut file = header(64, 4096, 0).to_vec();
    file[16] = 1;
    // Small numbers, so that no sum is saturated.
    let mut random = fastrand::Rng::with_seed(1);
    while Model::from_trusted_bytes(&file).is_err() {
        file.extend(random.i16(-64..64).to_le_bytes());
    }
    seal(&mut file);
    let (model, mut verdicts) = (Model::from_bytes(&file).unwrap(), Vec::new());
    let text =
        "ἂν δὲ ἡ μικρὰ οἰκία πέσῃ, ἱκετεύσομεν τὸν πατέρα· μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
    Lattice::new().for_each_window(&text.into(), None, |lattice| {
        for fork in lattice.arcs().filter(|arc| lattice.is_fork(arc)) {
            let features = features(lattice, &fork, model.word_classes());
            verdicts.extend(model.judge(Backend::detect(), &[0; _], &features).0);
        }
    });
    let digest =
        verdicts.iter().fold(0u32, |sum, &it| sum.wrapping_mul(31).wrapping_add(it as u32));
    // As the last reader of format 1 alone gave them.
    assert_eq!((verdicts.len(), digest), (152, 1_799_606_335));
}

/// The bytes of a model whose tables are noise, and so strain every sum.
pub fn noise(seed: u64) -> Vec<u8> {
    let mut file = SMALL.to_vec();
    fastrand::Rng::with_seed(seed).fill(&mut file[HEADER_BYTES..]);
    seal(&mut file);
    file
}
