//! `letters`.

use std::iter::once;
use std::path::PathBuf;

use arsis_cli::options::Texts;
use arsis_corpus::{Error, Result, Source, read};
use arsis_poetics::ngram::count_ngrams;
use arsis_poetics::ngram::letters::{
    Alphabet, Cleaning, Matrix, Samples, Scale, Transitions, shown,
};
use arsis_text::escape;
use clap::{Args, Subcommand, ValueEnum, value_parser};

#[derive(Args)]
pub struct Letters {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Reduce each line to its letters
    Clean(Input),
    /// Count each letter, and name its likeliest neighbours
    Frequencies(Input),
    /// Count the runs of n letters or words
    Ngrams {
        #[command(flatten)]
        input: Input,
        /// How many letters or words are in a run
        #[arg(short = 'n', long, default_value_t = 2, value_name = "N", value_parser = value_parser!(u8).range(1..))]
        order: u8,
        /// Count runs of words
        #[arg(long, conflicts_with = "no_spaces")]
        words: bool,
    },
    /// Tabulate or draw which letter follows which
    Matrix {
        #[command(flatten)]
        input: Input,
        /// What the entries tell
        #[arg(long, value_enum, default_value_t = ScaleName::Frequency)]
        scale: ScaleName,
        /// [default: svg if the output's name ends so, or else tsv]
        #[arg(long, value_enum)]
        format: Option<Format>,
    },
    /// Measure how far each text's matrix is from each other's, from 0 to 2
    Distance(Input),
    /// Name the sample whose matrix is nearest to each text's
    Detect {
        #[command(flatten)]
        input: Input,
        /// A file named for its language, a folder of such files, or LANGUAGE=FILE; repeat it
        #[arg(short, long = "sample", alias = "samples", required = true, value_name = "FILE")]
        samples: Vec<PathBuf>,
        /// Answer for each line, and not for each file
        #[arg(long)]
        lines: bool,
        /// List every language, the nearest first
        #[arg(long)]
        all: bool,
    },
    /// Tell vowels from consonants by the singular vectors of the matrix
    Vowels(Input),
}

#[derive(Args)]
struct Input {
    #[command(flatten)]
    texts: Texts,
    /// The letters to keep: latin, greek, cyrillic or your own, as in latin+ñ [default: all]
    #[arg(long)]
    alphabet: Option<Alphabet>,
    /// Keep capitals and final sigma
    #[arg(long)]
    keep_case: bool,
    /// Keep accents
    #[arg(long)]
    keep_accents: bool,
    /// Run the words together
    #[arg(long)]
    no_spaces: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum ScaleName {
    /// How often each pair occurs
    Count,
    /// Its share of all pairs
    Frequency,
    /// The chance of the second letter after the first: rows sum to 1
    Next,
    /// The chance of the first letter before the second: columns sum to 1
    Previous,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// A table with a row for each first letter
    Tsv,
    /// A heat map
    Svg,
}

impl Letters {
    pub fn run(self) -> Result<()> {
        let (Command::Clean(input)
        | Command::Frequencies(input)
        | Command::Ngrams { input, .. }
        | Command::Matrix { input, .. }
        | Command::Distance(input)
        | Command::Detect { input, .. }
        | Command::Vowels(input)) = &self.command;
        let samples = match &self.command {
            Command::Detect { samples, .. } => sample_files(samples)?,
            _ => Vec::new(),
        };
        let sink = input.texts.sink(samples.iter().map(|(_, path)| path))?;
        sink.finish_with(match self.command {
            Command::Clean(_) => input.clean(),
            Command::Frequencies(_) => input.frequencies(),
            Command::Ngrams { order, words, .. } => input.ngrams(order.into(), words),
            Command::Matrix { scale, format, .. } => input.matrix(scale, format),
            Command::Distance(_) => input.distances(),
            Command::Detect { lines, all, .. } => input.detect(&samples, lines, all),
            Command::Vowels(_) => input.vowels(),
        }?)
    }
}

impl Input {
    fn cleaning(&self) -> Cleaning {
        Cleaning {
            alphabet: self.alphabet.clone(),
            keeps_case: self.keep_case,
            keeps_accents: self.keep_accents,
            drops_spaces: self.no_spaces,
        }
    }

