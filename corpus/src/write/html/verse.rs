//! One verse of the page. The style sheet draws its marks.

use arsis_core::analysis::{Break, Caesura};
use arsis_core::{Basis, Kind, Length, Licence, Status, Syllable, Weight};
use arsis_text::escape::{self, Xml};
use maud::{Markup, PreEscaped, Render, html};
use unicode_normalization::UnicodeNormalization;

use crate::study::Study;
use crate::write::people::Shown;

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
fn why(study: &Study, index: usize, syllable: &Syllable) -> Option<(&'static str, String)> {
    let (chances, response) = (study.scanned.chances(index), study.response);
    let chance = chances.map_or(1.0, |chances| chances[syllable.weight as usize]);
    let is_doubtful = chance < SURE && index + 1 < study.scanned.rows().len();
    let is_break = study.scanned.status() == Status::DoesNotScan { syllable: index };
    let failure = response.filter(|_| study.fails_to_answer(index));
    let settled = response.filter(|(response, _)| response.settled().any(|it| it == index));
    let explained = || syllable.licences.iter().filter_map(explain);
    let class = match () {
        _ if is_break || failure.is_some() => "fault",
        _ if is_doubtful || settled.is_some() => "doubt",
        _ if !syllable.licences.is_empty() && explained().next().is_some() => "licence",
        _ => return None,
    };
    let weight = if syllable.weight == Weight::Heavy { "Heavy" } else { "Light" };
    let odds = if is_doubtful {
        format!(", with a probability of {:.0}%", 100.0 * chance)
    } else {
        String::new()
    };
    let mut said = vec![format!("{weight}{odds}.")];
    said.extend(explained().map(Into::into));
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
    said.extend(failure.map(|(_, it)| format!("It fails to answer verse {}.", it.reference())));
    said.extend(
        is_break.then(|| format!("No reading as {} gets past it.", study.scanned.kind().name())),
    );
    Some((class, said.join(" ")))
}

/// Whether the syllable's vowel is long, though its spelling hides that.
fn takes_macron(syllable: &Syllable) -> bool {
    syllable.vowel.as_ref().is_some_and(|vowel| {
        let is_hidden = vowel.span == syllable.nucleus && !vowel.is_marked;
        is_hidden && vowel.length == Length::Long && vowel.has_evidence
    })
}

fn with_macron(vowel: &str) -> String {
    let mut signs = vowel.nfd();
    signs.next().into_iter().chain(['\u{304}']).chain(signs).nfc().collect()
}

/// Writes a verse's text in order, with what stands between its words.
struct Pen<'a> {
    shown: Shown<'a>,
    /// Whether the text has nothing to escape.
    is_plain: bool,
    /// Each caesura and change of speaker, with its offset; the last first.
    signs: Vec<(usize, Markup)>,
}

impl<'a> Pen<'a> {
    fn new(study: &Study<'a>) -> Self {
        let is_plain = !study.line.is_beta && escape::is_plain(study.line.text);
        Self { shown: Shown::new(study.line), is_plain, signs: signs(study) }
    }

    #[inline(always)]
    fn text(&mut self, end: usize, out: &mut String) {
        let text = self.shown.up_to(end);
        match self.is_plain {
            true => out.push_str(&text),
            false => escape::xml(&text, out),
        }
    }

    #[inline]
    fn up_to(&mut self, end: usize, out: &mut String) {
        while let Some((at, sign)) = self.signs.pop_if(|(at, _)| *at <= end) {
            self.text(at, out);
            sign.render_to(out);
        }
        self.text(end, out);
    }

    fn vowel(&mut self, syllable: &Syllable, out: &mut String) {
        out.push_str(if syllable.weight == Weight::Heavy {
            "<b class=\"H\">"
        } else {
            "<b class=\"L\">"
        });
        let start = out.len();
        self.text(syllable.nucleus.end, out);
        if takes_macron(syllable) {
            let bare = PreEscaped(out.split_off(start));
            html! { span.bare { (bare) } span.long { (PreEscaped(with_macron(&bare.0))) } }
                .render_to(out);
        }
        out.push_str("</b>");
    }
}

/// The syllables of a verse. They are most of the page, so they are written straight into it.
struct Syllables<'a>(&'a Study<'a>);

impl Render for Syllables<'_> {
    fn render_to(&self, out: &mut String) {
        let Study { line, scanned, analysis, cola, .. } = self.0;
        let ends_foot = |index: usize| {
            analysis.as_ref().is_some_and(|analysis| analysis.ends_foot(index))
                || cola.iter().any(|colon| colon.syllables.end == index + 1)
        };
        let mut pen = Pen::new(self.0);
        for (index, syllable) in scanned.syllables().enumerate() {
            if let Some((class, why)) = why(self.0, index, &syllable) {
                out.extend(["<span class=\"", class, "\" tabindex=\"0\" data-why=\""]);
                escape::xml(&why, out);
                out.push_str("\">");
            } else {
                out.push_str("<span>");
            }
            pen.up_to(syllable.nucleus.start, out);
            pen.vowel(&syllable, out);
            pen.up_to(syllable.span.end, out);
            out.push_str("</span>");
            if index + 1 < scanned.rows().len() && ends_foot(index) {
                out.push_str("<i class=\"foot\"></i>");
            }
        }
        pen.up_to(line.text.len(), out);
    }
}

fn signs(study: &Study) -> Vec<(usize, Markup)> {
    let mut signs: Vec<_> =
        study.line.turns().map(|(at, who)| (at, html! { i.turn data-who=(Xml(who)) {} })).collect();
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

pub(super) fn row(study: &Study) -> Markup {
    let Study { line, scanned, analysis, .. } = study;
    let fault = study.fault();
    let line_type = analysis.as_ref().map(|analysis| analysis.line_type()).unwrap_or_default();
    let is_plain = fault.is_some() || matches!(scanned.status(), Status::Scans | Status::NotGreek);
    let mut notes = Vec::from_iter((!is_plain).then(|| scanned.status().name().replace('-', " ")));
    notes.extend(study.observations().into_iter().chain(line.tags().names().map(Into::into)));
    html! {
        div.verse.prose[scanned.kind() == Kind::Prose].sung[scanned.kind() == Kind::Lyric] {
            span.ref { (Xml(&line.reference())) }
            p lang="grc" { (Syllables(study)) }
            @if scanned.status() != Status::NotGreek {
                p.note {
                    @if let Some(fault) = fault { strong { (fault) } }
                    @else { (study.title().trim_start_matches("lyric: ")) " " code { (line_type.as_str()) } }
                    @for note in notes { " · " em { (Xml(&note)) } }
                }
            }
        }
    }
}
