//! What a tick tells the outside.

use ecotone_core::{Amount, Id, Tick, Vec3};
use ecotone_pack::catalog::{
    Behaviour, Dialogue, Material, Portal, Prop, Resource, Situation, Weapon, Zone,
};

use super::Cause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    pub serial: u64,
    pub kind: Id<Prop>,
    pub zone: Id<Zone>,
    pub at: Vec3,
    pub what: Happening,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Placed,
    Born {
        parent: u64,
    },
    Grew {
        from: Id<Prop>,
    },
    Ate {
        food: u64,
        food_kind: Id<Prop>,
        resource: Id<Resource>,
        amount: Amount,
    },
    Died {
        cause: Cause,
        killer: Option<(u64, Id<Prop>)>,
    },
    Removed,
    Stored {
        store: u64,
        resource: Id<Resource>,
        amount: Amount,
    },
    /// The event is in the zone that it came to.
    Crossed {
        portal: Id<Portal>,
        from: Id<Zone>,
    },
    /// By a game. Negative where it took.
    Handed {
        resource: Id<Resource>,
        amount: Amount,
    },
    Arrived,
    NoRoute,
    Stuck,
    Opened,
    Closed,
    ChangedBehaviour {
        from: Option<Behaviour>,
        to: Option<Behaviour>,
    },
    Fired {
        weapon: Id<Weapon>,
    },
    /// A shot has ended. The event is at its muzzle.
    Shot {
        weapon: Id<Weapon>,
        to: Vec3,
    },
    /// `by` is 0 for nobody. An option would make every event larger.
    Hit {
        amount: f32,
        is_headshot: bool,
        cause: Cause,
        by: u64,
        by_kind: Id<Prop>,
    },
    Reloading {
        weapon: Id<Weapon>,
    },
    RanOut {
        weapon: Id<Weapon>,
    },
    Used {
        gadget: u64,
        gadget_kind: Id<Prop>,
    },
    Exploded {
        radius: f32,
    },
    Stunned {
        ticks: Tick,
    },
    /// The event is at the voxel's middle.
    Broke {
        material: Id<Material>,
    },
    Said {
        dialogue: Id<Dialogue>,
        situation: Situation,
        line: u16,
    },
    Noticed {
        enemy: u64,
        enemy_kind: Id<Prop>,
    },
    OrderEnded {
        is_done: bool,
    },
}
