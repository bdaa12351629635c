//! `arsis stats`.

use crate::shell::{Shell, pipe};
use crate::texts::{ILIAD, WRATH};

#[test]
fn each_count_has_its_denominator() {
    let text = pipe("stats", format!("{ILIAD}μῆνιν ἄειδε θεὰ\n")).text();
    assert!(text.contains("Verses (of 8 lines read)") && text.contains("left out: incomplete"));
    assert!(text.contains("hexameter: Line types (of 7 verses)"), "{text}");
    let csv = pipe("stats --format csv --tables breaches", ILIAD).text();
    assert!(csv.starts_with("work,metre,table,position,item,count,of,unit,percent\n"));
    assert!(csv.contains("standard input,hexameter,breaches,,naeke,1,7,verses,14.29\n"));
    assert!(csv.contains(",hermann,0,7,") && !csv.contains("line-types"));
}

#[test]
fn works_keep_their_order_on_any_number_of_threads() {
    let shell = Shell::with(&[("z.txt", &ILIAD.repeat(600)), ("a.txt", ILIAD)]);
    let [one, two] = [1, 3].map(|n| shell.run(&format!("stats z.txt a.txt --threads {n}")).text());
    assert!(one == two && one.starts_with("z.txt: Verses (of 4200 lines read)"));
}

#[test]
fn deleted_verses_count_only_if_asked_for() {
    let tei =
        format!("<TEI><text><body><l>{WRATH}</l><l><del>{WRATH}</del></l></body></text></TEI>");
    assert!(pipe("stats", &tei).text().contains("Line types (of 1 verses)"));
    assert!(pipe("stats --all", &tei).text().contains("Line types (of 2 verses)"));
}

#[test]
fn there_is_a_row_for_each_word_and_each_resolution() {
    let words = pipe("stats --rows words", WRATH).text();
    assert_eq!(words.lines().count(), 6);
    assert!(words.contains(",1,hexameter,Ἀχιλῆος,9.5,12,LLHH,true,free,false,"), "{words}");
    let verse = "Ἑλένη δὲ χαίρει τοῖσδε τοῖς λόγοις ἀεί";
    let resolutions = pipe("stats --rows resolutions --metre trimeter", verse).text();
    assert!(resolutions.contains(",1,trimeter,Ἑλένη,1,true,false,true,"), "{resolutions}");
}

#[test]
fn a_spreadsheet_finds_no_formula() {
    let tei = format!("<TEI><text><body><l n='@SUM(1,2)'>{WRATH}</l></body></text></TEI>");
    let shell = Shell::with(&[("=1+1.xml", &tei)]);
    assert!(
        shell.run("stats --rows words =1+1.xml").text().contains("\n'=1+1.xml,\"'@SUM(1,2)\",")
    );
    assert!(shell.run("stats --format csv =1+1.xml").text().contains("\n'=1+1.xml,"));
}
