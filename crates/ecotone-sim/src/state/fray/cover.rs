//! Whether a spot shields one who stands in it from a threat.

use ecotone_core::{Vec3, Voxel};
use ecotone_terrain::Plane;

use super::{Contact, Figure, Stuff};
use crate::rules::{Kind, Rules};
use crate::state::Lookout;

/// What stops a smaller share of the threat's shots than this is no cover.
const LEAST_PROTECTION: f32 = 0.2;

/// Where shots are expected from.
#[derive(Clone, Copy)]
pub(crate) struct Threat {
    pub eyes: Vec3,
    penetration: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shelter {
    /// One sees the threat over it.
    Low,
    Wall,
}

impl Threat {
    /// An enemy that is only heard is taken to be like oneself.
    pub fn of(contact: &Contact, rules: &Rules, own: &Kind) -> Self {
        Self::posed_by(contact.kind.map_or(own, |kind| &rules[kind]), contact.at)
    }

    pub fn posed_by(kind: &Kind, at: Vec3) -> Self {
        Self { eyes: kind.eyes(at), penetration: kind.penetration.unwrap_or(0.0) }
    }

    /// The neighbour through which a line from the middle of a spot to the threat leaves it.
    #[inline]
    pub fn front_of(&self, spot: Voxel) -> Voxel {
        let way = self.eyes - spot.floor_centre();
        let sign = |part: f32| if part < 0.0 { -1 } else { 1 };
        if way.x.abs() >= way.z.abs() {
            spot.offset(sign(way.x), 0, 0)
        } else {
            spot.offset(0, 0, sign(way.z))
        }
    }
}

impl Lookout<'_> {
    pub fn shelter(&self, kind: &Kind, spot: Voxel, threat: &Threat) -> Option<Shelter> {
        let (front, feet) = (threat.front_of(spot), spot.floor_centre());
        let obstacle = self.obstacle(front)?;
        let toughness = obstacle.toughness;
        let protection =
            toughness.cover.unwrap_or(1.0) * (1.0 - toughness.lets_through(threat.penetration));
        let is_door = matches!(obstacle.stuff, Stuff::Prop(slot) if self.kind(slot).door);
        let (way, enemy) = (threat.eyes - feet, threat.eyes.voxel());
        if protection < LEAST_PROTECTION || is_door {
            return None;
        }
        let is_between = if toughness.cover.is_some() {
            // An enemy right beside it, or high above, shoots over it.
            (enemy.x - front.x).abs().max((enemy.z - front.z).abs()) > 1
                && way.y < way.level_length()
        } else {
            !self.terrain.is_clear(Plane::Blocked, threat.eyes, Figure::of(kind).middle(feet))
        };
        is_between
            .then(|| if self.has_view(kind, spot, threat) { Shelter::Low } else { Shelter::Wall })
    }

    /// Whether one who stands in a spot and the threat see each other.
    pub fn has_view(&self, kind: &Kind, spot: Voxel, threat: &Threat) -> bool {
        self.terrain.is_clear(Plane::Opaque, kind.eyes(spot.floor_centre()), threat.eyes)
    }

    /// Whether something solid is in a column next to this one.
    pub fn is_beside_obstacle(&self, at: Voxel) -> bool {
        let neighbours = (-1..=1).flat_map(|x| (-1..=1).map(move |z| at.offset(x, 0, z)));
        neighbours
            .filter(|&it| self.terrain.contains(it))
            .any(|it| self.terrain.is(Plane::Blocked, it))
    }
}
