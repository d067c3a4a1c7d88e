//! A loaded pack as one run of bytes, which is how a save holds it.
//!
//! The bytes are a version, the resolved text, a count of files, and each file's name and contents.
//! Numbers are little-endian `u32`s, and each text and each file starts with its length.

use std::collections::BTreeMap;
use std::sync::Arc;

use ecotone_core::bytes::{DecodeError, Reader, Writer};

use crate::{Loaded, Source, limits};

const VERSION: u32 = 1;

/// It is cheap to clone.
#[derive(Clone)]
pub struct Bundle(Arc<Vec<u8>>);

impl Bundle {
    pub fn new(loaded: &Loaded) -> Self {
        let mut out = Writer::default();
        out.put(VERSION);
        out.text(&loaded.resolved);
        out.count(loaded.files.len());
        for file in &loaded.files {
            out.text(&file.name);
            out.count(file.bytes.len());
            out.raw(&file.bytes);
        }
        Self(Arc::new(out.finish()))
    }

    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// A source that reads nothing but these bytes. `name` stands for its text in messages.
    pub fn open(name: &str, bytes: &[u8]) -> Result<Source, DecodeError> {
        let mut input = Reader::new(bytes);
        let is_known = input.get::<u32>()? == VERSION;
        DecodeError::unless(is_known, "it needs a newer version of Ecotone")?;
        let (text, count) = (input.text()?.into(), input.count()?);
        DecodeError::unless(count <= limits::ASSETS, "it has too many files")?;
        let mut files = BTreeMap::new();
        for _ in 0..count {
            let (name, length) = (input.text()?, input.count()?);
            DecodeError::unless(length <= limits::ASSET_BYTES, "a file is too large")?;
            files.insert(name.into(), input.raw(length)?.into());
        }
        input.finish()?;
        Ok(Source::Bundled { name: name.into(), text, files })
    }
}
