//! Sentences, lines and saved models.

use std::collections::BTreeSet;

use arsis_poetics::ngram::generate::{Failure, Model, Options, Prompt, Split, Unit, Writer};
use arsis_poetics::stored::Stored;

use crate::check;

const TALE: &str = "The old king rode to the sea at dawn. The young queen rode to the hill at dusk. \
                    A grey dog ran to the sea and slept. The old dog ran to the gate at noon.";

fn model(unit: Unit, order: usize, text: &str) -> Model {
    let mut model = Model::new(unit, order);
    model.learn(text, None).unwrap();
    model
}

fn written(model: &Model, options: &Options, prompt: &str, count: usize) -> Vec<String> {
    let mut writer = Writer::new(model, options).unwrap();
    let prompt = writer.prompt(prompt);
    (0..count).map(|_| writer.sentence(&prompt).unwrap()).collect()
}

/// The sentences or lines of a text, which a very high order gives back.
fn pieces(text: &str) -> Vec<String> {
    let all = written(&model(Unit::Word, usize::MAX, text), &Options::default(), "", 200);
    BTreeSet::from_iter(all).into_iter().collect()
}

fn runs(sentence: &str, length: usize) -> Vec<String> {
    Vec::from_iter(sentence.split(' ')).windows(length).map(|run| run.join(" ")).collect()
}

#[test]
fn every_ngram_is_the_corpuss_own() {
    for order in 2..6 {
        let all = written(&model(Unit::Word, order, TALE), &Options::default(), "", 100);
        assert!(all.iter().flat_map(|it| runs(it, order)).all(|run| TALE.contains(&run)));
        assert!(order > 3 || all.iter().any(|sentence| !TALE.contains(sentence)));
    }
}

#[test]
fn tokens_are_drawn_as_often_as_they_occur() {
    let share = |order| {
        let model = model(Unit::Letter, order, "aaab\naaab");
        let text = written(&model, &Options::default(), "", 3000).concat();
        (20.0 * text.matches('a').count() as f64 / text.len() as f64).round() / 20.0
    };
    assert_eq!([0, 1, 2].map(share), [0.5, 0.75, 0.75]);
}

#[test]
fn sentences_run_over_wrapped_lines_and_past_titles() {
    let text = "“Is it far?” asked Mr. J. Gray, who had come (on foot) by the long road\r\n\
                from St. Ives. It is not I. Go!\r\n\r\nA heading";
    let first =
        "Is it far? asked Mr. J. Gray, who had come on foot by the long road from St. Ives.";
    assert_eq!(pieces(text), ["A heading", "Go!", first, "It is not I."]);
    assert_eq!(pieces("τίς εἶ; ξένος. ἴθι"), ["ξένος.", "τίς εἶ;", "ἴθι"]);
}

#[test]
fn short_lines_stay_lines_unless_told_otherwise() {
    let text = "It rains. We\nstay in.";
    assert_eq!(pieces(text), ["It rains. We", "stay in."]);
    let mut model = Model::new(Unit::Word, 9);
    model.learn(text, Some(Split::Sentences)).unwrap();
    assert_eq!(written(&model, &Options::default(), "We", 1), ["We stay in."]);
}

#[test]
fn a_prompt_is_continued_from_as_much_as_is_known() {
    let model = model(Unit::Word, 4, TALE);
    let begins = |prompt, with: &str| {
        written(&model, &Options::default(), prompt, 20).iter().all(|it| it.starts_with(with))
    };
    assert!(begins("No such young", "No such young queen rode to the"));
    assert!(begins("one GREY", "one GREY dog ran"));
    assert!(begins("spaceship", "spaceship "));
    let after_stop = written(&model, &Options::default(), "It rained.", 20);
    assert!(after_stop.iter().all(|it| ["The", "A"].contains(&it.split(' ').nth(2).unwrap())));
}

#[test]
fn a_prompt_of_letters_may_end_inside_a_word_or_after_it() {
    let model = model(Unit::Letter, 4, "ab cd\nabe");
    let all = |prompt| BTreeSet::from_iter(written(&model, &Options::default(), prompt, 30));
    assert!(all("ab").iter().eq(["ab cd", "abe"]) && all("ab ").iter().eq(["ab cd"]));
}

#[test]
fn no_long_run_is_copied_even_if_the_order_is_too_high() {
    let options = Options { max_copy: Some(4), ..Options::default() };
    for sentence in written(&model(Unit::Word, 50, TALE), &options, "", 100) {
        let length = 5.min(2 * sentence.split(' ').count() / 3 + 1);
        let copies = |run: &String| TALE.split_inclusive('.').any(|it| it.contains(run));
        assert!(!runs(&sentence, length).iter().any(copies), "{sentence}");
    }
}

#[test]
fn lengths_are_kept_or_refused() {
    let model = model(Unit::Word, 2, TALE);
    let options = Options { length: 12..=14, ..Options::default() };
    let all = written(&model, &options, "", 30);
    assert!(all.iter().all(|it| options.length.contains(&it.split(' ').count())));
    let mut writer = Writer::new(&model, &Options::default()).unwrap();
    for length in [1, 7, 100] {
        assert_eq!(writer.passage(&Prompt::default(), length).unwrap().split(' ').count(), length);
    }
    let mut writer = Writer::new(&model, &Options { length: 900..=900, ..options }).unwrap();
    assert_eq!(writer.sentence(&Prompt::default()), Err(Failure::Length));
}

#[test]
fn a_model_of_the_first_format_still_opens() {
    let model = Model::from_bytes(include_bytes!("sea.v1.ngrams")).unwrap();
    assert_eq!((model.unit(), model.order), (Unit::Word, 3));
    assert_eq!(written(&model, &Options::default(), "The sea", 1), ["The sea is wide."]);
}

#[test]
fn any_text_is_learned_saved_and_written() {
    fn holds(text: String, prompt: String, order: u8) -> bool {
        [Unit::Word, Unit::Letter].into_iter().all(|unit| {
            let model = model(unit, (order % 8).into(), &text);
            let is_written = match Writer::new(&model, &Options::default()) {
                Ok(mut writer) => writer.sentence(&writer.prompt(&prompt)).is_ok(),
                Err(failure) => failure == Failure::Empty && model.is_empty(),
            };
            is_written && Model::from_bytes(&model.to_bytes()) == Ok(model)
        })
    }
    check(holds as fn(_, _, _) -> _);
}
