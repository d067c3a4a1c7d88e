//! Zones, and what is placed in them.

use std::collections::{BTreeMap, BTreeSet};

use ecotone_core::{Id, Table, Voxel, VoxelBox};

use super::verify::blame;

use super::{RowView, View, anchors, land, look, map, picture, play, sculpt, structure};
use crate::catalog::{
    Abundance, Biome, Ground, Habitat, Material, Movement, Placing, Prop, Spot, Zone,
};
use crate::diagnostic::words::{self, grouped};
use crate::limits;
use crate::schema::Field;
use crate::schema::land::{place, zone};
use crate::schema::look::ZONE_STYLE;

pub fn zone(
    row: RowView,
    props: &Table<Prop>,
    biomes: &Table<Biome>,
    materials: &Table<Material>,
) -> Zone {
    let view = row.view;
    let shape = shape(row);
    let is_known = shape.is_some();
    let (size, ground) = shape.unwrap_or((Voxel::default(), Ground::Uniform(Vec::new())));
    let placed: Vec<_> =
        view.records(&zone::PLACE).filter_map(|it| Some((it, placing(it)?))).collect();
    let zone = Zone {
        size,
        sea_level: view.get(&zone::SEA_LEVEL),
        seed: view.get(&zone::SEED),
        sunlight: view.value(&zone::SUNLIGHT),
        light_depth: view.value(&zone::LIGHT_DEPTH),
        day: play::day(view),
        sky: look::sky(view),
        warm_up: play::warm_up(view),
        water: land::water(view, &zone::WATER),
        ground,
        heightmap: picture::heightmap(view).cloned(),
        structures: structure::structures(view, is_known.then_some(size), materials),
        sculpt: sculpt::strokes(view, is_known.then_some(size)),
        style: look::style(view, &ZONE_STYLE).unwrap_or_default(),
        habitats: land::habitats(view, &zone::HABITATS, props),
        place: placed.iter().map(|(_, placing)| placing.clone()).collect(),
        max_props: view.get(&zone::MAX_PROPS),
        anchors: anchors::anchors(view, is_known.then_some(size), props),
        route_budget: view.get(&zone::ROUTE_BUDGET),
    };
    if is_known {
        check_spots(&zone, &placed, props);
        anchors::check_ground(view, &zone);
        check_headroom(row, &zone, biomes);
    }
    check_names(&zone, &placed);
    check_population(view, &zone, biomes);
    zone
}

/// An order has to know what a name means.
fn check_names(zone: &Zone, placed: &[(View, Placing)]) {
    let mut taken: BTreeSet<&str> =
        zone.anchors.iter().map(|anchor| anchor.name.as_str()).collect();
    for (view, placing) in placed {
        let Some(name) = &placing.name else { continue };
        let error = |message: &str, help| view.error(view.place(&place::NAME), message, help);
        if matches!(placing.spot, Spot::Scattered(_)) {
            error("props that are placed by `count` cannot share a `name`", "place it with `at`");
        } else if !taken.insert(name) {
            error(&format!("another prop or an anchor is already called `{name}`"), "rename one");
        }
    }
}

/// The size and the ground, from whichever of the ways the zone uses.
fn shape(row: RowView) -> Option<(Voxel, Ground)> {
    let view = row.view;
    // Biomes can dress a heightmap.
    let first = if view.has(&zone::HEIGHTMAP) { &zone::HEIGHTMAP } else { &zone::BIOMES };
    let ways: Vec<_> =
        [first, &zone::GROUND, &zone::MAP].into_iter().filter(|it| view.has(it)).collect();
    check_companions(view, &ways);
    let (size, ground) = match ways[..] {
        [] => return needs(row, &zone::GROUND, "`biomes`, `ground`, `map` or `heightmap`"),
        [way] if way.name == zone::MAP.name => drawn(row)?,
        [way] if way.name == zone::HEIGHTMAP.name => picture::pictured(row)?,
        [_] => undrawn(row)?,
        [a, b, ..] => {
            let message = format!("the zone has both `{}` and `{}`", a.name, b.name);
            view.error(view.later(a, b), message, "keep one; `unset` drops one that is inherited");
            return None;
        }
    };
    let voxels = i64::from(size.x) * i64::from(size.y) * i64::from(size.z);
    if voxels > limits::ZONE_VOXELS {
        let (voxels, limit) = (grouped(voxels), grouped(limits::ZONE_VOXELS));
        let message = format!("the zone has {voxels} voxels, over the limit of {limit}");
        let field = if view.has(&zone::SIZE) { &zone::SIZE } else { &zone::HEIGHT };
        view.error(view.place(field), message, "make it smaller, or lower");
        return None;
    }
    Some((size, ground))
}

