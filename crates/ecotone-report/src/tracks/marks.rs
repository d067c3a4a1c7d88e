//! Props and their tracks, drawn over a view.

use std::collections::BTreeMap;

use ecotone::{TICKS_PER_SECOND, World, format_duration};

use super::layout::SMALL_ZONE;
use super::legend::Sign;
use super::text::INK;
use super::view::{SOLID, View};
use super::{Track, Tracks};
use crate::map::canvas::Canvas;
use crate::palette::{Color, Shape};
use crate::roster::Roster;
use crate::words::{number, shorten};

const CULPRIT: Color = Color::hex(0xe3120b);
/// For species that move. None is near the culprit's red, or the colours of plants and water.
const MOVERS: [u32; 8] =
    [0x1b4a94, 0xb87400, 0x8a3fb0, 0x00707a, 0x55401f, 0x6a6fd0, 0x2b2f33, 0xb0609a];
/// The share of the first view that the others' tracks may cover. In a crowd they are cut short.
const MOST_INK: f32 = 0.07;
const MOST_LISTED: usize = 24;

pub struct Marks<'a> {
    tracks: &'a Tracks<'a>,
    roster: Roster,
    /// The species that have tracks, with their colours.
    colors: BTreeMap<usize, Color>,
    /// The static props, with their species.
    rooted: Vec<(usize, [f32; 3])>,
    now: u64,
    /// The ticks of the others' tracks that are shown.
    tail: u64,
}

impl<'a> Marks<'a> {
    pub fn new(tracks: &'a Tracks, world: &World, first: &View) -> Self {
        let (roster, now) = (Roster::new(world.pack()), world.tick());
        let species = tracks.others.iter().map(|track| roster.species_of(track.row));
        let mut colors: BTreeMap<_, _> = species.map(|species| (species, INK)).collect();
        colors.values_mut().zip(MOVERS.iter().cycle()).for_each(|it| *it.0 = Color::hex(*it.1));
        let zone = world.default_zone().name();
        let rooted = world.props().filter(|prop| prop.kind().is_static() && prop.zone() == zone);
        let rooted = rooted.map(|prop| (roster.species_of(prop.name()), prop.position())).collect();

        let legs = tracks.others.iter().flat_map(|track| track.points.windows(2));
        let length = legs.map(|leg| [leg[0].1, leg[1].1].map(|at| first.project(at)));
        let ink: f32 = length.map(|[a, b]| (a[0] - b[0]).hypot(a[1] - b[1])).sum();
        let room = first.pixels().iter().product::<usize>() as f32 * MOST_INK;
        let span = tracks.others.iter().map(|track| now - track.points[0].0).max().unwrap_or(0);
        let seconds = (span as f32 * (room / ink).min(1.0)) as u64 / TICKS_PER_SECOND;
        let tail = if ink <= room { span } else { span.min(seconds.max(1) * TICKS_PER_SECOND) };
        Self { tracks, roster, colors, rooted, now, tail }
    }

    fn others(&self) -> impl Iterator<Item = (&Track<'a>, &[(u64, [f32; 3])], usize)> {
        self.tracks.others.iter().filter_map(|track| {
            let old = track.points.partition_point(|point| point.0 + self.tail < self.now);
            let shown = Some(&track.points[old..]).filter(|points| !points.is_empty())?;
            Some((track, shown, self.roster.species_of(track.row)))
        })
    }

