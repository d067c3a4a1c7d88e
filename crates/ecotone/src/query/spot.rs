//! What is at a point.

use super::point;
use crate::{Error, Water, Zone};

/// What [`Zone::at`] finds. All but `depth` is the same throughout a voxel.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Spot<'a> {
    /// As [`Zone::material`].
    pub material: &'a str,
    /// As [`Zone::is_solid`].
    pub is_solid: bool,
    /// As [`Zone::water`].
    pub water: Option<Water>,
    /// The metres up to the highest water in its column. 0 where it is not in water.
    pub depth: f32,
    /// As [`Zone::biome`].
    pub biome: Option<&'a str>,
    /// As [`Zone::light`].
    pub light: f32,
}

impl<'a> Zone<'a> {
    /// What is at a point, in metres. `None` outside the zone.
    ///
    /// ```
    /// # let world = ecotone::World::new(&ecotone::Pack::load("meadow")?, 1)?;
    /// let sky = world.default_zone().at([40.5, 31.5, 40.5])?.expect("that is in the zone");
    /// assert_eq!((sky.material, sky.depth, sky.biome), ("air", 0.0, Some("pasture")));
    /// # Ok::<(), ecotone::Error>(())
    /// ```
    pub fn at(&self, at: [f32; 3]) -> Result<Option<Spot<'a>>, Error> {
        let at = point("the point", at)?;
        let (voxel, place) = (at.voxel(), at.voxel().to_array());
        Ok(self.material(place).map(|material| {
            let water = self.water(place);
            let surface = (voxel.y + self.terrain.depth(voxel)) as f32;
            Spot {
                material,
                is_solid: self.query().solid_column(voxel) & 1 == 1,
                water,
                depth: if water.is_some() { surface - at.y } else { 0.0 },
                biome: self.biome(voxel.x, voxel.z),
                light: self.light(place),
            }
        }))
    }
}
