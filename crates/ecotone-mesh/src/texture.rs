//! Pictures for materials.

use std::io::Cursor;
use std::sync::Arc;

use crate::AssetError;

const MOST_BYTES: usize = 64 << 20;
const LONGEST_SIDE: u32 = 8192;

/// A checked PNG or JPEG file. Exports hold its bytes as they are.
#[derive(Clone, Debug, PartialEq)]
pub struct Texture {
    bytes: Arc<[u8]>,
    media_type: &'static str,
}

impl Texture {
    /// `file` names the picture in an error.
    pub fn new(file: &str, bytes: &[u8]) -> Result<Self, AssetError> {
        let media_type = if bytes.len() > MOST_BYTES {
            Err(format!("it is larger than the {} MiB that a texture may be", MOST_BYTES >> 20))
        } else if bytes.starts_with(b"\x89PNG") {
            check_png(bytes).map(|()| "image/png")
        } else if bytes.starts_with(b"\xff\xd8") {
            check_jpeg(bytes).map(|()| "image/jpeg")
        } else {
            Err("it is neither a PNG nor a JPEG picture".into())
        };
        let media_type = media_type.map_err(|cause| AssetError::new(file, cause))?;
        Ok(Self { bytes: bytes.into(), media_type })
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// `image/png` or `image/jpeg`.
    pub fn media_type(&self) -> &'static str {
        self.media_type
    }
}

fn check_size(width: u32, height: u32) -> Result<(), String> {
    if [width, height].iter().all(|side| (1..=LONGEST_SIDE).contains(side)) {
        return Ok(());
    }
    Err(format!("it is {width} by {height} pixels, and each side has to be 1 to {LONGEST_SIDE}"))
}

fn check_png(bytes: &[u8]) -> Result<(), String> {
    let damaged = |error: png::DecodingError| format!("the PNG is damaged or cut short ({error})");
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().map_err(damaged)?;
    check_size(reader.info().width, reader.info().height)?;
    while reader.next_row().map_err(damaged)?.is_some() {}
    reader.finish().map_err(damaged)
}

/// Walks the segments up to the pixels, and looks for their end.
fn check_jpeg(bytes: &[u8]) -> Result<(), String> {
    let damaged = || "the JPEG is damaged or cut short".to_string();
    let number = |high: u8, low: u8| u16::from_be_bytes([high, low]);
    let (mut rest, mut has_size) = (&bytes[2..], false);
    loop {
        match *rest {
            [0xff, 0xff, ..] => {
                rest = &rest[1..];
                continue;
            }
            [0xff, 0xda, ..] if has_size => {
                return rest
                    .windows(2)
                    .any(|two| two == [0xff, 0xd9])
                    .then_some(())
                    .ok_or_else(damaged);
            }
            [0xff, 0xc0..=0xc2, _, _, _, a, b, c, d, ..] => {
                check_size(number(c, d).into(), number(a, b).into())?;
                has_size = true;
            }
            [0xff, _, _, _, ..] => {}
            _ => return Err(damaged()),
        }
        rest = rest.get(2 + usize::from(number(rest[2], rest[3]))..).ok_or_else(damaged)?;
    }
}
