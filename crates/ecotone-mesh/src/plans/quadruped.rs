//! A four-legged animal's body, legs and tail. The body is about 0.8 long.

use ecotone_pack::catalog::{Design, Form, Pattern, Tail};

use super::{Coat, quadruped_head};
use crate::Flex;
use crate::sketch::paint::{self, Paint, hex, shade};
use crate::sketch::{Sketch, ring};
use crate::vector::{self, Point};

struct Beast<'a> {
    design: &'a Design,
    form: Form,
    coat: Coat,
    /// Its feet and the tips of its ears.
    accent: Paint,
    /// Half the width and half the height of its body, and the height of its middle.
    wide: f32,
    tall: f32,
    level: f32,
}

/// Radians.
const SWING: f32 = 0.5;

pub(super) fn quadruped(design: &Design, glow: Option<Paint>) -> Sketch {
    let form = design.form.unwrap_or(Form::Walking);
    let (usual, wide, tall, legs) = match form {
        Form::Hopping => (0xa98458, 0.175, 0.2, 0.13),
        Form::Sprawling => (0x6c9a4a, 0.125, 0.1, 0.09),
        _ => (0x9b7048, 0.135, 0.16, 0.3),
    };
    let (coat, wide, tall) =
        (Coat::new(design, hex(usual), glow), wide * design.width, tall * design.height);
    let accent = paint::or(design.accent, shade(coat.back, 0.6));
    let beast = Beast { design, form, coat, accent, wide, tall, level: legs * design.legs + tall };
    let mut sketch = Sketch::anchored();
    let (chest, rump) = beast.body(&mut sketch);
    quadruped_head::head(&mut sketch, design, &coat, accent, (chest, wide.min(tall)));
    beast.tail(&mut sketch, rump);
    if form == Form::Sprawling {
        for corner in sketch.since(0) {
            let behind = 0.3 - corner.at[2];
            (corner.flex.side, corner.flex.lag) = (0.012 + 0.05 * behind * behind, 0.5 * behind);
        }
    }
    let legs = sketch.mark();
    [true, false].into_iter().for_each(|is_front| beast.leg(&mut sketch, is_front));
    if form == Form::Hopping {
        sketch.mirror(legs, 0);
        // It is highest with its legs stretched out, and crouches as it gathers them.
        for corner in sketch.since(0) {
            corner.flex.lift = 0.04 + 0.05 * (corner.at[1] / beast.level).min(1.0);
        }
    } else {
        sketch.alternate(legs);
        let bob = if form == Form::Walking { 0.012 } else { 0.0 };
        sketch.since(0)[..legs].iter_mut().for_each(|corner| corner.flex.lift = bob);
    }
    // Each foot carries it twice its swing, and a hop adds the flight.
    sketch.stride =
        Some(if form == Form::Hopping { 2.4 } else { 4.0 * SWING * beast.level.max(0.3) });
    sketch
}

