//! One page to read a text on, with nothing outside it.
//!
//! The markup has the text, its marks and a few numbers for each syllable. The scripts in `view/`
//! put those into words. An app shows [`verses`] and [`charts`] with the same scripts.

mod charts;
mod headings;
mod names;
mod syllables;
mod verse;

use arsis_core::Detail;
use arsis_core::passage::Contents;
use arsis_text::page::head;
use arsis_text::{Batch, Document};
use maud::DOCTYPE;

pub use self::charts::charts;
use self::headings::Headings;
use self::names::name_of;
use self::verse::Verses;
use super::buffer::Buffer;
use super::format::USUAL_BATCH;
use crate::analysed::AnalysedVerse;
use crate::reading::Reading;
use crate::statistics::{Canon, Statistics};

const STYLE: &str =
    concat!(include_str!("view/font.css"), include_str!("view/view.css"), include_str!("page.css"));

/// The modules of the view, each after those that it imports.
const MODULES: &[&str] = &[
    include_str!("view/dom.js"),
    include_str!("view/verse.js"),
    include_str!("view/letters.js"),
    include_str!("view/terms.js"),
    include_str!("view/rules.js"),
    include_str!("view/doubts.js"),
    include_str!("view/summary.js"),
    include_str!("view/box.js"),
    include_str!("view/place.js"),
    include_str!("view/contents.js"),
    include_str!("view/key.js"),
    include_str!("view/toolbar.js"),
    include_str!("view/copy.js"),
    include_str!("view/input.js"),
    include_str!("view/view.js"),
];

/// About how many times longer a verse is in the page.
const GROWTH: usize = 9;

/// The modules as one, since a page that is opened from a file can import nothing. Each import
/// stands on one line, and no two modules have a name in common.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.lines()).map(str::trim_start);
    let is_needed = |line: &&str| {
        !line.is_empty()
            && !["import ", "//", "/**", "* ", "*/"].iter().any(|it| line.starts_with(it))
    };
    lines.filter(is_needed).flat_map(|line| [line.trim_start_matches("export "), "\n"]).collect()
}

/// The title of the work with which a batch begins.
pub fn title(batch: &Batch) -> &str {
    let view = batch.view();
    view.get(view.own.start).and_then(|line| line.work()).unwrap_or(name_of(&batch.source))
}

/// The page up to its first verse.
pub fn opening(title: &str) -> String {
    format!(
        "{}<html lang=\"en\">{}<body><main class=\"arsis\"><div class=\"text\">\n",
        DOCTYPE.0,
        head(title, STYLE).0
    )
}

/// The page after its last verse.
pub fn closing(statistics: &Statistics) -> String {
    format!(
        "{}</div></main><script type=\"module\">\n{}mount(document.querySelector(\"main\"));\n\
         </script></body></html>\n",
        charts(statistics),
        script()
    )
}

/// The verses of a batch of the source with this number, and their counts.
pub fn verses(reading: &Reading, batch: &Batch, number: usize) -> (String, Statistics) {
    let (view, mut room, mut statistics) =
        (batch.view(), Document::default(), Statistics::default());
    let mut out = String::with_capacity(GROWTH * batch.block().text().len().min(USUAL_BATCH));
    let (mut headings, mut verses) = (Headings::new(batch, &view), Verses::new(batch, number));
    // Files of one name in different folders are counted apart.
    let source = format!("{}\n{number}", name_of(&batch.source));
    let reading = reading.with(|it| it.with_detail(Detail::Certainty));
    reading.scan_lines(&view, &view, Contents::Everything, |scanned| {
        headings.write_before(scanned.text, &mut out);
        if view.own.contains(&scanned.text.lines().start)
            && let Some(line) = view.verse(scanned.text, &mut room)
        {
            let analysed = AnalysedVerse::new(line, scanned, &view);
            Buffer::append_to(&mut out, |buffer| verses.write(&analysed, buffer));
            statistics.add((number, &source), &analysed, Canon::Sound);
        }
    });
    headings.finish(&mut out);
    (out, statistics)
}
