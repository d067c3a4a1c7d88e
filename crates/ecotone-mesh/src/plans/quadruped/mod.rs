//! A four-legged animal's body and tail. The body is about 0.8 long.

mod head;
mod legs;

use ecotone_pack::catalog::{Design, Form, Pattern, Tail};

use super::Coat;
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
    head::head(&mut sketch, design, &coat, accent, (chest, wide.min(tall)));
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
