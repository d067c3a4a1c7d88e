//! Tufts and mats, which have to be very light. They are about 1 wide.

use ecotone_pack::catalog::{Design, Form};

use super::{GOLDEN, count, plant, shadow, spread};
use crate::sketch::paint::{self, Paint, hex, matt, mix, shade};
use crate::sketch::{Sketch, around};
use crate::vector::{self, Point};

pub(super) fn grass(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, flower) = (Sketch::anchored(), glow.or(design.accent.map(matt)));
    let is_clover = design.form == Some(Form::Clover);
    let green = paint::or(design.color, hex(if is_clover { 0x4f9a4c } else { 0x7db648 }));
    if is_clover {
        clover(&mut sketch, count(design, 6), green);
    } else {
        blades(&mut sketch, count(design, if flower.is_some() { 14 } else { 19 }), green);
    }
    for (index, paint) in flower.into_iter().cycle().take(if is_clover { 2 } else { 3 }).enumerate()
    {
        let high = if is_clover { 0.28 } else { 0.52 } + 0.07 * index as f32;
        let top = around(0.2 + index as f32 * GOLDEN, 0.24, high);
        stalk(&mut sketch, top, shade(green, 0.85));
        if is_clover {
            sketch.bead(top, 0.085, paint);
        } else {
            let mark = sketch.mark();
            sketch.lathe(&[(0.0, -0.02), (0.095, 0.025)], 5, |_, _| paint);
            sketch.place(mark, [1.0; 3], [20.0, 130.0 * index as f32, 0.0], top);
        }
    }
    plant(sketch, design, if is_clover { 0.05 } else { 0.12 }, 0.15)
}

fn blades(sketch: &mut Sketch, blades: usize, green: Paint) {
    for blade in 0..blades {
        let (root, outer) = (
            vector::add(spread(blade, blades, 0.28), [0.0, -0.04, 0.0]),
            blade as f32 / blades as f32,
        );
        let turns = blade as f32 * GOLDEN + sketch.roll(-0.12, 0.12);
        let (high, lean) =
            (sketch.roll(0.55, 0.8) - 0.25 * outer, sketch.roll(0.1, 0.17) + 0.13 * outer);
        let point = |out: f32, up: f32, wide: f32| {
            (
                vector::add(root, around(turns, lean * out, high * up)),
                around(turns + 0.25, wide, 0.0),
            )
        };
        let paint = mix(green, hex(0xd6d667), sketch.roll(0.0, 0.22));
        sketch.ribbon(
            &[point(0.0, 0.0, 0.03), point(0.3, 0.55, 0.042), point(1.0, 1.0, 0.0)],
            |_| paint,
        );
    }
    shadow(sketch, 0, [0.0, 0.55], 0.78);
}

fn clover(sketch: &mut Sketch, sprigs: usize, green: Paint) {
    for sprig in 0..sprigs {
        let top = vector::add(spread(sprig, sprigs, 0.36), [0.0, sketch.roll(0.09, 0.22), 0.0]);
        stalk(sketch, top, shade(green, 0.8));
        let green = shade(green, sketch.roll(0.92, 1.2));
        for leaf in 0..3 {
            let turns = sprig as f32 * GOLDEN + leaf as f32 / 3.0;
            let rim = |off: f32, out: f32| vector::add(top, around(turns + off, out * 1.15, 0.05));
            sketch.face(&[top, rim(-0.115, 0.16), rim(0.0, 0.2), rim(0.115, 0.16)], green);
        }
    }
}

fn stalk(sketch: &mut Sketch, top: Point, paint: Paint) {
    let [x, _, z] = vector::scale(top, 0.6);
    sketch.face(&[[x - 0.018, -0.04, z - 0.01], [x + 0.018, -0.04, z + 0.01], top], paint);
}
