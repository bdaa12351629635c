//! Naming a verse of song, with its neighbours and with the verses that answer it.

use super::first_pass::{Passage, Revision};
use super::memory::Notes;
use super::scanned::Song;
use super::verse_text::VerseText;
use crate::colometry::{Cola, Ending, Genres, Parse, Survey, Syllables};
use crate::cost::Cost;
use crate::mask::Mask;
use crate::metre::{ByGenre, Choice, Colometry, Genre, Kind, KindCode, MetreId};
use crate::quantity::Weight;
use crate::result::Status;
use crate::scan::Decider;
use crate::song::PeriodEnd;
use crate::style::{Onset, Style};

/// The most verses that are named together.
pub const MOST_TOGETHER: usize = 4;
/// The most that a verse pays for a name that it cannot bear, above having none.
const MISFIT: Cost = Cost::nats(2.5);
/// How much likelier than none a name must be to show that a line is song: one that may be prose, one beside
/// spoken verses, and one between them.
const ALONE: Cost = Cost::nats(3.0);
const BESIDE_SPEECH: Cost = Cost::nats(1.5);
const AMONG_SPEECH: Cost = Cost::nats(4.2);

/// The two likeliest names with their costs, and how much more it costs to have none.
struct Names {
    best: [(Colometry, Cost); 2],
    margin: Cost,
}

/// The genre that a metre belongs to.
fn genre_of(metre: MetreId) -> Genre {
    use MetreId::*;
    match metre {
        Hexameter | Pentameter => Genre::Dactylic,
        Trimeter | ComicTrimeter | Choliambic | IambicTetrameter => Genre::Iambic,
        TrochaicTetrameter => Genre::Trochaic,
        AnapaesticTetrameter | AnapaesticDimeter | Paroemiac => Genre::Anapaestic,
        _ => Genre::Aeolic,
    }
}

/// What a verse is to be read as, if its cola do not bear out that it is song: a faulty verse of
/// the metre about it, or a sentence of prose.
fn instead_of(song: &Song, style: &Style, is_answered: bool) -> Option<Choice<'static>> {
    let (name, is_likely) = (song.cola.colometry(), song.confidence().is_some_and(|it| it > 0.5));
    let Some((metre, is_between)) = style.expected() else {
        let is_named = is_likely && song.margin > ALONE;
        let is_sure =
            if style.is_prose() { is_answered && is_likely } else { is_answered || is_named };
        return (style.may_be_sentence() && !is_sure).then_some(Choice::Prose);
    };
    // A verse that has lost a word can still be cut into the metra of its own kind, and others.
    let is_unlike = name.is_run() && name.prices()[genre_of(metre) as usize] > Cost::nats(4.0);
    // No lost word leaves a dimeter of a tetrameter, or makes one whole that was catalectic.
    let is_long = matches!(metre, MetreId::IambicTetrameter | MetreId::TrochaicTetrameter);
    let is_in_dimeters = is_long && name.is_run() && name.terms().count() % 2 == 0;
    let is_song = match is_between && !style.is_epode() {
        true if is_in_dimeters => is_likely,
        true => is_likely && is_unlike && song.margin > AMONG_SPEECH,
        false if genre_of(metre) == Genre::Anapaestic => !name.is_empty(),
        false => name.is_run() || is_likely && song.margin > BESIDE_SPEECH,
    };
    let metres = match metre {
        MetreId::Trimeter | MetreId::ComicTrimeter => {
            MetreId::Trimeter.through(MetreId::ComicTrimeter)
        }
        _ => metre.through(metre),
    };
    (!is_song && !is_answered).then_some(Choice::Among(metres))
}

impl<'m, 'a> Passage<'m, 'a> {
    /// Whether a verse may be song, or of an anapaestic system or a marked strophe.
    #[cfg_attr(speed, inline(always))]
    pub fn may_be_sung(&mut self, index: usize, text: &VerseText<'a>, revision: &Revision) -> bool {
        if !self.queue.has(index, Notes::READ) {
            self.read_first(index, text);
        }
        self.queue.has(index, Notes::LYRIC | Notes::STROPHE)
            || revision.choice().is_some()
            || self.may_be_anapaestic(index)
    }

    #[cfg_attr(speed, inline(always))]
    fn may_be_anapaestic(&self, index: usize) -> bool {
        let metres =
            self.queue.get(index).map(|record| record.evidence.metres()).unwrap_or_default();
        metres.contains(MetreId::AnapaesticDimeter) || metres.contains(MetreId::Paroemiac)
    }

