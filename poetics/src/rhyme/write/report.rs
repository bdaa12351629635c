//! Evidence and scores, for people.

use std::fmt::Write;

use arsis_text::escape;
use unicode_width::UnicodeWidthStr;

use crate::rhyme::evidence::{Change, Citation, Rhyme, Trend};
use crate::rhyme::score::Score;

/// Each rhyme, above the verses that attest it.
pub fn rhymes(rhymes: &[Rhyme]) -> String {
    let mut out = String::new();
    for Rhyme { word, rhyme, kind, lines } in rhymes {
        let times = if lines.len() == 1 { "once".into() } else { format!("{} times", lines.len()) };
        let _ = writeln!(out, "{word} / {rhyme}: {} rhyme, {times}", kind.name());
        for pair in lines {
            for Citation { source, reference, text } in pair {
                escape::terminal(format_args!("    {source}:{reference}  {text}"), &mut out);
                out.push('\n');
            }
            out.push('\n');
        }
    }
    out
}

/// A table of changes.
pub fn changes(changes: &[Change]) -> String {
    let name = |change: &Change| change.words.join(" / ");
    let width = changes.iter().map(|change| name(change).width()).fold(5, usize::max);
    let mut out = format!("{:width$}  trend  earlier    later expected       G²\n", "rhyme");
    for change @ Change { counts: [earlier, later], expected: [_, expected], score, .. } in changes
    {
        let trend = match change.trend {
            Trend::Came => "came",
            Trend::Rose => "rose",
            Trend::Held => "held",
            Trend::Fell => "fell",
            Trend::Went => "went",
        };
        let (name, gap) = (name(change), " ".repeat(width - name(change).width()));
        let _ =
            writeln!(out, "{name}{gap}  {trend:5}{earlier:9}{later:9}{expected:9.1}{score:9.1}");
    }
    out
}

/// A table for each kind of score.
pub fn scores(scores: &[Score]) -> String {
    let table = |rows: &[Score]| {
        rows.iter().fold(format!("{}\n", rows[0].heading()), |table, row| format!("{table}{row}\n"))
    };
    let tables = scores.chunk_by(|row, next| row.heading() == next.heading());
    tables.map(table).collect::<Vec<_>>().join("\n")
}
