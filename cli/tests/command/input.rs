//! Files as people save them, and files that are not text.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;
use std::thread;

use crate::shell::{Run, Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, MEDEA, WRATH, WRATH_SCANNED, unmarked, utf16};

const READERS: [&str; 5] =
    ["scan", "scan --format brackets", "scan --format jsonl", "syllabify", "macronize"];

/// "χώρα\n", compressed by xz.
const XZ: &[u8] = b"\
    \xFD\x37\x7A\x58\x5A\x00\x00\x01\x69\x22\xDE\x36\x02\x00\x21\x01\x0C\x00\x00\x00\x8F\x98\
    \x41\x9C\x01\x00\x08\xCF\x87\xCF\x8E\xCF\x81\xCE\xB1\x0A\x00\x00\x00\x00\xC7\xAD\xFC\x7E\
    \x00\x01\x1D\x09\x93\x61\x36\xA6\x90\x42\x99\x0D\x01\x00\x00\x00\x00\x01\x59\x5A";

/// Several blocks' worth of changing styles, with verses whose reading hangs on their neighbours.
fn anthology() -> String {
    let passages = [ILIAD, "καλὸς πατρὸς\n", MEDEA, "\n", "ἴσον τέκ-\nνον ἀεὶ\n", ANABASIS, "\n\n"];
    (0..2500usize).map(|index| passages[index * index / 3 % passages.len()]).collect()
}

