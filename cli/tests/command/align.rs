//! `align`.

use serde_json::json;

use crate::shell::Shell;

const OXFORD: &str = "Ki est de France, si est mult riches hom\n\n\
                      Ja cil d’Espaigne n’avrunt de mort guarant\nDix sept ans tel vye mena\n";
const VENICE: &str = "Bien est de Franse, mult par est riches hon\n\
                      Ja cil d’Espeigne de mort n’aront garant.\nDis et set anz mena tel vie\n";
const HEADER: &str = "witness_a\tline_a\twitness_b\tline_b";

fn shell() -> Shell {
    Shell::with(&[("O.txt", OXFORD), ("V.txt", VENICE)])
}

#[test]
fn the_table_counts_the_lines_of_the_files() {
    let run = shell().run("align O.txt V.txt --format tsv");
    assert!(run.text().starts_with(&format!("{HEADER}\tscore\nO\t1\tV\t1\t")));
    assert_eq!(run.column(1), ["line_a", "1", "3", "4"]);
    assert_eq!(run.column(3), ["line_b", "1", "2", "3"]);
}

#[test]
fn people_and_programs_are_told_which_words_match() {
    let shell = shell();
    let text = shell.run("align O.txt V.txt --method words").text();
    assert!(
        text.contains("V 3  Dis et set anz mena tel vie\n     Dix~Dis 100%, ans~anz 100%, tel,"),
        "{text}"
    );
    let record = &shell.run("align O.txt V.txt --format jsonl").records()[0];
    let france = json!({"a": "France", "b": "Franse", "index_a": 3, "index_b": 3, "reason": "variant", "similarity": 0.8});
    assert_eq!((&record["words"][2], &record["moved"]), (&france, &json!(false)));
}

#[test]
fn the_white_box_takes_its_parameters() {
    let shell = shell();
    shell.write("stop.txt", "est\nde\n");
    let lines = |options| {
        shell.run(&format!("align O.txt V.txt --method words --format tsv {options}")).column(1)
    };
    assert_eq!(lines("")[1..], ["1", "3", "4"]);
    assert_eq!(lines("--unbroken")[1..], ["3"]);
    assert_eq!(lines("--stop-words stop.txt")[1..], ["3", "4"]);
    assert_eq!(lines("--ngram 6")[1..], ["1", "3"]);
    assert_eq!(lines("--ngram 6 --similarity 0.6")[1..], ["1", "3", "4"]);
    assert_eq!(lines("--coverage 75%")[1..], ["3"]);
}

