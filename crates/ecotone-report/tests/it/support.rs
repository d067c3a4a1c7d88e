//! Running a small pack to its report.

use ecotone::{Command, Pack, World};
use ecotone_report::{Recorder, Report};

/// A flat field of 12 by 12 metres, with these tables and these entries of `place`.
pub fn field(tables: &str, place: &str) -> World {
    let text = format!(
        "[resource.energy]\n[material.dirt]\n{tables}\n\
         [zone.field]\nsize = [12, 6, 12]\nground = ['dirt']\nplace = [{place}]"
    );
    World::new(&Pack::from_text("test.toml", &text).unwrap(), 1).unwrap()
}

/// Entries of `place` for so many of a prop, of age 0, in a line.
pub fn line_of(count: i32, prop: &str, z: i32) -> String {
    (0..count).map(|x| format!("{{ prop = '{prop}', at = [{x}, 1, {z}] }},")).collect()
}

pub fn run(world: &mut World, time: &str) -> Report {
    run_with(world, time, |_| Vec::new())
}

/// `commands` gives those for a tick.
pub fn run_with(world: &mut World, time: &str, commands: impl Fn(u64) -> Vec<Command>) -> Report {
    let mut recorder = Recorder::new(world);
    for _ in 0..ecotone::parse_duration(time).unwrap() {
        for command in commands(world.tick()) {
            world.apply(&command).unwrap();
        }
        world.step().unwrap();
        recorder.observe(world);
    }
    recorder.finish(world, None)
}

/// The finding that starts with these words.
#[track_caller]
pub fn finding(report: &Report, start: &str) -> String {
    let all: Vec<_> = report.findings().iter().map(ToString::to_string).collect();
    let found = all.iter().find(|finding| finding.starts_with(start));
    found.unwrap_or_else(|| panic!("none starts with {start:?}: {all:#?}")).clone()
}
