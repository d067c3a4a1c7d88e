//! The envelope of a save: named, versioned and compressed sections under one checksum.

use std::sync::Arc;

use ecotone_core::bytes::{DecodeError, Gone, Reader, Writer};
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use super::{LoadError, SAVE_FORMAT, migrate};
use crate::crew::Crew;

const MAGIC: &[u8; 8] = b"ECOTONE\x1a";

/// The version of every section so far.
const SECTION_VERSION: u32 = 1;

/// LZ4 cannot shrink anything by more than this.
const BEST_COMPRESSION: usize = 256;

/// Fewer bytes are unpacked sooner than threads are woken.
const WORTH_SHARING: usize = 1 << 20;

/// It stays packed until it is read.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Section {
    pub name: String,
    length: usize,
    pub packed: Arc<[u8]>,
}

impl Section {
    pub fn new(name: String, bytes: &[u8]) -> Self {
        Self { name, length: bytes.len(), packed: lz4_flex::block::compress(bytes).into() }
    }
}

/// The sections of a save, in the newest format.
#[derive(Clone)]
pub struct SaveFile {
    /// The format that it was written in.
    pub format: u32,
    pub(super) sections: Vec<Section>,
}

impl SaveFile {
    /// Checks the envelope, and brings an older format up to date.
    pub fn open(bytes: &[u8]) -> Result<Self, LoadError> {
        let damaged = |cause| LoadError::Damaged { section: "envelope".into(), cause };
        let after_magic = bytes.strip_prefix(MAGIC).ok_or(match bytes {
            [_, ..] if MAGIC.starts_with(bytes) => LoadError::Checksum,
            _ => LoadError::NotASave,
        })?;
        let format = Reader::new(after_magic).get::<u32>().map_err(|_| LoadError::Checksum)?;
        // A later format may have another tail, so this comes before the checksum.
        if format > SAVE_FORMAT {
            return Err(LoadError::Newer { found: format, known: SAVE_FORMAT });
        }
        let (body, checksum) = bytes.split_last_chunk().ok_or(LoadError::Checksum)?;
        if xxh3_64(body) != u64::from_le_bytes(*checksum) {
            return Err(LoadError::Checksum);
        }
        let (mut input, mut sections) = (Reader::new(body), Vec::new());
        input.raw(MAGIC.len() + size_of_val(&format)).map_err(damaged)?;
        for _ in 0..input.count().map_err(damaged)? {
            let (version, section) = read_section(&mut input).map_err(damaged)?;
            if version > SECTION_VERSION {
                return Err(LoadError::Newer { found: version, known: SECTION_VERSION });
            }
            sections.push(section);
        }
        input.finish().map_err(damaged)?;
        let mut file = Self { format, sections };
        migrate::bring_up_to_date(&mut file).map(|()| file)
    }

    pub fn seal(&self) -> Vec<u8> {
        let mut out = Writer::default();
        out.raw(MAGIC);
        out.put(SAVE_FORMAT);
        out.count(self.sections.len());
        for Section { name, length, packed } in &self.sections {
            out.text(name);
            out.put(SECTION_VERSION);
            out.column([*length as u64, packed.len() as u64]);
            out.raw(packed);
        }
        let mut bytes = out.finish();
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// The name of each section, with the bytes that it takes in the file.
    pub fn sections(&self) -> impl Iterator<Item = (&str, usize)> {
        self.sections.iter().map(|section| (&*section.name, section.packed.len()))
    }

    /// Adds a section, or replaces the one of that name.
    pub fn set(&mut self, name: &str, bytes: &[u8]) {
        let section = Section::new(name.into(), bytes);
        match self.sections.iter_mut().find(|other| other.name == name) {
            Some(other) => *other = section,
            None => self.sections.push(section),
        }
    }

    pub fn get(&self, name: &str) -> Result<Vec<u8>, LoadError> {
        let section = self.sections.iter().find(|section| section.name == name);
        let section = section.ok_or_else(|| LoadError::damaged(name, "that section is missing"))?;
        let bytes = lz4_flex::block::decompress(&section.packed, section.length).ok();
        let bytes = bytes.filter(|bytes| bytes.len() == section.length);
        bytes.ok_or_else(|| LoadError::damaged(name, "it does not unpack"))
    }

    /// As [`SaveFile::get`] for each name. Long sections are unpacked side by side, while the caller
    /// does its `own` work.
    pub(super) fn get_during<T>(
        &self,
        names: &[String],
        crew: &Crew,
        own: impl FnOnce() -> T,
    ) -> (T, Result<Vec<Vec<u8>>, LoadError>) {
        let named = self.sections.iter().filter(|section| names.contains(&section.name));
        let length = named.fold(0, |sum, section| section.length.saturating_add(sum));
        if length < WORTH_SHARING || crew.threads() < 2 {
            return (own(), names.iter().map(|name| self.get(name)).collect());
        }
        let (each, mut all) = (names.par_iter().with_max_len(1).map(|it| self.get(it)), Vec::new());
        let done = crew.meanwhile(|| each.collect_into_vec(&mut all), own);
        // The error is that of the first name, whichever thread was quicker.
        (done, all.into_iter().collect())
    }

    /// Decodes a whole section. Rows that the pack lacks are added to `gone`.
    pub fn read<T>(
        &self,
        name: &str,
        gone: &Gone,
        decode: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
    ) -> Result<T, LoadError> {
        decode_section(name, &self.get(name)?, gone, decode)
    }
}

/// As [`SaveFile::read`], for one that is unpacked already.
pub(super) fn decode_section<T>(
    name: &str,
    bytes: &[u8],
    gone: &Gone,
    decode: impl FnOnce(&mut Reader) -> Result<T, DecodeError>,
) -> Result<T, LoadError> {
    let mut input = Reader::noting(bytes, gone);
    let value = decode(&mut input).and_then(|value| input.finish().map(|()| value));
    value.map_err(|cause| match cause {
        DecodeError::MissingRow { table, name } => {
            gone.note(table, &name);
            LoadError::Missing(gone.names())
        }
        cause => LoadError::Damaged { section: name.into(), cause },
    })
}

fn read_section(input: &mut Reader) -> Result<(u32, Section), DecodeError> {
    let (name, version) = (input.text()?.to_owned(), input.get()?);
    let mut length = || input.get::<u64>().map(|n| usize::try_from(n).unwrap_or(usize::MAX));
    let (length, packed_length) = (length()?, length()?);
    let packed = input.raw(packed_length)?;
    DecodeError::unless(length / BEST_COMPRESSION <= packed.len(), "a length is impossible")?;
    Ok((version, Section { name, length, packed: packed.into() }))
}
