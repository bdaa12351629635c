//! One page to read a text on, with nothing outside it.

mod charts;
mod verse;

use arsis_core::Detail;
use arsis_core::passage::{Contents, Opening};
use arsis_text::escape::Xml;
use arsis_text::page::head;
use arsis_text::{Batch, Line};
use maud::{DOCTYPE, PreEscaped, html};

use crate::reading::Reading;
use crate::statistics::{Canon, Statistics};

/// The page up to its first verse.
pub fn opening(title: &str) -> String {
    let switch = |id: &str, label: &str, is_on: bool| {
        html! { label { input type="checkbox" id=(id) checked[is_on]; (label) } }
    };
    let opening = html! {
        (DOCTYPE)
        (PreEscaped("<html lang=\"en\">"))
        (head(title, include_str!("page.css")))
        (PreEscaped("<body>"))
        nav aria-label="What to show" {
            (switch("marks", "Marks", true))
            (switch("feet", "Feet", true))
            (switch("macrons", "Macrons", false))
            (switch("notes", "Notes", true))
            a href="#statistics" { "Statistics" }
        }
        (PreEscaped("<main>"))
        p.key {
            "A " span.doubt { "shaded" } " syllable is doubtful, and a " span.licence { "dotted" }
            " one takes a licence. " span.hint { "Tap one, or reach it with the Tab key, to see why." }
        }
    };
    opening.into_string() + "\n"
}

/// The page after its last verse.
pub fn closing(statistics: &Statistics) -> String {
    let tail = html! {
        (charts::all(statistics))
        (PreEscaped("</main>"))
        aside #why role="status" {}
        script { (PreEscaped(include_str!("page.js"))) }
        (PreEscaped("</body></html>"))
    };
    tail.into_string() + "\n"
}

/// The verses of a batch of the source with this number, and their counts.
pub fn verses(reading: &Reading, batch: &Batch, number: usize) -> (String, Statistics) {
    let (mut out, mut statistics) = (String::new(), Statistics::default());
    let mut opens_file = batch.block().line(0).is_some_and(|line| line.number == 1);
    reading.study(batch, Detail::Certainty, Contents::Everything, |study| {
        let (line, opens) = (study.line, study.scanned.text.opens());
        let before = line.before().filter(|_| !batch.markup.is_plain());
        let opens_work = match batch.markup.is_plain() {
            true => std::mem::take(&mut opens_file),
            false => before.is_none_or(|before| before.work() != line.work()),
        };
        let section_of = |line: Line| line.sections().find(|(_, it)| it.role().is_some()).map(|it| it.0);
        let section = line.section().filter(|_| section_of(line).is_some() && section_of(line) != before.and_then(section_of));
        let last_speaker = before.and_then(|it| it.turns().last().map(|turn| turn.1).or(it.speaker()));
        let markup = html! {
            @if opens_work { h1 { (Xml(line.work().unwrap_or(&batch.source))) } }
            @else if opens == Opening::Poem { hr.poem; }
            @else if opens == Opening::Stanza { hr; }
            @if let Some(section) = section { h2.section { (Xml(section)) } }
            @if let Some(speaker) = line.speaker().filter(|&it| Some(it) != last_speaker) { p.speaker { (Xml(speaker)) } }
            (verse::row(study))
        };
        out.extend([&markup.into_string(), "\n"]);
        statistics.add((number, &batch.source), study, Canon::Sound);
    });
    (out, statistics)
}
