//! Triangles for a program that draws a zone itself.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::fmt;
use std::sync::Arc;

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_mesh::{Looks, Part, Texture, Tracker};
use ecotone_pack::{Catalog, catalog};
use ecotone_terrain::Terrain;

use crate::error::find_row;
use crate::{Error, World};

/// How ground becomes triangles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    /// Rounded, with shared vertices and smooth normals.
    Smooth,
    /// The same triangles, with a normal for each.
    Flat,
    /// A block, a slope, an inner corner or an outer corner for each voxel.
    Shapes,
}

/// Which zone is drawn, and how.
#[derive(Clone, Debug, Default)]
pub(crate) struct Subject {
    pub zone: Option<String>,
    pub style: Option<Style>,
}

impl Subject {
    pub fn zone(&self, world: &World) -> Result<Id<catalog::Zone>, Error> {
        let named = |name: &String| find_row(&world.catalog().zones, "zone", name);
        self.zone.as_ref().map_or(Ok(world.zone), named)
    }

    pub fn style(&self) -> Option<catalog::Style> {
        self.style.map(|style| match style {
            Style::Smooth => catalog::Style::Smooth,
            Style::Flat => catalog::Style::Flat,
            Style::Shapes => catalog::Style::Shapes,
        })
    }

    pub fn looks(&self, world: &World, zone: Id<catalog::Zone>) -> Looks {
        world.pack.wardrobe.looks(world.catalog(), zone, self.style())
    }
}

/// Keeps a program's meshes of a zone up to date, a chunk of 32³ voxels at a time.
///
/// ```
/// use std::collections::BTreeMap;
/// use ecotone::{Command, Mesher, Pack, World};
///
/// let mut world = World::new(&Pack::load("meadow")?, 1)?;
/// let (mut mesher, mut drawn) = (Mesher::new(), BTreeMap::new());
/// for chunk in mesher.changed(&world)? {
///     drawn.insert(chunk.position(), chunk);
/// }
///
/// world.apply(&Command::fill("air", [14, 1, 14], [17, 20, 17]))?;
/// let again: Vec<_> = mesher.changed(&world)?.collect();
/// assert!(!again.is_empty() && again.len() < drawn.len());
/// for part in again.iter().flat_map(|chunk| chunk.parts()) {
///     println!("{} triangles of {}", part.indices().len() / 3, part.material());
/// }
/// # Ok::<(), ecotone::Error>(())
/// ```
#[derive(Default)]
#[must_use]
pub struct Mesher {
    subject: Subject,
    /// The looks, with the tables and the zone that they were made for.
    looks: Option<(Arc<Catalog>, Id<catalog::Zone>, Arc<Looks>)>,
    cut: Option<Cut>,
    tracker: Tracker,
    waiting: BTreeSet<Voxel>,
    mesher: ecotone_mesh::Mesher,
}

/// The ground without what is at a level or over it.
struct Cut {
    level: i32,
    /// The terrain that it was last made from, and what was left of that.
    made: Option<[Terrain; 2]>,
}

impl Cut {
    fn of(&mut self, terrain: &Terrain) -> Terrain {
        self.made.take_if(|[whole, _]| {
            !terrain.chunks_changed_since(whole).is_empty() || whole.size() != terrain.size()
        });
        let [_, left] = self.made.get_or_insert_with(|| {
            let (mut left, VoxelBox { min, max }) = (terrain.clone(), terrain.bounds());
            if self.level <= max.y {
                left.stamp([(VoxelBox { min: min.with_y(self.level), max }, catalog::AIR)]);
            }
            [terrain.clone(), left]
        });
        left.clone()
    }
}

impl Mesher {
    /// For a world's default zone, in the styles that its tables give.
    pub fn new() -> Self {
        Self::default()
    }

    /// Meshes another zone than the default.
    pub fn zone(mut self, name: &str) -> Self {
        self.subject.zone = Some(name.into());
        self
    }

    /// Meshes every material in this style, whatever the tables say.
    pub fn style(mut self, style: Style) -> Self {
        (self.subject.style, self.looks) = (Some(style), None);
        self
    }

    /// For the editor: leaves out what is at a level or over it.
    #[doc(hidden)]
    pub fn cut_at(&mut self, level: Option<i32>) {
        if self.cut.as_ref().map(|cut| cut.level) != level {
            self.cut = level.map(|level| Cut { level: level.max(0), made: None });
        }
    }

