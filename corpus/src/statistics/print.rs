//! The tables as text and as CSV.

use std::fmt::{Display, Write};

use arsis_text::escape;

use super::{Statistics, Table, Topic};

/// How many of the word shapes at a position the text shows.
const SHAPES: usize = 6;

impl Statistics {
    /// The tables of these topics, for people.
    pub fn text(&self, topics: &[Topic]) -> String {
        let mut out = String::new();
        for (name, work) in self.works() {
            for (metre, tables) in work.metres() {
                for (&topic, table) in tables.iter().filter(|(topic, _)| topics.contains(topic)) {
                    let [_, title, unit] = topic.describe();
                    let comma = if metre.is_empty() { "" } else { ", " };
                    escape::terminal(name, &mut out);
                    let _ = writeln!(out, "{comma}{metre}: {title} (of {} {unit})", table.whole);
                    match (topic, tables.get(&Topic::InnerRhythms)) {
                        (Topic::WordShapes, _) => shapes(table, &mut out),
                        (Topic::Clausulae, Some(inner)) => clausulae(table, inner, &mut out),
                        _ => list(table, &mut out),
                    }
                    out.push('\n');
                }
            }
        }
        out
    }

    /// The same as one table, with a row for each count.
    pub fn csv(&self, topics: &[Topic]) -> String {
        let mut out = "work,metre,table,position,item,count,of,unit,percent\n".to_owned();
        let is_wanted = |topic: Topic| {
            topics.contains(if topic == Topic::InnerRhythms { &Topic::Clausulae } else { &topic })
        };
        for (name, work) in self.works() {
            for (metre, tables) in work.metres() {
                for (topic, table) in tables.iter().filter(|(topic, _)| is_wanted(**topic)) {
                    let [topic, _, unit] = topic.describe();
                    for (place, label, count) in table.rows() {
                        let place = place.map(|place| place.to_string()).unwrap_or_default();
                        let (percent, whole) = (table.percent(count), table.whole);
                        let percent = format_args!("{percent:.2}");
                        let row: [&dyn Display; _] = [
                            &name, &metre, &topic, &place, &label, &count, &whole, &unit, &percent,
                        ];
                        escape::row(row, ',', &mut out);
                    }
                }
            }
        }
        out
    }
}

fn list(table: &Table, out: &mut String) {
    for (place, label, count) in table.rows() {
        let label = place.map_or_else(|| label.into(), |place| place.to_string());
        let _ = writeln!(out, "  {label:<28}{count:>8}{:>9.2}%", table.percent(count));
    }
}

fn signs(shape: &str) -> String {
    shape.replace('H', "–").replace('L', "⏑").replace('x', "×")
}

/// Each clausula beside the share that it would have if sentences ended as other words do.
fn clausulae(table: &Table, inner: &Table, out: &mut String) {
    let _ = writeln!(out, "  {:<28}{:>8}{:>10}{:>10}{:>8}", "", "", "found", "expected", "ratio");
    for (_, label, count) in table.rows() {
        let (found, expected) = (table.percent(count), inner.percent(inner.count(label)));
        let _ = write!(out, "  {:<28}{count:>8}{found:>9.2}%{expected:>9.2}%", signs(label));
        out.extend((expected > 0.0).then(|| format!("{:>8.2}", found / expected)));
        out.push('\n');
    }
}

fn shapes(table: &Table, out: &mut String) {
    for rows in table.rows().chunk_by(|a, b| a.0 == b.0) {
        let (common, rare) = rows.split_at(rows.len().min(SHAPES));
        let mut cells: Vec<_> =
            common.iter().map(|(_, it, n)| format!("{} {n}", signs(it))).collect();
        let others: u64 = rare.iter().map(|row| row.2).sum();
        cells.extend((others > 0).then(|| format!("others {others}")));
        let place = rows[0].0.map(|place| place.to_string()).unwrap_or_default();
        let _ = writeln!(out, "  {place:<6}{}", cells.join(",  "));
    }
}
