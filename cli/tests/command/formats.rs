//! HTML, EPUB, CoNLL-U, tables and folders.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::shell::{Shell, pipe};
use crate::texts::{RUIN, WRATH, fields, unmarked};

fn marked(text: &str) -> String {
    text.replace("θεὰ", "θεᾱ\u{300}").replace("μυρί", "μῡρί")
}

/// The file gives these two verses, and gets their two macrons and no other change.
#[track_caller]
fn assert_reads(name: &str, options: &str, file: &str) {
    let shell = Shell::with(&[(name, file)]);
    let run = shell.run(&format!("scan --format jsonl {name} {options}"));
    assert_eq!(fields(&run, "text"), [WRATH, RUIN], "{file}");
    assert_eq!(shell.run(&format!("macronize {name} {options}")).text(), marked(file));
}

#[test]
fn html_is_read_as_a_browser_reads_it() {
    for page in [
        "<!DOCTYPE html><title>θεά</title><h1>Ὅμηρος</h1><p>@1<p>@2<script>'<p>θεά'</script>",
        "<html><body><p>@1<sup>1</sup><br>\r\n@2 <span class=linenum>2</span></b></p>",
        "<?xml version=\"1.0\"?><html><head><title/></head><body><p>@1<br/><a id=\"x\"/>@2</p></body></html>",
        "<pre>\n@1\r\n  @2   5\n</pre>",
        "<p>προοίμιον</p><span class=\"line\">@1</span><span class=\"line\">&nbsp;@2</span>",
        "<table><tr><td>1<td>@1<tr><td><td>@2</table>",
    ] {
        assert_reads("a.html", "", &page.replace("@1", WRATH).replace("@2", RUIN));
    }
}

#[test]
fn a_selector_chooses_the_verses() {
    let page =
        format!("<p>προοίμιον<div id=grc><i>{WRATH}</i> καί <i>{RUIN}</i></div><i>τέλος</i>");
    assert_reads("a.html", "--selector #grc>i", &page);
    pipe("scan --selector b", &page).assert_bad_input("no element with text matches the selector");
    pipe("scan --selector ..", &page).assert_bad_usage("not a CSS selector");
}

#[test]
fn entities_of_html_are_text_and_stay_entities() {
    let page = "<p>&lt;μῆνιν&gt; ἄειδε θε&#8048; &amp;Πηληϊάδεω &lt;&iota;&gt; AT&T &copy x</p>";
    let text = "<μῆνιν> ἄειδε θεὰ &Πηληϊάδεω <ι> AT&T © x";
    assert_eq!(fields(&pipe("scan --format jsonl", page), "text"), [text]);
    let page = format!("<p>{}</p>", WRATH.replace('ὰ', "&#8048;").replace('θ', "&theta;"));
    assert_eq!(pipe("macronize", &page).text(), page.replace("&#8048;", "&#x1FB1;&#x300;"));
}

#[test]
fn a_page_tells_numbers_speakers_and_words() {
    let words: String =
        WRATH.split(' ').map(|it| format!("<span class=word>{it}</span>")).collect();
    let page = format!(
        "<div data-work=Iliad data-book=1><div class=line data-number=7 data-speaker=Homer>{words}\
         </div><div class=line>{RUIN}</div></div>"
    );
    let expected = [format!("Iliad|1.7|Homer|{WRATH}"), format!("Iliad|1.8||{RUIN}")];
    assert_eq!(fields(&pipe("scan --format jsonl", page), "work ref speaker text"), expected);
}

#[test]
fn a_page_of_absurd_depth_is_refused() {
    pipe("scan", "<div>".repeat(200_000)).assert_bad_input("nested more than 256 deep");
}