    /// Every chunk at first, and then those whose triangles may have changed since they were last
    /// given. Each replaces the one at its position, and may be empty.
    ///
    /// A chunk is meshed as the iterator reaches it, and the rest wait for the next call, so
    /// `take` can spread the work over frames. Any world may follow any other, as after loading.
    pub fn changed<'a>(
        &'a mut self,
        world: &'a World,
    ) -> Result<impl Iterator<Item = ChunkMesh> + use<'a>, Error> {
        let (terrain, looks) = self.catch_up(world)?;
        Ok(std::iter::from_fn(move || {
            let chunk = self.waiting.pop_first()?;
            Some(ChunkMesh::new(&mut self.mesher, &terrain, &looks, chunk))
        }))
    }

    /// The same chunks as [`Mesher::changed`], as work that any thread can do later, in any order.
    /// A job takes the place of an earlier one for its chunk.
    pub fn jobs(&mut self, world: &World) -> Result<Vec<MeshJob>, Error> {
        let (terrain, looks) = self.catch_up(world)?;
        if self.waiting.is_empty() {
            return Ok(Vec::new());
        }
        let terrain = Arc::new(terrain.into_owned());
        let job = |chunk| MeshJob { terrain: terrain.clone(), looks: looks.clone(), chunk };
        Ok(std::mem::take(&mut self.waiting).into_iter().map(job).collect())
    }

    fn catch_up<'a>(&mut self, world: &'a World) -> Result<(Cow<'a, Terrain>, Arc<Looks>), Error> {
        let (zone, catalog) = (self.subject.zone(world)?, &world.pack.catalog);
        let (terrain, waiting) = (world.sim.terrain(zone), &mut self.waiting);
        let terrain =
            self.cut.as_mut().map_or(Cow::Borrowed(terrain), |cut| Cow::Owned(cut.of(terrain)));
        waiting.extend(self.tracker.stale_chunks(&terrain));
        self.looks.take_if(|known| !Arc::ptr_eq(&known.0, catalog) || known.1 != zone);
        let (.., looks) = self.looks.get_or_insert_with(|| {
            waiting.extend(terrain.chunks_in(terrain.bounds()).map(|(chunk, _)| chunk));
            (catalog.clone(), zone, Arc::new(self.subject.looks(world, zone)))
        });
        Ok((terrain, looks.clone()))
    }
}

/// A chunk that waits to be meshed. It keeps the ground as it was, whatever the world does since.
#[derive(Clone)]
pub struct MeshJob {
    terrain: Arc<Terrain>,
    looks: Arc<Looks>,
    chunk: Voxel,
}

impl MeshJob {
    /// As [`ChunkMesh::position`].
    pub fn position(&self) -> [i32; 3] {
        self.chunk.to_array()
    }

    /// Does the work.
    pub fn mesh(&self) -> ChunkMesh {
        ChunkMesh::new(&mut ecotone_mesh::Mesher::default(), &self.terrain, &self.looks, self.chunk)
    }
}

impl fmt::Debug for MeshJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("MeshJob").field(&self.position()).finish()
    }
}

impl fmt::Debug for Mesher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Subject { zone, style } = &self.subject;
        f.debug_struct("Mesher").field("zone", zone).field("style", style).finish_non_exhaustive()
    }
}

/// The ground and the water's surface in one chunk.
#[derive(Clone, Debug, PartialEq)]
pub struct ChunkMesh {
    position: [i32; 3],
    parts: Vec<MeshPart>,
}

impl ChunkMesh {
    fn new(
        mesher: &mut ecotone_mesh::Mesher,
        terrain: &Terrain,
        looks: &Looks,
        chunk: Voxel,
    ) -> Self {
        let parts = mesher.chunk(terrain, looks, chunk).into_iter();
        let parts = parts.map(|part| MeshPart::new(part, looks)).collect();
        Self { position: chunk.to_array(), parts }
    }

    /// Which chunk it is. Its lowest voxel is at 32 times this.
    pub fn position(&self) -> [i32; 3] {
        self.position
    }

    /// One for each material that shows, `water` included.
    pub fn parts(&self) -> &[MeshPart] {
        &self.parts
    }
}

/// A chunk's triangles of one material. There is at least one.
#[derive(Clone, PartialEq)]
pub struct MeshPart {
    material: String,
    color: [u8; 3],
    texture: Option<Texture>,
    mesh: ecotone_mesh::Mesh,
}

impl MeshPart {
    fn new(Part { material, mesh }: Part, looks: &Looks) -> Self {
        let look = &looks[material];
        Self { material: look.name.clone(), color: look.color, texture: look.texture.clone(), mesh }
    }

    /// The name of the material's row.
    pub fn material(&self) -> &str {
        &self.material
    }

    /// The material's colour, in sRGB.
    pub fn color(&self) -> [u8; 3] {
        self.color
    }

    /// The PNG or JPEG file that takes the colour's place, if the material has one.
    pub fn texture(&self) -> Option<&[u8]> {
        self.texture.as_ref().map(Texture::bytes)
    }

    /// The vertices, in the zone's coordinates rather than the chunk's.
    pub fn positions(&self) -> &[[f32; 3]] {
        &self.mesh.positions
    }

    /// A unit vector for each vertex.
    pub fn normals(&self) -> &[[f32; 3]] {
        &self.mesh.normals
    }

    /// A place in the repeating texture for each vertex, or none where there is no texture.
    pub fn uvs(&self) -> &[[f32; 2]] {
        &self.mesh.uvs
    }

    /// Three vertices for each triangle, anticlockwise seen from outside.
    pub fn indices(&self) -> &[u32] {
        &self.mesh.indices
    }
}

impl fmt::Debug for MeshPart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} triangles of {}", self.indices().len() / 3, self.material)
    }
}
