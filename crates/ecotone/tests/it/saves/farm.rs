//! A small world with a little of everything that a save holds.

use ecotone::{Action, Command, Pack, PropId, World, WorldBuilder};

use crate::support::*;

pub const FARM: &str = include_str!("farm.toml");

/// The farm's tables, with each text replaced by another.
pub fn farm_with(changes: &[(&str, &str)]) -> Pack {
    let text = changes.iter().fold(FARM.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    });
    Pack::from_text("farm.toml", &text).unwrap()
}

/// Hares doze for one second in five, and count how often.
pub fn builder(pack: &Pack) -> WorldBuilder {
    World::builder(pack).threads(1).behaviour("doze", |senses, notes| {
        (senses.tick() % 100 < 20).then(|| {
            notes[0] = notes[0].wrapping_add(1);
            Action::stand()
        })
    })
}

/// At tick 110, with an order under way, a ball in the air, and strokes to undo and to redo.
pub fn farm() -> World {
    let mut world = builder(&farm_with(&[])).build().unwrap();
    run(&mut world, "5s");
    let at = voxel(world.props_of("clover").unwrap().next().unwrap().position());
    fill(&mut world, "stone", at, at);
    fill(&mut world, "stone", [8, 1, 8], [14, 2, 14]);
    world.apply(&Command::undo()).unwrap();
    world.apply(&Command::order_move("lead", [20, 1, 20])).unwrap();
    world.apply(&Command::throw("ball", [5, 6, 5], [2.0, 4.0, 1.0])).unwrap();
    world.set_game_data(b"gold = 12");
    run(&mut world, "0.5s");
    world
}

/// The farm, saved, and loaded under changed tables.
pub fn farm_under(changes: &[(&str, &str)]) -> World {
    builder(&farm_with(changes)).load_bytes(&farm().save_bytes()).unwrap()
}

pub type Census = Vec<(PropId, String, String, [f32; 3], Vec<(String, i64)>)>;

/// What each prop is, where it is and what it holds, by id.
pub fn survey(world: &World) -> Census {
    let describe = |prop: ecotone::Prop| {
        let holds = prop.inventory().map(|(name, amount)| (name.into(), amount)).collect();
        (prop.id(), prop.name().into(), prop.zone().into(), prop.position(), holds)
    };
    let mut props: Census = world.props().map(describe).collect();
    props.sort_by_key(|prop| prop.0);
    props
}

/// The material of each voxel of a zone.
pub fn voxels(world: &World, zone: &str) -> Vec<String> {
    let zone = world.zones().find(|it| it.name() == zone).unwrap();
    let [x, y, z] = zone.size();
    (0..x * y * z).map(|i| zone.material([i % x, i / x % y, i / x / y]).unwrap().into()).collect()
}

/// Checks that a world is sound: its books close, and a save of it goes on just as it does.
pub fn assert_sound(mut world: World, builder: &WorldBuilder) {
    assert_books_close(&world);
    let mut twin = builder.load_bytes(&world.save_bytes()).unwrap();
    for world in [&mut world, &mut twin] {
        _ = world.apply(&Command::undo());
        run(world, "10s");
        assert_books_close(world);
    }
    assert_eq!(twin.hash(), world.hash());
}
