//! What a box of a zone offers: steps, cover and habitats.

use ecotone_core::{Id, Vec3, Voxel, VoxelBox};
use ecotone_pack::catalog::{Behaviour, Movement, Prop, Tactic, Zone};
use ecotone_terrain::{Plane, Terrain, bits};

use crate::World;
use crate::rules::Kind;
use crate::state::fray::Threat;

const WAYS: [(i32, i32); 8] =
    [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

/// The metres to the enemy that cover is judged against.
const THREAT_RANGE: f32 = 8.0;

pub struct Cover {
    pub at: Voxel,
    /// The step from there to what shields it.
    pub toward: Voxel,
    pub is_low: bool,
}

impl World {
    /// Each step that a walker can take from one voxel of the box to another.
    pub fn links(&self, zone: Id<Zone>, prop: Id<Prop>, area: VoxelBox) -> Vec<[Voxel; 2]> {
        let (kind, terrain, mut links) = (&self.rules[prop], self.terrain(zone), Vec::new());
        let footing = kind.footing(terrain);
        // Only one that climbs higher than it is tall can have a choice of floors.
        let aims = if kind.climb > kind.height {
            -i32::from(kind.drop)..=kind.climb.into()
        } else {
            0..=0
        };
        for from in footholds(terrain, kind, area) {
            for (x, z) in WAYS {
                for to in aims.clone().filter_map(|up| footing.step(from, x, z, from.y + up)) {
                    if area.contains(to) && links.last() != Some(&[from, to]) {
                        links.push([from, to]);
                    }
                }
            }
        }
        links
    }

    /// The spots that would shield the pack's tallest taker of cover, or else its tallest walker,
    /// from one like itself on the same level.
    pub fn cover(&self, zone: Id<Zone>, area: VoxelBox) -> Vec<Cover> {
        let (lookout, mut found) = (self.zones[zone.index()].lookout(&self.rules), Vec::new());
        let kinds = self.rules.catalog.props.ids().map(|id| &self.rules[id]);
        let takes_cover =
            |kind: &Kind| kind.brain.behaviours.contains(&Behaviour::Tactic(Tactic::TakeCover));
        let walkers = kinds.filter(|kind| kind.movement == Movement::Walk);
        let Some(kind) = walkers.max_by_key(|kind| (takes_cover(kind), kind.size.to_bits())) else {
            return found;
        };
        let terrain = lookout.terrain;
        for at in footholds(terrain, kind, area) {
            for &(x, z) in &WAYS[..4] {
                let (front, way) = (at.offset(x, 0, z), Vec3::new(x as f32, 0.0, z as f32));
                let (feet, is_inside) = (at.floor_centre(), terrain.contains(front));
                let threat = Threat::posed_by(kind, feet + way * THREAT_RANGE);
                if is_inside && lookout.shelter(kind, at, &threat).is_some() {
                    let is_low = !terrain.is(Plane::Opaque, kind.eyes(feet + way).voxel());
                    found.push(Cover { at, toward: Voxel::new(x, 0, z), is_low });
                }
            }
        }
        found
    }

    /// The open voxels of the box, on floors and under ceilings, that a habitat of the prop's
    /// species accepts.
    pub fn habitat(&self, zone: Id<Zone>, prop: Id<Prop>, area: VoxelBox) -> Vec<Voxel> {
        let (terrain, niches) = (self.terrain(zone), &self.zones[zone.index()].niches);
        let holds = |Voxel { x, y, z }| {
            let solid = |up| terrain.column(Plane::Solid, x, y + up, z);
            (solid(-1) | solid(1)) & !terrain.column(Plane::Blocked, x, y, z)
        };
        let suits = |&at: &Voxel| niches.suits(terrain, prop, at) == Some(true);
        pick(terrain, area, holds).filter(suits).collect()
    }
}

/// The voxels of a box in which a walker can stand. Any other prop has none.
fn footholds(terrain: &Terrain, kind: &Kind, area: VoxelBox) -> impl Iterator<Item = Voxel> {
    let floors = |Voxel { x, y, z }| {
        terrain.column(kind.plane(), x, y - 1, z) & !terrain.column(kind.plane(), x, y, z)
    };
    let stands =
        |&at: &Voxel| kind.movement == Movement::Walk && kind.footing(terrain).can_stand(at);
    pick(terrain, area, floors).filter(stands)
}

/// The voxels of a box, inside the zone, that `word` picks among the 32 from a voxel up.
fn pick(
    terrain: &Terrain,
    area: VoxelBox,
    word: impl Fn(Voxel) -> u32 + Copy,
) -> impl Iterator<Item = Voxel> {
    area.intersection(&terrain.bounds()).into_iter().flat_map(move |VoxelBox { min, max }| {
        let feet = VoxelBox { min, max: max.with_y(min.y) }.voxels();
        let starts =
            feet.flat_map(move |foot| (min.y..=max.y).step_by(32).map(move |y| foot.with_y(y)));
        starts.flat_map(move |start| {
            let picked = word(start) & bits::below(max.y + 1 - start.y);
            bits::ones(picked).map(move |up| start.offset(0, up as i32, 0))
        })
    })
}
