//! Read, work, write: in order, on all cores, in bounded memory.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread;

use crate::batch::Batches;
use crate::{Batch, Encoding, Result, Sink, Source};

/// The encoding of the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Output {
    /// UTF-8.
    Utf8,
    /// That of the first input, with its byte-order mark.
    LikeInput,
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

/// Batches that are worked on together.
#[derive(Default)]
struct Group {
    batches: Vec<Batch>,
    /// For each batch, the bytes that go before its text, and the text's encoding.
    frames: Vec<(Vec<u8>, Encoding)>,
    bytes: usize,
}

impl Group {
    fn encoded(self, texts: Vec<String>) -> Vec<Vec<u8>> {
        let framed = self.frames.into_iter().zip(texts);
        framed.flat_map(|((opening, encoding), text)| [opening, encoding.encode(text)]).collect()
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
    let mut encoding = (output == Output::Utf8).then_some(Encoding::Utf8);
    let mut is_line_open = false;
    let mut group = Group::default();
    rayon::in_place_scope(|workers| {
        // Tells whether the writer is still there. If not, it reports why.
        let start = |group: Group| {
            let (done, result) = mpsc::channel();
            workers.spawn(move |_| {
                let _ = done.send(step(&group.batches).map(|texts| group.encoded(texts)));
            });
            queue.send(result).is_ok()
        };
        let read = || {
            for source in sources {
                let source = source?;
                let enough = if source.is_interactive() { 0 } else { group_bytes };
                let mut batches = Batches::new(source);
                while let Some(batch) = batches.next()? {
                    // One file's last line must not run into the next file's first.
                    let opening = match encoding {
                        None => batch.encoding.byte_order_mark(),
                        Some(encoding) if is_line_open => encoding.encode("\n".into()),
                        Some(_) => Vec::new(),
                    };
                    let last = batch.block().lines().next_back();
                    is_line_open = output == Output::LikeInput
                        && last.is_some_and(|line| line.ending.is_empty());
                    group.bytes += batch.block().text().len();
                    group.frames.push((opening, *encoding.get_or_insert(batch.encoding)));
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
        outcome
    })
}
