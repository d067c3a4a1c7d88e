//! The columns that only walkers have. Their order is a cache, and no result depends on it.

use ecotone_core::units::SECONDS_PER_TICK;
use ecotone_core::{Id, Tick, Vec3, Voxel};
use ecotone_pack::catalog::{Behaviour, Prop};

use super::props::Props;
use super::{Handle, Slot};
use crate::rules::Needs;

/// The straight stretch that a walker is on.
#[derive(Clone, Copy)]
pub(crate) struct Leg {
    /// A level unit vector, as x and z. It stays when the walker stops.
    pub heading: [f32; 2],
    /// Metres a tick. 0 while it stands.
    pub stride: f32,
    /// Metres to go.
    pub left: f32,
    pub to: Voxel,
    /// When it next reconsiders.
    pub thinks_at: Tick,
}

impl Leg {
    #[inline]
    pub fn direction(&self) -> Vec3 {
        Vec3::new(self.heading[0], 0.0, self.heading[1])
    }

    #[inline]
    pub fn aim(&mut self, from: Vec3, to: Voxel) {
        let run = to.floor_centre() - from;
        (self.to, self.left) = (to, run.level_length());
        if self.left > 0.0 {
            self.heading = [run.x / self.left, run.z / self.left];
        }
    }

    #[inline]
    pub fn set_speed(&mut self, metres_a_second: f32) {
        self.stride = metres_a_second * SECONDS_PER_TICK;
    }
}

/// What the running behaviour keeps from one thought to the next.
#[derive(Clone, Copy)]
pub(crate) struct Memory {
    pub target: Handle,
    pub until: Tick,
}

impl Memory {
    pub const BLANK: Self = Self::of(Handle::NOBODY);

    pub const fn of(target: Handle) -> Self {
        Self { target, until: 0 }
    }
}

#[derive(Clone)]
pub(crate) struct Mind {
    pub slot: Slot,
    pub running: Option<Behaviour>,
    pub memory: Memory,
    /// The entries of its inventory that it wants to fill.
    pub hunger: Needs,
    /// By behaviour: it is not asked before this tick.
    pub waits: [Tick; Behaviour::BUILT_IN.len()],
    /// The waypoints after this leg, with the next one last.
    pub route: Vec<Voxel>,
}

impl Mind {
    pub fn blank(slot: Slot) -> Self {
        let (memory, route) = (Memory::BLANK, Vec::new());
        Self { slot, running: None, memory, hunger: 0, waits: [0; _], route }
    }
}

/// A walker has stepped into another tile.
pub(crate) struct Crossing {
    pub slot: Slot,
    pub kind: Id<Prop>,
    pub from: Voxel,
    pub to: Voxel,
}

#[derive(Default)]
pub(crate) struct Walkers {
    /// Feet.
    pub at: Vec<Vec3>,
    pub kinds: Vec<Id<Prop>>,
    pub legs: Vec<Leg>,
    pub minds: Vec<Mind>,
}

impl Walkers {
    pub fn len(&self) -> usize {
        self.at.len()
    }

    /// Makes a walker of a prop, standing where the prop is and with nothing on its mind.
    pub fn enlist(&mut self, props: &mut Props, slot: Slot, heading: Vec3, thinks_at: Tick) {
        let head = &mut props.heads[slot as usize];
        head.walker = Some(self.len() as u32);
        self.at.push(head.at);
        self.kinds.push(head.kind);
        let heading = [heading.x, heading.z];
        self.legs.push(Leg { heading, stride: 0.0, left: 0.0, to: head.at.voxel(), thinks_at });
        self.minds.push(Mind::blank(slot));
    }

    /// Takes a prop off the walkers, and leaves its position in its head.
    pub fn discharge(&mut self, props: &mut Props, slot: Slot) {
        let Some(index) = props.head(slot).walker else { return };
        self.swap(props, index as usize, self.len() - 1);
        let head = &mut props.heads[slot as usize];
        (head.at, head.walker) = (self.at.pop().unwrap_or(head.at), None);
        self.kinds.pop();
        self.legs.pop();
        self.minds.pop();
    }

    fn swap(&mut self, props: &mut Props, a: usize, b: usize) {
        self.at.swap(a, b);
        self.kinds.swap(a, b);
        self.legs.swap(a, b);
        self.minds.swap(a, b);
        for index in [a, b] {
            props.heads[self.minds[index].slot as usize].walker = Some(index as u32);
        }
    }

    /// Puts the walkers in the order of these slots.
    pub fn arrange(&mut self, props: &mut Props, slots: impl Iterator<Item = Slot>) {
        for (place, slot) in slots.enumerate() {
            if let Some(index) = props.head(slot).walker {
                self.swap(props, place, index as usize);
            }
        }
    }
}
