//! The language detector beside whichlang, a line at a time on one core.
//!
//! `cargo bench -p arsis-benches --bench language -- FOLDER...` times the lines of each folder's
//! files. The two take turns, and each keeps its best time for each run of lines, so that a busy
//! machine slows neither more than the other.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{env, fs};

use arsis_core::language::{Detector, Scores};
use arsis_corpus::read::files_under;

const ROUNDS: usize = 20;
const RUN: usize = 250;

type Contender<'a> = (&'a str, &'a dyn Fn(&str));

fn main() -> Result<(), Box<dyn Error>> {
    let detector = Detector::embedded();
    let in_full = |line: &str| {
        let mut scores = Scores::new();
        detector.score(line, &mut scores);
        black_box(detector.judge(&scores));
    };
    let contenders: [Contender; _] = [
        ("whichlang", &|line| _ = black_box(whichlang::detect_language(line))),
        ("detect", &|line| _ = black_box(detector.detect(line))),
        ("score and judge", &in_full),
        ("spans", &|line| _ = black_box(detector.spans(line).count())),
    ];
    for folder in env::args().skip(1).filter(|argument| !argument.starts_with("--")) {
        let files = files_under(Path::new(&folder))?;
        let text = files.iter().map(fs::read_to_string).collect::<Result<String, _>>()?;
        let lines: Vec<&str> = text.lines().collect();
        let mut bests = contenders.map(|_| vec![Duration::MAX; lines.len().div_ceil(RUN)]);
        for _ in 0..ROUNDS {
            for ((_, detect), bests) in contenders.iter().zip(&mut bests) {
                for (run, best) in lines.chunks(RUN).zip(bests) {
                    let start = Instant::now();
                    run.iter().for_each(|line| detect(line));
                    *best = start.elapsed().min(*best);
                }
            }
        }
        let rates =
            bests.map(|it| text.len() as f64 / 1e6 / it.iter().sum::<Duration>().as_secs_f64());
        println!("{folder}");
        for ((name, _), rate) in contenders.iter().zip(rates) {
            println!("  {name:16}{rate:6.0} MB/s {:6.2} x", rate / rates[0]);
        }
    }
    Ok(())
}
