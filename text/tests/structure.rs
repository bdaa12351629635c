//! What the readers tell of a text's structure.

use arsis_text::{Batch, Line, Role, Source};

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
        let stanza = |lines: &[Line]| Vec::from_iter(lines.iter().map(|it| it.text)).join("/");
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
