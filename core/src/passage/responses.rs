//! Reading a verse of song again, in its stanza or with the verses that it answers.

use super::first_pass::{Passage, Revision, Settlement};
use super::memory::Notes;
use super::naming::MOST_TOGETHER;
use super::ode::{Answer, Ode};
use super::scanned::{Response, Song};
use super::verse_text::VerseText;
use crate::lattice::MAX_VOWELS;
use crate::mask::bit;
use crate::metre::{Choice, KindCode, Metre, Stanza};
use crate::quantity::Weight;
use crate::result::{Pattern, Status};
use crate::scan::{Decision, Stage};
use crate::song::{Beat, Counterpart, SHORTEST_STROPHE, SLACK, SPAN, Testimonies, failures};

/// How many verses on each side show that a verse is in a Lesbian stanza.
const STANZA: usize = 4;
/// Anything shorter that comes again is only a cry.
const SHORTEST_REFRAIN: usize = 5;

impl<'a> Passage<'_, 'a> {
    /// Calls `visit` with the syllables of a verse, as it is read with `revision`.
    #[inline(never)]
    fn beats(&mut self, index: usize, revision: &Revision, visit: impl FnMut(Beat)) -> Option<()> {
        self.fetch_and_decide(index, revision, |mut decider, _, _| {
            if decider.verse.stage != Stage::Weighed && revision.reading.is_none() {
                decider.weigh_chances();
            }
            Beat::all(decider.verse).for_each(visit);
            Some(())
        })
    }

    /// The syllables of what a verse answers. `revise` says how each verse in it is read.
    fn counterpart(
        &mut self,
        answer: &Answer,
        mut revise: impl FnMut(&mut Self, usize, &mut Revision),
    ) -> Counterpart {
        let mut counterpart = Counterpart::default();
        let [verses, wanted] = answer
            .passage
            .clone()
            .unwrap_or([answer.partner..answer.partner + 1, 0..usize::MAX / 2]);
        if answer.passage.is_some() {
            counterpart.slack = [2 * SLACK.min(wanted.start), 2 * SLACK];
        }
        let (kept, mut count) = (wanted.start.saturating_sub(SLACK)..wanted.end + SLACK, 0);
        for index in verses {
            let length = self.rhythm(index).map_or(0, |rhythm| rhythm.len() + 1);
            if count + length <= kept.start {
                count += length;
            } else if count < kept.end {
                let mut revision = Revision::default();
                revise(self, index, &mut revision);
                self.beats(index, &revision, |beat| {
                    count += 1;
                    if kept.contains(&(count - 1)) {
                        let _ = counterpart.beats.push(beat);
                    }
                });
            }
        }
        counterpart
    }

    /// Finds what some verses, as they are first read, demand of one that answers them.
    #[inline(never)]
    fn compare(
        &mut self,
        index: usize,
        answers: impl Iterator<Item = Answer>,
        settlement: &mut Settlement,
    ) {
        let own = self.counterpart(&Answer::verse(index), unsettled).beats;
        let mut testimonies = Testimonies::new();
        for answer in answers {
            testimonies.add(&own, &self.counterpart(&answer, unsettled));
        }
        testimonies.settle(&own).for_each(|demand| _ = settlement.push(demand));
    }

    /// The position of a verse's first line.
    #[inline(never)]
    fn position(&mut self, index: usize) -> Option<usize> {
        let mut text = VerseText::new();
        self.queue.fetch(index, &mut text).map(|()| text.lines().start)
    }

    #[inline(never)]
    fn is_corrected(&mut self, index: usize) -> bool {
        let (Some(corrections), mut text) = (self.scanner.corrections, VerseText::new()) else {
            return false;
        };
        self.queue.fetch(index, &mut text).and_then(|()| corrections.find(&text.verse())).is_some()
    }

    /// Whether a verse of song scans in the metre of its `twin`. If so, that is noted.
    #[inline(never)]
    fn takes_metre_of(&mut self, twin: usize, index: usize, revision: &mut Revision) -> bool {
        let is_open = self.queue.has(index, Notes::LYRIC) && !self.queue.has(twin, Notes::LYRIC);
        if !is_open || self.scanner.choice != Choice::Auto || self.is_corrected(index) {
            return false;
        }
        let mut metre_of = |index, revision: &Revision| {
            self.fetch_and_decide(index, revision, |decider, _, _| {
                let Decision { kind, status, .. } = decider.verse.decision;
                Choice::Auto.kind(kind).id().filter(|_| status == Status::Scans)
            })
        };
        let metre = metre_of(twin, &Revision::default());
        let stanza = metre.map(|it| Choice::Among(core::slice::from_ref(it.metre())));
        let with_metre = Revision { stanza, ..Revision::default() };
        let fits = metre.is_some() && metre_of(index, &with_metre).is_some();
        if fits {
            *revision = with_metre;
        }
        fits
    }

    fn agrees(&mut self, index: usize, answer: &Answer) -> bool {
        self.rhythm(index) == self.rhythm(answer.partner)
    }
}

