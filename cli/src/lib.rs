//! The arguments and commands that `arsis` shares with `arsis-gpu`. It is no stable interface.
#![expect(missing_docs, reason = "clap would print the comments as help")]

pub mod options;
pub mod progress;
pub mod read;
mod review;
pub mod survey;
mod texts;
pub mod train;

use std::io::{self, Write};
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering};

use arsis_corpus::{Error, Result};
use clap::error::ErrorKind;

pub const EXIT_STATUS: &str = "Exit status: 0 success, 1 bad input, 2 bad usage.";

/// Writes a line to standard error. If even that is closed, there is no one to tell.
pub fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// How many files of folders could not be read.
static FAILURES: AtomicUsize = AtomicUsize::new(0);

/// Names a file that could not be read. The command goes on, and fails at its end.
fn tell_failure(error: &Error) {
    FAILURES.fetch_add(1, Ordering::Relaxed);
    tell(error);
}

/// Reports a misuse that clap cannot see, as clap reports its own, and exits with status 2.
pub fn refuse_usage(problem: &str) -> ! {
    clap::Error::raw(ErrorKind::ArgumentConflict, format!("{problem}\n")).exit()
}

/// Runs a command of `program`, on so many threads if that is given, and reports its failure.
pub fn run(
    program: &str,
    threads: Option<usize>,
    command: impl FnOnce() -> Result<()>,
) -> ExitCode {
    if let Some(threads) = threads
        && let Err(error) = rayon::ThreadPoolBuilder::new().num_threads(threads).build_global()
    {
        tell(format_args!("{program}: {error}"));
        return ExitCode::from(2);
    }
    let outcome = command().and_then(|()| match FAILURES.load(Ordering::Relaxed) {
        0 => Ok(()),
        count => Err(Error::in_file("not read", format_args!("{count} of the files"))),
    });
    match outcome {
        Err(error) if !error.is_closed_pipe() => {
            tell(format_args!("{program}: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
