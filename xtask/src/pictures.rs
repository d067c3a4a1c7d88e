//! Draws the manual's pictures with the plugin's example `view`.

use crate::cargo;

/// Each picture's name, and what it shows.
const PICTURES: &[(&str, &str)] = &[];

/// Draws those that are named, or else all.
pub fn run(names: &[String]) -> Result<(), String> {
    if let Some(name) = names.iter().find(|name| PICTURES.iter().all(|it| it.0 != *name)) {
        return Err(format!("there is no picture called {name}"));
    }
    for (name, options) in
        PICTURES.iter().filter(|it| names.is_empty() || names.iter().any(|name| name == it.0))
    {
        let file = format!("docs/images/{name}.jpg");
        cargo::run(cargo::example("view")?.args(options.split(' ')).args(["--screenshot", &file]))?;
    }
    Ok(())
}
