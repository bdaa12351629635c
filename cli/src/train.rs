//! `train`.

use std::path::PathBuf;

use arsis_corpus::{Error, Result, Sink, Source};
use arsis_train::learn::{self, Trained};
use arsis_train::{Dataset, Recipe, SourceReport};
use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};

use crate::tell;

#[derive(Args)]
pub struct Train {
    /// The folder from which the recipe's paths start
    #[arg(value_name = "DATA")]
    data: PathBuf,
    /// The recipe [default: that of the released models]
    #[arg(long, value_name = "FILE")]
    recipe: Option<PathBuf>,
    /// The folder for the model files
    #[arg(short, long, value_name = "FOLDER", default_value = ".")]
    output: PathBuf,
    /// A seed in place of the recipe's
    #[arg(long)]
    seed: Option<u64>,
}

impl Train {
    pub fn run(self) -> Result<()> {
        let built_in = || Ok(Source::new("the release recipe", Recipe::RELEASE.as_bytes()));
        let mut recipe = Recipe::read(self.recipe.as_deref().map_or_else(built_in, Source::open)?)?;
        recipe.seed = self.seed.unwrap_or(recipe.seed);
        std::fs::create_dir_all(&self.output).map_err(Error::io(self.output.display()))?;
        let create = |model: &arsis_train::Release| {
            Sink::create(Some(&self.output.join(&model.file)), self.recipe.as_slice())
        };
        // An output that cannot be written should be known before the training, not after it.
        recipe.models.iter().try_for_each(|model| create(model).map(drop))?;

        tell("Labelling the sources");
        let dataset = Dataset::gather(&recipe, &self.data)?;
        for SourceReport { path, held_out, screened, labelled } in &dataset.reports {
            tell(format_args!(
                "{}: {labelled} labelled lines; {held_out} held out, {screened} screened out",
                path.display()
            ));
        }
        let style = ProgressStyle::with_template("{wide_bar} {elapsed}, {eta} to go")
            .expect("the template is well formed");
        let bar = ProgressBar::new(recipe.epochs as u64).with_style(style);
        let models = learn::train(&recipe, &dataset, |epoch| {
            bar.inc(1);
            let (number, examples, losses) = (bar.position(), epoch.examples, &epoch.losses);
            bar.suspend(|| {
                tell(format_args!(
                    "epoch {number}/{}: {examples} examples, loss {losses:.4?}",
                    recipe.epochs
                ))
            });
        });
        bar.finish_and_clear();
        for (model, Trained { file, quantisation_loss }) in recipe.models.iter().zip(models) {
            tell(format_args!(
                "{}: {} bytes; quantisation cost {quantisation_loss:.3} points",
                model.file.display(),
                file.len()
            ));
            create(model)?.finish_with(file)?;
        }
        Ok(())
    }
}
