//! The shortest chain of portals to a goal, by the straight distances between their ends.

use std::sync::Arc;

use ecotone_core::{Id, Voxel, VoxelBox};
use ecotone_pack::catalog::{Behaviour, Prop, Zone};

use crate::World;
use crate::rules::{Needs, margin};
use crate::state::{Handle, Happening, Journey, Passage, Quest};

/// Somewhere that a creature can get to.
#[derive(Clone, Copy)]
struct Reached {
    zone: Id<Zone>,
    at: Voxel,
    metres: f32,
    /// The first portal on the way there. `None` where it is now.
    first: Option<Passage>,
}

enum Goal {
    Area(Id<Zone>, VoxelBox),
    Food(Needs),
}

impl World {
    /// Tells a creature which portal is next, or that there is no way. True for the first.
    pub(super) fn show_way(
        &mut self,
        zone: Id<Zone>,
        who: Handle,
        behaviour: Behaviour,
        quest: Quest,
    ) -> bool {
        let kind = self.zones[zone.index()].props.kind(who.slot);
        let at = self.scene(zone).position(who.slot).voxel();
        let goal = self.goal(kind, quest);
        let next = goal.as_ref().and_then(|goal| self.first_portal(kind, zone, at, goal));

        let mut scene = self.scene(zone);
        let Some(index) = scene.zone.props.head(who.slot).walker else { return false };
        let (affairs, mind) =
            (&mut scene.zone.affairs, &mut scene.zone.walkers.minds[index as usize]);
        if let Some(next) = next {
            affairs.journeys.insert(who.serial, Journey { next, behaviour });
            scene.rouse(who.slot);
            return true;
        }
        mind.refuse(behaviour, scene.zone.clock);
        if behaviour == Behaviour::Patrol {
            mind.stop = mind.stop.wrapping_add(1);
        } else if goal.is_none() {
            affairs.orders.remove(&who.serial); // The one that it was sent to is dead.
        }
        if behaviour != Behaviour::Travel {
            scene.tell(who.slot, Happening::NoRoute);
        }
        false
    }

    fn goal(&self, kind: Id<Prop>, quest: Quest) -> Option<Goal> {
        Some(match quest {
            Quest::Food(needs) => Goal::Food(needs),
            Quest::Place(zone, at) => {
                let lookout = self.zones[zone.index()].lookout(&self.rules);
                Goal::Area(
                    zone,
                    VoxelBox::single(lookout.landing(kind, lookout.terrain.bounds().nearest(at))),
                )
            }
            Quest::Prop(serial) => {
                let prop = self.prop(serial)?;
                let near =
                    VoxelBox::single(prop.position().voxel()).grown(margin(self.rules[kind].body));
                Goal::Area(prop.zone(), near)
            }
        })
    }

    fn first_portal(
        &mut self,
        kind: Id<Prop>,
        zone: Id<Zone>,
        at: Voxel,
        goal: &Goal,
    ) -> Option<Passage> {
        let catalog = Arc::clone(&self.rules.catalog);
        let mut unused: Vec<_> =
            Passage::all(&catalog).filter(|&it| self.lets_through(it, kind)).collect();
        let mut frontier = vec![(Reached { zone, at, metres: 0.0, first: None }, None)];
        loop {
            // There are few portals, so a list serves as the queue.
            let nearest = (0..frontier.len())
                .min_by(|&a, &b| frontier[a].0.metres.total_cmp(&frontier[b].0.metres))?;
            let (place, came_by) = frontier.remove(nearest);
            if let Some(passage) = came_by {
                let Some(index) = unused.iter().position(|&it| it == passage) else { continue };
                unused.remove(index);
            }
            let here = &mut self.zones[place.zone.index()];
            here.ways.prepare_for(&self.rules[kind], &self.rules, &here.terrain, &self.crew);
            let lookout = self.zones[place.zone.index()].lookout(&self.rules);
            let reaches = |area| {
                lookout.ways.of(&self.rules[kind]).is_some_and(|it| it.reaches(place.at, area))
            };
            let is_goal = || match *goal {
                Goal::Area(zone, area) => zone == place.zone && reaches(area),
                Goal::Food(needs) => lookout.needs_met(kind) & needs != 0,
            };
            if place.first.is_some() && is_goal() {
                return place.first;
            }
            for &passage in unused.iter().filter(|it| it.entrance(&catalog).0 == place.zone) {
                let door = lookout.terrain.bounds().nearest(passage.entrance(&catalog).1.at);
                let (door, (zone, anchor)) = (lookout.landing(kind, door), passage.exit(&catalog));
                if reaches(VoxelBox::single(door))
                    && let Some(at) =
                        self.zones[zone.index()].lookout(&self.rules).arrival(kind, anchor)
                {
                    let metres = place.metres
                        + 1.0
                        + (door.floor_centre() - place.at.floor_centre()).length();
                    frontier.push((
                        Reached { zone, at, metres, first: place.first.or(Some(passage)) },
                        Some(passage),
                    ));
                }
            }
        }
    }
}
