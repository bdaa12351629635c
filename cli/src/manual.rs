//! `completions` and `man`, which are made from the arguments themselves.

use std::path::PathBuf;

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
        let Some(folder) = self.output else {
            let mut page = Vec::new();
            Man::new(command).render(&mut page).map_err(Error::io("standard output"))?;
            return print(page);
        };
        std::fs::create_dir_all(&folder)
            .and_then(|()| clap_mangen::generate_to(command, &folder))
            .map_err(Error::io(folder.display()))
    }
}
