//! The example pack and its commands, unchanged.

use ecotone::Script;

use super::*;

#[test]
#[ignore = "needs ../shared"]
fn the_yard_does_what_its_comments_say() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples/yard");
    let pack = Pack::load(format!("{path}.toml")).unwrap();
    assert!(pack.warnings().is_empty());
    let script = Script::load(format!("{path}.commands.jsonl"), &pack).unwrap();
    let (mut world, mut told) = (seeded(&pack, 1), Vec::new());
    while world.tick() < 300 {
        for line in script.due(world.tick()) {
            world.apply(&line.command).unwrap();
        }
        world.step().unwrap();
        told.extend(world.events().filter_map(|event| match event.kind() {
            EventKind::Arrived { .. } => {
                Some(format!("{} at {:?}", event.name(), event.position()))
            }
            EventKind::Exploded { .. } => {
                Some(format!("{} at tick {}", event.name(), world.tick()))
            }
            _ => None,
        }));
    }
    assert_eq!(
        told,
        ["raider at [8.5, 1.0, 3.5]", "frag at tick 140", "raider at [1.5, 1.0, 1.5]"]
    );
}
