//! Brackets and length marks read back as they were written, and `macronize` only adds marks,
//! whatever the format of the text.
#![no_main]

use std::io::Cursor;

use arsis_core::{Marking, Model, Notation};
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{self, Bracketed};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Batch, Lists, Source};
use arsis_fuzz::{greek, scanner};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [metre, bytes @ ..] = bytes else { return };
    let text = greek(bytes);
    // Other formats are known by their first line.
    let name = ["input", "input", "input.csv", "input.tsv"][usize::from(metre / 64)];
    let source = || Source::new(name, Cursor::new(text.clone()));

    if let Ok(verse) = Bracketed::parse(&text) {
        assert_eq!(Bracketed::parse(&verse.to_string()), Ok(verse));
    }
    let marked = Marked::parse(&text);
    assert_eq!(marked.text, unmarked(&text));
    assert_eq!(Marked::parse(&marked.to_string()), marked);
    if let Ok(row) = Marked::of_row(&text) {
        assert_eq!(unmarked(&row.to_string()), row.text);
    }
    for row in scanned::read(source()).unwrap_or_default() {
        assert!(row.verse.syllables.iter().all(|it| row.verse.text.get(it.span.clone()).is_some()));
    }

    let Ok(batch) = Batch::whole(source()) else { return };
    let lists = Lists::read(Some(source()), None, Model::embedded()).unwrap_or_default();
    let reading = lists.reading(scanner(*metre));
    let marking = Marking { notation: Notation::Ascii, ..Marking::default() };
    let printed = Format::Marks(marking).print(&reading, &batch);
    assert_eq!(unmarked(&printed), unmarked(batch.block().text()), "{text:?}");
    let format = [Format::People(Ink::Plain), Format::Jsonl, Format::Tei][text.len() % 3];
    format.print(&reading, &batch);
    if batch.markup.is_plain() {
        let printed = Format::Brackets.print(&reading, &batch);
        let read_back =
            printed.split_terminator('\n').map(|line| Bracketed::parse(line).unwrap().text);
        let lines = batch.block().lines().map(|line| if line.is_blank() { "" } else { line.text });
        assert_eq!(read_back.collect::<Vec<_>>(), lines.collect::<Vec<_>>(), "{text:?}");
    }
});

fn unmarked(text: &str) -> String {
    text.replace(['_', '^'], "")
}
