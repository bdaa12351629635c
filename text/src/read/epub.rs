//! The pages of an EPUB book, taken out of it and put back.

use std::collections::HashMap;
use std::io::{Cursor, Read, Write};

use percent_encoding::percent_decode_str;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::xml::{self, Event, StartTag};
use crate::error::{Error, Result};
use crate::source::{Encoding, MAX_DOCUMENT_BYTES, Source};

/// Stands between the pages in a book's text. No text may have it.
pub(crate) const PAGE_BREAK: char = '\0';

/// A book as it came.
#[derive(Debug)]
pub(crate) struct Book {
    name: String,
    bytes: Vec<u8>,
    /// The paths of its pages in reading order, and their encodings.
    pages: Vec<(String, Encoding)>,
}

struct BookReader<'a> {
    name: &'a str,
    archive: ZipArchive<Cursor<&'a [u8]>>,
    room: u64,
}

impl BookReader<'_> {
    fn text(&mut self, path: &str) -> Result<(String, Encoding)> {
        let place = format!("{}/{path}", self.name);
        let member = self.archive.by_name(path).map_err(|error| Error::in_file(&place, error))?;
        let (size, mut bytes) = (member.size(), Vec::new());
        self.room = self.room.checked_sub(size).ok_or_else(|| Source::too_large(self.name))?;
        member.take(size + 1).read_to_end(&mut bytes).map_err(Error::io(&place))?;
        if bytes.len() as u64 > size {
            return Err(Error::in_file(place, "it is longer than the book's directory says"));
        }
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

    /// The paths of the pages in the spine.
    fn pages(&mut self) -> Result<Vec<String>> {
        let mut package = String::new();
        self.for_each_tag("META-INF/container.xml", |tag| {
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
}

/// The path in the archive that a link from the member `base` leads to.
fn resolved(base: &str, link: &str) -> String {
    let link = percent_decode_str(link).decode_utf8_lossy();
    let mut steps: Vec<&str> = base.split('/').collect();
    steps.pop();
    for step in link.split('/') {
        match step {
            ".." => _ = steps.pop(),
            "." => {}
            _ => steps.push(step),
        }
    }
    steps.join("/")
}

/// A book, and the text of its pages with a [`PAGE_BREAK`] between each two.
pub(crate) fn open(name: &str, bytes: Vec<u8>) -> Result<(Book, String)> {
    let archive = ZipArchive::new(Cursor::new(&bytes[..]))
        .map_err(|error| Error::in_file(name, format_args!("not an EPUB: {error}")))?;
    let mut reader = BookReader { name, archive, room: MAX_DOCUMENT_BYTES as u64 };
    let (mut texts, mut pages) = (Vec::new(), Vec::new());
    for path in reader.pages()? {
        let (text, encoding) = reader.text(&path)?;
        texts.push(text);
        pages.push((path, encoding));
    }
    Ok((Book { name: name.into(), bytes, pages }, texts.join(&PAGE_BREAK.to_string())))
}

impl Book {
    /// The book with other text on its pages. Every other member is copied as it is.
    pub fn with_text(&self, text: &str) -> Result<Vec<u8>> {
        let pages = self.pages.iter().zip(text.split(PAGE_BREAK));
        let pages: HashMap<_, _> = pages.map(|((path, it), text)| (&**path, (it, text))).collect();
        let rewrite = || -> ZipResult<Vec<u8>> {
            let mut archive = ZipArchive::new(Cursor::new(&self.bytes))?;
            let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
            for index in 0..archive.len() {
                let member = archive.by_index_raw(index)?;
                let path = member.name()?.into_owned();
                let Some((encoding, text)) = pages.get(&*path) else {
                    writer.raw_copy_file(member)?;
                    continue;
                };
                let time = member.last_modified().unwrap_or_default();
                writer.start_file(path, SimpleFileOptions::default().last_modified_time(time))?;
                writer.write_all(&encoding.byte_order_mark())?;
                writer.write_all(&encoding.encode((*text).into()))?;
            }
            Ok(writer.finish()?.into_inner())
        };
        rewrite().map_err(|error| Error::in_file(&self.name, error))
    }
}
