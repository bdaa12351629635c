//! Drawing each epoch's examples from the dataset.

use arsis_core::lattice::Lattice;
use arsis_core::model::{FEATURES, WordClasses};
use arsis_core::prosody::Diaereses;
use arsis_core::scan::{VerseState, Workspace};
use arsis_core::style::Evidence;
use arsis_core::{DIALECTS, Dialect, Family, Length, Model, Scanner, Style};
use fastrand::Rng;
use foldhash::HashMap;
use rayon::prelude::*;

use super::example::{Example, Target};
use super::respell::Respelling;
use crate::Dataset;
use crate::dataset::Specimen;
use crate::recipe::Role;

/// The share of lines shown as if they had no neighbours.
const ALONE: f32 = 0.15;
/// The share of lines shown with iota adscript.
const ADSCRIPT: f32 = 0.03;
/// The share of verses shown with no diaeresis, as in many older editions.
const NO_DIAERESIS: f32 = 0.3;
/// The share of lines turned into Doric, if there is song to lend them its style.
const DORIC: f32 = 0.12;
/// A fork seen more often than this in one dialect is thinned to the geometric mean of the two
/// counts, since new text differs from old in its rare words.
const COMMON: f32 = 3.0;
/// A homograph keeps about so many examples of its rarer length, from which to learn its contexts.
const RARER: f32 = 1000.0;

/// How often a fork is drawn in one dialect, and how often it is then short and long.
#[derive(Clone, Copy, Default)]
struct Counts {
    all: f32,
    lengths: [f32; 2],
}

impl Counts {
    fn add(&mut self, length: Option<Length>) {
        self.all += 1.0;
        length.inspect(|&length| self.lengths[length as usize] += 1.0);
    }

    fn share_kept(&self) -> f32 {
        let rarer = self.lengths[0].min(self.lengths[1]);
        let is_homograph = rarer > 0.02 * self.all;
        (COMMON / self.all).sqrt().max(if is_homograph { RARER / rarer } else { 0.0 })
    }
}

/// A labelled line with the styles that it may be shown in. A lone word has none of its own.
struct Candidate<'a> {
    specimen: &'a Specimen,
    styles: Option<[Style; 2]>,
    /// The chance that an epoch has it.
    chance: f32,
}

pub(super) struct Sampler<'a> {
    candidates: Vec<Candidate<'a>>,
    /// Styles to lend to lone words, by dialect.
    styles: Vec<Vec<Style>>,
    attic_styles: Vec<Style>,
    doric_styles: Vec<Style>,
    unaccented: f32,
    diaereses: [u8; Diaereses::BYTES],
    classes: Vec<[u8; 2]>,
}

impl<'a> Sampler<'a> {
    pub fn new(dataset: &'a Dataset, model: &Model, unaccented: f32) -> Self {
        let mut candidates = Vec::new();
        let mut styles = vec![Vec::new(); DIALECTS];
        let scanner = Scanner::new(*model);
        for collection in &dataset.collections {
            let chance = collection
                .per_epoch
                .map_or(1.0, |lines| lines as f32 / collection.specimens.len() as f32);
            for work in collection.specimens.chunk_by(|a, b| a.work == b.work) {
                let read = |(state, work): &mut (VerseState, Workspace), line: &Specimen| {
                    scanner.evidence(&line.labelled.text.as_str().into(), state, work)
                };
                let is_text = collection.role != Role::Words;
                let evidence: Vec<Evidence> = if is_text {
                    work.par_iter().map_init(Default::default, read).collect()
                } else {
                    Vec::new()
                };
                for (index, specimen) in work
                    .iter()
                    .enumerate()
                    .filter(|(_, line)| !is_text || !line.labelled.facts.is_empty())
                {
                    let own = evidence
                        .get(index)
                        .map(|own| [Style::around(&evidence, index), Style::around(&[*own], 0)]);
                    styles[specimen.dialect as usize].extend(own.map(|[around, _]| around));
                    candidates.push(Candidate { specimen, styles: own, chance });
                }
            }
        }
        let songs = [Dialect::Choral, Dialect::TragicSong, Dialect::Bucolic];
        let doric_styles = songs.iter().flat_map(|&song| &styles[song as usize]).copied().collect();
        let attic_styles = styles[Dialect::Prose as usize].clone();
        styles.retain(|styles| !styles.is_empty());
        if styles.is_empty() {
            styles.push(vec![Style::unknown()]);
        }
        Self {
            candidates,
            styles,
            attic_styles,
            doric_styles,
            unaccented,
            diaereses: *model.diaereses().0,
            classes: model.word_classes().0.into(),
        }
    }

