//! The left legs of a four-legged animal.

use ecotone_pack::catalog::Form;

use super::{Beast, SWING};
use crate::Flex;
use crate::sketch::paint;
use crate::sketch::{Sketch, ring};
use crate::vector::Point;

impl Beast<'_> {
    pub(super) fn leg(&self, sketch: &mut Sketch, is_front: bool) {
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
}
