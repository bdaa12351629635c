//! A user's own scansions of verses, and the verses that they accept as they stand.
//! `docs/formats.md` defines the file.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::atomic::{AtomicBool, Ordering};

use arsis_core::letters::{Letter, Marks, Sound, letters};
use arsis_core::{
    Choice, Constraint, Demand, Licence, Model, Scanner, Scratch, Status, Syllable, Verse,
};

use crate::scanned::Bracketed;
use crate::{Result, Source};

/// The version of the format that a file with no `version:` line has, and the only one so far.
const VERSION: &str = "1";

/// A verse's letters, with its word ends and diaereses.
type Key = Vec<(Sound, Marks)>;

/// What the user says of one verse.
#[derive(Debug)]
pub struct Correction {
    /// Its line in the file.
    pub line: usize,
    /// The metre to scan the verse in, unless it is only accepted as it is.
    pub choice: Option<Choice<'static>>,
    /// Each demand, with the index of its letter.
    demands: Vec<(usize, Demand)>,
    is_used: AtomicBool,
}

/// The entries of a corrections file. An entry holds wherever its verse occurs.
#[derive(Debug)]
pub struct Corrections {
    name: String,
    entries: HashMap<Key, Correction>,
}

fn key(letters: &[Letter]) -> Key {
    let entry =
        |letter: &Letter| (letter.sound, letter.marks & (Marks::WORD_START | Marks::DIAERESIS));
    letters.iter().map(entry).collect()
}

impl Corrections {
    /// Reads a file, and checks each scansion in it against its verse and its metre.
    ///
    /// # Errors
    /// If an entry is malformed or repeated, or its scansion is impossible.
    pub fn read(source: Source, model: Model) -> Result<Self> {
        let mut list = Self { name: source.name().into(), entries: HashMap::new() };
        source.for_each_line(|line| {
            let text = line.text.trim();
            if text.starts_with('#') {
                return Ok(());
            }
            let Some((keyword, verse)) = text.split_once(':') else {
                return Err("expected a metre or `accept`, a colon, and the verse".into());
            };
            list.add(line.number, &keyword.trim().to_lowercase(), verse.trim(), model)
        })?;
        Ok(list)
    }

    fn add(
        &mut self,
        line: usize,
        keyword: &str,
        verse: &str,
        model: Model,
    ) -> std::result::Result<(), String> {
        let (choice, verse) = match (keyword, Choice::named(keyword)) {
            ("version", _) if verse == VERSION => return Ok(()),
            ("version", _) => {
                return Err(format!(
                    "this Arsis reads version {VERSION} of the format, and no other"
                ));
            }
            ("accept", _) => (None, Bracketed { text: verse.into(), syllables: Vec::new() }),
            (_, None | Some(Choice::Auto)) => {
                let names: Vec<_> = Choice::names().filter(|&name| name != "auto").collect();
                return Err(format!(
                    "before the colon write `accept` or one of {}",
                    names.join(", ")
                ));
            }
            (_, choice) => (choice, Bracketed::parse(verse)?),
        };
        let letters: Vec<Letter> = letters(verse.text.as_str()).collect();
        if !letters.iter().any(|letter| letter.sound.is_vowel()) {
            return Err("after the colon write the verse, in Greek letters".into());
        }
        let demands = if choice.is_some() { demands(&verse, &letters, model)? } else { Vec::new() };
        let correction = Correction { line, choice, demands, is_used: AtomicBool::new(false) };
        correction.verify(keyword, &verse, model)?;
        match self.entries.entry(key(&letters)) {
            Entry::Occupied(old) => Err(format!("line {} has the same verse", old.get().line)),
            Entry::Vacant(slot) => Ok(_ = slot.insert(correction)),
        }
    }

    /// The entry for a verse, if there is one.
    pub fn find(&self, verse: Verse) -> Option<&Correction> {
        let found = self.entries.get(&key(&letters(verse).collect::<Vec<_>>()))?;
        found.is_used.store(true, Ordering::Relaxed);
        Some(found)
    }

    /// A message for each entry that no verse has been found to have, in the file's order.
    pub fn unused(&self) -> impl Iterator<Item = String> {
        let unused = self.entries.values().filter(|entry| !entry.is_used.load(Ordering::Relaxed));
        let mut lines: Vec<usize> = unused.map(|entry| entry.line).collect();
        lines.sort_unstable();
        lines.into_iter().map(|line| format!("{}:{line}: the text has no such verse", self.name))
    }
}

