//! A small chart for each heritable trait of each species, over the generations.

use serde::Serialize;

use super::charts::{BOTTOM, LEFT, Mark, RIGHT, TOP};
use super::{Tag, round_step, tenths};
use crate::heredity::{Lineage, Moments};
use crate::record::Record;
use crate::words::number;

#[derive(Serialize)]
pub struct Chart<'a> {
    species: Tag<'a>,
    name: &'a str,
    first: String,
    last: String,
    /// The last, and how many it has had.
    generation: u32,
    members: String,
    /// One standard deviation to either side of the mean.
    band: String,
    mean: String,
    values: Vec<Mark>,
    marks: Vec<Mark>,
    frame: [f64; 4],
}

pub fn charts(record: &Record) -> Vec<Chart<'_>> {
    let lineages = record.heredity.0.iter();
    lineages
        .filter_map(|(&(species, name), it)| Chart::new(Tag::new(record, species), name, it))
        .collect()
}

impl<'a> Chart<'a> {
    fn new(species: Tag<'a>, name: &'a str, lineage: &Lineage) -> Option<Self> {
        let points = || lineage.points.iter().map(|(&generation, &moments)| (generation, moments));
        let (first, last) = (points().next()?, points().next_back()?);
        let edge = |it: Moments, side: f64| it.mean() + side * it.deviation();
        let low = points().map(|it| edge(it.1, -1.0)).fold(f64::MAX, f64::min);
        let high = points().map(|it| edge(it.1, 1.0)).fold(f64::MIN, f64::max);
        // The axis is in whole hundredths.
        let step = round_step(((high - low) * 25.0).ceil() as u64) as f64 / 100.0;
        let (bottom, steps) =
            ((low / step).floor(), ((high / step).ceil() - (low / step).floor()).max(1.0));
        let y = |value: f64| tenths(BOTTOM - (value / step - bottom) / steps * (BOTTOM - TOP));
        let span = (last.0 - first.0).max(1);
        let x = |generation: u32| {
            tenths(LEFT + f64::from(generation - first.0) / f64::from(span) * (RIGHT - LEFT))
        };
        // A single generation is drawn across the whole chart.
        let alone = (first.0 == last.0).then_some((first.0.saturating_add(1), first.1));
        let line = |side: f64| {
            points().chain(alone).map(move |it| format!("{},{}", x(it.0), y(edge(it.1, side))))
        };
        let label = |value: f64| match name {
            "color" => format!("{:.0}°", value.round() + 0.0),
            _ => format!("×{value:.2}"),
        };
        let value = |index: u32| (bottom + f64::from(index)) * step;
        let every = round_step(u64::from(span).div_ceil(5)) as u32;
        let marks = (first.0.div_ceil(every)..=last.0 / every).map(|index| index * every);
        Some(Self {
            species,
            name,
            first: label(first.1.mean()),
            last: label(last.1.mean()),
            generation: last.0,
            members: number(last.1.count as u64),
            band: line(1.0).chain(line(-1.0).rev()).collect::<Vec<_>>().join(" "),
            mean: line(0.0).collect::<Vec<_>>().join(" "),
            values: (0..=steps as u32)
                .map(|it| Mark { at: y(value(it)), label: label(value(it)) })
                .collect(),
            marks: marks.map(|it| Mark { at: x(it), label: it.to_string() }).collect(),
            frame: [LEFT, TOP, RIGHT, BOTTOM],
        })
    }
}
