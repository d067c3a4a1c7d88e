//! Markers for portals. Each shows its state, and in small those of the portals in the zone beyond.

use std::f32::consts::FRAC_PI_4;

use bevy::prelude::*;
use ecotone::{Anchor, Portal, PortalState, Zone};

use super::Labels;
use super::labels::{Label, Style};
use super::shapes::{Shapes, placed};
use crate::render::{Frame, Instance, Sprite, linear};
use crate::{DrawStatus, Simulation};

const RADIUS: f32 = 1.1;
const SMALL: f32 = 0.3;

#[derive(Default)]
struct Markers {
    rings: Vec<Instance>,
    bars: Vec<Instance>,
}

impl Markers {
    /// The bars tell the states apart for those to whom the colours do not.
    fn add(&mut self, frame: &mut Frame, at: Vec3, facing: f32, radius: f32, state: PortalState) {
        let (color, bars): ([u8; 3], &[f32]) = match state {
            PortalState::Open => ([70, 230, 160], &[]),
            PortalState::Closed => ([255, 185, 50], &[0.0]),
            _ => ([255, 70, 70], &[FRAC_PI_4, -FRAC_PI_4]),
        };
        let piece = |roll: &f32| {
            placed(at, radius, vec3(facing, 0.0, *roll), [color[0], color[1], color[2], 90])
        };
        self.rings.push(piece(&0.0));
        self.bars.extend(bars.iter().map(piece));
        frame.sprites.push(Sprite::glow(at, 1.5 * radius, 0.3 * linear(color)));
    }
}

pub(crate) fn draw_portals(
    (simulation, status): (Res<Simulation>, Res<DrawStatus>),
    (mut frame, mut labels): (ResMut<Frame>, ResMut<Labels>),
    shapes: Local<Shapes>,
) {
    let _time = status.meter.time();
    let (world, zone, mut markers) = (simulation.world(), simulation.zone(), Markers::default());
    for portal in world.portals() {
        for (here, beyond, leads_there) in ends_in(&portal, zone.name()) {
            let (at, facing) = (landing(&zone, &here) + Vec3::Y * RADIUS, here.facing.to_radians());
            markers.add(&mut frame, at, facing, RADIUS, portal.state());
            let mut text = caption(&portal, &beyond, leads_there);

            let others = world
                .portals()
                .filter(|other| other.name() != portal.name() && beyond.zone != zone.name());
            let onwards: Vec<_> = others
                .flat_map(|other| ends_in(&other, beyond.zone).map(move |end| (other, end)))
                .collect();
            for (place, (other, (_, farther, leads_there))) in onwards.iter().enumerate() {
                let across = 2.6 * SMALL * (place as f32 - (onwards.len() - 1) as f32 / 2.0);
                let at =
                    at + Quat::from_rotation_y(facing) * vec3(across, RADIUS + 1.8 * SMALL, 0.0);
                markers.add(&mut frame, at, facing, SMALL, other.state());
                text += &format!("\nthen {}", caption(other, farther, *leads_there));
            }
            labels.add(Label {
                at: at + Vec3::Y * (RADIUS + 3.5 * SMALL),
                text,
                style: Style::Sign,
                opacity: 1.0,
            });
        }
    }
    frame.add_props(std::slice::from_ref(&shapes.ring), &markers.rings, false);
    frame.add_props(std::slice::from_ref(&shapes.bar), &markers.bars, false);
}

/// Each end of a portal that is in a zone, with the other end and whether it leads there.
fn ends_in<'a>(
    portal: &Portal<'a>,
    zone: &'a str,
) -> impl Iterator<Item = (Anchor<'a>, Anchor<'a>, bool)> + use<'a> {
    let [first, second] = portal.ends();
    [(first, second, true), (second, first, !portal.is_one_way())]
        .into_iter()
        .filter(move |(here, ..)| here.zone == zone)
}

fn caption(portal: &Portal, beyond: &Anchor, leads_there: bool) -> String {
    format!(
        "{} {}: {}",
        if leads_there { "to" } else { "from" },
        beyond.zone,
        portal.state().name()
    )
}

/// An anchor in the air means the floor or the water under it.
fn landing(zone: &Zone, anchor: &Anchor) -> Vec3 {
    let [x, top, z] = anchor.at;
    let is_wet = |y: i32| zone.material([x, y, z]) == Some("water");
    let y = (0..=top).rev().find(|&y| is_wet(y) || zone.is_solid([x, y - 1, z])).unwrap_or(0);
    vec3(x as f32 + 0.5, y as f32, z as f32 + 0.5)
}
