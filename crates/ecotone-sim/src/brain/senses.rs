//! What one creature can find out while it thinks: who is near, and how to get there.

use ecotone_core::{IdSet, Purpose, Stream, Vec3, VoxelBox};
use ecotone_nav::Footing;
use ecotone_pack::catalog::{Diet, Prop};

use crate::crew::Desk;
use crate::rules::{Kind, Needs};
use crate::state::{Leg, Lookout, Search, Slot};

const FOOD: Purpose = Purpose::named("food");

/// How far from itself it may judge which food is nearest, in metres.
const GLANCE: f32 = 0.75;

/// Turns from straight ahead, as cosine and sine, in the order that one who gets away tries them.
const VEERS: [(f32, f32); 4] = [(1.0, 0.0), (0.8, 0.6), (0.28, 0.96), (-0.28, 0.96)];

pub(super) struct Senses<'a> {
    pub world: &'a Lookout<'a>,
    pub me: Slot,
    pub kind: &'a Kind,
    pub at: Vec3,
    pub heading: Vec3,
    pub is_walking: bool,
    pub hunger: Needs,
    footing: Footing<'a>,
    desk: &'a mut Desk,
}

impl<'a> Senses<'a> {
    #[inline]
    pub fn new(
        world: &'a Lookout<'a>,
        desk: &'a mut Desk,
        me: Slot,
        leg: &Leg,
        hunger: Needs,
    ) -> Self {
        let (kind, at) = (world.kind(me), world.position(me));
        let footing = Footing { terrain: world.terrain, body: kind.body };
        let (heading, is_walking) = (leg.direction(), leg.stride > 0.0);
        Self { world, me, kind, at, heading, is_walking, hunger, footing, desk }
    }

    pub fn random(&self, purpose: Purpose) -> Stream {
        self.world.random(self.me, purpose)
    }

    pub fn distance_to(&self, other: Slot) -> f32 {
        self.world.position(other).distance_squared(self.at).sqrt()
    }

    /// The voxels from which it reaches a prop: the prop's own, or those around it if it cannot
    /// stand there.
    #[inline]
    pub fn beside(&self, other: Slot) -> VoxelBox {
        let root = self.world.position(other).voxel();
        if self.footing.can_stand(root) {
            return VoxelBox::single(root);
        }
        let volume = self.world.kind(other).volume_at(root, self.world.props.life(other).facing);
        volume.fold(VoxelBox::single(root), |all, part| all.union(&part)).grown(1)
    }

    /// Whether it is within a lunge of another creature, with nothing between them.
    pub fn touches(&self, other: Slot) -> bool {
        // Routes end in the middle of a voxel, which can be 0.71 m from one who stands in it.
        let reach = 0.75 + self.kind.size / 2.0;
        let there = self.world.position(other);
        (there - self.at).level_length() <= reach
            && self.footing.walk(self.at, there) == Some(there.voxel())
    }

    /// Looks for a route to a prop.
    #[inline]
    pub fn route_to(&mut self, other: Slot) -> bool {
        let (goal, budget) = (self.beside(other), self.kind.search_budget);
        let Desk { router, waypoints, .. } = self.desk;
        router.route(self.footing, self.at, goal, budget, waypoints)
    }

    /// Looks for a straight route to the column at this offset.
    pub fn route_along(&mut self, offset: Vec3) -> bool {
        let column = (self.at + offset).voxel();
        let end = self.footing.walk(self.at, column.floor_centre());
        self.desk.waypoints.clear();
        self.desk.waypoints.extend(end.filter(|&end| end != self.at.voxel()));
        !self.desk.waypoints.is_empty()
    }

    /// Looks for a straight route that leads away from a prop, or else past it.
    pub fn route_away_from(&mut self, other: Slot, purpose: Purpose) -> bool {
        let away = self.at - self.world.position(other);
        let length = away.level_length();
        let away = if length > 0.01 { away * (1.0 / length) } else { self.heading };
        let side = if self.random(purpose).chance(0.5) { 1.0 } else { -1.0 };
        [6.0, 3.0, 1.5].into_iter().any(|distance| {
            let mut veers =
                VEERS.iter().flat_map(|&(c, s)| [(c, s * side), (c, -s * side)]).skip(1);
            veers.any(|(cos, sin)| {
                let (x, z) = (away.x * cos + away.z * sin, away.z * cos - away.x * sin);
                self.route_along(Vec3::new(x, 0.0, z) * distance)
            })
        })
    }

    /// The nearest accepted prop to which there is a route, and that route.
    #[inline]
    pub fn seek(&mut self, search: Search, accept: impl Fn(&Self, Slot) -> bool) -> Option<Slot> {
        let nearest = self.world.nearest(search, |slot| accept(self, slot))?;
        if self.route_to(nearest) {
            return Some(nearest);
        }
        // The search that failed has been everywhere nearby that can be reached.
        let next = self.world.nearest(search, |slot| {
            accept(self, slot) && self.desk.router.came_to(self.beside(slot))
        })?;
        self.route_to(next).then_some(next)
    }

    /// As [`Senses::seek`] within sight, but it may turn to the species that it sees most of.
    #[inline]
    pub fn seek_food(
        &mut self,
        diet: &Diet,
        foods: &IdSet<Prop>,
        except: Option<Slot>,
        accept: impl Fn(&Self, Slot) -> bool,
    ) -> Option<Slot> {
        let (world, mut random) = (self.world, self.random(FOOD));
        // Looking from a little way off keeps two who have met from going everywhere together.
        let eye = self.at + random.in_disc(GLANCE);
        let search =
            Search { ripe_by: world.now, except, ..Search::new(eye, self.kind.sight, foods) };
        if random.chance(diet.switching) {
            let mut sightings = std::mem::take(&mut self.desk.sightings);
            world.survey(search, |slot, _, _| {
                if accept(self, slot) {
                    let species = world.kind(slot).species;
                    match sightings.iter_mut().find(|seen| seen.0 == species) {
                        Some(seen) => seen.1 += 1,
                        None => sightings.push((species, 1)),
                    }
                }
            });
            let commonest = sightings.drain(..).max_by_key(|&(species, count)| (count, species));
            self.desk.sightings = sightings;
            let (species, _) = commonest?;
            let is_commonest = |slot| world.kind(slot).species == species;
            let found = self.seek(search, |me, it| is_commonest(it) && accept(me, it));
            if found.is_some() {
                return found;
            }
        }
        self.seek(search, accept)
    }
}
