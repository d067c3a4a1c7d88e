use std::time::{Duration, Instant};

use ecotone::World;
use ecotone_panels::Window;
use ecotone_workbench::{Editor, Home, Vec3, Workbench};
use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use tempfile::TempDir;

/// Somebody at the editor, whose clicks, keys and typed values are counted.
pub struct Designer {
    pub harness: Harness<'static, (Window, Editor)>,
    pub folder: TempDir,
    pub interactions: usize,
}

impl Designer {
    pub fn at_the_start() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let state = (Window::default(), Editor::new(Home::at(folder.path())));
        let harness = Harness::builder().with_size([1440.0, 900.0]).with_step_dt(0.05);
        let harness = harness.build_ui_state(|ui, (window, editor)| window.show(ui, editor), state);
        let mut designer = Self { harness, folder, interactions: 0 };
        designer.settle();
        designer
    }

    /// With a copy of this pack open.
    pub fn with(start: &str) -> Self {
        let mut designer = Self::at_the_start();
        designer.click(&format!("Start from {start}"));
        designer.interactions = 0;
        designer
    }

    pub fn editor(&mut self) -> &mut Editor {
        &mut self.harness.state_mut().1
    }

    pub fn bench(&self) -> &Workbench {
        self.harness.state().1.bench.as_ref().expect("a pack is open")
    }

    pub fn world(&self) -> &World {
        self.bench().stage.world().expect("a world has grown")
    }

    /// Waits for all jobs, with no time passing in the world.
    pub fn settle(&mut self) {
        let start = Instant::now();
        self.harness.run_steps(2);
        while !self.editor().is_idle() {
            assert!(start.elapsed() < Duration::from_secs(120), "{:?}", self.editor().activities());
            std::thread::sleep(Duration::from_millis(2));
            self.editor().update(0.0);
        }
        self.harness.run_steps(3);
    }

    pub fn watch(&mut self, seconds: u32) {
        (0..20 * seconds).for_each(|_| self.editor().update(0.05));
        self.settle();
    }

    pub fn sees(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    /// The last that is called so, which is the one on top.
    pub fn click(&mut self, label: &str) {
        self.harness.get_all_by_label(label).last().unwrap().click();
        self.count();
    }

    pub fn type_into(&mut self, label: &str, text: &str) {
        let fields =
            self.harness.get_all_by_role_and_label(egui::accesskit::Role::TextInput, label);
        fields.last().unwrap().focus();
        self.harness.step();
        self.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
        self.harness.event(Event::Text(text.into()));
        self.count();
    }

    pub fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.count();
    }

    /// Where a point of the world is in the window.
    pub fn pixel(&self, at: impl Into<Vec3>) -> Pos2 {
        let rect = self.harness.state().0.view_rect().expect("the world is shown");
        let point = self.bench().camera.project(at.into()).expect("it is in front of the camera");
        rect.min + rect.size() * egui::Vec2::from(point.to_array())
    }

    pub fn top(&self, x: i32, z: i32) -> Pos2 {
        let height = self.bench().stage.zone().unwrap().surface(x, z).unwrap().height;
        self.pixel([x as f32 + 0.5, height as f32, z as f32 + 0.5])
    }

    pub fn drag(&mut self, button: PointerButton, from: Pos2, to: Pos2) {
        let change = |pos, pressed| Event::PointerButton {
            pos,
            button,
            pressed,
            modifiers: Modifiers::NONE,
        };
        let moves = (1..=3).map(|step| Event::PointerMoved(from.lerp(to, step as f32 / 3.0)));
        let all = [Event::PointerMoved(from), change(from, true)].into_iter().chain(moves);
        all.chain([change(to, false)]).for_each(|event| self.harness.event(event));
        self.count();
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.drag(PointerButton::Primary, at, at);
    }

    fn count(&mut self) {
        self.interactions += 1;
        self.settle();
    }
}
