//! `arsis generate`.

use unicode_normalization::UnicodeNormalization;

use crate::shell::{Shell, pipe};
use crate::texts::{ANABASIS, ILIAD, MEDEA, fields, utf16};

const TALE: &str = "The old king rode to the sea at dawn. The young queen rode to the hill at dusk.
A grey dog ran to the sea and slept. The old dog ran to the café at noon.
";

#[test]
fn a_seed_fixes_the_text_however_the_file_was_saved() {
    let text = pipe("generate --seed 1", TALE).text();
    assert_eq!(text.lines().count(), 8);
    assert_ne!(text, pipe("generate --seed 2", TALE).text());
    let windows = utf16(&String::from_iter(TALE.replace('\n', "\r\n").nfd()), u16::to_le_bytes);
    assert_eq!(text, pipe("generate --seed 1 --threads 3", windows).text());
    assert_ne!(pipe("generate -n 50", TALE).text(), pipe("generate -n 50", TALE).text());
}

#[test]
fn a_saved_model_writes_what_its_corpus_does() {
    let shell = Shell::with(&[("tale.txt", TALE)]);
    assert_eq!(shell.run("generate tale.txt --unit letter --order 3 --save m").text(), "");
    for order in ["--order 3", "--order 7"] {
        let direct = shell.run(&format!("generate tale.txt --unit letter --seed 4 {order}")).text();
        let order = order.replace("--order 3", "");
        assert_eq!(shell.run(&format!("generate --model m --seed 4 {order}")).text(), direct);
    }
    shell.run("generate --model tale.txt").assert_bad_input("no Arsis n-gram model");
    shell.write("cut", &shell.bytes("m")[..40]);
    shell.run("generate --model cut").assert_bad_input("damaged");
    shell.run("generate tale.txt --model m").assert_bad_usage("cannot be used");
}

#[test]
fn no_input_is_overwritten() {
    let shell = Shell::with(&[("texts/tale.txt", TALE)]);
    shell.run("generate texts --save m").text();
    let model = shell.bytes("m");
    for options in ["texts --save texts/tale.txt", "texts --save m -o m", "--model m -o m"] {
        shell.run(&format!("generate {options}")).assert_bad_input("also an input");
    }
    shell.run("generate --save m").assert_bad_input("no text to learn");
    assert_eq!((shell.read("texts/tale.txt").as_str(), shell.bytes("m")), (TALE, model));
}

#[test]
fn a_passage_has_its_prompt_and_its_length() {
    let text = pipe("generate --prompt grey --length 40", TALE).text();
    assert!(text.starts_with("grey dog ") && text.split_whitespace().count() == 41, "{text}");
    pipe("generate --min-length 5 --max-length 4", TALE).assert_bad_usage("less than");
}

#[test]
fn a_corpus_that_falls_short_is_named() {
    pipe("generate --prompt spaceship", TALE).assert_says("lacks the prompt's last word");
    pipe("generate --order 30", TALE).assert_says("the order is too high");
    assert_eq!(pipe("generate --order 30 --novel", TALE).messages(), "");
    pipe("generate --novel --max-length 1", "Alone").assert_bad_input("copies the corpus");
    pipe("generate", " \n").assert_bad_input("no text to learn");
}

#[test]
fn markup_is_not_learned() {
    let tei = "<TEI><text><body><l>Sing <note>sic</note>on</l><l>Sing on</l></body></text></TEI>";
    assert_eq!(pipe("generate -n 2", tei).text(), "Sing on\nSing on\n");
    let beta = pipe("generate -n 1 --encoding beta", "MH=NIN A)/EIDE").text();
    assert_eq!(beta, "μῆνιν ἄειδε\n");
}

#[test]
fn the_scanner_confirms_each_verse() {
    let corpus = [ILIAD, MEDEA, ANABASIS].concat();
    for (metre, verses) in [
        ("hexameter", ["hexameter"; 2]),
        ("elegiac", ["hexameter", "pentameter"]),
        ("tragic-trimeter", ["trimeter"; 2]),
        ("xx-uu-u-", ["custom"; 2]),
    ] {
        let text = pipe(&format!("generate --metre {metre} --seed 1 -n 4"), &corpus).text();
        assert!(text.lines().all(|verse| corpus.lines().all(|line| line != verse)), "{text}");
        let scanned = pipe(&format!("scan --format jsonl --metre {metre}"), &text);
        let expected = verses.repeat(2).into_iter().map(|metre| format!("{metre}|scans"));
        assert_eq!(fields(&scanned, "metre status"), Vec::from_iter(expected), "{text}");
    }
}

#[test]
fn a_metre_must_be_fixed_and_have_greek_words() {
    pipe("generate --metre lyric", ILIAD).assert_bad_usage("fixed metre");
    pipe("generate --metre hexameter --unit letter", ILIAD).assert_bad_usage("--unit word");
    pipe("generate --metre hexameter", TALE).assert_bad_input("Greek words");
}
