//! The machine's vector instructions give the same bits as plain integer code.

use arsis_core::model::file::{HEADER_BYTES, seal};
use arsis_core::{Backend, Model};

#[test]
fn the_network_gives_the_same_verdicts() {
    let vector = Backend::detect();
    if cfg!(target_arch = "aarch64") {
        assert_eq!(vector.name(), "neon");
    }
    if cfg!(target_feature = "simd128") {
        assert_eq!(vector.name(), "simd128");
    }
    // Random weights reach the saturating cases that trained ones do not.
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = Model::EMBEDDED_FILE.to_vec();
    random.fill(&mut noise[HEADER_BYTES..]);
    seal(&mut noise);

    for model in [Model::embedded(), Model::from_bytes(&noise).unwrap()] {
        for round in 0..4000 {
            let style_row = std::array::from_fn(|_| random.i16(..) >> (round % 12));
            let features = std::array::from_fn(|_| random.u32(..));
            assert_eq!(
                model.judge(vector, &style_row, &features),
                model.judge(Backend::SCALAR, &style_row, &features),
            );
        }
    }
}
