//! Read, work, write: in order, on all cores, in bounded memory.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use arsis_text::read::Markup;
use arsis_text::{Batch, Batches, Declaration, Encoding, Error, Result, Sink, Source};

/// What stands before and after the verses of a source that is not TEI.
const TEI_OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<TEI xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt><title/></titleStmt>
<publicationStmt><p>Unpublished.</p></publicationStmt>
<sourceDesc><p>Scanned by Arsis.</p></sourceDesc>
</fileDesc>
</teiHeader>
<text xml:lang="grc">
<body>
<div>
"#;
const TEI_CLOSING: &str = "</div>\n</body>\n</text>\n</TEI>\n";

fn tei_opening() -> Vec<u8> {
    Declaration::Metre.added_to(TEI_OPENING.into()).into_bytes()
}

/// What the output is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// Text in UTF-8.
    Utf8,
    /// The input itself, in the encoding of the first and with its byte-order mark.
    LikeInput,
    /// Like the input if that is TEI, and otherwise the body of a new TEI document.
    Tei,
}

impl Output {
    fn batches(self, source: Source) -> Result<Batches> {
        match self {
            Self::LikeInput => Batches::new(source.for_marking()),
            Self::Utf8 | Self::Tei => Batches::read_only(source),
        }
    }
}

/// Where the bytes of a group of batches will appear.
type Pending = Receiver<Result<Vec<Vec<u8>>>>;

/// Writes what `step` makes of each batch of the sources, and finishes the sink.
///
/// # Errors
/// The first failure to open, read or write. The sink is then not finished.
pub fn run(
    sources: impl IntoIterator<Item = Result<Source>>,
    sink: Sink,
    output: Output,
    step: impl Fn(&Batch) -> String + Sync,
) -> Result<()> {
    run_in_groups(sources, sink, output, 0, |batches| Ok(batches.iter().map(&step).collect()))
}

/// Like [`run`], for a `step` that wants at least `group_bytes` of text at a time, and gives a text
/// for each batch. Someone who is typing is not kept waiting for that much.
///
/// # Errors
/// Those of [`run`], and the first of `step`.
pub fn run_in_groups(
    sources: impl IntoIterator<Item = Result<Source>>,
    mut sink: Sink,
    output: Output,
    group_bytes: usize,
    step: impl Fn(&[Batch]) -> Result<Vec<String>> + Sync,
) -> Result<()> {
    let (queue, pending) = mpsc::sync_channel::<Pending>(2 * rayon::current_num_threads());
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            let mut groups = pending.into_iter().flatten();
            groups.try_for_each(|group| group?.iter().try_for_each(|bytes| sink.write(bytes)))
        });
        let read = feed(sources, queue, output, group_bytes, &step);
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(read)
    })?;
    sink.finish()
}

/// What [`run`] writes for one source, made on the calling thread and in memory.
///
/// # Errors
/// The first failure to read.
pub fn run_in_memory(
    source: Source,
    output: Output,
    mut step: impl FnMut(&Batch) -> String,
) -> Result<Vec<u8>> {
    let (mut joiner, mut batches) = (Joiner::new(output), output.batches(source)?);
    let mut bytes = Vec::new();
    while let Some(batch) = batches.next_batch()? {
        bytes.extend(joiner.prefix(&batch, false));
        bytes.extend(encoded(&batch, step(&batch), joiner.encoding())?);
    }
    bytes.extend(joiner.suffix().concat());
    Ok(bytes)
}

fn encoded(batch: &Batch, text: String, encoding: Option<Encoding>) -> Result<Vec<u8>> {
    match encoding {
        Some(encoding) => batch.encode(text, encoding),
        None => Ok(text.into_bytes()),
    }
}

/// Makes one output of several inputs.
struct Joiner {
    output: Output,
    /// The format and the encoding of the first input.
    first: Option<(Markup, Encoding)>,
    is_line_open: bool,
}

impl Joiner {
    const fn new(output: Output) -> Self {
        Self { output, first: None, is_line_open: false }
    }

    fn is_like_input(&self, markup: Markup) -> bool {
        self.output == Output::LikeInput || (self.output == Output::Tei && markup == Markup::Tei)
    }

