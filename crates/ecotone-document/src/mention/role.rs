//! What a text may name. Many texts name things without being references in the schema.

use super::Spot;
use crate::Step;
use crate::schema::{self, Kind, Target};

#[derive(Clone, Copy)]
pub enum Role {
    Reference(Target),
    /// A row of this table, as in `extends` or in place of a group.
    Row(&'static str),
    /// The key under which a zone defines an anchor.
    AnchorKey,
    /// `ANCHOR` or `ZONE.ANCHOR`.
    Anchor,
    /// The name of a placed prop, which may have its zone before it.
    Placed,
    /// An item of `unset`.
    FieldPath,
    /// `PATH=VALUE`.
    Set,
}

pub fn role(spot: &Spot) -> Option<Role> {
    match spot.kind {
        Kind::Reference(target) => return Some(Role::Reference(target)),
        Kind::Group(table) => return Some(Role::Row(table.name)),
        Kind::Name | Kind::Text | Kind::Free => {}
        _ => return None,
    }
    if spot.is_key {
        return spot.at.as_anchor().map(|_| Role::AnchorKey);
    }
    let keys: Vec<_> = spot.at.steps.iter().filter_map(Step::as_key).collect();
    let (table, keys) = match (&*spot.at.table, &keys[..]) {
        ("prop", ["brain", rest @ ..]) => ("brain", rest),
        other => other,
    };
    Some(match (table, keys) {
        (_, ["extends"]) => Role::Row(schema::table(table)?.name),
        (_, ["unset"]) => Role::FieldPath,
        ("brain", ["behaviours"]) | ("scenario", ["expect", "runs" | "never_runs"]) => {
            Role::Row("behaviour")
        }
        ("brain", ["patrol" | "breach"])
        | ("portal", ["between"])
        | ("scenario", ["expect", "arrives", "anchor"]) => Role::Anchor,
        ("scenario", ["expect", "name"]) => Role::Placed,
        ("scenario", ["set"]) => Role::Set,
        ("scenario", ["commands", key]) => match *key {
            "prop" | "use" => Role::Row("prop"),
            "zones" => Role::Row("zone"),
            "material" | "zone" | "portal" | "resource" | "behaviour" => {
                Role::Row(schema::table(key)?.name)
            }
            "item" => Role::Reference(Target::ITEM),
            "all" => Role::Reference(Target::PROPS),
            "move" | "at" => Role::Anchor,
            "who" | "attack" => Role::Placed,
            _ => return None,
        },
        _ => return None,
    })
}
