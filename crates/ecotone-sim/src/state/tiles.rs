//! An index of props by place: a list for each square of columns. A cache, in no fixed order.

use ecotone_core::{Id, IdSet, Tick, Vec3, Voxel, math};
use ecotone_pack::catalog::Prop;

use super::{NEVER, Slot};

const SHIFT: i32 = 3;
const SIDE: f32 = (1 << SHIFT) as f32;

#[inline]
pub(crate) fn tile_of(voxel: Voxel) -> (i32, i32) {
    (voxel.x >> SHIFT, voxel.z >> SHIFT)
}

/// The props of some kinds within a radius.
#[derive(Clone, Copy)]
pub(crate) struct Search<'a> {
    pub centre: Vec3,
    pub radius: f32,
    pub kinds: &'a IdSet<Prop>,
    /// It may leave out props that are not worth eating by this tick.
    pub ripe_by: Tick,
    /// One that it leaves out.
    pub except: Option<Slot>,
}

impl<'a> Search<'a> {
    #[inline]
    pub fn new(centre: Vec3, radius: f32, kinds: &'a IdSet<Prop>) -> Self {
        Self { centre, radius, kinds, ripe_by: NEVER, except: None }
    }

    #[inline]
    pub fn except(self, slot: Slot) -> Self {
        Self { except: Some(slot), ..self }
    }

