//! LaTeX, as it is written: no macro is expanded, and no other file is opened.

mod command;

use arsis_core::passage::Hints;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use self::command::Command;
use super::flow::{Flow, Side};
use super::numbering;
use super::xml::LIMIT;
use crate::document::{Document, Opening};
use crate::error::ParseError;
use crate::strings::{count_greek, count_line_ends};

/// No key or option is looked for beyond so many bytes.
const LONGEST_OPTION: usize = 1024;

struct LatexReader<'a> {
    source: &'a str,
    at: usize,
    flow: Flow,
    /// Where each open group begins, and whether it is read apart from the text.
    groups: Vec<(usize, bool)>,
    /// The combining marks that wait for a letter.
    accents: String,
    is_in_preamble: bool,
    environments: usize,
    /// How many groups and environments were open at `\obeylines`.
    obeys_lines: Option<usize>,
}

type Outcome<T = ()> = Result<T, ParseError>;

/// Reads the text of a document, or of a part of one that has no preamble.
pub(super) fn read(source: &str, flow: Flow) -> Outcome<Document> {
    let has_begin = |line: &str| line.split('%').next().unwrap_or("").contains("\\begin{document}");
    let is_in_preamble = source.contains("\\begin{document}") && source.lines().any(has_begin);
    let (groups, accents) = Default::default();
    let mut reader = LatexReader {
        source,
        at: 0,
        flow,
        groups,
        accents,
        is_in_preamble,
        environments: 0,
        obeys_lines: None,
    };
    while reader.at < source.len() {
        reader.step()?;
    }
    if let Some(&(at, _)) = reader.groups.last() {
        return Err(never_closed("{", at));
    }
    let mut document = reader.flow.finish(Hints::empty());
    numbering::count_on_if_numbered(&mut document);
    Ok(document)
}

fn never_closed(opening: &str, at: usize) -> ParseError {
    ParseError::at(at, format_args!("`{opening}` is never closed"))
}

impl<'a> LatexReader<'a> {
    fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    fn take(&mut self, text: &str) -> bool {
        let is_there = self.rest().starts_with(text);
        self.at += if is_there { text.len() } else { 0 };
        is_there
    }

    fn step(&mut self) -> Outcome {
        let (start, rest) = (self.at, self.rest());
        let is_special = |byte| {
            matches!(byte, b'\\' | b'{' | b'}' | b'$' | b'%' | b'&' | b'~' | b'\n' | b'\r')
                | matches!(byte, b'`' | b'\'' | b'-')
        };
        let length = rest.bytes().position(is_special).unwrap_or(rest.len());
        self.at += length.max(1);
        match rest.as_bytes()[0] {
            b'\\' => return self.command(start),
            b'%' => self.skip_comment(),
            b'{' => return self.open_group(start, None),
            b'}' => return self.close_group(start),
            _ if self.is_in_preamble => {}
            b'$' if self.take("$") => return self.skip_to("$$", start),
            b'$' => return self.skip_to("$", start),
            b'&' => self.flow.end_cell(),
            b'~' => self.flow.out.space(),
            b'\n' | b'\r' => self.line_ends(start),
            b'`' if self.take("`") => self.flow.sign("“", start),
            b'`' => self.flow.sign("‘", start),
            b'\'' if self.take("'") => self.flow.sign("”", start),
            b'-' if self.take("--") || self.take("-") => self.flow.sign("—", start),
            _ => self.text(start),
        }
        Ok(())
    }

    /// Adds the text from `start` on. A letter with an accent command takes no further mark.
    fn text(&mut self, mut start: usize) {
        if !self.accents.is_empty()
            && let Some(letter) = self.source[start..self.at].chars().next()
        {
            let accented: String =
                [letter].into_iter().chain(self.accents.drain(..)).nfc().collect();
            self.flow.sign(&accented, start);
            start += letter.len_utf8();
        }
        self.flow.text(&self.source[start..self.at], start);
    }

    /// Takes the white space from `start` on, of which a blank line ends a paragraph.
    fn line_ends(&mut self, start: usize) {
        self.at = self.source.len() - self.rest().trim_ascii_start().len();
        match count_line_ends(self.source.as_bytes(), start..self.at) {
            1 if self.obeys_lines.is_none() => self.flow.out.white_space("\n"),
            1 => self.flow.open(Opening::Nothing),
            _ => self.flow.open(Opening::Stanza),
        }
    }

