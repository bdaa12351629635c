//! Reading TEI, and writing it back.

use crate::shell::{Shell, pipe};
use crate::texts::{ILIAD, MEDEA, WRATH, fields, unmarked, utf16};

pub fn tei(body: &str) -> String {
    format!(
        "<?xml version=\"1.0\"?>\n<TEI xmlns=\"http://www.tei-c.org/ns/1.0\"><teiHeader>\
         <title>Πρόχειρον</title><p>οὐ στίχος</p></teiHeader>\n<text xml:lang=\"grc\"><body>\n\
         {body}\n</body></text></TEI>\n"
    )
}

fn verses(text: &str) -> String {
    text.lines().map(|line| format!("<l>{line}</l>\n")).collect()
}

pub fn read(body: &str, names: &str) -> Vec<String> {
    fields(&pipe("scan --format jsonl", tei(body)), names)
}

const BETA: &str = r#"<?xml version="1.0"?>
<!DOCTYPE TEI.2 SYSTEM "absent.dtd" [
<!ENTITY % verse SYSTEM "absent.ent"> %verse;
<!ENTITY son "*phlhi+a/dew">
]>
<TEI.2><teiHeader><title>Iliad (Greek). Machine readable text</title>&responsibility;
<langUsage><language id="greek"/><language id="en"/></langUsage></teiHeader>
<text><body><div1 type="Book" n="1">
<l>mh=nin a)/eide qea\ &son; *)axilh=os&mdash;</l>
<l>&lsqb;ou)lome/nhn, h(\ muri/' *)axaioi=s a)/lge' e)/qhke,&rsqb;</l>
</div1></body></text></TEI.2>"#;

#[test]
fn verses_scan_as_they_do_in_plain_text() {
    let brackets = |text: &str| pipe("scan --format brackets", text).text();
    assert_eq!(brackets(&tei(&verses(ILIAD))), brackets(ILIAD));
}

#[test]
fn only_the_editors_text_is_read() {
    let body = "<head>Ἰλιάς</head><stage>ᾄδει</stage>
        <l>μῆνιν <note>σχόλιον <hi>μακρόν</hi></note>ἄ<hi>ει</hi>δε
           <app><rdg>θεοὶ</rdg><lem>θεὰ</lem></app> <![CDATA[Πηληϊάδεω]]><!-- ὁ -->
           <choice><sic>Ἀχιλλῆος</sic><corr>Ἀχι<lb break=\"no\"/>
           λῆος</corr></choice></l>
        <l><app><rdg>ναὶ</rdg><rdg>οὔ</rdg></app> <gap><desc>λείπει</desc></gap></l>";
    assert_eq!(read(body, "work text"), [format!("Πρόχειρον|{WRATH}"), "Πρόχειρον|ναὶ …".into()]);
}

#[test]
fn references_go_by_books_and_are_counted_between_numbers() {
    let body = r#"<div type="textpart" subtype="book" n="2"><l>α</l><l n="9">β</l><l n="9a">γ</l>
        <div type="textpart" subtype="strophe" n="1"><l>δ</l></div></div>
        <div type="book" n="3"><l>ε</l></div>"#;
    let expected = ["2.1|book", "2.9|book", "2.9a|book", "2.10|strophe", "3.1|book"];
    assert_eq!(read(body, "ref section"), expected);
}

#[test]
fn line_breaks_make_verses_of_a_poem_but_not_of_prose() {
    let poem: String = ILIAD.lines().take(3).map(|line| format!("<lb/>{line}\n")).collect();
    let expected = ["4.1|hexameter", "4.2|hexameter", "4.3|hexameter"];
    assert_eq!(
        read(&format!("<div1 type=\"poem\" n=\"4\"><p>{poem}</p></div1>"), "ref metre"),
        expected
    );

    let page =
        "<div type=\"section\" n=\"1\"><p>Δαρείου καὶ Παρυσάτιδος γίγνονται παῖδες δύο, πρεσβύ-
        <lb/>τερος μὲν Ἀρταξέρξης, νεώτερος δὲ Κῦρος. ἐπεὶ δὲ ἠσθένει <lb/>Δαρεῖος</p></div>";
    let records = read(page, "tags text");
    assert_eq!(records.len(), 1);
    assert!(records[0].starts_with("prose|Δαρείου") && records[0].contains(" πρεσβύτερος μὲν "));
}

