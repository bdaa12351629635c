//! DOCX and ODT, and the formats that are refused.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::shell::{Shell, pipe};
use crate::texts::{RUIN, WRATH, before_and_after, fields};

type Members = Vec<(&'static str, String)>;

fn zipped(members: &Members) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(*name, stored).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn relation(kind: &str, target: &str) -> String {
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    format!(
        r#"<Relationships><Relationship Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
    )
}

fn docx(body: &str, notes: &str) -> Members {
    vec![
        ("_rels/.rels", relation("officeDocument", "/word/document2.xml")),
        ("word/_rels/document2.xml.rels", relation("footnotes", "footnotes.xml")),
        ("word/document2.xml", format!("<w:document><w:body>{body}</w:body></w:document>")),
        (
            "word/footnotes.xml",
            format!("<w:footnotes><w:footnote>{notes}</w:footnote></w:footnotes>"),
        ),
        ("word/comments.xml", paragraph("τῆς χώρας")),
    ]
}

fn run(text: &str) -> String {
    format!(r#"<w:r><w:t xml:space="preserve">{text}</w:t></w:r>"#)
}

fn paragraph(text: &str) -> String {
    format!("<w:p>{}</w:p>", run(text))
}

fn odt(body: &str) -> Members {
    vec![
        ("mimetype", "application/vnd.oasis.opendocument.text".into()),
        ("content.xml", format!("<office:text>{body}</office:text>")),
    ]
}

/// The file has these texts, also on standard input, and gets a macron at each `¯` and no other change.
#[track_caller]
fn assert_reads(name: &str, members: &Members, texts: &[&str]) {
    let [before, after] = [0, 1].map(|side| -> Members {
        members.iter().map(|(name, text)| (*name, before_and_after(text)[side].clone())).collect()
    });
    let shell = Shell::new();
    shell.write(name, zipped(&before));
    assert_eq!(fields(&shell.run(&format!("scan --format jsonl {name}")), "text"), texts);
    let written = shell.run(&format!("macronize {name}")).bytes().to_vec();
    assert_eq!(pipe("macronize", zipped(&before)).bytes(), written);
    let mut archive = ZipArchive::new(Cursor::new(written)).unwrap();
    assert_eq!(archive.by_index(0).unwrap().compression(), CompressionMethod::Stored);
    for (index, (_, text)) in after.iter().enumerate() {
        let mut written = String::new();
        archive.by_index(index).unwrap().read_to_string(&mut written).unwrap();
        assert_eq!(&written, text);
    }
}

#[test]
fn a_word_may_be_split_over_runs_and_a_break_ends_a_verse() {
    let runs =
        ["μῆνιν ἄειδε θ", "ε", "ὰ¯ Πηληϊάδεω", " ", "Ἀχιλῆος"].map(run).join("\n<w:proofErr/>");
    let body = format!(
        r#"<w:p><w:pPr><w:tabs><w:tab w:pos="9"/></w:tabs></w:pPr>{runs}<w:r><w:br/></w:r>{}</w:p>"#,
        run(&RUIN.replace("μυ", "μυ¯"))
    );
    assert_reads("a.docx", &docx(&body, ""), &[WRATH, RUIN]);
}

#[test]
fn notes_tables_and_text_boxes_of_docx_are_text_and_headings_are_marked() {
    let land = paragraph("τῆς χώρα¯ς");
    let body = format!(
        r#"<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>{}</w:p><w:p>{}<w:txbxContent>{land}</w:txbxContent>{}</w:p>
        <w:tbl><w:tr><w:tc>{}</w:tc></w:tr></w:tbl>"#,
        run("περὶ τῆς χώρα¯ς"),
        run("μῆνιν ἄειδε θεὰ¯ "),
        run("Πηληϊάδεω Ἀχιλῆος"),
        paragraph("ἐν τῇ χώρᾳ")
    );
    let texts = [WRATH, "ἐν τῇ χώρᾳ", "τῆς χώρας", "τῆς ἡμέρας"];
    assert_reads("a.docx", &docx(&body, &paragraph("τῆς ἡμέρα¯ς")), &texts);
}

#[test]
fn deleted_revisions_field_codes_and_mathematics_are_not_text() {
    let mark = |kind| format!(r#"<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>"#);
    let land = run("χώρας");
    let body = [
        "<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>",
        &run("μῆνιν "),
        &format!(
            "<w:del><w:r><w:delText>χώρας</w:delText><w:br/></w:r></w:del><w:moveFrom>{land}</w:moveFrom>"
        ),
        &format!("<w:ins>{}</w:ins></w:p><w:p>", run("ἄειδε ")),
        &mark("begin"),
        "<w:r><w:instrText>REF χώρας</w:instrText></w:r>",
        &[mark("begin"), mark("separate"), land, mark("end"), mark("separate")].concat(),
        &run("θεὰ¯"),
        &mark("end"),
        "<m:oMath><m:r><m:t>α</m:t></m:r></m:oMath>",
        &run(" Πηληϊάδεω Ἀχιλῆος"),
        "</w:p>",
    ];
    assert_reads("a.docx", &docx(&body.concat(), ""), &[WRATH]);
}

#[test]
fn odt_is_read_like_docx() {
    let body = "<text:tracked-changes><text:deletion><text:p>τῆς χώρας</text:p></text:deletion></text:tracked-changes>
        <text:h>περὶ τῆς χώρα¯ς</text:h><text:p>μῆνιν<text:s/>ἄειδε θε<text:span>ὰ¯</text:span><text:note>\
        <text:note-citation>α</text:note-citation><text:note-body><text:p>τῆς ἡμέρα¯ς</text:p></text:note-body>\
        </text:note> Πηληϊάδεω <office:annotation><text:p>χώρας</text:p></office:annotation>Ἀχιλῆος\
        <text:line-break/>οὐλομένην, ἣ μυ¯ρί’ Ἀχαιοῖς ἄλγε’ ἔθηκε,<text:tab/>2</text:p>
        <table:table-cell><text:p>τῆς χώρα¯ς</text:p></table:table-cell>";
    assert_reads("a.odt", &odt(body), &[WRATH, RUIN, "τῆς χώρας", "τῆς ἡμέρας"]);
}

#[test]
fn an_empty_paragraph_ends_a_stanza_for_every_command() {
    let verses = ["burning bright", "of the night", "", "what the chain", "was thy brain"];
    let file = zipped(&docx(&verses.map(paragraph).concat(), ""));
    assert_eq!(pipe("rhyme --format schemes", file).text().lines().count(), 2);
}

#[test]
fn a_bomb_is_refused_by_what_its_directory_says() {
    let mut file = zipped(&odt("<text:p>χώρας</text:p>"));
    let entry = file.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    file[entry + 24..][..4].copy_from_slice(&(3u32 << 30).to_le_bytes());
    pipe("scan", &file).assert_bad_input("more than 512 MiB");
    file[entry + 24..][..4].copy_from_slice(&9u32.to_le_bytes());
    pipe("scan", &file).assert_bad_input("larger than its declared");
    pipe("scan", zipped(&odt(&"<text:span>".repeat(999)))).assert_bad_input("nested more than 256");
}

#[test]
fn a_format_that_is_not_read_is_refused_by_its_name() {
    let sheet = zipped(&vec![("_rels/.rels", relation("officeDocument", "xl/workbook.xml"))]);
    for (name, bytes, message) in [
        ("a.pdf", &b"%PDF-1.4\n1 0 obj"[..], "PDF is not read"),
        ("a.rtf", b"{\\rtf1\\ansi \\u956?}", "RTF is not read"),
        ("a.doc", b"\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1\0", "DOC format is not read"),
        ("a.xlsx", &sheet, "XLSX and PPTX are not read"),
        ("a.zip", &zipped(&vec![("a.txt", WRATH.into())]), "no DOCX, ODT or EPUB"),
    ] {
        let shell = Shell::new();
        shell.write(name, bytes);
        for command in ["macronize", "rhyme", "detect"] {
            shell.run(&format!("{command} {name}")).assert_bad_input(message);
            pipe(command, bytes).assert_bad_input(message);
        }
    }
    let shell = Shell::with(&[("a.doc", WRATH), ("a.docx", WRATH)]);
    shell.run("scan a.doc").assert_bad_input("a.doc: Word's old DOC format is not read");
    shell.run("scan a.docx").assert_bad_input("a.docx: not a DOCX file");
}
