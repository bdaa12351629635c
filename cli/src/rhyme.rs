//! `rhyme`.

#[derive(clap::Args)]
pub struct Rhyme {}

impl Rhyme {
    pub fn run(self) -> arsis_corpus::Result<()> {
        Err(arsis_corpus::Error::in_file("rhyme", "this command is not built yet"))
    }
}
