//! The miner's labels against scanned verse.

use arsis_core::Length;
use arsis_core::letters::{Sound, letters};
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::ScannedVerse;
use foldhash::HashMap;

use super::Share;
use crate::silver::{Outcome, convert};

/// The letters of a line, and the length of each.
fn by_letter(marked: &Marked) -> (Vec<Sound>, Vec<Option<Length>>) {
    letters(marked.text.as_str()).map(|letter| (letter.sound, marked.length_at(letter.end))).unzip()
}

/// How many mined lengths agree with those that `gold` fixes, in lines with the same letters.
pub fn agreement(outcomes: &[Outcome], gold: &[ScannedVerse]) -> Share {
    let gold: HashMap<_, _> =
        gold.iter().filter_map(convert).map(|marked| by_letter(&marked)).collect();
    let mut share = Share::default();
    for outcome in outcomes {
        let Outcome::Accepted(mined) = outcome else { continue };
        let (sounds, lengths) = by_letter(&mined.marked);
        let pairs = lengths.into_iter().zip(gold.get(&sounds).into_iter().flatten());
        pairs
            .filter_map(|(mined, gold)| mined.zip(*gold))
            .for_each(|(mined, gold)| share.add(mined == gold));
    }
    share
}
