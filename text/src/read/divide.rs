//! Lines that do not scan as the source divides them, but do if they are divided anew.
//!
//! It needs no model, so every back end scans the same verses.

use std::ops::Range;

use arsis_core::lattice::Lattice;
use arsis_core::{Evidence, Metre, Text, Verse};

use crate::document::tags::Tags;
use crate::document::{Document, Entry, Opening};

/// The metres that go line after line. A tragic trimeter and a comic one are not told apart.
const STICHIC: [&[&str]; 7] = [
    &["hexameter"],
    &["pentameter"],
    &["trimeter", "comic-trimeter"],
    &["choliambic"],
    &["iambic-tetrameter"],
    &["trochaic-tetrameter"],
    &["anapaestic-tetrameter"],
];
/// The most lines that make one verse, and the most failing lines that are looked at together.
const MOST_PARTS: usize = 6;
const LONGEST_RUN: usize = 40;
/// How many sound verses on each side tell the metre.
const WITNESSES: usize = 3;
/// No verse has more bytes, however it is spelled.
pub(crate) const LONGEST_VERSE: usize = 400;

/// One bit for each entry of [`STICHIC`].
type Metres = u8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fit {
    Sound(Metres),
    Fails,
    /// It is damaged, or is no Greek verse, and so tells nothing.
    Silent,
}

fn fit(text: &str, is_beta: bool, lattice: &mut Lattice) -> Fit {
    if text.len() > LONGEST_VERSE || text.ends_with(['-', '‐']) {
        return Fit::Silent;
    }
    lattice.read(&Verse::new(if is_beta { Text::Beta(text.as_bytes()) } else { text.into() }));
    if lattice.has_gap() || !lattice.is_greek() {
        return Fit::Silent;
    }
    let place = |metre: &Metre| STICHIC.iter().position(|names| names.contains(&metre.name()));
    let evidence = Evidence::of_rhythm(lattice);
    match evidence.metres().filter_map(place).fold(0, |metres, place| metres | 1 << place) {
        0 => Fit::Fails,
        metres => Fit::Sound(metres),
    }
}

/// Whether a text is a whole verse of a metre that goes line after line.
pub(crate) fn fits_a_metre(text: &str, is_beta: bool) -> bool {
    matches!(fit(text, is_beta, &mut Lattice::new()), Fit::Sound(_))
}

/// Whether the line at `index` seems to make one verse or two with its neighbour. The lengths
/// spare plain text a look at every line. `shortest` is the least length of a verse, and
/// `scans` tells whether some lines make one together.
#[inline]
pub(crate) fn seems_misdivided(
    (lengths, shortest): (&[usize], usize),
    index: usize,
    scans: impl Fn(Range<usize>) -> bool,
) -> bool {
    let at = |step: isize| lengths.get(index.wrapping_add_signed(step)).copied().unwrap_or(0);
    let own = at(0);
    if own * 4 >= at(-1).max(at(1)) * 3 {
        return false;
    }
    let even_lines = [-2, 2, -1, 1, -3, 3].into_iter().find_map(|from: isize| {
        let middle = from + from.signum();
        let [a, b, c] = [at(middle - 1), at(middle), at(middle + 1)];
        let (least, most) = (a.min(b).min(c), a.max(b).max(c));
        (least >= shortest && least * 4 > most * 3).then_some((middle, (a + b + c) / 3))
    });
    let scans_alone = |step: isize| {
        let line = index.wrapping_add_signed(step);
        scans(line..line + 1)
    };
    let Some((middle, usual)) = even_lines else { return lengths.len() < 8 && !scans_alone(0) };
    let is_about = |verses: usize, bytes: usize| bytes.abs_diff(verses * usual) * 4 < usual;
    let overflows = |step: isize| at(step) * 8 > usual * 9 && is_about(2, own + at(step));
    // A verse in parts begins or ends with the line at which the lengths drop.
    let groups = (2..=MOST_PARTS).flat_map(|count| {
        [Some(index), (index + 1).checked_sub(count)].map(|first| Some(first?..first? + count))
    });
    let is_verse_long = |group: &Range<usize>| {
        lengths.get(group.clone()).is_some_and(|parts| is_about(1, parts.iter().sum()))
    };
    let mut groups = groups.flatten().filter(is_verse_long).peekable();
    let overflowing = [-1, 1].into_iter().find(|&step| overflows(step));
    (groups.peek().is_some() || overflowing.is_some())
        && scans_alone(middle)
        && (groups.any(&scans)
            || overflowing.is_some_and(|step| !scans_alone(step) && !scans_alone(0)))
}

