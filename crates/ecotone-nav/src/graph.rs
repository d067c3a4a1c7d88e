//! All the places that one body can get to in a zone.

use ecotone_core::{Voxel, VoxelBox};
use ecotone_terrain::Terrain;

use crate::footing::Mover;
use crate::land::{Land, LandScratch};
use crate::sea::Sea;
use crate::search::Finder;
use crate::{Body, Footing, Paces};

/// A cache of the terrain. Its answers, and the work that they take, depend only on the terrain as
/// it is now, and never on the repairs that led there.
#[derive(Clone)]
pub struct Graph {
    body: Body,
    realm: Realm,
}

#[derive(Clone)]
enum Realm {
    Land(Land),
    Sea(Sea),
}

/// The buffers of a search. What they held before never changes a result.
#[derive(Default)]
pub struct Scratch {
    pub(crate) finder: Finder,
    pub(crate) land: LandScratch,
    pub(crate) corridor: Vec<Voxel>,
    pub(crate) work: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub found: bool,
    /// The nodes that it met. 0 for a goal that is out of reach.
    pub work: u32,
}

impl Graph {
    /// Uses the threads of the caller's rayon pool.
    pub fn new(terrain: &Terrain, body: Body, paces: &Paces) -> Self {
        let realm = match (Footing { terrain, body }).mover() {
            Mover::Walker(walker) => Realm::Land(Land::new(walker, paces)),
            Mover::Swimmer(swimmer) => Realm::Sea(Sea::new(swimmer)),
        };
        Self { body, realm }
    }

    pub fn body(&self) -> Body {
        self.body
    }

    /// Catches up with the terrain. `changed` holds every voxel whose ground, material, water or
    /// volume has changed. Several changes may be made first, and repaired in any order.
    pub fn repair(&mut self, terrain: &Terrain, paces: &Paces, changed: VoxelBox) {
        let Some(changed) = changed.intersection(&terrain.bounds()) else { return };
        match (&mut self.realm, Footing { terrain, body: self.body }.mover()) {
            (Realm::Land(land), Mover::Walker(walker)) => land.repair(walker, paces, changed),
            (Realm::Sea(sea), Mover::Swimmer(swimmer)) => sea.repair(swimmer, changed),
            _ => unreachable!("the body chose the realm"),
        }
    }

    /// Whether some route leads to a voxel of the goal. False where the body cannot be at `from`.
    pub fn reaches(&self, from: Voxel, goal: VoxelBox) -> bool {
        match &self.realm {
            Realm::Land(land) => land.reaches(from, goal),
            Realm::Sea(sea) => sea.reaches(from, goal),
        }
    }

    /// Replaces `steps` with a route to the goal, both ends included. It is the quickest of all if
    /// `exact`, and otherwise near that.
    pub fn route(
        &self,
        terrain: &Terrain,
        scratch: &mut Scratch,
        from: Voxel,
        goal: VoxelBox,
        exact: bool,
        steps: &mut Vec<Voxel>,
    ) -> Search {
        steps.clear();
        scratch.work = 0;
        if let Some(goal) = goal.intersection(&terrain.bounds())
            && self.reaches(from, goal)
        {
            match &self.realm {
                Realm::Land(land) => land.route(scratch, from, goal, exact, steps),
                Realm::Sea(sea) => sea.route(scratch, from, goal, exact, steps),
            }
            if let Some(arrival) = steps.iter().position(|&step| goal.contains(step)) {
                steps.truncate(arrival + 1);
            }
        }
        Search { found: !steps.is_empty(), work: scratch.work.saturating_add(steps.len() as u32) }
    }
}

/// Graphs are equal when they hold the same places and links, however those are numbered.
impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.body == other.body
            && match (&self.realm, &other.realm) {
                (Realm::Land(a), Realm::Land(b)) => a == b,
                (Realm::Sea(a), Realm::Sea(b)) => a == b,
                _ => false,
            }
    }
}
