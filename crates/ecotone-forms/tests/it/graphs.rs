use ecotone_forms::Tables;

use crate::bench::{Bench, at};

#[test]
fn a_life_cycle_has_its_stages_and_arrows() {
    let mut bench = Bench::new("meadow", Tables::life_cycle);
    let arrows = [
        "leveret grows into buck",
        "doe gives birth to leveret",
        "doe mates with buck",
        "acorn grows into sapling",
    ];
    assert!(
        arrows.iter().all(|arrow| bench.has(arrow)) && !bench.has("buck gives birth to leveret")
    );
    assert!(
        ["acorn", "sapling", "oak"]
            .map(|it| bench.node(&format!("Select {it}")).rect().left())
            .is_sorted()
    );
    bench.click("Select leveret");
    assert_eq!(bench.window().selected, Some(at("prop.leveret")));
}

#[test]
fn the_food_web_follows_the_diets() {
    let mut bench = Bench::new("meadow", Tables::food_web);
    assert!(bench.has("hares is eaten by foxes") && !bench.has("grass is eaten by foxes"));
    assert!(
        ["grass", "hares", "foxes"]
            .map(|it| bench.node(&format!("Select {it}")).rect().left())
            .is_sorted()
    );
    bench.document().push(&at("diet.fox.eats"), "grass".into()).unwrap();
    bench.click("Select foxes");
    assert!(bench.has("grass is eaten by foxes"));
    assert_eq!(bench.window().selected, Some(at("prop.vixen")));
}

#[test]
fn loops_and_empty_packs_are_drawn() {
    let coats = "[prop.summer]\nmovement = 'static'\nsize = 1\ngrowth = { after = '1m', into = 'winter' }\n\
                 [prop.winter]\nextends = 'summer'\ngrowth.into = 'summer'";
    let bench = Bench::new(coats, Tables::life_cycle);
    assert!(bench.has("summer grows into winter") && bench.has("winter grows into summer"));
    assert!(Bench::new("blank", Tables::life_cycle).says("Nothing grows"));
    assert!(Bench::new("blank", Tables::food_web).says("Nothing eats"));
}
