//! The map's picture, scale and legend.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ecotone::World;
use serde::Serialize;

use super::{Tag, round_step, tenths};
use crate::map::Map;
use crate::palette::Color;
use crate::record::Record;
use crate::words::number;

#[derive(Serialize)]
pub struct Place<'a> {
    zone: &'a str,
    size: [i32; 3],
    pixels: [usize; 2],
    base64: String,
    /// The scale bar, in metres and as a percentage of the picture's width.
    bar: (u64, f64),
    species: Vec<(Tag<'a>, String)>,
    ground: &'a [(String, Color)],
}

impl<'a> Place<'a> {
    pub fn new(record: &'a Record, world: &'a World, map: &'a Map) -> Self {
        let zone = world.default_zone();
        let width = zone.size()[0] as u64;
        let bar = round_step(width / 8);
        let shown = map.counts.iter().enumerate().filter(|(_, count)| **count > 0);
        Self {
            zone: zone.name(),
            size: zone.size(),
            pixels: map.pixels,
            base64: STANDARD.encode(&map.png),
            bar: (bar, tenths(100.0 * bar as f64 / width as f64)),
            species: shown.map(|(it, &count)| (Tag::new(record, it), number(count))).collect(),
            ground: &map.ground,
        }
    }
}
