//! The props of an export.

use std::collections::BTreeMap;

use ecotone_core::{Vec3, math};
use serde_json::json;

use super::document::Document;
use crate::sketch::paint::{Paint, linear};
use crate::{ExportError, Figure, FigurePart, Mesh, Texture};

/// A prop in an export. Those of one row share the figure of the first, and its equipment's.
#[derive(Clone, Debug)]
pub struct PlacedProp<'a> {
    pub row: &'a str,
    pub id: u64,
    pub position: Vec3,
    /// Where its front, +z, looks.
    pub heading: Vec3,
    /// A factor on its figure.
    pub scale: f32,
    /// Whether it is upside down.
    pub hangs: bool,
    pub figure: &'a Figure,
    /// What it wears and holds, by name.
    pub equipment: Vec<(&'a str, &'a Figure)>,
}

impl PlacedProp<'_> {
    /// A quaternion, as x, y, z, w.
    fn rotation(&self) -> [f32; 4] {
        let yaw = math::atan2(self.heading.x, self.heading.z);
        let pitch = math::atan2(-self.heading.y, self.heading.level_length());
        let [(sy, cy), (sp, cp)] = [yaw, pitch].map(|a| (math::sin(a / 2.0), math::cos(a / 2.0)));
        let [x, y, z, w] = [cy * sp, sy * cp, -sy * sp, cy * cp];
        if self.hangs { [y, -x, w, -z] } else { [x, y, z, w] }
    }
}

/// Triangles that share a material.
#[derive(Default)]
pub(super) struct Piece<'a> {
    mesh: Mesh,
    colors: Vec<[f32; 3]>,
    glow: Option<Paint>,
    texture: Option<&'a Texture>,
}

/// By row, and by the name of the equipment if it is that.
pub(super) type Pieces<'a> = BTreeMap<(&'a str, Option<&'a str>), Vec<Piece<'a>>>;

pub(super) fn pieces<'a>(props: &[PlacedProp<'a>]) -> Pieces<'a> {
    let mut all = Pieces::new();
    for prop in props {
        let equipment = prop.equipment.iter().map(|&(item, figure)| (Some(item), figure));
        for (item, figure) in equipment.chain([(None, prop.figure)]) {
            let pieces = || figure.parts.iter().flat_map(split).collect();
            all.entry((prop.row, item)).or_insert_with(pieces);
        }
    }
    all
}

/// In glTF a material glows, and a vertex cannot, so each shade of glow is a piece of its own.
fn split(part: &FigurePart) -> impl Iterator<Item = Piece<'_>> {
    let (mut pieces, mut places) = (BTreeMap::<_, Piece>::new(), BTreeMap::new());
    for triangle in part.mesh.indices.chunks(3) {
        let paint = part.colors[triangle[0] as usize];
        let glow = (paint[3] > 0).then(|| paint.map(|channel| channel | 15));
        let piece = pieces.entry(glow).or_default();
        (piece.glow, piece.texture) = (glow, part.texture.as_ref());
        for &index in triangle {
            let place = *places.entry((glow, index)).or_insert_with(|| {
                let (index, mesh) = (index as usize, &mut piece.mesh);
                let [red, green, blue, _] = part.colors[index];
                piece.colors.push([red, green, blue].map(linear));
                mesh.positions.push(part.mesh.positions[index]);
                mesh.normals.push(part.mesh.normals[index]);
                mesh.uvs.extend(part.mesh.uvs.get(index));
                mesh.positions.len() as u32 - 1
            });
            piece.mesh.indices.push(place);
        }
    }
    pieces.into_values()
}

/// The node `props`, if there are any.
pub(super) fn add<'a>(
    document: &mut Document<'a>,
    props: &[PlacedProp],
    pieces: &'a Pieces,
) -> Result<Option<usize>, ExportError> {
    let mut meshes = BTreeMap::new();
    for (&(row, item), pieces) in pieces {
        let name = item.map_or(row.into(), |item| format!("{row}.{item}"));
        let primitive = |piece: &'a Piece| {
            let mut material = document.material(&name, [255; 3], piece.texture);
            material["doubleSided"] = true.into();
            if let Some([red, green, blue, glow]) = piece.glow {
                let shine = [red, green, blue].map(|it| linear(it) * f32::from(glow) / 255.0);
                material["emissiveFactor"] = json!(shine);
            }
            let mut primitive = document.primitive(vec![&piece.mesh], material);
            document.color(&mut primitive, &piece.colors);
            primitive
        };
        let primitives: Vec<_> = pieces.iter().map(primitive).collect();
        let mesh = document.add("meshes", json!({ "name": name, "primitives": primitives }));
        meshes.insert((row, item), mesh);
    }
    let mut children = Vec::new();
    for prop in props {
        let name = format!("{}_{}", prop.row, prop.id);
        let (translation, rotation) = (prop.position.to_array(), prop.rotation());
        let scale = [prop.scale; 3];
        if !translation.iter().chain(&rotation).chain(&scale).all(|value| value.is_finite()) {
            return Err(ExportError::NotANumber { name });
        }
        let mut node = json!({
            "name": name,
            "mesh": meshes[&(prop.row, None)],
            "translation": translation,
            "rotation": rotation,
            "scale": scale,
        });
        let worn = prop.equipment.iter().map(|&(item, _)| {
            let mesh = meshes[&(prop.row, Some(item))];
            document.add("nodes", json!({ "name": format!("{name}.{item}"), "mesh": mesh }))
        });
        if !prop.equipment.is_empty() {
            node["children"] = worn.collect();
        }
        children.push(document.add("nodes", node));
    }
    let any = !children.is_empty();
    Ok(any.then(|| document.add("nodes", json!({ "name": "props", "children": children }))))
}
