//! Well-formed XML as events with their places. Nothing outside the file is ever opened.

use std::borrow::Cow;
use std::ops::Range;

use quick_xml::Reader;
use quick_xml::events::Event as Parsed;
use quick_xml::events::attributes::{Attribute, Attributes};

use super::entities::Entities;
use crate::error::ParseError;

/// How deep elements may stand in one another, and how many attributes each may have.
pub(super) const LIMIT: usize = 256;

pub(super) fn too_deep(offset: usize) -> ParseError {
    ParseError::at(offset, format_args!("elements are nested more than {LIMIT} deep"))
}

pub(super) fn too_many_attributes() -> String {
    format!("the tag has more than {LIMIT} attributes")
}

/// A start tag.
pub(super) struct StartTag<'a> {
    /// Its name, without a prefix.
    pub name: &'a str,
    pub span: Range<usize>,
    attributes: &'a [(&'a str, Cow<'a, str>)],
}

impl StartTag<'_> {
    /// The value of an attribute, or nothing.
    #[inline]
    pub fn get(&self, name: &str) -> &str {
        self.attributes.iter().find(|(key, _)| *key == name).map_or("", |(_, value)| value.trim())
    }

    /// The same, whatever prefix its name has.
    pub fn get_local(&self, name: &str) -> &str {
        let is_wanted = |key: &str| key.rsplit(':').next() == Some(name);
        self.attributes.iter().find(|(key, _)| is_wanted(key)).map_or("", |(_, value)| value.trim())
    }
}

/// What is met in a file. An empty element has a start and an end.
pub(super) enum Event<'a> {
    Start(StartTag<'a>),
    /// The offset after the element.
    End(usize),
    /// Text, and its offset.
    Text(&'a str, usize),
    /// What an entity stands for, or why that is not known, and its span.
    Entity(Result<&'a str, String>, Range<usize>),
}

/// Calls `visit` with each event of `source`.
pub(super) fn walk(
    source: &str,
    mut visit: impl FnMut(Event) -> Result<(), ParseError>,
) -> Result<(), ParseError> {
    let mut reader = Reader::from_str(source);
    let mut entities = Entities::for_file_of(source.len());
    let (mut open, mut attributes) = (Vec::<Range<usize>>::new(), Vec::new());
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event();
        let span = start..reader.buffer_position() as usize;
        let here = |problem| ParseError::at(start, problem);
        match event.map_err(|error| ParseError::at(reader.error_position() as usize, error))? {
            ref event @ (Parsed::Start(ref tag) | Parsed::Empty(ref tag)) => {
                if open.len() == LIMIT {
                    return Err(too_deep(start));
                }
                let name = start + 1..start + 1 + tag.name().0.len();
                if !source[name.clone()].starts_with(|it: char| it.is_alphabetic() || it == '_') {
                    return Err(here("`<` begins no tag here: write `&lt;` for the sign".into()));
                }
                let content = &source[name.start..][..tag.len()];
                read_attributes(content, name.len(), &mut entities, &mut attributes)
                    .map_err(here)?;
                let local = &source[name.end - tag.local_name().as_ref().len()..name.end];
                let tag = StartTag { name: local, span: span.clone(), attributes: &attributes };
                visit(Event::Start(tag))?;
                match event {
                    Parsed::Empty(_) => visit(Event::End(span.end))?,
                    _ => open.push(name),
                }
            }
            Parsed::End(_) => {
                open.pop();
                visit(Event::End(span.end))?;
            }
            Parsed::Text(text) if open.is_empty() && !text.trim_ascii().is_empty() => {
                let at = span.end - text.trim_ascii_start().len();
                return Err(ParseError::at(at, "text stands outside the root element"));
            }
            Parsed::Text(_) => visit(Event::Text(&source[span], start))?,
            Parsed::CData(text) => visit(Event::Text(&text, start + "<![CDATA[".len()))?,
            Parsed::GeneralRef(name) => {
                let text = entities.expand(&name).map_err(here)?;
                let unknown = || format!("the entity `&{};` is not declared", &*name);
                visit(Event::Entity(text.as_deref().ok_or_else(unknown), span))?;
            }
            Parsed::DocType(declaration) => entities.declare(&declaration),
            Parsed::Eof => {
                return open.pop().map_or(Ok(()), |name| {
                    let problem = format!("`<{}>` is never closed", &source[name.clone()]);
                    Err(ParseError::at(name.start - 1, problem))
                });
            }
            _ => {}
        }
    }
}

fn read_attributes<'a>(
    tag: &'a str,
    name_length: usize,
    entities: &mut Entities,
    attributes: &mut Vec<(&'a str, Cow<'a, str>)>,
) -> Result<(), String> {
    attributes.clear();
    if tag.len() == name_length {
        return Ok(());
    }
    for attribute in attributes_of(tag, name_length) {
        let (key, value) = attribute?;
        if attributes.len() == LIMIT {
            return Err(too_many_attributes());
        }
        if attributes.iter().any(|(other, _)| *other == key) {
            return Err(format!("the tag has two attributes `{key}`"));
        }
        attributes.push((key, entities.expand_all(value)?));
    }
    Ok(())
}

/// The names and raw values in what stands between a tag's angles.
pub(crate) fn attributes_of(
    tag: &str,
    name_length: usize,
) -> impl Iterator<Item = Result<(&str, &str), String>> {
    let mut attributes = Attributes::new(tag, name_length);
    attributes.with_checks(false);
    attributes.map(|attribute| match attribute {
        Ok(Attribute { key, value: Cow::Borrowed(value) }) => Ok((key.0, value)),
        _ => Err("an attribute of this tag is not written as name=\"value\"".into()),
    })
}
