//! The `arsis` command: arguments and printing.

mod align;
mod detect;
mod eval;
mod find;
mod generate;
mod letters;
mod manual;
mod rhyme;
mod silver;
mod stats;

use std::num::NonZeroU16;
use std::process::ExitCode;

use arsis_cli::{EXIT_STATUS, options, read, tell, train};
use arsis_train::learn::Cpu;
use clap::{CommandFactory, Parser, Subcommand};

/// Finds the syllables, vowel lengths and metre of Ancient Greek.
#[derive(Parser)]
#[command(version, after_help = EXIT_STATUS)]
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
    /// Count line types, caesurae, word shapes and resolutions
    Stats(stats::Stats),
    /// Find verses by their pattern, metre, licences, breaches or words
    Find(find::Find),
    /// Find the rhymes and rhyme schemes of poems in any language
    Rhyme(rhyme::Rhyme),
    /// Align the versions of a poem, line by line
    Align(align::Align),
    /// Tell the language of a file, a line or a span
    Detect(detect::Detect),
    /// Count letters and their transitions, and compare texts by them
    Letters(letters::Letters),
    /// Write new text from the n-grams of a corpus
    Generate(generate::Generate),
    /// Make and screen training labels
    #[command(subcommand)]
    Silver(silver::Silver),
    /// Train models from a recipe
    Train(train::Train),
    /// Score a model against gold text
    Eval(eval::Eval),
    /// Print completions for a shell
    Completions(manual::Completions),
    /// Print the man page
    Man(manual::Manual),
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    arsis_cli::run("arsis", threads.map(|threads| threads.get().into()), || match command {
        Command::Scan(scan) => scan.run(|job| job.run()),
        Command::Stats(stats) => stats.run(),
        Command::Find(find) => find.run(),
        Command::Macronize(macronize) => macronize.run(|job| job.run()),
        Command::Syllabify(syllabify) => syllabify.run(),
        Command::Rhyme(rhyme) => rhyme.run(),
        Command::Align(align) => align.run(),
        Command::Detect(detect) => detect.run(),
        Command::Letters(letters) => letters.run(),
        Command::Generate(generate) => generate.run(),
        Command::Silver(silver) => silver.run(),
        Command::Train(train) => train.run(&mut Cpu),
        Command::Eval(eval) => eval.run(),
        Command::Completions(completions) => completions.run(Arguments::command()),
        Command::Man(manual) => manual.run(Arguments::command()),
    })
}
