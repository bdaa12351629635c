//! Where output goes. A file appears whole or not at all.

mod pending;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use self::pending::PendingFile;
use crate::error::{Error, Result};

/// An output that must be [finished](Sink::finish). Dropping it leaves an existing file as it was.
pub struct Sink {
    name: String,
    writer: Box<dyn Write + Send>,
    /// The file that is written, unless it is standard output, a device or a pipe.
    pending: Option<PendingFile>,
    ignores_closed_pipe: bool,
    /// What is still to be written before everything else, and after it.
    opening: Option<LazyText>,
    closing: Option<LazyText>,
}

/// A text that is made when it is to be written.
type LazyText = Box<dyn FnOnce() -> String + Send>;

impl Sink {
    /// Writes to `writer`, under a name for messages.
    pub fn new(name: impl Into<String>, writer: impl Write + Send + 'static) -> Self {
        let (name, writer) = (name.into(), Box::new(writer));
        Self {
            name,
            writer,
            pending: None,
            ignores_closed_pipe: false,
            opening: None,
            closing: None,
        }
    }

    /// Writes to `path`, or to standard output if there is none or it is `-`.
    ///
    /// # Errors
    /// If the output is one of `others`, which the command reads or writes too (`-` is standard
    /// input), if its name promises compression, or if it cannot be created.
    pub fn create(path: Option<&Path>, others: &[impl AsRef<Path>]) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let output = path.map_or_else(|| FileId::of_stream(Handle::stdout()), FileId::of_path);
        let is_output = |other: Option<FileId>| other.is_some() && other == output;
        if others.iter().any(|other| is_output(FileId::of_path(other.as_ref()))) {
            let problem = "this is also an input or another output: write to another file";
            return Err(Error::in_file(name, problem));
        }
        // Replacing `/dev/stdout` would lose what the shell has appended it to.
        let Some(path) = path.filter(|_| !is_output(FileId::of_stream(Handle::stdout()))) else {
            return Ok(Self::new(name, io::stdout()));
        };
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xz")) {
            return Err(Error::in_file(name, "output is not compressed: pipe it through xz"));
        }
        Self::open(&name, path).map_err(Error::io(&name))
    }

    fn open(name: &str, path: &Path) -> io::Result<Self> {
        let pending = PendingFile::new(match fs::metadata(path) {
            Ok(existing) if !existing.is_file() => return Ok(Self::new(name, File::create(path)?)),
            // A link is followed, and a file that may not be written is not replaced either.
            Ok(_) => File::options().append(true).open(path).and(fs::canonicalize(path))?,
            Err(_) => future_path(path)?,
        })?;
        let file = pending.file.try_clone()?;
        Ok(Self { pending: Some(pending), ..Self::new(name, file) })
    }

    /// Whether to go on when the reader of a pipe has left, as a command must that has a second
    /// output to finish.
    #[must_use]
    pub fn ignoring_closed_pipe(self, ignores_closed_pipe: bool) -> Self {
        Self { ignores_closed_pipe, ..self }
    }

    /// Puts a text before the first bytes, and another after the last.
    #[must_use]
    pub fn framed(
        self,
        opening: impl FnOnce() -> String + Send + 'static,
        closing: impl FnOnce() -> String + Send + 'static,
    ) -> Self {
        Self { opening: Some(Box::new(opening)), closing: Some(Box::new(closing)), ..self }
    }

    /// Writes some bytes.
    ///
    /// # Errors
    /// If the system refuses, as for a full disk or a closed pipe.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        self.opening.take().map_or(Ok(()), |opening| self.write(opening().as_bytes()))?;
        let written = self.writer.write_all(bytes).and_then(|()| self.writer.flush());
        match written.map_err(Error::io(&self.name)) {
            Err(error) if self.ignores_closed_pipe && error.is_closed_pipe() => Ok(()),
            written => written,
        }
    }

    /// Puts the finished file in its place.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn finish(mut self) -> Result<()> {
        self.closing.take().map_or(Ok(()), |closing| self.write(closing().as_bytes()))?;
        self.pending.map_or(Ok(()), PendingFile::publish).map_err(Error::io(&self.name))
    }

    /// Writes all that there is to write, and finishes.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn finish_with(mut self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write(bytes.as_ref())?;
        self.finish()
    }
}

/// What two names of one regular file have in common. Pipes and devices have none.
#[derive(PartialEq)]
enum FileId {
    Existing(Handle),
    Future(PathBuf),
}

impl FileId {
    fn of_stream(handle: io::Result<Handle>) -> Option<Self> {
        let is_regular = |handle: &Handle| handle.as_file().metadata().is_ok_and(|it| it.is_file());
        handle.ok().filter(is_regular).map(Self::Existing)
    }

    /// Opening a named pipe would wait for its other end, so the kind is asked first.
    fn of_path(path: &Path) -> Option<Self> {
        match fs::metadata(path) {
            _ if path == Path::new("-") => Self::of_stream(Handle::stdin()),
            Ok(metadata) if metadata.is_file() => Handle::from_path(path).ok().map(Self::Existing),
            Ok(_) => None,
            Err(_) => future_path(path).ok().map(Self::Future),
        }
    }
}

/// The canonical path that a file will have once it is made.
fn future_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    let ends_with_slash = path.to_string_lossy().ends_with(std::path::is_separator);
    match (path.parent(), path.file_name()) {
        (Some(folder), Some(name)) if !ends_with_slash => Ok(fs::canonicalize(folder)?.join(name)),
        _ => Err(io::ErrorKind::IsADirectory.into()),
    }
}
