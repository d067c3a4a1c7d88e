//! The ground and the water's surface, meshed in the background, nearest first.

mod chunk;
mod columns;

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy::tasks::futures::check_ready;
use bevy::tasks::{AsyncComputeTaskPool, Task};
use ecotone::{MeshJob, Mesher};

use self::chunk::{CHUNK, Chunk, Textures};
pub(crate) use self::columns::ColumnMap;
use self::columns::Columns;
use crate::render::Frame;
use crate::simulation::Stamp;
use crate::workshop::Inspection;
use crate::{Simulation, Viewing};

/// How many chunks are being meshed at once. With more, a camera that turns up elsewhere would wait.
const UNDER_WAY: usize = 48;

/// Half the diagonal of a chunk.
const CHUNK_RADIUS: f32 = 0.87 * CHUNK as f32;

type Key = [i32; 3];

#[derive(Resource, Default)]
pub(crate) struct Ground {
    /// The name and the size of the zone.
    subject: (String, [i32; 3]),
    stamp: Stamp,
    mesher: Mesher,
    waiting: BTreeMap<Key, MeshJob>,
    under_way: BTreeMap<Key, Task<Chunk>>,
    chunks: BTreeMap<Key, Chunk>,
    textures: Textures,
    columns: Columns,
    is_complete: bool,
}

impl Ground {
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    fn note_changes(&mut self, simulation: &Simulation, cut: Option<i32>) {
        let zone = simulation.zone();
        if (self.subject.0.as_str(), self.subject.1) != (zone.name(), zone.size()) {
            let (mesher, columns) = (Mesher::new().zone(zone.name()), Columns::new(zone.size()));
            *self =
                Self { subject: (zone.name().into(), zone.size()), mesher, columns, ..default() };
        }
        let before = (self.stamp, self.columns.cut);
        (self.stamp, self.columns.cut) = (simulation.stamp, cut);
        if before != (simulation.stamp, cut) {
            self.mesher.cut_at(cut);
            for job in self.mesher.jobs(simulation.world()).expect("the zone is the world's own") {
                self.columns.mark(job.position());
                self.waiting.insert(job.position(), job);
            }
        }
    }

    /// Takes in the chunks that are done, and starts on the nearest of those that wait.
    fn mesh(&mut self, eye: Vec3, range: f32) {
        self.under_way.retain(|key, task| {
            let Some(chunk) = check_ready(task) else { return true };
            if chunk.is_empty() {
                self.chunks.remove(key);
            } else {
                self.chunks.insert(*key, chunk);
            }
            false
        });
        let mut wanted: Vec<_> = (self.waiting.keys().map(|key| (middle(key).distance(eye), *key)))
            .filter(|(distance, _)| *distance < range + CHUNK_RADIUS)
            .collect();
        self.is_complete = wanted.is_empty() && self.under_way.is_empty();
        // A later mesh of a chunk must not overtake an earlier one.
        wanted.retain(|(_, key)| !self.under_way.contains_key(key));
        wanted.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        for (_, key) in wanted.into_iter().take(UNDER_WAY - self.under_way.len()) {
            let (job, textures) =
                (self.waiting.remove(&key).expect("it waits"), self.textures.clone());
            let task = AsyncComputeTaskPool::get()
                .spawn(async move { Chunk::new(&job.mesh(), &textures) });
            self.under_way.insert(key, task);
        }
    }
}

fn middle(key: &Key) -> Vec3 {
    (IVec3::from(*key).as_vec3() + 0.5) * CHUNK as f32
}

pub(crate) fn draw(
    (simulation, settings, status, eye): Viewing,
    inspection: Res<Inspection>,
    mut ground: ResMut<Ground>,
    mut frame: ResMut<Frame>,
) {
    let _time = status.meter.time();
    ground.note_changes(&simulation, inspection.cut);
    ground.mesh(eye.at, settings.range());
    ground.is_complete &= ground.columns.survey(&simulation.zone(), eye.at, settings.range());
    frame.columns = ground.columns.map();

    // Nearest first, which spares shading what is hidden.
    let mut chunks: Vec<_> =
        ground.chunks.iter().map(|(key, chunk)| (middle(key), chunk)).collect();
    chunks.retain(|(middle, _)| middle.distance(eye.at) < settings.range() + CHUNK_RADIUS);
    chunks.sort_by(|a, b| a.0.distance_squared(eye.at).total_cmp(&b.0.distance_squared(eye.at)));
    for (middle, chunk) in chunks {
        if eye.sees(middle, CHUNK_RADIUS + 1.0) {
            frame.ground.extend(chunk.ground.iter().cloned());
            frame.water.extend(chunk.water.clone().filter(|_| !inspection.is_unlit));
        }
        if middle.distance(eye.at) < crate::weather::SHADOW_RANGE + 2.0 * CHUNK_RADIUS {
            frame.ground_shadows.extend(chunk.ground.iter().cloned());
        }
    }
}
