//! Text as it is pasted from a reader: with titles, speakers' names and line numbers.

use std::ops::Range;

use super::divide::{LONGEST_VERSE, divide_anew, fits_a_metre, seems_misdivided};
use super::label::{self, is_abbreviated, is_in_capitals};
use crate::document::tags::Tags;
use crate::document::{Document, Entry, Opening};
use crate::line::Line;
use crate::strings::offset_in;

/// The most words of a title, and the most titles in a row.
const TITLE_WORDS: usize = 8;
const TITLES: usize = 4;
/// The bytes of a short trimeter in UTF-8. Even lines that have fewer are song.
const SHORTEST_VERSE: usize = 58;

/// A line that is not blank.
#[derive(Clone, Copy)]
struct Row<'a> {
    text: &'a str,
    is_beta: bool,
    opens: Opening,
}

/// What a row is, if it is not simply a verse. Spans are of its text.
enum Finding {
    /// A title, a speaker's name or a number, on a line of its own.
    Heading { speaker: Option<Range<usize>>, number: Option<Range<usize>> },
    /// The stretches that are verse, each with the name before it.
    Verse { parts: Vec<(Range<usize>, Range<usize>)>, number: Option<Range<usize>> },
}

/// The verses of some plain lines, unless each line is one as it stands. The source of the document
/// is the lines with their endings.
pub(crate) fn read(lines: &[Line]) -> Option<Document> {
    let (mut rows, mut blanks) = (Vec::with_capacity(lines.len()), 2);
    for line in lines {
        if line.is_blank() {
            blanks += 1;
            continue;
        }
        let opens = [Opening::Nothing, Opening::Stanza, Opening::Poem][blanks.min(2)];
        rows.push(Row { text: line.text, is_beta: line.is_beta, opens });
        blanks = 0;
    }
    let findings = survey(&rows);
    let mut suspected = if findings.is_empty() { suspects(&rows) } else { Vec::new() };
    if findings.is_empty() && suspected.is_empty() {
        return None;
    }
    let mut document = document_of(lines, &rows);
    let has_findings = !findings.is_empty();
    if has_findings {
        apply(findings, &mut document, false);
        suspected = suspects(&rows_of(&document));
    }
    let is_labelled: Vec<bool> = document.entries.iter().map(|it| !it.speaker.is_empty()).collect();
    divide_anew(&mut document, |at| is_labelled[at] || suspected.binary_search(&at).is_ok());
    let is_redivided = |entry: &Entry| entry.tags.contains(Tags::REDIVIDED);
    (has_findings || document.entries.iter().any(is_redivided)).then_some(document)
}

/// Takes names and numbers out of the verses of a page, and titles too unless the markup has told
/// which lines are verses.
pub(super) fn tidy(document: &mut Document, may_have_titles: bool) {
    let mut findings = survey(&rows_of(document));
    let is_title = |finding: &Finding| matches!(finding, Finding::Heading { number: None, .. });
    findings.retain(|(_, finding)| may_have_titles || !is_title(finding));
    apply(findings, document, true);
}

fn rows_of(document: &Document) -> Vec<Row<'_>> {
    let row = |entry: &Entry| Row {
        text: document.text_of(entry),
        is_beta: entry.is_beta,
        opens: entry.opens,
    };
    document.entries.iter().map(row).collect()
}

fn document_of(lines: &[Line], rows: &[Row]) -> Document {
    let (mut document, mut rows) = (Document::default(), rows.iter());
    document.text.reserve(lines.iter().map(|line| line.text.len() + 4).sum());
    document.entries.reserve(rows.len());
    for line in lines {
        let origin = document.text.len();
        document.text.extend([line.text, line.ending]);
        if let Some(row) = (!line.is_blank()).then(|| rows.next()).flatten() {
            document.entries.push(Entry {
                text: origin..origin + line.text.len(),
                origin,
                number: line.number,
                opens: row.opens,
                is_beta: line.is_beta,
                is_whole_line: true,
                ..Entry::default()
            });
        }
    }
    document.map.add_literal(0, document.text.len(), 0);
    document
}

