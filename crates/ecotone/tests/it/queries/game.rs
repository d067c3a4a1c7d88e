//! Rows' `game` tables.

use ecotone::{GameValue, Pack, World};

use crate::support::*;

const TABLES: &str = "
[material.ore]
game.sound = 'clink'
[prop.thing]
abstract = true
movement = 'static'
size = 1
game = { tags = ['a', 'b'], loot = { gold = 2, odds = 0.5 }, rare = false }
[prop.chest]
extends = 'thing'
game = { tags = ['c'], loot.gold = 9007199254740993, since = 2020-01-02 }
[prop.pot]
extends = 'thing'
unset = ['game']
";

fn check(pack: &Pack) {
    let chest = pack.game("prop", "chest").unwrap();
    let names: Vec<_> = chest.fields().unwrap().map(|field| field.0).collect();
    assert_eq!(names, ["loot", "rare", "since", "tags"]);
    let tags: Vec<_> = chest.get("tags").unwrap().items().unwrap().map(|it| it.text()).collect();
    assert_eq!(tags, [Some("c")], "lists replace");
    let [gold, odds] = ["gold", "odds"].map(|key| chest.get("loot").unwrap().get(key).unwrap());
    assert_eq!((gold.integer(), odds.number()), (Some(9_007_199_254_740_993), Some(0.5)));
    assert_eq!((odds.integer(), odds.text(), odds.flag(), odds.get("a")), (None, None, None, None));
    assert!(gold.number().is_some() && chest.items().is_none() && odds.fields().is_none());
    assert_eq!(chest.get("rare").unwrap().flag(), Some(false));
    assert_eq!(chest.get("since").unwrap().text(), Some("2020-01-02"));
    let sound = pack.game("material", "ore").and_then(|it| it.get("sound")?.text());
    assert_eq!(sound, Some("clink"));
    for (table, row) in [("prop", "pot"), ("prop", "thing"), ("prop", "ore"), ("props", "chest")] {
        assert_eq!(pack.game(table, row), None::<GameValue>);
    }
}

#[test]
fn game_tables_are_inherited_and_survive_a_save() {
    let mut world = on_field(TABLES);
    let chest = put(&mut world, "chest", [3, 1, 3]);
    let loaded = World::load_bytes(&world.save_bytes()).unwrap();
    for world in [world, loaded] {
        check(world.pack());
        let kind = world.prop(chest).unwrap().kind();
        assert_eq!(kind.game(world.pack()), world.pack().game("prop", "chest"));
    }
}
