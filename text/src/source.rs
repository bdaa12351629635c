//! Text files as a stream of lines.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use arsis_core::beta::Setting;
use encoding_rs::{Decoder, DecoderResult, UTF_8, UTF_16BE, UTF_16LE, X_USER_DEFINED};

use crate::block::{Block, is_citation};
use crate::error::{Error, Result};
use crate::line::Line;
use crate::markup::{self, Markup};
use crate::notice::{Listener, Notice};
use crate::options::Options;

/// The longest line that is read, in bytes of UTF-8.
pub const MAX_LINE_BYTES: usize = 64 << 20;
/// The most text of a file that is read whole, as all but plain text is.
pub const MAX_DOCUMENT_BYTES: usize = 512 << 20;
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
    /// Beta Code with no byte-order mark. Bytes beyond ASCII are a TLG file's citations.
    Tlg,
}

impl Encoding {
    /// The bytes of `text` in this encoding.
    pub fn encode(self, text: String) -> Vec<u8> {
        match self {
            Self::Utf8 | Self::MarkedUtf8 => text.into_bytes(),
            Self::Utf16Le => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::Utf16Be => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Tlg => X_USER_DEFINED.encode(&text).0.into(),
        }
    }

    /// The bytes with which a file in this encoding begins.
    pub fn byte_order_mark(self) -> Vec<u8> {
        match self {
            Self::Utf8 | Self::Tlg => Vec::new(),
            _ => self.encode('\u{FEFF}'.into()),
        }
    }
}

/// A file or stream that is being read.
pub struct Source {
    name: String,
    reader: Box<dyn Read + Send>,
    is_interactive: bool,
    pub(crate) is_beta: bool,
    setting: Setting,
    pub(crate) options: Options,
    pub(crate) is_for_marking: bool,
    pub(crate) is_one_of_many: bool,
    pub(crate) overwrites: bool,
    pub(crate) listener: Listener,
    decoder: Decoder,
    first_bytes: Vec<u8>,
    /// The start of a line whose end has not come yet.
    unfinished: String,
    next_number: usize,
    pub(crate) has_ended: bool,
}

impl Source {
    /// Opens a file, or standard input for `-`. A file whose name ends in `.xz` is decompressed.
    ///
    /// # Errors
    /// If the file cannot be opened, or standard input has been opened before.
    pub fn open(path: &Path) -> Result<Self> {
        static IS_STDIN_TAKEN: AtomicBool = AtomicBool::new(false);
        if path == Path::new("-") {
            // A second reader would find it empty, and take that for the text.
            if IS_STDIN_TAKEN.swap(true, Ordering::Relaxed) {
                return Err(Error::in_file("standard input", "it can be read once: name a file"));
            }
            let is_interactive = io::stdin().is_terminal();
            return Ok(Self { is_interactive, ..Self::new("standard input", io::stdin()) });
        }
        let name = path.display().to_string();
        let file = File::open(path).map_err(Error::io(&name))?;
        Ok(Self::of_file(name, file))
    }

    /// Reads the contents of a file. If its name ends in `.xz` they are decompressed.
    pub fn of_file(name: String, contents: impl Read + Send + 'static) -> Self {
        match Path::new(&name).extension() {
            Some(extension) if extension.eq_ignore_ascii_case("xz") => {
                Self::new(name, lzma_rust2::XzReader::new(BufReader::new(contents), true))
            }
            _ => Self::new(name, contents),
        }
    }

    /// Reads from `reader`, under a name for messages. The end of the name tells the format.
    pub fn new(name: impl Into<String>, reader: impl Read + Send + 'static) -> Self {
        let name = name.into();
        let is_beta = markup::ending_of(Path::new(&name)).is_some_and(|it| it == "beta");
        let source = Self {
            name,
            reader: Box::new(reader),
            is_interactive: false,
            is_beta: false,
            setting: Setting::default(),
            options: Options::default(),
            is_for_marking: false,
            is_one_of_many: false,
            overwrites: false,
            listener: Listener::default(),
            decoder: UTF_8.new_decoder(),
            first_bytes: Vec::new(),
            unfinished: String::new(),
            next_number: 1,
            has_ended: false,
        };
        if is_beta { source.in_beta_code() } else { source }
    }

