//! `ecotone test`.

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn execute(&self, _json: bool) -> Result<(), Failure> {
        Ok(())
    }
}
