//! A fish acts only on what it can see.

use ecotone::Command;

use super::*;

/// Whether a sardine that faces +z flees from a pike that hangs at this offset.
fn flees(zone: &str, sardine: &str, pike: &str, [x, z]: [i32; 2]) -> bool {
    let tables = format!(
        "[prop.sardine]\nmovement = 'swim'\nsize = 0.3\nsight = 12\ninventory.energy.start = 1\n\
         brain.behaviours = ['flee']\n{sardine}\n[prop.pike]\nmovement = 'swim'\nsize = 1\n\
         diet = ['sardine']\ninventory.energy.start = 1\nbrain.behaviours = []\n{pike}"
    );
    let mut world = world(&tank(&tables, [40, 16, 40], zone));
    let fish = put(&mut world, "sardine", [20, 8, 20]);
    world.apply(&Command::place("pike", [20 + x, 8, 20 + z])).unwrap();
    let mut has_fled = false;
    watch(&mut world, "1s", |world| {
        has_fled |= world.prop(fish).unwrap().behaviour() == Some("flee")
    });
    has_fled
}

#[test]
fn it_has_a_blind_spot_behind_it() {
    assert!(flees("", "", "", [0, 8]) && flees("", "", "", [8, -4]));
    assert!(!flees("", "", "", [0, -8]));
    assert!(!flees("", "field_of_view = 120", "", [8, 0]));
}

#[test]
fn murky_water_shortens_its_sight() {
    assert!(!flees("water.visibility = 5", "", "", [0, 8]));
    assert!(flees("water.visibility = 5", "", "", [0, 4]));
}

#[test]
fn in_the_dark_it_sees_only_what_is_near_or_glows() {
    let dark = "light_depth = 0.5";
    assert!(!flees(dark, "", "", [0, 8]) && flees(dark, "", "", [0, 3]));
    assert!(flees(dark, "", "glow = '#ffffff'", [0, 8]));
    assert!(flees(dark, "dark_sight = 1", "", [0, 8]));
}
