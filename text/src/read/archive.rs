//! The text members of a ZIP archive, taken out of it and put back.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};

use percent_encoding::percent_decode_str;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::xml::{self, Event, StartTag};
use crate::error::{Error, Result};
use crate::markup::Markup;
use crate::source::{Encoding, MAX_DOCUMENT_BYTES, Source};

/// Stands between the members in an archive's text. No text may have it.
pub(crate) const MEMBER_BREAK: char = '\0';

const EPUB_CONTAINER: &str = "META-INF/container.xml";
const DOCX_RELATIONS: &str = "_rels/.rels";
const ODT_CONTENT: &str = "content.xml";
/// It has the headers and footers.
const ODT_STYLES: &str = "styles.xml";

/// An EPUB, DOCX or ODT file as it came.
#[derive(Debug)]
pub(crate) struct Archive {
    pub markup: Markup,
    name: String,
    bytes: Vec<u8>,
    /// The paths of the members with its text, in reading order, and their encodings.
    members: Vec<(String, Encoding)>,
}

/// Unpacks members, as long as they fit in the room that is left.
struct Unpacker<'a> {
    name: &'a str,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    room: u64,
}

impl Unpacker<'_> {
    fn has(&self, path: &str) -> bool {
        self.archive.index_for_name(path).is_some()
    }

    fn text(&mut self, path: &str) -> Result<(String, Encoding)> {
        let place = format!("{}/{path}", self.name);
        let member = self.archive.by_name(path).map_err(|error| Error::in_file(&place, error))?;
        let (size, mut bytes) = (member.size(), Vec::new());
        self.room = self.room.checked_sub(size).ok_or_else(|| Source::too_large(self.name))?;
        // The library fails where a member is longer than the directory says.
        member.take(size + 1).read_to_end(&mut bytes).map_err(Error::io(&place))?;
        let mut source = Source::new(place, Cursor::new(bytes));
        Ok((source.read_rest(String::new())?, source.encoding()))
    }

    fn for_each_tag(&mut self, path: &str, mut visit: impl FnMut(&StartTag)) -> Result<()> {
        let (text, _) = self.text(path)?;
        let walked = xml::walk(&text, |event| {
            if let Event::Start(tag) = event {
                visit(&tag);
            }
            Ok(())
        });
        walked.map_err(|error| error.in_file(&format!("{}/{path}", self.name), &text))
    }

    /// The format, and the paths of the members with its text.
    fn contents(&mut self) -> Result<(Markup, Vec<String>)> {
        if self.has(EPUB_CONTAINER) {
            Ok((Markup::Epub, self.spine()?))
        } else if self.has(DOCX_RELATIONS) {
            Ok((Markup::Docx, self.word_parts()?))
        } else if self.has(ODT_CONTENT) || self.has("encrypted-package") {
            Ok((Markup::Odt, self.odt_parts()?))
        } else {
            Err(Error::in_file(self.name, "this ZIP archive is no DOCX, ODT or EPUB: unpack it"))
        }
    }

    fn spine(&mut self) -> Result<Vec<String>> {
        let mut package = String::new();
        self.for_each_tag(EPUB_CONTAINER, |tag| {
            if tag.name == "rootfile" && package.is_empty() {
                package = tag.get("full-path").into();
            }
        })?;
        let (mut items, mut pages) = (HashMap::<String, String>::new(), Vec::new());
        self.for_each_tag(&package, |tag| match tag.name {
            "item" if tag.get("media-type").contains("html") && tag.get("properties") != "nav" => {
                items.insert(tag.get("id").into(), resolved(&package, tag.get("href")));
            }
            "itemref" => pages.extend(items.remove(tag.get("idref"))),
            _ => {}
        })?;
        Ok(pages)
    }

    /// The parts of these kinds that the part `base` refers to, each once and in that order.
    fn related(&mut self, base: &str, kinds: &[&str]) -> Result<Vec<String>> {
        let (folder, file) = base.split_at(base.rfind('/').map_or(0, |slash| slash + 1));
        let (relations, mut parts) = (format!("{folder}_rels/{file}.rels"), HashMap::new());
        if self.has(&relations) {
            self.for_each_tag(&relations, |tag| {
                let kind = tag.get("Type").rsplit('/').next();
                if let Some(rank) = kinds.iter().position(|&wanted| Some(wanted) == kind) {
                    parts.insert(resolved(base, tag.get("Target")), rank);
                }
            })?;
        }
        let mut parts = Vec::from_iter(parts.into_iter().map(|(path, rank)| (rank, path)));
        parts.sort();
        Ok(parts.into_iter().map(|(_, path)| path).filter(|path| path != base).collect())
    }

    fn word_parts(&mut self) -> Result<Vec<String>> {
        let main = self.related("", &["officeDocument"])?.into_iter().next();
        let main = main.filter(|path| !path.starts_with("xl/") && !path.starts_with("ppt/"));
        let problem = "XLSX and PPTX are not read: save a table as CSV, and a text as DOCX";
        let main = main.ok_or_else(|| Error::in_file(self.name, problem))?;
        let others = self.related(&main, &["footnotes", "endnotes", "header", "footer"])?;
        Ok([main].into_iter().chain(others).collect())
    }

    fn odt_parts(&mut self) -> Result<Vec<String>> {
        const MANIFEST: &str = "META-INF/manifest.xml";
        let mut is_encrypted = false;
        if self.has(MANIFEST) {
            self.for_each_tag(MANIFEST, |tag| is_encrypted |= tag.name == "encryption-data")?;
        }
        if is_encrypted {
            return Err(Error::in_file(self.name, "it is encrypted: save it with no password"));
        }
        if self.has("mimetype") && !self.text("mimetype")?.0.contains("opendocument.text") {
            let problem = "ODS and ODP are not read: save a table as CSV, and a text as ODT";
            return Err(Error::in_file(self.name, problem));
        }
        let parts = [ODT_CONTENT, ODT_STYLES].into_iter().filter(|path| self.has(path));
        Ok(parts.map(Into::into).collect())
    }
}

