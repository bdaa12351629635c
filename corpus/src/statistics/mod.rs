//! The counts that metricians publish, by work and metre. Each has its denominator.

mod print;
mod prose;
pub mod rows;

use std::collections::BTreeMap;

use arsis_core::analysis::{Analysis, Place};
use arsis_core::{Kind, Licence, Status, Weight};
use arsis_text::Tags;
use foldhash::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::analysed::AnalysedVerse;

/// What is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[expect(missing_docs, reason = "`Topic::describe` says it")]
pub enum Topic {
    Verses,
    LineTypes,
    MainCaesura,
    Caesurae,
    Breaches,
    Resolutions,
    ResolvedPositions,
    Licences,
    Cola,
    WordShapes,
    Clausulae,
    InnerRhythms,
    Hiatus,
    ShortRuns,
}

impl Topic {
    /// Every topic that can be asked for. [`Topic::InnerRhythms`] comes with the clausulae.
    pub const ALL: [Self; 13] = {
        use Topic::*;
        [
            Verses,
            LineTypes,
            MainCaesura,
            Caesurae,
            Breaches,
            Resolutions,
            ResolvedPositions,
            Licences,
            Cola,
            WordShapes,
            Clausulae,
            Hiatus,
            ShortRuns,
        ]
    };

    /// The table's name in CSV, its title, and what its counts are out of.
    pub const fn describe(self) -> [&'static str; 3] {
        match self {
            Self::Verses => ["verses", "Verses", "lines read"],
            Self::LineTypes => ["line-types", "Line types", "verses"],
            Self::MainCaesura => ["main-caesura", "Main caesura", "verses"],
            Self::Caesurae => ["caesurae", "Verses with each caesura or diaeresis", "verses"],
            Self::Breaches => ["breaches", "Breaches", "verses"],
            Self::Resolutions => ["resolutions", "Resolutions", "verses"],
            Self::ResolvedPositions => ["resolved-positions", "Resolutions by position", "verses"],
            Self::Licences => ["licences", "Elisions and licences", "verses"],
            Self::Cola => ["cola", "Verses with each colon", "verses"],
            Self::WordShapes => {
                ["word-shapes", "Word shapes, by the position where they end", "words"]
            }
            Self::Clausulae => ["clausulae", "Clausulae", "sentence ends"],
            Self::InnerRhythms => ["inner-rhythms", "Rhythms inside the sentence", "word ends"],
            Self::Hiatus => ["hiatus", "Hiatus", "word ends"],
            Self::ShortRuns => ["short-runs", "Runs of three shorts or more", "syllables"],
        }
    }
}

/// The value of a name in a map. Nearly every name has been seen before, and is not worth copying to
/// find out.
macro_rules! entry_of {
    ($map:expr, $name:expr) => {
        match $map.get_mut($name) {
            Some(value) => value,
            None => $map.entry($name.into()).or_default(),
        }
    };
}

/// The counts of one topic.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// The counts that have no place, by their labels.
    counts: HashMap<String, u64>,
    /// Those that have one, by that and the bits of their weights. Each has its label.
    placed: HashMap<(Place, u64), (String, u64)>,
    /// The denominator.
    pub whole: u64,
}

impl Table {
    fn add(&mut self, place: Option<Place>, label: &str, count: usize) {
        match place {
            Some(place) => self.add_at(place, label.chars(), count),
            None => *entry_of!(self.counts, label) += count as u64,
        }
    }

    /// The label of a count that has a place is a row of `H` and `L`.
    fn add_at(&mut self, place: Place, label: impl Iterator<Item = char> + Clone, count: usize) {
        let bits = label.clone().fold(1, |bits, letter| bits << 1 | u64::from(letter == 'H'));
        self.placed.entry((place, bits)).or_insert_with(|| (label.collect(), 0)).1 += count as u64;
    }

    /// Whether the verse that is being counted is the first. A count of 0 is a row too.
    fn is_new(&self) -> bool {
        self.counts.is_empty()
    }

    /// Each row's place, label and count: in the order of the places, then the commonest first.
    pub fn rows(&self) -> Vec<(Option<Place>, &str, u64)> {
        let counts = self.counts.iter().map(|(label, &count)| (None, label.as_str(), count));
        let placed =
            self.placed.iter().map(|(key, (label, count))| (Some(key.0), &**label, *count));
        let mut rows: Vec<_> = counts.chain(placed).collect();
        rows.sort_by_key(|&(place, label, count)| (place, std::cmp::Reverse(count), label));
        rows
    }

