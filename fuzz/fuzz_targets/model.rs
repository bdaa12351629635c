//! A model file is refused, or scans soundly and alike on every back end, whatever its tables hold.
#![no_main]

use std::sync::LazyLock;

use arsis_core::model::WIDTH;
use arsis_core::model::file::{CHECKED_FROM, HEADER_BYTES, header, seal};
use arsis_core::{Backend, DIALECTS, Detail, Model, Scanner};
use arsis_fuzz::{scan, scanner};

const VERSES: [&str; 4] = [
    "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος",
    "ὦ τέκνα, Κάδμου τοῦ πάλαι νέα τροφή,",
    "ἰὼ πάις … ἀναίξας πόλεως μὴ οὐ δαίφρων",
    "α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ α ι υ",
];

/// The length of a file whose three hashed tables are empty.
static FIXED_BYTES: LazyLock<usize> = LazyLock::new(|| {
    let file = [&header(0, 0, 0)[..], &[0; 1 << 20]].concat();
    (0..file.len()).find(|&end| Model::from_trusted_bytes(&file[..end]).is_ok()).unwrap()
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    assert!(Model::from_bytes(bytes).is_err(), "the fuzzer's inputs are shorter than any model");
    let [metre, verse, dialect_rows, rows, classes, at, flip, filling @ ..] = bytes else { return };
    let length = *FIXED_BYTES
        + usize::from(*dialect_rows) * DIALECTS
        + usize::from(*rows) * WIDTH
        + usize::from(*classes) * 2;
    let mut file = header((*dialect_rows).into(), (*rows).into(), (*classes).into()).to_vec();
    file.extend(filling.repeat(length / filling.len().max(1)));
    file.resize(length, 0);
    // Half of the files get a damaged header, and all a checksum that is right for them.
    let at = usize::from(*at) % (2 * HEADER_BYTES);
    file[at] ^= flip;
    seal(&mut file);
    let Ok(model) = Model::from_bytes(&file) else {
        return assert!(*flip != 0 && at < HEADER_BYTES);
    };

    let verse = VERSES[usize::from(*verse) % VERSES.len()].into();
    let scanner =
        Scanner::new(model).with_metre(scanner(*metre).choice()).with_detail(Detail::Certainty);
    assert_eq!(scan(scanner, verse), scan(scanner.with_backend(Backend::SCALAR), verse));

    file[CHECKED_FROM + filling.len()] ^= 1;
    assert!(Model::from_bytes(&file).is_err());
});
