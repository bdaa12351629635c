//! The `metDecl` by which a TEI header explains the attributes that Arsis writes.

use quick_xml::Reader;
use quick_xml::events::Event;

/// The attributes that are declared together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Declaration {
    /// `met` and `real`.
    Metre,
    /// `rhyme`.
    Rhyme,
}

impl Declaration {
    const fn xml(self) -> &'static str {
        match self {
            Self::Metre => concat!(
                "<metDecl n=\"arsis\" type=\"met\"><p>The name of the metre.</p></metDecl>",
                "<metDecl n=\"arsis\" type=\"real\"><metSym value=\"-\">heavy</metSym>",
                "<metSym value=\"u\">light</metSym></metDecl>",
            ),
            Self::Rhyme => concat!(
                "<metDecl n=\"arsis\" type=\"rhyme\"><p>Verses with the same letter rhyme. ",
                "A stanza has the letters of its verses, in order.</p></metDecl>",
            ),
        }
    }

    /// Where it belongs in the first header of a text, and what to write there. There is nothing to
    /// write if there is no header, or if that has it already.
    pub(crate) fn insertion(self, text: &str) -> Option<(usize, String)> {
        let (mut reader, mut place) = (Reader::from_str(text), None);
        let prefix = loop {
            let start = reader.buffer_position() as usize;
            match reader.read_event().ok()? {
                Event::End(tag) => match tag.local_name().as_ref() {
                    "fileDesc" => {
                        place = place.or(Some((reader.buffer_position() as usize, false)))
                    }
                    "encodingDesc" => place = Some((start, true)),
                    "teiHeader" => break tag.name().0.trim_end_matches("teiHeader").to_owned(),
                    _ => {}
                },
                Event::Start(tag) if tag.local_name().as_ref() == "body" => return None,
                Event::Eof => return None,
                _ => {}
            }
        };
        let end = reader.buffer_position() as usize;
        let opening = self.xml()[1..].split('>').next()?;
        let (at, is_inside) = place.unwrap_or((text[..end].rfind('<')?, false));
        let mut xml = self.xml().to_owned();
        if !is_inside {
            xml = format!("<encodingDesc>{xml}</encodingDesc>");
        }
        let xml = xml
            .replace('<', &format!("<{prefix}"))
            .replace(&format!("<{prefix}/"), &format!("</{prefix}"));
        (!text[..end].contains(opening)).then_some((at, xml))
    }

    /// A TEI document with this in its header.
    pub fn added_to(self, mut text: String) -> String {
        if let Some((at, xml)) = self.insertion(&text) {
            text.insert_str(at, &xml);
        }
        text
    }
}
