//! Parents, routes, senses and shapes.

use ecotone::Command;

use super::*;

const HARES: &str = "
    [pack]
    name = 'hares'
    start = 'a'
    [prop.buck]
    movement = 'walk'
    size = 0.5
    sex = 'male'
    brain.behaviours = []
    [prop.kit]
    movement = 'walk'
    size = 0.2
    brain.behaviours = []
    [prop.doe]
    movement = 'walk'
    size = 0.5
    sex = 'female'
    reproduction = { mode = 'sexual', mates = 'buck', offspring = 'kit', every = '2s' }
    [prop.weed]
    movement = 'static'
    size = 0.2
    reproduction = { mode = 'asexual', every = '4s' }
    [zone]
    a = { size = [12, 8, 12], ground = ['dirt'], anchors.gate = [10, 1, 10] }
    b = { size = [12, 8, 12], ground = ['dirt'], anchors.gate = [1, 1, 1] }
    [portal.gate]
    between = ['a.gate', 'b.gate']
";

#[test]
fn both_parents_are_known_after_their_deaths_a_portal_an_undo_and_a_save() {
    let mut world = world(HARES);
    let [doe, buck, weed] = ["doe", "buck", "weed"].map(|it| put(&mut world, it, [4, 1, 4]));
    run(&mut world, "6s");
    let born = |name| world.props_of(name).unwrap().find(|it| it.parent().is_some()).unwrap().id();
    let (kit, seedling) = (born("kit"), born("weed"));
    assert!(
        workshop::parents(&world, seedling) == [weed] && workshop::parents(&world, doe).is_empty()
    );

    [doe, buck, weed].iter().for_each(|&id| _ = world.apply(&Command::remove(id)).unwrap());
    fill(&mut world, "dirt", [0, 0, 0], [11, 7, 11]);
    assert!(world.prop(kit).is_none());
    let mut world = World::load_bytes(&world.save_bytes()).unwrap();
    world.apply(&Command::undo()).unwrap();
    world.apply(&Command::order_move(kit, "b.gate")).unwrap();
    run(&mut world, "20s");
    let world = World::load_bytes(&world.save_bytes()).unwrap();
    assert_eq!(
        (world.prop(kit).unwrap().zone(), workshop::parents(&world, kit)),
        ("b", vec![doe, buck])
    );
}

#[test]
fn a_route_is_the_way_that_a_walker_or_a_swimmer_then_takes() {
    for (movement, sea) in [("walk", 0), ("swim", 9)] {
        let row =
            format!("[prop.scout]\nmovement = '{movement}'\nsize = 0.5\nbrain.behaviours = []");
        let mut world = world(&format!("{}sea_level = {sea}", field(&row, "")));
        fill(&mut world, "dirt", [10, 1, 0], [10, 11, 20]);
        fill(&mut world, "dirt", [0, 1, 12], [9, 1, 14]);
        let id = put(&mut world, "scout", [5, 1, 5]);
        assert!(workshop::route(&world, id).is_empty());
        world.apply(&Command::order_move(id, [15, 1, 5])).unwrap();
        run(&mut world, "0.1s");
        let route = workshop::route(&world, id);
        assert_eq!((route[0], voxel(route[route.len() - 1])), (position(&world, id), [15, 1, 5]));
        let along = |pair: &[[f32; 3]], share: f32| {
            [0, 1, 2].map(|axis| pair[0][axis] + (pair[1][axis] - pair[0][axis]) * share)
        };
        let points = Vec::from_iter(
            route.windows(2).flat_map(|pair| (0..=80).map(move |it| along(pair, it as f32 / 80.0))),
        );
        assert!(points.iter().all(|&[x, y, z]| !world.default_zone().is_solid(voxel([
            x,
            y + 0.95,
            z
        ]))));
        let is_near = |a: [f32; 3], b: [f32; 3]| distance(a, b).hypot(a[1] - b[1]) < 0.9;
        watch(&mut world, "40s", |world| {
            let (at, is_going) = (position(world, id), !workshop::route(world, id).is_empty());
            assert!(
                !is_going || points.iter().any(|&point| is_near(point, at)),
                "{at:?} {route:?}"
            );
        });
        assert!(workshop::route(&world, id).is_empty());
    }
}

#[test]
fn every_behaviour_that_is_listed_can_be_forced() {
    let mut world = edited(&Pack::load("breach").unwrap());
    for (name, is_pawn) in [("guard", true), ("door", false)] {
        let id = world.props_of(name).unwrap().next().unwrap().id();
        let listed = workshop::behaviours(&world, id);
        assert_eq!(["attack", "flee"].map(|name| listed.iter().any(|it| it == name)), [is_pawn; 2]);
        listed.iter().for_each(|name| _ = world.apply(&Command::force(id, name, 9)).unwrap());
    }
}

#[test]
fn reach_is_as_far_as_it_sees_and_hears() {
    let mut world = world(&format!(
        "{}sea_level = 2\nwater.visibility = 6",
        field(
            "[weapon.gun]\ndamage = 1\nloudness = 40\n\
             [prop.deer]\nmovement = 'walk'\nsize = 2\nwade = 1\nsight = 14\nfield_of_view = 200\nsenses.hearing = 0.5\nbrain.behaviours = ['flee']\n\
             [prop.carp]\nmovement = 'swim'\nsize = 0.3\nsight = 14\n[prop.stone]\nmovement = 'static'\nsize = 1",
            ""
        )
    ));
    let [deer, carp, stone] =
        ["deer", "carp", "stone"].map(|name| put(&mut world, name, [9, 1, 9]));
    let reach = |id| workshop::reach(&world, id).map(|it| (it.sight, it.hearing));
    assert_eq!([deer, carp, stone].map(reach), [Some((14.0, 20.0)), Some((6.0, 0.0)), None]);
    assert_eq!(workshop::reach(&world, deer).unwrap().field_of_view, 200.0);
}

#[test]
fn spheres_fill_a_body_and_a_volume_has_none() {
    let world = dale("", "");
    let first = |name| world.props_of(name).unwrap().next().unwrap();
    let (goat, pike) = (first("goat"), first("pike"));
    assert_eq!(workshop::spheres(&world, pike.id()), Vec::from_iter(pike.spheres()));
    assert!(workshop::spheres(&world, first("wall").id()).is_empty());
    let stack = workshop::spheres(&world, goat.id());
    let ((low, radius), (high, _)) = (stack[0], stack[stack.len() - 1]);
    let [feet, head] = [low[1] - radius, high[1] + radius].map(|y| y - goat.position()[1]);
    assert!(feet.abs() < 0.01 && (head - 1.5).abs() < 0.01, "{stack:?}");
}
