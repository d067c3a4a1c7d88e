//! An app with no renderer, and small worlds.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use bevy_ecotone::ecotone::{self, Command, Pack, PropId};
use bevy_ecotone::{DrawStatus, EcotoneCamera, EcotonePlugin, Simulation};

pub const HARE: &str =
    "[prop.hare]\nmovement = 'walk'\nsize = 0.8\nspeed = 2\nbrain.behaviours = []\n";

/// A flat field of 32 by 32 metres, whose floor is at y = 1. `zone` adds to its row.
pub fn field(tables: &str, zone: &str) -> ecotone::World {
    let text = format!(
        "[material.dirt]\ncolor = '#999'\n{tables}\n[zone.field]\nsize = [32, 12, 32]\nground = ['dirt']\n{zone}"
    );
    ecotone::World::new(&Pack::from_text("field.toml", &text).unwrap(), 1).unwrap()
}

pub fn built_in(name: &str, seed: u64) -> ecotone::World {
    ecotone::World::new(&Pack::load(name).unwrap(), seed).unwrap()
}

pub fn above_the_field() -> Transform {
    Transform::from_xyz(16.0, 45.0, 16.0).looking_to(Vec3::NEG_Y, Vec3::NEG_Z)
}

/// Each of its frames takes so many milliseconds.
pub fn bare_app(world: ecotone::World, milliseconds: u64) -> App {
    let mut app = App::new();
    app.add_plugins((MinimalPlugins, EcotonePlugin::default()))
        .insert_resource(Simulation::new(world))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(milliseconds)));
    app
}

/// With a camera, and past the first frame, in which no time passes.
pub fn app(world: ecotone::World, milliseconds: u64) -> App {
    let mut app = bare_app(world, milliseconds);
    app.world_mut().spawn((EcotoneCamera, above_the_field()));
    app.update();
    app
}

pub fn run(app: &mut App, frames: usize) {
    (0..frames).for_each(|_| app.update());
}

pub fn simulation(app: &mut App) -> Mut<'_, Simulation> {
    app.world_mut().resource_mut()
}

pub fn status(app: &App) -> &DrawStatus {
    app.world().resource()
}

pub fn apply(app: &mut App, command: Command) {
    simulation(app).apply(&command).unwrap();
}

pub fn place(app: &mut App, prop: &str, at: [i32; 3]) -> PropId {
    simulation(app).apply(&Command::place(prop, at)).unwrap().unwrap()
}

/// Runs until the terrain is meshed.
pub fn settle(app: &mut App) {
    for _ in 0..10_000 {
        app.update();
        if status(app).is_complete() {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("it never settled");
}
