//! Text from a source, made safe for where it is going. Each function appends to `out`.
//!
//! Everywhere a line end becomes a space, and so does a tab outside XML. Any other control
//! character becomes U+FFFD, as do U+FFFE and U+FFFF, which XML forbids.

use std::fmt::{Display, Write};

/// Whether a text surely has no control character and nothing that XML would escape.
#[inline]
pub fn is_plain(text: &str) -> bool {
    // EF begins the two characters that XML forbids, and C2 the upper control characters.
    let is_special = |byte| matches!(byte, 0..0x20 | 0x7F | b'&' | b'<' | b'>' | b'"' | 0xEF);
    !text.bytes().fold(false, |found, byte| found | is_special(byte))
        && memchr::memchr_iter(0xC2, text.as_bytes()).all(|at| text.as_bytes()[at + 1] >= 0xA0)
}

/// The character, unless a terminal would take it for a command.
#[inline]
pub fn printable(sign: char) -> char {
    match sign {
        '\t' | '\n' | '\r' => ' ',
        '\0'..' ' | '\x7F'..'\u{A0}' | '\u{FFFE}' | '\u{FFFF}' => char::REPLACEMENT_CHARACTER,
        _ => sign,
    }
}

/// Writes text for a terminal.
pub fn terminal(text: impl Display, out: &mut String) {
    let start = out.len();
    let _ = write!(out, "{text}");
    if !is_plain(&out[start..]) && out[start..].contains(|sign| printable(sign) != sign) {
        let raw = out.split_off(start);
        out.extend(raw.chars().map(printable));
    }
}

/// Writes the text of an element of XML or HTML, or of an attribute between double quotes.
#[inline]
pub fn xml(text: &str, out: &mut String) {
    if is_plain(text) {
        return out.push_str(text);
    }
    for sign in text.chars() {
        match sign {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            '\t' => out.push(sign),
            _ => out.push(printable(sign)),
        }
    }
}

/// Writes an attribute, with a space before it.
#[inline]
pub fn attribute(name: &str, value: &str, out: &mut String) {
    out.extend([" ", name, "=\""]);
    xml(value, out);
    out.push('"');
}

/// Text that a template is to write with [`xml`], since its own escaping passes control characters.
pub struct Xml<'a>(pub &'a str);

impl maud::Render for Xml<'_> {
    fn render_to(&self, out: &mut String) {
        xml(self.0, out);
    }
}

/// Writes a cell of a table. It has an apostrophe before it if a spreadsheet would take it for a
/// formula, and quotes round it if it has a quotation mark or the delimiter.
pub fn cell(text: impl Display, delimiter: char, out: &mut String) {
    let start = out.len();
    terminal(text, out);
    if out[start..].trim_start().starts_with(['=', '+', '-', '@']) {
        out.insert(start, '\'');
    }
    if out[start..].contains('"') {
        let raw = out.split_off(start);
        out.extend(["\"", &raw.replace('"', "\"\""), "\""]);
    } else if out[start..].contains(delimiter) {
        out.insert(start, '"');
        out.push('"');
    }
}

/// Writes a line of CSV or TSV, with each field a [`cell`].
pub fn row(fields: impl IntoIterator<Item: Display>, delimiter: char, out: &mut String) {
    for (index, field) in fields.into_iter().enumerate() {
        out.extend((index > 0).then_some(delimiter));
        cell(field, delimiter, out);
    }
    out.push('\n');
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(write: impl FnOnce(&mut String)) -> String {
        let mut out = String::from("=\t");
        write(&mut out);
        out.strip_prefix("=\t").expect("what was there is left alone").into()
    }

    #[test]
    fn the_quick_test_misses_nothing() {
        for sign in char::MIN..=char::MAX {
            let is_kept = printable(sign) == sign && !"&<>\"".contains(sign);
            assert!(is_kept || !is_plain(&format!("ἔ{sign}")), "{sign:?}");
        }
        assert!(is_plain("ἄλγε' ἔθηκε· «ναί»"));
    }

    #[test]
    fn no_control_character_reaches_a_terminal_or_xml() {
        let text = "<δ'\t\"&\n\x1b\u{9B}\u{FFFF}>";
        assert_eq!(written(|out| terminal(text, out)), "<δ' \"& ���>");
        assert_eq!(written(|out| attribute("n", text, out)), " n=\"&lt;δ'\t&quot;&amp; ���&gt;\"");
    }

    #[test]
    fn a_spreadsheet_finds_text_in_every_cell() {
        let fields = ["=1", "\t-a,b", "\"=1\"", "a\r\0", "", "1-2"];
        let expected = "'=1,\"' -a,b\",\"\"\"=1\"\"\",a �,,1-2\n";
        assert_eq!(written(|out| row(fields, ',', out)), expected);
        assert_eq!(written(|out| row(["a,b", "c\td"], '\t', out)), "a,b\tc d\n");
    }
}
