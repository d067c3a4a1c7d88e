//! Putting a prop into a zone, and moving it by other means than its own legs.

use ecotone_core::units::LONGEST_DURATION;
use ecotone_core::{Id, Purpose, Span, Tick, Vec3, Voxel, math};
use ecotone_pack::catalog::{Movement, Prop, Trait};
use ecotone_terrain::Presence;

use super::{Build, Fins, Goods, Handle, Happening, Life, Misfit, NEVER, Scene, Slot, Zone};

const SCHEDULE: Purpose = Purpose::named("schedule");
const FIRST_THOUGHT: Purpose = Purpose::named("first thought");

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
        /// The parent itself, if it needs none.
        mate: Slot,
    },
}

impl Scene<'_> {
    /// Places a prop in a voxel, if it fits. A static one is lowered to the floor, unless it hangs.
    pub fn place(
        &mut self,
        kind: Id<Prop>,
        at: Voxel,
        facing: f32,
        arrival: Arrival,
    ) -> Result<Slot, Misfit> {
        let lookout = self.lookout();
        if self.zone.props.len() >= self.zone.prop_limit {
            return Err(Misfit::ZoneFull);
        }
        let at = lookout.rooting(kind, at);
        lookout.check_room(kind, at, facing)?;
        let goods = Goods::default();
        Ok(self.admit(Newcomer { kind, at: self.rules[kind].seat(at), facing, arrival, goods }))
    }

    /// Adds a prop for which there is room.
    pub fn admit(&mut self, newcomer: Newcomer) -> Slot {
        let Newcomer { kind, at, facing, arrival, goods } = newcomer;
        let tally = self.books.tally(kind);
        let (parent, count, news) = match arrival {
            Arrival::Born { parent, .. } => {
                (parent, &mut tally.born, Happening::Born { parent: parent.serial })
            }
            _ => (Handle::NOBODY, &mut tally.placed, Happening::Placed),
        };
        *count += 1;
        let born = self.zone.clock as i32;
        let leashed_parent = Some(parent).filter(|&parent| {
            self.zone.props.is_alive(parent) && self.kind(parent.slot).brain.leash.is_some()
        });
        let home = leashed_parent.map_or(at.voxel(), |it| self.zone.props.life(it.slot).home);
        let (stage_ends, breeds_at, gives_up) = (NEVER, NEVER, NEVER);
        let life = Life { born, stage_ends, breeds_at, gives_up, parent, home, facing };
        let slot = self.zone.props.insert(self.books.next_serial, kind, at, life);
        self.books.next_serial += 1;
        let parents = match arrival {
            Arrival::Born { parent, mate } => Some([parent.slot, mate]),
            _ => None,
        };
        if let Some([_, mate]) = parents.filter(|[parent, mate]| parent != mate) {
            let Zone { affairs, props, .. } = self.zone;
            affairs.fathers.insert(props.head(slot).serial, props.head(mate).serial);
        }
        self.endow(slot, parents);
        self.fill_inventory(slot, goods);
        self.schedule_stage(slot, matches!(arrival, Arrival::PlacedAtRandomAge));
        let row = self.kind(slot);
        if row.movement == Movement::Dynamic && row.physics.roll > 0.0 {
            self.set_in_motion(slot, Vec3::default()); // It may be on a slope.
        }
        self.embody(slot);
        self.muster(slot);
        self.tell(slot, news);
        slot
    }

    /// Draws when a prop's stage ends and when it first breeds, unless those are set already.
    pub fn schedule_stage(&mut self, slot: Slot, random_age: bool) {
        let (kind, now) = (self.kind(slot), self.zone.clock);
        if kind.growth.is_none() && kind.reproduction.is_none() {
            let life = self.zone.props.life_mut(slot);
            (life.stage_ends, life.gives_up, life.breeds_at) = (NEVER, NEVER, NEVER);
            return self.set_alarm(slot);
        }
        let (mut random, lifespan) =
            (self.random(slot, SCHEDULE), self.lookout().gene(slot, Trait::Lifespan));
        // A wait, and how much of it has passed already.
        let mut draw = |span: Span<Tick>| {
            let wait = random.within(span);
            (wait, if random_age { random.below(wait.into()) as Tick } else { 0 })
        };
        let life = self.zone.props.life_mut(slot);
        match &kind.growth {
            None => (life.stage_ends, life.gives_up) = (NEVER, NEVER),
            Some(growth) if life.stage_ends == NEVER => {
                let factor = if growth.into.is_empty() { f64::from(lifespan) } else { 1.0 };
                let scaled =
                    |ticks| ((f64::from(ticks) * factor) as Tick).clamp(1, LONGEST_DURATION);
                let (wait, age) =
                    draw(Span::new(scaled(growth.after.min), scaled(growth.after.max)));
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
        let head = self.zone.props.head(slot);
        let is_supported = self.lookout().is_supported(head.kind, head.at);
        let is_steered = self.zone.affairs.steered.contains(&head.serial);
        if !is_supported && !is_steered && self.kind(slot).movement != Movement::Static {
            self.zone.affairs.falling.entry(head.serial).or_default();
        }
        self.enter(slot);
    }

    /// Gives a disembodied prop a velocity.
    pub fn set_in_motion(&mut self, slot: Slot, velocity: Vec3) {
        self.zone.affairs.falling.insert(self.zone.props.head(slot).serial, velocity);
    }

    /// Adds a prop to the lists and indexes of its kind of movement.
    pub fn enter(&mut self, slot: Slot) {
        let kind = self.kind(slot);
        if kind.movement.is_creature() {
            let (affairs, serial) = (&self.zone.affairs, self.zone.props.head(slot).serial);
            let is_steered = affairs.steered.contains(&serial);
            let is_standing = !is_steered && !affairs.falling.contains_key(&serial);
            // Thinking is spread over the ticks from the start.
            let delay = self.random(slot, FIRST_THOUGHT).below(kind.brain.think.into()) as Tick;
            let thinks_at = if is_standing { self.zone.clock + 1 + delay } else { NEVER };
            let heading = math::heading(self.zone.props.life(slot).facing);
            let Zone { walkers, props, clock, .. } = self.zone;
            walkers.enlist(props, slot, heading, thinks_at);
            if kind.movement == Movement::Swim {
                let build = Build::of(kind, props.genome(slot));
                let fins = Fins::new(build, props.head(slot).at, heading, *clock);
                walkers.give_fins(props, Fins { is_steered, ..fins });
            }
        }
        self.index(slot);
    }

    /// Undoes [`Scene::embody`], so that nothing finds the prop or bumps into it.
    pub fn disembody(&mut self, slot: Slot) {
        self.unindex(slot);
        let zone = &mut *self.zone;
        if let Some(index) = zone.props.head(slot).walker {
            let Vec3 { x, z, .. } = zone.walkers.legs[index as usize].heading;
            zone.props.life_mut(slot).facing = math::atan2(x, z).to_degrees();
        }
        zone.walkers.discharge(&mut zone.props, slot);
        zone.affairs.falling.remove(&zone.props.head(slot).serial);
    }

    /// Enters a prop in the index of places and, unless it is falling, makes its volume solid.
    pub fn index(&mut self, slot: Slot) {
        let (head, voxel) = (*self.zone.props.head(slot), self.position(slot).voxel());
        let zone = &mut *self.zone;
        let tiles = if head.walker.is_some() { &mut zone.creatures } else { &mut zone.things };
        tiles.insert(slot, head.kind, voxel, head.walker);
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
        if kind.volume.is_empty() || self.zone.affairs.falling.contains_key(&head.serial) {
            return;
        }
        if kind.door && present {
            self.zone.doors.insert(head.serial, slot);
        } else if kind.door {
            self.zone.doors.remove(&head.serial);
        }
        self.stamp_volume(slot, present);
        let facing = self.zone.props.life(slot).facing;
        self.zone.disturbed.extend(kind.volume_at(head.at.voxel(), facing));
    }

    /// Writes a prop's volume into the terrain's planes as it is now, or clears it.
    pub fn stamp_volume(&mut self, slot: Slot, present: bool) {
        let (head, kind) = (*self.zone.props.head(slot), self.kind(slot));
        let is_open = kind.door && self.zone.affairs.open_doors.contains_key(&head.serial);
        let presence =
            Presence { solid: true, door: kind.door, opaque: !kind.see_through && !is_open };
        for part in kind.volume_at(head.at.voxel(), self.zone.props.life(slot).facing) {
            self.zone
                .terrain
                .set_volume(part, if present { presence } else { Presence::default() });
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
