//! What no fish ever does, however tight the place.

use std::collections::BTreeMap;

use ecotone::{Command, Gait, Pack, Prop, PropId, TICKS_PER_SECOND, World, Zone};

use super::*;

/// Checks each swimmer against how it was a tick ago.
#[derive(Default)]
struct Referee(BTreeMap<PropId, ([f32; 3], [f32; 3], Gait)>);

impl Referee {
    /// `limits` gives a fish's degrees a second of turn, and its degrees of climb.
    fn check(&mut self, world: &World, limits: impl Fn(&Prop) -> (f32, f32)) {
        let zone = world.default_zone();
        for fish in world.props().filter(|prop| prop.kind().swims()) {
            let (at, heading, gait) =
                (fish.position(), fish.heading(), fish.swimming().unwrap().gait);
            let ((turn, pitch), when) = (limits(&fish), (world.seed(), world.tick()));
            for (middle, radius) in fish.spheres() {
                assert!(
                    is_in_water(&zone, middle, radius),
                    "{fish:?} is in rock or air at {when:?}"
                );
            }
            assert!((apart(heading, [0.0; 3]) - 1.0).abs() < 1e-3, "{fish:?} at {when:?}");
            assert!(
                heading[1].abs().asin().to_degrees() <= pitch,
                "{fish:?} is too steep at {when:?}"
            );
            let Some((was_at, was_heading, was_gait)) =
                self.0.insert(fish.id(), (at, heading, gait))
            else {
                continue;
            };
            let turned = 2.0 * (apart(heading, was_heading) / 2.0).asin().to_degrees();
            assert!(
                turned * TICKS_PER_SECOND as f32 <= turn,
                "{fish:?} turned {turned}° at {when:?}"
            );
            assert!(apart(at, was_at) <= 0.6 * fish.size(), "{fish:?} leapt at {when:?}");
            assert!(
                is_legal(was_gait, gait),
                "{fish:?} went from {was_gait:?} to {gait:?} at {when:?}"
            );
        }
    }
}

fn is_in_water(zone: &Zone, middle: [f32; 3], radius: f32) -> bool {
    let radius = radius - 1e-4;
    let span = |axis: usize| {
        (middle[axis] - radius).floor() as i32..=(middle[axis] + radius).floor() as i32
    };
    let mut voxels =
        span(0).flat_map(|x| span(1).flat_map(move |y| span(2).map(move |z| [x, y, z])));
    voxels.all(|at| {
        let nearest =
            std::array::from_fn(|axis| middle[axis].clamp(at[axis] as f32, at[axis] as f32 + 1.0));
        apart(nearest, middle) >= radius
            || (zone.material(at) == Some("water") && !zone.is_solid(at))
    })
}

fn is_legal(from: Gait, to: Gait) -> bool {
    use Gait::*;
    !matches!(
        (from, to),
        (Dart, Cruise | Hover | Feed)
            | (Cruise, Hover | Feed)
            | (Hover, Glide)
            | (Feed, Cruise | Glide)
    ) && (from != Die || to == Die)
}

/// The limits of a row that leaves them out.
fn usual_limits(fish: &Prop) -> (f32, f32) {
    ((100.0 / fish.kind().size().sqrt()).min(360.0), 30.0)
}

#[test]
fn no_fish_of_the_aquariums_scenarios_breaks_a_limit() {
    for scenario in Pack::load("aquarium").unwrap().scenarios().unwrap() {
        for seed in 1..=soak_or(20, 1) {
            let mut world = World::builder(scenario.pack()).seed(seed).threads(1).build().unwrap();
            let mut referee = Referee::default();
            while world.tick() < soak_or(scenario.ticks(), 500) {
                scenario.due(world.tick()).for_each(|it| _ = world.apply(&it.command).unwrap());
                world.step().unwrap();
                referee.check(&world, usual_limits);
            }
            assert!(!referee.0.is_empty());
        }
    }
}

#[test]
fn no_fish_breaks_a_limit_in_random_tanks() {
    for seed in 1..=soak_or(20, 3) {
        let pack = Pack::from_text("tank.toml", &random_tank::tables(seed)).unwrap();
        let mut world = World::builder(&pack).seed(seed).threads(1).build().unwrap();
        let mut referee = Referee::default();
        watch(&mut world, soak_or("10m", "30s"), |world| referee.check(world, usual_limits));
        assert!(referee.0.len() > 20);
    }
}

#[path = "../../../../ecotone-lab/tests/it/random_tank.rs"]
mod random_tank;

