//! `--trace`: a JSON line for each prop that is not static, at each sample.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use ecotone::World;
use serde::Serialize;

use crate::failure::Failure;
use crate::files;

pub struct Trace {
    path: PathBuf,
    out: BufWriter<File>,
    every: u64,
}

#[derive(Serialize)]
struct Line<'a> {
    tick: u64,
    id: u64,
    prop: &'a str,
    zone: &'a str,
    at: [f32; 3],
    heading: [f32; 3],
    state: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<f32>,
}

impl Trace {
    pub fn start(path: &Path, every: u64, world: &World) -> Result<Self, Failure> {
        let file = files::make_folder_for(path).and_then(|()| File::create(path));
        let out = BufWriter::new(file.map_err(|cause| Failure::unwritable(path, &cause))?);
        let mut trace = Self { path: path.into(), out, every };
        trace.observe(world).map(|()| trace)
    }

    /// Samples fall on multiples of the interval, so a resumed run keeps the rhythm.
    pub fn observe(&mut self, world: &World) -> Result<(), Failure> {
        if !world.tick().is_multiple_of(self.every) {
            return Ok(());
        }
        self.sample(world).map_err(|cause| Failure::unwritable(&self.path, &cause))
    }

    pub fn finish(mut self) -> Result<(), Failure> {
        self.out.flush().map_err(|cause| Failure::unwritable(&self.path, &cause))
    }

    fn sample(&mut self, world: &World) -> io::Result<()> {
        for prop in world.props().filter(|prop| !prop.kind().is_static()) {
            let line = Line {
                tick: world.tick(),
                id: prop.id().into(),
                prop: prop.name(),
                zone: prop.zone(),
                at: prop.position(),
                // Adding zero turns -0.0 into 0.0.
                heading: prop.heading().map(|part| part + 0.0),
                state: prop.behaviour().unwrap_or("idle"),
                health: prop.health(),
            };
            serde_json::to_writer(&mut self.out, &line)?;
            self.out.write_all(b"\n")?;
        }
        Ok(())
    }
}
