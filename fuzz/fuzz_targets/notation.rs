//! A metre's notation is refused at a place inside it, or compiles to a metre that verse scans in.
#![no_main]

use arsis_core::metre::{MAX_ELEMENTS, NotationError};
use arsis_core::{Choice, Family, Metre};
use arsis_fuzz::{greek, scan, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [family, bytes @ ..] = bytes else { return };
    let family = [Family::Lyric, Family::Dactylic, Family::Iambic][usize::from(family % 3)];
    let text = greek(bytes);
    let (notation, verse) = text.split_once(':').unwrap_or((&text, "τὰ τέκνα πόλεως ἰὼ … δαίμων"));
    match Metre::new("custom", family, notation) {
        Err(NotationError::Unexpected(at)) => {
            assert!(notation.get(at..).is_some_and(|it| !it.is_empty()))
        }
        Err(NotationError::BadChoice(at)) => assert!(notation[at..].starts_with('(')),
        Err(NotationError::Length) => {}
        Ok(metre) => {
            assert!((1..=MAX_ELEMENTS).contains(&metre.elements()));
            let respaced = notation.replace(' ', "\t\r\n ");
            assert_eq!(Metre::new("custom", family, &respaced).as_ref(), Ok(&metre));
            scan(scanner(0).with_metre(Choice::Among(&[metre])), verse.into());
        }
    }
});
