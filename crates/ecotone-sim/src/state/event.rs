//! What a tick tells the outside.

use ecotone_core::{Amount, Id, Vec3};
use ecotone_pack::catalog::{Behaviour, Prop, Resource, Zone};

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
    Born { parent: u64 },
    Grew { from: Id<Prop> },
    Ate { food: u64, food_kind: Id<Prop>, resource: Id<Resource>, amount: Amount },
    Died { cause: Cause, killer: Option<(u64, Id<Prop>)> },
    Removed,
    Stored { store: u64, resource: Id<Resource>, amount: Amount },
    Arrived,
    NoRoute,
    Stuck,
    Opened,
    Closed,
    ChangedBehaviour { from: Option<Behaviour>, to: Option<Behaviour> },
}
