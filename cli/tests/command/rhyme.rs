//! `rhyme`.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;

use crate::shell::{Shell, pipe};

const LAMB: &str = "The ſun deſcending in the weſt,
The evening ſtar does ſhine;
The birds are ſilent in their neſt,
And I muſt ſeek for mine.

Tyger Tyger, burning bright,
In the forests of the NIGHT;
What the hammer? what the chain,
In what furnace was thy brain?
";
const LAMB_SCHEMES: &str = "1 2 1 2\n1 1 2 2\n";
const EDITION: &str = r#"<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body><p>A note on the rest.</p>
<lg type="poem"><!-- <lg> --><lg rhyme="old"><l n="1">Tyger Tyger, burning bright,</l>
<l part="I">In the forests</l><l part="F" rhyme="z">of the night<note>or day</note>;</l>
<l>What the hammer? what the chain,</l><l>In what furnace was thy brain?</l></lg></lg>
</body></text></TEI>"#;

/// So many poems of one couplet.
fn couplets(pairs: &[(&str, usize)]) -> String {
    pairs.iter().map(|(pair, count)| (pair.replace(' ', "\n") + "\n\n\n").repeat(*count)).collect()
}

#[test]
fn a_short_poem_needs_no_model() {
    assert_eq!(pipe("rhyme --format schemes", LAMB).text(), LAMB_SCHEMES);
    let text = pipe("rhyme", LAMB).text();
    assert!(text.starts_with("a   The ſun deſcending in the weſt,\nb   The evening"), "{text}");
    let verse = &pipe("rhyme --format jsonl", LAMB).records()[0]["verses"][2];
    assert_eq!([&verse["ref"], &verse["word"], &verse["rhyme"]], ["3", "nest", "a"]);
    assert_eq!(verse["partner"], 0);
}

