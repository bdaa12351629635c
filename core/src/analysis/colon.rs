//! The cola of song.
//!
//! Almost any row of weights can be cut into cretics and iambs. So each colon has a price in bits,
//! as have its ancipitia and resolutions, and a verse is named only if cola that belong together
//! describe it in about as few bits as it has syllables.

use core::fmt;
use core::ops::Range;

use super::verse::{Analysis, Beat, MAX_SYLLABLES};
use crate::quantity::Weight::{self, Heavy, Light};
use crate::table::Table;

bitflags::bitflags! {
    /// The kinds of song in which a colon is at home.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    struct Genres: u8 {
        const AEOLIC = 1;
        const IAMBIC = 1 << 1;
        const DOCHMIAC = 1 << 2;
        const IONIC = 1 << 3;
        const DACTYLIC = 1 << 4;
        const EPITRITE = 1 << 5;
    }
}

/// A colon's name, its shape, its price in quarters of a bit, and its genres.
///
/// In a shape `-` is long, `u` short, `x` anceps and `v` a short that is seldom long. `=` is a long
/// that may be resolved, `w` one that often is, and `$` the end of the verse.
#[derive(Debug, PartialEq, Eq)]
struct Form(&'static str, &'static str, u16, Genres);

const AEOLIC: Genres = Genres::AEOLIC;
const IAMBIC: Genres = Genres::IAMBIC;
const DOCHMIAC: Genres = Genres::DOCHMIAC;
const EPITRITE: Genres = Genres::EPITRITE;
const METRON: Genres = AEOLIC.union(IAMBIC).union(DOCHMIAC);

static FORMS: &[Form] = &[
    Form("glyconic", "xx-uu-u=", 8, AEOLIC),
    Form("glyconic", "uuu-uu-u=", 20, AEOLIC),
    Form("pherecratean", "xx-uu--", 10, AEOLIC),
    Form("pherecratean", "uuu-uu--", 22, AEOLIC),
    Form("hipponactean", "xx-uu-u--", 16, AEOLIC),
    Form("telesillean", "x-uu-u-", 16, AEOLIC),
    Form("reizianum", "x-uu--", 18, AEOLIC),
    Form("hagesichorean", "x-uu-u--", 18, AEOLIC),
    Form("aristophanean", "-uu-u--", 14, AEOLIC.union(IAMBIC).union(DOCHMIAC)),
    Form("dodrans", "-uu-u-", 18, AEOLIC),
    Form("adonic", "-uu--", 16, AEOLIC),
    Form("wilamowitzian", "=x-x-uu-", 16, AEOLIC),
    Form("phalaecian", "xx-uu-u-u--$", 18, AEOLIC),
    Form("sapphic-hendecasyllable", "-u-x-uu-u--", 20, AEOLIC),
    Form("alcaic-hendecasyllable", "x-u-x-uu-u-$", 20, AEOLIC),
    Form("alcaic-decasyllable", "-uu-uu-u--$", 20, AEOLIC),
    Form("lesser-asclepiad", "xx-uu--uu-u-", 20, AEOLIC),
    Form("greater-asclepiad", "xx-uu--uu--uu-u-", 20, AEOLIC),
    Form("choriambic", "-uu-", 14, AEOLIC.union(IAMBIC)),
    Form("iambic", "x=u=", 7, METRON),
    Form("cretic", "=u=", 11, METRON),
    Form("bacchiac", "u--", 12, METRON),
    Form("trochaic", "=u=x", 10, IAMBIC),
    Form("lecythion", "=u=v=u-", 10, IAMBIC),
    Form("ithyphallic", "=u=u--$", 12, IAMBIC),
    Form("dochmiac", "xwwvw", 3, DOCHMIAC),
    Form("hypodochmiac", "=u-u-", 18, DOCHMIAC),
    Form("ionic", "uu--", 8, Genres::IONIC),
    Form("catalectic-ionic", "uu-", 14, Genres::IONIC),
    Form("anacreontic", "uu-u-u--", 12, Genres::IONIC),
    Form("hemiepes", "-uu-uu-$", 14, Genres::DACTYLIC),
    Form("dactylic-tetrameter", "-w-w-uu-w$", 16, Genres::DACTYLIC),
    Form("anapaestic", "w-w-", 14, Genres::DACTYLIC),
    // The units of Maas, each with and without the anceps that links it to the one before.
    Form("D", "-uu-uu-", 9, EPITRITE),
    Form("D", "x-uu-uu-", 5, EPITRITE),
    Form("e", "=u-", 8, EPITRITE),
    Form("e", "x=u-", 3, EPITRITE),
    Form("d¹", "-uu-", 16, EPITRITE),
    Form("d¹", "x-uu-", 12, EPITRITE),
    Form("d²", "uu-", 16, EPITRITE),
    Form("", "x$", 0, EPITRITE),
];