/// Divides anew each run of failing lines that has a line for which `is_suspect` holds.
pub(crate) fn divide_anew(document: &mut Document, is_suspect: impl Fn(usize) -> bool) {
    let lines = std::mem::take(&mut document.entries);
    let fits = vec![None; lines.len()];
    let mut divider = Divider { document, lines: &lines, fits, lattice: Lattice::new() };
    let (mut changes, mut index) = (Vec::new(), 0);
    while index < lines.len() {
        if is_suspect(index) && divider.fit_of(index) == Fit::Fails {
            let run = divider.run_about(index);
            index = run.end - 1;
            if (2..=LONGEST_RUN).contains(&run.len()) {
                changes.extend(divider.repair(run));
            }
        }
        index += 1;
    }
    if changes.is_empty() {
        document.entries = lines;
        return;
    }
    let mut kept = 0;
    for Change { replaced, verses } in changes {
        document.entries.extend_from_slice(&lines[kept..replaced.start]);
        document.entries.extend(verses);
        kept = replaced.end;
    }
    document.entries.extend_from_slice(&lines[kept..]);
}

struct Expected {
    metres: Metres,
    bytes: Range<usize>,
}

/// Verses that take the place of some lines.
struct Change {
    replaced: Range<usize>,
    verses: Vec<Entry>,
}

struct Divider<'a> {
    document: &'a mut Document,
    lines: &'a [Entry],
    fits: Vec<Option<Fit>>,
    lattice: Lattice,
}

