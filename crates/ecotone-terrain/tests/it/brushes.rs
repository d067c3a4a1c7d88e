use ecotone_pack::catalog::{AIR, WATER};
use ecotone_terrain::{Brush, Edit, Mode, Plane, Shape};

use super::*;

fn dab(terrain: &mut Terrain, brush: Brush) -> Edit {
    terrain.brush(&brush).unwrap()
}

fn ball(mode: Mode, at: [i32; 3], radius: f32) -> Brush {
    Brush::new(mode, Shape::Sphere, at.into(), radius)
}

fn height(terrain: &Terrain, x: i32, z: i32) -> f32 {
    terrain.floor_height(Voxel::new(x, terrain.top(Plane::Solid, x, z).unwrap() + 1, z))
}

/// The sum of the steps between neighbours in the middle of the zone.
fn roughness(terrain: &Terrain) -> f32 {
    let step = |at: Voxel| (height(terrain, at.x, at.z) - height(terrain, at.x + 1, at.z)).abs();
    area([27, 0, 27], [37, 0, 37]).voxels().map(step).sum()
}

fn random_brush(dice: &mut Stream, size: Voxel) -> Brush {
    let (at, material) = (anywhere(dice, size), Id::new(2 + dice.below(20) as u16));
    let modes = [
        Mode::Add(material),
        Mode::Remove,
        Mode::Remove,
        Mode::Smooth,
        Mode::Flatten(at.y as f32),
        Mode::Paint(material),
        Mode::Roughen,
    ];
    Brush {
        mode: modes[dice.below(7) as usize],
        shape: [Shape::Sphere, Shape::Box, Shape::Cylinder][dice.below(3) as usize],
        at,
        radius: 0.3 + 9.0 * dice.unit(),
        half_height: 0.3 + 9.0 * dice.unit(),
        strength: (1.5 * dice.unit()).min(1.0),
        falloff: (1.5 * dice.unit() - 0.5).max(0.0),
        seed: dice.bits(),
    }
}

#[test]
fn a_stroke_across_a_chunk_corner_changes_eight_chunks_and_is_undone_exactly() {
    let (mut terrain, catalog) = (land(40, 0), catalog());
    let before = terrain.clone();
    let edit = dab(&mut terrain, ball(Mode::Remove, [32, 32, 32], 4.0));
    assert_eq!(terrain.chunks_changed_since(&before).len(), 8);
    for voxel in area([20, 20, 20], [44, 39, 44]).voxels() {
        let way = voxel.offset(-32, -32, -32).to_array().map(|way| way * way);
        assert_eq!(terrain.is(Plane::Solid, voxel), way.iter().sum::<i32>() > 16, "{voxel}");
    }
    terrain.undo(&edit);
    assert!(bytes(&terrain, &catalog) == bytes(&before, &catalog));
}

#[test]
fn random_edits_undo_and_redo_exactly_also_from_a_save() {
    let catalog = catalog();
    for seed in 0..4 {
        let (mut terrain, mut dice) = (Terrain::new(Voxel::new(45, 37, 40)), dice(seed));
        terrain.fill(area([0, 0, 0], [99, 17, 99]), ROCK);
        terrain.fill(area([20, 0, 0], [99, 33, 99]), SAND);
        terrain.pour_sea(25);
        let (mut states, mut edits) = (vec![terrain.clone()], Vec::new());
        for round in 0..50 {
            let (brush, last) = (random_brush(&mut dice, terrain.size()), terrain.clone());
            let edit = match round % 5 {
                0 => terrain
                    .fill_with_record(VoxelBox::single(brush.at).grown(3), Id::new(round % 3)),
                _ => dab(&mut terrain, brush),
            };
            let state =
                |terrain: &Terrain, voxel| (terrain.density(voxel), terrain.material(voxel));
            let changed =
                last.bounds().voxels().filter(|&at| state(&last, at) != state(&terrain, at));
            assert_eq!(edit.changed(), changed.map(VoxelBox::single).reduce(|a, b| a.union(&b)));
            let mut out = Writer::default();
            edit.write(&mut out, &catalog);
            edits.push(Edit::read(&mut Reader::new(&out.finish()), &catalog).unwrap());
            states.push(terrain.clone());
        }
        let mut terrain = reloaded(&terrain, &catalog);
        for (edit, before) in edits.iter().zip(&states).rev() {
            terrain.undo(edit);
            assert!(bytes(&terrain, &catalog) == bytes(before, &catalog));
        }
        for (edit, after) in edits.iter().zip(&states[1..]) {
            terrain.redo(edit);
            assert!(bytes(&terrain, &catalog) == bytes(after, &catalog));
        }
    }
}

#[test]
fn a_damaged_record_is_refused_or_leaves_a_sound_terrain() {
    let (mut terrain, catalog, mut out) = (land(32, 0), catalog(), Writer::default());
    dab(&mut terrain, ball(Mode::Add(SAND), [31, 32, 5], 0.6)).write(&mut out, &catalog);
    let good = out.finish();
    for flip in 0..8 * good.len().min(120) {
        let mut bad = good.clone();
        bad[flip / 8] ^= 1 << (flip % 8);
        if let Ok(edit) = Edit::read(&mut Reader::new(&bad), &catalog) {
            let mut terrain = terrain.clone();
            terrain.undo(&edit);
            assert_eq!(reloaded(&terrain, &catalog).chunks_changed_since(&terrain), []);
        }
    }
}

