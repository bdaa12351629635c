//! Mixed text, cut where its language changes: the cheapest path through the words' costs, on which
//! each change has a price.

use core::ops::Range;

use heapless::Vec;

use super::address::{self, LONGEST_NAME};
use super::alphabet::MARK;
use super::detector::{Detector, MAX_LANGUAGES};
use super::scores::Scores;
use super::verdict::{Detection, Doubt};
use crate::simd::Backend;
use crate::text::Text;

/// How many words are in view. The first half of them are decided, and the view moves on.
const VIEW: usize = 64;
/// The price of a change of language between any two words; after a stop or quotation mark; at a
/// line's end; and where the script changes.
const CHANGE: u64 = 340;
const CHANGE_AT_STOP: u64 = 160;
const CHANGE_AT_LINE_END: u64 = 90;
const CHANGE_OF_SCRIPT: u64 = 30;
/// What a letter of no known language costs each of them.
const STRANGER_COST: u64 = 120;

/// A stretch of text in one language.
#[derive(Clone, Debug, PartialEq)]
pub struct Span<'a> {
    /// Where it stands, in the text's own units.
    pub range: Range<usize>,
    /// Its language.
    pub detection: Detection<'a>,
}

/// The spans of a text, which cover it from end to end. Neighbours have different answers.
#[derive(Clone, Debug)]
pub struct Spans<'a, 't> {
    detector: Detector<'a>,
    text: Text<'t>,
    has_address: bool,
    /// Where the words that are not yet decided begin, and the lane and script of the last that is.
    decided: usize,
    lane: Option<u8>,
    script: u32,
    /// Changes of lane that are decided and not yet passed, the next one last.
    cuts: Vec<usize, VIEW>,
    /// The stretch after the last span given.
    ahead: Option<Range<usize>>,
}

/// A word on the path.
struct Step {
    /// Where a span would begin with it, and where it ends.
    cut: usize,
    end: usize,
    script: u32,
    /// The lanes that are best reached by a change here, and the lane that they come from.
    changed: u128,
    from: u8,
}

impl<'a> Detector<'a> {
    /// Cuts a text where its language changes. A name or a stray word makes no span, unless it is
    /// in another script.
    pub fn spans<'t>(&self, text: impl Into<Text<'t>>) -> Spans<'a, 't> {
        let (detector, text) = (*self, text.into());
        let mut spans = Spans {
            detector,
            text,
            has_address: address::first(text, 0..text.len()).is_some(),
            decided: 0,
            lane: None,
            script: 0,
            cuts: Vec::new(),
            ahead: None,
        };
        spans.ahead = spans.stretch_from(0);
        spans
    }
}

impl<'a> Iterator for Spans<'a, '_> {
    type Item = Span<'a>;

    fn next(&mut self) -> Option<Span<'a>> {
        let mut range = self.ahead.take()?;
        let mut scores = self.scores(range.clone());
        let mut detection = self.detector.judge(&scores);
        while let Some(next) = self.stretch_from(range.end) {
            let more = self.scores(next.clone());
            if self.detector.judge(&more).language.ok() != detection.language.ok() {
                self.ahead = Some(next);
                break;
            }
            scores += &more;
            range.end = next.end;
            // Together, two unknown stretches may pass for a language that neither is.
            detection = match (detection.language, self.detector.judge(&scores)) {
                (Ok(language), whole) if whole.language == Ok(language) => whole,
                (Err(_), _) => Detection { language: Err(Doubt::Unknown), ..detection },
                _ => detection,
            };
        }
        Some(Span { range, detection })
    }
}

impl Spans<'_, '_> {
    fn scores(&self, range: Range<usize>) -> Scores {
        let mut scores = Scores::new();
        self.detector.score_part(Backend::detect(), self.text, range, &mut scores);
        scores
    }

    /// The text from `start` to the next change of lane.
    fn stretch_from(&mut self, start: usize) -> Option<Range<usize>> {
        while self.cuts.is_empty() && self.decided < self.text.len() {
            self.decide();
        }
        Some(start..self.cuts.pop().unwrap_or(self.text.len())).filter(|range| !range.is_empty())
    }

