//! A camera that flies by the keys and the mouse.

use bevy::input::mouse::AccumulatedMouseMotion;
use bevy::prelude::*;
use bevy_ecotone::{EcotoneCamera, Simulation};

pub const HELP: &str =
    "WASD, Q and E fly, Shift hurries, the right button looks round, and Space pauses.";

pub fn fly(
    (keys, buttons, mouse): (
        Res<ButtonInput<KeyCode>>,
        Res<ButtonInput<MouseButton>>,
        Res<AccumulatedMouseMotion>,
    ),
    time: Res<Time<Real>>,
    mut simulation: ResMut<Simulation>,
    mut camera: Single<&mut Transform, With<EcotoneCamera>>,
) {
    if keys.just_pressed(KeyCode::Space) {
        let is_paused = simulation.is_paused();
        simulation.set_paused(!is_paused);
    }
    if buttons.pressed(MouseButton::Right) {
        let (yaw, pitch, _) = camera.rotation.to_euler(EulerRot::YXZ);
        let turn = -0.003 * mouse.delta;
        camera.rotation =
            Quat::from_euler(EulerRot::YXZ, yaw + turn.x, (pitch + turn.y).clamp(-1.5, 1.5), 0.0);
    }
    let axis = |less, more| f32::from(keys.pressed(more)) - f32::from(keys.pressed(less));
    let way = camera.rotation
        * vec3(axis(KeyCode::KeyA, KeyCode::KeyD), 0.0, axis(KeyCode::KeyW, KeyCode::KeyS));
    let pace = if keys.pressed(KeyCode::ShiftLeft) { 30.0 } else { 7.0 };
    camera.translation +=
        (way + Vec3::Y * axis(KeyCode::KeyQ, KeyCode::KeyE)) * pace * time.delta_secs();
}
