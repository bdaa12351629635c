//! The statistics as bar charts, which are also tables to a screen reader.

use std::collections::BTreeMap;

use arsis_text::escape::Xml;
use maud::{Markup, html};

use crate::statistics::{Statistics, Table, Topic};

/// A chart has at most so many bars; the rarest are summed.
const BARS: usize = 16;
/// A metre with fewer verses has no charts, unless it is its work's commonest.
const FEWEST: u64 = 20;

fn bars(topic: Topic, table: &Table) -> Vec<(String, u64)> {
    let rows = table.rows().into_iter();
    if topic == Topic::WordShapes {
        let mut ends = BTreeMap::<_, u64>::new();
        rows.for_each(|(place, _, count)| *ends.entry(place).or_default() += count);
        return ends
            .into_iter()
            .filter_map(|(place, count)| Some((place?.to_string(), count)))
            .collect();
    }
    let mut bars: Vec<_> = rows
        .map(|(place, label, n)| (place.map_or_else(|| label.into(), |it| it.to_string()), n))
        .collect();
    if bars.len() > BARS {
        let others = bars.drain(BARS - 1..).map(|(_, count)| count).sum();
        bars.push(("others".into(), others));
    }
    bars
}

fn chart(topic: Topic, table: &Table) -> Markup {
    let ([_, title, unit], bars) = (topic.describe(), bars(topic, table));
    let title = if topic == Topic::WordShapes { "Word ends by position" } else { title };
    let longest = bars.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    html! {
        @if !bars.is_empty() {
            table.chart {
                caption { (title) " " small { "of " (table.whole) " " (unit) } }
                @for (label, count) in bars {
                    tr {
                        th scope="row" { (label) }
                        td.bar { div style={ "width:" (100 * count / longest) "%" } {} }
                        td { (count) }
                        td { (format!("{:.1}%", table.percent(count))) }
                    }
                }
            }
        }
    }
}

pub(super) fn all(statistics: &Statistics) -> Markup {
    html! {
        section #statistics {
            h1 { "Statistics" }
            @for (name, work) in statistics.works() {
                @for (rank, (metre, tables)) in work.metres().into_iter().enumerate() {
                    @if rank < 2 || tables.values().next().is_some_and(|table| table.whole >= FEWEST) {
                        h2 { @if metre.is_empty() { (Xml(name)) } @else { small { (metre) } } }
                        div.charts { @for (&topic, table) in tables { (chart(topic, table)) } }
                    }
                }
            }
        }
    }
}
