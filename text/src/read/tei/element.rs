//! What each element of the TEI means to a reader of verse.

use crate::document::Opening;
use crate::document::tags::Tags;
use crate::read::numbering::is_number;
use crate::read::xml::StartTag;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Element {
    /// A whole work: `TEI`.
    Work,
    Header,
    /// A book, scene, stanza or the like.
    Division,
    Speech,
    /// The words of one speaker inside a verse.
    Said,
    Speaker,
    Verse,
    Paragraph,
    LineBreak,
    Gap,
    Space,
    /// A word, which needs no space in the source to end it.
    Word,
    /// Text of which the editor says something.
    Tagged(Tags),
    /// Readings of which only one is the text: `app`, `rdgGrp` or `choice`.
    Alternatives,
    /// `subst`, of which all but the deletions is the text.
    Substitution,
    /// The beginning of a page, a column or the like, which may stand inside a word.
    Milestone,
    Number,
    /// No part of the text.
    Aside,
    /// Its contents are simply text.
    #[default]
    Plain,
}

impl Element {
    /// Whether no verse runs across its tags.
    pub fn is_block(self) -> bool {
        matches!(self, Self::Verse | Self::Paragraph | Self::Division | Self::Speech)
    }

    #[inline]
    pub fn of(tag: &StartTag) -> Self {
        match tag.name {
            "l" => Self::Verse,
            "said" => Self::Said,
            "sp" => Self::Speech,
            "speaker" => Self::Speaker,
            "p" | "ab" | "cell" | "item" => Self::Paragraph,
            "lb" => Self::LineBreak,
            "gap" => Self::Gap,
            "space" => Self::Space,
            "w" => Self::Word,
            "del" | "surplus" | "secl" => Self::Tagged(Tags::DELETED),
            "add" | "supplied" => Self::Tagged(Tags::SUPPLIED),
            "sic" => Self::Tagged(Tags::DAGGERED),
            "app" | "rdgGrp" | "choice" => Self::Alternatives,
            "subst" => Self::Substitution,
            "pb" | "cb" | "gb" | "milestone" => Self::Milestone,
            "num" => Self::Number,
            "TEI" | "TEI.2" | "tei.2" => Self::Work,
            "teiHeader" => Self::Header,
            "div" | "div0" | "div1" | "div2" | "div3" | "div4" | "div5" | "div6" | "div7"
            | "lg" | "lg1" | "lg2" | "lg3" | "lg4" | "lg5" => match tag.get("type") {
                "apparatus" | "bibliography" | "commentary" => Self::Aside,
                _ => Self::Division,
            },
            "note" | "stage" | "head" | "label" | "bibl" | "listBibl" | "desc" | "figure"
            | "fw" | "front" | "back" | "castList" | "listPerson" | "listWit" | "listApp"
            | "wit" | "witDetail" | "argument" | "trailer" | "byline" | "docAuthor"
            | "standOff" | "facsimile" | "sourceDoc" | "certainty" | "index" | "interp"
            | "metamark" | "fs" | "am" => Self::Aside,
            _ => Self::Plain,
        }
    }
}

/// What the start tag of a division says.
pub(super) struct DivisionTag<'a> {
    pub label: &'a str,
    pub number: &'a str,
    /// Its number, if references go by it.
    pub cited_as: &'a str,
    pub opens: Opening,
}

impl<'a> DivisionTag<'a> {
    pub fn of(tag: &'a StartTag) -> Self {
        const POEMS: [&str; 14] = [
            "poem", "book", "epigram", "ode", "hymn", "idyll", "fragment", "elegy", "fable",
            "sonnet", "canto", "letter", "speech", "play",
        ];
        const CITED: [&str; 6] = ["chapter", "section", "subsection", "verse", "paragraph", "part"];
        let named = [tag.get("subtype"), tag.get("type")].into_iter();
        let label = named.clone().find(|name| !["", "textpart", "edition"].contains(name));
        let label = label.unwrap_or_default();
        let is_among = |labels: &[&str]| labels.iter().any(|own| own.eq_ignore_ascii_case(label));
        let is_poem = is_among(&POEMS) || (label.is_empty() && tag.name.starts_with("div"));
        let number = tag.get("n");
        let is_cited = (is_poem || is_among(&CITED)) && is_number(number);
        Self {
            label,
            number,
            cited_as: if is_cited { number } else { "" },
            opens: if is_poem { Opening::Poem } else { Opening::Stanza },
        }
    }
}

/// Whether a language code means Greek, if there is one.
#[inline]
pub(super) fn is_greek(code: &str) -> Option<bool> {
    let language = code.split('-').next().filter(|language| !language.is_empty())?;
    Some(["grc", "greek", "gr", "grk", "gk"].iter().any(|own| own.eq_ignore_ascii_case(language)))
}
