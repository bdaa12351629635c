//! The apparatus, inscriptions, and an editor's own attributes.

use crate::shell::pipe;
use crate::tei::{read, tei};
use crate::texts::{RUIN, WRATH, before_and_after, fields};

#[test]
fn an_apparatus_neither_loses_nor_doubles_a_word() {
    for word in [
        "<app><rdgGrp><lem>ἄειδε</lem><rdg>ἄιδε</rdg></rdgGrp></app>",
        "<app><rdgGrp><rdg>ἄιδε</rdg></rdgGrp> <rdgGrp><rdgGrp><rdg>ᾆδε</rdg><lem>ἄειδε</lem></rdgGrp></rdgGrp></app>",
        "<app><note>ἄιδε</note><rdgGrp><rdg>ἄειδε</rdg><rdg>ἄιδε</rdg></rdgGrp></app>",
        "<app><rdg>ἄ<app><rdg>ι</rdg></app>δε</rdg><lem>ἄ<app><rdg>ι</rdg><lem>ει</lem></app>δε</lem></app>",
        "<app><rdg>ἄ<app><lem>ει</lem><rdg>ι</rdg></app>δε</rdg><rdg>ᾆδε</rdg></app>",
        "<anchor xml:id='a'/>ἄειδε<app from='#a'><lem>ἄειδε</lem><rdg>ἄιδε</rdg></app>",
        "ἄειδε<app loc='1'><rdg>ἄιδε</rdg></app><app/>",
        "<subst><del>λέγε</del> <add>ἄει</add><add>δε</add></subst>",
        "<choice><orig>ἄειδε</orig><orig>ἄιδε</orig></choice>",
        "<choice><sic>ἄιδε</sic><choice><orig>ἄηδε</orig><reg>ἄειδε</reg></choice></choice>",
        "<expan><abbr>ἄει<am>δδ</am></abbr><ex>δε</ex></expan>",
        "ἄειδε <num value='11'>ια</num>",
        "<num>ἄειδε</num>",
        "ἄει\n<pb break='no'/>\nδε",
        "ἄει <milestone unit='column' break='no'/> δε",
    ] {
        assert_eq!(
            read(&format!("<l>{}</l>", WRATH.replace("ἄειδε", word)), "text"),
            [WRATH],
            "{word}"
        );
    }
}

#[test]
fn cells_and_words_that_a_hyphen_divides_are_marked() {
    let body = "<p>τῆς χώρα¯ς</p><table><row><cell>τῆς χώρα¯ς</cell><cell>τῆς ἡμέ-\n  ρα¯ς</cell></row></table>";
    let [before, after] = before_and_after(&tei(body));
    assert_eq!(pipe("macronize", &before).text(), after);
    assert_eq!(read(&body.replace('¯', ""), "text"), ["τῆς χώρας", "τῆς χώρας", "τῆς ἡμέρας"]);
    for page in
        ["<p>τῆς ἡμέ-\nρας</p>", "<TEI><p>τῆς ἡμέ-\n<pb/>\nρας</p></TEI>", "<TEI>τῆς ἡμέρας</TEI>"]
    {
        assert_eq!(fields(&pipe("scan --format jsonl", page), "text"), ["τῆς ἡμέρας"]);
    }
}

#[test]
fn an_unnumbered_gap_line_counts_only_if_the_numbers_have_room() {
    let body = |next| format!("<l n='5'>α</l><l><gap/></l><l>β</l><l n='{next}'>γ</l>");
    assert_eq!(read(&body(7), "ref"), ["5", "5+1", "6", "7"]);
    assert_eq!(read(&body(8), "ref"), ["5", "6", "7", "8"]);
}

fn stone(text: &str) -> String {
    let lines = text.split('|').enumerate().map(|(index, line)| match line.strip_prefix('-') {
        Some(rest) => format!("<lb n='{}' break='no'/>{rest}\n", index + 1),
        None => format!("<lb n='{}'/>{line}\n", index + 1),
    });
    format!("<ab>{}</ab>", String::from_iter(lines))
}

#[test]
fn the_verses_of_a_stone_are_found_in_its_running_text() {
    let body = stone(
        "ἀγαθῇ τύχῃ|μῆνιν ἄειδε θεὰ¯ Πη|-ληϊάδεω Ἀχιλῆος οὐλο|-μένην, ἣ μυ¯ρί’|Ἀχαιοῖς ἄλγε’ ἔθηκε,",
    );
    let expected = ["1|ἀγαθῇ τύχῃ".into(), format!("2|{WRATH}"), format!("3|{RUIN}")];
    let [before, after] = before_and_after(&body);
    assert_eq!(read(&before, "ref text"), expected);
    assert_eq!(read(&before, "metre")[1..], ["hexameter"; 2]);
    assert_eq!(pipe("macronize", tei(&before)).text(), tei(&after));

    let couplet =
        stone("ὦ ξεῖν’, ἀγγέλλειν|Λακεδαιμονίοις ὅτι|τῇδε κείμεθα, τοῖς κείνων|ῥήμασι πειθόμενοι.");
    assert_eq!(read(&couplet, "metre"), ["hexameter", "pentameter"]);
    let decree =
        stone("ἔδοξεν τῇ βουλῇ καὶ τῷ δή|-μῳ· Κεκροπὶς ἐπρυτάνευε, Μνη|-σίθεος ἐγραμμάτευε");
    assert_eq!(read(&decree, "tags"), ["redivided,prose"]);
    assert_eq!(read(&stone(&format!("{WRATH}|{RUIN}")), "ref tags"), ["1|", "2|"]);
}

