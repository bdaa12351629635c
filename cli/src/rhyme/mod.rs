//! `rhyme`.

mod options;

use std::fs;
use std::path::PathBuf;

use arsis_cli::options::Texts;
use arsis_cli::{refuse_usage, tell};
use arsis_corpus::pipeline::Output;
use arsis_corpus::read::Markup;
use arsis_corpus::{Batch, Declaration, Error, Result, Sink, Source};
use arsis_poetics::rhyme::evidence::{Change, Trend, compare, rhymes_of};
use arsis_poetics::rhyme::graph::{Clusters, Graph};
use arsis_poetics::rhyme::score::{Dictionary, Gold, Score};
use arsis_poetics::rhyme::{Model, Poem, Poems, Schemes, Word, write};
use arsis_poetics::stored::Stored;
use clap::Args;

use self::options::{Format, Trimming, files};

#[derive(Args)]
#[command(mut_arg("overwrite", |arg| arg.hide(false)))]
pub struct Rhyme {
    #[command(flatten)]
    texts: Texts,
    /// What to print
    #[arg(long, value_enum, ignore_case = true, default_value_t = Format::Text)]
    format: Format,
    /// Use this saved model [default: learn from the input]
    #[arg(long, value_name = "FILE")]
    model: Option<PathBuf>,
    /// Save what is learned from the input
    #[arg(long, value_name = "FILE", conflicts_with = "model")]
    save_model: Option<PathBuf>,
    /// List this word's rhymes, with the verses that attest them; may be repeated
    #[arg(long)]
    word: Vec<String>,
    /// Show which rhymes came and went between the input and these later files or folders
    #[arg(long, value_name = "FILE", num_args = 1..)]
    against: Vec<PathBuf>,
    /// Take the input for tables of `end_words` and `scheme`, and score the rhymes found in them
    #[arg(long, conflicts_with_all = ["word", "against"])]
    gold: bool,
    /// Score Reddy and Knight's method too
    #[arg(long, requires = "gold")]
    baseline: bool,
    /// Report the phonetic distance within clusters, by this dictionary in CMUdict's format
    #[arg(long, value_name = "FILE", conflicts_with_all = ["word", "against"])]
    dictionary: Option<PathBuf>,
    #[command(flatten)]
    trimming: Trimming,
}

impl Rhyme {
    pub fn run(self) -> Result<()> {
        if let Some(problem) = self.misuse() {
            refuse_usage(problem);
        }
        if self.format == Format::Tei {
            return self.write_tei();
        }
        let sink = self.texts.sink(&self.other_files()?)?;
        let printed = match () {
            _ if self.gold => self.score()?,
            _ if !self.against.is_empty() => self.compare()?,
            _ => self.print()?,
        };
        sink.finish_with(printed)
    }

