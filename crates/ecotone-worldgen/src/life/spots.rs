//! Draws voxels at random without drawing one twice, and keeps props apart.

use std::collections::BTreeMap;

use ecotone_core::{Stream, Voxel};

/// A voxel, and whether a prop there hangs.
pub(super) type Spot = (Voxel, bool);

pub(super) struct Spots {
    /// In the order of the map.
    all: Vec<Spot>,
    drawn: Vec<bool>,
    /// The places in `all` of those not drawn yet, and of some that were drawn in a clump.
    left: Vec<u32>,
}

fn order(at: Voxel) -> (i32, i32, i32) {
    (at.z, at.x, at.y)
}

impl Spots {
    pub fn new(mut all: Vec<Spot>) -> Self {
        all.sort_by_key(|spot| (order(spot.0), spot.1));
        all.dedup_by_key(|spot| spot.0);
        Self { drawn: vec![false; all.len()], left: (0..all.len() as u32).collect(), all }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    fn draw_place(&mut self, dice: &mut Stream) -> Option<usize> {
        while !self.left.is_empty() {
            let place = self.left.swap_remove(dice.below(self.left.len() as u64) as usize) as usize;
            if !std::mem::replace(&mut self.drawn[place], true) {
                return Some(place);
            }
        }
        None
    }

    /// Up to `count`, in the order of the map, so that neighbours in the world become neighbours
    /// in memory.
    pub fn draw(&mut self, count: usize, dice: &mut Stream) -> Vec<Spot> {
        let mut places: Vec<usize> =
            std::iter::from_fn(|| self.draw_place(dice)).take(count).collect();
        places.sort_unstable();
        places.into_iter().map(|place| self.all[place]).collect()
    }

    /// One at random and then those within `radius` of it, at random but the nearer ones sooner.
    /// Each is drawn only when it is asked for.
    pub fn draw_clump(
        &mut self,
        radius: f32,
        dice: &mut Stream,
    ) -> impl Iterator<Item = Spot> + use<'_> {
        let first = self.draw_place(dice);
        let mut near = Vec::new();
        if let Some(middle) = first.map(|place| self.all[place].0) {
            let reach = radius as i32;
            for z in middle.z - reach..=middle.z + reach {
                let start = |x| self.all.partition_point(|spot| order(spot.0) < (z, x, 0));
                for place in start(middle.x - reach)..start(middle.x + reach + 1) {
                    let away =
                        self.all[place].0.floor_centre().distance_squared(middle.floor_centre());
                    if !self.drawn[place] && away <= radius * radius {
                        near.push((dice.unit() * (radius * radius + 3.0 * away), place));
                    }
                }
            }
        }
        near.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        first.into_iter().chain(near.into_iter().map(|near| near.1)).map(|place| {
            self.drawn[place] = true;
            self.all[place]
        })
    }
}

/// The props that one habitat has placed, of any species.
pub(super) struct Spacing {
    metres: f32,
    /// By squares as wide as the spacing.
    placed: BTreeMap<(i32, i32), Vec<Voxel>>,
}

impl Spacing {
    pub fn new(metres: f32) -> Self {
        Self { metres, placed: BTreeMap::new() }
    }

    pub fn matters(&self) -> bool {
        self.metres > 0.0
    }

    fn square(&self, at: Voxel) -> (i32, i32) {
        let side = self.metres as i32 + 1;
        (at.z / side, at.x / side)
    }

    pub fn add(&mut self, at: Voxel) {
        if self.matters() {
            self.placed.entry(self.square(at)).or_default().push(at);
        }
    }

    pub fn allows(&self, at: Voxel) -> bool {
        self.placed.is_empty() || {
            let (z, x) = self.square(at);
            let squares = (z - 1..=z + 1).flat_map(|z| self.placed.range((z, x - 1)..=(z, x + 1)));
            let is_apart = |other: &Voxel| {
                (other.floor_centre() - at.floor_centre()).level_length() >= self.metres
            };
            squares.flat_map(|square| square.1).all(is_apart)
        }
    }
}
