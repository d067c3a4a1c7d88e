use ecotone_core::bytes::Writer;
use ecotone_core::{Purpose, Stream};
use ecotone_worldgen::noise::Noise;

use super::*;

const EVERYTHING: &str = "
[biome.wild]
height = 40
relief = 14
roughness = 0.8
cliffs = 0.5
canyons = 0.4
overhangs = 0.8
arches = 1
caves = 0.2
layers = ['grass', 'dirt', 'rock']
surfaces = [{ layers = ['sand'], slope = [30, 50] }]
sites = [{ prop = 'ruin', count = 3 }]
habitats = [{ prop = ['fern', 'moss'], density = 0.05, clumps = {} }]

[biome.desert]
height = 25
relief = 6
dunes = 1
layers = ['sand']
platform = { radius = 5 }

[zone.z]
size = [100, 70, 75]
sea_level = 24
biomes = ['wild', 'desert']
";

fn bytes(terrain: &Terrain, catalog: &Catalog) -> Vec<u8> {
    let mut out = Writer::default();
    terrain.write(&mut out, catalog);
    out.finish()
}

/// Threads take the chunks in different orders.
#[test]
fn the_terrain_is_the_same_at_any_thread_count_and_vector_width() {
    let catalog = catalog(EVERYTHING);
    let made = |threads, vectors, seed| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        bytes(&pool.install(|| generate(&catalog, catalog.start.unwrap(), seed, vectors)), &catalog)
    };
    let first = made(1, Vectors::Off, 5);
    for (threads, vectors) in
        [(1, Vectors::Best), (2, Vectors::Best), (8, Vectors::Best), (8, Vectors::Off)]
    {
        assert!(made(threads, vectors, 5) == first, "{threads} {vectors:?}");
    }
    assert!(made(1, Vectors::Best, 6) != first);
}

#[test]
fn rows_that_a_zone_does_not_use_change_nothing_in_it() {
    let extra = "[material.aaa]\n[biome.aaa]\nheight = 1\nlayers = ['aaa']\n[zone.aaa]\nsize = [1, 1, 1]\nground = []";
    let mut crowded = catalog(&format!("{EVERYTHING}{extra}"));
    crowded.start = crowded.zones.find("z");
    let (plain, crowded) = (Land::new(EVERYTHING, 1), Land::of(crowded, 1));
    assert!(bytes(&plain.terrain, &plain.catalog) == bytes(&crowded.terrain, &crowded.catalog));
    assert_eq!(plain.placed, crowded.placed);
}

#[test]
fn noise_depends_only_on_the_place() {
    let noise =
        Noise::new(&mut Stream::new(1, Purpose::named("test"), 0, 0), [37.0, 9.0, 20.0], 3, 0.5);
    let (mut a, mut b) = (vec![[0.0; 32]; 1024], vec![[0.0; 32]; 1024]);
    let origin = Voxel::default();
    noise.fill(Vectors::Off, origin, &mut b);
    for (back, rounding) in [(13, 1e-4), (0, 0.0)] {
        noise.fill(Vectors::Best, origin.offset(-back, -5, -20), &mut a);
        for (x, z) in (0..19).flat_map(|x| (0..12).map(move |z| (x, z))) {
            let pairs = a[(z + 20) * 32 + x + back as usize][5..].iter().zip(b[z * 32 + x]);
            assert!(pairs.into_iter().all(|(a, b)| (a - b).abs() <= rounding), "{x} {z}");
        }
    }
    let power = a.as_flattened().iter().map(|sample| sample * sample).sum::<f32>() / 32768.0;
    assert!((0.4..2.0).contains(&power), "{power}");
}

#[test]
fn hills_are_walkable_and_have_a_pond_on_every_seed() {
    let meadow = "[biome.b]\nheight = 12\nrelief = 5\nlayers = ['grass', 'dirt', 'rock']\n\
                  [zone.z]\nsize = [128, 32, 128]\nsea_level = 9\nbiomes = ['b']";
    for seed in 0..20 {
        let land = Land::new(meadow, seed);
        let (low, high) = land.range();
        assert!((7..=8).contains(&low) && (16..=17).contains(&high), "{low} {high}");
        assert!(land.steps().filter(|&step| step > 1).count() < 30);
        assert!(land.surface().filter(|&at| land.terrain.depth(at) > 0).count() > 500);
        for at in land.surface() {
            assert_eq!(land.terrain.depth(at), (9 - at.y).max(0));
            assert_eq!([1, 4].map(|down| land.material(at.offset(0, -down, 0))), ["grass", "rock"]);
        }
    }
}

#[test]
fn roughness_dunes_and_cliffs_make_the_ground_steeper() {
    let slopes = |fields: &str| {
        let land = Land::of_biome(&format!("height = 40\nrelief = 12\n{fields}"), 1);
        assert!(land.range().0 >= 28 && land.range().1 <= 52, "{fields}");
        let mut slopes: Vec<f32> = land.surface().map(|at| land.terrain.slope(at)).collect();
        slopes.sort_by(f32::total_cmp);
        [slopes[slopes.len() / 2], slopes[slopes.len() * 99 / 100]]
    };
    let [smooth, hills, crags, dunes, cliffs] =
        ["roughness = 0", "", "roughness = 1", "dunes = 1", "cliffs = 0.9"].map(slopes);
    assert!(smooth[0] < hills[0] && hills[0] < crags[0], "{smooth:?} {hills:?} {crags:?}");
    assert!(dunes[0] > smooth[0] && dunes[1] > hills[1] + 5.0, "{dunes:?}");
    assert!(cliffs[0] < hills[0] && cliffs[1] > 70.0, "{cliffs:?}");
}

