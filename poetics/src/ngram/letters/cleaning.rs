//! Reducing a text to its letters.

use std::iter::once;

use arsis_text::{Batch, Result, Source};
use unicode_normalization::UnicodeNormalization;

use super::alphabet::{Alphabet, small};
use super::transitions::Transitions;
use crate::ngram::unicode::{composed, in_unicode};

/// How a text is reduced to its letters. By default every letter stays, in lower case and without
/// its accents, and there is one space between words.
///
/// ```
/// use arsis_poetics::ngram::letters::Cleaning;
///
/// assert_eq!(Cleaning::default().clean("¡Él soñó—2 días!"), "el sono dias");
/// let spanish = Cleaning { alphabet: "latin+ñ".parse().ok(), ..Cleaning::default() };
/// assert_eq!(spanish.clean("¡Él soñó—2 días!"), "el soño dias");
/// ```
#[derive(Clone, Debug, Default)]
pub struct Cleaning {
    /// The letters to keep. One of them keeps its accent; any other is kept if its base is one.
    pub alphabet: Option<Alphabet>,
    /// Whether capitals and final sigma stay.
    pub keeps_case: bool,
    /// Whether accents stay.
    pub keeps_accents: bool,
    /// Whether words are run together.
    pub drops_spaces: bool,
}

impl Cleaning {
    /// The cleaned text, as one line.
    pub fn clean(&self, text: &str) -> String {
        let mut cleaned = String::with_capacity(text.len());
        for word in composed(text).split(|sign| parts_words(sign) && !self.names(sign)) {
            word.chars().for_each(|sign| self.push(sign, &mut cleaned));
            if !(self.drops_spaces || cleaned.is_empty() || cleaned.ends_with(' ')) {
                cleaned.push(' ');
            }
        }
        cleaned.truncate(cleaned.trim_end().len());
        cleaned
    }

    /// Calls `visit` with each line of a plain text, or each verse or paragraph of an edition,
    /// cleaned.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn for_each_line(&self, source: Source, mut visit: impl FnMut(String)) -> Result<()> {
        let batch = Batch::whole(source)?;
        batch.lines().iter().for_each(|line| visit(self.clean(&in_unicode(line))));
        Ok(())
    }

    /// The whole of a source, cleaned, as one line. So it does not matter where its lines end.
    ///
    /// # Errors
    /// If the source cannot be read.
    pub fn read(&self, source: Source) -> Result<String> {
        let mut text = String::new();
        self.for_each_line(source, |line| {
            let has_space = !(self.drops_spaces || text.is_empty() || line.is_empty());
            text.extend([if has_space { " " } else { "" }, &line]);
        })?;
        Ok(text)
    }

    /// The letters that a table of `counted` should have: the chosen ones, those counted, and the
    /// space.
    pub fn alphabet_for(&self, counted: &Transitions) -> Alphabet {
        let seen = counted.letters().filter(|&letter| letter != ' ').collect();
        let seen = Alphabet::around(seen);
        let chosen = self.alphabet.iter().flat_map(Alphabet::letters).copied();
        let others = seen.letters().iter().copied();
        let others = others.filter(|&letter| self.alphabet.is_none() || counted.count(letter) > 0);
        chosen.chain(others).chain(once(' ').filter(|_| !self.drops_spaces)).collect()
    }

    fn push(&self, sign: char, cleaned: &mut String) {
        let sign = self.cased(sign);
        if self.names(sign) {
            return cleaned.push(sign);
        }
        if sign.is_ascii() {
            return cleaned.extend(Some(sign).filter(|&sign| self.admits(sign)));
        }
        if is_accent(sign) {
            let has_base = cleaned.ends_with(|last| last != ' ');
            return cleaned.extend(Some(sign).filter(|_| self.keeps_accents && has_base));
        }
        if !is_letter(sign) {
            return;
        }
        let bases = once(sign).nfkd().filter(|&part| !is_accent(part));
        if self.keeps_accents && bases.clone().all(|base| self.admits(base)) {
            return cleaned.push(sign);
        }
        for base in bases.nfc().map(|base| self.cased(base)) {
            match self.admits(base) {
                true => cleaned.push(base),
                false => cleaned.extend(respelled(base).chars().filter(|&it| self.admits(it))),
            }
        }
    }

    fn cased(&self, sign: char) -> char {
        if self.keeps_case { sign } else { small(sign) }
    }

    fn names(&self, sign: char) -> bool {
        self.alphabet.as_ref().is_some_and(|alphabet| alphabet.letters().contains(&sign))
    }

    fn admits(&self, sign: char) -> bool {
        match self.alphabet {
            None => is_letter(sign),
            Some(_) => self.names(sign) || self.names(small(sign)),
        }
    }
}

fn parts_words(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '-' | '/' | '‐'..='―' | '…')
}

/// Unicode counts the apostrophe of δʼ and other spacing marks as letters.
fn is_letter(sign: char) -> bool {
    sign.is_alphabetic() && !matches!(sign, 'ʰ'..='˿')
}

/// The marks that Latin, Greek and Cyrillic share. The vowel signs of other scripts are letters.
fn is_accent(sign: char) -> bool {
    matches!(sign, '\u{300}'..='\u{36F}')
}

/// The usual spelling in a to z of a letter that Unicode does not decompose.
fn respelled(letter: char) -> &'static str {
    match small(letter) {
        'æ' => "ae",
        'œ' => "oe",
        'ß' => "ss",
        'þ' | 'ð' => "th",
        'ø' => "o",
        'ł' => "l",
        'đ' => "d",
        'ı' => "i",
        _ => "",
    }
}
