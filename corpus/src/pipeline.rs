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

/// Writes what `step` makes of each batch of the sources, and finishes the sink.
///
/// # Errors
/// The first failure to open, read or write. The sink is then not finished.
pub fn run(
    sources: impl IntoIterator<Item = Result<Source>>,
    mut sink: Sink,
    output: Output,
    step: impl Fn(&Batch) -> String + Sync,
) -> Result<()> {
    let (queue, pending) =
        mpsc::sync_channel::<Receiver<Vec<u8>>>(2 * rayon::current_num_threads());
    thread::scope(|scope| {
        let writer =
            scope.spawn(|| pending.into_iter().flatten().try_for_each(|bytes| sink.write(&bytes)));
        let read = feed(sources, queue, output, &step);
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).and(read)
    })?;
    sink.finish()
}

/// Starts the work on each batch, and queues the place where its result will appear.
fn feed(
    sources: impl IntoIterator<Item = Result<Source>>,
    queue: SyncSender<Receiver<Vec<u8>>>,
    output: Output,
    step: &(impl Fn(&Batch) -> String + Sync),
) -> Result<()> {
    let mut encoding = (output == Output::Utf8).then_some(Encoding::Utf8);
    let mut is_line_open = false;
    rayon::in_place_scope(|workers| {
        for source in sources {
            let mut batches = Batches::new(source?);
            while let Some(batch) = batches.next()? {
                // One file's last line must not run into the next file's first.
                let opening = match encoding {
                    None => batch.encoding.byte_order_mark(),
                    Some(encoding) if is_line_open => encoding.encode("\n".into()),
                    Some(_) => Vec::new(),
                };
                is_line_open = output == Output::LikeInput
                    && batch.block().lines().next_back().is_some_and(|line| line.ending.is_empty());
                let encoding = *encoding.get_or_insert(batch.encoding);
                let (done, result) = mpsc::channel();
                workers.spawn(move |_| {
                    // The writer may have stopped; it reports why.
                    let _ =
                        done.send(opening).and_then(|()| done.send(encoding.encode(step(&batch))));
                });
                if queue.send(result).is_err() {
                    return Ok(());
                }
            }
        }
        Ok(())
    })
}