    /// Refuses a further source if the two would not make one file.
    fn admit(&self, name: &str, markup: Markup) -> Result<()> {
        let Some((first, _)) = self.first else { return Ok(()) };
        let is_running =
            |it: Markup| it.is_plain() || matches!(it, Markup::Markdown | Markup::Latex);
        let is_list =
            (is_running(first) && is_running(markup)) || [first, markup] == [Markup::Conllu; 2];
        if !is_list && (self.is_like_input(first) || self.is_like_input(markup)) {
            let problem =
                "it cannot be written into one file with the one before: write to a folder";
            return Err(Error::in_file(name, problem));
        }
        Ok(())
    }

    /// The encoding, if the output is the input again.
    fn encoding(&self) -> Option<Encoding> {
        self.first.filter(|&(markup, _)| self.is_like_input(markup)).map(|(_, encoding)| encoding)
    }

    /// What stands before the text of a batch.
    fn prefix(&mut self, batch: &Batch, is_first_of_file: bool) -> Vec<u8> {
        let is_first = self.first.is_none();
        self.first.get_or_insert((batch.markup, batch.encoding));
        let is_open = batch.block().lines().next_back().is_some_and(|it| it.ending.is_empty());
        let was_open = std::mem::replace(&mut self.is_line_open, is_open);
        match self.encoding() {
            None if is_first && self.output == Output::Tei => tei_opening(),
            Some(encoding) if is_first => encoding.byte_order_mark(),
            // One file's last line must not run into the next file's first.
            Some(encoding) if is_first_of_file && was_open => encoding.encode("\n".into()),
            _ => Vec::new(),
        }
    }

    fn suffix(&self) -> Vec<Vec<u8>> {
        match (self.output, self.first) {
            (Output::Tei, None) => vec![tei_opening(), TEI_CLOSING.into()],
            (Output::Tei, Some((first, _))) if first != Markup::Tei => vec![TEI_CLOSING.into()],
            _ => Vec::new(),
        }
    }
}

/// Batches that are worked on together.
#[derive(Default)]
struct Group {
    batches: Vec<Batch>,
    prefixes: Vec<Vec<u8>>,
    encoding: Option<Encoding>,
    bytes: usize,
}

impl Group {
    fn encoded(self, texts: Vec<String>) -> Result<Vec<Vec<u8>>> {
        let mut pieces = Vec::new();
        for ((batch, prefix), text) in self.batches.iter().zip(self.prefixes).zip(texts) {
            pieces.extend([prefix, encoded(batch, text, self.encoding)?]);
        }
        Ok(pieces)
    }
}

/// Starts the work on each group, and queues the place where its result will appear.
fn feed(
    sources: impl IntoIterator<Item = Result<Source>>,
    queue: SyncSender<Pending>,
    output: Output,
    group_bytes: usize,
    step: &(impl Fn(&[Batch]) -> Result<Vec<String>> + Sync),
) -> Result<()> {
    let mut joiner = Joiner::new(output);
    let mut group = Group::default();
    rayon::in_place_scope(|workers| {
        // Tells whether the writer is still there. If not, it reports why.
        let start = |group: Group| {
            let (done, result) = mpsc::channel();
            workers.spawn(move |_| {
                let _ = done.send(step(&group.batches).and_then(|texts| group.encoded(texts)));
            });
            queue.send(result).is_ok()
        };
        let read = || {
            for source in sources {
                let source = source?;
                let enough = if source.is_interactive() { 0 } else { group_bytes };
                let mut batches = output.batches(source)?;
                let mut is_first = true;
                while let Some(batch) = batches.next_batch()? {
                    if is_first {
                        joiner.admit(&batch.source, batch.markup)?;
                    }
                    group.bytes += batch.block().text().len();
                    group.prefixes.push(joiner.prefix(&batch, std::mem::take(&mut is_first)));
                    group.encoding = joiner.encoding();
                    group.batches.push(batch);
                    if group.bytes >= enough && !start(std::mem::take(&mut group)) {
                        return Ok(());
                    }
                }
            }
            Ok(())
        };
        let outcome = read();
        // What was read before a failure is still written.
        if !group.batches.is_empty() {
            start(group);
        }
        outcome.inspect(|()| {
            let (done, result) = mpsc::channel();
            let _ = (done.send(Ok(joiner.suffix())), queue.send(result));
        })
    })
}
