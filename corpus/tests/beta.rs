//! Files of Beta Code, from the bytes in to the bytes out.

use std::io::{Cursor, Read};

use arsis_core::{Marking, Model, Scanner};
use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Reading, Result, Sink, Source};

const TLG: &[u8] = b"\xEF\x80\xB0\xB0\xFF\x90*MH=NIN A)/EIDE QEA\\ *PHLHI+A/DEW *)AXILH=OS \
    \xFE\0\0\x80OU)LOME/NHN, H(\\ MURI/' *)AXAIOI=S A)/LGE' E)/QHKE, \xF0\xFE\0";

/// A pipe that gives one byte at a time.
struct Trickle(Cursor<Vec<u8>>);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn print(format: Format, reader: impl Read + Send + 'static) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out");
    let reading = Reading::new(Scanner::new(Model::embedded()));
    let output = if matches!(format, Format::Marks(_)) { Output::LikeInput } else { Output::Utf8 };
    let source = Source::new("in", reader).in_beta_code();
    let sink = Sink::create(Some(&path), &[] as &[&std::path::PathBuf])?;
    pipeline::run([Ok(source)], sink, output, |batch| format.print(&reading, batch))?;
    Ok(std::fs::read(path).unwrap())
}

#[test]
fn citations_part_the_lines_of_a_tlg_file() {
    let printed = String::from_utf8(print(Format::People(Ink::Plain), TLG).unwrap()).unwrap();
    let lines: Vec<&str> = printed.lines().collect();
    assert_eq!(lines.len(), 4, "{printed}");
    assert!(lines[1].starts_with("Μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος "), "{printed}");
    assert!(lines[1].ends_with("hexameter") && lines[3].ends_with("hexameter"), "{printed}");
}

#[test]
fn macronizing_keeps_every_byte_however_it_arrives() {
    let expected =
        TLG.escape_ascii().to_string().replace("QEA\\\\", "QEA\\\\%26").replace("MU", "MU%26");
    let format = Format::Marks(Marking::default());
    for marked in [print(format, TLG), print(format, Trickle(Cursor::new(TLG.into())))] {
        assert_eq!(marked.unwrap().escape_ascii().to_string(), expected);
    }
}

#[test]
fn a_citation_beside_a_line_end_makes_no_line_of_its_own() {
    let printed = print(Format::Brackets, &b"\x80*ZEU/S\r\n\r\n\x81\x82NU=N\x80\n"[..]).unwrap();
    assert_eq!(printed, b"[*ZEU/S]\n\n[NU=N]\n");
}

#[test]
fn unicode_greek_is_refused_and_not_skipped() {
    for text in ["QEA/\nθεά\n", "\u{FEFF}QEA/\nθεά\n"] {
        let message = print(Format::Brackets, text.as_bytes()).unwrap_err().to_string();
        assert!(message.starts_with("in:2: `θ` is not Beta Code"), "{message}");
    }
}
