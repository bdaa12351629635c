//! Text with ASCII length marks, `χρὴ γι_νώσκειν`, apart from its marks.

use std::fmt;

use arsis_core::Length;
use arsis_core::letters::letters;
use arsis_text::table;

/// A plain text, and the lengths of some of its vowels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marked {
    /// The text without marks.
    pub text: String,
    /// For each marked vowel, in order, the offset after its diacritics, and its length.
    pub lengths: Vec<(usize, Length)>,
}

impl Marked {
    /// Takes the marks out of a text. A `_` or `^` that follows no α, ι or υ is dropped.
    pub fn parse(marked: &str) -> Self {
        let mut parsed = Self::default();
        for piece in marked.split_inclusive(['_', '^']) {
            let plain = piece.trim_end_matches(['_', '^']);
            parsed.text.push_str(plain);
            if plain.len() < piece.len() {
                let length = if piece.ends_with('_') { Length::Long } else { Length::Short };
                parsed.lengths.push((parsed.text.len(), length));
            }
        }
        if !parsed.lengths.is_empty() {
            let vowels = letters(parsed.text.as_str()).filter(|letter| letter.sound.is_dichronon());
            let ends: Vec<usize> = vowels.map(|letter| letter.end).collect();
            // A vowel marked both ways may be either, and so has no length to tell.
            let vowels = parsed.lengths.chunk_by(|a, b| a.0 == b.0);
            let agreed = vowels.filter(|marks| marks.iter().all(|it| *it == marks[0]));
            parsed.lengths = agreed.map(|marks| marks[0]).collect();
            parsed.lengths.retain(|(end, _)| ends.binary_search(end).is_ok());
        }
        parsed
    }

    /// Reads a row of a macron table, or a marked line alone: the field with the most marks.
    ///
    /// # Errors
    /// If the row has a comma or semicolon in place of its tab.
    pub fn of_row(row: &str) -> Result<Self, String> {
        let fields = table::fields(row);
        let marked = fields.iter().map(|field| Self::parse(field)).rev();
        let marked = marked.max_by_key(|marked| marked.lengths.len()).unwrap_or_default();
        if let Some((first, second)) = marked.text.split_at_checked(marked.text.len() / 2)
            && row.starts_with(first)
            && first.contains(' ')
            && second.strip_prefix([',', ';']) == Some(first)
        {
            return Err("a macron table needs a tab between its columns".into());
        }
        Ok(marked)
    }

    /// The length of the vowel that ends at `offset`.
    pub fn length_at(&self, offset: usize) -> Option<Length> {
        let index = self.lengths.binary_search_by_key(&offset, |&(end, _)| end).ok()?;
        Some(self.lengths[index].1)
    }
}

impl fmt::Display for Marked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut written = 0;
        for &(end, length) in &self.lengths {
            f.write_str(&self.text[written..end])?;
            f.write_str(if length == Length::Long { "_" } else { "^" })?;
            written = end;
        }
        f.write_str(&self.text[written..])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_come_out_and_go_back() {
        let marked = Marked::parse("ὅτι^ πά_σης");
        assert_eq!(marked.text, "ὅτι πάσης");
        assert_eq!(marked.length_at("ὅτι".len()), Some(Length::Short));
        assert_eq!(marked.to_string(), "ὅτι^ πά_σης");
    }

    #[test]
    fn a_row_is_read_from_its_marked_field() {
        for row in ["ἡ χώρα\tἡ χώρα_", "ἡ χώρα_\tἡ χώρα", "ἡ χώρα\t\"ἡ χώρα_\"\tline_1", "ἡ χώρα_"]
        {
            assert_eq!(Marked::of_row(row).unwrap().to_string(), "ἡ χώρα_");
        }
        assert!(Marked::of_row("ἡ χώρα;ἡ χώρα_").is_err());
    }

    #[test]
    fn stray_and_double_marks_tell_nothing() {
        assert_eq!(Marked::parse("Ε^ὐρύς κα_^λός").to_string(), "Εὐρύς καλός");
    }
}
