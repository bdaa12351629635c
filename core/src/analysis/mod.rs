//! What a metrician says of a scanned verse: its words, feet, caesurae, resolutions and cola, and
//! the laws that it breaks.
//!
//! ```
//! use arsis_core::analysis::{Analysis, Caesura};
//!
//! let verse = "μῆνιν ἄειδε θεὰ Πηληϊάδεω Ἀχιλῆος";
//! let analysis = Analysis::of(verse, arsis_core::scan(verse)).unwrap();
//! assert_eq!(analysis.line_type(), "DDSDD");
//! assert_eq!(analysis.main_caesura().and_then(|it| it.name), Some(Caesura::Penthemimeral));
//! assert!(analysis.breaches().all(|breach| breach.law.name().starts_with("meyer")));
//! ```

mod appositive;
mod caesura;
mod colon;
mod finding;
mod foot;
mod law;
mod scheme;
mod stanza;
mod word;

use core::borrow::{Borrow, BorrowMut};

pub use appositive::Leaning;
pub use caesura::{Break, Caesura};
pub use colon::{Cola, Colon};
pub use finding::{Feature, Finding};
pub use foot::{Foot, Resolution, Shape};
pub use law::{Breach, Law};
pub use stanza::{STANZA_VERSES, Stanza};
pub use word::{Juncture, Word};

use self::scheme::Scheme;
use crate::lattice::{Lattice, MAX_VOWELS};
use crate::scan::Workspace;
use crate::{Family, Kind, Position, Scansion, Status, Style, Syllable, Verse, Weight};

/// The most syllables that a verse can have and be analysed.
pub const MAX_SYLLABLES: usize = MAX_VOWELS;
/// The most words. Some, like δ’, have no syllable.
pub const MAX_WORDS: usize = MAX_SYLLABLES + 8;

/// What the analysis keeps of a syllable.
#[derive(Clone, Copy, Debug)]
struct Beat {
    weight: Weight,
    position: Option<Position>,
    after: Juncture,
    /// Whether a word is elided after it, and whether punctuation follows.
    has_elision: bool,
    has_pause: bool,
}

/// The analysis of one verse. Syllables and words are named by their indices, from 0.
///
/// Every verse has words. Feet, caesurae, resolutions and laws need a whole verse in a metre of the
/// repertoire, and cola a whole verse of song.
#[derive(Clone, Debug)]
pub struct Analysis {
    scheme: Option<&'static Scheme>,
    is_sung: bool,
    beats: heapless::Vec<Beat, MAX_SYLLABLES>,
    words: heapless::Vec<Word, MAX_WORDS>,
}

impl Analysis {
    /// Analyses `verse` from its scansion. There is no analysis of prose, or of a text with more
    /// than [`MAX_SYLLABLES`] or [`MAX_WORDS`].
    pub fn of<'v, L: BorrowMut<Lattice>, W: BorrowMut<Workspace>>(
        verse: impl Into<Verse<'v>>,
        scansion: Scansion<L, W>,
    ) -> Option<Self> {
        Self::new(verse.into(), scansion.kind(), scansion.status(), scansion)
    }

    /// The same, for a caller that has kept the parts of a scansion.
    pub fn new(
        verse: Verse,
        kind: Kind,
        status: Status,
        syllables: impl IntoIterator<Item = impl Borrow<Syllable>>,
    ) -> Option<Self> {
        let (family, scheme) = match kind {
            Kind::Prose => return None,
            Kind::Lyric => (Family::Lyric, None),
            Kind::Metre(metre) => (metre.family(), Scheme::of(metre)),
        };
        let is_whole = matches!(status, Status::Scans | Status::RareLicence);
        let mut analysis = Self {
            scheme: scheme.filter(|_| is_whole),
            is_sung: is_whole && kind == Kind::Lyric,
            beats: heapless::Vec::new(),
            words: word::read(verse, family)?,
        };
        for syllable in syllables {
            analysis.add(syllable.borrow())?;
        }
        analysis.find_junctures();
        Some(analysis)
    }

    /// The words, in order.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// What parts a syllable from the next.
    pub fn juncture(&self, syllable: usize) -> Juncture {
        self.beats.get(syllable).map_or(Juncture::Free, |beat| beat.after)
    }

    /// Where a syllable stands, as metricians count: a hexameter's first foot has 1, 1.5 and 2, or
    /// 1 and 2 if it is a spondee.
    pub fn place(&self, syllable: usize) -> Option<Place> {
        self.beats.get(syllable)?.position.map(Place::from)
    }

    /// A syllable's weight. The last of a whole verse counts as heavy, for the pause fills it out.
    pub fn weight(&self, syllable: usize) -> Option<Weight> {
        let beat = self.beats.get(syllable)?;
        let fills_element = beat.position.is_some_and(|position| position.half.is_none());
        let is_last = self.scheme.is_some() && syllable + 1 == self.beats.len();
        Some(if is_last && fills_element { Weight::Heavy } else { beat.weight })
    }

    /// The syllable at a place.
    fn at(&self, place: Place) -> Option<usize> {
        self.beats.iter().position(|beat| beat.position.map(Place::from) == Some(place))
    }
}

/// A place in a verse: the number of an element, or half less for the first of its two syllables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u8);

impl Place {
    /// The end of this element, counted from 1.
    pub const fn of(element: u8) -> Self {
        Self(element.saturating_mul(2))
    }

    /// The first of two light syllables after this element.
    pub const fn half_past(element: u8) -> Self {
        Self(Self::of(element).0.saturating_add(1))
    }

    /// The place as a number, such as 5.5.
    pub fn number(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

impl From<Position> for Place {
    fn from(Position { element, half }: Position) -> Self {
        if half == Some(0) { Self::half_past(element) } else { Self::of(element.saturating_add(1)) }
    }
}

impl core::fmt::Display for Place {
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(f, "{}{}", self.0 / 2, if self.0 % 2 == 1 { ".5" } else { "" })
    }
}

/// Whether a verse is song in a passage of song, and so may respond to another.
#[inline]
pub fn is_song(kind: Kind, style: &Style) -> bool {
    matches!(kind, Kind::Lyric) && matches!(style.commonest().0, Kind::Lyric)
}

#[cfg(all(test, feature = "embedded-model"))]
fn analysed(metre: &str, verse: &str) -> Analysis {
    use crate::{Choice, Model, Scanner, Scratch};
    let scanner = Scanner::new(Model::embedded()).with_metre(Choice::named(metre).unwrap());
    let mut scratch = Scratch::new();
    let scansion = scanner.scan(verse, &mut scratch);
    assert_eq!(scansion.status(), Status::Scans, "{verse}");
    Analysis::of(verse, scansion).unwrap()
}
