//! What the readers tell of a text's structure, and that it does not depend on how the text arrives.

use std::io::{Cursor, Read};

use arsis_core::{Marking, Model, Scanner};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Batch, Reading, Role, Sink, Source, pipeline};

fn whole(name: &str, text: &'static str) -> Batch {
    Batch::whole(Source::new(name, text.as_bytes())).unwrap()
}

#[test]
fn poems_and_stanzas_are_found_in_any_language() {
    let plain =
        "The Fly\n\nLittle fly,\nThy summer's play  2\n\nAm not I\n\n\nO Rose thou art sick\n";
    let tei = "<TEI><div type='poem'><head>The Fly</head><lg><l>Little fly,</l><l>Thy summer's play</l></lg>
        <lg><l>Am not I</l></lg></div><div type='poem'><l>O Rose thou art sick</l></div></TEI>";
    let html = "<h2>The Fly</h2><p>Little fly,<br>Thy summer's play<p>Am not I<h2>The Rose</h2><p>O Rose thou art sick";
    for batch in [whole("a.txt", plain), whole("a.xml", tei), whole("a.html", html)] {
        let stanza =
            |lines: &[arsis_corpus::Line]| Vec::from_iter(lines.iter().map(|it| it.text)).join("/");
        let poems = batch.poems();
        let poems: Vec<Vec<_>> =
            poems.iter().map(|it| it.stanzas().map(stanza).collect()).collect();
        assert_eq!(
            poems,
            [&["Little fly,/Thy summer's play", "Am not I"][..], &["O Rose thou art sick"]]
        );
    }
}

#[test]
fn an_antistrophe_answers_the_strophe_of_its_number() {
    let batch = whole(
        "a.xml",
        "<TEI><div subtype='strophe' n='1'><l>α</l><lg><l>β</l></lg></div><div subtype='strophe' n='2'><l>γ</l></div>
         <div subtype='Antistrophe' n='1'><l>δ</l><l>ε</l></div></TEI>",
    );
    let last = batch.poems()[0].lines[4];
    let (document, (_, antistrophe)) = (last.document().unwrap(), last.sections().next().unwrap());
    assert_eq!(antistrophe.role(), Some(Role::Antistrophe));
    let strophe = &document.sections()[antistrophe.counterpart.unwrap()];
    assert_eq!(
        Vec::from_iter(document.lines(strophe.verses.clone()).map(|it| it.text)),
        ["α", "β"]
    );
}

/// A pipe that gives so many bytes at a time.
struct Chunks(Cursor<String>, usize);

impl Read for Chunks {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = self.1.min(buffer.len());
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn pasted_text_gives_the_same_in_blocks_of_any_size() {
    let scene = "ΟΙΔΙΠΟΥΣ\n\nὡς οὐχ ὑπείξων οὐδὲ πιστεύσων λέγεις; 625\r\nΚρέων\nοὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.\n\n\
        Οἰδίπους\nτὸ γοῦν ἐμόν.\nκἀμοὶ πόλεως μέτεστιν, οὐχί σοι μόνῳ.\nπαύσασθ’, ἄνακτες· καιρίαν δ’ ὑμῖν ὁρῶ\n\
        σὲ πρῶτ’ ἐρωτῶ, τὸν Κορίνθιον ξένον, ἦ τόνδε φράζεις;\nΑΓ. τοῦτον, ὅνπερ εἰσορᾷς.\n\
        οὗτος σύ, πρέσβυ, δεῦρό μοι φώνει βλέπων\nὅσ’ ἄν σ’ ἐρωτῶ. Λαΐου ποτ’ ἦσθα σύ;\n";
    let (folder, reading) =
        (tempfile::tempdir().unwrap(), Reading::new(Scanner::new(Model::embedded())));
    let path = folder.path().join("out");
    let print = |format: Format, size| {
        let source = Source::new("in", Chunks(Cursor::new(scene.repeat(50)), size));
        let sink = Sink::create(Some(&path), &[""; 0]).unwrap();
        pipeline::run([Ok(source)], sink, format.output(), |it| format.print(&reading, it))
            .unwrap();
        std::fs::read_to_string(&path).unwrap()
    };
    assert_eq!(print(Format::Jsonl, usize::MAX).matches("redivided").count(), 150);
    let marks = Format::Marks(Marking::default());
    for format in [Format::People(Ink::Plain), Format::Brackets, Format::Jsonl, Format::Tei, marks]
    {
        let at_once = print(format, usize::MAX);
        assert!([97, 1000].into_iter().all(|size| print(format, size) == at_once), "{format:?}");
    }
}
