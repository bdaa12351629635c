//! One page to read a text on, with nothing outside it.

mod charts;
mod verse;

use arsis_core::Detail;
use arsis_text::escape::Xml;
use arsis_text::page::head;
use maud::{DOCTYPE, PreEscaped, html};

use crate::statistics::{Canon, Statistics};
use crate::{Batch, Line, Reading, Study};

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
    let reading = Reading { scanner: reading.scanner.with_detail(Detail::Certainty), ..*reading };
    let (mut out, mut statistics) = (String::new(), Statistics::default());
    // For each verse, whether it opens a poem, and a stanza.
    let mut openings = batch.poems().into_iter().flat_map(|poem| {
        let in_stanzas = poem.stanzas().flat_map(|stanza| 0..stanza.len()).enumerate();
        let own = in_stanzas.filter(|(index, _)| poem.own.contains(index));
        own.map(|(in_poem, in_stanza)| (in_poem == 0, in_stanza == 0)).collect::<Vec<_>>()
    });
    let mut opens_file = batch.block().line(0).is_some_and(|line| line.number == 1);
    reading.scan(batch, |mut scanned| {
        let chances: Vec<_> = scanned.scansion.chances().collect();
        let study = Study::new(scanned.line, &mut scanned);
        let (line, (opens_poem, opens_stanza)) = (study.line, openings.next().unwrap_or_default());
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
            @else if opens_poem { hr.poem; }
            @else if opens_stanza { hr; }
            @if let Some(section) = section { h2.section { (Xml(section)) } }
            @if let Some(speaker) = line.speaker().filter(|&it| Some(it) != last_speaker) { p.speaker { (Xml(speaker)) } }
            (verse::row(&study, &chances))
        };
        out.extend([&markup.into_string(), "\n"]);
        statistics.add((number, &batch.source), &study, Canon::Sound);
    });
    (out, statistics)
}
