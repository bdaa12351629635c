//! Text files as a stream of lines.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::ops::Range;
use std::path::Path;

use encoding_rs::{Decoder, DecoderResult, UTF_8, UTF_16BE, UTF_16LE};

use crate::{Error, Result};

/// The longest line that is read, in bytes of UTF-8.
pub const MAX_LINE_BYTES: usize = 64 << 20;
const BLOCK_BYTES: usize = 128 << 10;

/// How a file's text is stored. UTF-16 is known by its byte-order mark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    /// UTF-8.
    #[default]
    Utf8,
    /// UTF-8 after a byte-order mark.
    MarkedUtf8,
    /// Little-endian UTF-16.
    Utf16Le,
    /// Big-endian UTF-16.
    Utf16Be,
}

impl Encoding {
    /// The bytes of `text` in this encoding.
    pub fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf8 | Self::MarkedUtf8 => text.into_bytes(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }

    /// The bytes with which a file in this encoding begins.
    pub fn byte_order_mark(self) -> Vec<u8> {
        if self == Self::Utf8 { Vec::new() } else { self.encode('\u{FEFF}'.into()) }
    }
}

/// One line of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// Its text.
    pub text: &'a str,
    /// The LF, CRLF or CR after it; empty at the end of a file that has none.
    pub ending: &'a str,
}

impl Line<'_> {
    /// Whether there is nothing but white space.
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }
}

/// Some whole lines of a file.
#[derive(Clone, Debug)]
pub struct Block {
    text: String,
    lines: Vec<Range<usize>>,
    first_number: usize,
}

impl Block {
    /// The lines of `text`, numbered from `first_number`.
    pub fn new(text: String, first_number: usize) -> Self {
        let (bytes, mut lines, mut start) = (text.as_bytes(), Vec::new(), 0);
        for end in memchr::memchr2_iter(b'\n', b'\r', bytes) {
            if end >= start {
                lines.push(start..end);
                start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
            }
        }
        lines.extend((start < text.len()).then_some(start..text.len()));
        Self { text, lines, first_number }
    }

    /// The text, line endings and all.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The lines.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = Line<'_>> + ExactSizeIterator {
        self.lines.iter().enumerate().map(|(index, span)| {
            let next = self.lines.get(index + 1).map_or(self.text.len(), |next| next.start);
            Line {
                number: self.first_number + index,
                text: &self.text[span.clone()],
                ending: &self.text[span.end..next],
            }
        })
    }
}

/// A file or stream that is being read.
pub struct Source {
    name: String,
    reader: Box<dyn Read + Send>,
    is_interactive: bool,
    decoder: Decoder,
    first_bytes: Vec<u8>,
    /// The start of a line whose end has not come yet.
    unfinished: String,
    next_number: usize,
    has_ended: bool,
}

impl Source {
    /// Opens a file, or standard input for `-`. A file whose name ends in `.xz` is decompressed.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(path: &Path) -> Result<Self> {
        if path == Path::new("-") {
            return Ok(Self {
                is_interactive: io::stdin().is_terminal(),
                ..Self::new("standard input", io::stdin())
            });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(Error::io(&name))?;
        Ok(match path.extension() {
            Some(extension) if extension.eq_ignore_ascii_case("xz") => {
                Self::new(name, lzma_rust2::XzReader::new(BufReader::new(file), true))
            }
            _ => Self::new(name, file),
        })
    }

    /// Reads from `reader`, under a name for messages.
    pub fn new(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        Self {
            name: name.into(),
            reader: Box::new(reader),
            is_interactive: false,
            decoder: UTF_8.new_decoder(),
            first_bytes: Vec::new(),
            unfinished: String::new(),
            next_number: 1,
            has_ended: false,
        }
    }

    /// The name for messages.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether someone is typing the text, and so waits for each line's answer.
    pub fn is_interactive(&self) -> bool {
        self.is_interactive
    }

    /// The encoding, which is known once a block has been read.
    pub fn encoding(&self) -> Encoding {
        match encoding_rs::Encoding::for_bom(&self.first_bytes) {
            None => Encoding::Utf8,
            Some((encoding, _)) if encoding == UTF_16LE => Encoding::Utf16Le,
            Some((encoding, _)) if encoding == UTF_16BE => Encoding::Utf16Be,
            Some(_) => Encoding::MarkedUtf8,
        }
    }

