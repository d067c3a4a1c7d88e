//! Swim over the reef, scatter shoals, harvest kelp, catch fish, dig, and mind the sharks.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy_ecotone::ecotone::{Brush, Cast, Command, EventKind, PropId, Search, TICKS_PER_SECOND};
use bevy_ecotone::{
    Attachments, BeforeStep, EcotoneCamera, PropAppeared, PropEntity, Simulation, WorldEvent,
};

const HELP: &str = "W S swim   arrows or right button turn   E harvest   F catch   G dig";

/// Metres a second, and how far the diver's hands reach.
const PACE: f32 = 3.5;
const REACH: f32 = 3.0;

#[derive(Resource, Default)]
pub struct Diver {
    pub id: Option<PropId>,
    pub yaw: f32,
    pub pitch: f32,
    pub kelp: f64,
    pub fish: u32,
    pub bites: u32,
    /// 1 just after a bite.
    pain: f32,
}

impl Diver {
    fn heading(&self) -> Vec3 {
        Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0) * Vec3::Z
    }
}

#[derive(Component)]
struct Hud;

pub fn plugin(app: &mut App) {
    app.init_resource::<Diver>()
        .add_systems(Startup, set_up)
        .add_systems(BeforeStep, swim)
        .add_systems(Update, (turn, act, hear, watch).chain())
        .add_observer(|appeared: On<PropAppeared>, mut commands: Commands| {
            let torch = SpotLight { intensity: 4e5, range: 25.0, outer_angle: 0.6, ..default() };
            let ahead = Transform::from_xyz(0.0, 0.2, 1.0).looking_to(Vec3::Z, Vec3::Y);
            commands.entity(appeared.entity).with_child((torch, ahead));
        });
}

fn set_up(mut attachments: ResMut<Attachments>, mut commands: Commands) {
    attachments.follow("diver");
    commands.spawn((EcotoneCamera, Transform::from_xyz(64.0, 58.0, 64.0)));
    let screen =
        Node { width: percent(100), height: percent(100), padding: px(14).all(), ..default() };
    commands.spawn((Hud, screen, Text::default(), TextFont::from_font_size(18.0)));
}

/// The game's own physics: a sphere that slides along what is solid, and stays under water.
fn swim(
    keys: Res<ButtonInput<KeyCode>>,
    mut diver: ResMut<Diver>,
    mut simulation: ResMut<Simulation>,
) -> Result {
    let Some(me) = diver.id.and_then(|id| simulation.world().prop(id)) else {
        // Over coral, away from the zone's edges and from any arch.
        let zone = simulation.zone();
        let corals = zone.props_in(&Search::within([64.0, 50.0, 64.0], 44.0).among("coral"))?;
        let is_open = |&[x, _, z]: &[i32; 3]| zone.surface(x, z).is_some_and(|it| it.height < 53);
        let spot = corals.map(|it| it.position().map(|metres| metres as i32)).find(is_open);
        let [x, _, z] = spot.ok_or("the reef has no coral")?;
        diver.id = simulation.apply(&Command::place("diver", [x, 57, z]))?;
        return Ok(());
    };
    let (id, zone, mut at) = (me.id(), simulation.zone(), Vec3::from(me.position()));
    let thrust =
        f32::from(keys.pressed(KeyCode::KeyW)) - 0.4 * f32::from(keys.pressed(KeyCode::KeyS));
    let step = diver.heading() * thrust * PACE / TICKS_PER_SECOND as f32;
    for to in Vec3::AXES.map(|axis| step * axis) {
        let is_wet =
            zone.at((at + to + Vec3::Y * 0.3).into())?.is_some_and(|it| it.water.is_some());
        if is_wet
            && zone.cast(&Cast::sphere(at.into(), (at + to).into(), 0.45).solids_only())?.is_none()
        {
            at += to;
        }
    }
    simulation.apply(&Command::steer(id, at.into(), diver.heading().into()))?;
    Ok(())
}

