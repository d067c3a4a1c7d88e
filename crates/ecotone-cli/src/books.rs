//! A world's counts and ledger as JSON. Amounts can pass 64 bits, which `serde_json::Value` cannot.

use std::collections::BTreeMap;

use ecotone::{Account, Count, World};
use serde::Serialize;

#[derive(Serialize)]
pub struct Books<'a> {
    props: BTreeMap<&'a str, Numbers>,
    ledger: BTreeMap<&'a str, Amounts>,
}

#[derive(Serialize)]
struct Numbers {
    count: u64,
    placed: u64,
    born: u64,
    grew_in: u64,
    grew_out: u64,
    died: BTreeMap<&'static str, u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    restocked: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spared: Option<u64>,
}

#[derive(Serialize)]
struct Amounts {
    placed: i128,
    produced: i128,
    burned: i128,
    lost: i128,
    held: i128,
}

impl<'a> Books<'a> {
    pub fn of(world: &'a World) -> Self {
        Self {
            props: world.census().map(numbers).collect(),
            ledger: world.ledger().map(amounts).collect(),
        }
    }
}

fn numbers(row: Count<'_>) -> (&str, Numbers) {
    let Count { name, count, placed, born, grew_in, grew_out, died, restocked, spared, .. } = row;
    let [restocked, spared] = [restocked, spared].map(|it| (it > 0).then_some(it));
    let died = died.into_iter().map(|(cause, deaths)| (cause.name(), deaths)).collect();
    (name, Numbers { count, placed, born, grew_in, grew_out, died, restocked, spared })
}

fn amounts(account: Account<'_>) -> (&str, Amounts) {
    let Account { resource, placed, produced, burned, lost, held, .. } = account;
    (resource, Amounts { placed, produced, burned, lost, held })
}
