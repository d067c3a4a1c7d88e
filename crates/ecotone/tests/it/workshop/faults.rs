//! Faults in strokes, and entries and anchors that the ground no longer suits.

use super::*;

const YARD: &str = "[material.dirt]\n[prop.pot]\nmovement = 'static'\nsize = 1\n\
                    [zone.yard]\nsize = [20, 12, 20]\nground = ['dirt', 'dirt', 'dirt', 'dirt']\n";

fn yard(fields: &str) -> Result<Pack, ecotone::Error> {
    Pack::from_text("yard.toml", &format!("{YARD}{fields}"))
}

#[test]
fn each_fault_of_a_stroke_is_told_at_its_field() {
    let cases = [
        ("brush = 'dig', at = [[1, 1, 1]]", true, "'dig'", "`remove`"),
        ("brush = 'add', at = [[1, 1, 1]]", true, "'add'", "needs a `material`"),
        ("brush = 'add', material = 'dirk', at = [[1, 1, 1]]", true, "'dirk'", "dirk"),
        ("brush = 'paint', material = 'water', at = [[1, 1, 1]]", true, "'water'", "solid"),
        ("brush = 'remove', radius = 0, at = [[1, 1, 1]]", true, "0,", "`radius`"),
        ("brush = 'remove', radius = 65, at = [[1, 1, 1]]", true, "65", "`radius`"),
        ("brush = 'remove', strength = 2, at = [[1, 1, 1]]", true, "2,", "`strength`"),
        ("brush = 'flatten', level = nan, at = [[1, 1, 1]]", true, "nan", "`level`"),
        ("brush = 'clear', prop = 'pan', at = [[1, 1, 1]]", true, "'pan'", "pan"),
        ("brush = 'remove', at = []", true, "[]", "`at`"),
        ("brush = 'remove', at = [[1, 1, 1], [2, 2]]", true, "[2, 2]", "`at`"),
        ("brush = 'remove', at = [[1, 1, 1], [1, 9999, 1]]", true, "9999", "`at.y`"),
        ("brush = 'remove'", true, "{", "`at`"),
        (
            "brush = 'remove', at = [[22, 1, 1], [23, 1, 1], [30, 1, 1]]",
            false,
            "[23",
            "1 more miss",
        ),
        ("brush = 'remove', height = 2, at = [[1, 1, 1]]", false, "2,", "`box` or `cylinder`"),
        (
            "brush = 'remove', material = 'dirt', at = [[1, 1, 1]]",
            false,
            "'dirt'",
            "`add` or `paint`",
        ),
        ("brush = 'smooth', level = 3, at = [[1, 1, 1]]", false, "3,", "`flatten`"),
        ("brush = 'clear', falloff = 0.5, at = [[1, 1, 1]]", false, "0.5", "does nothing"),
    ];
    for (fields, is_error, culprit, words) in cases {
        let found = match yard(&format!("sculpt = [{{ {fields} }}]")) {
            Ok(pack) => World::new(&pack, 1).map(|_| pack.warnings().to_vec()).unwrap(),
            Err(error) => error.diagnostics().to_vec(),
        };
        let [fault] = &found[..] else { panic!("{fields}: {found:?}") };
        let from_there = &fault.source_line()[fault.column() - 1..];
        assert!(
            fault.is_error() == is_error && from_there.starts_with(culprit),
            "{fields}: {fault}"
        );
        assert!(fault.message().contains(words), "{fields}: {fault}");
    }
}

#[test]
fn strokes_that_would_take_hours_are_refused() {
    let dabs = "[99, 99, 99], ".repeat(500);
    let text = format!("{YARD}sculpt = [{{ brush = 'smooth', radius = 64, at = [{dabs}] }}]");
    let error =
        Pack::from_text("yard.toml", &text.replace("20, 12, 20", "200, 200, 200")).unwrap_err();
    assert!(error.to_string().contains("limit of 1,073,741,824 voxels"), "{error}");
}

#[test]
fn entries_and_anchors_go_on_the_sculpted_ground() {
    let pack = yard(
        "sculpt = [{ brush = 'remove', shape = 'box', radius = 2, at = [[5, 4, 5]] }]
        place = [{ prop = 'pot', at = [5, 2, 5] }, { prop = 'pot', at = [6, 4, 5] }]
        anchors.cellar = [5, 2, 6]",
    )
    .unwrap();
    let world = edited(&pack);
    assert!(pack.warnings().is_empty() && pack.check_anchors(1).is_empty());
    assert_eq!(world.notices().count(), 0);
    assert_eq!(
        Vec::from_iter(world.props().map(|it| voxel(it.position()))),
        [[5, 2, 5], [6, 2, 5]]
    );
}

