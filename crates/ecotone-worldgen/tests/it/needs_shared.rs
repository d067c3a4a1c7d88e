use super::*;

#[test]
#[ignore = "needs ../shared"]
fn the_shelf_has_kelp_on_sand_and_two_wrecks_in_a_dark_deep() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples/shelf.toml");
    let loaded = ecotone_pack::load_text(&std::fs::read_to_string(path).unwrap()).unwrap();
    assert_eq!(loaded.warnings.to_string(), "");
    for seed in 1..=8 {
        let land = Land::of(loaded.catalog.clone(), seed);
        assert_eq!(land.notices, [""; 0]);
        assert!((450..700).contains(&land.spots("kelp").len()));
        for at in land.spots("kelp") {
            assert_eq!((land.material(at), land.material(at.offset(0, -1, 0))), ("water", "sand"));
        }
        let [first, second] = land.spots("wreck")[..] else { panic!("not two wrecks") };
        assert!(apart(first, second) >= 30.0);
        for wreck in land.placements("wreck") {
            assert!(land.biome(wreck.at) == "deep" && land.terrain.light(wreck.at) < 0.3);
            sites::assert_stands_on_level_ground(&land, wreck);
        }
        assert!(land.covered().iter().filter(|&&at| land.material(at) == "water").count() > 50_000);
    }
}
