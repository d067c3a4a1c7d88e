//! Routes, senses and collision spheres.

use ecotone::{Prop, workshop};
use glam::Vec3;

use super::Overlay;
use crate::marks::arc;
use crate::{Ink, Mark, Workbench};

/// With nothing selected, so many creatures are marked: those nearest to the middle of the view.
const MOST: usize = 120;

/// Senses reach far, so that more would be a tangle.
const MOST_SENSES: usize = 8;

impl Workbench {
    pub(super) fn mark_creatures(&self, marks: &mut Vec<Mark>) {
        let Some((world, zone)) = self.stage.world().zip(self.stage.zone()) else { return };
        let shows = |overlay| self.view.overlays.contains(&overlay);
        let is_selected = |prop: &Prop| self.selection.props.contains(&prop.id());
        let shows_all = [Overlay::Routes, Overlay::Senses, Overlay::Spheres].into_iter().any(shows);
        if !shows_all && self.selection.props.is_empty() {
            return;
        }
        let mut props: Vec<_> = (zone.movers())
            .filter(|it| (shows_all || is_selected(it)) && self.view.shows(it.position()[1]))
            .map(|it| (!is_selected(&it), self.camera.target().distance(it.position().into()), it))
            .collect();
        props.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let has_selected = props.first().is_some_and(|first| !first.0);
        for (rank, (is_other, _, prop)) in props.into_iter().take(MOST).enumerate() {
            let (id, at) = (prop.id(), Vec3::from(prop.position()));
            if shows(Overlay::Routes) || !is_other {
                let route: Vec<_> =
                    workshop::route(world, id).into_iter().map(Vec3::from).collect();
                marks.extend((route.len() > 1).then_some(Mark::Line(route, Ink::Route)));
            }
            if shows(Overlay::Spheres) {
                let ball = |(at, radius): ([f32; 3], f32)| Mark::Ball(at.into(), radius, Ink::Body);
                marks.extend(workshop::spheres(world, id).into_iter().map(ball));
            }
            let is_wanted = if has_selected { !is_other } else { rank < MOST_SENSES };
            if let Some(reach) =
                workshop::reach(world, id).filter(|_| is_wanted && shows(Overlay::Senses))
            {
                let ([x, _, z], width) = (prop.heading(), reach.field_of_view.to_radians());
                let corner = (reach.field_of_view < 360.0).then_some(at);
                let cone = corner.into_iter().chain(arc(at, reach.sight, x.atan2(z), width));
                marks.push(Mark::Line(cone.chain(corner).collect(), Ink::Sight));
                marks.extend(
                    (reach.hearing > 0.0).then(|| Mark::ring(at, reach.hearing, Ink::Hearing)),
                );
            }
        }
    }
}
