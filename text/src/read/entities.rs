//! The entities of an XML file: its own, and those that every DTD of the TEI declares.

use std::borrow::Cow;
use std::collections::HashMap;

use html5ever::data::NAMED_ENTITIES;
use quick_xml::events::BytesRef;

/// How deep one entity may stand in others.
const MAX_NESTING: usize = 16;
/// How much all entities together may add, besides the size of the file itself.
const ALLOWANCE: usize = 1 << 20;
const BARE_AMPERSAND: &str = "`&` begins no entity: write `&amp;` for the sign";

pub(super) struct Entities {
    declared: HashMap<String, String>,
    /// Whether the file has a DOCTYPE, and so may declare others where they cannot be seen.
    has_doctype: bool,
    budget: usize,
}

impl Entities {
    pub fn for_file_of(bytes: usize) -> Self {
        Self { declared: HashMap::new(), has_doctype: false, budget: bytes + ALLOWANCE }
    }

    /// Takes the general entities of a DOCTYPE that have their text in it.
    pub fn declare(&mut self, doctype: &str) {
        self.has_doctype = true;
        for declaration in
            outside(doctype, "<!--", "-->").flat_map(|piece| piece.split("<!ENTITY").skip(1))
        {
            if let Some((name, rest)) = declaration.trim_start().split_once(char::is_whitespace)
                && let Some((quote @ ("\"" | "'"), rest)) = rest.trim_start().split_at_checked(1)
                && let Some((text, _)) = rest.split_once(quote)
            {
                self.declared.entry(name.into()).or_insert_with(|| text.into());
            }
        }
    }

    /// The text of `&name;`, unless nothing can have declared it. One that is declared out of
    /// sight is U+FFFD.
    pub fn expand(&mut self, name: &str) -> Result<Option<String>, String> {
        let mut text = String::new();
        Ok(self.append(name, 0, &mut text)?.then_some(text))
    }

    /// The value of an attribute.
    #[inline]
    pub fn expand_all<'a>(&mut self, value: &'a str) -> Result<Cow<'a, str>, String> {
        if !value.bytes().any(|byte| byte == b'&') {
            return Ok(value.into());
        }
        let mut text = String::new();
        self.append_all(value, 0, &mut text)?;
        Ok(text.into())
    }

    fn append_all(&mut self, value: &str, depth: usize, out: &mut String) -> Result<(), String> {
        let mut pieces = value.split('&');
        out.extend(pieces.next());
        for piece in pieces {
            let (name, rest) = piece.split_once(';').ok_or(BARE_AMPERSAND)?;
            self.append(name, depth, out)?;
            out.push_str(rest);
        }
        Ok(())
    }

    fn append(&mut self, name: &str, depth: usize, out: &mut String) -> Result<bool, String> {
        if name.is_empty() || name.contains(char::is_whitespace) {
            return Err(BARE_AMPERSAND.into());
        }
        if let Some(sign) = BytesRef::new(name).resolve_char_ref().map_err(|e| e.to_string())? {
            out.push(sign);
        } else if let Some(value) = self.declared.get(name).cloned() {
            let left = self.budget.checked_sub(value.len() + 1).filter(|_| depth < MAX_NESTING);
            self.budget =
                left.ok_or("the entities expand beyond all measure, or into themselves")?;
            self.append_all(&String::from_iter(outside(&value, "<", ">")), depth + 1, out)?;
        } else if let Some(&(first, second)) = NAMED_ENTITIES.get(&format!("{name};")) {
            out.extend([first, second].into_iter().filter(|&it| it > 0).flat_map(char::from_u32));
        } else {
            out.push(char::REPLACEMENT_CHARACTER);
            return Ok(self.has_doctype);
        }
        Ok(true)
    }
}

/// The pieces of a text that are not between `open` and `close`.
fn outside<'a>(text: &'a str, open: &'a str, close: &'a str) -> impl Iterator<Item = &'a str> {
    let mut pieces = text.split(open);
    pieces.next().into_iter().chain(pieces.filter_map(move |it| Some(it.split_once(close)?.1)))
}
