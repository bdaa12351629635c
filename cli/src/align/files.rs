//! Tells the witnesses in a folder from the tables and results that are kept beside them.

use std::fs;
use std::path::{Path, PathBuf};

use arsis_cli::options::Texts;
use arsis_cli::tell;
use arsis_corpus::read::Markup;
use arsis_corpus::{Result, Source};
use arsis_poetics::align::write;

pub struct Files {
    pub witnesses: Vec<PathBuf>,
    /// What the output may not replace: every file but an earlier result.
    pub protected: Vec<PathBuf>,
}

impl Files {
    /// A file that is itself named is always a witness. `others` are the files of the options.
    pub fn sort<'a>(texts: &Texts, others: impl Iterator<Item = &'a PathBuf>) -> Result<Self> {
        let mut files = Self { witnesses: Vec::new(), protected: others.cloned().collect() };
        let others: Vec<_> = files.protected.iter().flat_map(fs::canonicalize).collect();
        for path in texts.paths()? {
            let pass_over = |what: &str| {
                tell(format_args!("passed over {}, which is {what}", path.display()));
            };
            if texts.is_named(&path) {
                files.witnesses.push(path.clone());
            } else if fs::metadata(&path).is_ok_and(|file| file.len() == 0) {
                // The shell makes the file for `>` before the command starts.
                pass_over("empty");
                continue;
            } else if is_result(&path) {
                pass_over("an earlier result");
                continue;
            } else if matches!(Markup::of_name(&path), Some(Markup::Csv | Markup::Tsv)) {
                pass_over("a table: name it if it is a witness");
            } else if fs::canonicalize(&path).is_ok_and(|real| others.contains(&real)) {
                pass_over("given to an option");
            } else {
                files.witnesses.push(path.clone());
            }
            files.protected.push(path);
        }
        Ok(files)
    }
}

/// If the file cannot be read, the reader of witnesses says why.
fn is_result(path: &Path) -> bool {
    let opening = Source::open(path).and_then(|mut source| source.next_block());
    opening.ok().flatten().is_some_and(|block| write::is_output(block.text()))
}
