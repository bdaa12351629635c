//! With the rows of the scanning kernels, whose bodies run here on the host, each format prints
//! exactly what it does without them.
#![expect(unsafe_code, reason = "kernels take raw memory")]

#[expect(dead_code, reason = "there is no training here")]
mod passages;

use std::io::{Cursor, Read};
use std::slice;

use arsis_core::passage::SyllableRow;
use arsis_core::passage::device::Outcome;
use arsis_core::style::{Evidence, REACH};
use arsis_core::{Choice, Dialect, Family, Marking, Metre, Model, Notation, Scanner};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Batch, Lists, Source};
use arsis_gpu::{LONGEST_LINE, Launch, ResultBuffer, Tally};
use arsis_kernels::engine::{Engine, Prepare, Sources};
use arsis_kernels::scan::{FindEvidence, Pass, Search, Settle};
use arsis_kernels::{Kernel, Span};
use arsis_text::Batches;
use bytemuck::zeroed_vec;
use passages::{BETA, CORRECTIONS, POEMS, SCENE, STROPHES, WORDS, epic};

const FORMATS: [Format; 6] = [
    Format::People(Ink::Plain),
    Format::Tei,
    Format::Marks(Marking { notation: Notation::Ascii, exact: false, min_confidence: 0.0 }),
    Format::Marks(Marking { notation: Notation::Macrons, exact: true, min_confidence: 0.9 }),
    Format::Jsonl,
    Format::Brackets,
];
/// Fewer than the lines, so that each thread's scratch memory is used again.
const THREADS: usize = 5;

#[derive(Clone, Copy)]
struct Options {
    metre: &'static str,
    family: Option<Family>,
    dialect: Option<Dialect>,
    words: Option<&'static str>,
    corrections: Option<&'static str>,
    has_responsion: bool,
    is_beta: bool,
}

const DEFAULT: Options = Options {
    metre: "auto",
    family: None,
    dialect: None,
    words: None,
    corrections: None,
    has_responsion: true,
    is_beta: false,
};

/// What the kernels write.
struct Written {
    outcomes: Vec<Outcome>,
    rows: Vec<SyllableRow>,
    /// How many lines needed the search.
    hard: usize,
}

fn span<T>(items: &mut [T]) -> Span<T> {
    items.into()
}

fn run_kernels(launch: &Launch, options: Options, words: &[u8], format: Format) -> Written {
    let (mut scanner, mut scratch) = (zeroed_vec(1), zeroed_vec(THREADS));
    let [mut model, mut words, mut metre] =
        [Model::EMBEDDED_FILE, words, options.metre.as_bytes()].map(<[u8]>::to_vec);
    let (mut text, mut entries) = (vec![0; launch.bytes], launch.entries.clone());
    let (mut evidence, mut hard) =
        (vec![Evidence::NONE; entries.len()], vec![7; 1 + entries.len()]);
    let mut outcomes = vec![Outcome::Unread; entries.len()];
    let mut rows = vec![SyllableRow::BLANK; launch.rows];
    launch.copy_text(&mut text);
    let engine = Engine { scanner: span(&mut scanner), scratch: span(&mut scratch) };
    let sources =
        Sources { model: span(&mut model), words: span(&mut words), metre: span(&mut metre) };
    let pass = Pass {
        engine,
        text: span(&mut text),
        entries: span(&mut entries),
        evidence: span(&mut evidence),
        hard: span(&mut hard),
        outcomes: span(&mut outcomes),
        rows: span(&mut rows),
        contents: format.contents(),
    };
    // SAFETY: every span is of a vector that outlives the runs and is not otherwise used.
    unsafe {
        Prepare::new(engine, sources, options.family, options.dialect, format.detail()).run_here();
        FindEvidence(pass).run_here();
        Settle(pass).run_here();
        Search(pass).run_here();
    }
    Written { outcomes, rows, hard: hard[0] }
}

