//! Seaweed, which is about 1 tall.

use ecotone_core::math::sin;
use ecotone_pack::catalog::{Design, Form};

use super::{GOLDEN, count, plant, shadow, spread};
use crate::sketch::paint::{self, Paint, hex, mix, shade};
use crate::sketch::{Sketch, around};
use crate::vector::{self, Point};

pub(super) fn kelp(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, green) = (Sketch::anchored(), paint::or(design.color, hex(0x5f8f35)));
    let tips = glow.unwrap_or(paint::or(design.accent, mix(green, hex(0xd9c24f), 0.5)));
    let has_stalks = design.form != Some(Form::Ribbons);
    let strands = count(design, if has_stalks { 3 } else { 7 });
    for strand in 0..strands {
        let (root, turns) =
            (spread(strand, strands, if has_stalks { 0.1 } else { 0.07 }), strand as f32 * GOLDEN);
        let (high, lean) =
            (1.0 - 0.42 * strand as f32 / strands as f32, if has_stalks { 0.05 } else { 0.16 });
        let spine = |way: f32| {
            let wave = around(turns + 0.2, 0.022 * sin(way * 9.0 + turns * 9.0), 0.0);
            vector::add(vector::add(root, wave), around(turns, lean * way, high * way - 0.03))
        };
        let paint = |way: f32| mix(green, tips, way * way);
        if has_stalks {
            stalk(&mut sketch, spine, turns, paint);
        } else {
            let rib = |step: usize| {
                let way = step as f32 / 9.0;
                let wide = 0.012 + 0.13 * way * (1.0 - way);
                (
                    spine(way),
                    around(turns + 0.25 + 0.4 * way, if step == 9 { 0.0 } else { wide }, 0.0),
                )
            };
            sketch.ribbon(&(0..=9).map(rib).collect::<Vec<_>>(), |step| paint(step as f32 / 8.0));
        }
    }
    shadow(&mut sketch, 0, [0.0, 0.6], 0.75);
    plant(sketch, design, 0.07, 0.6)
}

fn stalk(
    sketch: &mut Sketch,
    spine: impl Fn(f32) -> Point,
    turns: f32,
    paint: impl Fn(f32) -> Paint,
) {
    let path: Vec<_> =
        (0..=7).map(|it| (spine(0.88 * it as f32 / 7.0), 0.0045 - 0.0003 * it as f32)).collect();
    sketch.stick(&path, 3, shade(paint(0.3), 0.8));
    for leaf in 0..15 {
        let way = 0.1 + 0.78 * leaf as f32 / 14.0;
        let (turns, long) = (turns + leaf as f32 * GOLDEN, sketch.roll(0.13, 0.19));
        let rib = |(out, up, wide): (f32, f32, f32)| {
            let at =
                vector::add(spine(way), around(turns, long * out * (1.1 - 0.5 * way), long * up));
            (at, around(turns + 0.25, wide, wide * 0.4))
        };
        let paint = shade(paint(way), sketch.roll(0.9, 1.1));
        sketch.ribbon(
            &[(0.0, 0.0, 0.0), (0.35, 0.25, 0.026), (0.6, 0.62, 0.022), (1.0, 0.85, 0.0)].map(rib),
            |_| paint,
        );
    }
}
