//! Reads a GLB file's scene as one mesh.

use std::collections::BTreeMap;

use gltf::json::mesh::{Mode, Primitive, Semantic};
use gltf::json::validation::Checked::Valid;
use gltf::json::{Index, Node, Root};

use super::accessor::{Array, finite, item};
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
    let glb = container(bytes)?;
    let root =
        Root::from_slice(&glb.json).map_err(|error| format!("its JSON is damaged: {error}"))?;
    let only_for_looks = |name: &&String| name.contains("_material") || name.contains("_texture");
    if let Some(name) = root.extensions_required.iter().find(|name| !only_for_looks(name)) {
        return Err(format!("it needs the extension {name:?}; export the model without it"));
    }
    let binary = glb.bin.as_deref().unwrap_or_default();
    let mut reader = Reader { root: &root, binary, mesh: Mesh::default(), work: 0 };
    reader.add_scene()?;
    let mut mesh = reader.mesh;
    if mesh.indices.is_empty() {
        return Err("its scene has no triangles".into());
    }
    if !mesh.uvs.is_empty() {
        mesh.uvs.resize(mesh.positions.len(), [0.0; 2]);
    }
    Ok(mesh)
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

struct Reader<'a> {
    root: &'a Root,
    binary: &'a [u8],
    mesh: Mesh,
    /// Triangles so far, and at least one for each primitive. Nodes share meshes, so a small file
    /// can ask for very many.
    work: usize,
}

impl Reader<'_> {
    fn add_scene(&mut self) -> Result<(), String> {
        let root = self.root;
        if root.scenes.is_empty() {
            return Err("it has no scene".into());
        }
        let scene = item(&root.scenes, root.scene.unwrap_or(Index::new(0)), "scene")?;
        let mut waiting: Vec<_> = scene.nodes.iter().rev().map(|&n| (n, Placing::NONE)).collect();
        let mut seen = vec![false; root.nodes.len()];
        while let Some((index, parent)) = waiting.pop() {
            let node = item(&root.nodes, index, "node")?;
            if std::mem::replace(&mut seen[index.value()], true) {
                return Err(format!("node {index} has two parents, or is its own ancestor"));
            }
            let placing = parent.of_child(node);
            waiting.extend(node.children.iter().flatten().rev().map(|&child| (child, placing)));
            if let Some(mesh) = node.mesh {
                // Joints place a skinned mesh, and its node does not.
                let placing = if node.skin.is_some() { Placing::NONE } else { placing };
                for primitive in &item(&root.meshes, mesh, "mesh")?.primitives {
                    self.add_primitive(primitive, &placing)?;
                }
            }
        }
        Ok(())
    }

    fn add_primitive(&mut self, primitive: &Primitive, placing: &Placing) -> Result<(), String> {
        let (root, binary) = (self.root, self.binary);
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
                let place = *place.or_insert_with(|| self.add_vertex(position, normal, uv));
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

/// Where a node's axes point, and where its origin is.
#[derive(Clone, Copy)]
struct Placing {
    axes: [Point; 3],
    origin: Point,
}

impl Placing {
    const NONE: Self =
        Self { axes: [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]], origin: [0.0; 3] };

    fn of_child(&self, node: &Node) -> Self {
        let parts = gltf::scene::Transform::Decomposed {
            translation: node.translation.unwrap_or_default(),
            rotation: node.rotation.unwrap_or_default().0,
            scale: node.scale.unwrap_or([1.0; 3]),
        };
        let parts = parts.matrix();
        let matrix = node.matrix.as_ref().map_or(parts.as_flattened(), |matrix| matrix);
        let column = |i: usize| [matrix[i * 4], matrix[i * 4 + 1], matrix[i * 4 + 2]];
        Self { axes: [0, 1, 2].map(|i| mix(self.axes, column(i))), origin: self.point(column(3)) }
    }

    fn point(&self, point: Point) -> Point {
        vector::add(mix(self.axes, point), self.origin)
    }

    fn mirrors(&self) -> bool {
        vector::dot(vector::cross(self.axes[0], self.axes[1]), self.axes[2]) < 0.0
    }

    fn normal(&self, normal: Point) -> Option<Point> {
        let [x, y, z] = self.axes;
        let turned = mix([vector::cross(y, z), vector::cross(z, x), vector::cross(x, y)], normal);
        vector::unit(vector::scale(turned, if self.mirrors() { -1.0 } else { 1.0 }))
    }
}

fn mix(axes: [Point; 3], shares: Point) -> Point {
    (0..3).fold([0.0; 3], |sum, i| vector::add(sum, vector::scale(axes[i], shares[i])))
}
