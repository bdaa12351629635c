//! Verse that is written with its syllables in brackets: `[heavy]{light}`.

use core::ops::Range;

use super::error::Problem;
use crate::quantity::Weight;

/// What is met in a bracketed verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Bracketing<'t> {
    /// A character of the verse itself.
    Text(char),
    /// The end of a syllable: its span in the verse without brackets, its weight and its letters.
    Syllable(Range<usize>, Weight, &'t str),
}

/// Takes a bracketed verse apart. A `\` makes the next sign part of the verse.
pub fn brackets(
    bracketed: &str,
) -> impl Iterator<Item = Result<Bracketing<'_>, Problem<'static>>> + Clone {
    let (mut characters, mut open, mut length, mut count) = (bracketed.char_indices(), None, 0, 0);
    core::iter::from_fn(move || {
        loop {
            let Some((offset, mut sign)) = characters.next() else {
                return open.take().map(|_| Err(Problem::Unclosed));
            };
            let weight = Weight::heavy_if(matches!(sign, '[' | ']'));
            match (sign, open) {
                ('\\', _) => sign = characters.next().map_or(sign, |(_, escaped)| escaped),
                ('[' | '{', None) => {
                    open = Some((length, weight, offset + 1));
                    continue;
                }
                (']' | '}', Some((start, opened, from))) if opened == weight => {
                    (open, count) = (None, count + 1);
                    return Some(Ok(Bracketing::Syllable(
                        start..length,
                        weight,
                        bracketed.get(from..offset)?,
                    )));
                }
                ('[' | '{' | ']' | '}', _) => {
                    return Some(Err(Problem::Unpaired { sign, syllable: count + 1 }));
                }
                _ => {}
            }
            length += sign.len_utf8();
            return Some(Ok(Bracketing::Text(sign)));
        }
    })
}
