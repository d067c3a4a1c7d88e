//! Brushes, undo and redo, with the props on the ground.

use ecotone::{Brush, Cause, Command, ErrorKind, Script, Shape, World};

use crate::support::*;

/// Rock up to y = 32, where chunks meet, and room for 48 m above it.
const QUARRY: &str = "
    [material.clay]
    [prop.tree]
    movement = 'static'
    size = 40
    volume = [{ from = [0, 0, 0], to = [0, 39, 0] }]
    inventory.energy = { start = 5, max = 500, rate = 1 }
    growth.after = '1m'
    [prop.boulder]
    movement = 'static'
    size = 1
    [prop.sheep]
    movement = 'walk'
    size = 1
    inventory.energy = { start = 9 }
    drops = 'fleece'
    [prop.fleece]
    movement = 'dynamic'
    size = 1
    inventory.energy = { start = 0, max = 9 }
    [biome.flat]
    height = 32
    layers = ['dirt']
    [zone.quarry]
    size = [64, 80, 64]
    biomes = ['flat']
";

fn apply(world: &mut World, command: Command) {
    world.apply(&command).unwrap();
}

fn dig(world: &mut World, at: [i32; 3], radius: f32) {
    apply(world, Command::brush(Brush::remove(), at, radius));
}

#[test]
fn a_stroke_across_a_chunk_corner_is_undone_and_redone_exactly_with_its_props() {
    let mut world = world(QUARRY);
    let tree = put(&mut world, "tree", [31, 32, 31]);
    let boulder = put(&mut world, "boulder", [33, 32, 32]);
    put(&mut world, "sheep", [32, 32, 33]);
    run(&mut world, "0.6s");
    let before = world.hash();

    dig(&mut world, [32, 32, 32], 6.0);
    let after = world.hash();
    let corners = [[31, 31, 31], [32, 31, 31], [31, 31, 32], [32, 31, 32]];
    assert!(corners.iter().all(|&at| !world.default_zone().is_solid(at)));
    assert!(world.prop(tree).is_none() && position(&world, boulder)[1] < 28.0);

    apply(&mut world, Command::undo());
    assert_eq!(world.hash(), before);
    assert_eq!((world.prop(tree).unwrap().name(), position(&world, boulder)[1]), ("tree", 32.0));
    apply(&mut world, Command::redo());
    assert_eq!(world.hash(), after);
}

#[test]
fn two_hundred_small_dabs_dig_into_solid_rock_and_can_all_be_undone() {
    let mut world = world(QUARRY);
    let before = world.hash();
    let spots = || (0..200).map(|step| [7 + step / 4, 16, 32]);
    for at in spots() {
        apply(&mut world, Command::brush(Brush::remove().strength(0.4).falloff(0.5), at, 1.5));
    }
    assert!(spots().all(|at| world.default_zone().material(at) == Some("air")));
    assert_eq!(world.default_zone().material([30, 19, 32]), Some("dirt"));
    (0..200).for_each(|_| apply(&mut world, Command::undo()));
    assert_eq!(world.hash(), before);
    assert_eq!(world.apply(&Command::undo()).unwrap_err().kind(), ErrorKind::Refused);
}

#[test]
fn digging_under_one_of_two_trees_fells_only_that_one_also_across_a_save() {
    let mut world = world(QUARRY);
    let (felled, spared) =
        (put(&mut world, "tree", [20, 32, 20]), put(&mut world, "tree", [26, 32, 20]));
    let before = world.hash();
    dig(&mut world, [20, 31, 20], 2.0);

    let mut loaded = World::load_bytes(&world.save_bytes()).unwrap();
    assert_eq!(loaded.props().map(|tree| tree.id()).collect::<Vec<_>>(), [spared]);
    let trunks = |world: &World| [20, 26].map(|x| world.default_zone().is_solid([x, 50, 20]));
    assert_eq!((trunks(&loaded), deaths(&loaded, "tree", Cause::Uprooted)), ([false, true], 1));
    apply(&mut loaded, Command::undo());
    assert_eq!((trunks(&loaded), loaded.hash()), ([true, true], before));
    assert_eq!(position(&loaded, felled), [20.5, 32.0, 20.5]);
}

