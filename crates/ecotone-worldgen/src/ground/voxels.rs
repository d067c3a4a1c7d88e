//! Turns a survey into the voxels of one chunk.

use ecotone_core::{Voxel, VoxelBox};
use ecotone_terrain::{Chunk, Terrain, bits, density};
use fearless_simd::dispatch;

use super::blobs::{Blob, Blobs};
use super::map::Map;
use super::survey::Survey;
use super::{arches, caves, layers};
use crate::noise::{Lanes, Noise};

/// The most metres that overhangs push the ground sideways.
const SWAY: f32 = 7.0;
/// The metres of rock that caves leave under a pad.
const PAD_THICKNESS: f32 = 2.5;
/// Densities reach this many metres from the surface.
const BAND: f32 = 2.0;

/// All that a chunk is made from.
pub(super) struct Mason<'a> {
    survey: &'a Survey<'a>,
    /// Metres straight down for each metre into the ground.
    slants: Map,
    caves: Blobs,
    arches: Blobs,
    /// The roughness of caves and arches.
    grain: Noise,
    /// How far overhangs push along x and along z.
    sways: [Noise; 2],
}

/// The ground that each voxel of a column is measured from. Under an overhang, it is another's.
pub(super) struct Profile {
    /// Metres from the voxel's centre up to the ground.
    pub depths: Lanes,
    pub slants: Lanes,
}

impl<'a> Mason<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let (source, heights) = (&survey.source, &survey.heights);
        let mut slants = Map::level(source, 0.0);
        slants.update(|column, _| {
            let steepness =
                heights.steepness((column % heights.width) as i32, (column / heights.width) as i32);
            (1.0 + steepness * steepness).sqrt().min(12.0)
        });
        let grain = Noise::new(&mut source.dice("grain"), [16.0, 9.0, 16.0], 3, 0.45);
        // Quick to change with height, as beds of hard and soft rock do.
        let sways = ["sway x", "sway z"]
            .map(|name| Noise::new(&mut source.dice(name), [44.0, 13.0, 44.0], 2, 0.3));
        Self {
            survey,
            slants,
            caves: caves::caves(survey),
            arches: arches::arches(survey),
            grain,
            sways,
        }
    }

    pub fn chunk(&self, place: Voxel) -> Option<Chunk> {
        dispatch!(self.survey.source.vectors.level(), _ => self.chunk_inlined(place))
    }

    #[inline(always)]
    fn chunk_inlined(&self, place: Voxel) -> Option<Chunk> {
        let (bounds, size) = (Terrain::chunk_bounds(place), self.survey.source.zone.size);
        let (caves, arches) = (self.caves.in_chunk(place), self.arches.in_chunk(place));
        let sways = self.sways(bounds);
        let grain =
            (caves.len() + arches.len() > 0).then(|| self.sample(&self.grain, bounds.min, 0.55));
        let hollows = grain.as_ref().and_then(|grain| self.hollows(caves, bounds, grain));
        let masses = grain.as_ref().and_then(|grain| inside(arches, bounds, grain));
        let is_plain = sways.is_none() && grain.is_none();
        let mut chunk: Option<Chunk> = None;
        for z in bounds.min.z..size.z.min(bounds.max.z + 1) {
            for x in bounds.min.x..size.x.min(bounds.max.x + 1) {
                let (foot, column) = (Voxel::new(x, bounds.min.y, z), bits::column_index(x, z));
                let at = (z * size.x + x) as usize;
                let (depth, slant) =
                    (self.survey.heights.values[at] - 0.5 - foot.y as f32, self.slants.values[at]);
                if is_plain && depth < -BAND * slant {
                    continue;
                }
                let (chunk, biome) = (chunk.get_or_insert_default(), self.survey.biome(x, z));
                let rock = biome.layers[biome.layers.len() - 1];
                if is_plain && depth - 31.0 > (BAND * slant).max(layers::thickness(biome, slant)) {
                    chunk.fill(column, u32::MAX, rock);
                    continue;
                }
                let mut profile =
                    Profile { depths: lanes(|y| depth - y as f32), slants: [slant; 32] };
                if let Some([along_x, along_z]) = &sways {
                    self.sway(&mut profile, foot, &along_x[column], &along_z[column]);
                }
                let mut solid = lanes(|y| profile.depths[y] / profile.slants[y]);
                if let Some(masses) = &masses {
                    solid = lanes(|y| smooth_max(solid[y], masses[column][y]));
                }
                if let Some(hollows) = &hollows {
                    solid = lanes(|y| -smooth_max(-solid[y], hollows[column][y]));
                }
                // Caves never break through the bottom, but a heightmap may have no ground.
                if foot.y == 0 && depth >= 0.5 {
                    solid[0] = solid[0].max(0.1);
                }
                chunk.shape(column, &lanes(|y| density::quantise(solid[y])), rock);
                layers::paint(chunk, foot, biome, &profile);
            }
        }
        chunk
    }

    /// A chunk of noise, scaled and then kept between -1 and 1.
    #[inline(always)]
    fn sample(&self, noise: &Noise, corner: Voxel, scale: f32) -> Vec<Lanes> {
        let mut samples = vec![[0.0; 32]; bits::COLUMNS];
        noise.fill(self.survey.source.vectors, corner, &mut samples);
        for sample in samples.as_flattened_mut() {
            *sample = (*sample * scale).clamp(-1.0, 1.0);
        }
        samples
    }

    /// `None` if the chunk has no overhangs, or is too far from the surface for them to matter.
    #[inline(always)]
    fn sways(&self, bounds: VoxelBox) -> Option<[Vec<Lanes>; 2]> {
        let columns =
            |area: VoxelBox| VoxelBox { min: area.min.with_y(0), max: area.max.with_y(0) }.voxels();
        let overhangs = self.survey.overhangs.as_ref()?;
        let (mut low, mut high) = (f32::MAX, 0f32);
        for Voxel { x, z, .. } in columns(bounds.grown(SWAY as i32 + 1)) {
            let (height, band) = (self.survey.heights.at(x, z), BAND * self.slants.at(x, z));
            low = low.min(height - band - layers::thickness(self.survey.biome(x, z), band / BAND));
            high = high.max(height + band);
        }
        let is_near = (bounds.min.y as f32) < high && low < (bounds.max.y + 1) as f32;
        (is_near && columns(bounds).any(|at| overhangs.at(at.x, at.z) > 0.0)).then(|| {
            [
                self.sample(&self.sways[0], bounds.min, 0.42),
                self.sample(&self.sways[1], bounds.min, 0.42),
            ]
        })
    }

    /// Slides each level of the ground sideways by its own amount. Level ground stays as it is,
    /// and a cliff gets ledges and hollows.
    #[inline(always)]
    fn sway(&self, profile: &mut Profile, foot: Voxel, along_x: &Lanes, along_z: &Lanes) {
        let reach = SWAY * self.survey.overhangs.as_ref().map_or(0.0, |map| map.at(foot.x, foot.z));
        for y in 0..if reach > 0.0 { 32 } else { 0 } {
            let point = self
                .slants
                .point(foot.x as f32 + reach * along_x[y], foot.z as f32 + reach * along_z[y]);
            profile.depths[y] =
                self.survey.heights.between(point) - 0.5 - (foot.y + y as i32) as f32;
            profile.slants[y] = self.slants.between(point);
        }
    }

    #[inline(always)]
    fn hollows(&self, caves: &[Blob], bounds: VoxelBox, grain: &[Lanes]) -> Option<Vec<Lanes>> {
        let mut hollows = inside(caves, bounds, grain)?;
        for pad in self.survey.pads.around(bounds.min.x, bounds.min.z) {
            let under = pad.area.min.y as f32 - PAD_THICKNESS - 0.5 - bounds.min.y as f32;
            for (hollow, column) in hollows.iter_mut().zip(0..) {
                let distance = pad.distance(bounds.min.x + column % 32, bounds.min.z + column / 32);
                *hollow = lanes(|y| hollow[y].min((distance - BAND).max(under - y as f32)));
            }
        }
        Some(hollows)
    }
}

