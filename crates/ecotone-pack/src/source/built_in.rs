//! The packs inside the program.

use crate::tree::text_to_toml;

/// A file's name and text.
type File = (&'static str, &'static str);

const PACKS: &[(&str, &[File])] = &[
    (
        "aquarium",
        &[
            ("aquarium.toml", include_str!("../../packs/aquarium/aquarium.toml")),
            ("tight.toml", include_str!("../../packs/aquarium/tight.toml")),
        ],
    ),
    ("breach", &[("breach.toml", include_str!("../../packs/breach.toml"))]),
    ("coast", &[("coast.toml", include_str!("../../packs/coast.toml"))]),
    ("meadow", &[("meadow.toml", include_str!("../../packs/meadow.toml"))]),
    ("reef", &[("reef.toml", include_str!("../../packs/reef.toml"))]),
];

/// The rows that every pack has, unless it defines them itself.
pub const PROVIDED_ROWS: &str = include_str!("provided.toml");

pub fn built_in_names() -> Vec<&'static str> {
    PACKS.iter().map(|&(name, _)| name).collect()
}

/// The names and texts of a built-in pack's files.
pub fn built_in_files(name: &str) -> Option<&'static [File]> {
    PACKS.iter().find(|pack| pack.0 == name).map(|pack| pack.1)
}

/// A small commented pack to start from.
pub fn starter_pack(name: &str) -> String {
    include_str!("starter.toml").replacen("\"starter\"", &text_to_toml(name), 1)
}
