//! A corrections file is refused with its line, or each entry finds its verse and is obeyed.
#![no_main]

use std::io::Cursor;

use arsis_core::passage::Contents;
use arsis_core::{Model, Weight};
use arsis_corpus::scanned::Bracketed;
use arsis_corpus::{Batch, Lists, Source};
use arsis_fuzz::{greek, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = greek(bytes);
    let source = Source::new("input", Cursor::new(text.clone()));
    let corrections = match Lists::read(None, Some(source), Model::embedded()) {
        Ok(corrections) => corrections,
        Err(error) => return assert!(error.to_string().starts_with("input:")),
    };
    let reading = corrections.reading(scanner(0));
    let file = Batch::of_text("input", text.clone());
    let entries = file.lines().into_iter().filter_map(|line| line.text.split_once(':'));
    for (keyword, verse) in entries.filter(|(keyword, _)| !keyword.contains('#')) {
        let gold = match keyword.trim_start_matches('\u{FEFF}').trim().to_lowercase().as_str() {
            "version" => continue,
            "accept" => Bracketed { text: verse.trim().into(), ..Bracketed::default() },
            _ => Bracketed::parse(verse.trim()).unwrap(),
        };
        reading.scan(
            &Batch::of_text("verse", gold.text.clone()),
            Contents::Weights,
            |_, scanned| {
                assert!(scanned.remarks.correction.is_some(), "{text:?}");
                let found: Vec<Weight> = scanned.weights().map(|(_, weight)| weight).collect();
                if let [wanted @ .., _] = &gold.pattern().collect::<Vec<_>>()[..] {
                    assert_eq!(&found[..found.len() - 1], wanted, "{text:?}");
                }
            },
        );
    }
    assert!(corrections.unused().is_empty(), "{text:?}");
});
