//! The latest part of every moving prop's track, kept in case the run fails.

use std::collections::{BTreeMap, VecDeque};

use ecotone::{PropId, Scenario, TICKS_PER_SECOND, World, format_duration};
use ecotone_core::Id;
use ecotone_pack::catalog::{self, Catalog, Movement};
use ecotone_report::{Track, Tracks};

use crate::Miss;
use crate::subject::{News, Subject};

/// How much of the past a picture shows at least.
const USUAL_SPAN: u64 = 60 * TICKS_PER_SECOND;
const FRAMES: u64 = 300;
/// In all frames together. A crowd has a shorter past.
const MOST_POINTS: usize = 2_000_000;

struct Frame {
    tick: u64,
    props: Vec<(PropId, [f32; 3])>,
}

pub struct Film {
    movers: Subject,
    /// The latest row of each mover that has left, so that the living need no look-up.
    departed: VecDeque<(u64, PropId, Id<catalog::Prop>)>,
    frames: VecDeque<Frame>,
    span: u64,
    every: u64,
}

impl Film {
    pub fn new(scenario: &Scenario, world: &World) -> Self {
        let (catalog, row) = scenario.tables();
        let needs = row.expect.iter().flat_map(|it| {
            let journey = it.arrives.as_ref().map(|arrival| arrival.by - it.from);
            [it.never_stuck.map(|stay| stay.duration), journey]
        });
        let span = needs.flatten().map(u64::from).fold(USUAL_SPAN, u64::max).min(scenario.ticks());
        let moving = catalog.props.iter().filter(|(_, prop)| prop.movement != Movement::Static);
        let movers = Subject::of_rows(moving.map(|(id, _)| id).collect(), world, catalog);
        let (departed, frames) = Default::default();
        Self { movers, departed, frames, span, every: span.div_ceil(FRAMES) }
    }

    pub fn hear(&mut self, news: News, tick: u64) {
        let id = news.event.id();
        if self.movers.hear(news) && !self.movers.contains(id) {
            self.departed.extend(news.row.map(|row| (tick, id, row)));
        }
    }

    pub fn look(&mut self, world: &World) {
        let tick = world.tick();
        if !tick.is_multiple_of(self.every) {
            return;
        }
        let most_frames = (MOST_POINTS / (self.movers.count() as usize).max(1)).max(1);
        let mut props = Vec::new();
        while self.frames.len() >= most_frames.min((self.span / self.every) as usize + 2) {
            props = self.frames.pop_front().map_or(props, |oldest| oldest.props);
        }
        props.clear();
        props.extend(self.movers.props(world).map(|prop| (prop.id(), prop.position())));
        self.frames.push_back(Frame { tick, props });
        while self.departed.pop_front_if(|it| it.0 < self.frames[0].tick).is_some() {}
    }

    /// A PNG of what led to a miss in the world as it is now.
    pub fn picture(&self, scenario: &Scenario, world: &World, miss: &Miss) -> Vec<u8> {
        let (now, seed) = (world.tick(), world.seed());
        let since = miss.since.unwrap_or(now).min(now.saturating_sub(USUAL_SPAN));
        let mut tracks = self.tracks(scenario.tables().0, world, since);
        let culprit = miss.culprit.as_ref().map(|it| {
            let mut points = tracks.remove(&it.id).map(|track| track.points).unwrap_or_default();
            points.push((points.last().map_or(now, |last| last.0), it.at));
            (format!("{} {}", it.prop, it.id), Track { row: &it.prop, points, is_gone: false })
        });
        let tracks = Tracks {
            title: format!("{}, seed {seed}, at {}", scenario.name(), format_duration(now)),
            lines: vec![("Expected", &miss.expected), ("Saw", &miss.seen)],
            culprit,
            others: tracks.into_values().collect(),
            ring: miss.ring,
        };
        tracks.png(world)
    }

    fn tracks<'a>(
        &self,
        catalog: &'a Catalog,
        world: &'a World,
        since: u64,
    ) -> BTreeMap<PropId, Track<'a>> {
        let track = |row, is_gone| Track { row, points: Vec::new(), is_gone };
        let gone = self.departed.iter().map(|it| (it.1, track(catalog.props.name(it.2), true)));
        let living = self.movers.props(world).map(|prop| (prop.id(), track(prop.name(), false)));
        let mut tracks: BTreeMap<_, _> = gone.chain(living).collect();
        let shown = self.frames.iter().filter(|frame| frame.tick >= since);
        let past = shown.flat_map(|frame| frame.props.iter().map(|it| (it.0, frame.tick, it.1)));
        let now = self.movers.props(world).map(|prop| (prop.id(), world.tick(), prop.position()));
        for (id, tick, at) in past.chain(now) {
            tracks.entry(id).and_modify(|track| track.points.push((tick, at)));
        }
        tracks.retain(|_, track| !track.points.is_empty());
        tracks
    }
}
