//! The limits of a pack. Those of single fields are in the schema.

/// The newest pack format that this version reads.
pub const FORMAT: i64 = 1;
/// The bytes of one file, of all files together, and of the pack with its inheritance written out.
pub const BYTES: usize = 32 << 20;
/// The files of a pack and of all that it uses.
pub const FILES: usize = 1000;
/// The entries of any kind in a pack's folder.
pub const FOLDER_ENTRIES: usize = 100_000;
/// How deep folders, `uses`, and lists and tables may each nest.
pub const NESTING: usize = 32;
/// The rows of one table.
pub const ROWS: usize = ecotone_core::Id::<()>::LIMIT;
/// The characters of a name.
pub const NAME_LENGTH: usize = 200;
/// The ancestors of a row.
pub const INHERITANCE: usize = 64;
/// The props that all references stand for together, each category counted at every use.
pub const LINKS: usize = 2_000_000;
/// The voxels along a zone's x or z.
pub const ZONE_SIDE: i64 = 4096;
/// The voxels along a zone's y.
pub const ZONE_HEIGHT: i64 = 1024;
/// The voxels of a zone.
pub const ZONE_VOXELS: i64 = 1 << 31;
/// The props of a zone.
pub const PROPS: i64 = 4_000_000;
/// The resources of an inventory.
pub const HOLDINGS: usize = 16;
/// The items that one prop carries.
pub const EQUIPMENT: usize = 64;
/// The voxels of headroom that a walker may need.
pub const WALKER_HEIGHT: u8 = 16;
/// The bytes of one file that a field names.
pub const ASSET_BYTES: usize = 64 << 20;
/// The bytes of all such files together, and also of the heights and voxels that they decode to.
pub const ALL_ASSET_BYTES: usize = 256 << 20;
/// The files that fields name.
pub const ASSETS: usize = 1000;
/// The pixels along a heightmap's side. Terrain tools like one more than a power of two.
pub const HEIGHTMAP_SIDE: u32 = 8193;
/// The voxels of a `.vox` scene, each model counted at every use.
pub const SCENE_VOXELS: usize = 1 << 24;
/// How far a prop's volume may reach from its root, in voxels.
pub const VOLUME_REACH: i64 = 128;
/// The boxes of a prop's volume.
pub const VOLUME_BOXES: usize = 4096;
/// The voxels of all the structures of a zone.
pub const STRUCTURE_VOXELS: usize = 1 << 26;
/// The metres from the middle of a brush to its side or its top.
pub const BRUSH_RADIUS: i64 = 64;
/// The voxels that the dabs of a zone's strokes work on, each counted at every dab.
pub const SCULPTED_VOXELS: u64 = 1 << 30;
/// The errors, and the warnings, that are listed.
pub const DIAGNOSTICS: usize = 200;
/// The parts of one look, with their repeats and mirror images.
pub const LOOK_PARTS: usize = 2000;
/// The upright runs of one colour in a `.vox` that is drawn as a prop.
pub const LOOK_RUNS: usize = 50_000;