/// The rows whose length suggests that they are not whole verses.
fn suspects(rows: &[Row]) -> Vec<usize> {
    let lengths: Vec<usize> = rows.iter().map(|row| row.text.trim_ascii().len()).collect();
    let (mut found, mut first) = (Vec::new(), 0);
    for poem in rows.chunk_by(|_, next| next.opens != Opening::Poem) {
        let own = &lengths[first..first + poem.len()];
        let shortest = if poem[0].is_beta { SHORTEST_VERSE / 2 } else { SHORTEST_VERSE };
        let scans = |lines: Range<usize>| match &poem[lines] {
            [row] => fits_a_metre(row.text, row.is_beta),
            rows => fits_a_metre(
                &Vec::from_iter(rows.iter().map(|it| it.text)).join(" "),
                poem[0].is_beta,
            ),
        };
        let suspects = (0..own.len()).filter(|&at| seems_misdivided((own, shortest), at, scans));
        found.extend(suspects.map(|at| first + at));
        first += poem.len();
    }
    found
}

fn survey(rows: &[Row]) -> Vec<(usize, Finding)> {
    (0..rows.len())
        .filter(|&index| !label::is_bare(rows[index].text))
        .filter_map(|index| Some((index, examine(rows, index)?)))
        .collect()
}

fn examine(rows: &[Row], index: usize) -> Option<Finding> {
    let row = rows[index];
    let span = |part: &str| offset_in(row.text, part)..offset_in(row.text, part) + part.len();
    let numbered = label::without_number(row.text, row.is_beta);
    let (text, number) = numbered.map_or((row.text, None), |(text, it)| (text, Some(span(it))));
    let is_alone = || row.opens == Opening::Poem && following(rows, index).next().is_none();
    if text.is_empty() {
        return (!is_alone()).then_some(Finding::Heading { speaker: None, number });
    }
    let mut parts = Vec::new();
    if !row.is_beta {
        if is_heading(text, rows, index) {
            let is_name =
                text.split_whitespace().count() <= 2 && rows[index + 1].opens == Opening::Nothing;
            let speaker = is_name.then(|| span(label::name_in(text.trim())));
            return Some(Finding::Heading { speaker, number: None });
        }
        let leading = label::leading_speaker(text, || is_fresh(rows, index));
        let (mut name, mut rest) = leading.unwrap_or((&text[..0], text));
        while text.len() <= LONGEST_VERSE
            && let Some((before, next, after)) = label::inner_speaker(rest)
        {
            parts.push((span(name), span(before)));
            (name, rest) = (next, after);
        }
        parts.extend((!name.is_empty()).then(|| (span(name), span(rest))));
    }
    parts.extend((parts.is_empty() && number.is_some()).then(|| (0..0, span(text))));
    (!parts.is_empty()).then_some(Finding::Verse { parts, number })
}

/// The rows after one, as far as the end of its poem.
fn following<'a>(rows: &'a [Row<'a>], index: usize) -> impl Iterator<Item = &'a Row<'a>> {
    rows[index + 1..].iter().take_while(|row| row.opens != Opening::Poem)
}

/// Whether no sentence runs on into a row.
fn is_fresh(rows: &[Row], index: usize) -> bool {
    rows[index].opens != Opening::Nothing || {
        let Row { text, is_beta, .. } = rows[index - 1];
        let before = label::without_number(text, is_beta).map_or(text, |(text, _)| text);
        let before = before.trim_end().trim_end_matches(['"', '”', '»', ']', ')', '>']);
        let stops = ['.', ';', '\u{37E}', '?', '!', ':', '·', '\u{387}', '—', '–'];
        before.is_empty() || before.ends_with(stops) || is_titled(before)
    }
}

/// Whether a text is a few words, each of which begins with a capital or a digit.
#[inline]
fn is_titled(text: &str) -> bool {
    let is_capital = |word: &str| {
        let mut letters = word.chars().filter(|sign| sign.is_alphanumeric());
        letters.next().is_none_or(|first| first.is_uppercase() || first.is_numeric())
    };
    !text.starts_with(char::is_lowercase)
        && text
            .split_whitespace()
            .enumerate()
            .all(|(at, word)| at < TITLE_WORDS && is_capital(word))
        && text.contains(char::is_uppercase)
}

