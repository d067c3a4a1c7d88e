mod checks;
mod edits;
mod export;
mod import;
mod marching;
mod meeting;
mod needs_node;
mod needs_shared;
mod shapes;
mod water;
mod zones;

use ecotone_core::{Id, Purpose, Stream, VoxelBox};
use ecotone_mesh::{Export, Look, Looks, Mesher, Part, PlacedProp, Style, Texture};
use ecotone_pack::catalog::Material;
use ecotone_terrain::Terrain;

type Triangle = [[f32; 3]; 3];

const STYLES: [Style; 3] = [Style::Smooth, Style::Flat, Style::Shapes];

/// Solid materials in the tests.
const STONES: u16 = 17;

fn stone(number: u16) -> Id<Material> {
    Id::new(2 + number)
}

/// Air, water and the stones, with a change to each stone's look.
fn looks_with(change: impl Fn(u16, &mut Look)) -> Looks {
    let look = |name: String| Look { name, color: [128, 255, 0], ..Look::default() };
    let stones = (0..STONES).map(|number| {
        let mut look = look(format!("stone_{number}"));
        change(number, &mut look);
        look
    });
    Looks::new([look("air".into()), look("water".into())].into_iter().chain(stones).collect())
}

fn looks(style: Style) -> Looks {
    looks_with(|_, look| look.style = style)
}

/// Neighbouring stones have different styles, and some are blocky.
fn mixed_looks(shift: u16) -> Looks {
    looks_with(|number, look| {
        look.style = STYLES[usize::from(number + shift) % 3];
        look.blocky = number % 4 == 3;
    })
}

fn ground(terrain: &Terrain, looks: &Looks) -> Vec<Part> {
    let mut mesher = Mesher::default();
    let chunks = terrain.chunks_in(terrain.bounds());
    chunks.flat_map(|(chunk, _)| mesher.ground(terrain, looks, chunk)).collect()
}

fn triangles(parts: &[Part]) -> Vec<Triangle> {
    parts.iter().flat_map(|part| part.mesh.triangles()).collect()
}

fn glb(terrain: &Terrain, looks: &Looks, props: &[PlacedProp]) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export { name: "zone", terrain, looks, water: true, props }.write_glb(&mut bytes).unwrap();
    bytes
}

/// The triangles of an export's node, as the `gltf` crate reads them.
fn exported(bytes: &[u8], node: &str) -> Vec<Triangle> {
    let file = gltf::Gltf::from_slice(bytes).unwrap();
    let node = file.nodes().find(|found| found.name() == Some(node)).unwrap();
    let mut corners = Vec::new();
    for primitive in node.mesh().unwrap().primitives() {
        let reader = primitive.reader(|_| file.blob.as_deref());
        let positions: Vec<_> = reader.read_positions().unwrap().collect();
        corners.extend(reader.read_indices().unwrap().into_u32().map(|i| positions[i as usize]));
    }
    corners.as_chunks().0.to_vec()
}

fn png(side: u32) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = png::Encoder::new(&mut bytes, side, 1).write_header().unwrap();
    writer.write_image_data(&vec![200; side as usize]).unwrap();
    writer.finish().unwrap();
    bytes
}

fn texture() -> Texture {
    Texture::new("grey.png", &png(4)).unwrap()
}

fn area(from: [i32; 3], to: [i32; 3]) -> VoxelBox {
    VoxelBox::between(from.into(), to.into())
}

fn dice(seed: u64) -> Stream {
    Stream::new(seed, Purpose::named("test"), 0, 0)
}
