//! Casts against the props that have no volume.

use ecotone_core::{IdSet, Vec3};
use ecotone_pack::Catalog;
use ecotone_pack::catalog::{Movement, Prop, Trait};

use super::cast::First;
use super::convex::Convex;
use super::line::{Line, dot, minus, precise};
use super::{Cast, Query, Struck};
use crate::state::Slot;
use crate::state::fray::Figure;

/// The side of a tile in the index of places. Any other would only be slower.
const STRIP: i32 = 8;

/// What queries need to know of the catalog as a whole, worked out once.
pub struct Builds {
    /// By width, so that a row of whales does not widen the search for minnows.
    classes: [Class; 3],
    pub(super) with_volume: IdSet<Prop>,
}

#[derive(Default)]
struct Class {
    kinds: IdSet<Prop>,
    /// The most metres from a position to a part of its body: on the level, and up or down.
    wide: f32,
    tall: f32,
}

impl Builds {
    pub fn new(catalog: &Catalog) -> Self {
        let mut builds = Self { classes: Default::default(), with_volume: IdSet::default() };
        for (id, row) in catalog.props.iter() {
            if !row.volume.is_empty() {
                builds.with_volume.insert(id);
                continue;
            }
            let (wide, tall) = extent(row);
            let class = &mut builds.classes[usize::from(wide > 2.0) + usize::from(wide > 8.0)];
            class.kinds.insert(id);
            (class.wide, class.tall) = (class.wide.max(wide), class.tall.max(tall));
        }
        builds
    }
}

fn extent(row: &Prop) -> (f32, f32) {
    if row.movement == Movement::Swim {
        let sizes = row.genes.iter().filter(|gene| gene.of == Trait::Size);
        let half = row.size / 2.0 * sizes.fold(1.0, |most, gene| gene.range.max.max(most));
        return (half, half);
    }
    let Figure { radius, top, .. } = Figure::of(row);
    (radius, top)
}

impl<'a> Query<'a> {
    /// A swimmer's spheres with the gaps between them filled, and any other's figure.
    fn body(&self, slot: Slot, at: Vec3) -> Convex {
        if self.lookout.kind(slot).movement == Movement::Swim
            && let Some(fins) = self.zone.fins(slot)
        {
            let (hull, heading) = (fins.build.hull, precise(self.view(slot).heading()));
            let (half, radius) = (hull.half.into(), hull.radius.into());
            return Convex::Capsule { middle: precise(at), heading, half, radius };
        }
        let Figure { radius, bottom, top } = Figure::of(self.lookout.kind(slot));
        let foot = precise(at + Vec3::new(0.0, bottom, 0.0));
        Convex::Cylinder { foot, radius: radius.into(), height: (top - bottom).into() }
    }

    pub(super) fn meet_bodies(&self, cast: &Cast, line: Line, first: &mut First<'a>) {
        let wanted = cast.filter.kinds.map_or(u64::MAX, IdSet::summary);
        for class in &self.builds.classes {
            for are_creatures in [true, false] {
                let tiles = if are_creatures { &self.zone.creatures } else { &self.zone.things };
                if tiles.may_hold(class.kinds.summary() & wanted) {
                    self.meet_class(cast, line, class, are_creatures, first);
                }
            }
        }
    }

    fn meet_class(
        &self,
        cast: &Cast,
        line: Line,
        class: &Class,
        are_creatures: bool,
        first: &mut First<'a>,
    ) {
        let (size, radius) = (self.lookout.terrain.size(), f64::from(cast.radius));
        let [wide, tall] = [class.wide, class.tall].map(|it| f64::from(it) + radius + 0.01);
        let line = Line { end: first.within, ..line };
        let Some(line) = line.near_zone(size, wide.max(tall)) else { return };
        let tiles = if are_creatures { &self.zone.creatures } else { &self.zone.things };
        let side = [line.way[2], 0.0, -line.way[0]];
        let level = dot(side, side).sqrt();
        let is_within = |at: Vec3, margin: f64| {
            dot(minus(precise(at), line.origin), side).abs() <= margin * level
        };
        for (part, strip) in line.strips(STRIP, wide, size) {
            if part.start > first.within {
                break;
            }
            let (low, high) = part.covers(1, tall, size);
            for entry in tiles.between(strip.min, strip.max) {
                // The index knows the voxel of a thing, which spares a look at most of them.
                let is_near = are_creatures
                    || ((low..=high).contains(&entry.voxel().y)
                        && is_within(entry.voxel().floor_centre(), wide + 0.75));
                if !is_near || !class.kinds.contains(entry.kind) {
                    continue;
                }
                let (at, rest) = (self.lookout.position(entry.slot), first.within);
                if is_within(at, wide)
                    && self.admits(cast.filter, entry.slot)
                    && let Some(touch) =
                        self.body(entry.slot, at).touch(Line { end: rest, ..line }, radius)
                {
                    first.offer(touch, Struck::Body(self.view(entry.slot)));
                }
            }
        }
    }
}
