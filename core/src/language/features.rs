//! From characters to features. Only letters count: not punctuation, digits, spacing or
//! addresses.

use core::hint::select_unpredictable as select;
use core::ops::{AddAssign, Range};

use super::address;
use super::alphabet::{Alphabet, CAPITAL, CODE_BITS, CODE_MASK, LETTER, MARK, STRANGER};
use super::nibbles::Pair;
use crate::table::{Table, tabulate};
use crate::text::Text;

/// The weight of a word in small letters.
pub const FULL_WEIGHT: u16 = 4;
/// A word with a capital may be a name, though less often at the start of a text.
const CAPITAL_WEIGHT: u16 = 2;
const FIRST_CAPITAL_WEIGHT: u16 = 3;

/// The room in a stretch. It ends with the first word that ends past `ENOUGH`, or else when full.
pub(super) const ROOM: usize = 256;
const ENOUGH: usize = ROOM - 32;
/// How many of its first letters, and of its last, stand for a word. So many gaps lie on each side
/// of a stretch.
const AFFIX: usize = 8;

/// Some words of a text, as entries of the alphabet with one gap after each word.
pub(super) struct Stretch {
    entries: [[u8; 2]; AFFIX + ROOM + AFFIX],
    /// Where the gap after each word stands.
    ends: Table<u8, ROOM>,
    length: usize,
    words: usize,
    pub letters: Letters,
}

/// What is left to read of a text.
#[derive(Clone)]
pub(super) struct Unread<'t> {
    text: Text<'t>,
    start: usize,
    /// The next address, which is passed over.
    address: Option<Range<usize>>,
}

impl<'t> Unread<'t> {
    /// All of a part of a text.
    #[cfg_attr(speed, inline(always))]
    pub fn new(text: Text<'t>, part: Range<usize>) -> Self {
        let text = text.slice(0..part.end);
        Self { text, start: part.start, address: address::first(text, part) }
    }

    #[cfg_attr(speed, inline(always))]
    pub const fn is_empty(&self) -> bool {
        self.start >= self.text.len()
    }
}

/// How far a stretch is filled.
#[derive(Clone, Copy, Default)]
struct Cursor {
    length: usize,
    words: u8,
    /// 1 if the last entry is a letter, and otherwise 0.
    in_word: u8,
}

/// A count of letters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Letters {
    pub known: u64,
    /// Those of none of the model's languages, which are left out.
    pub strangers: u64,
    /// The strangers that follow a known letter in its word, as Ukrainian і does among Russian ones.
    pub intruders: u64,
}

impl Letters {
    pub const NONE: Self = Self { known: 0, strangers: 0, intruders: 0 };

    /// Whether there are more strangers than a name or a quotation would bring.
    #[cfg_attr(speed, inline(always))]
    pub const fn are_foreign(self) -> bool {
        self.strangers > self.known || (self.intruders >= 3 && self.intruders * 30 > self.known)
    }
}

impl AddAssign for Letters {
    #[cfg_attr(speed, inline(always))]
    fn add_assign(&mut self, more: Self) {
        self.known += more.known;
        self.strangers += more.strangers;
        self.intruders += more.intruders;
    }
}

impl Alphabet<'_> {
    /// Hands `take` the features of a text's words, and if asked those of its runs of letters.
    pub fn features(self, text: &str, with_runs: bool, mut take: impl FnMut(Pair)) {
        Stretch::for_each(self, text.into(), 0..text.len(), |stretch| {
            stretch.words().for_each(&mut take);
            if with_runs {
                stretch.runs().for_each(&mut take);
            }
        });
    }
}

impl Stretch {
    pub const fn new() -> Self {
        Self {
            entries: [[0; 2]; _],
            ends: Table::filled(0),
            length: 0,
            words: 0,
            letters: Letters::NONE,
        }
    }

    /// Calls `visit` with each stretch of a part of a text.
    #[cfg_attr(speed, inline(always))]
    pub fn for_each(
        alphabet: Alphabet,
        text: Text,
        part: Range<usize>,
        mut visit: impl FnMut(&Self),
    ) {
        let (mut stretch, mut unread) = (Self::new(), Unread::new(text, part));
        while !unread.is_empty() {
            stretch.read(alphabet, &mut unread);
            visit(&stretch);
        }
    }

