//! Reads a GLB file's scene as one mesh.

use std::borrow::Cow;
use std::collections::BTreeMap;

use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Index, Node, Root};

use super::accessor::{Array, finite, item};
use crate::affine::Affine;
use crate::vector::{self, Point};
use crate::{AssetError, Mesh};

/// The largest model that is read. Callers need read no more than a byte past it.
pub const MAX_GLB_BYTES: usize = 64 << 20;

const MOST_JSON_BYTES: usize = 4 << 20;
const MOST_TRIANGLES: usize = 500_000;

/// The triangles of the file's scene, where its nodes put them. Those without normals are shaded
/// flat, and a skinned mesh is in its rest pose. `file` names the model in an error.
pub fn read_glb(file: &str, bytes: &[u8]) -> Result<Mesh, AssetError> {
    read(bytes).map_err(|cause| AssetError::new(file, cause))
}

fn read(bytes: &[u8]) -> Result<Mesh, String> {
    let (file, mut reader) = (File::open(bytes)?, Reader::default());
    for placed in file.scene()? {
        // Joints place a skinned mesh, and its node does not.
        let placing = if placed.node.skin.is_some() { Affine::NONE } else { placed.placing };
        for primitive in file.primitives(placed.node)? {
            reader.add_primitive(&file, primitive, &placing)?;
        }
    }
    let mut mesh = reader.mesh;
    if mesh.indices.is_empty() {
        return Err(NO_TRIANGLES.into());
    }
    if !mesh.uvs.is_empty() {
        mesh.uvs.resize(mesh.positions.len(), [0.0; 2]);
    }
    Ok(mesh)
}

pub(super) const NO_TRIANGLES: &str = "its scene has no triangles";

pub(super) struct File<'a> {
    pub root: Root,
    binary: Option<Cow<'a, [u8]>>,
}

/// A node of the scene, at rest.
pub(super) struct Placed<'a> {
    pub index: usize,
    pub node: &'a Node,
    /// Its place in the scene's list.
    pub parent: Option<usize>,
    pub local: Affine,
    pub placing: Affine,
}

impl<'a> File<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, String> {
        let glb = container(bytes)?;
        let root =
            Root::from_slice(&glb.json).map_err(|error| format!("its JSON is damaged: {error}"))?;
        let only_for_looks =
            |name: &&String| name.contains("_material") || name.contains("_texture");
        if let Some(name) = root.extensions_required.iter().find(|name| !only_for_looks(name)) {
            return Err(format!("it needs the extension {name:?}; export the model without it"));
        }
        Ok(Self { root, binary: glb.bin })
    }

    pub fn binary(&self) -> &[u8] {
        self.binary.as_deref().unwrap_or_default()
    }

    /// Each node comes after its parent.
    pub fn scene(&self) -> Result<Vec<Placed<'_>>, String> {
        let root = &self.root;
        if root.scenes.is_empty() {
            return Err("it has no scene".into());
        }
        let scene = item(&root.scenes, root.scene.unwrap_or(Index::new(0)), "scene")?;
        let mut waiting: Vec<_> = scene.nodes.iter().rev().map(|&node| (node, None)).collect();
        let (mut seen, mut all) = (vec![false; root.nodes.len()], Vec::<Placed>::new());
        while let Some((index, parent)) = waiting.pop() {
            let (node, index) = (item(&root.nodes, index, "node")?, index.value());
            if std::mem::replace(&mut seen[index], true) {
                return Err(format!("node {index} has two parents, or is its own ancestor"));
            }
            let local = node.matrix.map(|it| Affine::from_columns(&it)).unwrap_or_else(|| {
                let (moved, turned) = (node.translation, node.rotation.unwrap_or_default());
                Affine::from_parts(
                    moved.unwrap_or_default(),
                    turned.0,
                    node.scale.unwrap_or([1.0; 3]),
                )
            });
            let placing = parent.map_or(local, |parent: usize| all[parent].placing.after(&local));
            waiting.extend(node.children.iter().flatten().rev().map(|&it| (it, Some(all.len()))));
            all.push(Placed { index, node, parent, local, placing });
        }
        Ok(all)
    }

    pub fn primitives(&self, node: &Node) -> Result<&[Primitive], String> {
        node.mesh.map_or(Ok(&[]), |mesh| Ok(&item(&self.root.meshes, mesh, "mesh")?.primitives))
    }
}

