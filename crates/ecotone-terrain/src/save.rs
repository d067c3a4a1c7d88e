//! The terrain's bytes, for saves and the state hash. Equal voxels give equal bytes.

use ecotone_core::bytes::{Codes, DecodeError, Dictionary, Reader, Writer};
use ecotone_core::{IdSet, Voxel, VoxelBox};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{AIR, Material, WATER};

use crate::bits::{self, Bits, COLUMNS};
use crate::chunk::{Chunk, PackedChunk};
use crate::density::{FULL, Partial};
use crate::palette::{Palette, slices_for};
use crate::{Daylight, Terrain};

/// Bounds on a saved size, no tighter than those on a zone in a pack.
const LONGEST_SIDE: i32 = 1 << 16;
const MOST_COLUMNS: i64 = 1 << 26;

impl Terrain {
    pub fn write(&self, out: &mut Writer, catalog: &Catalog) {
        out.column(self.size().to_array());
        out.column([self.daylight.sun, self.daylight.half_depth]);
        let palettes = self.details.iter().map(|detail| &detail.palette);
        let used = palettes.flat_map(|palette| palette.materials.iter().copied()).collect();
        let codes = out.dictionary(&catalog.materials, &used);
        out.count(chunks_by_layer(self.size()).count());
        let mut previous = None;
        for place in chunks_by_layer(self.size()) {
            let chunk = (self.chunk(place), extent(self.room(place)));
            let repeats = previous.as_ref() == Some(&chunk);
            out.put(u8::from(repeats));
            if !repeats {
                write_chunk(out, &chunk.0, chunk.1, &codes);
                previous = Some(chunk);
            }
        }
        self.write_biomes(out, catalog);
    }

    pub fn read(input: &mut Reader, catalog: &Catalog) -> Result<Self, DecodeError> {
        let size = Voxel::new(input.get()?, input.get()?, input.get()?);
        let sides_fit = size.to_array().iter().all(|side| (1..=LONGEST_SIDE).contains(side));
        let area_fits = i64::from(size.x) * i64::from(size.z) <= MOST_COLUMNS;
        DecodeError::unless(sides_fit && area_fits, "a zone has an impossible size")?;
        let daylight = Daylight { sun: input.get()?, half_depth: input.get()? };
        let shines = (0.0..=1.0).contains(&daylight.sun) && daylight.half_depth > 0.0;
        DecodeError::unless(shines, "a zone has impossible light")?;
        let materials = input.dictionary(&catalog.materials, "material")?;
        let chunks = size.to_array().map(|side| (side as u64).div_ceil(32));
        let all_there = input.count()? as u64 == chunks.iter().product::<u64>();
        DecodeError::unless(all_there, "a zone's chunks do not match its size")?;
        let mut terrain = Self::new(size);
        terrain.daylight = daylight;
        let mut previous: Option<(PackedChunk, Voxel)> = None;
        for place in chunks_by_layer(size) {
            let extent = extent(terrain.room(place));
            let chunk = match (input.get::<u8>()?, previous) {
                (0, _) => read_chunk(input, &materials)?.pack(extent),
                (1, Some((chunk, its_extent))) if its_extent == extent => chunk,
                _ => return Err(DecodeError::Invalid("a chunk repeats nothing".into())),
            };
            terrain.set_chunk(place, chunk.clone());
            previous = Some((chunk, extent));
        }
        terrain.read_biomes(input, catalog)?;
        Ok(terrain)
    }

    fn write_biomes(&self, out: &mut Writer, catalog: &Catalog) {
        let runs = self.biomes.chunk_by(|a, b| a == b).map(|run| (run[0], run.len()));
        let runs: Vec<_> = runs.collect();
        let used: IdSet<_> = runs.iter().map(|run| run.0).collect();
        let codes = out.dictionary(&catalog.biomes, &used);
        out.count(runs.len());
        for (biome, length) in runs {
            out.put(codes.of(biome));
            out.put(length as u32);
        }
    }

    fn read_biomes(&mut self, input: &mut Reader, catalog: &Catalog) -> Result<(), DecodeError> {
        let dictionary = input.dictionary(&catalog.biomes, "biome")?;
        let runs = (0..input.count()?).map(|_| Ok((dictionary.row(input.get()?)?, input.get()?)));
        let runs: Vec<(_, u32)> = runs.collect::<Result<_, DecodeError>>()?;
        if !runs.is_empty() {
            let covered: u64 = runs.iter().map(|run| u64::from(run.1)).sum();
            let columns = (self.size().x * self.size().z) as u64;
            DecodeError::unless(covered == columns, "a zone's biomes do not cover it")?;
            let spread = |(biome, length)| std::iter::repeat_n(biome, length as usize);
            self.set_biomes(runs.into_iter().flat_map(spread).collect());
        }
        Ok(())
    }
}

