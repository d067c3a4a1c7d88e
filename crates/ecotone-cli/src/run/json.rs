//! The value that `run --json` prints.

use ecotone::World;
use serde::Serialize;

use super::Timing;
use crate::books::Books;
use crate::console;
use crate::failure::Failure;

#[derive(Serialize)]
struct Outcome<'a> {
    tick: u64,
    hash: String,
    #[serde(flatten)]
    books: Books<'a>,
    timing: Effort,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Effort {
    generate_seconds: f64,
    step_seconds: f64,
    creature_steps: u64,
}

pub fn print(world: &World, timing: Timing, failure: Option<&Failure>) -> Result<(), Failure> {
    console::print_json(&Outcome {
        tick: world.tick(),
        hash: world.hash(),
        books: Books::of(world),
        timing: Effort {
            generate_seconds: timing.generating.as_secs_f64(),
            step_seconds: timing.stepping.as_secs_f64(),
            creature_steps: world.creature_steps(),
        },
        error: failure.map(Failure::message),
    })
}
