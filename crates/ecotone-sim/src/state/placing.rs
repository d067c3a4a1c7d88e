//! Putting a prop into a zone, and moving it by other means than its own legs.

use ecotone_core::{Id, Purpose, Span, Tick, Vec3, Voxel, VoxelBox, math};
use ecotone_nav::Footing;
use ecotone_pack::catalog::{Movement, Prop};
use ecotone_terrain::{Plane, Presence};

use super::{Goods, Handle, Happening, Life, Lookout, NEVER, Scene, Slot};

const SCHEDULE: Purpose = Purpose::named("schedule");
const FIRST_THOUGHT: Purpose = Purpose::named("first thought");

/// Why a prop cannot be in a voxel.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Misfit {
    #[error("that is outside the zone")]
    Outside,
    #[error("that voxel is solid")]
    Solid,
    #[error("a static prop is already rooted there")]
    Taken,
    #[error("its volume would overlap another prop's")]
    Overlap,
    #[error("there is no headroom for it")]
    NoHeadroom,
    #[error("the water there is deeper than it wades")]
    TooDeep,
    #[error("the zone already holds as many props as its `max_props` allows")]
    ZoneFull,
}

pub(crate) struct Newcomer {
    pub kind: Id<Prop>,
    pub at: Vec3,
    pub facing: f32,
    pub arrival: Arrival,
    /// What fills its inventory.
    pub goods: Goods,
}

#[derive(Clone, Copy)]
pub(crate) enum Arrival {
    Placed,
    /// Placed some way through its stage, so that those placed together do not all die together.
    PlacedAtRandomAge,
    Born {
        parent: Handle,
    },
}

impl Lookout<'_> {
    /// Whether there is room for a prop in a voxel. It need not have a floor.
    pub fn check_room(&self, kind: Id<Prop>, at: Voxel, facing: f32) -> Result<(), Misfit> {
        let unless = |fits: bool, misfit| if fits { Ok(()) } else { Err(misfit) };
        let (kind, terrain) = (&self.rules[kind], self.terrain);
        unless(terrain.contains(at), Misfit::Outside)?;
        unless(!terrain.is(Plane::Blocked, at), Misfit::Solid)?;
        match kind.movement {
            Movement::Static => unless(!self.roots_a_prop(at), Misfit::Taken)?,
            Movement::Dynamic => {}
            Movement::Walk | Movement::Swim => {
                let footing = Footing { terrain, body: kind.body };
                unless(footing.has_headroom(at), Misfit::NoHeadroom)?;
                unless(!footing.is_too_deep(at), Misfit::TooDeep)?;
            }
        }
        let mut volume = kind.volume_at(at, facing).flat_map(|part| part.voxels());
        unless(!volume.any(|voxel| terrain.is(Plane::Volume, voxel)), Misfit::Overlap)
    }

    fn roots_a_prop(&self, at: Voxel) -> bool {
        (self.things.at(at).iter())
            .any(|entry| entry.voxel() == at && self.rules[entry.kind].movement == Movement::Static)
    }

    #[inline]
    pub fn has_floor(&self, at: Voxel) -> bool {
        self.terrain.is(Plane::Blocked, at.offset(0, -1, 0))
    }

    /// Whether a prop may hang in this voxel, as its habitat does from a ceiling.
    pub fn can_hang(&self, kind: Id<Prop>, at: Voxel) -> bool {
        self.rules[kind].movement == Movement::Static
            && self.niches.hangs(kind)
            && self.terrain.is(Plane::Solid, at.offset(0, 1, 0))
    }

    /// The voxel where something that is let go in this one lands. The zone's bottom is closed.
    pub fn floor_under(&self, mut at: Voxel) -> Voxel {
        while !self.has_floor(at) {
            at.y -= 1;
        }
        at
    }

    /// The nearest voxel with a floor and room for a prop, at most two voxels from this one.
    pub fn room_near(&self, kind: Id<Prop>, near: Voxel, facing: f32) -> Option<Voxel> {
        let fits = |&at: &Voxel| self.has_floor(at) && self.check_room(kind, at, facing).is_ok();
        let distance =
            |at: &Voxel| (at.x - near.x).pow(2) + (at.y - near.y).pow(2) + (at.z - near.z).pow(2);
        let around = || VoxelBox::single(near).grown(2).voxels().filter(fits).min_by_key(distance);
        Some(near).filter(fits).or_else(around)
    }
}

