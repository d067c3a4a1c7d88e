//! The example `diver`, played by its keys.

#[path = "../../examples/diver/game.rs"]
mod game;

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy_ecotone::ecotone::{Command, Search};

use self::game::Diver;
use crate::support::*;

struct Player(App);

impl Player {
    fn diver(&mut self) -> Mut<'_, Diver> {
        self.0.world_mut().resource_mut()
    }

    fn at(&mut self) -> Vec3 {
        let id = self.diver().id.unwrap();
        simulation(&mut self.0).world().prop(id).unwrap().position().into()
    }

    fn hold(&mut self, key: KeyCode, frames: usize) {
        self.0.world_mut().resource_mut::<ButtonInput<KeyCode>>().press(key);
        run(&mut self.0, frames);
        self.0.world_mut().resource_mut::<ButtonInput<KeyCode>>().reset_all();
        self.0.update();
    }

    /// Skips the swim to a metre over the nearest of a row.
    fn visit(&mut self, row: &str) {
        let (search, id) =
            (Search::within(self.at().into(), 500.0).among(row), self.diver().id.unwrap());
        let [x, y, z] =
            simulation(&mut self.0).zone().nearest(&search).unwrap().unwrap().position();
        apply(&mut self.0, Command::steer(id, [x, (y + 1.0).min(59.0), z], [0.0, 0.0, 1.0]));
    }
}

#[test]
fn the_diver_swims_harvests_catches_digs_and_is_bitten() {
    let mut app = bare_app(built_in("reef", 1), 50);
    app.init_resource::<ButtonInput<KeyCode>>().init_resource::<ButtonInput<MouseButton>>();
    app.init_resource::<AccumulatedMouseMotion>().add_plugins(game::plugin);
    run(&mut app, 4);
    let mut player = Player(app);

    let start = player.at();
    player.hold(KeyCode::KeyW, 20);
    assert!(player.at().distance(start) > 3.0);

    player.visit("sardine");
    player.hold(KeyCode::KeyF, 1);
    player.visit("kelp");
    player.hold(KeyCode::KeyE, 1);
    assert!(player.diver().fish == 1 && player.diver().kelp > 1.0);

    player.hold(KeyCode::ArrowDown, 20);
    player.hold(KeyCode::KeyW, 20);
    let floor = player.at().y;
    for _ in 0..6 {
        player.hold(KeyCode::KeyG, 1);
        player.hold(KeyCode::KeyW, 20);
    }
    assert!(player.at().y < floor - 4.0, "{floor} {}", player.at());

    player.visit("shark");
    run(&mut player.0, 300);
    assert!(player.diver().bites > 0);
}
