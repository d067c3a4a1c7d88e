//! What is listed for drawing, which needs no graphics card.

use bevy::prelude::*;
use bevy_ecotone::ecotone::{Command, PortalState};
use bevy_ecotone::{DrawSettings, EcotoneCamera, Quality};

use crate::support::*;

fn herd(kinds: usize, each: usize) -> App {
    let rows: String =
        (0..kinds).map(|kind| HARE.replace("hare", &format!("hare_{kind}"))).collect();
    let places: String =
        (0..kinds).map(|kind| format!("{{ prop = 'hare_{kind}', count = {each} }},")).collect();
    let mut app = app(field(&rows, &format!("place = [{places}]")), 50);
    settle(&mut app);
    app
}

fn labels(app: &mut App) -> Vec<String> {
    let mut all = app.world_mut().query::<(&Text, &Visibility)>();
    all.iter(app.world()).filter(|it| it.1 != Visibility::Hidden).map(|it| it.0.0.clone()).collect()
}

fn move_camera(app: &mut App, to: Transform) {
    let mut cameras = app.world_mut().query_filtered::<&mut Transform, With<EcotoneCamera>>();
    *cameras.single_mut(app.world_mut()).unwrap() = to;
    settle(app);
}

#[test]
fn draw_calls_grow_with_the_kinds_of_prop_and_not_with_their_number() {
    let [few, many, varied] = [herd(1, 5), herd(1, 500), herd(4, 5)];
    assert_eq!([&few, &many].map(|app| status(app).creatures()), [5, 500]);
    assert_eq!(status(&few).draw_calls(), status(&many).draw_calls());
    assert_eq!(status(&few).draw_calls() + 3, status(&varied).draw_calls());
    assert_eq!(few.world().entities().count_spawned(), many.world().entities().count_spawned());
}

#[test]
fn props_are_culled_by_distance_and_sooner_at_low_quality() {
    let mut app = herd(1, 20);
    app.world_mut().resource_mut::<DrawSettings>().distance = 1000.0;
    let mut seen_from = |height: f32, quality| {
        app.world_mut().resource_mut::<DrawSettings>().quality = quality;
        move_camera(&mut app, above_the_field().with_translation(vec3(16.0, height, 16.0)));
        status(&app).creatures()
    };
    assert_eq!([seen_from(150.0, Quality::High), seen_from(150.0, Quality::Low)], [20, 0]);
    assert_eq!([seen_from(400.0, Quality::High), seen_from(60.0, Quality::Low)], [0, 20]);
}

#[test]
fn another_world_is_drawn_in_the_frame_that_it_is_swapped_in() {
    let mut app = herd(1, 5);
    let calls = status(&app).draw_calls();
    simulation(&mut app).set_paused(true);
    let tables = format!("{HARE}[prop.stone]\nmovement = 'static'\nsize = 1");
    *simulation(&mut app).world_mut() =
        field(&tables, "place = [{ prop = 'hare', count = 9 }, { prop = 'stone', count = 9 }]");
    app.update();
    assert_eq!((status(&app).creatures(), status(&app).draw_calls()), (9, calls + 1));
}

#[test]
fn terrain_arrives_nearest_first() {
    let text = "[material.dirt]\n[zone.strip]\nsize = [4096, 4, 32]\nground = ['dirt']";
    let pack = bevy_ecotone::ecotone::Pack::from_text("strip.toml", text).unwrap();
    let mut app = bare_app(bevy_ecotone::ecotone::World::new(&pack, 1).unwrap(), 50);
    // It sees only the chunk under it, which is the last of 128 in the mesher's own order.
    let eye = Transform::from_xyz(4080.0, 8.0, 16.0).looking_to(Vec3::NEG_Y, Vec3::NEG_Z);
    app.world_mut().spawn((EcotoneCamera, eye));
    app.world_mut().resource_mut::<DrawSettings>().distance = 5000.0;
    app.update();
    std::thread::sleep(std::time::Duration::from_secs(1));
    app.update();
    assert!(status(&app).draw_calls() > 1 && !status(&app).is_complete());
}

#[test]
fn a_fight_shows_damage_numbers_and_speech_for_a_while() {
    let mut app = app(built_in("breach", 1), 100);
    let mut seen = Vec::new();
    for _ in 0..150 {
        app.update();
        seen.extend(labels(&mut app));
    }
    assert!(
        seen.iter().any(|it| it.parse::<f32>().is_ok())
            && seen.iter().any(|it| it.contains("Charge set"))
    );
    assert!(!labels(&mut app).iter().any(|it| it.contains("Charge set")));
    app.world_mut().resource_mut::<DrawSettings>().labels = false;
    app.update();
    assert!(labels(&mut app).is_empty());
}

#[test]
fn a_portal_tells_its_state_and_those_of_the_zone_beyond() {
    let mut app = app(built_in("coast", 1), 50);
    assert!(!simulation(&mut app).show_zone("moon") && simulation(&mut app).show_zone("compound"));
    simulation(&mut app).set_paused(true);
    apply(&mut app, Command::set_portal("channel", PortalState::Locked));
    move_camera(&mut app, Transform::from_xyz(35.0, 4.0, 30.0).looking_to(Vec3::X, Vec3::Y));
    assert_eq!(labels(&mut app), ["to shore: closed\nthen to reef: locked\nthen to meadow: open"]);
}

#[test]
fn lights_come_from_a_small_pool() {
    let lamp = "[prop.lamp]\nmovement = 'static'\nsize = 2\nlight = { color = '#fff', range = 8 }";
    let mut app = app(field(lamp, "place = [{ prop = 'lamp', count = 200 }]"), 50);
    let mut lit = |quality| {
        app.world_mut().resource_mut::<DrawSettings>().quality = quality;
        settle(&mut app);
        let mut lights = app.world_mut().query_filtered::<&Visibility, With<PointLight>>();
        lights.iter(app.world()).filter(|it| *it != Visibility::Hidden).count()
    };
    assert_eq!([lit(Quality::High), lit(Quality::Low)], [48, 6]);
}
