//! Lays out a GLB file. It borrows the data, so the size is known before anything is copied.

use std::io::{self, BufWriter, Write};

use serde_json::{Map, Value, json};

use crate::sketch::paint::linear;
use crate::{ExportError, Mesh, Texture, vector};

/// The format holds a file's length in 32 bits.
pub(super) const MOST_BYTES: u64 = u32::MAX as u64;

const FLOAT: u32 = 5126;
const UNSIGNED_INT: u32 = 5125;
const VERTEX_DATA: u32 = 34962;
const INDEX_DATA: u32 = 34963;

/// What a buffer view holds. Meshes are joined end to end as they are written.
enum Data<'a> {
    Floats(Vec<&'a [f32]>),
    Indices(Vec<&'a Mesh>),
    Bytes(&'a [u8]),
}

#[derive(Default)]
pub(super) struct Document<'a> {
    /// The top-level lists. glTF allows no empty one, so each is made by its first item.
    lists: Map<String, Value>,
    views: Vec<Data<'a>>,
    length: u64,
}

impl<'a> Document<'a> {
    /// Adds an item to a top-level list, and returns its index.
    pub fn add(&mut self, list: &str, item: Value) -> usize {
        let items = self.lists.entry(list).or_insert_with(|| json!([])).as_array_mut();
        items.map_or(0, |items| {
            items.push(item);
            items.len() - 1
        })
    }

    /// A matt material.
    pub fn material(&mut self, name: &str, color: [u8; 3], texture: Option<&'a Texture>) -> Value {
        let mut surface = json!({ "metallicFactor": 0, "roughnessFactor": 0.9 });
        let [red, green, blue] = if texture.is_some() { [1.0; 3] } else { color.map(linear) };
        surface["baseColorFactor"] = json!([red, green, blue, 1]);
        if let Some(texture) = texture {
            let view = self.view(Data::Bytes(texture.bytes()), None);
            let image =
                json!({ "name": name, "bufferView": view, "mimeType": texture.media_type() });
            let source = self.add("images", image);
            let index = self.add("textures", json!({ "source": source }));
            surface["baseColorTexture"] = json!({ "index": index });
        }
        json!({ "name": name, "pbrMetallicRoughness": surface })
    }

    /// One primitive from meshes that are not empty, and all have UVs or all have none.
    pub fn primitive(&mut self, meshes: Vec<&'a Mesh>, material: Value) -> Value {
        let floats =
            |of: fn(&'a Mesh) -> &'a [f32]| Data::Floats(meshes.iter().copied().map(of).collect());
        let mut positions = self.accessor(floats(|mesh| mesh.positions.as_flattened()), 3);
        let [low, high] = vector::bounds(meshes.iter().flat_map(|mesh| &mesh.positions));
        (positions["min"], positions["max"]) = (json!(low), json!(high));
        let normals = self.accessor(floats(|mesh| mesh.normals.as_flattened()), 3);
        let mut attributes = json!({
            "POSITION": self.add("accessors", positions),
            "NORMAL": self.add("accessors", normals),
        });
        if meshes.iter().any(|mesh| !mesh.uvs.is_empty()) {
            let uvs = self.accessor(floats(|mesh| mesh.uvs.as_flattened()), 2);
            attributes["TEXCOORD_0"] = self.add("accessors", uvs).into();
        }
        let indices = self.accessor(Data::Indices(meshes), 1);
        json!({
            "attributes": attributes,
            "indices": self.add("accessors", indices),
            "material": self.add("materials", material),
        })
    }

    /// Gives the vertices of a primitive linear colours.
    pub fn color(&mut self, primitive: &mut Value, colors: &'a [[f32; 3]]) {
        let colors = self.accessor(Data::Floats(vec![colors.as_flattened()]), 3);
        primitive["attributes"]["COLOR_0"] = self.add("accessors", colors).into();
    }

    fn accessor(&mut self, data: Data<'a>, width: u64) -> Value {
        let count = data.length() / 4 / width;
        let (kind, component, target) = match width {
            1 => ("SCALAR".into(), UNSIGNED_INT, INDEX_DATA),
            _ => (format!("VEC{width}"), FLOAT, VERTEX_DATA),
        };
        let view = self.view(data, Some(target));
        json!({ "bufferView": view, "componentType": component, "type": kind, "count": count })
    }

    fn view(&mut self, data: Data<'a>, target: Option<u32>) -> usize {
        let mut view =
            json!({ "buffer": 0, "byteOffset": self.length, "byteLength": data.length() });
        if let Some(target) = target {
            view["target"] = target.into();
        }
        self.length += data.length().next_multiple_of(4);
        self.views.push(data);
        self.add("bufferViews", view)
    }

    pub fn write(mut self, out: impl Write) -> Result<(), ExportError> {
        if self.length > 0 {
            self.add("buffers", json!({ "byteLength": self.length }));
        }
        self.lists.insert("asset".into(), json!({ "version": "2.0", "generator": "Ecotone" }));
        self.lists.insert("scene".into(), json!(0));
        let mut text = Value::Object(self.lists).to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let binary = if self.length > 0 { 8 + self.length } else { 0 };
        let total =
            u32::try_from(20 + text.len() as u64 + binary).or(Err(ExportError::TooLarge))?;
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let number = u32::to_le_bytes;
        let head = [*b"glTF", number(2), number(total), number(text.len() as u32), *b"JSON"];
        out.write_all(head.as_flattened())?;
        out.write_all(&text)?;
        if self.length > 0 {
            out.write_all([number(self.length as u32), *b"BIN\0"].as_flattened())?;
        }
        self.views.iter().try_for_each(|data| data.write(&mut out))?;
        Ok(out.flush()?)
    }
}

impl Data<'_> {
    fn length(&self) -> u64 {
        match self {
            Self::Floats(runs) => runs.iter().map(|run| run.len() as u64 * 4).sum(),
            Self::Indices(meshes) => meshes.iter().map(|mesh| mesh.indices.len() as u64 * 4).sum(),
            Self::Bytes(bytes) => bytes.len() as u64,
        }
    }

    fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Floats(runs) => runs
                .iter()
                .copied()
                .flatten()
                .try_for_each(|float| out.write_all(&float.to_le_bytes())),
            Self::Indices(meshes) => {
                let mut first = 0;
                for mesh in meshes {
                    mesh.indices
                        .iter()
                        .try_for_each(|i| out.write_all(&(first + i).to_le_bytes()))?;
                    first += mesh.positions.len() as u32;
                }
                Ok(())
            }
            Self::Bytes(bytes) => {
                out.write_all(bytes)?;
                out.write_all(&[0; 3][..bytes.len().next_multiple_of(4) - bytes.len()])
            }
        }
    }
}
