//! What a box of a zone offers. Its corners are in any order, and both are in it.

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{Prop, Zone};

use crate::World;

/// A spot that is shielded from one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cover {
    /// The voxel to stand in.
    pub at: [i32; 3],
    /// The step from there to what shields it, such as `[1, 0, 0]`.
    pub toward: [i32; 3],
    /// Whether one sees over that, or through it.
    pub is_low: bool,
}

/// The steps that a walker can take within the box, each from its first voxel to its second.
pub fn links(
    world: &World,
    zone: &str,
    prop: &str,
    from: [i32; 3],
    to: [i32; 3],
) -> Vec<[[i32; 3]; 2]> {
    let links =
        rows(world, zone, prop).map(|(zone, prop)| world.sim.links(zone, prop, area(from, to)));
    links.into_iter().flatten().map(|link| link.map(Voxel::to_array)).collect()
}

/// The cover for the pack's tallest pawn, or else its tallest walker.
pub fn cover(world: &World, zone: &str, from: [i32; 3], to: [i32; 3]) -> Vec<Cover> {
    let found = world.catalog().zones.find(zone).map(|zone| world.sim.cover(zone, area(from, to)));
    let found = found.into_iter().flatten();
    found
        .map(|it| Cover { at: it.at.to_array(), toward: it.toward.to_array(), is_low: it.is_low })
        .collect()
}

/// The open voxels, on floors and under ceilings, that a habitat of the prop's species accepts.
/// What lives in open water starts over those.
pub fn habitat(
    world: &World,
    zone: &str,
    prop: &str,
    from: [i32; 3],
    to: [i32; 3],
) -> Vec<[i32; 3]> {
    let found =
        rows(world, zone, prop).map(|(zone, prop)| world.sim.habitat(zone, prop, area(from, to)));
    found.into_iter().flatten().map(Voxel::to_array).collect()
}

fn rows(world: &World, zone: &str, prop: &str) -> Option<(Id<Zone>, Id<Prop>)> {
    world.catalog().zones.find(zone).zip(world.catalog().props.find(prop))
}

fn area(from: [i32; 3], to: [i32; 3]) -> VoxelBox {
    VoxelBox::between(from.into(), to.into())
}
