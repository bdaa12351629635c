//! Where output goes. A file appears whole or not at all.

mod draft;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use self::draft::Draft;
use crate::{Error, Result};

enum Target {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write + Send>),
    /// A file that replaces the destination at the end.
    Draft(Draft),
}

/// An output that must be [finished](Sink::finish). Dropping it leaves an existing file as it was.
pub struct Sink {
    name: String,
    target: Target,
    outlasts_reader: bool,
    /// What is still to be written before everything else, and after it.
    opening: Option<Later>,
    closing: Option<Later>,
}

/// A text that is made when it is to be written.
type Later = Box<dyn FnOnce() -> String + Send>;

impl Sink {
    /// Writes to `writer`, under a name for messages.
    pub fn new(name: impl Into<String>, writer: impl Write + Send + 'static) -> Self {
        Self::of(name.into(), Target::Stream(Box::new(writer)))
    }

    fn of(name: String, target: Target) -> Self {
        Self { name, target, outlasts_reader: false, opening: None, closing: None }
    }

    /// Writes to `path`, or to standard output if there is none or it is `-`.
    ///
    /// # Errors
    /// If the output is one of `others`, which the command reads or writes too (`-` is standard
    /// input), if its name promises compression, or if it cannot be created.
    pub fn create(path: Option<&Path>, others: &[impl AsRef<Path>]) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let output = path.map_or_else(|| Identity::of_stream(Handle::stdout()), Identity::of_path);
        if output.is_some()
            && others.iter().any(|other| Identity::of_path(other.as_ref()) == output)
        {
            let problem = "this is also an input or another output: write to another file";
            return Err(Error::in_file(name, problem));
        }
        // Replacing `/dev/stdout` would lose what the shell has appended it to.
        let is_stdout = output.is_some() && output == Identity::of_stream(Handle::stdout());
        let Some(path) = path.filter(|_| !is_stdout) else {
            return Ok(Self::new(name, io::stdout()));
        };
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xz")) {
            return Err(Error::in_file(name, "output is not compressed: pipe it through xz"));
        }
        let target = Target::at(path).map_err(Error::io(&name))?;
        Ok(Self::of(name, target))
    }

    /// Whether to go on when the reader of a pipe has left, as a command must that has a second
    /// output to finish.
    #[must_use]
    pub fn outlasting_reader(self, outlasts_reader: bool) -> Self {
        Self { outlasts_reader, ..self }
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
        let written = match &mut self.target {
            Target::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Target::Draft(draft) => draft.file.write_all(bytes),
        };
        match written.map_err(Error::io(&self.name)) {
            Err(error) if self.outlasts_reader && error.is_closed_pipe() => Ok(()),
            written => written,
        }
    }

    /// Puts the finished file in its place.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn finish(mut self) -> Result<()> {
        self.closing.take().map_or(Ok(()), |closing| self.write(closing().as_bytes()))?;
        let Target::Draft(draft) = self.target else { return Ok(()) };
        draft.publish().map_err(Error::io(&self.name))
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

impl Target {
    fn at(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Ok(Self::Stream(Box::new(File::create(path)?)));
        }
        // A link is followed, and a file that may not be written is not replaced either.
        let path = match existing {
            Some(_) => {
                File::options().append(true).open(path).and_then(|_| fs::canonicalize(path))?
            }
            None => future_path(path)?,
        };
        Draft::new(path).map(Self::Draft)
    }
}

/// What two names of one regular file have in common. Pipes and devices have none.
#[derive(PartialEq)]
enum Identity {
    Existing(Handle),
    Future(PathBuf),
}

impl Identity {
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