fn turn(
    (keys, buttons, mouse): (
        Res<ButtonInput<KeyCode>>,
        Res<ButtonInput<MouseButton>>,
        Res<AccumulatedMouseMotion>,
    ),
    time: Res<Time>,
    mut diver: ResMut<Diver>,
) {
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let by_keys = vec2(
        axis(KeyCode::ArrowRight, KeyCode::ArrowLeft),
        axis(KeyCode::ArrowDown, KeyCode::ArrowUp),
    );
    let turn = 1.6 * time.delta_secs() * by_keys
        - 0.004 * mouse.delta * f32::from(buttons.pressed(MouseButton::Right));
    (diver.yaw, diver.pitch) = (diver.yaw + turn.x, (diver.pitch + turn.y).clamp(-1.3, 1.3));
}

fn act(
    keys: Res<ButtonInput<KeyCode>>,
    mut diver: ResMut<Diver>,
    mut simulation: ResMut<Simulation>,
) -> Result {
    let Some(me) = diver.id.and_then(|id| simulation.world().prop(id)) else { return Ok(()) };
    let (zone, at) = (simulation.zone(), Vec3::from(me.position()));
    let command = if keys.just_pressed(KeyCode::KeyE) {
        // Kelp is cut anywhere up its stalk.
        let stalks = Search::between((at - vec3(REACH, 8.0, REACH)).into(), (at + REACH).into());
        zone.nearest(&stalks.among("kelp"))?
            .map(|kelp| Command::take(kelp.id(), "energy", i64::MAX))
    } else if keys.just_pressed(KeyCode::KeyF) {
        let mut near = zone.props_in(&Search::within(at.into(), REACH))?;
        let fish = near.find(|it| it.kind().swims() && it.size() < 1.0);
        diver.fish += u32::from(fish.is_some());
        fish.map(|fish| Command::remove(fish.id()))
    } else if keys.just_pressed(KeyCode::KeyG) {
        let spade = Cast::ray(at.into(), (at + diver.heading() * REACH).into()).ground_only();
        zone.cast(&spade)?
            .map(|hit| Command::brush(Brush::remove(), hit.point.map(|it| it as i32), 1.8))
    } else {
        None
    };
    command.map(|command| simulation.apply(&command)).transpose()?;
    Ok(())
}

fn hear(mut events: MessageReader<WorldEvent>, mut diver: ResMut<Diver>) {
    for event in events.read().map(WorldEvent::event) {
        match event.kind() {
            EventKind::Hit { .. } if Some(event.id()) == diver.id => {
                (diver.bites, diver.pain) = (diver.bites + 1, 1.0)
            }
            EventKind::Taken { amount, .. } => diver.kelp += amount as f64 / 1e6,
            _ => {}
        }
    }
}

/// The camera swims behind the diver.
fn watch(
    (time, simulation, mut diver): (Res<Time>, Res<Simulation>, ResMut<Diver>),
    body: Single<(&PropEntity, &Transform), Without<EcotoneCamera>>,
    mut camera: Single<&mut Transform, With<EcotoneCamera>>,
    mut hud: Single<(&mut Text, &mut BackgroundColor), With<Hud>>,
) -> Result {
    let (at, zone) = (body.1.translation, simulation.zone());
    let mut behind = at - diver.heading() * 4.0 + Vec3::Y * 1.3;
    behind.y = behind.y.min(zone.sea_level().unwrap_or(i32::MAX) as f32 - 0.3);
    let wall = zone.cast(&Cast::sphere(at.into(), behind.into(), 0.4).ground_only())?;
    let eye = wall.map_or(behind, |hit| at.move_towards(behind, hit.distance));
    **camera = Transform::from_translation(eye).looking_at(at + diver.heading() * 4.0, Vec3::Y);

    diver.pain = (diver.pain - time.delta_secs()).max(0.0);
    let health = simulation.world().prop(body.0.id()).and_then(|it| it.health()).unwrap_or(0.0);
    hud.0.0 = format!(
        "health {health:.0}   bites {}   kelp {:.0}   fish {}\n{HELP}",
        diver.bites, diver.kelp, diver.fish
    );
    hud.1.0 = Color::srgba(0.8, 0.0, 0.0, 0.3 * diver.pain);
    Ok(())
}
