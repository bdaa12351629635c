//! `align`.

#[derive(clap::Args)]
pub struct Align {}

impl Align {
    pub fn run(self) -> arsis_corpus::Result<()> {
        Err(arsis_corpus::Error::in_file("align", "this command is not built yet"))
    }
}
