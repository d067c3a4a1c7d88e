//! Spreads some of one prop over the spots that fit it.

use ecotone_core::{Id, Stream, Voxel};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Movement, Prop};

use super::niche::Niche;
use super::{Host, Placement};

pub(super) struct Batch<'a> {
    pub prop: Id<Prop>,
    pub count: u32,
    pub facing: Option<f32>,
    /// `None` for an entry of the zone's `place`.
    pub niche: Option<&'a Niche>,
    pub origin: &'a str,
    pub dice: Stream,
}

impl Batch<'_> {
    /// Tries each spot at most once a round, so a count is met whenever there is room for it.
    /// Returns a notice if it is not.
    pub fn scatter(
        mut self,
        catalog: &Catalog,
        mut spots: Vec<Voxel>,
        host: &mut impl Host,
    ) -> Option<String> {
        let row = &catalog.props[self.prop];
        let (mut left, mut refusal, mut accepted) = (self.count as usize, None, Vec::new());
        let fitting = spots.len();
        while left > 0 && !spots.is_empty() {
            for at in self.draw(&mut spots, left) {
                match host.try_place(self.placement(row, at)) {
                    Ok(()) if row.movement == Movement::Static => left -= 1,
                    Ok(()) => {
                        left -= 1;
                        accepted.push(at);
                    }
                    Err(why) => refusal = Some(why),
                }
            }
            // Props that move can share a voxel, once each has been used.
            if spots.is_empty() {
                spots = std::mem::take(&mut accepted);
            }
        }
        (left > 0).then(|| {
            let why = match refusal {
                _ if fitting == 0 => "no ground fits it".into(),
                Some(why) => {
                    format!("the {fitting} spots that fit it were tried, and at the last {why}")
                }
                None => format!("only {fitting} spots fit it"),
            };
            let (placed, name) = (self.count as usize - left, catalog.props.name(self.prop));
            format!("{}: placed {placed} of {} `{name}`: {why}", self.origin, self.count)
        })
    }

    /// Takes out up to `count` spots at random. They come in the order of the map, so that
    /// neighbours in the world are neighbours in memory.
    fn draw(&mut self, spots: &mut Vec<Voxel>, count: usize) -> Vec<Voxel> {
        let draws = 0..count.min(spots.len());
        let mut drawn: Vec<Voxel> = draws
            .map(|_| spots.swap_remove(self.dice.below(spots.len() as u64) as usize))
            .collect();
        drawn.sort_unstable_by_key(|at| (at.z as u64) << 40 | (at.x as u64) << 20 | at.y as u64);
        drawn
    }

    fn placement(&mut self, row: &Prop, at: Voxel) -> Placement {
        let step = if row.volume.is_empty() { 1 } else { 90 };
        let facing = self.facing.unwrap_or_else(|| (self.dice.below(360 / step) * step) as f32);
        Placement { prop: self.prop, at, facing, random_age: true }
    }
}
