//! Reads a GLB file as a prop's model: its colours and textures, and what moves it.

use std::collections::BTreeMap;

use gltf::json::mesh::{Primitive, Semantic};
use gltf::json::validation::Checked::Valid;

use super::accessor::{Array, item};
use super::motion::Rig;
use super::read::{File, NO_TRIANGLES, Placed, Reader};
use super::surface::{self, Surface};
use crate::affine::Affine;
use crate::{FigurePart, Flex};

const MOST_TEXTURES: usize = 32;
/// Beyond this, fitting a model would overflow.
const FARTHEST: f32 = 1e12;

/// A model in its file's own units.
#[derive(Debug)]
pub(crate) struct Puppet {
    /// One for each texture, and one for what has none.
    pub parts: Vec<FigurePart>,
    pub rig: Rig,
}

/// How a node's mesh hangs on the rig.
#[derive(Clone, Copy)]
struct Binding {
    /// From the mesh's own coordinates to those of the model at rest.
    placing: Affine,
    first_joint: u16,
    /// `None` is rigid.
    skin_joints: Option<usize>,
}

impl Puppet {
    pub fn read(bytes: &[u8]) -> Result<Self, String> {
        let file = File::open(bytes)?;
        let scene = file.scene()?;
        let mut rig = Rig::read(&file, &scene)?;
        let (mut reader, mut parts, mut skins) =
            (Reader::default(), BTreeMap::new(), BTreeMap::new());
        for placed in scene.iter().filter(|it| it.node.mesh.is_some()) {
            let key = placed.node.skin.map(|it| it.value()).ok_or(placed.index);
            let known = skins.get(&key).copied();
            let binding = known.map_or_else(|| bind(&file, &scene, placed, &mut rig), Ok)?;
            skins.insert(key, binding);
            for primitive in file.primitives(placed.node)? {
                reader.add_primitive(&file, primitive, &binding.placing)?;
                let surface = Surface::new(&file, primitive)?;
                let part: &mut FigurePart = parts.entry(surface.image).or_default();
                let sources = std::mem::take(&mut reader.sources);
                for &vertex in &sources {
                    part.colors.push(surface.paint(vertex)?);
                }
                if rig.moves() {
                    add_joints(&file, primitive, binding, &sources, part)?;
                }
                let mut mesh = std::mem::take(&mut reader.mesh);
                mesh.uvs.retain(|_| surface.image.is_some());
                part.mesh.append(mesh);
                part.flex.resize(part.colors.len(), Flex::default());
            }
        }
        parts.retain(|_, part| !part.mesh.indices.is_empty());
        if parts.is_empty() {
            return Err(NO_TRIANGLES.into());
        } else if parts.len() > MOST_TEXTURES {
            return Err(format!("it has more than the {MOST_TEXTURES} textures that a model may"));
        }
        let mut all = parts.values().flat_map(|part| part.mesh.positions.as_flattened());
        if all.any(|along| along.abs() > FARTHEST) {
            return Err("a vertex is absurdly far from its origin".into());
        }
        let mut room = bytes.len();
        for (image, part) in &mut parts {
            part.texture = image.map(|it| surface::texture(&file, it, &mut room)).transpose()?;
        }
        Ok(Self { parts: parts.into_values().collect(), rig })
    }
}

fn bind(file: &File, scene: &[Placed], placed: &Placed, rig: &mut Rig) -> Result<Binding, String> {
    let mut joints = vec![(rig.place_of(placed.index)?, Affine::NONE)];
    if let Some(skin) = placed.node.skin {
        let skin = item(&file.root.skins, skin, "skin")?;
        let binds = Array::<16>::optional(&file.root, file.binary(), skin.inverse_bind_matrices)?;
        joints.clear();
        for (number, joint) in skin.joints.iter().enumerate() {
            let bind = binds.as_ref().map(|it| it.floats(number)).transpose();
            let bind = bind.map_err(|_| "a skin's matrices are damaged")?;
            let bind = bind.map_or(Affine::NONE, |it| Affine::from_columns(&it));
            joints.push((rig.place_of(joint.value())?, bind));
        }
    }
    // The whole mesh is put where its first joint would put it, which each joint then undoes.
    let (node, bind) = joints.first().ok_or("a skin has no joints")?;
    let placing = scene[*node].placing.after(bind);
    let back = placing.inverse().unwrap_or(Affine::NONE);
    let skin_joints = placed.node.skin.map(|_| joints.len());
    let first_joint =
        rig.add_joints(joints.iter().map(|(node, bind)| (*node, bind.after(&back))))?;
    Ok(Binding { placing, first_joint, skin_joints })
}

fn add_joints(
    file: &File,
    primitive: &Primitive,
    binding: Binding,
    sources: &[usize],
    part: &mut FigurePart,
) -> Result<(), String> {
    let array = |name| {
        let index = primitive.attributes.get(&Valid(name)).copied();
        Array::<4>::optional(
            &file.root,
            file.binary(),
            index.filter(|_| binding.skin_joints.is_some()),
        )
    };
    let skinning = array(Semantic::Joints(0))?.zip(array(Semantic::Weights(0))?);
    for &vertex in sources {
        let (mut joints, mut weights) = ([0; 4], [1.0, 0.0, 0.0, 0.0]);
        if let Some((all_joints, all_weights)) = &skinning {
            let given = all_weights.floats(vertex)?.map(|it| it.clamp(0.0, 1.0));
            let sum: f32 = given.iter().sum();
            if sum.is_normal() {
                (joints, weights) = (all_joints.joints(vertex)?, given.map(|it| it / sum));
            }
        }
        let joints = [0, 1, 2, 3].map(|i| if weights[i] > 0.0 { joints[i] } else { 0 });
        if joints.iter().any(|&it| usize::from(it) >= binding.skin_joints.unwrap_or(1)) {
            return Err("a vertex follows a joint that its skin does not have".into());
        }
        part.joints.push(joints.map(|it| it + binding.first_joint));
        part.weights.push(weights);
    }
    Ok(())
}
