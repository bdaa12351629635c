//! Reading a verse of song again, in its stanza or with the verses that it answers.

use super::first_pass::{Passage, Revision, Settlement};
use super::memory::Notes;
use super::ode::{Answer, Ode};
use super::scanned::Response;
use super::verse_text::VerseText;
use crate::mask::bit;
use crate::metre::{Choice, KindCode, Metre, Stanza};
use crate::quantity::Weight;
use crate::result::{Pattern, Status};
use crate::scan::Stage;
use crate::song::{Beat, Counterpart, SLACK, Testimonies, failures};

/// How many verses on each side show that a verse is in a Lesbian stanza.
const STANZA: usize = 4;

impl<'a> Passage<'_, 'a> {
    /// Calls `visit` with the syllables of a verse, as it is read with `settlement`.
    #[inline(never)]
    fn beats(
        &mut self,
        index: usize,
        settlement: Settlement,
        visit: impl FnMut(Beat),
    ) -> Option<()> {
        let mut text = VerseText::new();
        self.queue.fetch(index, &mut text)?;
        let correction = self.scanner.corrections.and_then(|it| it.find(&text.verse()));
        let mut decider =
            self.decide(index, &text, &Revision { correction, stanza: None, settlement })?;
        if decider.verse.stage != Stage::Weighed {
            decider.weigh_chances();
        }
        Beat::all(decider.verse).for_each(visit);
        Some(())
    }

    /// The syllables of what a verse answers. `settlement` gives that of each verse in it.
    fn counterpart(
        &mut self,
        answer: &Answer,
        mut settlement: impl FnMut(&mut Self, usize) -> Settlement,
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
            if count < kept.end {
                let settlement = settlement(self, index);
                self.beats(index, settlement, |beat| {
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

    fn agrees(&mut self, index: usize, answer: &Answer) -> bool {
        self.rhythm(index) == self.rhythm(answer.partner)
    }
}

fn unsettled(_: &mut Passage, _: usize) -> Settlement {
    Settlement::new()
}

impl Answer {
    const fn verse(partner: usize) -> Self {
        Self { partner, passage: None }
    }
}

impl Ode {
    /// Adds to `revision` what the song about a verse says of it. With `tells_response`, returns
    /// how it stands to the verse that it most surely answers.
    #[cfg_attr(speed, inline(always))]
    pub fn revise<'a>(
        &mut self,
        passage: &mut Passage<'_, 'a>,
        index: usize,
        text: &VerseText<'a>,
        revision: &mut Revision,
        tells_response: bool,
    ) -> Option<Response> {
        if !passage.queue.has(index, Notes::READ) {
            passage.read_first(index, text)?;
        }
        let is_song = passage.queue.has(index, Notes::SONG);
        if is_song
            && revision.choice().is_none()
            && self.is_in_stanza(passage, index, text, revision)
        {
            return None;
        }
        if !is_song && !(tells_response && passage.queue.has(index, Notes::STROPHE)) {
            return None;
        }
        let first = self.settle(passage, index, &mut revision.settlement);
        self.respond(passage, index, &first.filter(|_| tells_response)?, &revision.settlement)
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
                .filter(|record| metres.iter().any(|metre| accepts(metre, record.rhythm)))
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
                it.verse.decision.status == Status::Scans
                    && it.verse.decision.kind != KindCode::LYRIC
            });
        revision.stanza.take_if(|_| !fits);
        fits
    }

    /// Finds what the verses that it answers demand of a verse. Returns the surest of them.
    #[inline(never)]
    fn settle(
        &mut self,
        passage: &mut Passage,
        index: usize,
        settlement: &mut Settlement,
    ) -> Option<Answer> {
        let mut found = self.partners(passage, index);
        let marked = passage.marked_answer(index, &mut found);
        let answers = marked.into_iter().chain(found.iter().copied().map(Answer::verse));
        let is_open =
            passage.queue.has(index, Notes::SONG) && !passage.queue.has(index, Notes::UNCHANGED);
        if is_open
            && !answers.clone().all(|it| passage.agrees(index, &it))
            && !passage.is_corrected(index)
        {
            passage.compare(index, answers.clone(), settlement);
        }
        let (record, _) = passage.queue.get_mut(index)?;
        record.notes.set(Notes::UNCHANGED, settlement.is_empty());
        answers.clone().next()
    }

    /// How a verse stands to what it answers, once both are settled.
    #[inline(never)]
    fn respond(
        &mut self,
        passage: &mut Passage,
        index: usize,
        answer: &Answer,
        settlement: &Settlement,
    ) -> Option<Response> {
        let mut response =
            Response { partner: passage.position(answer.partner)?, settled: 0, failures: 0 };
        let mut settlement_of = |passage: &mut Passage, index: usize| {
            let mut settlement = Settlement::new();
            if passage.rhythm(index).is_some()
                && passage.queue.has(index, Notes::SONG)
                && !passage.queue.has(index, Notes::UNCHANGED)
            {
                self.settle(passage, index, &mut settlement);
            }
            settlement
        };
        let is_plain = settlement.is_empty()
            && answer.passage.is_none()
            && passage.scanner.corrections.is_none();
        if is_plain
            && passage.agrees(index, answer)
            && settlement_of(passage, answer.partner).is_empty()
        {
            return Some(response);
        }
        let counterpart = passage.counterpart(answer, settlement_of);
        let own = passage.counterpart(&Answer::verse(index), |_, _| settlement.clone()).beats;
        let settled = settlement
            .iter()
            .filter_map(|&(node, _)| own.iter().rposition(|beat| beat.node <= node));
        response.settled = settled.fold(0, |all, index| all | bit(index as u8));
        response.failures = failures(&own, &counterpart);
        Some(response)
    }
}
