//! Beta Code and pasted text, from the bytes in to the bytes out, however they arrive.

use std::io::{Cursor, Read};

use arsis_core::{Marking, Model, Scanner};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Reading, Result, Sink, Source, pipeline};

const TLG: &[u8] = b"\xEF\x80\xB0\xB0\xFF\x90*MH=NIN A)/EIDE QEA\\ *PHLHI+A/DEW *)AXILH=OS \
    \xFE\0\0\x80OU)LOME/NHN, H(\\ MURI/' *)AXAIOI=S A)/LGE' E)/QHKE, \xF0\xFE\0";

/// A pipe that gives so many bytes at a time.
struct Chunks(Cursor<Vec<u8>>, usize);

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

fn print(format: Format, source: Source) -> Result<Vec<u8>> {
    let folder = tempfile::tempdir().unwrap();
    let (path, reading) =
        (folder.path().join("out"), Reading::new(Scanner::new(Model::embedded())));
    let sink = Sink::create(Some(&path), &[""; 0])?;
    pipeline::run([Ok(source)], sink, format.output(), |batch| format.print(&reading, batch))?;
    Ok(std::fs::read(path).unwrap())
}

fn beta(reader: impl Read + Send + 'static) -> Source {
    Source::new("in", reader).in_beta_code()
}

#[test]
fn citations_part_the_lines_of_a_tlg_file() {
    let printed = String::from_utf8(print(Format::People(Ink::Plain), beta(TLG)).unwrap()).unwrap();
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
    for marked in
        [print(format, beta(TLG)), print(format, beta(Chunks(Cursor::new(TLG.into()), 1)))]
    {
        assert_eq!(marked.unwrap().escape_ascii().to_string(), expected);
    }
}

#[test]
fn a_citation_beside_a_line_end_makes_no_line_of_its_own() {
    let printed =
        print(Format::Brackets, beta(&b"\x80*ZEU/S\r\n\r\n\x81\x82NU=N\x80\n"[..])).unwrap();
    assert_eq!(printed, b"[*ZEU/S]\n\n[NU=N]\n");
}

#[test]
fn unicode_greek_is_refused_and_not_skipped() {
    for text in ["QEA/\nθεά\n", "\u{FEFF}QEA/\nθεά\n"] {
        let message = print(Format::Brackets, beta(text.as_bytes())).unwrap_err().to_string();
        assert!(message.starts_with("in:2: `θ` is not Beta Code"), "{message}");
    }
}

#[test]
fn pasted_text_gives_the_same_in_blocks_of_any_size() {
    let scene = "ΟΙΔΙΠΟΥΣ\n\nὡς οὐχ ὑπείξων οὐδὲ πιστεύσων λέγεις; 625\r\nΚρέων\nοὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.\n\n\
        Οἰδίπους\nτὸ γοῦν ἐμόν.\nκἀμοὶ πόλεως μέτεστιν, οὐχί σοι μόνῳ.\nπαύσασθ’, ἄνακτες· καιρίαν δ’ ὑμῖν ὁρῶ\n\
        σὲ πρῶτ’ ἐρωτῶ, τὸν Κορίνθιον ξένον, ἦ τόνδε φράζεις;\nΑΓ. τοῦτον, ὅνπερ εἰσορᾷς.\n\
        οὗτος σύ, πρέσβυ, δεῦρό μοι φώνει βλέπων\nὅσ’ ἄν σ’ ἐρωτῶ. Λαΐου ποτ’ ἦσθα σύ;\n";
    let print = |format: Format, size| {
        let source = Source::new("in", Chunks(Cursor::new(scene.repeat(50).into()), size));
        String::from_utf8(print(format, source).unwrap()).unwrap()
    };
    assert_eq!(print(Format::Jsonl, usize::MAX).matches("redivided").count(), 150);
    let marks = Format::Marks(Marking::default());
    for format in [Format::People(Ink::Plain), Format::Brackets, Format::Jsonl, Format::Tei, marks]
    {
        let at_once = print(format, usize::MAX);
        assert!([97, 1000].into_iter().all(|size| print(format, size) == at_once), "{format:?}");
    }
}
