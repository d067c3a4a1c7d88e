//! Runs the programs in `benchmarks/`, each of which prints rows of one table.

use std::fs;
use std::process::Stdio;

use crate::cargo;

/// This one is an example of the plugin, so that Bevy is built only once.
const DRAWING: &str = "drawing";

/// Runs the benchmarks that are named, or else all.
pub fn run(arguments: &[String]) -> Result<(), String> {
    let names = if arguments.is_empty() { all()? } else { arguments.to_vec() };
    let mut tables = String::new();
    for name in names {
        let mut command = if name == DRAWING {
            cargo::example("frame_cost")?
        } else {
            let mut command = cargo::command(
                "run --release --manifest-path benchmarks/Cargo.toml --all-features --bin",
            );
            command.arg(&name);
            command
        };
        let rows = cargo::run(command.stdout(Stdio::piped()))?;
        tables += &format!("\n## {name}\n\n| Measure | Figure | Target |\n|---|--:|---|\n{rows}");
    }
    print!("{tables}");
    Ok(())
}

fn all() -> Result<Vec<String>, String> {
    let folder = cargo::root().join("benchmarks/src/bin");
    let entries =
        fs::read_dir(&folder).map_err(|cause| format!("{}: {cause}", folder.display()))?;
    let stems =
        entries.flatten().filter_map(|it| Some(it.path().file_stem()?.to_str()?.to_owned()));
    let mut names: Vec<_> = stems.chain([DRAWING.into()]).collect();
    names.sort();
    Ok(names)
}
