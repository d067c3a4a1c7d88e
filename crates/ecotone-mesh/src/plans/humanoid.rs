//! A person, who is drawn upright and 1 tall. One who swims is then laid flat, as a diver.

use ecotone_pack::catalog::Design;

use super::equipment::is_handgun;
use crate::Flex;
use crate::affine::Affine;
use crate::figure::Subject;
use crate::sketch::paint::{self, INK, Paint, hex, shade};
use crate::sketch::{Sketch, ring};
use crate::vector::Point;

const HIP: f32 = 0.48;
const SHOULDER: f32 = 0.765;
/// How far ahead of the shoulder a handgun is held.
pub(super) const REACH: f32 = 0.26;
/// Radians.
const SWING: f32 = 0.5;

/// What both a body and its armour are placed by.
pub(super) struct Pose<'a> {
    design: &'a Design,
    pub swims: bool,
}

impl<'a> Pose<'a> {
    pub fn new(design: &'a Design, subject: &Subject) -> Self {
        Self { design, swims: subject.swims() }
    }

    /// Puts on the neck what was drawn round a head of radius 1.
    pub fn put_head(&self, sketch: &mut Sketch, mark: usize) {
        let radius = 0.088 * self.design.head;
        let (tilt, back) = if self.swims { (-65.0, -0.02) } else { (0.0, 0.005) };
        sketch.place(mark, [radius; 3], [tilt, 0.0, 0.0], [0.0, 0.815 + radius, back]);
    }

    /// `more` is how far it stands off the body.
    pub fn torso(
        &self,
        sketch: &mut Sketch,
        from: usize,
        more: f32,
        paint: impl Fn(usize) -> Paint,
    ) {
        let sections = [
            (0.44, 0.085, 0.052),
            (0.51, 0.092, 0.06),
            (0.535, 0.088, 0.058),
            (0.7, 0.108, 0.068),
            (0.78, 0.108, 0.058),
            (0.81, 0.05, 0.04),
        ];
        let wide = self.design.width;
        let rings =
            sections.map(|(y, x, z)| ring([0.0, y, 0.0], x * wide + more * 0.5, z * wide + more));
        sketch.tube(&rings[from..], 8, |facet| paint(from + facet.along));
    }

    /// The left one, from the joint with this index down.
    pub fn leg(&self, sketch: &mut Sketch, from: usize, more: f32, paint: impl Fn(usize) -> Paint) {
        let (swing, wide) = (if self.swims { 0.28 } else { SWING }, self.design.width);
        sketch.flex = Flex { swing, pivot: [HIP, 0.0], ..Flex::default() };
        let joints =
            [(HIP, 0.0, 0.05), (0.27, 0.012, 0.041), (0.13, -0.002, 0.036), (0.02, -0.005, 0.032)];
        let rings = joints
            .map(|(y, z, it)| ring([0.052 * wide, y, z], it * wide + more, it * wide * 1.1 + more));
        sketch.tube(&rings[from..], 6, |facet| paint(from + facet.along));
    }

    pub fn finish(&self, sketch: &mut Sketch) {
        if self.swims {
            let flat = Affine::turn([90.0, 0.0, 0.0]);
            sketch.apply(0, &flat);
            sketch.shoulder = sketch.shoulder.map(|it| flat.point(it));
        } else {
            sketch
                .since(0)
                .iter_mut()
                .filter(|it| it.flex.pivot[0] != HIP)
                .for_each(|it| it.flex.lift = 0.006);
        }
    }
}

