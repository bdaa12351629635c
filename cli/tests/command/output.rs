//! `-o`, and outputs that fail.

use std::fs::File;
use std::process::Stdio;

use crate::shell::{Run, Shell};
use crate::texts::ILIAD;

fn with_poem() -> Shell {
    Shell::with(&[("poem.txt", "χώρα\n")])
}

#[test]
fn the_file_gets_what_would_have_been_printed() {
    let shell = with_poem();
    shell.write("out.txt", ILIAD);
    for command in ["scan", "macronize", "syllabify"] {
        assert_eq!(shell.run(&format!("{command} poem.txt -o out.txt")).text(), "");
        assert_eq!(shell.read("out.txt"), shell.run(&format!("{command} poem.txt -o -")).text());
    }
    assert_eq!(shell.list(), ["out.txt", "poem.txt"]);
}

#[test]
fn a_late_failure_leaves_no_half_written_file() {
    let shell = Shell::with(&[("old.txt", "precious")]);
    shell.write("bad.txt", [ILIAD.repeat(1000).as_bytes(), b"\xFF"].concat());
    for output in ["old.txt", "new.txt"] {
        shell.run(&format!("macronize bad.txt -o {output}")).assert_bad_input("bad.txt:7001");
    }
    assert_eq!(shell.read("old.txt"), "precious");
    assert_eq!(shell.list(), ["bad.txt", "old.txt"]);
}

#[cfg(unix)]
#[test]
fn a_killed_command_leaves_the_old_file_and_no_other() {
    use std::io::Write;

    let shell = Shell::with(&[("old.txt", "precious")]);
    let mut child =
        shell.command("macronize -o old.txt --threads 1").stdin(Stdio::piped()).spawn().unwrap();
    // It cannot have taken so much without writing some.
    child.stdin.as_ref().unwrap().write_all(ILIAD.repeat(4000).as_bytes()).unwrap();
    child.kill().unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!((shell.read("old.txt"), shell.list()), ("precious".into(), vec!["old.txt".into()]));
}

#[test]
fn no_input_is_overwritten() {
    let shell = with_poem();
    shell.write("words.txt", "ψυ_χή");
    std::fs::hard_link(shell.path("poem.txt"), shell.path("link.txt")).unwrap();
    for arguments in [
        "macronize poem.txt -o ./poem.txt",
        "scan poem.txt -o link.txt",
        "syllabify words.txt poem.txt -o poem.txt",
        "macronize poem.txt --words words.txt -o words.txt",
        "silver convert --notes poem.txt -o poem.txt",
        "silver mine poem.txt --corpus poem.txt",
        "silver screen poem.txt --against words.txt --report words.txt",
        "eval --macrons words.txt -o words.txt",
    ] {
        shell.run(arguments).assert_bad_input("this is also an input");
    }
    assert_eq!([shell.read("poem.txt"), shell.read("words.txt")], ["χώρα\n", "ψυ_χή"]);
}

#[test]
fn a_redirection_to_or_from_the_same_file_is_refused() {
    let shell = with_poem();
    let open = || File::options().read(true).append(true).open(shell.path("poem.txt")).unwrap();
    let from = shell.command("scan -o poem.txt").stdin(open()).output();
    let to = shell.command("scan poem.txt").stdout(open()).output();
    for output in [from, to] {
        Run(output.unwrap()).assert_bad_input("this is also an input");
    }
    assert_eq!(shell.read("poem.txt"), "χώρα\n");
}

#[test]
fn two_outputs_may_not_be_one_file() {
    let shell = with_poem();
    for arguments in [
        "silver mine poem.txt -o out.tsv --corpus ./out.tsv",
        "silver screen poem.txt --against poem.txt -o out.tsv --report out.tsv",
    ] {
        shell.run(arguments).assert_bad_input("or another output");
    }
    assert_eq!(shell.list(), ["poem.txt"]);
}

#[test]
fn an_output_that_cannot_be_made_is_named() {
    let shell = with_poem();
    for output in ["missing/out.txt", "missing/", ".", "out.txt.xz"] {
        let run = shell.run(&format!("scan poem.txt -o {output}"));
        run.assert_bad_input(&format!("arsis: {output}: "));
    }
    assert_eq!(shell.list(), ["poem.txt"]);
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let shell = Shell::with(&[("long.txt", &ILIAD.repeat(2000))]);
    for command in ["scan", "macronize", "syllabify", "silver mine"] {
        let mut command = shell.command(&format!("{command} long.txt"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        drop(child.stdout.take());
        let run = Run(child.wait_with_output().unwrap());
        assert_eq!((run.0.status.code(), run.messages()), (Some(0), ""));
    }
}

#[test]
fn a_closed_pipe_does_not_cost_the_other_output() {
    let shell =
        Shell::with(&[("long.txt", &ILIAD.repeat(2000)), ("dev.txt", "μῆνιν ἄειδε θεὰ Πηληϊάδεω")]);
    for command in ["mine --corpus", "screen --against dev.txt --report"] {
        shell.run(&format!("silver {command} whole.tsv long.txt")).bytes();
        let mut command = shell.command(&format!("silver {command} piped.tsv long.txt"));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        drop(child.stdout.take());
        assert!(child.wait().unwrap().success());
        assert!(shell.read("piped.tsv") == shell.read("whole.tsv"));
    }
}

#[cfg(unix)]
#[test]
fn a_replaced_file_keeps_its_links_and_permissions() {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let shell = with_poem();
    shell.write("private.txt", "");
    fs::set_permissions(shell.path("private.txt"), Permissions::from_mode(0o600)).unwrap();
    symlink("private.txt", shell.path("link.txt")).unwrap();
    shell.run("syllabify poem.txt -o link.txt").bytes();
    assert_eq!(shell.read("private.txt"), "χώ-ρα\n");
    assert_eq!(shell.path("private.txt").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[cfg(target_os = "linux")]
#[test]
fn devices_are_written_to_and_not_replaced() {
    let shell = with_poem();
    shell.run("scan poem.txt -o /dev/full").assert_bad_input("/dev/full: No space left");
    shell.write("log.txt", "earlier\n");
    let log = File::options().append(true).open(shell.path("log.txt")).unwrap();
    shell.command("syllabify poem.txt -o /dev/stdout").stdout(log).status().unwrap();
    assert_eq!(shell.read("log.txt"), "earlier\nχώ-ρα\n");
}
