//! Fish.

mod life;
mod limits;
mod needs_shared;
mod senses;
mod shoals;
mod swimming;

use ecotone::{Gait, PropId, World};

use crate::support::*;

const SARDINE: &str = "[prop.sardine]\nmovement = 'swim'\nsize = 0.3\nspeed = 0.9\nsight = 4\n";

/// A tank with a floor at y = 1, and water up to one voxel under its top.
fn tank(tables: &str, [x, y, z]: [i32; 3], rest: &str) -> String {
    format!(
        "{tables}\n[zone.tank]\nsize = [{x}, {y}, {z}]\nsea_level = {}\nground = ['dirt']\n{rest}",
        y - 1
    )
}

fn in_tank(tables: &str) -> World {
    world(&tank(tables, [40, 16, 40], ""))
}

fn gait(world: &World, id: PropId) -> Gait {
    world.prop(id).unwrap().swimming().unwrap().gait
}

fn speed(world: &World, id: PropId) -> f32 {
    world.prop(id).unwrap().swimming().unwrap().speed
}

fn apart(a: [f32; 3], b: [f32; 3]) -> f32 {
    (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f32>().sqrt()
}
