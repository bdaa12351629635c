//! A file that has no name until it is whole, so that even a killed program leaves nothing behind.

use std::fs::{self, File, Permissions};
use std::io::{self, Seek};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// The next contents of a file.
pub(super) struct PendingFile {
    pub file: File,
    destination: PathBuf,
    /// Those of the file that it will replace.
    permissions: Option<Permissions>,
}

impl PendingFile {
    /// Begins it on the disk of `destination`, which is a canonical path.
    pub fn new(destination: PathBuf) -> io::Result<Self> {
        let permissions = fs::metadata(&destination).ok().map(|old| old.permissions());
        let file = tempfile::tempfile_in(destination.parent().unwrap_or(&destination))?;
        Ok(Self { file, destination, permissions })
    }

    /// Puts it in the destination's place, in one step.
    pub fn publish(self) -> io::Result<()> {
        // A write that failed late is reported once, so this is not left to a step that may fail.
        self.file.sync_all()?;
        #[cfg(target_os = "linux")]
        if let Ok(name) = self.linked() {
            return Ok(name.persist(&self.destination)?);
        }
        Ok(self.copied()?.persist(&self.destination)?)
    }

    /// Gives the file itself a name beside the destination.
    #[cfg(target_os = "linux")]
    fn linked(&self) -> io::Result<TempPath> {
        use std::os::fd::AsRawFd;

        use rustix::fs::{AtFlags, CWD, linkat};

        self.copy_permissions(&self.file)?;
        let own = format!("/proc/self/fd/{}", self.file.as_raw_fd());
        let link = |name: &Path| Ok(linkat(CWD, &own, CWD, name, AtFlags::SYMLINK_FOLLOW)?);
        Ok(self.beside(link)?.1)
    }

    /// Copies it there, where the file system cannot name a file afterwards.
    fn copied(&self) -> io::Result<TempPath> {
        let (mut copy, name) = self.beside(|name| File::create_new(name))?;
        self.copy_permissions(&copy)?;
        (&self.file).rewind()?;
        io::copy(&mut &self.file, &mut copy)?;
        copy.sync_all().map(|()| name)
    }

    fn beside<T>(&self, make: impl FnMut(&Path) -> io::Result<T>) -> io::Result<(T, TempPath)> {
        let folder = self.destination.parent().unwrap_or(&self.destination);
        Ok(Builder::new().prefix(".arsis-").make_in(folder, make)?.into_parts())
    }

    fn copy_permissions(&self, file: &File) -> io::Result<()> {
        self.permissions.clone().map_or(Ok(()), |permissions| file.set_permissions(permissions))
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_copy_has_the_contents_and_the_old_files_permissions() {
        let old = tempfile::NamedTempFile::new().unwrap();
        let mut pending = PendingFile::new(old.path().into()).unwrap();
        pending.file.write_all(b"new").unwrap();
        let copy = pending.copied().unwrap();
        assert_eq!(fs::read(&copy).unwrap(), b"new");
        assert_eq!(Some(copy.metadata().unwrap().permissions()), pending.permissions);
    }
}
