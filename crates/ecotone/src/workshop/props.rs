//! One prop, looked into.

use ecotone_core::Vec3;
pub use ecotone_sim::insight::Reach;

use crate::{PropId, World};

/// What it is doing and why, as in "hungry: going to eat grass 77, 4 m away".
pub fn reason(world: &World, id: PropId) -> Option<String> {
    world.prop(id).map(|prop| world.sim.reason(prop.0))
}

/// The one that bore it, and then that one's mate. Either may have died since.
pub fn parents(world: &World, id: PropId) -> Vec<PropId> {
    let parents = world.prop(id).map(|prop| [prop.0.parent(), prop.0.father()]);
    parents.into_iter().flatten().flatten().map(PropId::from).collect()
}

/// Where a creature is and each point that it will pass, which for a walker follow the ground.
/// Empty unless it is on its way somewhere.
pub fn route(world: &World, id: PropId) -> Vec<[f32; 3]> {
    world.prop(id).into_iter().flat_map(|prop| prop.0.route()).map(Vec3::to_array).collect()
}

/// The behaviours that are worth forcing on it: those of its brain, and `flee` and `wander`.
pub fn behaviours(world: &World, id: PropId) -> Vec<String> {
    let forceable = world.prop(id).into_iter().flat_map(|prop| prop.0.forceable());
    forceable.map(|behaviour| behaviour.name(&world.catalog().behaviours).into()).collect()
}

/// How far a creature sees and hears.
pub fn reach(world: &World, id: PropId) -> Option<Reach> {
    world.prop(id)?.0.reach()
}

/// What it collides as, in middles and radii. A prop with a volume has none: it collides as voxels.
pub fn spheres(world: &World, id: PropId) -> Vec<([f32; 3], f32)> {
    let spheres = world.prop(id).into_iter().flat_map(|prop| prop.0.shape());
    spheres.map(|(middle, radius)| (middle.to_array(), radius)).collect()
}