    /// Finds the cola and the period of a verse that [may be sung](Self::may_be_sung).
    #[inline(never)]
    pub fn sing(
        &mut self,
        index: usize,
        others: &[usize],
        revision: &mut Revision,
    ) -> Option<Song> {
        let is_lyric = self.queue.has(index, Notes::LYRIC) || revision.choice().is_some();
        let song = is_lyric.then(|| {
            // The short verses of an epode are all alike.
            let alternate = [index + 2, index.checked_sub(2).unwrap_or(index + 4)];
            let is_epode = others.is_empty() && self.style(index).is_epode();
            self.name(index, if is_epode { &alternate } else { others }, revision)
        });
        let song = song.flatten();
        let is_free = self.scanner.choice == Choice::Auto && revision.choice().is_none();
        if let Some(song) = song.as_ref().filter(|_| is_free)
            && let Some(choice) = instead_of(song, &self.style(index), !others.is_empty())
        {
            *revision = Revision { correction: revision.correction, ..Revision::default() };
            revision.stanza = Some(choice);
            return None;
        }
        song.or_else(|| {
            self.may_be_anapaestic(index).then(|| self.close_anapaests(index, revision))?
        })
    }

    /// How the verse after the one at `index` begins, if the poem has one.
    fn next_onset(&mut self, index: usize) -> Option<Onset> {
        self.queue.reach(index + 1).then(|| self.queue.get(index + 1)?.evidence.onset())?
    }

    /// The verse at `index`, read with its correction and with what `revision` adds.
    #[inline(never)]
    pub fn fetch_and_decide<T>(
        &mut self,
        index: usize,
        revision: &Revision,
        work: impl FnOnce(Decider, &VerseText, &Revision) -> Option<T>,
    ) -> Option<T> {
        let mut text = VerseText::new();
        self.queue.fetch(index, &mut text)?;
        let correction = self.scanner.corrections.and_then(|it| it.find(&text.verse()));
        let revision =
            Revision { correction, settlement: revision.settlement.clone(), ..*revision };
        work(self.decide(index, &text, &revision)?, &text, &revision)
    }

    /// What the verse at `index` would be in each genre, if it is song.
    #[inline(never)]
    fn survey(&mut self, index: usize) -> Option<&Survey> {
        self.rhythm(index)?;
        let (record, cache) = self.queue.get_mut(index)?;
        let is_new = !(cache.has(record) && cache.get(record.slot).0.is_surveyed);
        if is_new {
            let next = self.next_onset(index);
            self.find_syllables(index, next)?;
        }
        let (record, cache) = self.queue.get_mut(index)?;
        let survey = cache.get(record.slot).0.survey.first_mut()?;
        if is_new {
            self.scanner.backend.run(
                #[cfg_attr(speed, inline(always))]
                |_| survey.complete(),
            );
        }
        Some(survey)
    }

    #[inline(never)]
    fn find_syllables(&mut self, index: usize, next: Option<Onset>) -> Option<()> {
        let (scanner, mut syllables) = (self.scanner, Syllables::NONE);
        let is_whole =
            self.fetch_and_decide(index, &Revision::default(), |mut decider, text, revision| {
                let decision = decider.verse.decision;
                (decision.kind == KindCode::LYRIC && decision.status == Status::Scans)
                    .then_some(())?;
                if decider.verse.lattice.is_whole() {
                    decider.syllables(next, &mut syllables);
                    return Some(true);
                }
                let mut fits = decider.add_window(next, &mut syllables).is_some();
                while fits && decider.verse.move_on(&text.verse(), scanner.backend) {
                    scanner.bind(
                        &mut decider.verse.lattice,
                        &text.verse(),
                        revision.correction.as_ref(),
                    );
                    decider.resume();
                    fits = decider.add_window(next, &mut syllables).is_some();
                }
                syllables.count *= u8::from(fits);
                Some(false)
            })?;
        if !is_whole {
            // The cache holds only first windows.
            self.queue.release(index);
            self.fetch_and_decide(index, &Revision::default(), |_, _, _| Some(()))?;
        }
        let (record, cache) = self.queue.get_mut(index)?;
        let (state, _) = cache.get(record.slot);
        let survey = state.survey.first_mut()?;
        (survey.syllables, state.is_surveyed) = (syllables, true);
        Some(())
    }

