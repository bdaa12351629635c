//! Speakers' names.

use super::excerpt::Characters;
use super::signs::{
    CLOSING, OPENING, is_capital, is_diacritic, is_greek, is_letter, is_letter_or_digit, is_small,
};
use crate::beta;

/// No name has more characters.
const LONGEST_NAME: usize = 32;

/// Whether a name is one that no verse could have as a word: `ΟΙ`, `Στρ`.
pub fn is_abbreviated(name: &[char]) -> bool {
    let has_several = name.iter().filter(|&&it| is_letter(it)).count() > 1;
    name.begins(is_capital)
        && !name.has(|it| !is_letter(it) && !is_diacritic(it))
        && (name.is_in_capitals() && has_several || name.begins(is_greek) && !name.has_accent())
}

/// The name in a label, without its brackets and stop.
pub fn name_in(label: &[char]) -> &[char] {
    let (_, name) = label.split_start(|it| OPENING.contains(&it));
    let (name, _) = name.split_end(|it| CLOSING.contains(&it));
    name.split_end(|it| matches!(it, '.' | ':' | '·' | '\u{387}')).0
}

/// Whether an abbreviated name stands out from the words that follow it.
fn stands_out(name: &[char], rest: &[char]) -> bool {
    is_abbreviated(name)
        && if name.is_in_capitals() { rest.has(is_small) } else { rest.has_accent() }
}

/// The name that begins a line, and the rest. `is_fresh` tells that no sentence runs on into the
/// line, and `scans` that some text is a verse.
pub fn leading<'t>(
    line: &'t [char],
    is_fresh: impl Fn() -> bool,
    scans: &mut impl FnMut(&[char]) -> bool,
) -> Option<(&'t [char], &'t [char])> {
    let line = line.trim_start();
    let (label, after) = line.split_start(|it| !it.is_whitespace());
    let (name, rest) = (name_in(label), after.trim_start());
    let is_word = name.begins(is_capital) && name.ends(|it| is_letter(it) || is_diacritic(it));
    if rest.is_empty() || name.len() > LONGEST_NAME || !is_word {
        return None;
    }
    let stop = *label.split_end(|it| CLOSING.contains(&it)).0.last()?;
    let is_spaced = matches!(after, ['\t', ..] | [' ', ' ', ' ', ..]);
    let is_label = if (matches!(stop, '.' | ':') || is_spaced) && stands_out(name, rest) {
        true
    } else if stop == ':' || is_spaced {
        name.begins(is_greek) && !scans(line) && (scans(rest) || is_fresh())
    } else {
        let is_marked = name.len() < label.len();
        let is_likely =
            if is_marked { is_fresh() } else { name.is_in_capitals() && name.len() > 2 };
        is_likely && name.begins(is_greek) && !scans(line) && scans(rest)
    };
    is_label.then_some((name, rest))
}

/// The first label in the middle of a verse: the text before it, the name, and the text after.
pub fn inner(line: &[char]) -> Option<[&[char]; 3]> {
    (0..line.len()).filter(|&stop| line.get(stop) == Some(&'.')).find_map(|stop| {
        let (_, rest) = line.get(stop + 1..)?.split_start(|it| CLOSING.contains(&it));
        let (before, label) = line.get(..stop)?.split_end(|it| !matches!(it, ' ' | '\t'));
        let (before, name) = (before.trim_end(), name_in(label));
        let is_after_pause = before.ends(|it| !is_letter_or_digit(it) && !is_diacritic(it));
        let is_name = name.len() <= LONGEST_NAME && name.begins(is_greek) && stands_out(name, rest);
        (is_after_pause && is_name && matches!(rest, [' ' | '\t', ..]))
            .then(|| [before, name, rest.trim_start()])
    })
}

/// In Beta Code, a line that begins with braces that hold no text: the name, if they hold a speaker,
/// and the rest.
pub fn coded(line: &[char]) -> Option<(Option<&[char]>, &[char])> {
    let (_, braced) = line.split_start(|it| it.is_whitespace() || it == '@');
    let (digits, inside) = braced.strip_prefix(&['{'])?.split_start(|it| it.is_ascii_digit());
    let number = digits.iter().take(3).fold(0, |number, &digit| 10 * number + digit as u16 % 16);
    let (inside, after) = inside.split_start(|it| it != '}');
    let (_, rest) = after.get(1..).unwrap_or_default().split_start(|it| it.is_ascii_digit());
    // The rest is read by itself, and so begins in Greek.
    let ends_latin = inside.iter().rfind(|it| matches!(it, '&' | '$')) == Some(&'&');
    let name = matches!(number, 0 | 40 | 80).then(|| name_in(inside.trim()));
    let rest = rest.trim_start();
    (beta::is_aside(number) && (!ends_latin || rest.is_empty())).then_some((name, rest))
}