impl Beast<'_> {
    /// Returns where the neck and the tail start.
    fn body(&self, sketch: &mut Sketch) -> (Point, Point) {
        let Self { wide, tall, level, coat, .. } = *self;
        // Along z: how far each section is raised, and how full it is.
        let sections = match self.form {
            Form::Hopping => [
                (-0.37, -0.3, 0.42),
                (-0.29, -0.15, 0.88),
                (-0.14, 0.0, 1.08),
                (0.04, 0.12, 0.95),
                (0.19, 0.28, 0.78),
                (0.3, 0.45, 0.45),
            ],
            _ => [
                (-0.41, 0.25, 0.48),
                (-0.32, 0.1, 0.92),
                (-0.12, 0.1, 0.88),
                (0.08, 0.0, 1.0),
                (0.27, 0.02, 1.04),
                (0.39, 0.2, 0.62),
            ],
        };
        let rings = sections
            .map(|(z, up, full)| ring([0.0, level + up * tall, z], wide * full, tall * full));
        sketch.tube(&rings, 8, |facet| coat.paint(facet));
        if coat.pattern == Pattern::Spots {
            let spots = sketch.mark();
            sketch.dapple(0, (12, 0.018), coat.marks, |at, normal| at[0] > 0.0 && normal[1] > 0.2);
            sketch.mirror(spots, 0);
        }
        for spine in (0..10).filter(|_| self.design.crest > 0.0) {
            let [from, to] = [rings[spine / 2], rings[spine / 2 + 1]]
                .map(|it| vector::add(it.at, [0.0, it.deep * 0.95, 0.0]));
            let [back, front] =
                [0.0, 0.5].map(|it| vector::lerp(from, to, it + (spine % 2) as f32 / 2.0));
            let high = self.design.crest * (0.05 + 0.007 * spine as f32);
            sketch.face(&[back, front, vector::add(back, [0.0, high, 0.0])], self.accent);
        }
        (vector::lerp(rings[4].at, rings[5].at, 0.35), rings[0].at)
    }

    fn leg(&self, sketch: &mut Sketch, is_front: bool) {
        let Self { wide, tall, level, coat, accent, .. } = *self;
        let thick = 0.21 * wide + 0.1 * tall;
        let (x, knee) = (wide * 0.62, level - tall);
        let (z, swing) = if is_front { (0.25, -SWING) } else { (-0.27, SWING) };
        sketch.flex = Flex { swing, pivot: [level, z], ..Flex::default() };
        // From the hip down: a place, and how thick it is there.
        let (joints, sock) = match (self.form, is_front) {
            (Form::Hopping, true) => {
                sketch.flex.pivot = [level, 0.17];
                let x = wide * 0.45;
                (
                    [
                        ([x, level + 0.03, 0.16], 1.1),
                        ([x, knee, 0.19], 0.65),
                        ([x, 0.07, 0.22], 0.45),
                        ([x, 0.035, 0.235], 0.55),
                        ([x, 0.0, 0.245], 0.6),
                    ],
                    9,
                )
            }
            (Form::Hopping, false) => {
                sketch.flex.pivot = [level, -0.16];
                let radii = [wide * 0.5, level * 0.55, 0.18];
                sketch.lump([wide * 0.75, level * 0.6, -0.16], radii, 8, 0.0, coat.back);
                let foot = [(-0.27, 0.6), (-0.1, 0.7), (0.03, 0.8), (0.09, 0.4)];
                let foot =
                    foot.map(|(z, full)| ring([wide * 0.9, 0.032, z], thick * full, 0.04 * full));
                sketch.tube(&foot, 4, |it| {
                    if it.along > 0 { paint::mix(coat.back, coat.belly, 0.5) } else { coat.back }
                });
                return sketch.stick(
                    &[
                        ([wide * 0.8, level * 0.5, -0.2], thick),
                        ([wide * 0.9, 0.035, -0.25], thick * 0.55),
                    ],
                    4,
                    coat.back,
                );
            }
            (Form::Sprawling, _) => {
                sketch.flex.pivot[0] = level + 0.1;
                let (out, bend) = (wide + 0.12, if is_front { -0.05 } else { 0.07 });
                for toe in [-0.04, 0.01, 0.06] {
                    sketch.stick(
                        &[
                            ([out + 0.02, 0.016, z + 0.02], 0.016),
                            ([out + 0.03 + toe, 0.004, z + 0.13 - toe * 0.4], 0.0),
                        ],
                        3,
                        accent,
                    );
                }
                (
                    [
                        ([x * 0.8, level - 0.01, z], 1.3),
                        ([out - 0.04, level - 0.01, z + bend], 1.05),
                        ([out, level * 0.7, z + bend], 0.85),
                        ([out + 0.015, 0.03, z + 0.01], 0.65),
                        ([out + 0.02, 0.0, z + 0.02], 0.8),
                    ],
                    9,
                )
            }
            (_, true) => (
                [
                    ([x, level + 0.02, z], 1.35),
                    ([x, knee, z - 0.01], 0.9),
                    ([x, knee * 0.5, z], 0.55),
                    ([x, 0.04, z], 0.5),
                    ([x, 0.0, z + 0.02], 0.72),
                ],
                2,
            ),
            (_, false) => (
                [
                    ([x, level + 0.03, z], 1.6),
                    ([x * 1.1, knee + 0.02, z + 0.02], 1.25),
                    ([x, knee * 0.52, z - 0.07], 0.6),
                    ([x, 0.04, z - 0.05], 0.5),
                    ([x, 0.0, z - 0.03], 0.72),
                ],
                2,
            ),
        };
        let rings = joints
            .map(|(at, full): (Point, f32)| ring(at, thick * full.min(1.1), thick * full * 1.15));
        let mark = sketch.mark();
        sketch.tube(&rings, 5, |facet| if facet.along >= sock { accent } else { coat.back });
        sketch.since(mark).iter_mut().for_each(|corner| corner.at[1] = corner.at[1].max(0.0));
    }

    fn tail(&self, sketch: &mut Sketch, rump: Point) {
        let (long, Coat { back, belly, .. }) = (self.design.tail, self.coat);
        if long == 0.0 {
            return;
        }
        let usual = if self.form == Form::Hopping { Tail::Puff } else { Tail::Pointed };
        let shape = self.design.tail_shape.unwrap_or(usual);
        if shape == Tail::Puff {
            let radius = 0.075 * long;
            return sketch.lump(
                vector::add(rump, [0.0, 0.03, -0.4 * radius]),
                [radius; 3],
                6,
                0.06,
                belly,
            );
        }
        let (radii, reach) = match (shape, self.form) {
            (Tail::Bushy, _) => ([0.04, 0.085, 0.11, 0.09, 0.0].map(|it| it * long.sqrt()), 0.58),
            (_, Form::Sprawling) => ([0.62, 0.5, 0.36, 0.2, 0.0].map(|it| it * self.tall), 0.9),
            _ => ([0.035, 0.032, 0.026, 0.018, 0.0], 0.36),
        };
        let (mark, droop) = (sketch.mark(), f32::min(0.42 * reach * long, rump[1] * 0.75));
        let section = |index: usize| {
            let way = index as f32 / 4.0;
            let at = [
                0.0,
                rump[1] - droop * way * (1.7 - 0.8 * way),
                rump[2] + 0.04 - reach * long * way,
            ];
            ring(at, radii[index], radii[index])
        };
        sketch.tube(&[4, 3, 2, 1, 0].map(section), 6, |facet| match facet.along {
            0 if shape == Tail::Bushy => belly,
            0 | 2 if self.coat.pattern == Pattern::Bands => self.coat.marks,
            _ => back,
        });
        sketch
            .since(mark)
            .iter_mut()
            .for_each(|corner| corner.flex.side = 0.12 * (rump[2] - corner.at[2]).max(0.0));
    }
}
