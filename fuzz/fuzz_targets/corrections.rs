//! A corrections file is refused with its line, or each entry finds its verse and is obeyed.
#![no_main]

use std::io::Cursor;

use arsis_core::{Model, Weight};
use arsis_corpus::scanned::Bracketed;
use arsis_corpus::{Batch, Corrections, Reading, Source};
use arsis_fuzz::{greek, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = greek(bytes);
    let source = Source::new("input", Cursor::new(text.clone()));
    let corrections = match Corrections::read(source, Model::embedded()) {
        Ok(corrections) => corrections,
        Err(error) => return assert!(error.to_string().starts_with("input:")),
    };
    let reading = Reading { corrections: Some(&corrections), ..Reading::new(scanner(0)) };
    let entries = text.split(['\n', '\r']).filter_map(|line| line.split_once(':'));
    for (keyword, verse) in entries.filter(|(keyword, _)| !keyword.contains('#')) {
        let gold = match keyword.trim_start_matches('\u{FEFF}').trim().to_lowercase().as_str() {
            "version" => continue,
            "accept" => Bracketed { text: verse.trim().into(), ..Bracketed::default() },
            _ => Bracketed::parse(verse.trim()).unwrap(),
        };
        reading.scan(&Batch::of_text("verse", gold.text.clone()), |scanned| {
            assert!(scanned.remarks.is_corrected != scanned.remarks.is_accepted, "{text:?}");
            let found: Vec<Weight> = scanned.scansion.map(|it| it.weight).collect();
            if let [wanted @ .., _] = &gold.pattern().collect::<Vec<_>>()[..] {
                assert_eq!(&found[..found.len() - 1], wanted, "{text:?}");
            }
        });
    }
    assert_eq!(corrections.unused().next(), None, "{text:?}");
});
