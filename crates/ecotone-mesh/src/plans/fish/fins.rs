//! A fish's fins, which are single sheets.

use ecotone_pack::catalog::{Form, Tail};

use super::Body;
use crate::sketch::Sketch;
use crate::sketch::paint::{Paint, shade};
use crate::vector;

pub(super) fn fins(sketch: &mut Sketch, body: &Body, paint: Paint) {
    let size = body.design.fins;
    // Each point of a fin is a place along the body and a height there.
    let mut keel = |side: f32, sweep: f32, points: &[(f32, f32)]| {
        let edges = |&(along, high): &(f32, f32)| {
            let (skin, high) = (body.girth(along)[1], high * size);
            [[0.0, side * skin * 0.85, -along], [0.0, side * (skin + high), -along - sweep * high]]
        };
        for (ray, pair) in points.iter().map(edges).collect::<Vec<_>>().windows(2).enumerate() {
            let paint = shade(paint, [1.0, 0.9][ray % 2]);
            sketch.face(&[pair[0][0], pair[0][1], pair[1][1], pair[1][0]], paint);
        }
    };
    let (pectoral, tail) = match body.form {
        Form::Shark => {
            keel(1.0, 0.45, &[(0.34, 0.0), (0.4, 0.11), (0.45, 0.16), (0.48, 0.03), (0.52, 0.0)]);
            keel(1.0, 0.8, &[(0.76, 0.0), (0.8, 0.05), (0.83, 0.0)]);
            keel(-1.0, 0.8, &[(0.78, 0.0), (0.82, 0.04), (0.85, 0.0)]);
            ((0.26, 0.22), Tail::Crescent)
        }
        Form::Eel => {
            let ribbon = |from: usize| {
                let point =
                    |it: usize| (0.09 * it as f32 + 0.01, if it == from { 0.0 } else { 0.025 });
                (from..=11).map(point).collect::<Vec<_>>()
            };
            keel(1.0, 0.0, &ribbon(1));
            keel(-1.0, 0.0, &ribbon(5));
            ((0.11, 0.045), Tail::Pointed)
        }
        _ => {
            keel(1.0, 0.75, &[(0.27, 0.0), (0.37, 0.11), (0.51, 0.12), (0.65, 0.08), (0.8, 0.0)]);
            keel(-1.0, 0.9, &[(0.55, 0.0), (0.63, 0.1), (0.74, 0.06), (0.84, 0.0)]);
            ((0.3, 0.17), Tail::Forked)
        }
    };
    paired(sketch, body, pectoral, paint);
    caudal(sketch, body, body.design.tail_shape.unwrap_or(tail), paint);
}

fn paired(sketch: &mut Sketch, body: &Body, (along, long): (f32, f32), paint: Paint) {
    let (mark, long) = (sketch.mark(), long * body.design.fins.sqrt());
    let is_stiff = body.form == Form::Shark;
    for (along, up, long) in [
        (along, -0.4, long),
        (
            along + if is_stiff { 0.36 } else { 0.06 },
            -0.95,
            long * if is_stiff { 0.35 } else { 0.7 },
        ),
    ] {
        let root = vector::scale(body.flank(along, up), 0.97);
        let outline: &[_] = match is_stiff {
            true => &[
                [0.0; 3],
                [0.5, -0.2, -0.2],
                [0.9, -0.45, -0.7],
                [0.3, -0.12, -0.52],
                [-0.05, 0.0, -0.55],
            ],
            false if up < -0.9 => &[[0.0; 3], [0.25, -0.8, -0.8], [0.0, 0.0, -0.6]],
            false => &[[0.0; 3], [0.55, 0.1, -0.8], [0.6, -0.25, -0.85], [0.4, -0.5, -0.55]],
        };
        let points: Vec<_> =
            outline.iter().map(|&it| vector::add(root, vector::scale(it, long))).collect();
        sketch.face(&points, paint);
    }
    sketch.mirror(mark, 0);
}

fn caudal(sketch: &mut Sketch, body: &Body, shape: Tail, paint: Paint) {
    // The upper half, as steps back and up.
    let outline: &[(f32, f32)] = match shape {
        Tail::Crescent => &[(0.1, 0.17), (0.25, 0.29), (0.15, 0.11), (0.1, 0.0)],
        Tail::Round => &[(0.17, 0.17), (0.26, 0.13), (0.3, 0.06), (0.31, 0.0)],
        Tail::Pointed => &[(0.0, 0.038), (0.07, 0.025), (0.12, 0.0)],
        _ => &[(0.14, 0.15), (0.33, 0.22), (0.25, 0.09), (0.15, 0.0)],
    };
    let (size, waist) = (body.design.tail, body.girth(1.0)[1]);
    for side in [1.0, -1.0] {
        let lobe = if body.form == Form::Shark && side < 0.0 { 0.6 } else { 0.95 };
        let tips = outline.iter().map(|&(back, up)| {
            let back = if up > 0.0 { back * (0.3 + 0.7 * lobe) } else { back };
            [0.0, side * up * lobe * size, -1.0 - back * size]
        });
        let edge: Vec<_> = [[0.0, side * waist, -0.98]].into_iter().chain(tips).collect();
        for (ray, pair) in edge.windows(2).enumerate() {
            sketch.face(&[[0.0, 0.0, -0.97], pair[0], pair[1]], shade(paint, [0.9, 1.0][ray % 2]));
        }
    }
}
