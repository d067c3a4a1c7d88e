//! What the view shows beside the world itself.

mod creatures;
mod ground;

use std::collections::BTreeSet;

use ecotone::{Zone, workshop};
use ecotone_document::{Address, Value};
use glam::{IVec3, Vec2, Vec3};

use crate::layout::{Placed, items};
use crate::marks::foot;
use crate::picking::ball;
use crate::{Ink, Mark, Workbench};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Overlay {
    Chunks,
    Links,
    Routes,
    Senses,
    Cover,
    Habitats,
    Spheres,
    Anchors,
}

pub struct View {
    /// Without light, all shows in its own colour, through any water.
    pub is_lit: bool,
    pub is_low_quality: bool,
    /// What is at this level or over it is cut away.
    pub cut: Option<i32>,
    pub overlays: BTreeSet<Overlay>,
    survey: ground::Survey,
}

impl Default for View {
    fn default() -> Self {
        let (overlays, survey) = ([Overlay::Anchors].into(), ground::Survey::default());
        Self { is_lit: true, is_low_quality: false, cut: None, overlays, survey }
    }
}

impl View {
    pub(crate) fn shows(&self, height: f32) -> bool {
        self.cut.is_none_or(|level| height < level as f32)
    }
}

impl Workbench {
    /// All that goes over the picture, with the pointer at this point of the view.
    pub fn marks(&mut self, pointer: Option<Vec2>) -> Vec<Mark> {
        let mut marks = self.ground_marks();
        let Some(zone) = self.stage.zone() else { return Vec::new() };
        self.mark_creatures(&mut marks);
        if self.view.overlays.contains(&Overlay::Anchors) {
            self.mark_anchors(&zone, &mut marks);
        }
        self.mark_misfits(&mut marks);
        let selected = self.selection.props.iter().filter_map(|&id| self.stage.world()?.prop(id));
        for prop in selected.filter(|prop| prop.zone() == zone.name()) {
            let (middle, radius) = ball(&zone, &prop);
            marks.push(Mark::Ball(middle, 1.2 * radius + 0.1, Ink::Selection));
        }
        pointer.and_then(|point| self.mark_cursor(point, &mut marks));
        marks
    }

    /// The prop whose habitats, links and patrol are shown: that of the tool, or else the
    /// selected one.
    pub fn subject(&self) -> Option<&str> {
        let armed = self.tools.prop.as_deref().filter(|_| self.tools.tool.needs_prop());
        let row = self.selection.row.as_ref().filter(|row| row.table == "prop");
        armed.or(self.selected_prop().map(|prop| prop.name())).or(row.map(|it| it.row.as_str()))
    }

    /// A placement that made no prop would otherwise be nowhere to be seen.
    fn mark_misfits(&self, marks: &mut Vec<Mark>) {
        let Some(world) = self.stage.world().filter(|_| self.play.is_none() && self.is_idle())
        else {
            return;
        };
        let list = self.zone_row().key("place");
        for (index, cause) in workshop::misfits(world, self.stage.zone_name()) {
            let Some(Placed { prop: Some(prop), at, .. }) =
                Placed::read(&self.document, &list.index(index))
            else {
                continue;
            };
            marks.extend(Mark::cage(at.as_vec3(), (at + 1).as_vec3(), Ink::Refused));
            marks.push(Mark::Text(foot(at) + Vec3::Y, format!("{prop}: {cause}"), Ink::Refused));
        }
    }

    fn mark_anchors(&self, zone: &Zone, marks: &mut Vec<Mark>) {
        let map = self.zone_row().key("anchors");
        for anchor in zone.anchors().filter(|anchor| self.view.shows(anchor.at[1] as f32)) {
            let is_selected = self.selection.placed == Some(map.key(anchor.name));
            let (at, ink) =
                (foot(anchor.at), if is_selected { Ink::Selection } else { Ink::Anchor });
            marks.extend([
                Mark::Ball(IVec3::from(anchor.at).as_vec3() + 0.5, 0.3, ink),
                Mark::arrow(at, anchor.facing, ink),
                Mark::Text(at + Vec3::Y, anchor.name.into(), ink),
            ]);
        }
        let Some(prop) = self.subject() else { return };
        let patrol = items(&self.document, &Address::row("prop", prop).key("brain").key("patrol"));
        let find = |stop: &str| {
            let name = stop.strip_prefix(&format!("{}.", zone.name())).unwrap_or(stop);
            zone.anchors().find(|anchor| anchor.name == name).map(|anchor| foot(anchor.at))
        };
        let mut stops: Vec<_> = patrol.iter().filter_map(Value::as_str).filter_map(find).collect();
        if stops.len() > 1 {
            stops.push(stops[0]);
            marks.push(Mark::Line(stops, Ink::Anchor));
        }
    }
}