    /// A comment takes its line's end with it, unless a blank line follows.
    fn skip_comment(&mut self) {
        self.at += self.rest().find(['\n', '\r']).unwrap_or(self.rest().len());
        self.skip_space();
    }

    /// Passes over white space, but not over the end of a paragraph or of a line that is obeyed.
    fn skip_space(&mut self) {
        let end = self.source.len() - self.rest().trim_ascii_start().len();
        let most = usize::from(self.obeys_lines.is_none());
        if count_line_ends(self.source.as_bytes(), self.at..end) <= most {
            self.at = end;
        }
    }

    /// Passes over mathematics that began at `start`.
    fn skip_to(&mut self, closing: &str, start: usize) -> Outcome {
        let opening = &self.source[start..self.at];
        loop {
            let found = self.rest().find(['\\', '$', '%']);
            self.at += found.ok_or_else(|| never_closed(opening, start))?;
            // `\fill` is not `\fi`.
            let is_longer =
                |after: &str| closing == "\\fi" && after.starts_with(char::is_alphabetic);
            if self.rest().strip_prefix(closing).is_some_and(|after| !is_longer(after)) {
                self.at += closing.len();
                return Ok(());
            }
            self.skip_token();
        }
    }

    /// Passes over a character, an escaped one or a comment.
    fn skip_token(&mut self) {
        if self.take("%") {
            return self.skip_comment();
        }
        self.take("\\");
        self.at += self.rest().chars().next().map_or(0, char::len_utf8);
    }

    fn open_group(&mut self, start: usize, side: Option<Side>) -> Outcome {
        if self.groups.len() == LIMIT {
            return Err(ParseError::at(
                start,
                format_args!("groups are nested more than {LIMIT} deep"),
            ));
        }
        side.inspect(|&side| self.flow.begin(side));
        self.groups.push((start, side.is_some()));
        Ok(())
    }

    fn close_group(&mut self, start: usize) -> Outcome {
        let (_, is_side) =
            self.groups.pop().ok_or_else(|| ParseError::at(start, "`}` closes nothing"))?;
        if is_side {
            self.flow.end();
        }
        self.accents.clear();
        self.leave();
        Ok(())
    }

    /// Ends what held only in a group or an environment that has ended.
    fn leave(&mut self) {
        self.obeys_lines.take_if(|depth| *depth > self.groups.len() + self.environments);
    }