    /// The genres that a verse speaks for. One of spoken metre does so only if it is in a song.
    fn genres(&mut self, index: usize) -> Option<Genres> {
        self.rhythm(index)?;
        if !self.queue.has(index, Notes::VOTED) {
            let genres = match self.queue.has(index, Notes::LYRIC) {
                true => self.survey(index).map(Survey::genres),
                false => self.queue.get(index)?.evidence.metres().iter().next().and_then(|metre| {
                    let genre = genre_of(metre);
                    (!matches!(metre, MetreId::Trimeter | MetreId::ComicTrimeter))
                        .then_some(Genres::of(genre))
                }),
            };
            let (record, _) = self.queue.get_mut(index)?;
            record.set_genres(genres.unwrap_or(Genres(0)));
        }
        self.queue.get(index).map(|record| record.genres())
    }

    /// Whether a verse and the one beside it are long verses of a whole poem.
    pub fn is_in_series(&mut self, index: usize) -> bool {
        let mut is_stichic = |index| self.genres(index) == Some(Genres::of(Genre::Stichic));
        is_stichic(index) && (is_stichic(index + 1) || index > 0 && is_stichic(index - 1))
    }

    #[inline(never)]
    fn priors(&mut self, index: usize) -> ByGenre<Cost> {
        Genres::priors(|distance| {
            [index.checked_sub(distance), Some(index + distance)]
                .map(|it| it.and_then(|it| self.genres(it)).unwrap_or(Genres(0)))
        })
    }

    /// The two likeliest names for some verses together, and how each verse ends.
    #[inline(never)]
    fn likeliest(
        &mut self,
        verses: &[usize],
        endings: &mut heapless::Vec<Ending, MOST_TOGETHER>,
    ) -> Names {
        let mut names = heapless::Vec::<(Colometry, u32), { 2 * MOST_TOGETHER + 1 }>::new();
        let mut members = heapless::Vec::<_, MOST_TOGETHER>::new();
        let _ = names.push((Colometry::NONE, 0));
        for &index in verses {
            let priors = self.priors(index);
            let Some(survey) = self.survey(index) else { continue };
            let first = survey.names[survey.likeliest(&priors, None)];
            for name in [first, survey.names[survey.likeliest(&priors, Some(&first))]] {
                if names.iter().all(|(other, _)| *other != name) {
                    let _ = names.push((name, 0));
                }
            }
            let _ = (members.push((index, priors)), endings.push(survey.syllables.ending));
        }
        // Verses that respond are one witness to their name, so their costs are averaged.
        for (index, priors) in &members {
            let Some(survey) = self.survey(*index) else { continue };
            let most = match members.len() {
                1 => Cost::NEVER,
                _ => survey.cost_as(&Colometry::NONE, priors) + MISFIT,
            };
            for (name, sum) in &mut names {
                *sum += u32::from(survey.cost_as(name, priors).min(most).0);
            }
        }
        let mean = |sum: u32| Cost(sum.checked_div(members.len() as u32).unwrap_or(0) as u16);
        let total = names.iter().fold(Cost::NEVER, |total, &(_, sum)| total.or(mean(sum)));
        let mut best = [(Colometry::NONE, Cost::NEVER); 2];
        for &(name, sum) in names.iter().filter(|it| mean(it.1) != Cost::NEVER) {
            let found = (name, mean(sum) - total);
            best = match best {
                [first, _] if found.1 < first.1 => [found, first],
                [first, second] if found.1 < second.1 => [first, found],
                _ => best,
            };
        }
        let none = names.first().map_or(Cost::ZERO, |&(_, sum)| mean(sum) - total);
        Names { best, margin: none - best[0].1 }
    }

