//! The sections on a fight: its sides, its timeline, its key moments and its map.

mod battlefield;
mod lanes;
mod timeline;

use ecotone::World;
use serde::Serialize;

use self::battlefield::Battlefield;
use self::timeline::Timeline;
use crate::fight::{Fight, Force, Moment};
use crate::palette::Color;
use crate::words::{clock, number};

const NEUTRAL: Color = Color::hex(0x5a656d);

#[derive(Serialize)]
pub struct Sections<'a> {
    sides: Vec<(&'a str, Color, [String; 5])>,
    timeline: Timeline<'a>,
    /// The time, the colour and the words.
    moments: Vec<(String, Color, &'a str)>,
    untold: Option<String>,
    field: Battlefield<'a>,
}

/// The number of a key moment, near the point that it marks.
#[derive(Serialize)]
struct Badge {
    number: usize,
    color: Color,
    at: [f64; 2],
    marks: [f64; 2],
}

impl<'a> Sections<'a> {
    pub fn new(fight: &'a Fight, world: &'a World) -> Self {
        let side = |(_, Force { side, color, .. }): (usize, &'a Force)| {
            let figures =
                [side.fielded, side.lost(), side.standing, side.shots_fired, side.hits_taken];
            (side.name.as_str(), *color, figures.map(number))
        };
        let moment = |it: &'a Moment| (clock(it.tick), color(fight, it), it.text.as_str());
        Self {
            sides: fight.engaged().map(side).collect(),
            timeline: Timeline::new(fight),
            moments: fight.moments.told.iter().map(moment).collect(),
            untold: (fight.moments.untold > 0).then(|| number(fight.moments.untold)),
            field: Battlefield::new(fight, world),
        }
    }
}

fn color(fight: &Fight, moment: &Moment) -> Color {
    moment.side.map_or(NEUTRAL, |side| fight.forces[side].color)
}
