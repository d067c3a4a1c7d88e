//! Stages, old age and inventories.

use ecotone::{Cause, EventKind};

use crate::support::*;

const STILL: &str = "[prop.still]\nabstract = true\nmovement = \"static\"\nsize = 1\n";

fn stills(rows: &[(&str, &str)]) -> String {
    let row = |(name, fields): &(_, _)| format!("[prop.{name}]\nextends = \"still\"\n{fields}\n");
    STILL.to_owned() + &rows.iter().map(row).collect::<String>()
}

#[test]
fn a_prop_keeps_its_identity_and_inventory_through_a_chain_of_stages() {
    let mut world = on_field(&stills(&[
        (
            "seed",
            "inventory.energy = { start = 3, max = 9 }\ngrowth = { after = '2s', into = ['shoot'] }",
        ),
        (
            "shoot",
            "inventory.energy = { start = 1, max = 9 }\ngrowth = { after = '3s', into = ['tree'] }",
        ),
        ("tree", "inventory.energy = { start = 1, max = 2 }"),
    ]));
    let id = put(&mut world, "seed", [5, 1, 5]);
    let stages = collect(&mut world, "10s", |event| match event.kind() {
        EventKind::Grew { from, .. } => Some((event.id(), format!("{from} to {}", event.name()))),
        _ => None,
    });
    assert_eq!(stages, [(40, (id, "seed to shoot".into())), (100, (id, "shoot to tree".into()))]);
    assert_eq!(world.prop(id).unwrap().age(), 200);
    assert_eq!(energy(&world, id), 2 * UNIT);
    assert_eq!(world.ledger().next().unwrap().lost, UNIT.into(), "what did not fit");
}

#[test]
fn branches_are_taken_by_weight() {
    let rows = [
        ("egg", "growth = { after = '1s', into = { hen = 3, cock = 1 } }"),
        ("hen", ""),
        ("cock", ""),
    ];
    let mut world = world(&field(&stills(&rows), "{ prop = 'egg', count = 1200 }"));
    run(&mut world, "2s");
    assert_eq!(count(&world, "egg").grew_out, 1200);
    assert!((840..960).contains(&count(&world, "hen").count), "{:?}", count(&world, "hen"));
}

#[test]
fn stages_can_loop_and_change_how_a_prop_moves() {
    let walker =
        "[prop.awake]\nmovement = 'walk'\nsize = 1\ngrowth = { after = '10s', into = ['asleep'] }";
    let asleep = ("asleep", "growth = { after = '10s', into = ['awake'] }");
    let mut world = on_field(&(stills(&[asleep]) + walker));
    let id = put(&mut world, "asleep", [20, 1, 20]);
    run(&mut world, "20s");
    let bed = position(&world, id);
    assert_ne!(bed, [20.5, 1.0, 20.5]);
    run(&mut world, "9s");
    assert_eq!(position(&world, id), bed);
    run(&mut world, "36s");
    assert_eq!((count(&world, "awake").grew_in, count(&world, "asleep").grew_in), (3, 3));
}

#[test]
fn a_last_stage_ends_in_old_age() {
    let mut world = on_field(&stills(&[("weed", "growth.after = '5s'")]));
    let id = put(&mut world, "weed", [5, 1, 5]);
    run(&mut world, "4.95s");
    assert!(world.prop(id).is_some());
    world.step().unwrap();
    let events: Vec<_> = world.events().map(|event| event.kind()).collect();
    assert!(matches!(
        events[..],
        [EventKind::Died { cause: Cause::OldAge, killer: None, .. }, EventKind::Removed { .. }]
    ));
    assert!(world.prop(id).is_none());
}

#[test]
fn props_placed_by_count_do_not_all_die_together() {
    let tables = stills(&[("weed", "growth.after = '100s'")]);
    let mut world = world(&field(&tables, "{ prop = 'weed', count = 1000 }"));
    run(&mut world, "50s");
    assert!((440..560).contains(&count(&world, "weed").count));
    run(&mut world, "50s");
    assert_eq!(deaths(&world, "weed", Cause::OldAge), 1000);
}

#[test]
fn production_stops_at_the_maximum() {
    let mut world =
        on_field(&stills(&[("herb", "inventory.energy = { start = 1, max = 3, rate = 0.5 }")]));
    let id = put(&mut world, "herb", [5, 1, 5]);
    run(&mut world, "2s");
    assert_eq!(energy(&world, id), 2 * UNIT);
    run(&mut world, "1m");
    let account = world.ledger().next().unwrap();
    assert_eq!((energy(&world, id), account.produced, account.lost), (3 * UNIT, 2_000_000, 0));
}

#[test]
fn a_prop_dies_when_any_resource_that_it_burns_runs_out_and_drops_the_rest() {
    let lamp =
        "inventory.energy = { start = 9, rate = -1 }\ninventory.oil = { start = 2, rate = -1 }";
    let ash = ("ash", "inventory.energy = { start = 0, max = 50 }");
    let tables = stills(&[("lamp", &format!("{lamp}\ndrops = 'ash'")), ash]) + "[resource.oil]";
    let mut world = on_field(&tables);
    put(&mut world, "lamp", [5, 1, 5]);
    let died = collect(&mut world, "5s", |event| match event.kind() {
        EventKind::Died { cause, .. } => Some(cause),
        _ => None,
    });
    assert_eq!(died, [(40, Cause::Starved)]);
    let ash = world.props_of("ash").unwrap().next().unwrap();
    assert_eq!((ash.position(), energy(&world, ash.id())), ([5.5, 1.0, 5.5], 7 * UNIT));
    assert_books_close(&world);
}

#[test]
fn a_dormant_seed_waits_for_a_gap_but_not_for_ever() {
    let seed = "growth = { after = '1s', into = ['bush'], dormant = { limit = 1, radius = 3, for = '2m' } }";
    let mut world = on_field(&stills(&[
        ("seed", &seed.replace("limit", "of = ['bush', 'rock'], limit")),
        ("bush", "growth.after = '1m'"),
        ("rock", ""),
    ]));
    put(&mut world, "bush", [5, 1, 5]);
    put(&mut world, "rock", [25, 1, 5]);
    let (lucky, luckless) =
        (put(&mut world, "seed", [6, 1, 5]), put(&mut world, "seed", [26, 1, 5]));
    run(&mut world, "59s");
    assert_eq!(world.prop(lucky).unwrap().name(), "seed");
    run(&mut world, "20s");
    assert_eq!(world.prop(lucky).unwrap().name(), "bush");
    assert_eq!(world.prop(luckless).unwrap().name(), "seed");
    run(&mut world, "43s");
    assert_eq!(deaths(&world, "seed", Cause::OldAge), 1);
}
