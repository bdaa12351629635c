//! The `arsis-gpu` command: arguments and printing.

mod bench;

use std::num::NonZeroU16;
use std::process::ExitCode;

use arsis_cli::read::{self, Job};
use arsis_cli::{EXIT_STATUS, train};
use arsis_corpus::{Result, Sink};
use arsis_gpu::cuda::{Gpu, GpuScanner, GpuTrainer, PTX};
use clap::{Parser, Subcommand};

/// Scans, macronizes and trains as `arsis` does, on an NVIDIA GPU.
#[derive(Parser)]
#[command(name = "arsis-gpu", version, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads feed the GPU [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroU16>,
}

#[derive(Subcommand)]
enum Command {
    /// Find the weight of each syllable, and the metre
    Scan(read::Scan),
    /// Mark the length of α, ι and υ, and change nothing else
    Macronize(read::Macronize),
    /// Train models from a recipe
    Train(train::Train),
    /// Time the GPU beside the processor on a text
    Bench(bench::Bench),
    /// Print the kernels' PTX
    Ptx,
}

fn print(job: &Job) -> Result<()> {
    job.options.with_setup(|setup| {
        let gpu = Gpu::open()?;
        let scanner = GpuScanner::new(&gpu, setup, job.format)?;
        job.run_in_groups(scanner.launch_bytes(), |batches| scanner.print(batches))
    })
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    arsis_cli::run("arsis-gpu", threads.map(|threads| threads.get().into()), || match command {
        Command::Scan(scan) => scan.run(print),
        Command::Macronize(macronize) => macronize.run(print),
        Command::Train(train) => train.run(&mut GpuTrainer::new(&Gpu::open()?)?),
        Command::Bench(bench) => bench.run(),
        Command::Ptx => Sink::create(None, &[""; 0])?.finish_with(PTX),
    })
}
