//! The texts in a folder.

use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::markup::Markup;

/// The files under a folder, with book 2 before book 10. Hidden files, the catalogues of Perseus
/// (`__cts__.xml`), Word's locks (`~$`) and a project's `README.md` and its like are left out.
#[derive(Debug, Default)]
pub struct Folder {
    /// Those whose names promise a format that is read.
    pub texts: Vec<PathBuf>,
    /// The rest.
    pub others: Vec<PathBuf>,
}

impl Folder {
    /// Lists a folder.
    ///
    /// # Errors
    /// If it cannot be read, or has no text.
    pub fn read(folder: &Path) -> Result<Self> {
        let name = |entry: &DirEntry| entry.file_name().to_string_lossy().into_owned();
        let walk = WalkDir::new(folder).sort_by(move |a, b| natord::compare(&name(a), &name(b)));
        let mut found = Self::default();
        for entry in walk.into_iter().filter_entry(|it| it.depth() == 0 || !is_hidden(&name(it))) {
            let path = entry.map_err(|error| Error::in_file(folder.display(), error))?.into_path();
            let list = Markup::of_name(&path).map_or(&mut found.others, |_| &mut found.texts);
            list.extend(path.is_file().then_some(path));
        }
        if found.texts.is_empty() {
            let problem = "the folder has no .txt, .xml, .html, .epub, .docx, .odt, .md, .tex, .conllu, .csv or .tsv file";
            return Err(Error::in_file(folder.display(), problem));
        }
        Ok(found)
    }
}

fn is_hidden(name: &str) -> bool {
    let about = ["README.md", "LICENSE.md", "LICENCE.md", "CHANGELOG.md", "CONTRIBUTING.md"];
    [".", "__", "~$"].iter().any(|start| name.starts_with(start))
        || about.iter().any(|known| known.eq_ignore_ascii_case(name))
}

/// The [texts](Folder::texts) under a folder.
///
/// # Errors
/// Those of [`Folder::read`].
pub fn files_under(folder: &Path) -> Result<Vec<PathBuf>> {
    Folder::read(folder).map(|folder| folder.texts)
}
