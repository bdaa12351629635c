//! One verse of the page. The style sheet draws its marks.

use arsis_core::analysis::{Break, Caesura};
use arsis_core::{Basis, Kind, Length, Licence, Status, Syllable, Weight};
use maud::{Markup, html};
use unicode_normalization::UnicodeNormalization;

use crate::Study;
use crate::write::people::{Shown, harmless};

/// A reading that is less probable than this is doubtful.
const SURE: f32 = 0.9;

fn explain(licence: Licence) -> Option<&'static str> {
    Some(match licence {
        // Either way is everyday usage.
        Licence::StopLiquidSplit | Licence::StopLiquidJoined => return None,
        Licence::Correption => "Correption: a long vowel is shortened before another.",
        Licence::Synizesis => "Synizesis: two vowels are sung as one.",
        Licence::Hiatus => "Hiatus: the vowel stands unchanged before another.",
        Licence::Digamma => "A lost digamma still counts as a consonant.",
        Licence::BeforeLiquid => "A short vowel is lengthened by the λ, μ, ν, ρ or σ that follows.",
        Licence::Lengthening => "A light syllable is lengthened by its place in the verse.",
        Licence::ShortBeforeName => "A short vowel stays light before σκ or ζ.",
        Licence::Consonantal => "The ι or υ is spoken as a consonant.",
        Licence::Elision => "A final vowel is elided, though written.",
        Licence::Diaeresis => "What looks like a diphthong is two syllables.",
        Licence::IrregularLength => {
            "The vowel has a length that accent or spelling speaks against."
        }
    })
}

/// The class of a syllable that has something to tell, and what that is.
fn why(study: &Study, index: usize, chances: Option<&[f32; 2]>) -> Option<(&'static str, String)> {
    let (syllable, response) = (&study.syllables[index], study.remarks.response.as_ref());
    let chance = chances.map_or(1.0, |chances| chances[syllable.weight as usize]);
    let is_doubtful = chance < SURE && index + 1 < study.syllables.len();
    let is_break = study.summary.status == Status::DoesNotScan { syllable: index };
    let failure = response.filter(|response| response.failures.contains(&index));
    let settled = response.filter(|response| response.settled.contains(&index));
    let mut said: Vec<String> =
        syllable.licences.iter().filter_map(explain).map(Into::into).collect();
    let class = match () {
        _ if is_break || failure.is_some() => "fault",
        _ if is_doubtful || settled.is_some() => "doubt",
        _ if !said.is_empty() => "licence",
        _ => return None,
    };
    let weight = if syllable.weight == Weight::Heavy { "Heavy" } else { "Light" };
    let odds = if is_doubtful {
        format!(", with a probability of {:.0}%", 100.0 * chance)
    } else {
        String::new()
    };
    said.insert(0, format!("{weight}{odds}."));
    if is_doubtful {
        let takes = |licence| syllable.licences.contains(licence);
        let is_cluster = takes(Licence::StopLiquidSplit) || takes(Licence::StopLiquidJoined);
        said.extend(is_cluster.then(|| "Stop + liquid may close a syllable or not.".into()));
        let is_divided = chances.is_some_and(|[light, heavy]| light + heavy < 0.95);
        said.extend(is_divided.then(|| "Its vowels may be divided otherwise.".into()));
        said.extend(syllable.vowel.as_ref().filter(|it| it.basis == Basis::Model).map(|vowel| {
            format!(
                "Neither spelling nor metre shows the vowel’s length; it is likelier {}.",
                vowel.length.name()
            )
        }));
    }
    said.extend(settled.map(|_| "The verses that answer this one decide it.".into()));
    said.extend(failure.map(|it| format!("It fails to answer verse {}.", it.partner)));
    said.extend(
        is_break.then(|| format!("No reading as {} gets past it.", study.summary.kind.name())),
    );
    Some((class, said.join(" ")))
}

