//! More examples of agreement than a treebank has.
//!
//! Few adjectives are spelt alike in the feminine singular and the neuter plural, so a treebank has
//! few from which to learn that ἡ makes μικρά long. Any other adjective of those two genders stands in
//! the same surroundings, and can be swapped for one of them: ἡ καλὴ πόλις becomes ἡ μικρὰ πόλις.

use arsis_corpus::conllu::{Sentence, Token};
use foldhash::HashSet;

use crate::rules::Spelling;

/// How many tokens on each side of the adjective are kept. The model sees fewer.
const KEPT: usize = 9;

/// 0 for an adjective in the feminine nominative singular, and 1 for one in the neuter plural.
fn gender(token: &Token) -> Option<usize> {
    match token.xpos.as_bytes() {
        [b'a', _, b's', _, _, _, b'f', b'n', _] => Some(0),
        [b'a', _, b'p', _, _, _, b'n', b'n' | b'a', _] => Some(1),
        _ => None,
    }
}

/// For each other adjective of the two genders, its surroundings with a homograph in its place. The
/// homographs come in turn, each as often as the sentences have it in that gender.
pub(crate) fn swapped(sentences: &[Sentence]) -> Vec<Sentence> {
    let mut adjectives = Vec::new();
    for sentence in sentences {
        for (index, token) in sentence.tokens.iter().enumerate() {
            // The parts of a crasis are not what the text has.
            if let Some(gender) = gender(token)
                && sentence.text[token.span.clone()] == token.form
                && let Some((spelling, _)) = Spelling::parse(&token.form)
            {
                adjectives.push((sentence, index, gender, spelling));
            }
        }
    }
    let [feminine, neuter]: [HashSet<&Spelling>; 2] = [0, 1]
        .map(|gender| adjectives.iter().filter(|it| it.2 == gender).map(|it| &it.3).collect());
    let is_homograph =
        |it: &Spelling| it.ends_with("α") && feminine.contains(it) && neuter.contains(it);
    let (homographs, others): (Vec<_>, Vec<_>) =
        adjectives.iter().partition(|it| is_homograph(&it.3));
    let mut turns = [0, 1].map(|gender| homographs.iter().filter(move |it| it.2 == gender).cycle());
    let swap = |&(sentence, index, gender, _): &(&Sentence, usize, usize, Spelling)| {
        let (source, place, ..) = turns[gender].next()?;
        Some(with_token(sentence, index, &source.tokens[*place]))
    };
    others.into_iter().filter_map(swap).collect()
}

/// The tokens about the one at `index`, with `new` in its place.
fn with_token(sentence: &Sentence, index: usize, new: &Token) -> Sentence {
    let kept =
        &sentence.tokens[index.saturating_sub(KEPT)..(index + KEPT + 1).min(sentence.tokens.len())];
    let (start, old) = (kept[0].span.start, &sentence.tokens[index].span);
    let after = &sentence.text[old.end..kept[kept.len() - 1].span.end];
    let moved =
        |at: usize| if at < old.end { at - start } else { at + new.form.len() - old.len() - start };
    let place = |token: &Token| Token {
        span: moved(token.span.start)..moved(token.span.end),
        ..if token.span == *old { new } else { token }.clone()
    };
    Sentence {
        id: sentence.id.clone(),
        text: [&sentence.text[start..old.start], &new.form, after].concat(),
        tokens: kept.iter().map(place).collect(),
    }
}

#[cfg(test)]
mod tests {
    use arsis_corpus::{Source, conllu};

    use super::*;

    #[test]
    fn an_adjective_gives_way_to_a_homograph_of_its_own_gender() {
        let (feminine, neuter) = ("a-s---fn-", "a-p---na-");
        let phrases = [
            ("ἡ", "μικρὰ", feminine, "κώμη"),
            ("τὰ", "μικρὰ", neuter, "ζῷα"),
            ("τὰ", "δεξιὰ", neuter, "μέρη"),
            ("ἡ", "μεγάλη", feminine, "πόλις"),
        ];
        let row = |id, form, tag| format!("{id}\t{form}\t_\t_\t{tag}\t_\t_\t_\t_\t_\n");
        let rows = phrases.map(|it| row(1, it.0, "_") + &row(2, it.1, it.2) + &row(3, it.3, "_"));
        let source = Source::new("phrases", std::io::Cursor::new(rows.join("\n")));
        let swapped = swapped(&conllu::read(source).unwrap());
        let [first, second] = &swapped[..] else { panic!("{swapped:?}") };
        assert_eq!(
            [&first.text, &second.text].map(|it| it.trim_end()),
            ["τὰ μικρὰ μέρη", "ἡ μικρὰ πόλις"]
        );
        assert_eq!([&first.tokens[1].xpos, &second.tokens[1].xpos], [neuter, feminine]);
        assert_eq!(&second.text[second.tokens[2].span.clone()], "πόλις");
    }
}
