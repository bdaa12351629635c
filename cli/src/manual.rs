//! `completions` and `man`, which are made from the arguments themselves.

use std::path::{Path, PathBuf};

use arsis_corpus::{Error, Result, Sink};
use clap::{Args, Command};
use clap_complete::Shell;
use clap_mangen::Man;

#[derive(Args)]
pub struct Completions {
    /// The shell that is to read them
    shell: Shell,
}

#[derive(Args)]
pub struct Manual {
    /// Write a page for each command into this folder, and not only the first to standard output
    #[arg(short, long, value_name = "FOLDER")]
    output: Option<PathBuf>,
}

fn print(bytes: Vec<u8>) -> Result<()> {
    Sink::create(None, &[""; 0])?.finish_with(bytes)
}

impl Completions {
    pub fn run(self, mut command: Command) -> Result<()> {
        let (name, mut script) = (command.get_name().to_owned(), Vec::new());
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        print(script)
    }
}

impl Manual {
    pub fn run(self, command: Command) -> Result<()> {
        let Some(folder) = self.output else { return print(render(&Man::new(command))) };
        std::fs::create_dir_all(&folder).map_err(Error::io(folder.display()))?;
        let mut command = command.disable_help_subcommand(true);
        command.build();
        write_pages(&command, &folder)
    }
}

fn render(page: &Man) -> Vec<u8> {
    let mut bytes = Vec::new();
    page.render(&mut bytes).expect("writing to memory cannot fail");
    bytes
}

/// Writes the page of a command, and those of its subcommands. Each appears whole or not at all.
fn write_pages(command: &Command, folder: &Path) -> Result<()> {
    let page = Man::new(command.clone());
    Sink::create(Some(&folder.join(page.get_filename())), &[""; 0])?.finish_with(render(&page))?;
    let mut shown = command.get_subcommands().filter(|it| !it.is_hide_set());
    shown.try_for_each(|subcommand| write_pages(subcommand, folder))
}
