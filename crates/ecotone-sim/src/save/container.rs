//! The envelope of a save: named, versioned and compressed sections under one checksum.

use ecotone_core::bytes::{DecodeError, Reader, Writer};
use xxhash_rust::xxh3::xxh3_64;

use super::LoadError;

const MAGIC: &[u8; 8] = b"ECOTONE\x1a";

/// The version of the envelope.
const FORMAT: u32 = 1;

/// The version of every section so far.
const SECTION_VERSION: u32 = 1;

/// LZ4 cannot shrink anything by more than this.
const BEST_COMPRESSION: usize = 256;

pub(super) struct Section {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Section {
    pub fn new(name: impl Into<String>, write: impl FnOnce(&mut Writer)) -> Self {
        let mut out = Writer::default();
        write(&mut out);
        Self { name: name.into(), bytes: out.finish() }
    }
}

pub(super) fn seal(sections: &[Section]) -> Vec<u8> {
    let mut out = Writer::default();
    out.raw(MAGIC);
    out.put(FORMAT);
    out.count(sections.len());
    for section in sections {
        let packed = lz4_flex::block::compress(&section.bytes);
        out.text(&section.name);
        out.put(SECTION_VERSION);
        out.put(section.bytes.len() as u64);
        out.put(packed.len() as u64);
        out.raw(&packed);
    }
    let mut bytes = out.finish();
    bytes.extend(xxh3_64(&bytes).to_le_bytes());
    bytes
}

pub(super) fn open(bytes: &[u8]) -> Result<Vec<Section>, LoadError> {
    let damaged = |cause| LoadError::Damaged { section: "envelope".into(), cause };
    let mut input = Reader::new(bytes.strip_prefix(MAGIC).ok_or(LoadError::NotASave)?);
    let format = input.get::<u32>().map_err(damaged)?;
    if format > FORMAT {
        return Err(LoadError::Newer { found: format, known: FORMAT });
    }
    let (body, checksum) = bytes.split_last_chunk().ok_or(LoadError::Checksum)?;
    if xxh3_64(body) != u64::from_le_bytes(*checksum) {
        return Err(LoadError::Checksum);
    }
    let mut sections = Vec::new();
    for _ in 0..input.count().map_err(damaged)? {
        let (version, section) = read_section(&mut input).map_err(damaged)?;
        if version > SECTION_VERSION {
            return Err(LoadError::Newer { found: version, known: SECTION_VERSION });
        }
        sections.push(section);
    }
    Ok(sections)
}

fn read_section(input: &mut Reader) -> Result<(u32, Section), DecodeError> {
    let (name, version) = (input.text()?.to_owned(), input.get()?);
    let mut length = || input.get::<u64>().map(|n| usize::try_from(n).unwrap_or(usize::MAX));
    let (length, packed_length) = (length()?, length()?);
    let packed = input.raw(packed_length)?;
    DecodeError::unless(length / BEST_COMPRESSION <= packed.len(), "a length is impossible")?;
    let bytes = lz4_flex::block::decompress(packed, length)
        .map_err(|error| DecodeError::Invalid(format!("`{name}` does not unpack: {error}")))?;
    Ok((version, Section { name, bytes }))
}
