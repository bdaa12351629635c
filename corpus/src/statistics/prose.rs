//! The counts of prose rhythm.

use std::collections::BTreeMap;

use arsis_core::Weight;
use arsis_core::analysis::{Ending, Hiatus, ProseSyllable};

use super::{Table, Topic};
use crate::analysed::AnalysedVerse;
use crate::sentence::{Sentence, closing_rhythm};

pub(super) fn count(analysed: &AnalysedVerse, tables: &mut BTreeMap<Topic, Table>) {
    for sentence in analysed.sentences() {
        let syllables = &sentence.syllables;
        clausula(&sentence, tables.entry(Topic::Clausulae).or_default());
        inner_rhythms(syllables, tables.entry(Topic::InnerRhythms).or_default());
        hiatus(syllables, tables.entry(Topic::Hiatus).or_default());
        short_runs(syllables, tables.entry(Topic::ShortRuns).or_default());
    }
}

fn clausula(sentence: &Sentence, table: &mut Table) {
    if let Some((rhythm, _)) = sentence.clausula() {
        table.whole += 1;
        table.add(None, &rhythm, 1);
    }
}

/// The rhythms before the word ends at which a sentence could have stopped, and has no pause. They
/// show what the writer's words would give by chance.
fn inner_rhythms(syllables: &[ProseSyllable], table: &mut Table) {
    let ends = (0..syllables.len()).filter(|&last| syllables[last].ending == Ending::Word);
    for rhythm in ends.filter_map(|last| closing_rhythm(&syllables[..=last])) {
        table.whole += 1;
        table.add(None, &rhythm, 1);
    }
}

fn hiatus(syllables: &[ProseSyllable], table: &mut Table) {
    table.whole += syllables.iter().filter(|it| it.ending != Ending::Inner).count() as u64;
    for kind in Hiatus::ALL {
        table.add(None, kind.name(), syllables.iter().filter(|it| it.hiatus == Some(kind)).count());
    }
}

fn short_runs(syllables: &[ProseSyllable], table: &mut Table) {
    table.whole += syllables.len() as u64;
    let runs = syllables.split(|it| it.weight != Some(Weight::Light)).filter(|run| run.len() >= 3);
    let mut counts = [0; 4];
    for run in runs {
        let is_in_one_word = run[..run.len() - 1].iter().all(|it| it.ending == Ending::Inner);
        let holds = [true, !is_in_one_word, run.len() == 4, run.len() > 4];
        counts.iter_mut().zip(holds).for_each(|(count, holds)| *count += usize::from(holds));
    }
    let labels = ["all", "across a word end", "of four", "of five or more"];
    labels.into_iter().zip(counts).for_each(|(label, count)| table.add(None, label, count));
}
