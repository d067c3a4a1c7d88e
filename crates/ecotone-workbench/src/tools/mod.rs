//! What the pointer does in the view.
//!
//! In edit mode a gesture ends as one edit of the document. In a running world, sculpting,
//! placing and erasing are commands, which last until it is stopped.

mod anchors;
mod cursor;
mod erasing;
mod placing;
mod sculpting;
mod selecting;

use ecotone::Shape;
use ecotone_document::{Address, Document, Error};
use glam::{IVec3, Vec2};

pub use self::sculpting::{BrushKind, BrushSettings};
use crate::Workbench;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Select,
    Sculpt,
    Place,
    Scatter,
    Erase,
    Anchor,
    Patrol,
    Portal,
}

impl Tool {
    pub fn needs_prop(self) -> bool {
        matches!(self, Self::Place | Self::Scatter | Self::Patrol)
    }
}

pub struct Tools {
    pub tool: Tool,
    pub brush: BrushSettings,
    /// What is placed or scattered, or sent on patrol.
    pub prop: Option<String>,
    /// In degrees.
    pub facing: f32,
    /// How many voxels over the ground a prop or an anchor is put.
    pub lift: i32,
    /// The radius of scattering and erasing.
    pub spread: f32,
    /// How many props a dab of scattering puts down.
    pub count: u32,
    /// The first end of a portal, while it waits for the second.
    pub(crate) portal_end: Option<anchors::Stop>,
    pub(crate) gesture: Option<Gesture>,
}

impl Default for Tools {
    fn default() -> Self {
        let (kind, shape) = (BrushKind::Add, Shape::Sphere);
        let brush = BrushSettings {
            kind,
            shape,
            material: None,
            radius: 3.0,
            height: 4.0,
            strength: 1.0,
            falloff: 0.5,
        };
        Self {
            tool: Tool::Select,
            brush,
            prop: None,
            facing: 0.0,
            lift: 0,
            spread: 4.0,
            count: 6,
            portal_end: None,
            gesture: None,
        }
    }
}

/// What is being done while the button is down.
pub(crate) struct Gesture {
    start: Vec2,
    last: Vec2,
    work: Work,
}

enum Work {
    Stroke(sculpting::Stroke),
    /// The last dab, and the voxels and facings of the props so far.
    Scatter(Option<IVec3>, Vec<(IVec3, f32)>),
    Erase(erasing::Erased),
    Move(selecting::Held),
    /// A box that selects creatures.
    Frame,
}

impl Workbench {
    pub fn choose_tool(&mut self, tool: Tool) {
        self.cancel_gesture();
        (self.tools.tool, self.tools.portal_end) = (tool, None);
        if tool == Tool::Patrol
            && let Some(name) = self.selected_prop().map(|it| it.name())
        {
            self.tools.prop = Some(name.into());
        }
    }

    /// Makes this the prop that is placed.
    pub fn arm(&mut self, prop: &str) {
        let movement = self.document.get(&Address::row("prop", prop).key("movement")).value;
        let swims = movement.is_some_and(|it| it.as_str() == Some("swim"));
        (self.tools.prop, self.tools.lift) = (Some(prop.into()), if swims { 2 } else { 0 });
        if !self.tools.tool.needs_prop() {
            self.choose_tool(Tool::Place);
        }
    }

    /// The button goes down. With `adds`, a selection grows.
    pub fn press(&mut self, point: Vec2, adds: bool) {
        self.cancel_gesture();
        if self.stage.world().is_none() || self.errand.is_some() {
            return;
        }
        let work = match self.tools.tool {
            Tool::Select => self.select(point, adds),
            Tool::Sculpt => self.start_stroke(point),
            Tool::Scatter => Some(Work::Scatter(None, Vec::new())),
            Tool::Erase => Some(Work::Erase(erasing::Erased::default())),
            Tool::Place => return self.place(point),
            Tool::Anchor => return self.place_anchor(point),
            Tool::Patrol => return self.extend_patrol(point),
            Tool::Portal => return self.place_portal_end(point),
        };
        self.tools.gesture = work.map(|work| Gesture { start: point, last: point, work });
        self.drag(point, 0.0);
    }

    /// Each frame while the button is down, with the seconds since the last.
    pub fn drag(&mut self, point: Vec2, seconds: f32) {
        let Some(mut gesture) = self.tools.gesture.take() else { return };
        match &mut gesture.work {
            Work::Stroke(stroke) => self.continue_stroke(stroke, [gesture.last, point], seconds),
            Work::Scatter(last, placed) => self.scatter(point, last, placed),
            Work::Erase(erased) => self.erase_round(point, erased),
            Work::Move(_) | Work::Frame => {}
        }
        self.tools.gesture = Some(Gesture { last: point, ..gesture });
    }

    /// The button comes up.
    pub fn release(&mut self) {
        let Some(gesture) = self.tools.gesture.take() else { return };
        let has_moved = gesture.has_moved();
        match gesture.work {
            Work::Frame if has_moved => {
                self.selection.props = self.creatures_between(gesture.start, gesture.last);
            }
            _ if self.play.is_some() => {}
            Work::Stroke(stroke) => self.commit_stroke(&stroke),
            Work::Scatter(_, placed) => drop(self.commit_placed("Scatter", &placed)),
            Work::Erase(erased) => self.commit_erased(&erased),
            Work::Move(held) if has_moved => self.drop_held(&held, gesture.last),
            Work::Move(_) | Work::Frame => {}
        }
    }

    /// Ends the gesture, and takes back what it has shown.
    pub fn cancel_gesture(&mut self) {
        let work = self.tools.gesture.take().map(|gesture| gesture.work);
        if let Some(Work::Stroke(_) | Work::Scatter(..) | Work::Erase(_)) = work {
            self.growing.start_over();
        }
    }

    pub fn is_gesturing(&self) -> bool {
        self.tools.gesture.is_some()
    }

    /// The corners of the box that is selecting creatures.
    pub fn selecting_box(&self) -> Option<[Vec2; 2]> {
        let gesture = self.tools.gesture.as_ref().filter(|it| matches!(it.work, Work::Frame));
        gesture.filter(|it| it.has_moved()).map(|it| [it.start, it.last])
    }

    /// Makes one step of undo of what a tool has done to the world that is shown.
    fn commit<T>(
        &mut self,
        label: &str,
        edit: impl FnOnce(&mut Document, &Address) -> Result<T, Error>,
    ) -> Option<T> {
        let zone = self.zone_row();
        let done = self.document.together(label, |document| edit(document, &zone));
        match done {
            Ok(_) => self.growing.ahead = self.document.revision(),
            Err(_) => self.growing.start_over(),
        }
        self.notices.check(done)
    }
}

impl Gesture {
    /// By more than a hand does in a click.
    fn has_moved(&self) -> bool {
        self.start.distance(self.last) > 0.01
    }
}