#[test]
fn a_tall_tree_rooted_at_a_chunks_top_is_solid_through_the_chunks_above() {
    let mut world = world(QUARRY);
    fill(&mut world, "air", [10, 31, 10], [10, 31, 10]);
    put(&mut world, "tree", [10, 31, 10]);
    let trunk =
        |world: &World| (31..80).filter(|&y| world.default_zone().is_solid([10, y, 10])).count();
    assert_eq!((trunk(&world), trunk(&World::load_bytes(&world.save_bytes()).unwrap())), (40, 40));
    run(&mut world, "1m");
    assert_eq!(trunk(&world), 0, "none of it outlives the tree");
}

#[test]
fn a_later_undo_brings_back_the_dead_as_they_were_and_takes_back_their_remains() {
    let mut world = world(QUARRY);
    let (tree, sheep) =
        (put(&mut world, "tree", [30, 32, 30]), put(&mut world, "sheep", [10, 32, 10]));
    dig(&mut world, [30, 31, 30], 2.0);
    fill(&mut world, "water", [0, 32, 0], [20, 35, 20]);
    run(&mut world, "5m");
    assert_eq!((count(&world, "fleece").count, world.props().count()), (1, 1));

    (0..2).for_each(|_| apply(&mut world, Command::undo()));
    assert_eq!(world.props().map(|prop| prop.id()).collect::<Vec<_>>(), [tree, sheep]);
    assert_eq!((energy(&world, tree), energy(&world, sheep)), (5 * UNIT, 9 * UNIT));
    assert_eq!(world.ledger().next().unwrap().lost, 0);
    run(&mut world, "59s");
    assert!(world.prop(tree).is_some(), "it has not aged while it was gone");
    assert_books_close(&world);
}

#[test]
fn redo_brings_back_what_the_undo_took() {
    let mut world = world(QUARRY);
    apply(&mut world, Command::brush(Brush::add("clay").shape(Shape::Box), [30, 32, 30], 3.0));
    let tree = put(&mut world, "tree", [30, 36, 30]);
    apply(&mut world, Command::undo());
    assert!(world.prop(tree).is_none());
    apply(&mut world, Command::redo());
    assert_eq!(position(&world, tree), [30.5, 36.0, 30.5]);
}

#[test]
fn each_mode_of_a_script_line_does_what_it_says() {
    let pack = pack(QUARRY);
    let mut world = World::new(&pack, 1).unwrap();
    let mut brush = |fields: &str| {
        let line = format!(r#"{{"time": "0s", "do": "brush", "at": [30, 32, 30], {fields}}}"#);
        let script = Script::from_text("dab.jsonl", &line, &pack).unwrap();
        world.apply(&script.lines()[0].command).unwrap();
        let tops = (26..35).map(|x| world.default_zone().surface(x, 30).unwrap());
        let (heights, materials): (Vec<_>, Vec<_>) =
            tops.map(|it| (it.height, it.material)).unzip();
        (heights, materials[4].to_owned())
    };
    let tower =
        brush(r#""mode": "add", "material": "clay", "shape": "box", "radius": 1, "height": 8"#);
    assert_eq!(tower, (vec![32, 32, 32, 37, 37, 37, 32, 32, 32], "clay".into()));
    assert_eq!(
        brush(r#""mode": "paint", "material": "dirt", "radius": 8"#),
        (tower.0, "dirt".into())
    );
    assert!(brush(r#""mode": "smooth", "radius": 8"#).0[4] < 37);
    assert_eq!(brush(r#""mode": "flatten", "level": 30, "shape": "box", "radius": 8"#).0, [30; 9]);
    assert_eq!(brush(r#""mode": "flatten", "shape": "cylinder", "radius": 8"#).0, [32; 9]);
    assert_ne!(brush(r#""mode": "roughen", "radius": 8"#).0, [32; 9]);
    assert!(brush(r#""mode": "remove", "radius": 5"#).0[4] <= 27);
}

#[test]
fn a_bad_brush_is_refused_and_changes_nothing() {
    let mut world = world(QUARRY);
    let hash = world.hash();
    for (brush, at, radius, words) in [
        (Brush::remove(), [9; 3], f32::NAN, "radius"),
        (Brush::remove(), [9; 3], 1e9, "at most 64"),
        (Brush::remove().strength(-1.0), [9; 3], 2.0, "strength"),
        (Brush::remove().height(3.0), [9; 3], 2.0, "height"),
        (Brush::add("water"), [9; 3], 2.0, "solid"),
        (Brush::add("cley"), [9; 3], 2.0, "`clay`"),
        (Brush::smooth(), [i32::MIN; 3], 2.0, "outside"),
    ] {
        let error = world.apply(&Command::brush(brush, at, radius)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
    assert_eq!(world.hash(), hash);
    assert!(world.apply(&Command::undo()).is_err());
}
