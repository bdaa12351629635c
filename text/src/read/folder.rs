//! The texts in a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::options::Markup;

/// The files under a folder whose names promise a known format, with book 2 before book 10.
/// Hidden files and the catalogues of Perseus (`__cts__.xml`) are passed over.
///
/// # Errors
/// If a folder cannot be read, or there is no such file.
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
    let is_hidden = |name: &str| name.starts_with('.') || name.starts_with("__");
    let walk = WalkDir::new(folder).sort_by(move |a, b| natord::compare(&name(a), &name(b)));
    let mut files = Vec::new();
    for entry in walk.into_iter().filter_entry(|it| it.depth() == 0 || !is_hidden(&name(it))) {
        let path = entry.map_err(|error| Error::in_file(folder.display(), error))?.into_path();
        files.extend((path.is_file() && Markup::of_name(&path).is_some()).then_some(path));
    }
    if files.is_empty() {
        let problem = "the folder has no .txt, .xml, .html, .epub, .conllu, .csv or .tsv file";
        return Err(Error::in_file(folder.display(), problem));
    }
    Ok(files)
}
