//! The grammar of song: its cola and metra, and how much at home each is in each kind of song.
//!
//! Almost any row of weights can be cut into cretics and iambs. So a verse is read within one
//! [`Genre`], where each term has a price. Prices and proportions are round figures for what the
//! handbooks describe, and are not learned.

use Genre::*;
use Place::*;

use super::compiled::{Metre, Rigour, Steps};
use crate::cost::Cost;
use crate::licence::Family;
use crate::table::Table;

/// A kind of song, whose cola belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Genre {
    Iambic,
    Trochaic,
    Cretic,
    Bacchiac,
    Dactylic,
    Anapaestic,
    Ionic,
    Aeolic,
    Choriambic,
    Dochmiac,
    Epitrite,
    /// The long verses of whole poems.
    Stichic,
    /// Cola of several kinds in one line.
    Mixed,
    /// Song that no cola describe.
    Free,
}

/// A value for each [`Genre`], at its number.
pub type ByGenre<T> = Table<T, 16>;

/// Where in a line a term may stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Anywhere,
    /// It is catalectic, and so is usually last.
    Closing,
    Last,
    Whole,
}

/// A colon or a metron.
#[derive(Debug, PartialEq, Eq)]
pub struct Term {
    pub name: &'static str,
    /// Its elements, and one more, since the notation frees the last.
    pub shape: Metre<'static>,
    pub place: Place,
    pub prices: ByGenre<Cost>,
}

macro_rules! terms {
    ($($name:literal $place:ident $shape:literal, $($genre:ident $price:literal)+;)*) => {
        /// Every term.
        pub static TERMS: &[Term] =
            &[$(term($name, $place, concat!($shape, " x"), &[$(($genre, $price)),+])),*];

        /// Visits the place, the steps and the number of elements of each term, as constants.
        #[cfg_attr(speed, inline(always))]
        pub fn for_each_shape(mut visit: impl FnMut(Place, Steps, u8)) {
            $(
                let (steps, elements) = const {
                    let term = term($name, $place, concat!($shape, " x"), &[]);
                    (term.shape.steps(Rigour::Any), term.elements())
                };
                visit($place, steps, elements);
            )*
        }
    };
}