impl Divider<'_> {
    fn fit_of(&mut self, index: usize) -> Fit {
        let line = &self.lines[index];
        *self.fits[index].get_or_insert_with(|| match line.tags.contains(Tags::PROSE) {
            true => Fit::Silent,
            false => fit(self.document.text_of(line), line.is_beta, &mut self.lattice),
        })
    }

    /// Whether another speaker takes over with the line at `index`.
    fn is_turn(&self, index: usize) -> bool {
        let (before, line) = (&self.lines[index - 1], &self.lines[index]);
        let last = self.document.speaker_at(before, before.text.end - 1);
        !line.speaker.is_empty() && self.document.label(&last) != self.document.label(&line.speaker)
    }

    /// Whether the line at `index` can be the rest of the one before.
    fn can_continue(&self, index: usize) -> bool {
        (1..self.lines.len()).contains(&index) && {
            let (before, line) = (&self.lines[index - 1], &self.lines[index]);
            let is_spaced = line.opens == Opening::Stanza && line.section == before.section;
            !line.follows_gap
                && line.is_beta == before.is_beta
                && (line.opens == Opening::Nothing || (is_spaced && self.is_turn(index)))
        }
    }

    fn run_about(&mut self, index: usize) -> Range<usize> {
        let mut run = index..index + 1;
        let is_open = |run: &Range<usize>| run.len() <= LONGEST_RUN;
        while is_open(&run) && self.can_continue(run.end) && self.fit_of(run.end) == Fit::Fails {
            run.end += 1;
        }
        while is_open(&run)
            && self.can_continue(run.start)
            && self.fit_of(run.start - 1) == Fit::Fails
        {
            run.start -= 1;
        }
        run
    }

    /// What the verses about a run are like. If the run is a whole poem, any metre will do.
    fn expected(&mut self, run: &Range<usize>) -> Expected {
        let lines = self.lines;
        let goes_on = |index: &usize| lines[*index].opens != Opening::Poem;
        let before = (1..=run.start).rev().take_while(goes_on).map(|index| index - 1);
        let after = (run.end..lines.len()).take_while(goes_on);
        let near: Vec<usize> = before.take(WITNESSES).chain(after.take(WITNESSES)).collect();
        if near.is_empty() {
            let has_turn = (run.start + 1..run.end).any(|index| self.is_turn(index));
            return Expected { metres: if has_turn { !0 } else { 0 }, bytes: 0..LONGEST_VERSE };
        }
        let witness = |&index: &usize| match self.fit_of(index) {
            Fit::Sound(metres) => Some((metres, lines[index].text.len())),
            _ => None,
        };
        let sound: Vec<_> = near.iter().filter_map(witness).collect();
        let votes = |bit: Metres| sound.iter().filter(|(metres, _)| metres & bit != 0).count();
        let bits = (0..STICHIC.len()).map(|place| 1 << place);
        let usual = sound.iter().map(|(_, bytes)| bytes).sum::<usize>() / sound.len().max(1);
        Expected {
            metres: bits.filter(|&bit| votes(bit) * 3 >= near.len()).sum(),
            bytes: usual * 2 / 3..usual * 3 / 2,
        }
    }

    /// Song falls into a verse now and then by chance. So either the whole run must come right,
    /// or a verse must have two speakers and stand next to a sound one.
    fn repair(&mut self, run: Range<usize>) -> Vec<Change> {
        let expected = self.expected(&run);
        let (mut found, mut rest) = (Vec::new(), run);
        let has_turn = (rest.start + 1..rest.end).any(|index| self.is_turn(index));
        for is_forward in [true].into_iter().chain(has_turn.then_some(false)) {
            while expected.metres != 0
                && let Some((lines, cut)) = self.next_verses(&rest, &expected, is_forward)
            {
                rest = if is_forward { lines.end..rest.end } else { rest.start..lines.start };
                found.push((lines, cut));
            }
        }
        found.retain(|(lines, _)| {
            rest.is_empty() || (lines.start + 1..lines.end).any(|index| self.is_turn(index))
        });
        found.sort_by_key(|(lines, _)| lines.start);
        found.into_iter().map(|(lines, cut)| self.change(lines, cut)).collect()
    }

    /// The lines at one end of a run that make one verse, or two if they are cut at a space.
    fn next_verses(
        &mut self,
        run: &Range<usize>,
        Expected { metres, bytes }: &Expected,
        is_forward: bool,
    ) -> Option<(Range<usize>, Option<usize>)> {
        let Self { document, lines, lattice, .. } = self;
        let is_beta = lines.get(run.start)?.is_beta;
        let mut scans = |text: &str| {
            bytes.contains(&text.len())
                && matches!(fit(text, is_beta, lattice), Fit::Sound(own) if own & metres != 0)
        };
        let mut groups = (2..=run.len().min(MOST_PARTS)).map(|count| {
            let start = if is_forward { run.start } else { run.end - count };
            let texts = lines[start..start + count].iter().map(|line| document.text_of(line));
            (start..start + count, texts.collect::<Vec<_>>().join(" "))
        });
        if let Some((group, _)) = groups.clone().find(|(_, text)| scans(text)) {
            return Some((group, None));
        }
        groups.by_ref().take(2).find_map(|(group, text)| {
            let starts_word = |at: usize| text[at + 1..].starts_with(|sign| !is_closing(sign));
            let spaces = text.match_indices(' ').map(|(at, _)| at);
            let mut cuts =
                spaces.filter(|&at| bytes.contains(&(text.len() - at)) && starts_word(at));
            let cut = cuts.find(|&at| scans(&text[..at]) && scans(&text[at + 1..]))?;
            Some((group, Some(cut)))
        })
    }

    fn change(&mut self, replaced: Range<usize>, cut: Option<usize>) -> Change {
        let lines = &self.lines[replaced.clone()];
        let mut whole = self.document.join(lines);
        whole.tags |= Tags::REDIVIDED;
        let Some(cut) = cut.map(|cut| whole.text.start + cut) else {
            return Change { replaced, verses: vec![whole] };
        };
        let rest = cut + 1..whole.text.end;
        let origin = self.document.map.stretches(rest.clone()).next();
        let second = Entry {
            origin: origin.map_or(whole.origin, |(_, source)| source.start),
            number: lines[lines.len() - 1].number,
            reference: lines[lines.len() - 1].reference.clone(),
            speaker: self.document.speaker_at(&whole, rest.start),
            opens: Opening::Nothing,
            text: rest,
            ..whole.clone()
        };
        Change { replaced, verses: vec![Entry { text: whole.text.start..cut, ..whole }, second] }
    }
}

/// Whether a sign belongs to the word before it, even after a space.
fn is_closing(sign: char) -> bool {
    matches!(sign, ' ' | ';' | ':' | '!' | '?' | '·' | ',' | '.' | '»' | '–' | '—')
}