    /// Names a verse of song, together with the `others` that answer it. Its settlement and the
    /// weights that the name demands become the `revision`'s reading.
    #[inline(never)]
    fn name(&mut self, index: usize, others: &[usize], revision: &mut Revision) -> Option<Song> {
        let mut verses = heapless::Vec::<usize, MOST_TOGETHER>::new();
        // In the order of the text, so that ties fall alike for all of them.
        let mut least = 0;
        let chosen = others.iter().take(MOST_TOGETHER - 1).chain([&index]).copied();
        while let Some(next) = chosen.clone().filter(|&it| it >= least).min() {
            (_, least) = (verses.push(next), next + 1);
        }
        let mut endings = heapless::Vec::new();
        let own = self.survey(index)?.syllables.ending;
        let asked = match revision.choice().unwrap_or(self.scanner.choice) {
            Choice::Song(name) => Some(name),
            _ => None,
        };
        let mut names = self.likeliest(&verses, &mut endings);
        if let Some(name) = asked {
            names.best = [(name, Cost::ZERO), (Colometry::NONE, Cost::NEVER)];
        }
        let mut parse = self.impose(index, &names.best[0].0, revision);
        if parse.is_err() && asked.is_none() && !names.best[0].0.is_empty() {
            // It fails to respond.
            names = self.likeliest(&[index], &mut heapless::Vec::new());
            parse = self.impose(index, &names.best[0].0, revision);
        }
        let Names { best: [(name, confidence), next_best], margin } = names;
        let mut song = Song { confidence, next_best, margin, ..Song::UNANALYSED };
        match parse {
            Ok(parse) => {
                let is_heavy = parse.heavy.has(parse.at);
                let last = name.terms().next_back()?;
                let may_be_short = last.shape.fillings[last.elements() - 1].light != Cost::NEVER;
                song.period_end =
                    PeriodEnd::of(&endings, is_heavy && !may_be_short, name.is_catalectic());
                let runs_on = own.has_next && song.period_end.is_none();
                song.last_weight =
                    (runs_on || !is_heavy && !may_be_short).then_some(Weight::heavy_if(is_heavy));
                (song.cola, song.status) = (Cola::new(name, &parse), Status::Scans);
            }
            Err(slot) if asked.is_some() => {
                song.status = Status::DoesNotScan { syllable: slot.into() }
            }
            Err(_) => {}
        }
        Some(song)
    }

    /// Parses a verse as `name`, if it can in keeping with its settlement. What that changes in its
    /// first reading is noted in `revision`.
    #[inline(never)]
    fn impose(
        &mut self,
        index: usize,
        name: &Colometry,
        revision: &mut Revision,
    ) -> Result<Parse, u8> {
        let (next, mut settled) = (self.next_onset(index), None);
        revision.reading = None;
        if !revision.settlement.is_empty() {
            settled = self.fetch_and_decide(index, revision, |mut decider, _, _| {
                let mut syllables = Syllables::NONE;
                decider.syllables(next, &mut syllables);
                let parse = Parse::of(name, &syllables);
                Some((parse, parse.map_or(decider.verse.best, |it| decider.reading_of(&it))))
            });
        }
        let parse = self.survey(index).map_or(Err(0), |it| Parse::of(name, &it.syllables));
        match (settled, parse) {
            (Some((parse @ Ok(_), reading)), _) | (Some((parse, reading)), Err(_)) => {
                revision.reading = Some(reading);
                return parse;
            }
            (_, Ok(parse)) => {
                revision.settlement.clear();
                revision.reading = self.fetch_and_decide(index, revision, |mut decider, _, _| {
                    let is_new =
                        decider.verse.lattice.is_whole() && !decider.verse.is_read_as(&parse);
                    is_new.then(|| decider.reading_of(&parse))
                });
            }
            (None, Err(_)) => {}
        }
        parse
    }

    /// How a dimeter of an anapaestic system runs on, or the paroemiac that closes one.
    #[inline(never)]
    fn close_anapaests(&mut self, index: usize, revision: &Revision) -> Option<Song> {
        let next = self.next_onset(index);
        self.fetch_and_decide(index, revision, |mut decider, _, _| {
            let metre = decider.settings.choice.kind(decider.verse.decision.kind);
            let Kind::Metre(metre) = metre else { return None };
            let is_catalectic = metre.id() == Some(MetreId::Paroemiac);
            (is_catalectic || metre.id() == Some(MetreId::AnapaesticDimeter)).then_some(())?;
            let status = Some(decider.verse.decision.status).filter(|it| it.fits())?;
            let ends_long = !decider.verse.best.states.has(2 * metre.count - 1);
            let (ending, _) = decider.ending(next);
            let period_end = PeriodEnd::of(&[ending], ends_long, is_catalectic);
            let runs_on = ending.has_next && period_end.is_none();
            let last_weight = runs_on.then_some(Weight::heavy_if(ends_long));
            Some(Song { status, period_end, last_weight, ..Song::UNANALYSED })
        })
    }
}
