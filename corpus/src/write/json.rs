//! JSON whose keys are joined to their punctuation at compile time. A verse has some two hundred,
//! and a serialiser that looks into each takes longer than the scansion.

use std::ops::Range;

use super::buffer::Buffer;

/// A value that writes itself as JSON.
pub(super) trait Json: Sized {
    fn write(self, out: &mut Buffer);

    /// Writes the value after a key, unless it is to be left out.
    #[inline(always)]
    fn write_field(self, key: &str, out: &mut Buffer) {
        out.word(key);
        self.write(out);
    }
}

/// An object with these fields, of which the first is never left out.
macro_rules! object {
    ($first:literal: $value:expr $(, $key:literal: $other:expr)* $(,)?) => {
        $crate::write::json::Written(#[inline(always)] move |out: &mut $crate::write::buffer::Buffer| {
            $value.write_field(concat!("{\"", $first, "\":"), out);
            $($other.write_field(concat!(",\"", $key, "\":"), out);)*
            out.word("}");
        })
    };
}
pub(super) use object;

/// A probability. Four places are all that the fixed-point costs can tell.
pub(super) struct Rounded(pub f32);

impl Json for Rounded {
    #[inline]
    fn write(self, out: &mut Buffer) {
        if self.0.to_bits() > 1f32.to_bits() {
            return out.word(zmij::Buffer::new().format((self.0 * 1e4).round() / 1e4));
        }
        let number = (f64::from(self.0 * 1e4) + 0.5) as u16;
        let [whole, a, b, c, d] = [10_000, 1000, 100, 10, 1].map(|unit| (number / unit % 10) as u8);
        let zeros = (u32::from_be_bytes([1, b, c, d]).trailing_zeros() / 8) as usize;
        out.bytes([b'0' + whole, b'.', b'0' + a, b'0' + b, b'0' + c, b'0' + d], 6 - zeros);
    }
}

/// What a function writes.
pub(super) struct Written<F>(pub F);

impl<F: FnOnce(&mut Buffer)> Json for Written<F> {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        self.0(out);
    }
}

/// A value whose field is left out if there is none. A plain `Option` is written as `null`.
pub(super) struct IfAny<T>(pub Option<T>);

impl<T: Json> Json for IfAny<T> {
    fn write(self, out: &mut Buffer) {
        self.0.write(out);
    }

    #[inline(always)]
    fn write_field(self, key: &str, out: &mut Buffer) {
        if let Some(value) = self.0 {
            value.write_field(key, out);
        }
    }
}

impl<T: Json> Json for Option<T> {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        match self {
            Some(value) => value.write(out),
            None => out.word("null"),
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
    fn write(self, out: &mut Buffer) {
        out.word("[");
        for (index, item) in self.0.enumerate() {
            out.make_room();
            out.bytes(*b",", usize::from(index > 0));
            item.write(out);
        }
        out.word("]");
    }
}

/// A word of the format's own, which needs no escapes.
pub(super) struct Name(pub &'static str);

impl Json for Name {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        out.word("\"");
        out.word(self.0);
        out.word("\"");
    }
}

/// Whether a text needs no escapes.
#[inline]
pub(super) fn is_plain(text: &str) -> bool {
    let is_special = |byte: u8| (byte < b' ') | (byte == b'"') | (byte == b'\\');
    !text.bytes().fold(false, |found, byte| found | is_special(byte))
}

impl Json for &str {
    #[inline(never)]
    fn write(self, out: &mut Buffer) {
        if !is_plain(self) {
            return out.text(&serde_json::Value::from(self).to_string());
        }
        out.word("\"");
        out.text(self);
        out.word("\"");
    }
}

impl Json for bool {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        out.bytes(if self { *b"true    " } else { *b"false   " }, 5 - usize::from(self));
    }
}

impl Json for usize {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        out.number(self);
    }
}

impl Json for Range<usize> {
    #[inline(always)]
    fn write(self, out: &mut Buffer) {
        self.start.write_field("[", out);
        self.end.write_field(",", out);
        out.word("]");
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(value: impl Json) -> String {
        let mut out = String::new();
        Buffer::append_to(&mut out, |buffer| value.write(buffer));
        out
    }

    #[test]
    fn a_parser_reads_back_what_is_written() {
        let (text, numbers) = ("a\"b\\c\u{1}\tδ", [0, 9, 10, 99, 100, 1005, 120_034]);
        let empty = Array([true; 0].into_iter()).if_any();
        let out = written(
            object!("text": text, "empty": empty, "null": None::<bool>, "numbers": Array(numbers.into_iter())),
        );
        let expected = serde_json::json!({"text": text, "null": null, "numbers": numbers});
        assert_eq!(serde_json::from_str::<serde_json::Value>(&out).unwrap(), expected);
    }

    #[test]
    fn a_probability_is_the_shortest_form_of_its_four_places() {
        for probability in (0..=60_000).map(|step| step as f32 / 40_000.0) {
            let shortest = serde_json::to_string(&((probability * 1e4).round() / 1e4)).unwrap();
            assert_eq!(written(Rounded(probability)), shortest);
        }
    }
}
