//! `letters`.

#[derive(clap::Args)]
pub struct Letters {}

impl Letters {
    pub fn run(self) -> arsis_corpus::Result<()> {
        Err(arsis_corpus::Error::in_file("letters", "this command is not built yet"))
    }
}
