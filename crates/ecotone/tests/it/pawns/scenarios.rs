//! The scenarios of the drills, and of the built-in pack.

use ecotone::Pack;
use ecotone_lab::{Plan, Run};

fn assert_passes(pack: &Pack, name: &str) {
    let scenario = pack.scenario(name).unwrap();
    assert!(scenario.warnings().is_empty(), "{name}: {:?}", scenario.warnings());
    let plan = Plan::new(&scenario);
    let outcomes =
        plan.seeds.clone().map(|seed| Run::new(&scenario, seed).unwrap().finish().unwrap());
    let missed: Vec<_> = outcomes.filter(|it| !it.passed() || !it.notices.is_empty()).collect();
    assert!(plan.runs() - missed.len() >= plan.required(), "{name}: {:#?}", missed[0]);
}

#[test]
fn every_drill_passes() {
    let (pack, text) = (super::drills(&[]), include_str!("drills.toml"));
    assert!(pack.warnings().is_empty(), "{:?}", pack.warnings());
    let names = text.lines().filter_map(|it| it.strip_prefix("[scenario.")?.strip_suffix(']'));
    assert!(names.skip(1).inspect(|name| assert_passes(&pack, name)).count() > 30);
}

#[test]
fn the_squad_breaches_the_compound_without_an_order() {
    assert_passes(&Pack::load("breach").unwrap(), "assault");
}