pub(super) fn humanoid(design: &Design, subject: &Subject) -> Sketch {
    let (pose, mut sketch) = (Pose::new(design, subject), Sketch::anchored());
    let (shirt, accent) = if pose.swims { (0x24384a, 0xf5b82e) } else { (0x4f7ba6, 0x4a4640) };
    let (shirt, accent) =
        (paint::or(design.color, hex(shirt)), paint::or(design.accent, hex(accent)));
    let (skin, leather) = (paint::or(design.skin, hex(0xe0ac85)), hex(0x33291f));
    let (trousers, boots) = if pose.swims { (shirt, shirt) } else { (accent, leather) };
    pose.torso(&mut sketch, 0, 0.0, |along| {
        [trousers, if pose.swims { accent } else { leather }, shirt][along.min(2)]
    });
    sketch.stick(&[([0.0, 0.8, 0.0], 0.028), ([0.0, 0.86, 0.0], 0.028)], 5, shade(skin, 0.88));
    let mark = sketch.mark();
    head(&mut sketch, skin, paint::or(design.hair, hex(0x4a3222)), pose.swims.then_some(accent));
    pose.put_head(&mut sketch, mark);
    if pose.swims {
        let (mark, steel) = (sketch.mark(), hex(0xc9d1d6));
        let tank = [
            (0.0, 0.49),
            (0.05, 0.51),
            (0.05, 0.7),
            (0.05, 0.75),
            (0.018, 0.79),
            (0.018, 0.82),
            (0.0, 0.82),
        ];
        sketch.lathe(&tank, 7, |along, _| if along == 1 { accent } else { steel });
        sketch.place(mark, [1.0; 3], [0.0; 3], [0.0, 0.0, -0.065 * design.width - 0.055]);
    }
    arms(&mut sketch, &pose, subject, shirt, skin);
    let leg = sketch.mark();
    pose.leg(&mut sketch, 0, 0.0, |along| if along == 2 { boots } else { trousers });
    let x = 0.052 * design.width;
    if pose.swims {
        let blade =
            [(0.04, 0.0, 0.032, 0.03), (-0.04, -0.01, 0.042, 0.014), (-0.2, -0.045, 0.06, 0.003)];
        sketch.tube(
            &blade.map(|(y, z, wide, deep)| ring([x + 0.01 - y * 0.1, y, z], wide, deep)),
            4,
            |_| accent,
        );
    } else {
        let foot = [(-0.045, 0.03), (0.03, 0.028), (0.095, 0.016)];
        sketch.tube(&foot.map(|(z, high)| ring([x, high, z], 0.034, high)), 4, |_| boots);
    }
    sketch.alternate(leg);
    (sketch.stride, sketch.shoulder) =
        (Some(4.0 * HIP * SWING), Some([-0.055, SHOULDER - 0.01, 0.03]));
    pose.finish(&mut sketch);
    sketch
}

/// `mask` is the colour of a diver's.
fn head(sketch: &mut Sketch, skin: Paint, hair: Paint, mask: Option<Paint>) {
    let sections = [(-1.0, 0.5), (-0.55, 0.85), (0.42, 0.92), (0.85, 0.85), (1.1, 0.45)];
    // It runs upwards, so `up` is backwards.
    sketch.tube(&sections.map(|(y, it)| ring([0.0, y, 0.0], it * 0.95, it)), 8, |facet| {
        if facet.along > 1 || facet.along == 1 && facet.up > 0.3 { hair } else { skin }
    });
    if let Some(frame) = mask {
        sketch.block([0.0, 0.1, 0.8], [1.5, 0.75, 0.6], frame);
        sketch.block([0.0, 0.1, 0.85], [1.25, 0.52, 0.56], hex(0x9fe0f0));
        sketch.block([0.0, -0.6, 0.88], [0.45, 0.4, 0.4], INK);
    } else {
        [-0.3, 0.3].into_iter().for_each(|x| sketch.block([x, 0.02, 0.88], [0.16, 0.24, 0.1], INK));
        sketch.bead([0.0, -0.24, 0.9], 0.17, shade(skin, 0.93));
    }
}

fn arms(sketch: &mut Sketch, pose: &Pose, subject: &Subject, sleeve: Paint, skin: Paint) {
    let wide = pose.design.width;
    for side in [1.0, -1.0] {
        let out = |x: f32| side * x * wide;
        let (elbow, hand): (Point, Point) = match subject.weapon() {
            Some(_) if pose.swims => ([out(0.13), 0.9, 0.06], [-0.055 + side * 0.015, 1.02, 0.05]),
            Some(gun) if is_handgun(gun) => {
                ([out(0.08) - 0.025, 0.69, 0.14], [-0.055 + side * 0.015, 0.725, REACH + 0.03])
            }
            Some(_) if side > 0.0 => ([out(0.09), 0.66, 0.13], [-0.045, 0.725, 0.26]),
            Some(_) => ([out(0.15), 0.64, 0.05], [-0.06, 0.7, 0.16]),
            None => {
                let swing = -side * if pose.swims { 0.06 } else { 0.8 * SWING };
                sketch.flex = Flex { swing, pivot: [SHOULDER, 0.0], ..Flex::default() };
                (
                    [out(0.125) + side * 0.028, 0.615, -0.01],
                    [out(0.125) + side * 0.035, 0.465, 0.025],
                )
            }
        };
        let shoulder = [out(0.115), SHOULDER - 0.01, 0.0];
        sketch.lump(shoulder, [0.048 * wide; 3], 6, 0.0, sleeve);
        let path = [(shoulder, 0.034), (elbow, 0.03), (hand, 0.023)];
        sketch.stick(&path.map(|(at, radius)| (at, radius * wide)), 5, sleeve);
        sketch.lump(hand, [0.034; 3], 5, 0.0, skin);
    }
}