#[test]
fn a_fish_that_grows_or_hunts_keeps_to_its_limits() {
    let tables = "[prop.fry]\nmovement = 'swim'\nsize = 0.3\ninventory.energy.start = 5\n\
        growth = { after = ['5s', '30s'], into = 'bream' }\n\
        [prop.bream]\nextends = 'fry'\nsize = 0.6\nunset = ['growth']\n\
        [prop.pike]\nmovement = 'swim'\nsize = 1.5\ndiet = ['fry', 'bream']\n\
        inventory.energy = { start = 5, max = 500, rate = -0.01 }";
    let place = "place = [{ prop = 'fry', count = 30 }, { prop = 'pike', count = 2 }]";
    let (mut world, mut referee) = (world(&tank(tables, [12, 6, 9], place)), Referee::default());
    // In the tick in which it grows, it has turned as a fry.
    let limits =
        |fish: &Prop| if fish.name() == "bream" { (183.0, 30.0) } else { usual_limits(fish) };
    watch(&mut world, "1m", |world| referee.check(world, limits));
    assert!(count(&world, "bream").grew_in > 5 && eaten(&world, "pike", "bream") > 0);
}

#[test]
fn a_fish_twenty_metres_long_patrols_the_reef_without_touching_it() {
    let alone = [
        "biome.shallows.habitats=[]",
        "biome.kelp_forest.habitats=[]",
        "zone.reef.habitats=[]",
        "biome.deep.habitats=[{ prop = 'whale_shark', count = 1 }]",
    ];
    let pack = Pack::load_with("reef", &alone).unwrap();
    for seed in 1..=soak_or(20, 2) {
        let mut world = World::builder(&pack).seed(seed).threads(1).build().unwrap();
        let (mut referee, mut travelled, mut visited) = (Referee::default(), 0.0, Vec::new());
        let mut last = world.props_of("whale_shark").unwrap().next().unwrap().position();
        watch(&mut world, "10m", |world| {
            let whale = world.props_of("whale_shark").unwrap().next().unwrap();
            travelled += apart(std::mem::replace(&mut last, whale.position()), whale.position());
            let quarter = [last[0] < 64.0, last[2] < 64.0];
            visited.extend(Some(quarter).filter(|it| visited.last() != Some(it)));
            if world.tick() % 10 == 0 {
                referee.0.clear();
                referee.check(world, |_| (20.0, 15.0));
                let is_clear =
                    |(middle, radius): (_, f32)| is_clear_of_rock(world, middle, radius + 0.02);
                assert!(
                    world.tick() < 400 || whale.spheres().all(is_clear),
                    "seed {seed}: {whale:?} touches the reef"
                );
            }
        });
        assert!(travelled > 500.0 && visited.len() > 5, "seed {seed}: {travelled} m, {visited:?}");
    }
}

fn is_clear_of_rock(world: &World, middle: [f32; 3], radius: f32) -> bool {
    let (zone, reach) = (world.default_zone(), radius as i32 + 1);
    let around = (-reach..=reach)
        .flat_map(|x| (-reach..=reach).flat_map(move |y| (-reach..=reach).map(move |z| [x, y, z])));
    let voxels =
        around.map(|offset| std::array::from_fn(|axis| voxel(middle)[axis] + offset[axis]));
    voxels.filter(|&at| zone.material(at).is_some() && zone.is_solid(at)).all(|at: [i32; 3]| {
        let nearest =
            std::array::from_fn(|axis| middle[axis].clamp(at[axis] as f32, at[axis] as f32 + 1.0));
        apart(nearest, middle) >= radius
    })
}

#[test]
fn a_fish_is_not_placed_with_its_nose_in_the_rock() {
    let mut world = in_tank("[prop.pike]\nmovement = 'swim'\nsize = 2.5");
    let error = world.apply(&Command::place_facing("pike", [0, 5, 9], 90.0)).unwrap_err();
    assert!(error.to_string().contains("facing that way"), "{error}");
    world.apply(&Command::place_facing("pike", [0, 5, 9], 0.0)).unwrap();
}

#[test]
fn fish_do_not_swim_through_each_other() {
    // Blind, and with no wish for room: only their bodies keep them apart.
    let tables = "[prop.puffer]\nmovement = 'swim'\nsize = 0.8\ngirth = 0.7\nswim.spacing = 0.1";
    let mut world = world(&tank(tables, [7, 5, 7], "place = [{ prop = 'puffer', count = 20 }]"));
    let (mut touching, mut nearest) = (0, f32::MAX);
    watch(&mut world, "2m", |world| {
        let places: Vec<_> = world.props().map(|it| it.position()).collect();
        for (i, &a) in places.iter().enumerate() {
            for gap in places[..i].iter().map(|&b| apart(a, b)) {
                (touching, nearest) = (touching + u32::from(gap < 0.8), nearest.min(gap));
            }
        }
    });
    assert!(touching > 100 && nearest > 0.45, "{touching} touches, the nearest at {nearest}");
}
