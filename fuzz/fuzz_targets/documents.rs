//! The readers of Markdown, LaTeX, DOCX and ODT never panic, and `macronize` only adds marks.
#![no_main]

use std::io::{Cursor, Write};

use arsis_core::{Marking, Notation};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Reading, Source};
use arsis_fuzz::{greek, scanner};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RELATIONS: &str = r#"<Relationship Type="a/officeDocument" Target="content.xml"/>"#;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [kind, bytes @ ..] = bytes else { return };
    let text = greek(bytes);
    let (name, file) = match kind % 5 {
        0 => ("input.md", text.into_bytes()),
        1 => ("input.tex", text.into_bytes()),
        2 => ("input.docx", zipped(&[("_rels/.rels", RELATIONS), ("content.xml", &text)])),
        3 => ("input.odt", zipped(&[("content.xml", &text)])),
        _ => ("input.docx", bytes.into()),
    };
    let Ok(batch) = Batch::whole(Source::new(name, Cursor::new(file)).for_marking()) else {
        return;
    };
    let reading = Reading::new(scanner(0));
    let marking = Marking { notation: Notation::Ascii, ..Marking::default() };
    let printed = Format::Marks(marking).print(&reading, &batch);
    assert_eq!(unmarked(&printed), unmarked(batch.block().text()));
    let _ = batch.encode(printed, batch.encoding);
    Format::Jsonl.print(&reading, &batch);
});

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        writer.start_file(*name, SimpleFileOptions::default()).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn unmarked(text: &str) -> String {
    text.replace(['_', '^'], "")
}
