//! `ecotone check`.

use serde_json::json;

use crate::console::{self, counted, printable};
use crate::failure::{Failure, diagnostics_json};
use crate::options::PackOptions;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackOptions,
}

impl Args {
    pub fn execute(&self, json: bool) -> Result<(), Failure> {
        let pack = self.pack.load()?;
        if json {
            let diagnostics = diagnostics_json(pack.warnings());
            return console::print_json(
                &json!({ "pack": pack.name(), "diagnostics": diagnostics }),
            );
        }
        let verdict = match pack.warnings().len() {
            0 => "is fine".into(),
            warnings => format!("loads, with {}", counted(warnings, "warning")),
        };
        let props = counted(pack.kinds().count(), "prop");
        let zones = counted(pack.zones().count(), "zone");
        console::print(&format!("{} {verdict}: {props}, {zones}", printable(pack.name())))
    }
}