#[test]
fn line_ends_and_byte_order_marks_make_no_difference() {
    let text = format!("{ILIAD}\n\n{MEDEA}");
    let windows = text.replace('\n', "\r\n");
    for command in &READERS[..4] {
        let expected = pipe(command, &text).text();
        for saved in [
            windows.clone().into_bytes(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            format!("\u{FEFF}{windows}").into(),
            utf16(&windows, u16::to_le_bytes),
            utf16(&text, u16::to_be_bytes),
        ] {
            assert_eq!(pipe(command, saved).text(), expected, "{command}");
        }
    }
}

#[test]
fn empty_input_gives_empty_output() {
    for command in READERS {
        assert_eq!(pipe(command, "").text(), "");
    }
}

#[test]
fn files_and_standard_input_are_read_in_order() {
    let shell = Shell::with(&[("a.txt", "λόγος"), ("b.txt", "νόμος\n")]);
    assert_eq!(shell.pipe("syllabify b.txt - a.txt", "τόπος").text(), "νό-μος\nτό-πος\nλό-γος\n");
}

#[test]
fn standard_input_is_not_read_twice() {
    pipe("macronize --words -", "ψυ_χή").assert_bad_input("standard input: it can be read once");
}

#[test]
fn a_compressed_file_is_read_whole_or_refused() {
    let shell = Shell::new();
    shell.write("whole.txt.xz", XZ);
    shell.write("cut.txt.xz", &XZ[..XZ.len() - 20]);
    assert_eq!(shell.run("syllabify whole.txt.xz").text(), "χώ-ρα\n");
    shell.run("syllabify cut.txt.xz").assert_bad_input("cut.txt.xz: ");
}

#[test]
fn a_missing_file_or_a_folder_with_no_text_is_named() {
    let shell = Shell::with(&[("poems/a.png", WRATH)]);
    shell.run("scan missing.txt").assert_bad_input("arsis: missing.txt: ");
    shell.run("scan poems").assert_bad_input("arsis: poems: ");
}

#[test]
fn bytes_that_are_not_text_are_reported_with_file_and_line() {
    let after = |text: &str, bytes: &[u8]| [text.as_bytes(), bytes].concat();
    let lone_surrogate = [utf16("θεά\n", u16::to_le_bytes), vec![0, 0xD8, 10, 0]].concat();
    for (bytes, message) in [
        (
            after("θεά\r\n\r\n", b"\xEB\xFC\xE3\xEF\xF2\n"),
            "a.txt:3: bytes that are not valid UTF-8",
        ),
        (after("θεά\n", b"\xCE"), "a.txt:2: bytes that are not valid UTF-8"),
        (after(&"θεά\n".repeat(40_000), b"\xFF"), "a.txt:40001: bytes that are not valid UTF-8"),
        (lone_surrogate, "a.txt:2: bytes that are not valid UTF-16LE"),
        (utf16("1 θεά", u16::to_le_bytes)[2..].into(), "a.txt:1: a zero byte"),
    ] {
        let shell = Shell::new();
        shell.write("a.txt", bytes);
        for command in ["scan", "macronize", "syllabify", "silver mine"] {
            shell.run(&format!("{command} a.txt")).assert_bad_input(message);
        }
    }
}

#[test]
fn a_damaged_model_is_refused() {
    let model = include_bytes!("../../../core/models/greek-small.arsis");
    let mut flipped = model.to_vec();
    flipped[model.len() / 2] ^= 1;
    let shell = Shell::new();
    shell.write("my.arsis", model);
    let scan = || shell.pipe("scan --format brackets --model my.arsis", WRATH);
    assert_eq!(scan().text().trim_end(), WRATH_SCANNED);
    for damaged in [&flipped, &model[..model.len() - 1], b"", WRATH.as_bytes()] {
        shell.write("my.arsis", damaged);
        scan().assert_bad_input("arsis: my.arsis: ");
    }
}

#[test]
fn the_number_of_threads_makes_no_difference() {
    let text = anthology();
    let run = |threads| pipe(&format!("macronize --marks ascii --threads {threads}"), &text).text();
    let alone = run(1);
    assert!(unmarked(&alone) == text);
    assert!(alone == run(2) && alone == run(7));
    for command in [
        "scan --format html",
        "scan --format tei",
        "syllabify",
        "stats --format csv",
        "find --caesura penthemimeral",
        "silver mine",
        "eval --raw -",
    ] {
        let [one, seven] =
            [1, 7].map(|threads| pipe(&format!("{command} --threads {threads}"), &text));
        assert!(!one.bytes().is_empty() && one.bytes() == seven.bytes(), "{command}");
    }
}

#[test]
fn the_pieces_in_which_text_arrives_make_no_difference() {
    let text = anthology().replace('\n', "\r\n");
    let expected = pipe("scan --format jsonl", &text).text();
    let shell = Shell::new();
    let mut command = shell.command("scan --format jsonl");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let writer =
        thread::spawn(move || text.as_bytes().chunks(37).try_for_each(|it| input.write_all(it)));
    assert!(Run(child.wait_with_output().unwrap()).text() == expected);
    writer.join().unwrap().unwrap();
}

#[test]
fn output_begins_before_the_input_ends() {
    let shell = Shell::new();
    let mut command = shell.command("scan --format brackets");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(format!("{WRATH}\n\n\n").as_bytes()).unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    assert_eq!(lines.next().unwrap().unwrap(), WRATH_SCANNED);
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_line_of_a_megabyte_is_marked_to_its_end() {
    let marked = "χώρα_ φί^λος, ".repeat(50_000);
    assert!(pipe("macronize --marks ascii", unmarked(&marked)).text() == marked);
}

#[test]
fn an_endless_word_or_heap_of_accents_loses_nothing() {
    let text = format!("{} α{}ς\n", "τατι".repeat(20_000), "\u{301}".repeat(50_000));
    assert!(unmarked(&pipe("macronize --marks ascii", &text).text()) == text);
    assert!(pipe("syllabify", &text).text().replace('-', "") == text);
}

#[test]
fn a_line_over_the_limit_is_refused() {
    let text = format!("θεά\n{}", "x".repeat(65 << 20));
    pipe("syllabify", text).assert_bad_input("standard input:2: the line is longer than 64 MiB");
}

#[test]
fn a_tag_may_be_long_but_not_have_endless_attributes() {
    let scan = |page: String| pipe("scan --format brackets --input-format html", page);
    let (words, names) = ("a<b c ".repeat(9000), (0..9000).map(|index| format!("a{index}=1 ")));
    let long = format!("<!-- {words} --><script>{words}</script><p x='{words}'>{WRATH}");
    assert_eq!(scan(long).text().trim_end(), WRATH_SCANNED);
    scan(format!("\n<p {}>{WRATH}", String::from_iter(names)))
        .assert_bad_input("standard input:2:1: the tag has more than 256 attributes");
}

#[test]
fn a_long_run_of_text_in_a_page_is_marked_to_its_end() {
    let marked = format!("<p>{}</p>", "χώρα_ \r\nφί^λος ".repeat(9000));
    assert!(pipe("macronize --marks ascii", unmarked(&marked)).text() == marked);
}

#[test]
fn an_endless_name_is_not_repeated_for_each_verse() {
    let play = format!("<sp><speaker>{}</speaker><l>{WRATH}</l></sp>", "α".repeat(9000));
    assert_eq!(pipe("scan --format jsonl", play).records()[0]["speaker"], "α".repeat(512));
}

#[test]
fn a_million_blank_lines_are_counted() {
    let records = pipe("scan --format jsonl", "\n".repeat(1_000_000) + WRATH).records();
    assert_eq!(records.iter().map(|record| &record["ref"]).collect::<Vec<_>>(), ["1000001"]);
}

/// The most memory that a command has held by the time it has read `text`, in KiB.
#[cfg(target_os = "linux")]
fn peak_memory(text: &str, times: usize) -> usize {
    let shell = Shell::new();
    let mut command = shell.command("macronize --threads 1");
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    (0..times).for_each(|_| input.write_all(text.as_bytes()).unwrap());
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
    peak.trim_end_matches("kB").trim().parse().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn memory_stays_flat_as_the_input_grows() {
    for text in [ILIAD.repeat(1700), format!("{:15}\n", "").repeat(1 << 16)] {
        // Each text is a MiB, so keeping the longer input would take 22 more.
        let (short, long) = (peak_memory(&text, 2), peak_memory(&text, 24));
        assert!(long < short + (10 << 10), "{short} KiB, then {long} KiB");
    }
}
