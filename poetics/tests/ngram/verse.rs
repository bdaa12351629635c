//! Verses in a metre.

use arsis_core::Choice;
use arsis_poetics::ngram::generate::{Failure, Form, Model, Options, Poet, Unit};

fn first_verse(corpus: &str, metre: &str, prompt: &str) -> Result<String, Failure> {
    let mut model = Model::new(Unit::Word, 2);
    model.learn(corpus, None)?;
    let form = Form::of(Choice::named(metre).unwrap()).unwrap();
    Poet::new(&model, &Options::default(), form, arsis_core::Model::embedded())?.verse(prompt)
}

#[test]
fn only_fixed_metres_have_a_form() {
    let period = |name| Form::of(Choice::named(name).unwrap()).map(|form| form.period());
    let names = ["auto", "prose", "lyric", "trimeter", "elegiac", "sapphic", "alcaic"];
    assert_eq!(names.map(period), [None, None, None, Some(1), Some(2), Some(4), Some(4)]);
}

#[test]
fn two_verses_are_spliced_where_they_share_a_word() {
    let corpus = "τὸν δ’ ἀπαμειβόμενος προσέφη πόδας ὠκὺς Ἀχιλλεύς\n\
                  τὴν δὲ μέγ’ ὀχθήσας προσέφη νεφεληγερέτα Ζεύς";
    let verse = first_verse(corpus, "hexameter", "τὸν δ’ ἀπαμειβόμενος").unwrap();
    assert_eq!(verse, "τὸν δ’ ἀπαμειβόμενος προσέφη νεφεληγερέτα Ζεύς");
}

#[test]
fn no_vowel_is_given_a_false_length() {
    // The last foot would need the ι of φίλος long.
    let prompt = "τὸν δ’ ἀπαμειβόμενος προσέφη ξανθὸς μέγα";
    assert!(first_verse("κῆδος", "hexameter", prompt).is_ok());
    assert_eq!(
        first_verse("φίλος", "hexameter", prompt),
        Err(Failure::NoVerse("hexameter".into()))
    );
}

#[test]
fn no_syllable_is_lengthened_by_a_digamma() {
    // It would be a hexameter if δέν were heavy before ϝώς.
    let verse = first_verse("οὐδέν, ὡς εἴην πατρί.", "hexameter", "πολλοὶ γὰρ εἰδὼς");
    assert_ne!(verse.as_deref(), Ok("πολλοὶ γὰρ εἰδὼς οὐδέν, ὡς εἴην πατρί."));
}

#[test]
fn what_cannot_make_a_verse_is_named() {
    assert_eq!(first_verse("The sea is wide.", "hexameter", ""), Err(Failure::NotGreek));
    for prompt in ["λέγετε", "sing", "τὸν δ’ ἀπαμειβόμενος προσέφη πόδας ὠκὺς Ἀχιλλεύς πάλιν"]
    {
        let failure = Failure::UnmetricalPrompt("hexameter".into());
        assert_eq!(first_verse("κῆδος", "hexameter", prompt), Err(failure), "{prompt}");
    }
}
