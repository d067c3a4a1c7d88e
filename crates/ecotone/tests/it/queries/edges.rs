//! Surfaces, the outside, and numbers that make no sense.

use ecotone::{Cast, ErrorKind, Search};

use super::*;

const UP: [f32; 3] = [0.0, 1.0, 0.0];

#[test]
fn a_ray_from_a_surface_hits_it_only_by_going_in() {
    let mut world = on_field(TABLES);
    fill(&mut world, "stone", [10, 1, 0], [10, 5, 39]);
    let cast = |from, to| world.default_zone().cast(&Cast::ray(from, to)).unwrap();
    let wall = cast([2.0, 1.0, 7.0], [20.0, 1.0, 7.0]).unwrap();
    assert_eq!((wall.distance, wall.point, wall.normal), (8.0, [10.0, 1.0, 7.0], [-1.0, 0.0, 0.0]));
    assert_eq!((wall.material, wall.voxel), (Some("stone"), Some([10, 1, 7])));
    assert!(cast(wall.point, [2.0, 3.0, 7.0]).is_none());
    let floor = cast([2.0, 1.0, 7.0], [3.0, 0.0, 8.0]).unwrap();
    assert_eq!((floor.distance, floor.normal, floor.material), (0.0, UP, Some("dirt")));
    let inside = cast([10.5, 2.5, 7.5], [10.5, 2.5, 9.0]).unwrap();
    assert_eq!((inside.distance, inside.normal), (0.0, [0.0, 0.0, -1.0]));
}

#[test]
fn a_sphere_that_has_landed_can_slide_and_leave_but_not_sink() {
    let (world, mut dice) = (on_field(""), Dice::new(0));
    let zone = world.default_zone();
    for _ in 0..200 {
        let (from, to) = (dice.near([20.0, 8.0, 20.0], 3.0), dice.near([20.0, -4.0, 20.0], 3.0));
        let radius = dice.between(0.05, 2.0);
        let hit = zone.cast(&Cast::sphere(from, to, radius)).unwrap().unwrap();
        assert!(apart(hit.normal, UP) < 0.01, "{hit:?}");
        let rest = plus(from, plus(to, from, -1.0), hit.distance / apart(from, to) as f32);
        let onwards = |way| zone.cast(&Cast::sphere(rest, plus(rest, way, 1.0), radius)).unwrap();
        assert!(onwards([7.0, 0.0, -5.0]).is_none() && onwards(UP).is_none());
        assert!(onwards([1.0, -1.0, 0.0]).unwrap().distance < 0.001);
    }
}

#[test]
fn the_outside_is_empty_and_may_be_far() {
    let mut world = on_field(TABLES);
    let tree = put(&mut world, "tree", [0, 1, 0]);
    let zone = world.default_zone();
    for radius in [0.0, 0.5] {
        let cast = |from, to| zone.cast(&Cast::sphere(from, to, radius)).unwrap();
        let floor = cast([7.5, 1e9, 7.5], [7.5, f32::MIN, 7.5]).unwrap();
        assert_eq!((floor.point, floor.normal), ([7.5, 1.0, 7.5], UP));
        assert_eq!(cast([-1e6, 0.5, 7.5], [1e6, 0.5, 7.5]).unwrap().point, [0.0, 0.5, 7.5]);
        assert!(cast([7.5, 3.0, 7.5], [f32::MAX; 3]).is_none());
        assert!(cast([-9.0, 0.5, -9.0], [-9.0, 0.5, 90.0]).is_none());
        let crown = cast([-0.9, 12.9, -9.0], [-0.9, 12.9, 9.0]).unwrap();
        assert_eq!(crown.prop.unwrap().id(), tree, "a body reaches over the zone's edge and top");
    }
    assert_eq!(zone.at([5.0, 12.0, 5.0]).unwrap(), None);
    let everywhere =
        [Search::between([f32::MIN; 3], [f32::MAX; 3]), Search::within([1e30; 3], 1e31)];
    for search in everywhere {
        assert_eq!(zone.props_in(&search).unwrap().count(), 1);
        assert!(zone.nearest(&search).unwrap().is_some());
        assert!(zone.nearest(&search.ignoring(tree)).unwrap().is_none());
    }
    assert_eq!(zone.props_in(&Search::within([1e30; 3], 1e25)).unwrap().count(), 0);
}

#[test]
fn any_numbers_get_an_answer_or_an_error() {
    let odd = [0.0, -0.0, 1e-45, -1e-20, 1.0, -7.5, 36.0, 3e4, 1e9, -1e9, f32::MAX, f32::MIN];
    let bad = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY];
    let (world, mut dice) = (jumble(&mut Dice::new(0)), Dice::new(1));
    let zone = world.default_zone();
    for _ in 0..3000 {
        let numbers = [(); 7].map(|()| if dice.below(20) == 0 { &bad[..] } else { &odd });
        let [x, y, z, i, j, k, radius] = numbers.map(|it| dice.pick(it));
        let (a, b) = ([x, y, z], [i, j, k]);
        let [a_is_good, b_is_good] = [a, b].map(|it| it.iter().all(|it| it.is_finite()));
        let is_near = a.iter().all(|it| it.abs() <= 1e9) && (0.0..=1e9).contains(&radius);
        let hit = zone.cast(&Cast::sphere(a, b, radius));
        assert_eq!(hit.is_ok(), is_near && b_is_good, "{a:?} {b:?} {radius}");
        if let Ok(Some(hit)) = hit {
            assert!(hit.point.iter().chain(&hit.normal).all(|it| it.is_finite()), "{hit:?}");
        }
        let is_sphere = a_is_good && (0.0..=f32::MAX).contains(&radius);
        for (search, is_good) in [
            (Search::within(a, radius), is_sphere),
            (Search::between(a, b), a_is_good && b_is_good),
        ] {
            let first = zone.props_in(&search).ok().map(|mut all| all.next().map(|it| it.id()));
            assert_eq!(first.is_some(), is_good, "{search:?}");
            assert_eq!(
                first,
                zone.nearest(&search).ok().map(|it| it.map(|it| it.id())),
                "{search:?}"
            );
        }
        assert_eq!(zone.at(a).is_ok(), a_is_good);
    }
}

#[test]
fn errors_name_their_causes() {
    let world = on_field(TABLES);
    let zone = world.default_zone();
    for (error, words) in [
        (zone.cast(&Cast::ray(UP, [1.0, f32::NAN, 2.0])).err(), "the cast's end is [1, NaN, 2]"),
        (zone.cast(&Cast::sphere(UP, UP, -1.0)).err(), "the cast's radius is -1"),
        (zone.cast(&Cast::ray([1e20; 3], UP)).err(), "within 1e9 m of zero, and 1e20 is not"),
        (zone.cast(&Cast::ray(UP, UP).among("shrak")).err(), "shark"),
        (zone.nearest(&Search::within(UP, 1.0).among("category.fish")).err(), "no category"),
    ] {
        let error = error.unwrap();
        assert!(error.kind() == ErrorKind::Input && error.to_string().contains(words), "{error}");
    }
}