impl Scene<'_> {
    /// Places a prop in a voxel, if it fits. A static one is lowered to the floor, unless it hangs.
    pub fn place(
        &mut self,
        kind: Id<Prop>,
        mut at: Voxel,
        facing: f32,
        arrival: Arrival,
    ) -> Result<Slot, Misfit> {
        let lookout = self.lookout();
        if self.zone.props.len() >= self.zone.prop_limit {
            return Err(Misfit::ZoneFull);
        }
        let is_open = lookout.terrain.contains(at) && !lookout.terrain.is(Plane::Blocked, at);
        if is_open && self.rules[kind].movement == Movement::Static && !lookout.can_hang(kind, at) {
            at = lookout.floor_under(at);
        }
        lookout.check_room(kind, at, facing)?;
        let goods = Goods::default();
        Ok(self.admit(Newcomer { kind, at: at.floor_centre(), facing, arrival, goods }))
    }

    /// Adds a prop for which there is room.
    pub fn admit(&mut self, newcomer: Newcomer) -> Slot {
        let Newcomer { kind, at, facing, arrival, goods } = newcomer;
        let tally = self.books.tally(kind);
        let (parent, count, news) = match arrival {
            Arrival::Born { parent } => {
                (parent, &mut tally.born, Happening::Born { parent: parent.serial })
            }
            _ => (Handle::NOBODY, &mut tally.placed, Happening::Placed),
        };
        *count += 1;
        let born = self.zone.clock as i32;
        let life =
            Life { born, stage_ends: NEVER, breeds_at: NEVER, gives_up: NEVER, parent, facing };
        let slot = self.zone.props.insert(self.books.next_serial, kind, at, life);
        self.books.next_serial += 1;
        self.fill_inventory(slot, goods);
        self.schedule_stage(slot, matches!(arrival, Arrival::PlacedAtRandomAge));
        self.embody(slot);
        self.tell(slot, news);
        slot
    }

    /// Draws when a prop's stage ends and when it first breeds, unless those are set already.
    pub fn schedule_stage(&mut self, slot: Slot, random_age: bool) {
        let (kind, now) = (self.kind(slot), self.zone.clock);
        let mut random = self.random(slot, SCHEDULE);
        // A wait, and how much of it has passed already.
        let mut draw = |span: Span<Tick>| {
            let wait = random.within(span);
            (wait, if random_age { random.below(wait.into()) as Tick } else { 0 })
        };
        let life = self.zone.props.life_mut(slot);
        match &kind.growth {
            None => (life.stage_ends, life.gives_up) = (NEVER, NEVER),
            Some(growth) if life.stage_ends == NEVER => {
                let (wait, age) = draw(growth.after);
                life.stage_ends = now + wait - age;
                life.born -= age as i32;
            }
            Some(_) => {}
        }
        match &kind.reproduction {
            None => life.breeds_at = NEVER,
            Some(breeding) if life.breeds_at == NEVER => {
                let (wait, passed) = draw(breeding.every);
                life.breeds_at = now + wait - passed;
            }
            Some(_) => {}
        }
        self.set_alarm(slot);
    }

    /// Makes a prop present where its head says. If that is in the air, it starts to fall.
    pub fn embody(&mut self, slot: Slot) {
        let (head, kind) = (*self.zone.props.head(slot), self.kind(slot));
        let voxel = head.at.voxel();
        let is_standing = head.at.y == voxel.y as f32 && self.lookout().has_floor(voxel);
        if !is_standing && kind.movement != Movement::Static {
            self.zone.falling.insert(head.serial, 0.0);
        }
        self.enter(slot);
    }

    /// Adds a prop to the lists and indexes of its kind of movement.
    pub fn enter(&mut self, slot: Slot) {
        let kind = self.kind(slot);
        if kind.movement == Movement::Walk {
            let is_standing = !self.zone.falling.contains_key(&self.zone.props.head(slot).serial);
            // Thinking is spread over the ticks from the start.
            let delay = self.random(slot, FIRST_THOUGHT).below(kind.brain.think.into()) as Tick;
            let thinks_at = if is_standing { self.zone.clock + 1 + delay } else { NEVER };
            let heading = math::heading(self.zone.props.life(slot).facing);
            self.zone.walkers.enlist(&mut self.zone.props, slot, heading, thinks_at);
        }
        self.index(slot);
    }

    /// Undoes [`Scene::embody`], so that nothing finds the prop or bumps into it.
    pub fn disembody(&mut self, slot: Slot) {
        self.unindex(slot);
        let zone = &mut *self.zone;
        if let Some(index) = zone.props.head(slot).walker {
            let [x, z] = zone.walkers.legs[index as usize].heading;
            zone.props.life_mut(slot).facing = math::atan2(x, z).to_degrees();
        }
        zone.walkers.discharge(&mut zone.props, slot);
        zone.falling.remove(&zone.props.head(slot).serial);
    }

    /// Enters a prop in the index of places and, unless it is falling, makes its volume solid.
    pub fn index(&mut self, slot: Slot) {
        let (head, voxel) = (*self.zone.props.head(slot), self.position(slot).voxel());
        let zone = &mut *self.zone;
        let tiles = if head.walker.is_some() { &mut zone.creatures } else { &mut zone.things };
        tiles.insert(slot, head.kind, voxel);
        self.set_volume(slot, true);
    }

    pub fn unindex(&mut self, slot: Slot) {
        let (head, voxel) = (*self.zone.props.head(slot), self.position(slot).voxel());
        let zone = &mut *self.zone;
        let tiles = if head.walker.is_some() { &mut zone.creatures } else { &mut zone.things };
        tiles.remove(slot, voxel);
        self.set_volume(slot, false);
    }

    fn set_volume(&mut self, slot: Slot, present: bool) {
        let (head, kind) = (*self.zone.props.head(slot), self.kind(slot));
        if kind.volume.is_empty() || self.zone.falling.contains_key(&head.serial) {
            return;
        }
        for part in kind.volume_at(head.at.voxel(), self.zone.props.life(slot).facing) {
            self.zone
                .terrain
                .set_volume(part, Presence { solid: present, door: false, opaque: present });
            self.zone.disturbed.push(part);
        }
    }

    /// Sets the position of a prop that is out of the index.
    pub fn set_position(&mut self, slot: Slot, at: Vec3) {
        let head = &mut self.zone.props.heads[slot as usize];
        match head.walker {
            Some(index) => self.zone.walkers.at[index as usize] = at,
            None => head.at = at,
        }
    }
}
