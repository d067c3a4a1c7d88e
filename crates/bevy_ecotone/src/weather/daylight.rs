//! The sun, the moon and the sky at an hour.

use std::f32::consts::PI;

use bevy::prelude::*;
use ecotone::Zone;

use crate::render::linear;

/// The hour that is shown where there are no days. Shadows are too short at noon.
const TIMELESS: f32 = 9.6;

/// The hours from sunrise to sunset, round noon.
const DAYTIME: f32 = 14.0;

const DUSK: Vec3 = vec3(1.0, 0.42, 0.16);
const MOONLIGHT: Vec3 = vec3(0.07, 0.1, 0.2);
const NIGHT_SKY: Vec3 = vec3(0.004, 0.008, 0.03);

/// Colours are linear.
pub(super) struct Daylight {
    /// Towards the sun, or at night the moon.
    pub to_light: Vec3,
    pub sunlight: Vec3,
    pub skylight: Vec3,
    pub zenith: Vec3,
    pub horizon: Vec3,
    /// From 0 to 1: how much water and clouds are lit, and how much the stars show.
    pub brightness: f32,
    pub stars: f32,
}

impl Daylight {
    pub fn of(zone: &Zone) -> Self {
        let (sky, hour) = (zone.sky(), zone.hour().unwrap_or(TIMELESS));
        // Hours from noon, or for the moon from midnight.
        let (is_day, from_noon) = ((hour - 12.0).abs() < DAYTIME / 2.0, hour - 12.0);
        let angle = PI
            * if is_day {
                from_noon / DAYTIME
            } else {
                (from_noon - 12f32.copysign(from_noon)) / (24.0 - DAYTIME)
            };
        let height = angle.cos();
        let ramp =
            |from: f32, to: f32, at: f32| SmoothStepCurve.sample_clamped((at - from) / (to - from));
        let elevation = if is_day { height } else { -height };
        let (day, low) = (ramp(-0.2, 0.35, elevation), 1.0 - ramp(0.05, 0.6, elevation.abs()));

        // Each fades at the horizon, so that the shadows do not jump from one to the other.
        let source =
            if is_day { 0.95 * linear(sky.sun) * Vec3::ONE.lerp(DUSK, low) } else { MOONLIGHT };
        let (blue, strength) = (linear(sky.color), zone.sunlight());
        let horizon = (4.0 * NIGHT_SKY)
            .lerp(blue.lerp(Vec3::splat(0.9), 0.62), day)
            .lerp(0.7 * DUSK, 0.6 * low * ramp(-0.3, 0.05, elevation));
        Self {
            to_light: vec3(-angle.sin(), 0.85 * height + 0.04, 0.5).normalize(),
            sunlight: source * ramp(0.0, 0.2, height) * strength,
            skylight: (0.6 * MOONLIGHT).lerp(0.6 * blue.lerp(Vec3::ONE, 0.55), day)
                * strength.max(0.02),
            zenith: NIGHT_SKY.lerp(blue, day) * strength,
            horizon: horizon * strength,
            brightness: 0.04.lerp(1.0, day) * strength.max(0.02),
            stars: 1.0 - ramp(-0.3, 0.05, elevation),
        }
    }
}
