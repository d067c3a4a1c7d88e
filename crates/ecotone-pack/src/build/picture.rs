//! Zones that start from a heightmap.

use ecotone_core::Voxel;

use super::zone::needs;
use super::{RowView, View, land};
use crate::catalog::{Ground, Heightmap};
use crate::limits::ZONE_SIDE;
use crate::schema::land::zone;

pub fn heightmap<'a>(view: View<'a>) -> Option<&'a Heightmap> {
    view.text(&zone::HEIGHTMAP).map(|file| view.names.assets.heightmap(file))
}

/// The size and the ground of such a zone.
pub fn pictured(row: RowView) -> Option<(Voxel, Ground)> {
    let view = row.view;
    let ground = match [&zone::LAYERS, &zone::BIOMES].map(|field| view.has(field)) {
        [true, false] => Ground::Layers(land::layers(view, &zone::LAYERS)),
        [false, true] => Ground::Biomes(view.weighted(&zone::BIOMES)),
        [false, false] => {
            return needs(row, &zone::LAYERS, "`layers` or `biomes` beside its `heightmap`");
        }
        [true, true] => {
            view.expect_one_of("the zone", &zone::LAYERS, &zone::BIOMES);
            return None;
        }
    };
    Some((size(row)?, ground))
}

fn size(row: RowView) -> Option<Voxel> {
    let view = row.view;
    if view.has(&zone::SIZE) {
        let size: Voxel = view.get(&zone::SIZE)?;
        if let Some(height) = view.get(&zone::HEIGHT).filter(|&height: &i32| height != size.y) {
            let message = format!("`height` is {height}, and the y of `size` is {}", size.y);
            view.error(view.later(&zone::SIZE, &zone::HEIGHT), message, "remove `height`");
        }
        return Some(size);
    }
    if !view.has(&zone::HEIGHT) {
        return needs(row, &zone::HEIGHT, "`height` or `size` beside its `heightmap`");
    }
    let (&Heightmap { width, depth, .. }, file) =
        heightmap(view).zip(view.text(&zone::HEIGHTMAP))?;
    if width.max(depth) > ZONE_SIDE as usize {
        let message =
            format!("`{file}` is {width} by {depth}, and a zone {ZONE_SIDE} a side at most");
        view.error(view.place(&zone::HEIGHTMAP), message, "give the zone a `size` to shrink it to");
        return None;
    }
    Some(Voxel::new(width as i32, view.get(&zone::HEIGHT)?, depth as i32))
}