    /// The count of a label that has no place.
    pub fn count(&self, label: &str) -> u64 {
        self.counts.get(label).copied().unwrap_or(0)
    }

    /// A count for each hundred of the denominator.
    pub fn percent(&self, count: u64) -> f64 {
        100.0 * count as f64 / self.whole.max(1) as f64
    }
}

/// The tables of one work, by metre. Those of the whole work have no metre.
#[derive(Clone, Debug, Default)]
pub struct Work {
    /// Where it begins: the number of its source, and its line there.
    start: (usize, usize),
    /// Its title as it is spelled there.
    name: String,
    /// The tables of the whole work.
    whole: BTreeMap<Topic, Table>,
    metres: BTreeMap<String, BTreeMap<Topic, Table>>,
}

impl Work {
    fn begin_by(&mut self, start: (usize, usize), name: &str) {
        if self.whole.is_empty() || start < self.start {
            (self.start, self.name) = (start, name.into());
        }
    }

    /// Each metre with its tables: the whole work, and then the commonest first.
    pub fn metres(&self) -> Vec<(&str, &BTreeMap<Topic, Table>)> {
        let mut metres: Vec<_> =
            self.metres.iter().map(|(name, tables)| (&**name, tables)).collect();
        metres.sort_by_key(|(_, tables)| {
            std::cmp::Reverse(tables.values().next().map(|it| it.whole))
        });
        metres.insert(0, ("", &self.whole));
        metres
    }
}

/// The counts of some verses. Those of parts of a text add up in any order.
#[derive(Clone, Debug, Default)]
pub struct Statistics {
    /// By their titles in small letters and NFC, or else by the names of their sources.
    works: BTreeMap<String, Work>,
    /// The last title, and its key.
    last: [String; 2],
}

/// Which verses count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Canon {
    /// Not those that the editor has deleted, supplied or daggered.
    Sound,
    /// All that scan.
    All,
}

impl Canon {
    /// The analysis of a verse that counts, none for prose that does, or why it does not.
    fn admit<'s>(self, analysed: &'s AnalysedVerse) -> Result<Option<&'s Analysis>, &'s str> {
        let doubted = analysed.line.tags() & (Tags::DELETED | Tags::SUPPLIED | Tags::DAGGERED);
        match (doubted.names().next().filter(|_| self == Self::Sound), analysed.scanning()) {
            (Some(tag), _) => Err(tag),
            (None, Some(analysis)) => Ok(Some(analysis)),
            _ if analysed.is_whole_prose() => Ok(None),
            _ if analysed.scanned.status() == Status::Scans => Err(analysed.scanned.kind().name()),
            _ => Err(analysed.scanned.status().name()),
        }
    }
}

/// A verse's metre. Whether a trimeter is comic is what the tables are there to show.
fn metre_of(kind: Kind<'_>) -> &str {
    kind.name().strip_prefix("comic-").unwrap_or(kind.name())
}

/// The weights of a word, as `H` and `L`.
fn shape_of(analysis: &Analysis, syllables: std::ops::Range<usize>) -> String {
    syllables.filter_map(|index| analysis.weight(index)).map(Weight::letter).collect()
}

impl Statistics {
    /// Counts a verse of the source with this number and name.
    pub fn add(&mut self, (number, source): (usize, &str), analysed: &AnalysedVerse, canon: Canon) {
        let start = (number, analysed.line.number);
        if let Some(title) = analysed.line.work().filter(|&title| title != self.last[0]) {
            self.last = [title.into(), title.to_lowercase().nfc().collect()];
        }
        let (name, key) = analysed.line.work().map_or((source, source), |it| (it, &self.last[1]));
        let work = entry_of!(self.works, key);
        work.begin_by(start, name);
        let (metre, admitted) = (metre_of(analysed.scanned.kind()), canon.admit(analysed));
        let verses = work.whole.entry(Topic::Verses).or_default();
        verses.whole += 1;
        match admitted {
            Ok(_) => verses.add(None, metre, 1),
            Err(reason) => verses.add(None, &format!("left out: {reason}"), 1),
        }
        if let Ok(analysis) = admitted {
            let tables = entry_of!(work.metres, metre);
            match analysis {
                Some(analysis) => count(analysed, analysis, tables),
                None => prose::count(analysed, tables),
            }
        }
    }

