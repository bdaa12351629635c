//! The memory that a passage is scanned in.

use crate::colometry::Genres;
use crate::mask::below;
use crate::result::Pattern;
use crate::scan::{VerseState, Workspace};
use crate::song;
use crate::style::{Evidence, REACH};
use crate::table::IS_SMALL_MACHINE;

/// The most lines that do not scan, and are looked at together for the verses in them.
pub const LONGEST_RUN: usize = 40;
/// How many lines on each side of such a run tell its metre.
pub const WITNESSES: usize = 3;

/// How many verses on each side bear on one. The rest is for those that answer it.
pub const VIEW: usize = REACH + 1 + if cfg!(feature = "song") { song::REACH } else { 0 };

/// The bits that the rhythm of a verse takes.
const RHYTHM_BITS: u8 = 48;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Notes: u16 {
        /// The lowest bits count the lines that are joined to its first.
        const MORE_LINES = 0b111;
        /// Those lines make two verses, and this is the second.
        const SECOND = 1 << 3;
        /// It can be the rest of the line before; another speaker takes over with it.
        const CAN_CONTINUE = 1 << 4;
        const TURN = 1 << 5;
        /// A hyphen divides its first word, and its last.
        const AFTER_HYPHEN = 1 << 6;
        const HYPHEN = 1 << 7;
        const PROSE = 1 << 8;
        /// It is in a marked strophe.
        const STROPHE = 1 << 9;
        /// It has had its first reading, and that was song in a passage of song.
        const READ = 1 << 10;
        const SONG = 1 << 11;
        /// Its first line has a label or a heading.
        const LABELLED = 1 << 12;
        /// Its first reading was as song, in any passage; it has its [`Record::genres`].
        const LYRIC = 1 << 13;
        const VOTED = 1 << 14;
    }
}

/// What is remembered of each verse in view. All else can be found again from its lines.
#[derive(Clone, Copy, Debug)]
pub struct Record {
    /// The position from which its first line is found.
    pub(super) position: usize,
    /// Its rhythm, and above that its genres.
    song: u64,
    /// A bit for the distance of each earlier verse that it seems to answer, and bit 0 once that
    /// is known.
    pub(super) answered: u64,
    pub(super) evidence: Evidence,
    pub(super) notes: Notes,
    /// Where its lines make two verses, the number of the space between them.
    pub(super) cut: u8,
    pub(super) slot: u8,
}

impl Record {
    /// That of no verse.
    pub const BLANK: Self = Self {
        position: 0,
        song: 0,
        answered: 0,
        evidence: Evidence::NONE,
        notes: Notes::empty(),
        cut: 0,
        slot: u8::MAX,
    };

    /// That of a verse which has not been read.
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn new(position: usize, notes: Notes) -> Self {
        Self { position, notes, ..Self::BLANK }
    }

    /// The weights of its first reading but the last, which may be either.
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn rhythm(&self) -> Pattern {
        Pattern(self.song & below(RHYTHM_BITS))
    }

    #[cfg_attr(speed, inline(always))]
    pub(super) const fn set_rhythm(&mut self, pattern: Pattern) {
        self.song = Pattern::new(pattern.heavy(), pattern.len().saturating_sub(1) as u8).0;
    }

    /// The genres of song that it speaks for.
    pub(super) const fn genres(&self) -> Genres {
        Genres((self.song >> RHYTHM_BITS) as u16)
    }

    pub(super) fn set_genres(&mut self, genres: Genres) {
        self.song |= u64::from(genres.0) << RHYTHM_BITS;
        self.notes |= Notes::VOTED;
    }

    /// What tells it from the other verses, and rises from one to the next.
    #[cfg_attr(speed, inline(always))]
    pub(super) const fn key(&self) -> (usize, bool) {
        (self.position, self.notes.contains(Notes::SECOND))
    }
}

/// The memory of a [`Scratch`], or of a host that lays it out itself.
#[derive(Debug)]
pub struct Memory<'m> {
    #[doc(hidden)]
    pub workspace: &'m mut Workspace,
    #[doc(hidden)]
    pub spare: &'m mut VerseState,
    /// At least as many as [`Memory::records_for`] says.
    #[doc(hidden)]
    pub records: &'m mut [Record],
    /// Any number. A verse for which there is none is read again when it is next wanted.
    #[doc(hidden)]
    pub kept: &'m mut [VerseState],
}

#[doc(hidden)]
impl Memory<'_> {
    /// Lends the same memory for a while.
    pub const fn reborrow(&mut self) -> Memory<'_> {
        Memory {
            workspace: self.workspace,
            spare: self.spare,
            records: self.records,
            kept: self.kept,
        }
    }

    /// How many records so many lines need.
    pub const fn records_for(lines: usize) -> usize {
        let most = 2 * VIEW + 1 + LONGEST_RUN + WITNESSES + 1;
        if lines < most { lines } else { most }
    }

    /// How many verses of so many lines are worth keeping.
    pub const fn kept_for(lines: usize) -> usize {
        let most = VIEW + REACH;
        if lines <= most { lines.saturating_sub(1) } else { most }
    }
}

/// With so many kept, each verse of speech is read once.
const KEPT: usize = if IS_SMALL_MACHINE { 0 } else { REACH + 1 };

/// All the memory that scanning needs. It holds nothing between calls.
#[derive(Clone, Debug)]
pub struct Scratch {
    workspace: Workspace,
    spare: VerseState,
    records: [Record; Memory::records_for(usize::MAX)],
    kept: [VerseState; KEPT],
}

impl Default for Scratch {
    fn default() -> Self {
        Self::new()
    }
}

impl Scratch {
    /// Fresh memory.
    pub const fn new() -> Self {
        let (records, kept) = ([Record::BLANK; _], [const { VerseState::new() }; _]);
        Self { workspace: Workspace::new(), spare: VerseState::new(), records, kept }
    }

    /// Lends the memory to [`Scanner::scan_passage`](crate::Scanner::scan_passage).
    pub const fn memory(&mut self) -> Memory<'_> {
        let Self { workspace, spare, records, kept } = self;
        Memory { workspace, spare, records, kept }
    }
}
