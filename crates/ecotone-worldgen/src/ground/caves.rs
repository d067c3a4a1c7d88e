//! Cave systems: chambers, joined by tunnels, with ways in from the surface.
//!
//! Caves cut by noise alone fall into sealed pockets. These are laid out as a graph, so that each
//! chamber is joined to the rest of its system and each system has an entrance.

use ecotone_core::{Stream, Vec3, Voxel, math};

use super::blobs::{Blob, Blobs};
use super::survey::Survey;

/// Metres between chambers, on the level and downwards.
const PITCH: f32 = 24.0;
const STOREY: f32 = 13.0;
/// The least metres of rock over a chamber.
const ROOF: f32 = 3.5;
/// The radius of the tightest tunnel, which noise cannot pinch shut.
const TIGHTEST: f32 = 1.6;

struct Chamber {
    centre: Vec3,
    radius: f32,
    half_height: f32,
    /// The radius of the tunnels that leave it.
    bore: f32,
    is_topmost: bool,
}

pub(super) fn caves(survey: &Survey) -> Blobs {
    let mut blobs = Blobs::default();
    if !survey.has(|form| form.caves) {
        return blobs;
    }
    let mut dice = survey.source.dice("caves");
    let (chambers, mut links) = lay_out(survey, &mut dice);
    for &Chamber { centre, radius, half_height, .. } in &chambers {
        let stretch = dice.in_disc(0.5 * radius);
        blobs.push(Blob { from: centre - stretch, to: centre + stretch, radius, half_height });
    }
    // The easiest links that join everything, and a few more for loops.
    links.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
    let mut systems = Systems((0..chambers.len()).collect());
    for (_, [a, b]) in links {
        if systems.join(a, b) || dice.chance(0.12) {
            let bore = chambers[a].bore.min(chambers[b].bore);
            tunnel(&mut blobs, [chambers[a].centre, chambers[b].centre], bore, &mut dice);
        }
    }
    let mut has_entrance = vec![false; chambers.len()];
    for (index, chamber) in chambers.iter().enumerate().filter(|chamber| chamber.1.is_topmost) {
        let system = systems.root(index);
        if (!has_entrance[system] || dice.chance(0.15))
            && let Some(mouth) = mouth(survey, chamber, &mut dice)
        {
            tunnel(&mut blobs, [chamber.centre, mouth], chamber.bore.max(2.0), &mut dice);
            has_entrance[system] = true;
            let (radius, half_height) = (1.9 * chamber.bore, 1.5 * chamber.bore);
            blobs.push(Blob {
                from: mouth,
                to: mouth + (chamber.centre - mouth) * 0.2,
                radius,
                half_height,
            });
        } else if dice.chance(0.07) {
            sinkhole(&mut blobs, survey, chamber);
        }
    }
    blobs
}

/// A pile of chambers in each square of a grid, and the tunnels that could join them, with costs.
fn lay_out(survey: &Survey, dice: &mut Stream) -> (Vec<Chamber>, Vec<(f32, [usize; 2])>) {
    let size = survey.source.zone.size;
    let [across, deep] = [size.x, size.z].map(|side| ((side as f32 / PITCH + 0.5) as usize).max(1));
    let square = Vec3::new(size.x as f32 / across as f32, 0.0, size.z as f32 / deep as f32);
    let (mut chambers, mut links, mut piles) =
        (Vec::new(), Vec::new(), Vec::<std::ops::Range<usize>>::new());
    for (x, z) in (0..deep).flat_map(|z| (0..across).map(move |x| (x, z))) {
        let first = chambers.len();
        for storey in 0..=(size.y as f32 / STOREY) as i32 {
            let mut place = |cell: usize| cell as f32 + 0.15 + 0.7 * dice.unit();
            let at = Vec3::new(place(x) * square.x, 0.0, place(z) * square.z);
            chambers.extend(chamber(survey, at, storey, dice));
        }
        let own = first..chambers.len();
        chambers[own.clone()].iter_mut().take(1).for_each(|top| top.is_topmost = true);
        let west = (x > 0).then(|| piles[z * across + x - 1].clone());
        let north = (z > 0).then(|| piles[(z - 1) * across + x].clone());
        for a in own.clone() {
            let rise = |b: usize| (chambers[a].centre.y - chambers[b].centre.y).abs();
            let beside = west.clone().into_iter().chain(north.clone()).flatten();
            // A shaft to the chamber above is the last resort.
            for b in beside.filter(|&b| rise(b) < 1.3 * STOREY).chain((a > first).then(|| a - 1)) {
                let run = (chambers[a].centre - chambers[b].centre).level_length();
                links.push((rise(b) / (run + 1.0) + 0.5 * dice.unit(), [a, b]));
            }
        }
        piles.push(own);
    }
    (chambers, links)
}

