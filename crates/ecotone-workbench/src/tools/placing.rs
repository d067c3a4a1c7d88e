//! Putting props down, one at a time or scattered.

use std::f32::consts::TAU;

use ecotone::workshop::{self, Fit};
use ecotone::{Cast, Command, PropId};
use ecotone_document::Address;
use glam::{IVec3, Vec2, Vec3, vec3};

use crate::{Workbench, layout};

/// The golden angle, which spreads points evenly however many there are.
const SPIRAL: f32 = 2.399_963;

impl Workbench {
    /// Where a prop would start from an open voxel: `lift` over it, or as near to that as fits.
    /// One that is being moved is not in its own way.
    pub(super) fn fit(
        &self,
        (prop, moved): (&str, Option<PropId>),
        open: IVec3,
        lift: i32,
        facing: f32,
    ) -> Option<Fit> {
        let (world, zone) = (self.stage.world()?, self.stage.zone_name());
        let may_fall = world.pack().kinds().any(|kind| kind.name() == prop && !kind.is_static());
        let at = |lift: i32| {
            let start = open + IVec3::Y * lift;
            let mut fit = match moved {
                Some(id) => workshop::fit_moved(world, id, start.into(), facing),
                None => workshop::fit(world, zone, prop, start.into(), facing),
            };
            // It is shown where it starts, and falls only when the world runs.
            let fall = if may_fall { start.y - fit.at[1] } else { 0 };
            fit.voxels.iter_mut().chain([&mut fit.at]).for_each(|voxel| voxel[1] += fall);
            fit
        };
        let mut fits = (0..=lift).rev().map(at);
        Some(fits.find(|fit| fit.refusal.is_none()).unwrap_or_else(|| at(lift)))
    }

    /// The open voxel that a thing is put in: on top of a step, rather than beside it.
    pub(super) fn spot_at(&self, point: Vec2) -> Option<IVec3> {
        let (ground, zone) = (self.ground_at(point)?, self.stage.zone()?);
        let top = ground.solid + IVec3::Y;
        let is_step = ground.open.y == ground.solid.y && ground.open != ground.solid;
        Some(if is_step && !zone.is_solid(top.into()) { top } else { ground.open })
    }

    pub(super) fn place(&mut self, point: Vec2) {
        let Some(prop) = self.tools.prop.clone() else {
            return self.notices.warn("Choose a prop in the palette first.");
        };
        let (lift, facing) = (self.tools.lift, self.tools.facing);
        let fit = self.spot_at(point).and_then(|spot| self.fit((&prop, None), spot, lift, facing));
        match fit {
            Some(Fit { refusal: Some(cause), .. }) => self.notices.warn(cause),
            Some(Fit { at, .. }) => {
                self.selection.props = Vec::from_iter(self.put(&prop, at.into(), facing));
                if self.play.is_none() {
                    self.selection.placed = self.commit_placed("Place", &[(at.into(), facing)]);
                }
            }
            None => {}
        }
    }

    /// One dab, unless the pointer is still within the last.
    pub(super) fn scatter(
        &mut self,
        point: Vec2,
        last: &mut Option<IVec3>,
        placed: &mut Vec<(IVec3, f32)>,
    ) {
        let Some((prop, middle)) = self.tools.prop.clone().zip(self.spot_at(point)) else { return };
        let (spread, count, lift) = (self.tools.spread, self.tools.count, self.tools.lift);
        if last.is_some_and(|last| (last - middle).as_vec3().length() < 1.5 * spread) {
            return;
        }
        *last = Some(middle);
        // Each dab has a twist of its own, so that no pattern shows.
        let twist = (middle.dot(IVec3::new(73, 19, 151)) as f32).sin() * TAU;
        for index in 0..count {
            let angle = twist + index as f32 * SPIRAL;
            let reach = spread * ((index as f32 + 0.5) / count as f32).sqrt();
            let over = middle.as_vec3() + 0.5 + reach * vec3(angle.sin(), 0.0, angle.cos());
            let facing = (angle * 7.0).to_degrees().rem_euclid(360.0).floor();
            let fit = self
                .floor_near(over, spread)
                .and_then(|it| self.fit((&prop, None), it, lift, facing));
            if let Some(Fit { at, refusal: None, .. }) = fit
                && !placed.iter().any(|(other, _)| *other == IVec3::from(at))
            {
                self.put(&prop, at.into(), facing);
                placed.push((at.into(), facing));
            }
        }
    }

    /// Gives the address of the last.
    pub(super) fn commit_placed(&mut self, verb: &str, placed: &[(IVec3, f32)]) -> Option<Address> {
        let prop = self.tools.prop.clone()?;
        let Some((&last, others)) = placed.split_last() else {
            self.notices.warn(format!("There is no room for {prop} there."));
            return None;
        };
        self.commit(&format!("{verb} {prop}"), |document, zone| {
            layout::pin_generated_ground(document, zone)?;
            others.iter().try_for_each(|&it| layout::place(document, zone, &prop, it).map(drop))?;
            layout::place(document, zone, &prop, last)
        })
    }

    /// In edit mode this is only a preview, and may be refused where the pack's entry is not: that
    /// takes its voxel from a plant which has grown there.
    fn put(&mut self, prop: &str, at: IVec3, facing: f32) -> Option<PropId> {
        let put = self.stage.apply(Command::place_facing(prop, at.into(), facing));
        if self.play.is_some() { self.notices.check(put)? } else { put.ok()? }
    }

    /// The open voxel on the floor under a point, or on the slope that the point is in.
    fn floor_near(&self, point: Vec3, reach: f32) -> Option<IVec3> {
        let zone = self.stage.zone()?;
        let mut rising = (0..=reach as i32).map(|rise| point + Vec3::Y * rise as f32);
        let open = rising.find(|at| !zone.is_solid(at.floor().as_ivec3().into()))?;
        let down = Cast::ray(open.into(), (open - Vec3::Y * (2.0 + 2.0 * reach)).into());
        Some(IVec3::from(zone.cast(&down.solids_only()).ok()??.voxel?) + IVec3::Y)
    }
}
