use ecotone_worldgen::Niches;

use super::*;

/// Hills with ponds and caves.
fn hills(habitats: &str, zone: &str) -> Land {
    let biome = "height = 30\nrelief = 10\ncaves = 0.2\nlayers = ['grass', 'rock']\n\
                 surfaces = [{ layers = ['sand'], height = { min = 36 } }]";
    let zone = format!("[zone.z]\nsize = [96, 48, 96]\nbiomes = ['b']\n{zone}");
    Land::new(&format!("[biome.b]\n{biome}\nhabitats = [{habitats}]\n{zone}"), 3)
}

/// Checks that the ferns are just where `belongs` says, and that their seeds would be too.
fn assert_ferns_fill(land: &Land, belongs: impl Fn(Voxel) -> bool) {
    let (niches, fern) =
        (Niches::new(&land.catalog, land.zone), land.catalog.props.find("fern").unwrap());
    let is_solid = |at| land.terrain.is(Plane::Solid, at);
    let support = if niches.hangs(fern) { 1 } else { -1 };
    let all = land
        .terrain
        .bounds()
        .voxels()
        .filter(|&at| !is_solid(at) && is_solid(at.offset(0, support, 0)));
    let (mut fitting, mut unfit) = (0, 0);
    for at in all {
        assert_eq!(land.roots.contains(&at), belongs(at), "{at}");
        assert_eq!(niches.suits(&land.terrain, fern, at), Some(belongs(at)), "{at}");
        *if belongs(at) { &mut fitting } else { &mut unfit } += 1;
    }
    assert!(fitting > 20 && unfit > 20, "{fitting} {unfit}");
    assert_eq!(land.placed.len(), fitting);
    assert!(land.placed.iter().all(|it| it.hanging == niches.hangs(fern)));
    assert_eq!(
        niches.suits(&land.terrain, land.catalog.props.find("hare").unwrap(), Voxel::default()),
        None
    );
}

#[test]
fn plants_and_their_seeds_obey_each_condition() {
    type Rule = fn(&Land, Voxel) -> bool;
    let cases: [(&str, bool, Rule); 7] = [
        ("on = 'sand'", true, |land, at| land.material(at.offset(0, -1, 0)) == "sand"),
        ("slope = [10, 20]", true, |land, at| (10.0..=20.0).contains(&land.terrain.slope(at))),
        ("where = 'open'", true, |_, _| true),
        ("where = 'cave'", false, |_, _| true),
        ("where = 'cave', light = { min = 0.3 }", false, |land, at| land.terrain.light(at) >= 0.3),
        ("where = 'ceiling', on = 'rock'", false, |land, at| {
            land.material(at.offset(0, 1, 0)) == "rock"
        }),
        ("where = 'ceiling', slope = [0, 20]", false, |land, at| {
            land.terrain.ceiling_slope(at) <= 20.0
        }),
    ];
    for (condition, in_the_open, rule) in cases {
        let land = hills(&format!("{{ prop = 'fern', density = 1, {condition} }}"), "");
        assert_ferns_fill(&land, |at| {
            (at.y >= land.level(at.x, at.z)) == in_the_open && rule(&land, at)
        });
    }
}

#[test]
fn without_a_depth_a_habitat_keeps_to_its_biomes_side_of_the_waterline() {
    for (depth, sea, levels) in
        [("", 26, 26..99), ("", 34, 0..34), (", depth = [1, 2]", 26, 24..26)]
    {
        let land = hills(
            &format!("{{ prop = 'fern', density = 1{depth} }}"),
            &format!("sea_level = {sea}"),
        );
        assert_ferns_fill(&land, |at| at.y >= land.level(at.x, at.z) && levels.contains(&at.y));
    }
}

#[test]
fn a_habitat_keeps_to_its_biome() {
    let pack = |own: &str, zones: &str| {
        let biomes = format!(
            "[biome.a]\nheight = 5\nlayers = ['sand']\nhabitats = [{own}]\n[biome.b]\nheight = 5\nlayers = ['sand']"
        );
        Land::new(
            &format!(
                "{biomes}\n[zone.z]\nsize = [40, 9, 40]\nbiomes = ['a', 'b']\nhabitats = [{zones}]"
            ),
            1,
        )
    };
    for land in [
        pack("{ prop = 'fern', density = 1 }", ""),
        pack("", "{ prop = 'fern', density = 1, biomes = 'a' }"),
    ] {
        assert_ferns_fill(&land, |at| land.biome(at) == "a");
    }
}

#[test]
fn species_share_a_habitat_by_weight_and_keep_its_spacing() {
    let land = hills("{ prop = { fern = 3, moss = 1 }, count = [190, 200], spacing = 5 }", "");
    let (all, moss) = (land.placed.len(), land.spots("moss").len());
    assert!((190..=200).contains(&all) && moss.abs_diff(all / 4) <= 1, "{moss} of {all}");
    let spots = [land.spots("fern"), land.spots("moss")].concat();
    assert!(gaps(&spots).all(|gap| gap >= 5.0));
    let crowded = hills("{ prop = 'hare', count = 200, spacing = 30 }", "");
    assert!(crowded.notices[0].ends_with("no more fit with its `spacing`"));
}

#[test]
fn clumps_bring_plants_together() {
    let land = hills(
        "{ prop = 'fern', count = 80, clumps = { count = 8, radius = 3 } }, { prop = 'moss', count = 80 }",
        "",
    );
    let [clumped, spread] =
        ["fern", "moss"].map(|prop| gaps(&land.spots(prop)).sum::<f32>() / 80.0);
    assert_eq!(land.placed.len(), 160);
    assert!(clumped < 1.6 && spread > 4.0, "{clumped} {spread}");
}

#[test]
fn scattered_plants_go_to_their_species_habitats() {
    let land = hills(
        "{ prop = 'fern', count = 0, where = 'ceiling' }",
        "place = [{ prop = 'fern', count = 50 }]",
    );
    assert_eq!(land.placed.len(), 50);
    assert!(
        land.placed.iter().all(|it| it.hanging && land.material(it.at.offset(0, 1, 0)) != "air")
    );
}

#[test]
fn a_walker_cannot_have_a_habitat_on_ceilings() {
    let zone = "[zone.z]\nsize = [4, 4, 4]\nground = ['rock']\nhabitats = [{ prop = 'hare', count = 1, where = 'ceiling' }]";
    let faults = ecotone_pack::load_text(&format!("{BASICS}{zone}")).unwrap_err().to_string();
    assert!(faults.contains("only static props can hang, and `hare` is not"), "{faults}");
}
