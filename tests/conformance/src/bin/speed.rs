//! Times Rust's own calls on a file of verse, as `tests/speed` times those of each binding. It
//! prints nanoseconds for each line of a batch and for a single line, the best of several rounds.

use std::hint::black_box;
use std::time::Instant;

use arsis_core::{Model, Scanner, Scratch};
use arsis_corpus::{Batch, Reading};

const ROUNDS: usize = 30;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(std::env::args_os().nth(1).ok_or("name a file of verse")?)?;
    let lines: Vec<&str> = text.lines().collect();
    let best = |work: &mut dyn FnMut()| {
        let round = |_| {
            let start = Instant::now();
            work();
            start.elapsed().as_nanos() / lines.len() as u128
        };
        (0..ROUNDS).map(round).min().unwrap_or(0)
    };

    let (start, mut scratch) = (Instant::now(), Scratch::new());
    let scanner = Scanner::new(Model::embedded());
    black_box(scanner.scan(*lines.first().ok_or("the file is empty")?, &mut scratch).count());
    let first = start.elapsed().as_micros();

    let (reading, batch) = (Reading::new(scanner), Batch::of_text("", text.clone()));
    let batch =
        best(&mut || reading.scan(&batch, |it| it.scansion.for_each(|it| _ = black_box(it))));
    let single = best(&mut || {
        lines
            .iter()
            .for_each(|&line| scanner.scan(line, &mut scratch).for_each(|it| _ = black_box(it)));
    });
    println!("Rust\t{batch}\t{single}\t{first}");
    Ok(())
}
