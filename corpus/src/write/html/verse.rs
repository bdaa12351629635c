//! One verse of the page: its address, its text, its notes, and what `view/verse.js` reads of it.

use arsis_core::analysis::{Analysis, Breach, Law, PeriodEnd};
use arsis_core::{Family, Kind, MetreId, Status};
use arsis_text::{Batch, Line, Tags};

use super::names::in_words;
use super::syllables::{Signs, escaped, percent, write_numbers, write_text};
use crate::analysed::AnalysedVerse;
use crate::write::buffer::Buffer;

/// A longer reference does not fit the margin.
const MARGIN: usize = 6;

/// Writes the verses of one batch.
pub(super) struct Verses {
    /// What the address of each begins with.
    prefix: String,
    is_plain: bool,
    signs: Signs,
}

/// Writes an attribute whose value needs no escapes.
macro_rules! data {
    ($out:ident, $name:literal, $write:expr) => {{
        $out.word(concat!(" data-", $name, "=\""));
        $write;
        $out.word("\"");
    }};
}

/// Writes an attribute with an entry for each item, if there are any.
#[inline(always)]
fn list<T>(
    opening: &str,
    items: impl Iterator<Item = T>,
    write: impl Fn(T, &mut Buffer),
    out: &mut Buffer,
) {
    let mut is_open = false;
    for item in items {
        out.word(if std::mem::replace(&mut is_open, true) { " " } else { opening });
        write(item, out);
    }
    out.bytes(*b"\"", is_open.into());
}

fn reference(line: &Line, out: &mut Buffer) {
    match line.citation() {
        Some(citation) => escaped(citation, out),
        None => out.number(line.number),
    }
}

impl Verses {
    pub fn new(batch: &Batch, number: usize) -> Self {
        let prefix = if number == 0 { "v".into() } else { format!("t{}v", number + 1) };
        Self { prefix, is_plain: batch.markup.is_plain(), signs: Signs::new() }
    }

    fn address(&self, line: &Line, out: &mut Buffer) {
        out.word(&self.prefix);
        let Some(citation) = line.citation() else { return out.number(line.number) };
        for sign in citation.chars() {
            let sign = if sign.is_alphanumeric() || sign == '.' { sign } else { '-' };
            out.text(sign.encode_utf8(&mut [0; 4]));
        }
    }

    /// The Tab key passes over links in the text, since the box has them too.
    #[inline(always)]
    fn link(&self, opening: &str, line: &Line, out: &mut Buffer) {
        out.word(opening);
        self.address(line, out);
        out.word("\" tabindex=\"-1\">");
        reference(line, out);
        out.word("</a>");
    }

    pub fn write(&mut self, analysed: &AnalysedVerse, out: &mut Buffer) {
        let AnalysedVerse { line, scanned, .. } = analysed;
        let breaches = analysed.analysis.iter().flat_map(Analysis::breaches);
        let mut laws = [None; Law::ALL.len()];
        breaches.for_each(|breach| laws[breach.law as usize] = Some(breach));
        let breaches = || laws.iter().flatten();
        out.word("<div class=\"verse");
        if line.citation().is_some_and(|it| it.chars().nth(MARGIN).is_some()) {
            out.word(" cited");
        }
        out.word("\" id=\"");
        self.address(line, out);
        out.word("\"");
        data!(out, "line", out.number(line.number));
        data!(out, "metre", escaped(scanned.kind().name(), out));
        write_reading(analysed, out);
        write_analysis(analysed, out);
        let breach = |it: &Breach, out: &mut Buffer| {
            out.word(it.law.name());
            out.word(",");
            out.number(it.syllable);
        };
        list(" data-breaches=\"", breaches(), breach, out);
        data!(out, "syllables", write_numbers(analysed, out));
        out.word(">");
        if let Some(speaker) = self.new_speaker(line) {
            out.word("<p class=\"speaker\">");
            escaped(speaker, out);
            out.word("</p>");
        }
        self.link("<a class=\"ref\" href=\"#", line, out);
        let is_greek = scanned.status() != Status::NotGreek;
        out.word(if is_greek { "<p lang=\"grc\">" } else { "<p lang=\"\">" });
        write_text(analysed, &mut self.signs, out);
        out.word("</p>");
        if is_greek {
            self.write_note(analysed, breaches().map(|it| it.law), out);
        }
        out.word("</div>\n");
    }

