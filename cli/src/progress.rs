//! A bar on standard error, for runs that last.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::Duration;

use arsis_corpus::Batch;
use arsis_corpus::read::Markup;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A shorter run shows nothing.
const DELAY: Duration = Duration::from_secs(1);

/// How much of some files has been worked on. The bar is wiped when this is dropped.
pub struct Progress {
    bar: ProgressBar,
    is_wanted: bool,
    shown: Once,
}

impl Progress {
    /// Results that go to the terminal are progress enough.
    pub fn new(inputs: &[PathBuf], has_output_file: bool) -> Self {
        let total: Option<u64> = inputs.iter().map(|path| size_of_text(path)).sum();
        let template = match total {
            Some(_) => "{wide_bar} {bytes}/{total_bytes}, {eta} left",
            None => "{spinner} {bytes} in {elapsed}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let is_typed =
            inputs.iter().any(|path| path == Path::new("-")) && io::stdin().is_terminal();
        Self {
            bar: bar.with_style(style).with_finish(ProgressFinish::AndClear),
            is_wanted: !is_typed && (has_output_file || !io::stdout().is_terminal()),
            shown: Once::new(),
        }
    }

    /// Counts these batches as done.
    pub fn pass(&self, batches: &[Batch]) {
        if self.is_wanted && self.bar.elapsed() >= DELAY {
            self.shown.call_once(|| self.bar.set_draw_target(ProgressDrawTarget::stderr()));
        }
        self.bar.inc(batches.iter().map(|batch| batch.block().text().len() as u64).sum());
    }
}

/// A pipe has no size, and that of a compressed file does not tell.
fn size_of_text(path: &Path) -> Option<u64> {
    let is_packed = path.extension().is_some_and(|it| it == "xz")
        || Markup::of_name(path).is_some_and(Markup::is_archive);
    path.metadata().ok().filter(|it| it.is_file() && !is_packed).map(|it| it.len())
}
