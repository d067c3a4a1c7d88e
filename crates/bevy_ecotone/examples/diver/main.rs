//! A small game: `cargo run -p bevy_ecotone --example diver`.

mod game;

use bevy::prelude::*;
use bevy_ecotone::{EcotonePlugin, Simulation, ecotone};

fn main() -> Result<(), ecotone::Error> {
    let world = ecotone::World::new(&ecotone::Pack::load("reef")?, 1)?;
    App::new()
        .add_plugins((DefaultPlugins, EcotonePlugin::default(), game::plugin))
        .insert_resource(Simulation::new(world))
        .run();
    Ok(())
}
