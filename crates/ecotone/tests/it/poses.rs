//! What a picture reads of things that move.

use ecotone::{Command, EventKind, Mesher, Pack, Walking, World};

fn built_in(name: &str) -> World {
    World::new(&Pack::load(name).unwrap(), 1).unwrap()
}

#[test]
fn a_walkers_distance_is_the_ground_that_it_has_covered_and_survives_a_save() {
    let mut world = built_in("meadow");
    let hare = world.props_of("hares").unwrap().next().unwrap();
    let (id, mut at, mut covered) = (hare.id(), hare.position(), 0.0);
    for _ in 0..1200 {
        world.step().unwrap();
        let now = world.prop(id).unwrap().position();
        covered += (now[0] - at[0]).hypot(now[2] - at[2]);
        at = now;
    }
    let walking = world.prop(id).unwrap().walking().unwrap();
    assert!(
        covered > 10.0 && (walking.distance - covered % Walking::LAP).abs() < 0.03 * covered,
        "{covered} {walking:?}"
    );
    let loaded = World::load_bytes(&world.save_bytes()).unwrap();
    assert_eq!(loaded.prop(id).unwrap().walking(), Some(walking));
}

#[test]
fn the_movers_are_the_creatures_and_what_falls() {
    let mut world = built_in("meadow");
    let carcass = world.apply(&Command::place("carcass", [40, 30, 40])).unwrap().unwrap();
    for is_falling in [true, false] {
        let mut movers: Vec<_> = world.default_zone().movers().map(|it| it.id()).collect();
        movers.sort();
        let expected = world.props().filter(|it| it.kind().is_creature() || it.is_falling());
        assert_eq!(movers, expected.map(|it| it.id()).collect::<Vec<_>>());
        assert_eq!(movers.contains(&carcass), is_falling);
        (0..200).for_each(|_| world.step().unwrap());
    }
}

#[test]
fn a_pawn_shows_its_weapon_and_armour_and_its_shots_fly() {
    let mut world =
        World::new(&Pack::load_with("breach", &["weapon.rifle.speed=20"]).unwrap(), 1).unwrap();
    let sapper = world.prop_named("sapper").unwrap();
    assert_eq!(
        (sapper.weapon(), sapper.armor().collect()),
        (Some("carbine"), vec!["vest", "helmet"])
    );
    let (mut kept, mut farthest) = (Vec::new(), 0f32);
    for _ in 0..300 {
        world.step().unwrap();
        kept.extend(world.kept_events());
        farthest = world
            .default_zone()
            .shots()
            .map(|[from, to]| (to[2] - from[2]).abs())
            .fold(farthest, f32::max);
    }
    drop(world);
    assert!(
        farthest > 3.0
            && kept
                .iter()
                .any(|it| matches!(it.event().kind(), EventKind::Fired { weapon: "rifle", .. }))
    );
}

#[test]
fn a_job_meshes_the_ground_as_it_was_on_any_thread() {
    let mut world = built_in("breach");
    let (expected, mut mesher): (Vec<_>, _) =
        (Mesher::new().changed(&world).unwrap().collect(), Mesher::new());
    let jobs = mesher.jobs(&world).unwrap();
    world.apply(&Command::fill("brick", [1, 1, 1], [2, 2, 2])).unwrap();
    let meshed = std::thread::spawn(move || jobs.iter().map(|job| job.mesh()).collect::<Vec<_>>());
    assert_eq!(meshed.join().unwrap(), expected);
    assert_eq!(
        mesher.jobs(&world).unwrap().iter().map(|job| job.position()).collect::<Vec<_>>(),
        [[0; 3]]
    );
}
