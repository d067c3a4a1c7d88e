//! Long runs over many seeds. The tests hold short versions of them.

use crate::cargo;

/// With arguments, it runs only the food-web soak, and hands them to that.
pub fn run(arguments: &[String]) -> Result<(), String> {
    cargo::run(cargo::command("run --release --package soak --").args(arguments))?;
    if arguments.is_empty() {
        let mut properties = cargo::command("test --package ecotone --test it generated::");
        cargo::run(properties.env("PROPTEST_CASES", "3000"))?;
    }
    Ok(())
}
