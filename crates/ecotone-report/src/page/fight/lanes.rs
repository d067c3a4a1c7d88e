//! One pawn's lane of the timeline.

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::timeline::{Axis, RIGHT};
use crate::fight::lane::Lane;
use crate::page::tenths;
use crate::palette::Color;
use crate::words::shorten;

pub const HEIGHT: f64 = 36.0;
/// About the width of a letter.
const LETTER: f64 = 5.8;

#[derive(Serialize)]
pub struct Row<'a> {
    name: String,
    y: f64,
    spans: Vec<Span<'a>>,
    shots: String,
    /// Each with its damage.
    hits: Vec<(f64, String)>,
    /// The left edge and the width.
    stuns: Vec<[f64; 2]>,
    lines: Vec<(f64, String)>,
    death: Option<f64>,
}

#[derive(Serialize)]
struct Span<'a> {
    x: f64,
    width: f64,
    color: Color,
    is_dark: bool,
    behaviour: &'a str,
    has_room: bool,
}

impl<'a> Row<'a> {
    pub fn new(lane: &'a Lane, place: usize, color: Color, axis: Axis) -> Self {
        let shows = |tick: u64| (axis.from..=axis.to).contains(&tick);
        let end = lane.death.unwrap_or(u64::MAX);
        let hits = lane.hits.items.iter().map(|(tick, it)| (axis.x(*tick), format!("{it:.0}")));
        let stun =
            |&[from, to]: &[u64; 2]| [axis.x(from), tenths(axis.x(to.min(end)) - axis.x(from))];
        let mut free_from = 0.0;
        let line = |(tick, line): &(u64, String)| {
            let line = shorten(line, 40);
            let width = (line.width() + 2) as f64 * LETTER;
            let x = tenths(axis.x(*tick).min(RIGHT - width));
            (shows(*tick) && x >= free_from).then(|| {
                free_from = x + width + LETTER;
                (x, line)
            })
        };
        Self {
            name: shorten(&lane.name, 16),
            y: place as f64 * HEIGHT,
            spans: spans(lane, color, axis),
            shots: lane.shots.items.iter().map(|&it| format!("M{},27v5", axis.x(it))).collect(),
            hits: hits.collect(),
            stuns: lane.stuns.items.iter().map(stun).collect(),
            lines: lane.lines.items.iter().filter_map(line).collect(),
            death: lane.death.filter(|&tick| tick <= axis.to).map(|tick| axis.x(tick)),
        }
    }
}

fn spans(lane: &Lane, color: Color, axis: Axis) -> Vec<Span<'_>> {
    let step = lane.step();
    let runs =
        lane.poses.items.chunk_by(|a, b| a.behaviour == b.behaviour && b.tick <= a.tick + step);
    let spans = runs.map(|run| {
        let end = (run[run.len() - 1].tick + step).min(lane.death.unwrap_or(u64::MAX));
        let (x, behaviour) = (axis.x(run[0].tick), run[0].behaviour.as_deref().unwrap_or("idle"));
        let width = tenths((axis.x(end) - x).max(0.0));
        let strength = match behaviour {
            "attack" | "charge" | "grenade" | "breach" => 1.0,
            "take_cover" | "evade" | "flee" => 0.5,
            "idle" | "wander" | "patrol" | "stunned" => 0.1,
            _ => 0.27,
        };
        let has_room = behaviour.width() as f64 * LETTER + 4.0 <= width;
        let color = Color::WHITE.mix(color, strength);
        Span { x, width, color, is_dark: strength > 0.6, behaviour, has_room }
    });
    spans.collect()
}
