//! Draws the manual's pictures with the plugin's example `view`.

use crate::cargo;

/// Each picture's name, and what it shows.
const PICTURES: &[(&str, &str)] = &[
    ("meadow", "meadow --seed 3 --after 2m --at 36.8,17.7,49.6 --offset 2.4,0.85,5.7 --angle 55"),
    ("reef", "reef --seed 5 --after 26s --at 36,53.9,96.2 --offset 3.5,1.9,-2.7 --angle 60"),
    ("deep", "reef --seed 8 --after 100s --at 70,16.8,44.5 --offset 4.6,1.4,11 --angle 66"),
    ("aquarium", "aquarium --after 36s --at 10.8,3.15,8 --offset 5.2,1.25,3 --angle 48"),
    ("breach", "breach --after 6.25s --at 15.5,1.1,21.5 --offset=-6.5,5.8,11.8"),
    (
        "gallery",
        "crates/ecotone/tests/it/looks/gallery.toml --at 13,1.4,8.6 --offset 0,34,38 --angle 17",
    ),
];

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
