//! Expectation-maximisation, a passage at a time. Each is taken out of the counts before it is
//! read again, or it would only confirm itself.

use std::borrow::Cow;

use super::affinity::Affinity;
use super::ending::{Ending, Suffixes};
use super::form::{ByLink, Forms, Place};
use super::poems::Poems;
use super::repeats::Original;
use super::rivals::discounts;
use super::schemes::Schemes;
use super::search::{BestLink, Passage, Posterior, Search, Start};
use super::spelling::likeness;

/// How many passages on each side tell the form of one.
const NEIGHBOURS: usize = 12;

/// What a sweep knows of forms. Those read before the rhymes are known are full of gaps.
#[derive(Clone, Copy, PartialEq)]
enum FormSource {
    Nothing,
    Corpus,
    Neighbours,
}

/// The work on some poems. Their forms are always learned, on top of those that the model has.
pub struct Inference<'a> {
    poems: &'a Poems,
    /// It learns only if it is owned.
    pub affinity: Cow<'a, Affinity>,
    given_forms: Option<&'a Forms>,
    pub forms: Forms,
    endings: Vec<Box<Ending>>,
    /// For each verse, its likeness to those before it.
    likenesses: Vec<ByLink>,
    discounts: Option<Vec<ByLink>>,
    passages: Vec<Passage<'a>>,
    posteriors: Vec<Posterior>,
    best_links: Vec<BestLink>,
}

impl<'a> Inference<'a> {
    pub fn new(
        poems: &'a Poems,
        originals: &'a [Original],
        suffixes: &Suffixes,
        affinity: Cow<'a, Affinity>,
        given_forms: Option<&'a Forms>,
    ) -> Self {
        let endings: Vec<_> = poems.words().map(|(word, _)| suffixes.ending(word)).collect();
        let ending = |verse| &*endings[poems.end(verse).index()];
        let mut likenesses = vec![ByLink::default(); poems.len()];
        for (earlier, verse) in poems.neighbours() {
            likenesses[verse][verse - earlier] = likeness(ending(verse), ending(earlier));
        }
        let unlearned = Affinity::default();
        let discounts = discounts(poems, suffixes.verses(), |a, b| {
            unlearned.ratio(ending(a), ending(b), likeness(ending(a), ending(b)))
        });
        let passages = Passage::all(originals);
        let posteriors = passages.iter().map(|_| Posterior::default()).collect();
        let (forms, best_links) = (Forms::default(), vec![BestLink::default(); poems.len()]);
        Self {
            poems,
            affinity,
            given_forms,
            forms,
            endings,
            likenesses,
            discounts,
            passages,
            posteriors,
            best_links,
        }
    }

    pub fn run(&mut self) -> Schemes {
        use FormSource::{Corpus, Neighbours, Nothing};
        for source in [Nothing, Corpus, Neighbours] {
            self.sweep(source, false);
        }
        self.sweep(Neighbours, true);
        Schemes::new(self.poems, &self.best_links, |a, b| {
            let (a, b) = (self.ending(a), self.ending(b));
            self.affinity.ratio(a, b, likeness(a, b))
        })
    }

    fn ending(&self, verse: usize) -> &Ending {
        &self.endings[self.poems.end(verse).index()]
    }

