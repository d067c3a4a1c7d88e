//! Grey PNG pictures, in all the ways that editors store grey.

use std::io::Cursor;

use png::{BitDepth, Decoder, DecodingError, InterlaceInfo, Transformations};

use crate::catalog::Heightmap;
use crate::limits::HEIGHTMAP_SIDE;

/// Deflate cannot shrink anything by more than this.
const BEST_COMPRESSION: usize = 1032;

/// How far apart red, green and blue may be in a grey pixel. Colour profiles and dithering part them.
const TINT: u16 = 8 * 257;

pub fn read(bytes: &[u8]) -> Result<Heightmap, String> {
    if !bytes.starts_with(b"\x89PNG") {
        return Err("it is not a PNG picture".into());
    }
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(Transformations::EXPAND);
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let (width, depth) = sides(decoder.read_header_info().map_err(damaged)?, bytes.len())?;
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (color, bits) = reader.output_color_type();
    let layout = Layout { channels: color.samples(), is_deep: bits == BitDepth::Sixteen };
    let (mut pixels, mut greys, mut rows) = (vec![0; 2 * width * depth], Vec::new(), 0);
    while let Some(row) = reader.next_interlaced_row().map_err(damaged)? {
        layout.to_greys(row.data(), &mut greys)?;
        match row.interlace() {
            InterlaceInfo::Adam7(pass) => {
                png::expand_interlaced_row(&mut pixels, 2 * width, &greys, pass, 16);
            }
            _ => {
                let line = pixels.chunks_mut(2 * width).nth(rows);
                let line = line.filter(|line| line.len() == greys.len());
                line.ok_or("its frames differ in size")?.copy_from_slice(&greys);
            }
        }
        rows += 1;
    }
    reader.finish().map_err(damaged)?;
    let samples: Vec<_> = pixels.as_chunks().0.iter().map(|&two| u16::from_be_bytes(two)).collect();
    Ok(Heightmap { width, depth, samples: samples.into() })
}

fn damaged(error: DecodingError) -> String {
    format!("the PNG is damaged or cut short ({})", error.to_string().trim_end_matches('.'))
}

/// Refuses a size before any room is made for it.
fn sides(header: &png::Info, file_length: usize) -> Result<(usize, usize), String> {
    let (width, depth) = header.size();
    if width.max(depth) > HEIGHTMAP_SIDE {
        Err(format!("it is {width} by {depth} pixels, over the limit of {HEIGHTMAP_SIDE} a side"))
    } else if header.raw_bytes() / BEST_COMPRESSION > file_length {
        Err(format!("it is cut short: {file_length} bytes cannot hold {width} by {depth} pixels"))
    } else {
        Ok((width as usize, depth as usize))
    }
}

struct Layout {
    /// Grey or red, green and blue, and perhaps alpha, which is ignored.
    channels: usize,
    /// Each channel has two bytes.
    is_deep: bool,
}

impl Layout {
    /// Gives two bytes for each pixel of a row, high first.
    fn to_greys(&self, row: &[u8], greys: &mut Vec<u8>) -> Result<(), String> {
        let step = 1 + usize::from(self.is_deep);
        greys.clear();
        for pixel in row.chunks_exact(step * self.channels) {
            // Doubling a single byte takes 255 to 65535.
            let channel =
                |i: usize| u16::from_be_bytes([pixel[i * step], pixel[i * step + step - 1]]);
            let [red, green, blue] =
                if self.channels < 3 { [0; 3] } else { [0, 1, 2] }.map(channel);
            if red.abs_diff(green).max(blue.abs_diff(green)) > TINT {
                let [red, green, blue] = [red, green, blue].map(|value| value >> 8);
                return Err(format!("it is in colour, such as #{red:02x}{green:02x}{blue:02x}"));
            }
            greys.extend(green.to_be_bytes());
        }
        Ok(())
    }
}
