//! How an export shows props.

use ecotone_core::{Id, Purpose, Stream, Vec3};
use ecotone_mesh::{Looks, PlacedProp, Sort, Style};
use ecotone_pack::catalog::{Movement, Prop, Zone};
use ecotone_sim::PropView;
use ecotone_terrain::{Plane, Terrain};

use crate::World;

pub(super) fn placed<'a>(world: &'a World, zone: Id<Zone>, looks: &Looks) -> Vec<PlacedProp<'a>> {
    let (catalog, terrain) = (world.catalog(), world.sim.terrain(zone));
    let props = world.sim.props().filter(|prop| prop.zone() == zone).map(|prop| {
        let row = &catalog.props[prop.kind()];
        PlacedProp {
            row: catalog.props.name(prop.kind()),
            id: prop.serial(),
            position: drawn_at(prop, row, terrain, looks),
            heading: prop.heading(),
            size: row.size,
            // A tree's volume is only its trunk.
            volume: if matches!(sort(row), Sort::Plant) { &[] } else { &row.volume },
            color: color(sort(row), catalog.species.name(row.species)),
            sort: sort(row),
        }
    });
    props.collect()
}

fn sort(row: &Prop) -> Sort {
    match row.movement {
        Movement::Walk => Sort::Walker,
        Movement::Swim => Sort::Swimmer,
        Movement::Static if row.volume.is_empty() || row.inventory.iter().any(|it| it.rate > 0) => {
            Sort::Plant
        }
        Movement::Static | Movement::Dynamic => Sort::Thing,
    }
}

/// A green, a brown or a grey, which is the species' own.
fn color(sort: Sort, species: &str) -> [u8; 3] {
    let darkest = match sort {
        Sort::Plant => [35, 95, 25],
        Sort::Walker | Sort::Swimmer => [140, 85, 45],
        Sort::Thing => [95, 88, 80],
    };
    let mut dice = Stream::new(0, Purpose::named("colour").and(species), 0, 0);
    let lightness = dice.below(50) as u8;
    darkest.map(|part| part + lightness + dice.below(20) as u8)
}

/// Props keep to the faces of voxels. The smooth surface may be up to half a metre from those.
fn drawn_at(prop: PropView, row: &Prop, terrain: &Terrain, looks: &Looks) -> Vec3 {
    let (position, voxel) = (prop.position(), prop.position().voxel());
    let is_smooth = |y: i32| {
        let ground = voxel.offset(0, y, 0);
        terrain.is(Plane::Solid, ground) && looks[terrain.material(ground)].style != Style::Shapes
    };
    let y = if !row.volume.is_empty() || row.movement == Movement::Swim {
        position.y
    } else if prop.hangs() {
        (if is_smooth(1) { terrain.ceiling_height(voxel) } else { position.y + 1.0 }) - row.size
    } else if is_smooth(-1) {
        position.y + terrain.floor_height(voxel) - voxel.y as f32
    } else {
        position.y
    };
    Vec3 { y, ..position }
}
