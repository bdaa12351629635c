//! Verse that is already scanned: brackets, and the three-column scanner corpus.

use std::fmt;
use std::ops::Range;

use arsis_core::Weight;
use arsis_text::{Error, Result, Source, is_greek_letter, table};

/// One syllable of a [`Bracketed`] verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bracket {
    /// Where it stands in the plain text.
    pub span: Range<usize>,
    /// Its weight.
    pub weight: Weight,
    /// Whether its source says that the verse, and not its vowel, makes it heavy.
    pub is_lengthened: bool,
}

/// A verse and its syllables, written `[heavy]{light}`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bracketed {
    /// The verse without brackets.
    pub text: String,
    /// Its syllables, in order.
    pub syllables: Vec<Bracket>,
}

impl Bracketed {
    /// Reads a bracketed verse.
    ///
    /// # Errors
    /// If the brackets do not pair.
    pub fn parse(bracketed: &str) -> Result<Self, String> {
        let mut verse = Self::default();
        let mut open = None;
        let mut characters = bracketed.chars();
        while let Some(character) = characters.next() {
            let weight = if matches!(character, '[' | ']') { Weight::Heavy } else { Weight::Light };
            match (character, open) {
                ('\\', _) => verse.text.extend(characters.next()),
                ('[' | '{', None) => open = Some((verse.text.len(), weight)),
                (']' | '}', Some((start, opened))) if opened == weight => {
                    let span = start..verse.text.len();
                    verse.syllables.push(Bracket { span, weight, is_lengthened: false });
                    open = None;
                }
                ('[' | '{' | ']' | '}', _) => {
                    let syllable = verse.syllables.len() + 1;
                    return Err(format!(
                        "unpaired `{character}` at syllable {syllable}; write `\\{character}` for the sign itself"
                    ));
                }
                _ => verse.text.push(character),
            }
        }
        open.map_or(Ok(verse), |_| Err("the last syllable's bracket is not closed".into()))
    }

    /// The weights of the syllables.
    pub fn pattern(&self) -> impl Iterator<Item = Weight> {
        self.syllables.iter().map(|syllable| syllable.weight)
    }
}

impl fmt::Display for Bracketed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut out = String::new();
        let syllables = self.syllables.iter().map(|it| (it.span.clone(), it.weight));
        write_brackets(&self.text, syllables, &mut out);
        f.write_str(&out)
    }
}

/// Writes `text` with its syllables in brackets.
#[inline]
pub fn write_brackets(
    text: &str,
    syllables: impl Iterator<Item = (Range<usize>, Weight)>,
    out: &mut String,
) {
    let has_signs =
        text.bytes().fold(false, |found, byte| found | matches!(byte, b'['..=b']' | b'{' | b'}'));
    let mut written = 0;
    for (span, weight) in syllables {
        let [open, close] = [*b"{}", *b"[]"][weight as usize].map(|sign| char::from(sign & 0x7F));
        if written < span.start {
            copy(&text[written..span.start], has_signs, out);
        }
        written = span.end;
        out.push(open);
        copy(&text[span], has_signs, out);
        out.push(close);
    }
    copy(&text[written..], has_signs, out);
}

#[inline(always)]
fn copy(piece: &str, has_signs: bool, out: &mut String) {
    if has_signs { escape(piece, out) } else { out.push_str(piece) }
}

#[cold]
fn escape(piece: &str, out: &mut String) {
    for character in piece.chars() {
        out.extend("[]{}\\".contains(character).then_some('\\').into_iter().chain([character]));
    }
}

/// A row of a scanner corpus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScannedVerse {
    /// The work that it is from.
    pub work: String,
    /// Its metre, by the corpus's own name; often empty for song.
    pub metre: String,
    /// The verse.
    pub verse: Bracketed,
}

impl fmt::Display for ScannedVerse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\t{}\t{}", self.work, self.metre, self.verse)
    }
}

/// Reads a scanner corpus: work, metre and bracketed verse, separated by tabs. Titles and a
/// header above the first verse are passed over.
///
/// # Errors
/// If a row has other columns, no syllables or unpaired brackets.
pub fn read(source: Source) -> Result<Vec<ScannedVerse>> {
    let (name, mut rows, mut has_heading) = (source.name().to_owned(), Vec::new(), false);
    source.for_each_line(|line| {
        let fields = table::fields(line.text);
        let has_verse = line.text.contains(['[', '{'])
            || fields.get(2).is_some_and(|field| field.contains(is_greek_letter));
        if rows.is_empty() && !has_verse {
            has_heading = true;
            return Ok(());
        }
        let [work, metre, verse] = &fields[..] else {
            return Err(format!(
                "expected work, metre and bracketed verse between tabs, but found {} column(s)",
                fields.len()
            ));
        };
        let verse = Bracketed::parse(verse)?;
        if verse.syllables.is_empty() {
            return Err("the third column has no [heavy] or {light} syllable".into());
        }
        rows.push(ScannedVerse { work: work.to_string(), metre: metre.to_string(), verse });
        Ok(())
    })?;
    if has_heading && rows.is_empty() {
        return Err(Error::in_file(name, "no row has a verse in [heavy] and {light} syllables"));
    }
    Ok(rows)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn brackets_of_the_source_survive() {
        let written = r"[ἔ\[δ][ει\]]{σε} \\";
        let verse = Bracketed::parse(written).unwrap();
        assert_eq!(verse.text, r"ἔ[δει]σε \");
        assert_eq!(verse.pattern().map(Weight::letter).collect::<String>(), "HHL");
        assert_eq!(verse.to_string(), written);
    }

    #[test]
    fn unpaired_brackets_are_refused() {
        for written in ["[μῆ}", "[μῆ", "μῆ]", "[[μῆ]]"] {
            assert!(Bracketed::parse(written).is_err(), "{written}");
        }
    }
}