const DACTYLO_EPITRITE: &str = "dactylo-epitrite";
/// What a verse may cost: so much a syllable, and so much besides.
const ALLOWANCE: (u16, u16) = (4, 6);

impl Form {
    /// Where the colon ends if it begins at `start`, and what it costs.
    fn fit(&self, weights: &[Weight], start: usize) -> Option<(usize, u16)> {
        let (mut at, mut cost) = (start, self.2);
        for sign in self.1.bytes() {
            let (length, price) = match (sign, weights.get(at..)?) {
                (b'$', []) => (0, 0),
                (b'$', _) | (_, []) => return None,
                // The last syllable has any weight.
                (_, [_]) => (1, 0),
                (b'-', [Heavy, ..]) | (b'u', [Light, ..]) => (1, 0),
                (b'=', [Heavy, ..]) | (b'v', [Light, ..]) => (1, 1),
                (b'x', _) | (b'w', [Heavy, ..]) => (1, 3),
                (b'v', _) => (1, 10),
                (b'=', [Light, Light, ..]) => (2, 11),
                (b'w', [Light, Light, ..]) => (2, 5),
                _ => return None,
            };
            (at, cost) = (at + length, cost + price);
        }
        Some((at, cost))
    }
}

/// One colon or metron of a verse.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colon {
    /// One of [`Colon::names`].
    pub name: &'static str,
    /// Its syllables.
    pub syllables: Range<usize>,
}

impl Colon {
    /// Every name that a colon can have.
    pub fn names() -> impl Iterator<Item = &'static str> {
        let forms = FORMS.chunk_by(|a, b| a.0 == b.0).filter_map(<[Form]>::first);
        forms.filter(|form| form.3 != EPITRITE).map(|form| form.0).chain([DACTYLO_EPITRITE])
    }
}

/// The cola of a verse. They print as a metrician would name them: `glyconic + bacchiac`,
/// `2 dochmiac`, or `dactylo-epitrite e×D×`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cola {
    /// Each form with the end of its syllables.
    parts: heapless::Vec<(&'static Form, u8), { MAX_SYLLABLES / 3 + 1 }>,
}

impl Cola {
    /// The cola that describe these weights, if any do.
    pub fn of(weights: &[Weight]) -> Self {
        let limit = ALLOWANCE.0 * weights.len().min(MAX_SYLLABLES) as u16 + ALLOWANCE.1;
        let readings =
            Genres::all().iter().filter_map(|genre| Self::cheapest(weights, genre, limit));
        let best = readings.filter(|(cost, _)| *cost <= limit).min_by_key(|(cost, _)| *cost);
        best.map(|(_, cola)| cola).unwrap_or_default()
    }

    fn cheapest(weights: &[Weight], genre: Genres, limit: u16) -> Option<(u16, Self)> {
        // For each end, the cost of the best way there, and its last form and that form's start.
        let mut ways = Table::<(u16, Option<(&Form, usize)>), 64>::filled((u16::MAX, None));
        ways[0usize].0 = 0;
        for start in 0..Some(weights.len()).filter(|&length| length <= MAX_SYLLABLES)? {
            let (so_far, _) = ways[start];
            if so_far > limit {
                continue;
            }
            for form in FORMS.iter().filter(|form| form.3.contains(genre)) {
                if let Some((end, cost)) = form.fit(weights, start)
                    && so_far + cost < ways[end].0
                {
                    ways[end] = (so_far + cost, Some((form, start)));
                }
            }
        }
        let (mut cola, mut last_first, mut end) = (Self::default(), Self::default(), weights.len());
        while let (_, Some((form, start))) = ways[end] {
            last_first.parts.push((form, end as u8)).ok()?;
            end = start;
        }
        // `reverse` keeps a bounds check when it is compiled for size.
        last_first.parts.iter().rev().try_for_each(|&part| cola.parts.push(part)).ok()?;
        let has = |name| cola.parts.iter().any(|(form, _)| form.0 == name);
        // Epitrites alone differ from iambs and trochees only in that every link is long.
        let has_long_link = |pair: &[(&Form, u8)]| match pair {
            [(_, start), (form, _)] if form.1.starts_with("x=") => {
                weights.get(usize::from(*start)) == Some(&Heavy)
            }
            _ => true,
        };
        let epitrites = cola.parts.iter().filter(|(form, _)| form.0 == "e").count();
        let is_true_to_genre = match genre {
            EPITRITE => {
                has("D") && cola.parts.len() > 1
                    || has("e") && has("d¹") && weights.len() > 11
                    || epitrites >= 3 && cola.parts.windows(2).all(has_long_link)
            }
            _ => end == 0,
        };
        is_true_to_genre.then_some((ways[weights.len()].0, cola))
    }

