//! A hash table in plain bytes, whose keys are hashes of letters.

use crate::letters::{Marks, Sound};
use crate::text::Text;

/// A key, which is never zero, and its value.
type Slot = [[u8; 8]; 2];

/// At most half of the slots are filled.
#[derive(Clone, Copy, Debug)]
pub struct HashTable<B>(pub B);

impl HashTable<()> {
    /// The bytes that so many keys need.
    pub const fn bytes_for(keys: usize) -> usize {
        keys.saturating_mul(2 * size_of::<Slot>()).saturating_add(size_of::<Slot>())
    }

    /// The key of some letters and one more. That of none is zero.
    #[cfg_attr(speed, inline(always))]
    pub const fn extend_key(key: u64, sound: Sound, marks: Marks) -> u64 {
        let mixed =
            (key ^ (sound as u32 | marks.bits()) as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        mixed ^ mixed >> 32 | 1 << 63
    }
}

impl<B: AsRef<[u8]>> HashTable<B> {
    /// The index of the slot that has the key or would have it, and its value if it has.
    #[inline]
    fn find(&self, key: u64) -> (usize, Option<u64>) {
        let slots: &[Slot] = self.0.as_ref().as_chunks().0.as_chunks().0;
        let first = ((u64::from(key as u32) * slots.len() as u64) >> 32) as usize;
        let mut probed = slots.iter().enumerate().skip(first).chain(slots.iter().enumerate());
        match probed.find(|(_, [held, _])| [0, key].contains(&u64::from_le_bytes(*held))) {
            Some((index, &[held, value])) => {
                (index, (held != [0; 8]).then_some(u64::from_le_bytes(value)))
            }
            None => (0, None),
        }
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<u64> {
        self.find(key).1
    }
}

impl<'a> HashTable<&'a [u8]> {
    pub fn values(self) -> impl Iterator<Item = u64> + use<'a> {
        let slots: &[Slot] = self.0.as_chunks().0.as_chunks().0;
        slots.iter().filter(|[key, _]| *key != [0; 8]).map(|&[_, value]| u64::from_le_bytes(value))
    }
}

impl HashTable<&mut [u8]> {
    pub fn insert(&mut self, key: u64, value: u64) {
        let (index, _) = self.find(key);
        if let Some(slot) = self.0.as_chunks_mut().0.as_chunks_mut().0.get_mut(index) {
            *slot = [key.to_le_bytes(), value.to_le_bytes()];
        }
    }
}

/// The lines of a list, each with its number.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (text, mut offset) = (text.strip_prefix('\u{FEFF}').unwrap_or(text), 0);
    (1..usize::MAX).zip(core::iter::from_fn(move || {
        let (line, next) = Text::Utf8(text).line_at(offset)?;
        text.get(core::mem::replace(&mut offset, next)..)?.get(..line.len())
    }))
}
