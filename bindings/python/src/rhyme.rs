//! The native half of `arsis.rhyme`. Records cross as the JSON lines that the command prints.

use std::io::Cursor;
use std::path::PathBuf;
use std::sync::Arc;

use arsis_corpus::write::Ink;
use arsis_corpus::{Declaration, Result, Sink, Source, read};
use arsis_poetics::rhyme::evidence::{compare, rhymes_of};
use arsis_poetics::rhyme::graph::{Clusters, Graph, Prose, Trim};
use arsis_poetics::rhyme::score::{Dictionary, Gold};
use arsis_poetics::rhyme::{Model, Poems, Schemes, write};
use arsis_poetics::stored::Stored;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize};

use crate::edition::raised;
use crate::invalid;
use crate::pickle::pickled;

/// Where poems or prose come from.
#[derive(FromPyObject)]
enum Input {
    Text(String),
    Path(PathBuf),
    /// One poem, as the verses of each stanza.
    Stanzas(Vec<Vec<String>>),
}

impl Input {
    fn open(self) -> Result<Source> {
        match self {
            Self::Text(text) => Ok(Source::new("text", Cursor::new(text))),
            Self::Path(path) => Source::open(&path),
            Self::Stanzas(stanzas) => Self::Text(stanzas.concat().join("\n")).open(),
        }
    }
}

/// Calls `visit` with each input, and with the files of a folder in its place.
fn for_each(inputs: Vec<Input>, mut visit: impl FnMut(Input) -> Result<()>) -> PyResult<()> {
    let each = |input| match input {
        Input::Path(path) if path.is_dir() => {
            read::files_under(&path)?.into_iter().map(Input::Path).try_for_each(&mut visit)
        }
        _ => visit(input),
    };
    inputs.into_iter().try_for_each(each).map_err(raised)
}

fn add_poems(poems: &mut Poems, inputs: Vec<Input>) -> PyResult<()> {
    for_each(inputs, |input| match input {
        Input::Stanzas(stanzas) => {
            let mut numbers = (1_usize..).map(|number| number.to_string());
            let cited = stanzas.iter().map(|verses| {
                Vec::from_iter(verses.iter().zip(&mut numbers).map(|(text, number)| (number, text)))
            });
            poems.add("stanzas".into(), None, cited);
            Ok(())
        }
        _ => poems.read(input.open()?),
    })
}

fn read_prose(inputs: Vec<Input>, poems: &Poems) -> PyResult<Option<Prose>> {
    let (mut prose, is_given) = (Prose::default(), !inputs.is_empty());
    for_each(inputs, |input| prose.read(input.open()?, poems))?;
    Ok(is_given.then_some(prose))
}

fn read_dictionary(path: PathBuf) -> PyResult<Dictionary> {
    Source::open(&path).and_then(Dictionary::read).map_err(raised)
}

#[pyclass(frozen, module = "arsis._native")]
pub struct RhymeModel(Arc<Model>);

#[pymethods]
impl RhymeModel {
    #[new]
    fn new(file: &[u8]) -> PyResult<Self> {
        Ok(Self(Arc::new(Model::from_bytes(file).map_err(invalid)?)))
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn save(&self, path: PathBuf) -> PyResult<()> {
        let sink = Sink::create(Some(&path), &[] as &[PathBuf]);
        sink.and_then(|sink| sink.finish_with(self.0.to_bytes())).map_err(raised)
    }
}

/// The given model or a learned one, and its schemes.
fn find(poems: &Poems, model: Option<&RhymeModel>) -> (Arc<Model>, Schemes) {
    match model {
        Some(RhymeModel(model)) => (model.clone(), model.tag(poems)),
        None => {
            let (model, schemes) = Model::learn(poems);
            (Arc::new(model), schemes)
        }
    }
}

#[pyclass(frozen, module = "arsis._native")]
pub struct Rhymes {
    tagged: Tagged,
    model: Arc<Model>,
}

#[derive(Serialize, Deserialize)]
struct Tagged {
    poems: Poems,
    schemes: Schemes,
}

pickled!(Tagged, *b"ARSISRHS", "pickle of rhymes");

#[pymethods]
impl Rhymes {
    #[new]
    fn new(py: Python, inputs: Vec<Input>, model: Option<&RhymeModel>) -> PyResult<Self> {
        py.detach(|| {
            let mut poems = Poems::default();
            add_poems(&mut poems, inputs)?;
            let (model, schemes) = find(&poems, model);
            Ok(Self { tagged: Tagged { poems, schemes }, model })
        })
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8], model: &RhymeModel) -> PyResult<Self> {
        Ok(Self { tagged: Tagged::from_bytes(bytes).map_err(invalid)?, model: model.0.clone() })
    }

    /// All but the model.
    fn to_bytes(&self) -> Vec<u8> {
        self.tagged.to_bytes()
    }

    fn model(&self) -> RhymeModel {
        RhymeModel(self.model.clone())
    }

    fn schemes(&self) -> Vec<Vec<usize>> {
        let Tagged { poems, schemes } = &self.tagged;
        poems.stanzas().map(|stanza| schemes.numbers(stanza)).collect()
    }

    fn stanzas(&self) -> String {
        write::jsonl(write::stanzas(&self.tagged.poems, &self.tagged.schemes))
    }

