//! The materials near the surface, by depth, slope and height.

use ecotone_core::{Id, Voxel, math};
use ecotone_pack::catalog::{Biome, Material, Surface};
use ecotone_terrain::{Chunk, bits, density};

use super::voxels::{Profile, lanes};

/// Nothing settles on ground with more slant than this, which is 60 degrees.
const BARE: f32 = 2.0;

/// The most metres from the surface down to where the biome's last layer fills the rest.
#[inline]
pub(super) fn thickness(biome: &Biome, slant: f32) -> f32 {
    let surfaces = biome.surfaces.iter().map(|surface| surface.layers.len());
    surfaces.fold(biome.layers.len() - 1, usize::max) as f32 * stretch(slant)
}

/// Metres down through one layer. A steep face shows several voxels of each column, and layers of
/// one voxel would stripe it.
#[inline(always)]
fn stretch(slant: f32) -> f32 {
    (slant * slant - 1.0).max(1.0).sqrt()
}

#[inline(always)]
pub(super) fn paint(chunk: &mut Chunk, foot: Voxel, biome: &Biome, profile: &Profile) {
    let (column, layers) = (bits::column_index(foot.x, foot.z), thickness(biome, 1.0));
    if layers == 0.0 {
        return;
    }
    let sunk = lanes(|y| profile.depths[y] / stretch(profile.slants[y]));
    let near_surface = density::mask(&sunk, |sunk| sunk > 0.0 && sunk <= layers);
    for y in bits::ones(near_surface & chunk.solid(column)) {
        let (height, slant) =
            ((foot.y + y as i32) as f32 + 0.5 + profile.depths[y], profile.slants[y]);
        let surface = biome.surfaces.iter().find(|surface| fits(surface, height, slant));
        if surface.is_some() || slant <= BARE {
            let layer = -math::floor(-sunk[y]) as usize - 1;
            chunk.paint(column, 1 << y, material(biome, surface, layer));
        }
    }
}

fn fits(surface: &Surface, height: f32, slant: f32) -> bool {
    let degrees = || math::atan2((slant * slant - 1.0).max(0.0).sqrt(), 1.0).to_degrees();
    surface.height.is_none_or(|span| span.contains(height))
        && surface.slope.is_none_or(|span| span.contains(degrees()))
}

#[inline]
fn material(biome: &Biome, surface: Option<&Surface>, layer: usize) -> Id<Material> {
    let layers = match surface {
        Some(surface) if layer < surface.layers.len().max(biome.layers.len() - 1) => {
            &surface.layers
        }
        _ => &biome.layers,
    };
    layers[layer.min(layers.len() - 1)]
}
