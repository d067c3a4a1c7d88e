//! Materials, biomes and zones.

use ecotone_core::{Span, Voxel};
use ecotone_pack::catalog::{AIR, Abundance, Ground, Spot, WATER};
use ecotone_pack::load_text;

use crate::faults::assert_cases;
use crate::support::*;

#[test]
fn air_and_water_come_first_and_a_pack_may_replace_them() {
    let materials = catalog("[material.ab]\n[material.water]\ncolor = '#0aF'").materials;
    assert_eq!((materials.find("air"), materials.find("water")), (Some(AIR), Some(WATER)));
    assert_eq!(materials[WATER].color, [0, 0xaa, 0xff]);
    assert_eq!(materials[materials.find("ab").unwrap()].color, [0x80; 3]);
    assert_error("[material.air]\nabstract = true", "true", &["built in"]);
}

#[test]
fn a_generated_zone_reads_as_written() {
    let catalog = load_text(WEB).unwrap().catalog;
    let (id, biome) = catalog.biomes.iter().next().unwrap();
    let [loam, stone] = ["loam", "stone"].map(|name| catalog.materials.find(name).unwrap());
    assert_eq!((biome.height, biome.relief, &biome.layers[..]), (6.0, 2.0, &[loam, stone][..]));
    let habitat = &biome.habitats[0];
    assert_eq!((habitat.abundance, &habitat.on[..]), (Abundance::Density(0.1), &[loam][..]));
    assert_eq!((habitat.slope, habitat.depth), (Some(Span::new(0.0, 30.0)), None));
    let zone = &catalog.zones[catalog.start.unwrap()];
    assert_eq!(
        (zone.size, zone.sea_level, zone.max_props),
        (Voxel::new(32, 16, 32), Some(5), None)
    );
    assert_eq!(
        (&zone.ground, zone.place[1].spot),
        (&Ground::Biomes(vec![(id, 1.0)]), Spot::Scattered(10))
    );
    let line = WEB.lines().position(|line| line.contains("\"sow\", count")).unwrap() + 1;
    assert_eq!(zone.place[1].origin, format!("pack.toml:{line}:40"));
}

#[test]
fn in_a_map_the_column_is_x_and_the_line_is_z() {
    let catalog = catalog(&web_where(".#..", "..#."));
    let zone = &catalog.zones[catalog.zones.find("pen").unwrap()];
    let Ground::Drawn { columns, signs } = &zone.ground else { panic!("it is drawn") };
    let heights: Vec<_> = signs.iter().map(|&sign| columns[usize::from(sign)].len()).collect();
    assert_eq!(
        (zone.size, heights),
        (Voxel::new(4, 4, 3), vec![1, 1, 1, 1, 1, 1, 3, 1, 1, 1, 1, 1])
    );
    assert_eq!(
        (zone.place[0].spot, zone.place[0].facing),
        (Spot::At(Voxel::new(2, 1, 0)), Some(90.0))
    );
}

#[test]
fn a_map_may_be_indented_and_use_any_script() {
    let text =
        web_where("....\n.#..\n....\n", "\n  ....\n  .山.. \n  ....\n  ").replace("\"#\"", "'山'");
    let catalog = catalog(&text);
    assert_eq!(catalog.zones[catalog.zones.find("pen").unwrap()].size, Voxel::new(4, 4, 3));
}

#[test]
fn faults_of_a_map_are_marked_in_the_drawing() {
    assert_cases(&[
        (".#..", ".#.", ".#.", &["3 signs, and others 4"]),
        ("....\n.#", "...\n.#", "...", &["3 signs, and others 4"]),
        (".#..\n....", ".#?.\n.??.", "?", &["not in the legend", "`#` or `.`"]),
        ("....\n.#..\n....", "", "map", &["empty"]),
        ("height = 4", "height = 2", "[\"stone\", \"stone\", \"loam\"]", &["3 voxels tall"]),
        ("\"#\" =", "\"##\" =", "\"##\"", &["one character"]),
        ("height = 4", "", "pen", &["needs `height`"]),
        ("height = 4", "height = 4\nsize = [4, 4, 4]", "[4, 4, 4]", &["[4, 4, 3]"]),
    ]);
    let error = assert_error(&web_where(".#..", ".#.?").replace('\n', "\r\n"), "?", &[]);
    assert_eq!((error.column, &*error.source_line), (4, ".#.?"));
}

#[test]
fn a_zone_needs_one_kind_of_ground() {
    assert_cases(&[
        ("biomes = \"downs\"", "", "dale", &["`biomes`, `ground`, `map` or `heightmap`"]),
        ("biomes = \"downs\"", "biomes = 'downs'\nground = 'loam'", "'loam'", &["both"]),
        ("size = [32, 16, 32]", "", "dale", &["needs `size`"]),
        ("sea_level = 5", "height = 5", "height", &["goes with a `map`"]),
        ("[\"loam\", \"stone\"]", "['water']", "'water'", &["solid", "`sea_level`"]),
        ("density = 0.1, ", "density = 0.1, count = 3, ", "3", &["both"]),
    ]);
    assert_error(
        "[zone.a]\nsize = [1, 1, 1]\nground = ['air', 'air']",
        "['air', 'air']",
        &["2 voxels tall"],
    );
}

#[test]
fn a_prop_that_cannot_stand_where_it_is_put_is_found_by_the_check() {
    assert_cases(&[
        ("[2, 1, 0]", "[4, 1, 0]", "[4, 1, 0]", &["outside", "[3, 3, 2]"]),
        ("[2, 1, 0]", "[1, 1, 1]", "[1, 1, 1]", &["inside solid", "[1, 3, 1]"]),
        (
            "facing = 90 }",
            "facing = 90 }, { prop = 'herb', at = [2,1,0] }",
            "[2,1,0]",
            &["`boulder`"],
        ),
        ("facing = 90", "count = 9", "9", &["both `at` and `count`"]),
        (", count = 10", "", "{ prop = \"sow\" }", &["needs `at` or `count`"]),
        ("sea_level = 5", "max_props = 19", "19", &["20 props"]),
    ]);
    let flat = format!("{ROCK}[material.m]\n[zone.a]\nsize = [2, 2, 2]\nground = 'm'\n");
    assert_error(
        &format!("{flat}place = [{{ prop = 'rock', at = [1, 0, 1] }}]"),
        "[1, 0, 1]",
        &["[1, 1, 1]"],
    );
}

#[test]
fn a_biome_above_the_top_of_its_zone_draws_a_warning() {
    let loaded = web_with(&["biome.downs.height=40"]).unwrap();
    assert_only(&loaded.warnings, "[32, 16, 32]", &["ground at 40"]);
}
