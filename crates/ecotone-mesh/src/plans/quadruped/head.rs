//! A four-legged animal's neck, head, ears and antlers.

use ecotone_pack::catalog::{Design, Form, Pattern};

use super::Coat;
use crate::sketch::paint::{CREAM, INK, Paint, hex, mix};
use crate::sketch::{Facet, Sketch, ring};
use crate::vector::{self, Point};

/// `chest` is where the neck starts, and how thick the body is there.
pub(super) fn head(
    sketch: &mut Sketch,
    design: &Design,
    coat: &Coat,
    accent: Paint,
    (chest, girth): (Point, f32),
) {
    // The radius of its skull, the slope and length of its neck, and the length of its ears.
    let (usual, rise, long, ears) = match design.form {
        Some(Form::Hopping) => (0.14, 60.0, 0.07, 2.4),
        Some(Form::Sprawling) => (0.08, 22.0, 0.14, 0.25),
        _ => (0.112, 40.0, 0.14, 1.0),
    };
    let (radius, rise) = (usual * design.head, (rise * design.neck).min(62.0_f32).to_radians());
    let nape = vector::add(chest, vector::turned([0.0, 0.0, 0.07 + long * design.neck], 0, -rise));
    let neck = [
        ring(chest, girth * 0.72, girth * 0.78),
        ring(vector::lerp(chest, nape, 0.6), radius * 0.7, radius * 0.8),
        ring(nape, radius * 0.62, radius * 0.7),
    ];
    sketch.tube(&neck, 6, |facet| if facet.up < -0.3 { coat.belly } else { coat.back });

    // From here on, the skull is a ball of radius 1 round the origin.
    let (mark, snout) = (sketch.mark(), design.snout);
    let muzzle = (0.56 - 0.1 * snout).max(0.25);
    let tip = [0.0, -0.28, 0.95 + 0.72 * snout];
    let sections = [
        ring([0.0, 0.05, -0.85], 0.5, 0.5),
        ring([0.0, 0.05, -0.3], 1.0, 0.9),
        ring([0.0, 0.0, 0.4], 0.92, 0.8),
        ring([0.0, -0.22, 0.98], muzzle * 1.15, muzzle * 1.05),
        ring(tip, muzzle * 0.62, muzzle * 0.55),
    ];
    sketch.tube(&sections, 8, |Facet { along, up }| match coat.pattern {
        Pattern::Mask if (0.3..0.9).contains(&up) => coat.marks,
        Pattern::Mask if up > -0.9 => CREAM,
        _ if up < -0.3 || along == 3 && up < 0.3 => coat.belly,
        _ => coat.back,
    });
    let is_scaly = design.form == Some(Form::Sprawling);
    if !is_scaly {
        sketch.lump(vector::add(tip, [0.0, 0.1, 0.03]), [0.21, 0.17, 0.17], 5, 0.0, INK);
    }
    let pair = sketch.mark();
    sketch.lump([0.7, 0.28, 0.55], [0.17, 0.2, 0.2], 5, 0.0, INK);
    if design.ears > 0.0 {
        ear(sketch, design.ears * ears, coat, accent);
    }
    if design.antlers > 0.0 {
        antler(sketch, design.antlers);
    }
    sketch.mirror(pair, 0);
    sketch.place(
        mark,
        [radius; 3],
        [if is_scaly { 0.0 } else { 10.0 }, 0.0, 0.0],
        vector::add(nape, [0.0, 0.25 * radius, 0.25 * radius]),
    );
}

/// Short ones are round, middling ones pointed, and long ones like leaves.
fn ear(sketch: &mut Sketch, long: f32, coat: &Coat, tip: Paint) {
    let widths = match long {
        ..0.7 => [0.24, 0.3, 0.26, 0.12],
        ..1.5 => [0.5, 0.5, 0.28, 0.0],
        _ => [0.2, 0.44, 0.38, 0.08],
    };
    let (mark, lining) = (sketch.mark(), mix(coat.belly, hex(0xe2a79a), 0.4));
    let section = |i: usize| {
        ring(
            [0.0, [-0.25, 0.42 * long, 0.95 * long, 1.25 * long][i], 0.0],
            widths[i],
            widths[i] * 0.4,
        )
    };
    // Its underside is its front, since it runs upwards.
    sketch.tube(&[0, 1, 2, 3].map(section), 6, |Facet { along, up }| match along {
        2 => tip,
        _ if up < -0.9 => lining,
        _ => coat.back,
    });
    let splay = if (1.5..2.2).contains(&long) {
        -48.0
    } else if long < 1.5 {
        -20.0
    } else {
        -26.0
    };
    sketch.place(
        mark,
        [1.0; 3],
        [-8.0 - 9.0 * long, 15.0 + 8.0 * long.min(3.0), splay],
        [0.52, 0.7, -0.35],
    );
}

fn antler(sketch: &mut Sketch, size: f32) {
    let (mark, bone) = (sketch.mark(), hex(0xe3d3b0));
    let beam = [
        ([0.0, -0.2, 0.0], 0.14),
        ([0.3, 1.0, -0.2], 0.12),
        ([0.7, 1.9, -0.45], 0.1),
        ([0.6, 3.0, -0.3], 0.0),
    ];
    sketch.stick(&beam, 4, bone);
    for (from, tip) in [(1, [0.35, 1.75, 0.75]), (2, [1.2, 2.5, -1.1]), (2, [0.8, 2.5, 0.35])] {
        sketch.stick(&[(beam[from].0, 0.1), (tip, 0.0)], 4, bone);
    }
    sketch.place(mark, [size.sqrt(), size, size.sqrt()], [-8.0, 0.0, 0.0], [0.33, 0.75, 0.0]);
}