    /// Repeats teach nothing, so only the last sweep reads them, while their original is left out.
    fn sweep(&mut self, source: FormSource, is_last: bool) {
        let (mut search, mut nearby, mut state) = (Search::default(), Forms::default(), None);
        let (count, mut ratios) = (self.passages.len(), Vec::new());
        let mut blanks: f32 = self.posteriors.iter().map(|posterior| posterior.blank).sum();
        let count_nearby = |inference: &Self, nearby: &mut Forms, index: usize, sign: f32| {
            if source == FormSource::Neighbours && index < count {
                for (place, link, weight) in
                    inference.posteriors[index].links(&inference.passages[index])
                {
                    nearby.add(&place.nearby(), link, sign * weight);
                }
            }
        };
        (0..NEIGHBOURS).for_each(|index| count_nearby(self, &mut nearby, index, 1.0));
        for index in 0..count {
            count_nearby(self, &mut nearby, index + NEIGHBOURS, 1.0);
            count_nearby(self, &mut nearby, index.wrapping_sub(NEIGHBOURS + 1), -1.0);
            count_nearby(self, &mut nearby, index, -1.0);
            self.count(index, -1.0);
            blanks -= self.posteriors[index].blank;

            let passage = &self.passages[index];
            let start =
                match (passage.verses.start == passage.stanza.start, source == FormSource::Nothing)
                {
                    (true, true) => Start::Stanza(blank_share(blanks, index)),
                    (true, false) => {
                        Start::Stanza(self.blank_chance(index, blank_share(blanks, count)))
                    }
                    (false, _) => Start::After(state),
                };
            let odds = |place: Place| {
                if source == FormSource::Nothing {
                    return place.odds();
                }
                let mut odds = self.given_forms.map_or_else(|| place.odds(), |it| it.guess(&place));
                self.forms.refine(&place.in_corpus(), &mut odds);
                nearby.refine(&place.nearby(), &mut odds);
                odds
            };
            for repeat in passage.repeats().take_while(|_| is_last) {
                ratios.extend(repeat.with_lookahead().map(|verse| self.ratios(verse, &repeat)));
                let best_links = &mut self.best_links[repeat.verses.clone()];
                search.read(&repeat, start, ratios.drain(..), odds, best_links);
            }
            ratios.extend(passage.with_lookahead().map(|verse| self.ratios(verse, passage)));
            let best_links = &mut self.best_links[passage.verses.clone()];
            (self.posteriors[index], state) =
                search.read(passage, start, ratios.drain(..), odds, best_links);

            blanks += self.posteriors[index].blank;
            self.count(index, 1.0);
            count_nearby(self, &mut nearby, index, 1.0);
        }
    }

    fn ratios(&self, verse: usize, passage: &Passage) -> ByLink {
        let (mut ratios, ending) = (self.likenesses[verse], self.ending(verse));
        for (ratio, earlier) in ratios[1..].iter_mut().zip((passage.stanza.start..verse).rev()) {
            *ratio = self.affinity.ratio(ending, self.ending(earlier), *ratio);
        }
        if let Some(discounts) = &self.discounts {
            ratios.iter_mut().zip(discounts[verse]).for_each(|(ratio, kept)| *ratio *= kept);
        }
        ratios
    }

    /// The chance that a stanza is blank verse, from the rest of its poem or else the `usual`.
    fn blank_chance(&self, index: usize, usual: f32) -> f32 {
        const SMOOTHING: f32 = 0.1;
        let near =
            index.saturating_sub(NEIGHBOURS)..self.passages.len().min(index + NEIGHBOURS + 1);
        let (blanks, count) = near
            .filter(|&it| it != index && self.passages[it].poem == self.passages[index].poem)
            .fold((0.0, 0.0), |(blanks, count), it| {
                (blanks + self.posteriors[it].blank, count + 1.0)
            });
        ((blanks + SMOOTHING * usual) / (count + SMOOTHING)).clamp(1e-4, 0.999)
    }

    /// Adds what is believed of a passage to the counts, or takes it out.
    fn count(&mut self, index: usize, sign: f32) {
        let (passage, posterior) = (&self.passages[index], &self.posteriors[index]);
        for (place, link, weight) in posterior.links(passage) {
            self.forms.add(&place.in_corpus(), link, sign * weight);
        }
        let Cow::Owned(affinity) = &mut self.affinity else { return };
        let ending = |verse| &*self.endings[self.poems.end(verse).index()];
        for (earlier, verse, weight) in posterior.rhymes(passage) {
            affinity.add(ending(verse), ending(earlier), sign * weight);
        }
    }
}

/// How common blank verse is, if there is so much of it in so many passages. It is never ruled out.
fn blank_share(blanks: f32, count: usize) -> f32 {
    ((blanks + 2.0) / (count as f32 + 10.0)).max(0.1)
}
