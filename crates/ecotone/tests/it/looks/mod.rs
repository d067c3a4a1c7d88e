//! How props and places look.

mod equipment;
mod files;
mod glb;
mod needs_shared;
mod plans;
mod scenery;

use ecotone::{Clip, Model, Pack};

use crate::support::pack;

type Point = [f32; 3];

/// A pack with a prop `it` of size 2.
fn with(movement: &str, fields: &str) -> Pack {
    pack(&format!("[prop.it]\nmovement = '{movement}'\nsize = 2\n{fields}"))
}

fn model(movement: &str, fields: &str) -> Model {
    with(movement, fields).model("it").unwrap()
}

fn warnings(pack: &Pack) -> String {
    pack.warnings().iter().map(|warning| format!("{warning}\n")).collect()
}

fn extent(model: &Model) -> Point {
    let [low, high] = model.bounds();
    [0, 1, 2].map(|axis| high[axis] - low[axis])
}

fn longest(model: &Model) -> f32 {
    extent(model).into_iter().fold(0.0, f32::max)
}

fn triangles(model: &Model) -> usize {
    model.parts().iter().map(|part| part.indices().len() / 3).sum()
}

fn is_same(a: &Model, b: &Model) -> bool {
    let [a, b] = [a, b].map(|it| &it.parts()[0]);
    a.positions() == b.positions() && a.colors() == b.colors()
}

fn is_near(a: Point, b: Point) -> bool {
    (0..3).all(|axis| (a[axis] - b[axis]).abs() < 1e-3)
}

/// Where a frame of a clip puts each vertex.
fn posed(model: &Model, clip: &Clip, frame: usize) -> Vec<Point> {
    let vertices = model
        .parts()
        .iter()
        .flat_map(|it| it.positions().iter().zip(it.joints()).zip(it.weights()));
    let pose = |((&[x, y, z], joints), weights): ((&Point, &[u16; 4]), &[f32; 4])| {
        [0, 1, 2].map(|axis| {
            let rows = joints.map(|joint| clip.frame(frame)[usize::from(joint)][axis]);
            rows.iter()
                .zip(weights)
                .map(|(m, share)| share * (m[0] * x + m[1] * y + m[2] * z + m[3]))
                .sum()
        })
    };
    vertices.map(pose).collect()
}

/// All that a renderer takes on trust.
fn assert_sound(model: &Model, name: &str) {
    let clip = model.clip("walk");
    assert!(!model.parts().is_empty() && model.stride().is_normal(), "{name}");
    for part in model.parts() {
        let count = part.positions().len();
        assert!(
            !part.indices().is_empty() && part.indices().iter().all(|&it| (it as usize) < count),
            "{name}"
        );
        assert_eq!(
            [part.normals().len(), part.colors().len(), part.flex().len()],
            [count; 3],
            "{name}"
        );
        assert_eq!(part.uvs().len(), part.texture().map_or(0, |_| count), "{name}");
        assert_eq!(
            [part.joints().len(), part.weights().len()],
            [clip.map_or(0, |_| count); 2],
            "{name}"
        );
        let flex =
            part.flex().iter().flat_map(|it| [it.side, it.lift, it.lag, it.swing, it.pivot[0]]);
        let mut numbers =
            part.positions().iter().chain(part.normals()).flatten().copied().chain(flex);
        assert!(numbers.all(f32::is_finite), "{name}");
    }
    if let Some(clip) = clip {
        assert!(clip.seconds().is_normal(), "{name}");
        assert!(
            clip.frame(clip.frames() / 2)
                .as_flattened()
                .as_flattened()
                .iter()
                .all(|it| it.is_finite()),
            "{name}"
        );
        assert!(!posed(model, clip, 0).is_empty());
    }
}