    pub fn draw(&self, canvas: &mut Canvas, view: &View) {
        let size = (view.scale * 0.2).clamp(0.8, 4.0);
        let width = if view.scale < 12.0 { 1.0 } else { 1.5 };
        // From the side, the plants of a whole zone would be a wall.
        let is_plain = view.axes[1] != 1 || view.size[view.depth_axis()] <= SMALL_ZONE;
        for &(species, at) in self.rooted.iter().filter(|it| is_plain && view.reaches(it.1)) {
            let color = self.roster.species[species].color;
            canvas.mark(view.project(at), size * 0.8, Shape::Square, color, 0.6);
        }
        for (_, points, species) in self.others() {
            for leg in points.windows(2).filter(|leg| view.reaches(leg[1].1)) {
                let age = (self.now - leg[1].0) as f32 / self.tail.max(1) as f32;
                let (from, to) = (view.project(leg[0].1), view.project(leg[1].1));
                canvas.line(from, to, width, self.colors[&species], 0.65 - 0.45 * age);
            }
        }
        for (track, points, species) in self.others() {
            let (end, color) = (points[points.len() - 1].1, self.colors[&species]);
            let (shape, radius) = match track.is_gone {
                true => (Shape::Cross, size.max(2.0) + 1.5),
                false => (Shape::Round, size.max(2.0)),
            };
            if view.reaches(end) {
                canvas.mark(view.project(end), radius, shape, color, 0.9);
            }
        }
        self.draw_culprit(canvas, view);
    }

    fn draw_culprit(&self, canvas: &mut Canvas, view: &View) {
        let points = self.tracks.culprit.iter().flat_map(|(_, track)| &track.points);
        let points: Vec<_> = points.map(|point| view.project(point.1)).collect();
        for (extra, color) in [(2.5, Color::WHITE), (0.0, CULPRIT)] {
            points.windows(2).for_each(|it| canvas.line(it[0], it[1], 2.0 + extra, color, 1.0));
        }
        if let Some(ring) = &self.tracks.ring {
            let (centre, radius) = (view.project(ring.centre), (ring.radius * view.scale).max(9.0));
            canvas.ring(centre, radius, 5.0, Color::WHITE);
            canvas.ring(centre, radius, 2.0, INK);
        }
        if let (Some(&start), Some(&end)) = (points.first(), points.last()) {
            for (at, shape, radius) in [(start, Shape::Diamond, 3.5), (end, Shape::Round, 5.5)] {
                canvas.mark(at, radius + 1.5, shape, Color::WHITE, 1.0);
                canvas.mark(at, radius, shape, CULPRIT, 1.0);
            }
        }
    }

    pub fn legend(&self, has_cut: bool) -> Vec<(Sign, String)> {
        let mut entries = Vec::new();
        if let Some((name, track)) = &self.tracks.culprit {
            entries.push((Sign::Track(CULPRIT, 2.5), shorten(name, 40)));
            if let [(start, _), _, ..] = track.points[..] {
                let label = format!("where it was at {}", format_duration(start));
                entries.push((Sign::Mark(Shape::Diamond, CULPRIT, 3.5), label));
            }
        }
        entries.extend(self.tracks.ring.iter().map(|it| (Sign::Ring(INK), it.label.into())));
        let mut counts = BTreeMap::<_, u64>::new();
        for (track, _, species) in self.others() {
            *counts.entry((false, species)).or_default() += u64::from(!track.is_gone);
        }
        self.rooted.iter().for_each(|it| *counts.entry((true, it.0)).or_default() += 1);
        for (&(is_rooted, index), &count) in counts.iter().take(MOST_LISTED) {
            let species = &self.roster.species[index];
            let sign = match is_rooted {
                true => Sign::Mark(Shape::Square, species.color, 3.5),
                false => Sign::Track(self.colors[&index], 1.2),
            };
            entries.push((sign, format!("{} ({})", shorten(&species.name, 30), number(count))));
        }
        if self.others().any(|(track, ..)| track.is_gone) {
            entries.push((Sign::Mark(Shape::Cross, INK, 5.0), "died".into()));
        }
        entries.extend(has_cut.then(|| {
            (
                Sign::Mark(Shape::Square, SOLID, 8.0),
                "solid at the cut, paler where one voxel high".into(),
            )
        }));
        entries
    }

    pub fn footnote(&self) -> String {
        let tail = format!(" Thin tracks show the last {}.", format_duration(self.tail));
        format!("Scales are in metres.{}", if self.tail > 0 { &tail } else { "" })
    }
}
