//! Eggs, carrion, plankton and death, and the reef that lives on them.

use ecotone::{Cause, Gait, Pack, World};

use super::*;

const CARRION: &str = "[prop.carrion]\nmovement = 'dynamic'\nsize = 0.3\ndensity = 1.1\n\
                       inventory.energy = { start = 5, max = 50, rate = -0.01 }\n";

#[test]
fn eggs_sink_from_the_parent_and_hatch() {
    let mut world = in_tank(&format!(
        "{SARDINE}swim.depth = [1, 2]\nreproduction = {{ offspring = 'egg', every = '70s' }}\n\
         [prop.egg]\nmovement = 'dynamic'\nsize = 0.05\ngrowth = {{ after = '1m', into = 'sardine' }}"
    ));
    put(&mut world, "sardine", [20, 13, 20]);
    run(&mut world, "129s");
    let egg = world.props_of("egg").unwrap().next().unwrap();
    let id = egg.id();
    assert_eq!(egg.position()[1], 1.0);
    run(&mut world, "10s");
    assert!(world.prop(id).unwrap().name() == "sardine" && position(&world, id)[1] > 3.0);
}

#[test]
fn a_dying_fish_goes_limp_and_its_remains_drift_sink_and_are_eaten() {
    let tables = format!(
        "{SARDINE}inventory.energy.start = 9\ngrowth.after = '10s'\ndrops = 'carrion'\nswim.depth = [1, 2]\n{CARRION}\
         [prop.goby]\nmovement = 'swim'\nsize = 0.2\nsight = 30\ndiet = ['carrion']\ninventory.energy = {{ start = 1, max = 90 }}"
    );
    let mut world = world(&tank(&tables, [40, 16, 40], "water.current = 0.5"));
    let fish = put(&mut world, "sardine", [20, 13, 20]);
    run(&mut world, "7.5s");
    assert_ne!(gait(&world, fish), Gait::Die);
    run(&mut world, "2s");
    assert!(gait(&world, fish) == Gait::Die && speed(&world, fish) < 0.05);
    run(&mut world, "1s");
    let remains = world.props_of("carrion").unwrap().next().unwrap().id();
    let (start, mut farthest) = (position(&world, remains), 0f32);
    watch(&mut world, "1m", |world| {
        farthest = farthest.max(distance(position(world, remains), start))
    });
    assert!(farthest > 1.0 && position(&world, remains)[1] == 1.0, "{farthest}");
    assert_eq!(gait(&world, remains), Gait::Die);

    let (goby, mut has_fed) = (put(&mut world, "goby", [20, 3, 14]), false);
    watch(&mut world, "2m", |world| has_fed |= gait(world, goby) == Gait::Feed);
    assert!(has_fed && deaths(&world, "carrion", Cause::Eaten) == 1);
    assert_books_close(&world);
}

#[test]
fn a_biome_supplies_carrion_at_a_rate() {
    let mut world = world(&format!(
        "{CARRION}[biome.deep]\nheight = 4\nlayers = ['dirt']\nhabitats = [{{ prop = 'carrion', every = '2s' }}]\n\
         [biome.shelf]\nheight = 12\nlayers = ['dirt']\n\
         [zone.sea]\nsize = [64, 24, 64]\nsea_level = 20\nbiomes = ['deep', 'shelf']"
    ));
    let arrivals = collect(&mut world, "1m", |event| Some(event.position()));
    assert_eq!(arrivals.len(), 30);
    for (_, [x, y, z]) in arrivals {
        assert_eq!((world.default_zone().biome(x as i32, z as i32), y), (Some("deep"), 19.0));
    }
    assert_books_close(&world);
}

#[test]
fn plankton_hangs_and_spreads_at_its_depths_and_is_grazed() {
    let tables = format!(
        "{SARDINE}diet = ['plankton']\ninventory.energy = {{ start = 5, max = 10, rate = -0.05 }}\n\
         [prop.plankton]\nmovement = 'static'\nsize = 0.3\nsuspended = [2, 5]\n\
         inventory.energy = {{ start = 1, max = 5, rate = 0.1 }}\n\
         reproduction = {{ every = '20s', range = 5, crowding = {{ limit = 3, radius = 3 }} }}"
    );
    let place = "place = [{ prop = 'plankton', count = 10 }, { prop = 'sardine', count = 5 }]";
    let mut world = world(&tank(&tables.replace("sight = 4", "sight = 12"), [24, 16, 24], place));
    run(&mut world, "5m");
    let (plankton, sardines) = (count(&world, "plankton"), count(&world, "sardine"));
    assert!(plankton.count > 40 && sardines.count >= 3, "{plankton:?} {sardines:?}");
    assert!(eaten(&world, "sardine", "plankton") > 0);
    assert!(world.props_of("plankton").unwrap().all(|it| (9.0..=13.0).contains(&it.position()[1])));
    fill(&mut world, "air", [0, 8, 0], [23, 15, 23]);
    assert_eq!(count(&world, "plankton").count, 0);
}

#[test]
fn the_reef_feeds_breeds_and_hunts() {
    let pack = Pack::load("reef").unwrap();
    assert!(pack.warnings().is_empty(), "{:?}", pack.warnings());
    let mut world = World::builder(&pack).threads(1).build().unwrap();
    assert_eq!(world.notices().collect::<Vec<_>>(), [""; 0]);
    run(&mut world, "8m");
    for kind in pack.kinds().filter(|kind| kind.foods().next().is_some()) {
        assert!(world.meals().any(|meal| meal.eater == kind.name()), "{}", kind.name());
    }
    assert!(deaths(&world, "sardine", Cause::Eaten) > 0 && count(&world, "parrot_fry").grew_in > 0);
    assert_books_close(&world);
}