    /// The next lines, as many as have arrived.
    ///
    /// # Errors
    /// If reading fails, the bytes are not text, or a line is longer than [`MAX_LINE_BYTES`].
    pub fn next_block(&mut self) -> Result<Option<Block>> {
        let mut bytes = vec![0; BLOCK_BYTES];
        let mut text = std::mem::take(&mut self.unfinished);
        while !self.has_ended {
            let count = match self.reader.read(&mut bytes) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                result => result.map_err(Error::io(&self.name))?,
            };
            self.has_ended = count == 0;
            // A CR at the very end may be half of a CRLF, so it is looked at again.
            let seen = text.strip_suffix('\r').unwrap_or(&text).len();
            self.decode(&bytes[..count], &mut text)?;
            let fresh = &text.strip_suffix('\r').unwrap_or(&text).as_bytes()[seen..];
            if let Some(end) = memchr::memrchr2(b'\n', b'\r', fresh).filter(|_| !self.has_ended) {
                self.unfinished = text.split_off(seen + end + 1);
                break;
            }
            if text.len() > MAX_LINE_BYTES {
                let problem = format!("the line is longer than {} MiB", MAX_LINE_BYTES >> 20);
                return Err(Error::at_line(&self.name, self.next_number, problem));
            }
        }
        let block = Block::new(text, self.next_number);
        self.next_number += block.lines.len();
        Ok((!block.lines.is_empty()).then_some(block))
    }

    fn decode(&mut self, bytes: &[u8], text: &mut String) -> Result<()> {
        self.first_bytes.extend(bytes.iter().take(3 - self.first_bytes.len()));
        let start = text.len();
        text.reserve(
            self.decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0),
        );
        let (result, _) =
            self.decoder.decode_to_string_without_replacement(bytes, text, self.has_ended);
        let (end, problem) = match memchr::memchr(0, &text.as_bytes()[start..]) {
            Some(zero) => (
                start + zero,
                "a zero byte: this is not text, or is UTF-16 with no byte-order mark".into(),
            ),
            None if result == DecoderResult::InputEmpty => return Ok(()),
            None => (
                text.len(),
                format!(
                    "bytes that are not valid {}: save the file as UTF-8",
                    self.decoder.encoding().name()
                ),
            ),
        };
        let finished = Block::new(text[..end].into(), 0)
            .lines()
            .filter(|line| !line.ending.is_empty())
            .count();
        Err(Error::at_line(&self.name, self.next_number + finished, problem))
    }

    /// Calls `visit` with each line that is not blank. A problem that it reports gets the line's place.
    ///
    /// # Errors
    /// Those of [`Source::next_block`], and the first that `visit` reports.
    pub fn for_each_line(
        mut self,
        mut visit: impl FnMut(Line) -> std::result::Result<(), String>,
    ) -> Result<()> {
        while let Some(block) = self.next_block()? {
            for line in block.lines().filter(|line| !line.is_blank()) {
                visit(line).map_err(|problem| Error::at_line(&self.name, line.number, problem))?;
            }
        }
        Ok(())
    }

    /// Calls `visit` with the named columns of each row of a tab-separated table with a header.
    ///
    /// # Errors
    /// Those of [`Source::next_block`], and if the header lacks a column.
    pub fn for_each_row<const N: usize>(
        self,
        columns: [&str; N],
        mut visit: impl FnMut([&str; N]),
    ) -> Result<()> {
        let mut places: Option<[usize; N]> = None;
        self.for_each_line(|line| {
            let fields: Vec<&str> = line.text.split('\t').map(str::trim).collect();
            if let Some(places) = places {
                visit(places.map(|place| fields.get(place).copied().unwrap_or_default()));
                return Ok(());
            }
            let found = places.insert([0; N]);
            for (place, column) in found.iter_mut().zip(columns) {
                let position = fields.iter().position(|field| field.eq_ignore_ascii_case(column));
                *place = position
                    .ok_or_else(|| format!("the header has no tab-separated column `{column}`"))?;
            }
            Ok(())
        })
    }

    /// All the rest of the text.
    ///
    /// # Errors
    /// Those of [`Source::next_block`].
    pub fn read_to_string(mut self) -> Result<String> {
        let mut text = String::new();
        while let Some(block) = self.next_block()? {
            text.push_str(&block.text);
        }
        Ok(text)
    }
}