#[test]
fn canyons_cut_deep_into_a_plateau_on_every_seed() {
    for seed in 0..4 {
        let land = Land::of_biome("height = 60\ncanyons = 1", seed);
        assert_eq!(land.range(), (20, 60));
        assert!(land.surface().filter(|at| at.y == 60).count() > 128 * 128 / 4);
    }
}

/// The voxels of one kind that those at the start reach, face to face.
fn reach(terrain: &Terrain, mut frontier: Vec<Voxel>, solid: bool) -> impl Fn(Voxel) -> bool {
    let size = terrain.size();
    let index = move |at: Voxel| ((at.z * size.x + at.x) * size.y + at.y) as usize;
    let mut seen = vec![false; (size.x * size.y * size.z) as usize];
    while let Some(at) = frontier.pop() {
        if terrain.contains(at)
            && terrain.is(Plane::Solid, at) == solid
            && !std::mem::replace(&mut seen[index(at)], true)
        {
            frontier.extend(
                [-1, 1]
                    .iter()
                    .flat_map(|&d| [at.offset(d, 0, 0), at.offset(0, d, 0), at.offset(0, 0, d)]),
            );
        }
    }
    move |at| seen[index(at)]
}

#[test]
fn overhangs_and_arches_give_cover_and_nothing_floats() {
    assert_eq!(Land::of_biome("height = 30\nrelief = 15\ncliffs = 1", 1).covered(), []);
    for fields in [
        "height = 30\nrelief = 15\noverhangs = 1",
        "height = 30\narches = 0.1",
        "height = 30\ncaves = 1",
    ] {
        let land = Land::of_biome(fields, 1);
        assert!(land.covered().len() > 150, "{fields}: {}", land.covered().len());
        let is_joined = reach(&land.terrain, vec![Voxel::default()], true);
        assert!(
            land.terrain
                .bounds()
                .voxels()
                .all(|at| is_joined(at) == land.terrain.is(Plane::Solid, at))
        );
    }
}

#[test]
fn caves_hollow_their_share_of_the_rock_and_can_be_entered() {
    for (caves, seed) in [(0.02, 1), (0.1, 2), (0.3, 3), (0.6, 4)] {
        let land = Land::of_biome(&format!("height = 50\nrelief = 8\ncaves = {caves}"), seed);
        let hollow = land.covered();
        let share = hollow.len() as f32 / (128 * 128 * 50) as f32;
        assert!((share - caves).abs() < 0.03 + 0.2 * caves, "{caves}: {share}");
        let is_reached = reach(&land.terrain, vec![Voxel::new(0, 95, 0)], false);
        let sealed = hollow.iter().filter(|&&at| !is_reached(at)).count();
        assert!(sealed * 500 < hollow.len(), "{caves}: {sealed} of {}", hollow.len());
    }
}

#[test]
fn surfaces_follow_slope_and_height() {
    let surfaces = "surfaces = [{ layers = ['rock'], slope = [25, 90] }, { layers = ['sand'], height = { max = 35 } }]";
    let land = Land::of_biome(&format!("height = 40\nrelief = 15\n{surfaces}"), 2);
    let mut seen = BTreeSet::new();
    for at in land.surface().filter(|at| (1..127).contains(&at.x) && (1..127).contains(&at.z)) {
        let expected = match (land.terrain.slope(at), at.y) {
            (27.0.., _) => ["rock", "rock", "rock"],
            (..23.0, ..=34) => ["sand", "sand", "rock"],
            (..23.0, 36..) => ["grass", "dirt", "rock"],
            _ => continue,
        };
        assert_eq!([1, 2, 3].map(|down| land.material(at.offset(0, -down, 0))), expected, "{at}");
        seen.insert(expected);
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn extreme_biomes_in_odd_zones_still_give_ground() {
    let mut dice = Stream::new(1, Purpose::named("test"), 0, 0);
    for seed in 0..60 {
        let mut pick = |values: &[f32]| values[dice.below(values.len() as u64) as usize];
        let mut text = String::new();
        for name in ["a", "b", "c"] {
            text += &format!(
                "[biome.{name}]\nlayers = ['sand', 'rock']\npatch = {}\n",
                pick(&[8.0, 50.0, 4096.0])
            );
            text += &format!("platform.radius = {}\n", pick(&[1.0, 9.0, 256.0]));
            text += &format!(
                "sites = [{{ prop = ['ruin', 'hare'], count = 9, spacing = {} }}]\n",
                pick(&[0.0, 4096.0])
            );
            for field in ["height", "relief"] {
                text += &format!("{field} = {}\n", pick(&[0.0, 0.5, 20.0, 30.0, 1024.0]));
            }
            for field in ["roughness", "dunes", "cliffs", "canyons", "overhangs", "arches", "caves"]
            {
                text += &format!("{field} = {}\n", pick(&[0.0, 1e-9, 0.5, 1.0]));
            }
        }
        let size = [0; 3].map(|_| pick(&[1.0, 2.0, 33.0, 64.0, 70.0]) as i32);
        text += &format!(
            "[zone.z]\nsize = {size:?}\nbiomes = {{ a = 1, b = {}, c = 1 }}",
            pick(&[1e-6, 1.0, 1e6])
        );
        let land = Land::new(&text, seed);
        assert!(land.surface().all(|at| land.terrain.is(Plane::Solid, at.with_y(0))), "{text}");
    }
}
