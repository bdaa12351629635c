//! JSON whose keys are joined to their punctuation at compile time. A verse has some two hundred,
//! and a serialiser that looks into each takes longer than the scansion.

use std::ops::Range;

/// A value that writes itself as JSON.
pub(super) trait Json: Sized {
    fn write(self, out: &mut String);

    /// Writes the value after a key, unless it is to be left out.
    #[inline(always)]
    fn write_field(self, key: &str, out: &mut String) {
        out.push_str(key);
        self.write(out);
    }
}

/// An object with these fields, of which the first is never left out.
macro_rules! object {
    ($first:literal: $value:expr $(, $key:literal: $other:expr)* $(,)?) => {
        $crate::write::json::Written(#[inline(always)] move |out: &mut String| {
            $value.write_field(concat!("{\"", $first, "\":"), out);
            $($other.write_field(concat!(",\"", $key, "\":"), out);)*
            out.push('}');
        })
    };
}
pub(super) use object;

/// Four places are all that the fixed-point costs can tell.
pub(super) fn rounded(probability: f32) -> f32 {
    (probability * 1e4).round() / 1e4
}

/// What a function writes.
pub(super) struct Written<F>(pub F);

impl<F: FnOnce(&mut String)> Json for Written<F> {
    #[inline(always)]
    fn write(self, out: &mut String) {
        self.0(out);
    }
}

/// A value whose field is left out if there is none. A plain `Option` is written as `null`.
pub(super) struct IfAny<T>(pub Option<T>);

impl<T: Json> Json for IfAny<T> {
    fn write(self, out: &mut String) {
        self.0.write(out);
    }

    #[inline(always)]
    fn write_field(self, key: &str, out: &mut String) {
        if let Some(value) = self.0 {
            value.write_field(key, out);
        }
    }
}

impl<T: Json> Json for Option<T> {
    #[inline(always)]
    fn write(self, out: &mut String) {
        match self {
            Some(value) => value.write(out),
            None => out.push_str("null"),
        }
    }
}

pub(super) struct Array<I>(pub I);

impl<I: Iterator<Item: Json>> Array<I> {
    /// The array, left out if it is empty.
    #[inline(always)]
    pub fn if_any(self) -> impl Json {
        let mut items = self.0.peekable();
        IfAny(items.peek().is_some().then_some(Array(items)))
    }
}

impl<I: Iterator<Item: Json>> Json for Array<I> {
    #[inline(always)]
    fn write(self, out: &mut String) {
        out.push('[');
        for (index, item) in self.0.enumerate() {
            if index > 0 {
                out.push(',');
            }
            item.write(out);
        }
        out.push(']');
    }
}

/// A word of the format's own, which needs no escapes.
pub(super) struct Name(pub &'static str);

impl Json for Name {
    #[inline(always)]
    fn write(self, out: &mut String) {
        out.push('"');
        out.push_str(self.0);
        out.push('"');
    }
}

impl Json for &str {
    fn write(self, out: &mut String) {
        let is_special = |byte: u8| (byte < b' ') | (byte == b'"') | (byte == b'\\');
        if self.bytes().fold(false, |found, byte| found | is_special(byte)) {
            return out.push_str(&serde_json::Value::from(self).to_string());
        }
        out.push('"');
        out.push_str(self);
        out.push('"');
    }
}

impl Json for bool {
    #[inline(always)]
    fn write(self, out: &mut String) {
        if self { out.push_str("true") } else { out.push_str("false") }
    }
}

impl Json for usize {
    #[inline]
    fn write(self, out: &mut String) {
        // Nearly all are offsets and indices within one verse.
        let digit = |digit: u8| char::from((b'0' + digit) & 0x7F);
        match u8::try_from(self) {
            Ok(small @ ..10) => out.push(digit(small)),
            Ok(small @ ..100) => {
                out.push(digit(small / 10));
                out.push(digit(small % 10));
            }
            _ => out.push_str(itoa::Buffer::new().format(self)),
        }
    }
}

impl Json for f32 {
    fn write(self, out: &mut String) {
        out.push_str(zmij::Buffer::new().format(self));
    }
}

impl Json for Range<usize> {
    #[inline]
    fn write(self, out: &mut String) {
        Array([self.start, self.end].into_iter()).write(out);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_parser_reads_back_what_is_written() {
        let (text, numbers) = ("a\"b\\c\u{1}\tδ", [0, 9, 10, 99, 100, 1005, 120_034]);
        let mut out = String::new();
        let empty = Array([true; 0].into_iter()).if_any();
        object!("text": text, "empty": empty, "null": None::<f32>, "numbers": Array(numbers.into_iter())).write(&mut out);
        let expected = serde_json::json!({"text": text, "null": null, "numbers": numbers});
        assert_eq!(serde_json::from_str::<serde_json::Value>(&out).unwrap(), expected);
    }
}