    /// Takes the text for Beta Code. It must not have been read from yet.
    pub fn in_beta_code(self) -> Self {
        Self { is_beta: true, decoder: X_USER_DEFINED.new_decoder(), ..self }
    }

    /// Reads the text as `options` say. They bear on its verses, not on [`Source::next_block`].
    pub fn with_options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Reads also what is no verse but has Greek to be marked: the headings, captions and notes of
    /// a page. They come after the verses.
    pub fn for_marking(self) -> Self {
        Self { is_for_marking: true, ..self }
    }

    /// Has `listener` called with what a user should be told of the text.
    pub fn with_listener(self, listener: impl Fn(Notice) + Send + Sync + 'static) -> Self {
        Self { listener: Listener(Some(Arc::new(listener))), ..self }
    }

    /// Lets its [`Batches`](crate::Batches) end with a [`Notice::Failed`] in place of an error, so
    /// that one bad file does not stop a folder.
    pub fn one_of_many(self) -> Self {
        Self { is_one_of_many: true, ..self }
    }

    /// Says whether new `met`, `real` and `rhyme` take the place of those that a TEI source has.
    pub fn overwriting(self, overwrites: bool) -> Self {
        Self { overwrites, ..self }
    }

    /// The first bytes, which are still to be read. It waits for eight, or for a line.
    pub(crate) fn peek(&mut self) -> Result<Vec<u8>> {
        let (mut bytes, mut length) = (vec![0; BLOCK_BYTES], 0);
        while length < 8 && !bytes[..length].contains(&b'\n') {
            match self.reader.read(&mut bytes[length..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                // A terminal would wait for a second end.
                Ok(0) => {
                    self.reader = Box::new(io::empty());
                    break;
                }
                count => length += count.map_err(Error::io(&self.name))?,
            }
        }
        bytes.truncate(length);
        let opening = bytes[..length.min(8)].to_vec();
        let rest = std::mem::replace(&mut self.reader, Box::new(io::empty()));
        self.reader = Box::new(io::Cursor::new(bytes).chain(rest));
        Ok(opening)
    }

    /// The format that the options or the name declare.
    pub(crate) fn declared_markup(&self) -> Option<Markup> {
        let Options { markup, selector, column } = &self.options;
        let implied =
            column.as_ref().and(Some(Markup::Csv)).or(selector.as_ref().and(Some(Markup::Html)));
        markup.or(Markup::of_name(Path::new(&self.name))).or(implied)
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
            None if self.is_beta => Encoding::Tlg,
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
            // A CR at the very end may be half of a CRLF, so it is looked at again.
            let seen = text.strip_suffix('\r').unwrap_or(&text).len();
            self.read_more(&mut bytes, &mut text)?;
            let fresh = &text.strip_suffix('\r').unwrap_or(&text)[seen..];
            if let Some(end) = self.last_line_end(fresh).filter(|_| !self.has_ended) {
                self.unfinished = text.split_off(seen + end);
                break;
            }
            if text.len() > MAX_LINE_BYTES {
                let problem = format!("the line is longer than {} MiB", MAX_LINE_BYTES >> 20);
                return Err(Error::at_line(&self.name, self.next_number, problem));
            }
        }
        let block = self.block(text, self.next_number);
        self.next_number += block.lines().len();
        Ok((!block.text().is_empty()).then_some(block))
    }

    pub(crate) fn block(&mut self, text: String, number: usize) -> Block {
        if self.is_beta {
            Block::of_beta_code(text, number, &mut self.setting)
        } else {
            Block::new(text, number)
        }
    }

    fn last_line_end(&self, text: &str) -> Option<usize> {
        let ends_line = |sign: char| match self.is_beta {
            true => is_citation(sign),
            false => matches!(sign, '\u{B}' | '\u{C}' | '\u{85}' | '\u{2028}' | '\u{2029}'),
        };
        memchr::memrchr2(b'\n', b'\r', text.as_bytes()).map(|end| end + 1).or_else(|| {
            let (start, last) = text.rmatch_indices(ends_line).next()?;
            Some(start + last.len())
        })
    }

