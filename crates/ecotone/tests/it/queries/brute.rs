//! Every voxel and body of a world as a shape, and the slow way to cast at one.

use ecotone::{Prop, PropId, World};

use super::*;

#[derive(Clone, Copy, Debug)]
pub enum Form {
    Cube([i32; 3]),
    Cylinder { foot: [f32; 3], radius: f32, height: f32 },
    Capsule { tail: [f32; 3], nose: [f32; 3], radius: f32 },
}

#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub form: Form,
    pub owner: Option<PropId>,
}

pub fn shapes(world: &World) -> Vec<Shape> {
    let (zone, mut shapes) = (world.default_zone(), Vec::new());
    let is_ground = |at| zone.material(at).is_some_and(|it| it != "air" && it != "water");
    let [wide, high, deep] = zone.size();
    let all =
        (0..wide).flat_map(|x| (0..high).flat_map(move |y| (0..deep).map(move |z| [x, y, z])));
    shapes.extend(all.filter(|&at| is_ground(at)).map(|at| (Form::Cube(at), None)));
    for prop in world.props() {
        let is_its_own = |&at: &[i32; 3]| zone.material(at).is_some() && !is_ground(at);
        let volume = volume(prop).into_iter().filter(is_its_own).map(Form::Cube);
        shapes.extend(volume.chain(body(prop)).map(|form| (form, Some(prop.id()))));
    }
    shapes.into_iter().map(|(form, owner)| Shape { form, owner }).collect()
}

fn volume(prop: Prop) -> Vec<[i32; 3]> {
    let offsets = match prop.name() {
        "bench" => vec![[0, 0, 0], [1, 0, 0], [2, 0, 0], [0, 0, 1], [1, 0, 1], [2, 0, 1]],
        "door" if !prop.is_open() => vec![[0, 0, 0], [0, 1, 0]],
        _ => Vec::new(),
    };
    let (root, [sin, _, cos]) = (voxel(prop.position()), prop.heading().map(|it| it as i32));
    let place = |[x, y, z]: [i32; 3]| {
        [root[0] + x * cos + z * sin, root[1] + y, root[2] - x * sin + z * cos]
    };
    offsets.into_iter().map(place).collect()
}

fn body(prop: Prop) -> Option<Form> {
    if let (Some((tail, radius)), Some((nose, _))) = (prop.spheres().next(), prop.spheres().last())
    {
        return Some(Form::Capsule { tail, nose, radius });
    }
    let (foot, size) = (prop.position(), prop.size());
    let cylinder = Form::Cylinder { foot, radius: (size / 4.0).max(0.3) / 2.0, height: size };
    Some(cylinder).filter(|_| !["bench", "door"].contains(&prop.name()))
}

impl Form {
    /// The metres from a point to its surface, which are negative inside.
    pub fn distance(&self, at: [f32; 3]) -> f32 {
        let of_gaps = |gaps: &[f32]| {
            let outside = gaps.iter().map(|gap| gap.max(0.0).powi(2)).sum::<f32>().sqrt();
            outside + gaps.iter().copied().fold(f32::MIN, f32::max).min(0.0)
        };
        match *self {
            Self::Cube(cube) => {
                of_gaps(&[0, 1, 2].map(|i| (at[i] - cube[i] as f32 - 0.5).abs() - 0.5))
            }
            Self::Cylinder { foot, radius, height } => {
                let rise = (at[1] - foot[1] - height / 2.0).abs() - height / 2.0;
                of_gaps(&[distance(at, foot) - radius, rise])
            }
            Self::Capsule { tail, nose, radius } => from_segment(at, tail, nose) - radius,
        }
    }

    /// The metres along a line at which it first comes within a radius, by trying places on it.
    pub fn first_within(&self, from: [f32; 3], to: [f32; 3], radius: f32) -> Option<f32> {
        if let Self::Cube(cube) = self
            && from_segment(cube.map(|it| it as f32 + 0.5), from, to) > radius + 1.0
        {
            return None;
        }
        let gap = |share| self.distance(plus(from, plus(to, from, -1.0), share)) - radius;
        let (mut low, mut nearest) = (0.0, 1.0);
        for _ in 0..40 {
            let (a, b) = (low + (nearest - low) / 3.0, nearest - (nearest - low) / 3.0);
            if gap(a) <= gap(b) { nearest = b } else { low = a }
        }
        if gap(nearest) > 0.0 {
            return None;
        }
        let (mut open, mut touching) = (0.0, nearest);
        for _ in 0..24 {
            let middle = (open + touching) / 2.0;
            if gap(middle) > 0.0 { open = middle } else { touching = middle }
        }
        Some(touching * apart(from, to) as f32)
    }
}

fn from_segment(at: [f32; 3], from: [f32; 3], to: [f32; 3]) -> f32 {
    let way = plus(to, from, -1.0);
    let along = |it: [f32; 3]| it[0] * way[0] + it[1] * way[1] + it[2] * way[2];
    let share = along(plus(at, from, -1.0)) / along(way).max(1e-12);
    apart(at, plus(from, way, share.clamp(0.0, 1.0))) as f32
}
