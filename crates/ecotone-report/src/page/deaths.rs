//! The table of causes of death.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Tag;
use crate::fate::Fate;
use crate::palette::Color;
use crate::record::Record;
use crate::words::{number, percent};

#[derive(Serialize)]
pub struct Deaths<'a> {
    causes: Vec<Heading>,
    rows: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Heading {
    label: String,
    color: Color,
}

#[derive(Serialize)]
struct Row<'a> {
    species: Tag<'a>,
    total: String,
    /// One for each cause.
    cells: Vec<Cell>,
}

#[derive(Serialize)]
struct Cell {
    deaths: u64,
    text: String,
    share: String,
}

impl<'a> Deaths<'a> {
    pub fn new(record: &'a Record) -> Self {
        let mortal = || record.present().filter(|&species| !record.is_ammunition(species));
        let fates: BTreeSet<_> = mortal().flat_map(|it| record.totals[it].deaths.keys()).collect();
        let row = |species: usize| {
            let deaths = &record.totals[species].deaths;
            let total: u64 = deaths.values().sum();
            let cell = |fate: &&Fate| {
                let deaths = deaths.get(fate).copied().unwrap_or(0);
                Cell { deaths, text: number(deaths), share: percent(deaths as f64 / total as f64) }
            };
            (total > 0).then(|| Row {
                species: Tag::new(record, species),
                total: number(total),
                cells: fates.iter().map(cell).collect(),
            })
        };
        let heading = |fate: &&Fate| Heading { label: fate.label(), color: fate.color() };
        Self {
            causes: fates.iter().map(heading).collect(),
            rows: mortal().filter_map(row).collect(),
        }
    }
}
