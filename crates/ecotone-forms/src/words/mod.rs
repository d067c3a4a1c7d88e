//! The schema in plain words.

mod fields;
mod tables;

use ecotone_document::{Address, Origin};

pub use fields::{field, help};
pub use tables::{TableWords, table, tables};

/// `dark_sight` as `Dark sight`.
pub fn capitalised(name: &str) -> String {
    first_upper(&name.replace('_', " "))
}

fn first_upper(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// A message with quotation marks in place of its backticks.
pub fn plain(text: &str) -> String {
    let parts = text.split('`').enumerate();
    parts
        .map(|(index, part)| if index % 2 == 1 { format!("“{part}”") } else { part.into() })
        .collect()
}

pub fn sentence(text: &str) -> String {
    let stop = if text.ends_with(['.', '?', '!']) { "" } else { "." };
    first_upper(&plain(text)) + stop
}

/// As in `Prop hare`.
pub fn row(at: &Address) -> String {
    format!("{} {}", table(&at.table).one, at.row).trim_end().into()
}

/// A unit as it follows a number.
pub fn unit(unit: &str) -> &str {
    match unit {
        "metres" => " m",
        "metres a second" => " m/s",
        "degrees" => "°",
        "degrees a second" => "°/s",
        "units" => " units",
        "units a second" => " units/s",
        "props a square metre" => " per m²",
        "hours" => " h",
        "voxels" => " voxels",
        "body lengths" => " lengths",
        "stops" => " stops",
        "nodes" => " nodes",
        _ => "",
    }
}

/// Where a value comes from, if that is not the row itself.
pub fn origin(origin: &Origin) -> Option<String> {
    match origin {
        Origin::Own | Origin::Absent => None,
        Origin::Default => Some("This is the default.".into()),
        Origin::Parent(row) => Some(format!("Inherited from “{row}”.")),
        Origin::Group(row) => Some(format!("From the shared “{row}”.")),
        Origin::Used(pack) => Some(format!("From the pack “{pack}”.")),
    }
}