    fn text(&self) -> String {
        write::beside(&self.tagged.poems, &self.tagged.schemes, Ink::Plain)
    }

    fn tei(&self) -> String {
        let Tagged { poems, schemes } = &self.tagged;
        Declaration::Rhyme.added_to(write::tei(poems.iter().as_slice(), poems, schemes))
    }
}

/// An edge's words, weight, `near`, `rhymed`, association and kind.
type Edge<'a> = (&'a str, &'a str, u32, u32, u32, f32, &'static str);

#[pyclass(frozen, module = "arsis._native")]
pub struct RhymeGraph {
    rhymes: Py<Rhymes>,
    graph: Graph,
    clusters: Clusters,
}

#[derive(Serialize, Deserialize)]
struct Edges(Graph);

pickled!(Edges, *b"ARSISRHG", "pickled graph");

impl RhymeGraph {
    fn tagged(&self) -> (&Poems, &Schemes) {
        let Tagged { poems, schemes } = &self.rhymes.get().tagged;
        (poems, schemes)
    }
}

#[pymethods]
impl RhymeGraph {
    #[new]
    fn new(
        py: Python,
        rhymes: Py<Rhymes>,
        trim: (bool, u32, Option<f32>),
        prose: Vec<Input>,
    ) -> PyResult<Self> {
        let (Tagged { poems, schemes }, (by_schemes, min_count, min_association)) =
            (&rhymes.get().tagged, trim);
        let (graph, clusters) = py.detach(|| {
            let prose = read_prose(prose, poems)?;
            let trim = Trim { by_schemes, min_count, min_association, prose: prose.as_ref() };
            let graph = Graph::new(poems, schemes, &trim);
            let clusters = Clusters::new(&graph, poems);
            PyResult::Ok((graph, clusters))
        })?;
        Ok(Self { rhymes, graph, clusters })
    }

    #[staticmethod]
    fn from_bytes(bytes: &[u8], rhymes: Py<Rhymes>) -> PyResult<Self> {
        let Edges(graph) = Edges::from_bytes(bytes).map_err(invalid)?;
        Ok(Self { clusters: Clusters::new(&graph, &rhymes.get().tagged.poems), graph, rhymes })
    }

    /// All but the rhymes.
    fn to_bytes(&self) -> Vec<u8> {
        Edges(self.graph.clone()).to_bytes()
    }

    fn edges(&self) -> Vec<Edge<'_>> {
        let spelling = |word| self.tagged().0.spelling(word);
        let edges = self.graph.edges.iter().map(|it| {
            let (a, b, kind) = (spelling(it.words.0), spelling(it.words.1), self.clusters.kind(it));
            (a, b, it.weight, it.near, it.rhymed, it.association, kind.name())
        });
        edges.collect()
    }

    fn clusters(&self) -> Vec<Vec<&str>> {
        let spelling = |&word| self.tagged().0.spelling(word);
        self.clusters.members.iter().map(|words| words.iter().map(spelling).collect()).collect()
    }

    fn rhymes_of(&self, word: &str) -> String {
        let rhymes = |word| rhymes_of(word, self.tagged(), (&self.graph, &self.clusters));
        write::jsonl(self.tagged().0.find(word).into_iter().flat_map(rhymes))
    }

    fn sounds(&self, dictionary: PathBuf) -> PyResult<String> {
        let scores =
            read_dictionary(dictionary)?.score(self.tagged().0, &self.graph, &self.clusters);
        Ok(write::jsonl(scores))
    }

    fn graphml(&self) -> String {
        write::graphml(self.tagged().0, &self.graph, &self.clusters)
    }

    fn html(&self) -> String {
        write::page(self.tagged(), (&self.graph, &self.clusters))
    }
}

#[pyfunction]
fn compare_rhymes(
    py: Python,
    earlier: Vec<Input>,
    later: Vec<Input>,
    model: Option<&RhymeModel>,
) -> PyResult<String> {
    py.detach(|| {
        let mut poems = Poems::default();
        add_poems(&mut poems, earlier)?;
        let turn = poems.len();
        add_poems(&mut poems, later)?;
        if turn == 0 || turn == poems.len() {
            return Err(invalid("each of the two periods needs some verse"));
        }
        Ok(write::jsonl(compare(&poems, &find(&poems, model).1, turn)))
    })
}

#[pyfunction]
fn score_rhymes(
    py: Python,
    table: PathBuf,
    model: Option<&RhymeModel>,
    baseline: bool,
    prose: Vec<Input>,
) -> PyResult<String> {
    py.detach(|| {
        let mut gold = Gold::default();
        Source::open(&table).and_then(|source| gold.read(source)).map_err(raised)?;
        let (prose, (_, schemes)) = (read_prose(prose, &gold.poems)?, find(&gold.poems, model));
        Ok(write::jsonl(gold.score(
            &schemes,
            baseline,
            &Trim { prose: prose.as_ref(), ..Trim::NONE },
        )))
    })
}

pub fn register(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_class::<RhymeModel>()?;
    module.add_class::<Rhymes>()?;
    module.add_class::<RhymeGraph>()?;
    module.add_function(wrap_pyfunction!(compare_rhymes, module)?)?;
    module.add_function(wrap_pyfunction!(score_rhymes, module)?)
}
