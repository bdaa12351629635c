//! The texts that a command reads, and where their results go.

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::{env, fs};

use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::read::{self, Folder, Markup, Selector};
use arsis_corpus::write::Ink;
use arsis_corpus::{Batch, Error, Notice, Result, Sink, Source};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::options::Files;
use crate::progress::Progress;
use crate::{tell, tell_failure};

/// Files and folders of text in any format.
#[derive(Args)]
#[command(mut_arg("inputs", |arg| arg.help("Files or folders to read; `-` is standard input")))]
pub struct Texts {
    #[command(flatten)]
    files: Files,
    /// How the Greek is spelled; TEI tells this itself
    #[arg(long, value_enum, ignore_case = true, default_value_t = Spelling::Unicode)]
    encoding: Spelling,
    /// The format of the input; `lines` takes every line as it stands [default: by the file's name
    /// or first line]
    #[arg(long, alias = "from", value_name = "FORMAT", value_parser = markups())]
    input_format: Option<Markup>,
    /// In HTML and EPUB, the elements that hold the verses, such as `div.line`
    #[arg(long, value_name = "CSS")]
    selector: Option<Selector>,
    /// In CSV and TSV, the column that holds the text: its heading, or its number from 1
    #[arg(long)]
    column: Option<String>,
    /// With --format tei, replace the attributes that the source's editor has given
    #[arg(long, hide = true)]
    overwrite: bool,
    /// The folders are listed several times, and what they hold besides texts is told once.
    #[arg(skip = Once::new())]
    listed: Once,
}

#[derive(Clone, Copy, ValueEnum)]
enum Spelling {
    /// UTF-8, or UTF-16 with a byte-order mark
    #[value(aliases = ["utf-8", "utf8"])]
    Unicode,
    /// Beta Code, as plain text or a file of the TLG
    #[value(aliases = ["betacode", "beta-code"])]
    Beta,
}

fn markups() -> impl TypedValueParser<Value = Markup> {
    PossibleValuesParser::new(Markup::NAMED.map(|(name, _)| name)).try_map(|name| {
        let named = Markup::NAMED.into_iter().find(|(known, _)| *known == name);
        named.map(|(_, markup)| markup).ok_or("unknown format")
    })
}

/// A file to read, and its path from the folder that was named, or else its name.
struct Input {
    path: PathBuf,
    relative: PathBuf,
    is_in_folder: bool,
}

/// Tells all of a source but that it has no Greek.
fn tell_of_any_language(notice: Notice) {
    if !matches!(notice, Notice::NoGreek(_)) {
        tell_of_greek(notice);
    }
}

fn tell_of_greek(notice: Notice) {
    match notice {
        Notice::Failed(error) => tell_failure(&error),
        notice => tell(notice),
    }
}

fn tell_of_others(paths: &[PathBuf]) {
    const SHOWN: usize = 3;
    let names = Vec::from_iter(paths.iter().take(SHOWN).map(|path| path.display().to_string()));
    let more = if paths.len() > SHOWN {
        format!(" and {} more", paths.len() - SHOWN)
    } else {
        String::new()
    };
    if !names.is_empty() {
        tell(format_args!(
            "passed over {}{more}: the name shows no format that is read",
            names.join(", ")
        ));
    }
}

impl Texts {
    fn inputs(&self) -> Result<Vec<Input>> {
        let (mut inputs, mut others) = (Vec::new(), Vec::new());
        for named in &self.files.inputs {
            let is_in_folder = named.is_dir();
            let (paths, base) = if is_in_folder {
                let folder = Folder::read(named)?;
                others.extend(folder.others);
                (folder.texts, named.as_path())
            } else {
                (vec![named.clone()], named.parent().unwrap_or(named))
            };
            inputs.extend(paths.into_iter().map(|path| Input {
                relative: path.strip_prefix(base).unwrap_or(&path).into(),
                path,
                is_in_folder,
            }));
        }
        self.listed.call_once(|| tell_of_others(&others));
        Ok(inputs)
    }

    /// Opens any file as these texts are opened.
    pub fn open(&self, path: &Path) -> Result<Source> {
        let source = Source::open(path)?.with_options(read::Options {
            markup: self.input_format,
            selector: self.selector.clone(),
            column: self.column.clone(),
        });
        let source = source.with_listener(tell_of_any_language).overwriting(self.overwrite);
        Ok(match self.encoding {
            Spelling::Unicode => source,
            Spelling::Beta => source.in_beta_code(),
        })
    }

    /// Opens a file for a command that looks for Greek, and says so if there is none.
    fn open_greek(&self, input: &Input) -> Result<Source> {
        if input.is_in_folder && input.path.metadata().is_ok_and(|file| file.len() == 0) {
            return Err(Error::in_file(input.path.display(), "the file is empty"));
        }
        Ok(self.open(&input.path)?.with_listener(tell_of_greek))
    }

    /// Each file in turn, with those of a folder in its place. One of those that fails is named, and
    /// does not stop the rest.
    pub fn sources(&self) -> impl Iterator<Item = Result<Source>> {
        self.opened_by(|input| self.open(&input.path))
    }

    /// The same for a command that looks for Greek.
    pub fn greek_sources(&self) -> impl Iterator<Item = Result<Source>> {
        self.opened_by(|input| self.open_greek(input))
    }

