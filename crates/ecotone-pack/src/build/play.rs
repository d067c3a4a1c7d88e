//! Bites, fears, hours and restocking, and a zone's day.

use ecotone_core::{TICKS_PER_SECOND, Tick};

use super::View;
use crate::catalog::{Bite, Day, Play, Restock};
use crate::schema::play::{self, active, bite, day, restock};

const LONGEST_WARM_UP: Tick = 24 * 3600 * TICKS_PER_SECOND;

pub fn play(view: View) -> Play {
    let bite =
        |it: View| Some(Bite { damage: it.get(&bite::DAMAGE)?, every: it.get(&bite::EVERY)? });
    let hours = |it: View| Some([it.get(&active::FROM)?, it.get(&active::TO)?]);
    let restock = |it: View| {
        Some(Restock { below: it.get(&restock::BELOW)?, every: it.get(&restock::EVERY)? })
    };
    Play {
        bite: view.group(&play::BITE).and_then(bite),
        drawn_to: view.props(&play::DRAWN_TO).unwrap_or_default(),
        active: view.group(&play::ACTIVE).and_then(hours),
        is_immortal: view.value(&play::IMMORTAL),
        restock: view.group(&play::RESTOCK).and_then(restock),
    }
}

pub fn day(zone: View) -> Option<Day> {
    let view = zone.group(&play::DAY)?;
    Some(Day {
        length: view.get(&day::LENGTH)?,
        start: view.get(&day::START)?,
        night: view.get(&day::NIGHT)?,
    })
}

pub fn warm_up(zone: View) -> Tick {
    let ticks = zone.value(&play::WARM_UP);
    if ticks > LONGEST_WARM_UP {
        let help = "shorten it, or start the game from a save";
        zone.error(zone.place(&play::WARM_UP), "`warm_up` is over the limit of 24 hours", help);
    }
    ticks
}
