//! A user's own scansions of verses, as they are looked up and applied.

use super::table::HashTable;
use crate::lattice::Lattice;
use crate::letters::{Marks, Window};
use crate::licence::Licence;
use crate::metre::Choice;
use crate::quantity::{Length, Weight};
use crate::verse::{Demand, Verse};

bitflags::bitflags! {
    /// What a correction demands of the vowel that begins with one letter.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Demands: u8 {
        const SHORT = 1;
        const LONG = 1 << 1;
        /// It is half a diphthong, or is not.
        const DIVIDED = 1 << 2;
        const UNDIVIDED = 1 << 3;
        /// It is one syllable with the next vowel.
        const JOINED = 1 << 4;
        const LIGHT = 1 << 5;
        const HEAVY = 1 << 6;
    }
}

/// A demand that no reading can meet is ignored, so of the joins the first that is possible holds.
const DEMANDS: [(Demands, Demand); 9] = [
    (Demands::SHORT, Demand::Length(Length::Short)),
    (Demands::LONG, Demand::Length(Length::Long)),
    (Demands::DIVIDED, Demand::Licence(Licence::Diaeresis)),
    (Demands::UNDIVIDED, Demand::NoLicence(Licence::Diaeresis)),
    (Demands::JOINED, Demand::Licence(Licence::Synizesis)),
    (Demands::JOINED, Demand::Licence(Licence::Consonantal)),
    (Demands::JOINED, Demand::Licence(Licence::Elision)),
    (Demands::LIGHT, Demand::Weight(Weight::Light)),
    (Demands::HEAVY, Demand::Weight(Weight::Heavy)),
];

/// What the user says of one verse.
#[derive(Clone, Copy, Debug)]
pub struct Correction<'a> {
    /// The number of its line in the list.
    pub line: usize,
    /// The metre to scan the verse in, unless it is only accepted as it is.
    pub choice: Option<Choice<'static>>,
    /// The [`Demands`] at each letter.
    demands: &'a [u8],
}

/// A user's own scansions of verses, and the verses that they accept as they stand. An entry holds
/// wherever its verse occurs.
///
/// ```
/// use arsis_core::{Corrections, Model, Scanner, Scratch};
///
/// let (list, model, mut scratch) = ("lyric: [πατ][ρός]", Model::embedded(), Scratch::new());
/// let mut memory = vec![0; Corrections::memory_for(list)];
/// let corrections = Corrections::parse(list, model, scratch.memory(), &mut memory)?;
/// let scanner = Scanner::new(model).with_corrections(Some(corrections));
/// assert_eq!(scanner.scan("πατρός", &mut scratch).pattern().to_string(), "HH");
/// # Ok::<(), arsis_core::ListError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Corrections<'a> {
    /// For each verse its line, and 32 places higher the offset of its entry.
    #[doc(hidden)]
    pub table: &'a [u8],
    /// Each entry is the index of its choice, and then its demands.
    #[doc(hidden)]
    pub entries: &'a [u8],
}

impl<'a> Corrections<'a> {
    /// In place of an index: the verse is only accepted; the length and the name of its choice follow.
    pub(crate) const ACCEPTED: u8 = u8::MAX;
    pub(crate) const SPELT_OUT: u8 = u8::MAX - 1;

    /// The key of a verse's letters, with its word ends and diaereses.
    #[inline(never)]
    pub(crate) fn key(verse: &Verse) -> u64 {
        let mut key = 0;
        let _ = Window::try_for_each(verse, |window| {
            for letter in window.own.clone().map(|index| window.letter(index)) {
                let kept =
                    if key == 0 { Marks::DIAERESIS } else { Marks::DIAERESIS | Marks::WORD_START };
                key = HashTable::extend_key(key, letter.sound, letter.marks & kept);
            }
            Ok::<(), ()>(())
        });
        key
    }

    /// The entry for a verse, if there is one.
    #[inline(never)]
    pub(crate) fn find(self, verse: &Verse) -> Option<Correction<'a>> {
        let value = HashTable(self.table).get(Self::key(verse))?;
        let (&choice, demands) = self.entries.get((value >> 32) as usize..)?.split_first()?;
        let (choice, demands) = match (choice, demands) {
            (Self::SPELT_OUT, [length, rest @ ..]) if cfg!(feature = "song") => {
                let (name, demands) = rest.split_at_checked((*length).into())?;
                (Choice::named(str::from_utf8(name).ok()?), demands)
            }
            _ => (Choice::all().nth(choice.into()).map(|(_, choice)| choice), demands),
        };
        Some(Correction {
            line: value as u32 as usize,
            choice,
            demands: if choice.is_some() { demands } else { &[] },
        })
    }

    /// The numbers of the lines that have entries, in no set order.
    pub fn lines(self) -> impl Iterator<Item = usize> {
        HashTable(self.table).values().map(|value| value as u32 as usize)
    }
}

impl Correction<'_> {
    #[inline(never)]
    pub(crate) fn bind(&self, lattice: &mut Lattice) {
        lattice.meet_all(|lattice, letter| {
            let index =
                lattice.letters_passed + usize::from(letter.wrapping_sub(lattice.window.own.start));
            let own = Demands::from_bits_retain(self.demands.get(index).copied().unwrap_or(0));
            DEMANDS.iter().filter(move |(flag, _)| own.contains(*flag)).map(|&(_, demand)| demand)
        });
    }
}
