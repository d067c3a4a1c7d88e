//! A small pack, and scenarios on it.

use ecotone::{Pack, Scenario};
use ecotone_lab::{Outcome, Run};

/// In `yard` nothing happens by chance: the mayfly dies at 10 s, and the egg hatches at 5 s.
pub const FARM: &str = r##"
[pack]
name = "farm"
start = "yard"

[material.dirt]
[material.rock]

[prop.bird]
abstract = true
category = "birds"
movement = "walk"
size = 0.5
speed = 2

[prop.hen]
extends = "bird"
brain = { behaviours = ["wander"], rest = "0s" }

[prop.decoy]
extends = "bird"
brain.behaviours = []

[prop.egg]
movement = "static"
size = 0.1
growth = { after = "5s", into = "hen" }

[prop.mayfly]
movement = "static"
size = 0.1
growth.after = "10s"

[prop.weed]
movement = "static"
size = 0.2
reproduction = { every = "4s", range = 6 }

[prop.fish]
movement = "swim"
size = 0.3

[zone.yard]
size = [24, 5, 24]
ground = ["dirt"]
anchors = { gate = [20, 1, 3] }
place = [
  { prop = "decoy", at = [2, 1, 3], name = "scout" },
  { prop = "egg", at = [12, 1, 18] },
  { prop = "mayfly", at = [5, 1, 20] },
]

[zone.plot]
size = [32, 4, 32]
ground = ["dirt"]
max_props = 100
place = [{ prop = "weed", at = [16, 1, 16] }]

[zone.tank]
size = [20, 6, 8]
ground = ["rock", "water", "water", "water", "water"]
place = [{ prop = "fish", count = 10 }]
"##;

/// [`FARM`] with these fields in `[scenario.it]`.
pub fn text(fields: &str) -> String {
    format!("{FARM}\n[scenario.it]\n{fields}\n")
}

#[track_caller]
pub fn scenario(fields: &str) -> Scenario {
    Pack::from_text("farm.toml", &text(fields)).unwrap().scenario("it").unwrap()
}

/// On seed 1.
#[track_caller]
pub fn run(fields: &str) -> Outcome {
    Run::new(&scenario(fields), 1).unwrap().finish().unwrap()
}
