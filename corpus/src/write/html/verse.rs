//! One verse of the page: its address, its text, its notes, and what `view/verse.js` reads of it.

use arsis_core::analysis::{Breach, Law, PeriodEnd};
use arsis_core::{Family, Kind, MetreId, Status};
use arsis_text::{Batch, Line, Tags, escape};

use super::syllables::{Syllables, percent};
use crate::study::Study;
use crate::write::json::Json;

/// A longer reference does not fit the margin.
const MARGIN: usize = 6;

/// Writes the verses of one batch.
pub(super) struct Verses {
    /// What the address of each begins with.
    prefix: String,
    is_plain: bool,
    syllables: Syllables,
}

/// Writes an attribute whose value needs no escapes.
macro_rules! data {
    ($out:ident, $name:literal, $write:expr) => {{
        $out.push_str(concat!(" data-", $name, "=\""));
        $write;
        $out.push('"');
    }};
}

/// Writes an attribute with an entry for each item, if there are any.
#[inline(always)]
fn list<T>(
    opening: &str,
    items: impl Iterator<Item = T>,
    write: impl Fn(T, &mut String),
    out: &mut String,
) {
    let start = out.len();
    for item in items {
        out.push_str(if out.len() == start { opening } else { " " });
        write(item, out);
    }
    if out.len() > start {
        out.push('"');
    }
}

/// Writes a name of the output as words.
fn words(name: &str, out: &mut String) {
    out.extend(name.chars().map(|sign| if sign == '-' { ' ' } else { sign }));
}

fn reference(line: &Line, out: &mut String) {
    match line.citation() {
        Some(citation) => escape::xml(citation, out),
        None => line.number.write(out),
    }
}

impl Verses {
    pub fn new(batch: &Batch, number: usize) -> Self {
        let prefix = if number == 0 { "v".into() } else { format!("t{}v", number + 1) };
        Self { prefix, is_plain: batch.markup.is_plain(), syllables: Syllables::default() }
    }

    fn address(&self, line: &Line, out: &mut String) {
        out.push_str(&self.prefix);
        let Some(citation) = line.citation() else { return line.number.write(out) };
        out.extend(
            citation.chars().map(|it| if it.is_alphanumeric() || it == '.' { it } else { '-' }),
        );
    }

    /// The Tab key passes over links in the text, since the box has them too.
    #[inline(always)]
    fn link(&self, opening: &str, line: &Line, out: &mut String) {
        out.push_str(opening);
        self.address(line, out);
        out.push_str("\" tabindex=\"-1\">");
        reference(line, out);
        out.push_str("</a>");
    }

    pub fn write(&mut self, study: &Study, out: &mut String) {
        let Study { line, scanned, .. } = study;
        self.syllables.set(study);
        out.push_str("<div class=\"verse");
        if line.citation().is_some_and(|it| it.chars().nth(MARGIN).is_some()) {
            out.push_str(" cited");
        }
        out.push_str("\" id=\"");
        self.address(line, out);
        out.push('"');
        data!(out, "line", line.number.write(out));
        escape::attribute("data-metre", scanned.kind().name(), out);
        write_reading(study, out);
        write_analysis(study, out);
        data!(out, "syllables", out.push_str(&self.syllables.numbers));
        out.push('>');
        if let Some(speaker) = self.new_speaker(line) {
            out.push_str("<p class=\"speaker\">");
            escape::xml(speaker, out);
            out.push_str("</p>");
        }
        self.link("<a class=\"ref\" href=\"#", line, out);
        let is_greek = scanned.status() != Status::NotGreek;
        out.push_str(if is_greek { "<p lang=\"grc\">" } else { "<p lang=\"\">" });
        out.push_str(&self.syllables.markup);
        out.push_str("</p>");
        if is_greek {
            self.write_note(study, out);
        }
        out.push_str("</div>\n");
    }

