//! A scratch folder in which to run the command.

use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;

pub struct Shell(tempfile::TempDir);

impl Shell {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let shell = Self::new();
        files.iter().for_each(|(name, text)| shell.write(name, text));
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8(self.bytes(name)).unwrap()
    }

    /// The names in the folder, sorted.
    pub fn list(&self) -> Vec<String> {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `arsis` with arguments that are separated by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_arsis"));
        command.current_dir(self.0.path()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    pub fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Run(self.command(arguments).stdin(file).output().unwrap())
    }
}

/// Runs a command that needs no files.
pub fn pipe(arguments: &str, input: impl AsRef<[u8]>) -> Run {
    Shell::new().pipe(arguments, input)
}

/// A finished command.
pub struct Run(pub Output);

impl Run {
    pub fn messages(&self) -> &str {
        str::from_utf8(&self.0.stderr).unwrap()
    }

    /// The output of a command that must have succeeded.
    #[track_caller]
    pub fn bytes(&self) -> &[u8] {
        assert!(self.0.status.success(), "{}: {}", self.0.status, self.messages());
        &self.0.stdout
    }

    #[track_caller]
    pub fn text(&self) -> String {
        String::from_utf8(self.bytes().into()).unwrap()
    }

    #[track_caller]
    pub fn records(&self) -> Vec<Value> {
        self.text().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// One tab-separated column of the output.
    #[track_caller]
    pub fn column(&self, index: usize) -> Vec<String> {
        self.text().lines().map(|row| row.split('\t').nth(index).unwrap().into()).collect()
    }

    #[track_caller]
    pub fn assert_says(&self, message: &str) {
        assert!(self.messages().contains(message), "no `{message}` in:\n{}", self.messages());
    }

    #[track_caller]
    pub fn assert_bad_input(&self, message: &str) {
        self.assert_says(message);
        assert_eq!(self.0.status.code(), Some(1));
    }

    #[track_caller]
    pub fn assert_bad_usage(&self, message: &str) {
        self.assert_says(message);
        assert_eq!(self.0.status.code(), Some(2));
    }
}
