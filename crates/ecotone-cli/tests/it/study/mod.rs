//! Sweeps and the balancer, on a pasture whose goats starve.

mod balance;
mod needs_dask;

mod patches;
mod sweep;
mod work;

use crate::support::Folder;

pub const RATE: &str = "prop.grazer.inventory.energy.rate";

/// Its goats burn more than they can eat. At half that they last.
const PASTURE: &str = r#"
[pack]
name = "pasture"
start = "field"

[resource.energy]
[material.dirt]

[prop.grass]
movement = "static"
size = 0.2
inventory.energy = { start = 4, max = 8, rate = 0.2, reserve = 1 }

[prop.grazer]
abstract = true
movement = "walk"
size = 0.6
diet = { eats = "grass", bite = 2, chew = "1s" }
inventory.energy = { start = 20, max = 30, rate = -2 }

[prop.goat]
extends = "grazer"
growth = "span"
reproduction = { every = ["20s", "40s"], crowding = { limit = 6, radius = 30 } }

[growth.span]
after = ["60s", "90s"]

[zone.field]
size = [12, 6, 12]
ground = ["dirt"]
place = [{ prop = "grass", count = 70 }, { prop = "goat", count = 5 }]

[zone.lawn]
extends = "field"
place = [{ prop = "grass", count = 5 }]

[scenario.lasts]
for = "3m"
seeds = 6
expect = [{ prop = "goat", count = { min = 1 } }]

[scenario.feast]
for = "20s"
seeds = 3
set = ["prop.grazer.inventory.energy.rate=-1", "zone.field.place.0.count=100"]
expect = [{ prop = "goat", events.ate = [95, 175] }]
"#;

pub fn pasture() -> Folder {
    let folder = Folder::new();
    folder.write("pasture.toml", PASTURE);
    folder
}