    /// Adds what has arrived to `text`.
    fn read_more(&mut self, buffer: &mut [u8], text: &mut String) -> Result<()> {
        let bytes = match self.reader.read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            count => &buffer[..count.map_err(Error::io(&self.name))?],
        };
        self.has_ended = bytes.is_empty();
        self.first_bytes.extend(bytes.iter().take(3 - self.first_bytes.len()));
        let (start, decoder) = (text.len(), &mut self.decoder);
        text.reserve(decoder.max_utf8_buffer_length_without_replacement(bytes.len()).unwrap_or(0));
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, text, self.has_ended);
        let fresh = &text[start..];
        let zero = memchr::memchr(0, fresh.as_bytes()).filter(|_| self.encoding() != Encoding::Tlg);
        let (end, problem) = if let Some((end, sign)) = self.stray_sign(bytes, fresh) {
            let advice = "correct it, or read the file as Unicode";
            (end, format!("`{sign}` is not Beta Code, which is plain ASCII: {advice}"))
        } else if let Some(zero) = zero {
            (zero, "a zero byte: this is not text, or is UTF-16 with no byte-order mark".into())
        } else if result == DecoderResult::InputEmpty {
            return Ok(());
        } else {
            let encoding = self.decoder.encoding().name();
            (fresh.len(), format!("bytes that are not valid {encoding}: save the file as UTF-8"))
        };
        let read = self.block(text[..start + end].into(), self.next_number);
        let finished = read.lines().filter(|line| !line.ending.is_empty()).count();
        Err(Error::at_line(&self.name, self.next_number + finished, problem))
    }

    /// The first Unicode character in what should be Beta Code, lest it be skipped as a citation.
    fn stray_sign(&self, bytes: &[u8], decoded: &str) -> Option<(usize, char)> {
        let text = match self.encoding() {
            _ if !self.is_beta => return None,
            Encoding::Tlg => match str::from_utf8(bytes) {
                Err(error) if error.error_len().is_some() => return None,
                _ => bytes.utf8_chunks().next()?.valid(),
            },
            _ => decoded,
        };
        // A citation can begin like a character for private use.
        text.char_indices()
            .find(|(_, sign)| !sign.is_ascii())
            .filter(|(_, sign)| !('\u{F000}'..'\u{F900}').contains(sign))
    }

    /// Calls `visit` with each line that is not blank. A problem that it reports gets the line's place.
    ///
    /// # Errors
    /// Those of [`Source::next_block`], and the first that `visit` reports.
    pub fn for_each_line(
        mut self,
        mut visit: impl FnMut(Line) -> Result<(), String>,
    ) -> Result<()> {
        while let Some(block) = self.next_block()? {
            for line in block.lines().filter(|line| !line.is_blank()) {
                visit(line).map_err(|problem| Error::at_line(&self.name, line.number, problem))?;
            }
        }
        Ok(())
    }

    /// All the rest of the text.
    ///
    /// # Errors
    /// If reading fails, the bytes are not text, or there are more than [`MAX_DOCUMENT_BYTES`].
    pub fn read_to_string(mut self) -> Result<String> {
        self.read_rest(String::new())
    }

    /// The whole text, given that of all the blocks that have been read.
    pub(crate) fn read_rest(&mut self, mut text: String) -> Result<String> {
        let mut bytes = vec![0; BLOCK_BYTES];
        text.push_str(&std::mem::take(&mut self.unfinished));
        self.next_number = 1;
        while !self.has_ended {
            self.read_more(&mut bytes, &mut text)?;
            if text.len() > MAX_DOCUMENT_BYTES {
                return Err(Self::too_large(&self.name));
            }
        }
        Ok(text)
    }

    /// The bytes of a file that is not text.
    ///
    /// # Errors
    /// If reading fails, or there are more than [`MAX_DOCUMENT_BYTES`].
    pub fn read_bytes(&mut self) -> Result<Vec<u8>> {
        let (mut bytes, limit) = (Vec::new(), MAX_DOCUMENT_BYTES as u64 + 1);
        self.reader.by_ref().take(limit).read_to_end(&mut bytes).map_err(Error::io(&self.name))?;
        self.has_ended = true;
        if bytes.len() > MAX_DOCUMENT_BYTES { Err(Self::too_large(&self.name)) } else { Ok(bytes) }
    }

    pub(crate) fn too_large(name: &str) -> Error {
        let limit = MAX_DOCUMENT_BYTES >> 20;
        let problem = format!("it must be read whole, and has more than {limit} MiB: divide it");
        Error::in_file(name, problem)
    }
}