/// The vowel with a macron, if it has a length that its spelling hides.
fn lengthened(syllable: &Syllable, text: &str) -> Option<String> {
    let vowel = syllable.vowel.as_ref().filter(|vowel| vowel.span == syllable.nucleus)?;
    let mut signs = text.nfd();
    let marked = signs.next().into_iter().chain(['\u{304}']).chain(signs);
    (vowel.length == Length::Long && vowel.has_evidence && !vowel.is_marked)
        .then(|| marked.nfc().collect())
}

/// Writes a verse's text in order, with what stands between its words.
struct Pen<'a> {
    shown: Shown<'a>,
    /// Each caesura and change of speaker, with its offset; the last first.
    signs: Vec<(usize, Markup)>,
}

impl Pen<'_> {
    fn text(&mut self, end: usize) -> String {
        self.shown.up_to(end).chars().map(harmless).collect()
    }

    fn up_to(&mut self, end: usize) -> Markup {
        html! {
            @while let Some((at, sign)) = self.signs.pop_if(|(at, _)| *at <= end) {
                (self.text(at)) (sign)
            }
            (self.text(end))
        }
    }
}

fn signs(study: &Study) -> Vec<(usize, Markup)> {
    let mut signs: Vec<_> =
        study.line.turns().map(|(at, who)| (at, html! { i.turn data-who=(who) {} })).collect();
    if let Some(analysis) = &study.analysis {
        let main = analysis.main_caesura();
        let sign = |it: Break| {
            let name = it.name.filter(|it| {
                Some(*it) == main.and_then(|main| main.name) || *it == Caesura::Bucolic
            })?;
            let at = study.space_after(it.syllable)?;
            Some((at, html! { i.caesura.minor[Some(it) != main] title=(name.name()) {} }))
        };
        signs.extend(analysis.breaks().filter_map(sign));
    }
    signs.sort_by_key(|&(at, _)| std::cmp::Reverse(at));
    signs
}

pub(super) fn row(study: &Study, chances: &[[f32; 2]]) -> Markup {
    let mut pen = Pen { shown: Shown::new(study.line), signs: signs(study) };
    let Study { line, summary, syllables, analysis, .. } = study;
    let cola = analysis.as_ref().map(|analysis| analysis.cola()).unwrap_or_default();
    let ends_foot = |index: usize| {
        index + 1 < syllables.len()
            && (analysis.as_ref().is_some_and(|analysis| analysis.ends_foot(index))
                || cola.iter().any(|colon| colon.syllables.end == index + 1))
    };
    let fault = study.fault();
    let line_type = analysis.as_ref().map(|analysis| analysis.line_type()).unwrap_or_default();
    let is_plain = fault.is_some() || matches!(summary.status, Status::Scans | Status::NotGreek);
    let mut notes = Vec::from_iter((!is_plain).then(|| summary.status.name().replace('-', " ")));
    notes.extend(study.observations().into_iter().chain(line.tags().names().map(Into::into)));
    html! {
        div.verse.prose[summary.kind == Kind::Prose].sung[summary.kind == Kind::Lyric] {
            span.ref { (line.reference()) }
            p lang="grc" {
                @for (index, syllable) in syllables.iter().enumerate() {
                    @let (class, why) = why(study, index, chances.get(index)).unzip();
                    span class=[class] tabindex=[class.map(|_| 0)] data-why=[why] {
                        (pen.up_to(syllable.nucleus.start))
                        @let vowel = pen.text(syllable.nucleus.end);
                        b class=(syllable.weight.letter()) {
                            @if let Some(long) = lengthened(syllable, &vowel) {
                                span.bare { (vowel) } span.long { (long) }
                            } @else { (vowel) }
                        }
                        (pen.up_to(syllable.span.end))
                    }
                    @if ends_foot(index) { i.foot {} }
                }
                (pen.up_to(line.text.len()))
            }
            @if summary.status != Status::NotGreek {
                p.note {
                    @if let Some(fault) = fault { strong { (fault) } }
                    @else { (study.title().trim_start_matches("lyric: ")) " " code { (line_type.as_str()) } }
                    @for note in notes { " · " em { (note) } }
                }
            }
        }
    }
}
