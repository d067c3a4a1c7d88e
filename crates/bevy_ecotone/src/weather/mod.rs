//! The light of the hour and the water round the camera, for the shaders and for Bevy's own meshes.

mod clouds;
mod daylight;

use std::f32::consts::PI;

use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::light::CascadeShadowConfigBuilder;
use bevy::post_process::bloom::Bloom;
use bevy::post_process::effect_stack::Vignette;
use bevy::prelude::*;
use bevy::render::view::ColorGrading;
use ecotone::{Water, Zone};

use self::daylight::Daylight;
use crate::render::{Frame, Scene, linear};
use crate::workshop::Inspection;
use crate::{EcotoneCamera, Viewing};

/// How many metres from the camera the sun casts shadows.
pub(crate) const SHADOW_RANGE: f32 = 110.0;

/// The light, in Bevy's units, that its default exposure shows as 1.
pub(crate) const WHITE: f32 = 998.0;

/// The seconds after which the shaders' time starts again, before it loses precision.
const CYCLE: f64 = 3600.0;

/// The most specks of drifting matter.
const MOTES: f32 = 5000.0;

/// Marks the plugin's light, which is the moon at night.
#[derive(Component)]
pub(crate) struct Sun;

type Lens<'a> = (
    &'a mut Tonemapping,
    &'a mut ColorGrading,
    &'a mut Vignette,
    &'a mut DistanceFog,
    &'a mut AmbientLight,
    &'a mut Msaa,
    Option<&'a mut Bloom>,
);

pub(crate) fn draw(
    (simulation, settings, status, eye): Viewing,
    inspection: Res<Inspection>,
    mut suns: Query<(&mut DirectionalLight, &mut Transform), With<Sun>>,
    mut lenses: Query<Lens, With<EcotoneCamera>>,
    mut frame: ResMut<Frame>,
    mut commands: Commands,
) {
    let _time = status.meter.time();
    let Some((camera, lens)) = eye.camera.and_then(|it| Some((it, lenses.get_mut(it).ok()?)))
    else {
        return;
    };
    let zone = simulation.zone();
    let (day, sky) = (Daylight::of(&zone), zone.sky());
    let is_under_cut = inspection.cut.is_none_or(|cut| eye.at.y < cut as f32);
    let pool = water_round(&zone, eye.at).filter(|_| is_under_cut && !inspection.is_unlit);
    let water = pool.map(|(water, _)| water);
    let (tint, depth) = pool.map_or((Vec3::ONE, 0.0), |(water, depth)| (linear(water.tint), depth));
    let span = frame.columns.as_ref().map_or(Vec2::ONE, |columns| columns.span);
    frame.motes = water.filter(|_| settings.is_high()).map_or(0, |it| (it.drift * MOTES) as u32);
    frame.scene = Some(Scene {
        to_sun: day.to_light.extend(day.stars).into(),
        sunlight: day.sunlight.extend(zone.light_depth()).into(),
        skylight: day.skylight.extend(settings.range()).into(),
        zenith: day.zenith.extend(simulation.seconds().rem_euclid(CYCLE) as f32).into(),
        horizon: day.horizon.extend(f32::from(settings.is_high())).into(),
        cloud: linear(sky.cloud_color).extend(sky.cloud_density).into(),
        cloud_drift: clouds::drift(&sky, simulation.world().seed(), simulation.seconds()),
        tint: tint.extend(if pool.is_some() { eye.at.y + depth } else { -1e6 }).into(),
        zone: IVec3::from(zone.size()).as_vec3().extend(sky.cloud_size).into(),
        columns: [span.x, span.y, f32::from(zone.sea_level().is_some()), day.brightness],
        inspection: [f32::from(inspection.is_unlit), 0.0, 0.0, 0.0],
    });

    let through = (-depth / zone.light_depth()).exp2();
    let Ok((mut sun, mut transform)) = suns.single_mut() else {
        let cascades = CascadeShadowConfigBuilder {
            num_cascades: 2,
            first_cascade_far_bound: 24.0,
            maximum_distance: SHADOW_RANGE,
            ..default()
        };
        commands.spawn((
            Sun,
            Name::new("Ecotone sun"),
            DirectionalLight::default(),
            cascades.build(),
        ));
        return frame.scene = None;
    };
    (sun.color, sun.illuminance) = (color(day.sunlight * tint), PI * WHITE * through);
    sun.shadow_maps_enabled = settings.is_high() && !inspection.is_unlit;
    transform.set_if_neq(Transform::default().looking_to(-day.to_light, Vec3::Z));

    let (mut tonemapping, mut grading, mut vignette, mut fog, mut ambient, mut msaa, bloom) = lens;
    (ambient.color, ambient.brightness) = (color(day.skylight * tint), WHITE * through);
    (fog.color, fog.falloff) = match water {
        Some(water) => (
            color(linear(water.color) * day.brightness),
            FogFalloff::Exponential { density: 2.2 / water.visibility },
        ),
        None => {
            (color(day.horizon), FogFalloff::ExponentialSquared { density: 1.2 / settings.range() })
        }
    };
    // The first keeps the tables' colours by day, but crushes the dim ones that water is full of.
    let (curve, stops, saturation) = water
        .map_or((Tonemapping::KhronosPbrNeutral, 0.0, 1.0), |it| {
            (Tonemapping::TonyMcMapface, it.exposure + 0.35, 1.4)
        });
    tonemapping.set_if_neq(curve);
    (grading.global.exposure, grading.global.post_saturation) = (stops, saturation);
    (vignette.intensity, vignette.smoothness) = (water.map_or(0.15, |it| it.vignette), 2.0);
    msaa.set_if_neq(if settings.is_high() { Msaa::Sample4 } else { Msaa::Off });
    let intensity = 0.5 * water.map_or(0.1, |it| it.bloom);
    match (bloom, settings.is_high()) {
        (Some(mut bloom), true) => bloom.intensity = intensity,
        (None, true) => drop(commands.entity(camera).insert(Bloom {
            intensity,
            low_frequency_boost: 0.25,
            ..Bloom::NATURAL
        })),
        (Some(_), false) => drop(commands.entity(camera).remove::<Bloom>()),
        (None, false) => {}
    }
}

/// The water that a point is in, and how deep.
fn water_round(zone: &Zone, at: Vec3) -> Option<(Water, f32)> {
    // A camera that is in the ground is taken to be in what lies over that.
    let mut spots =
        (0..).map_while(|rise| Some((zone.at((at + Vec3::Y * rise as f32).into()).ok()??, rise)));
    let (spot, rise) = spots.find(|(spot, _)| !spot.is_solid)?;
    let (water, depth) = (spot.water?, spot.depth + rise as f32);
    Some((water, zone.sea_level().map_or(depth, |sea| depth.max(sea as f32 - at.y))))
}

fn color(light: Vec3) -> Color {
    LinearRgba::from_vec3(light).into()
}
