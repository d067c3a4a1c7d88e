//! From the units of the tables to those of the engine.

use ecotone_core::units::UNIT;
use ecotone_core::{Amount, TICKS_PER_SECOND};

pub fn amount(units: f64) -> Amount {
    (units * UNIT as f64).round() as Amount
}

/// Millionths a tick, from units a second.
pub fn rate_per_tick(rate: f64) -> i32 {
    (rate * (UNIT / Amount::from(TICKS_PER_SECOND)) as f64).round() as i32
}

pub fn parse_color(text: &str) -> Option<[u8; 3]> {
    let digits = text.strip_prefix('#')?.chars().map(|digit| Some(digit.to_digit(16)? as u8));
    match *digits.collect::<Option<Vec<_>>>()? {
        [r, g, b] => Some([r * 17, g * 17, b * 17]),
        [r, rr, g, gg, b, bb] => Some([r * 16 + rr, g * 16 + gg, b * 16 + bb]),
        _ => None,
    }
}
