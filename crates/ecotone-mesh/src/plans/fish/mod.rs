//! A fish's body and face. Its nose is at 0, and its body runs back to -1.

mod fins;

use ecotone_core::math;
use ecotone_pack::catalog::{Design, Form, Pattern};

use super::Coat;
use crate::sketch::paint::{self, CREAM, INK, Paint, hex};
use crate::sketch::{Sketch, ring};
use crate::vector::Point;

struct Body<'a> {
    design: &'a Design,
    form: Form,
}

impl Body<'_> {
    /// Half its width and half its height, at a share of the way from its nose.
    fn girth(&self, along: f32) -> [f32; 2] {
        let (wide, tall, widest, waist) = match self.form {
            Form::Shark => (0.098, 0.108, 0.34, 0.2),
            Form::Eel => (0.033, 0.046, 0.1, 0.3),
            _ => (0.085, 0.19, 0.38, 0.22),
        };
        let Design { head, snout, width, height, .. } = *self.design;
        let fullness = if along < widest {
            let round = 1.0 - (1.0 - along / widest) * (1.0 - along / widest);
            0.1 + 0.9 * math::exp(math::ln(round.max(1e-9)) * (0.25 + 0.45 * snout))
        } else {
            let way = (along - widest) / (1.0 - widest);
            1.0 - (1.0 - waist) * way * way * (2.2 - 1.2 * way)
        };
        let swelling = 1.0 + (head - 1.0) * (1.0 - along) * (1.0 - along);
        [wide * width, tall * height].map(|it| it * fullness * swelling)
    }

    /// A point on its flank. `up` is from -1 to 1.
    fn flank(&self, along: f32, up: f32) -> Point {
        let [wide, tall] = self.girth(along);
        [wide * (1.414 - up.abs()).min(1.0), tall * up, -along]
    }
}

pub(super) fn fish(design: &Design, glow: Option<Paint>) -> Sketch {
    let body = Body { design, form: design.form.unwrap_or(Form::Finned) };
    let (usual, stations): (_, &[f32]) = match body.form {
        Form::Shark => (0x6f8496, &[0.0, 0.04, 0.11, 0.21, 0.34, 0.48, 0.62, 0.76, 0.89, 1.0]),
        Form::Eel => {
            (0x6b7a3c, &[0.0, 0.03, 0.09, 0.18, 0.27, 0.36, 0.45, 0.54, 0.63, 0.72, 0.81, 0.9, 1.0])
        }
        _ => (0x4f93c4, &[0.0, 0.06, 0.24, 0.35, 0.51, 0.62, 0.8, 0.89, 1.0]),
    };
    let has_lure = design.lure > 0.0;
    let coat = Coat::new(design, hex(usual), glow.filter(|_| !has_lure));
    let mut sketch = Sketch::default();
    let section = |&along: &f32| {
        let [wide, tall] = body.girth(along);
        ring([0.0, 0.0, -along], wide, tall)
    };
    let rings: Vec<_> = stations.iter().rev().map(section).collect();
    sketch.tube(&rings, 8, |mut facet| {
        facet.along = stations.len() - 2 - facet.along;
        match coat.pattern {
            Pattern::Mask if facet.along == 1 => coat.marks,
            Pattern::Stripes if facet.along == 0 => coat.back,
            _ => coat.paint(facet),
        }
    });
    let flank = sketch.mark();
    if coat.pattern == Pattern::Spots {
        let radius = if body.form == Form::Finned { 0.022 } else { 0.011 };
        let fits = |at: Point, normal: Point| at[0] > 0.0 && normal[1] > -0.3 && at[2] < -0.2;
        sketch.dapple(0, (if body.form == Form::Eel { 10 } else { 20 }, radius), coat.marks, fits);
    }
    if let Some(glow) = glow.filter(|_| !has_lure && coat.pattern == Pattern::Plain) {
        for light in 0..6 {
            let at = body.flank(0.26 + 0.115 * light as f32, -0.45);
            sketch.bead(at, 0.034 - 0.002 * light as f32, glow);
        }
    }
    eye(&mut sketch, &body, glow.filter(|_| !has_lure).unwrap_or(CREAM));
    if body.form == Form::Shark {
        gills(&mut sketch, &body, paint::shade(coat.back, 0.55));
    }
    for up in [0.3, -0.5].into_iter().filter(|_| design.whiskers > 0.0) {
        let ([x, y, z], reach) = (body.flank(0.04, up), design.whiskers * 0.17);
        let path = [
            ([x, y, z], 0.007),
            ([x + reach * 0.6, y + reach * up * 0.4, z + 0.02], 0.005),
            ([x + reach, y - reach * 0.3, z - reach * 0.4], 0.0),
        ];
        sketch.stick(&path, 3, coat.belly);
    }
    sketch.mirror(flank, 0);
    if has_lure {
        lure(&mut sketch, &body, coat.back, glow.unwrap_or(CREAM));
    }
    fins::fins(&mut sketch, &body, paint::or(design.accent, paint::shade(coat.back, 0.85)));
    undulate(&mut sketch, body.form);
    sketch
}