/// For each voxel of a chunk, the metres that it is inside the blobs. `None` if there are none.
#[inline(always)]
fn inside(blobs: &[Blob], bounds: VoxelBox, grain: &[Lanes]) -> Option<Vec<Lanes>> {
    let mut inside = (!blobs.is_empty()).then(|| vec![[f32::MIN; 32]; bits::COLUMNS])?;
    for blob in blobs {
        let Some(VoxelBox { min, max }) = blob.bounds().intersection(&bounds) else { continue };
        for z in min.z..=max.z {
            for x in min.x..=max.x {
                let column = bits::column_index(x, z);
                blob.raise(Voxel::new(x, bounds.min.y, z), &grain[column], &mut inside[column]);
            }
        }
    }
    Some(inside)
}

/// The greater, with the corner between them rounded.
#[inline(always)]
fn smooth_max(a: f32, b: f32) -> f32 {
    let (greater, close) = (if a > b { a } else { b }, 1.0 - (a - b).abs());
    if close > 0.0 { greater + 0.25 * close * close } else { greater }
}

/// As `std::array::from_fn`, but always inlined, so that it gets the caller's vector instructions.
#[inline(always)]
pub(super) fn lanes<T: Copy + Default>(value: impl Fn(usize) -> T) -> [T; 32] {
    let mut lanes = [T::default(); 32];
    for (y, lane) in lanes.iter_mut().enumerate() {
        *lane = value(y);
    }
    lanes
}

#[cfg(test)]
mod tests {
    use ecotone_pack::catalog::Ground;

    use super::*;
    use crate::Vectors;
    use crate::ground::Source;

    const PACK: &str = "
pack = { name = 'wild', format = 1 }
material = { grass = {}, rock = {} }
zone.wild = { size = [100, 70, 75], biomes = ['wild'] }

[biome.wild]
height = 40
relief = 14
cliffs = 0.5
overhangs = 0.8
arches = 1
caves = 0.2
layers = ['grass', 'rock']
";

    /// `generate` leaves the order to its threads, so this asks the mason itself.
    #[test]
    fn chunks_made_in_a_shuffled_order_give_the_same_terrain() {
        let catalog = ecotone_pack::load_text(PACK).unwrap().catalog;
        let source = Source::new(&catalog, catalog.start.unwrap(), 5, Vectors::Best);
        let Ground::Biomes(shares) = &source.zone.ground else { panic!("the zone has biomes") };
        let air = Terrain::new(source.zone.size);
        let made_in = |order: &[Voxel]| {
            let (survey, mut terrain) = (Survey::new(&source, shares), air.clone());
            let mason = Mason::new(&survey);
            for &place in order {
                let chunk = mason.chunk(place).unwrap_or_default();
                terrain.set_chunk(place, chunk.pack(air.room(place)));
            }
            terrain
        };
        let mut order: Vec<Voxel> = air.chunks_in(air.bounds()).map(|part| part.0).collect();
        let (first, mut dice) = (made_in(&order), source.dice("order"));
        assert!(first.chunks_changed_since(&air).len() >= 12);
        for _ in 0..3 {
            order.sort_by_cached_key(|_| dice.bits());
            assert_eq!(made_in(&order).chunks_changed_since(&first), []);
        }
    }
}