/// The path in the archive that a link from the member `base` leads to.
fn resolved(base: &str, link: &str) -> String {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let mut steps: Vec<&str> = base.split('/').collect();
    steps.pop();
    for step in link.split('/') {
        match step {
            "" => steps.clear(),
            ".." => _ = steps.pop(),
            "." => {}
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

impl Archive {
    /// An archive, and the text of its members with a [`MEMBER_BREAK`] between each two. The members
    /// tell its format, whatever was `expected`.
    pub fn open(name: &str, bytes: Vec<u8>, expected: Markup) -> Result<(Self, String)> {
        let archive = ZipArchive::new(Cursor::new(&bytes[..])).map_err(|error| {
            let kind = match expected {
                Markup::Epub => "an EPUB",
                Markup::Docx => "a DOCX file",
                Markup::Odt => "an ODT file",
                _ => "a whole ZIP archive",
            };
            Error::in_file(name, format_args!("not {kind}: {error}"))
        })?;
        let mut unpacker = Unpacker { name, archive, room: MAX_DOCUMENT_BYTES as u64 };
        let ((markup, paths), mut members) = (unpacker.contents()?, Vec::new());
        // The directory tells of a bomb before any of it is unpacked.
        let size = |path: &String| unpacker.archive.by_name(path).map_or(0, |it| it.size());
        if paths.iter().map(size).fold(0, u64::saturating_add) > unpacker.room {
            return Err(Source::too_large(name));
        }
        let mut whole = String::new();
        for path in paths {
            let (text, encoding) = unpacker.text(&path)?;
            if members.is_empty() {
                whole = text;
            } else {
                whole.push(MEMBER_BREAK);
                whole.push_str(&text);
            }
            members.push((path, encoding));
        }
        Ok((Self { markup, name: name.into(), bytes, members }, whole))
    }

    /// The archive with other text in those members. Every other member is copied as it is.
    pub fn with_text(&self, text: &str) -> Result<Vec<u8>> {
        let texts = self.members.iter().zip(text.split(MEMBER_BREAK));
        let texts: HashMap<_, _> = texts.map(|((path, it), text)| (&**path, (it, text))).collect();
        let rewrite = || -> ZipResult<Vec<u8>> {
            let mut archive = ZipArchive::new(Cursor::new(&self.bytes))?;
            let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
            for index in 0..archive.len() {
                let member = archive.by_index_raw(index)?;
                let path = member.name()?.into_owned();
                let Some((encoding, text)) = texts.get(&*path) else {
                    writer.raw_copy_file(member)?;
                    continue;
                };
                let time = member.last_modified().unwrap_or_default();
                // Harder compression would take longer than the scanning.
                let options = SimpleFileOptions::default().compression_level(Some(2));
                writer.start_file(path, options.last_modified_time(time))?;
                writer.write_all(&encoding.byte_order_mark())?;
                writer.write_all(&encoding.encode((*text).into()))?;
            }
            Ok(writer.finish()?.into_inner())
        };
        rewrite().map_err(|error| Error::in_file(&self.name, error))
    }
}

/// Each member of an archive's text, with its offset.
pub(super) fn members(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split(MEMBER_BREAK).map(move |member| (crate::strings::offset_in(text, member), member))
}
