//! Verse that is already scanned: brackets, and the three-column scanner corpus.

use std::fmt;
use std::ops::Range;

use arsis_core::Weight;
use arsis_core::lists::{Bracketing, brackets};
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
        for found in brackets(bracketed) {
            match found.map_err(|problem| problem.to_string())? {
                Bracketing::Text(character) => verse.text.push(character),
                Bracketing::Syllable(span, weight, _) => {
                    verse.syllables.push(Bracket { span, weight, is_lengthened: false })
                }
            }
        }
        Ok(verse)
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
    syllables: impl Iterator<Item = (Range<usize>, Weight)> + Clone,
    out: &mut String,
) {
    let has_signs =
        text.bytes().fold(false, |found, byte| found | matches!(byte, b'['..=b']' | b'{' | b'}'));
    if !has_signs && write_short(text, syllables.clone(), out).is_some() {
        return;
    }
    let mut written = 0;
    for (span, weight) in syllables {
        let [open, close] = SIGNS[weight as usize].map(char::from);
        escape(&text[written..span.start], out);
        out.push(open);
        escape(&text[span.clone()], out);
        out.push(close);
        written = span.end;
    }
    escape(&text[written..], out);
}

const SIGNS: [[u8; 2]; 2] = [*b"{}", *b"[]"];

/// The same for a verse that its syllables tile. Each is copied as a whole block, with no call.
#[inline(always)]
fn write_short(
    text: &str,
    syllables: impl Iterator<Item = (Range<usize>, Weight)>,
    out: &mut String,
) -> Option<()> {
    const BLOCK: usize = 32;
    let (mut source, mut target, mut length, mut written) =
        ([0; 256 + BLOCK], [0; 256 + 2 * BLOCK], 0u8, 0);
    (text.len() + 2 * syllables.size_hint().1? < 256).then_some(())?;
    source.get_mut(..text.len())?.copy_from_slice(text.as_bytes());
    for (span, weight) in syllables {
        if span.start != written || span.len() > BLOCK {
            return None;
        }
        let ([open, close], at) = (SIGNS[weight as usize], usize::from(length));
        target[at] = open;
        target[at + 1..][..BLOCK].copy_from_slice(&source[span.start % 256..][..BLOCK]);
        target[at + 1 + span.len()] = close;
        (length, written) = (length.wrapping_add(span.len() as u8 + 2), span.end);
    }
    let bytes = target.get(..length.into()).filter(|_| written == text.len())?;
    simdutf8::basic::from_utf8(bytes).ok().map(|text| out.push_str(text))
}

fn escape(piece: &str, out: &mut String) {
    let mut written = 0;
    for (at, _) in
        piece.bytes().enumerate().filter(|(_, byte)| matches!(byte, b'['..=b']' | b'{' | b'}'))
    {
        out.extend([&piece[written..at], "\\"]);
        written = at;
    }
    out.push_str(&piece[written..]);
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