/// Level by level, since neighbours on a level are the likeliest to be equal.
fn chunks_by_layer(size: Voxel) -> impl Iterator<Item = Voxel> {
    let last = Terrain::chunk_of(size.offset(-1, -1, -1));
    (0..=last.y)
        .flat_map(move |y| VoxelBox { min: Voxel::new(0, y, 0), max: last.with_y(y) }.voxels())
}

fn extent(room: Voxel) -> Voxel {
    room.to_array().map(|side| side.min(32)).into()
}

fn write_chunk(out: &mut Writer, chunk: &PackedChunk, room: Voxel, codes: &Codes<Material>) {
    let solid = chunk.ground(room);
    write_bits(out, &solid);
    write_bits(out, &chunk.water);
    let palette = chunk.detail.palette.canonical(&solid, |material| codes.of(material));
    out.count(palette.materials.len());
    out.column(palette.materials.iter().map(|&material| codes.of(material)));
    palette.slices.iter().for_each(|slice| write_bits(out, slice));
    match &chunk.detail.partial {
        Some(partial) => {
            write_bits(out, &partial.present);
            out.raw(&partial.sizes);
        }
        None => out.put(CLEAR),
    }
}

fn read_chunk(input: &mut Reader, materials: &Dictionary<Material>) -> Result<Chunk, DecodeError> {
    let (solid, water) = (read_bits(input)?, read_bits(input)?);
    let overlap = bits::both(&solid, &water);
    DecodeError::unless(bits::is_empty(&overlap), "a voxel is both solid and water")?;
    let palette = read_palette(input, &solid, materials)?;
    let present = read_bits(input)?;
    let sizes = input.raw(present.iter().map(|word| word.count_ones() as usize).sum())?;
    let in_range = sizes.iter().all(|size| (1..FULL as u8).contains(size));
    DecodeError::unless(in_range, "a density is out of range")?;
    Ok(Chunk { solid, water, palette, partial: Partial::new(present, sizes.to_vec()) })
}

fn read_palette(
    input: &mut Reader,
    solid: &Bits,
    dictionary: &Dictionary<Material>,
) -> Result<Palette, DecodeError> {
    let mut palette = Palette::default();
    let count = input.count()?;
    DecodeError::unless(count <= COLUMNS * 32, "a chunk has more materials than voxels")?;
    for _ in 0..count {
        let material = dictionary.row(input.get()?)?;
        DecodeError::unless(material != AIR && material != WATER, "a solid voxel is not solid")?;
        palette.materials.push(material);
    }
    for _ in 0..slices_for(count) {
        palette.slices.push(read_bits(input)?);
    }
    let bare = (0..count).fold(*solid, |bare, place| {
        bits::combine(&bare, &palette.voxels(place, solid), |bare, covered| bare & !covered)
    });
    DecodeError::unless(bits::is_empty(&bare), "a solid voxel has no material")?;
    Ok(palette)
}

const CLEAR: u8 = 0;
/// Followed by a count of low bits, which are the ones set in every column.
const LEVEL: u8 = 1;
/// Followed by every word.
const MIXED: u8 = 2;

fn write_bits(out: &mut Writer, bits: &Bits) {
    match bits::uniform(bits) {
        Some(0) => out.put(CLEAR),
        Some(word) if word & word.wrapping_add(1) == 0 => {
            out.raw(&[LEVEL, word.count_ones() as u8])
        }
        _ => {
            out.put(MIXED);
            out.raw(bits.map(u32::to_le_bytes).as_flattened());
        }
    }
}

fn read_bits(input: &mut Reader) -> Result<Bits, DecodeError> {
    match input.get()? {
        CLEAR => Ok([0; _]),
        LEVEL => Ok([bits::below(input.get::<u8>()?.into()); _]),
        MIXED => {
            let words = input.raw(size_of::<Bits>())?.as_chunks().0;
            Ok(std::array::from_fn(|column| u32::from_le_bytes(words[column])))
        }
        _ => Err(DecodeError::Invalid("a chunk's bits are in an unknown form".into())),
    }
}
