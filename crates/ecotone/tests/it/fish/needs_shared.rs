//! The example pack, unchanged.

use ecotone::{Pack, World};

use super::*;

#[test]
#[ignore = "needs the folder `shared` beside the checkout"]
fn the_grouper_of_the_tank_gets_out_of_its_pocket() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples/tank.toml");
    let pack = Pack::load(path).unwrap();
    assert!(pack.warnings().is_empty());
    let mut world = World::new(&pack, 1).unwrap();
    let (grouper, mut is_out) = (world.props_of("grouper").unwrap().next().unwrap().id(), false);
    watch(&mut world, "1m", |world| is_out |= position(world, grouper)[0] < 10.0);
    assert!(is_out && world.props_of("sardine").unwrap().count() == 40);
}
