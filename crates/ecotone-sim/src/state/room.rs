//! Where a prop fits, and what holds it there.

use ecotone_core::{Id, Vec3, Voxel, VoxelBox, math};
use ecotone_pack::catalog::{Movement, Prop};
use ecotone_terrain::Plane;

use super::{Hull, Lookout};

/// How far up the top voxel of water a floating prop lies.
pub(crate) const AFLOAT: f32 = 0.875;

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
    #[error("there is not enough water for it")]
    NoWater,
    #[error("facing that way, its body would not be wholly in open water")]
    TooLong,
    #[error("the zone already holds as many props as its `max_props` allows")]
    ZoneFull,
}

impl Lookout<'_> {
    /// Whether there is room for a prop in a voxel. It need not have a floor.
    pub fn check_room(&self, kind: Id<Prop>, at: Voxel, facing: f32) -> Result<(), Misfit> {
        let unless = |fits: bool, misfit| if fits { Ok(()) } else { Err(misfit) };
        let (kind, terrain) = (&self.rules[kind], self.terrain);
        unless(terrain.contains(at), Misfit::Outside)?;
        unless(!terrain.is(kind.plane(), at), Misfit::Solid)?;
        match kind.movement {
            Movement::Static => unless(!self.roots_a_prop(at), Misfit::Taken)?,
            Movement::Dynamic => {}
            Movement::Walk => {
                unless(kind.footing(terrain).has_headroom(at), Misfit::NoHeadroom)?;
                unless(!kind.footing(terrain).is_too_deep(at), Misfit::TooDeep)?;
            }
            Movement::Swim => {
                let hull = Hull::of(kind, kind.largest());
                unless(kind.footing(terrain).can_stand(at), Misfit::NoWater)?;
                let snags = hull.snags(terrain, kind.seat(at), math::heading(facing));
                unless(snags == 0, Misfit::TooLong)?;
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
    pub fn has_floor(&self, kind: Id<Prop>, at: Voxel) -> bool {
        self.terrain.is(self.rules[kind].floor_plane(), at.offset(0, -1, 0))
    }

    /// Whether a prop may hang in this voxel, as its habitat does from a ceiling.
    pub fn can_hang(&self, kind: Id<Prop>, at: Voxel) -> bool {
        self.rules[kind].movement == Movement::Static
            && self.niches.hangs(kind)
            && self.terrain.is(Plane::Solid, at.offset(0, 1, 0))
    }

    /// Whether a prop stays in this voxel without a floor.
    pub fn is_held(&self, kind: Id<Prop>, at: Voxel) -> bool {
        self.can_hang(kind, at)
            || (self.rules[kind].suspended.is_some() && self.terrain.is(Plane::Water, at))
    }

    /// For a prop that the water would lift here: whether it has come up as far as it can.
    pub fn is_afloat(&self, kind: Id<Prop>, at: Vec3) -> Option<bool> {
        let (row, voxel) = (&self.rules[kind], at.voxel());
        let is_wet = |voxel| self.terrain.is(Plane::Water, voxel);
        (row.movement == Movement::Dynamic && row.physics.density < 1.0 && is_wet(voxel))
            .then(|| at.y == voxel.y as f32 + AFLOAT && !is_wet(voxel.offset(0, 1, 0)))
    }

    /// Whether a prop would stay at this point.
    pub fn is_supported(&self, kind: Id<Prop>, at: Vec3) -> bool {
        let voxel = at.voxel();
        let stands = || at.y == voxel.y as f32 && self.has_floor(kind, voxel);
        self.rules[kind].movement == Movement::Swim
            || self.is_afloat(kind, at).unwrap_or_else(|| stands() || self.is_held(kind, voxel))
    }

    /// The voxel where a prop that is let go in this one lands. The zone's bottom is closed.
    pub fn floor_under(&self, kind: Id<Prop>, mut at: Voxel) -> Voxel {
        while !self.has_floor(kind, at) {
            at.y -= 1;
        }
        at
    }

    /// The voxel that a prop goes in when it is placed in this one.
    pub fn rooting(&self, kind: Id<Prop>, at: Voxel) -> Voxel {
        let is_open = self.terrain.contains(at) && !self.terrain.is(Plane::Blocked, at);
        let sinks =
            is_open && self.rules[kind].movement == Movement::Static && !self.is_held(kind, at);
        if sinks { self.floor_under(kind, at) } else { at }
    }

    /// Whether a prop can be set down in this voxel.
    pub fn can_rest(&self, kind: Id<Prop>, at: Voxel, facing: f32) -> bool {
        (self.has_floor(kind, at) || self.rules[kind].movement == Movement::Swim)
            && self.check_room(kind, at, facing).is_ok()
    }

    /// The nearest voxel where it can, at most two voxels from this one.
    pub fn room_near(&self, kind: Id<Prop>, near: Voxel, facing: f32) -> Option<Voxel> {
        let fits = |&at: &Voxel| self.can_rest(kind, at, facing);
        let distance =
            |at: &Voxel| (at.x - near.x).pow(2) + (at.y - near.y).pow(2) + (at.z - near.z).pow(2);
        let around = || VoxelBox::single(near).grown(2).voxels().filter(fits).min_by_key(distance);
        Some(near).filter(fits).or_else(around)
    }
}