    fn new_speaker<'a>(&self, line: &Line<'a>) -> Option<&'a str> {
        let speaker = line.speaker()?;
        let before = line.before().filter(|_| !self.is_plain);
        let last = before.and_then(|it| it.turns().last().map(|turn| turn.1).or(it.speaker()));
        (last != Some(speaker)).then_some(speaker)
    }

    fn write_note(&self, study: &Study, out: &mut String) {
        let Study { line, scanned, analysis, cola, response } = study;
        let (kind, status, fault) = (scanned.kind(), scanned.status(), study.fault());
        out.push_str("<p class=\"note\">");
        if let Some(fault) = &fault {
            out.push_str("<strong>");
            let is_named = !matches!(kind, Kind::Metre(metre) if metre.id().is_none());
            escape::xml(&if is_named { fault.replace('-', " ") } else { fault.clone() }, out);
            out.push_str("</strong>");
        } else {
            out.push_str("<span>");
            match kind {
                _ if !cola.is_empty() => out.push_str(&cola.to_string()),
                Kind::Lyric => out.push_str("song"),
                Kind::Metre(metre) if metre.id().is_none() => escape::xml(metre.name(), out),
                _ => words(kind.name(), out),
            }
            let is_dactylic = matches!(kind, Kind::Metre(it) if it.family() == Family::Dactylic);
            if let Some(analysis) = analysis.as_ref().filter(|_| is_dactylic) {
                out.extend([" ", &analysis.line_type()]);
            }
            out.push_str("</span>");
        }
        let mut remark = |opening: &str, name: &str| {
            out.extend(["<em>", opening]);
            words(name, out);
            out.push_str("</em>");
        };
        if fault.is_none() && status != Status::Scans {
            remark("", status.name());
        }
        // Comedy does not keep Porson's law, nor Homer those of Meyer and Naeke. A tap tells of them.
        let keeps_porson = kind.id() != Some(MetreId::ComicTrimeter);
        for breach in analysis.iter().flat_map(|analysis| analysis.breaches()) {
            if breach.law == Law::Hermann || (breach.law == Law::Porson && keeps_porson) {
                remark("breaks ", breach.law.title());
            }
        }
        // Catalexis shows in the name.
        if scanned.period_end().is_some_and(|it| it != PeriodEnd::Catalexis) {
            remark("", "period end");
        }
        let tags = (line.tags() - Tags::PROSE).names();
        study.correction().into_iter().chain(tags).for_each(|name| remark("", name));
        if let Some((response, partner)) = response {
            let fails = response.failures().next().is_some();
            out.push_str(if fails { "<em>fails to answer " } else { "<em>answers " });
            self.link("<a href=\"#", partner, out);
            out.push_str("</em>");
        }
        out.push_str("</p>");
    }
}

/// The attributes that tell how well the verse fits, and how else it may be read.
fn write_reading(study: &Study, out: &mut String) {
    let scanned = study.scanned;
    if scanned.status() != Status::Scans {
        data!(out, "status", out.push_str(scanned.status().name()));
    }
    if let Some(correction) = study.correction() {
        data!(out, "correction", out.push_str(correction));
    }
    if let Some(confidence) = scanned.confidence() {
        data!(out, "sure", percent(confidence).write(out));
    }
    if let Some(next) = scanned.alternative().filter(|next| next.probability >= 0.01) {
        data!(out, "next", {
            percent(next.probability).write(out);
            out.push(' ');
            out.extend(next.pattern.iter().map(|weight| weight.letter()));
            out.push(' ');
            escape::xml(next.kind.name(), out);
        });
    }
    if let Some(period_end) = scanned.period_end() {
        data!(out, "period", out.push_str(period_end.name()));
    }
}

/// The attributes that name its feet or cola, its resolutions, and the laws that it breaks.
fn write_analysis(study: &Study, out: &mut String) {
    list(" data-cola=\"", study.cola.iter(), |colon, out| out.push_str(colon.name), out);
    let Some(analysis) = &study.analysis else { return };
    if analysis.feet().next().is_some() {
        data!(out, "feet", analysis.feet().for_each(|foot| out.push(foot.shape.letter())));
    }
    if analysis.admits_resolution() {
        list(" data-resolved=\"", analysis.resolutions(), |it, out| it.syllable.write(out), out);
    }
    let breach = |it: Breach, out: &mut String| {
        out.extend([it.law.name(), ","]);
        it.syllable.write(out);
    };
    list(" data-breaches=\"", analysis.breaches(), breach, out);
}
