//! Entities for props.

use bevy::prelude::*;
use bevy_ecotone::ecotone::{Command, PropId};
use bevy_ecotone::{Attachments, PropAppeared, PropEntity};

use crate::support::*;

#[derive(Component)]
struct Mine(String);

const BUSH: &str = "[prop.bush]\nmovement = 'static'\nsize = 1\ncategory = 'plants'\n";

fn following(names: &[&str], milliseconds: u64) -> App {
    let mut app = app(field(&format!("{HARE}{BUSH}"), ""), milliseconds);
    for name in names {
        app.world_mut().resource_mut::<Attachments>().follow(name);
    }
    app.add_observer(|appeared: On<PropAppeared>, mut commands: Commands| {
        commands
            .entity(appeared.entity)
            .insert((Mine(appeared.name.clone()), children![Name::new("model")]));
    });
    app
}

fn entity(app: &App, prop: PropId) -> Option<Entity> {
    app.world().resource::<Attachments>().entity(prop)
}

#[test]
fn an_entity_glides_between_the_ticks_of_its_prop() {
    let mut app = following(&["hare"], 10);
    let hare = place(&mut app, "hare", [2, 1, 2]);
    apply(&mut app, Command::order_move(hare, [30, 1, 2]));
    run(&mut app, 50);
    let poses = (0..20).map(|_| {
        app.update();
        *app.world().get::<Transform>(entity(&app, hare).unwrap()).unwrap()
    });
    let poses: Vec<_> = poses.collect();
    for pair in poses.windows(2) {
        let step = pair[1].translation - pair[0].translation;
        assert!(step.abs_diff_eq(Vec3::X * 0.02, 1e-3), "{step}");
        assert!((pair[1].rotation * Vec3::Z).abs_diff_eq(Vec3::X, 1e-3));
    }
}

#[test]
fn an_entity_is_cleaned_and_used_again() {
    let mut app = following(&["hare", "plants", "nobody"], 50);
    let hare = place(&mut app, "hare", [2, 1, 2]);
    run(&mut app, 2);
    let first = entity(&app, hare).unwrap();
    let child = app.world().get::<Children>(first).unwrap()[0];
    assert_eq!(app.world().get::<Mine>(first).unwrap().0, "hare");

    apply(&mut app, Command::remove(hare));
    run(&mut app, 2);
    let spare = app.world().entity(first);
    assert!(entity(&app, hare).is_none() && app.world().get_entity(child).is_err());
    assert!(!spare.contains::<Mine>() && !spare.contains::<PropEntity>());
    assert_eq!(spare.get::<Visibility>(), Some(&Visibility::Hidden));

    let bush = place(&mut app, "bush", [9, 1, 9]);
    run(&mut app, 2);
    let again = app.world().entity(entity(&app, bush).unwrap());
    assert_eq!((again.id(), again.get::<Mine>().unwrap().0.as_str()), (first, "bush"));
    assert_eq!(again.get::<Transform>().unwrap().translation.xz(), vec2(9.5, 9.5));
}

#[test]
fn a_prop_whose_entity_is_despawned_gets_another() {
    let mut app = following(&["hare"], 50);
    let hare = place(&mut app, "hare", [2, 1, 2]);
    run(&mut app, 2);
    let first = entity(&app, hare).unwrap();
    app.world_mut().despawn(first);
    run(&mut app, 2);
    assert!(app.world().get::<Mine>(entity(&app, hare).unwrap()).is_some());
}

#[test]
fn a_replaced_prop_is_left_to_the_game() {
    let mut app = following(&[], 50);
    let hare = place(&mut app, "hare", [12, 1, 12]);
    run(&mut app, 2);
    assert_eq!((status(&app).creatures(), entity(&app, hare)), (1, None));
    app.world_mut().resource_mut::<Attachments>().replace("hare");
    run(&mut app, 2);
    assert!(status(&app).creatures() == 0 && entity(&app, hare).is_some());
}

#[test]
fn its_scale_shows_genes_youth_and_grazing() {
    let tables = format!(
        "{HARE}genes.size = {{ range = [1.5, 1.6] }}\n[resource.sap]\n{BUSH}\
         inventory.sap = {{ start = 10, rate = 0.001 }}\ngrowth.after = '40s'"
    );
    let mut app = app(field(&tables, ""), 250);
    app.world_mut().resource_mut::<Attachments>().follow("hare").follow("bush");
    let (hare, bush) = (place(&mut app, "hare", [2, 1, 2]), place(&mut app, "bush", [9, 1, 9]));
    let scale = |app: &mut App, prop, frames| {
        run(app, frames);
        app.world().get::<Transform>(entity(app, prop).unwrap()).unwrap().scale.x
    };
    assert!((1.5..=1.6).contains(&scale(&mut app, hare, 1)));
    let (young, grown) = (scale(&mut app, bush, 1), scale(&mut app, bush, 60));
    apply(&mut app, Command::take(bush, "sap", i64::MAX));
    let grazed = scale(&mut app, bush, 2);
    assert!(young < 0.65 * grown && grazed < 0.8 * grown, "{young} {grown} {grazed}");
}
