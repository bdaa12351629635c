//! TEI with `rhyme` attributes: a letter on each `l`, and the stanza's letters on its `lg`.

use arsis_text::escape::Xml;
use arsis_text::{Batch, Result};
use maud::html;

use super::xml;
use crate::rhyme::layout::is_verse;
use crate::rhyme::poems::{Poem, Poems};
use crate::rhyme::schemes::{Letter, Schemes};

/// A stanza's letters: `abab`, or with spaces if any is longer than one sign.
fn pattern(letters: &[&str]) -> String {
    letters.join(if letters.iter().all(|letter| letter.len() == 1) { "" } else { " " })
}

fn letters(poem: &Poem, schemes: &Schemes) -> Vec<String> {
    schemes.letters(poem).iter().map(Letter::to_string).collect()
}

/// A new document with these of the poems.
pub fn tei(chosen: &[Poem], poems: &Poems, schemes: &Schemes) -> String {
    xml(&html! {
        TEI xmlns="http://www.tei-c.org/ns/1.0" { "\n"
            teiHeader { "\n"
                fileDesc {
                    titleStmt { title {} }
                    publicationStmt { p { "Unpublished." } }
                    sourceDesc { p { "Rhymes found by Arsis." } }
                } "\n"
            } "\n"
            text { body { "\n"
                @if chosen.is_empty() { div {} }
                @for poem in chosen {
                    @let (letters, start) = (letters(poem, schemes), poem.verses().start);
                    div type="poem" { "\n"
                        @for stanza in poem.stanzas() {
                            @let own = Vec::from_iter(stanza.clone().map(|verse| &*letters[verse - start]));
                            lg rhyme=(pattern(&own)) { "\n"
                                @for (verse, letter) in stanza.zip(own) {
                                    l n=(Xml(poems.reference(verse))) rhyme=(letter) {
                                        (Xml(poems.text(verse).trim_start()))
                                    } "\n"
                                }
                            } "\n"
                        }
                    } "\n"
                }
            } } "\n"
        }
    })
}

/// The bytes of a whole TEI source again, with no other change. `own` are the poems that it gave.
///
/// # Errors
/// Those of [`Batch::encode`].
pub fn revised_tei(batch: &Batch, own: &[Poem], schemes: &Schemes) -> Result<Vec<u8>> {
    let lines = batch.poems().into_iter().flat_map(|poem| poem.lines).filter(is_verse);
    let letters = own.iter().flat_map(|poem| letters(poem, schemes));
    let text = batch.with_rhymes(&Vec::from_iter(lines.zip(letters)), pattern);
    Ok([batch.encoding.byte_order_mark(), batch.encode(text, batch.encoding)?].concat())
}
