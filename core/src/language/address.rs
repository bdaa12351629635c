//! URLs, host names and e-mail addresses, whose words are no evidence of a text's language.

use core::ops::Range;

use crate::text::{Text, is_space};

/// The endings of host names that are not a country's two letters.
const DOMAINS: [&[u8]; 6] = [b"com", b"org", b"net", b"edu", b"gov", b"info"];
/// The most characters of an address before the sign that gives it away.
pub(super) const LONGEST_NAME: usize = 64;

/// The first address whose telling sign, such as the `@`, stands in `part`. It begins in `part` too.
#[cfg_attr(speed, inline(always))]
pub(super) fn first(text: Text, part: Range<usize>) -> Option<Range<usize>> {
    let may_have_one = match text {
        Text::Utf8(text) => has_inner_sign(text.as_bytes().get(part.clone())?),
        Text::Utf16(units) => has_inner_sign(units.get(part.clone())?),
        Text::Beta(_) => false,
        #[cfg(feature = "pages")]
        Text::Lenient(bytes) => has_inner_sign(bytes.get(part.clone())?),
    };
    if may_have_one { search(text, part) } else { None }
}

/// Whether a stop, colon or `@` has a letter or a slash right after it. The compiler does a block with vectors.
#[cfg_attr(speed, inline(always))]
fn has_inner_sign<T: Copy + Ord + From<u8>>(units: &[T]) -> bool {
    const BLOCK: usize = 16;
    let is_in = inlined!(|block: &[T]| {
        block.iter().zip(block.get(1..).unwrap_or_default()).fold(false, |found, (&sign, &next)| {
            let is_sign = (sign == b'.'.into()) | (sign == b':'.into()) | (sign == b'@'.into());
            found
                | is_sign & ((next == b'/'.into()) | (next >= b'A'.into()) & (next <= b'z'.into()))
        })
    });
    let Some(last) = units.len().checked_sub(BLOCK + 1) else { return is_in(units) };
    // Several blocks at a time, the last ones overlapping, so that a verse takes no loop.
    let block = inlined!(|start: usize| {
        let block = units.get(start.min(last)..).and_then(<[T]>::first_chunk::<{ BLOCK + 1 }>);
        block.is_some_and(|block| is_in(block))
    });
    let mut start = 0;
    loop {
        let found = block(start)
            | block(start + BLOCK)
            | block(start + 2 * BLOCK)
            | block(start + 3 * BLOCK);
        start += 4 * BLOCK;
        if found || start >= last + BLOCK {
            return found;
        }
    }
}

#[cold]
fn search(text: Text, part: Range<usize>) -> Option<Range<usize>> {
    let mut sign = part.start;
    loop {
        sign = text.find(sign..part.end, *b".:@");
        if sign >= part.end {
            return None;
        }
        let is_name = |&at: &usize| matches!(ascii(text, at), b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'.' | b'-' | b'_');
        let name = (part.start..sign).rev().take(LONGEST_NAME).take_while(is_name).count();
        if is_address(text, sign - name, sign) {
            // A script with no spaces may go on at once, and a path may be in Greek or Cyrillic.
            let is_after = |it| {
                is_space(it)
                    || matches!(it, '<' | '>' | '"' | '\u{1100}'..='\u{11FF}' | '\u{2000}'..)
            };
            let after = text.chars_from(sign).find(|&(it, _)| is_after(it));
            return Some(sign - name..after.map_or(text.len(), |(_, span)| span.start));
        }
        sign += 1;
    }
}

/// Whether the name that begins at `start`, the sign after it and what follows make an address.
fn is_address(text: Text, start: usize, sign: usize) -> bool {
    let has = |at: usize, word: &[u8]| {
        (at..).zip(word).all(|(at, &letter)| ascii(text, at).to_ascii_lowercase() == letter)
    };
    let goes_on = |at: usize| ascii(text, at).is_ascii_alphanumeric();
    let is_before_letter = ascii(text, sign + 1).is_ascii_alphabetic();
    match ascii(text, sign) {
        b':' => start < sign && has(sign + 1, b"//"),
        b'@' => is_before_letter,
        _ if sign - start < 3 => false,
        _ => {
            let is_country = (1..3).all(|it| ascii(text, sign + it).is_ascii_lowercase())
                && (sign + 3 == text.len() || ascii(text, sign + 3) != 0 && !goes_on(sign + 3));
            let is_domain = |it: &&[u8]| has(sign + 1, it) && !goes_on(sign + 1 + it.len());
            is_country || DOMAINS.iter().any(is_domain) || has(start, b"www.") && is_before_letter
        }
    }
}

/// The unit at an offset if it is ASCII, and otherwise zero. `é` is not, composed or decomposed.
fn ascii(text: Text, offset: usize) -> u8 {
    let has_mark = matches!(text.char_at(offset + 1), Some(('\u{300}'..='\u{36F}', _)));
    text.unit(offset).filter(|&unit| unit < 0x80 && !has_mark).map_or(0, |unit| unit as u8)
}
