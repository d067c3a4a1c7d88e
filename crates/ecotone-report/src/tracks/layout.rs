//! Which views a picture has, and their frames and scales.

use std::array::from_fn;

use super::text::{Font, INK};
use super::view::View;
use crate::map::canvas::Canvas;

/// A zone with a longer side than this gets a close-up.
pub const SMALL_ZONE: i32 = 48;
const CLOSE_UP: i32 = 24;
const AXES: [&str; 3] = ["x", "y", "z"];
/// The room around a view, for its caption and numbers.
const LEFT: usize = 36;
const TOP: usize = 26;
const BOTTOM: usize = 30;
const RIGHT: usize = 24;

/// Columns of views. `focus` is the voxel to cut through, if there is one to look at.
pub fn columns(size: [i32; 3], focus: Option<[i32; 3]>, has_side: bool) -> Vec<Vec<View>> {
    let whole = View { axes: [0, 2], corner: [0; 3], size, scale: 1.0, cut: None };
    let along = if size[2] > size[0] { 2 } else { 0 };
    let cut_open = |view: View, at: [i32; 3], room: [f32; 2]| {
        let above = View { cut: Some(at[1]), ..view }.fitted(room);
        let side = View { axes: [along, 1], cut: Some(at[2 - along]), ..view };
        let side = side.fitted([(above.scale * view.size[along] as f32).min(1000.0), 400.0]);
        [above, side].into_iter().take(1 + usize::from(has_side)).collect::<Vec<_>>()
    };
    match focus {
        Some(at) if size[0].max(size[2]) <= SMALL_ZONE => {
            vec![cut_open(whole, at, [1000.0, 620.0])]
        }
        Some(at) => {
            let near: [i32; 3] = from_fn(|it| size[it].min(if it == 1 { 14 } else { CLOSE_UP }));
            let corner = from_fn(|it| (at[it] - near[it] / 2).clamp(0, size[it] - near[it]));
            let close = cut_open(View { corner, size: near, ..whole }, at, [456.0; 2]);
            vec![vec![whole.fitted([770.0; 2])], close]
        }
        None => {
            let mut views = cut_open(whole, size.map(|side| side / 2), [1000.0, 800.0]);
            views[0].cut = None;
            vec![views]
        }
    }
}

/// The pixels of a view with its frame.
pub fn framed_size(view: &View) -> [usize; 2] {
    let [width, height] = view.pixels();
    [LEFT + width.max(Font::CAPTION.width(&caption(view, true))) + RIGHT, TOP + height + BOTTOM]
}

fn caption(view: &View, is_close: bool) -> String {
    let start = if is_close { "Close up, from" } else { "From" };
    let from = if view.axes[1] == 1 { "the side" } else { "above" };
    let cut = view.cut.map(|cut| format!(", cut at {} = {cut}", AXES[view.depth_axis()]));
    let [across, down] = view.axes.map(|axis| AXES[axis]);
    format!("{start} {from} ({across}, {down}){}", cut.unwrap_or_default())
}

/// Puts a view's picture on the page, with its caption and a scale in metres along two edges.
pub fn frame(page: &mut Canvas, at: [usize; 2], view: &View, picture: &Canvas, is_close: bool) {
    let [left, top] = [at[0] + LEFT, at[1] + TOP];
    Font::CAPTION.write(page, [left, at[1] + 4], &caption(view, is_close));
    page.paste(picture, [left, top]);
    let ([left, top], size) = ([left, top].map(|it| it as f32), picture.size.map(|it| it as f32));
    outline(page, [left - 0.5, top - 0.5], [left + size[0] + 0.5, top + size[1] + 0.5], 1.0);

    let steps = [1, 2, 5, 10, 20, 50, 100, 200, 500];
    let step = steps.into_iter().find(|&step| step as f32 * view.scale >= 40.0).unwrap_or(1000);
    for (side, axis) in view.axes.into_iter().enumerate() {
        let metres = view.corner[axis]..=view.corner[axis] + view.size[axis];
        for metre in metres.filter(|metre| metre % step == 0) {
            let (offset, label) = (view.project([metre as f32; 3])[side], metre.to_string());
            let width = Font::SMALL.width(&label) as f32;
            let (from, to, corner) = if side == 0 {
                let (x, y) = (left + offset, top + size[1]);
                ([x, y], [x, y + 4.0], [x - width / 2.0, y + 6.0])
            } else {
                let y = top + offset;
                ([left - 4.0, y], [left, y], [left - 7.0 - width, y - 8.0])
            };
            page.line(from, to, 1.0, INK, 1.0);
            Font::SMALL.write(page, corner.map(|it| it as usize), &label);
        }
    }
}

pub fn outline(canvas: &mut Canvas, [left, top]: [f32; 2], [right, bottom]: [f32; 2], width: f32) {
    let corners = [[left, top], [right, top], [right, bottom], [left, bottom], [left, top]];
    corners.windows(2).for_each(|side| canvas.line(side[0], side[1], width, INK, 1.0));
}
