//! The `arsis` command: arguments and printing.

mod eval;
mod options;
mod read;
mod silver;
mod train;

use std::io::{self, Write};
use std::num::NonZeroU16;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

/// Finds the syllables, vowel lengths and metre of Ancient Greek.
#[derive(Parser)]
#[command(version, after_help = "Exit status: 0 success, 1 bad input, 2 bad usage.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads to use [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
}

#[derive(Subcommand)]
enum Command {
    /// Find the weight of each syllable, and the metre
    Scan(read::Scan),
    /// Mark the length of α, ι and υ, and change nothing else
    Macronize(read::Macronize),
    /// Divide words into syllables, with no model
    Syllabify(read::Syllabify),
    /// Make and screen training labels
    #[command(subcommand)]
    Silver(silver::Silver),
    /// Train models from a recipe
    Train(train::Train),
    /// Score a model against gold text
    Eval(eval::Eval),
}

/// Writes a line to standard error. If even that is closed, there is no one to tell.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    if let Some(threads) = threads
        && let Err(error) =
            rayon::ThreadPoolBuilder::new().num_threads(threads.get().into()).build_global()
    {
        tell(format_args!("arsis: {error}"));
        return ExitCode::from(2);
    }
    let outcome = match command {
        Command::Scan(scan) => scan.run(),
        Command::Macronize(macronize) => macronize.run(),
        Command::Syllabify(syllabify) => syllabify.run(),
        Command::Silver(silver) => silver.run(),
        Command::Train(train) => train.run(),
        Command::Eval(eval) => eval.run(),
    };
    match outcome {
        Err(error) if !error.is_closed_pipe() => {
            tell(format_args!("arsis: {error}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}