/// Arrives in pieces, so that it makes many batches, which are each other's context.
struct Trickle(Cursor<String>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

fn batches(text: &str, is_beta: bool) -> Vec<Batch> {
    let source = Source::new("text", Trickle(Cursor::new(text.into()), text.len() as u64 / 7));
    let mut batches = Batches::new(if is_beta { source.in_beta_code() } else { source }).unwrap();
    std::iter::from_fn(|| batches.next_batch().unwrap()).collect()
}

/// The text in JSON, and how the kernels shared the work for brackets.
#[derive(Default)]
struct Report {
    json: String,
    tally: Tally,
    hard: usize,
}

impl Report {
    fn on_host(&self) -> usize {
        self.tally.verses - self.tally.from_device
    }
}

/// Compares the two paths in every format, in each of which some rows must be the kernels'.
fn assert_same(text: &str, options: Options) -> Report {
    let own = options.family.map(|family| Metre::new("custom", family, options.metre).unwrap());
    let among = own.as_ref().map(|own| Choice::Among(slice::from_ref(own)));
    let scanner = Scanner::new(Model::embedded())
        .with_metre(among.or(Choice::named(options.metre)).unwrap())
        .with_dialect(options.dialect)
        .with_responsion(options.has_responsion);
    let [words, corrections] = [options.words, options.corrections]
        .map(|list| list.map(|list| Source::new("list", list.as_bytes())));
    let lists = Lists::read(words, corrections, Model::embedded()).unwrap();
    let (reading, batches) = (lists.reading(scanner), batches(text, options.is_beta));
    let words = reading.scanner.words().map_or(&[][..], |list| list.table);
    let (launch, mut report) = (Launch::new(&batches), Report::default());
    for format in FORMATS {
        let Written { outcomes, rows, hard } = run_kernels(&launch, options, words, format);
        let results = ResultBuffer { launch: &launch, outcomes: &outcomes, rows: &rows };
        let expected: Vec<_> = batches.iter().map(|batch| format.print(&reading, batch)).collect();
        assert_eq!(results.print(format, &reading), expected, "{format:?}, {}", options.metre);
        (report.tally, report.hard) = (results.tally(format, &reading), hard);
        assert!(report.tally.from_device > 0, "{format:?}, {}", options.metre);
        if format == Format::Jsonl {
            report.json = expected.concat();
        }
    }
    report
}

#[test]
fn sound_hexameters_are_all_read_by_the_device_with_no_search() {
    // One blank line is a stanza's end, which style reaches across; two are a poem's.
    let text = [epic(150), epic(7), epic(40) + "\n", epic(90)].join("\n");
    let report = assert_same(&text, DEFAULT);
    assert_eq!((report.tally, report.hard), (Tally { verses: 287, from_device: 287 }, 0));
}

#[test]
fn every_kind_of_result_comes_back() {
    let [auto, trimeter] =
        ["auto", "trimeter"].map(|metre| assert_same(POEMS, Options { metre, ..DEFAULT }));
    assert!(auto.hard > 0);
    let json = auto.json + &trimeter.json;
    let fields =
        ["lacunose", "incomplete", "outside-metre", "not-greek", "breaks_at", "half", "user"];
    for field in fields.into_iter().chain(["licences", "prose", "pentameter", "next_best\":{"]) {
        assert!(json.contains(field), "the passages have no {field}");
    }
}

#[test]
fn the_options_reach_the_kernels() {
    let plain = assert_same(POEMS, DEFAULT);
    for options in [
        Options { metre: "prose", ..DEFAULT },
        Options { metre: "lyric", ..DEFAULT },
        Options { metre: "elegiac", ..DEFAULT },
        Options { metre: "x - u - x - u - x - u -", family: Some(Family::Iambic), ..DEFAULT },
        Options { dialect: Some(Dialect::Bucolic), ..DEFAULT },
        Options { words: Some(WORDS), ..DEFAULT },
    ] {
        let report = assert_same(POEMS, options);
        assert_ne!(report.json, plain.json);
        // Only song is added to what the host reads.
        let songs = report.json.matches("\"song\":").count();
        assert!(report.on_host() <= plain.on_host() + songs, "{}", options.metre);
    }
    let beta = assert_same(BETA, Options { is_beta: true, ..DEFAULT });
    assert!(beta.json.contains("hexameter") && beta.tally.from_device > 0);
}

#[test]
fn only_a_verse_whose_correction_changes_it_is_read_again() {
    let plain = assert_same(POEMS, DEFAULT);
    let corrected = assert_same(POEMS, Options { corrections: Some(CORRECTIONS), ..DEFAULT });
    assert_ne!(corrected.json, plain.json);
    assert_eq!(corrected.on_host(), plain.on_host() + 1);
}

#[test]
fn song_is_revised_by_the_host() {
    let text = format!("{}\n\n\n{}", STROPHES.join("\n").repeat(3), epic(20));
    let answered = assert_same(&text, DEFAULT);
    let alone = assert_same(&text, Options { has_responsion: false, ..DEFAULT });
    assert!(answered.json.contains("responsion") && answered.json != alone.json);
    assert_eq!([answered.tally.from_device, alone.tally.from_device], [20; 2]);
}

#[test]
fn an_edition_keeps_its_marked_strophes() {
    assert!(assert_same(&passages::tei(), DEFAULT).json.contains("responsion"));
}

#[test]
fn the_host_reads_a_pasted_scene_and_the_verses_in_its_reach() {
    let report = assert_same(&format!("{}{SCENE}{}", epic(50), epic(50)), DEFAULT);
    assert!(report.json.contains("\"speaker\":\"ΚΡΕΩΝ"));
    assert!((5..=SCENE.lines().count() + 2 * REACH).contains(&report.on_host()));
}

#[test]
fn a_long_poem_of_shuffled_words_reads_the_same() {
    let mut rng = fastrand::Rng::with_seed(11);
    let (verses, words): (Vec<_>, Vec<_>) =
        (POEMS.lines().collect(), POEMS.split_whitespace().collect());
    let line = |_| match rng.usize(..12) {
        0..6 => format!("{}\n", verses[rng.usize(..9)]),
        count => {
            (3..count).map(|_| words[rng.usize(..words.len())]).collect::<Vec<_>>().join(" ") + "\n"
        }
    };
    assert_same(&(0..600).map(line).collect::<String>(), DEFAULT);
}

#[test]
fn a_line_too_long_or_too_dense_is_left_to_the_host() {
    let (paragraph, prose) = ("ἀλλὰ τίς ".repeat(200), Options { metre: "prose", ..DEFAULT });
    let padded = |length: usize| " ".repeat(length - paragraph.len()) + &paragraph;
    for (line, on_host) in
        [(padded(LONGEST_LINE), 0), (padded(LONGEST_LINE + 1), 1), ("αε".repeat(30), 1)]
    {
        let report = assert_same(&format!("{0}\n\n{line}\n\n\n{0}", epic(20)), prose);
        assert_eq!(report.on_host(), on_host);
    }
}