    fn opened_by(
        &self,
        open: impl Fn(&Input) -> Result<Source>,
    ) -> impl Iterator<Item = Result<Source>> {
        let (inputs, failure) = self.inputs().map_or_else(|it| (vec![], Some(it)), |it| (it, None));
        let open = move |input: Input| match (open(&input), input.is_in_folder) {
            (opened, false) => opened,
            (Ok(source), true) => Ok(source.one_of_many()),
            (Err(error), true) => {
                tell_failure(&error);
                Ok(Source::new(input.path.display().to_string(), io::empty()))
            }
        };
        failure.map(Err).into_iter().chain(inputs.into_iter().map(open))
    }

    /// The paths of the files, with those of a folder in its place.
    pub fn paths(&self) -> Result<Vec<PathBuf>> {
        Ok(self.inputs()?.into_iter().map(|input| input.path).collect())
    }

    /// Whether this file was itself named, and not only found in a folder.
    pub fn is_named(&self, path: &Path) -> bool {
        self.files.inputs.iter().any(|named| named == path)
    }

    /// The output, which may be none of the inputs, nor any of the command's `other_inputs`.
    pub fn sink<'a>(&'a self, other_inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<Sink> {
        let inputs = self.paths()?.into_iter();
        let inputs: Vec<_> = inputs.chain(other_inputs.into_iter().cloned()).collect();
        Sink::create(self.files.output.as_deref(), &inputs)
    }

    /// The file that was named for the output, if any.
    pub fn output(&self) -> Option<&PathBuf> {
        self.files.output.as_ref()
    }

    /// Colours, if the output is a terminal and the user has not declined them.
    pub fn ink(&self) -> Ink {
        let is_stdout = self.files.output.as_deref().is_none_or(|path| path == Path::new("-"));
        let is_declined = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        let is_wanted = is_stdout && io::stdout().is_terminal() && !is_declined;
        if is_wanted { Ink::Coloured } else { Ink::Plain }
    }

    /// What shows how far the work on these texts has come.
    pub fn progress(&self) -> Result<Progress> {
        Ok(Progress::new(&self.paths()?, self.files.output.is_some()))
    }

    /// Writes what `step` makes of each batch, as [`pipeline::run_in_groups`] does. Output that is
    /// a version of the input may go to a folder, a file for each file.
    pub fn run<'a>(
        &'a self,
        other_inputs: impl IntoIterator<Item = &'a PathBuf>,
        (output, group_bytes): (Output, usize),
        step: impl Fn(&[Batch]) -> Result<Vec<String>> + Sync,
    ) -> Result<()> {
        let progress = self.progress()?;
        let step = |batches: &[Batch]| step(batches).inspect(|_| progress.pass(batches));
        let Some(folder) = self.output_folder().filter(|_| output != Output::Utf8) else {
            let sink = self.sink(other_inputs)?;
            return pipeline::run_in_groups(self.greek_sources(), sink, output, group_bytes, step);
        };
        let (inputs, others) = (self.inputs()?, Vec::from_iter(other_inputs));
        for (input, target) in inputs.iter().zip(targets(&inputs, folder, output)?) {
            let write = || {
                let (source, parent) = (self.open_greek(input)?, target.parent().unwrap_or(folder));
                fs::create_dir_all(parent).map_err(Error::io(parent.display()))?;
                let sink = Sink::create(Some(&target), &[&others[..], &[&input.path]].concat())?;
                pipeline::run_in_groups([Ok(source)], sink, output, group_bytes, step)
            };
            match write() {
                Err(error) if input.is_in_folder => tell_failure(&error),
                written => written?,
            }
        }
        Ok(())
    }

    /// The file for each input, if the output is a folder.
    pub fn targets(&self, output: Output) -> Result<Option<Vec<PathBuf>>> {
        self.output_folder().map(|folder| targets(&self.inputs()?, folder, output)).transpose()
    }

    /// The output, if it is a folder, is spelled as one, or is a new name for an input folder.
    fn output_folder(&self) -> Option<&Path> {
        self.files.output.as_deref().filter(|output| {
            let is_new = !output.exists() && *output != Path::new("-");
            output.is_dir()
                || output.to_string_lossy().ends_with(std::path::is_separator)
                || (is_new && self.files.inputs.iter().any(|input| input.is_dir()))
        })
    }
}

/// The file in `folder` for each input. Nothing is written unless every one has its own.
fn targets(inputs: &[Input], folder: &Path, output: Output) -> Result<Vec<PathBuf>> {
    let real = |path: &Path| fs::canonicalize(path).unwrap_or_else(|_| path.into());
    let mut taken: HashSet<PathBuf> = inputs.iter().map(|input| real(&input.path)).collect();
    let target_of = |input: &Input| {
        if input.path == Path::new("-") {
            return Err(Error::in_file(folder.display(), "standard input needs a file to go to"));
        }
        let mut target = folder.join(&input.relative);
        if target.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("xz")) {
            target.set_extension("");
        }
        if output == Output::Tei {
            target.set_extension("xml");
        }
        if !taken.insert(real(&target)) {
            let problem = "this is also an input or another output: write to another folder";
            return Err(Error::in_file(target.display(), problem));
        }
        Ok(target)
    };
    inputs.iter().map(target_of).collect()
}