    /// The name and the cleaned text of each file.
    fn cleaned(&self, cleaning: &Cleaning) -> impl Iterator<Item = Result<(String, String)>> {
        let read = |source: Source| Ok((source.name().into(), cleaning.read(source)?));
        self.texts.sources().map(move |source| read(source?))
    }

    /// The counts of all files together.
    fn counted(&self, cleaning: &Cleaning) -> Result<Transitions> {
        let mut counted = Transitions::default();
        self.cleaned(cleaning).try_for_each(|file| file.map(|(_, text)| counted.add(&text)))?;
        let has_letters = counted.letters().next().is_some();
        if has_letters {
            Ok(counted)
        } else {
            Err(problem("the text has no letter of the alphabet"))
        }
    }

    fn clean(&self) -> Result<String> {
        let (cleaning, mut text) = (self.cleaning(), String::new());
        for source in self.texts.sources() {
            cleaning.for_each_line(source?, |line| text.extend([&line, "\n"]))?;
        }
        Ok(text)
    }

    fn frequencies(&self) -> Result<String> {
        let cleaning = self.cleaning();
        let counted = self.counted(&cleaning)?;
        let neighbours = [counted.likeliest_before(), counted.likeliest_after()];
        let row = |&letter: &char| {
            let [before, after] = neighbours.each_ref().map(|it| it.get(&letter).copied());
            let [name, before, after] = [Some(letter), before, after].map(field);
            let (count, share) = (counted.count(letter), counted.frequency(letter));
            let doubled = counted.pair_count([letter; 2]);
            format!("{name}\t{count}\t{share:.6}\t{doubled}\t{before}\t{after}")
        };
        let header = "letter\tcount\tfrequency\tdoubled\tbefore\tafter";
        Ok(table(header, cleaning.alphabet_for(&counted).letters().iter().map(row)))
    }

    fn ngrams(&self, order: usize, of_words: bool) -> Result<String> {
        let files: Vec<_> = self.cleaned(&self.cleaning()).collect::<Result<_>>()?;
        let texts = files.iter().map(|(_, text)| text);
        let counts: Vec<_> = if of_words {
            let words = Vec::from_iter(texts.map(|text| Vec::from_iter(text.split_whitespace())));
            let counts = count_ngrams(words.iter().map(Vec::as_slice), order).into_iter();
            counts.map(|(run, count)| (cell(&run.join(" ")), count)).collect()
        } else {
            let letters = Vec::from_iter(texts.map(|text| Vec::from_iter(text.chars())));
            let counts = count_ngrams(letters.iter().map(Vec::as_slice), order).into_iter();
            counts.map(|(run, count)| (field(run.iter().copied()), count)).collect()
        };
        let total = counts.iter().map(|(_, count)| count).sum::<u64>() as f64;
        let row = |(run, count)| format!("{run}\t{count}\t{:.6}", count as f64 / total);
        Ok(table("ngram\tcount\tfrequency", counts.into_iter().map(row)))
    }

    fn matrix(&self, scale: ScaleName, format: Option<Format>) -> Result<String> {
        let (scale, digits) = match scale {
            ScaleName::Count => (Scale::Count, 0),
            ScaleName::Frequency => (Scale::Frequency, 6),
            ScaleName::Next => (Scale::Next, 6),
            ScaleName::Previous => (Scale::Previous, 6),
        };
        let cleaning = self.cleaning();
        let counted = self.counted(&cleaning)?;
        let matrix =
            Matrix::new(&counted, &cleaning.alphabet_for(&counted), scale).map_err(problem)?;
        let ending = self.texts.output().and_then(|path| path.extension());
        let is_named_svg = ending.is_some_and(|ending| ending.eq_ignore_ascii_case("svg"));
        if format.map_or(is_named_svg, |format| matches!(format, Format::Svg)) {
            return Ok(matrix.heat_map());
        }
        let headings = matrix.letters().iter().map(|&letter| format!("\t{}", field([letter])));
        let row = |(letter, entries): (char, &[f64])| {
            let entries = entries.iter().map(|entry| format!("\t{entry:.digits$}"));
            once(field([letter])).chain(entries).collect()
        };
        Ok(table(&format!("first{}", String::from_iter(headings)), matrix.rows().map(row)))
    }

