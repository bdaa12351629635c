//! From scanned verse to facts and vowel lengths.

use std::ops::Range;

use arsis_core::lattice::{Arc, Form, Lattice};
use arsis_core::metre::REPERTOIRE;
use arsis_core::prosody::{Coda, Diaereses};
use arsis_core::{Family, Metre, Ways};
use arsis_corpus::marked::Marked;
use arsis_corpus::scanned::{Bracket, Bracketed, ScannedVerse};

use super::{EVERY_DIAERESIS, Fact, Labelled};

/// The metre of the repertoire that a corpus means by `name`. Trimeters are taken as widely as can be.
pub fn metre_of(name: &str) -> Option<&'static Metre<'static>> {
    let name = name.split('(').next()?.trim().to_lowercase().replace([' ', '_'], "-");
    let name = match name.trim_start_matches("dactylic-").trim_end_matches("-catalectic") {
        "ia6" | "ia6g" | "trimeter" | "iambic-trimeter" | "tragic-trimeter" => "comic-trimeter",
        "tr7" => "trochaic-tetrameter",
        "anapaestic-dimeter" if name.ends_with("catalectic") => "paroemiac",
        name => name,
    };
    REPERTOIRE.iter().find(|metre| metre.name() == name)
}

/// The family of the metre that a corpus means by `name`.
pub fn family_of(name: &str) -> Family {
    metre_of(name).map_or(Family::Lyric, Metre::family)
}

/// Calls `visit` with each syllable of `verse` and the arc that has exactly its vowels. The last
/// syllable is left out, since a line end proves nothing.
fn for_each_syllable(
    verse: &Bracketed,
    diaereses: Option<Diaereses>,
    mut visit: impl FnMut(&Lattice, &Arc, &Bracket),
) {
    let Some((_, syllables)) = verse.syllables.split_last() else { return };
    Lattice::new().for_each_window(&verse.text.as_str().into(), diaereses, |lattice| {
        let arcs = Vec::from_iter(lattice.arcs());
        let spans = arcs.iter().map(|arc| lattice.span(arc));
        let Some(view) = spans.reduce(union) else { return };
        let first = syllables.partition_point(|syllable| syllable.span.end <= view.start);
        for syllable in syllables[first..].iter().take_while(|it| it.span.start < view.end) {
            let within = |span: Range<usize>| {
                syllable.span.start <= span.start && span.end <= syllable.span.end
            };
            let inside =
                arcs.iter().filter(|arc| arc.form != Form::Gap && within(lattice.span(arc)));
            let all_vowels = inside.clone().map(|arc| lattice.span(arc)).reduce(union);
            if let Some(arc) = inside.into_iter().find(|arc| Some(lattice.span(arc)) == all_vowels)
            {
                visit(lattice, arc, syllable);
            }
        }
    });
}

fn union(a: Range<usize>, b: Range<usize>) -> Range<usize> {
    a.start.min(b.start)..a.end.max(b.end)
}

/// The weights of a verse's syllables, as facts about their vowels.
pub fn syllable_facts(verse: &Bracketed) -> Labelled {
    let mut facts = Vec::new();
    for_each_syllable(verse, Some(EVERY_DIAERESIS), |lattice, arc, syllable| {
        let length = syllable.is_lengthened.then_some(arsis_core::Length::Short);
        let ways = Ways::of_weight(syllable.weight) & Ways::of_length(length);
        facts.push(Fact { span: lattice.span(arc), ways, is_syllable: true });
    });
    Labelled { text: verse.text.clone(), facts }
}

/// The lengths that the weights of a verse fix, or `None` if it does not fit its own metre.
///
/// A weight fixes nothing where a licence could explain it: before a cluster, in hiatus, or where a
/// liquid or a digamma may have lengthened the syllable.
pub fn convert(row: &ScannedVerse) -> Option<Marked> {
    if metre_of(&row.metre).is_some_and(|metre| !metre.accepts(row.verse.pattern())) {
        return None;
    }
    let mut lengths = Vec::new();
    for_each_syllable(&row.verse, None, |lattice, arc, syllable| {
        // Epic has the most licences, so what it proves holds anywhere.
        let of_weight = arc.coda.usual_ways(Family::Dactylic) & Ways::of_weight(syllable.weight);
        let (ways, by_weight_alone) = (of_weight & Ways::of_length(arc.length), of_weight.length());
        let is_sure = arc.basis.is_some()
            && !syllable.is_lengthened
            && arc.coda != Coda::Gap
            && arc.form.is_usual()
            && !ways.is_empty();
        if let Some(length) = by_weight_alone.filter(|_| is_sure) {
            lengths.push((lattice.span(arc).end, length));
        }
    });
    Some(Marked { text: row.verse.text.clone(), lengths })
}
