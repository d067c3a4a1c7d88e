//! The example pack, unchanged.

use ecotone::Pack;
use ecotone_lab::{Plan, Run};

#[test]
#[ignore = "needs the folder `shared` beside the checkout"]
fn the_hares_of_the_warren_breed_on_every_seed() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples/warren.toml");
    let scenario = Pack::load(path).unwrap().scenario("hares_breed").unwrap();
    assert!(scenario.warnings().is_empty());
    assert_eq!(Plan::new(&scenario).seeds, 1..=5);
    for seed in 1..=5 {
        let outcome = Run::new(&scenario, seed).unwrap().finish().unwrap();
        assert!(outcome.passed(), "{outcome:?}");
    }
}