#[test]
fn every_way_of_saving_a_poem_gives_its_scheme() {
    let poem = "Le temps a laissé son manteau\nDe vent, de froidure et de pluie,\n\
                Et s’est vêtu de broderie,\nDe soleil luisant, clair et beau.\n";
    let wide: Vec<u8> =
        format!("\u{FEFF}{poem}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [poem.replace('\n', " \r\n"), poem.nfd().collect(), poem.to_uppercase()];
    for saved in texts.map(String::into_bytes).into_iter().chain([wide]) {
        assert_eq!(pipe("rhyme --format schemes", saved).text(), "1 2 2 1\n");
    }
}

fn schemes(text: impl AsRef<[u8]>) -> String {
    pipe("rhyme --format schemes", text).text()
}

#[test]
fn a_short_first_verse_is_no_title() {
    let herrick = "Thus I\nPass by,\nAnd die:\nAs one\nUnknown\nAnd gone:\n";
    for text in
        [herrick.into(), format!("UPON HIS DEPARTURE\n\n{herrick}"), herrick.replace('\n', "\n\n")]
    {
        let stanzas = pipe("rhyme --format jsonl", text).records();
        let verses = stanzas[0]["verses"].as_array().unwrap();
        assert_eq!((stanzas.len(), verses.len(), &verses[0]["text"]), (1, 6, &"Thus I".into()));
    }
    assert_eq!(schemes(herrick), "1 1 1 2 2 2\n");
    assert_eq!(
        schemes(format!("{LAMB}\n\nO Night\nThat hidest all the light\n")),
        format!("{LAMB_SCHEMES}1 1\n")
    );
    for title in ["The Lamb\n", "Rest\n\n", "REST\n", "Songs Of The Evening West\n"] {
        assert_eq!(schemes(format!("{title}{LAMB}")), LAMB_SCHEMES, "{title}");
    }
}

#[test]
fn double_spacing_makes_no_stanzas() {
    let wide = LAMB.replace("\n\n", "|").replace('\n', "\n\n").replace('|', "\n\n\n");
    for text in [LAMB.replace('\n', "\n\n"), LAMB.replace('\n', "\r\n\r\n\r\n"), wide] {
        assert_eq!(schemes(&text), LAMB_SCHEMES);
        assert_eq!(schemes(format!("{LAMB}\n\n{text}")), LAMB_SCHEMES.repeat(2));
    }
    let stanzas =
        pipe("rhyme --format jsonl", format!("{LAMB}\n\n{LAMB}").replace('\n', "\n\n")).records();
    assert_eq!(Vec::from_iter(stanzas.iter().map(|it| &it["poem"])), [0, 0, 1, 1]);
    assert_eq!(stanzas[0]["verses"][1]["ref"], "3");
    let page =
        "<p>Tyger, burning bright,</p><p>In the night;</p><p>What the chain,</p><p>Thy brain?</p>";
    assert_eq!(schemes(page), "1 1 2 2\n");
}

#[test]
fn a_tag_is_no_end_word() {
    for ending in ["<br>\n", " <BR />\n", "<br/>", "</span>&nbsp;\n"] {
        let text = LAMB.split("\n\n").map(|it| it.trim_end().replace('\n', ending) + ending);
        assert_eq!(
            schemes(Vec::from_iter(text.map(|it| it.trim_end().to_owned())).join("\n\n")),
            LAMB_SCHEMES,
            "{ending}"
        );
    }
    assert_eq!(schemes(LAMB.replace('\n', "<br>")), LAMB_SCHEMES);
}

#[test]
fn tei_is_written_back_with_only_its_rhymes_changed() {
    let revised = pipe("rhyme --format tei --overwrite", EDITION).text();
    let expected = EDITION
        .replace(r#"rhyme="old"><l n="1""#, r#"rhyme="aabb"><l n="1" rhyme="a""#)
        .replace(r#"rhyme="z""#, r#"rhyme="a""#)
        .replace("<l>", r#"<l rhyme="b">"#);
    assert_eq!(revised, expected);
    assert_eq!(pipe("rhyme --format tei", &revised).text(), revised);
}

#[test]
fn plain_text_becomes_tei_that_reads_the_same() {
    let tei = pipe("rhyme --format tei", LAMB.replace("birds", "<b>irds & \u{1}")).text();
    assert!(tei.contains("<lg rhyme=\"abab\">") && tei.contains("&lt;b&gt;irds &amp; \u{FFFD}"));
    assert_eq!(pipe("rhyme --format schemes", tei).text(), LAMB_SCHEMES);
}

#[test]
fn several_editions_go_to_a_folder() {
    let shell = Shell::with(&[("in/a.xml", EDITION), ("in/more/b.txt", LAMB)]);
    shell.run("rhyme in --format tei").assert_bad_input("write to a folder");
    shell.run("rhyme in --format tei -o out").bytes();
    assert!(shell.read("out/a.xml").contains("<note>or day</note>"));
    assert!(shell.read("out/more/b.xml").contains("rhyme=\"abab\""));
}

#[test]
fn a_saved_model_knows_what_spelling_does_not() {
    let stanza = |it| format!("{it}ight\ns{it}ight\n{it}ay\ns{it}ay\nkey\nsea\n\n\n");
    let corpus: String = ('a'..='z').map(stanza).collect();
    let shell = Shell::with(&[("corpus.txt", &corpus), ("poem.txt", "sea\nkey\n")]);
    shell.run("rhyme corpus.txt --save-model model").bytes();
    assert_eq!(shell.run("rhyme poem.txt --format schemes").text(), "1 2\n");
    assert_eq!(shell.run("rhyme poem.txt --format schemes --model model").text(), "1 1\n");
    shell.run("rhyme poem.txt --model corpus.txt").assert_bad_input("no Arsis rhyme model");
}

#[test]
fn no_input_is_overwritten() {
    let shell = Shell::with(&[("a.txt", LAMB), ("b.txt", LAMB)]);
    for options in [
        "--save-model a.txt",
        "--save-model same -o same",
        "--against b.txt -o b.txt",
        "--against b.txt --save-model b.txt",
        "--format edges --prose b.txt -o b.txt",
    ] {
        shell.run(&format!("rhyme a.txt {options}")).assert_bad_input("also an input");
    }
    assert_eq!([shell.read("a.txt"), shell.read("b.txt")], [LAMB; 2]);
    assert_eq!(shell.list(), ["a.txt", "b.txt"]);
}

#[test]
fn a_words_rhymes_come_with_their_verses() {
    let rhymes = pipe("rhyme --word Neſt --format jsonl", LAMB).records();
    assert_eq!([&rhymes[0]["rhyme"], &rhymes[0]["lines"][0][1]["ref"]], ["west", "3"]);
    assert!(pipe("rhyme --word night", LAMB).text().contains("input:6  Tyger Tyger"));
    pipe("rhyme --word orange", LAMB).assert_bad_input("no verse ends with this word");
}

#[test]
fn two_periods_show_what_came_and_went() {
    let earlier = couplets(&[("love prove", 12), ("dove move", 12), ("night bright", 9)]);
    let later =
        couplets(&[("love dove", 12), ("prove move", 12), ("night bright", 9), ("car far", 9)]);
    let shell = Shell::with(&[("earlier.txt", &earlier), ("later/poems.txt", &later)]);
    let changes = shell.run("rhyme earlier.txt --against later --format jsonl").records();
    let changes: Vec<_> =
        changes.iter().map(|it| format!("{}{}", it["words"], it["trend"])).collect();
    assert_eq!(changes.len(), 4);
    assert!(changes.contains(&r#"["love","prove"]"went""#.into()), "{changes:?}");
    assert!(changes.contains(&r#"["move","prove"]"came""#.into()), "{changes:?}");
    assert!(shell.run("rhyme earlier.txt --against later --word night").text().contains("held"));
}

#[test]
fn the_graph_is_clustered_and_trimmed() {
    let poems = couplets(&[("love dove", 12), ("prove move", 12), ("love prove", 1)]);
    let shell = Shell::with(&[("poems.txt", &poems)]);
    let edges = |options: &str| shell.run(&format!("rhyme poems.txt --format edges {options}"));
    assert_eq!(edges("").column(6), ["kind", "full", "full", "half"]);
    assert_eq!(edges("--min-count 2").column(2), ["weight", "12", "12"]);
    assert_eq!(edges("--min-association 3").column(2), ["weight", "12", "12"]);
    let clusters = shell.run("rhyme poems.txt --format clusters").column(2);
    assert_eq!(clusters, ["words", "love dove", "prove move"]);
    let graphml = shell.run("rhyme poems.txt --format graphml").text();
    assert_eq!([graphml.matches("<node ").count(), graphml.matches("<edge ").count()], [4, 3]);
}

#[test]
fn prose_prunes_the_pairs_that_it_has_too() {
    let shell =
        Shell::with(&[("poem.txt", LAMB), ("prose.txt", &"West, shine; west. ".repeat(40))]);
    let pairs = |options: &str| {
        let edges = shell.run(&format!("rhyme poem.txt --format edges --all-pairs {options}"));
        edges.column(0).into_iter().zip(edges.column(1)).collect::<HashSet<_>>()
    };
    let pruned = &pairs("") - &pairs("--prose prose.txt");
    assert_eq!(pruned, [("west".into(), "shine".into())].into());
}

#[test]
fn the_page_keeps_text_as_text() {
    let page = pipe("rhyme --format html", LAMB.replace("birds", "</script><img>")).text();
    assert_eq!([page.matches("</script>").count(), page.matches("<img").count()], [2, 0]);
}

#[test]
fn gold_and_a_dictionary_score_it() {
    let gold = "scheme\tend_words\nabab\twest shine nest mine\n1 1 1 2\tbright night chain brain\n";
    let dictionary =
        ";;; a comment\nWEST  W EH1 S T\nNEST  N EH1 S T\nSHINE  SH AY1 N\nMINE  M AY1 M\n";
    let shell =
        Shell::with(&[("gold.tsv", gold), ("sounds", dictionary), ("plain", "WEST  W EH S T\n")]);
    let scores =
        shell.run("rhyme --gold gold.tsv --baseline --dictionary sounds --format jsonl").records();
    let row = |name| scores.iter().find(|row| row["name"] == name).unwrap();
    assert_eq!(
        [&row("arsis")["accuracy"], &row("arsis")["precision"], &row("arsis")["recall"]],
        [0.5, 0.75, 0.6]
    );
    assert_eq!([&row("untrimmed")["found"], &row("schemes")["found"]], [12, 4]);
    assert_eq!([&row("within clusters")["mean"], &row("within clusters")["perfect"]], [0.25, 0.5]);
    assert_eq!(row("baseline")["measure"], "schemes");
    pipe("rhyme --gold", gold.replace("abab", "aba"))
        .assert_bad_input(":2: each word needs a label");
    pipe("rhyme --gold", LAMB).assert_bad_input("no tab-separated column `end_words`");
    shell.run("rhyme --gold gold.tsv --dictionary plain").assert_bad_input("digit for its stress");
}

#[test]
fn options_that_would_do_nothing_are_refused() {
    for options in ["--min-count 2", "--word night --format html", "--dictionary d --format tei"] {
        pipe(&format!("rhyme {options}"), LAMB).assert_bad_usage("only");
    }
}

#[test]
fn no_verse_gives_empty_output() {
    for format in ["text", "schemes", "jsonl", "tei", "html", "graphml", "edges", "clusters"] {
        let run = pipe(&format!("rhyme --format {format}"), "\n");
        run.assert_says("no verse");
        assert_eq!(run.text().is_empty(), ["text", "schemes", "jsonl"].contains(&format));
    }
    pipe("rhyme --save-model model", "").assert_bad_input("needs some verse");
}
