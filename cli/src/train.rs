//! `train`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use arsis_corpus::{Error, Result, Sink, Source};
use arsis_train::learn::{Checkpoint, Epoch, Trained, Trainer, Training};
use arsis_train::{Dataset, Recipe, Release, SourceReport};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::tell;

/// A recipe and its data.
#[derive(Args)]
pub struct Sources {
    /// The folder from which the recipe's paths start
    #[arg(value_name = "DATA")]
    pub data: PathBuf,
    /// A recipe file, or a built-in recipe: `release` or `stoicheia`
    #[arg(long, value_name = "FILE", default_value = "release")]
    pub recipe: PathBuf,
}

impl Sources {
    pub fn read_recipe(&self) -> Result<Recipe> {
        Recipe::read(match self.recipe.to_str().and_then(Recipe::built_in) {
            Some(text) => Source::new("the built-in recipe", text.as_bytes()),
            None => Source::open(&self.recipe)?,
        })
    }
}

#[derive(Args)]
pub struct Train {
    #[command(flatten)]
    sources: Sources,
    /// The folder for the model files
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    output: PathBuf,
    /// A seed in place of the recipe's
    #[arg(long)]
    seed: Option<u64>,
    /// Save the run in this file after each epoch, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Stop after so many more epochs, to resume later
    #[arg(long, value_name = "N", requires = "checkpoint")]
    stop_after: Option<NonZeroUsize>,
}

impl Train {
    pub fn run(self, trainer: &mut dyn Trainer) -> Result<()> {
        let mut recipe = self.sources.read_recipe()?;
        recipe.seed = self.seed.unwrap_or(recipe.seed);
        std::fs::create_dir_all(&self.output).map_err(Error::io(self.output.display()))?;
        let create = |model: &Release| {
            let kept: Vec<_> = self.checkpoint.iter().chain([&self.sources.recipe]).collect();
            Sink::create(Some(&self.output.join(&model.file)), &kept)
        };
        // A file that cannot be used should be known before the training, not after it.
        recipe.models.iter().try_for_each(|model| create(model).map(drop))?;
        let saved = self.checkpoint.as_deref().map(Checkpoint::open).transpose()?.flatten();
        self.checkpoint_sink()?;

        tell("Labelling the sources");
        let dataset = Dataset::gather(&recipe, &self.sources.data)?;
        for SourceReport { path, held_out, screened, labelled } in &dataset.reports {
            tell(format_args!(
                "{}: {labelled} labelled lines; {held_out} held out, {screened} screened out",
                path.display()
            ));
        }
        let mut training = Training::new(&recipe, &dataset);
        if let Some((path, saved)) = self.checkpoint.as_ref().zip(saved) {
            training.resume(saved).map_err(|error| Error::in_file(path.display(), error))?;
            tell(format_args!("Resuming after epoch {}", training.epochs()));
        }
        self.run_epochs(&mut training, recipe.epochs, trainer)?;
        if training.epochs() < recipe.epochs {
            tell("Stopped: the same command goes on from the checkpoint");
            return Ok(());
        }
        for (model, Trained { file, quantisation_loss }) in
            recipe.models.iter().zip(training.models())
        {
            tell(format_args!(
                "{}: {} bytes; quantisation cost {quantisation_loss:.3} points",
                model.file.display(),
                file.len()
            ));
            create(model)?.finish_with(file)?;
        }
        Ok(())
    }

    fn run_epochs(
        &self,
        training: &mut Training,
        epochs: usize,
        trainer: &mut dyn Trainer,
    ) -> Result<()> {
        let style = ProgressStyle::with_template("{wide_bar} {elapsed}, {eta} to go")
            .expect("the template is well formed");
        let bar = ProgressBar::new(epochs as u64)
            .with_style(style)
            .with_position(training.epochs() as u64);
        for _ in 0..self.stop_after.map_or(epochs, NonZeroUsize::get) {
            let Some(Epoch { examples, losses, learning }) = training.advance(trainer)? else {
                break;
            };
            if let Some(sink) = self.checkpoint_sink()? {
                sink.finish_with(training.checkpoint().to_bytes())?;
            }
            bar.inc(1);
            let (number, seconds) = (training.epochs(), learning.as_secs_f32());
            bar.suspend(|| {
                tell(format_args!(
                    "epoch {number}/{epochs}: {examples} examples, loss {losses:.4?}, learned in {seconds:.3} s"
                ))
            });
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn checkpoint_sink(&self) -> Result<Option<Sink>> {
        let create = |path: &PathBuf| Sink::create(Some(path), &[&self.sources.recipe]);
        self.checkpoint.as_ref().map(create).transpose()
    }
}
