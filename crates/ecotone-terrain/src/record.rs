//! What an edit changed, voxel by voxel, so that it can be undone and done again.

use ecotone_core::bytes::{DecodeError, Dictionary, Reader, Writer};
use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{AIR, Material, WATER};

use crate::chunk::{Chunk, PackedChunk};
use crate::terrain::columns_of;
use crate::{Terrain, bits};

/// The record of one edit, with its flooding. It holds only the voxels that changed, so undoing
/// it leaves alone whatever has happened to others since.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edit {
    chunks: Vec<(Voxel, Vec<Run>)>,
}

/// Voxels of a chunk that changed alike. They are numbered `column * 32 + y`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Run {
    start: u16,
    end: u16,
    /// Before and after.
    states: [State; 2],
}

type State = (i8, Id<Material>);

const VOXELS: u16 = 32 * 32 * 32;

impl Run {
    /// Its columns, each with the bits of its voxels there.
    fn columns(self) -> impl Iterator<Item = (usize, u32)> {
        let (first, last) = (i32::from(self.start), i32::from(self.end) - 1);
        let voxels = move |column: i32| bits::between(first - column * 32, last - column * 32);
        (first / 32..=last / 32).map(move |column| (column as usize, voxels(column)))
    }

    fn apply(self, chunk: &mut Chunk, (density, material): State) {
        for (column, voxels) in self.columns() {
            let mut densities = chunk.densities(column);
            bits::ones(voxels).for_each(|y| densities[y] = density);
            chunk.set_densities(column, &densities);
            chunk.paint(column, voxels, material);
        }
    }
}

impl Edit {
    /// The smallest box round all that changed. `None` if nothing did.
    pub fn changed(&self) -> Option<VoxelBox> {
        let boxes = self.chunks.iter().flat_map(|(place, runs)| {
            let corner = Terrain::chunk_bounds(*place).min;
            runs.iter().flat_map(|run| run.columns()).map(move |(column, voxels)| {
                let at = |y: u32| corner.offset(column as i32 % 32, y as i32, column as i32 / 32);
                VoxelBox { min: at(voxels.trailing_zeros()), max: at(voxels.ilog2()) }
            })
        });
        boxes.reduce(|all, one| all.union(&one))
    }

    /// Adds the differences in one chunk, all of which are in `part`.
    pub(crate) fn note(&mut self, old: &PackedChunk, new: &PackedChunk, part: VoxelBox) {
        let mut runs: Vec<Run> = Vec::new();
        for (column, wanted) in columns_of(part) {
            let read = |chunk: &PackedChunk| {
                (chunk.densities(column, wanted), chunk.materials(column, wanted))
            };
            let (old, new) = (read(old), read(new));
            for y in bits::ones(if old == new { 0 } else { wanted }) {
                let states = [(old.0[y], old.1[y]), (new.0[y], new.1[y])];
                let start = (column * 32 + y) as u16;
                match runs.last_mut() {
                    _ if states[0] == states[1] => {}
                    Some(run) if run.end == start && run.states == states => run.end += 1,
                    _ => runs.push(Run { start, end: start + 1, states }),
                }
            }
        }
        self.chunks.push((Terrain::chunk_of(part.min), runs));
    }

    pub fn write(&self, out: &mut Writer, catalog: &Catalog) {
        let states = self.chunks.iter().flat_map(|chunk| &chunk.1).flat_map(|run| run.states);
        let codes = out.dictionary(&catalog.materials, &states.map(|state| state.1).collect());
        out.count(self.chunks.len());
        for (place, runs) in &self.chunks {
            out.column(place.to_array().map(|place| place as u16));
            out.count(runs.len());
            for run in runs {
                out.column([run.start, run.end]);
                for (density, material) in run.states {
                    out.put(density);
                    out.put(codes.of(material));
                }
            }
        }
    }

    pub fn read(input: &mut Reader, catalog: &Catalog) -> Result<Self, DecodeError> {
        let materials = input.dictionary(&catalog.materials, "material")?;
        let mut edit = Self::default();
        for _ in 0..input.count()? {
            let place = [input.get::<u16>()?, input.get()?, input.get()?].map(i32::from);
            let runs = (0..input.count()?).map(|_| read_run(input, &materials));
            edit.chunks.push((place.into(), runs.collect::<Result<_, _>>()?));
        }
        Ok(edit)
    }
}

fn read_run(input: &mut Reader, materials: &Dictionary<Material>) -> Result<Run, DecodeError> {
    let (start, end) = (input.get()?, input.get()?);
    DecodeError::unless(start < end && end <= VOXELS, "an edit reaches outside its chunk")?;
    let mut state = || {
        let (density, material) = (input.get::<i8>()?, materials.row(input.get()?)?);
        let is_open = material == AIR || material == WATER;
        let agree = if is_open { (-127..0).contains(&density) } else { density > 0 };
        DecodeError::unless(agree, "an edit's density does not match its material")?;
        Ok((density, material))
    };
    Ok(Run { start, end, states: [state()?, state()?] })
}

impl Terrain {
    /// Puts the voxels that the edit changed back as they were before it.
    pub fn undo(&mut self, edit: &Edit) {
        self.restore(edit, 0);
    }

    /// Puts the voxels that the edit changed as they were after it.
    pub fn redo(&mut self, edit: &Edit) {
        self.restore(edit, 1);
    }

    fn restore(&mut self, edit: &Edit, state: usize) {
        for (place, runs) in &edit.chunks {
            if self.has_chunk(*place) {
                self.rewrite(*place, |chunk| {
                    runs.iter().for_each(|run| run.apply(chunk, run.states[state]))
                });
            }
        }
    }
}