    /// What is wrong with the arguments together. An option that would do nothing is refused.
    fn misuse(&self) -> Option<&'static str> {
        use Format::{Clusters, Edges, Graphml, Html, Jsonl, Text};
        let is_report = self.gold || !self.word.is_empty() || !self.against.is_empty();
        let has_graph = matches!(self.format, Html | Graphml | Edges | Clusters)
            || ((is_report || self.dictionary.is_some()) && self.against.is_empty());
        if is_report && !matches!(self.format, Text | Jsonl) {
            Some("--word, --against and --gold print only `--format text` or `jsonl`")
        } else if self.dictionary.is_some() && !matches!(self.format, Text | Jsonl | Clusters) {
            Some("--dictionary prints only `--format text`, `jsonl` or `clusters`")
        } else if self.trimming.is_asked_for() && !has_graph {
            Some("only the graph is trimmed: add `--format html`, `graphml`, `edges` or `clusters`")
        } else {
            None
        }
    }

    /// All that is read besides the texts.
    fn other_inputs(&self) -> Result<Vec<PathBuf>> {
        let named = self
            .against
            .iter()
            .chain(&self.trimming.prose)
            .chain(&self.model)
            .chain(&self.dictionary);
        files(&Vec::from_iter(named.cloned()))
    }

    /// All that the output may not be, besides the texts.
    fn other_files(&self) -> Result<Vec<PathBuf>> {
        Ok(self.other_inputs()?.into_iter().chain(self.save_model.clone()).collect())
    }

    fn read(&self) -> Result<Poems> {
        let mut poems = Poems::default();
        self.texts.sources().try_for_each(|source| poems.read(source?))?;
        Ok(poems)
    }

    /// Finds the schemes with the saved model, or else learns one and saves it if that is asked.
    fn find_schemes(&self, poems: &Poems) -> Result<Schemes> {
        if poems.is_empty() {
            tell("arsis: the input has no verse");
        }
        if let Some(path) = &self.model {
            return Ok(Model::load(path)?.tag(poems));
        }
        let Some(path) = &self.save_model else { return Ok(Model::learn(poems).1) };
        if poems.is_empty() || path.as_os_str() == "-" {
            return Err(Error::in_file(
                path.display(),
                "a model needs some verse, and a file to go to",
            ));
        }
        let sink = Sink::create(Some(path), &[self.texts.paths()?, self.other_inputs()?].concat())?;
        let (model, schemes) = Model::learn(poems);
        sink.finish_with(model.to_bytes()).map(|()| schemes)
    }

    fn dictionary(&self) -> Result<Option<Dictionary>> {
        self.dictionary.as_deref().map(|path| Dictionary::read(Source::open(path)?)).transpose()
    }

    fn graph(&self, poems: &Poems, schemes: &Schemes) -> Result<(Graph, Clusters)> {
        let graph = self.trimming.with_trim(poems, |trim| Graph::new(poems, schemes, trim))?;
        let clusters = Clusters::new(&graph, poems);
        Ok((graph, clusters))
    }

    fn words(&self, poems: &Poems) -> Result<Vec<Word>> {
        let missing =
            |word| Error::in_file(format_args!("--word {word}"), "no verse ends with this word");
        self.word.iter().map(|word| poems.find(word).ok_or_else(|| missing(word))).collect()
    }

    fn print(&self) -> Result<String> {
        let (dictionary, poems) = (self.dictionary()?, &self.read()?);
        let (words, schemes) = (self.words(poems)?, &self.find_schemes(poems)?);
        let is_plain = dictionary.is_none() && words.is_empty();
        match self.format {
            Format::Schemes => return Ok(write::numbers(poems, schemes)),
            Format::Text if is_plain => return Ok(write::beside(poems, schemes, self.texts.ink())),
            Format::Jsonl if is_plain => return Ok(write::jsonl(write::stanzas(poems, schemes))),
            _ => {}
        }
        let (graph, clusters) = &self.graph(poems, schemes)?;
        let rhymes =
            words.into_iter().flat_map(|word| rhymes_of(word, (poems, schemes), (graph, clusters)));
        Ok(match (self.format, dictionary) {
            (Format::Html, _) => write::page((poems, schemes), (graph, clusters)),
            (Format::Graphml, _) => write::graphml(poems, graph, clusters),
            (Format::Edges, _) => write::edges(poems, graph, clusters),
            (Format::Clusters, dictionary) => write::clusters(poems, clusters, dictionary.as_ref()),
            (_, Some(dictionary)) => self.report(&dictionary.score(poems, graph, clusters)),
            (Format::Jsonl, None) => write::jsonl(rhymes),
            (_, None) => write::rhymes(&Vec::from_iter(rhymes)),
        })
    }

    fn compare(&self) -> Result<String> {
        let mut poems = self.read()?;
        let later = poems.len();
        files(&self.against)?.iter().try_for_each(|path| poems.read(self.texts.open(path)?))?;
        if later == 0 || later == poems.len() {
            return Err(Error::in_file("--against", "each of the two periods needs some verse"));
        }
        let words: Vec<_> = self.words(&poems)?.into_iter().map(|it| poems.spelling(it)).collect();
        let mut changes = compare(&poems, &self.find_schemes(&poems)?, later);
        changes.retain(|Change { trend, words: own, .. }| match words.is_empty() {
            true => *trend != Trend::Held,
            false => own.iter().any(|word| words.contains(word)),
        });
        Ok(if self.format == Format::Jsonl {
            write::jsonl(changes)
        } else {
            write::changes(&changes)
        })
    }

    fn score(&self) -> Result<String> {
        let (dictionary, mut gold) = (self.dictionary()?, Gold::default());
        self.texts.sources().try_for_each(|source| gold.read(source?))?;
        let schemes = self.find_schemes(&gold.poems)?;
        let mut scores = self
            .trimming
            .with_trim(&gold.poems, |trim| gold.score(&schemes, self.baseline, trim))?;
        if let Some(dictionary) = dictionary {
            let (graph, clusters) = self.graph(&gold.poems, &schemes)?;
            scores.extend(dictionary.score(&gold.poems, &graph, &clusters));
        }
        Ok(self.report(&scores))
    }

    fn report(&self, scores: &[Score]) -> String {
        if self.format == Format::Jsonl { write::jsonl(scores) } else { write::scores(scores) }
    }

    /// Writes each TEI source back with its attributes, and other sources as new documents.
    fn write_tei(&self) -> Result<()> {
        let (targets, others) = (self.texts.targets(Output::Tei)?, self.other_files()?);
        let (mut poems, mut sources) = (Poems::default(), Vec::new());
        for source in self.texts.sources() {
            let (batch, first) = (Batch::whole(source?)?, poems.iter().len());
            poems.add_batch(&batch);
            sources
                .push(((batch.markup == Markup::Tei).then_some(batch), first..poems.iter().len()));
        }
        let edition = sources.iter().find_map(|(batch, _)| batch.as_ref());
        if let Some(edition) = edition.filter(|_| sources.len() > 1 && targets.is_none()) {
            let problem = "it cannot be written into one file with others: write to a folder";
            return Err(Error::in_file(&edition.source, problem));
        }
        let (schemes, all) = (self.find_schemes(&poems)?, poems.iter().as_slice());
        let document = |edition: Option<&Batch>, own: &[Poem]| match edition {
            Some(batch) => write::revised_tei(batch, own, &schemes),
            None => Ok(Declaration::Rhyme.added_to(write::tei(own, &poems, &schemes)).into_bytes()),
        };
        let Some(targets) = targets else {
            return self.texts.sink(&others)?.finish_with(document(edition, all)?);
        };
        for ((edition, own), target) in sources.iter().zip(targets) {
            let folder = target.parent().unwrap_or(&target);
            fs::create_dir_all(folder).map_err(Error::io(folder.display()))?;
            let bytes = document(edition.as_ref(), &all[own.clone()])?;
            Sink::create(Some(&target), &others)?.finish_with(bytes)?;
        }
        Ok(())
    }
}
