//! Mushrooms, rocks, eggs and plankton.

use ecotone_pack::catalog::{Design, Form};

use super::{GOLDEN, count, plant, shadow, spread};
use crate::affine::Affine;
use crate::figure::Subject;
use crate::sketch::paint::{self, CREAM, Paint, glowing, hex, matt, mix, shade};
use crate::sketch::{Sketch, around};
use crate::vector;

pub(super) fn mushroom(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, caps) = (Sketch::anchored(), count(design, 3));
    let mut cap = paint::or(design.color, glow.unwrap_or(hex(0xc8483a)));
    let stem = paint::or(design.stem, hex(0xeadfc6));
    // The gills shine most, and the stem catches a little of that.
    cap[3] = glow.map_or(0, |_| 150);
    let (gills, stem) = glow.map_or((shade(stem, 0.8), stem), |glow| (glow, mix(stem, glow, 0.2)));
    for index in 0..caps {
        let (mark, at) = (sketch.mark(), spread(index, caps, 0.42));
        sketch.lathe(&[(0.1, -0.08), (0.065, 0.25), (0.06, 0.66)], 5, |_, _| stem);
        let top = sketch.mark();
        let dome = [(0.0, 0.66), (0.38, 0.6), (0.31, 0.77), (0.16, 0.88), (0.0, 0.9)];
        sketch.lathe(&dome, 8, |band, _| if band == 0 { gills } else { cap });
        if let Some(spots) = design.marks.map(|it| glow.map_or(matt(it), |_| glowing(it))) {
            sketch.dapple(top, (if index == 0 { 9 } else { 5 }, 0.045), spots, |_, normal| {
                normal[1] > 0.2
            });
        }
        let size = 1.0 - 0.75 * (index as f32 / caps as f32).sqrt();
        sketch.place(mark, [size; 3], [35.0 * at[2], 0.0, -35.0 * at[0]], at);
    }
    plant(sketch, design, 0.015, 0.1)
}

pub(super) fn rock(design: &Design, subject: &Subject) -> Sketch {
    let (mut sketch, is_crystal) = (Sketch::anchored(), design.form == Some(Form::Crystal));
    let color = paint::or(design.color, hex(if is_crystal { 0x9a7fe0 } else { 0x8b8d90 }));
    let stones = count(design, if is_crystal { 6 } else { 3 });
    for stone in 0..stones {
        let (mark, size) = (sketch.mark(), if stone == 0 { 1.0 } else { sketch.roll(0.3, 0.5) });
        if is_crystal {
            let (at, tip) =
                (spread(stone, stones, 0.22), paint::or(design.accent, mix(color, CREAM, 0.45)));
            sketch.lathe(&[(0.1, -0.1), (0.15, 0.75), (0.0, 1.0)], 5, |band, _| [color, tip][band]);
            sketch.place(mark, [size.sqrt(); 3], [170.0 * at[2], 0.0, -170.0 * at[0]], at);
            continue;
        }
        sketch.lump(
            [0.0, 0.22, 0.0],
            [0.5, 0.38, 0.42],
            if stone == 0 { 7 } else { 5 },
            0.16,
            color,
        );
        for triangle in
            sketch.since(mark).chunks_mut(3).filter(|it| it.iter().all(|it| it.at[1] > 0.38))
        {
            triangle.iter_mut().for_each(|it| it.paint = paint::or(design.accent, it.paint));
        }
        sketch.place(
            mark,
            [size; 3],
            [0.0; 3],
            around(stone as f32 * GOLDEN, 0.55 * stone.min(1) as f32, 0.0),
        );
    }
    shadow(&mut sketch, 0, [0.0, 0.5], 0.85);
    let mut sketch = plant(sketch, design, 0.0, 0.0);
    if subject.appearance.fills_volume {
        let ([low, high], [from, to]) = (sketch.bounds(), subject.volume_bounds());
        let from = vector::sub(from, [0.0, 0.3, 0.0]);
        let scale = [0, 1, 2].map(|i| (to[i] - from[i]) / (high[i] - low[i]));
        sketch.apply(0, &Affine::stretch(scale, [0, 1, 2].map(|i| from[i] - low[i] * scale[i])));
    }
    sketch
}

pub(super) fn egg(design: &Design) -> Sketch {
    let (mut sketch, is_spawn) = (Sketch::default(), design.form == Some(Form::Spawn));
    let shell = paint::or(design.color, hex(if is_spawn { 0xf2a65a } else { 0xefe3c8 }));
    let eggs = count(design, if is_spawn { 5 } else { 1 });
    for egg in 0..eggs {
        let (mark, at) = (
            sketch.mark(),
            spread(egg, eggs, (eggs as f32).sqrt() * if is_spawn { 0.33 } else { 0.62 }),
        );
        let cap = paint::or(design.accent, shell);
        if is_spawn {
            let paint = shade([shell, cap][egg % 2], sketch.roll(0.9, 1.1));
            sketch.lump([0.0, if egg == 0 { 0.75 } else { 0.4 }, 0.0], [0.42; 3], 5, 0.0, paint);
        } else {
            let profile =
                [(0.0, 0.0), (0.27, 0.1), (0.38, 0.36), (0.32, 0.68), (0.17, 0.92), (0.0, 1.0)];
            sketch.lathe(&profile, 7, |band, _| if band > 2 { cap } else { shell });
        }
        sketch.place(mark, [1.0; 3], [0.0; 3], at);
    }
    plant(sketch, design, 0.0, 0.0)
}

/// A loose cloud of motes that drift about.
pub(super) fn plankton(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, motes) = (Sketch::default(), count(design, 7));
    let mut color = paint::or(design.color, glow.unwrap_or(hex(0xbfe6a0)));
    color[3] = glow.map_or(0, |it| it[3]);
    for mote in 0..motes {
        let up = 1.0 - 2.0 * (mote as f32 + 0.5) / motes as f32;
        let at = vector::scale(
            around(mote as f32 * GOLDEN, (1.0 - up * up).sqrt(), up),
            sketch.roll(0.25, 0.5),
        );
        (sketch.flex.side, sketch.flex.lift) = (sketch.roll(-0.06, 0.06), sketch.roll(0.02, 0.06));
        sketch.flex.lag = sketch.roll(0.0, 1.0);
        let (radius, paint) = (sketch.roll(0.02, 0.036), shade(color, sketch.roll(0.85, 1.1)));
        sketch.bead(at, radius, paint);
    }
    sketch
}