    /// Whether the verse has no name.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// The cola, in order. Dactylo-epitrite is one, however long.
    pub fn iter(&self) -> impl Iterator<Item = Colon> {
        let (is_one, mut start) = (self.is_dactylo_epitrite(), 0);
        let skipped = if is_one { self.parts.len() - 1 } else { 0 };
        self.parts.iter().skip(skipped).map(move |&(form, end)| Colon {
            name: if is_one { DACTYLO_EPITRITE } else { form.0 },
            syllables: core::mem::replace(&mut start, end.into())..end.into(),
        })
    }

    fn is_dactylo_epitrite(&self) -> bool {
        self.parts.first().is_some_and(|(form, _)| form.3 == EPITRITE)
    }
}

impl fmt::Display for Cola {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_dactylo_epitrite() {
            write!(f, "{DACTYLO_EPITRITE} ")?;
            return self.parts.iter().try_for_each(|(Form(name, shape, ..), _)| {
                write!(f, "{}{name}", if shape.starts_with('x') { "×" } else { "" })
            });
        }
        for (index, run) in self.parts.chunk_by(|a, b| a.0.0 == b.0.0).enumerate() {
            f.write_str(if index == 0 { "" } else { " + " })?;
            if run.len() > 1 {
                write!(f, "{} ", run.len())?;
            }
            run.first().map_or(Ok(()), |(form, _)| f.write_str(form.0))?;
        }
        Ok(())
    }
}

impl Analysis {
    /// The cola of a verse of song that is in no metre of its own.
    pub fn cola(&self) -> Cola {
        if !self.is_sung {
            return Cola::default();
        }
        let mut weights = heapless::Vec::<Weight, MAX_SYLLABLES>::new();
        for &Beat { weight, .. } in &self.beats {
            // There are no more weights than beats.
            let _ = weights.push(weight);
        }
        Cola::of(&weights)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cola(pattern: &str) -> Cola {
        let signs = pattern.chars().filter(|&sign| sign != ' ');
        Cola::of(&signs.map(|sign| if sign == '-' { Heavy } else { Light }).collect::<Vec<_>>())
    }

    #[test]
    fn the_common_cola_are_named() {
        for (pattern, name) in [
            ("-u-uu-u-", "glyconic"),
            ("uuu-uu-uu", "glyconic"),
            ("---uu--", "pherecratean"),
            ("---uu-u- -u-uu--", "glyconic + pherecratean"),
            ("u--u-", "dochmiac"),
            ("uuu-u- -uu-u-", "2 dochmiac"),
            ("uu-- uu--", "2 ionic"),
            ("uu-u-u--", "anacreontic"),
            ("-u-u-u-", "lecythion"),
            ("-u-u--", "ithyphallic"),
            ("u-u- --u-", "2 iambic"),
            ("-u- - -uu-uu- -", "dactylo-epitrite e×D×"),
            ("-uu-uu- - -u- - -u-", "dactylo-epitrite D×e×e"),
            ("-u- - -u- - -u-", "dactylo-epitrite e×e×e"),
            ("-u---uu-u--", "sapphic-hendecasyllable"),
        ] {
            assert_eq!(cola(pattern).to_string(), name, "{pattern}");
        }
    }

    #[test]
    fn cola_tile_the_verse() {
        let found: Vec<_> = cola("---uu-u- -u-uu--").iter().map(|colon| colon.syllables).collect();
        assert_eq!(found, [0..8, 8..15]);
        let whole: Vec<_> = cola("-u- - -uu-uu- -").iter().collect();
        assert_eq!(whole, [Colon { name: DACTYLO_EPITRITE, syllables: 0..12 }]);
    }

    #[test]
    fn a_shapeless_verse_has_no_name() {
        for pattern in ["", "-", "------uuuu---u----", &"-uu".repeat(30)] {
            assert!(cola(pattern).is_empty(), "{pattern}");
        }
    }
}
