use ecotone_core::Vec3;
use ecotone_core::bytes::{Reader, Writer};

use super::*;

fn two(low: &str, high: &str, shares: &str, seed: u64) -> Land {
    let low = format!("[biome.low]\nheight = 64\nlayers = ['sand']\n{low}");
    let high = format!("[biome.high]\nheight = 130\nlayers = ['rock']\n{high}");
    Land::new(&format!("{low}\n{high}\n[zone.z]\nsize = [256, 150, 256]\nbiomes = {shares}"), seed)
}

fn borders(land: &Land) -> usize {
    land.surface()
        .filter(|&at| at.x > 0 && land.biome(at) != land.biome(at.offset(-1, 0, 0)))
        .count()
}

#[test]
fn neighbours_at_64_and_130_blend_without_stripes_or_spikes() {
    for seed in 0..3 {
        let land = two("relief = 3", "relief = 3", "['low', 'high']", seed);
        let (low, high) = land.range();
        assert!((61..=68).contains(&low) && (126..=133).contains(&high), "{low} {high}");
        assert!(land.steps().max() <= Some(2));
        let height = |x, z| land.terrain.floor_height(Voxel::new(x, land.level(x, z), z));
        for Voxel { x, z, .. } in
            land.surface().filter(|at| (1..255).contains(&at.x) && (1..255).contains(&at.z))
        {
            for (a, b) in
                [(height(x - 1, z), height(x + 1, z)), (height(x, z - 1), height(x, z + 1))]
            {
                assert!((a + b - 2.0 * height(x, z)).abs() < 0.3, "a kink at {x}, {z}");
            }
        }
    }
}

#[test]
fn a_biome_with_cliffs_drops_abruptly_at_its_border_and_has_no_spikes() {
    for seed in 0..12 {
        let land = two("cliffs = 0.8", "", "['low', 'high']", seed);
        assert!(land.steps().max() >= Some(8));
        let ring = |at: Voxel| {
            [(2, 0), (-2, 0), (0, 2), (0, -2)].map(|(x, z)| land.level(at.x + x, at.z + z))
        };
        let inner =
            land.surface().filter(|at| (2..254).contains(&at.x) && (2..254).contains(&at.z));
        let spikes = inner.filter(|&at| ring(at).iter().all(|&level| at.y > level + 6));
        assert_eq!(spikes.count(), 0, "{seed}");
    }
}

#[test]
fn biomes_get_their_weights_in_patches_of_their_size() {
    let [small, large] =
        [20, 120].map(|patch| two(&format!("patch = {patch}"), "", "{ low = 1, high = 3 }", 1));
    for land in [&small, &large] {
        let share = land.surface().filter(|&at| land.biome(at) == "low").count() as f32 / 65536.0;
        assert!((share - 0.25).abs() < 0.005, "{share}");
        assert!(
            land.surface()
                .all(|at| (land.biome(at) == "low")
                    == (land.material(at.offset(0, -1, 0)) == "sand"))
        );
    }
    assert!(borders(&small) > 3 * borders(&large));
}

#[test]
fn water_changes_smoothly_from_one_biomes_to_the_next_also_after_a_save() {
    let water = "water = { color = '#204060', visibility = 10, drift = 1 }";
    let (land, mut out) = (two(water, "", "['low', 'high']", 1), Writer::default());
    land.terrain.write(&mut out, &land.catalog);
    let terrain = Terrain::read(&mut Reader::new(&out.finish()), &land.catalog).unwrap();
    let murk = |x: f32, z: f32| {
        terrain.murk(&land.catalog, &land.catalog.zones[land.zone], Vec3::new(x, 5.0, z))
    };
    let mut ends = BTreeSet::new();
    for at in land.surface() {
        let (here, next) = (murk(at.x as f32, at.z as f32), murk(at.x as f32 + 0.5, at.z as f32));
        assert!((here.visibility - next.visibility).abs() < 1.3);
        if here.visibility == 10.0 {
            assert_eq!((here.color, here.drift), ([32.0, 64.0, 96.0], 1.0));
        }
        ends.insert(here.visibility as i32);
    }
    assert_eq!((ends.first(), ends.last()), (Some(&10), Some(&30)));
}

#[test]
fn a_zones_light_comes_from_its_row() {
    let zone = "[zone.z]\nsize = [4, 20, 4]\nground = ['rock']\nsea_level = 11\nsunlight = 0.5\nlight_depth = 10";
    let light = Land::new(zone, 1).terrain.light(Voxel::new(1, 1, 1));
    assert!((light - 0.25).abs() < 1e-6);
}

#[test]
fn seventeen_materials_are_kept_where_a_map_draws_them() {
    let signs = "abcdefghijklmnopq";
    let rows: String = signs.chars().map(|sign| format!("[material.{sign}]\n")).collect();
    let legend: String =
        signs.chars().map(|sign| format!("{sign} = ['rock', '{sign}', 'water', 'a']\n")).collect();
    let backwards: String = signs.chars().rev().collect();
    let zone = format!("[zone.z]\nheight = 5\nmap = '''\n{signs}{signs}\n{backwards}{signs}\n'''");
    let land = Land::new(&format!("{rows}{zone}\n[zone.z.legend]\n{legend}"), 1);
    let line = |z| (0..34).map(|x| land.material(Voxel::new(x, 1, z))).collect::<String>();
    assert_eq!([line(0), line(1)], [signs.repeat(2), backwards + signs]);
    assert_eq!([0, 2, 4].map(|y| land.material(Voxel::new(33, y, 1))), ["rock", "water", "air"]);
}

#[test]
fn the_sea_leaves_a_sealed_hollow_in_a_map_dry() {
    let legend =
        "{ '.' = ['rock'], '#' = ['rock', 'rock', 'rock'], 'o' = ['rock', 'air', 'rock'] }";
    let land = Land::new(
        &format!("[zone.z]\nheight = 5\nsea_level = 4\nmap = '.o#o#'\nlegend = {legend}"),
        1,
    );
    assert_eq!([0, 1, 3].map(|x| land.material(Voxel::new(x, 1, 0))), ["water", "water", "air"]);
}
