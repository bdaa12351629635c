//! `bench`.

use std::hint::black_box;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use arsis_cli::options::{ReadingOptions, Setup};
use arsis_core::Marking;
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Error, Result, Sink, Source};
use arsis_gpu::cuda::{Gpu, GpuScanner, Timing};
use clap::Args;
use rayon::prelude::*;

/// The most lines in the launch that times the kernels alone.
const KERNEL_LINES: usize = 1 << 20;
/// How often that launch is made. The median counts.
const REPEATS: usize = 5;

#[derive(Args)]
pub struct Bench {
    /// A text, which is held in memory and repeated
    #[arg(value_name = "FILE")]
    text: PathBuf,
    /// How many lines to time, at least
    #[arg(long, value_name = "N", default_value = "100000000")]
    lines: NonZeroUsize,
    #[command(flatten)]
    reading: ReadingOptions,
}

/// A block of the text, and how many verses it has.
struct Piece {
    text: String,
    verses: usize,
}

impl Bench {
    pub fn run(self) -> Result<()> {
        let (mut source, mut pieces) = (Source::open(&self.text)?, Vec::new());
        while let Some(block) = source.next_block()? {
            let verses = block.lines().filter(|line| !line.is_blank()).count();
            pieces.extend((verses > 0).then(|| Piece { text: block.text().into(), verses }));
        }
        if pieces.is_empty() {
            return Err(Error::in_file(self.text.display(), "there is no text"));
        }
        let mut sink = Sink::create(None, &[&self.text])?;
        let mut report = |row: String| sink.write(format!("{row}\n").as_bytes());
        self.reading.with_setup(|setup| {
            let start = Instant::now();
            let gpu = Gpu::open()?;
            report(format!(
                "start-up\t{:.2} s to open {}",
                start.elapsed().as_secs_f32(),
                gpu.name
            ))?;
            let formats =
                [("brackets", Format::Brackets), ("macronize", Format::Marks(Marking::default()))];
            for (name, format) in formats {
                for row in self.measure(&gpu, setup, format, &pieces)? {
                    report(format!("{name}, {row}"))?;
                }
            }
            Ok(())
        })
    }

    fn measure(
        &self,
        gpu: &Gpu,
        setup: Setup,
        format: Format,
        pieces: &[Piece],
    ) -> Result<[String; 6]> {
        let scanner = GpuScanner::new(gpu, setup, format)?;
        let on_cpu = |batches: &[Batch]| {
            Ok(batches.iter().map(|batch| format.print(&setup.reading, batch)).collect())
        };
        let (run, lines) = repeated(pieces, self.lines.get());
        let bytes: usize = pieces.iter().map(|piece| piece.text.len()).sum();
        let group = (scanner.launch_bytes() * pieces.len()).div_ceil(bytes);
        let rate = |lines: usize, time: Duration| lines as f64 / time.as_secs_f64() / 1e6;

        // Every thread gets its buffers here, before the clock starts.
        let start = Instant::now();
        let first = batches(&run[..group.min(run.len())]);
        let printed = rayon::broadcast(|_| scanner.print(&first));
        let warming = start.elapsed().as_secs_f32();
        let expected: Vec<String> = on_cpu(&first)?;
        for texts in printed {
            if texts? != expected {
                return Err(Error::in_file("GPU", "its output differs from the processor's"));
            }
        }

        let gpu_rate = rate(lines, time(&run, group, |batches| scanner.print(batches))?);
        let (cpu_rate, threads) =
            (rate(lines, time(&run, 1, on_cpu)?), rayon::current_num_threads());

        let (launch, launched) = repeated(pieces, KERNEL_LINES.min(self.lines.get()));
        let launch = batches(&launch);
        let mut timings =
            (0..REPEATS).map(|_| scanner.time(&launch)).collect::<Result<Vec<_>>>()?;
        let host = timings.iter().map(|timing| timing.host).min().unwrap_or_default();
        timings.sort_by_key(|timing| timing.kernels);
        let Timing { kernels, tally, .. } = timings[REPEATS / 2];
        let alone = |_| {
            let start = Instant::now();
            black_box(on_cpu(&launch)).map(|_| start.elapsed())
        };
        let alone = (0..REPEATS).map(alone).collect::<Result<Vec<_>>>()?.into_iter().min();
        let [host, alone] =
            [host, alone.unwrap_or_default()].map(|time| 1e3 / rate(launched, time));
        let share = 100.0 * tally.from_device as f64 / tally.verses.max(1) as f64;
        Ok([
            format!(
                "launch\t{} threads, {} KiB of text",
                scanner.threads(),
                scanner.launch_bytes() >> 10
            ),
            format!("start-up\t{warming:.2} s for the first launches"),
            format!("kernels\t{:.1} M lines/s", rate(launched, kernels)),
            format!("device's share\t{share:.1}% of the verses"),
            format!(
                "host's share\t{host:.0} ns a line on one core, against {alone:.0} with no device"
            ),
            format!(
                "memory to memory\t{gpu_rate:.1} M lines/s, {:.1} times {threads} threads ({cpu_rate:.1}), over {lines} lines",
                gpu_rate / cpu_rate
            ),
        ])
    }
}

/// The pieces over and over, until they have `lines` verses, and how many they then have.
fn repeated(pieces: &[Piece], lines: usize) -> (Vec<&Piece>, usize) {
    let mut count = 0;
    let is_wanted = |piece: &&Piece| (count < lines).then(|| count += piece.verses).is_some();
    let run = pieces.iter().cycle().take_while(is_wanted).collect();
    (run, count)
}

fn batches(pieces: &[&Piece]) -> Vec<Batch> {
    pieces.iter().map(|piece| Batch::of_text("", piece.text.clone())).collect()
}

/// From text in memory to printed text in memory, `group` pieces at a time on all threads.
fn time(
    run: &[&Piece],
    group: usize,
    step: impl Fn(&[Batch]) -> Result<Vec<String>> + Sync,
) -> Result<Duration> {
    let start = Instant::now();
    let groups = run.par_chunks(group).with_max_len(1);
    groups.try_for_each(|pieces| step(&batches(pieces)).map(|texts| drop(black_box(texts))))?;
    Ok(start.elapsed())
}
