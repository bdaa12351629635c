//! `generate`.

#[derive(clap::Args)]
pub struct Generate {}

impl Generate {
    pub fn run(self) -> arsis_corpus::Result<()> {
        Err(arsis_corpus::Error::in_file("generate", "this command is not built yet"))
    }
}