/// Reports the fields that belong to another way than the one that the zone uses.
fn check_companions(view: View, ways: &[&Field]) {
    let [way] = ways else { return };
    let companions = [
        (&zone::LEGEND, &["map"][..], "remove it"),
        (&zone::HEIGHT, &["map", "heightmap"], "remove it; `size = [x, y, z]` gives the height"),
        (&zone::LAYERS, &["heightmap"], "remove it; a biome has `layers` of its own"),
    ];
    for (field, owners, help) in companions {
        if let Some(node) = view.written(field).filter(|_| !owners.contains(&way.name)) {
            let owners = words::list(owners.iter().copied(), "or");
            let message = format!("`{}` goes with a {owners}, and this zone has none", field.name);
            view.error(node.key, message, help);
        }
    }
}

pub fn needs<T>(row: RowView, field: &Field, what: &str) -> Option<T> {
    if !row.row.is_orphan && !row.view.has_faulty_field() {
        let (name, culprit) = blame(row.view.names, zone::TABLE.name, (row.name, row.row), field);
        let help = format!("add, for example, `{} = {}`", field.name, field.kind.example());
        row.view.error(culprit.fields.key, format!("`zone.{name}` needs {what}"), help);
    }
    None
}

fn drawn(row: RowView) -> Option<(Voxel, Ground)> {
    let view = row.view;
    if let Some(field) = [&zone::LEGEND, &zone::HEIGHT].into_iter().find(|it| !view.has(it)) {
        return needs(row, field, &format!("`{}` beside its `map`", field.name));
    }
    let (size, ground) = map::drawn(view, view.get(&zone::HEIGHT)?)?;
    if view.get(&zone::SIZE).is_some_and(|written: Voxel| written != size) {
        let message = format!("`size` differs from the {size} that `map` and `height` give");
        view.error(view.place(&zone::SIZE), message, "remove `size`");
    }
    Some((size, ground))
}

fn undrawn(row: RowView) -> Option<(Voxel, Ground)> {
    let view = row.view;
    if !view.has(&zone::SIZE) {
        return needs(row, &zone::SIZE, "`size`");
    }
    let size: Voxel = view.get(&zone::SIZE)?;
    let Some(column) = view.written(&zone::GROUND) else {
        return Some((size, Ground::Biomes(view.weighted(&zone::BIOMES))));
    };
    map::check_column(view, column, size.y, "size");
    Some((size, Ground::Uniform(view.ids(&zone::GROUND))))
}

fn placing(view: View) -> Option<Placing> {
    view.expect_one_of("a `place` entry", &place::AT, &place::COUNT);
    let at = view.get(&place::AT).map(Spot::At);
    Some(Placing {
        prop: view.id(&place::PROP)?,
        spot: at.or(view.get(&place::COUNT).map(Spot::Scattered))?,
        name: view.text(&place::NAME).map(String::from),
        facing: view.get(&place::FACING),
        origin: view.origin(),
    })
}

/// The materials at a voxel's x and z, where those are known before the zone is generated.
pub fn column(zone: &Zone, at: Voxel) -> &[Id<Material>] {
    match &zone.ground {
        _ if zone.structures.iter().any(|it| it.bounds().contains(at)) => &[],
        Ground::Biomes(_) | Ground::Layers(_) => &[],
        _ if zone.is_sculpted(at) => &[],
        Ground::Uniform(column) => column,
        Ground::Drawn { columns, signs } => {
            &columns[usize::from(signs[(at.z * zone.size.x + at.x) as usize])]
        }
    }
}

