//! Syllables with no model.

use arsis_core::{Division, syllabify};
use arsis_text::Batch;

/// Prints a batch with `separator` between its syllables. Where they stop at word ends, none is
/// put there.
pub fn syllables(batch: &Batch, division: Division, separator: &str) -> String {
    let mut out = String::with_capacity(batch.block().text().len() * 3 / 2);
    for line in batch.lines() {
        let mut written = 0;
        for span in syllabify(line.content(), division).skip(1) {
            let syllable = &line.text[written..span.start];
            out.push_str(syllable);
            if division == Division::Running || !syllable.ends_with(char::is_whitespace) {
                out.push_str(separator);
            }
            written = span.start;
        }
        out.extend([&line.text[written..], "\n"]);
    }
    out
}
