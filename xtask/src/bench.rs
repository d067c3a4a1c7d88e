//! Runs the programs in `benchmarks/`, each of which prints rows of one table.

use std::fs;
use std::process::Stdio;

use crate::cargo;

/// Runs the benchmarks that are named, or else all.
pub fn run(arguments: &[String]) -> Result<(), String> {
    let names = if arguments.is_empty() { all()? } else { arguments.to_vec() };
    let mut tables = String::new();
    for name in names {
        let mut command = cargo::command(
            "run --release --manifest-path benchmarks/Cargo.toml --all-features --bin",
        );
        let rows = cargo::run(command.arg(&name).stdout(Stdio::piped()))?;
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
    let mut names: Vec<_> = stems.collect();
    names.sort();
    Ok(names)
}
