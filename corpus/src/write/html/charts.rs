//! The statistics as bar charts in plain words. They are also tables to a screen reader.

use std::collections::BTreeMap;

use arsis_core::analysis::{Caesura, Law, Place, Shape};
use arsis_core::{Licence, MetreId};
use arsis_text::escape::Xml;
use maud::{Markup, html};

use super::names::in_words;
use crate::statistics::{Statistics, Table, Topic};

/// A chart of names has at most so many bars; the rarest are summed or left out.
const BARS: usize = 12;
/// A metre with fewer verses has no charts, unless it is its work's commonest.
const FEWEST: u64 = 20;

type Tables = BTreeMap<Topic, Table>;

/// What a chart's counts are set against.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    /// Each verse, or whatever is counted, is in one bar.
    Partition,
    /// A verse is in a bar or is not.
    Share,
    /// A verse may count in one bar several times.
    Rate,
}

fn describe(topic: Topic) -> Option<(&'static str, Measure)> {
    use Measure::*;
    let all = [
        (Topic::Verses, "Metres", Partition),
        (Topic::LineTypes, "Patterns of the feet that vary", Partition),
        (Topic::MainCaesura, "The main caesura", Partition),
        (Topic::Caesurae, "Verses with each break", Share),
        (Topic::Breaches, "Verses that break each law", Share),
        (Topic::Resolutions, "Resolutions", Rate),
        (Topic::ResolvedPositions, "Where resolutions fall", Share),
        (Topic::Licences, "Elisions and licences", Rate),
        (Topic::Cola, "Verses with each colon", Share),
        (Topic::WordShapes, "Where words end", Rate),
        (Topic::Clausulae, "The rhythms that close sentences", Partition),
        (Topic::Hiatus, "Where a vowel meets a vowel", Share),
        (Topic::ShortRuns, "Runs of three light syllables or more", Rate),
    ];
    all.into_iter().find(|it| it.0 == topic).map(|(_, title, measure)| (title, measure))
}

fn caesura(caesura: Caesura) -> &'static str {
    match caesura {
        Caesura::Trithemimeral => "in the second foot (trithemimeral)",
        Caesura::Penthemimeral => "in the third foot (penthemimeral)",
        Caesura::Trochaic => "between the third foot’s shorts (trochaic)",
        Caesura::Hephthemimeral => "in the fourth foot (hephthemimeral)",
        Caesura::Bucolic => "after the fourth foot (bucolic)",
        Caesura::Median => "in the middle of the verse (median)",
    }
}

fn licence(licence: Licence) -> &'static str {
    match licence {
        Licence::StopLiquidSplit => "heavy before stop and liquid",
        Licence::StopLiquidJoined => "light before stop and liquid",
        Licence::Digamma => "lost digamma",
        Licence::BeforeLiquid => "lengthened before λ, μ, ν, ρ or σ",
        Licence::Lengthening => "lengthened by the metre",
        Licence::ShortBeforeName => "light before σκ or ζ",
        Licence::Consonantal => "ι or υ as a consonant",
        Licence::Elision => "elided, though written",
        Licence::Diaeresis => "diphthong divided",
        Licence::IrregularLength => "irregular length",
        Licence::Correption | Licence::Synizesis | Licence::Hiatus => licence.name(),
    }
}

/// A label of the tables in words.
fn label(topic: Topic, label: &str) -> String {
    let known = match (topic, label) {
        (Topic::LineTypes, _) => {
            let shape = |letter| Shape::ALL.into_iter().find(|it| it.letter() == letter);
            return Vec::from_iter(label.chars().filter_map(shape).map(Shape::name)).join(", ");
        }
        (Topic::Clausulae, _) => {
            let weight =
                |sign| [('H', "heavy"), ('L', "light")].into_iter().find(|it| it.0 == sign);
            let weights = label.chars().map(|sign| weight(sign).map_or("either", |it| it.1));
            return Vec::from_iter(weights).join(", ");
        }
        (Topic::Verses, "lyric") => Some("song"),
        (Topic::Resolutions, "of a short or anceps") => Some("in place of a short or an anceps"),
        (Topic::Resolutions, "split") => Some("split between two words"),
        (Topic::MainCaesura | Topic::Caesurae, _) => {
            Caesura::ALL.into_iter().find(|it| it.name() == label).map(caesura)
        }
        (Topic::Breaches, _) => Law::ALL.into_iter().find(|it| it.name() == label).map(Law::title),
        (Topic::Licences, _) => Licence::ALL.into_iter().find(|it| it.name() == label).map(licence),
        _ => None,
    };
    known.map_or_else(|| in_words(label).into(), Into::into)
}

fn ordinal(index: usize) -> String {
    const FIRST: [&str; 8] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    let ending = ["th", "st", "nd", "rd"].get((index + 1) % 10).filter(|_| index >= 20);
    FIRST
        .get(index)
        .map_or_else(|| format!("{}{}", index + 1, ending.unwrap_or(&"th")), |&it| it.into())
}

