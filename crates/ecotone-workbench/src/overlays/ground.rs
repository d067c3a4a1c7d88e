//! Marks on the ground round the middle of the view: chunks, links, cover and habitats.

use std::collections::BTreeSet;

use ecotone::{World, Zone, workshop};
use glam::{IVec3, Vec3, ivec3};

use super::Overlay;
use crate::marks::foot;
use crate::{Camera, Ink, Mark, Stamp, Workbench};

const CHUNK: i32 = 32;

/// How many voxels from the middle of the view each is shown.
const REACH: i32 = 24;
const LINK_REACH: i32 = 16;
const GRID_REACH: i32 = 4 * CHUNK;

/// In a running world, the ground is looked at again after so many steps.
const STEPS: u64 = 20;

/// The world, the camera, the cut, the overlays and the prop.
type Subject = (Stamp, Camera, Option<i32>, BTreeSet<Overlay>, Option<String>);

/// What the marks were made for, and the marks, so that a still view costs nothing.
#[derive(Default)]
pub(super) struct Survey {
    subject: Option<Subject>,
    marks: Vec<Mark>,
}

impl Workbench {
    pub(super) fn ground_marks(&mut self) -> Vec<Mark> {
        let Some((world, zone)) = self.stage.world().zip(self.stage.zone()) else {
            return Vec::new();
        };
        let mut stamp = self.stage.stamp();
        if self.play.as_ref().is_some_and(|play| !play.is_paused) {
            stamp.revision /= STEPS;
        }
        let (view, prop) = (&self.view, self.subject().map(String::from));
        let subject = Some((stamp, self.camera.clone(), view.cut, view.overlays.clone(), prop));
        if view.survey.subject != subject {
            self.view.survey = Survey { marks: self.survey(world, &zone), subject };
        }
        self.view.survey.marks.clone()
    }

    fn survey(&self, world: &World, zone: &Zone) -> Vec<Mark> {
        let middle = self.ground_at([0.5; 2].into()).map_or(self.camera.target(), |it| it.point);
        let corners = |reach: i32| {
            [(-reach, 0), (reach, zone.size()[1] - 1)]
                .map(|(side, y)| (middle.as_ivec3() + side).with_y(y).to_array())
        };
        let ([from, to], name) = (corners(REACH), zone.name());
        let is_seen = |voxel: [i32; 3]| self.is_in_view(zone, foot(voxel) + 0.4 * Vec3::Y);
        let mut marks = Vec::new();
        for overlay in &self.view.overlays {
            match overlay {
                Overlay::Chunks => self.mark_chunks(zone, corners(GRID_REACH), &mut marks),
                Overlay::Links => {
                    let walkers = || world.pack().kinds().filter(|kind| kind.walks());
                    let own = walkers().find(|kind| Some(kind.name()) == self.subject());
                    let Some(walker) = own.or(walkers().next()) else { continue };
                    let [from, to] = corners(LINK_REACH);
                    let links =
                        BTreeSet::from_iter(workshop::links(world, name, walker.name(), from, to));
                    let inside = |at: [i32; 3]| (0..3).all(|i| (from[i]..=to[i]).contains(&at[i]));
                    for &[a, b] in links.iter().filter(|link| inside(link[1]) && is_seen(link[0])) {
                        let ink = if links.contains(&[b, a]) { Ink::Link } else { Ink::Drop };
                        if ink == Ink::Drop || a < b {
                            marks.push(Mark::Line(vec![foot(a), foot(b)], ink));
                        }
                    }
                }
                Overlay::Cover => {
                    let all = workshop::cover(world, name, from, to);
                    marks.extend(all.iter().filter(|it| is_seen(it.at)).map(shield));
                }
                Overlay::Habitats => {
                    let Some(prop) = self.subject() else { continue };
                    let voxels = workshop::habitat(world, name, prop, from, to).into_iter();
                    let tile = |voxel: [i32; 3]| Mark::tile(voxel.into(), Ink::Habitat);
                    marks.extend(voxels.filter(|&voxel| is_seen(voxel)).map(tile));
                }
                _ => {}
            }
        }
        marks
    }

    /// The chunks' borders, laid over the ground.
    fn mark_chunks(&self, zone: &Zone, corners: [[i32; 3]; 2], marks: &mut Vec<Mark>) {
        let size = IVec3::from(zone.size());
        let [from, to] = corners.map(|corner| IVec3::from(corner).clamp(IVec3::ZERO, size));
        let on_ground = |x: i32, z: i32| {
            let ground =
                zone.surface(x.min(size.x - 1), z.min(size.z - 1)).map_or(0, |it| it.height);
            ivec3(x, ground.min(self.view.cut.unwrap_or(ground)), z).as_vec3()
        };
        for x in (from.x..=to.x).filter(|x| x % CHUNK == 0) {
            marks.push(Mark::Line((from.z..=to.z).map(|z| on_ground(x, z)).collect(), Ink::Grid));
        }
        for z in (from.z..=to.z).filter(|z| z % CHUNK == 0) {
            marks.push(Mark::Line((from.x..=to.x).map(|x| on_ground(x, z)).collect(), Ink::Grid));
        }
        marks.extend(Mark::cage(Vec3::ZERO, size.as_vec3(), Ink::Grid));
    }
}

/// A plate on the side of the spot from which it is shielded.
fn shield(cover: &workshop::Cover) -> Mark {
    let toward = IVec3::from(cover.toward).as_vec3().normalize_or_zero();
    let (middle, side) = (foot(cover.at) + 0.45 * toward, 0.35 * toward.cross(Vec3::Y));
    let (rise, ink) = if cover.is_low { (0.8, Ink::LowCover) } else { (1.7, Ink::HighCover) };
    let (left, right, rise) = (middle - side, middle + side, rise * Vec3::Y);
    Mark::Patch(vec![left, right, right + rise, left + rise], ink)
}