#[test]
fn a_book_is_read_in_the_order_of_its_spine_and_stays_a_book() {
    let package = r#"<package><manifest><item id="a" href="a.xhtml" media-type="application/xhtml+xml"/>
        <item id="b" href="../b%201.xhtml" media-type="application/xhtml+xml"/></manifest>
        <spine><itemref idref="b"/><itemref idref="a"/></spine></package>"#;
    let members = [
        ("mimetype", "application/epub+zip".to_owned()),
        (
            "META-INF/container.xml",
            r#"<container><rootfile full-path="x/p.opf"/></container>"#.into(),
        ),
        ("x/p.opf", package.into()),
        ("x/a.xhtml", format!("<html><body><p>{RUIN}</p></body></html>")),
        ("b 1.xhtml", format!("\u{FEFF}<html><body><p>{WRATH}</p></body></html>")),
    ];
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in &members {
        let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        writer.start_file(*name, stored).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    let shell = Shell::with(&[("bad.epub", WRATH)]);
    shell.write("a.epub", writer.finish().unwrap().into_inner());
    assert_eq!(fields(&shell.run("scan --format jsonl a.epub"), "text"), [WRATH, RUIN]);

    let mut book =
        ZipArchive::new(Cursor::new(shell.run("macronize a.epub").bytes().to_vec())).unwrap();
    assert_eq!(book.by_index(0).unwrap().compression(), CompressionMethod::Stored);
    for (index, (_, text)) in members.iter().enumerate() {
        let mut written = String::new();
        book.by_index(index).unwrap().read_to_string(&mut written).unwrap();
        assert_eq!(written, marked(text));
    }
    shell.run("scan bad.epub").assert_bad_input("bad.epub: not an EPUB");
}

#[test]
fn conllu_is_marked_in_its_forms_and_its_text_alike() {
    let token = |id: &str, form: &str, misc: &str| {
        format!("{id}\t{form}\tχώρα\t_\t_\t_\t_\t_\t_\t{misc}\n")
    };
    let tokens = [
        ("1-2", "κἀγὼ", "_"),
        ("1", "καὶ", "_"),
        ("2", "ἐγώ", "_"),
        ("3", "χώρα", "SpaceAfter=No"),
        ("4", ".", "_"),
    ];
    let rows: String = tokens.map(|(id, form, misc)| token(id, form, misc)).concat();
    let file = format!("# sent_id = s1\n# text = κἀγὼ χώρα.\n{rows}\n");
    assert_eq!(fields(&pipe("scan --format jsonl", &file), "ref text"), ["s1|κἀγὼ χώρα."]);
    let expected =
        file.replace("κἀ", "κἀ_").replace("χώρα.", "χώρα_.").replace("3\tχώρα", "3\tχώρα_");
    assert_eq!(pipe("macronize --marks ascii", &file).text(), expected);
    pipe("scan", file.replace("3\t", "3 ")).assert_bad_input(":6:1: CoNLL-U has 10");
}

#[test]
fn a_tables_column_is_found_however_it_is_saved() {
    for (name, options, table) in [
        ("a.csv", "", "n,Text,note\r\n1,@1,=θεά\r\n\r\n2,\"@2\",\"a \"\"b\"\",\nc\"\r\n"),
        ("a.csv", "--column στίχος", "Homer\n;\nn;στίχος\n1;@1\n2;@2"),
        ("a.csv", "", "sep=;\n1;@1;a,b\n2; @2 ;c,d\n"),
        ("a.csv", "", "verse\n\"@1\n@2\"\n"),
        ("a.tsv", "", "line\ttext\n\"1\t@1\n2\"\t@2\n"),
        ("a.tsv", "--column 2", "ἄνδρα μοι ἔννεπε Μοῦσα\t@1\nπολύτροπον ὃς μάλα πολλά\t@2\n"),
        ("a.tsv", "", "n;text\n1;@1\n2;@2\n"),
        ("a.dat", "--column B", "a\tb\nθεά\t@1\nθεά\t@2\n"),
    ] {
        assert_reads(name, options, &table.replace("@1", WRATH).replace("@2", RUIN));
    }
}

#[test]
fn a_tables_other_columns_tell_of_the_verse() {
    let table =
        format!("work,ref,speaker,section,text\nIliad,1.1,Homer,proem,\"\"\"{WRATH}\"\"\"\n");
    let run = pipe("scan --format jsonl --input-format csv", &table);
    assert_eq!(
        fields(&run, "work ref speaker section text"),
        [format!("Iliad|1.1|Homer|proem|\"{WRATH}\"")]
    );
    assert_eq!(unmarked(&pipe("macronize --marks ascii --input-format csv", &table).text()), table);
}

#[test]
fn a_doubtful_table_is_refused() {
    let scan =
        |options: &str, table: String| pipe(&format!("scan --input-format csv {options}"), table);
    scan("", format!("a,b\n{WRATH},{WRATH}\n")).assert_bad_input("choose the column");
    scan("", format!("{WRATH}\n{WRATH}\nἔθηκε,θεά\n"))
        .assert_bad_input(":3:7: the row has more fields");
    scan("", "work,ref\nIliad,1\nIliad,2\n".into()).assert_bad_input("choose the column");
    scan("--column c", format!("a,b\n1,{WRATH}\n"))
        .assert_bad_input("no column `c` among `a`, `b`");
    scan("", format!("n,text\n1,{WRATH}\n2,{RUIN}\n"))
        .assert_bad_input(":3:14: the row has more fields");
    scan("", format!("n,text\n1,\"{WRATH}\n2,{WRATH}\n"))
        .assert_bad_input(":2:3: this quotation mark");
}

#[test]
fn a_folder_is_read_in_order_and_marked_into_another() {
    let (tei, page) = (format!("<TEI><l>{RUIN}</l></TEI>"), format!("<p>{WRATH}"));
    let shell = Shell::with(&[
        ("in/book10.xml", &tei),
        ("in/book2.txt", WRATH),
        ("in/more/book2.txt", &page),
        ("in/__cts__.xml", "<work/>"),
        ("in/.git/a.txt", WRATH),
        ("in/cover.png", "\0"),
    ]);
    let sources = fields(&shell.run("scan --format jsonl in"), "source");
    assert_eq!(sources, ["in/book2.txt", "in/book10.xml", "in/more/book2.txt"]);

    shell.run("macronize in").assert_bad_input("write to a folder");
    shell.run("macronize in -o in").assert_bad_input("also an input");
    shell.run("macronize in/book2.txt in/more -o two/").assert_bad_input("another output");
    shell.run("macronize in -o out").bytes();
    for name in ["book10.xml", "book2.txt", "more/book2.txt"] {
        assert_eq!(shell.read(&format!("out/{name}")), marked(&shell.read(&format!("in/{name}"))));
    }
    assert_eq!(shell.list(), ["in", "out"]);
}

#[test]
fn completions_and_the_man_page_know_the_options() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(pipe(&format!("completions {shell}"), "").text().contains("input-format"));
    }
    assert!(pipe("man", "").text().contains(".TH arsis 1"));
    let shell = Shell::new();
    shell.run("man -o man1").bytes();
    assert!(shell.read("man1/arsis-scan.1").contains("selector"));
}

