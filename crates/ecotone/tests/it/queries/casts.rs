//! Rays and spheres, against every shape in the world.

use std::collections::BTreeMap;

use ecotone::{Cast, Hit, Search, World, Zone};

use super::brute::{Form, Shape, shapes};
use super::*;

/// Metres. A sphere's skin, and some rounding.
const SLACK: f32 = 0.002;

struct Trial {
    from: [f32; 3],
    to: [f32; 3],
    radius: f32,
    cast: Cast,
    targets: Vec<Shape>,
}

/// Half of them are aimed at a prop, which chance would seldom hit.
fn trial(world: &World, shapes: &[Shape], dice: &mut Dice, radius: f32) -> Trial {
    let prop = dice.pick(&world.props().collect::<Vec<_>>());
    let aim = dice.near(prop.position(), 0.3);
    let from = if dice.below(3) == 0 { dice.near(aim, 3.0) } else { dice.point() };
    let to = match dice.below(8) {
        0 => from,
        1 => plus(from, dice.pick(&[[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]]), -30.0),
        2 | 3 => dice.point(),
        _ => plus(aim, plus(aim, from, -1.0), 0.2),
    };
    let (cast, mut targets) = (Cast::sphere(from, to, radius), shapes.to_vec());
    let mut keeping = |keeps: &dyn Fn(&Shape) -> bool| targets.retain(keeps);
    let cast = match dice.below(8) {
        0 => {
            keeping(&|it| it.owner.is_none());
            cast.ground_only()
        }
        1 => {
            keeping(&|it| matches!(it.form, Form::Cube(_)));
            cast.solids_only()
        }
        2 => {
            keeping(&|it| it.owner != Some(prop.id()));
            cast.ignoring(prop.id())
        }
        3 => {
            keeping(&|it| it.owner.is_none_or(|id| world.prop(id).unwrap().name() == prop.name()));
            cast.among(prop.name())
        }
        _ => cast,
    };
    Trial { from, to, radius, cast, targets }
}

/// Gives the sort of thing that was hit.
fn check(zone: Zone, Trial { from, to, radius, cast, targets }: Trial) -> &'static str {
    let hit = zone.cast(&cast).unwrap();
    let first = |radius| {
        let touches = targets.iter().filter_map(|it| it.form.first_within(from, to, radius));
        touches.fold(f32::INFINITY, f32::min)
    };
    let (earliest, latest) = (first(radius + SLACK) - SLACK, first(radius - SLACK) + SLACK);
    let found = hit.map_or(f32::INFINITY, |it| it.distance);
    assert!((earliest..=latest).contains(&found), "{cast:?}: {hit:?}, not {earliest}..{latest}");
    let Some(Hit { distance, point, normal, material, prop, voxel, .. }) = hit else {
        return "nothing";
    };

    let is_named = |it: &&Shape| {
        let cube = if let Form::Cube(cube) = it.form { Some(cube) } else { None };
        (it.owner, cube) == (prop.map(|it| it.id()), voxel)
    };
    let Shape { form, owner } = *targets.iter().find(is_named).expect("a target is named");
    assert_eq!(material, voxel.filter(|_| owner.is_none()).and_then(|at| zone.material(at)));
    assert!(form.distance(point) < SLACK, "{cast:?}: {hit:?}");
    assert!((apart(normal, [0.0; 3]) - 1.0).abs() < 1e-4, "{cast:?}: {hit:?}");
    if distance == 0.0 {
        assert!(apart(point, from) < f64::from(radius + SLACK), "{cast:?}: {hit:?}");
        return "from inside";
    }
    let middle = plus(from, plus(to, from, -1.0), distance / apart(from, to) as f32);
    assert!(apart(plus(point, normal, radius), middle) < SLACK.into(), "{cast:?}: {hit:?}");
    assert!((form.distance(plus(point, normal, 1.0)) - 1.0).abs() < SLACK, "{cast:?}: {hit:?}");
    match (form, owner) {
        (Form::Cube(_), None) => "ground",
        (Form::Cube(_), Some(_)) => "volume",
        (Form::Cylinder { .. }, _) => "cylinder",
        (Form::Capsule { .. }, _) => "capsule",
    }
}

fn agree_with_brute_force(radii: &[f32]) {
    let mut sorts = BTreeMap::new();
    for seed in seeds() {
        let mut dice = Dice::new(seed);
        let world = jumble(&mut dice);
        let shapes = shapes(&world);
        for _ in 0..400 {
            let radius = dice.pick(radii);
            let trial = trial(&world, &shapes, &mut dice, radius);
            *sorts.entry(check(world.default_zone(), trial)).or_insert(0) += 1;
        }
    }
    assert!(sorts.len() == 6 && sorts.values().all(|&count| count >= 20), "{sorts:?}");
}

#[test]
fn rays_agree_with_brute_force() {
    agree_with_brute_force(&[0.0]);
}

#[test]
fn spheres_agree_with_brute_force() {
    agree_with_brute_force(&[0.01, 0.1, 0.3, 0.5, 1.0, 3.7]);
}

#[test]
fn threads_that_share_a_zone_get_the_same_answers() {
    fn shared<T: Sync + Send>(it: T) -> T {
        it
    }
    let world = jumble(&mut Dice::new(1));
    let (zone, hash) = (shared(shared(&world).default_zone()), world.hash());
    let ask = || {
        let mut dice = Dice::new(2);
        let answers = (0..500).map(|_| {
            let (from, to) = (dice.point(), dice.point());
            let hits = [0.0, 0.5].map(|it| zone.cast(&Cast::sphere(from, to, it)).unwrap());
            let search = Search::within(from, 9.0);
            let props: Vec<_> = zone.props_in(&search).unwrap().collect();
            format!("{:?}", shared((hits, props, zone.nearest(&search), zone.at(from))))
        });
        answers.collect::<Vec<_>>()
    };
    let alone = ask();
    std::thread::scope(|scope| {
        for thread in [(); 4].map(|()| scope.spawn(ask)) {
            assert!(thread.join().unwrap() == alone);
        }
    });
    assert_eq!(world.hash(), hash);
}
