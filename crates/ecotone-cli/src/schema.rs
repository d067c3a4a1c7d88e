//! `ecotone schema`.

use std::path::PathBuf;

use ecotone::Pack;
use serde_json::json;

use crate::console;
use crate::failure::Failure;
use crate::files::{self, Claims};

#[derive(clap::Args)]
pub struct Args {
    /// Write a reference in Markdown instead of a JSON Schema
    #[arg(long)]
    markdown: bool,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    out: Option<PathBuf>,
}

impl Args {
    pub fn execute(&self, json: bool) -> Result<(), Failure> {
        let text = if self.markdown { Pack::reference() } else { Pack::json_schema() };
        match &self.out {
            None if json && self.markdown => console::print_json(&text),
            None => console::print(&text),
            Some(path) => {
                Claims::default().output("the schema", path)?;
                files::write(path, text.as_bytes())?;
                let file = path.display().to_string();
                if json {
                    console::print_json(&json!({ "file": file }))
                } else {
                    console::print(&format!("Wrote {file}"))
                }
            }
        }
    }
}