/// A place of a metre in words: as a part of a foot, or as the place where a word ends.
fn place(place: Place, topic: Topic, metre: &str, has_feet: bool) -> String {
    let (mut element, is_inside) =
        (place.number().ceil() as usize - 1, place.number().fract() > 0.0);
    if !has_feet {
        let side = if is_inside { "inside" } else { "after" };
        return format!("{side} the {} position", ordinal(element));
    }
    let is_pentameter = metre == MetreId::Pentameter.name();
    // The third foot of a pentameter is only a half.
    element += usize::from(is_pentameter && element >= 5);
    let is_dactylic = is_pentameter || metre == MetreId::Hexameter.name();
    let part = match (element % 2 == 0, is_inside) {
        (true, _) if topic == Topic::ResolvedPositions => "first half of",
        (false, _) if topic == Topic::ResolvedPositions => "second half of",
        (true, false) if is_dactylic => "after the long of",
        (false, true) if is_dactylic => "between the shorts of",
        (true, false) => "after the first half of",
        (true, true) => "inside the first half of",
        (false, true) => "inside the second half of",
        (false, false) => "after",
    };
    format!("{part} the {} foot", ordinal(element / 2))
}

fn bars(topic: Topic, measure: Measure, metre: &str, tables: &Tables) -> Vec<(String, u64)> {
    let rows = tables[&topic].rows();
    if rows.iter().any(|row| row.0.is_some()) {
        let has_feet = tables.contains_key(&Topic::LineTypes);
        let bar = |rows: &[(Option<Place>, &str, u64)]| {
            Some((place(rows[0].0?, topic, metre, has_feet), rows.iter().map(|row| row.2).sum()))
        };
        return rows.chunk_by(|a, b| a.0 == b.0).filter_map(bar).collect();
    }
    let mut bars: Vec<_> =
        rows.iter().map(|&(_, name, count)| (label(topic, name), count)).collect();
    if bars.len() > BARS && measure != Measure::Rate {
        let others = bars.drain(BARS - 1..).map(|(_, count)| count).sum();
        // Where a verse can be in several bars, their sum is no number of verses.
        bars.extend((measure == Measure::Partition).then(|| ("all others".into(), others)));
    }
    bars
}

fn chart(topic: Topic, metre: &str, tables: &Tables) -> Option<Markup> {
    let (title, measure) = describe(topic)?;
    let bars = bars(topic, measure, metre, tables);
    let longest = bars.iter().map(|&(_, count)| count).max()?.max(1);
    // Word shapes are out of words, and every metre's licences out of its verses.
    let whole = tables.get(&Topic::Licences).unwrap_or(&tables[&topic]);
    let units = match topic {
        Topic::Verses => "lines",
        Topic::WordShapes => "verses",
        _ => topic.describe()[2],
    };
    let unit = if whole.whole == 1 { units.trim_end_matches('s') } else { units };
    let (heading, sign) = match measure {
        Measure::Rate => (format!("In 100 {units}"), ""),
        _ => ("Share".into(), "%"),
    };
    Some(html! {
        table.chart {
            caption {
                (title) " "
                small { @if measure == Measure::Rate { "in " } @else { "of " } (whole.whole) " " (unit) }
            }
            tr { td {} th scope="col" { "Count" } th scope="col" { (heading) } }
            @for (label, count) in bars {
                tr {
                    th scope="row" {
                        (Xml(&label))
                        svg aria-hidden="true" { rect width={ (100 * count / longest) "%" } height="100%" {} }
                    }
                    td { (count) }
                    td { (format!("{:.1}{sign}", whole.percent(count))) }
                }
            }
        }
    })
}

/// The section of charts, unless there is nothing to count.
pub fn charts(statistics: &Statistics) -> String {
    let mut works = statistics.works();
    works.retain(|(_, work)| work.metres().len() > 1);
    let section = html! {
        section #statistics {
            h1 { "Statistics" }
            p { "A verse is counted only if it is whole and scans, and nothing is that the editor doubts. The key explains the terms." }
            @for (name, work) in &works {
                h2 { (Xml(name.lines().next().unwrap_or(name))) }
                @for (rank, (metre, tables)) in work.metres().into_iter().enumerate() {
                    @if rank < 2 || tables.values().next().is_some_and(|table| table.whole >= FEWEST) {
                        @if !metre.is_empty() { h3 { (Xml(&label(Topic::Verses, metre))) } }
                        div.charts {
                            @for chart in tables.keys().filter_map(|&topic| chart(topic, metre, tables)) { (chart) }
                        }
                    }
                }
            }
        }
    };
    if works.is_empty() { String::new() } else { section.into_string() }
}
