//! Tracers, blasts, damage numbers and speech.

use bevy::prelude::*;
use ecotone::PropId;

use super::labels::{Label, Style};
use super::shapes::{Shapes, placed};
use super::{Effect, Effects, Labels, Lamps, What};
use crate::props::{Movers, Wardrobe, scatter};
use crate::render::{Frame, Instance, Sprite};
use crate::{DrawStatus, Simulation};

const FIRE: Vec3 = vec3(1.0, 0.55, 0.16);

/// The length of the bright head of a tracer, in metres.
const STREAK: f32 = 3.0;

/// The balls of fire and smoke in a blast, and the blocks that a voxel breaks into.
const PUFFS: u64 = 26;
const CHIPS: u64 = 5;

pub(crate) fn draw_fights(
    (simulation, status, effects): (Res<Simulation>, Res<DrawStatus>, Res<Effects>),
    (movers, wardrobe): (Res<Movers>, Res<Wardrobe>),
    (mut frame, mut lamps, mut labels): (ResMut<Frame>, ResMut<Lamps>, ResMut<Labels>),
    shapes: Local<Shapes>,
) {
    let _time = status.meter.time();
    for [muzzle, tip] in simulation.zone().shots().map(|ends| ends.map(Vec3::from)) {
        frame.sprites.push(Sprite::streak(tip.move_towards(muzzle, STREAK), tip, 0.06, 6.0 * FIRE));
    }
    // Where a prop is drawn now, or else where it was.
    let find = |effect: &Effect| {
        let track = movers.tracks().iter().find(|track| track.id == effect.who)?;
        Some((track.pose(simulation.progress()), &wardrobe[track.kind]))
    };
    let overhead = |effect: &Effect| {
        find(effect)
            .map_or(effect.at + Vec3::Y, |(pose, kind)| pose.at + Vec3::Y * kind.top * pose.scale)
    };
    let (mut balls, mut blocks) = (Vec::new(), Vec::new());
    for effect in &effects.all {
        let (at, progress) = (effect.at, effect.progress(simulation.seconds()));
        let left = 1.0 - progress;
        match &effect.what {
            What::Flash => {
                let muzzle = find(effect).map_or(at, |(pose, kind)| {
                    pose.transform() * (kind.shoulder + Vec3::Z * 0.5 * kind.size)
                });
                frame.sprites.push(Sprite::glow(muzzle, 0.5, 6.0 * left * FIRE));
                lamps.flash(muzzle, FIRE, 4.0, left);
            }
            What::Tracer { to } => {
                frame.sprites.push(Sprite::streak(
                    at.lerp(*to, progress),
                    *to,
                    0.045,
                    4.0 * left * FIRE,
                ));
                frame.sprites.push(Sprite::glow(*to, 0.3, 3.0 * left * left * FIRE));
            }
            What::Blast { radius } => {
                let heat = (1.0 - 3.0 * progress).max(0.0);
                balls.extend((0..PUFFS).map(|puff| self::puff(effect, puff, *radius, progress)));
                frame.sprites.push(Sprite::glow(
                    at + Vec3::Y * 0.2 * radius,
                    1.1 * radius,
                    0.8 * heat * heat * FIRE,
                ));
                lamps.flash(at + Vec3::Y * 0.3 * radius, FIRE, 3.0 * radius, 1.3 * heat);
            }
            What::Rubble { material } => {
                let color = simulation.world().pack().color_of(material).unwrap_or([128; 3]);
                blocks.extend((0..CHIPS).map(|it| chip(at, it, color, progress)));
            }
            What::Damage { amount, is_headshot } => {
                let drift = vec3(scatter(effect.who, effect.start.to_bits() >> 30) - 0.5, 1.0, 0.0)
                    * progress.sqrt();
                let style = if *is_headshot { Style::Headshot } else { Style::Damage };
                labels.add(Label {
                    at: overhead(effect) + drift,
                    text: format!("{amount:.0}"),
                    style,
                    opacity: (3.0 * left).min(1.0),
                });
            }
            What::Speech(line) => {
                labels.add(Label {
                    at: overhead(effect) + Vec3::Y * 0.3,
                    text: line.clone(),
                    style: Style::Speech,
                    opacity: (6.0 * left).min(1.0),
                });
            }
            What::Swing => {}
        }
    }
    frame.add_props(std::slice::from_ref(&shapes.ball), &balls, true);
    frame.add_props(std::slice::from_ref(&shapes.block), &blocks, true);
}

/// A direction, mostly upwards, and a number from 0 to 1.
fn throw(seed: PropId, piece: u64) -> (Vec3, f32) {
    let [x, y, z, share] = [0, 1, 2, 3].map(|it| scatter(seed, 4 * piece + it));
    (vec3(2.0 * x - 1.0, 0.1 + y, 2.0 * z - 1.0).normalize(), share)
}

/// A ball of fire that cools into smoke, rises and shrinks away.
fn puff(blast: &Effect, piece: u64, radius: f32, progress: f32) -> Instance {
    let (way, far) = throw(blast.who, piece);
    let burst = 1.0 - (1.0 - progress).powi(9);
    let at = blast.at + (way * (0.12 + 0.6 * far) * burst + Vec3::Y * 0.45 * progress) * radius;
    // The outer ones cool first.
    let heat = (1.25 - 0.7 * far - 3.0 * progress).clamp(0.0, 1.0);
    let (smoke, flame) = (
        Vec3::splat(75.0 + 70.0 * way.x.abs()),
        vec3(255.0, 70.0 + 130.0 * heat, 20.0 + 50.0 * heat * heat),
    );
    let tint = smoke.lerp(flame, (5.0 * heat).min(1.0)).extend(140.0 * heat);
    let scale = radius * (0.26 - 0.13 * far) * burst * (1.0 - progress * progress);
    placed(at, scale, 3.0 * way + progress, tint.to_array().map(|it| it as u8))
}

fn chip(voxel: Vec3, piece: u64, [red, green, blue]: [u8; 3], progress: f32) -> Instance {
    let seed = voxel.to_array().iter().fold(0, |seed, along| seed * 4099 + *along as u64);
    let (way, pace) = throw(seed.into(), piece);
    let at = voxel + way * (3.0 + 6.0 * pace) * progress - Vec3::Y * 6.0 * progress * progress;
    placed(
        at,
        (0.38 - 0.22 * pace) * (1.0 - progress.powi(3)),
        way * 9.0 * progress,
        [red, green, blue, 0],
    )
}
