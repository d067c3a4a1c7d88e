//! The world keeps its own rate, whatever the frames do.

use bevy::prelude::*;
use bevy_ecotone::ecotone::{Command, EventKind};
use bevy_ecotone::{BeforeStep, Simulation, WorldEvent};

use crate::support::*;

#[test]
fn any_frame_rate_gives_the_hash_of_a_run_with_no_picture() {
    let mut plain = built_in("breach", 3);
    (0..200).for_each(|_| plain.step().unwrap());
    for milliseconds in [16, 50, 125] {
        let mut app = app(built_in("breach", 3), milliseconds);
        run(&mut app, 9000 / milliseconds as usize);
        let mut world = simulation(&mut app);
        let tick = world.world().tick();
        assert!((150..=180).contains(&tick), "{tick}");
        world.set_paused(true);
        world.advance(200 - tick);
        run(&mut app, 3);
        assert_eq!(simulation(&mut app).world().hash(), plain.hash());
    }
}

#[test]
fn it_steps_twenty_times_a_second_times_its_speed_and_not_while_paused() {
    let mut app = app(field(HARE, ""), 125);
    let mut ticks_after = |change: fn(&mut Simulation)| {
        change(&mut simulation(&mut app));
        run(&mut app, 8);
        simulation(&mut app).world().tick()
    };
    assert_eq!(ticks_after(|_| {}), 20);
    assert_eq!(ticks_after(|it| it.set_speed(0.5)), 30);
    assert_eq!(ticks_after(|it| it.set_speed(f32::NAN)), 40);
    assert_eq!(ticks_after(|it| it.set_paused(true)), 40);
    assert_eq!(ticks_after(|it| it.advance(3)), 43);
}

#[test]
fn a_game_commands_before_each_step_and_hears_each_event_once() {
    #[derive(Resource, Default)]
    struct Heard(Vec<u64>);
    let mut app = app(field(HARE, ""), 125);
    app.init_resource::<Heard>()
        .add_systems(BeforeStep, |mut it: ResMut<Simulation>| {
            let x = it.world().tick() as i32;
            it.apply(&Command::place("hare", [x, 1, 4])).unwrap();
        })
        .add_systems(Update, |mut events: MessageReader<WorldEvent>, mut heard: ResMut<Heard>| {
            let placed =
                events.read().filter(|it| matches!(it.event().kind(), EventKind::Placed { .. }));
            heard.0.extend(placed.map(WorldEvent::tick));
        });
    run(&mut app, 4);
    assert_eq!(app.world().resource::<Heard>().0, Vec::from_iter(1..=10));
}

#[test]
fn a_runaway_population_pauses_it_with_the_cause() {
    let weed = "[prop.weed]\nmovement = 'static'\nsize = 0.3\nreproduction.every = '0.2s'";
    let mut app = app(field(weed, "max_props = 20\nplace = [{ prop = 'weed', count = 4 }]"), 100);
    run(&mut app, 100);
    let world = simulation(&mut app);
    assert!(world.is_paused() && world.halt().unwrap().to_string().contains("weed"));
}

#[test]
fn an_app_goes_on_without_a_world_or_a_camera() {
    let mut app = bare_app(field(HARE, ""), 50);
    run(&mut app, 3);
    assert!(simulation(&mut app).world().tick() == 2 && !status(&app).is_complete());
    let mut app = crate::support::app(field(HARE, ""), 50);
    settle(&mut app);
    app.world_mut().remove_resource::<Simulation>();
    run(&mut app, 2);
    assert_eq!((status(&app).draw_calls(), status(&app).is_complete()), (0, false));
}