#[test]
fn what_the_editor_doubts_is_scanned_and_tagged() {
    let lines: Vec<&str> = ILIAD.lines().collect();
    let body = format!(
        "<l><del>{}</del></l><add><l>{}</l></add><l>†{}</l><l>[{}</l><l>{}]</l>
         <l>ἐξ οὗ δὴ <del>καὶ</del> τὰ πρῶτα διαστήτην ἐρί<supplied>σαντε</supplied></l>",
        lines[0], lines[1], lines[2], lines[3], lines[4]
    );
    let tags = ["deleted", "supplied", "daggered", "deleted", "deleted"];
    let tags = tags.into_iter().chain(["partly-deleted,partly-supplied"]);
    let expected: Vec<_> = tags.map(|tags| format!("hexameter|{tags}")).collect();
    assert_eq!(read(&body, "metre tags"), expected);
    assert_eq!(read(&body, "text")[5], lines[5]);
}

const PARTS: &str = r##"<sp><speaker>Κρέων</speaker><l n="626" part="I">οὐ γὰρ φρονοῦντά σ’ εὖ βλέπω.</l></sp>
<sp who="#oed"><speaker>(Οἰ.)</speaker><l part="F">τὸ γοῦν ἐμόν.</l></sp>"##;

#[test]
fn marked_parts_are_one_verse() {
    let records = pipe("scan --format jsonl", tei(&(verses(MEDEA) + PARTS))).records();
    let last = &records[4];
    assert_eq!(records.len(), 5);
    assert_eq!([&last["ref"], &last["speaker"], &last["metre"]], ["626", "Κρέων", "trimeter"]);
    assert_eq!([&last["tags"][0], &last["turns"][0]["speaker"]], ["joined", "Οἰ."]);
    let turn = last["turns"][0]["start"].as_u64().unwrap() as usize;
    assert_eq!(&last["text"].as_str().unwrap()[turn..], "τὸ γοῦν ἐμόν.");
}

#[test]
fn lines_that_fail_side_by_side_are_divided_anew() {
    let wrong = MEDEA.replace("Συμπληγάδας,\nμηδ’ ἐν ", "Συμπληγάδας, μηδ’ ἐν\n");
    let expected = MEDEA.lines().zip(["", "redivided", "redivided", ""]);
    let expected: Vec<_> = expected.map(|(text, tags)| format!("{text}|{tags}")).collect();
    assert_eq!(read(&verses(&wrong), "text tags"), expected);

    assert!(pipe("scan", tei(&verses(&wrong))).text().contains("  3 trimeter; redivided"));

    let marked = pipe("macronize --marks ascii", tei(&verses(&wrong))).text();
    assert_eq!(unmarked(&marked), tei(&verses(&wrong)));
    assert!(marked.contains("Πηλί^ου"), "{marked}");
}

#[test]
fn a_lost_line_keeps_its_neighbours_apart() {
    let body = verses(MEDEA) + &PARTS.replace('\n', "<gap reason=\"lost\"/>");
    assert_eq!(read(&body, "tags")[4..], ["", ""]);
}

#[test]
fn the_edges_of_a_papyrus_are_lacunae() {
    let body = verses(MEDEA) + "<l>]ς αἶαν κυανέας Συμπληγάδας,</l><l>μηδ’ ἐν νάπαισι Πηλ[</l>";
    assert_eq!(read(&body, "status")[4..], ["lacunose"; 2]);
}

#[test]
fn a_word_runs_on_from_one_lyric_line_to_the_next() {
    let lines = "ἐγὼ δ’ ἀεί πως φιλακόλο-\nστός εἰμι";
    assert!(read(&verses(lines), "pattern")[0].ends_with('H'));
    assert!(read(&verses(&lines.replace("στός", "τός")), "pattern")[0].ends_with('L'));
}

#[test]
fn old_files_in_beta_code_open_without_their_dtd() {
    let records = fields(&pipe("scan --format jsonl", BETA), "work ref metre tags");
    assert_eq!(records, ["Iliad|1.1|hexameter|", "Iliad|1.2|hexameter|deleted"]);
    let marked = pipe("macronize", BETA).text();
    assert_eq!(marked, BETA.replace("qea\\", "qea\\%26").replace("muri", "mu%26ri"));
    let english = BETA.replace("<text>", "<text lang=\"en\">");
    assert_eq!(fields(&pipe("scan --format jsonl", english), "status"), ["not-greek"; 2]);
}

