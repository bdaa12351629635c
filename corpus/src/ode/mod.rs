//! A passage of song, in which each verse is heard again with those that answer it.
//!
//! What is concluded of a verse hangs only on the verses within [`VIEW`] of it, so it is the same
//! wherever a batch begins.

mod alignment;
mod pairing;
mod responsion;

use std::cell::OnceCell;
use std::ops::Range;

use arsis_core::analysis::{Stanza, is_song};
use arsis_core::{Choice, Constraint, Detail, Kind, Scansion, Scratch, Status, Style, Weight};

use self::alignment::Beat;
use self::pairing::Rhythm;
use self::responsion::Counterpart;
use crate::{Line, Poem, Reading, Response};

/// So many spoken verses end an ode.
pub(crate) const PAUSE: usize = 12;
/// The most verses from the first of a marked strophe to the last of its antistrophe.
const LONGEST_PAIR: usize = 110;
/// How many verses on each side bear on a verse, with those that give them their style.
pub(crate) const VIEW: usize =
    LONGEST_PAIR + pairing::SPAN + pairing::WITNESSES + PAUSE + crate::Batch::CONTEXT;
/// How far out of step, in syllables, the lines of a strophe and its antistrophe are looked for.
const SLACK: usize = 6;
/// How many verses on each side show that a verse is in a Lesbian stanza.
const STANZA: usize = 4;

/// A verse as it was first read.
#[derive(Clone, Copy)]
pub(crate) struct Heard {
    pub style: Style,
    rhythm: Rhythm,
    pub is_song: bool,
}

impl Heard {
    #[inline]
    pub fn new(kind: Kind, style: &Style, weights: impl Iterator<Item = Weight>) -> Self {
        Self { style: *style, rhythm: Rhythm::of(weights), is_song: is_song(kind, style) }
    }
}

/// The strophe that the source puts the verse at `index` in, and the one that answers it.
pub(crate) fn marked_pair(line: &Line, index: usize) -> Option<[Range<usize>; 2]> {
    let (own, other) = line.sections().find_map(|(_, it)| Some((it, it.counterpart?)))?;
    let (own, other) = (&own.verses, &line.document()?.sections()[other].verses);
    let shift = index.wrapping_sub(line.index()?);
    let extent = own.end.max(other.end) - own.start.min(other.start);
    let shifted = |it: &Range<usize>| it.start.wrapping_add(shift)..it.end.wrapping_add(shift);
    (extent <= LONGEST_PAIR && !other.is_empty()).then(|| [own, other].map(shifted))
}

struct Member {
    heard: Heard,
    /// The members that it seems to answer, the surest first.
    partners: Vec<usize>,
    doubts: OnceCell<Vec<Beat>>,
    settlement: OnceCell<Vec<Constraint>>,
    settled: OnceCell<Vec<Beat>>,
}

/// Some verses of a poem. They are named by their index in the ode.
pub(crate) struct Ode<'a> {
    reading: Reading<'a>,
    /// Their indices in the poem.
    pub verses: Range<usize>,
    members: Vec<Member>,
}

