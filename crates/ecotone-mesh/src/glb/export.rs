//! A zone as a glTF scene.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::atomic::{AtomicU64, Ordering};

use ecotone_core::{Id, Voxel};
use ecotone_pack::catalog::{Material, WATER};
use ecotone_terrain::Terrain;
use rayon::prelude::*;
use serde_json::json;

use super::document::{Document, MOST_BYTES};
use super::props;
use crate::{ExportError, Looks, Mesh, Mesher, Part, PlacedProp};

const WATER_OPACITY: f32 = 0.6;

/// What goes in a GLB file. Its scene has the nodes `terrain`, `water` and `props`, each only
/// where there is any.
#[derive(Clone, Copy)]
pub struct Export<'a> {
    /// The scene's name.
    pub name: &'a str,
    pub terrain: &'a Terrain,
    pub looks: &'a Looks,
    /// Whether to write the water's surface, which takes the colour of the look for water.
    pub water: bool,
    pub props: &'a [PlacedProp<'a>],
}

impl<'a> Export<'a> {
    /// Meshes on the threads of the caller's pool. The bytes are the same at any thread count.
    pub fn write_glb(&self, out: impl Write) -> Result<(), ExportError> {
        let chunks = self.mesh_chunks()?;
        let mut by_material: BTreeMap<_, Vec<&Mesh>> = BTreeMap::new();
        for part in chunks.iter().flatten() {
            by_material.entry(part.material).or_default().push(&part.mesh);
        }
        let pieces = props::pieces(self.props);
        let mut document = Document::default();
        let water = by_material.remove_entry(&WATER);
        let nodes = [
            self.add_surface(&mut document, "terrain", by_material),
            self.add_surface(&mut document, "water", water),
            props::add(&mut document, self.props, &pieces)?,
        ];
        let nodes: Vec<usize> = nodes.into_iter().flatten().collect();
        let mut scene = json!({ "name": self.name });
        if !nodes.is_empty() {
            scene["nodes"] = nodes.into();
        }
        document.add("scenes", scene);
        document.write(out)
    }

    /// Stops as soon as the meshes alone are too large.
    fn mesh_chunks(&self) -> Result<Vec<Vec<Part>>, ExportError> {
        let Self { terrain, looks, water, .. } = *self;
        let chunks: Vec<Voxel> = terrain.chunks_in(terrain.bounds()).map(|part| part.0).collect();
        let total = AtomicU64::new(0);
        let mesh = |mesher: &mut Mesher, chunk: Voxel| {
            let parts = if water {
                mesher.chunk(terrain, looks, chunk)
            } else {
                mesher.ground(terrain, looks, chunk)
            };
            let bytes: u64 = parts.iter().map(|part| byte_length(&part.mesh)).sum();
            let fits = total.fetch_add(bytes, Ordering::Relaxed) + bytes <= MOST_BYTES;
            fits.then_some(parts).ok_or(ExportError::TooLarge)
        };
        chunks.into_par_iter().map_init(Mesher::default, mesh).collect()
    }

    /// A node with one mesh, which has a primitive for each material.
    fn add_surface<'b>(
        &'b self,
        document: &mut Document<'b>,
        name: &str,
        by_material: impl IntoIterator<Item = (Id<Material>, Vec<&'b Mesh>)>,
    ) -> Option<usize> {
        let primitive = |(id, meshes): (Id<Material>, _)| {
            let look = &self.looks[id];
            let mut material = document.material(&look.name, look.color, look.texture.as_ref());
            if id == WATER {
                material["pbrMetallicRoughness"]["baseColorFactor"][3] = json!(WATER_OPACITY);
                material["pbrMetallicRoughness"]["roughnessFactor"] = json!(0.1);
                (material["alphaMode"], material["doubleSided"]) = (json!("BLEND"), json!(true));
            }
            document.primitive(meshes, material)
        };
        let primitives: Vec<_> = by_material.into_iter().map(primitive).collect();
        (!primitives.is_empty()).then(|| {
            let mesh = document.add("meshes", json!({ "name": name, "primitives": primitives }));
            document.add("nodes", json!({ "name": name, "mesh": mesh }))
        })
    }
}

fn byte_length(Mesh { positions, normals, uvs, indices }: &Mesh) -> u64 {
    let lengths = [
        size_of_val(&**positions),
        size_of_val(&**normals),
        size_of_val(&**uvs),
        size_of_val(&**indices),
    ];
    lengths.iter().sum::<usize>() as u64
}