    fn new_speaker<'a>(&self, line: &Line<'a>) -> Option<&'a str> {
        let speaker = line.speaker()?;
        let before = line.before().filter(|_| !self.is_plain);
        let last = before.and_then(|it| it.turns().last().map(|turn| turn.1).or(it.speaker()));
        (last != Some(speaker)).then_some(speaker)
    }

    fn write_note(
        &self,
        analysed: &AnalysedVerse,
        broken: impl Iterator<Item = Law>,
        out: &mut Buffer,
    ) {
        let AnalysedVerse { line, scanned, analysis, cola, response } = analysed;
        let (kind, status, fault) = (scanned.kind(), scanned.status(), analysed.fault());
        out.word("<p class=\"note\">");
        if let Some(fault) = &fault {
            out.word("<strong>");
            escaped(&fault.replace(kind.name(), &in_words(kind.name())), out);
            out.word("</strong>");
        } else {
            out.word("<span>");
            match kind {
                _ if !cola.is_empty() => out.text(&in_words(&cola.to_string())),
                Kind::Lyric => out.word("song"),
                _ => escaped(&in_words(kind.name()), out),
            }
            let is_dactylic = matches!(kind, Kind::Metre(it) if it.family() == Family::Dactylic);
            if let Some(analysis) = analysis.as_ref().filter(|_| is_dactylic) {
                out.word(" ");
                out.word(&analysis.line_type());
            }
            out.word("</span>");
        }
        let mut remark = |opening: &str, name: &str| {
            out.word("<em>");
            out.word(opening);
            out.word(&in_words(name));
            out.word("</em>");
        };
        if fault.is_none() && status != Status::Scans {
            remark("", status.name());
        }
        // Comedy does not keep Porson's law, nor Homer those of Meyer and Naeke. A tap tells of them.
        let keeps_porson = kind.id() != Some(MetreId::ComicTrimeter);
        for law in broken.filter(|&law| law == Law::Hermann || (law == Law::Porson && keeps_porson))
        {
            remark("breaks ", law.title());
        }
        // Catalexis shows in the name.
        if scanned.period_end().is_some_and(|it| it != PeriodEnd::Catalexis) {
            remark("", "period end");
        }
        let tags = (line.tags() - Tags::PROSE).names();
        analysed.correction().into_iter().chain(tags).for_each(|name| remark("", name));
        if let Some((response, partner)) = response {
            let fails = response.failures().next().is_some();
            out.word(if fails { "<em>fails to answer " } else { "<em>answers " });
            self.link("<a href=\"#", partner, out);
            out.word("</em>");
        }
        out.word("</p>");
    }
}

/// The attributes that tell how well the verse fits, and how else it may be read.
fn write_reading(analysed: &AnalysedVerse, out: &mut Buffer) {
    let scanned = analysed.scanned;
    if scanned.status() != Status::Scans {
        data!(out, "status", out.word(scanned.status().name()));
    }
    if let Some(correction) = analysed.correction() {
        data!(out, "correction", out.word(correction));
    }
    if let Some(confidence) = scanned.confidence() {
        data!(out, "sure", out.number(percent(confidence)));
    }
    if let Some(next) = scanned.alternative().filter(|next| next.probability >= 0.01) {
        data!(out, "next", {
            out.number(percent(next.probability));
            out.word(" ");
            next.pattern.iter().for_each(|weight| out.bytes([weight.letter() as u8], 1));
            out.word(" ");
            escaped(next.kind.name(), out);
        });
    }
    if let Some(period_end) = scanned.period_end() {
        data!(out, "period", out.word(period_end.name()));
    }
}

/// The attributes that name its feet or cola, and its resolutions.
fn write_analysis(analysed: &AnalysedVerse, out: &mut Buffer) {
    list(" data-cola=\"", analysed.cola.iter(), |colon, out| out.word(colon.name), out);
    let Some(analysis) = &analysed.analysis else { return };
    if analysis.feet().next().is_some() {
        data!(
            out,
            "feet",
            analysis.feet().for_each(|foot| out.bytes([foot.shape.letter() as u8], 1))
        );
    }
    if analysis.admits_resolution() {
        list(" data-resolved=\"", analysis.resolutions(), |it, out| out.number(it.syllable), out);
    }
}