    /// Adds other counts to these.
    pub fn merge(&mut self, other: Self) {
        for (key, other) in other.works {
            let work = self.works.entry(key).or_default();
            work.begin_by(other.start, &other.name);
            merge_tables(&mut work.whole, other.whole);
            for (metre, tables) in other.metres {
                merge_tables(work.metres.entry(metre).or_default(), tables);
            }
        }
    }

    /// Each work, in the order of the text.
    pub fn works(&self) -> Vec<(&str, &Work)> {
        let mut works: Vec<_> = self.works.values().map(|work| (&*work.name, work)).collect();
        works.sort_by_key(|(_, work)| work.start);
        works
    }
}

fn merge_tables(own: &mut BTreeMap<Topic, Table>, others: BTreeMap<Topic, Table>) {
    for (topic, other) in others {
        let table = own.entry(topic).or_default();
        table.whole += other.whole;
        other.rows().into_iter().for_each(|(place, label, n)| table.add(place, label, n as usize));
    }
}

fn count(analysed: &AnalysedVerse, analysis: &Analysis, tables: &mut BTreeMap<Topic, Table>) {
    let mut tally = |topic, whole: usize, fill: &dyn Fn(&mut Table)| {
        let table = tables.entry(topic).or_default();
        table.whole += whole as u64;
        fill(table);
    };
    tally(Topic::Licences, 1, &|table| {
        table.add(None, "elided words", analysis.words().iter().filter(|it| it.is_elided).count());
        let taken = analysed.scanned.syllables().flat_map(|syllable| syllable.licences.iter());
        taken.for_each(|licence| table.add(None, Licence::name(licence), 1));
    });
    if analysed.scanned.kind() == Kind::Lyric {
        let mut names: Vec<_> = analysed.cola.iter().map(|colon| colon.name).collect();
        names.extend(names.is_empty().then_some("unnamed"));
        names.sort_unstable();
        names.dedup();
        return tally(Topic::Cola, 1, &|table| names.iter().for_each(|it| table.add(None, it, 1)));
    }
    let words = || analysis.words().iter().filter(|word| !word.syllables.is_empty());
    tally(Topic::WordShapes, words().count(), &|table| {
        for word in words() {
            let weights = word.syllables.clone().filter_map(|index| analysis.weight(index));
            match analysis.place(word.syllables.end - 1) {
                Some(place) => table.add_at(place, weights.map(Weight::letter), 1),
                None => table.add(None, &shape_of(analysis, word.syllables.clone()), 1),
            }
        }
    });
    if analysis.feet().next().is_some() {
        tally(Topic::LineTypes, 1, &|table| table.add(None, &analysis.line_type(), 1));
    }
    if analysis.possible_caesurae().next().is_some() {
        let main = analysis.main_caesura().and_then(|main| main.name);
        tally(Topic::MainCaesura, 1, &|table| {
            table.add(None, main.map_or("none", |it| it.name()), 1)
        });
        tally(Topic::Caesurae, 1, &|table| {
            if table.is_new() {
                analysis.possible_caesurae().for_each(|name| table.add(None, name.name(), 0));
            }
            analysis
                .breaks()
                .filter_map(|it| it.name)
                .for_each(|name| table.add(None, name.name(), 1));
        });
    }
    if !analysis.laws().is_empty() {
        tally(Topic::Breaches, 1, &|table| {
            if table.is_new() {
                analysis.laws().iter().for_each(|law| table.add(None, law.name(), 0));
            }
            analysis.breaches().for_each(|breach| table.add(None, breach.law.name(), 1));
        });
    }
    if analysis.admits_resolution() {
        let all = || analysis.resolutions();
        let has_any = all().next().is_some();
        tally(Topic::Resolutions, 1, &|table| {
            if !has_any && !table.is_new() {
                return;
            }
            table.add(None, "all", all().count());
            table.add(None, "outside proper names", all().filter(|it| !it.is_in_name).count());
            table.add(None, "of a short or anceps", all().filter(|it| it.is_substitution).count());
            table.add(None, "split", all().filter(|it| it.is_split).count());
        });
        tally(Topic::ResolvedPositions, 1, &|table| {
            if has_any {
                all().for_each(|it| table.add(Some(Place::of(it.element)), "", 1));
            }
        });
    }
}
