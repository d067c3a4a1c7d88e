//! Behaviours that a program supplies.

use std::sync::Arc;

use ecotone_core::{Amount, Id, Purpose, Tick, Vec3, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{CustomBehaviour, Prop, Resource};

use super::{Gait, Plan, Senses, Verdict};
use crate::state::{Memory, Notes, Search, Slot};

const CUSTOM: Purpose = Purpose::named("custom");

/// A behaviour. `None` means that it does not apply.
pub type Routine = Arc<dyn Fn(&Perception, &mut Notes) -> Option<Action> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Stand,
    GoTo(Voxel),
}

/// What a [`Routine`] can know.
pub struct Perception<'a> {
    senses: &'a Senses<'a>,
    behaviour: Id<CustomBehaviour>,
}

/// A prop as a [`Routine`] knows it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sighting {
    pub serial: u64,
    pub kind: Id<Prop>,
    pub at: Vec3,
}

impl<'a> Perception<'a> {
    pub fn catalog(&self) -> &'a Catalog {
        &self.senses.world.rules.catalog
    }

    pub fn tick(&self) -> Tick {
        self.senses.world.now
    }

    pub fn setting(&self, name: &str) -> Option<f64> {
        self.catalog().behaviours[self.behaviour].settings.get(name).copied()
    }

    fn sighting(&self, slot: Slot) -> Sighting {
        let (world, head) = (self.senses.world, self.senses.world.props.head(slot));
        Sighting { serial: head.serial, kind: head.kind, at: world.position(slot) }
    }

    pub fn me(&self) -> Sighting {
        self.sighting(self.senses.me)
    }

    pub fn amount(&self, resource: Id<Resource>) -> Option<Amount> {
        Some(self.senses.world.amount(self.senses.me, self.senses.kind.place_of(resource)?))
    }

    /// The nearest prop in sight that is accepted.
    pub fn nearest(&self, accept: impl Fn(Sighting) -> bool) -> Option<Sighting> {
        let Senses { world, at, sight, me, .. } = *self.senses;
        let search = Search::new(at, sight, &world.rules.everything).except(me);
        let found = world.nearest(search, |it| accept(self.sighting(it)) && self.senses.sees(it));
        found.map(|slot| self.sighting(slot))
    }

    /// A number in `0.0..1.0`, which is another for each creature, tick and `draw`.
    pub fn random(&self, draw: u8) -> f32 {
        let mut random =
            self.senses.random(CUSTOM.and(self.catalog().behaviours.name(self.behaviour)));
        (0..draw).for_each(|_| _ = random.bits());
        random.unit()
    }
}

pub(super) fn ask(
    behaviour: Id<CustomBehaviour>,
    senses: &mut Senses,
    is_running: bool,
    all_notes: &mut Vec<(Id<CustomBehaviour>, Notes)>,
) -> Verdict {
    let Some(routine) = &senses.world.rules.routines[behaviour.index()] else {
        return Verdict::Pass;
    };
    let place = all_notes.partition_point(|entry| entry.0 < behaviour);
    let is_noted = all_notes.get(place).is_some_and(|entry| entry.0 == behaviour);
    let mut notes = if is_noted { all_notes.remove(place).1 } else { Notes::default() };
    let action = routine(&Perception { senses, behaviour }, &mut notes);
    if notes != Notes::default() {
        all_notes.insert(place, (behaviour, notes));
    }
    let gait = action.and_then(|action| match action {
        Action::Stand => Some(Gait::Stand),
        Action::GoTo(voxel) => {
            let goal = senses.world.terrain.contains(voxel).then(|| senses.spot(voxel))?;
            if senses.has_reached(goal) { Some(Gait::Stand) } else { senses.go(goal, is_running) }
        }
    });
    gait.map_or(Verdict::Pass, |gait| Plan::new(gait, Memory::BLANK).run())
}