    /// Whether a thing is left out, for another reason than its kind or its distance.
    #[inline]
    pub fn skips(&self, entry: &Entry) -> bool {
        (entry.hint > self.ripe_by) | (entry.slot == self.except.unwrap_or(Slot::MAX))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Entry {
    pub slot: Slot,
    pub kind: Id<Prop>,
    /// Its voxel when it was entered. A walker has moved on, within the tile.
    voxel: [u16; 3],
    /// For a thing, the tick before which it is worth eating to nobody. For a creature, its place
    /// among the walkers. Too early a tick or a former place only costs a closer look.
    hint: u32,
}

impl Entry {
    #[inline]
    pub fn voxel(&self) -> Voxel {
        self.voxel.map(i32::from).into()
    }

    /// Where a creature is likely to be among the walkers.
    #[inline]
    pub fn likely_walker(&self) -> usize {
        self.hint as usize
    }

    #[inline]
    pub fn kind_bit(&self) -> u64 {
        1 << (self.kind.index() % 64)
    }
}

#[derive(Clone, Default)]
struct Tile {
    /// The `IdSet::summary` of the entries' kinds, by which a search skips the tile.
    kinds: u64,
    entries: Vec<Entry>,
}

#[derive(Clone)]
pub(crate) struct Tiles {
    across: i32,
    deep: i32,
    tiles: Vec<Tile>,
    /// The same summary over all that was ever entered.
    kinds: u64,
}

impl Tiles {
    pub fn new(size: Voxel) -> Self {
        let (last_x, last_z) = tile_of(size.offset(-1, -1, -1));
        let (across, deep) = (last_x + 1, last_z + 1);
        Self { across, deep, tiles: vec![Tile::default(); (across * deep) as usize], kinds: 0 }
    }

    #[inline]
    fn index(&self, voxel: Voxel) -> usize {
        let (x, z) = tile_of(voxel);
        (z * self.across + x) as usize
    }

    /// `walker` is its place among the walkers, if it is one.
    pub fn insert(&mut self, slot: Slot, kind: Id<Prop>, voxel: Voxel, walker: Option<u32>) {
        let hint = walker.unwrap_or(0);
        let entry = Entry { slot, kind, voxel: voxel.to_array().map(|n| n as u16), hint };
        let index = self.index(voxel);
        self.tiles[index].entries.push(entry);
        self.tiles[index].kinds |= entry.kind_bit();
        self.kinds |= entry.kind_bit();
    }

    /// Removes the slot from the tile that holds this voxel.
    pub fn remove(&mut self, slot: Slot, voxel: Voxel) -> Option<Entry> {
        let index = self.index(voxel);
        let tile = &mut self.tiles[index];
        let place = tile.entries.iter().position(|entry| entry.slot == slot)?;
        let removed = tile.entries.swap_remove(place);
        if !tile.entries.iter().any(|entry| entry.kind_bit() == removed.kind_bit()) {
            tile.kinds &= !removed.kind_bit();
        }
        Some(removed)
    }

    /// Takes a creature from the tile of one voxel to that of another.
    pub fn relocate(&mut self, slot: Slot, kind: Id<Prop>, from: Voxel, to: Voxel) {
        let walker = self.remove(slot, from).map(|entry| entry.hint);
        self.insert(slot, kind, to, walker);
    }

    /// Notes each creature's place among the walkers anew.
    pub fn note_walkers(&mut self, walker: impl Fn(Slot) -> Option<u32>) {
        for entry in self.tiles.iter_mut().flat_map(|tile| &mut tile.entries) {
            entry.hint = walker(entry.slot).unwrap_or(0);
        }
    }

    pub fn set_ripe_at(&mut self, slot: Slot, voxel: Voxel, tick: Tick) {
        let index = self.index(voxel);
        if let Some(entry) = self.tiles[index].entries.iter_mut().find(|it| it.slot == slot) {
            entry.hint = tick;
        }
    }

    /// As `Props::warm`, for the first cache lines of the tile that holds this voxel.
    #[inline]
    pub fn warm(&self, voxel: Voxel) {
        const A_LINE: usize = 64 / size_of::<Entry>();
        // A fixed count, since a mispredicted end of the loop would wait for the memory after all.
        let entries = self.at(voxel);
        let last = entries.len().saturating_sub(1);
        for line in 0..10 {
            std::hint::black_box(entries.get(last.min(line * A_LINE)).map(|entry| entry.slot));
        }
    }

    /// The same for a tile of few entries.
    #[inline]
    pub fn warm_ends(&self, voxel: Voxel) {
        let entries = self.at(voxel);
        std::hint::black_box([entries.first(), entries.last()].map(|it| it.map(|it| it.slot)));
    }

    /// The entries of the tile that holds this voxel.
    #[inline]
    pub fn at(&self, voxel: Voxel) -> &[Entry] {
        &self.tiles[self.index(voxel)].entries
    }

    /// Every entry, square by square, so that any run of them covers a compact piece of ground.
    pub fn in_squares(&self) -> impl Iterator<Item = &Entry> {
        const SQUARE: i32 = 8 << SHIFT;
        let starts = |tiles: i32| (0..tiles << SHIFT).step_by(SQUARE as usize);
        let corners = starts(self.deep)
            .flat_map(move |z| starts(self.across).map(move |x| Voxel::new(x, 0, z)));
        corners.flat_map(|corner| self.between(corner, corner.offset(SQUARE - 1, 0, SQUARE - 1)))
    }

    /// The entries of all tiles that touch the columns between two corners, row by row.
    pub fn between(&self, min: Voxel, max: Voxel) -> impl Iterator<Item = &Entry> {
        let ((x0, z0), (x1, z1)) = (tile_of(min), tile_of(max));
        (z0.max(0)..=z1.min(self.deep - 1))
            .flat_map(move |z| (x0.max(0)..=x1.min(self.across - 1)).map(move |x| (x, z)))
            .flat_map(|(x, z)| &self.tiles[(z * self.across + x) as usize].entries)
    }

    #[inline]
    pub fn may_hold(&self, kinds: u64) -> bool {
        self.kinds & kinds != 0
    }

    /// The entry whose voxel is nearest, and whether no other is as near. Kinds are told apart only
    /// by their summary.
    pub fn nearest(&self, search: Search) -> Option<(Entry, bool)> {
        let (kinds, mut reach) = (search.kinds.summary(), search.radius * search.radius);
        let (mut found, mut ties) = (None, 0);
        self.search(search.centre, kinds, &mut reach, |entries, reach| {
            // Which entry wins is unpredictable, so this has no branches. The bits of distances
            // are in the order of the distances.
            let (mut least, mut second) = (u64::MAX, u64::MAX);
            for (index, entry) in (0..).zip(entries) {
                let distance = entry.voxel().floor_centre().distance_squared(search.centre);
                let is_out = (entry.kind_bit() & kinds == 0) | search.skips(entry);
                let key = u64::from(is_out) << 63 | u64::from(distance.to_bits()) << 32 | index;
                second = second.min(key.max(least));
                least = least.min(key);
            }
            let (bits, reach_bits) = ((least >> 32) as u32, reach.to_bits());
            if bits <= reach_bits {
                let earlier = if bits == reach_bits { ties } else { 0 };
                ties = earlier + 1 + u32::from(second >> 32 == least >> 32);
                (found, *reach) = (Some(entries[least as u32 as usize]), f32::from_bits(bits));
            }
        });
        found.map(|entry| (entry, ties == 1))
    }

    /// Shows `visit` the tiles that may hold one of `kinds` within reach of `centre`, starting with
    /// the one under it. Reach is a squared distance, which `visit` may shrink; below zero it ends
    /// the search.
    #[inline]
    pub fn search(
        &self,
        centre: Vec3,
        kinds: u64,
        reach: &mut f32,
        mut visit: impl FnMut(&[Entry], &mut f32),
    ) {
        if !self.may_hold(kinds) {
            return;
        }
        let span = |middle: f32, radius: f32, tiles: i32| {
            let tile = |at: f32| (math::floor(at) >> SHIFT).max(0).min(tiles - 1);
            tile(middle - radius)..tile(middle + radius) + 1
        };
        let home = (span(centre.x, 0.0, self.across).start, span(centre.z, 0.0, self.deep).start);
        let mut show = |x: i32, z: i32, reach: &mut f32| {
            let tile = &self.tiles[(z * self.across + x) as usize];
            let gap = |middle: f32, tile: i32| {
                let offset = (middle - (tile as f32 + 0.5) * SIDE).abs();
                // A little is taken off, so that rounding never hides a prop on the tile's edge.
                (offset - (SIDE / 2.0 + 0.01)).max(0.0)
            };
            if tile.kinds & kinds != 0 {
                let (gap_x, gap_z) = (gap(centre.x, x), gap(centre.z, z));
                if gap_x * gap_x + gap_z * gap_z <= *reach {
                    visit(&tile.entries, reach);
                }
            }
        };
        show(home.0, home.1, reach);
        if *reach < 0.0 {
            return;
        }
        let radius = reach.sqrt() + 0.01;
        for z in span(centre.z, radius, self.deep) {
            for x in span(centre.x, radius, self.across) {
                if (x, z) != home {
                    show(x, z, reach);
                }
            }
        }
    }
}
