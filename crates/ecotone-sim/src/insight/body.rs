//! A prop's kin, route, senses and shape.

use ecotone_core::Vec3;
use ecotone_pack::catalog::{Behaviour, Movement};

use crate::PropView;
use crate::state::fray::Figure;
use crate::state::{Leg, Mind};

/// The most spheres that stand for a tall, thin figure.
const MOST_SPHERES: f32 = 16.0;

/// How far a creature's senses go, where it is now.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reach {
    /// Metres, in good light.
    pub sight: f32,
    /// Degrees.
    pub field_of_view: f32,
    /// The metres at which it hears the pack's loudest weapon or gadget, in the open.
    pub hearing: f32,
}

impl<'a> PropView<'a> {
    pub(super) fn walker(&self) -> Option<(&'a Leg, &'a Mind)> {
        let (index, walkers) =
            (self.zone.props.head(self.slot).walker? as usize, &self.zone.walkers);
        Some((&walkers.legs[index], &walkers.minds[index]))
    }

    /// The mate of the one that bore it.
    pub fn father(&self) -> Option<u64> {
        self.zone.affairs.fathers.get(&self.serial()).copied()
    }

    /// Where it is and each point that it will pass. Empty unless it is on its way.
    pub fn route(&self) -> Vec<Vec3> {
        let Some((leg, mind)) = self.walker().filter(|it| it.0.stride > 0.0) else {
            return Vec::new();
        };
        let (kind, mut points) = (&self.rules[self.kind()], vec![self.position()]);
        for &waypoint in std::iter::once(&leg.to).chain(mind.route.iter().rev()) {
            let (from, to) = (points[points.len() - 1], kind.seat(waypoint));
            if kind.movement == Movement::Walk {
                self.follow_ground(from, to, &mut points);
            }
            points.push(to);
        }
        points
    }

    /// Adds the points on both sides of each rise and drop of a straight walk.
    fn follow_ground(&self, from: Vec3, to: Vec3, points: &mut Vec<Vec3>) {
        let footing = self.rules[self.kind()].footing(&self.zone.terrain);
        let (parts, mut last) = ((2.0 * (to - from).level_length()) as u32, from);
        for part in 1..parts {
            let next = Vec3 { y: to.y, ..from + (to - from) * (part as f32 / parts as f32) };
            let Some(floor) = footing.walk(last, next) else { return };
            let next = Vec3 { y: floor.y as f32, ..next };
            if next.y != last.y {
                points.extend(Some(last).filter(|last| points.last() != Some(last)));
                points.push(next);
            }
            last = next;
        }
        if last.y != to.y && points.last() != Some(&last) {
            points.push(last);
        }
    }

    /// Those of its brain, and the two that any creature can act out.
    pub fn forceable(&self) -> Vec<Behaviour> {
        let kind = &self.rules[self.kind()];
        let own = &kind.brain.behaviours;
        let others =
            [Behaviour::Flee, Behaviour::Wander].into_iter().filter(|it| !own.contains(it));
        let all = own.iter().copied().chain(others);
        all.filter(|&it| kind.can_run(it) && !self.is_steered()).collect()
    }

    pub fn reach(&self) -> Option<Reach> {
        let (kind, catalog) = (&self.rules[self.kind()], self.catalog());
        let gadgets = catalog.props.iter().filter_map(|(_, prop)| prop.pawn.gadget.as_ref());
        let weapons = catalog.weapons.iter().map(|(_, weapon)| weapon.loudness);
        let loudest = weapons.chain(gadgets.map(|gadget| gadget.loudness)).fold(0.0, f32::max);
        let listens = kind.pawn.keeps_watch || self.rules.warfare.skittish.contains(self.kind());
        kind.movement.is_creature().then(|| Reach {
            sight: self.zone.lookout(self.rules).sight(self.slot, kind, self.position()),
            field_of_view: kind.field_of_view,
            hearing: if listens { loudest * kind.pawn.senses.hearing } else { 0.0 },
        })
    }

    /// A swimmer's own spheres, or a stack that fills the cylinder which shots and casts hit. A
    /// prop with a volume has none, since it collides as voxels.
    pub fn shape(&self) -> Vec<(Vec3, f32)> {
        let kind = &self.rules[self.kind()];
        if kind.movement == Movement::Swim || !kind.volume.is_empty() {
            return self.spheres().collect();
        }
        let Figure { radius, bottom, top } = Figure::of(kind);
        let span = (top - bottom - 2.0 * radius).max(0.0);
        let (lowest, gaps) =
            ((top + bottom - span) / 2.0, (span / radius).ceil().min(MOST_SPHERES - 1.0));
        let height = |index: u32| lowest + span * index as f32 / gaps.max(1.0);
        (0..=gaps as u32)
            .map(|it| (self.position() + Vec3::new(0.0, height(it), 0.0), radius))
            .collect()
    }
}
