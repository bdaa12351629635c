//! Where output goes. A file appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use tempfile::NamedTempFile;

use crate::{Error, Result};

enum Target {
    /// Standard output, a device or a pipe.
    Stream(Box<dyn Write + Send>),
    /// A file beside the destination, which replaces it at the end.
    Draft(NamedTempFile, PathBuf),
}

/// An output that must be [finished](Sink::finish). Dropping it leaves an existing file as it was.
pub struct Sink {
    name: String,
    target: Target,
}

impl Sink {
    /// Writes to `writer`, under a name for messages.
    pub fn new(name: impl Into<String>, writer: impl Write + Send + 'static) -> Self {
        Self { name: name.into(), target: Target::Stream(Box::new(writer)) }
    }

    /// Writes to `path`, or to standard output if there is none or it is `-`.
    ///
    /// # Errors
    /// If the output is one of `inputs` (where `-` is standard input), or cannot be created.
    pub fn create(path: Option<&Path>, inputs: &[impl AsRef<Path>]) -> Result<Self> {
        let path = path.filter(|&path| path != Path::new("-"));
        let name = path.map_or("standard output".into(), |path| path.display().to_string());
        let output = path.map_or_else(|| regular(Handle::stdout()), regular_file);
        let handle = |input: &Path| {
            if input == Path::new("-") { regular(Handle::stdin()) } else { regular_file(input) }
        };
        if output.is_some() && inputs.iter().any(|input| handle(input.as_ref()) == output) {
            return Err(Error::in_file(name, "this is also an input: write to another file"));
        }
        let Some(path) = path else { return Ok(Self::new(name, io::stdout())) };
        let target = Target::at(path).map_err(Error::io(&name))?;
        Ok(Self { name, target })
    }

    /// Writes some bytes.
    ///
    /// # Errors
    /// If the system refuses, as for a full disk or a closed pipe.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        match &mut self.target {
            Target::Stream(stream) => stream.write_all(bytes).and_then(|()| stream.flush()),
            Target::Draft(draft, _) => draft.as_file().write_all(bytes),
        }
        .map_err(Error::io(&self.name))
    }

    /// Puts the finished file in its place.
    ///
    /// # Errors
    /// If the system refuses.
    pub fn finish(self) -> Result<()> {
        let Target::Draft(draft, path) = self.target else { return Ok(()) };
        draft
            .as_file()
            .sync_all()
            .and_then(|()| Ok(draft.persist(path).map(drop)?))
            .map_err(Error::io(&self.name))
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
            None => std::path::absolute(path)?,
        };
        let folder = path.parent().unwrap_or(&path);
        let draft = tempfile::Builder::new()
            .prefix(".arsis-")
            .make_in(folder, |draft| File::create_new(draft))?;
        if let Some(existing) = existing {
            draft.as_file().set_permissions(existing.permissions())?;
        }
        Ok(Self::Draft(draft, path))
    }
}

fn regular(handle: io::Result<Handle>) -> Option<Handle> {
    handle
        .ok()
        .filter(|handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file()))
}

/// Opening a named pipe would wait for its other end, so the kind is asked first.
fn regular_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
}
