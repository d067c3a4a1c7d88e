//! What a prop is by itself, apart from all others.

use ecotone_core::{Id, VoxelBox};

use super::{View, genes, swim};
use crate::catalog::{Holding, Movement, Physics, Prop, Resource};
use crate::limits;
use crate::schema::life::inventory;
use crate::schema::{Field, convert, pawn, play, prop, row};
use crate::tree::Node;

/// The prop without its species and without the groups that link it to others.
pub fn body(view: View) -> Prop {
    let movement = match view.text(&prop::MOVEMENT) {
        Some("walk") => Movement::Walk,
        Some("swim") => Movement::Swim,
        Some("static") => Movement::Static,
        // A faulty one lands here too, where no other check minds it.
        _ => Movement::Dynamic,
    };
    let size: f32 = view.value(&prop::SIZE);
    let swims = movement == Movement::Swim;
    let usual_speed = if swims { swim::cruising_speed(size) } else { (1.0 + 2.0 * size).min(6.0) };
    let speed = view.get(&prop::SPEED).unwrap_or(usual_speed);
    let usual_sprint = if swims { swim::top_speed(size, speed) } else { speed };
    let sight = view.value(&prop::SIGHT);
    let usual_view = match (swims, view.has(&pawn::FACTION)) {
        (true, _) => 300.0,
        (false, true) => 140.0,
        (false, false) => 360.0,
    };
    let field_of_view = view.get(&prop::FIELD_OF_VIEW).unwrap_or(usual_view);
    let prop = Prop {
        species: Id::new(0),
        movement,
        size,
        height: view.get(&prop::HEIGHT).unwrap_or(size.ceil() as u8),
        volume: volume(view),
        speed,
        sprint: view.get(&prop::SPRINT).unwrap_or(usual_sprint),
        sight,
        climb: view.value(&prop::CLIMB),
        drop: view.value(&prop::DROP),
        wade: view.value(&prop::WADE),
        girth: view.get(&prop::GIRTH).unwrap_or(size / 4.0),
        suspended: view.get(&prop::SUSPENDED).filter(|_| movement == Movement::Static),
        glow: view.get(&prop::GLOW),
        dark_sight: view.value(&prop::DARK_SIGHT),
        field_of_view,
        see_through: view.value(&prop::SEE_THROUGH),
        door: view.value(&prop::DOOR),
        opens_doors: view.get(&prop::OPENS_DOORS).unwrap_or(view.has(&pawn::FACTION)),
        physics: Physics {
            bounce: view.value(&prop::BOUNCE),
            roll: view.value(&prop::ROLL),
            density: view.value(&prop::DENSITY),
        },
        inventory: holdings(view),
        diet: None,
        predators: view.props(&play::FEARS).unwrap_or_default(),
        growth: None,
        reproduction: None,
        drops: view.id(&prop::DROPS),
        territory: None,
        shelter: None,
        genes: genes::genes(view),
        play: super::play::play(view),
        swim: swim::swimming(view, size),
        brain: super::brain::brain(view, sight, swims),
        toughness: super::arms::toughness(view),
        pawn: super::pawn::pawn(view, movement, field_of_view),
    };
    if movement.is_creature() {
        check_creature(view, &prop);
    }
    if prop.door
        && !view.has_faulty_field()
        && (movement != Movement::Static || prop.volume.is_empty())
    {
        let help = "give it `movement = \"static\"` and a `volume` that fills the doorway";
        view.error(view.place(&prop::DOOR), "a door has to be static, and needs a `volume`", help);
    }
    prop
}

fn volume(view: View) -> Vec<VoxelBox> {
    let Some(file) = view.text(&prop::VOLUME) else {
        return view.records(&prop::VOLUME).filter_map(voxel_box).collect();
    };
    view.names.assets.volume(file).unwrap_or_else(|cause| {
        let help = "use a smaller model, or put it in the ground with a zone's `structures`";
        view.error(view.place(&prop::VOLUME), format!("`{file}` is no volume: {cause}"), help);
        Vec::new()
    })
}

fn voxel_box(view: View) -> Option<VoxelBox> {
    Some(VoxelBox::between(view.get(&prop::FROM)?, view.get(&prop::TO)?))
}

fn check_creature(view: View, creature: &Prop) {
    if !creature.volume.is_empty() {
        let help = "remove `volume`, or make the prop static or dynamic";
        view.error(view.place(&prop::VOLUME), "a walker or a swimmer cannot have a `volume`", help);
    }
    let (height, most) = (creature.height, limits::WALKER_HEIGHT);
    if creature.movement == Movement::Walk && height > most {
        let place = view.place(if view.has(&prop::HEIGHT) { &prop::HEIGHT } else { &prop::SIZE });
        let message = format!("a walker {height} voxels high is over the limit of {most}");
        view.error(place, message, format!("give it a `height` of {most} or less"));
    }
}

/// Each entry of a prop's inventory, in the order of the resources.
pub fn entries<'a>(prop: View<'a>) -> impl Iterator<Item = (Id<Resource>, View<'a>)> {
    // In a row of `[inventory]`, `game` is not a resource even where one is called so.
    let is_named = prop.text(&prop::INVENTORY).is_some();
    let entries = prop.group(&prop::INVENTORY).into_iter().flat_map(|view| view.node.entries());
    entries
        .filter(move |&(key, node)| node.table().is_some() && !(is_named && key == row::GAME.name))
        .filter_map(move |(key, node)| {
            Some((prop.names.id(prop::RESOURCE.name, key)?, prop.child(node)))
        })
}

fn holdings(view: View) -> Vec<Holding> {
    let holding = |(resource, view): (_, View)| {
        let (start, max) = (view.amount(&inventory::START), view.amount(&inventory::MAX));
        let holding = Holding {
            resource,
            start: start.or(max).unwrap_or_default(),
            max: max.or(start).unwrap_or_default(),
            rate: convert::rate_per_tick(view.value(&inventory::RATE)),
            reserve: view.amount(&inventory::RESERVE).unwrap_or_default(),
            needs_light: view.value(&inventory::NEEDS_LIGHT),
        };
        if !view.has_faulty_field() {
            check_holding(view, &holding);
        }
        holding
    };
    entries(view).take(limits::HOLDINGS).map(holding).collect()
}

fn check_holding(view: View, holding: &Holding) {
    let max = if view.has(&inventory::MAX) { &inventory::MAX } else { &inventory::START };
    if !view.has(max) {
        let help = "add, for example, `max = 10`";
        return view.error(view.node.key, "this resource needs `start` or `max`", help);
    }
    let written = |field: &Field| view.written(field).map(Node::to_toml).unwrap_or_default();
    for (field, amount) in
        [(&inventory::START, holding.start), (&inventory::RESERVE, holding.reserve)]
    {
        if amount > holding.max {
            let (name, amount, most) = (field.name, written(field), written(max));
            let message = format!("`{name}` is {amount}, which is more than the `max` of {most}");
            view.error(view.later(field, max), message, format!("lower `{name}` or raise `max`"));
        }
    }
}
