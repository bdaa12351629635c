//! The opening of the Canterbury Tales in two spellings, and another poem.

use arsis_poetics::align::{Collation, Settings, Witness};

pub const OLD: [&str; 18] = [
    "Whan that Aprill with his shoures soote",
    "The droghte of March hath perced to the roote,",
    "And bathed every veyne in swich licour",
    "Of which vertu engendred is the flour;",
    "Whan Zephirus eek with his sweete breeth",
    "Inspired hath in every holt and heeth",
    "The tendre croppes, and the yonge sonne",
    "Hath in the Ram his half cours yronne,",
    "And smale foweles maken melodye,",
    "That slepen al the nyght with open ye",
    "(So priketh hem Nature in hir corages),",
    "Thanne longen folk to goon on pilgrimages,",
    "And palmeres for to seken straunge strondes,",
    "To ferne halwes, kowthe in sondry londes;",
    "And specially from every shires ende",
    "Of Engelond to Caunterbury they wende,",
    "The hooly blisful martir for to seke,",
    "That hem hath holpen whan that they were seeke.",
];

pub const NEW: [&str; 18] = [
    "When April with his sweet showers",
    "Has pierced the drought of March to the root",
    "And bathed every vein in such liquor",
    "Of whose virtue the flower is engendered",
    "When Zephyr also with his sweet breath",
    "Has inspired in every holt and heath",
    "The tender crops and the young sun",
    "Has run his half course in the Ram",
    "And small fowls make melody",
    "That sleep all the night with open eye",
    "So Nature pricks them in their hearts",
    "Then folk long to go on pilgrimages",
    "And palmers to seek strange strands",
    "To far shrines known in sundry lands",
    "And specially from every shire's end",
    "Of England to Canterbury they wend",
    "The holy blissful martyr for to seek",
    "That has helped them when they were sick",
];

pub const UNRELATED: [&str; 8] = [
    "Tyger Tyger, burning bright,",
    "In the forests of the night;",
    "What immortal hand or eye,",
    "Could frame thy fearful symmetry?",
    "In what distant deeps or skies,",
    "Burnt the fire of thine eyes?",
    "On what wings dare he aspire?",
    "What the hand, dare seize the fire?",
];

pub fn witnesses(texts: &[(&str, &[&str])]) -> Vec<Witness> {
    texts.iter().map(|(name, lines)| Witness::new(name, lines.iter().copied()).unwrap()).collect()
}

pub fn collate_with(a: &[&str], b: &[&str], settings: Settings) -> Collation {
    Collation::new(witnesses(&[("a", a), ("b", b)]), settings).unwrap()
}

pub fn collate(a: &[&str], b: &[&str]) -> Collation {
    collate_with(a, b, Settings::default())
}

/// The indices of the paired verses.
pub fn indices(collation: &Collation) -> Vec<[usize; 2]> {
    collation.pairs().map(|(_, pair)| pair.verses).collect()
}

pub fn diagonal(count: usize) -> Vec<[usize; 2]> {
    (0..count).map(|line| [line, line]).collect()
}