fn eye(sketch: &mut Sketch, body: &Body, iris: Paint) {
    let (along, share) = match body.form {
        Form::Shark => (0.1, 0.17),
        Form::Eel => (0.04, 0.33),
        _ => (0.15, 0.3),
    };
    let [x, y, z] = body.flank(along, 0.25);
    let radius = (body.girth(along)[1] * share).clamp(0.012, 0.05);
    let path = [(-0.5, 1.1), (0.3, 0.72), (0.5, 0.0)];
    let rings =
        path.map(|(out, wide)| ring([x + out * radius, y, z], wide * radius, wide * radius));
    sketch.tube(&rings, 6, |facet| if facet.along == 0 { iris } else { INK });
}

fn gills(sketch: &mut Sketch, body: &Body, paint: Paint) {
    for along in [0.19, 0.215, 0.24] {
        let slit = [(along, 0.45), (along - 0.006, 0.0), (along, -0.45), (along + 0.003, 0.0)];
        sketch.face(
            &slit.map(|(along, up)| body.flank(along, up)).map(|[x, y, z]| [x + 0.003, y, z]),
            paint,
        );
    }
}

/// With the gape and the teeth that go with it.
fn lure(sketch: &mut Sketch, body: &Body, rod: Paint, bulb: Paint) {
    let (top, reach) = (body.girth(0.2)[1], body.design.lure);
    let tip = [0.0, top + 0.12 * reach, -0.2 + 0.4 * reach];
    let path = [
        ([0.0, top * 0.9, -0.2], 0.012),
        ([0.0, top + 0.17 * reach, -0.2 + 0.1 * reach], 0.009),
        ([0.0, top + 0.21 * reach, -0.2 + 0.28 * reach], 0.007),
        (tip, 0.006),
    ];
    sketch.stick(&path, 3, rod);
    sketch.lump(tip, [0.052; 3], 6, 0.0, bulb);
    let [wide, tall] = body.girth(0.06);
    sketch.lump([0.0, -0.15 * tall, -0.04], [wide * 0.95, tall * 0.55, 0.075], 6, 0.0, INK);
    let jaw = [
        ring([0.0, -tall * 0.75, -0.16], wide, tall * 0.3),
        ring([0.0, -tall * 0.7, 0.0], wide * 0.95, tall * 0.2),
        ring([0.0, -tall * 0.55, 0.075], wide * 0.5, tall * 0.08),
    ];
    sketch.tube(&jaw, 6, |_| rod);
    for tooth in 0..7 {
        let across = (tooth as f32 - 3.0) / 3.0;
        let (x, z, long) =
            (across * wide * 0.9, 0.07 - 0.075 * across * across, [0.6, 0.4][tooth % 2]);
        sketch.stick(
            &[([x, -tall * 0.55, z], 0.009), ([x, tall * (long - 0.5), z], 0.0)],
            3,
            CREAM,
        );
    }
}

/// A wave runs from its head to its tail, and grows on the way.
fn undulate(sketch: &mut Sketch, form: Form) {
    let (head, tail, waves) = match form {
        Form::Eel => (0.012, 0.07, 1.5),
        Form::Shark => (0.008, 0.07, 0.6),
        _ => (0.008, 0.085, 0.55),
    };
    for corner in sketch.since(0) {
        let along = (-corner.at[2]).max(0.0);
        corner.flex.side = head + tail * along * if form == Form::Eel { 1.0 } else { along };
        corner.flex.lag = waves * along;
    }
}