#[test]
fn tei_is_read_with_its_references_and_written_as_links() {
    let shell = shell();
    let edition = r#"<TEI><text><body><lg><l n="3.7">Ja cil d’Espaigne <note>sic</note>n’avrunt de mort &amp; guarant</l></lg></body></text></TEI>"#;
    shell.write("E.xml", edition);
    let record = &shell.run("align E.xml V.txt --format jsonl").records()[0];
    assert_eq!(
        (&record["line_a"], &record["ref_a"], &record["line_b"]),
        (&json!(1), &json!("3.7"), &json!(2))
    );
    let tei = shell.run("align E.xml V.txt --format tei").text();
    assert!(tei.contains(
        r#"<l xml:id="w1.l1" n="3.7">Ja cil d’Espaigne n’avrunt de mort &amp; guarant</l>"#
    ));
    assert!(tei.contains(r##"<link target="#w1.l1 #w2.l2" cert=""##), "{tei}");
}

#[test]
fn an_empty_tei_line_is_no_verse_but_keeps_its_number() {
    let shell = shell();
    shell.write("E.xml", "<lg><l>Ki est de France, si est mult riches hom</l><l/><l>Dix sept ans tel vye mena</l></lg>");
    let record = &shell.run("align E.xml V.txt --format jsonl").records()[1];
    assert_eq!((&record["line_a"], &record["ref_a"]), (&json!(3), &json!("3")));
}

#[test]
fn tables_and_earlier_results_in_a_folder_are_passed_over() {
    let gold = format!("{HEADER}\nO\t1\tV\t1\n");
    let shell = Shell::with(&[
        ("w/O.txt", OXFORD),
        ("w/V.txt", VENICE),
        ("w/gold.tsv", &gold),
        ("w/new.html", ""),
    ]);
    let expected = shell.run("align w/O.txt w/V.txt --format tsv").text();
    for options in [
        "html -o w/page.html",
        "tei -o w/links.xml",
        "text -o w/pairs.txt",
        "jsonl -o w/records.txt",
        "synopsis -o w/synopsis.tsv",
        "tsv -o w/pairs.tsv",
    ] {
        for _ in 0..2 {
            shell.run(&format!("align w --format {options}")).text();
        }
    }
    shell.write("w/stop.txt", "de\n");
    let run = shell.run("align w --format tsv --stop-words w/stop.txt");
    assert_eq!(run.text(), expected);
    run.assert_says("gold.tsv, which is a table");
    run.assert_says("page.html, which is an earlier result");
    shell.run("align w -o w/gold.tsv").assert_bad_input("also an input");
    assert_eq!(shell.read("w/gold.tsv"), gold);
}

#[test]
fn a_table_that_is_named_is_a_witness() {
    let table = "n\ttext\n1\tDis et set anz mena tel vie\n";
    let shell = Shell::with(&[("w/O.txt", OXFORD), ("w/T.tsv", table)]);
    shell.run("align w").assert_bad_usage("at least two witnesses");
    assert_eq!(shell.run("align w/O.txt w/T.tsv --format tsv").column(2)[1..], ["T"]);
}

#[test]
fn beta_code_is_aligned_as_greek() {
    let shell = Shell::with(&[("A.txt", "mh=nin a)/eide qea\\\n"), ("B.txt", "MHNIN AEIDE QEA\n")]);
    let records = shell.run("align A.txt B.txt --encoding beta --format jsonl").records();
    assert_eq!(records[0]["text_a"], "μῆνιν ἄειδε θεὰ");
}

#[test]
fn a_witness_stays_text_in_a_spreadsheet_and_a_page() {
    let line = "=cmd|</script><img src=x> \"ho\"\tho\n";
    let shell = Shell::with(&[("=A.txt", line), ("B.txt", line)]);
    let table = shell.run("align B.txt =A.txt --format synopsis").text();
    assert!(
        table.starts_with(
            "'=A line\t'=A\tB line\tB\n1\t\"'=cmd|</script><img src=x> \"\"ho\"\" ho\"\t1"
        ),
        "{table}"
    );
    assert!(!shell.run("align B.txt =A.txt --format html").text().contains("<img"));
}

#[test]
fn files_of_one_name_are_called_by_their_paths() {
    let shell = Shell::with(&[("o/text.txt", OXFORD), ("v/text.txt", VENICE)]);
    assert_eq!(shell.run("align o v --format tsv").column(2)[1], "v/text.txt");
    shell.run("align o/text.txt o/text.txt").assert_bad_input("two witnesses have this name");
}

#[test]
fn it_scores_itself() {
    let shell = shell();
    shell.write("gold.tsv", format!("{HEADER}\nO\t1\tV\t1\nV\t1\tO\t4\nO\t1\tX\t9\n"));
    shell.write("doubtful.tsv", format!("{HEADER}\nO\t3\tV\t2\n"));
    let scores = shell.run("align O.txt V.txt --gold gold.tsv --ignore doubtful.tsv").text();
    assert!(scores.ends_with("*\t*\t2\t2\t1\t0.5000\t0.5000\t0.5000\n"), "{scores}");
}

#[test]
fn judgements_are_constraints() {
    let shell = shell();
    shell.write(
        "j.tsv",
        format!("{HEADER}\tverdict\nO\t1\tV\t1\tReject\nV\t1\tO\t4.0\taccept\nO\t3\tV\t3\t\n"),
    );
    let table = shell.run("align O.txt V.txt --format tsv --judgements j.tsv").text();
    assert!(table.contains("O\t4\tV\t1\t1.000") && !table.contains("O\t1\t"), "{table}");
    assert!(!table.contains("O\t3\tV\t3"), "a row with no verdict is not judged");
}

#[test]
fn a_rejection_holds_under_any_heading_and_any_title() {
    let shell = shell();
    let has_first = |table: String| {
        shell.write("j.tsv", table);
        shell.run("align O.txt V.txt --format tsv --judgements j.tsv").text().contains("O\t1\tV\t1")
    };
    for heading in ["\tjudgement", "\tUrteil", "\tnote", ""] {
        assert!(!has_first(format!("{HEADER}{heading}\nO\t1\tV\t1\tREJECT\nO\t3\tV\t2\taccept\n")));
    }
    assert!(!has_first(format!(
        "Roland, as judged\n\t\t\n{HEADER}\tverdict\nO\t1\tV\t1\treject\n"
    )));
    assert!(has_first(format!("{HEADER}\tscore\teditor\nO\t1\tV\t1\t0\tJB\nO\t3\tV\t2\t1\tJB\n")));
    for [first, second] in [["no", "no"], ["ναι", "όχι"], ["reject?", "reject?"], ["", "x"]] {
        shell.write("j.tsv", format!("{HEADER}\tok\nO\t1\tV\t1\t{first}\nO\t3\tV\t2\t{second}\n"));
        let run = shell.run("align O.txt V.txt --judgements j.tsv");
        run.assert_bad_input("j.tsv:1: column 5 may hold verdicts");
    }
}

fn edition_with_empty_lines() -> Shell {
    let [first, second, third] = <[_; 3]>::try_from(Vec::from_iter(VENICE.lines())).unwrap();
    let tei = format!(
        "<TEI><text><body><!-- <l/> --><l>{first}</l><l n=\"2\"/><l>{second}<note><l/></note></l>\
         <l> <pb/><note>lost</note></l><l>{third}</l></body></text></TEI>"
    );
    let table =
        format!("n,text,note\n1,\"{first}\",\"two\nlines\"\n2,,\n3,{second},\n4,,\n5,{third},\n");
    Shell::with(&[("O.txt", OXFORD), ("V.xml", &tei), ("V.csv", &table)])
}

#[test]
fn an_empty_line_of_an_edition_is_counted() {
    for witness in ["V.xml", "V.csv"] {
        let run = edition_with_empty_lines().run(&format!("align O.txt {witness} --format tsv"));
        assert_eq!(run.column(3), ["line_b", "1", "3", "5"], "{witness}");
    }
}

/// The page of version 0.1 exported this row for the edition's second line with text.
#[test]
fn a_table_that_did_not_count_empty_lines_is_known_by_its_check() {
    let shell = edition_with_empty_lines();
    shell.write("j.tsv", format!("{HEADER}\tverdict\tcheck\nO\t3\tV\t2\treject\toqxdrkth\n"));
    let run = shell.run("align O.txt V.xml --format tsv --judgements j.tsv");
    assert_eq!(run.column(3), ["line_b", "1", "5"]);
}

#[test]
fn judgements_that_follow_their_lines_are_counted() {
    let shell = shell();
    shell.write("j.tsv", format!("{HEADER}\tverdict\tcheck\nO\t3\tV\t2\treject\toqxdrkth\n"));
    shell.write("V.txt", format!("Carles li reis\n{VENICE}"));
    let run = shell.run("align O.txt V.txt --format tsv --judgements j.tsv");
    assert_eq!(run.column(3), ["line_b", "2", "4"]);
    run.assert_says("judgements that followed their lines to new numbers: 1");
}

#[test]
fn faulty_judgements_are_refused_with_their_place() {
    let shell = shell();
    for (rows, message) in [
        ("O\t2\tV\t1\taccept", "j.tsv:2: O has no verse at line 2"),
        ("O\tone\tV\t1", "`one` is no line number"),
        ("O\t1\tV\t1\tmaybe", "neither `accept` nor `reject`"),
        ("O\t1\tV\t1\taccept\nV\t1\tO\t1\treject", "j.tsv:3: this pair is accepted and rejected"),
        ("O\t1\tV\t1\taccept\tabcdefgh", "not the line that was judged"),
        ("A\t1\tB\t1\taccept", "no row is about two of the witnesses O, V"),
    ] {
        shell.write("j.tsv", format!("{HEADER}\tverdict\tcheck\n{rows}\n"));
        shell.run("align O.txt V.txt --judgements j.tsv").assert_bad_input(message);
    }
}

#[test]
fn accepted_pairs_are_training_data() {
    let words = ["rex", "lux", "pax", "nox", "sol", "mons", "fons", "dens"];
    let glosses = ["king", "light", "peace", "night", "sun", "hill", "well", "tooth"];
    let shell = Shell::with(&[("L.txt", &words.join("\n")), ("E.txt", &glosses.join("\n"))]);
    shell.run("align L.txt E.txt --train model").assert_bad_input("sure or accepted pairs");
    let rows: String = (1..=8).map(|line| format!("L\t{line}\tE\t{}\n", 9 - line)).collect();
    shell.write("j.tsv", format!("{HEADER}\n{rows}"));
    shell.run("align L.txt E.txt --judgements j.tsv --train model --steps 300 --width 32").text();
    let found = shell.run("align L.txt E.txt --method hash --model model --format tsv");
    assert_eq!(found.column(3)[1..], ["8", "7", "6", "5", "4", "3", "2", "1"]);
    assert_eq!(shell.run("align L.txt --hashes --model model").column(2)[1].len(), 17);
}

#[test]
fn bad_usage_and_bad_input_are_named_and_nothing_is_lost() {
    let shell = shell();
    shell.run("align O.txt").assert_bad_usage("at least two witnesses");
    shell.run("align O.txt V.txt --method hash").assert_bad_usage("--model");
    shell.run("align O.txt V.txt --ngram 2").assert_bad_usage("--method words");
    shell.run("align O.txt V.txt --similarity 80").assert_bad_usage("0.8 or 80%");
    shell
        .run("align O.txt V.txt --method hash --model O.txt")
        .assert_bad_input("no Arsis alignment model");
    shell.run("align O.txt V.txt --train V.txt").assert_bad_input("also an input");
    shell.write("prose.txt", format!("short\n{}", "word ".repeat(500)));
    shell
        .run("align O.txt prose.txt -o V.txt")
        .assert_bad_input("prose.txt:2: over 2000 characters");
    assert_eq!(shell.read("V.txt"), VENICE);
}