/// A page that was written in place would change under its other name too.
#[test]
fn a_manual_page_replaces_the_old_one_in_one_step() {
    let shell = Shell::with(&[("man1/arsis-letters-matrix.1", "old")]);
    std::fs::hard_link(shell.path("man1/arsis-letters-matrix.1"), shell.path("kept")).unwrap();
    shell.run("man -o man1").bytes();
    assert!(shell.read("man1/arsis-letters-matrix.1").contains("scale"));
    assert_eq!(shell.read("kept"), "old");
}

#[test]
fn a_model_is_refused_by_its_header_or_its_size_before_it_is_read() {
    let shell = Shell::with(&[("a.txt", "day\nsay\n"), ("b.txt", "day\nsay\n")]);
    for (command, header, refusal) in [
        ("rhyme a.txt", &b"ARSISRHY\x01"[..], "no Arsis rhyme model"),
        ("generate", b"ARSISNGR\x01", "no Arsis n-gram model"),
        ("align a.txt b.txt --method hash", b"ARSISALN\x01", "no Arsis alignment model"),
        ("detect a.txt", b"ARSISLNG\0\0\0\0\0\0\0\0\x01", "not a model from"),
    ] {
        for (start, message) in [(&b"text"[..], refusal), (header, "at most 512 MiB")] {
            shell.write("model", start);
            let file = std::fs::File::options().write(true).open(shell.path("model")).unwrap();
            file.set_len((512 << 20) + 1).unwrap();
            shell.run(&format!("{command} --model model")).assert_bad_input(message);
        }
    }
}