fn unsettled(_: &mut Passage, _: usize, _: &mut Revision) {}

impl Answer {
    const fn verse(partner: usize) -> Self {
        Self { partner, passage: None }
    }
}

impl Ode {
    /// Adds to `revision` what the song about a verse says of it. Returns its cola, and with
    /// `tells_response` how it stands to the verse that it most surely answers.
    #[inline(never)]
    pub fn revise<'a>(
        &mut self,
        passage: &mut Passage<'_, 'a>,
        index: usize,
        text: &VerseText<'a>,
        revision: &mut Revision,
        tells_response: bool,
    ) -> (Option<Song>, Option<Response>) {
        if passage.queue.has(index, Notes::SONG)
            && revision.choice().is_none()
            && self.is_in_stanza(passage, index, text, revision)
        {
            return (None, None);
        }
        let (song, answer) = self.settle(passage, index, revision);
        if !tells_response {
            return (song, None);
        }
        let answer = self
            .refrain(passage, index)
            .filter(|_| !passage.is_in_series(index))
            .map(Answer::verse)
            .or(answer);
        (song, answer.and_then(|it| self.respond(passage, index, &it, revision)))
    }

    /// The nearest verse of the ode that has the same words as a verse of song.
    fn refrain(&mut self, passage: &mut Passage, index: usize) -> Option<usize> {
        passage.queue.has(index, Notes::SONG).then_some(())?;
        let (ode, queue) = (self.about(passage, index), &passage.queue);
        let traits = |index| queue.get(index).map(|it| (it.rhythm(), it.evidence));
        let own = traits(index).filter(|(rhythm, _)| rhythm.len() >= SHORTEST_REFRAIN)?;
        let near = (2..=SPAN).flat_map(|distance| [index.wrapping_sub(distance), index + distance]);
        near.filter(|it| ode.contains(it)).find(|&it| traits(it) == Some(own))
    }

    /// Whether most verses about one fit a Lesbian stanza, and it does too. If so, that is noted.
    #[inline(never)]
    fn is_in_stanza(
        &mut self,
        passage: &mut Passage,
        index: usize,
        text: &VerseText,
        revision: &mut Revision,
    ) -> bool {
        let ode = self.about(passage, index);
        let near = ode.start.max(index.saturating_sub(STANZA))..ode.end.min(index + STANZA + 1);
        let accepts = |metre: &Metre, rhythm: Pattern| {
            metre.elements() == rhythm.len() + 1
                && metre.accepts(rhythm.iter().chain([Weight::Heavy]))
        };
        let fitting = |metres: &[Metre]| {
            let rhythms = near.clone().filter_map(|index| passage.queue.get(index));
            rhythms
                .filter(|record| metres.iter().any(|metre| accepts(metre, record.rhythm())))
                .count()
        };
        let is_likely = |it: &&Stanza| {
            fitting(it.metres.get(..2).unwrap_or_default()) >= 2
                && 2 * fitting(it.metres) >= near.len()
        };
        let stanza =
            Stanza::ALL.iter().find(is_likely).filter(|_| passage.scanner.choice == Choice::Auto);
        revision.stanza = stanza.map(|it| Choice::Among(it.metres));
        let fits = revision.stanza.is_some()
            && passage.decide(index, text, revision).is_some_and(|it| {
                it.verse.decision.status.fits() && it.verse.decision.kind != KindCode::LYRIC
            });
        revision.stanza.take_if(|_| !fits);
        fits
    }

    /// Reads and names a verse with those that it answers. Returns the surest of them too.
    #[inline(never)]
    fn settle(
        &mut self,
        passage: &mut Passage,
        index: usize,
        revision: &mut Revision,
    ) -> (Option<Song>, Option<Answer>) {
        if !passage.queue.has(index, Notes::SONG | Notes::STROPHE) {
            return (passage.sing(index, &[], revision), None);
        }
        let mut found = self.partners(passage, index);
        let is_stichic = is_stichic(index, &found) || passage.is_in_series(index);
        let marked = passage.marked_answer(index, &mut found);
        let answers = marked.clone().into_iter().chain(found.iter().copied().map(Answer::verse));
        if passage.queue.has(index, Notes::LYRIC)
            && !answers.clone().all(|it| passage.agrees(index, &it))
            && !passage.is_corrected(index)
        {
            passage.compare(index, answers.clone(), &mut revision.settlement);
        }
        let mut twins = heapless::Vec::<usize, MOST_TOGETHER>::new();
        for answer in answers.clone().filter(|it| it.passage.is_none()) {
            let _ = twins.push(answer.partner);
        }
        let is_spoken =
            twins.first().is_some_and(|&twin| passage.takes_metre_of(twin, index, revision));
        let song = if is_spoken { None } else { passage.sing(index, &twins, revision) };
        (song, if is_stichic { marked } else { answers.clone().next() })
    }

    /// How a verse stands to what it answers, once both are settled.
    #[inline(never)]
    fn respond(
        &mut self,
        passage: &mut Passage,
        index: usize,
        answer: &Answer,
        revision: &Revision,
    ) -> Option<Response> {
        let mut response =
            Response { partner: passage.position(answer.partner)?, settled: 0, failures: 0 };
        let is_plain = revision.changes_nothing() && answer.passage.is_none();
        if is_plain && passage.scanner.corrections.is_none() && passage.agrees(index, answer) {
            return Some(response);
        }
        let counterpart = passage.counterpart(answer, |passage, index, revision| {
            if passage.rhythm(index).is_some() && passage.queue.has(index, Notes::LYRIC) {
                self.settle(passage, index, revision);
            }
        });
        let mut own = heapless::Vec::<Beat, MAX_VOWELS>::new();
        passage.beats(index, revision, |beat| _ = own.push(beat));
        let settled = revision
            .settlement
            .iter()
            .filter_map(|&(node, _)| own.iter().rposition(|beat| beat.node <= node));
        response.settled = settled.fold(0, |all, index| all | bit(index as u8));
        response.failures = failures(&own, &counterpart);
        // Where lines are divided otherwise, several failures show only that the place is not found.
        (answer.passage.is_none() || response.failures.count_ones() < 2).then_some(response)
    }
}

/// Whether a verse is like those at several distances in a row, as where one metre or one couplet
/// goes line after line.
fn is_stichic(index: usize, partners: &[usize]) -> bool {
    let near = partners.iter().filter(|it| it.abs_diff(index) <= 4 * SHORTEST_STROPHE);
    near.clone().any(|one| {
        near.clone().any(|other| (1..SHORTEST_STROPHE).contains(&one.wrapping_sub(*other)))
    })
}
