use super::*;

const WILD: &str =
    "height = 40\nrelief = 16\ncliffs = 0.6\noverhangs = 1\ncaves = 0.5\narches = 1\ncanyons = 0.3";

pub fn assert_stands_on_level_ground(land: &Land, site: &Placement) {
    for at in land.volume(site).iter().flat_map(VoxelBox::voxels).filter(|at| at.y == site.at.y) {
        assert_eq!(land.level(at.x, at.z), at.y, "{at}");
        assert_eq!(
            (land.terrain.floor_height(at), land.terrain.slope(at)),
            (at.y as f32, 0.0),
            "{at}"
        );
    }
}

#[test]
fn sites_keep_their_spacing_and_get_level_ground_in_the_wildest_land() {
    for seed in 0..5 {
        let sites =
            "sites = [{ prop = 'ruin', count = 4, spacing = 35 }, { prop = 'ruin', count = 4 }]";
        let land = Land::of_biome(&format!("{WILD}\n{sites}"), seed);
        assert_eq!((land.placed.len(), &land.notices[..]), (8, &[][..]));
        assert!(gaps(&land.spots("ruin")).take(4).all(|gap| gap >= 35.0));
        land.placed.iter().for_each(|site| assert_stands_on_level_ground(&land, site));
    }
}

#[test]
fn sites_that_are_packed_tight_do_not_spoil_each_others_ground() {
    let land =
        Land::of_biome("height = 40\nrelief = 30\nsites = [{ prop = 'ruin', count = 999 }]", 1);
    assert!(
        land.placed.len() > 60 && land.notices.len() == 1,
        "{} {:?}",
        land.placed.len(),
        land.notices
    );
    land.placed.iter().for_each(|site| assert_stands_on_level_ground(&land, site));
}

#[test]
fn a_site_that_cannot_be_placed_says_why() {
    for (size, spacing, notice) in [
        (
            [40, 20, 40],
            90,
            "placed 1 of 2 sites of `ruin`: no spot in `b` is clear of the other sites and 90 m",
        ),
        ([6, 20, 6], 0, "placed 0 of 2 sites of `ruin`: its footprint fits nowhere inside `b`"),
        ([40, 11, 40], 0, "placed 0 of 2 sites of `ruin`: it would reach over the top of the zone"),
    ] {
        let biome = format!(
            "[biome.b]\nheight = 10\nlayers = ['rock']\nsites = [{{ prop = 'ruin', count = 2, spacing = {spacing} }}]"
        );
        let land = Land::new(&format!("{biome}\n[zone.z]\nsize = {size:?}\nbiomes = ['b']"), 1);
        assert!(
            land.notices[0].starts_with("pack.toml:") && land.notices[0].contains(notice),
            "{:?}",
            land.notices
        );
    }
}

#[test]
fn a_platform_is_a_level_disc_at_its_height() {
    let land = Land::of_biome(&format!("{WILD}\nplatform = {{ height = 70, radius = 9 }}"), 1);
    let is_level =
        |at: Voxel| land.level(at.x, at.z) == 70 && land.terrain.floor_height(at) == 70.0;
    let is_middle = |middle: Voxel| {
        let around = VoxelBox::single(middle).grown(9).voxels();
        around.filter(|&at| at.y == 70 && apart(at, middle) <= 9.0).all(is_level)
    };
    assert!(land.surface().filter(|at| at.y == 70).any(is_middle));
    let too_high = Land::of_biome("height = 9\nplatform.height = 96", 1);
    assert!(
        too_high.notices[0]
            .ends_with("the platform of `b` was not made: the zone is not that high")
    );
}
