//! A quick way to the nearest enemy in view, for a crowd of pawns on one level.
//!
//! A look sweeps outwards over the columns that no wall hides, and casts a ray only at those who
//! stand in them. So it costs what the pawn can see, and not what is in its range. It is a cache,
//! built anew for each tick, and finds just what a ray at every enemy would.

use ecotone_core::{Id, Vec3, math};
use ecotone_pack::catalog::Prop;
use ecotone_terrain::Plane;

use super::columns::{Columns, NONE};
use crate::state::fray::Gaze;
use crate::state::{Lookout, Slot, Walkers};

/// It pays from so many pawns, and for a look whose square holds so many.
const CROWD: usize = 64;
const IN_RANGE: f32 = 24.0;

/// With more creatures than this for each pawn, picking the pawns out costs too much.
const BYSTANDERS: usize = 16;

/// At most one pawn in so many may be on another level.
const STRAYS: usize = 8;

/// Walls are taken to be this many metres thinner, so that rounding never hides anybody.
const MARGIN: f32 = 0.002;

#[derive(Clone, Copy)]
struct Entry {
    at: Vec3,
    slot: Slot,
    kind: Id<Prop>,
    /// The layer of voxels that its eyes are in.
    layer: i32,
    /// The next in its column.
    next: u32,
}

#[derive(Default)]
pub(crate) struct Streets {
    /// The lower of the two layers that most eyes are in.
    layer: i32,
    /// Pawns for each square metre. 0 while it is not to be used.
    density: f32,
    entries: Vec<Entry>,
    /// Those on other levels, by z.
    strays: Vec<Entry>,
    /// By column: its first entry.
    first: Columns,
}

impl Streets {
    pub(super) fn gather(&mut self, lookout: &Lookout, walkers: &Walkers) {
        let fighters = lookout.fray.fighters.slots.len();
        self.density = 0.0;
        if fighters < CROWD || walkers.len() > BYSTANDERS * fighters {
            return;
        }
        self.entries.clear();
        let (mut low, mut high, mut lead) = ([f32::MAX; 2], [0f32; 2], 0);
        for ((&slot, &kind), &at) in walkers.slots.iter().zip(&walkers.kinds).zip(&walkers.at) {
            if lookout.rules[kind].pawn.keeps_watch {
                let layer = lookout.rules[kind].eyes(at).y as i32;
                self.entries.push(Entry { at, slot, kind, layer, next: NONE });
                (low, high) =
                    ([low[0].min(at.x), low[1].min(at.z)], [high[0].max(at.x), high[1].max(at.z)]);
                // Boyer and Moore's vote finds the layer that has a majority.
                self.layer = if lead == 0 { layer } else { self.layer };
                lead += if layer == self.layer { 1 } else { -1 };
            }
        }

        let Self { layer, entries, strays, first, .. } = self;
        first.reset(entries.len(), entries.iter().map(|it| (it.at.x as i32, it.at.z as i32)));
        strays.clear();
        for (entry, index) in entries.iter_mut().zip(0..) {
            if matches!(entry.layer - *layer, 0 | 1) {
                entry.next = first.replace(entry.at.x as i32, entry.at.z as i32, index);
            } else {
                strays.push(*entry);
            }
        }
        if entries.len() >= CROWD && strays.len() * STRAYS <= entries.len() {
            strays.sort_unstable_by(|a, b| a.at.z.total_cmp(&b.at.z));
            self.density =
                entries.len() as f32 / ((high[0] - low[0] + 1.0) * (high[1] - low[1] + 1.0));
        }
    }

    pub(super) fn serves(&self, gaze: &Gaze, radius: f32) -> bool {
        self.density * 4.0 * radius * radius >= IN_RANGE
            && gaze.kind.has_only_pawns_for_foes
            && matches!(gaze.eyes.y as i32 - self.layer, 0 | 1)
    }

    /// As `Lookout::nearest`, for the foes that a pawn notices.
    pub(super) fn nearest_foe(
        &self,
        lookout: &Lookout,
        gaze: &Gaze,
        me: Slot,
        radius: f32,
    ) -> Option<Slot> {
        let mut look =
            Look { streets: self, lookout, gaze, me, reach: radius * radius, found: None };
        let Vec3 { x, z, .. } = gaze.heading;
        // The nearest is most often found in the quarter that it faces, which shortens the others.
        let (is_along_x, sign) = (x.abs() >= z.abs(), |part: f32| if part < 0.0 { -1 } else { 1 });
        let (ahead, aside) = if is_along_x { (sign(x), sign(z)) } else { (sign(z), sign(x)) };
        for (is_along_x, sign) in
            [(is_along_x, ahead), (!is_along_x, aside), (!is_along_x, -aside), (is_along_x, -ahead)]
        {
            look.sweep(&Quarter::new(gaze, is_along_x, sign), 0, -1.0, 1.0);
        }
        let span = look.reach.sqrt() + MARGIN;
        let strays = &self.strays[self.strays.partition_point(|it| it.at.z < gaze.at.z - span)..];
        strays.iter().take_while(|it| it.at.z <= gaze.at.z + span).for_each(|it| look.consider(it));
        look.found
    }
}

