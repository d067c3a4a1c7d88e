//! The map of the zone that saw most fighting. Its coordinates are those of the page.

use std::collections::BTreeMap;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ecotone::World;
use serde::Serialize;

use super::{Badge, color};
use crate::fight::lane::{Lane, Pose};
use crate::fight::{Field, Fight};
use crate::map::plan::{Plan, Window};
use crate::page::{round_step, tenths};
use crate::palette::Color;

/// The picture's longer side.
const SIZE: f64 = 720.0;
/// The metres shown around the fight.
const MARGIN: f32 = 8.0;
const BADGE: f64 = 19.0;

#[derive(Serialize)]
pub struct Battlefield<'a> {
    zone: &'a str,
    /// The first and the last column that shows.
    corners: [[i32; 2]; 2],
    size: [f64; 2],
    metre: f64,
    /// The scale bar, in metres and as a percentage of the picture's width.
    bar: (u64, f64),
    base64: String,
    legend: BTreeMap<String, Color>,
    /// Whether only some of the tracks, shots or marks are drawn.
    is_sample: bool,
    tracks: Vec<Track<'a>>,
    shots: Vec<(Color, String)>,
    blasts: Vec<([f64; 2], f64)>,
    broken: Vec<[f64; 2]>,
    falls: Vec<(Color, [f64; 2])>,
    badges: Vec<Badge>,
}

#[derive(Serialize)]
struct Track<'a> {
    name: &'a str,
    color: Color,
    path: String,
    start: [f64; 2],
    /// Where it stood when the fight ended.
    end: Option<[f64; 2]>,
}

impl<'a> Battlefield<'a> {
    pub fn new(fight: &'a Fight, world: &'a World) -> Self {
        let fields = world.zones().zip(&fight.fields).enumerate();
        let (index, (zone, field)) =
            fields.max_by_key(|(_, (_, field))| field.violence).expect("a fight was in some zone");
        let lanes = || fight.lanes.iter().filter(|lane| fight.forces[lane.side].has_fought);
        let poses = lanes().flat_map(|lane| &lane.poses.items).filter(|pose| pose.zone == index);
        let falls = field.falls.items.iter().map(|fall| fall.1);
        let feet: Vec<_> = falls.chain(poses.map(|pose| pose.at)).collect();
        let window = window(field, &feet, zone.size());
        let plan = Plan::draw(world, zone, window, &feet);

        let metre = SIZE / f64::from(window.size[0].max(window.size[1]));
        let size = window.size.map(|it| tenths(f64::from(it) * metre));
        let place = |[x, _, z]: [f32; 3]| {
            [(x, 0), (z, 1)]
                .map(|(it, axis)| tenths((f64::from(it) - f64::from(window.corner[axis])) * metre))
        };
        let step = |verb: char, at| format!("{verb}{},{}", place(at)[0], place(at)[1]);
        let track = |lane: &'a Lane| {
            let mut poses = lane.poses.items.iter().filter(|pose| pose.zone == index);
            let (start, end) = (poses.clone().next()?, poses.next_back()?);
            let is_unbroken =
                |a: &Pose, b: &Pose| a.zone == b.zone && b.tick <= a.tick + lane.step();
            let runs = lane.poses.items.chunk_by(is_unbroken).filter(|run| run[0].zone == index);
            let mut steps = Vec::new();
            for run in runs {
                steps.push(step('M', run[0].at));
                steps.extend(run.iter().map(|pose| step('L', pose.at)));
            }
            steps.dedup();
            Some(Track {
                name: &lane.name,
                color: fight.forces[lane.side].color,
                path: steps.concat(),
                start: place(start.at),
                end: lane.death.is_none_or(|tick| tick > fight.last).then(|| place(end.at)),
            })
        };
        let shot = |&(side, [from, to]): &(usize, [[f32; 3]; 2])| {
            (fight.forces[side].color, step('M', from) + &step('L', to))
        };
        let mut broken: Vec<_> =
            field.broken.items.iter().map(|&at| place(at.map(f32::floor))).collect();
        broken.sort_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
        broken.dedup();
        let falls: Vec<_> = field
            .falls
            .items
            .iter()
            .map(|&(side, at)| (fight.forces[side].color, place(at)))
            .collect();
        let moments = fight.moments.told.iter().enumerate().filter(|it| it.1.zone == zone.name());
        let mut taken: Vec<_> = moments.clone().map(|(_, moment)| place(moment.at)).collect();
        let badges = moments.map(|(index, moment)| {
            let marks = place(moment.at);
            let at = free_spot(marks, &taken, size);
            taken.push(at);
            Badge { number: index + 1, color: color(fight, moment), at, marks }
        });
        let blast =
            |&(at, radius): &([f32; 3], f32)| (place(at), tenths(f64::from(radius) * metre));
        let bar = round_step(window.size[0] as u64 / 10);
        let fielded: u64 = fight.engaged().map(|(_, force)| force.side.fielded).sum();
        let strides =
            [field.shots.stride, field.falls.stride, field.blasts.stride, field.broken.stride];
        Self {
            zone: zone.name(),
            corners: [window.corner, [0, 1].map(|it| window.corner[it] + window.size[it] - 1)],
            size,
            metre: tenths(metre),
            bar: (bar, tenths(100.0 * bar as f64 / f64::from(window.size[0]))),
            base64: STANDARD.encode(&plan.png),
            legend: plan.legend,
            is_sample: strides != [1; 4] || (lanes().count() as u64) < fielded,
            tracks: lanes().filter_map(track).collect(),
            shots: field.shots.items.iter().map(shot).collect(),
            blasts: field.blasts.items.iter().map(blast).collect(),
            broken,
            falls,
            badges: badges.collect(),
        }
    }
}

/// The part of the zone in which the fight was.
fn window(field: &Field, feet: &[[f32; 3]], zone: [i32; 3]) -> Window {
    let muzzles = field.shots.items.iter().map(|(_, [from, _])| from);
    let points = feet.iter().chain(muzzles).chain(field.blasts.items.iter().map(|it| &it.0));
    let [x, z] = [0, 2].map(|axis| {
        let values = points.clone().map(|at| at[axis]);
        let (low, high) = (values.clone().reduce(f32::min), values.reduce(f32::max));
        let low = low.map_or(0, |it| (it - MARGIN) as i32).clamp(0, zone[axis] - 1);
        let high = high.map_or(zone[axis], |it| (it + MARGIN).ceil() as i32);
        (low, high.clamp(low + 1, zone[axis]) - low)
    });
    Window { corner: [x.0, z.0], size: [x.1, z.1] }
}

/// The nearest place for a badge that is on the picture and covers nothing.
fn free_spot([x, y]: [f64; 2], taken: &[[f64; 2]], size: [f64; 2]) -> [f64; 2] {
    let spots = (0..72).map(|index| {
        let (reach, turn) = (BADGE * (1.05 + f64::from(index / 12) * 0.6), f64::from(index % 12));
        let (sin, cos) = (turn * std::f64::consts::TAU / 12.0 - 1.0).sin_cos();
        [tenths(x + reach * cos), tenths(y + reach * sin)]
    });
    let is_inside = |at: &[f64; 2]| (0..2).all(|it| at[it].min(size[it] - at[it]) >= BADGE / 2.0);
    let is_free =
        |at: &[f64; 2]| taken.iter().all(|it| (it[0] - at[0]).hypot(it[1] - at[1]) >= BADGE);
    spots.filter(is_inside).find(is_free).unwrap_or([x, y])
}