    fn distances(&self) -> Result<String> {
        let cleaning = self.cleaning();
        let files = self.texts.sources().map(|source| comparable(source?, &cleaning));
        let files: Vec<_> = files.collect::<Result<_>>()?;
        if files.len() < 2 {
            return Err(problem("a distance needs two texts or more"));
        }
        let rows = files.iter().enumerate().flat_map(|(index, (name, one))| {
            files[index + 1..].iter().filter_map(move |(other_name, other)| {
                Some(format!("{}\t{}\t{:.6}", cell(name), cell(other_name), one.distance(other)?))
            })
        });
        Ok(table("text_a\ttext_b\tdistance", rows))
    }

    fn detect(
        &self,
        files: &[(String, PathBuf)],
        by_line: bool,
        lists_all: bool,
    ) -> Result<String> {
        let (cleaning, mut samples, mut out) = (self.cleaning(), Samples::default(), String::new());
        for (language, path) in files {
            samples.add(language, comparable(Source::open(path)?, &cleaning)?.1);
        }
        let answer = |text: &str| {
            let ranked = samples.ranked(&Transitions::of(text));
            let told = ranked.iter().take(if lists_all { usize::MAX } else { 1 });
            let told = told.map(|it| format!("{}\t{:.6}", cell(it.language), it.distance));
            if ranked.is_empty() { "und\t2.000000".into() } else { Vec::from_iter(told).join("\t") }
        };
        for source in self.texts.sources() {
            let source = source?;
            if by_line {
                cleaning.for_each_line(source, |line| out.extend([&answer(&line), "\n"]))?;
            } else {
                let name = cell(source.name());
                out.extend([&name, "\t", &answer(&cleaning.read(source)?), "\n"]);
            }
        }
        Ok(out)
    }

    fn vowels(&self) -> Result<String> {
        let counted = self.counted(&Cleaning { drops_spaces: true, ..self.cleaning() })?;
        let placings = counted.placings().map_err(problem)?;
        if placings.is_empty() {
            return Err(problem("the text has too few different pairs of letters"));
        }
        let rows = placings.iter().map(|it| {
            let (letter, class, is_clear) = (field([it.letter]), it.class().name(), it.is_clear());
            format!("{letter}\t{class}\t{is_clear}\t{:.4}\t{:.4}", it.as_first, it.as_second)
        });
        Ok(table("letter\tclass\tclear\tas_first\tas_second", rows))
    }
}

/// The name and the counts of a text, which must have something to compare.
fn comparable(source: Source, cleaning: &Cleaning) -> Result<(String, Transitions)> {
    let name = source.name().to_owned();
    let counted = Transitions::of(&cleaning.read(source)?);
    match counted.has_pairs() {
        true => Ok((name, counted)),
        false => Err(Error::in_file(name, "it has no two letters of the alphabet")),
    }
}

/// The language and the path of each sample.
fn sample_files(given: &[PathBuf]) -> Result<Vec<(String, PathBuf)>> {
    let named = |path: PathBuf| {
        (path.file_prefix().unwrap_or_default().to_string_lossy().into_owned(), path)
    };
    let mut files = Vec::new();
    for path in given {
        match path.to_str().and_then(|it| it.split_once('=')).filter(|_| !path.exists()) {
            Some((language, path)) => files.push((language.into(), path.into())),
            None if path.is_dir() => files.extend(read::files_under(path)?.into_iter().map(named)),
            None => files.push(named(path.clone())),
        }
    }
    Ok(files)
}

fn problem(problem: impl std::fmt::Display) -> Error {
    Error::in_file("letters", problem)
}

fn cell(text: &str) -> String {
    let mut cell = String::new();
    escape::cell(text, '\t', &mut cell);
    cell
}

/// Letters as a field of a table.
fn field(letters: impl IntoIterator<Item = char>) -> String {
    cell(&String::from_iter(letters.into_iter().map(shown)))
}

fn table(header: &str, rows: impl Iterator<Item = String>) -> String {
    once(header.into()).chain(rows).map(|row| row + "\n").collect()
}
