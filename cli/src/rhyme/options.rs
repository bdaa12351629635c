//! The arguments of `rhyme`.

use std::path::{Path, PathBuf};

use arsis_corpus::{Result, Source, read};
use arsis_poetics::rhyme::Poems;
use arsis_poetics::rhyme::graph::{Prose, Trim};
use clap::{Args, ValueEnum};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// Each verse after the letter of its rhyme
    Text,
    /// A line for each stanza, with a number for each verse; equal numbers rhyme
    Schemes,
    /// A JSON object for each stanza, rhyme, change or score
    Jsonl,
    /// TEI with `rhyme` attributes
    Tei,
    /// A page with the graph and the poems
    Html,
    /// The graph, for Gephi
    Graphml,
    /// A table of the graph's edges
    Edges,
    /// A table of its clusters
    Clusters,
}

/// Which edges the graph keeps.
#[derive(Args)]
#[command(next_help_heading = "The graph")]
pub struct Trimming {
    /// Start from all pairs that stand near each other, not from those that the schemes rhyme
    #[arg(long)]
    all_pairs: bool,
    /// Drop pairs that are seen less often
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    min_count: u32,
    /// Drop pairs with less association (G²); chance passes 10.83 once in a thousand times
    #[arg(long, value_name = "G2", value_parser = number)]
    min_association: Option<f32>,
    /// Drop pairs that are as common in this file or folder of prose; may be repeated
    #[arg(long, value_name = "FILE")]
    pub prose: Vec<PathBuf>,
}

fn number(text: &str) -> std::result::Result<f32, &'static str> {
    text.parse().ok().filter(|number: &f32| number.is_finite()).ok_or("not a number")
}

impl Trimming {
    pub fn is_asked_for(&self) -> bool {
        self.all_pairs
            || self.min_count > 1
            || self.min_association.is_some()
            || !self.prose.is_empty()
    }

    /// Reads the prose, and lends the trim to `work`.
    pub fn with_trim<T>(&self, poems: &Poems, work: impl FnOnce(&Trim) -> T) -> Result<T> {
        let mut prose = Prose::default();
        for path in files(&self.prose)? {
            prose.read(Source::open(&path)?, poems)?;
        }
        Ok(work(&Trim {
            by_schemes: !self.all_pairs,
            min_count: self.min_count,
            min_association: self.min_association,
            prose: (!self.prose.is_empty()).then_some(&prose),
        }))
    }
}

/// The files, with those of a folder in its place.
pub fn files(paths: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let under =
        |path: &Path| if path.is_dir() { read::files_under(path) } else { Ok(vec![path.into()]) };
    Ok(paths.iter().map(|path| under(path)).collect::<Result<Vec<_>>>()?.concat())
}
