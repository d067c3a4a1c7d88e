use std::collections::BTreeMap;

use ecotone_pack::catalog::{AIR, WATER};
use ecotone_terrain::density::{FULL, crossing};
use ecotone_terrain::{Chunk, Plane, Window, bits};

use super::*;

const SIZE: Voxel = Voxel::new(37, 45, 34);

/// A terrain with smooth ground and random boxes, and what each of its voxels should be.
fn sculpted(seed: u64) -> (Terrain, BTreeMap<Voxel, (i8, Id<Material>)>) {
    let (mut terrain, mut dice) = (Terrain::new(SIZE), dice(seed));
    let mut model: BTreeMap<_, _> = terrain.bounds().voxels().map(|v| (v, (-FULL, AIR))).collect();
    let mut chunk = Chunk::default();
    for _ in 0..1500 {
        let (x, z) = (dice.below(32) as i32, dice.below(32) as i32);
        let densities = [0; 32].map(|_| [-FULL, -126, -1, 1, 40, FULL][dice.below(6) as usize]);
        chunk.shape(bits::column_index(x, z), &densities, Id::new(2));
        for (y, density) in (0..).zip(densities) {
            model
                .insert(Voxel::new(x, y, z), (density, if density > 0 { Id::new(2) } else { AIR }));
        }
    }
    terrain.set_chunk(Voxel::default(), chunk.pack(SIZE));
    for _ in 0..30 {
        let corner = anywhere(&mut dice, SIZE);
        let area = VoxelBox::between(corner, corner.offset(20, -12, -9));
        let material = Id::new(2 + dice.below(20) as u16);
        terrain.fill(area, material);
        for voxel in area.voxels().filter(|&voxel| terrain.contains(voxel)) {
            model.insert(voxel, (FULL, material));
        }
    }
    (terrain, model)
}

#[test]
fn every_query_agrees_with_a_plain_map_of_voxels() {
    for seed in 0..3 {
        let (terrain, model) = sculpted(seed);
        let (terrain, mut window) = (reloaded(&terrain, &catalog()), Window::default());
        window.copy(&terrain, terrain.bounds().grown(2));
        for (index, voxel) in terrain.bounds().grown(2).voxels().enumerate() {
            let expected = model.get(&voxel).copied().unwrap_or((-FULL, AIR));
            assert_eq!((terrain.density(voxel), terrain.material(voxel)), expected, "{voxel}");
            assert_eq!((window.densities[index], window.materials[index]), expected, "{voxel}");
            let solid = model.get(&voxel).is_none_or(|voxel| voxel.0 > 0);
            assert_eq!(terrain.is(Plane::Solid, voxel), solid, "{voxel}");
        }
        for Voxel { x, z, .. } in area([0, 0, 0], [36, 0, 33]).voxels() {
            let top = (0..SIZE.y).rfind(|&y| model[&Voxel::new(x, y, z)].0 > 0);
            assert_eq!(terrain.top(Plane::Solid, x, z), top);
        }
    }
}

#[test]
fn a_column_reads_the_same_as_its_voxels_at_any_place() {
    let (mut terrain, _) = sculpted(7);
    terrain.fill(area([0, 20, 0], [9, 50, 40]), WATER);
    terrain.set_volume(area([5, 28, 5], [40, 60, 9]), BOULDER);
    terrain.set_volume(area([7, 30, 0], [8, 33, 40]), Presence::default());
    terrain.fill(area([20, 25, 0], [34, 35, 6]), Id::new(3));
    for plane in
        [Plane::Solid, Plane::Volume, Plane::Blocked, Plane::Water, Plane::Walls, Plane::Opaque]
    {
        for x in -1..39 {
            for y in (-100..110).chain([i32::MIN, i32::MAX - 32]) {
                let is = |i| u32::from(terrain.is(plane, Voxel::new(x, y + i, 6))) << i;
                assert_eq!(
                    terrain.column(plane, x, y, 6),
                    (0..32).map(is).sum::<u32>(),
                    "{plane:?} {x} {y}"
                );
            }
        }
    }
    for voxel in terrain.bounds().voxels() {
        let either = terrain.is(Plane::Solid, voxel) || terrain.is(Plane::Volume, voxel);
        assert_eq!(terrain.is(Plane::Blocked, voxel), either);
    }
    assert!(terrain.is(Plane::Volume, Voxel::new(6, 44, 6)));
    terrain.rebuild_caches();
    assert_eq!(terrain.top(Plane::Volume, 6, 6), None);
}

