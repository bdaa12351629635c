//! Times each of Rust's calls on a file of verse. The programs beside it do the same for each
//! binding. All print the interface, the call, and nanoseconds for each line in the best round.

use std::hint::black_box;
use std::time::{Duration, Instant};

use arsis_core::analysis::Analysis;
use arsis_core::language::Detector;
use arsis_core::passage::Contents;
use arsis_core::{Detail, Division, Marking, Model, Page, Scanner, Scratch, syllabify};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Reading};
use unicode_normalization::UnicodeNormalization;

const PATIENCE: Duration = Duration::from_millis(300);

fn keep<T>(value: T) {
    black_box(value);
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(std::env::args_os().nth(1).ok_or("name a file of verse")?)?;
    let lines: Vec<&str> = text.lines().collect();
    let time = |call: &str, work: &mut dyn FnMut()| {
        let (begun, mut best) = (Instant::now(), Duration::MAX);
        while begun.elapsed() < PATIENCE {
            let start = Instant::now();
            work();
            best = best.min(start.elapsed());
        }
        println!("Rust\t{call}\t{}", best.as_nanos() / lines.len() as u128);
    };
    let time_each = |call: &str, work: &mut dyn FnMut(&str)| {
        time(call, &mut || lines.iter().for_each(|line| work(line)));
    };

    let (start, mut scratch) = (Instant::now(), Scratch::new());
    let scanner = Scanner::new(Model::embedded());
    keep(
        scanner.scan(*lines.first().ok_or("the file is empty")?, &mut scratch).syllables().count(),
    );
    println!("Rust\tfirst result\t{}", start.elapsed().as_nanos());

    let (reading, batch) = (Reading::new(scanner), Batch::of_text("", text.clone()).pasted(true));
    let detector = Detector::embedded();
    time("scan a batch", &mut || {
        reading.scan(&batch, Contents::Syllables, |_, it| it.syllables().for_each(keep));
    });
    time("macronize", &mut || keep(Format::Marks(Marking::default()).print(&reading, &batch)));
    time_each("scan", &mut |line| scanner.scan(line, &mut scratch).syllables().for_each(keep));
    let certain = scanner.with_detail(Detail::Certainty);
    time_each("scan, with certainty", &mut |line| {
        certain.scan(line, &mut scratch).syllables().for_each(keep);
    });
    let page = Page::new(text.as_str());
    time_each("tap, in the whole text", &mut |line| {
        let middle = line.as_ptr().addr() - text.as_ptr().addr() + line.len() / 2;
        keep(scanner.word_at(&page, middle, scratch.memory()));
    });
    time_each("analyse", &mut |line| {
        let analysis = Analysis::of(&scanner.scan(line, &mut scratch));
        analysis.inspect(|it| it.for_each_finding(keep));
    });
    time_each("syllabify", &mut |line| syllabify(line, Division::ByWord).for_each(keep));
    time_each("detect", &mut |line| keep(detector.detect(line)));
    time_each("NFD, a yardstick", &mut |line| line.nfd().for_each(keep));
    Ok(())
}
