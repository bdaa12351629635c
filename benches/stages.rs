//! Each stage of scanning, on a sample of real verse. `docs/speed.md` tells how to run it.

use std::hint::black_box;
use std::path::PathBuf;

use arsis_core::lattice::Lattice;
use arsis_core::letters::letters;
use arsis_core::model::features;
use arsis_core::passage::{Contents, Scanned};
use arsis_core::style::Evidence;
use arsis_core::{Backend, Detail, Division, Marking, Model, Scanner, Scratch, Style, syllabify};
use arsis_corpus::write::Format;
use arsis_corpus::{Batch, Reading, Source, table};
use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, Criterion, Throughput};
use unicode_normalization::UnicodeNormalization;

/// The sample is one passage of this many lines in every twenty.
const PASSAGE: usize = 200;

type Group<'a> = BenchmarkGroup<'a, WallTime>;

fn sample() -> Vec<String> {
    let beside = concat!(env!("CARGO_MANIFEST_DIR"), "/../../shared/data/greek/raw/verse.tsv.xz");
    let path = std::env::var_os("ARSIS_VERSE").map_or(beside.into(), PathBuf::from);
    let mut lines = Vec::new();
    Source::open(&path)
        .and_then(|source| {
            table::for_each_row(source, ["text"], |[text]| {
                lines.push(text.into());
                Ok(())
            })
        })
        .expect("ARSIS_VERSE should name a table of verse with a `text` column");
    lines.chunks(PASSAGE).step_by(20).flatten().cloned().collect()
}

fn bench_each<T, R>(group: &mut Group, name: &str, items: &[T], mut work: impl FnMut(&T) -> R) {
    group.bench_function(name, |bencher| {
        bencher.iter(|| items.iter().for_each(|item| drop(black_box(work(item)))));
    });
}

/// The stages that need no model, with Unicode's decomposition as a yardstick.
fn reading(group: &mut Group, lines: &[&str]) {
    let mut lattice = Lattice::new();
    bench_each(group, "nfd", lines, |line| line.nfd().count());
    bench_each(group, "letters", lines, |&line| letters(line).count());
    bench_each(group, "syllabify", lines, |&line| syllabify(line, Division::ByWord).count());
    bench_each(group, "lattice", lines, |&line| lattice.read(&line.into(), None));
}

/// The automata and the network, on lattices that are ready.
fn solving(group: &mut Group, lines: &[&str]) {
    let (model, mut lattices) = (Model::embedded(), vec![Lattice::new(); lines.len()]);
    lines.iter().zip(&mut lattices).for_each(|(&line, it)| it.read(&line.into(), None));
    bench_each(group, "metres", &lattices, |it| Evidence::of_rhythm(it, Backend::detect()));

    let style_row = model.style_row(Style::unknown().inputs());
    for backend in [Backend::SCALAR, Backend::detect()] {
        bench_each(group, &format!("every fork, {}", backend.name()), &lattices, |lattice| {
            for fork in lattice.arcs().filter(|arc| lattice.is_fork(arc)) {
                black_box(model.judge(
                    backend,
                    &style_row,
                    &features(lattice, &fork, model.word_classes()),
                ));
            }
        });
    }
}

/// The passage entry, with no writer.
fn scanning(group: &mut Group, lines: &[&str]) {
    let mut scratch = Scratch::new();
    for (detail, contents) in [
        (Detail::Weights, Contents::Weights),
        (Detail::Lengths, Contents::Vowels),
        (Detail::Certainty, Contents::Everything),
    ] {
        let scanner = Scanner::new(Model::embedded()).with_detail(detail);
        bench_each(group, &format!("passage, {detail:?}"), &[lines], |lines| {
            let visit = &mut |verse: &Scanned| _ = black_box(verse.rows());
            scanner.scan_passage(lines, 0..lines.len(), contents, scratch.memory(), visit);
        });
    }
}

/// Every stage together, from text to each format.
fn printing(group: &mut Group, lines: &[&str]) {
    let reading = Reading::new(Scanner::new(Model::embedded()));
    let batch = [Batch::of_text("", lines.join("\n"))];
    for (name, format) in [
        ("to brackets", Format::Brackets),
        ("to macrons", Format::Marks(Marking::default())),
        ("to jsonl", Format::Jsonl),
    ] {
        bench_each(group, name, &batch, |batch| format.print(&reading, batch));
    }
}

fn main() {
    let sample = sample();
    let lines: Vec<&str> = sample.iter().map(String::as_str).collect();
    let mut criterion = Criterion::default().sample_size(30).configure_from_args();
    let mut group = criterion.benchmark_group("verse");
    group.throughput(Throughput::Elements(lines.len() as u64));
    for stage in [reading, solving, scanning, printing] {
        stage(&mut group, &lines);
    }
    group.finish();
    criterion.final_summary();
}
