//! Which fields a form shows before it is asked for more.

use ecotone_document::schema::{Fallback, Kind, appearance, row};
use ecotone_document::{Address, Document};
use ecotone_pack::catalog::Plan;

use crate::slot::Slot;

/// Tells the fields of a record that are worth showing even where they are not set.
pub fn common(document: &Document, slot: &Slot) -> impl Fn(&str) -> bool + use<> {
    let names: &[&str] = match slot.name() {
        "prop" => &prop(document, &slot.at),
        "look" => &look(document, &slot.at),
        "pack" => &["name start"],
        "inventory" => &["start max rate"],
        "diet" => &["eats hungry"],
        "growth" => &["after into"],
        "reproduction" => &["mode offspring litter every crowding"],
        "swim" => &["shoal depth floor"],
        "brain" => &["behaviours wary roam leash patrol"],
        "senses" => &["reaction hearing memory"],
        "weapon" => &["damage range every spread magazine color"],
        "dialogue" => &["spotted heard hurt kill death"],
        "material" => &["color blocky texture"],
        "biome" => {
            &["height relief roughness dunes cliffs canyons arches caves layers water habitats"]
        }
        "zone" => &["size sea_level biomes water sky clouds day habitats place anchors"],
        "habitats" => &["prop density count depth clumps"],
        "sculpt" => &["material shape radius strength"],
        "anchors" => &["at facing"],
        "parts" => &["shape size at turn color"],
        "scenario" => &["zone for seeds expect"],
        "expect" => &["prop count count_at_end born died"],
        _ => &[],
    };
    let (names, kind): (Vec<_>, Kind) =
        (names.iter().flat_map(|it| it.split(' ')).collect(), slot.kind);
    move |name| {
        let is_of_any_row =
            matches!(kind, Kind::Row(_)) && row::FIELDS.iter().any(|it| it.name == name);
        let is_required = kind.field(name).is_some_and(|it| it.default == Fallback::Required);
        is_required || names.contains(&name) || names.is_empty() && !is_of_any_row
    }
}

fn text(document: &Document, at: &Address, key: &str) -> String {
    document
        .get(&at.key(key))
        .value
        .and_then(|it| it.as_str().map(String::from))
        .unwrap_or_default()
}

fn prop(document: &Document, at: &Address) -> [&'static str; 3] {
    let is_pawn = !text(document, at, "faction").is_empty();
    let movement = text(document, at, "movement");
    let of_movement = match &*movement {
        "walk" => "speed sprint sight",
        "swim" => "speed sprint sight swim",
        "dynamic" => "bounce roll density",
        _ => "volume",
    };
    let of_life = match &*movement {
        _ if is_pawn => "health equipment dialogue senses brain",
        "walk" | "swim" => "inventory diet growth reproduction",
        "dynamic" => "gadget",
        _ => "inventory growth reproduction",
    };
    ["category look", of_movement, of_life]
}

fn look(document: &Document, at: &Address) -> [&'static str; 2] {
    let (plan, form) = (text(document, at, "plan"), text(document, at, "form"));
    let has_form =
        |plan: &Plan| plan.forms().iter().any(|&it| appearance::FORMS[it as usize] == form);
    let named = Plan::ALL.into_iter().find(|&it| appearance::PLANS[it as usize] == plan);
    if !text(document, at, "model").is_empty() {
        return ["model scale", "facing clips"];
    }
    let own = match named.or(Plan::ALL.into_iter().find(has_form)) {
        Some(Plan::Fish) => "form belly accent pattern width height fins tail_shape",
        Some(Plan::Quadruped) => "form belly accent pattern width legs ears tail_shape",
        Some(Plan::Humanoid) => "accent skin hair",
        Some(Plan::Tree) => "form accent stem width height count",
        Some(Plan::Mushroom) => "stem marks width height count",
        Some(Plan::Bush) => "accent width height count",
        Some(Plan::Plankton) => "count",
        Some(Plan::Parts) => "parts",
        Some(_) => "form accent width height count",
        None => "model",
    };
    ["plan color scale", own]
}

/// Whether a record that is left out stands for its defaults, so that it need not be added.
pub fn is_implied(slot: &Slot) -> bool {
    const NAMES: [&str; 11] = [
        "look", "swim", "brain", "senses", "genes", "gaits", "clips", "models", "sky", "clouds",
        "water",
    ];
    !slot.is_item && NAMES.contains(&slot.name())
}

pub fn starts_open(slot: &Slot) -> bool {
    match slot.name() {
        "diet" | "growth" | "trigger" | "expect" => !slot.is_item,
        "inventory" => slot.is_item,
        "habitats" => !slot.is_item && slot.at.table == "biome",
        _ => false,
    }
}