/// `None` where the biome has no caves, or the rock is too thin.
fn chamber(survey: &Survey, at: Vec3, storey: i32, dice: &mut Stream) -> Option<Chamber> {
    let (x, z) = (at.x as i32, at.z as i32);
    let caves = survey.biome(x, z).form.caves;
    let scale = caves.sqrt() * (0.6 + 0.8 * dice.unit());
    let radius = (15.0 * scale).max(TIGHTEST);
    let reach = (0.6 * radius) as i32;
    let around = [(0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)];
    let ground = around
        .map(|way| survey.heights.at(x + way.0, z + way.1))
        .into_iter()
        .fold(f32::MAX, f32::min);
    let ceiling = ground - ROOF - storey as f32 * STOREY;
    let half_height = (1.0 + 5.5 * scale).clamp(TIGHTEST, radius).min((ceiling - 1.0) / 2.0);
    let sink = dice.unit() * (ceiling - 1.0 - 2.0 * half_height).min(3.0);
    (caves > 0.0 && half_height >= TIGHTEST).then(|| Chamber {
        centre: Vec3::new(at.x, ceiling - half_height - sink, at.z),
        radius: radius.min(2.6 * half_height),
        half_height,
        bore: (1.0 + 3.0 * scale).clamp(TIGHTEST, half_height),
        is_topmost: false,
    })
}

/// A point just over the ground that the gentlest ramp from a chamber reaches, clear of any site.
fn mouth(survey: &Survey, chamber: &Chamber, dice: &mut Stream) -> Option<Vec3> {
    let (size, turn) = (survey.source.zone.size, 360.0 * dice.unit());
    let ways = (0..16)
        .map(|way| math::heading(turn + 45.0 * way as f32) * if way < 8 { 20.0 } else { 5.0 });
    let ends = ways.filter_map(|way| {
        let (end, half_way) =
            ((chamber.centre + way).voxel(), (chamber.centre + way * 0.5).voxel());
        let is_clear = [end, half_way].iter().all(|at| !survey.pads.is_near(at.x, at.z, 6.0));
        let is_inside = (0..size.x).contains(&end.x) && (0..size.z).contains(&end.z);
        let rise = survey.heights.at(end.x, end.z) + 1.0 - chamber.centre.y;
        (is_clear && is_inside)
            .then(|| (rise.abs() / way.level_length(), Vec3::new(way.x, rise, way.z)))
    });
    ends.min_by(|a, b| a.0.total_cmp(&b.0)).map(|end| chamber.centre + end.1)
}

/// A shaft from the surface, where a chamber's roof has fallen in.
fn sinkhole(blobs: &mut Blobs, survey: &Survey, chamber: &Chamber) {
    let (Voxel { x, z, .. }, radius) =
        (chamber.centre.voxel(), (0.7 * chamber.radius).clamp(TIGHTEST, 9.0));
    if !survey.pads.is_near(x, z, radius + 4.0) {
        let rim = Vec3 { y: survey.heights.at(x, z), ..chamber.centre };
        blobs.push(Blob { from: chamber.centre, to: rim, radius, half_height: radius });
    }
}

/// A winding tunnel of changing width.
fn tunnel(blobs: &mut Blobs, [start, end]: [Vec3; 2], bore: f32, dice: &mut Stream) {
    let (mut from, way) = (start, end - start);
    for part in [0.33, 0.67, 1.0] {
        let swerve = if part < 1.0 { 0.17 * way.level_length() } else { 0.0 };
        let to = start + way * part + dice.in_disc(swerve);
        let half_height = (bore * (0.75 + 0.4 * dice.unit())).max(TIGHTEST);
        blobs.push(Blob { from, to, radius: 1.15 * half_height, half_height });
        from = to;
    }
}

/// Which chambers are joined so far: each points towards the root of its system.
struct Systems(Vec<usize>);

impl Systems {
    fn root(&mut self, mut chamber: usize) -> usize {
        while self.0[chamber] != chamber {
            self.0[chamber] = self.0[self.0[chamber]];
            chamber = self.0[chamber];
        }
        chamber
    }

    /// Returns whether they were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.root(a), self.root(b));
        self.0[a] = b;
        a != b
    }
}
