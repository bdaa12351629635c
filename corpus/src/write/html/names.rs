//! Names as the page's readers are to see them.

use std::borrow::Cow;
use std::path::Path;

/// What a source with no title is called. Its folders are no business of the page's readers.
pub(super) fn name_of(source: &str) -> &str {
    let stem = Path::new(source.trim_end_matches(".xz")).file_stem().and_then(|it| it.to_str());
    stem.filter(|&stem| stem != "standard input").unwrap_or("Greek text")
}

/// A name of the output, such as `comic-trimeter`, as words. A scheme keeps its
/// hyphens, and so does `dactylo-epitrite`.
pub(super) fn in_words(text: &str) -> Cow<'_, str> {
    let is_scheme = !text.bytes().any(|letter| matches!(letter, b'a' | b'e' | b'i' | b'o'));
    if is_scheme || !text.contains('-') {
        return text.into();
    }
    text.split_inclusive('-')
        .flat_map(|word| match word.strip_suffix('-').filter(|it| !it.ends_with("dactylo")) {
            Some(word) => [word, " "],
            None => [word, ""],
        })
        .collect()
}