#[test]
fn equal_voxels_give_equal_bytes_whatever_their_history() {
    let (mut worn, _) = sculpted(1);
    let mut fresh = Terrain::new(SIZE);
    worn.fill(worn.bounds(), Id::new(5));
    worn.fill(area([0, 9, 0], [99, 99, 99]), AIR);
    worn.fill(area([3, 3, 3], [4, 4, 4]), Id::new(9));
    worn.set_volume(area([1, 1, 1], [20, 20, 20]), BOULDER);
    fresh.fill(area([0, 0, 0], [9, 8, 9]), Id::new(9));
    for shell in [([0, 0, 0], [99, 2, 99]), ([0, 5, 0], [99, 8, 99]), ([0, 0, 0], [2, 8, 99])] {
        fresh.fill(area(shell.0, shell.1), Id::new(5));
    }
    for shell in [([5, 0, 0], [99, 8, 99]), ([0, 0, 0], [99, 8, 2]), ([0, 0, 5], [99, 8, 99])] {
        fresh.fill(area(shell.0, shell.1), Id::new(5));
    }
    assert!(bytes(&worn, &catalog()) == bytes(&fresh, &catalog()));
    assert_eq!(worn.chunks_changed_since(&fresh), []);
}

#[test]
fn a_clone_keeps_its_voxels_and_tells_which_chunks_changed() {
    let (mut terrain, _) = sculpted(2);
    let (snapshot, before) = (terrain.clone(), bytes(&terrain, &catalog()));
    let spot = area([33, 44, 2], [33, 50, 2]);
    assert_eq!(terrain.fill(spot, WATER).map(|changed| changed.max), Some(spot.min));
    assert_eq!(terrain.fill(spot, WATER), None);
    assert_eq!(terrain.chunks_changed_since(&snapshot), [Voxel::new(1, 1, 0)]);
    assert!(bytes(&snapshot, &catalog()) == before);
}

#[test]
fn a_filled_voxel_has_the_surface_on_its_faces_also_beside_smooth_ground() {
    assert_eq!([crossing(FULL, -FULL), crossing(FULL, -5), crossing(20, -FULL)], [0.5; 3]);
    assert_eq!(crossing(16, -48), 0.25);
}

#[test]
fn damaged_bytes_are_refused_or_give_a_usable_terrain() {
    let (catalog, mut dice) = (catalog(), dice(3));
    let good = bytes(&sculpted(3).0, &catalog);
    for round in 0..600 {
        let mut bad = good.clone();
        let place = if round < 300 { round } else { dice.below(good.len() as u64) as usize };
        assert!(Terrain::read(&mut Reader::new(&good[..place]), &catalog).is_err());
        bad[place] ^= 1 << dice.below(8);
        if let Ok(terrain) = Terrain::read(&mut Reader::new(&bad), &catalog) {
            Window::default().copy(&terrain, terrain.bounds());
            assert_eq!(reloaded(&terrain, &catalog).chunks_changed_since(&terrain), []);
        }
    }
}

#[test]
fn a_tall_volume_rooted_at_a_chunks_top_is_whole() {
    let (mut terrain, trunk) =
        (Terrain::new(Voxel::new(40, 100, 40)), area([31, 31, 31], [32, 70, 32]));
    terrain.set_volume(trunk, BOULDER);
    for voxel in trunk.grown(2).voxels() {
        assert_eq!(terrain.is(Plane::Blocked, voxel), trunk.contains(voxel), "{voxel}");
    }
}
