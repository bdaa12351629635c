//! The scanning kernels' bodies, run on the host, print exactly what the processor's path does.
#![expect(unsafe_code, reason = "kernels take raw memory")]

#[expect(dead_code, reason = "there is no training here")]
mod passages;

use std::io::{Cursor, Read};

use arsis_core::{Choice, Dialect, Family, Marking, Metre, Model, Notation, Scanner};
use arsis_corpus::pipeline::{self, Output};
use arsis_corpus::write::{Format, Ink};
use arsis_corpus::{Batch, Reading, Sink, Source, WordList};
use arsis_gpu::{LONGEST_LINE, Parcel, contents_for};
use arsis_kernels::scan::{Lines, Prepare, Scan, Survey};
use arsis_kernels::tape::pages_needed;
use arsis_kernels::{Kernel, Span};
use bytemuck::zeroed_vec;
use passages::{BETA, POEMS, WORDS};

const FORMATS: [Format; 5] = [
    Format::People(Ink::Plain),
    Format::Brackets,
    Format::Jsonl,
    Format::Marks(Marking { notation: Notation::Ascii, exact: false, min_confidence: 0.0 }),
    Format::Marks(Marking { notation: Notation::Macrons, exact: true, min_confidence: 0.9 }),
];

#[derive(Clone, Copy)]
struct Options<'a> {
    metre: &'a str,
    family: Option<Family>,
    dialect: Option<Dialect>,
    words: Option<&'a WordList>,
    is_beta: bool,
}

const DEFAULT: Options =
    Options { metre: "auto", family: None, dialect: None, words: None, is_beta: false };

fn span<T>(items: &mut [T]) -> Span<T> {
    items.into()
}

/// Runs the kernels, first with too few pages and then with as many as they asked for.
fn by_kernels(parcel: &Parcel, options: Options, choice: Choice, format: Format) -> Vec<String> {
    let (mut plan, mut model) = (zeroed_vec(1), Model::EMBEDDED_FILE.to_vec());
    let (mut metre, mut text) = (options.metre.as_bytes().to_vec(), vec![0; parcel.bytes]);
    let (mut entries, mut marks) = (parcel.entries.clone(), parcel.marks.clone());
    let (mut evidence, mut constraints) = (zeroed_vec(entries.len()), zeroed_vec(marks.len()));
    parcel.copy_text(&mut text);
    let lines = Lines {
        plan: span(&mut plan),
        text: span(&mut text),
        entries: span(&mut entries),
        marks: span(&mut marks),
        constraints: span(&mut constraints),
        evidence: span(&mut evidence),
    };
    let metre = (span(&mut metre), options.family);
    let count = lines.entries.count();
    // SAFETY: every span is of a vector that outlives the runs and is not otherwise used.
    unsafe {
        Prepare::new(lines.plan, span(&mut model), metre, format.detail()).run_here();
        Survey(lines).run_here();
        let scan = |pages: usize| {
            let mut pages = zeroed_vec(pages);
            Scan::new(lines, span(&mut pages), options.dialect, contents_for(format)).run_here();
            pages
        };
        parcel.print(format, choice, &scan(pages_needed(&scan(1 + count)[0], count)))
    }
}

/// Arrives in pieces, so that it makes many batches, which are each other's context.
struct Trickle(Cursor<String>, u64);

impl Read for Trickle {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.0.by_ref().take(self.1).read(buffer)
    }
}

/// Compares the two paths in every format, and returns the JSON.
fn assert_same(text: &str, options: Options) -> String {
    let own = options.family.map(|family| [Metre::new("custom", family, options.metre).unwrap()]);
    let choice =
        own.as_ref().map(|own| Choice::Among(own)).or(Choice::named(options.metre)).unwrap();
    let scanner = Scanner::new(Model::embedded()).with_metre(choice);
    let reading =
        Reading { words: options.words, dialect: options.dialect, ..Reading::new(scanner) };
    let file = tempfile::NamedTempFile::new().unwrap();
    let through = |step: &(dyn Fn(&[Batch]) -> Vec<String> + Sync)| {
        let piece = text.len() as u64 / 7;
        let source = Source::new("text", Trickle(Cursor::new(text.into()), piece));
        let source = if options.is_beta { source.in_beta_code() } else { source };
        let sink = Sink::new("output", std::fs::File::create(file.path()).unwrap());
        let step = |batches: &[Batch]| Ok(step(batches));
        pipeline::run_in_groups([Ok(source)], sink, Output::Utf8, text.len() / 2, step).unwrap();
        std::fs::read_to_string(file.path()).unwrap()
    };
    let [_, _, json, ..] = FORMATS.map(|format| {
        let expected =
            through(&|batches| batches.iter().map(|batch| format.print(&reading, batch)).collect());
        let found = through(&|batches| {
            by_kernels(&Parcel::new(batches, &reading), options, choice, format)
        });
        assert_eq!(found, expected, "{format:?}, {}", options.metre);
        expected
    });
    json
}

#[test]
fn every_kind_of_result_comes_back() {
    let json =
        assert_same(POEMS, DEFAULT) + &assert_same(POEMS, Options { metre: "trimeter", ..DEFAULT });
    let fields =
        ["lacunose", "incomplete", "outside-metre", "not-greek", "breaks_at", "half", "user"];
    for field in fields.into_iter().chain(["licences", "prose", "pentameter", "next_best\":{"]) {
        assert!(json.contains(field), "the passages have no {field}");
    }
}

#[test]
fn the_options_reach_the_kernels() {
    let words = WordList::read(Source::new("words", WORDS.as_bytes())).unwrap();
    let plain = assert_same(POEMS, DEFAULT);
    for options in [
        Options { metre: "prose", ..DEFAULT },
        Options { metre: "lyric", ..DEFAULT },
        Options { metre: "elegiac", ..DEFAULT },
        Options { metre: "x - u - x - u - x - u -", family: Some(Family::Iambic), ..DEFAULT },
        Options { dialect: Some(Dialect::Bucolic), ..DEFAULT },
        Options { words: Some(&words), ..DEFAULT },
    ] {
        assert_ne!(assert_same(POEMS, options), plain);
    }
    assert!(assert_same(BETA, Options { is_beta: true, ..DEFAULT }).contains("hexameter"));
}

#[test]
fn song_is_revised_as_on_the_processor() {
    let strophe = "μᾶτερ ἐμά, τὸ τεόν, χρύσασπι Θήβα,\nπρᾶγμα καὶ ἀσχολίας ὑπέρτερον\n\
        θήσομαι. μή μοι κραναὰ νεμεσάσαι\nΔᾶλος, ἐν ᾇ κέχυμαι.\nτί φίλτερον κεδνῶν τοκέων ἀγαθοῖς;\n";
    let json = assert_same(&(strophe.repeat(4) + POEMS).repeat(3), DEFAULT);
    assert!(json.contains("responsion"));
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
fn only_a_batch_with_too_long_a_line_is_left_to_the_processor() {
    let reading = Reading::new(Scanner::new(Model::embedded()));
    for (length, entries) in [(LONGEST_LINE, 1), (LONGEST_LINE + 1, 0)] {
        let line = "ἀλλὰ τίς ".repeat(200);
        let line = format!("{}{line}", " ".repeat(length - line.len()));
        let batch = [Batch::of_text("", line.clone())];
        assert_eq!(Parcel::new(&batch, &reading).entries.len(), entries);
        assert_same(&format!("{POEMS}{line}\n{POEMS}{POEMS}"), DEFAULT);
    }
}
