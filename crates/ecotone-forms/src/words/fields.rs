//! What the fields are called, and their help.

use ecotone_document::schema::Field;

use super::{capitalised, plain};

/// A field's title. `owner` is the field or the table that holds it.
pub fn field(owner: &str, name: &str) -> String {
    let title = match (owner, name) {
        (_, "extends") => "Based on",
        (_, "abstract") => "Only a base",
        (_, "unset") => "Not inherited",
        (_, "was") => "Former names",
        (_, "game") => "Game data",
        (_, "color") => "Colour",
        ("sculpt", "at") => "Dabs",
        (_, "at") => "Position",
        (_, "of") => "Counting",
        (_, "max") => "Holds at most",
        ("pack", "start") => "Starting zone",
        ("pack", "uses") => "Uses packs",
        ("inventory", "start") => "Starts with",
        ("inventory", "rate") => "Makes or burns",
        ("prop", "reproduction") => "Breeding",
        ("prop", "swim") => "Swimming",
        ("prop", "drop") => "Steps down",
        ("prop", "climb") => "Steps up",
        ("prop", "wade") => "Wades",
        ("prop", "drops") => "Leaves at death",
        ("prop", "suspended") => "Floats at depth",
        ("prop", "active") => "Waking hours",
        ("prop" | "material", "stops") => "Stops shots",
        ("growth", "after") => "Lasts",
        ("growth", "into") => "Grows into",
        ("dormant", "for") => "At most",
        ("diet", "hungry") => "Hungry below",
        ("diet", "full") => "Full at",
        ("diet", "chew") => "Chews for",
        ("diet", "chase") => "Chases for",
        ("reproduction", "every") => "Breeds every",
        ("reproduction" | "store", "keep") => "Keeps for itself",
        ("swim", "shoal") => "Shoaling",
        ("swim", "with") => "Shoals with",
        ("swim", "floor") => "Above the floor",
        ("look", "plan") => "Body plan",
        ("brain", "think") => "Thinks every",
        ("brain", "wary") => "Flees within",
        ("brain", "roam") => "Strolls up to",
        ("store", "in") => "Stores in",
        ("gadget", "use") => "How it is used",
        ("faction", "hostile") => "Hostile to",
        ("armor", "value") => "Protection",
        ("habitats", "on") => "Stands on",
        ("habitats", "every") => "One more every",
        ("habitats", "depth") => "Water depth",
        ("zone", "place") => "Placed props",
        ("zone", "sculpt") => "Sculpting",
        ("zone", "day") => "Day and night",
        ("zone", "max_props") => "Most props",
        ("scenario", "for") => "Runs for",
        ("scenario", "pass") => "Seeds to pass",
        ("scenario", "set") => "Changed values",
        ("scenario", "expect") => "Expectations",
        ("expect", "count") => "Always alive",
        ("expect", "count_at_end") => "Alive at the end",
        ("never_stuck", "for") => "Too long",
        _ => return capitalised(name),
    };
    title.into()
}

/// The schema's help, less the sentences on how to write the field in a file.
pub fn help(field: &Field) -> String {
    match field.name {
        "extends" => return "Another row, whose values it takes unless it sets its own.".into(),
        "abstract" => return "It is never used itself. Other rows are based on it.".into(),
        "unset" => return "The fields that it does not take from the row it is based on.".into(),
        _ => {}
    }
    let sentences = field.help.split_inclusive(". ");
    let kept = sentences.filter(|it| !it.contains("short for") && !it.contains("]("));
    let bare = |it: &str| match it.find(": `{").or(it.find(", as in `{")) {
        Some(example) => format!("{}.", &it[..example]),
        None => it.into(),
    };
    plain(kept.map(bare).collect::<String>().trim_end()).replace('_', " ")
}