#[test]
fn what_a_stroke_has_buried_is_named_and_the_world_is_built_without_it() {
    let pack = yard(
        "sculpt = [{ brush = 'add', material = 'dirt', at = [[5, 4, 5]] }]\nplace = [\n\
         { prop = 'pot', at = [15, 4, 5] },\n{ prop = 'pot', at = [5, 4, 5], name = 'urn' }]\nanchors.tomb = [5, 5, 5]",
    )
    .unwrap();
    let world = edited(&pack);
    assert_eq!(
        Vec::from_iter(world.notices()),
        [
            "yard.toml:11:1: `pot` was not placed at [5, 4, 5]: that voxel is solid",
            "the anchor `yard.tomb` is inside solid ground"
        ]
    );
    assert_eq!(workshop::misfits(&world, "yard"), [(1, "that voxel is solid".into())]);
    assert!(world.props().count() == 1 && world.prop_named("urn").is_none());
    assert!(pack.check_anchors(1)[0].message().contains("`tomb`"));
}

#[test]
fn an_entry_that_another_seed_or_a_later_entry_buries_is_named() {
    let at = top(&dale("", ""), 20, 20);
    let pack = pack(&format!("{DALE}place = [{{ prop = 'stone', at = {at:?} }}]"));
    let worlds = (1..9).map(|seed| World::builder(&pack).seed(seed).threads(1).build().unwrap());
    let buried = worlds.filter(|world| made_by(world, 0).is_none());
    let told = buried.inspect(|world| {
        assert!(world.notices().any(|it| it.contains("`stone` was not placed at")))
    });
    assert!((1..8).contains(&told.count()));

    let rows = DALE.split("[biome").next().unwrap();
    let world =
        world(&field(rows, "{ prop = 'fern', at = [5, 1, 5] }, { prop = 'wall', at = [6, 1, 5] }"));
    assert_eq!(
        workshop::misfits(&world, "field"),
        [(0, "the volume of a later entry takes its room".into())]
    );
}

#[test]
fn stale_ids_unknown_names_and_wild_boxes_give_empty_answers() {
    let world = dale("", "");
    for id in [0, 1 << 40, u64::MAX].map(PropId::from) {
        assert!(workshop::reason(&world, id).is_none() && workshop::reach(&world, id).is_none());
        assert!(workshop::parents(&world, id).is_empty() && workshop::route(&world, id).is_empty());
        assert!(
            workshop::behaviours(&world, id).is_empty() && workshop::spheres(&world, id).is_empty()
        );
        assert!(workshop::placement(&world, id).is_none());
        assert!(workshop::fit_moved(&world, id, [1, 30, 1], 0.0).refusal.is_some());
    }
    let (least, most) = ([i32::MIN; 3], [i32::MAX; 3]);
    let found = |zone, prop, from, to| {
        let (links, cover) = (
            workshop::links(&world, zone, prop, from, to),
            workshop::cover(&world, zone, from, to),
        );
        [links.len(), cover.len(), workshop::habitat(&world, zone, prop, from, to).len()]
    };
    assert_eq!(found("dale", "goat", most, least), found("dale", "goat", [0; 3], [47; 3]));
    assert_eq!(found("moon", "goat", least, most), [0; 3]);
    assert_eq!(found("dale", "yeti", least, most).map(|it| it > 0), [false, true, false]);
    for (from, to) in
        [(least, least), (most, most), ([0, 40, 0], [47, 99, 47]), ([-9, 0, 0], [-1, 39, 47])]
    {
        assert_eq!([found("dale", "goat", from, to), found("dale", "fern", from, to)], [[0; 3]; 2]);
    }
    for prop in ["fern", "wall", "cork", "goat", "pike", "yeti"] {
        let wild = [
            (least, 0.0),
            (most, 0.0),
            ([-1, 20, 0], 0.0),
            ([3, 40, 3], 0.0),
            ([3, 30, 3], f32::NAN),
        ];
        for (at, facing) in wild {
            let fit = workshop::fit(&world, "dale", prop, at, facing);
            assert!(fit.refusal.is_some() && fit.voxels.contains(&at), "{prop}: {fit:?}");
        }
    }
    assert!(workshop::fit(&world, "moon", "goat", [3; 3], 0.0).refusal.unwrap().contains("moon"));
    assert!(workshop::misfits(&world, "moon").is_empty());
}