    /// The examples of one epoch, shuffled.
    pub fn draw(&self, rng: &mut Rng) -> Vec<Example> {
        let seed = rng.u64(..);
        let chunks = self.candidates.par_chunks(4096).enumerate();
        let drawn: Vec<Vec<(Dialect, Example)>> = chunks
            .map(|(index, candidates)| {
                self.examples(candidates, Rng::with_seed(seed ^ index as u64).fork())
            })
            .collect();

        let key = |(dialect, example): &(Dialect, Example)| {
            (*dialect as u8, example.features[FEATURES - 1])
        };
        let mut counts: HashMap<(u8, u32), Counts> = HashMap::default();
        for entry in drawn.iter().flatten() {
            // In verse, a vowel with two lengths is more often a licence than a homograph.
            let is_prose = matches!(entry.0, Dialect::Prose | Dialect::IonicProse);
            let length = entry.1.target.sure_length.filter(|_| is_prose);
            counts.entry(key(entry)).or_default().add(length);
        }
        let kept = drawn
            .into_iter()
            .flatten()
            .filter(|entry| rng.f32() < counts[&key(entry)].share_kept());
        let mut examples: Vec<Example> = kept.map(|(_, example)| example).collect();
        rng.shuffle(&mut examples);
        examples
    }

    fn examples(&self, candidates: &[Candidate], mut rng: Rng) -> Vec<(Dialect, Example)> {
        let (mut examples, mut lattice) = (Vec::new(), Lattice::new());
        for &Candidate { specimen, styles, chance } in candidates {
            if rng.f32() >= chance {
                continue;
            }
            let style = match styles {
                Some(styles) => styles[usize::from(rng.f32() < ALONE)],
                None if specimen.is_attic_word && !self.attic_styles.is_empty() => {
                    self.attic_styles[rng.usize(..self.attic_styles.len())]
                }
                None => {
                    let styles = &self.styles[rng.usize(..self.styles.len())];
                    styles[rng.usize(..styles.len())]
                }
            };
            let respelling = self.respelling(specimen, &mut rng);
            let (style, dialect) = match respelling {
                Some(Respelling::Doric) => {
                    (self.doric_styles[rng.usize(..self.doric_styles.len())], Dialect::Choral)
                }
                _ => (style, specimen.dialect),
            };
            let respelled =
                respelling.map(|respelling| respelling.apply(&specimen.labelled, &mut lattice));
            let line = respelled.as_ref().unwrap_or(&specimen.labelled);
            let is_lexical = specimen.family == Family::Prose && respelled.is_none();
            lattice.for_each_window(
                &line.text.as_str().into(),
                Some(Diaereses(&self.diaereses)),
                |lattice| {
                    for ref arc in lattice.arcs() {
                        let target = Target::of(lattice, arc, line, specimen.family, is_lexical);
                        examples.extend(target.map(|target| {
                            (
                                dialect,
                                Example::new(
                                    lattice,
                                    arc,
                                    WordClasses(&self.classes),
                                    &style,
                                    target,
                                ),
                            )
                        }));
                    }
                },
            );
        }
        examples
    }

    fn respelling(&self, specimen: &Specimen, rng: &mut Rng) -> Option<Respelling> {
        let is_verse = specimen.family != Family::Prose;
        let shares = [
            (Respelling::Unaccented, self.unaccented / 2.0),
            (Respelling::Bare, self.unaccented / 2.0),
            (Respelling::Adscript, ADSCRIPT),
            (Respelling::NoDiaeresis, if is_verse { NO_DIAERESIS } else { ADSCRIPT }),
            (Respelling::Doric, if self.doric_styles.is_empty() { 0.0 } else { DORIC }),
        ];
        let mut left = rng.f32();
        let mut is_drawn = |share: f32| {
            left -= share;
            left < 0.0
        };
        shares.into_iter().find(|&(_, share)| is_drawn(share)).map(|(respelling, _)| respelling)
    }
}
