use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ecotone::{Pack, PropId, World, Zone};
use ecotone_document::{Address, Value};
use ecotone_workbench::{Editor, Home, Tool, Vec2, Vec3, Workbench};
use tempfile::TempDir;

pub const FIELD: &str = include_str!("field.toml");

/// An editor with the field open.
pub struct Driver {
    pub editor: Editor,
    pub folder: TempDir,
}

impl Deref for Driver {
    type Target = Workbench;

    fn deref(&self) -> &Workbench {
        self.editor.bench.as_ref().expect("a pack is open")
    }
}

impl DerefMut for Driver {
    fn deref_mut(&mut self) -> &mut Workbench {
        self.editor.bench.as_mut().expect("a pack is open")
    }
}

impl Driver {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut driver = Self { editor: Editor::new(Home::at(folder.path())), folder };
        fs::write(driver.file(), FIELD).unwrap();
        driver.restart();
        assert_eq!(driver.hindrance(), None);
        driver
    }

    /// As after a crash: nothing is saved, and nothing is asked.
    pub fn restart(&mut self) {
        self.editor = Editor::new(Home::at(self.folder.path()));
        self.editor.open(&self.file());
        self.settle();
    }

    pub fn file(&self) -> PathBuf {
        self.folder.path().join("field.toml")
    }

    pub fn text_on_disk(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    /// Waits for all jobs, with no time passing in the world.
    pub fn settle(&mut self) {
        let start = Instant::now();
        while !self.editor.is_idle() {
            assert!(start.elapsed() < Duration::from_secs(120), "{:?}", self.editor.activities());
            std::thread::sleep(Duration::from_millis(1));
            self.editor.update(0.0);
        }
    }

    pub fn pass(&mut self, seconds: u32) {
        for _ in 0..20 * seconds {
            self.editor.update(0.05);
        }
        self.settle();
    }

    pub fn start_playing(&mut self) {
        self.toggle_play();
        self.settle();
        assert!(self.play.is_some(), "{:?}", self.notices);
    }

    pub fn world(&self) -> &World {
        self.stage.world().expect("a world has grown")
    }

    /// What `ecotone run` would start with, once the pack is saved.
    pub fn saved_world(&mut self, seed: u64) -> World {
        assert!(self.save(), "{:?}", self.notices);
        World::new(&Pack::load(self.file()).unwrap(), seed).unwrap()
    }

    pub fn point(&self, at: impl Into<Vec3>) -> Vec2 {
        self.camera.project(at.into()).expect("it is in front of the camera")
    }

    /// The point of the view for the top of a column.
    pub fn top(&self, x: i32, z: i32) -> Vec2 {
        let height = self.stage.zone().unwrap().surface(x, z).unwrap().height;
        self.point([x as f32 + 0.5, height as f32, z as f32 + 0.5])
    }

    pub fn gesture(&mut self, from: Vec2, to: Vec2) {
        self.press(from, false);
        (1..=5).for_each(|step| self.drag(from.lerp(to, step as f32 / 5.0), 0.02));
        self.release();
    }

    pub fn click(&mut self, point: Vec2) {
        self.gesture(point, point);
        self.settle();
    }

    pub fn put(&mut self, prop: &str, x: i32, z: i32) {
        self.choose_tool(Tool::Place);
        self.arm(prop);
        self.click(self.top(x, z));
    }

    pub fn set(&mut self, table: &str, row: &str, field: &str, value: impl Into<Value>) {
        self.document.set(&Address::row(table, row).key(field), value.into()).unwrap();
        self.settle();
    }

    pub fn the(&self, prop: &str) -> PropId {
        self.world().props_of(prop).unwrap().next().expect("there is one").id()
    }
}

pub fn positions(world: &World, prop: &str) -> Vec<[f32; 3]> {
    let mut all: Vec<_> = world.props_of(prop).unwrap().map(|it| it.position()).collect();
    all.sort_by(|a, b| a.partial_cmp(b).unwrap());
    all
}

/// Every voxel's material.
pub fn ground(world: &World, zone: &str) -> Vec<String> {
    let zone: Zone = world.zones().find(|it| it.name() == zone).unwrap();
    let [width, height, depth] = zone.size();
    let voxels =
        (0..width * height * depth).map(|i| [i % width, i / width % height, i / width / height]);
    voxels.map(|voxel| zone.material(voxel).unwrap().to_owned()).collect()
}
