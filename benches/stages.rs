//! Each stage of scanning, on a sample of real verse. `docs/speed.md` tells how to run it.

use std::hint::black_box;
use std::path::PathBuf;

use arsis_core::lattice::Lattice;
use arsis_core::letters::letters;
use arsis_core::model::features;
use arsis_core::scan::Workspace;
use arsis_core::{Backend, Detail, Division, Evidence, Marking, Model, Scanner, Style, syllabify};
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
    bench_each(group, "lattice", lines, |&line| lattice.read(&line.into()));
}

/// The later stages, each from the finished work of those before it.
fn scanning(group: &mut Group, lines: &[&str]) {
    let scanner = Scanner::new(Model::embedded());
    let (model, indices) = (scanner.model(), Vec::from_iter(0..lines.len()));
    let mut lattices = vec![Lattice::new(); lines.len()];
    let read = lines.iter().zip(&mut lattices).map(|(&line, it)| scanner.read(&line.into(), it));
    let evidence: Vec<Evidence> = read.collect();
    let styles: Vec<Style> = indices.iter().map(|&at| Style::around(&evidence, at)).collect();

    bench_each(group, "evidence", &lattices, |lattice| {
        Backend::detect().run(|| Evidence::of(lattice, model))
    });
    bench_each(group, "style", &indices, |&at| Style::around(&evidence, at));
    for backend in [Backend::SCALAR, Backend::detect()] {
        bench_each(group, &format!("every fork, {}", backend.name()), &indices, |&at| {
            let (lattice, style_row) = (&lattices[at], model.style_row(&styles[at]));
            for fork in lattice.arcs().iter().filter(|arc| arc.is_fork()) {
                black_box(
                    backend.run(|| backend.judge(model, &style_row, &features(lattice, fork))),
                );
            }
        });
    }
    let mut workspace = Workspace::new();
    for detail in [Detail::Weights, Detail::Lengths, Detail::Certainty] {
        let scanner = scanner.with_detail(detail);
        bench_each(group, &format!("decide, {detail:?}"), &indices, |&at| {
            let (verse, lattice) = (lines[at].into(), &mut lattices[at]);
            scanner
                .scan_lattice(verse, lattice, &evidence[at], &styles[at], &mut workspace)
                .status()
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
    for stage in [reading, scanning, printing] {
        stage(&mut group, &lines);
    }
    group.finish();
    criterion.final_summary();
}