    /// Finds the changes among the next words.
    fn decide(&mut self) {
        let (named, lanes) = (self.detector.codes.len(), self.detector.others().end);
        // The cost of the best path to each lane, over that of the best of all.
        let mut paths = [if self.lane.is_some() { u64::MAX } else { 0 }; MAX_LANGUAGES + 1];
        let mut best = self.lane.unwrap_or(0);
        paths.get_mut(usize::from(best)).into_iter().for_each(|path| *path = 0);
        let (mut steps, mut end) = (Vec::<Step, VIEW>::new(), self.decided);
        let mut script = self.script;
        while !steps.is_full()
            && let Some(word) = self.word_from(end)
        {
            let scores = self.scores(word.cut..word.end);
            let change = if word.script == script { word.change } else { CHANGE_OF_SCRIPT };
            script = word.script;
            let mut step = Step { cut: word.cut, end: word.end, script, changed: 0, from: best };
            let mut least = u64::MAX;
            for (lane, path) in paths.iter_mut().enumerate().take(lanes) {
                step.changed |= u128::from(*path > change) << lane;
                let strangers =
                    if lane < named { scores.letters.strangers * STRANGER_COST } else { 0 };
                *path = (*path).min(change) + scores.lane(lane) + strangers;
                if !self.detector.allows(lane) {
                    *path = u64::MAX;
                } else if *path < least {
                    (least, best) = (*path, lane as u8);
                }
            }
            paths.iter_mut().take(lanes).for_each(|path| *path -= least);
            end = word.end;
            let _ = steps.push(step);
        }
        let settled = if steps.is_full() { VIEW / 2 } else { VIEW };
        self.decided = self.text.len();
        for (index, step) in steps.iter().enumerate().rev() {
            if index + 1 == settled {
                (self.decided, self.lane, self.script) = (step.end, Some(best), step.script);
            }
            if step.changed >> best & 1 != 0 {
                best = step.from;
                if index < settled {
                    let _ = self.cuts.push(step.cut);
                }
            }
        }
    }

    /// The first word from `offset` on that is no part of an address.
    fn word_from(&self, mut offset: usize) -> Option<Word> {
        loop {
            let word = self.letters_from(offset)?;
            let near = offset..self.text.len().min(word.end + LONGEST_NAME + 2);
            match self.has_address.then(|| address::first(self.text, near)).flatten() {
                Some(address) if address.start < word.end => offset = address.end,
                _ => return Some(word),
            }
        }
    }

    /// The first run of letters in one script from `offset` on.
    fn letters_from(&self, offset: usize) -> Option<Word> {
        let (mut cut, mut end, mut change, mut script) = (None, None, CHANGE, None);
        self.text.decoded_from(offset).all(|(character, span)| {
            match self.detector.alphabet.entry(character) {
                0 if end.is_some() => return false,
                0 => {
                    change = change.min(change_after(character));
                    cut = character.is_whitespace().then_some(span.end).or(cut);
                }
                entry if entry & MARK != 0 => end = end.and(Some(span.end)),
                // Some scripts put no space before a foreign word.
                _ if *script.get_or_insert(script_of(character)) != script_of(character) => {
                    return false;
                }
                _ => (cut, end) = (cut.or(Some(span.start)), Some(span.end)),
            }
            true
        });
        Some(Word { cut: cut?, end: end?, change, script: script? })
    }
}

struct Word {
    /// After the last space before it, so that an opening quotation mark goes with it.
    cut: usize,
    end: usize,
    /// The price of a change of language before it.
    change: u64,
    script: u32,
}

fn change_after(gap: char) -> u64 {
    match gap {
        '\n' | '\r' | '\t' => CHANGE_AT_LINE_END,
        _ if ".!?:;·\u{387}\u{37E}…\"“”„«»‹›()—/|".chars().any(|stop| stop == gap) => {
            CHANGE_AT_STOP
        }
        _ => CHANGE,
    }
}

/// A number for a letter's script. Blocks of Unicode are near enough.
fn script_of(letter: char) -> u32 {
    match u32::from(letter) {
        ..0x370 | 0x1E00..0x1F00 | 0xFB00..0xFB07 => 0,
        0x1F00..0x2000 => 3,
        0x2E80.. => 0x2E,
        point => point >> 8,
    }
}
