//! `detect`.

#[derive(clap::Args)]
pub struct Detect {}

impl Detect {
    pub fn run(self) -> arsis_corpus::Result<()> {
        Err(arsis_corpus::Error::in_file("detect", "this command is not built yet"))
    }
}
