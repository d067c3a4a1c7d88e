use std::collections::BTreeSet;

use ecotone_forms::Tables;
use egui::{PointerButton, vec2};

use crate::bench::{Bench, at, faults, value};

const POST: &str =
    "[prop.post]\nmovement = 'static'\nsize = 1\n[prop.cow]\nmovement = 'walk'\nsize = 1";

fn painter() -> Bench {
    let mut bench = Bench::new(POST, Tables::volume);
    bench.select(at("prop.post"));
    bench
}

/// Through these columns, on a sheet of nine by nine.
fn stroke(bench: &mut Bench, button: PointerButton, columns: &[[i64; 2]]) {
    let sheet = bench.node("Voxels of the layer").rect();
    let point =
        |&[x, z]: &[i64; 2]| sheet.center() + vec2(x as f32, z as f32) * sheet.width() / 9.0;
    bench.drag(button, &columns.iter().map(point).collect::<Vec<_>>());
}

fn voxels(bench: &Bench) -> BTreeSet<[i64; 3]> {
    let mut voxels = BTreeSet::new();
    for block in bench.get("prop.post.volume").iter().flat_map(|it| it.as_array().unwrap()) {
        let along = |axis| {
            block["from"][axis].as_integer().unwrap()..=block["to"][axis].as_integer().unwrap()
        };
        for (x, y) in along(0).flat_map(|x| along(1).map(move |y| (x, y))) {
            voxels.extend(along(2).map(|z| [x, y, z]));
        }
    }
    voxels
}

#[test]
fn a_wall_with_a_window_is_painted_layer_by_layer() {
    let mut bench = painter();
    stroke(&mut bench, PointerButton::Primary, &[[-2, 1], [0, 1], [2, 1]]);
    bench.click("Copy upwards");
    bench.click("Copy upwards");
    assert_eq!(bench.get("prop.post.volume"), value("[{ from = [-2, 0, 1], to = [2, 2, 1] }]"));
    bench.click("Layer below");
    bench.click("Erase voxels");
    stroke(&mut bench, PointerButton::Primary, &[[0, 1]]);
    assert!(voxels(&bench).len() == 14 && !voxels(&bench).contains(&[0, 1, 1]));
    assert!(faults(bench.document()).is_empty());
    bench.click("Clear all");
    assert_eq!((bench.get("prop.post.volume"), bench.undo_all()), (None, 5));
}

#[test]
fn any_strokes_leave_just_their_voxels() {
    let (mut bench, mut expected, mut seed) = (painter(), BTreeSet::new(), 7u32);
    let mut draw = |count: u32| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        i64::from((seed >> 16) % count)
    };
    for layer in [0, 1, 0, 1] {
        for _ in 0..12 {
            let (erases, from, to, z) = (draw(3) == 0, -draw(3), draw(3), draw(3));
            let button = if erases { PointerButton::Secondary } else { PointerButton::Primary };
            stroke(&mut bench, button, &[[from, z], [to, z]]);
            for voxel in (from..=to).map(|x| [x, layer, z]) {
                _ = if erases { expected.remove(&voxel) } else { expected.insert(voxel) };
            }
            assert_eq!(voxels(&bench), expected);
        }
        bench.click(if layer == 0 { "Layer above" } else { "Layer below" });
    }
}

#[test]
fn a_creature_has_none() {
    let mut bench = painter();
    bench.select(at("prop.cow"));
    assert!(bench.says("A creature fills no voxels") && !bench.has("Voxels of the layer"));
}
