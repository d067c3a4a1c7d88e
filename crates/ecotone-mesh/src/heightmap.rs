//! The ground's height as a 16-bit grey PNG.

use std::io::{self, Write};

use ecotone_core::Voxel;
use ecotone_terrain::{Plane, Terrain};

/// Writes a pixel for each column, with x across and z down. It holds the height of the highest
/// smooth ground: 0 is the zone's bottom, or no ground, and 65535 is its top.
pub fn write_heightmap(terrain: &Terrain, out: impl Write) -> io::Result<()> {
    let size = terrain.size();
    let mut encoder = png::Encoder::new(out, size.x as u32, size.z as u32);
    encoder.set_color(png::ColorType::Grayscale);
    encoder.set_depth(png::BitDepth::Sixteen);
    let value = |x: i32, z: i32| {
        let floor = |top| terrain.floor_height(Voxel::new(x, top + 1, z));
        let height = terrain.top(Plane::Solid, x, z).map_or(0.0, floor);
        (f64::from(height) / f64::from(size.y) * f64::from(u16::MAX)).round() as u16
    };
    let columns = (0..size.z).flat_map(|z| (0..size.x).map(move |x| (x, z)));
    let pixels: Vec<u8> = columns.flat_map(|(x, z)| value(x, z).to_be_bytes()).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels)?;
    Ok(writer.finish()?)
}
