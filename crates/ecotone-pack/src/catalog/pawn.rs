//! What makes a prop a pawn: its side, its senses, its tactics and its lines.

use ecotone_core::{Id, IdSet, Tick};

use super::{Faction, Gadget, Item, Prop};

/// A prop's part in fights. Every prop has one, and for most it is empty.
#[derive(Clone, Debug, PartialEq)]
pub struct Pawn {
    pub faction: Option<Id<Faction>>,
    /// What it attacks on sight.
    pub foes: IdSet<Prop>,
    /// Whether it looks and listens for enemies.
    pub keeps_watch: bool,
    pub equipment: Vec<Item>,
    pub senses: Senses,
    pub dialogue: Option<Id<Dialogue>>,
    pub gadget: Option<Gadget>,
}

/// Lengths are metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Senses {
    /// The cosine of half its field of view, which a pawn measures on the level.
    pub view_cosine: f32,
    pub near: f32,
    /// From 1 to [`Senses::SLOWEST`].
    pub notice: Tick,
    pub reaction: Tick,
    pub hearing: f32,
    pub through_walls: f32,
    pub vagueness: f32,
    pub memory: Tick,
    pub voice: f32,
}

impl Senses {
    /// The most ticks between two looks.
    pub const SLOWEST: Tick = 40;
}

/// The behaviours of pawns, and the last three of any creature. None has waits in a mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tactic {
    /// It is in no list, and comes even before an order.
    Stunned,
    Evade,
    Grenade,
    Charge,
    TakeCover,
    Attack,
    Breach,
    Help,
    Investigate,
    Sleep,
    Bite,
    Approach,
}

impl Tactic {
    pub const ALL: [(Self, &str); 12] = [
        (Self::Stunned, "stunned"),
        (Self::Evade, "evade"),
        (Self::Grenade, "grenade"),
        (Self::Charge, "charge"),
        (Self::TakeCover, "take_cover"),
        (Self::Attack, "attack"),
        (Self::Breach, "breach"),
        (Self::Help, "help"),
        (Self::Investigate, "investigate"),
        (Self::Sleep, "sleep"),
        (Self::Bite, "bite"),
        (Self::Approach, "approach"),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}

/// The settings of those behaviours, as the fields of a brain describe them.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactics {
    pub lie_low: Tick,
    pub duck: Tick,
    pub cover_range: f32,
    pub pinned_after: u8,
    pub is_eager: bool,
    pub charge: Tick,
    pub close: f32,
    pub search: Tick,
    pub throw_every: Tick,
    pub clearance: f32,
    /// The name of an anchor.
    pub breach: Option<String>,
    pub fright: Tick,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue {
    pub every: Tick,
    /// By situation.
    pub lines: Vec<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    Spotted,
    Heard,
    Hurt,
    Pinned,
    Cover,
    Charge,
    Help,
    Investigate,
    AllClear,
    Throw,
    Place,
    Evade,
    Reload,
    Empty,
    Kill,
    Death,
    Order,
}

impl Situation {
    /// Each with its name, and when it arises.
    pub const ALL: [(Self, &str, &str); 17] = [
        (Self::Spotted, "spotted", "It has seen an enemy."),
        (Self::Heard, "heard", "It has heard something."),
        (Self::Hurt, "hurt", "It is hit."),
        (Self::Pinned, "pinned", "It is pinned down."),
        (Self::Cover, "cover", "It makes for cover."),
        (Self::Charge, "charge", "It charges."),
        (Self::Help, "help", "It comes to a friend's help."),
        (Self::Investigate, "investigate", "It goes to look."),
        (Self::AllClear, "all_clear", "It has looked and found nothing."),
        (Self::Throw, "throw", "It throws a gadget."),
        (Self::Place, "place", "It sets a gadget."),
        (Self::Evade, "evade", "It runs from a gadget."),
        (Self::Reload, "reload", "It reloads."),
        (Self::Empty, "empty", "A weapon has run out."),
        (Self::Kill, "kill", "It has killed an enemy."),
        (Self::Death, "death", "It dies of a wound."),
        (Self::Order, "order", "It gets an order."),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}