fn check_spots(zone: &Zone, placed: &[(View, Placing)], props: &Table<Prop>) {
    let bounds = VoxelBox::between(Voxel::default(), zone.size.offset(-1, -1, -1));
    let mut roots = BTreeMap::new();
    for (view, placing) in placed {
        let Spot::At(at) = placing.spot else { continue };
        let error =
            |message: String, help: String| view.error(view.place(&place::AT), message, help);
        if !bounds.contains(at) {
            let help = format!("its voxels run from {} to {}", bounds.min, bounds.max);
            error(format!("{at} is outside the zone"), help);
            continue;
        }
        let above = column(zone, at).iter().skip(at.y as usize);
        let solids = above.take_while(|&&material| land::is_solid(material)).count() as i32;
        let is_static = props[placing.prop].movement == Movement::Static;
        if solids > 0 {
            let help = match at.offset(0, solids, 0) {
                free if bounds.contains(free) => format!("the first open voxel above it is {free}"),
                _ => "that column is solid to the top, so choose another".into(),
            };
            error(format!("{at} is inside solid ground"), help);
        } else if let Some(other) = is_static.then(|| roots.insert(at, placing.prop)).flatten() {
            let message = format!("{at} already roots the static prop `{}`", props.name(other));
            error(message, "move one of the two: a voxel roots one static prop at most".into());
        }
    }
}

fn check_headroom(row: RowView, zone: &Zone, biomes: &Table<Biome>) {
    let Ground::Biomes(shares) = &zone.ground else { return };
    let top = zone.size.y;
    if let Some(&(id, _)) = shares.iter().find(|&&(id, _)| biomes[id].height >= top as f32) {
        let (biome, height, zone) = (biomes.name(id), biomes[id].height, row.name);
        let message = format!("`{biome}` has its ground at {height}, and `{zone}` ends at {top}");
        let help = "raise the y of the zone's `size`, or lower the biome's `height`";
        row.view.names.report.warn("headroom", row.view.place(&zone::SIZE), message, help);
    }
}

/// The props that habitats give, if all of an area fits them.
fn likely_yield(habitats: &[Habitat], area: f64) -> f64 {
    let each = habitats.iter().map(|habitat| match habitat.abundance {
        Abundance::Density(density) => f64::from(density) * area,
        Abundance::Count(count) => f64::from(count.max),
    });
    each.sum()
}

fn check_population(view: View, zone: &Zone, biomes: &Table<Biome>) {
    let each =
        zone.place.iter().map(|it| if let Spot::Scattered(n) = it.spot { n.into() } else { 1 });
    let placed: u64 = each.sum();
    let area = f64::from(zone.size.x) * f64::from(zone.size.z);
    let mut grown = likely_yield(&zone.habitats, area);
    if let Ground::Biomes(shares) = &zone.ground {
        let total: f64 = shares.iter().map(|&(_, weight)| f64::from(weight)).sum();
        for &(id, weight) in shares {
            grown += likely_yield(&biomes[id].habitats, area * f64::from(weight) / total);
        }
    }
    let all = placed + grown.round() as u64;
    if all > limits::PROPS as u64 {
        let (all, limit) = (grouped(all), grouped(limits::PROPS));
        let message =
            format!("the zone would start with about {all} props, over the limit of {limit}");
        let help = "lower a `count` or a `density`, or make the zone smaller";
        view.error(
            view.place(if placed as f64 > grown { &zone::PLACE } else { &zone::SIZE }),
            message,
            help,
        );
    } else if let Some(most) = zone.max_props.filter(|&most| u64::from(most) < placed) {
        let message = format!("`max_props` is {most}, and `place` alone puts {placed} props");
        view.error(view.place(&zone::MAX_PROPS), message, "raise `max_props`, or place fewer");
    }
}
