//! Casts against voxels: the ground, and props' volumes. Outside the zone there is nothing.

use std::array::from_fn;

use ecotone_core::{Vec3, Voxel, VoxelBox};
use ecotone_terrain::{CHUNK, Plane, bits};

use super::cast::First;
use super::convex::{Convex, Touch};
use super::line::{Line, rounded};
use super::{Cast, Layers, Query, Struck};
use crate::state::Lookout;
use crate::state::fray::Stuff;

impl<'a> Query<'a> {
    /// What a cast meets in a voxel.
    fn filling(&self, cast: &Cast, voxel: Voxel) -> Option<Struck<'a>> {
        match self.lookout.obstacle(voxel)?.stuff {
            Stuff::Ground(material) => Some(Struck::Ground(material, voxel)),
            Stuff::Prop(slot) if self.admits(cast.filter, slot) => {
                Some(Struck::Volume(self.view(slot), voxel))
            }
            _ => None,
        }
    }

    pub(super) fn ray_meets_voxels(&self, cast: &Cast, line: Line, first: &mut First<'a>) {
        let terrain = self.lookout.terrain;
        let Some(part) = line.near_zone(terrain.size(), 0.5) else { return };
        let plane = if cast.layers == Layers::Ground { Plane::Solid } else { Plane::Blocked };
        // A ray that starts on a face starts in the voxel that it heads for.
        let (start, way) = (rounded(part.at(part.start)).to_array(), rounded(line.way));
        let [x, y, z] =
            from_fn(
                |axis| if line.way[axis] < 0.0 { start[axis].next_down() } else { start[axis] },
            );
        let (length, mut before) = ((part.end - part.start) as f32 + 0.01, None::<Voxel>);
        let filling = |voxel| terrain.is(plane, voxel).then(|| self.filling(cast, voxel))?;
        for (voxel, _) in Lookout::voxels_along(Vec3::new(x, y, z), way, 0.0, length) {
            if let Some(struck) = filling(voxel) {
                let is_entered_across = |&axis: &usize| match before {
                    Some(before) => before.to_array()[axis] != voxel.to_array()[axis],
                    None => {
                        let mut behind = voxel.to_array();
                        behind[axis] -= line.way[axis].signum() as i32;
                        line.way[axis] != 0.0
                            && line.origin[axis] == near_face(line, voxel, axis)
                            && filling(behind.into()).is_none()
                    }
                };
                return first.offer(entry(line, voxel, (0..3).find(is_entered_across)), struck);
            }
            before = Some(voxel);
        }
    }

    pub(super) fn sphere_meets_voxels(&self, cast: &Cast, line: Line, first: &mut First<'a>) {
        let size = self.lookout.terrain.size();
        // A little is added, so that rounding never hides a voxel.
        let margin = f64::from(cast.radius) + 0.01;
        let Some(line) = line.near_zone(size, margin) else { return };
        for (part, strip) in line.strips(1, margin, size) {
            if part.start > first.within {
                break;
            }
            let (low, high) = part.covers(1, margin, size);
            for Voxel { x, z, .. } in strip.voxels() {
                for y in (low..=high).step_by(CHUNK as usize) {
                    let wanted = bits::below(high + 1 - y);
                    if self.lookout.terrain.column(Plane::Blocked, x, y, z) & wanted != 0 {
                        self.meet_column(cast, part, Voxel::new(x, y, z), wanted, first);
                    }
                }
            }
        }
    }

    /// Bit `i` of `wanted` is the voxel `i` over the foot.
    fn meet_column(
        &self,
        cast: &Cast,
        line: Line,
        foot: Voxel,
        wanted: u32,
        first: &mut First<'a>,
    ) {
        let read = |plane| self.lookout.terrain.column(plane, foot.x, foot.y, foot.z) & wanted;
        let mut meet = |low: i32, high: i32| {
            let run = VoxelBox { min: foot.offset(0, low, 0), max: foot.offset(0, high, 0) };
            let line = Line { end: line.end.min(first.within), ..line };
            if let Some(touch) = Convex::Voxels(run).touch(line, cast.radius.into())
                && let Some(struck) = self.filling(cast, run.nearest(rounded(touch.point).voxel()))
            {
                first.offer(touch, struck);
            }
        };
        let mut ground = read(Plane::Solid);
        let volumes = if cast.layers == Layers::Ground { 0 } else { read(Plane::Volume) & !ground };
        while ground != 0 {
            let low = ground.trailing_zeros() as i32;
            let end = low + (ground >> low).trailing_ones() as i32;
            meet(low, end - 1);
            ground &= !bits::below(end);
        }
        // One by one, since each may be another prop's.
        bits::ones(volumes).for_each(|y| meet(y as i32, y as i32));
    }
}

fn near_face(line: Line, voxel: Voxel, axis: usize) -> f64 {
    f64::from(voxel.to_array()[axis] + i32::from(line.way[axis] < 0.0))
}

/// Where a ray goes into a voxel: through its face across an axis, or else at its own origin.
fn entry(line: Line, voxel: Voxel, axis: Option<usize>) -> Touch {
    let Some(axis) = axis else {
        return Touch { distance: 0.0, depth: 0.0, point: line.origin, normal: line.backwards() };
    };
    let face = near_face(line, voxel, axis);
    let distance = ((face - line.origin[axis]) / line.way[axis]).abs();
    let (mut point, mut normal) = (line.at(distance), [0.0; 3]);
    (point[axis], normal[axis]) = (face, -line.way[axis].signum());
    Touch { distance, depth: 0.0, point, normal }
}
