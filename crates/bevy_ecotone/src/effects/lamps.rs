//! Halos for all that shines, and a pool of point lights for the nearest of those.

use std::f32::consts::TAU;
use std::sync::Arc;

use bevy::prelude::*;

use crate::camera::Eye;
use crate::props::Lamp;
use crate::render::{Frame, Picture, Sprite};
use crate::weather::WHITE;
use crate::{DrawSettings, DrawStatus};

/// The point lights at high and at low quality.
const MANY: usize = 48;
const FEW: usize = 6;

/// The share of its range at which a lamp of strength 1 is as bright as the sun.
const BRIGHT_WITHIN: f32 = 0.25;

/// A lamp that is more than this many times its range from the camera is not seen.
const SEEN_FROM: f32 = 20.0;

struct Shine {
    at: Vec3,
    color: Vec3,
    range: f32,
    strength: f32,
}

/// What shines in this frame.
#[derive(Resource, Default)]
pub(crate) struct Lamps {
    shines: Vec<Shine>,
    halos: Vec<(Sprite, Option<Arc<Picture>>)>,
}

impl Lamps {
    #[inline]
    pub fn offer(&mut self, lamp: &Lamp, foot: Vec3, eye: &Eye) {
        let at = foot + Vec3::Y * lamp.height;
        if at.distance(eye.at) < SEEN_FROM * lamp.range && eye.sees(at, lamp.range) {
            self.flash(at, lamp.color, lamp.range, lamp.strength);
            let halo = match lamp.sprite {
                Some(_) => Sprite::picture(at, lamp.halo, lamp.color * lamp.strength),
                None => Sprite::glow(at, lamp.halo, lamp.color * lamp.strength),
            };
            self.halos.push((halo, lamp.sprite.clone()));
        }
    }

    /// A light with no halo.
    pub fn flash(&mut self, at: Vec3, color: Vec3, range: f32, strength: f32) {
        self.shines.extend((strength > 0.0).then_some(Shine { at, color, range, strength }));
    }
}

#[derive(Component)]
pub(crate) struct Pooled;

pub(crate) fn light_lamps(
    (settings, status, eye): (Res<DrawSettings>, Res<DrawStatus>, Res<Eye>),
    (mut lamps, mut frame): (ResMut<Lamps>, ResMut<Frame>),
    mut pool: Query<(&mut PointLight, &mut Transform, &mut Visibility), With<Pooled>>,
    mut commands: Commands,
) {
    let _time = status.meter.time();
    lamps.halos.drain(..).for_each(|(halo, picture)| frame.add_sprite(halo, picture));

    let remoteness = |shine: &Shine| shine.at.distance(eye.at) / shine.range;
    lamps.shines.sort_unstable_by(|a, b| {
        remoteness(a).total_cmp(&remoteness(b)).then(a.at.x.total_cmp(&b.at.x))
    });
    let most = if settings.is_high() { MANY } else { FEW };
    // Lights dim as they near the first that is left out, so that none pops.
    let limit = lamps.shines.get(most).map_or(SEEN_FROM, remoteness).max(1e-3);
    let mut pool = pool.iter_mut();
    for shine in lamps.shines.drain(..).take(most) {
        let fade = (4.0 * (1.0 - remoteness(&shine) / limit)).clamp(0.0, 1.0);
        let light = PointLight {
            color: LinearRgba::from_vec3(shine.color).into(),
            intensity: WHITE * (TAU * BRIGHT_WITHIN * shine.range).powi(2) * shine.strength * fade,
            range: shine.range,
            ..default()
        };
        let place = Transform::from_translation(shine.at);
        if let Some((mut own, mut transform, mut visibility)) = pool.next() {
            *own = light;
            transform.set_if_neq(place);
            visibility.set_if_neq(Visibility::Inherited);
        } else {
            commands.spawn((Pooled, light, place));
        }
    }
    for (.., mut visibility) in pool {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
