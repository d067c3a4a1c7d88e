//! The props that stay where they are, kept ready to draw in square cells round the camera.

use std::collections::BTreeMap;

use bevy::prelude::*;
use ecotone::{EventKind, PropId, Search, Zone};

use super::{Lamp, Movers, Pose, Wardrobe};
use crate::render::Instance;
use crate::{Viewing, WorldEvent};

/// The side of a cell, in metres.
const CELL: f32 = 16.0;

/// How many cells are looked at again in one call: for what has grown without an event, and to
/// catch up with a camera or with a world that has paused.
const UPKEEP: usize = 2;
const CATCHING_UP: usize = 48;

pub(crate) struct Door {
    pub id: PropId,
    pub kind: usize,
    pub pose: Pose,
    pub is_open: bool,
}

#[derive(Default)]
pub(crate) struct Cell {
    /// A sphere round all its props.
    pub middle: Vec3,
    pub radius: f32,
    /// By kind.
    pub instances: Vec<(usize, Vec<Instance>)>,
    pub doors: Vec<Door>,
    pub lamps: Vec<(usize, Vec3)>,
    followed: Vec<(PropId, usize, Pose)>,
    /// The revision that it shows. `None` until it is first gathered.
    revision: Option<u64>,
    is_dirty: bool,
}

#[derive(Resource, Default)]
pub(crate) struct Scenery {
    cells: BTreeMap<[i32; 2], Cell>,
    edition: u64,
    /// The cell that the camera was in.
    home: Option<IVec2>,
    is_complete: bool,
}

impl Scenery {
    pub fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.cells.values()
    }

    pub fn followed(&self) -> impl Iterator<Item = (PropId, usize, Pose)> {
        self.cells().flat_map(|cell| cell.followed.iter().copied())
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Keeps just the cells that are in range.
    fn move_to(&mut self, home: IVec2, range: f32, zone: &Zone) {
        let (span, size) = ((range / CELL).ceil() as i32 + 1, IVec3::from(zone.size()).as_vec3());
        let is_near = |cell: &[i32; 2]| IVec2::from(*cell).distance_squared(home) <= span * span;
        self.cells.retain(|cell, _| is_near(cell));
        let (first, last) =
            ((home - span).max(IVec2::ZERO), (home + span).min(cell_of(size - 0.5)));
        let cells = (first.x..=last.x).flat_map(|x| (first.y..=last.y).map(move |z| [x, z]));
        for cell in cells.filter(is_near) {
            self.cells.entry(cell).or_default();
        }
        self.home = Some(home);
    }
}

fn cell_of(at: Vec3) -> IVec2 {
    (at.xz() / CELL).floor().clamp(Vec2::splat(-1e4), Vec2::splat(1e4)).as_ivec2()
}

pub(crate) fn gather_scenery(
    (simulation, settings, status, eye): Viewing,
    wardrobe: Res<Wardrobe>,
    mut movers: ResMut<Movers>,
    mut scenery: ResMut<Scenery>,
    mut events: MessageReader<WorldEvent>,
) {
    let _time = status.meter.time();
    let (zone, home, revision) = (simulation.zone(), cell_of(eye.at), simulation.stamp.revision);
    let is_new = scenery.edition != wardrobe.edition;
    if is_new {
        *scenery = Scenery { edition: wardrobe.edition, ..default() };
    }
    if scenery.home != Some(home) {
        scenery.move_to(home, settings.range(), &zone);
    }
    let changes = events
        .read()
        .map(WorldEvent::event)
        .filter(|event| event.zone() == zone.name() && shows(event.kind()));
    for at in changes.map(|event| event.position().into()).chain(movers.upheavals.drain(..)) {
        if let Some(cell) = scenery.cells.get_mut(&cell_of(at).to_array()) {
            cell.is_dirty |= cell.revision != Some(revision);
        }
    }

    let mut stale: Vec<_> =
        scenery.cells.iter_mut().filter(|(_, cell)| cell.revision != Some(revision)).collect();
    let missing = stale.iter().filter(|(_, cell)| cell.revision.is_none()).count();
    let dirty = stale.iter().filter(|(_, cell)| cell.is_dirty).count();
    let budget = match (is_new, simulation.is_paused()) {
        (true, _) => usize::MAX,
        (_, true) => dirty + CATCHING_UP,
        _ => dirty + missing.min(CATCHING_UP) + UPKEEP,
    };
    if budget < stale.len() {
        stale.select_nth_unstable_by_key(budget, |(key, cell)| {
            (!cell.is_dirty, cell.revision, IVec2::from(**key).distance_squared(home))
        });
    }
    let is_complete =
        if simulation.is_paused() { stale.len() <= budget } else { missing <= CATCHING_UP };
    for (key, cell) in stale.into_iter().take(budget) {
        *cell =
            Cell { revision: Some(revision), ..Cell::gather(IVec2::from(*key), &zone, &wardrobe) };
    }
    scenery.is_complete = is_complete;
}

/// Whether an event may change the scenery where it happened.
fn shows(event: EventKind) -> bool {
    use EventKind::*;
    matches!(
        event,
        Placed { .. }
            | Born { .. }
            | Grew { .. }
            | Removed { .. }
            | Taken { .. }
            | Opened { .. }
            | Closed { .. }
    )
}

impl Cell {
    fn gather(key: IVec2, zone: &Zone, wardrobe: &Wardrobe) -> Self {
        let (corner, height) = (key.as_vec2() * CELL, zone.size()[1] as f32);
        let search = Search::between(
            [corner.x, -1.0, corner.y],
            [corner.x + CELL, height + 1.0, corner.y + CELL],
        );
        let (mut cell, mut low, mut high) = (Self::default(), Vec3::MAX, Vec3::MIN);
        for prop in zone.props_in(&search).into_iter().flatten() {
            let index = prop.kind().index();
            let kind = &wardrobe[index];
            if kind.is_creature || cell_of(prop.position().into()) != key || prop.is_falling() {
                continue;
            }
            let (id, pose) = (prop.id(), Pose::of(&prop, kind, zone));
            (low, high) = (low.min(pose.at - kind.radius), high.max(pose.at + kind.radius));
            // The lamp of one that hangs is as far below its root as it would be above.
            let foot =
                |lamp: &Lamp| pose.at - Vec3::Y * 2.0 * lamp.height * f32::from(prop.hangs());
            cell.lamps.extend(kind.lamp.as_ref().map(|lamp| (index, foot(lamp))));
            cell.followed.extend(kind.is_followed.then_some((id, index, pose)));
            if kind.is_replaced {
                continue;
            } else if prop.kind().is_door() {
                cell.doors.push(Door { id, kind: index, pose, is_open: prop.is_open() });
            } else {
                let place =
                    cell.instances.iter().position(|(other, _)| *other == index).unwrap_or_else(
                        || {
                            cell.instances.push((index, Vec::new()));
                            cell.instances.len() - 1
                        },
                    );
                cell.instances[place].1.push(pose.instance(kind.reach));
            }
        }
        if low.x <= high.x {
            (cell.middle, cell.radius) = (low.midpoint(high), low.distance(high) / 2.0);
        }
        cell
    }
}
