//! The learned hashes.

use arsis_poetics::align::{Hasher, LineHash, Method, Settings, Training};
use arsis_poetics::stored::Stored;

use crate::passages::*;

fn trained(steps: usize) -> Hasher {
    Training { width: 32, steps, seed: 1 }.run(&collate(&OLD, &NEW), || true).unwrap()
}

#[test]
fn training_on_two_witnesses_finds_the_lines_of_a_third() {
    let third = [
        "That slepyn alle the night with opyn eyghe",
        "And bathid euery veyn in such lycoure",
        "Off Ingelonde to Cauntirbury thei wende",
        "Whanne Zephyrus eke wyth hys swete brethe",
    ];
    let found = |hasher: &Hasher| {
        let settings = Settings { method: Method::Hash(hasher), ..Settings::default() };
        indices(&collate_with(&third, &NEW, settings))
    };
    let expected = [[0, 9], [1, 2], [2, 15], [3, 4]];
    assert_eq!(found(&trained(200)), expected);
    assert_ne!(found(&trained(1)), expected);
}

#[test]
fn training_is_repeatable_and_its_model_is_saved_whole() {
    let hasher = trained(3);
    assert_eq!(Hasher::from_bytes(&trained(3).to_bytes()), Ok(hasher));
}

#[test]
fn training_needs_pairs() {
    let error = Training::default().run(&collate(&OLD, &UNRELATED), || true).unwrap_err();
    assert!(error.to_string().contains("sure or accepted pairs, and has 0"));
}

#[test]
fn a_model_of_format_1_still_gives_its_hashes() {
    let hasher = Hasher::from_bytes(include_bytes!("format-1.model")).unwrap();
    assert_eq!(
        hasher.hashes([OLD[0], NEW[5]]),
        [0x8bbe_6faf_2a6d_9298, 0x0668_e486_b57f_582b].map(LineHash)
    );
}
