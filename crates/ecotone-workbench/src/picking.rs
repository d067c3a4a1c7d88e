//! What is at a point of the view.

use ecotone::{Anchor, Cast, Prop, PropId, Zone};
use glam::{IVec3, Vec2, Vec3};

use crate::Workbench;

/// How far a ray goes.
const REACH: f32 = 6000.0;

/// A click finds what is within this share of the view's height, however small that is.
const LEEWAY: f32 = 0.012;

/// Where a ray meets the ground, or a prop's volume.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ground {
    pub point: Vec3,
    pub solid: IVec3,
    /// The voxel in front of that.
    pub open: IVec3,
}

impl Workbench {
    pub(crate) fn ground_at(&self, point: Vec2) -> Option<Ground> {
        self.surface_at(point, Cast::solids_only)
    }

    pub(crate) fn surface_at(&self, point: Vec2, layers: fn(Cast) -> Cast) -> Option<Ground> {
        let (zone, (start, way)) = (self.stage.zone()?, self.ray_under_cut(point)?);
        let cast = layers(Cast::ray(start.into(), (start + way * REACH).into()));
        let hit = zone.cast(&cast).ok().flatten();
        let Some((hit, solid)) = hit.and_then(|hit| Some((hit, IVec3::from(hit.voxel?)))) else {
            return floor_of(&zone, start, way);
        };
        // A ray that starts in the ground has met the face of the cut.
        let normal = if hit.distance == 0.0 { Vec3::Y } else { hit.normal.into() };
        Some(Ground { point: hit.point.into(), solid, open: solid + normal.round().as_ivec3() })
    }

    /// A creature comes before the plants that it stands among.
    pub(crate) fn prop_at(&self, point: Vec2) -> Option<Prop<'_>> {
        let (zone, (start, way)) = (self.stage.zone()?, self.ray_under_cut(point)?);
        let solid = Cast::ray(start.into(), (start + way * REACH).into()).solids_only();
        let hit = zone.cast(&solid).ok().flatten();
        let limit = hit.map_or(REACH, |hit| hit.distance + 1.5);
        let miss = |prop: Prop<'_>| {
            let (middle, radius) = ball(&zone, &prop);
            let along = (middle - start).dot(way);
            let leeway =
                radius + LEEWAY * self.camera.height_at(middle.distance(self.camera.eye()));
            let share = middle.distance(start + way * along) / leeway;
            let rank = share + f32::from(!prop.kind().is_creature());
            (share < 1.0 && (0.0..limit + radius).contains(&along)).then_some(rank)
        };
        let ranked = self.shown_props().filter_map(|prop| Some((miss(prop)?, prop)));
        let volume = hit.and_then(|hit| Some((1.0, hit.prop?)));
        ranked.chain(volume).min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, prop)| prop)
    }

    pub(crate) fn anchor_at(&self, point: Vec2) -> Option<Anchor<'_>> {
        let miss = |anchor: &Anchor| {
            let shown = self.camera.project(IVec3::from(anchor.at).as_vec3() + 0.5)?;
            Some(((shown - point) * Vec2::new(self.camera.aspect, 1.0)).length())
        };
        let ranked = self.stage.zone()?.anchors().filter_map(|it| Some((miss(&it)?, it)));
        let near = ranked.filter(|(miss, _)| *miss < 1.5 * LEEWAY);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, anchor)| anchor)
    }

    /// Those that show between two corners. Where some have weapons, only those.
    pub(crate) fn creatures_between(&self, a: Vec2, b: Vec2) -> Vec<PropId> {
        let is_inside = |at: Vec2| at.cmpge(a.min(b)).all() && at.cmple(a.max(b)).all();
        let shows =
            |prop: &Prop| self.camera.project(prop.position().into()).is_some_and(is_inside);
        let all: Vec<_> =
            self.shown_props().filter(|it| it.kind().is_creature() && shows(it)).collect();
        let has_armed = all.iter().any(|prop| prop.weapon().is_some());
        all.iter().filter(|it| !has_armed || it.weapon().is_some()).map(Prop::id).collect()
    }

    /// Those of the zone that are under the cut.
    pub(crate) fn shown_props(&self) -> impl Iterator<Item = Prop<'_>> {
        let all = self.stage.world().into_iter().flat_map(|world| world.props());
        all.filter(|it| it.zone() == self.stage.zone_name() && self.view.shows(it.position()[1]))
    }

    /// Whether no ground lies between the eye and a point.
    pub(crate) fn is_in_view(&self, zone: &Zone, at: Vec3) -> bool {
        let Some(point) = self.camera.project(at).filter(|_| self.view.shows(at.y - 0.5)) else {
            return false;
        };
        let Some((start, way)) = self.ray_under_cut(point) else { return false };
        let cast = Cast::ray(start.into(), (at - way).into()).ground_only();
        (point - 0.5).abs().max_element() < 0.6 && zone.cast(&cast).is_ok_and(|hit| hit.is_none())
    }

    fn ray_under_cut(&self, point: Vec2) -> Option<(Vec3, Vec3)> {
        let (start, way) = self.camera.ray(point);
        match self.view.cut.map(|level| start.y - (level as f32 - 0.001)) {
            Some(drop) if drop > 0.0 => (way.y < 0.0).then(|| (start - way * drop / way.y, way)),
            _ => Some((start, way)),
        }
    }
}

/// The middle and the radius of a ball that stands for a prop.
pub(crate) fn ball(zone: &Zone, prop: &Prop) -> (Vec3, f32) {
    let (at, radius) = (Vec3::from(zone.drawn_at(prop)), prop.size() / 2.0);
    let rise = if prop.hangs() { -0.8 } else { 0.8 * f32::from(!prop.kind().swims()) };
    (at + Vec3::Y * rise * radius, if prop.kind().is_static() { 0.7 * radius } else { radius })
}

/// The zone's bottom, so that ground can be added where there is none.
fn floor_of(zone: &Zone, start: Vec3, way: Vec3) -> Option<Ground> {
    let point = (way.y < 0.0 && start.y > 0.0).then(|| start - way * start.y / way.y)?;
    let open = point.floor().as_ivec3().with_y(0);
    zone.material(open.into()).map(|_| Ground { point, solid: open, open })
}
