//! Animals that wound, whatever their diet or size.

use ecotone::{Cause, EventKind, Pack};

use super::*;

#[test]
fn a_small_biter_harasses_a_player_at_its_rate_through_armour() {
    let mut world = on_field(&format!(
        "{HERO}equipment = 'boots'\n[armor.boots]\nslot = 'feet'\nvalue = 1\n\
         [prop.gnat]\nmovement = 'walk'\nsize = 0.1\nattacks = 'hero'\nbite = {{ damage = 3, every = '2s' }}"
    ));
    let (hero, _) = (put(&mut world, "hero", [9, 1, 9]), put(&mut world, "gnat", [12, 1, 9]));
    steer(&mut world, hero, [9.5, 1.0, 9.5]);
    let hits = collect(&mut world, "23s", |event| match event.kind() {
        EventKind::Hit { amount, cause, attacker_name, .. } => {
            Some((amount, cause, attacker_name == Some("gnat")))
        }
        _ => None,
    });
    assert!(
        (10..=11).contains(&hits.len()) && hits.iter().all(|it| it.1 == (2.0, Cause::Bitten, true)),
        "{hits:?}"
    );
    assert!(hits.windows(2).all(|pair| (40..=42).contains(&(pair[1].0 - pair[0].0))), "{hits:?}");
    assert_eq!(health(&world, hero), 100.0 - 2.0 * hits.len() as f32);
}

#[test]
fn a_pack_brings_down_something_bigger_and_eats_it() {
    let mut world = on_field(
        "[prop.elk]\nmovement = 'walk'\nsize = 2.5\nspeed = 2\nhealth = 100\ninventory.energy.start = 90\ndrops = 'meat'\n\
         [prop.meat]\nmovement = 'dynamic'\nsize = 1\ninventory.energy = { start = 0, max = 90 }\n\
         [prop.wolf]\nmovement = 'walk'\nsize = 1.2\nsight = 25\nattacks = 'elk'\nbite.damage = 10\n\
         diet = ['meat']\ninventory.energy = { start = 5, max = 30 }",
    );
    let (elk, mut has_fled) = (put(&mut world, "elk", [20, 1, 20]), false);
    (0..4).for_each(|i| _ = put(&mut world, "wolf", [10, 1, 14 + 3 * i]));
    watch(&mut world, "1m", |world| {
        has_fled |= world.prop(elk).is_some_and(|it| it.behaviour() == Some("flee"))
    });
    assert!(
        has_fled && deaths(&world, "elk", Cause::Bitten) == 1 && eaten(&world, "wolf", "meat") > 0
    );
    assert_books_close(&world);
}

#[test]
fn a_bite_with_nobody_to_bite_is_pointed_out() {
    let pack = Pack::from_text(
        "a.toml",
        "pack.name = 'a'\n[prop.a]\nmovement = 'walk'\nsize = 1\nbite.damage = 1",
    )
    .unwrap();
    assert!(pack.warnings()[0].message().contains("nobody to bite"));
}