/// The columns round one way along an axis, in rows. The looker is in column 0 of row 0.
struct Quarter {
    is_along_x: bool,
    sign: i32,
    /// The looker's column, ahead and aside.
    origin: [i32; 2],
    /// Metres from the looker to the end of its row, and from the low side of its column.
    ahead: f32,
    aside: f32,
    /// The least and the greatest slope that may be in its field of view.
    view: (f32, f32),
}

impl Quarter {
    fn new(gaze: &Gaze, is_along_x: bool, sign: i32) -> Self {
        let turned = |it: Vec3| if is_along_x { [it.x, it.z] } else { [it.z, it.x] };
        let ([along, across], [forth, sideways]) = (turned(gaze.at), turned(gaze.heading));
        let origin = [along as i32, across as i32];
        let (gone, aside) = (along - origin[0] as f32, across - origin[1] as f32);

        // A view of under 180 degrees is what lies on the inner side of both its edges.
        let (cosine, forth, mut view) =
            (gaze.kind.pawn.senses.view_cosine, forth * sign as f32, (-1f32, 1f32));
        let sine = (1.0 - cosine * cosine).sqrt();
        for cosine in [cosine, -cosine].into_iter().filter(|_| cosine > 0.0) {
            let inwards = [forth * sine - sideways * cosine, sideways * sine + forth * cosine];
            let edge = -(inwards[0] + MARGIN) / inwards[1];
            if inwards[1] > 0.0 {
                view.0 = view.0.max(edge);
            } else if inwards[1] < 0.0 {
                view.1 = view.1.min(edge);
            }
        }
        Self {
            is_along_x,
            sign,
            origin,
            ahead: if sign > 0 { 1.0 - gone } else { gone },
            aside,
            view,
        }
    }

    #[inline]
    fn column(&self, row: i32, place: i32) -> (i32, i32) {
        let (along, across) = (self.origin[0] + row * self.sign, self.origin[1] + place);
        if self.is_along_x { (along, across) } else { (across, along) }
    }
}

struct Look<'a> {
    streets: &'a Streets,
    lookout: &'a Lookout<'a>,
    gaze: &'a Gaze<'a>,
    me: Slot,
    /// The squared distance within which another could be the nearest.
    reach: f32,
    found: Option<Slot>,
}

impl Look<'_> {
    /// Follows the beam between two slopes from a row on. Walls narrow it, or split it.
    fn sweep(&mut self, quarter: &Quarter, first_row: i32, mut low: f32, mut high: f32) {
        let (streets, terrain) = (self.streets, self.lookout.terrain);
        for row in first_row.. {
            let far = row as f32 + quarter.ahead;
            let near = (far - 1.0).max(0.0);
            let start = (near - MARGIN).max(0.0);
            if start > self.gaze.kind.pawn.senses.near {
                (low, high) = (low.max(quarter.view.0), high.min(quarter.view.1));
            }
            if low > high || start * start > self.reach {
                return;
            }
            let first = math::floor(quarter.aside + (low * near).min(low * far) - MARGIN);
            let last = math::floor(quarter.aside + (high * near).max(high * far) + MARGIN);
            let (mut wall, mut branch) = (None, None);
            for place in first..=last + 1 {
                let (x, z) = quarter.column(row, place);
                if place <= last && terrain.column(Plane::Opaque, x, streets.layer, z) & 3 == 3 {
                    wall = wall.or(Some(place));
                } else if let Some(from) = wall.take().filter(|_| far - near > 4.0 * MARGIN) {
                    let (near, far) = (near + MARGIN, far - MARGIN);
                    let left = from as f32 - quarter.aside + MARGIN;
                    let right = place as f32 - quarter.aside - MARGIN;
                    let lit = (low, high.min(left / if left < 0.0 { near } else { far }));
                    low = low.max(right / if right > 0.0 { near } else { far });
                    if let Some((low, high)) =
                        (lit.0 <= lit.1).then(|| branch.replace(lit)).flatten()
                    {
                        self.sweep(quarter, row + 1, low, high);
                    }
                }
                // Walls too, since somebody may stand in a shut door.
                if place <= last {
                    let mut next = streets.first.get(x, z);
                    while let Some(entry) = streets.entries.get(next as usize) {
                        self.consider(entry);
                        next = entry.next;
                    }
                }
            }
            match branch {
                Some(only) if low > high => (low, high) = only,
                Some((low, high)) => self.sweep(quarter, row + 1, low, high),
                None => {}
            }
        }
    }

    #[inline]
    fn consider(&mut self, entry: &Entry) {
        let (gaze, distance) = (self.gaze, entry.at.distance_squared(self.gaze.at));
        if !(gaze.kind.pawn.foes.contains(entry.kind)
            && distance <= self.reach
            && gaze.faces(entry.at))
        {
            return;
        }
        let slot = entry.slot;
        let serial = |slot| self.lookout.props.head(slot).serial;
        if slot != self.me
            && (distance < self.reach || self.found.is_none_or(|it| serial(slot) < serial(it)))
            && gaze.notices(self.lookout, slot)
        {
            (self.found, self.reach) = (Some(slot), distance);
        }
    }
}
