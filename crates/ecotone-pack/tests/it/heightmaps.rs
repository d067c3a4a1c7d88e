//! PNG pictures as the ground of zones.

use ecotone_pack::catalog::{Ground, Zone};
use ecotone_pack::{Diagnostics, Loaded};
use png::{BitDepth, ColorType};

use crate::support::*;
use crate::voxels::{assert_all_answered, mutations};

const PLAIN: &str = "height = 20\nlayers = 'rock'";

fn picture(sides: [u32; 2], color: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, sides[0], sides[1]);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 0, 0, 0, 51, 51, 51, 200, 0, 0]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

fn grey(sides: [u32; 2]) -> Vec<u8> {
    let data: Vec<_> = (0..sides[0] * sides[1]).map(|i| (i * i) as u8).collect();
    picture(sides, ColorType::Grayscale, BitDepth::Eight, &data)
}

fn load_zone(fields: &str, png: &[u8]) -> Result<Loaded, Diagnostics> {
    let pack = format!(
        "material.rock = {{}}\nbiome.hills = {{ height = 5, layers = 'rock' }}\n\
         [zone.land]\nheightmap = \"land.png\"\n{fields}"
    );
    load_first(&[("pack.toml", pack.as_bytes()), ("land.png", png)])
}

#[track_caller]
fn zone(fields: &str, png: &[u8]) -> Zone {
    let catalog = clean(load_zone(fields, png));
    catalog.zones[catalog.start.unwrap()].clone()
}

#[track_caller]
fn samples(png: &[u8]) -> Vec<u16> {
    zone(PLAIN, png).heightmap.unwrap().samples.to_vec()
}

/// Makes each chunk's checksum right, so that the decoder gets to see the damage.
fn resealed(mut png: Vec<u8>) -> Vec<u8> {
    let mut at = 8;
    while let Some(&length) = png.get(at..).and_then(<[u8]>::first_chunk) {
        let end = at + 8 + u32::from_be_bytes(length) as usize;
        let Some(checked) = png.get(at + 4..end).filter(|_| end + 4 <= png.len()) else { break };
        let shift = |sum: u32| sum >> 1 ^ ((sum & 1) * 0xedb8_8320);
        let add = |sum: u32, &byte: &u8| (0..8).fold(sum ^ u32::from(byte), |sum, _| shift(sum));
        let sum = !checked.iter().fold(u32::MAX, add);
        png[end..end + 4].copy_from_slice(&sum.to_be_bytes());
        at = end + 4;
    }
    png
}

/// The pixels 0, 51, 255 and 102 in two rows, stored as the three passes that have any.
fn interlaced() -> Vec<u8> {
    let passes = [0, 0, 0, 51, 0, 255, 102];
    let sums = passes.iter().fold((1, 0), |(a, b), &it| (a + u16::from(it), b + a + u16::from(it)));
    let check = [sums.1.to_be_bytes(), sums.0.to_be_bytes()].concat();
    let data = [&[0x78, 1, 1, 7, 0, !7, 255], &passes[..], &check].concat();
    let mut header = grey([2, 2])[..33].to_vec();
    header[28] = 1;
    let rest = [&[0, 0, 0, data.len() as u8][..], b"IDAT", &data, &[0; 8], b"IEND", &[0; 4]];
    resealed([header, rest.concat()].concat())
}

#[test]
fn every_way_to_store_grey_gives_the_same_heights() {
    use {BitDepth::*, ColorType::*};
    let deep_rgba = [[0; 8], [51; 8], [255; 8]].concat();
    let ways: [(_, _, &[u8]); 7] = [
        (Grayscale, Eight, &[0, 51, 255]),
        (Grayscale, Sixteen, &[0, 0, 51, 51, 255, 255]),
        (Grayscale, Four, &[0x03, 0xf0]),
        (GrayscaleAlpha, Eight, &[0, 255, 51, 7, 255, 0]),
        (Rgb, Eight, &[0, 0, 0, 50, 51, 53, 255, 255, 255]),
        (Rgba, Sixteen, &deep_rgba),
        (Indexed, Two, &[0b0110_0000]),
    ];
    for (color, depth, data) in ways {
        assert_eq!(samples(&picture([3, 1], color, depth, data)), [0, 13107, 65535], "{color:?}");
    }
    assert_eq!(samples(&picture([1, 1], Grayscale, Sixteen, &[1, 2])), [258]);
    assert_eq!(samples(&interlaced()), [0, 13107, 65535, 26214]);
}

#[test]
fn the_size_follows_from_the_picture_unless_it_is_given() {
    assert_eq!(zone(PLAIN, &grey([5, 3])).size.to_array(), [5, 20, 3]);
    let sized = zone("size = [40, 9, 30]\nbiomes = 'hills'", &grey([4097, 1]));
    assert_eq!(sized.size.to_array(), [40, 9, 30]);
    assert!(matches!(sized.ground, Ground::Biomes(_)));
}

#[test]
fn a_zone_with_a_heightmap_is_told_what_it_lacks_or_has_too_much_of() {
    let cases = [
        ("layers = 'rock'", "land", "needs `height` or `size`"),
        ("height = 9", "land", "needs `layers` or `biomes`"),
        ("height = 9\nlayers = 'air'", "'air'", "takes solid materials"),
        ("height = 9\nlayers = 'rock'\nbiomes = 'hills'", "'hills'", "both"),
        ("height = 9\nground = ['rock']", "['rock']", "both"),
        ("height = 9\nlayers = 'rock'\nsize = [4, 8, 4]", "[4, 8, 4]", "`height` is 9"),
    ];
    for (fields, marked, says) in cases {
        assert_only(&load_zone(fields, &grey([2, 2])).unwrap_err(), marked, &[says]);
    }
    let flat = "material.rock = {}\nzone.a = { size = [4, 4, 4], ground = [], layers = 'rock' }";
    assert_error(flat, "layers", &["goes with a `heightmap`"]);
}

#[test]
fn a_bad_picture_is_told_with_the_file_and_the_cause() {
    let claiming = |side: u32| {
        let mut png = grey([2, 2]);
        png[16..24].copy_from_slice(&[side.to_be_bytes(); 2].concat());
        resealed(png)
    };
    let cases = [
        (b"\xff\xd8\xff".to_vec(), "not a PNG"),
        (grey([40, 40])[..90].to_vec(), "cut short"),
        (claiming(3), "damaged"),
        (claiming(8000), "cannot hold 8000 by 8000"),
        (claiming(2_000_000_000), "over the limit of 8193"),
        (grey([4097, 1]), "4097 by 1"),
        (picture([1, 1], ColorType::Indexed, BitDepth::Eight, &[3]), "in colour, such as #c80000"),
    ];
    for (png, cause) in cases {
        assert_only(&load_zone(PLAIN, &png).unwrap_err(), "\"land.png\"", &["land.png", cause]);
    }
}

#[test]
fn mutated_pictures_never_panic() {
    let palette = picture([4, 2], ColorType::Indexed, BitDepth::Two, &[0x61, 0x16]);
    for png in [grey([7, 5]), interlaced(), palette] {
        let outcomes = mutations(&png, 800).map(|png| load_zone(PLAIN, &resealed(png)));
        assert_all_answered(outcomes, "land.png");
    }
}
