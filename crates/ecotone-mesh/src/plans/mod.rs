//! The body plans. Each draws in its own units, with its front at +z.

mod coral;
pub(crate) mod equipment;
mod fish;
mod flatfish;
mod grass;
mod humanoid;
mod kelp;
mod parts;
mod quadruped;
mod small;
mod tree;

use ecotone_pack::catalog::{Design, Form, Pattern, Plan};

use crate::figure::Subject;
use crate::sketch::paint::{self, CREAM, Paint};
use crate::sketch::{Facet, Sketch, around};
use crate::vector::Point;

pub(crate) fn draw(design: &Design, subject: &Subject) -> Sketch {
    let glow = subject.row.glow.map(paint::glowing);
    match (design.plan, design.form) {
        (_, Some(Form::Ray)) => flatfish::ray(design, glow),
        (_, Some(Form::Turtle)) => flatfish::turtle(design),
        (Plan::Fish, _) => fish::fish(design, glow),
        (Plan::Quadruped, _) => quadruped::quadruped(design, glow),
        (Plan::Humanoid, _) => humanoid::humanoid(design, subject),
        (Plan::Tree, _) => tree::tree(design, glow),
        (Plan::Bush, _) => tree::bush(design, glow),
        (Plan::Grass, _) => grass::grass(design, glow),
        (Plan::Kelp, _) => kelp::kelp(design, glow),
        (Plan::Coral, _) => coral::coral(design, glow),
        (Plan::Mushroom, _) => small::mushroom(design, glow),
        (Plan::Rock, _) => small::rock(design, subject),
        (Plan::Egg, _) => small::egg(design),
        (Plan::Plankton, _) => small::plankton(design, glow),
        (Plan::Parts, _) => parts::parts(design, subject),
    }
}

/// An animal's colours.
#[derive(Clone, Copy)]
struct Coat {
    back: Paint,
    belly: Paint,
    marks: Paint,
    pattern: Pattern,
}

impl Coat {
    /// One that glows has glowing marks.
    fn new(design: &Design, usual: Paint, glow: Option<Paint>) -> Self {
        let back = paint::or(design.color, usual);
        let belly = paint::or(design.belly, paint::mix(back, CREAM, 0.7));
        let marks = glow.unwrap_or(paint::or(design.marks, paint::contrast(back)));
        Self { back, belly, marks, pattern: design.pattern }
    }

    /// For a body of eight sides, which is darkest on top.
    fn paint(&self, Facet { along, up }: Facet) -> Paint {
        match self.pattern {
            Pattern::Bands if along % 2 == 0 && along > 0 && up > -0.9 => self.marks,
            Pattern::Stripes if up.abs() < 0.3 => self.marks,
            _ if up < -0.3 => self.belly,
            _ => paint::shade(self.back, 1.02 - 0.16 * up * up),
        }
    }
}

fn count(design: &Design, usual: u8) -> usize {
    design.count.unwrap_or(usual).into()
}

/// Turns between neighbours that are spread as a sunflower's seeds are.
const GOLDEN: f32 = 0.381_966;

/// One of `count` points that fill a disc evenly. The first is its middle.
fn spread(index: usize, count: usize, radius: f32) -> Point {
    around(index as f32 * GOLDEN, radius * (index as f32 / (count.max(2) - 1) as f32).sqrt(), 0.0)
}

/// Gives a plant its proportions, and lets its top sway by a share of its height.
fn plant(mut sketch: Sketch, design: &Design, sway: f32, lag: f32) -> Sketch {
    sketch.place(0, [design.width, design.height, design.width], [0.0; 3], [0.0; 3]);
    let top = sketch.bounds()[1][1];
    for corner in sketch.since(0) {
        let share = (corner.at[1] / top).max(0.0);
        corner.flex.side = sway * top * share * share.sqrt();
        corner.flex.lag = lag * share + 0.15 * corner.at[2] / top;
    }
    sketch
}

/// Darkens what was drawn since a mark towards the bottom, as if it shaded itself.
fn shadow(sketch: &mut Sketch, mark: usize, [low, high]: [f32; 2], darkest: f32) {
    for corner in sketch.since(mark).iter_mut().filter(|it| it.paint[3] == 0) {
        let share = ((corner.at[1] - low) / (high - low)).clamp(0.0, 1.0);
        corner.paint = paint::shade(corner.paint, darkest + (1.1 - darkest) * share);
    }
}
