//! The groups of a prop that make it live.

use ecotone_core::{Amount, Id, IdSet, Span, Tick};

use super::{Prop, Resource};

/// One resource of an inventory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Holding {
    pub resource: Id<Resource>,
    /// At most `max`.
    pub start: Amount,
    pub max: Amount,
    /// Millionths a tick. Positive produces, and negative burns.
    pub rate: i32,
    /// What grazers cannot take. At most `max`.
    pub reserve: Amount,
    /// Whether a static prop produces it in proportion to its light.
    pub needs_light: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Diet {
    /// What it can really eat, sorted by prop. Creatures are here only if they are smaller than it.
    pub foods: Vec<Food>,
    /// It starts to feed when a resource that its food gives falls below this share of `max`.
    pub hungry: f32,
    /// It stops when all of those have reached this share. At least `hungry`.
    pub full: f32,
    /// The most that one bite takes of each resource. `None` is a tenth of the eater's `max`.
    pub bite: Option<Amount>,
    /// How long it stands still after a bite.
    pub chew: Tick,
    /// The chance that it passes over nearer food for the species that it sees most of.
    pub switching: f32,
    /// It gives up a chase after this long.
    pub chase: Tick,
    /// The chance that a strike kills.
    pub success: f32,
    /// How long it does not hunt after a failed chase.
    pub recover: Tick,
    /// How long it does not hunt after a kill.
    pub digest: Tick,
    /// The share of a kill that it leaves uneaten.
    pub leaves: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Food {
    pub prop: Id<Prop>,
    /// The resources that pass from the food to the eater. Both hold each. Never empty.
    pub resources: Vec<Id<Resource>>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Growth {
    /// At least 1.
    pub after: Span<Tick>,
    /// Next stages with their weights, each above 0. With none, it dies of old age.
    pub into: Vec<(Id<Prop>, f32)>,
    pub dormant: Option<Dormancy>,
}

/// When its time comes it stays as it is while crowded, and dies if that lasts too long.
#[derive(Clone, Debug, PartialEq)]
pub struct Dormancy {
    pub crowding: Crowding,
    pub patience: Tick,
}

/// A place is crowded where `limit` or more of these props are within `radius` metres.
/// The prop that asks does not count itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Crowding {
    pub of: IdSet<Prop>,
    pub limit: u32,
    pub radius: f32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Reproduction {
    /// `None` is asexual.
    pub mates: Option<IdSet<Prop>>,
    /// Each child is drawn from these, by weight. Never empty, and each weight is above 0.
    pub offspring: Vec<(Id<Prop>, f32)>,
    pub litter: Span<u32>,
    /// At least 1.
    pub every: Span<Tick>,
    /// Metres: how far seeds land, and how far off a mate is found. A walker finds any in sight.
    pub range: f32,
    /// The share of `max` that the parent keeps, of each resource that it burns.
    pub keep: f32,
    pub crowding: Option<Crowding>,
}

/// Within `radius` metres of one of these props, hunters neither see nor catch it.
#[derive(Clone, Debug, PartialEq)]
pub struct Shelter {
    /// Static props only.
    pub near: IdSet<Prop>,
    pub radius: f32,
}
