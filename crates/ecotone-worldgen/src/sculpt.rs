//! Applies a zone's strokes to its ground, dab by dab as commands would.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use ecotone_core::{Purpose, Stream, Voxel, VoxelBox};
use ecotone_pack::catalog::{Stroke, Tip, Tool};
use ecotone_terrain::{Brush, Mode, PackedChunk, Shape, Terrain};

/// The random bits of the edit that follows so many others in its zone.
pub fn dab_seed(world_seed: u64, edits: u64) -> u64 {
    Stream::new(world_seed, const { Purpose::named("stroke") }, edits, 0).bits()
}

/// A stroke's dabs, without their seeds. Of those that clear props, only the shapes count.
pub fn dabs_of(stroke: &Stroke) -> impl Iterator<Item = Brush> {
    let Stroke { tool, tip, radius, half_height, strength, falloff, .. } = *stroke;
    let shape = match tip {
        Tip::Sphere => Shape::Sphere,
        Tip::Box => Shape::Box,
        Tip::Cylinder => Shape::Cylinder,
    };
    stroke.dabs.iter().map(move |&at| {
        let mode = match tool {
            Tool::Add(material) => Mode::Add(material),
            Tool::Remove | Tool::Clear(_) => Mode::Remove,
            Tool::Smooth => Mode::Smooth,
            Tool::Flatten(level) => Mode::Flatten(level.unwrap_or(at.y as f32)),
            Tool::Paint(material) => Mode::Paint(material),
            Tool::Roughen => Mode::Roughen,
        };
        Brush { mode, shape, at, radius, half_height, strength, falloff, seed: 0 }
    })
}

/// Remembers what strokes have made of each zone's ground, so that building a world again costs
/// only the strokes from the first that differs. It changes no result. Clones share it.
#[derive(Clone, Default)]
pub struct SculptCache(Arc<Mutex<BTreeMap<String, Record>>>);

impl SculptCache {
    fn zones(&self) -> MutexGuard<'_, BTreeMap<String, Record>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// All that the outcome of some strokes depends on, and that outcome.
#[derive(Clone)]
struct Record {
    seed: u64,
    unsculpted: Arc<Terrain>,
    cuts: Vec<Arc<Cut>>,
}

struct Cut {
    stroke: Stroke,
    changed: Option<VoxelBox>,
    /// The chunks in that box, afterwards.
    chunks: Vec<(Voxel, PackedChunk)>,
}

/// Takes one zone through its strokes.
pub struct Sculptor<'a> {
    seed: u64,
    dabs: u64,
    cuts: usize,
    memory: Option<(&'a SculptCache, &'a str, Record)>,
}

impl<'a> Sculptor<'a> {
    pub fn new(seed: u64) -> Self {
        Self { seed, dabs: 0, cuts: 0, memory: None }
    }

    /// The same, with a cache for the zone of this name, which has not been sculpted yet.
    pub fn cached(self, cache: &'a SculptCache, zone: &'a str, ground: &Terrain) -> Self {
        let holds = |record: &Record| {
            record.seed == self.seed
                && record.unsculpted.size() == ground.size()
                && ground.chunks_changed_since(&record.unsculpted).is_empty()
        };
        let blank =
            || Record { seed: self.seed, unsculpted: Arc::new(ground.bare()), cuts: Vec::new() };
        let known = cache.zones().get(zone).cloned();
        let record = known.filter(holds).unwrap_or_else(blank);
        Self { memory: Some((cache, zone, record)), ..self }
    }

    /// Applies the next stroke, and gives a box round the voxels that it has changed.
    pub fn apply(&mut self, stroke: &Stroke, terrain: &mut Terrain) -> Option<VoxelBox> {
        if let Tool::Clear(_) = stroke.tool {
            return None;
        }
        let (seed, first_dab, place) = (self.seed, self.dabs, self.cuts);
        (self.dabs, self.cuts) = (first_dab + stroke.dabs.len() as u64, place + 1);
        let carve = |terrain: &mut Terrain| {
            let changes = dabs_of(stroke).zip(first_dab..).filter_map(|(dab, edits)| {
                terrain.brush_without_record(&Brush { seed: dab_seed(seed, edits), ..dab }).ok()?
            });
            changes.reduce(|all, one| all.union(&one))
        };
        let Some((.., Record { cuts, .. })) = &mut self.memory else { return carve(terrain) };
        if let Some(cut) = cuts.get(place).filter(|cut| cut.stroke == *stroke) {
            cut.chunks.iter().for_each(|(at, chunk)| terrain.set_chunk(*at, chunk.clone()));
            return cut.changed;
        }
        let changed = carve(terrain);
        let places = changed.into_iter().flat_map(|changed| terrain.chunks_in(changed));
        let chunks = places.map(|(at, _)| (at, terrain.chunk(at))).collect();
        cuts.truncate(place);
        cuts.push(Arc::new(Cut { stroke: stroke.clone(), changed, chunks }));
        changed
    }

    /// Gives the number of edits that it has made to the ground.
    pub fn finish(self) -> u64 {
        if let Some((cache, zone, record)) = self.memory {
            cache.zones().insert(zone.into(), record);
        }
        self.dabs
    }
}
