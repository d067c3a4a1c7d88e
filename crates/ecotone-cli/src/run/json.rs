//! The value that `run --json` prints. Amounts can pass 64 bits, which `serde_json::Value` cannot.

use std::collections::BTreeMap;

use ecotone::{Account, Count, World};
use serde::Serialize;

use super::Timing;
use crate::console;
use crate::failure::Failure;

#[derive(Serialize)]
struct Outcome<'a> {
    tick: u64,
    hash: String,
    props: BTreeMap<&'a str, Numbers>,
    ledger: BTreeMap<&'a str, Amounts>,
    timing: Effort,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
}

#[derive(Serialize)]
struct Numbers {
    count: u64,
    placed: u64,
    born: u64,
    grew_in: u64,
    grew_out: u64,
    died: BTreeMap<&'static str, u64>,
}

#[derive(Serialize)]
struct Amounts {
    placed: i128,
    produced: i128,
    burned: i128,
    lost: i128,
    held: i128,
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
        props: world.census().map(numbers).collect(),
        ledger: world.ledger().map(amounts).collect(),
        timing: Effort {
            generate_seconds: timing.generating.as_secs_f64(),
            step_seconds: timing.stepping.as_secs_f64(),
            creature_steps: world.creature_steps(),
        },
        error: failure.map(Failure::message),
    })
}

fn numbers(row: Count<'_>) -> (&str, Numbers) {
    let Count { name, count, placed, born, grew_in, grew_out, died, .. } = row;
    let died = died.into_iter().map(|(cause, deaths)| (cause.name(), deaths)).collect();
    (name, Numbers { count, placed, born, grew_in, grew_out, died })
}

fn amounts(account: Account<'_>) -> (&str, Amounts) {
    let Account { resource, placed, produced, burned, lost, held, .. } = account;
    (resource, Amounts { placed, produced, burned, lost, held })
}
