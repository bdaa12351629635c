//! `find`.

use arsis_cli::options::{ReadingOptions, Texts, one_of};
use arsis_cli::refuse_usage;
use arsis_cli::survey::Survey;
use arsis_core::analysis::{Caesura, Colon, Law, Place};
use arsis_core::metre::{Colometry, REPERTOIRE};
use arsis_core::passage::Contents;
use arsis_core::{Choice, Detail, Licence};
use arsis_corpus::search::{Pattern, Query, Spelling};
use arsis_corpus::write::Listing;
use arsis_corpus::{Reading, Result};
use clap::{Args, ValueEnum};

#[derive(Args)]
#[command(mut_arg("metre", |arg| arg.help("Only verses in this metre, which may be your own, or sentences of `prose`")))]
pub struct Find {
    #[command(flatten)]
    files: Texts,
    #[command(flatten)]
    reading: ReadingOptions,
    /// Weights such as '-uu-uu*' or feet such as DDDDS; x is any one, and * any number
    #[arg(long, allow_hyphen_values = true)]
    pattern: Option<Pattern>,
    /// A licence that the verse takes
    #[arg(long, alias = "license", value_parser = one_of(&Licence::ALL, |it| it.name()))]
    licence: Vec<Licence>,
    /// A law that it breaks
    #[arg(long, value_parser = one_of(&Law::ALL, |it| it.name()))]
    breach: Vec<Law>,
    /// A caesura or diaeresis that it has
    #[arg(long, value_parser = one_of(&Caesura::ALL, |it| it.name()))]
    caesura: Vec<Caesura>,
    /// A colon that it has, such as `glyconic`, or its whole name, such as `2 dochmiac`
    #[arg(long, value_parser = colon, long_help = format!("A colon that it has, or its whole name, such as `2 dochmiac`: {}", colon_names()))]
    colon: Vec<String>,
    /// An element that it resolves, counted from 1, or `any`
    #[arg(long, value_name = "POSITION", value_parser = element)]
    resolution: Vec<Element>,
    /// A word that it has; with no accents any such word, and with * at the end any that begins so
    #[arg(long)]
    word: Option<Spelling>,
    /// The position at which the word starts, such as 9, or 5.5 for the first of two shorts
    #[arg(long, value_name = "POSITION", value_parser = place)]
    starts_at: Option<Place>,
    /// The position at which it ends
    #[arg(long, value_name = "POSITION", value_parser = place)]
    ends_at: Option<Place>,
    /// How to print each verse
    #[arg(long, value_enum, default_value_t = Format::Plain)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    /// Its place, a tab and its text
    Plain,
    /// Marks above the syllables
    Text,
    /// Its place, a tab and `[heavy]{light}`
    Brackets,
    /// A JSON object
    Jsonl,
}

/// One element, or any.
#[derive(Clone, Copy)]
struct Element(Option<u8>);

fn colon_names() -> String {
    Colon::names().collect::<Vec<_>>().join(", ")
}

fn colon(name: &str) -> std::result::Result<String, String> {
    let is_known = Colon::names().any(|it| it == name) || Colometry::named(name).is_some();
    is_known
        .then(|| name.into())
        .ok_or_else(|| format!("expected one or several of {}", colon_names()))
}

fn element(text: &str) -> std::result::Result<Element, &'static str> {
    let number = text.parse().ok().filter(|number| (1..32).contains(number));
    (number.is_some() || text == "any")
        .then_some(Element(number))
        .ok_or("expected 1 to 31, or `any`")
}

fn place(text: &str) -> std::result::Result<Place, &'static str> {
    let half = [".5", ",5", "½"].iter().find_map(|half| text.strip_suffix(half));
    match (half, half.unwrap_or(text).parse()) {
        (Some(_), Ok(element @ 0..31)) => Ok(Place::half_past(element)),
        (None, Ok(element @ 1..32)) => Ok(Place::of(element)),
        _ => Err("expected a position such as 5 or 5.5"),
    }
}

/// The reading to search in, and the metres that are wanted. To force a metre of the repertoire on
/// every verse would find verses that only happen to fit it.
fn wanted<'a>(reading: &Reading<'a>) -> (Reading<'a>, Vec<String>) {
    let unforced = reading.with(|scanner| scanner.with_metre(Choice::Auto));
    match reading.scanner.choice() {
        Choice::Auto => (unforced, Vec::new()),
        Choice::Prose => (unforced, vec!["prose".into()]),
        Choice::Lyric => (unforced, vec!["lyric".into()]),
        Choice::Song(name) => (unforced, vec![name.to_string()]),
        Choice::Among(metres) => {
            let is_known = metres.iter().all(|metre| REPERTOIRE.contains(metre));
            (
                if is_known { unforced } else { *reading },
                metres.iter().map(|it| it.name().into()).collect(),
            )
        }
    }
}

impl Find {
    pub fn run(self) -> Result<()> {
        let listing = match self.format {
            Format::Plain => Listing::Plain,
            Format::Text => Listing::People(self.files.ink()),
            Format::Brackets => Listing::Brackets,
            Format::Jsonl => Listing::Jsonl,
        };
        let query = Query {
            metres: Vec::new(),
            pattern: self.pattern,
            licences: self.licence,
            breaches: self.breach,
            caesurae: self.caesura,
            cola: self.colon,
            resolutions: self.resolution.iter().map(|element| element.0).collect(),
            word: self.word,
            start: self.starts_at,
            end: self.ends_at,
        };
        if let Some(condition) = query.condition_of_verse().filter(|_| self.reading.is_prose()) {
            refuse_usage(&format!("prose has no {condition}"));
        }
        Survey::new(&self.files, &self.reading).run(
            |sink| sink,
            |reading, batch| {
                let (reading, metres) = wanted(reading);
                let query = Query { metres, ..query.clone() };
                // Prose rhythm needs the length of a vowel before stop + liquid.
                let (detail, mut out) = (listing.detail().max(Detail::Lengths), String::new());
                reading.analysed(batch, detail, Contents::Everything, |analysed| {
                    if query.matches(analysed) {
                        listing.write(&batch.source, analysed, &mut out);
                    }
                    listing.write_sentences(
                        &batch.source,
                        analysed,
                        query.sentences(analysed),
                        &mut out,
                    );
                });
                out
            },
        )
    }
}
