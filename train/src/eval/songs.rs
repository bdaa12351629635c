//! The names of song, against an editor's.

use std::collections::BTreeMap;

use arsis_core::passage::Scanned;
use arsis_core::{Kind, Weight};
use arsis_corpus::scanned::{Bracketed, ScannedVerse};
use arsis_corpus::{Reading, Result, Source, table};

use super::{Share, scan_lines};

/// The abbreviations of a colon or a metron, which may follow a count.
const TERMS: &[(&str, &str)] = &[
    ("an", "anapaestic"),
    ("anacr", "anacreontic"),
    ("ar", "aristophanean"),
    ("ba", "bacchiac"),
    ("cho", "choriambic"),
    ("cr", "cretic"),
    ("da", "dactylic"),
    ("δ", "dochmiac"),
    ("doch", "dochmiac"),
    ("dod", "dodrans"),
    ("gl", "glyconic"),
    ("glyc", "glyconic"),
    ("hdoch", "hypodochmiac"),
    ("ia", "iambic"),
    ("io", "ionic"),
    ("ith", "ithyphallic"),
    ("lec", "lecythion"),
    ("lek", "lecythion"),
    ("lk", "lecythion"),
    ("paroem", "paroemiac"),
    ("paroemiac", "paroemiac"),
    ("ph", "pherecratean"),
    ("pher", "pherecratean"),
    ("r", "reizianum"),
    ("tel", "telesillean"),
    ("tr", "trochaic"),
];

/// The labels that are not a count and a term. Hypotactic counts iambs and anapaests by feet.
const VERSES: &[(&str, &str)] = &[
    ("2 an^", "paroemiac"),
    ("2 ia^", "iambic + bacchiac"),
    ("2 tr^", "lecythion"),
    ("4 an^", "anapaestic-tetrameter"),
    ("4 da", "dactylic-tetrameter"),
    ("4 ia^", "iambic-tetrameter"),
    ("4 tr^", "trochaic-tetrameter"),
    ("hex", "6 dactylic"),
    ("an2", "anapaestic"),
    ("an4", "2 anapaestic"),
    ("an4cat", "paroemiac"),
    ("an6", "3 anapaestic"),
    ("ba2", "2 bacchiac"),
    ("ba3", "3 bacchiac"),
    ("ba4", "4 bacchiac"),
    ("cho2", "2 choriambic"),
    ("cr2", "2 cretic"),
    ("cr3", "3 cretic"),
    ("D", "hemiepes"),
    ("doch2", "2 dochmiac"),
    ("ia2", "iambic"),
    ("ia4", "2 iambic"),
    ("ia4cat", "iambic + bacchiac"),
    ("io2", "2 ionic"),
];

/// The metres that are a run of one metron.
const RUNS: &[(&str, &str)] = &[
    ("anapaestic-dimeter", "2 anapaestic"),
    ("comic-trimeter", "3 iambic"),
    ("hexameter", "6 dactylic"),
    ("trimeter", "3 iambic"),
];

/// A verse of a song that has been scanned and named.
#[derive(Clone, Debug)]
pub struct SungVerse {
    song: String,
    strophe: String,
    label: String,
    verse: Bracketed,
}

/// How the verses of some songs agree with their editor, and with each other.
#[derive(Clone, Debug, Default)]
pub struct SongScore {
    /// Those that have the editor's name, if that is one colon or a run of one metron.
    pub names: Share,
    /// The pairs of responding verses that have one and the same name.
    pub pairs: Share,
    /// Those with every weight but the last right, if the gold has every syllable.
    pub weights: Share,
    /// Each wrong name: the verse, the editor's name and the one found.
    pub errors: Vec<String>,
}

fn find(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|(known, _)| *known == key).map(|(_, value)| *value)
}

/// The name that a label stands for, if it is one colon or a run of one metron.
fn name_of_label(label: &str) -> Option<String> {
    let label = label.trim();
    find(VERSES, label).map(String::from).or_else(|| match label.split_once(' ') {
        Some((count, term)) => {
            Some(format!("{} {}", count.parse::<u8>().ok()?, find(TERMS, term)?))
        }
        None => find(TERMS, label).map(String::from),
    })
}

/// What a verse is called; nothing if it is unanalysed, or does not fit.
fn name_of(scanned: &Scanned) -> String {
    match scanned.kind() {
        Kind::Metre(metre) if scanned.status().fits() => {
            find(RUNS, metre.name()).unwrap_or(metre.name()).into()
        }
        _ => scanned.cola().to_string(),
    }
}

impl SongScore {
    fn add_name(&mut self, label: &str, verse: &Bracketed, found: &str) {
        let Some(wanted) = name_of_label(label) else { return };
        self.names.add(found == wanted);
        self.errors.extend((found != wanted).then(|| format!("{}\t{wanted}\t{found}", verse.text)));
    }
}

/// Reads a table with the columns `song`, `strophe`, `metre` and `verse`.
///
/// # Errors
/// If a column is lacking, or brackets do not pair.
pub fn read_songs(source: Source) -> Result<Vec<SungVerse>> {
    let mut verses = Vec::new();
    table::for_each_row(
        source,
        ["song", "strophe", "metre", "verse"],
        |[song, strophe, label, verse]| {
            let verse = Bracketed::parse(verse)?;
            verses.push(SungVerse {
                song: song.into(),
                strophe: strophe.into(),
                label: label.into(),
                verse,
            });
            Ok(())
        },
    )?;
    Ok(verses)
}

/// Scores each song as a poem by itself. Two strophes are paired if they have as many lines.
pub fn score_songs(reading: &Reading, gold: &[SungVerse]) -> SongScore {
    let mut score = SongScore::default();
    for song in gold.chunk_by(|a, b| a.song == b.song) {
        let mut strophes = BTreeMap::<_, Vec<String>>::new();
        scan_lines(reading, song.iter().map(|it| it.verse.text.as_str()), |index, scanned| {
            let (SungVerse { strophe, label, verse, .. }, name) = (&song[index], name_of(scanned));
            score.add_name(label, verse, &name);
            let is_bracketed = |at| verse.syllables.iter().any(|it| it.span.contains(&at));
            if scanned.syllables().all(|it| is_bracketed(it.nucleus.start)) {
                let found: Vec<Weight> = scanned.weights().map(|(_, weight)| weight).collect();
                let wanted: Vec<Weight> = verse.pattern().collect();
                score
                    .weights
                    .add(found.split_last().map(|it| it.1) == wanted.split_last().map(|it| it.1));
            }
            strophes.entry(strophe).or_default().push(name);
        });
        if let [first, second, ..] = &strophes.into_values().collect::<Vec<_>>()[..]
            && first.len() == second.len()
        {
            first.iter().zip(second).for_each(|(a, b)| score.pairs.add(a == b && !a.is_empty()));
        }
    }
    score
}

/// Scores the names in one work of a scanner corpus.
pub fn score_names(reading: &Reading, gold: &[ScannedVerse]) -> SongScore {
    let mut score = SongScore::default();
    if gold.iter().any(|row| name_of_label(&row.metre).is_some()) {
        scan_lines(reading, gold.iter().map(|row| row.verse.text.as_str()), |index, scanned| {
            score.add_name(&gold[index].metre, &gold[index].verse, &name_of(scanned));
        });
    }
    score
}
