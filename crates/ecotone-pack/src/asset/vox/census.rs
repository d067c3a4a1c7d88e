//! Counts a file's chunks before `dot_vox` sees it.
//!
//! That crate recurses into nested chunks without a limit, drops a damaged chunk in silence, and
//! forgets the ids of nodes and layers.

use std::collections::BTreeMap;

use dot_vox::DotVoxData;
use ecotone_core::bytes::{DecodeError, Reader};

/// The most bytes of all but the voxels themselves. Parsing makes them many times larger.
const MOST_OTHER_BYTES: usize = 4 << 20;

const HEADER_BYTES: usize = 12;

#[derive(Default)]
pub struct Census {
    /// The place of each node in the file, by its id.
    pub nodes: BTreeMap<u32, usize>,
    /// The same for layers.
    pub layers: BTreeMap<u32, usize>,
    sizes: usize,
    models: usize,
    other_bytes: usize,
}

struct Chunk<'a> {
    tag: &'a [u8],
    content: &'a [u8],
    children: &'a [u8],
}

impl Census {
    pub fn take(bytes: &[u8]) -> Result<Self, String> {
        let rest = bytes.strip_prefix(b"VOX ").ok_or("it is not a MagicaVoxel file")?;
        let mut census = Self::default();
        census.add_file(Reader::new(rest)).map_err(|error| match error {
            DecodeError::Truncated => "it is damaged or cut short".into(),
            _ => error.to_string(),
        })?;
        Ok(census)
    }

    fn add_file(&mut self, mut input: Reader) -> Result<(), DecodeError> {
        let (_version, main) = (input.get::<u32>()?, chunk(&mut input)?);
        DecodeError::unless(main.tag == b"MAIN", "it is damaged: it has no main chunk")?;
        let mut children = Reader::new(main.children);
        while children.clone().raw(1).is_ok() {
            self.add(&chunk(&mut children)?)?;
        }
        Ok(())
    }

    fn add(&mut self, Chunk { tag, content, children }: &Chunk) -> Result<(), DecodeError> {
        let is_plain = tag.is_ascii() && children.is_empty();
        DecodeError::unless(is_plain, "it is damaged: a chunk is nested, or has no name")?;
        self.other_bytes += HEADER_BYTES + if *tag == b"XYZI" { 0 } else { content.len() };
        if self.other_bytes > MOST_OTHER_BYTES {
            let limit = MOST_OTHER_BYTES >> 20;
            return Err(DecodeError::Invalid(format!(
                "its scene is over the limit of {limit} MiB"
            )));
        }
        let is_sound = match *tag {
            b"SIZE" => {
                self.sizes += 1;
                content.len() >= 12
            }
            b"XYZI" => {
                self.models += 1;
                let count = Reader::new(content).get::<u32>()?;
                self.sizes == self.models && u64::from(count) + 1 == content.len() as u64 / 4
            }
            b"RGBA" => content.len() == 1024,
            b"nTRN" | b"nGRP" | b"nSHP" => enter(&mut self.nodes, content)?,
            b"LAYR" => enter(&mut self.layers, content)?,
            _ => true,
        };
        let tag = String::from_utf8_lossy(tag);
        is_sound.then_some(()).ok_or_else(|| DecodeError::Invalid(damaged(&tag)))
    }

    /// Makes sure that no chunk was dropped.
    pub fn compare(&self, data: &DotVoxData) -> Result<(), String> {
        let counts = [
            ("XYZI", data.models.len(), self.sizes),
            ("node", data.scenes.len(), self.nodes.len()),
            ("LAYR", data.layers.len(), self.layers.len()),
        ];
        counts.iter().find(|count| count.1 != count.2).map_or(Ok(()), |count| Err(damaged(count.0)))
    }
}

fn chunk<'a>(input: &mut Reader<'a>) -> Result<Chunk<'a>, DecodeError> {
    let (tag, own, nested) = (input.raw(4)?, input.get::<u32>()?, input.get::<u32>()?);
    Ok(Chunk { tag, content: input.raw(own as usize)?, children: input.raw(nested as usize)? })
}

/// Notes the id that a chunk starts with, and says whether it is new.
fn enter(places: &mut BTreeMap<u32, usize>, content: &[u8]) -> Result<bool, DecodeError> {
    let place = places.len();
    Ok(places.insert(Reader::new(content).get()?, place).is_none())
}

fn damaged(tag: &str) -> String {
    format!("one of its {tag} chunks is damaged")
}
