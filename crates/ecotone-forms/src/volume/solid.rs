//! The picture of a volume.

use egui::Color32;

use super::boxes::{Block, Boxes};
use crate::picture::{Corner, Triangle, finer};
use crate::theme;

/// A volume of more voxels than this is drawn box by box.
const MOST_VOXELS: i64 = 3000;

/// Its triangles, with one layer picked out.
pub fn triangles(boxes: &Boxes, layer: i32) -> Vec<Triangle> {
    let count = |[low, high]: &Block| {
        (0..3).map(|axis| i64::from(high[axis] - low[axis] + 1)).product::<i64>()
    };
    let mut triangles = Vec::new();
    if boxes.0.iter().map(count).sum::<i64>() > MOST_VOXELS {
        boxes.0.iter().for_each(|block| faces(block, theme::DIM, |_, _| true, &mut triangles));
        return finer(triangles, 8000);
    }
    let voxels: std::collections::BTreeSet<_> = (boxes.0.iter())
        .flat_map(|&[low, high]| {
            (low[0]..=high[0]).flat_map(move |x| {
                (low[1]..=high[1]).flat_map(move |y| (low[2]..=high[2]).map(move |z| [x, y, z]))
            })
        })
        .collect();
    for &voxel in &voxels {
        let is_bare = |axis: usize, side: i32| {
            let mut next = voxel;
            next[axis] += side;
            !voxels.contains(&next)
        };
        let color = if voxel[1] == layer { theme::ACCENT } else { theme::DIM };
        // A chequer shows where one voxel ends.
        let shade = if voxel.iter().sum::<i32>() % 2 == 0 { 0.0 } else { 0.1 };
        faces(&[voxel; 2], color.lerp_to_gamma(Color32::BLACK, shade), is_bare, &mut triangles);
    }
    triangles
}

fn faces(
    [low, high]: &Block,
    color: Color32,
    is_bare: impl Fn(usize, i32) -> bool,
    out: &mut Vec<Triangle>,
) {
    let ends = [low.map(|it| it as f32), high.map(|it| it as f32 + 1.0)];
    let color = [color.r(), color.g(), color.b(), 0];
    for (axis, end) in (0..3).flat_map(|axis| [(axis, 0), (axis, 1)]) {
        let side = 2 * end as i32 - 1;
        if !is_bare(axis, side) {
            continue;
        }
        let [a, b, c, d] = [[0, 0], [1, 0], [1, 1], [0, 1]].map(|[u, v]| {
            let (mut at, mut normal) = ([0.0; 3], [0.0; 3]);
            for (along, end) in [(axis, end), ((axis + 1) % 3, u), ((axis + 2) % 3, v)] {
                at[along] = ends[end][along];
            }
            normal[axis] = side as f32;
            Corner { at, normal, color }
        });
        out.extend([[a, b, c], [a, c, d]]);
    }
}
