//! The `arsis-gpu` command: arguments and printing.

mod bench;

use std::num::{NonZeroU16, NonZeroUsize};
use std::process::ExitCode;

use arsis_cli::read::{self, Job};
use arsis_cli::{EXIT_STATUS, train};
use arsis_corpus::{Result, Sink};
use arsis_gpu::cuda::{GROUP_BYTES, Gpu, GpuTrainer, PTX, Scanner};
use clap::{Parser, Subcommand};

/// Scans, macronizes and trains as `arsis` does, on an NVIDIA GPU.
#[derive(Parser)]
#[command(name = "arsis-gpu", version, after_help = EXIT_STATUS)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// How many threads feed the GPU [default: two for each core, and at most 32]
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

/// The most streams that the driver can feed to a device at once.
const STREAMS: usize = 32;

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZeroUsize::get)
}

fn print(job: &Job) -> Result<()> {
    job.options.with_setup(|setup| {
        let gpu = Gpu::open()?;
        let scanner = Scanner::new(&gpu, setup, job.format)?;
        job.run_in_groups(GROUP_BYTES, |batches| scanner.print(batches))
    })
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    // By default only eight streams run side by side.
    const CONNECTIONS: &str = "CUDA_DEVICE_MAX_CONNECTIONS";
    if std::env::var_os(CONNECTIONS).is_none() {
        #[expect(unsafe_code, reason = "there is no other thread yet")]
        unsafe {
            std::env::set_var(CONNECTIONS, STREAMS.to_string());
        }
    }
    // A thread spends part of its time waiting for the device.
    let threads = threads.map_or(STREAMS.min(2 * cores()), |threads| threads.get().into());
    arsis_cli::run("arsis-gpu", Some(threads), || match command {
        Command::Scan(scan) => scan.run(print),
        Command::Macronize(macronize) => print(&macronize.job()),
        Command::Train(train) => train.run(&mut GpuTrainer::new(&Gpu::open()?)?),
        Command::Bench(bench) => bench.run(),
        Command::Ptx => Sink::create(None, &[""; 0])?.finish_with(PTX),
    })
}
