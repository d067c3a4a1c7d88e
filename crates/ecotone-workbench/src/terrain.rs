//! Growing a zone's ground anew.

use std::hash::{BuildHasher, RandomState};

use ecotone_document::Value;

use crate::layout::{self, voxel_value};
use crate::{Question, Workbench};

/// The fields that say where a zone's ground comes from.
const SOURCES: [&str; 7] = ["biomes", "ground", "map", "legend", "height", "heightmap", "layers"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Regrowth {
    /// From these biomes, and the seed that it has.
    Generate(Vec<String>),
    NewSeed,
    /// To a bare floor of this material.
    Clear(String),
}

impl Workbench {
    /// The strokes that the zone has been sculpted with.
    pub fn strokes(&self) -> usize {
        self.document.count(&self.zone_row().key("sculpt"))
    }

    /// Asks first if the zone is sculpted.
    pub fn regrow(&mut self, regrowth: Regrowth) {
        match self.strokes() {
            0 => self.regrow_now(&regrowth, true),
            strokes => self.question = Some(Question::Regrow(regrowth, strokes)),
        }
    }

    /// Answers [`Question::Regrow`]. Strokes that are kept are made again on the new ground.
    pub fn regrow_now(&mut self, regrowth: &Regrowth, keeps_strokes: bool) {
        self.question = None;
        let (Some(size), row) = (self.stage.zone().map(|it| it.size()), self.zone_row()) else {
            return;
        };
        let list =
            |names: &[String]| Value::Array(names.iter().cloned().map(Value::from).collect());
        let (label, field, value) = match regrowth {
            Regrowth::Generate(biomes) => ("Generate the ground", "biomes", list(biomes)),
            Regrowth::Clear(material) => {
                ("Clear the zone", "ground", list(&vec![material.clone(); 2]))
            }
            Regrowth::NewSeed => {
                let seed = 2 + RandomState::new().hash_one(()) % 9998;
                ("New seed", "seed", Value::Integer(seed as i64))
            }
        };
        let has_biomes = |names: &[String]| {
            let now = self.document.get(&row.key("biomes")).value;
            let now = now.as_ref().and_then(Value::as_table);
            now.is_some_and(|now| {
                now.len() == names.len() && names.iter().all(|it| now.contains_key(it))
            })
        };
        // Then their weights stay.
        let is_same = matches!(regrowth, Regrowth::Generate(names) if has_biomes(names));
        let mut dropped = Vec::from_iter((!keeps_strokes).then_some("sculpt"));
        if field != "seed" && !is_same {
            dropped.extend(SOURCES);
        }
        if field == "ground" {
            dropped.extend(["habitats", "structures"]);
        }
        let done = self.document.together(label, |document| {
            for address in dropped.iter().map(|field| row.key(field)) {
                if document.get(&address).value.is_some() {
                    document.remove(&address)?;
                }
            }
            if field != "seed" && document.get(&row.key("size")).value.is_none() {
                document.set(&row.key("size"), voxel_value(size.into()))?;
            }
            if is_same { Ok(()) } else { document.set(&row.key(field), value) }
        });
        self.notices.check(done);
    }

    /// How many placements and anchors are in the ground, as after a new seed.
    pub fn buried(&self) -> usize {
        self.buried_entries().len()
    }

    /// Brings those up to the surface.
    pub fn lift_buried(&mut self) {
        let buried = self.buried_entries();
        let done = self.document.together("Lift out of the ground", |it| layout::lift(it, &buried));
        self.notices.check(done);
    }

    pub(crate) fn buried_entries(&self) -> Vec<(ecotone_document::Address, glam::IVec3)> {
        let zone = self.stage.zone().filter(|_| self.play.is_none());
        zone.map_or(Vec::new(), |zone| layout::buried(&self.document, &self.zone_row(), &zone))
    }
}
