//! The operations on a page. The command has none, so the library is the reference, and what it gives
//! is checked against all that the command does tell.

use arsis_core::{
    Marking, Page, PageEdit, Scanner, Scratch, Text, Word, marked_offset, original_offset,
};

use crate::case::Case;
use crate::command;
use crate::printing::Syllable;

fn with_page<T>(case: &Case, work: impl FnOnce(&Page) -> T) -> T {
    let runs = case.runs();
    work(&Page::from_runs(&Vec::from_iter(runs.iter().map(|run| case.content(run)))))
}

fn words<'a>(case: &Case, scanner: &Scanner<'a>) -> Vec<Word<'a>> {
    let mut words = Vec::new();
    with_page(case, |page| {
        scanner.for_each_word(page, Scratch::new().memory(), &mut |it| words.push(it.clone()))
    });
    words
}

fn printed<'w>(case: &Case, words: impl Iterator<Item = Option<&'w Word<'w>>>) -> String {
    let text = case.text();
    let print = |word: &Word| {
        let (letters, apostrophe) =
            (&text[word.span.clone()], if word.is_elided { "’" } else { "" });
        let syllables = word
            .syllables()
            .map(|it| Syllable::of(it, |span| span).printed("details", |span| text[span].into()));
        format!(
            "{letters}{apostrophe}:{}:{}:{}",
            word.kind.name(),
            word.status.name(),
            String::from_iter(syllables)
        )
    };
    Vec::from_iter(words.map(|word| word.map_or("-".into(), print))).join(" ")
}

/// What [`Scanner::word_at`] gives for each caret.
#[cfg(test)]
pub fn taps(case: &Case, scanner: &Scanner) -> String {
    let (carets, mut scratch) = (case.carets().into_iter(), Scratch::new());
    let words = with_page(case, |page| {
        Vec::from_iter(carets.map(|it| scanner.word_at(page, it, scratch.memory())))
    });
    printed(case, words.iter().map(Option::as_ref))
}

/// The edits, and the marked runs.
fn marked(page: &Page, scanner: &Scanner) -> (Vec<PageEdit>, Vec<String>) {
    let (mut edits, mut runs) = (Vec::new(), Vec::new());
    scanner.edit_page(page, Marking::default(), Scratch::new().memory(), &mut |it| edits.push(it));
    assert!(page.apply(&edits, &mut |run, piece| {
        runs.resize(run + 1, String::new());
        runs[run] += match piece {
            Text::Utf8(text) => text,
            Text::Beta(bytes) => str::from_utf8(bytes).expect("Beta Code is ASCII"),
            _ => unreachable!("the cases have no other encoding"),
        };
    }));
    (edits, runs)
}

fn with_carets(mut text: String, offsets: &[usize]) -> String {
    offsets.iter().rev().for_each(|&offset| text.insert(offset, '‸'));
    text
}

/// The library's result. For a tap that is the word which the whole page has there.
pub fn result(case: &Case, scanner: &Scanner) -> String {
    match case.operation {
        "words" => printed(case, words(case, scanner).iter().map(Some)),
        "tap" => {
            let words = words(case, scanner);
            let at =
                |offset| words.iter().rfind(|it| (it.span.start..=it.span.end).contains(&offset));
            printed(case, case.carets().into_iter().map(at))
        }
        "page" => with_page(case, |page| marked(page, scanner)).1.join("¦"),
        _ => {
            let (edits, runs) = with_page(case, |page| marked(page, scanner));
            let moved =
                Vec::from_iter(case.carets().into_iter().map(|it| marked_offset(&edits, it)));
            let back = Vec::from_iter(moved.iter().map(|&it| original_offset(&edits, it)));
            [with_carets(runs.concat(), &moved), with_carets(case.text(), &back)].join("¦")
        }
    }
    .replace('\n', "¶")
}

/// All that is told of a syllable but its letters.
fn facts(syllable: &Syllable) -> String {
    syllable.printed("details", |_| String::new())
}

fn check_words(case: &Case, scanner: &Scanner) {
    let whole = Case { input: case.input.replace('‸', "").leak(), ..*case };
    let verses = command::verses(&whole).expect("the command scans the case");
    let mut told = verses.iter().flat_map(|verse| &verse.syllables).map(facts).peekable();
    let mut last = String::new();
    for word in words(case, scanner) {
        for (index, syllable) in word.syllables().enumerate() {
            // Two words may share a syllable, and then only the second has its vowel.
            let own = facts(&Syllable::of(syllable, |span| span));
            let is_shared = |it: &String| {
                ["synizesis", "elision", "consonantal"].iter().any(|name| it.contains(name))
            };
            match told.next_if(|it| *it == own || is_shared(it) && it.starts_with(&own)) {
                Some(same) => last = same,
                None => {
                    assert!(index == 0 && own == last && is_shared(&own), "{}: {word:?}", case.name)
                }
            }
        }
    }
    assert_eq!(told.next(), None, "{}", case.name);
}

/// The library's result, once it is seen to have the command's syllables or marks.
pub fn reference(case: &Case) -> String {
    let checked = |scanner: Scanner| {
        if ["words", "tap"].contains(&case.operation) {
            check_words(case, &scanner);
        } else {
            let page = Case { operation: "page", ..*case };
            let joined = result(&page, &scanner).replace('¦', "");
            assert!(Some(joined) == command::result(&page), "{} is marked otherwise", case.name);
        }
        result(case, &scanner)
    };
    case.with_scanner(checked).expect("the case's options are sound")
}
