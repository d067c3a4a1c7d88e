//! Litters and seeds. The parent pays each child's starting inventory.

use ecotone_core::{Id, Purpose, Stream, TICKS_PER_SECOND, Vec3, Voxel};
use ecotone_pack::catalog::{Movement, Prop, Reproduction};
use ecotone_terrain::Plane;

use crate::state::{Arrival, Goods, Newcomer, Scene, Search, Slot};

const BREEDING: Purpose = Purpose::named("breeding");

/// The spots that one seed tries before it is given up.
const SEED_TRIES: u32 = 4;

/// The timer of a parent that does not walk to a mate has rung.
pub(super) fn breed_alone(scene: &mut Scene, parent: Slot) {
    let (kind, lookout) = (scene.kind(parent), scene.lookout());
    let Some(breeding) = &kind.reproduction else { return };
    let mate = || match &breeding.mates {
        Some(mates) => {
            let search = Search::new(lookout.position(parent), breeding.range, mates);
            lookout.best_mate(parent, search.except(parent), |_| true)
        }
        None => Some(parent),
    };
    if lookout.can_afford_litter(parent, breeding)
        && lookout.has_room_to_breed(parent, breeding)
        && let Some(mate) = mate()
    {
        return bear_litter(scene, parent, mate, breeding);
    }
    // A walker's luck changes sooner than a plant's, and plants are too many to ask often.
    let mut wait = breeding.every.min.div_ceil(4);
    if kind.movement.is_creature() {
        wait = wait.min(2 * TICKS_PER_SECOND);
    }
    scene.zone.props.life_mut(parent).breeds_at = scene.zone.clock + wait;
}

/// A walker that was fit to breed has reached a mate.
pub(super) fn breed_with_mate(scene: &mut Scene, parent: Slot, mate: Slot) {
    // Others may have given birth nearby since it thought.
    if let Some(breeding) = &scene.kind(parent).reproduction
        && scene.lookout().has_room_to_breed(parent, breeding)
    {
        bear_litter(scene, parent, mate, breeding);
        scene.set_alarm(parent);
    }
}

/// Draws a litter, and bears as many of it as the parent can pay for and find room for.
fn bear_litter(scene: &mut Scene, parent: Slot, mate: Slot, breeding: &Reproduction) {
    let mut random = scene.random(parent, BREEDING);
    scene.zone.props.life_mut(parent).breeds_at = scene.zone.clock + random.within(breeding.every);
    for _ in 0..random.within(breeding.litter) {
        if scene.zone.is_overrun() {
            return; // The step reports this, and the world goes no further.
        }
        let Some(kind) = random.weighted(&breeding.offspring) else { return };
        let facing = random.unit() * 360.0;
        if scene.lookout().can_afford(parent, breeding, kind, 1)
            && let Some(at) = birthplace(scene, parent, breeding, kind, facing, &mut random)
        {
            let goods = pay_for(scene, parent, kind);
            let arrival = Arrival::Born { parent: scene.zone.props.handle(parent), mate };
            scene.admit(Newcomer { kind, at, facing, arrival, goods });
        }
    }
}

fn pay_for(scene: &mut Scene, parent: Slot, child: Id<Prop>) -> Goods {
    let mut goods = Goods::default();
    for need in &scene.rules[child].inventory {
        if let Some(place) = scene.kind(parent).place_of(need.resource) {
            *scene.settle(parent, place) -= need.start;
            goods.add(need.resource, need.start);
        }
    }
    goods
}

/// A creature's young that move as it does are born where it is, and a swimmer lets dynamic eggs go
/// there. All others land somewhere in range.
fn birthplace(
    scene: &Scene,
    parent: Slot,
    breeding: &Reproduction,
    child: Id<Prop>,
    facing: f32,
    random: &mut Stream,
) -> Option<Vec3> {
    let (lookout, home) = (scene.lookout(), scene.position(parent));
    let parent_walks = scene.kind(parent).movement.is_creature();
    let crowding = breeding.crowding.as_ref().filter(|_| !parent_walks);
    let is_crowded =
        |at: Voxel| crowding.is_some_and(|it| lookout.is_crowded(at.floor_centre(), it, None));
    let (own, movement) = (scene.kind(parent).movement, scene.rules[child].movement);
    if (parent_walks && movement == own) || (own, movement) == (Movement::Swim, Movement::Dynamic) {
        // The room for a swimmer is checked from the middle of its voxel.
        let at =
            if movement == Movement::Swim { scene.rules[child].seat(home.voxel()) } else { home };
        return lookout.check_room(child, home.voxel(), facing).is_ok().then_some(at);
    }
    if let Some(depths) = scene.rules[child].suspended {
        let spots = (0..SEED_TRIES).map(|_| {
            let rise = breeding.range * (random.unit() - 0.5);
            (home + Vec3 { y: rise + 0.5, ..random.in_disc(breeding.range) }).voxel()
        });
        let fits = |&at: &Voxel| {
            let depth = lookout.terrain.depth(at) as f32;
            let floor = || at.with_y(lookout.sea_floor(at));
            (depth > 0.0 && depth >= depths.min && depth - 1.0 <= depths.max)
                && lookout.check_room(child, at, facing).is_ok()
                && scene.zone.niches.suits(lookout.terrain, child, floor()) != Some(false)
                && !is_crowded(at)
        };
        return spots.into_iter().find(fits).map(Voxel::floor_centre);
    }
    let is_wet = |at| lookout.terrain.is(Plane::Water, at);
    let fits = |&at: &Voxel| {
        let suits = scene.zone.niches.suits(lookout.terrain, child, at);
        suits.unwrap_or_else(|| is_wet(at) == is_wet(home.voxel()))
            && lookout.check_room(child, at, facing).is_ok()
            && !is_crowded(at)
    };
    let columns = (0..SEED_TRIES).map(|_| (home + random.in_disc(breeding.range)).voxel());
    columns
        .filter(|column| (column.floor_centre() - home).level_length() <= breeding.range)
        .flat_map(|column| footholds(scene, child, column, breeding.range))
        .find(fits)
        .map(|voxel| scene.rules[child].seat(voxel))
}

/// Where a seed could stay in this voxel's column, nearest first, within `range` or so of its level.
fn footholds(
    scene: &Scene,
    seed: Id<Prop>,
    near: Voxel,
    range: f32,
) -> impl Iterator<Item = Voxel> {
    const BELOW: i32 = 16;
    let solid = scene.zone.terrain.column(Plane::Solid, near.x, near.y - BELOW, near.z);
    let hangs = scene.rules[seed].movement == Movement::Static && scene.zone.niches.hangs(seed);
    let holds = !solid & (solid << 1 | if hangs { solid >> 1 } else { 0 });
    let rises = (0..=(range as i32 + 2).min(BELOW - 1)).flat_map(|rise| [-rise, rise]).skip(1);
    rises.filter(move |rise| holds >> (BELOW + rise) & 1 == 1).map(move |y| near.offset(0, y, 0))
}
