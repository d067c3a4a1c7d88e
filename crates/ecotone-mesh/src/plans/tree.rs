//! Trees, which are about 1 tall, and bushes.

use ecotone_pack::catalog::{Design, Form};

use super::{GOLDEN, count, plant, shadow, spread};
use crate::sketch::paint::{self, Paint, hex, matt, shade};
use crate::sketch::{Sketch, around};
use crate::vector::{self, Point};

pub(super) fn tree(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, bark) = (Sketch::anchored(), paint::or(design.stem, hex(0x6e4f35)));
    let leaves = |usual| paint::or(design.color, hex(usual));
    let crown = match design.form {
        Some(Form::Conifer) => conifer(&mut sketch, count(design, 5), bark, leaves(0x2f6b48)),
        Some(Form::Palm) => palm(&mut sketch, count(design, 10), bark, leaves(0x55a043)),
        _ => round(&mut sketch, count(design, 6), bark, leaves(0x5a9a3e)),
    };
    if let Some(fruit) = glow.or(design.accent.map(matt)) {
        hang_fruit(&mut sketch, crown, 0.024, fruit);
    }
    plant(sketch, design, 0.012, 0.1)
}

/// Each of these returns the mark at which its crown starts.
fn round(sketch: &mut Sketch, clumps: usize, bark: Paint, leaves: Paint) -> usize {
    let trunk = [
        ([0.0, -0.06, 0.0], 0.08),
        ([0.0, 0.06, 0.0], 0.05),
        ([0.012, 0.3, 0.0], 0.04),
        ([0.0, 0.62, 0.0], 0.028),
    ];
    sketch.stick(&trunk, 6, bark);
    let middle = |clump: usize| {
        around(
            clump as f32 / (clumps - 1) as f32,
            0.26,
            0.53 + 0.14 * (clump as f32 * GOLDEN).fract(),
        )
    };
    for clump in 1..clumps {
        sketch.stick(
            &[([0.01, 0.24 + 0.012 * clump as f32, 0.0], 0.026), (middle(clump), 0.012)],
            3,
            bark,
        );
    }
    let crown = sketch.mark();
    sketch.lump([0.0, 0.73, 0.0], [0.3, 0.27, 0.3], 9, 0.09, leaves);
    for clump in 1..clumps {
        let (radius, leaves) = (sketch.roll(0.18, 0.23), shade(leaves, sketch.roll(0.92, 1.1)));
        sketch.lump(middle(clump), [radius, radius * 0.85, radius], 8, 0.09, leaves);
    }
    shadow(sketch, crown, [0.35, 0.9], 0.75);
    crown
}

fn conifer(sketch: &mut Sketch, tiers: usize, bark: Paint, needles: Paint) -> usize {
    sketch.stick(
        &[([0.0, -0.06, 0.0], 0.05), ([0.0, 0.05, 0.0], 0.034), ([0.0, 0.4, 0.0], 0.026)],
        6,
        bark,
    );
    let crown = sketch.mark();
    for tier in 0..tiers {
        let way = tier as f32 / tiers as f32;
        let (foot, radius) = (0.15 + 0.78 * way, 0.29 * (1.0 - 0.8 * way));
        let (mark, top) = (sketch.mark(), (foot + 0.12 + 0.9 / tiers as f32).min(1.03));
        let circle = |radius: f32, y: f32, jag: f32| {
            let point = |k: usize| {
                let jag = jag * (k % 2) as f32;
                around(k as f32 / 12.0 + way, radius * (1.0 - jag), y + 0.13 * jag)
            };
            (0..12).map(point).collect()
        };
        let loops = [
            circle(0.0, foot + 0.05, 0.0),
            circle(radius, foot, 0.2),
            circle(radius * 0.5, foot + 0.4 * (top - foot), 0.1),
            circle(0.0, top, 0.0),
        ];
        sketch.loft(&loops, |_, _| shade(needles, 0.95 + 0.2 * way));
        shadow(sketch, mark, [top, foot], 0.8);
    }
    crown
}

fn palm(sketch: &mut Sketch, fronds: usize, bark: Paint, leaves: Paint) -> usize {
    let spine = |way: f32| [0.13 * way * way, 0.88 * way - 0.05, 0.0];
    for joint in 0..7 {
        let ([from, to], radius) =
            ([joint, joint + 1].map(|it| spine(it as f32 / 7.0)), 0.036 - 0.002 * joint as f32);
        sketch.stick(
            &[(from, radius * 0.85), (to, radius * 1.1)],
            5,
            shade(bark, [1.25, 1.1][joint % 2]),
        );
    }
    let crown = sketch.mark();
    for frond in 0..fronds {
        let (turns, rise) = (frond as f32 * GOLDEN, 0.15 + 0.5 * frond as f32 / fronds as f32);
        for side in [-0.25, 0.25] {
            let rib = |(way, wide): (f32, f32)| {
                let (at, edge) = (
                    around(turns, 0.44 * way, rise * way - 0.42 * way * way),
                    around(turns + side, wide, -0.5 * wide),
                );
                (vector::add(spine(1.0), vector::add(at, edge)), edge)
            };
            let path =
                [(0.0, 0.004), (0.3, 0.03), (0.58, 0.034), (0.82, 0.022), (1.0, 0.0)].map(rib);
            sketch.ribbon(&path, |_| shade(leaves, 0.8 + 0.45 * rise));
        }
    }
    crown
}

pub(super) fn bush(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, clumps) = (Sketch::anchored(), count(design, 6));
    let leaves = paint::or(design.color, hex(0x4a8542));
    for clump in 0..clumps {
        let radius = if clump == 0 { 0.33 } else { sketch.roll(0.17, 0.25) };
        let at = vector::add(
            spread(clump, clumps, 0.36),
            [0.0, radius * if clump == 0 { 0.85 } else { 0.6 }, 0.0],
        );
        let leaves = shade(leaves, sketch.roll(0.9, 1.12));
        sketch.lump(
            at,
            [radius, radius * 0.92, radius],
            if clump == 0 { 8 } else { 7 },
            0.12,
            leaves,
        );
    }
    shadow(&mut sketch, 0, [0.0, 0.5], 0.72);
    if let Some(berries) = glow.or(design.accent.map(matt)) {
        hang_fruit(&mut sketch, 0, 0.034, berries);
    }
    plant(sketch, design, 0.02, 0.1)
}

/// Sets beads on the outermost corners of a crown.
fn hang_fruit(sketch: &mut Sketch, crown: usize, radius: f32, paint: Paint) {
    let corners: Vec<Point> = sketch.since(crown).iter().map(|it| it.at).collect();
    for fruit in 0..12 {
        let way = around(fruit as f32 * GOLDEN, 1.0, 0.1 + 0.15 * fruit as f32);
        let outermost =
            corners.iter().max_by(|a, b| vector::dot(**a, way).total_cmp(&vector::dot(**b, way)));
        outermost.into_iter().for_each(|&at| sketch.bead(at, radius, paint));
    }
}
