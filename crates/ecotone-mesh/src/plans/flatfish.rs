//! The swimmers that beat wings or flippers, and not a tail.

use ecotone_pack::catalog::{Design, Pattern};

use super::Coat;
use crate::sketch::paint::{self, INK, Paint, hex, shade};
use crate::sketch::{Sketch, ring};

pub(super) fn ray(design: &Design, glow: Option<Paint>) -> Sketch {
    let (mut sketch, coat) = (Sketch::default(), Coat::new(design, hex(0x44566b), glow));
    // From its spine outwards: how far, its front and back edges, and half its thickness.
    let ribs = [
        (0.0, 0.36, -0.32, 0.065),
        (0.1, 0.33, -0.27, 0.055),
        (0.2, 0.21, -0.17, 0.035),
        (0.33, 0.13, -0.11, 0.02),
        (0.46, 0.03, -0.09, 0.01),
        (0.6, -0.13, -0.13, 0.0),
    ];
    let section = |(x, front, back, thick): (f32, f32, f32, f32)| {
        let round = [(0.0, 0.0), (0.25, 1.0), (0.62, 0.8), (1.0, 0.0), (0.62, -0.5), (0.25, -0.6)];
        let point =
            |(way, up): (f32, f32)| [x, up * thick + 0.22 * x * x, front + (back - front) * way];
        round.map(point).into_iter().rev().collect()
    };
    sketch.loft(&ribs.map(section), |rib, round| match coat.pattern {
        _ if !(2..5).contains(&round) => coat.belly,
        Pattern::Stripes if rib % 2 == 1 => coat.marks,
        Pattern::Bands if round == 3 => coat.marks,
        _ => shade(coat.back, 1.0 - 0.04 * rib as f32),
    });
    if coat.pattern == Pattern::Spots || glow.is_some() {
        sketch.dapple(0, (16, 0.018), coat.marks, |_, normal| normal[1] > 0.3);
    }
    sketch.bead([0.085, 0.035, 0.26], 0.02, INK);
    sketch.stick(
        &[([0.075, 0.0, 0.3], 0.022), ([0.085, -0.005, 0.39], 0.015), ([0.055, -0.02, 0.45], 0.0)],
        4,
        coat.back,
    );
    sketch.mirror(0, 0);
    for corner in sketch.since(0) {
        let [x, _, z] = corner.at;
        (corner.flex.lift, corner.flex.lag) = (0.5 * x * x, 0.35 * x.abs() - 0.4 * z);
    }
    let tip = [0.0, 0.02, -0.36 - 0.45 * design.tail];
    sketch.stick(
        &[([0.0, 0.005, -0.26], 0.022), ([0.0, 0.005, -0.35], 0.01), (tip, 0.0)],
        4,
        coat.back,
    );
    sketch.place(0, [design.width, design.height, 1.0], [0.0; 3], [0.0; 3]);
    sketch
}

pub(super) fn turtle(design: &Design) -> Sketch {
    let mut sketch = Sketch::default();
    let (shell, skin) =
        (paint::or(design.color, hex(0x7a6234)), paint::or(design.accent, hex(0x8fae6e)));
    let belly = paint::or(design.belly, hex(0xe8dcae));
    let profile = [
        (0.0, -0.08),
        (0.26, -0.06),
        (0.37, 0.0),
        (0.32, 0.045),
        (0.24, 0.115),
        (0.12, 0.16),
        (0.0, 0.17),
    ];
    sketch.lathe(&profile, 10, |band, round| match band {
        0 | 1 => belly,
        2 => paint::mix(shell, belly, [0.45, 0.3][round % 2]),
        5 => shade(shell, 0.8),
        _ => shade(shell, [1.12, 0.85][(round + band) % 2]),
    });
    sketch.place(0, [0.82 * design.width, design.height, 1.0], [0.0; 3], [0.0; 3]);
    let head = sketch.mark();
    let rings = [(-0.08, 0.055), (0.04, 0.052), (0.11, 0.075), (0.19, 0.062), (0.24, 0.028)];
    let rings = rings.map(|(z, radius)| ring([0.0, z * 0.12, z], radius, radius * 0.85));
    sketch.tube(&rings, 6, |facet| if facet.up < -0.7 { belly } else { skin });
    [-0.066, 0.066].into_iter().for_each(|x| sketch.bead([x, 0.042, 0.17], 0.016, INK));
    sketch.place(head, [design.head; 3], [0.0; 3], [0.0, 0.0, 0.34]);
    let flippers = sketch.mark();
    for (root, long, turn, beat) in
        [([0.19, 0.2], 0.44, 80.0, 0.4), ([0.13, -0.27], 0.2, 135.0, 0.15)]
    {
        let (mark, long) = (sketch.mark(), long * design.fins);
        let blade = [(0.0, 0.0, 0.035), (0.0, 0.35, 0.07), (-0.13, 0.7, 0.055), (-0.4, 1.0, 0.0)];
        sketch.tube(
            &blade.map(|(x, z, wide)| ring([x * long, 0.0, z * long], wide, wide * 0.25)),
            4,
            |_| skin,
        );
        for corner in sketch.since(mark) {
            (corner.flex.lift, corner.flex.lag) =
                (beat * corner.at[2].max(0.0), 0.3 * corner.at[2]);
        }
        sketch.place(mark, [1.0; 3], [8.0, turn, 0.0], [root[0] * design.width, -0.02, root[1]]);
    }
    sketch.mirror(flippers, 0);
    sketch
}