/// A poem, and the memory to scan its verses in.
pub(crate) type Work<'w, 'a> = (&'w Poem<'a>, &'w mut Scratch);

impl<'a> Ode<'a> {
    pub fn new(reading: Reading<'a>, verses: Range<usize>, heard: Vec<Heard>) -> Self {
        let rhythms: Vec<_> = heard.iter().map(|heard| heard.rhythm).collect();
        let member = |(heard, partners)| {
            let (doubts, settlement, settled) = Default::default();
            Member { heard, partners, doubts, settlement, settled }
        };
        let members = heard.into_iter().zip(pairing::partners(&rhythms)).map(member).collect();
        Self { reading, verses, members }
    }

    pub fn style(&self, index: usize) -> &Style {
        &self.members[index].heard.style
    }

    /// The Lesbian stanza that most verses about this one fit, if it fits too.
    pub fn stanza(&self, index: usize, (poem, scratch): Work<'_, 'a>) -> Option<Choice<'static>> {
        if !self.members[index].heard.is_song || self.reading.scanner.choice() != Choice::Auto {
            return None;
        }
        let near =
            &self.members[index.saturating_sub(STANZA)..self.members.len().min(index + STANZA + 1)];
        let fitting = |metres: &[arsis_core::Metre]| {
            let fits = |it: &&Member| metres.iter().any(|m| m.accepts(it.heard.rhythm.weights()));
            near.iter().filter(fits).count()
        };
        let is_likely = |stanza: &&Stanza| {
            fitting(&stanza.metres[..stanza.own]) >= 2 && 2 * fitting(stanza.metres) >= near.len()
        };
        let choice = Stanza::ALL.iter().find(is_likely)?.choice();
        let fits =
            |it: Scansion| matches!((it.kind(), it.status()), (Kind::Metre(_), Status::Scans));
        let reading = Reading { scanner: self.reading.scanner.with_metre(choice), ..self.reading };
        let place = (poem, self.verses.start + index);
        reading.rescan(place, self.style(index), &[], scratch, |_, it| fits(it)).then_some(choice)
    }

    fn beats(
        &self,
        index: usize,
        settlement: &[Constraint],
        (poem, scratch): Work<'_, 'a>,
    ) -> Vec<Beat> {
        let mut scanner = self.reading.scanner.with_detail(Detail::Certainty);
        // The metres have been tried already, and have lost.
        if settlement.is_empty() && self.members[index].heard.is_song {
            scanner = scanner.with_metre(Choice::Lyric);
        }
        let at = self.verses.start + index;
        Reading { scanner, ..self.reading }.rescan(
            (poem, at),
            self.style(index),
            settlement,
            scratch,
            |_, it| Beat::all(poem.lines[at].text, it),
        )
    }

    fn doubts(&self, index: usize, work: Work<'_, 'a>) -> &[Beat] {
        self.members[index].doubts.get_or_init(|| self.beats(index, &[], work))
    }

    fn settled(&self, index: usize, (poem, scratch): Work<'_, 'a>) -> &[Beat] {
        match self.settlement(index, (poem, scratch)) {
            [] => self.doubts(index, (poem, scratch)),
            some => {
                self.members[index].settled.get_or_init(|| self.beats(index, some, (poem, scratch)))
            }
        }
    }

    /// What a verse answers: first the place in the marked counterpart, if there is one. Each is a
    /// member, and the passage's members and syllables if the lines are divided otherwise.
    fn answers(&self, index: usize, poem: &Poem) -> Vec<(usize, Option<Passage>)> {
        let found = self.members[index].partners.iter().map(|&partner| (partner, None));
        let Some([own, other]) = marked_pair(&poem.lines[self.verses.start + index], index)
            .filter(|pair| pair.iter().all(|it| it.start < it.end && it.end <= self.members.len()))
        else {
            return found.collect();
        };
        let length = |index: usize| self.members[index].heard.rhythm.weights().count();
        let twin = other.start + index - own.start;
        let is_twin = own.len() == other.len() && length(index).abs_diff(length(twin)) <= 2;
        let (inside, rest): (Vec<_>, Vec<_>) = found.partition(|(it, _)| other.contains(it));
        let first = if is_twin { Some((twin, None)) } else { inside.into_iter().next() };
        let first = first.unwrap_or_else(|| {
            let total = |lines: Range<usize>| lines.map(length).sum::<usize>();
            let start = total(own.start..index) * total(other.clone()) / total(own.clone()).max(1);
            let middle = start + length(index) / 2;
            let partner = other.clone().rfind(|&line| total(other.start..line) <= middle);
            (partner.unwrap_or(other.start), Some((other, start..start + length(index))))
        });
        std::iter::once(first).chain(rest).collect()
    }

    fn counterpart<'s>(
        (partner, passage): (usize, Option<Passage>),
        mut beats: impl FnMut(usize) -> &'s [Beat],
    ) -> Counterpart {
        let Some((lines, wanted)) = passage else {
            return Counterpart { beats: beats(partner).to_vec(), slack: [0; 2] };
        };
        let all = lines.flat_map(|line| beats(line).iter().copied());
        let beats = all.take(wanted.end + SLACK).skip(wanted.start.saturating_sub(SLACK)).collect();
        Counterpart { beats, slack: [2 * SLACK.min(wanted.start), 2 * SLACK] }
    }

    /// The constraints that the verses which it answers put on a verse.
    pub fn settlement(&self, index: usize, (poem, scratch): Work<'_, 'a>) -> &[Constraint] {
        let member = &self.members[index];
        member.settlement.get_or_init(|| {
            let answers = if member.heard.is_song { self.answers(index, poem) } else { Vec::new() };
            let agrees = |(partner, _): &(usize, _)| {
                self.members[*partner].heard.rhythm == member.heard.rhythm
            };
            let is_corrected =
                || self.reading.correction(&poem.lines[self.verses.start + index]).is_some();
            if answers.iter().all(agrees) || is_corrected() {
                return Vec::new();
            }
            let counterpart =
                |answer| Self::counterpart(answer, |it| self.doubts(it, (poem, scratch)));
            let counterparts: Vec<_> = answers.into_iter().map(counterpart).collect();
            responsion::settle(self.doubts(index, (poem, scratch)), &counterparts)
        })
    }

    /// How a verse stands to the one that it most surely answers.
    pub fn response(&self, index: usize, (poem, scratch): Work<'_, 'a>) -> Option<Response> {
        let answer = self.answers(index, poem).into_iter().next()?;
        let partner = poem.lines[self.verses.start + answer.0].reference().into_owned();
        let counterpart = Self::counterpart(answer, |it| self.settled(it, (poem, scratch)));
        let own = self.settled(index, (poem, scratch));
        let demands = self.settlement(index, (poem, scratch));
        let settled = demands.iter().filter_map(|it| own.iter().rposition(|beat| beat.at <= it.at));
        Some(Response {
            partner,
            settled: settled.collect(),
            failures: responsion::failures(own, &counterpart),
        })
    }
}

/// Some members, and the syllables of them all that a verse is expected to answer.
type Passage = (Range<usize>, Range<usize>);