/// A list of names and an inscription have capitals too, so ordinary text must follow.
#[inline]
fn is_heading(text: &str, rows: &[Row], index: usize) -> bool {
    let (text, is_ordinary) = (text.trim(), |row: &Row| {
        let has_words = || row.text.split_whitespace().nth(1).is_some();
        !is_titled(row.text.trim()) && has_words() && row.text.contains(char::is_lowercase)
    });
    let has_no_pause = || {
        let is_word = |sign: char| sign.is_alphanumeric() || matches!(sign, '\u{300}'..='\u{36F}');
        text.ends_with(is_word)
            || text.ends_with([':', 'ʹ', '´', '΄'])
            || is_abbreviated(label::name_in(text))
    };
    // Several names in the run of the text are a call: Ἄπολλον Ἄπολλον.
    let is_set_apart = || {
        rows[index].opens != Opening::Nothing
            || !text.contains(' ')
            || is_titled(rows[index - 1].text)
    };
    is_titled(text)
        && (is_in_capitals(text) || (has_no_pause() && is_fresh(rows, index) && is_set_apart()))
        && following(rows, index).take(TITLES).any(is_ordinary)
        && if [text, rows[index + 1].text].into_iter().any(has_greek) {
            !fits_a_metre(text, false)
        } else {
            stands_as_heading(text, rows, index)
        }
}

fn has_greek(text: &str) -> bool {
    text.contains(|sign| matches!(sign, '\u{370}'..='\u{3FF}' | '\u{1F00}'..='\u{1FFF}'))
}

/// In other languages no metre tells a short verse from a heading, so the layout must.
fn stands_as_heading(text: &str, rows: &[Row], index: usize) -> bool {
    match rows[index].opens {
        Opening::Poem => true,
        Opening::Stanza => is_in_capitals(text) || rows[index + 1].opens != Opening::Nothing,
        Opening::Nothing => {
            let before = rows[index - 1];
            let is_name = is_in_capitals(text) && !text.contains(' ');
            is_name || (before.opens == Opening::Poem && is_titled(before.text.trim()))
        }
    }
}

/// Rewrites the entries. If `is_whole`, the document is a whole text, so a name holds until the
/// next, and a verse is cited by the numbers printed.
fn apply(findings: Vec<(usize, Finding)>, document: &mut Document, is_whole: bool) {
    if findings.is_empty() {
        return;
    }
    let mut findings = findings.into_iter().peekable();
    // What the lines before pass on to the next verse.
    let mut passed = Entry::default();
    for (index, mut entry) in std::mem::take(&mut document.entries).into_iter().enumerate() {
        let base = entry.text.start;
        let placed = |span: Range<usize>| base + span.start..base + span.end;
        let mut copy = |span| document.copy_label(placed(span));
        if entry.opens == Opening::Poem || !entry.speaker.is_empty() {
            passed.speaker = entry.speaker.clone();
        }
        entry.speaker = passed.speaker.clone();
        entry.opens = entry.opens.max(std::mem::take(&mut passed.opens));
        match findings.next_if(|(found, _)| *found == index).map(|(_, finding)| finding) {
            Some(Finding::Heading { speaker, number }) => {
                passed.opens = entry.opens;
                passed.speaker = speaker.map_or(passed.speaker, &mut copy);
                passed.reference = number.filter(|_| is_whole).map_or(passed.reference, copy);
                continue;
            }
            Some(Finding::Verse { parts, number }) => {
                entry.is_whole_line = false;
                passed.reference = number.filter(|_| is_whole).map_or(passed.reference, &mut copy);
                let part = |(name, text): (Range<usize>, _)| {
                    passed.speaker =
                        if name.is_empty() { passed.speaker.clone() } else { copy(name) };
                    Entry { text: placed(text), speaker: passed.speaker.clone(), ..entry.clone() }
                };
                let parts: Vec<Entry> = parts.into_iter().map(part).collect();
                entry = if let [only] = &parts[..] { only.clone() } else { document.join(&parts) };
            }
            None => {}
        }
        let number = std::mem::take(&mut passed.reference);
        if entry.reference.is_empty() {
            entry.reference = number;
        }
        if !is_whole {
            passed.speaker = 0..0;
        }
        document.entries.push(entry);
    }
}