    /// Takes the first words of what is unread.
    #[inline(never)]
    pub fn read(&mut self, alphabet: Alphabet, unread: &mut Unread) {
        let mut cursor = Cursor::default();
        self.letters = Letters::NONE;
        loop {
            let text =
                unread.address.as_ref().map_or(unread.text, |it| unread.text.slice(0..it.start));
            if let Text::Utf8(text) = text {
                let bytes = text.as_bytes().get(unread.start..).unwrap_or_default();
                unread.start += self.read_plain(alphabet, bytes, &mut cursor);
            }
            if unread.start < text.len() {
                let rest = self.read_any(alphabet, text, unread.start, &mut cursor);
                unread.start = rest.unwrap_or(text.len());
            }
            self.put(&mut cursor, 0);
            match &unread.address {
                Some(address) if unread.start >= address.start && cursor.length < ENOUGH => {
                    *unread = Unread::new(unread.text, address.end..unread.text.len());
                }
                _ => break,
            }
        }
        (self.length, self.words) = (cursor.length, cursor.words.into());
        self.letters.known = (self.length - self.words) as u64;
    }

    /// Reads UTF-8 for as long as it is sure to fit and has only composed letters and gaps, as most
    /// lines do to their end. Returns how many bytes that was.
    #[cfg_attr(speed, inline(always))]
    fn read_plain(&mut self, alphabet: Alphabet, bytes: &[u8], cursor: &mut Cursor) -> usize {
        let Some(ascii) = alphabet.0.first_chunk::<0x80>() else { return 0 };
        let room = ENOUGH.saturating_sub(cursor.length);
        let (bytes, mut at, mut read) = (bytes.get(..room).unwrap_or(bytes), *cursor, 0);
        while let Some(&first) = bytes.get(read) {
            let (entry, width) = match ascii.get(usize::from(first)) {
                Some(entry) => (Some(entry), 1),
                None => {
                    let bits = |byte: u8| usize::from(byte & 0x3F);
                    let (point, width) = match bytes.get(read..) {
                        Some(&[a @ ..0xE0, b, ..]) => (bits(a) << 6 | bits(b), 2),
                        Some(&[a @ ..0xF0, b, c, ..]) => {
                            (bits(a & 0xF) << 12 | bits(b) << 6 | bits(c), 3)
                        }
                        _ => break,
                    };
                    (alphabet.0.get(point), width)
                }
            };
            match entry.map(|&entry| u16::from_le_bytes(entry)) {
                Some(entry) if entry & (MARK | STRANGER) == 0 => self.put(&mut at, entry),
                _ => break,
            }
            read += width;
        }
        *cursor = at;
        read
    }

    #[inline(never)]
    fn read_any(
        &mut self,
        alphabet: Alphabet,
        text: Text,
        start: usize,
        cursor: &mut Cursor,
    ) -> Option<usize> {
        let mut at = *cursor;
        let rest = text.decoded_from(start).find(
            #[cfg_attr(speed, inline(always))]
            |&(character, _)| {
                let entry = alphabet.entry(character);
                if entry & (MARK | STRANGER) != 0 {
                    self.take_aside(at.length, entry);
                } else if at.length >= ENOUGH && (at.length == ROOM - 1 || at.in_word == 0) {
                    return true;
                } else {
                    self.put(&mut at, entry);
                }
                false
            },
        );
        *cursor = at;
        rest.map(|(_, span)| span.start)
    }

    /// A word's end is too hard to foresee for a branch. A gap after a gap is overwritten.
    #[cfg_attr(speed, inline(always))]
    fn put(&mut self, at: &mut Cursor, entry: u16) {
        let is_letter = u8::from(entry != 0);
        self.set(at.length, entry);
        self.ends[at.words] = at.length as u8;
        at.words += at.in_word & !is_letter;
        at.length += usize::from(at.in_word | is_letter);
        at.in_word = is_letter;
    }

