//! Anchors, and the ways between them.

use ecotone_core::{Id, Table, Voxel};

use super::{Written, Zone};

/// A named place in a zone.
#[derive(Clone, Debug, PartialEq)]
pub struct Anchor {
    pub name: String,
    pub at: Voxel,
    /// Degrees.
    pub facing: f32,
    /// Its former names.
    pub was: Vec<String>,
    /// Whether it is meant to be in a wall, for a charge to be set at.
    pub is_breach: bool,
    pub written: Written,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Portal {
    /// The two anchors that it joins, each by its place among its zone's.
    pub ends: Vec<(Id<Zone>, usize)>,
    /// It leads only from the first to the second.
    pub is_one_way: bool,
    pub state: PortalState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PortalState {
    Open,
    /// It passes those who open doors.
    Closed,
    Locked,
}

impl PortalState {
    pub const ALL: [Self; 3] = [Self::Open, Self::Closed, Self::Locked];

    pub const fn name(self) -> &'static str {
        crate::schema::portal::STATES[self as usize]
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|state| state.name() == name)
    }
}

/// The anchor that `ZONE.ANCHOR` means, now or formerly.
pub fn find_anchor(zones: &Table<Zone>, text: &str) -> Option<(Id<Zone>, usize)> {
    // A zone's name may hold a dot too.
    text.match_indices('.').find_map(|(dot, _)| {
        let zone = zones.find_saved(&text[..dot])?;
        Some((zone, zones[zone].anchor_index(&text[dot + 1..])?))
    })
}
