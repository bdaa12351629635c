//! The word that a verse ends with, freed from punctuation and from a printer's or scribe's habits.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::markup::masked;

/// The letters that U+0363 and those after it write above another, as in *schoͤn*.
const RAISED: &[u8; 13] = b"aeioucdhmrtvx";

fn is_letter(sign: char) -> bool {
    // Unicode counts some apostrophes as letters.
    sign.is_alphabetic() && !matches!(sign, 'ʹ'..='ʿ')
}

/// Where the last word of a text is. Hyphens, apostrophes, brackets and tags do not divide a word.
pub fn last_word(text: &str) -> Option<Range<usize>> {
    last_letters(&masked(text))
}

fn last_letters(text: &str) -> Option<Range<usize>> {
    let last = text.rfind(is_letter)?;
    let is_tail = |(at, sign): &(usize, char)| *at == 0 || is_combining_mark(*sign);
    let end =
        text[last..].char_indices().find(|it| !is_tail(it)).map_or(text.len(), |it| last + it.0);
    let (mut start, mut after) = (last, 'a');
    for (at, sign) in text[..last].char_indices().rev() {
        let is_doubled = sign == after && matches!(sign, '-' | '.');
        if is_doubled || sign.is_whitespace() || "—–―…,;:!?".contains(sign) {
            break;
        }
        (start, after) = (if is_letter(sign) { at } else { start }, sign);
    }
    Some(start..end)
}

/// A word as it is counted: its letters alone, in lower case, with `ſ` as `s` and `ᵉ` as `e`.
pub fn normalised(word: &str) -> String {
    if word.is_ascii() {
        return word
            .chars()
            .filter(char::is_ascii_alphabetic)
            .map(|it| it.to_ascii_lowercase())
            .collect();
    }
    let plain = |sign| match sign {
        '\u{363}'..='\u{36F}' => char::from(RAISED[sign as usize - 0x363]),
        'ꝛ' => 'r',
        _ => sign,
    };
    let letters = word.chars().filter(|&sign| is_letter(sign) || is_combining_mark(sign));
    letters.map(plain).nfkc().collect::<String>().to_lowercase()
}

/// The normalised last word of a text, which is empty if it has no letters.
pub fn end_word(text: &str) -> String {
    let text = masked(text);
    last_letters(&text).map(|span| normalised(&text[span])).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::end_word;

    #[test]
    fn punctuation_numbers_and_old_letters_go() {
        for (text, word) in [
            ("burning BRIGHT,” 12", "bright"),
            ("and yet—Despair!", "despair"),
            ("and yet--despair", "despair"),
            ("my well-belov’d[3]", "wellbelovd"),
            ("in this diſtre[ſ]s;", "distress"),
            ("ſo ſchoͤn/", "schoen"),
            ("go wᵗʰ", "wth"),
            ("la beaute\u{301} !", "beauté"),
            ("Ο ΛΟΓΟΣ.", "λογος"),
            ("* * *", ""),
            ("burning bright,<BR />", "bright"),
            ("of the <i class=\"x\">ni</i>ght;</p>&nbsp;", "night"),
            ("belov&rsquo;d", "belovd"),
            ("in this distr<e>ss", "distress"),
            ("of the <night>", "night"),
        ] {
            assert_eq!(end_word(text), word, "{text}");
        }
    }
}
