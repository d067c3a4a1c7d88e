//! Models of cubes: a `.vox`, and the placeholder.

use ecotone_pack::catalog::{Run, Scene};

use crate::cube::Side;
use crate::sketch::Sketch;
use crate::sketch::paint::{hex, matt};

/// A voxel is 1 wide, and the middle of the root's floor is the origin.
pub(super) fn scene(scene: &Scene) -> Sketch {
    let (mut sketch, runs) = (Sketch::default(), &scene.runs[..]);
    let column = |x: i16, z: i16| {
        let key = |run: &Run| (run.foot[2], run.foot[0]);
        &runs[runs.partition_point(|it| key(it) < (z, x))
            ..runs.partition_point(|it| key(it) <= (z, x))]
    };
    for run in runs {
        let color = scene.colors.iter().find(|it| it.0 == run.index).map_or([0; 3], |it| it.1);
        let [x, foot, z] = run.foot;
        for side in Side::ALL {
            let mut step = [0; 3];
            step[side.axis] = if side.high { 1 } else { -1 };
            let others = column(x + step[0], z + step[2]);
            let mut show = |from: i16, to: i16| {
                let [x, from, to, z] = [x, from, to, z].map(f32::from);
                let ends = [[x - 0.5, from, z - 0.5], [x + 0.5, to, z + 0.5]];
                sketch.face(&side.of_box(ends), matt(color));
            };
            let (mut from, end) = (foot, run.top + 1);
            if side.axis == 1 {
                let beyond = if side.high { end } else { foot - 1 };
                if !others.iter().any(|it| (it.foot[1]..=it.top).contains(&beyond)) {
                    show(from, end);
                }
                continue;
            }
            for other in others.iter().filter(|it| it.top >= foot && it.foot[1] < end) {
                show(from, other.foot[1].max(from));
                from = other.top + 1;
            }
            show(from.min(end), end);
        }
    }
    sketch
}

/// A chequered cube that nobody takes for the real thing.
pub(super) fn placeholder() -> Sketch {
    let mut sketch = Sketch::default();
    for corner in 0..8_usize {
        let is_bright = corner.count_ones().is_multiple_of(2);
        let paint = if is_bright { [255, 0, 255, 90] } else { hex(0x202020) };
        sketch.block(crate::cube::offset(corner).map(|it| it as f32 - 0.5), [1.0; 3], paint);
    }
    sketch
}
