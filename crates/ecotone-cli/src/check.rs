//! `ecotone check`.

use serde_json::json;

use crate::console::{self, counted, printable};
use crate::failure::{Failure, diagnostics_json};
use crate::options::PackOptions;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackOptions,
    /// The seed of the generated ground in which to look for buried anchors
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn execute(&self, json: bool) -> Result<(), Failure> {
        let pack = self.pack.load()?;
        let mut warnings = pack.warnings().to_vec();
        let scenarios = pack.scenarios().map_err(|error| {
            // The pack's own warnings have been shown, but the JSON value needs them too.
            let all = diagnostics_json(&[&warnings, error.diagnostics()].concat());
            let failure = Failure::from(error);
            let value = json!({ "error": failure.message(), "diagnostics": all });
            let printed = if json { console::print_json(&value) } else { Ok(()) };
            printed.err().unwrap_or(failure.told_in_json())
        })?;
        for scenario in &scenarios {
            console::show_diagnostics(scenario.warnings());
            warnings.extend_from_slice(scenario.warnings());
        }
        let buried = pack.check_anchors(self.seed);
        console::show_diagnostics(&buried);
        warnings.extend(buried);
        if json {
            let diagnostics = diagnostics_json(&warnings);
            return console::print_json(
                &json!({ "pack": pack.name(), "diagnostics": diagnostics }),
            );
        }
        let verdict = match warnings.len() {
            0 => "is fine".into(),
            warnings => format!("loads, with {}", counted(warnings, "warning")),
        };
        let props = counted(pack.kinds().count(), "prop");
        let zones = counted(pack.zones().count(), "zone");
        console::print(&format!("{} {verdict}: {props}, {zones}", printable(pack.name())))
    }
}
