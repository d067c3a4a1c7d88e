//! Equipment, dialogue, and commands that cannot be done.

use ecotone::{ErrorKind, Script};

use super::*;
use crate::support::run;

#[test]
fn equipment_comes_and_goes_with_its_health_and_rounds() {
    let mut world = range(&["prop.dummy.equipment=['vest', 'pistol']"]);
    let (me, gun) =
        (post(&mut world, "dummy", [10, 20], EAST), post(&mut world, "recruit", [20, 20], WEST));
    let state = |world: &World| {
        let me = world.prop(me).unwrap();
        let spare = me.rounds("pistol").and_then(|rounds| rounds.spare);
        (
            me.equipment().collect::<Vec<_>>().join(" "),
            me.health().unwrap(),
            me.max_health().unwrap(),
            spare,
        )
    };
    ["plate", "medkit", "gear.pouch"]
        .into_iter()
        .for_each(|it| apply(&mut world, Command::equip(me, it)));
    assert_eq!(state(&world), ("pistol plate medkit pouch".into(), 150.0, 150.0, Some(9)));
    ["plate", "pouch"].into_iter().for_each(|it| apply(&mut world, Command::unequip(me, it)));
    apply(&mut world, Command::order_attack(gun, [10, 1, 20]));
    run(&mut world, "2s");
    assert_eq!(state(&world), ("pistol medkit".into(), 30.0, 150.0, Some(4)));
    apply(&mut world, Command::unequip(me, "medkit"));
    assert_eq!(state(&world), ("pistol".into(), 1.0, 100.0, Some(4)));
}

#[test]
fn lines_are_drawn_by_situation() {
    let (pack, mut spotted) = (drills(&[]), std::collections::BTreeSet::new());
    for seed in 1..=10 {
        let mut world = seeded(&pack, seed);
        post(&mut world, "dummy", [10, 20], EAST);
        post(&mut world, "sentry", [20, 20], WEST);
        let said = collect(&mut world, "5s", |event| match event.kind() {
            EventKind::Said { situation, line, .. } => Some(format!("{situation}: {line}")),
            _ => None,
        });
        assert_eq!((said.len(), said[1].1.as_str()), (2, "kill: Got one."));
        spotted.insert(said[0].1.clone());
    }
    assert_eq!(Vec::from_iter(spotted), ["spotted: Contact!", "spotted: There!"]);
}

#[test]
fn a_command_that_cannot_be_done_says_why_and_changes_nothing() {
    let mut world = range(&[]);
    let [me, hare, chest] = [("recruit", 10), ("hare", 12), ("crate", 14)]
        .map(|(it, x)| post(&mut world, it, [x, 20], 0.0));
    let (hash, nobody) = (world.hash(), PropId::from(99));
    for (command, why) in [
        (Command::order_attack(me, me), "itself"),
        (Command::order_attack(me, hare), "no `health`"),
        (Command::order_attack(me, nobody), "dead"),
        (Command::order_attack(me, [99, 1, 1]), "outside"),
        (Command::order_attack(hare, me), "no weapon"),
        (Command::order_use(me, "frag", [1, 1, 1]), "carries no frag"),
        (Command::order_stop(chest), "only a creature"),
        (Command::equip(chest, "rifle"), "only a creature"),
        (Command::equip(nobody, "vest"), "dead"),
        (Command::unequip(hare, "vest"), "has no vest"),
        (Command::detonate(me), "no remote gadget"),
    ] {
        let error = world.apply(&command).unwrap_err();
        assert!(error.kind() == ErrorKind::Refused && error.to_string().contains(why), "{error}");
    }
    assert!(world.apply(&Command::equip(me, "rifel")).unwrap_err().to_string().contains("rifle"));
    assert_eq!(world.hash(), hash);
}

#[test]
fn a_bad_line_of_a_script_is_explained() {
    let pack = drills(&[]);
    for (fields, why) in [
        (r#""do": "order""#, "`attack`"),
        (r#""do": "order", "atack": 2"#, "`attack`"),
        (r#""do": "order", "move": 2, "attack": 2"#, "both"),
        (r#""do": "order", "stop": false"#, "true"),
        (r#""do": "order", "use": "frag""#, "no `at`"),
        (r#""do": "order", "use": "hare", "at": 2"#, "no gadget `hare`"),
        (r#""do": "order", "move": 2, "at": 2"#, "no field `at`"),
        (r#""do": "equip", "item": "vets""#, "vest"),
    ] {
        let line = format!(r#"{{"time": "1s", "who": 1, {fields}}}"#);
        let error = Script::from_text("orders.jsonl", &line, &pack).unwrap_err().to_string();
        assert!(error.contains(why), "{error}");
    }
}