#[test]
fn two_hundred_weak_dabs_hollow_out_solid_rock_little_by_little() {
    for (strength, falloff) in [(0.01, 0.0), (0.05, 0.5), (0.1, 1.0)] {
        let mut terrain = land(64, 0);
        let brush = Brush { strength, falloff, ..ball(Mode::Remove, [32, 32, 32], 3.0) };
        dab(&mut terrain, brush);
        assert_eq!(count(&terrain, AIR), 1);
        (1..200).for_each(|_| drop(dab(&mut terrain, brush)));
        // 123 voxels have their centres in the sphere.
        assert!((57..=123).contains(&count(&terrain, AIR)), "{strength}: {}", count(&terrain, AIR));
    }
}

#[test]
fn two_hundred_small_dabs_in_a_line_dig_a_tunnel() {
    let mut terrain = land(64, 0);
    for step in 0..200 {
        dab(
            &mut terrain,
            Brush { strength: 0.3, ..ball(Mode::Remove, [7 + step / 4, 30, 30], 1.0) },
        );
    }
    assert!(area([7, 29, 30], [56, 31, 30]).voxels().all(|voxel| terrain.material(voxel) == AIR));
    assert_eq!(count(&terrain, AIR), 50 * 5 + 2);
}

#[test]
fn each_shape_adds_the_voxels_whose_centres_it_holds() {
    for (shape, voxels) in [(Shape::Sphere, 81), (Shape::Box, 25 * 3), (Shape::Cylinder, 21 * 3)] {
        let mut terrain = land(1, 0);
        let brush = Brush::new(Mode::Add(SAND), shape, Voxel::new(31, 31, 31), 2.5);
        dab(&mut terrain, Brush { half_height: 1.5, ..brush });
        assert_eq!(count(&terrain, SAND), voxels, "{shape:?}");
    }
}

#[test]
fn strength_and_falloff_make_a_lower_and_softer_mound() {
    let mound = |strength, falloff| {
        let mut terrain = land(20, 0);
        dab(&mut terrain, Brush { strength, falloff, ..ball(Mode::Add(SAND), [32, 20, 32], 8.0) });
        [32, 38, 41].map(|x| height(&terrain, x, 32) - 20.0)
    };
    let (hard, weak, soft) = (mound(1.0, 0.0), mound(0.25, 0.0), mound(0.25, 1.0));
    assert!((hard[0] - 8.5).abs() < 0.1 && hard[2] == 0.0, "{hard:?}");
    assert!((1.9..2.6).contains(&weak[0]) && (weak[1] - 2.0).abs() < 0.1, "{weak:?}");
    assert!(soft[0] > 1.5 && (0.05..0.8).contains(&soft[1]), "{soft:?}");
}

#[test]
fn roughening_is_undone_by_smoothing_and_by_flattening() {
    let mut terrain = land(20, 0);
    dab(&mut terrain, ball(Mode::Roughen, [32, 20, 32], 12.0));
    let (rough, mut smoothed) = (roughness(&terrain), terrain.clone());
    assert!(rough > 20.0, "{rough}");
    (0..3).for_each(|_| drop(dab(&mut smoothed, ball(Mode::Smooth, [32, 20, 32], 12.0))));
    assert!(roughness(&smoothed) < rough / 3.0, "{} of {rough}", roughness(&smoothed));
    dab(&mut terrain, ball(Mode::Flatten(22.25), [32, 20, 32], 12.0));
    assert_eq!((roughness(&terrain), height(&terrain, 30, 35)), (0.0, 22.25));
    assert_eq!(terrain.material(Voxel::new(30, 21, 35)), ROCK);
}

#[test]
fn smoothing_at_the_zones_edge_does_not_wear_it_away() {
    let mut terrain = land(3, 0);
    (0..9).for_each(|_| drop(dab(&mut terrain, ball(Mode::Smooth, [0, 2, 0], 6.0))));
    assert_eq!(count(&terrain, ROCK), 64 * 64 * 3);
}

#[test]
fn paint_changes_materials_and_no_shape() {
    let painted = |strength| {
        let mut terrain = land(20, 22);
        let brush = Brush::new(Mode::Paint(SAND), Shape::Box, Voxel::new(30, 20, 30), 5.0);
        dab(&mut terrain, Brush { strength, ..brush });
        assert_eq!(count(&terrain, WATER), 64 * 64 * 2);
        count(&terrain, SAND)
    };
    assert_eq!(painted(1.0), 11 * 11 * 5);
    assert!((120..240).contains(&painted(0.3)));
}

#[test]
fn a_bad_brush_is_refused_and_one_outside_the_zone_does_nothing() {
    let (mut terrain, good) = (land(20, 0), ball(Mode::Remove, [5, 20, 5], 2.0));
    for (bad, cause) in [
        (Brush { radius: f32::NAN, ..good }, "radius"),
        (Brush { half_height: 1e9, ..good }, "at most 64"),
        (Brush { strength: -1.0, ..good }, "strength"),
        (Brush { falloff: 2.0, ..good }, "falloff"),
        (Brush { mode: Mode::Add(WATER), ..good }, "solid materials"),
        (Brush { mode: Mode::Flatten(f32::INFINITY), ..good }, "flatten"),
    ] {
        assert!(terrain.brush(&bad).unwrap_err().contains(cause), "{cause}");
    }
    assert_eq!(dab(&mut terrain, ball(Mode::Remove, [i32::MAX, i32::MIN, 5], 9.0)).changed(), None);
}