    /// Counts a stranger, or adds a mark to the last of `length` entries.
    #[cold]
    fn take_aside(&mut self, length: usize, entry: u16) {
        let last = length.checked_sub(1).map_or(0, |last| self.entry(last));
        if entry & STRANGER != 0 {
            self.letters.strangers += 1;
            self.letters.intruders += u64::from(last != 0);
        } else if last & LETTER != 0 {
            self.set(length - 1, last & !CODE_MASK | last.wrapping_add(entry) & CODE_MASK);
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn set(&mut self, index: usize, entry: u16) {
        if let Some(slot) = self.entries.get_mut(AFFIX + index % ROOM) {
            *slot = entry.to_le_bytes();
        }
    }

    #[cfg_attr(speed, inline(always))]
    fn entry(&self, index: usize) -> u16 {
        self.entries.get(AFFIX + index % ROOM).map_or(0, |&entry| u16::from_le_bytes(entry))
    }

    /// The entries from the slot `first` on, packed with the first lowest.
    #[cfg_attr(speed, inline(always))]
    fn packed(&self, first: usize) -> u128 {
        let bytes = self.entries.as_flattened().get(2 * first..).and_then(<[u8]>::first_chunk);
        bytes.map_or(0, |&bytes| u128::from_le_bytes(bytes))
    }

    /// Where each word begins and ends, and its weight.
    #[cfg_attr(speed, inline(always))]
    fn places(&self) -> impl Iterator<Item = (u8, u8, u16)> {
        let (mut next, mut capital) = (0, FIRST_CAPITAL_WEIGHT);
        self.ends.first(self.words).iter().map(
            #[cfg_attr(speed, inline(always))]
            move |&end| {
                let start = core::mem::replace(&mut next, end.wrapping_add(1));
                let capital = core::mem::replace(&mut capital, CAPITAL_WEIGHT);
                (start, end, select(self.entry(start.into()) & CAPITAL != 0, capital, FULL_WEIGHT))
            },
        )
    }

    /// For each word, its beginning and its end. Both are the whole of a short word, which so has
    /// two rows and seldom shares both with another.
    #[cfg_attr(speed, inline(always))]
    pub fn words(&self) -> impl Iterator<Item = Pair> {
        const CODES: u128 = u128::MAX / 0xFFFF * CODE_MASK as u128;
        const MASKS: Table<[u128; 2], 16> = tabulate!(|letters| {
            let rest = 16 * AFFIX.saturating_sub(letters) as u32;
            [CODES.unbounded_shr(rest), CODES.unbounded_shl(rest)]
        });
        self.places().map(
            #[cfg_attr(speed, inline(always))]
            |(start, end, weight)| {
                let [first, last] = MASKS[(end - start).min(AFFIX as u8)];
                let beginning = self.packed(AFFIX + usize::from(start)) & first;
                let ending = self.packed(end.into()) & last;
                let features = [word_feature(beginning, 1), word_feature(ending, 0x9E37_79B1)];
                Pair { features, weight }
            },
        )
    }

    /// For each letter and gap, the runs of three and of five that end there.
    #[cfg_attr(speed, inline(always))]
    pub fn runs(&self) -> impl Iterator<Item = Pair> {
        let (mut recent, mut weight, mut capital) = (0u64, 0, FIRST_CAPITAL_WEIGHT);
        let mut starts_word = true;
        (0..self.length).map(
            #[cfg_attr(speed, inline(always))]
            move |index| {
                let entry = self.entry(index);
                let own = select(entry & CAPITAL != 0, capital, FULL_WEIGHT);
                (weight, capital) = (select(starts_word, own, weight), CAPITAL_WEIGHT);
                starts_word = entry == 0;
                recent = recent << CODE_BITS | u64::from(entry & CODE_MASK);
                let last = |count: u32| recent & ((1 << (count * CODE_BITS)) - 1);
                let features = [
                    run_feature(last(3), 0x9E37_79B9_7F4A_7C15),
                    run_feature(last(5), 0xC2B2_AE3D_27D4_EB4F),
                ];
                Pair { features, weight }
            },
        )
    }
}

/// Words have the first half of the table to themselves, which so stays longer in the cache.
#[cfg_attr(speed, inline(always))]
const fn word_feature(codes: u128, salt: u32) -> u32 {
    let low = (codes as u64).wrapping_mul(0xD6E8_FEB8_6659_FD93).rotate_left(32);
    let hash = (low ^ (codes >> 64) as u64).wrapping_mul(0x2545_F491_4F6C_DD1D);
    ((hash >> 32) as u32).wrapping_mul(salt) >> 1
}

#[cfg_attr(speed, inline(always))]
const fn run_feature(codes: u64, multiplier: u64) -> u32 {
    (codes.wrapping_mul(multiplier) >> 32) as u32 | 1 << 31
}