impl Correction {
    /// Its constraints on a spelling of its verse.
    pub fn constraints(&self, verse: Verse) -> Vec<Constraint> {
        let offsets: Vec<usize> = letters(verse).map(|letter| letter.start).collect();
        let bound = |&(letter, demand): &(usize, Demand)| {
            Some(Constraint { at: *offsets.get(letter)?, demand })
        };
        self.demands.iter().filter_map(bound).collect()
    }

    fn verify(
        &self,
        name: &str,
        gold: &Bracketed,
        model: Model,
    ) -> std::result::Result<(), String> {
        let Some(choice) = self.choice else { return Ok(()) };
        let verse = Verse::from(gold.text.as_str());
        let (constraints, mut scratch) = (self.constraints(verse), Scratch::new());
        let scansion = Scanner::new(model)
            .with_metre(choice)
            .scan(verse.constrained(&constraints), &mut scratch);
        let (status, found) = (scansion.status(), scansion.collect::<Vec<Syllable>>());
        let fits = matches!(status, Status::Scans | Status::RareLicence | Status::Lacunose);
        if let Choice::Among(metres) = choice
            && !(fits || gold.syllables.is_empty())
            && !metres.iter().any(|metre| metre.accepts(gold.pattern()))
        {
            return Err(format!("these weights do not fit the metre ({name})"));
        }
        for (index, bracket) in gold.syllables.iter().enumerate() {
            // The last syllable keeps its natural weight, whatever is written.
            let is_last = index + 1 == gold.syllables.len();
            let is_met = found.get(index).is_some_and(|syllable| {
                bracket.span.contains(&syllable.nucleus.start)
                    && syllable.nucleus.end <= bracket.span.end
                    && if is_last {
                        index + 1 == found.len()
                    } else {
                        syllable.weight == bracket.weight
                    }
            });
            if !is_met {
                let letters = gold.text[bracket.span.clone()].trim();
                return Err(format!("no licence lets syllable {} ({letters}) be so", index + 1));
            }
        }
        match fits {
            true => Ok(()),
            false => {
                Err(format!("the verse does not scan so ({name}); to allow it, write `accept:`"))
            }
        }
    }
}

/// What the length marks and brackets of a verse demand, in the order of its letters.
fn demands(
    verse: &Bracketed,
    letters: &[Letter],
    model: Model,
) -> std::result::Result<Vec<(usize, Demand)>, String> {
    let marked = letters.iter().enumerate();
    let mut demands: Vec<_> = marked
        .filter_map(|(index, it)| Some((index, Demand::Length(it.marked_length()?))))
        .collect();
    let mut scratch = Scratch::new();
    let plain =
        Scanner::new(model).with_metre(Choice::Prose).scan(verse.text.as_str(), &mut scratch);
    let nuclei: Vec<_> = plain.map(|syllable| syllable.nucleus).collect();
    for (number, bracket) in verse.syllables.iter().enumerate() {
        let within = letters.partition_point(|letter| letter.end <= bracket.span.start)
            ..letters.partition_point(|letter| letter.start < bracket.span.end);
        let Some(first) = within.clone().find(|&index| letters[index].sound.is_vowel()) else {
            return Err(format!(
                "syllable {} has no vowel; write the text's own brackets as `\\[` and `\\]`",
                number + 1
            ));
        };
        let (start, end) = (letters[first].start, bracket.span.end);
        let held = &nuclei[nuclei.partition_point(|nucleus| nucleus.end <= start)
            ..nuclei.partition_point(|nucleus| nucleus.start < end)];
        // A demand that no reading can meet is ignored, so the first that is possible holds.
        let licences: &[Demand] = match held {
            [one] if one.end > end => &[Demand::Licence(Licence::Diaeresis)],
            [_, _, ..] => &[
                Demand::NoLicence(Licence::Diaeresis),
                Demand::Licence(Licence::Synizesis),
                Demand::Licence(Licence::Consonantal),
                Demand::Licence(Licence::Elision),
            ],
            _ => &[Demand::NoLicence(Licence::Diaeresis)],
        };
        demands.extend(licences.iter().map(|&demand| (first, demand)));
        demands.extend(
            (number + 1 < verse.syllables.len()).then_some((first, Demand::Weight(bracket.weight))),
        );
    }
    demands.sort_by_key(|&(letter, _)| letter);
    Ok(demands)
}