#[test]
fn macronize_touches_only_the_letters_of_the_text() {
    let body = "<l rend='θεά'>μῆνιν ἄειδε\r\n θε&#x1F70; <note>θεά</note>Πηληϊάδεω Ἀχιλῆος</l>
        <l>οὐλομένην, ἣ <hi>μυ</hi>ρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,</l>";
    let marked = body.replace("&#x1F70;", "&#x1FB1;&#x300;").replace("μυ<", "μῡ<");
    assert_eq!(pipe("macronize", tei(body)).text(), tei(&marked));
    let wide = |body: &str| utf16(&tei(body), u16::to_le_bytes);
    assert_eq!(pipe("macronize", wide(body)).bytes(), wide(&marked));
}

#[test]
fn a_long_file_comes_back_whole() {
    let (long, marked) = (ILIAD.repeat(400), pipe("macronize", ILIAD.repeat(400)).text());
    assert_eq!(pipe("macronize", tei(&verses(&long))).text(), tei(&verses(&marked)));
}

#[test]
fn the_source_gets_met_and_real() {
    let (first, rest) = MEDEA.split_once('\n').unwrap();
    let body =
        format!("<l real='' n=\"1\">{first}</l>{PARTS}<p><lb/>{}</p>", rest.replace('\n', "<lb/>"));
    let written = pipe("scan --format tei", tei(&body)).text();
    for tag in [
        r#"<l n="1" met="trimeter" real="--u---u---u-">Εἴθ’"#,
        r#"<l n="626" part="I" met="trimeter" real="--u-u-u-">οὐ"#,
        r#"<l part="F" met="trimeter" real="u-u-">τὸ"#,
        r#"<lb/><seg type="scansion" met="trimeter" real="--u--uuu---u-"/>Κόλχων"#,
    ] {
        assert!(written.contains(tag), "no {tag} in {written}");
    }
    assert_eq!(pipe("scan --format tei", &written).text(), written);
}

#[test]
fn plain_text_becomes_tei_and_stays_text() {
    let text = format!("{WRATH} <b>&\"\n\n{ILIAD}");
    let written = pipe("scan --format tei", &text).text();
    let texts = |text: &str| fields(&pipe("scan --format jsonl", text), "ref text");
    assert_eq!(texts(&written), texts(&text));
    assert!(written.contains(r#"<l n="3" met="hexameter" real="-uu-uu---uu-uu--">"#), "{written}");
}

#[test]
fn malformed_xml_is_refused_with_its_line_and_column() {
    for (body, message) in [
        ("<l>μῆνιν</lg>", ":4:9: "),
        ("<l>μῆνιν & θεά</l>", ":4:10: "),
        ("<l>μῆνιν &nonesuch;</l>", ":4:10: the entity `&nonesuch;` is not declared"),
        ("<l>μῆνιν < θεά></l>", ":4:10: `<` begins no tag"),
        ("  <l n=1>μῆνιν</l>", ":4:3: an attribute"),
        ("<l n='1' n='2'>μῆνιν</l>", ":4:1: the tag has two attributes `n`"),
    ] {
        pipe("scan", tei(body)).assert_bad_input(message);
    }
    pipe("scan", "<TEI>\n <l>μῆνιν").assert_bad_input(":2:2: `<l>` is never closed");
    pipe("scan", tei("")).assert_bad_input("there is no verse or paragraph");
}

#[test]
fn absurd_nesting_and_expansion_are_refused() {
    pipe("scan", tei(&"<hi>".repeat(100_000))).assert_bad_input("nested more than 256 deep");
    let entity = |n: usize| format!("<!ENTITY e{n} \"{}\">", format!("&e{};", n + 1).repeat(10));
    let many: String = (0..12).map(entity).collect();
    for entities in [&many, "<!ENTITY e0 \"&e0;\">"] {
        for verse in ["<l>&e0;</l>", "<l n=\"&e0;\"/>"] {
            let file = format!("<!DOCTYPE TEI [{entities}]><TEI>{verse}</TEI>");
            pipe("scan", file).assert_bad_input("the entities expand");
        }
    }
}

#[test]
fn no_other_file_is_opened() {
    let file = format!(
        "<!DOCTYPE TEI [<!ENTITY other SYSTEM \"other.txt\">]><TEI><l>{WRATH}&other;</l></TEI>"
    );
    let shell = Shell::with(&[("a.xml", &file), ("other.txt", "ἀπόρρητον")]);
    assert_eq!(
        fields(&shell.run("scan --format jsonl a.xml"), "text"),
        [format!("{WRATH}\u{FFFD}")]
    );
}
