//! Things made of simple shapes, in metres.

use ecotone_pack::catalog::{Design, Part, Solid};

use crate::figure::Subject;
use crate::sketch::paint::{self, Paint, glowing, hex, shade};
use crate::sketch::{Sketch, around};
use crate::vector::{self, Point};

pub(super) fn parts(design: &Design, subject: &Subject) -> Sketch {
    let mut sketch = Sketch::default();
    for part in &design.parts {
        let (first, mut paint) =
            (sketch.mark(), paint::or(part.color.or(design.color), hex(0x9a8f80)));
        paint[3] = (part.glow * 255.0) as u8;
        for copy in 0..part.repeat {
            let (mark, nth) =
                (sketch.mark(), |start, step| vector::add(start, vector::scale(step, copy.into())));
            // Neighbours differ a little, so that planks and bags can be told apart.
            solid(&mut sketch, part, shade(paint, [1.0, 0.92, 1.05][usize::from(copy % 3)]));
            sketch.place(mark, part.size, nth(part.turn, part.spin), nth(part.at, part.step));
        }
        if let Some(axis) = part.mirror {
            sketch.mirror(first, axis);
        }
    }
    if design.parts.is_empty() {
        stock(&mut sketch, design, subject);
    }
    sketch
}

/// It fills a cube of 1 round the origin.
fn solid(sketch: &mut Sketch, part: &Part, paint: Paint) {
    let top = 0.5 * part.taper;
    match part.solid {
        Solid::Box | Solid::Wedge => {
            let level = |half: f32, y: f32, front: f32| {
                vec![[-half, y, -half], [-half, y, front], [half, y, front], [half, y, -half]]
            };
            let upper = if part.solid == Solid::Wedge {
                level(0.5, 0.5, -0.5)
            } else {
                level(top, 0.5, top)
            };
            let mut loops = [level(0.5, -0.5, 0.5), upper];
            sketch.loft(&loops, |_, _| paint);
            loops[0].reverse();
            loops.iter().for_each(|end| sketch.face(end, paint));
        }
        Solid::Cylinder => {
            sketch.lathe(&[(0.0, -0.5), (0.5, -0.5), (top, 0.5), (0.0, 0.5)], 8, |_, _| paint)
        }
        Solid::Cone => sketch.lathe(&[(0.0, -0.5), (0.5, -0.5), (0.0, 0.5)], 8, |_, _| paint),
        Solid::Sphere => sketch.lump([0.0; 3], [0.5; 3], 8, 0.0, paint),
        Solid::Ring => {
            // Its wire is as wide as it is high.
            let inner = 0.5 - (part.size[1] / part.size[0]).min(0.5);
            let section = |k: usize| {
                [(0.5, 0.0), (inner, 0.5), (inner, -0.5)]
                    .map(|(out, y)| around((k % 10) as f32 / 10.0, out, y))
                    .into_iter()
                    .rev()
                    .collect()
            };
            sketch.loft(&(0..=10).map(section).collect::<Vec<_>>(), |_, _| paint);
        }
    }
}

/// What suits a prop that lists no parts.
fn stock(sketch: &mut Sketch, design: &Design, subject: &Subject) {
    let (row, iron) = (subject.row, hex(0x34373c));
    let color = |usual| paint::or(design.color, hex(usual));
    if row.door {
        door(sketch, subject.volume_bounds(), color(0x8a5a33));
    } else if let Some(light) = &subject.appearance.light {
        let paint = color(0x34373c);
        let post = [
            (0.0, 0.0),
            (0.07, 0.0),
            (0.022, 0.1),
            (0.016, 0.8),
            (0.045, 0.83),
            (0.07, 0.94),
            (0.095, 0.94),
            (0.0, 1.0),
        ];
        sketch.lathe(&post, 6, |along, _| if along == 4 { glowing(light.color) } else { paint });
        sketch.place(0, [row.size; 3], [0.0; 3], [0.0; 3]);
    } else if !row.volume.is_empty() {
        for [low, high] in subject.volume() {
            sketch.block(vector::lerp(low, high, 0.5), vector::sub(high, low), color(0x8b8d90));
        }
    } else if row.pawn.gadget.as_ref().is_some_and(|it| it.is_thrown) {
        sketch.lump([0.0; 3], [0.36, 0.42, 0.36], 9, 0.0, color(0x55633a));
        sketch.block([0.0, 0.45, 0.0], [0.2, 0.22, 0.2], iron);
        sketch.block([0.0, 0.53, 0.17], [0.12, 0.06, 0.36], iron);
        sketch.block([0.0, 0.3, 0.34], [0.12, 0.5, 0.05], iron);
    } else if row.pawn.gadget.is_some() {
        sketch.block([0.0; 3], [1.0, 0.35, 0.65], color(0xb8a06a));
        sketch.block([0.0; 3], [0.35, 0.45, 0.68], iron);
        sketch.bead([0.0, 0.25, 0.0], 0.09, glowing([255, 50, 40]));
    } else {
        let wood = color(0xa5793f);
        sketch.block([0.0; 3], [0.94; 3], wood);
        for end in [-0.44, 0.44] {
            sketch.block([0.0, end, 0.0], [1.0, 0.12, 1.0], shade(wood, 0.78));
        }
    }
}

/// A leaf of planks, with its handle at the end away from its hinges at -x.
fn door(sketch: &mut Sketch, [low, high]: [Point; 2], wood: Paint) {
    let ([x, y, z], [wide, tall, _]) = (vector::lerp(low, high, 0.5), vector::sub(high, low));
    for plank in 0..5 {
        let middle = [low[0] + wide * (plank as f32 + 0.5) / 5.0, y, z];
        sketch.block(middle, [wide / 5.0, tall, 0.08], shade(wood, [1.0, 0.9][plank % 2]));
    }
    for up in [-0.3, 0.3] {
        sketch.block([x - 0.1 * wide, y + up * tall, z], [0.79 * wide, 0.1, 0.12], hex(0x34373c));
    }
    sketch.block([high[0] - 0.13, y, z], [0.07, 0.07, 0.22], hex(0xd9b44a));
}
