//! `arsis letters`.

use crate::shell::{Shell, pipe};

const ENGLISH: &str = "When the wind had fallen they rowed out to the island, where the shepherd \
                       was waiting with his dog, and told him everything that they had seen.";
const SPANISH: &str = "Cuando cayó el viento remaron hasta la isla, donde el pastor los esperaba \
                       con su perro, y le contaron todo lo que habían visto en la ciudad.";

fn samples() -> Shell {
    Shell::with(&[("samples/eng.txt", ENGLISH), ("samples/spa.txt", SPANISH)])
}

#[test]
fn cleaning_gives_a_line_for_each_line() {
    assert_eq!(pipe("letters clean", "TITLE\r\n\r\n¡Año 2!").text(), "title\n\nano\n");
    assert_eq!(pipe("letters clean --alphabet latin+ñ --keep-case", "Añó").text(), "Año\n");
    assert_eq!(
        pipe("letters clean", "<lg><l>One <note>sic</note>line</l></lg>").text(),
        "one line\n"
    );
    pipe("letters clean --alphabet english", "").assert_bad_usage("neither a name");
}

#[test]
fn frequencies_list_absent_letters_too() {
    assert_eq!(
        pipe("letters frequencies --alphabet abc", "abb\nab").text(),
        "letter\tcount\tfrequency\tdoubled\tbefore\tafter\n\
         a\t2\t0.333333\t0\t\tb\n\
         b\t3\t0.500000\t1\ta\tb\n\
         c\t0\t0.000000\t0\t\t\n\
         ␣\t1\t0.166667\t0\tb\ta\n"
    );
    assert_eq!(pipe("letters frequencies", ENGLISH).column(0).len(), 1 + 27);
    pipe("letters frequencies --alphabet greek", ENGLISH).assert_bad_input("no letter");
}

#[test]
fn ngrams_are_listed_from_the_commonest() {
    assert_eq!(pipe("letters ngrams -n 3", ENGLISH).column(0)[1..3], ["␣th", "the"]);
    let words = pipe("letters ngrams --words", "To be, or not to be").text();
    assert!(words.starts_with("ngram\tcount\tfrequency\nto be\t2\t0.400000\n"), "{words}");
}

#[test]
fn a_matrix_is_a_table_or_a_picture() {
    let shell = Shell::with(&[("text.txt", "aabab")]);
    let table = shell.run("letters matrix text.txt --scale count --no-spaces").text();
    assert_eq!(table, "first\ta\tb\na\t1\t2\nb\t1\t0\n");
    shell.run("letters matrix text.txt -o map.svg").text();
    assert!(shell.read("map.svg").contains("<title>ab: 50.00%</title>"));
}

#[test]
fn each_pair_of_texts_has_a_distance() {
    let shell = Shell::with(&[("a", "abab"), ("b", "ABAB!"), ("=c", "xy"), ("d", "7")]);
    let run = shell.run("letters distance a b =c");
    assert_eq!(run.column(2)[1..], ["0.000000", "2.000000", "2.000000"]);
    assert_eq!(run.column(1)[2], "'=c");
    shell.run("letters distance a").assert_bad_input("two texts");
    shell.run("letters distance a d").assert_bad_input("d: it has no two letters");
}

#[test]
fn one_paragraph_of_each_language_tells_them_apart() {
    let (shell, text) =
        (samples(), "What is the weather there?\n\nLos perros no quieren correr.\n");
    assert_eq!(
        shell.pipe("letters detect -s samples --lines", text).column(0),
        ["eng", "und", "spa"]
    );
    let named =
        "letters detect -s English=samples/eng.txt -s samples/spa.txt --all samples/spa.txt";
    let answer = shell.run(named).text();
    assert!(answer.starts_with("samples/spa.txt\tspa\t0.000000\tEnglish\t"), "{answer}");
    shell
        .pipe("letters detect -s samples -o samples/eng.txt", text)
        .assert_bad_input("also an input");
}

#[test]
fn letters_that_alternate_fall_into_two_classes() {
    let run = pipe("letters vowels", "banana tomato potato bonobo nomad baton madonna");
    let classes = run.column(0).into_iter().zip(run.column(1));
    let vowels = classes.filter(|(_, class)| class == "vowel").map(|(letter, _)| letter);
    assert_eq!(String::from_iter(vowels), "ao");
    pipe("letters vowels", "aaaa").assert_bad_input("too few");
}