#[test]
fn the_old_alphabet_has_open_vowels_and_a_letter_for_the_breathing() {
    for (couplet, patterns) in [
        (
            "σε͂μα Φρασικλείας· κόρε κεκλέσομαι αἰεί,\nἀντὶ γάμο παρὰ θεο͂ν τοῦτο λαχο͂σ’ ὄνομα.",
            ["hexameter|HLLHHHHHHHLLH", "pentameter|HLLHLLHHLLHLL"],
        ),
        (
            "στε͂θι καὶ οἴκτιρον Κροίσο παρὰ σε͂μα θανόντος\nhόν ποτ’ ἐνὶ προμάχοις ὄλεσε θο͂ρος Ἄρες.",
            ["hexameter|HLLHHHHHLLHLLH", "pentameter|HLLHLLHHLLHLL"],
        ),
    ] {
        let mut found = fields(&pipe("scan --format jsonl", couplet), "metre pattern");
        found.iter_mut().for_each(|it| _ = it.pop());
        assert_eq!(found, patterns);
    }
    let marked = pipe("macronize --marks ascii", "κόρε hόν σε͂μα").text();
    assert!(marked.starts_with("κόρε hόν σε͂μα"), "{marked}");
}

#[test]
fn a_gap_has_the_shapes_that_its_metre_lacks() {
    let body = tei(&format!("<l>{WRATH}</l><l>οὐλομένην, ἣ μυρί’ <gap/> ἄλγε’ ἔθηκε,</l>"));
    let records = pipe("scan --format jsonl", &body).records();
    assert_eq!(records[1]["gaps"][0]["shapes"], serde_json::json!(["LHH", "LHLL"]));
    assert!(records[0].get("gaps").is_none());
    assert!(pipe("scan", &body).text().contains("lacunose; lacks ⏑–– or ⏑–⏑⏑"));
}

#[test]
fn an_editors_attributes_stay_unless_overwriting_is_asked_for() {
    let body = format!(
        "<l met='dactylic hexameter' real='–⏑⏑|–⏑⏑|––|–⏑⏑|–⏑⏑|–×'>{WRATH}</l><l met='trimeter'>{RUIN}</l>"
    );
    let run = pipe("scan --format tei", tei(&body));
    assert!(
        run.text().contains(&body.replace("'trimeter'", "'trimeter' real=\"-uu---uu---uu-u\""))
    );
    assert_eq!(
        run.messages(),
        "standard input:2: kept met=\"trimeter\", but Arsis finds \"hexameter\"\n"
    );
    let run = pipe("scan --format tei --overwrite", tei(&body));
    assert_eq!((run.text().matches("<l met=\"hexameter\"").count(), run.messages()), (2, ""));

    let poem = tei("<lg rhyme='xy'><l rhyme='x'>burning bright</l><l>burning bright</l></lg>");
    let run = pipe("rhyme --format tei", &poem);
    assert!(run.text().contains("<lg rhyme='xy'><l rhyme='x'>"));
    run.assert_says("kept rhyme=\"x\"");
    assert!(!pipe("rhyme --format tei --overwrite", &poem).text().contains("'x"));
}

#[test]
fn the_attributes_after_a_line_break_are_kept_too() {
    let scanned = pipe("scan --format tei", tei(&stone(WRATH))).text().replace("hexameter", "mine");
    let rhymed = pipe("rhyme --format tei", scanned).text();
    let run = pipe("scan --format tei", &rhymed);
    assert_eq!(run.text(), rhymed);
    run.assert_says("kept met=\"mine\"");
}

#[test]
fn the_header_declares_the_notation_once() {
    let verse = format!("<t:text><t:l>{WRATH}</t:l></t:text>");
    for (header, place) in [
        ("<t:fileDesc></t:fileDesc><t:profileDesc/>", "</t:fileDesc><t:encodingDesc><t:metDecl "),
        ("<t:fileDesc></t:fileDesc><t:encodingDesc><t:p/></t:encodingDesc>", "<t:p/><t:metDecl "),
    ] {
        let file = format!(
            "<?xml version='1.0'?><t:TEI><t:teiHeader>{header}</t:teiHeader>{verse}</t:TEI>"
        );
        for (command, kind) in [("scan --format tei", "real"), ("rhyme --format tei", "rhyme")] {
            let (written, kind) = (pipe(command, &file).text(), format!("type=\"{kind}\""));
            assert!(written.contains(place) && written.contains(&kind), "{written}");
            assert_eq!(pipe(command, &written).text(), written);
            assert!(pipe(command, WRATH).text().contains(&kind));
        }
    }
}
