//! The props in a sphere or a box, by their true positions.

use std::array::from_fn;

use ecotone_core::{Vec3, Voxel};

use super::line::{Point, distance, precise, rounded};
use super::{Filter, Query};
use crate::PropView;
use crate::state::{Search, Slot};

/// More than the metres from a point to the middle of its voxel's floor, to which the index
/// measures.
const SLACK: f64 = 1.25;

/// The metres within which the nearest is looked for first.
const NEARBY: f64 = 4.0;

/// Its numbers are finite, and its edge is a part of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Region {
    Sphere { middle: Vec3, radius: f32 },
    Box { min: Vec3, max: Vec3 },
}

impl Region {
    /// The middle and radius of the least sphere that holds it.
    fn bounds(self) -> (Point, f64) {
        match self {
            Self::Sphere { middle, radius } => (precise(middle), radius.into()),
            Self::Box { min, max } => {
                let (min, max) = (precise(min), precise(max));
                (from_fn(|axis| (min[axis] + max[axis]) / 2.0), distance(min, max) / 2.0 + 0.01)
            }
        }
    }

    fn holds(self, at: Vec3, from_middle: f64) -> bool {
        match self {
            Self::Sphere { radius, .. } => from_middle <= radius.into(),
            Self::Box { min, max } => {
                let [min, at, max] = [min, at, max].map(Vec3::to_array);
                (0..3).all(|axis| (min[axis]..=max[axis]).contains(&at[axis]))
            }
        }
    }
}

/// Nearest first, and then oldest. The bits of distances are in the order of the distances.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    distance: u64,
    serial: u64,
    slot: Slot,
}

impl<'a> Query<'a> {
    /// From the region's middle outwards. Of two as near, the older comes first.
    pub fn props_in(
        &self,
        region: Region,
        filter: Filter,
    ) -> impl Iterator<Item = PropView<'a>> + use<'a> {
        let ((middle, radius), mut found) = (region.bounds(), Vec::new());
        let mut note = |slot| found.extend(self.rank(region, middle, filter, slot));
        if let Region::Box { min, max } = region {
            let kinds = filter.kinds.unwrap_or(&self.lookout.rules.everything);
            for tiles in [&self.zone.things, &self.zone.creatures] {
                let entries = tiles.between(min.voxel(), max.voxel());
                entries.filter(|entry| kinds.contains(entry.kind)).for_each(|it| note(it.slot));
            }
        } else {
            self.survey(middle, radius, filter, note);
        }
        found.sort_unstable();
        let query = *self;
        found.into_iter().map(move |rank| query.view(rank.slot))
    }

    /// The first of [`Self::props_in`]. It looks no further than twice as far as that is.
    pub fn nearest(&self, region: Region, filter: Filter) -> Option<PropView<'a>> {
        let counted = |kind| self.zone.props.count(kind) > 0;
        if filter.kinds.is_some_and(|kinds| !kinds.iter().any(counted)) {
            return None;
        }
        let ((middle, radius), Voxel { x, y, z }) = (region.bounds(), self.lookout.terrain.size());
        let farthest = radius.min(distance(middle, [0.0; 3]) + f64::from(x + y + z));
        let mut reach = NEARBY.min(farthest);
        loop {
            let mut best: Option<Rank> = None;
            self.survey(middle, reach, filter, |slot| {
                best = best.into_iter().chain(self.rank(region, middle, filter, slot)).min();
            });
            if reach >= farthest || best.is_some_and(|it| f64::from_bits(it.distance) <= reach) {
                return best.map(|rank| self.view(rank.slot));
            }
            reach = farthest.min(best.map_or(2.0 * reach, |it| f64::from_bits(it.distance)));
        }
    }

    /// Shows `visit` every prop of the filter's kinds within a radius, and some beyond it.
    fn survey(&self, middle: Point, radius: f64, filter: Filter, mut visit: impl FnMut(Slot)) {
        let kinds = filter.kinds.unwrap_or(&self.lookout.rules.everything);
        // The factor makes up for single precision, from afar.
        let search = Search::new(rounded(middle), (radius * 1.000_01 + SLACK) as f32, kinds);
        self.lookout.survey(search, |slot, _, _| visit(slot));
    }

    #[inline]
    fn rank(&self, region: Region, middle: Point, filter: Filter, slot: Slot) -> Option<Rank> {
        let (at, serial) = (self.lookout.position(slot), self.zone.props.head(slot).serial);
        let distance = distance(precise(at), middle);
        let rank = Rank { distance: distance.to_bits(), serial, slot };
        (region.holds(at, distance) && self.admits(filter, slot)).then_some(rank)
    }
}