// Each term's name, place and shape, and its price in nats in each genre that has it.
terms! {
    "iambic" Anywhere "(u58 -40 uu2) (-86 uu14) (u995 uu5) (-91 uu9)",
        Iambic 0.7 Choriambic 1.3 Dochmiac 2.8 Aeolic 3.2 Mixed 2.3;
    "cretic" Anywhere "(-91 uu9) u (-76 uu24)",
        Cretic 0.4 Iambic 2.1 Trochaic 2.6 Dochmiac 2.7 Bacchiac 3.0 Ionic 3.3 Choriambic 3.4 Aeolic 3.7 Mixed 2.6;
    "bacchiac" Closing "u (-96 uu4) -",
        Bacchiac 0.1 Iambic 1.6 Choriambic 1.9 Ionic 2.4 Aeolic 2.9 Dochmiac 3.2 Mixed 2.6;
    "spondee" Anywhere "- -", Trochaic 3.8 Iambic 4.0 Aeolic 4.4 Choriambic 4.2 Mixed 4.2;
    "trochaic" Anywhere "(-87 uu13) u (-94 uu6) (u52 -48)", Trochaic 0.6 Cretic 4.2 Mixed 2.8;
    "lecythion" Anywhere "(-90 uu10) u (-93 uu7) (u75 -25) (-90 uu10) u (-97 uu3)",
        Trochaic 1.4 Iambic 2.1 Cretic 4.0 Dochmiac 4.2 Aeolic 4.2 Mixed 2.8;
    "ithyphallic" Last "(-92 uu8) u (-93 uu7) u - -", Iambic 2.1 Trochaic 2.6 Choriambic 3.2 Mixed 2.4;

    "dochmiac" Anywhere "(u60 -40) (-42 uu58) (-78 uu22) (u82 -18) (-85 uu15) |",
        Dochmiac 0.3 Mixed 2.8;
    "hypodochmiac" Anywhere "(-85 uu15) u (-90 uu10) u -", Dochmiac 3.3 Mixed 4.2;
    "kaibelianus" Anywhere "x (-70 uu30) u - u -", Dochmiac 4.2;

    "dactylic" Anywhere "- (uu78 -22)", Dactylic 0.45 Mixed 2.3;
    "catalectic-dactylic" Last "-", Dactylic 2.4;
    "hemiepes" Anywhere "- u u - u u -", Stichic 2.5 Dactylic 2.6 Mixed 2.6 Aeolic 4.0;
    "anapaestic" Anywhere "(uu45 -55) (-78 uu22) (uu45 -55) (-88 uu12) |", Anapaestic 0.5 Mixed 3.2;
    "paroemiac" Last "(-55 uu45) (-88 uu12) (-45 uu55) - (uu80 -20) - -", Anapaestic 1.4 Mixed 3.4;
    "anapaestic-tripody" Whole "(uu70 -30) - (uu70 -30) - (uu80 -20) -", Anapaestic 3.8;

    "ionic" Anywhere "(uu96 -4) (-96 uu4) (-96 uu4)", Ionic 0.7 Mixed 3.0;
    "syncopated-ionic" Anywhere "u u -", Ionic 2.3;
    "catalectic-ionic" Last "u u -", Ionic 1.9;
    "anacreontic" Anywhere "(uu94 -6) - (u88 -12) (-94 uu6) u - -", Ionic 1.6 Stichic 1.8 Mixed 3.2;
    "catalectic-anacreontic" Last "u u - u - u -", Ionic 3.4;

    "choriambic" Anywhere "(-97 uu3) u u (-98 uu2)", Choriambic 1.0 Aeolic 3.3 Ionic 3.6 Iambic 4.0 Mixed 3.0;
    "glyconic" Anywhere "(-76 u15 uu9) (-55 u45) - u u - (u93 -7) (-96 uu4)",
        Aeolic 1.3 Choriambic 3.0 Mixed 2.8;
    "pherecratean" Closing "(-78 u16 uu6) (-55 u45) - u u - -", Aeolic 1.6 Choriambic 3.0 Mixed 2.6;
    "hipponactean" Closing "(-78 u14 uu8) (-55 u45) - u u - u - -", Aeolic 2.9 Mixed 4.0;
    "telesillean" Anywhere "(-60 u32 uu8) - u u - (u93 -7) -", Aeolic 2.2 Mixed 3.4;
    "reizianum" Closing "(-58 u32 uu10) - u u - -", Aeolic 2.3 Mixed 3.2;
    "hagesichorean" Closing "(-60 u34 uu6) - u u - u - -", Aeolic 2.8 Mixed 3.8;
    "aristophanean" Closing "- u u - u - -",
        Choriambic 1.7 Aeolic 2.5 Iambic 3.3 Dochmiac 3.3 Ionic 4.0 Mixed 2.6;
    "dodrans" Anywhere "(-96 uu4) u u - (u95 -5) -", Aeolic 3.4 Mixed 4.0;
    "reversed-dodrans" Anywhere "(-70 u15 uu15) (-45 u55) - u u -", Aeolic 3.6;
    "adonic" Last "- u u - -", Aeolic 3.2 Choriambic 3.8;
    "wilamowitzian" Anywhere "(-62 u18 uu20) (-52 u46 uu2) (-92 uu8) x - u u -", Aeolic 2.0 Mixed 3.8;
    "choriambic-heptasyllable" Anywhere "x (-92 uu8) x - u u -", Aeolic 3.3;
    "dactylic-glyconic" Anywhere "(-70 u25 uu5) x - u u - u u - u -", Aeolic 3.9 Stichic 2.5;
    "ibycean" Anywhere "- u u - u u - (u90 -10) -", Aeolic 3.8;
    "diomedean" Last "(-40 u30 uu30) - u u - u u - u - -", Aeolic 4.2 Mixed 4.5;
    "praxillean" Whole "- u u - u u - u u - u - -", Aeolic 4.4 Stichic 2.5;
    "alcaic-decasyllable" Last "- u u - u u - u - -", Aeolic 3.3 Choriambic 3.8 Mixed 3.2;
    "alcaic-hendecasyllable" Whole "x - u - x - u u - u -", Aeolic 3.8;
    "sapphic-hendecasyllable" Anywhere "- u - x - u u - u - -", Aeolic 3.8;
    "phalaecian" Whole "(-70 u26 uu4) (-60 u40) - u u - u - u - -", Aeolic 3.4 Stichic 1.5;
    "lesser-asclepiad" Anywhere "(-75 u25) x - u u - - u u - u -", Aeolic 3.5 Stichic 2.0;
    "catalectic-asclepiad" Closing "(-75 u25) x - u u - - u u - -", Aeolic 3.9 Stichic 2.8;
    "greater-asclepiad" Whole "(-75 u25) x - u u - - u u - - u u - u -", Aeolic 4.2 Stichic 2.0;
    "greater-hagesichorean" Whole "x - u u - - u u - - u u - u - -", Stichic 2.5;
    "aeolic-tetrameter" Whole "x x - u u - u u - -", Aeolic 4.2 Stichic 3.0;
    "aeolic-pentameter" Whole "x x - u u - u u - u u - u -", Stichic 2.0;

    "eupolidean" Whole "(-80 u16 uu4) (-65 u35) (-97 uu3) x - u u -
        (-75 u20 uu5) (-65 u35) - x - u -",
        Stichic 1.5;
    "sotadean" Whole "(-88 uu12) (-75 u15 uu10) (u85 -15) (u93 -7)
        (-88 uu12) (-72 u18 uu10) (u82 -18) (u93 -7)
        (-88 uu12) (u60 -35 uu5) (-58 u38 uu4) (u97 -3) - -", Stichic 2.0;
    "galliambic" Whole "(uu70 -30) (-88 uu12) (u70 -30) (-50 uu20 u30) u - - |
        (uu85 -15) (-95 uu5) (u70 -30) (uu50 -20 u30) u -", Stichic 1.8;
    "archilochian" Whole "- (uu70 -30) - (uu60 -40) - (uu85 -15) - u u | - u - u - -", Stichic 1.8;
    "archilochian-dicolon" Whole "x - u u - u u - x | - u - u - -", Stichic 2.5;
    "elegiambus" Whole "- u u - u u - | x - u - x - u -", Stichic 2.5;

    // The units of Maas, each with and without the anceps that links it to the one before.
    "D" Anywhere "- u u - u u -", Epitrite 1.9;
    "×D" Anywhere "(-85 u15) - u u - u u -", Epitrite 1.5;
    "e" Anywhere "(-96 uu4) u (-99 uu1)", Epitrite 1.7;
    "×e" Anywhere "(-88 u12) (-97 uu3) u (-99 uu1)", Epitrite 1.1;
    "d¹" Anywhere "- u u -", Epitrite 3.4;
    "×d¹" Anywhere "(-90 u10) - u u -", Epitrite 3.0;
    "d²" Anywhere "u u -", Epitrite 3.8;
    "×" Last "x", Epitrite 0.6;
}

#[expect(clippy::panic, clippy::indexing_slicing, reason = "evaluated at compile time")]
const fn term(name: &'static str, place: Place, notation: &str, mut nats: &[(Genre, f32)]) -> Term {
    let Ok(shape) = Metre::new(name, Family::Lyric, notation) else {
        panic!("the notation of a term is wrong")
    };
    let mut prices = Table::filled(Cost::NEVER);
    while let [(genre, price), later @ ..] = nats {
        (prices.0[*genre as usize], nats) = (Cost::nats(*price), later);
    }
    Term { name, shape, place, prices }
}

impl Term {
    /// How many elements it has.
    pub const fn elements(&self) -> u8 {
        self.shape.count - 1
    }

    /// Whether it is one of the units of dactylo-epitrite, which have signs for names.
    pub fn is_unit(&self) -> bool {
        self.prices[Epitrite as usize] != Cost::NEVER
    }
}
