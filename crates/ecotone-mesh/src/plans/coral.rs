//! Corals. Each colony is about 1 across.

use ecotone_core::math::sin;
use ecotone_pack::catalog::{Design, Form};

use super::{GOLDEN, count, plant, shadow, spread};
use crate::sketch::paint::{self, CREAM, Paint, hex, mix, shade};
use crate::sketch::{Sketch, around, ring};
use crate::vector;

/// Draws a colony of so many pieces, in a colour and one for its tips.
type Colony = fn(&mut Sketch, usize, Paint, Paint);

pub(super) fn coral(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, color) = (Sketch::anchored(), paint::or(design.color, hex(0xf0707a)));
    let tips = |color| glow.unwrap_or(mix(color, CREAM, 0.5));
    let (colony, usual): (Colony, _) = match design.form {
        Some(Form::Branching) => (branching, 7),
        Some(Form::Brain) => (brain, 3),
        Some(Form::Fan) => (fan, 3),
        Some(Form::Tubes) => (tubes, 6),
        Some(Form::Table) => (table, 3),
        _ => {
            let second = paint::or(design.accent, hex(0xf2b544));
            let third = mix([color[2], color[1], color[0], 0], hex(0xa85fd0), 0.5);
            let colonies: [(Colony, _, _, _, _); 4] = [
                (branching, count(design, 4), color, 0.8, [-0.08, 0.0, -0.05]),
                (brain, 1, mix(second, hex(0x58c9a5), 0.8), 0.5, [0.05, 0.0, 0.33]),
                (tubes, 3, second, 0.5, [0.36, 0.0, -0.02]),
                (fan, 1, third, 0.62, [-0.2, 0.0, -0.32]),
            ];
            for (colony, pieces, color, size, at) in colonies {
                let mark = sketch.mark();
                colony(&mut sketch, pieces, color, tips(color));
                sketch.place(mark, [size; 3], [0.0, 25.0, 0.0], at);
            }
            shadow(&mut sketch, 0, [0.0, 0.3], 0.78);
            return plant(sketch, design, 0.008, 0.2);
        }
    };
    colony(
        &mut sketch,
        count(design, usual),
        color,
        glow.unwrap_or(paint::or(design.accent, tips(color))),
    );
    shadow(&mut sketch, 0, [0.0, 0.4], 0.78);
    plant(sketch, design, if design.form == Some(Form::Fan) { 0.05 } else { 0.004 }, 0.2)
}

fn branching(sketch: &mut Sketch, boughs: usize, color: Paint, tips: Paint) {
    for bough in 0..boughs {
        let (turns, out) = (bough as f32 * GOLDEN, (bough as f32 / boughs as f32).sqrt());
        let fork = around(turns, 0.32 * out, 0.4 - 0.24 * out);
        let top = around(turns, 0.52 * out, sketch.roll(0.75, 0.85) - 0.28 * out);
        let path = [(around(turns, 0.04, -0.08), 0.05), (fork, 0.038), (top, 0.022)];
        let mark = sketch.mark();
        sketch.tube(&path.map(|(at, radius)| ring(at, radius, radius)), 4, |_| color);
        for (side, way) in [(0.22, 0.0), (-0.2, 0.25)] {
            let from = vector::lerp(fork, top, way);
            let end = vector::add(from, around(turns + side, 0.22, sketch.roll(0.18, 0.28)));
            sketch.stick(&[(from, 0.03), (end, 0.018)], 4, color);
        }
        for corner in sketch.since(mark) {
            let way = (corner.at[1] - fork[1]) / (top[1] - fork[1]);
            corner.paint = mix(color, tips, way.clamp(0.0, 1.0));
        }
    }
}

fn brain(sketch: &mut Sketch, heads: usize, color: Paint, ridges: Paint) {
    for head in 0..heads {
        let (mark, size) = (sketch.mark(), if head == 0 { 1.0 } else { sketch.roll(0.4, 0.6) });
        let dome = [(0.36, -0.1), (0.45, 0.14), (0.38, 0.34), (0.22, 0.48), (0.0, 0.52)];
        sketch
            .lathe(&dome, 10, |band, round| mix(color, ridges, [0.0, 0.5][(round + band) / 2 % 2]));
        sketch.place(mark, [size; 3], [0.0; 3], spread(head, heads, 0.6));
    }
}

fn fan(sketch: &mut Sketch, fans: usize, color: Paint, rim: Paint) {
    for fan in 0..fans {
        let mark = sketch.mark();
        let point = |ray: usize, reach: f32| {
            let [x, _, y] = around((ray as f32 - 5.0) * 0.036, reach, 0.0);
            [x * 0.72, y + 0.08, 0.035 * reach * (ray % 2) as f32 + 0.25 * x * x]
        };
        for ray in 0..10 {
            let reach = |ray: usize| {
                [0.92, 0.82][ray % 2] - 0.008 * (ray as f32 - 5.0) * (ray as f32 - 5.0)
            };
            let [a, b] =
                [ray, ray + 1].map(|it| [0.8, 1.0].map(|share| point(it, reach(it) * share)));
            sketch.face(&[point(0, 0.0), a[0], b[0]], shade(color, [1.0, 0.88][ray % 2]));
            sketch.face(&[a[0], a[1], b[1], b[0]], rim);
        }
        sketch.stick(&[([0.0, -0.08, 0.0], 0.035), ([0.0, 0.3, 0.0], 0.0)], 4, shade(color, 0.75));
        let size = 1.0 - 0.5 * fan as f32 / fans as f32;
        sketch.place(mark, [size; 3], [0.0, 55.0 * fan as f32, 0.0], spread(fan, fans, 0.32));
    }
}

fn tubes(sketch: &mut Sketch, tubes: usize, color: Paint, lips: Paint) {
    for tube in 0..tubes {
        let (mark, at) = (sketch.mark(), spread(tube, tubes, 0.21));
        let high = 0.95 - 0.6 * tube as f32 / tubes as f32;
        let wall = [(0.07, -0.1), (0.125, high * 0.75), (0.1, high), (0.0, high * 0.75)];
        sketch.lathe(&wall, 6, |along, _| [color, lips, shade(color, 0.45)][along]);
        sketch.place(mark, [1.0; 3], [70.0 * at[2], 0.0, -70.0 * at[0]], at);
    }
}

fn table(sketch: &mut Sketch, plates: usize, color: Paint, rim: Paint) {
    for plate in 0..plates {
        let (mark, size) = (sketch.mark(), 1.0 - 0.6 * plate as f32 / plates as f32);
        let profile = [(0.15, -0.08), (0.1, 0.2), (0.44, 0.35), (0.37, 0.385), (0.0, 0.35)];
        sketch.lathe(&profile, 9, |along, _| {
            [shade(color, 0.7), shade(color, 0.8), rim, color][along]
        });
        // Its rim is ragged.
        for corner in sketch.since(mark) {
            let [x, y, z] = corner.at;
            let reach = 1.0 + 0.16 * sin(11.0 * x + 7.0 * z);
            corner.at = [x * reach, y + 0.03 * sin(9.0 * z), z * reach];
        }
        sketch.place(
            mark,
            [size, size * size, size],
            [0.0, 50.0 * plate as f32, 4.0],
            spread(plate, plates, 0.4),
        );
    }
}