    /// Passes over an argument in braces, if one follows, and returns its contents.
    fn skip_argument(&mut self, has_comments: bool) -> Outcome<&'a str> {
        self.skip_space();
        let (start, mut depth) = (self.at, 1usize);
        if !self.take("{") {
            return Ok("");
        }
        while depth > 0 {
            let found =
                self.rest().find(|it| matches!(it, '{' | '}' | '\\') || it == '%' && has_comments);
            self.at += found.ok_or_else(|| never_closed("{", start))?;
            depth = depth + usize::from(self.rest().starts_with('{'))
                - usize::from(self.rest().starts_with('}'));
            self.skip_token();
        }
        Ok(&self.source[start + 1..self.at - 1])
    }

    /// What stands between `open` and `close`, if that follows at once and is short.
    fn enclosed(&self, open: char, close: char) -> Option<&'a str> {
        let rest = self.rest().strip_prefix(open)?;
        Some(rest[..rest.floor_char_boundary(LONGEST_OPTION)].split_once(close)?.0)
    }

    fn skip_options(&mut self, is_option: impl Fn(&str) -> bool) {
        while let Some(option) = self.enclosed('[', ']').filter(|option| is_option(option)) {
            self.at += option.len() + 2;
        }
    }

    /// Passes over the arguments of an unknown command that cannot be text. An editor's brackets can.
    fn skip_keys(&mut self) {
        loop {
            self.skip_options(|it| count_greek(it) == 0 || it.contains('=') || command::is_key(it));
            let is_key = |it: &&str| !it.contains('{') && command::is_key(it);
            let Some(key) = self.enclosed('{', '}').filter(is_key) else { return };
            self.at += key.len() + 2;
        }
    }

    fn name(&mut self) -> &'a str {
        let rest = self.rest();
        // XeTeX and LuaTeX take any letter into a name.
        let letters = rest.find(|it: char| !it.is_alphabetic() && !is_combining_mark(it));
        let length = match letters.unwrap_or(rest.len()) {
            0 => rest.chars().next().map_or(0, char::len_utf8),
            letters => letters,
        };
        self.at += length;
        &rest[..length]
    }

    fn command(&mut self, start: usize) -> Outcome {
        let name = self.name();
        let (command, is_word) = (Command::of(name), name.starts_with(char::is_alphabetic));
        if is_word {
            self.take("*");
        }
        match command {
            Command::Begin => self.begin(start)?,
            Command::Verbatim => self.skip_verbatim(start)?,
            Command::Address => _ = self.skip_argument(false)?,
            Command::Definition(bodies) => self.skip_definition(bodies)?,
            _ if self.is_in_preamble => {}
            Command::End => {
                if self.skip_argument(true)? == "document" {
                    self.at = self.source.len();
                }
                self.environments = self.environments.saturating_sub(1);
                self.flow.open(Opening::Stanza);
                self.leave();
            }
            Command::Break => {
                // The package `verse` ends a stanza with `\\!`.
                let ends_stanza = self.take("!");
                let _ = self.take("*") || self.take(">");
                self.skip_options(|option| count_greek(option) == 0 && !option.contains(".."));
                self.flow.open(if ends_stanza { Opening::Stanza } else { Opening::Nothing });
            }
            Command::Paragraph => self.flow.open(Opening::Stanza),
            Command::Item => self.flow.end_cell(),
            Command::Space => self.flow.out.space(),
            Command::Sign(sign) => self.flow.sign(sign, start),
            Command::Accent(mark) => {
                self.accents.push(mark);
                self.skip_space();
            }
            Command::Style => self.skip_options(|_| true),
            Command::Side(side) => self.side(side)?,
            Command::Heading => {
                self.flow.open(Opening::Poem);
                self.side(Side::Aside)?;
            }
            Command::Opaque(arguments) => {
                self.skip_options(|_| true);
                for _ in 0..arguments {
                    self.skip_argument(true)?;
                }
            }
            Command::Until(closing) => self.skip_to(closing, start)?,
            Command::ObeyLines => self.obeys_lines = Some(self.groups.len() + self.environments),
            Command::Nothing => {}
            Command::Unknown => self.skip_keys(),
        }
        Ok(())
    }

    fn side(&mut self, side: Side) -> Outcome {
        self.skip_options(|_| true);
        self.skip_space();
        if self.take("{") { self.open_group(self.at - 1, Some(side)) } else { Ok(()) }
    }

    fn begin(&mut self, start: usize) -> Outcome {
        let name = self.skip_argument(true)?;
        if command::is_opaque(name) {
            let closing = format!("\\end{{{name}}}");
            let found = self.rest().find(&closing);
            self.at += closing.len()
                + found.ok_or_else(|| never_closed(&self.source[start..self.at], start))?;
            self.flow.out.space();
            return Ok(());
        }
        self.is_in_preamble &= name != "document";
        self.environments += 1;
        self.flow.open(Opening::Stanza);
        self.skip_options(|_| true);
        self.skip_keys();
        if name.starts_with("tabular") || name == "longtable" {
            // The columns may be written with spaces or further braces.
            while self.rest().starts_with('{') {
                self.skip_argument(true)?;
            }
        }
        Ok(())
    }

    fn skip_verbatim(&mut self, start: usize) -> Outcome {
        self.skip_options(|_| true);
        let mut signs = self.rest().chars();
        let closing = signs.next().map(|sign| if sign == '{' { '}' } else { sign });
        let after = closing.and_then(|closing| signs.as_str().split_once(closing));
        let (_, after) = after.ok_or_else(|| never_closed(&self.source[start..self.at], start))?;
        self.at = self.source.len() - after.len();
        Ok(())
    }

    fn skip_definition(&mut self, bodies: u8) -> Outcome {
        self.skip_argument(true)?;
        for _ in 0..bodies {
            // The name may have no braces, and the parameters follow it.
            while !self.rest().is_empty() && !self.rest().starts_with(['{', '}']) {
                self.skip_token();
            }
            self.skip_argument(true)?;
        }
        Ok(())
    }
}