fn container(bytes: &[u8]) -> Result<gltf::Glb<'_>, String> {
    if bytes.len() > MAX_GLB_BYTES {
        return Err(format!(
            "it is larger than the {} MiB that a model may be",
            MAX_GLB_BYTES >> 20
        ));
    }
    let [[b'g', b'l', b'T', b'F'], version, length, ..] = *bytes.as_chunks().0 else {
        return Err("it is not binary glTF; export the model as .glb".into());
    };
    let [version, length] = [version, length].map(u32::from_le_bytes);
    if version != 2 {
        return Err(format!("it is glTF version {version}, not 2"));
    }
    let whole =
        bytes.get(..length as usize).filter(|whole| whole.len() >= 20).ok_or_else(|| {
            format!("it is damaged or cut short: it has {} bytes and claims {length}", bytes.len())
        })?;
    let glb = gltf::Glb::from_slice(whole).map_err(|error| format!("it is damaged: {error}"))?;
    if glb.json.len() > MOST_JSON_BYTES {
        return Err(format!("its JSON is larger than {} MiB", MOST_JSON_BYTES >> 20));
    }
    Ok(glb)
}

#[derive(Default)]
pub(super) struct Reader {
    pub mesh: Mesh,
    /// For each vertex, its place in its primitive.
    pub sources: Vec<usize>,
    /// Triangles so far, and at least one for each primitive. Nodes share meshes, so a small file
    /// can ask for very many.
    work: usize,
}

impl Reader {
    pub fn add_primitive(
        &mut self,
        file: &File,
        primitive: &Primitive,
        placing: &Affine,
    ) -> Result<(), String> {
        let (root, binary) = (&file.root, file.binary());
        let attribute = |name| primitive.attributes.get(&Valid(name)).copied();
        let positions = attribute(Semantic::Positions).ok_or("a mesh has no positions")?;
        let positions = Array::<3>::new(root, binary, positions)?;
        let normals = Array::<3>::optional(root, binary, attribute(Semantic::Normals))?;
        let uvs = Array::<2>::optional(root, binary, attribute(Semantic::TexCoords(0)))?;
        let indices = Array::<1>::optional(root, binary, primitive.indices)?;
        let corners = indices.as_ref().map_or(positions.count, |indices| indices.count);
        let (count, corners_of) = topology(primitive, corners)?;
        self.work += count.max(1);
        if self.work > MOST_TRIANGLES {
            return Err(format!(
                "it has more than the {MOST_TRIANGLES} triangles that a model may"
            ));
        }
        let mut places = BTreeMap::new();
        for triangle in 0..count {
            let mut vertices = [(0, [0.0; 3]); 3];
            for (vertex, corner) in vertices.iter_mut().zip(corners_of(triangle)) {
                let index = indices.as_ref().map_or(Ok(corner), |indices| indices.index(corner))?;
                *vertex = (index, finite(placing.point(positions.floats(index)?))?);
            }
            if placing.mirrors() {
                vertices.swap(1, 2);
            }
            let Some(flat) = vector::unit(vector::facing(vertices.map(|vertex| vertex.1))) else {
                continue;
            };
            for (index, position) in vertices {
                let given = normals.as_ref().map(|normals| normals.floats(index)).transpose()?;
                let normal = given.and_then(|normal| placing.normal(normal)).unwrap_or(flat);
                let uv = uvs.as_ref().map(|uvs| uvs.floats(index)).transpose()?;
                // Adding zero makes the two zeros one.
                let place = places.entry((index, normal.map(|along| (along + 0.0).to_bits())));
                let place = *place.or_insert_with(|| {
                    self.sources.push(index);
                    self.add_vertex(position, normal, uv)
                });
                self.mesh.indices.push(place);
            }
        }
        Ok(())
    }

    fn add_vertex(&mut self, position: Point, normal: Point, uv: Option<[f32; 2]>) -> u32 {
        let place = self.mesh.positions.len();
        self.mesh.positions.push(position);
        self.mesh.normals.push(normal);
        if let Some(uv) = uv {
            self.mesh.uvs.resize(place, [0.0; 2]);
            self.mesh.uvs.push(uv);
        }
        place as u32
    }
}

type CornersOf = fn(usize) -> [usize; 3];

/// How many triangles a primitive's corners make, and which belong to each.
fn topology(primitive: &Primitive, corners: usize) -> Result<(usize, CornersOf), String> {
    let linked = corners.saturating_sub(2);
    match primitive.mode {
        Valid(Mode::Triangles) => Ok((corners / 3, |i| [i * 3, i * 3 + 1, i * 3 + 2])),
        Valid(Mode::TriangleStrip) => Ok((linked, |i| [i, i + 1 + i % 2, i + 2 - i % 2])),
        Valid(Mode::TriangleFan) => Ok((linked, |i| [0, i + 1, i + 2])),
        Valid(_) => Ok((0, |_| [0; 3])),
        _ => Err("a mesh has an unknown mode".into()),
    }
}
